"""Weights that are not plain arrays: tiled as FRACTAL_NZ, or quantised to 8 or 4 bits."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.ops.shared.arguments import ShortIn, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one, phase_two
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.planning.steps import Decoded, Slot
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, NEWER, TRAINING, Family, Soc
from aclnn_emu.vendor.dtypes import (
    BF16,
    F8_E4M3,
    F8_E8M0,
    F16,
    F32,
    HIF8,
    I4,
    I8,
    I32,
    I64,
    NUMPY,
    U8,
    U64,
    DType,
)
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import Header
from emu_core.calls.c_types import CInt, Const, UInt64
from emu_core.device.access import packed_strides, span
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Array
from emu_core.kernels.linalg import matmul as kernels

ND, NZ = aclFormat.ACL_FORMAT_ND, aclFormat.ACL_FORMAT_FRACTAL_NZ
_MAX_RANK = 6
_MAX_SIDE = 65535

_trans_matmul_weight = Header(OPAPI, "aclnnop/aclnn_trans_matmul_weight.h")
Shape: TypeAlias = Annotated[IntArray, Const()]
TILEABLE = with_bf16({F16, I8}, newer={U8, F8_E4M3, HIF8})


def tiled(plan: Plan, weight: Tensor, dtype: DType) -> Decoded:
    """A FRACTAL_NZ input as plain matrices. Its strides say only whether it is transposed."""
    require.rank(weight, 2, _MAX_RANK)
    _require_plain_or_transposed(weight)
    flipped = _is_flipped(weight)
    stored = weight.transposed() if flipped else weight

    def decode(tiles: Array) -> Array:
        plain = kernels.untiled(tiles, *stored.shape[-2:])
        return plain.swapaxes(-1, -2) if flipped else plain

    return Decoded(plan.dense(_tiles_of(stored), dtype), decode)


def _is_flipped(weight: Tensor) -> bool:
    """A single row or column is contiguous either way, so its strides decide how it is stored."""
    return weight.is_transposed or weight.strides[-2:] == (1, weight.shape[-2])


def _tiles_of(weight: Tensor) -> Tensor:
    shape = kernels.tiled_shape(weight.shape, NUMPY[weight.dtype].itemsize)
    return weight.but(shape=shape, strides=packed_strides(shape), storage=shape, format=ND)


def _require_plain_or_transposed(tensor: Tensor) -> None:
    if not (tensor.is_packed or tensor.is_transposed):
        reason = "but it must be contiguous, or the transpose of what is"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s stride", tensor.strides, reason)


@_trans_matmul_weight.entry_point(outs="weightTensorSize")
def aclnnCalculateMatmulWeightSize(npu: Npu, tensorShape: Shape) -> UInt64:
    """How many elements a float16 weight takes up once it is tiled."""
    return _tiled_size(tensorShape, _halves_rank(npu.soc), 2)


@_trans_matmul_weight.entry_point(outs="weightTensorSize")
def aclnnCalculateMatmulWeightSizeV2(npu: Npu, tensorShape: Shape, dataType: DType | int) -> UInt64:
    """How many elements a weight of this type takes up once it is tiled."""
    if npu.soc.family in (TRAINING, EDGE):
        reason = f"{npu.soc.name} lacks aclnnCalculateMatmulWeightSizeV2"
        raise Problem(Rule.NOT_SUPPORTED, "", None, reason, status=Status.ACLNN_ERR_RUNTIME_ERROR)
    shape = tensorShape.values
    require.value("tensorShape", shape, 0 not in shape, "but may not be empty")
    return _tiled_size(tensorShape, _MAX_RANK, 2 if dataType in (F16, BF16) else 1)


def _halves_rank(soc: Soc) -> int:
    return _MAX_RANK if soc.family in (A2, A3) else 2


def _tiled_size(tensorShape: IntArray, most: int, itemsize: int) -> int:
    shape = tensorShape.values
    valid = 2 <= len(shape) <= most and min(shape) >= 0
    require.value("tensorShape", shape, valid, f"but must hold 2 to {most} sizes")
    return math.prod(kernels.tiled_shape(shape, itemsize)) % 2**64


@phase_one("aclnn_trans_matmul_weight.h", on=NEWER | {INFERENCE})
def aclnnTransMatmulWeightGetWorkspaceSize(
    plan: Plan, mmWeightRef: Annotated[Tensor, InOut(TILEABLE)]
) -> None:
    """Tile a weight in place as FRACTAL_NZ, for which its memory must have room.

    Phase 1 gives the caller's tensor that format and the tiles' storage shape.
    """
    weight = mmWeightRef
    require.format_among(weight, ND)
    if not weight.size:
        return
    require.rank(weight, 2, _MAX_RANK if weight.dtype is I8 else _halves_rank(plan.soc))
    tiles, held = _tiles_of(weight), span(weight.shape, weight.strides)
    head = weight.but(shape=(held,), strides=(1,))
    tail = head.but(shape=(max(tiles.size - held, 0),), offset=weight.offset + held)
    plan.scratch(tiles.size * NUMPY[weight.dtype].itemsize, "the tiles")
    out = plan.updated(head), plan.result(tail)
    plan.launch(kernels.tile_in_place, weight.shape, weight.strides, out=out)
    weight.origin.format, weight.origin.storage = NZ, tiles.shape


aclnnTransMatmulWeight = phase_two(aclnnTransMatmulWeightGetWorkspaceSize)


HALVES = with_bf16({F16})
QUANTISED = DTypes({I8}, on={A2: {I4, I32}, A3: {I4, I32}, A950: {I4, I32, F8_E4M3, HIF8, F32}})
SCALES = HALVES.also({A2: {U64, I64}, A3: {U64, I64}, A950: {F8_E8M0}})


@phase_one("aclnn_weight_quant_batch_matmul_v2.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(HALVES)],
    weight: Annotated[Tensor, In(QUANTISED)],
    antiquantScale: Annotated[Tensor, In(SCALES)],
    antiquantOffsetOptional: Annotated[Tensor | None, In(HALVES.also({A2: {I32}, A3: {I32}}))],
    quantScaleOptional: Annotated[Tensor | None, In(DTypes({U64}))],
    quantOffsetOptional: Annotated[Tensor | None, In(DTypes({F32}))],
    biasOptional: ShortIn | None,
    antiquantGroupSize: CInt,
    y: Annotated[Tensor, Out(HALVES.also({A2: {I8}, A3: {I8}}), const=True)],
) -> None:
    """y = x @ ((weight + offset) * scale) + bias, scaled as a whole, by column or by group of rows.

    Not emulated: weights other than INT8 and INT4, scales that are not of x's type, an INT8 result,
    FRACTAL_NZ with INT4, and the 310P's batches and FRACTAL_NZ.
    """
    scale, offset, bias, family = (
        antiquantScale,
        antiquantOffsetOptional,
        biasOptional,
        plan.soc.family,
    )
    require.emulated("weight", weight.dtype, weight.dtype in (I8, I4))
    require.emulated("antiquantScale", scale.dtype, scale.dtype in (F16, BF16))
    require.emulated("quantScaleOptional", "given", quantScaleOptional is None)
    require.value("quantOffsetOptional", "given", not quantOffsetOptional, "but needs a quantScale")
    for matrix in (x, weight):
        batched = family is INFERENCE and 2 < len(matrix.shape) <= _MAX_RANK
        require.emulated(f"{matrix.name}'s shape", matrix.shape, not batched)
        require.rank(matrix, 2, 2)
        require.shape_rule(matrix, matrix.size > 0, "but may not be empty")
    (m, k), n = x.shape, weight.shape[1]
    require.shape(weight, (k, n))
    require.shape(y, (m, n))
    if family is not A950:
        require.shape_rule(weight, max(k, n) <= _MAX_SIDE, f"but no side may exceed {_MAX_SIDE}")
    for tensor in filter(None, (x, scale, offset, y)):
        require.same_dtype(tensor, x)
        require.plain_formats(tensor)
        _require_plain_or_transposed(tensor)
    group = _group(scale, antiquantGroupSize, k, n, family)
    if offset:
        require.shape(offset, scale.shape)
    if bias:
        if x.dtype is F16 or family is not A950:
            require.dtype(bias, F16 if x.dtype is F16 else F32)
        require.shape(bias, (n,) if len(bias.shape) == 1 else (1, n))
    plan.scratch(min(k * n * 2, MIB), "blocks of the weight in x's type")
    factors = plan.matrices(x), _integers(plan, weight), plan.matrices(scale)
    terms = offset and plan.matrices(offset), plan.dense(bias)
    plan.launch(kernels.quantised_product, *factors, *terms, group, out=plan.result(y))


aclnnWeightQuantBatchMatmulV2 = phase_two(aclnnWeightQuantBatchMatmulV2GetWorkspaceSize)


def _group(scale: Tensor, size: int, k: int, n: int, family: Family) -> int:
    """How many of the weight's rows share a row of scales."""
    if size:
        valid = size % 32 == 0 and 0 < size < k
        reason = f"but must be 0, or a multiple of 32 below k, which is {k}"
        require.value("antiquantGroupSize", size, valid, reason)
        require.shape(scale, (-(-k // size), n))
        return size
    shapes = (1,), (1, 1), (n,), (n, 1) if family is INFERENCE else (1, n)
    require.shape_rule(scale, scale.shape in shapes, f"but must hold 1 or {n} values")
    return k


def _integers(plan: Plan, weight: Tensor) -> Slot | Decoded:
    if weight.format is NZ:
        require.emulated(
            "weight's format", NZ, weight.dtype is I8 and plan.soc.family is not INFERENCE
        )
        return tiled(plan, weight, I8)
    require.plain_formats(weight)
    _require_plain_or_transposed(weight)
    if weight.dtype is I8:
        return plan.matrices(weight)
    flipped = _is_flipped(weight)
    rows, columns = weight.shape[::-1] if flipped else weight.shape
    whole = columns % 2 == weight.offset % 2 == 0
    require.shape_rule(weight, whole, "but each stored row of INT4 must fill whole bytes")
    shape = rows, columns // 2
    pairs = weight.but(
        dtype=I8, shape=shape, strides=packed_strides(shape), offset=weight.offset // 2
    )
    return Decoded(
        plan.dense(pairs), lambda b: kernels.nibbles(b).T if flipped else kernels.nibbles(b)
    )
