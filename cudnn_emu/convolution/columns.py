"""Unrolling an input into the matrix that makes a convolution a product."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu import require
from cudnn_emu.context import Context
from cudnn_emu.convolution.descriptor import ConvolutionDescriptor, Mode
from cudnn_emu.dtypes import FLOATS, NUMPY
from cudnn_emu.filters import FilterDescriptor
from cudnn_emu.gpu import Gpu
from cudnn_emu.libraries import cudnn_cnn
from cudnn_emu.operands import operand, packed_operand
from cudnn_emu.require import Named
from cudnn_emu.tensors import TensorDescriptor
from emu_core.abi import ConstPointer, Pointer
from emu_core.access import Use
from emu_core.findings import Problem
from emu_core.host import Array
from emu_core.kernels.convolution import unroll
from emu_core.rules import Rule
from emu_core.streams import Flow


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
        unroll(arrays[0], window, out=np.moveaxis(np.flip(arrays[1], flipped), 3, 0))

    def trace(marks: Sequence[Array], _: object) -> list[Array]:
        kernel(list(marks))
        return [marks[1]]

    gpu.launch(handle.launch_stream(gpu), [source, columns], kernel, flow=Flow(trace))
