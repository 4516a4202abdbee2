"""Tiling a convolution's weight as FRACTAL_Z ahead of time, and the room that this takes."""

import math
from typing import Annotated

from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.ops.conv.layer import FRACTAL_Z, MAX_GROUPS, weight_tiling
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE
from aclnn_emu.vendor.dtypes import F16, F32, DType
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import Header
from emu_core.calls.c_types import CBool, Const, Int64, UInt64
from emu_core.device.access import packed_strides
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.shape.formats import GroupedTiling

_HEADER = "aclnn_trans_convolution_weight.h"
_INVALID = Status.ACLNN_ERR_PARAM_INVALID


@Header(OPAPI, f"aclnnop/{_HEADER}").entry_point(outs="weightTensorSize")
def aclnnCalculateConvolutionWeightSize(
    npu: Npu,
    tensorShape: Annotated[IntArray, Const()],
    transposed: CBool,
    groups: Int64,
    dataType: DType | int,
) -> UInt64:
    """How many elements a float16 weight takes up once it is tiled."""
    if npu.soc.family is not INFERENCE:
        reason = f"{npu.soc.name} lacks aclnnCalculateConvolutionWeightSize"
        raise Problem.of(Rule.NOT_SUPPORTED, reason, status=_INVALID)
    shape = tensorShape.values
    require.value(
        "tensorShape", shape, len(shape) == 4 and min(shape) >= 0, "but must hold 4 sizes"
    )
    _require_layer(transposed, groups)
    require.one_of("dataType", dataType, [F16])
    return 0 if 0 in shape else math.prod(_tiling(shape, groups).storage) % 2**64


@phase_one(_HEADER, on={INFERENCE}, exclusive=True, absent=_INVALID)
def aclnnTransConvolutionWeightGetWorkspaceSize(
    plan: Plan,
    weightIn: Annotated[Tensor, In(DTypes({F16, F32}))],
    transposed: CBool,
    groups: Int64,
    weightOut: Annotated[Tensor, Out(DTypes({F16}))],
) -> None:
    """Tile a 2-D layer's weight as FRACTAL_Z, for which weightOut's memory must have room.

    Phase 1 gives weightOut that format, weightIn's shape and the tiles' storage shape.
    """
    require.rank(weightIn, 4, 4)
    _require_layer(transposed, groups)
    for tensor in (weightIn, weightOut):
        require.format_among(tensor, aclFormat.ACL_FORMAT_NCHW)
    tiles.require_contiguous(weightOut)
    alike = bool(weightIn.size) == bool(weightOut.size)
    require.shape_rule(weightOut, alike, "but must be empty if weightIn is, and only then")
    if weightIn.size:
        tiles.pack(plan, weightIn, weightOut, how := _tiling(weightIn.shape, groups))
        own = weightOut.origin
        own.shape, own.strides = weightIn.shape, packed_strides(weightIn.shape)
        own.format, own.storage = FRACTAL_Z, how.storage


def _require_layer(transposed: bool, groups: int) -> None:
    require.value("transposed", transposed, not transposed, "but such a weight cannot be tiled")
    require.value("groups", groups, groups != 0, "but must be positive")


def _tiling(shape: tuple[int, ...], groups: int) -> GroupedTiling:
    with require.found_late(True):
        valid = 0 < groups <= MAX_GROUPS and shape[0] % groups == 0
        require.value("groups", groups, valid, f"but must divide the {shape[0]} filters")
    return weight_tiling(shape, F16, groups)
