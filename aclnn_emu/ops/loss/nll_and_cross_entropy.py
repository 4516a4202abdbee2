"""Losses of scores for classes, which lie along the second axis, or the only one."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.loss.rules import REDUCTIONS, chosen, require_reduced
from aclnn_emu.ops.shared.arguments import (
    UP_TO_F32,
    ConstOut,
    IndexIn,
    InexactOut,
    SingleIn,
    UpToF32In,
    UpToF32Out,
)
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I32, I64, U8, DType
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.loss import classification as kernels
from emu_core.kernels.loss.elementwise import LossReduction

_Labels: TypeAlias = Annotated[Tensor, In(DTypes({U8, I32, I64}))]
_LongLabels: TypeAlias = Annotated[Tensor, In(DTypes({I64}, on={A950: {I32}}))]
_PlainIn: TypeAlias = Annotated[Tensor, In(UP_TO_F32, const=False)]

_NAMED = {"none": LossReduction.NONE, "mean": LossReduction.MEAN, "sum": LossReduction.SUM}


@phase_one("aclnn_nll_loss.h", reserves={A950})
def aclnnNLLLossGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: _Labels,
    weight: UpToF32In,
    reduction: Int64,
    ignoreIndex: Int64,
    out: InexactOut,
    totalWeightOut: InexactOut,
) -> None:
    """Minus each row's weighted score for its target. Only reducing writes totalWeightOut."""
    require.rank(self, 1, 2)
    require.rank(out, 0, 1)
    require.shape_rule(self, self.size > 0 or not target.size, "but there must be a class")
    _likelihood(plan, self, target, weight, reduction, ignoreIndex, out, totalWeightOut)


@phase_one("aclnn_nll_loss2d.h")
def aclnnNLLLoss2dGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: _Labels,
    weight: UpToF32In,
    reduction: Int64,
    ignoreIndex: Int64,
    out: InexactOut,
    totalWeightOut: InexactOut,
) -> None:
    """As aclnnNLLLoss, for each pixel of (N, C, H, W) scores."""
    require.rank(self, 4, 4)
    _likelihood(plan, self, target, weight, reduction, ignoreIndex, out, totalWeightOut)
    if not self.size:
        plan.waive_workspace()  # aclnn_nll_loss2d.cpp reports none, although it fills the outputs
    elif plan.soc.regbase:
        plan.reserve()
    elif self.shape[1] > 1:
        plan.temporary(self, "self with its classes last")


@phase_one("aclnn_nll_loss_backward.h", on=TRAINERS, reserves={A950})
def aclnnNLLLossBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: _Labels,
    weight: UpToF32In,
    reduction: Int64,
    ignoreIndex: Int64,
    totalWeight: UpToF32In,
    out: InexactOut,
) -> None:
    """The gradient of aclnnNLLLoss. totalWeight is read only for the mean."""
    require.rank(self, 1, 2)
    _likelihood_gradient(
        plan, gradOutput, self, target, weight, reduction, ignoreIndex, totalWeight, out
    )
    require.format_carries_over(self, out)


