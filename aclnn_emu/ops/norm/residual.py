"""Layer normalisation of a residual sum, and its gradients."""

from aclnn_emu.ops.norm.rms import statistics_shape
from aclnn_emu.ops.shared.arguments import ConstOut, ConstSingleOut, SingleIn, UpToF32In
from aclnn_emu.ops.shared.levels import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import F32, NUMPY
from emu_core.calls.c_types import CBool, CDouble
from emu_core.device.streams import Kind
from emu_core.kernels.norm import residual as kernels

_CHIPS = NEWER | {INFERENCE}
_PARTIAL_SUMS = 20 * MIB


@phase_one("aclnn_add_layer_norm.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnAddLayerNormGetWorkspaceSize(
    plan: Plan,
    x1: UpToF32In,
    x2: UpToF32In,
    gamma: UpToF32In,
    beta: UpToF32In,
    biasOptional: UpToF32In | None,
    epsilon: CDouble,
    additionalOutput: CBool,
    yOut: ConstOut,
    meanOut: ConstSingleOut,
    rstdOut: ConstSingleOut,
    xOut: ConstOut,
) -> None:
    """The layer norm of x1 + x2 + bias. xOut gets that sum only with additionalOutput."""
    wider = x2 if x2.dtype is F32 else x1
    if plan.soc.family is INFERENCE:
        require.same_dtype([x2, gamma], x1)
    elif wider.dtype is not F32:
        require.same_dtype(x2, x1)
    require.same_dtype_or_f32(gamma, wider)
    require.same_dtype(beta, gamma)
    require.same_dtype([biasOptional, yOut, xOut], wider)
    if not any(result.size for result in (yOut, meanOut, rstdOut, xOut)):
        return
    with require.found_by_tiling():
        require.shape([meanOut, rstdOut], _rows(x1, gamma, x2, yOut, xOut))
        require.shape(beta, gamma.shape)
    if biasOptional and biasOptional.size != x1.size:
        require.element_count(biasOptional, gamma.size)
    if plan.soc.family is INFERENCE:
        least = 32 // NUMPY[x1.dtype].itemsize
        reason = f"but on {plan.soc.name} its last axis must be at least {least}"
        require.shape_rule(x1, x1.shape[-1] >= least, reason)
    results = yOut, meanOut, rstdOut, xOut if additionalOutput else None
    note_strided(plan, *results)
    inputs = plan.dense(x1), 1, *[plan.dense(t) for t in (x2, biasOptional, gamma, beta)], epsilon
    out = tuple(plan.result(result) for result in results)
    plan.launch(kernels.forward, *inputs, out=out, kind=Kind.POINTWISE)


@phase_one("aclnn_add_layer_norm_grad.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnAddLayerNormGradGetWorkspaceSize(
    plan: Plan,
    dy: UpToF32In,
    x1: UpToF32In,
    x2: UpToF32In,
    rstd: SingleIn,
    mean: SingleIn,
    gamma: UpToF32In,
    dsumOptional: UpToF32In | None,
    dxOut: ConstOut,
    dgammaOut: ConstSingleOut,
    dbetaOut: ConstSingleOut,
) -> None:
    """aclnnAddLayerNorm's gradients: of x1 and x2, with dsum added, and of gamma and beta."""
    require.same_dtype([x1, x2, gamma, dsumOptional, dxOut], dy)
    if not (dxOut.size or dgammaOut.size or dbetaOut.size):
        return
    with require.found_by_tiling():
        require.shape([mean, rstd], _rows(dy, gamma, x1, x2, dxOut))
        require.shape([dgammaOut, dbetaOut], gamma.shape)
    require.shape([dsumOptional], dy.shape)
    inputs = x2, gamma, mean, rstd, dsumOptional
    _launch_gradients(plan, dy, x1, 1, inputs, (None, dxOut, dgammaOut, dbetaOut))


@phase_one("aclnn_deep_norm.h", on=_CHIPS, exclusive=True)
def aclnnDeepNormGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    gx: UpToF32In,
    beta: UpToF32In,
    gamma: UpToF32In,
    alpha: CDouble,
    epsilon: CDouble,
    meanOut: ConstSingleOut,
    rstdOut: ConstSingleOut,
    yOut: ConstOut,
) -> None:
    """The layer norm of alpha * x + gx."""
    require.same_dtype([gx, beta, gamma, yOut], x)
    if not (yOut.size or meanOut.size or rstdOut.size):
        return
    with require.found_by_tiling():
        _require_deep(x, gamma, (gx, yOut), (meanOut, rstdOut), beta)
    plan.scratch(1, "the kernel's own use")
    inputs = plan.dense(x), alpha, plan.dense(gx), None, plan.dense(gamma), plan.dense(beta)
    out = plan.result(yOut), plan.result(meanOut), plan.result(rstdOut), None
    plan.launch(kernels.forward, *inputs, epsilon, out=out, kind=Kind.POINTWISE)


@phase_one("aclnn_deep_norm_grad.h", on=_CHIPS - {A950}, exclusive=True, reserves=_CHIPS)
def aclnnDeepNormGradGetWorkspaceSize(
    plan: Plan,
    dy: UpToF32In,
    x: UpToF32In,
    gx: UpToF32In,
    gamma: UpToF32In,
    mean: SingleIn,
    rstd: SingleIn,
    alpha: CDouble,
    dxOut: ConstOut,
    dgxOut: ConstOut,
    dbetaOut: ConstSingleOut,
    dgammaOut: ConstSingleOut,
) -> None:
    """aclnnDeepNorm's gradients, of x, gx, beta and gamma."""
    require.same_dtype([x, gx, gamma, dxOut, dgxOut], dy)
    results = dxOut, dgxOut, dgammaOut, dbetaOut
    if not any(result.size for result in results):
        return
    with require.found_by_tiling():
        _require_deep(dy, gamma, (x, gx, dxOut, dgxOut), (mean, rstd), dgammaOut, dbetaOut)
    _launch_gradients(plan, dy, x, alpha, (gx, gamma, mean, rstd, None), results)


def _rows(x: Tensor, gamma: Tensor, *alike: Tensor) -> tuple[int, ...]:
    rows = statistics_shape(x, gamma)
    require.shape(alike, x.shape)
    require.shape_rule(x, x.size > 0, "but may be empty only if every output is")
    return rows


def _require_deep(
    x: Tensor,
    gamma: Tensor,
    alike: tuple[Tensor, ...],
    statistics: tuple[Tensor, Tensor],
    *parameters: Tensor,
) -> None:
    require.rank(x, 2)
    require.rank(gamma, 1, len(x.shape) - 1)
    require.shape(statistics, _rows(x, gamma, *alike))
    require.shape(parameters, gamma.shape)


def _launch_gradients(
    plan: Plan,
    dy: Tensor,
    x: Tensor,
    alpha: float,
    others: tuple[Tensor | None, ...],
    results: tuple[Tensor | None, ...],
) -> None:
    note_strided(plan, *results)
    plan.scratch(_PARTIAL_SUMS, "each core's sums")
    inputs = plan.dense(dy), plan.dense(x), alpha, *[plan.dense(tensor) for tensor in others]
    plan.launch(kernels.gradients, *inputs, out=tuple(plan.result(result) for result in results))
