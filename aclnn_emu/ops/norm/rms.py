"""RMS normalisation, alone and after a sum."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    SINGLE,
    ConstOut,
    ConstSingleOut,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
)
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.levels import HALVES, HalfIn, note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, NEWER, Soc, cores_of
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY
from emu_core.calls.c_types import CDouble
from emu_core.device.steps import Kernel, Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import rms as kernels

_CHIPS = NEWER | {INFERENCE}
_MIDDLE_WIDTHS = range(2001, 12289)

ConstHalfOut: TypeAlias = Annotated[Tensor, Out(HALVES, const=True)]


@phase_one("aclnn_rms_norm.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRmsNormGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    gamma: UpToF32In,
    epsilon: CDouble,
    yOut: ConstOut,
    rstdOut: ConstSingleOut,
) -> None:
    """x over its root mean square along the last axes, which gamma spans, times gamma."""
    _require_gamma_type(plan, gamma, x)
    _normalise(plan, kernels.rms_norm, x, gamma, epsilon, yOut, rstdOut)


@phase_one("aclnn_gemma_rms_norm.h", on={A2, A3}, exclusive=True, reserves=_CHIPS)
def aclnnGemmaRmsNormGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    gamma: UpToF32In,
    epsilon: CDouble,
    yOut: ConstOut,
    rstdOut: ConstSingleOut,
) -> None:
    """aclnnRmsNorm with 1 + gamma."""
    require.same_dtype(gamma, x)
    _normalise(plan, kernels.gemma_rms_norm, x, gamma, epsilon, yOut, rstdOut)


@phase_one("aclnn_add_rms_norm.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnAddRmsNormGetWorkspaceSize(
    plan: Plan,
    x1: UpToF32In,
    x2: UpToF32In,
    gamma: UpToF32In,
    epsilon: CDouble,
    yOut: UpToF32Out,
    rstdOut: Annotated[Tensor | None, Out(SINGLE)],
    xOut: UpToF32Out | None,
) -> None:
    """The RMS norm of x1 + x2, and that sum. Without rstdOut, gamma has a first axis of 1."""
    if rstdOut:
        require.present("xOut", xOut, "when rstdOut is given")
    else:
        require.value("rstdOut", None, x1.dtype is not F32, "but is required for ACL_FLOAT")
    require.same_dtype(gamma, x1)
    require.same_dtype_and_shape([x2, yOut, xOut], x1)
    require.rank([x1, gamma], 1)
    require.rank([rstdOut])
    if not rstdOut:
        require.rank(gamma, 1, 2)
    if require.any_empty(x1, gamma):
        return
    with require.found_late(True):
        require.not_negative(epsilon=epsilon)
        if rstdOut:
            require.shape_unless_single(rstdOut, statistics_shape(x1, gamma))
        else:
            require.shape(gamma, (1, x1.shape[-1]))
    for result in filter(None, (yOut, rstdOut, xOut)):
        require.format_carries_over(x1, result)
    # add_rms_norm_tiling_arch35.cpp takes gamma's first axis for one that is normalised.
    if plan.soc.regbase and not rstdOut and math.prod(x1.shape[-2:-1]) > 1:
        reason = f"and without rstdOut {plan.soc.name} leaves its later rows unwritten"
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "x1's shape", x1.shape, reason))
    out = plan.result(yOut), plan.result(rstdOut), plan.result(xOut)
    _launch_sum(plan, x1, x2, gamma, epsilon, out)


@phase_one("aclnn_inplace_add_rms_norm.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnInplaceAddRmsNormGetWorkspaceSize(
    plan: Plan,
    x1Ref: UpToF32Ref,
    x2Ref: UpToF32Ref,
    gamma: UpToF32In,
    epsilon: CDouble,
    rstdOut: ConstSingleOut,
) -> None:
    """x1Ref gets the RMS norm of x1Ref + x2Ref, and x2Ref gets that sum."""
    require.same_dtype([x2Ref, gamma], x1Ref)
    if not (x1Ref.size or x2Ref.size or rstdOut.size):
        return
    _require_sum(plan, x1Ref, gamma, epsilon, rstdOut, x2Ref)
    note_strided(plan, rstdOut)
    out = plan.result(x1Ref), plan.result(rstdOut), plan.result(x2Ref)
    _launch_sum(plan, x1Ref, x2Ref, gamma, epsilon, out)


@phase_one("aclnn_add_rms_norm_cast.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAddRmsNormCastGetWorkspaceSize(
    plan: Plan,
    x1: HalfIn,
    x2: HalfIn,
    gamma: HalfIn,
    epsilon: CDouble,
    y1Out: ConstSingleOut,
    y2Out: ConstHalfOut,
    rstdOut: ConstSingleOut,
    xOut: ConstHalfOut,
) -> None:
    """aclnnAddRmsNorm into y2Out, with the same values as float32 in y1Out."""
    require.same_dtype([x2, gamma, y2Out, xOut], x1)
    results = y1Out, y2Out, rstdOut, xOut
    if not any(result.size for result in results):
        return
    _require_sum(plan, x1, gamma, epsilon, rstdOut, x2, y1Out, y2Out, xOut)
    note_strided(plan, *results)
    inputs = plan.dense(x1), plan.dense(x2), plan.dense(gamma), epsilon, NUMPY[x1.dtype]
    narrow, out = x1.dtype is F16 and not plan.soc.regbase, tuple(map(plan.result, results))
    plan.launch(kernels.add_rms_norm_twice, *inputs, narrow, out=out, kind=Kind.POINTWISE)


@phase_one("aclnn_rms_norm_grad.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRmsNormGradGetWorkspaceSize(
    plan: Plan,
    dy: UpToF32In,
    x: UpToF32In,
    rstd: Annotated[Tensor, In(SINGLE)],
    gamma: UpToF32In,
    dxOut: ConstOut,
    dgammaOut: ConstSingleOut,
) -> None:
    """The RMS norm's gradients, of x and of gamma."""
    _require_gamma_type(plan, gamma, x)
    require.same_dtype([dy, dxOut], x)
    if not (dxOut.size or dgammaOut.size):
        return
    with require.found_by_tiling():
        require.shape([dy, dxOut], x.shape)
        rows = statistics_shape(x, gamma)
        if _trimmed(rstd.shape) != _trimmed(rows):
            require.shape(rstd, rows)
        require.shape(dgammaOut, gamma.shape)
        if not plan.soc.regbase:
            _require_filled(plan.soc, x)
    if not x.size:
        fill(plan, dgammaOut, 0)
        return
    inputs = [plan.dense(tensor) for tensor in (dy, x, rstd, gamma)]
    plan.launch(
        kernels.rms_norm_gradients, *inputs, out=(plan.result(dxOut), plan.result(dgammaOut))
    )


