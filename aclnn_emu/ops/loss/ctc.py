"""Connectionist temporal classification."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import Ints, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, F32, F64, I32, I64
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.loss import ctc

_SCORES = with_bf16({F32, F64}, newer={F16})
_ScoreIn: TypeAlias = Annotated[Tensor, In(_SCORES)]
_ScoreOut: TypeAlias = Annotated[Tensor, Out(_SCORES)]
_Labels: TypeAlias = Annotated[Tensor, In(DTypes({BOOL, I32, I64, F16, F32}))]

_MOST_IN_HALVES = 8180, 200_000, 1000
"""The sequences, symbols and labels that A2 and A3 take with 16-bit scores."""
_MOST_FOR_GRADIENT = 10_000, *_MOST_IN_HALVES[1:]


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
    """Each sequence's negative log likelihood, and its forward variables (-inf where unused).

    On the 950, zeroInfinity leaves an infinite likelihood as it is.
    """
    require.rank(logProbs, 2, 3)
    batch = _batch(logProbs, targets, inputLengths, targetlengths, blank)
    require.shape(negLogLikelihoodOut, logProbs.shape[1:-1])
    states = 2 * max(targetlengths.values, default=0) + 1
    padding = 0 if plan.soc.regbase else -states % 8
    require.shape(logAlphaOut, (batch, logProbs.shape[0], states + padding))
    _require_types(plan.soc, logProbs, negLogLikelihoodOut, logAlphaOut)
    if not batch:
        return
    on_core = _reserve(plan, logProbs, targets, logAlphaOut, _MOST_IN_HALVES)
    plan.launch(
        ctc.costs_and_log_alpha,
        *(plan.dense(logProbs), _labels(plan, targets), targetlengths.values, inputLengths.values),
        *(blank, zeroInfinity and not (on_core and plan.soc.regbase)),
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
    """The gradient of aclnnCtcLoss, for the scores that went into the log-softmax.

    zeroInfinity zeroes it only where negLogLikelihood is infinite.
    """
    require.rank(logProbs, 3, 3)
    batch = _batch(logProbs, targets, inputLengths, targetLengths, blank)
    require.rank(logAlpha, 3, 3)
    states = max(logAlpha.shape[2], 2 * max(targetLengths.values, default=0) + 1)
    require.shape(logAlpha, (batch, logProbs.shape[0], states))
    require.shape([negLogLikelihood, gradOut], [batch])
    require.shape(out, logProbs.shape)
    _require_types(plan.soc, logProbs, negLogLikelihood, logAlpha)
    require.same_dtype([gradOut, out], logProbs)
    if not batch:
        return
    on_core = _reserve(plan, logProbs, targets, logAlpha, _MOST_FOR_GRADIENT)
    dy, saved = plan.dense(gradOut), (plan.dense(negLogLikelihood), plan.dense(logAlpha))
    lengths = targetLengths.values, inputLengths.values
    plan.launch(
        ctc.cost_gradient,
        *(dy, plan.dense(logProbs), _labels(plan, targets), *saved, *lengths, blank, zeroInfinity),
        out=plan.result(out),
    )
    if zeroInfinity and on_core:
        plan.watch(_zeroed_too_soon, dy, *saved, *lengths)


def _zeroed_too_soon(
    dy: Array, costs: Array, alpha: Array, lengths: Sequence[int], steps: Sequence[int]
) -> Problem | None:
    """ctc_loss_v3.h turns an infinite cost into 0, yet ctc_loss_v3_grad.h looks for infinity."""
    for row in np.flatnonzero((costs == 0) & (dy != 0)).tolist():
        last = 2 * lengths[row]
        ends = alpha[row, steps[row] - 1, max(last - 1, 0) : last + 1]
        if steps[row] and (ends == -np.inf).all():
            reason = "though its labels cannot be reached, so hardware gives it a gradient"
            fix = "Leave such sequences out, or give aclnnCtcLoss a zeroInfinity of false."
            return Problem(Rule.UNRELIABLE_INPUT, f"negLogLikelihood[{row}]", 0, reason, fix=fix)
    return None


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


def _labels(plan: Plan, targets: Tensor) -> Slot:
    return plan.dense(targets, None if targets.dtype is I32 else I64)


def _reserve(
    plan: Plan, scores: Tensor, targets: Tensor, alpha: Tensor, limits: tuple[int, ...]
) -> bool:
    """Whether the AI core's kernel of A2 or the 950 runs, which takes the system workspace."""
    fits = plan.soc.regbase or (plan.soc.dav_2201 and _within(_sizes(scores, alpha), limits))
    plan.reserve(on_core := fits and scores.dtype is not F64 and targets.size > 0)
    return on_core


def _sizes(scores: Tensor, alpha: Tensor) -> tuple[int, int, int]:
    return alpha.shape[0], scores.shape[-1], (alpha.shape[2] - 1) // 2


def _within(sizes: tuple[int, ...], limits: tuple[int, ...]) -> bool:
    return all(size <= most for size, most in zip(sizes, limits, strict=True))


def _require_types(soc: Soc, scores: Tensor, costs: Tensor, alpha: Tensor) -> None:
    require.same_dtype(costs, scores)
    require.same_dtype(alpha, scores)
    if not soc.regbase and scores.dtype in (F16, BF16):
        # aclnn_ctc_loss.cpp takes axis 1 for the sequences, even where it holds the symbols.
        sizes = scores.shape[1], *_sizes(scores, alpha)[1:]
        fits = _within(sizes, _MOST_IN_HALVES)
        reason = f"but with {scores.dtype.name} the most is {show(_MOST_IN_HALVES)}"
        require.value("the count of sequences, symbols and labels", sizes, fits, reason)
