"""Normalising over the last axes."""

import math

from aclnn_emu.ops.shared.arguments import Bools, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.layers import wanted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, TRAINERS
from aclnn_emu.vendor.dtypes import F16
from emu_core.calls.c_types import CDouble, Int32
from emu_core.device.streams import Kind
from emu_core.findings.problem import show
from emu_core.kernels.norm import layers as kernels

_KEEP_FP16 = 2


@phase_one("aclnn_layer_norm.h", on=TRAINERS | {EDGE})
def aclnnLayerNormGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    normalizedShape: Ints,
    weightOptional: UpToF32In | None,
    biasOptional: UpToF32In | None,
    eps: CDouble,
    out: UpToF32Out,
    meanOutOptional: UpToF32Out | None,
    rstdOutOptional: UpToF32Out | None,
) -> None:
    """Standardises over the last axes, then scales and shifts each element."""
    statistics = meanOutOptional, rstdOutOptional
    _forward(plan, input, normalizedShape, weightOptional, biasOptional, eps, out, *statistics)


@phase_one("aclnn_layer_norm.h", on={A2, A3})
def aclnnFastLayerNormGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    normalizedShape: Ints,
    weightOptional: UpToF32In | None,
    biasOptional: UpToF32In | None,
    eps: CDouble,
    out: UpToF32Out,
    meanOutOptional: UpToF32Out | None,
    rstdOutOptional: UpToF32Out | None,
) -> None:
    """Standardises over the last axes, then scales and shifts each element."""
    statistics = meanOutOptional, rstdOutOptional
    _forward(plan, input, normalizedShape, weightOptional, biasOptional, eps, out, *statistics)


@phase_one("aclnn_layer_norm.h", on=TRAINERS | {EDGE})
def aclnnLayerNormWithImplModeGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    normalizedShape: Ints,
    weightOptional: UpToF32In | None,
    biasOptional: UpToF32In | None,
    eps: CDouble,
    out: UpToF32Out,
    meanOutOptional: UpToF32Out | None,
    rstdOutOptional: UpToF32Out | None,
    implMode: Int32,
) -> None:
    """aclnnLayerNorm. Every implMode is computed at the highest precision."""
    if require.one_of("implMode", implMode, range(3)) == _KEEP_FP16:
        for tensor in filter(None, (input, weightOptional, biasOptional)):
            require.dtype(tensor, F16)
    statistics = meanOutOptional, rstdOutOptional
    _forward(plan, input, normalizedShape, weightOptional, biasOptional, eps, out, *statistics)


@phase_one("aclnn_layer_norm_backward.h")
def aclnnLayerNormBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    input: UpToF32In,
    normalizedShape: Ints,
    mean: UpToF32In,
    rstd: UpToF32In,
    weightOptional: UpToF32In | None,
    biasOptional: UpToF32In | None,
    outputMask: Bools,
    gradInputOut: UpToF32Out | None,
    gradWeightOut: UpToF32Out | None,
    gradBiasOut: UpToF32Out | None,
) -> None:
    """Those gradients of layer norm's input, weight and bias that outputMask asks for."""
    dx, dweight, dbias = wanted(
        outputMask, gradInputOut=gradInputOut, gradWeightOut=gradWeightOut, gradBiasOut=gradBiasOut
    )
    require.same_dtype(gradOut, input)
    require.same_dtype_or_f32([weightOptional], input)
    rows, width = _rows(input, normalizedShape, weightOptional, biasOptional)
    require.shape([gradOut, dx], input.shape)
    require.element_count(mean, math.prod(rows))
    require.shape(rstd, mean.shape)
    require.element_count([dweight, dbias], width)
    sums = plan.result(dweight), plan.result(dbias)
    if not input.size:
        plan.launch(kernels.constants, 0, 0, out=sums)
        return
    inputs = [plan.dense(t) for t in (gradOut, input, mean, rstd, weightOptional)]
    plan.launch(kernels.layer_norm_gradients, *inputs, out=(plan.result(dx), *sums))


def _rows(
    x: Tensor, normalizedShape: IntArray, *parameters: Tensor | None
) -> tuple[tuple[int, ...], int]:
    """The shape of the statistics, and how many elements each is taken over."""
    require.rank(x, 1)
    row = tuple(normalizedShape.values)
    reason = f"but must be one or more of the last axes of input's {show(x.shape)}"
    require.value("normalizedShape", row, x.shape[-len(row) :] == row, reason)
    require.shape(parameters, row)
    return x.shape[: -len(row)] + (1,) * len(row), math.prod(row)


def _forward(
    plan: Plan,
    x: Tensor,
    normalizedShape: IntArray,
    weight: Tensor | None,
    bias: Tensor | None,
    eps: float,
    y: Tensor,
    mean: Tensor | None,
    rstd: Tensor | None,
) -> None:
    require.same_dtype_or_f32([weight, bias], x)
    if weight and bias:
        require.same_dtype(bias, weight)
    rows, width = _rows(x, normalizedShape, weight, bias)
    require.shape(y, x.shape)
    if 0 in rows:
        return
    if plan.soc.regbase:
        require.shape([mean, rstd], rows)
    if not width:
        plan.launch(kernels.constants, 0, math.nan, out=(plan.result(mean), plan.result(rstd)))
        return
    require.element_count([mean, rstd], math.prod(rows))
    outs = tuple(plan.result(t) for t in (y, mean, rstd))
    plan.launch(
        kernels.layer_norm,
        *[plan.dense(t) for t in (x, weight, bias)],
        width,
        eps,
        out=outs,
        kind=Kind.POINTWISE,
    )