def _normalise(
    plan: Plan,
    kernel: Kernel,
    x: Tensor,
    gamma: Tensor,
    epsilon: float,
    yOut: Tensor,
    rstdOut: Tensor,
) -> None:
    require.same_dtype(yOut, x)
    if not (yOut.size or rstdOut.size):
        return
    with require.found_by_tiling():
        require.not_negative(epsilon=epsilon)
        rows = statistics_shape(x, gamma)
        _require_filled(plan.soc, x)
        require.shape(yOut, x.shape)
        # The tiling takes any rank, and x's own extents where the page has ones.
        fits = all(n in (1, m) for n, m in zip(rstdOut.shape, x.shape + (1,) * 8, strict=False))
        if not fits or rstdOut.size < math.prod(rows) or not rstdOut.is_packed:
            require.shape_among(rstdOut, rows, x.shape[: -len(gamma.shape)])
    if rstdOut.size > math.prod(rows):
        rstdOut = rstdOut.but(shape=(math.prod(rows),), strides=(1,))
    out = plan.result(yOut), plan.result(rstdOut)
    inputs = plan.dense(x), plan.dense(gamma)
    plan.launch(kernel, *inputs, epsilon, out=out, kind=Kind.POINTWISE)


def _require_sum(
    plan: Plan, x: Tensor, gamma: Tensor, epsilon: float, rstd: Tensor, *alike: Tensor
) -> None:
    with require.found_by_tiling():
        require.not_negative(epsilon=epsilon)
        rows = statistics_shape(x, gamma)
        _require_filled(plan.soc, x)
        require.shape(alike, x.shape)
        require.shape_among(rstd, rows, x.shape[: -len(gamma.shape)])


def _launch_sum(
    plan: Plan, x1: Tensor, x2: Tensor, gamma: Tensor, epsilon: float, out: tuple[Slot | None, ...]
) -> None:
    inputs = plan.dense(x1), plan.dense(x2), plan.dense(gamma)
    rounds = None if plan.soc.regbase else NUMPY[x1.dtype]
    # A2 leaves a bfloat16 sum unrounded only in its kernel for many rows of middle width.
    many = x1.size // gamma.size > cores_of(plan.soc).vector
    exact = x1.dtype is BF16 and many and gamma.size in _MIDDLE_WIDTHS
    plan.launch(kernels.add_rms_norm, *inputs, epsilon, rounds, exact, out=out, kind=Kind.POINTWISE)


def _require_gamma_type(plan: Plan, gamma: Tensor, x: Tensor) -> None:
    if gamma.dtype is not F32 or plan.soc.family is INFERENCE:
        require.same_dtype(gamma, x)


def statistics_shape(x: Tensor, gamma: Tensor) -> tuple[int, ...]:
    """x's shape, with ones for the axes that gamma spans."""
    require.rank([x, gamma], 1)
    spanned = len(gamma.shape)
    reason = f"but must be the end of {x.name}'s {show(x.shape)}"
    require.shape_rule(gamma, x.shape[-spanned:] == gamma.shape, reason)
    return x.shape[:-spanned] + (1,) * spanned


def _trimmed(shape: tuple[int, ...]) -> tuple[int, ...]:
    return _trimmed(shape[:-1]) if shape[-1:] == (1,) else shape


def _require_filled(soc: Soc, x: Tensor) -> None:
    require.shape_rule(x, x.size > 0, "but may be empty only if every output is")
    if soc.family is INFERENCE:
        least = 32 // NUMPY[x.dtype].itemsize
        reason = f"but on {soc.name} its last axis must be at least {least}"
        require.shape_rule(x, x.shape[-1] >= least, reason)
