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
from cudnn_emu.vendor.cudnn import cudnnReorderType_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt, ConstPointer, Pointer
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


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
    operands = [
        operand("filterData", Use.READ, filterDesc, filterData),
        operand("reorderedFilterData", Use.WRITE, filterDesc, reorderedFilterData),
    ]
    count = filterDesc.dims[0]
    if reorderBias:
        operands += [
            packed_operand("biasData", Use.READ, NUMPY[FLOAT], (count,), biasData),
            packed_operand(
                "reorderedBiasData", Use.WRITE, NUMPY[FLOAT], (count,), reorderedBiasData
            ),
        ]
    if filterDesc.lanes != 32 or not filterDesc.dims[1]:
        reason = f"but must be {INT8x32.name} in CUDNN_TENSOR_NCHW_VECT_C, with channels in 32s"
        raise Problem(Rule.NOT_SUPPORTED, "filterDesc", filterDesc.detail(), reason)
    reorders = reorderType is cudnnReorderType_t.CUDNN_DEFAULT_REORDER
    if reorders and count % (tile := 32 if reorderBias else 8):
        reason = f"but the emulator knows the order only for filters in multiples of {tile}"
        raise Problem(Rule.NOT_EMULATED, "filterDesc's shape", filterDesc.shape, reason)

    def kernel(arrays: list[Array]) -> None:
        source = _filter_tiles(arrays[0]) if reorders else _in_memory_order(arrays[0])
        target = _in_memory_order(arrays[1])
        target[...] = source.reshape(target.shape)
        if reorderBias:
            bias = arrays[2].reshape(-1, 4, 2, 4).swapaxes(1, 2) if reorders else arrays[2]
            arrays[3][...] = bias.ravel()

    gpu.launch(handle.launch_stream(gpu), operands, kernel)
