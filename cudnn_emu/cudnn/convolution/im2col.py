"""Unrolling an input into the matrix that makes a convolution a product."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOATS, NUMPY
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand, packed_operand
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor, Mode
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Pointer
from emu_core.device.access import Use
from emu_core.device.streams import Flow
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.conv.convolution import im2col


@cudnn_cnn.entry_point()
def cudnnIm2Col(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    wDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    colBuffer: Pointer,
) -> None:
    """Queue the row-major matrix with a row for each (c, r, s) and a column for each (n, p, q)."""
    source = operand("x", Use.MOVE, xDesc, x)
    require.plain(Named("xDesc", xDesc), FLOATS)
    if len(xDesc.dims) != 4:
        raise Problem(Rule.NOT_SUPPORTED, "xDesc's shape", xDesc.shape, "but must be 4-D")
    if convDesc.groups != 1:
        raise Problem(Rule.NOT_SUPPORTED, "convDesc's groups", convDesc.groups, "but must be 1")
    batch, _, *positions = convDesc.output_shape(xDesc, wDesc, "xDesc", "wDesc")
    shape = (*wDesc.dims[1:], batch, *positions)
    columns = packed_operand("colBuffer", Use.WRITE, NUMPY[xDesc.dtype], shape, colBuffer)
    window, flipped = convDesc.window, (1, 2) if convDesc.mode is Mode.CUDNN_CONVOLUTION else ()

    def kernel(arrays: list[Array]) -> None:
        im2col(arrays[0], window, out=np.moveaxis(np.flip(arrays[1], flipped), 3, 0))

    def trace(marks: Sequence[Array], _: object) -> list[Array]:
        kernel(list(marks))
        return [marks[1]]

    gpu.launch(handle.launch_stream(gpu), [source, columns], kernel, flow=Flow(trace))
