"""Unrolling an input into the matrix that makes a convolution a product."""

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
from cudnn_emu.device.plan import Plan
from emu_core.base.arrays import Array, Axes
from emu_core.calls.c_types import ConstPointer, Pointer
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.conv.convolution import ConvWindow, im2col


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
    plan = Plan(gpu, handle)
    source = plan.add(operand("x", Use.MOVE, xDesc, x))
    require.plain(Named("xDesc", xDesc), FLOATS)
    if len(xDesc.dims) != 4:
        raise Problem(Rule.NOT_SUPPORTED, "xDesc's shape", xDesc.shape, "but must be 4-D")
    if convDesc.groups != 1:
        raise Problem(Rule.NOT_SUPPORTED, "convDesc's groups", convDesc.groups, "but must be 1")
    batch, _, *positions = convDesc.output_shape(xDesc, wDesc, "xDesc", "wDesc")
    shape = (*wDesc.dims[1:], batch, *positions)
    columns = packed_operand("colBuffer", Use.WRITE, NUMPY[xDesc.dtype], shape, colBuffer)
    flipped = (1, 2) if convDesc.mode is Mode.CUDNN_CONVOLUTION else ()
    plan.launch(_unroll, source, convDesc.window, flipped, out=plan.add(columns))


def _unroll(x: Array, window: ConvWindow, flipped: Axes, *, out: Array) -> None:
    im2col(x, window, out=np.moveaxis(np.flip(out, flipped), 3, 0))