@phase_one("aclnn_nll_loss2d_backward.h", on=TRAINERS, reserves={A950})
def aclnnNLLLoss2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: _Labels,
    weight: UpToF32In,
    reduction: Int64,
    ignoreIndex: Int64,
    totalWeight: _PlainIn,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnNLLLoss2d. totalWeight is read only for the mean."""
    require.rank(self, 4, 4)
    require.same_dtype(out, self)
    _likelihood_gradient(
        plan, gradOutput, self, target, weight, reduction, ignoreIndex, totalWeight, out
    )
    if plan.soc.regbase:
        require.format_carries_over(self, out)
    else:
        plan.temporary(self, "self with its classes last")
        plan.temporary(out, "out with its classes last")


@phase_one("aclnn_cross_entropy_loss.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnCrossEntropyLossGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    target: _LongLabels,
    weightOptional: SingleIn | None,
    reductionOptional: CChars,
    ignoreIndex: Int64,
    labelSmoothing: CDouble,
    lseSquareScaleForZloss: CDouble,
    returnZloss: CBool,
    lossOut: ConstOut,
    logProbOut: ConstOut,
    zlossOut: ConstOut,
    lseForZlossOut: ConstOut,
) -> None:
    """The log-softmax of input and its loss. As on hardware, the z-loss arguments do nothing."""
    require.same_dtype([lossOut, logProbOut, zlossOut, lseForZlossOut], input)
    with require.found_by_tiling():
        how = _fused(plan, input, target, weightOptional, reductionOptional, labelSmoothing)
        require_reduced(lossOut, how, target.shape)
        require.shape(logProbOut, input.shape)
    plan.launch(
        kernels.cross_entropy,
        *(plan.dense(target), input.shape[1], ignoreIndex),
        *(plan.dense(input), plan.dense(weightOptional), how, labelSmoothing),
        out=(plan.result(lossOut), plan.result(logProbOut)),
    )


@phase_one("aclnn_cross_entropy_loss_grad.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnCrossEntropyLossGradGetWorkspaceSize(
    plan: Plan,
    gradLoss: UpToF32In,
    logProb: UpToF32In,
    target: _LongLabels,
    weightOptional: SingleIn | None,
    gradZlossOptional: UpToF32In | None,
    lseForZlossOptional: UpToF32In | None,
    reductionOptional: CChars,
    ignoreIndex: Int64,
    labelSmoothing: CDouble,
    lseSquareScaleForZloss: CDouble,
    out: ConstOut,
) -> None:
    """The gradient of aclnnCrossEntropyLoss, from its log-softmax. It too has no z-loss."""
    require.same_dtype([logProb, gradZlossOptional, lseForZlossOptional, out], gradLoss)
    with require.found_by_tiling():
        how = _fused(plan, logProb, target, weightOptional, reductionOptional, labelSmoothing)
        require_reduced(gradLoss, how, target.shape, most_axes=1)
        require.shape(out, logProb.shape)
    labels = plan.dense(target)
    if out.size and not plan.soc.regbase and np.float32(labelSmoothing):
        # cross_entropy_loss_grad_weight_none.h then never stores its result.
        reason = f"but {plan.soc.name} computes the gradient only for 0"
        fix = "Use a labelSmoothing of 0, or build the loss from aclnnLogSoftmax and aclnnNLLLoss."
        plan.findings.append(
            Problem(Rule.UNRELIABLE_INPUT, "labelSmoothing", labelSmoothing, reason, fix=fix)
        )

    def judge(targets: Array) -> Problem | None:  # cross_entropy_loss_grad_tiling_arch35.cpp
        if not (targets == ignoreIndex).any():
            return None
        reason = f"which target holds, but {plan.soc.name} ignores no negative label here"
        fix = "Leave those rows out, or mark them with a class that no other row has."
        return Problem(Rule.UNRELIABLE_INPUT, "ignoreIndex", ignoreIndex, reason, fix=fix)

    if out.size and plan.soc.regbase and ignoreIndex < 0:
        plan.watch(judge, labels)
    plan.launch(
        kernels.cross_entropy_gradient,
        *(labels, logProb.shape[1], ignoreIndex),
        *(
            plan.dense(gradLoss),
            plan.dense(logProb),
            plan.dense(weightOptional),
            how,
            labelSmoothing,
        ),
        out=plan.result(out),
    )


@phase_one("aclnn_softmax_cross_entropy_with_logits.h", reserves={A950})
def aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize(
    plan: Plan, features: UpToF32In, labels: _PlainIn, loss: UpToF32Out, backprop: UpToF32Out
) -> None:
    """Each row's cross entropy against the probabilities labels, and softmax(features) - labels."""
    require.same_dtype([loss, backprop], features)
    require.rank([features, labels], 2, 2)
    require.rank([loss, backprop])
    if require.any_empty(features, labels):
        return
    with require.found_late(True):
        require.same_dtype(labels, features)
        require.shape(features, require.broadcast(features, labels))
        require.shape_unless_single(loss, features.shape[:1])
        require.shape_unless_single(backprop, features.shape)
    outs = plan.result(loss), plan.result(backprop)
    plan.launch(kernels.soft_cross_entropy, plan.dense(features), plan.dense(labels), out=outs)


