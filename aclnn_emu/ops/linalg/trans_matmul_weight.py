"""Tiling a weight as FRACTAL_NZ, and the room that this takes."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.ops.shared.arguments import with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import InOut, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.tiles import MAX_RANK, ND, NZ, tiling
from aclnn_emu.vendor.chips import INFERENCE, NEWER, Soc
from aclnn_emu.vendor.dtypes import BF16, F8_E4M3, F16, HIF8, I8, NUMPY, U8, DType
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import Header
from emu_core.calls.c_types import Const, UInt64
from emu_core.device.access import span
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.shape.formats import Format, Tiling, pack_in_place, usual_c0

_trans_matmul_weight = Header(OPAPI, "aclnnop/aclnn_trans_matmul_weight.h")
Shape: TypeAlias = Annotated[IntArray, Const()]
TILEABLE = with_bf16({F16, I8}, newer={U8, F8_E4M3, HIF8})


@_trans_matmul_weight.entry_point(outs="weightTensorSize")
def aclnnCalculateMatmulWeightSize(npu: Npu, tensorShape: Shape) -> UInt64:
    """How many elements a float16 weight takes up once it is tiled."""
    return _tiled_size(tensorShape, _halves_rank(npu.soc), 2)


@_trans_matmul_weight.entry_point(outs="weightTensorSize")
def aclnnCalculateMatmulWeightSizeV2(npu: Npu, tensorShape: Shape, dataType: DType | int) -> UInt64:
    """How many elements a weight of this type takes up once it is tiled."""
    if not npu.soc.nz_weights:
        reason = f"{npu.soc.name} lacks aclnnCalculateMatmulWeightSizeV2"
        raise Problem.of(Rule.NOT_SUPPORTED, reason, status=Status.ACLNN_ERR_RUNTIME_ERROR)
    shape = tensorShape.values
    require.value("tensorShape", shape, 0 not in shape, "but may not be empty")
    return _tiled_size(tensorShape, MAX_RANK, 2 if dataType in (F16, BF16) else 1)


def _halves_rank(soc: Soc) -> int:
    return MAX_RANK if soc.dav_2201 else 2


def _tiled_size(tensorShape: IntArray, most: int, itemsize: int) -> int:
    shape = tensorShape.values
    valid = 2 <= len(shape) <= most and min(shape) >= 0
    require.value("tensorShape", shape, valid, f"but must hold 2 to {most} sizes")
    return math.prod(Tiling(Format.FRACTAL_NZ, shape, usual_c0(itemsize)).storage) % 2**64


@phase_one("aclnn_trans_matmul_weight.h", on=NEWER | {INFERENCE})
def aclnnTransMatmulWeightGetWorkspaceSize(
    plan: Plan, mmWeightRef: Annotated[Tensor, InOut(TILEABLE)]
) -> None:
    """Tile a weight in place as FRACTAL_NZ, for which its memory must have room.

    Phase 1 gives the caller's tensor that format and the tiles' storage shape.
    """
    weight = mmWeightRef
    if not plan.soc.nz_weights:
        require.dtype(weight, F16)
    require.format_among(weight, ND)
    if not weight.size:
        return
    require.rank(weight, 2, MAX_RANK if weight.dtype is I8 else _halves_rank(plan.soc))
    how = tiling(weight, NZ)
    size, held = math.prod(how.storage), span(weight.shape, weight.strides)
    head = weight.but(shape=(held,), strides=(1,))
    tail = head.but(shape=(max(size - held, 0),), offset=weight.offset + held)
    plan.scratch(size * NUMPY[weight.dtype].itemsize, "the tiles")
    out = plan.updated(head), plan.result(tail)
    plan.launch(pack_in_place, how, weight.strides, out=out)
    weight.origin.format, weight.origin.storage = NZ, how.storage
