"""Packing scales and weights into the forms that the matrix unit takes."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.ops.shared.arguments import SingleIn
from aclnn_emu.ops.shared.quant_product import PACKED
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import F4_E2M1, F32, I4, I8, I32
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import Header
from emu_core.calls.c_types import ArrayOf, CFloat, Int64, NewArray, UInt64
from emu_core.device.access import packed_strides
from emu_core.findings.problem import show
from emu_core.kernels.quant import storage
from emu_core.kernels.shape.formats import Format, Tiling

_CHIPS = NEWER | {INFERENCE}
_MAX_SCALES = 1 << 24
Words: TypeAlias = Annotated[Tensor, Out(DTypes(PACKED), const=True)]


@phase_one("aclnn_trans_quant_param_v2.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnTransQuantParamV2GetWorkspaceSize(
    plan: Plan, scale: SingleIn, offset: SingleIn | None, out: Words
) -> None:
    """Pack each scale, cut to 19 bits, and its offset, rounded to 9, into 64 bits."""
    _pack_scales(plan, scale, offset, 0, out)


@phase_one("aclnn_trans_quant_param_v3.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnTransQuantParamV3GetWorkspaceSize(
    plan: Plan, scale: SingleIn, offset: SingleIn | None, roundMode: Int64, out: Words
) -> None:
    """As aclnnTransQuantParamV2. With a roundMode of 1 the scale is rounded, and not cut."""
    _pack_scales(plan, scale, offset, roundMode, out)


@Header(OPAPI, "aclnnop/aclnn_trans_quant_param.h").entry_point(outs="quantParam quantParamSize")
def aclnnTransQuantParam(
    npu: Npu,
    scaleArray: Annotated[Sequence[float] | None, ArrayOf(CFloat, "scaleSize", _MAX_SCALES)],
    scaleSize: UInt64,
    offsetArray: Annotated[Sequence[float] | None, ArrayOf(CFloat, "offsetSize", _MAX_SCALES)],
    offsetSize: UInt64,
) -> tuple[Annotated[list[int], NewArray(UInt64, freed=True)], UInt64]:
    """Pack scales and offsets on the host, into an array that the caller releases with free.

    Unless it has one element, it is padded with zeros to a multiple of 16.
    """
    with require.refused_with(Status.ACLNN_ERR_PARAM_INVALID):
        scales = require.present("scaleArray", scaleArray)
        require.value(
            "scaleSize", scaleSize, 0 < scaleSize <= _MAX_SCALES, f"but must be 1 to {_MAX_SCALES}"
        )
        valid = (offsetArray is None) == (offsetSize == 0) and offsetSize <= _MAX_SCALES
        require.value("offsetSize", offsetSize, valid, "but must be the length of offsetArray")
    count = max(scaleSize, offsetSize)
    count += -count % 16 if count > 1 else 0
    reals = np.array(scales, np.float32), np.array(offsetArray or (), np.float32)
    return storage.pack_scales_on_host(*reals, count).tolist(), count


@phase_one("aclnn_convert_weight_to_int4_pack.h", on=NEWER)
def aclnnConvertWeightToINT4PackGetWorkspaceSize(
    plan: Plan,
    weight: Annotated[Tensor, In(DTypes({I32, F32}))],
    weightInt4Pack: Annotated[Tensor, Out(DTypes({I4, I32, F4_E2M1, F32}))],
) -> None:
    """Pack INT32 values as INT4, or FLOAT ones as FP4, in ND or in FRACTAL_NZ tiles.

    The host does this in phase 1, and waits for no stream. Phase 2 does nothing.
    """
    packed = weightInt4Pack
    require.one_of(packed.name, packed.dtype, (I4, I32) if weight.dtype is I32 else (F4_E2M1, F32))
    require.format_among(weight, tiles.ND)
    require.format_among(packed, tiles.ND, tiles.NZ)
    for tensor in (weight, packed):
        tiles.require_contiguous(tensor)
        require.rank(tensor, 2, 3)
    *outer, inner = weight.shape
    per_element = 8 if packed.dtype is weight.dtype else 1
    step = max(per_element, 2)
    require.shape_rule(weight, inner % step == 0, f"but its last axis must be a multiple of {step}")
    require.shape(packed, (*outer, inner // per_element))
    shape, how = (*outer, inner // 2), None
    if packed.format is tiles.NZ:
        width = (32 if packed.storage[-1:] == (32,) else 16) if plan.soc.regbase else 64
        how = Tiling(Format.FRACTAL_NZ, shape, width // 2)
        shape, wanted = how.storage, (*how.storage[:-1], width // per_element)
        reason = f"but its tiles have the shape {show(wanted)}"
        require.value(
            f"{packed.name}'s storageDims", packed.storage, packed.storage == wanted, reason
        )
    offset = packed.offset * per_element // 2
    octets = packed.but(
        dtype=I8, shape=shape, strides=packed_strides(shape), offset=offset, format=tiles.ND
    )
    plan.launch(storage.pack_nibbles, plan.dense(weight), how, out=plan.result(octets))
    plan.waive_workspace()
    plan.at_once = True


def _pack_scales(plan: Plan, scale: Tensor, offset: Tensor | None, mode: int, out: Tensor) -> None:
    for tensor in filter(None, (scale, offset, out)):
        require.format_among(tensor, tiles.ND)
    for tensor in filter(None, (scale, offset)):
        require.rank(tensor, 1, 2)
        require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
        if not (plan.soc.regbase and tensor is scale and not offset):
            require.shape_rule(tensor, tensor.size == tensor.shape[-1], "but must be one row")
    if offset and scale.size > 1:
        require.shape_rule(
            offset, offset.size in (1, scale.size), f"but must hold 1 or {scale.size}"
        )
    require.one_of("roundMode", mode, (0, 1))
    with require.found_by_tiling():
        require.element_count(out, max(scale.size, offset.size if offset else 0))
    inputs = plan.dense(scale), plan.dense(offset)
    plan.launch(storage.pack_scales, *inputs, mode == 1, out=plan.result(out))
