"""Normalising over the last axes."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import UP_TO_F32, Bools, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.layers import wanted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINERS, Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY, DType
from emu_core.calls.c_types import CDouble, Int32
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import layers as kernels

_KEEP_FP16 = 2
_MAX_FAST_WIDTH = 583_705_600
_UNCHECKED = DTypes({F16, BF16, F32})  # aclnn_layer_norm_backward.cpp has one list for all chips
BackwardIn: TypeAlias = Annotated[Tensor, In(UP_TO_F32, unchecked=_UNCHECKED)]
BackwardOut: TypeAlias = Annotated[Tensor, Out(UP_TO_F32, unchecked=_UNCHECKED)]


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
    _forward(
        plan, input, normalizedShape, weightOptional, biasOptional, eps, out, *statistics, True
    )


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
    gradOut: BackwardIn,
    input: BackwardIn,
    normalizedShape: Ints,
    mean: BackwardIn,
    rstd: BackwardIn,
    weightOptional: BackwardIn | None,
    biasOptional: Annotated[Tensor, In(_UNCHECKED)] | None,
    outputMask: Bools,
    gradInputOut: BackwardOut | None,
    gradWeightOut: BackwardOut | None,
    gradBiasOut: BackwardOut | None,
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
    if not input.size:
        plan.launch(kernels.constants, 0, 0, out=(plan.result(dweight), plan.result(dbias)))
        return
    if not (dx or dweight or dbias):
        return
    dweight, dbias = (_if_written(plan, t, normalizedShape) for t in (dweight, dbias))
    if plan.soc.family in NEWER:
        plan.reserve()
    else:
        plan.temporary(input, "the standardised input", F32)
    inputs = [plan.dense(t) for t in (gradOut, input, mean, rstd, weightOptional)]
    outs = plan.result(dx, input.dtype), plan.result(dweight), plan.result(dbias)
    plan.launch(kernels.layer_norm_gradients, *inputs, out=outs)


def _if_written(plan: Plan, gradient: Tensor | None, normalizedShape: IntArray) -> Tensor | None:
    """aclnn_layer_norm_backward.cpp does not notice that its copy to another shape fails."""
    row = tuple(normalizedShape.values)
    if not gradient or gradient.size == 1 or gradient.shape == row:
        return gradient
    name, reason = f"{gradient.name}'s shape", f"but hardware writes it only if it is {show(row)}"
    plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, name, gradient.shape, reason))
    return None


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


def _has_newer_kernel(soc: Soc, dtype: DType, scales: DType, width: int) -> bool:
    """Whether aclnn_layer_norm.cpp picks LayerNormV4, whose statistics are always float32."""
    if soc.dav_2201:
        ragged = width < 64 and width * NUMPY[dtype].itemsize % 32 != 0
        return ragged or (dtype is scales is BF16 and width in (1024, 4096))
    return soc.regbase or (soc.family is INFERENCE and dtype is F16 and width in (20, 40))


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
    fast: bool = False,
) -> None:
    require.same_dtype_or_f32([weight, bias], x)
    if weight and bias:
        require.same_dtype(bias, weight)
    rows, width = _rows(x, normalizedShape, weight, bias)
    require.shape(y, x.shape)
    require.rank([mean, rstd])
    if plan.soc.regbase:
        require.shape([t for t in (mean, rstd) if t and t.size], rows)
        if mean:
            require.shape([rstd], mean.shape)
    if 0 in rows:
        return
    if not width:
        plan.launch(kernels.constants, 0, math.nan, out=(plan.result(mean), plan.result(rstd)))
        return
    with require.found_late(True):
        if fast:
            require.same_dtype(y, x)
            reason = f"but may span at most {_MAX_FAST_WIDTH} elements"
            require.value(
                "normalizedShape", normalizedShape.values, width <= _MAX_FAST_WIDTH, reason
            )
        for statistic in filter(None, (mean, rstd)):
            require.shape_unless_single(statistic, rows)
    dtype = (weight or bias or x).dtype
    if fast or _has_newer_kernel(plan.soc, x.dtype, dtype, width):
        dtype = F32
        plan.scratch(32, "the kernel's own use")
    plan.scratch(4 * width * (weight, bias).count(None), "a weight of ones or a bias of zeros")
    plan.scratch(4 * math.prod(rows) * (mean, rstd).count(None), "statistics that are not wanted")
    outs = plan.result(y, x.dtype), plan.result(mean, dtype), plan.result(rstd, dtype)
    plan.launch(
        kernels.layer_norm,
        *[plan.dense(t) for t in (x, weight, bias)],
        width,
        eps,
        out=outs,
        kind=Kind.POINTWISE,
    )
