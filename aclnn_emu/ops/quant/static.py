"""Quantisation by scales that are given, for a tensor, a channel or a group, and its inverse."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import IndexIn, SingleIn, UpToF32In, with_bf16
from aclnn_emu.ops.shared.levels import HALVES, INTEGER_LEVELS, LEVELS, Levels, note_strided
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINING
from aclnn_emu.vendor.dtypes import BF16, BYTE_FLOATS, F16, F32, HIF8, I32
from emu_core.calls.c_types import CBool, CString, Int32, Int64
from emu_core.device.access import packed_strides
from emu_core.kernels.quant import schemes
from emu_core.kernels.quant.levels import ROUNDINGS

_MAX_PRODUCT_ROWS = 25000
_TILE = 16

ConstLevels: TypeAlias = Annotated[Tensor, Out(LEVELS, const=True)]
ConstHalves: TypeAlias = Annotated[Tensor, Out(HALVES, const=True)]
WideScale: TypeAlias = Annotated[Tensor, In(with_bf16({F32}))]


@phase_one("aclnn_ascend_quant.h", on={A2, A3, INFERENCE}, exclusive=True)
def aclnnAscendQuantGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    scale: UpToF32In,
    offset: UpToF32In | None,
    sqrtMode: CBool,
    roundMode: CString,
    dstType: Int32,
    y: ConstLevels,
) -> None:
    """aclnnAscendQuantV3 along the last axis."""
    for tensor in filter(None, (scale, offset)):
        require.rank(tensor, 1, max(len(x.shape), 1))
        require.shape(tensor, (1,) * (len(tensor.shape) - 1) + scale.shape[-1:])
    if x.size:
        note_strided(plan, scale, offset)
    _quantise(plan, x, scale, offset, sqrtMode, roundMode, dstType, -1, Levels(y), late=True)


@phase_one("aclnn_ascend_quant_v3.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnAscendQuantV3GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    scale: UpToF32In,
    offset: UpToF32In | None,
    sqrtMode: CBool,
    roundMode: CString,
    dstType: Int32,
    axis: Int32,
    y: ConstLevels,
) -> None:
    """x * scale + offset, rounded, along one of the last two axes. sqrtMode scales twice.

    An INT32 result holds eight INT4 values. A FRACTAL_NZ x is only rounded, to FRACTAL_NZ INT4.

    Not emulated: HIFLOAT8.
    """
    require.rank(x, 1)
    back = require.axes(x, "axis", [axis])[0] - len(x.shape)
    if plan.soc.family is INFERENCE:
        require.value("axis", axis, back == -1, f"but must be the last on {plan.soc.name}")
    require.value("axis", axis, back >= -2, "but must be one of the last two")
    _quantise(plan, x, scale, offset, sqrtMode, roundMode, dstType, back, Levels(y))


@phase_one("aclnn_group_quant.h", on={A2, A3}, exclusive={INFERENCE, TRAINING, EDGE})
def aclnnGroupQuantGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    scale: UpToF32In,
    groupIndex: IndexIn,
    offsetOptional: UpToF32In | None,
    dstType: Int32,
    y: Annotated[Tensor, Out(INTEGER_LEVELS)],
) -> None:
    """x * scale + offset, rounded, with a row of scales for each group. groupIndex has its end."""
    out, offset = Levels(y), offsetOptional
    require.same_dtype([offset], scale)
    out.require_named("dstType", dstType)
    if offset:
        require.shape_rule(offset, offset.size <= 1, "but must hold one value")
    require.rank([x, scale], 2, 2)
    require.rank(groupIndex, 1, 1)
    require.shape(scale, (groupIndex.size, x.shape[1]))
    out.require_shape(x)
    if not x.size:
        return
    with require.found_late(True):
        require.shape_rule(groupIndex, groupIndex.size > 0, "but there must be a group")
        if offset:
            require.shape_among(offset, (), (1,))
    plan.trap = Trap.VECTOR_CORE
    plan.scratch(32, "the kernel's own use")
    inputs = plan.dense(x), plan.dense(scale), plan.dense(groupIndex), groupIndex.name
    plan.launch(
        schemes.static_by_group, *inputs, plan.dense(offset), out.target(), out=out.result(plan)
    )


@phase_one("aclnn_ascend_anti_quant.h", on={A2, A3, INFERENCE}, exclusive={TRAINING, EDGE})
def aclnnAscendAntiQuantGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(LEVELS)],
    scale: WideScale,
    offset: WideScale | None,
    dstType: Int64,
    sqrtMode: CBool,
    y: ConstHalves,
) -> None:
    """(x + offset) * scale, along the last axis. sqrtMode scales twice.

    An INT32 x holds eight INT4 values.
    """
    require.same_dtype([offset], scale)
    Levels(y).require_named("dstType", dstType)
    if x.dtype in BYTE_FLOATS:
        require.dtype(scale, F32)
        require.value("sqrtMode", sqrtMode, not sqrtMode, f"but must be false for {x.dtype.name}")
    if x.dtype is I32 and not x.shape:
        x = x.but(shape=(1,), strides=(1,))
    require.rank(x, int(plan.soc.regbase))
    source = Levels(x)
    require.shape(y, (*x.shape[:-1], *[n * source.per_element for n in x.shape[-1:]]))
    source.require_shape(y)
    axis = -1
    if not plan.soc.regbase:
        require.rank(scale, 1, 1)
    elif len(y.shape) > 1 and scale.size > 1 and scale.shape[-1] != y.shape[-1]:
        axis = -2
    _require_along(y, axis, scale, offset)
    if x.size:
        plan.reserve()
        inputs = source.read(plan), source.code, plan.dense(scale), plan.dense(offset)
        plan.launch(schemes.restore, *inputs, axis, sqrtMode, out=plan.result(y))


@phase_one("aclnn_dequant_bias.h", on={A2, A3}, exclusive=True, reserves={A2, A3})
def aclnnDequantBiasGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes({I32}))],
    weightScale: WideScale,
    activateScaleOptional: SingleIn | None,
    biasOptional: Annotated[Tensor | None, In(DTypes({F32, F16, BF16, I32}))],
    outputDtype: Int64,
    out: ConstHalves,
) -> None:
    """x times a scale for each column and each row, plus a bias. An INT32 bias is added first."""
    require.dtype(out, BF16 if weightScale.dtype is BF16 else F16)
    if not out.size:
        return
    by_row, bias = (t if t and t.size else None for t in (activateScaleOptional, biasOptional))
    with require.found_by_tiling():
        require.one_of("outputDtype", outputDtype, (F16.value, BF16.value))
        require.rank(x, 2, 2)
        require.shape([weightScale, bias], x.shape[1:])
        require.shape([by_row], x.shape[:1])
        require.shape(out, x.shape)
        require.extent(x, 0, 1, _MAX_PRODUCT_ROWS)
    note_strided(plan, x, weightScale, by_row, bias, out)
    inputs = [plan.dense(tensor) for tensor in (x, weightScale, by_row, bias)]
    plan.launch(schemes.restore_products, *inputs, out=plan.result(out))


def _quantise(
    plan: Plan,
    x: Tensor,
    scale: Tensor,
    offset: Tensor | None,
    squared: bool,
    mode: str | None,
    dtype: int,
    axis: int,
    y: Levels,
    late: bool = False,
) -> None:
    """`late` says that only the tiling tests the ranks of the scale and the offset."""
    require.same_dtype([offset], scale)
    if x.dtype is not F32:
        require.same_dtype(scale, x)
    y.require_named("dstType", dtype)
    require.rank(x)
    y.require_shape(x)
    if late:
        require.shape_among(scale.but(shape=scale.shape[-1:]), (1,), x.shape[-1:])
    else:
        _require_along(x, axis, scale, offset)
    modes = (
        ("round", "hybrid") if dtype == HIF8 else ["round"] if dtype in BYTE_FLOATS else ROUNDINGS
    )
    mode = require.one_of("roundMode", mode, modes)
    if not x.size:
        return
    with require.found_late(True):
        _require_along(x, axis, scale, offset)
    plan.reserve()
    if x.format is tiles.NZ and plan.soc.dav_2201:
        _retile(plan, x, y)
        return
    require.format_carries_over(x, y.tensor)
    inputs = plan.dense(x), plan.dense(scale, x.dtype), plan.dense(offset, x.dtype)
    plan.launch(schemes.static, *inputs, axis, squared, y.target(mode), out=y.result(plan))


def _require_along(x: Tensor, axis: int, scale: Tensor, offset: Tensor | None) -> None:
    """One value, or one for each place along the axis, with one axis or as many as x has."""
    extents = x.shape or (1,)
    spread = [1] * len(extents)
    spread[axis] = extents[axis]
    shapes = (1,), (extents[axis],), (1,) * len(extents), tuple(spread)
    require.shape_among(scale, *dict.fromkeys(shapes))
    require.shape([offset], scale.shape)


def _retile(plan: Plan, x: Tensor, y: Levels) -> None:
    """ascend_quant_v2_nz.h packs weights of whole tiles, and reads no scale or offset."""
    require.dtype(x, F32)
    require.dtype(y.tensor, I32)
    require.format_among(y.tensor, tiles.NZ)
    require.rank(x, 3, 3)
    experts, rows, columns = x.shape
    whole = rows % _TILE == 0 and columns % (4 * _TILE) == 0
    require.shape_rule(x, whole, "but in FRACTAL_NZ it must have whole tiles of 16 by 64")

    def flat(tensor: Tensor, *shape: int) -> Tensor:
        return tensor.but(
            shape=shape, strides=packed_strides(shape), storage=shape, format=tiles.ND
        )

    source = plan.dense(flat(x, experts * columns // _TILE, rows, _TILE))
    plan.launch(schemes.retiled, source, y.target(), out=plan.result(flat(y.tensor, y.tensor.size)))
