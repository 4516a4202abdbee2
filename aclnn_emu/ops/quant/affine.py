"""Quantisation by a scale and a zero point, real and simulated."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import F16_OR_F32, BoolOut, UpToF32In, with_bf16
from aclnn_emu.ops.shared.data_movement import fill_with
from aclnn_emu.ops.shared.elementwise import launch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, BYTE_FLOATS, F16, F32, HIF8, I8, I32, U8, DType
from emu_core.calls.c_types import CFloat, Int32, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.elementwise import pointwise
from emu_core.kernels.quant import affine as kernels

_LEVELS = DTypes({I8, U8, I32}, on={A950: BYTE_FLOATS})
_ZEROS = with_bf16({I8, U8, I32}).also({A950: {F32}})

Plain: TypeAlias = Annotated[Tensor, In(F16_OR_F32)]
PlainOut: TypeAlias = Annotated[Tensor, Out(F16_OR_F32)]


@phase_one("aclnn_quantize.h", on=NEWER | {INFERENCE}, exclusive={EDGE}, reserves={A950})
def aclnnQuantizeGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    scales: UpToF32In,
    zeroPoints: Annotated[Tensor, In(_ZEROS)] | None,
    dtype: DType | int,
    axis: Int32,
    out: Annotated[Tensor, Out(_LEVELS)],
) -> None:
    """x / scales + zeroPoints, rounded to dtype, for the whole tensor or along an axis.

    Not emulated: HIFLOAT8.
    """
    require.rank(x)
    require.shape(out, x.shape)
    require.rank(scales, 1, 1)
    parameters = [scales]
    if zeroPoints:
        require.shape(zeroPoints, scales.shape)
        parameters.append(zeroPoints)
    axis = 0 if scales.size == 1 else _channel_axis(x, scales, axis)
    require.dtype(out, _LEVELS.chosen("dtype", dtype, plan.soc))
    if any(tensor.dtype is BF16 for tensor in parameters):
        for tensor in (x, *parameters):
            require.dtype(tensor, BF16)
    if x.dtype is not F32:
        require.same_dtype_or_f32(scales, x)
    require.plain_formats(x, *parameters, out)
    require.emulated("dtype", out.dtype, out.dtype is not HIF8)
    inputs = (
        plan.dense(x),
        plan.dense(scales, F32 if scales.dtype is F16 else None),
        plan.dense(zeroPoints),
    )
    plan.launch(kernels.quantise, *inputs, axis, out=plan.result(out))


@phase_one("aclnn_fake_quant_per_tensor_affine_cachemask.h", on={A2, A3}, null=INNER_NULLPTR)
def aclnnFakeQuantPerTensorAffineCachemaskGetWorkspaceSize(
    plan: Plan,
    self: Plain,
    scale: Plain,
    zeroPoint: Annotated[Tensor, In(DTypes({I32}))],
    fakeQuantEnabled: CFloat,
    quantMin: Int64,
    quantMax: Int64,
    out: PlainOut,
    mask: BoolOut,
) -> None:
    """self quantised and restored, and where it was in range. Unless enabled, self and all true."""
    for tensor in (scale, zeroPoint):
        require.shape_unless_single(tensor, (1,))
    _require_results(self, quantMin, quantMax, out, mask)
    if fakeQuantEnabled < 1:
        fill_with(plan, mask, True)
        launch(plan, pointwise.copy, require.promotion(self, scale), self, out=out, any_rank=True)
        require.format_carries_over(self, out)
    else:
        if self.size:
            plan.temporary(scale.but(shape=self.shape[:1]), "scale and zeroPoint for each row")
        _fake(plan, (self, scale, zeroPoint), 0, quantMin, quantMax, out, mask)


@phase_one("aclnn_fake_quant_per_channel_affine_cachemask.h", on={A2, A3}, null=INNER_NULLPTR)
def aclnnFakeQuantPerChannelAffineCachemaskGetWorkspaceSize(
    plan: Plan,
    self: Plain,
    scale: Plain,
    zeroPoint: Annotated[Tensor, In(DTypes({I32, F16, F32}))],
    axis: Int64,
    quantMin: Int64,
    quantMax: Int64,
    out: PlainOut,
    mask: BoolOut,
) -> None:
    """self quantised and restored, with a scale for each channel, and where it was in range."""
    require.shape(zeroPoint, scale.shape)
    axis = _channel_axis(self, scale, axis)
    _require_results(self, quantMin, quantMax, out, mask)
    _fake(plan, (self, scale, zeroPoint), axis, quantMin, quantMax, out, mask)


def _channel_axis(x: Tensor, scale: Tensor, axis: int) -> int:
    [axis] = require.axes(x, "axis", [axis]) or [0]
    require.shape(scale, x.shape[axis : axis + 1] or (1,))
    return axis


def _require_results(x: Tensor, low: int, high: int, out: Tensor, mask: Tensor) -> None:
    require.shape([out, mask], x.shape)
    require.value("quantMin", low, low <= high, f"but may not be above quantMax, which is {high}")


def _fake(
    plan: Plan, inputs: Sequence[Tensor], axis: int, low: int, high: int, out: Tensor, mask: Tensor
) -> None:
    x, scale, zero = inputs
    if not x.size:
        return
    for result in (out, mask):
        require.format_carries_over(x, result)
    plan.reserve(not plan.soc.regbase)
    dtype = require.promotion(x, scale)
    with require.found_late(True):  # the front end converts the other two, and not this
        reason = f"but must be ACL_INT32, or the {dtype.name} of {x.name} and {scale.name} together"
        require.value(f"{zero.name}'s type", zero.dtype, zero.dtype in (I32, dtype), reason)
    slots = plan.dense(x, dtype), plan.dense(scale, dtype), plan.dense(zero)
    outs = plan.result(out, dtype), plan.result(mask)
    plan.launch(kernels.fake_quantise, *slots, axis, low, high, out=outs, kind=Kind.POINTWISE)
