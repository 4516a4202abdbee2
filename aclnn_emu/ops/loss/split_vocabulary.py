"""The cross-entropy of a last linear layer, where each device holds a part of the vocabulary.

The program reduces the first operator's statistics over the devices, and passes them to the others.
"""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import SINGLE, IndexIn, IndexOut, SingleIn, UpToF32In
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, U8
from emu_core.calls.c_types import CFloat, Int64
from emu_core.kernels.loss import split_vocabulary as kernels

_HALVES = DTypes({F16, BF16})
HalfIn: TypeAlias = Annotated[Tensor, In(_HALVES)]
HalfOut: TypeAlias = Annotated[Tensor, Out(_HALVES)]
SingleOut: TypeAlias = Annotated[Tensor, Out(SINGLE)]
Unread: TypeAlias = Annotated[Tensor | None, In()]
_OLDER = set(Family) - NEWER


@phase_one("aclnn_fused_linear_online_max_sum.h", {A2, A3}, _OLDER, reserves=NEWER)
def aclnnFusedLinearOnlineMaxSumGetWorkspaceSize(
    plan: Plan,
    input: HalfIn,
    weight: HalfIn,
    target: IndexIn,
    vocabStartIndex: Int64,
    vocabEndIndex: Int64,
    logitsMaxLocalOut: SingleOut,
    sumExpLogitsLocalOut: SingleOut,
    predictedLogitsLocalOut: SingleOut,
    targetMaskOut: Annotated[Tensor, Out(DTypes({U8}))],
    maskedTargetOut: IndexOut,
    vocabParallelLogitsOutOptional: HalfOut | None,
) -> None:
    """The softmax's statistics of input @ weight^T, and each target's logit less the maximum.

    A target is masked if it is below vocabStartIndex, or is vocabEndIndex or more. The vendor's
    page counts vocabEndIndex in, but its kernel does not.
    """
    logits = vocabParallelLogitsOutOptional
    statistics = logitsMaxLocalOut, sumExpLogitsLocalOut, predictedLogitsLocalOut
    require.same_dtype([weight, logits], input)
    require.same_dtype(maskedTargetOut, target)
    tokens, words = _sizes(input, weight)
    require.shape_rule(weight, words > 0, "but must have a row")
    require.extent(input, 1, 0, 65534)
    require.shape([target, *statistics, maskedTargetOut], (tokens,))
    require.shape(targetMaskOut, (-(-tokens // 8),))
    require.shape([logits], (tokens, words))
    require.not_negative(vocabStartIndex=vocabStartIndex)
    reason = f"but may not be less than vocabStartIndex, which is {vocabStartIndex}"
    require.value("vocabEndIndex", vocabEndIndex, vocabEndIndex >= vocabStartIndex, reason)
    given = *map(plan.dense, (input, weight, target)), vocabStartIndex, vocabEndIndex
    outs = tuple(plan.result(x) for x in (*statistics, targetMaskOut, maskedTargetOut, logits))
    plan.launch(kernels.local_statistics, *given, out=outs)


@phase_one("aclnn_fused_cross_entropy_loss_with_max_sum.h", {A2, A3}, _OLDER, reserves=NEWER)
def aclnnFusedCrossEntropyLossWithMaxSumGetWorkspaceSize(
    plan: Plan,
    logitsMax: SingleIn,
    sumExpLogits: SingleIn,
    predictedLogits: SingleIn,
    labelSmoothing: CFloat,
    inputOptional: Unread,
    weightOptional: Unread,
    vocabParallelLogitsOptional: UpToF32In | None,
    lossOut: SingleOut,
    softMaxOutOptional: SingleOut | None,
) -> None:
    """log(sumExpLogits) - predictedLogits, and the softmax if there are logits."""
    logits, softmax = vocabParallelLogitsOptional, None
    require.rank(logitsMax, 1, 1)
    require.shape([sumExpLogits, predictedLogits, lossOut], logitsMax.shape)
    if logits:
        softmax = require.present("softMaxOutOptional", softMaxOutOptional, "with the logits")
        require.rank(logits, 2, 2)
        require.shape([logits, softmax], (logitsMax.size, logits.shape[1]))
    require.one_of("labelSmoothing", labelSmoothing, [0])
    given = [plan.dense(x) for x in (logitsMax, sumExpLogits, predictedLogits, logits)]
    plan.launch(kernels.loss, *given, out=(plan.result(lossOut), plan.result(softmax)))


@phase_one(
    "aclnn_fused_linear_cross_entropy_loss_grad.h",
    on={A2, A3},
    exclusive=True,
    absent=RUNTIME_ERROR,
    reserves=NEWER,
)
def aclnnFusedLinearCrossEntropyLossGradGetWorkspaceSize(
    plan: Plan,
    grad: SingleIn,
    input: HalfIn,
    weight: HalfIn,
    targetMask: Annotated[Tensor, In(DTypes({BOOL, U8}))],
    maskedTarget: IndexIn,
    labelSmoothing: CFloat,
    logitsMaxOptional: SingleIn | None,
    sumExpLogitsOptional: SingleIn | None,
    softmaxOptional: SingleIn | None,
    inputGradOut: HalfOut,
    weightGradOut: HalfOut,
) -> None:
    """The gradients of input and weight. A UINT8 targetMask has a bit for each token."""
    if softmaxOptional:
        saved = [softmaxOptional]
    else:
        saved = [
            require.present("logitsMaxOptional", logitsMaxOptional, "with no softmax"),
            require.present("sumExpLogitsOptional", sumExpLogitsOptional, "with no softmax"),
        ]
    given, outs = (grad, input, weight, targetMask, maskedTarget), (inputGradOut, weightGradOut)
    require.same_dtype([weight, *outs], input)
    for tensor in (*given, *saved, *outs):
        require.format_among(tensor, tiles.ND)
    require.one_of("labelSmoothing", labelSmoothing, [0])
    tokens, words = _sizes(input, weight)
    require.shape([grad, maskedTarget], (tokens,))
    reason = "but with a softmax it must have at least 128 rows"
    require.shape_rule(weight, words >= 128 or not softmaxOptional, reason)
    require.rank(targetMask, 1, 1)
    fits = targetMask.size == tokens if targetMask.dtype is BOOL else targetMask.size * 8 >= tokens
    require.shape_rule(targetMask, fits, f"which does not fit {tokens} tokens")
    require.shape(saved, (tokens, words) if softmaxOptional else (tokens,))
    require.shape(inputGradOut, input.shape)
    require.shape(weightGradOut, weight.shape)
    if not require.any_empty(input, weight):
        slots = *map(plan.dense, given), [plan.dense(x) for x in saved]
        plan.launch(kernels.gradients, *slots, out=tuple(map(plan.result, outs)))


def _sizes(x: Tensor, weight: Tensor) -> tuple[int, int]:
    """How many tokens and words there are."""
    require.rank([x, weight], 2, 2)
    require.extent(weight, 1, x.shape[1], x.shape[1])
    return x.shape[0], weight.shape[0]
