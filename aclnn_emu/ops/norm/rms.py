"""RMS normalisation, alone and after a sum."""

import itertools
import math
from typing import Annotated

from aclnn_emu.ops.shared.arguments import SINGLE, ConstOut, ConstSingleOut, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import F32
from emu_core.calls.c_types import CDouble
from emu_core.device.streams import Kind
from emu_core.findings.problem import show
from emu_core.kernels.norm import rms as kernels


@phase_one("aclnn_rms_norm.h", on=NEWER | {INFERENCE}, exclusive=True)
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
    require.same_dtype(yOut, x)
    with require.found_by_tiling():
        _require_norm(x, gamma, rstdOut, epsilon)
        require.shape(yOut, x.shape)
    if x.size:
        out = plan.result(yOut), plan.result(rstdOut)
        inputs = plan.dense(x), plan.dense(gamma)
        plan.launch(kernels.rms_norm, *inputs, epsilon, out=out, kind=Kind.POINTWISE)


@phase_one("aclnn_add_rms_norm.h", on=NEWER | {INFERENCE}, exclusive=True)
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
    """The RMS norm of x1 + x2, and that sum."""
    if rstdOut:
        require.present("xOut", xOut, "when rstdOut is given")
    else:
        require.value("rstdOut", None, x1.dtype is not F32, "but is required for ACL_FLOAT")
    require.same_dtype(gamma, x1)
    require.same_dtype_and_shape([x2, yOut, xOut], x1)
    require.rank(x1, 1)
    if require.any_empty(x1, gamma):
        return
    with require.found_late(True):
        _require_norm(x1, gamma, rstdOut, epsilon)
    inputs = plan.dense(x1), plan.dense(x2), plan.dense(gamma)
    out = plan.result(yOut), plan.result(rstdOut), plan.result(xOut)
    plan.launch(kernels.add_rms_norm, *inputs, epsilon, out=out, kind=Kind.POINTWISE)


@phase_one("aclnn_rms_norm_grad.h", on=NEWER | {INFERENCE}, exclusive=True)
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
    with require.found_by_tiling():
        require.same_dtype_and_shape([dy, dxOut], x)
        _require_norm(x, gamma, rstd)
        require.shape(dgammaOut, gamma.shape)
    if not x.size:
        fill(plan, dgammaOut, 0)
        return
    inputs = [plan.dense(tensor) for tensor in (dy, x, rstd, gamma)]
    plan.scratch(gamma.size * 4, "partial sums of dgammaOut")
    plan.launch(
        kernels.rms_norm_gradients, *inputs, out=(plan.result(dxOut), plan.result(dgammaOut))
    )


def _require_gamma_type(plan: Plan, gamma: Tensor, x: Tensor) -> None:
    if gamma.dtype is not F32 or plan.soc.family is INFERENCE:
        require.same_dtype(gamma, x)


def _require_norm(x: Tensor, gamma: Tensor, rstd: Tensor | None, epsilon: float = 0) -> None:
    """Callers differ over whether rstd keeps its axes of 1, and gamma may have some in front."""
    require.value("epsilon", epsilon, epsilon >= 0, "but may not be negative")
    require.rank([x, gamma], 1)
    spanned = tuple(itertools.dropwhile(lambda n: n == 1, gamma.shape))
    kept = x.shape[: len(x.shape) - len(spanned)]
    reason = f"but must be the end of {x.name}'s {show(x.shape)}"
    require.shape_rule(gamma, (*kept, *spanned) == x.shape, reason)
    if rstd and rstd.size != math.prod(kept):
        require.shape(rstd, kept + (1,) * len(spanned))
