"""The order in which tensor cores read an INT8x32 filter and its bias.

No recording shows it. It is the order that XLA's compiler writes in place of this call.
"""

import numpy as np

from cudnn_emu.cudnn.common.dtypes import FLOAT, NUMPY, INT8x32
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand, packed_operand
from cudnn_emu.cudnn.convolution.layer import ConvLayer
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cudnn import cudnnReorderType_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt, ConstPointer, Pointer
from emu_core.device.access import Use
from emu_core.device.steps import Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import kernel


def applies(layer: ConvLayer) -> bool:
    """Whether the layer's filter and bias were reordered beforehand."""
    given = layer.conv.reorder_type is cudnnReorderType_t.CUDNN_NO_REORDER
    return given and layer.w.dtype is INT8x32


def restore_filter(reordered: Array) -> Array:
    """Both are views of shape (K, C / 32, 32, R, S) on vectorised memory."""
    w = np.empty_like(reordered)
    tiles = _filter_tiles(w)
    tiles[...] = _in_memory_order(reordered).reshape(tiles.shape)
    return w


def restore_bias(reordered: Array) -> Array:
    return reordered.reshape(-1, 2, 4, 4).swapaxes(1, 2).reshape(reordered.shape)


def _filter_tiles(w: Array) -> Array:
    """A view of a filter, whose row-major order is the reordered one."""
    count, vectors, _, *kernel = w.shape
    return w.reshape(count // 8, 4, 2, vectors, 8, 4, *kernel).transpose(3, 6, 7, 0, 2, 4, 1, 5)


def _in_memory_order(w: Array) -> Array:
    return np.moveaxis(w, 2, -1)


@cudnn_cnn.entry_point()
def cudnnReorderFilterAndBias(
    gpu: Gpu,
    handle: Context,
    filterDesc: FilterDescriptor,
    reorderType: cudnnReorderType_t | int,
    filterData: ConstPointer,
    reorderedFilterData: Pointer,
    reorderBias: CInt,
    biasData: ConstPointer,
    reorderedBiasData: Pointer,
) -> None:
    """Queue copies for a convolution with CUDNN_NO_REORDER. Only CUDNN_DEFAULT_REORDER reorders."""
    if len(filterDesc.dims) != 4:
        shape = filterDesc.shape or "not set"
        raise Problem(Rule.SHAPE_MISMATCH, "filterDesc's shape", shape, "but must be 4-D")
    plan, count, bias, new_bias = Plan(gpu, handle), filterDesc.dims[0], None, None
    w = plan.add(operand("filterData", Use.READ, filterDesc, filterData))
    new_w = plan.add(operand("reorderedFilterData", Use.WRITE, filterDesc, reorderedFilterData))
    if reorderBias:
        row = NUMPY[FLOAT], (count,)
        bias = plan.add(packed_operand("biasData", Use.READ, *row, biasData))
        new_bias = plan.add(packed_operand("reorderedBiasData", Use.WRITE, *row, reorderedBiasData))
    if filterDesc.lanes != 32 or not filterDesc.dims[1]:
        reason = f"but must be {INT8x32.name} in CUDNN_TENSOR_NCHW_VECT_C, with channels in 32s"
        raise Problem(Rule.NOT_SUPPORTED, "filterDesc", filterDesc.detail(), reason)
    reorders = reorderType is cudnnReorderType_t.CUDNN_DEFAULT_REORDER
    if reorders and count % (tile := 32 if reorderBias else 8):
        reason = f"but the emulator knows the order only for filters in multiples of {tile}"
        raise Problem(Rule.NOT_EMULATED, "filterDesc's shape", filterDesc.shape, reason)
    plan.launch(_reorder, w, bias, reorders, out=(Decoded(new_w, _in_memory_order), new_bias))


@kernel
def _reorder(w: Array, bias: Array | None, reorders: bool) -> tuple[Array, Array | None]:
    if not reorders:
        return _in_memory_order(w), bias
    return _filter_tiles(w), None if bias is None else bias.reshape(-1, 4, 2, 4).swapaxes(1, 2)
