"""The forward convolution: its workspace, then its launch."""

import numpy as np

from cudnn_emu.context import Context
from cudnn_emu.convolution.algorithms import Algo, workspace_size
from cudnn_emu.convolution.descriptor import ConvolutionDescriptor, Mode
from cudnn_emu.convolution.layer import Layer
from cudnn_emu.dtypes import DOUBLE, INT32
from cudnn_emu.filters import FilterDescriptor
from cudnn_emu.gpu import Gpu
from cudnn_emu.libraries import cudnn_cnn
from cudnn_emu.operands import operand, scale, workspace
from cudnn_emu.tensors import TensorDescriptor
from emu_core.abi import ConstPointer, Number, Pointer, Size
from emu_core.access import Use
from emu_core.host import Array
from emu_core.kernels.convolution import convolve


@cudnn_cnn.entry_point(outs="sizeInBytes")
def cudnnGetConvolutionForwardWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    wDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    yDesc: TensorDescriptor,
    algo: Algo | int,
) -> Size:
    """Check the descriptors, and give the workspace that this algorithm needs for them."""
    return workspace_size(Layer(xDesc, wDesc, convDesc, yDesc).checked(), algo)


@cudnn_cnn.entry_point()
def cudnnConvolutionForward(
    gpu: Gpu,
    handle: Context,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    convDesc: ConvolutionDescriptor,
    algo: Algo | int,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * conv(x, w) + beta * y. With a beta of 0, y is not read."""
    a, b = scale(gpu, "alpha", alpha, yDesc.dtype), scale(gpu, "beta", beta, yDesc.dtype)
    layer = Layer(xDesc, wDesc, convDesc, yDesc).checked()
    operands = [
        operand("x", Use.READ, xDesc, x),
        operand("w", Use.READ, wDesc, w),
        operand("y", Use.UPDATE if b else Use.WRITE, yDesc, y),
        *workspace(workSpace, workSpaceSizeInBytes, workspace_size(layer, algo)),
    ]
    # The descriptors may change once this returns, so the kernel keeps its own facts.
    window, shapes = convDesc.window, (xDesc.shape, wDesc.shape, yDesc.shape)
    flipped = range(2, len(xDesc.dims)) if convDesc.mode is Mode.CUDNN_CONVOLUTION else ()
    # Sums of 8-bit products are exact in double, which has a fast matrix product.
    accumulator = np.dtype("f8" if convDesc.compute_type in (DOUBLE, INT32) else "f4")

    def kernel(arrays: list[Array]) -> None:
        data, filters, result = map(np.reshape, arrays, shapes)  # lanes become channels
        convolve(data, np.flip(filters, tuple(flipped)), window, a, b, accumulator, out=result)
        if not np.may_share_memory(result, stored := arrays[2]):
            stored[...] = result.reshape(stored.shape)

    gpu.launch(handle.launch_stream(gpu), operands, kernel)