@phase_one("aclnn_multilabel_margin_loss.h", on=TRAINERS - {A950})
def aclnnMultilabelMarginLossGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: IndexIn,
    reduction: Int64,
    out: UpToF32Out,
    isTarget: UpToF32Out,
) -> None:
    """The hinge loss of each class that target lists before its first -1, against each other."""
    require.same_dtype([out, isTarget], self)
    require.rank(self, 0, 2)
    require.shape_rule(self, self.shape[-1:] != (0,), "but there must be a class")
    require.rank(target, *((2, 2) if len(self.shape) == 2 else (0, 1)))
    require.shape_unless_single(target, self.shape)
    how = REDUCTIONS.get(reduction, LossReduction.SUM)
    require_reduced(out, how, self.shape[:-1], most_axes=1)
    if not self.size:
        require.rank(isTarget, 0, 2)
        require.element_count(isTarget, 0)
        return
    require.shape(isTarget, target.shape)
    require.format_carries_over(self, out)
    require.format_carries_over(target, isTarget)
    dtype = F32 if self.dtype is BF16 else self.dtype
    inputs = plan.dense(self, dtype), plan.dense(target, I32)
    outs = plan.result(out, dtype), plan.result(isTarget, I32)
    plan.launch(kernels.multilabel_margin, *inputs, how, out=outs)


def _likelihood(
    plan: Plan,
    x: Tensor,
    target: Tensor,
    weight: Tensor,
    reduction: int,
    ignored: int,
    out: Tensor,
    total: Tensor,
) -> None:
    require.same_dtype(weight, x)
    how, classes = chosen(reduction), _classes(x, target, weight)
    require_reduced(out, how, target.shape)
    require.shape_unless_single(total, ())
    reduces = how is not LossReduction.NONE
    if not x.size:
        if reduces:
            fill(plan, out, math.nan if how is LossReduction.MEAN else 0)
            fill(plan, total, 0)
        return
    if not reduces:
        plan.temporary(total, "the total weight, which is not passed on")
    if plan.soc.regbase and len(x.shape) == 1 and how is LossReduction.MEAN:
        kernel = kernels.lone_nll  # nll_loss_simt.h
    else:
        kernel = kernels.nll
    dtype = _computed_in(plan, x)
    labels = plan.dense(target, I32 if target.dtype is U8 and not plan.soc.regbase else None)
    plan.launch(
        kernel,
        *(labels, classes, ignored, plan.dense(x, dtype), plan.dense(weight, dtype), how),
        out=(plan.result(out, dtype), plan.result(total, dtype) if reduces else None),
    )


def _likelihood_gradient(
    plan: Plan,
    dy: Tensor,
    x: Tensor,
    target: Tensor,
    weight: Tensor,
    reduction: int,
    ignored: int,
    total: Tensor,
    out: Tensor,
) -> None:
    require.same_dtype([dy, weight, total], x)
    how, classes = chosen(reduction), _classes(x, target, weight)
    require_reduced(dy, how, target.shape, most_axes=1)
    require.shape_unless_single(total, ())
    require.shape(out, x.shape)
    if not x.size:
        return
    if not x.is_packed:
        plan.temporary(x, f"a contiguous copy of {x.name}")
    dtype, labels = _computed_in(plan, x), plan.dense(target, None if plan.soc.regbase else I32)
    plan.launch(
        kernels.nll_gradient,
        *(labels, classes, ignored, plan.dense(dy, dtype), plan.dense(weight, dtype)),
        plan.dense(total, dtype) if how is LossReduction.MEAN else None,
        out=plan.result(out, dtype),
    )


def _computed_in(plan: Plan, x: Tensor) -> DType:
    return F32 if x.dtype is F16 and not plan.soc.regbase else x.dtype


def _classes(x: Tensor, target: Tensor, weight: Tensor | None) -> int:
    axis = min(1, len(x.shape) - 1)
    require.shape(target, x.shape[:axis] + x.shape[axis + 1 :])
    if weight:
        require.shape(weight, [x.shape[axis]])
    return x.shape[axis]


def _fused(
    plan: Plan,
    x: Tensor,
    target: Tensor,
    weight: Tensor | None,
    reduction: str | None,
    smoothing: float,
) -> LossReduction:
    require.rank(x, 2, 2)
    fits = _classes(x, target, weight) > 0 or (plan.soc.regbase and not target.size)
    require.shape_rule(x, fits, "but there must be a class")
    require.value("labelSmoothing", smoothing, 0 <= smoothing <= 1, "but must be 0 to 1")
    return _NAMED[
        require.one_of("reductionOptional", "mean" if reduction is None else reduction, _NAMED)
    ]
