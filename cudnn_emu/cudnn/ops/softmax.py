"""Softmax in both directions."""

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOATS, INT8
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t
from emu_core.calls.c_types import ConstPointer, Number, Pointer
from emu_core.device.streams import Kind
from emu_core.kernels.activation import softmax as kernels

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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, yDesc.dtype))
    source, result = Named("xDesc", xDesc), Named("yDesc", yDesc)
    require.rank(source, 3)
    require.same_shape(result, source)
    require.same_dtype(result, source)
    for tensor in (source, result):
        require.readable(tensor, (*FLOATS, INT8))
    data, out = plan.read("x", xDesc, x), plan.blended("y", yDesc, y)
    if algo is LOG:
        plan.launch(kernels.log_softmax, data, _axes(mode, xDesc), out=out, kind=Kind.POINTWISE)
    else:
        stable = algo is ACCURATE
        plan.launch(kernels.softmax, data, _axes(mode, xDesc), stable, out=out, kind=Kind.POINTWISE)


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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, dxDesc.dtype))
    source, result = Named("yDesc", yDesc), Named("dxDesc", dxDesc)
    require.rank(source, 3)
    require.identical(Named("dyDesc", dyDesc), source)
    require.same_shape(result, source)
    require.same_dtype(result, source)
    for tensor in (source, result):
        require.readable(tensor, FLOATS)
    inputs = plan.read("y", yDesc, y), plan.read("dy", dyDesc, dy)
    out = plan.blended("dx", dxDesc, dx)
    gradient = kernels.log_softmax_gradient if algo is LOG else kernels.softmax_gradient
    plan.launch(gradient, *inputs, _axes(mode, yDesc), out=out, kind=Kind.POINTWISE)
