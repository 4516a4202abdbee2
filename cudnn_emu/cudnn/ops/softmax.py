"""Softmax in both directions."""

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOATS, INT8
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import alpha_and_beta, blended, operand
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Number, Pointer
from emu_core.device.access import Use
from emu_core.device.streams import Kind
from emu_core.kernels.activation.softmax import (
    log_softmax,
    log_softmax_gradient,
    softmax,
    softmax_gradient,
)
from emu_core.kernels.numeric import blend

Algo = cudnnSoftmaxAlgorithm_t
Mode = cudnnSoftmaxMode_t
FAST, ACCURATE, LOG = Algo


def _axes(mode: Mode, desc: TensorDescriptor) -> tuple[int, ...]:
    return (1,) if mode is Mode.CUDNN_SOFTMAX_MODE_CHANNEL else tuple(range(1, len(desc.dims)))


@cudnn_ops.entry_point()
def cudnnSoftmaxForward(
    gpu: Gpu,
    handle: Context,
    algo: Algo,
    mode: Mode,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * softmax(x) + beta * y, over the channels or over each whole sample."""
    a, b = alpha_and_beta(gpu, alpha, beta, yDesc.dtype)
    source, result = Named("xDesc", xDesc), Named("yDesc", yDesc)
    require.rank(source, 3)
    require.same_shape(result, source)
    require.same_dtype(result, source)
    for tensor in (source, result):
        require.readable(tensor, (*FLOATS, INT8))
    operands = [
        operand("x", Use.READ, xDesc, x),
        blended("y", b, yDesc, y),
    ]
    axes = _axes(mode, xDesc)

    def kernel(arrays: list[Array]) -> None:
        data = arrays[0].astype(a.dtype, copy=False)
        values = log_softmax(data, axes) if algo is LOG else softmax(data, axes, algo is ACCURATE)
        blend(arrays[1], values, a, b)

    gpu.launch(handle.launch_stream(gpu), operands, kernel, Kind.POINTWISE)


@cudnn_ops.entry_point()
def cudnnSoftmaxBackward(
    gpu: Gpu,
    handle: Context,
    algo: Algo,
    mode: Mode,
    alpha: Number,
    yDesc: TensorDescriptor,
    y: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    beta: Number,
    dxDesc: TensorDescriptor,
    dx: Pointer,
) -> None:
    """Queue dx = alpha * gradient + beta * dx, from the forward result y. dx may be dy."""
    a, b = alpha_and_beta(gpu, alpha, beta, dxDesc.dtype)
    source, result = Named("yDesc", yDesc), Named("dxDesc", dxDesc)
    require.rank(source, 3)
    require.identical(Named("dyDesc", dyDesc), source)
    require.same_shape(result, source)
    require.same_dtype(result, source)
    for tensor in (source, result):
        require.readable(tensor, FLOATS)
    operands = [
        operand("y", Use.READ, yDesc, y),
        operand("dy", Use.READ, dyDesc, dy),
        blended("dx", b, dxDesc, dx),
    ]
    axes = _axes(mode, yDesc)
    gradient = log_softmax_gradient if algo is LOG else softmax_gradient

    def kernel(arrays: list[Array]) -> None:
        values, given = (array.astype(a.dtype, copy=False) for array in arrays[:2])
        blend(arrays[2], gradient(values, given, axes), a, b)

    gpu.launch(handle.launch_stream(gpu), operands, kernel, Kind.POINTWISE)
