"""Connectionist temporal classification."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import Ints, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, F32, F64, I32, I64
from emu_core.calls.c_types import CBool, Int64
from emu_core.findings.problem import show
from emu_core.kernels.loss import ctc

_SCORES = with_bf16({F32, F64}, newer={F16})
_ScoreIn: TypeAlias = Annotated[Tensor, In(_SCORES)]
_ScoreOut: TypeAlias = Annotated[Tensor, Out(_SCORES)]
_Labels: TypeAlias = Annotated[Tensor, In(DTypes({BOOL, I32, I64, F16, F32}))]

_MOST_IN_HALVES = 8180, 200_000, 1000
"""The sequences, symbols and labels that A2 and A3 take with 16-bit scores."""


@phase_one("aclnn_ctc_loss.h")
def aclnnCtcLossGetWorkspaceSize(
    plan: Plan,
    logProbs: _ScoreIn,
    targets: _Labels,
    inputLengths: Ints,
    targetlengths: Ints,
    blank: Int64,
    zeroInfinity: CBool,
    negLogLikelihoodOut: _ScoreOut,
    logAlphaOut: _ScoreOut,
) -> None:
    """Each sequence's negative log likelihood, and its forward variables (-inf where unused)."""
    require.rank(logProbs, 2, 3)
    batch = _batch(logProbs, targets, inputLengths, targetlengths, blank)
    require.shape(negLogLikelihoodOut, logProbs.shape[1:-1])
    states = 2 * max(targetlengths.values, default=0) + 1
    padding = 0 if plan.soc.regbase else -states % 8
    require.shape(logAlphaOut, (batch, logProbs.shape[0], states + padding))
    _require_types(plan.soc, logProbs, negLogLikelihoodOut, logAlphaOut)
    plan.launch(
        ctc.costs_and_log_alpha,
        *(plan.dense(logProbs), plan.dense(targets), targetlengths.values, inputLengths.values),
        *(blank, zeroInfinity),
        out=(plan.result(negLogLikelihoodOut), plan.result(logAlphaOut)),
    )


@phase_one("aclnn_ctc_loss_backward.h")
def aclnnCtcLossBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: _ScoreIn,
    logProbs: _ScoreIn,
    targets: _Labels,
    inputLengths: Ints,
    targetLengths: Ints,
    negLogLikelihood: _ScoreIn,
    logAlpha: _ScoreIn,
    blank: Int64,
    zeroInfinity: CBool,
    out: _ScoreOut,
) -> None:
    """The gradient of aclnnCtcLoss, for the scores that went into the log-softmax."""
    require.rank(logProbs, 3, 3)
    batch = _batch(logProbs, targets, inputLengths, targetLengths, blank)
    require.rank(logAlpha, 3, 3)
    states = max(logAlpha.shape[2], 2 * max(targetLengths.values, default=0) + 1)
    require.shape(logAlpha, (batch, logProbs.shape[0], states))
    require.shape([negLogLikelihood, gradOut], [batch])
    require.shape(out, logProbs.shape)
    _require_types(plan.soc, logProbs, negLogLikelihood, logAlpha)
    require.same_dtype([gradOut, out], logProbs)
    for saved in negLogLikelihood, logAlpha:  # hardware reads what our kernel works out again
        plan.dense(saved)
    plan.launch(
        ctc.cost_gradient,
        *(plan.dense(gradOut), plan.dense(logProbs), plan.dense(targets)),
        *(targetLengths.values, inputLengths.values, blank, zeroInfinity),
        out=plan.result(out),
    )


def _batch(scores: Tensor, targets: Tensor, steps: IntArray, lengths: IntArray, blank: int) -> int:
    time, symbols = scores.shape[0], scores.shape[-1]
    batch = scores.shape[1] if len(scores.shape) == 3 else 1
    require.shape_rule(scores, time > 0, "but there must be a time step")
    require.value("blank", blank, 0 <= blank < symbols, f"but there are {symbols} symbols")
    require.sizes(steps, batch, 0, time)
    require.rank(targets, 1, 2)
    require.sizes(lengths, batch, 0, targets.shape[-1])
    padded = len(targets.shape) == 2
    require.shape(targets, (batch, targets.shape[1]) if padded else [sum(lengths.values)])
    return batch


def _require_types(soc: Soc, scores: Tensor, costs: Tensor, alpha: Tensor) -> None:
    require.same_dtype(costs, scores)
    require.same_dtype(alpha, scores)
    sizes = alpha.shape[0], scores.shape[-1], (alpha.shape[2] - 1) // 2
    if not soc.regbase and scores.dtype in (F16, BF16):
        fits = all(size <= most for size, most in zip(sizes, _MOST_IN_HALVES, strict=True))
        reason = f"but with {scores.dtype.name} the most is {show(_MOST_IN_HALVES)}"
        require.value("the count of sequences, symbols and labels", sizes, fits, reason)
