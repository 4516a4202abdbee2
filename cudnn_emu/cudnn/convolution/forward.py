"""The forward convolution, alone and fused with a bias and an activation."""

import math
from collections.abc import Iterator

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOAT, INT32
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, operand, scale, workspace
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution import reordering
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.cudnn.convolution.forward_support import FORWARD, Algo
from cudnn_emu.cudnn.convolution.layer import ConvLayer
from cudnn_emu.cudnn.ops.activation import ActivationDescriptor
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan, Scales
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Number, Pointer, Size
from emu_core.calls.purposes import PLAN
from emu_core.device.access import Use
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.activation.curves import Activation, Curve
from emu_core.kernels.conv.convolution import convolve
from emu_core.kernels.numeric import store_rounded

_BAD_SHAPE = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_SHAPE
_BAD_TYPE = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE
_ELEMENTS_AT_ONCE = 1 << 21


@cudnn_cnn.entry_point(outs="sizeInBytes", to=PLAN)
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
    return FORWARD.plan(gpu, FORWARD.layer(xDesc, wDesc, convDesc, yDesc), algo)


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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, yDesc.dtype))
    layer = FORWARD.layer(xDesc, wDesc, convDesc, yDesc)
    data = plan.add(operand("x", Use.READ, xDesc, x))
    filters = plan.add(operand("w", Use.READ, wDesc, w))
    out = plan.add(operand("y", plan.scales.use, yDesc, y))
    plan.touch(workspace(workSpace, workSpaceSizeInBytes, FORWARD.workspace_size(layer, algo)))
    plan.launch(_Convolution(layer).plain, data, filters, plan.scales, out=out)


@cudnn_cnn.entry_point()
def cudnnConvolutionBiasActivationForward(
    gpu: Gpu,
    handle: Context,
    alpha1: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    convDesc: ConvolutionDescriptor,
    algo: Algo | int,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    alpha2: Number,
    zDesc: TensorDescriptor,
    z: ConstPointer,
    biasDesc: TensorDescriptor,
    bias: ConstPointer,
    activationDesc: ActivationDescriptor,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = f(alpha1 * conv(x, w) + alpha2 * z + bias), for ReLU or identity. z may be y."""
    a, b = scale(gpu, "alpha1", alpha1, yDesc.dtype), scale(gpu, "alpha2", alpha2, yDesc.dtype)
    layer = FORWARD.layer(xDesc, wDesc, convDesc, yDesc)
    for name, desc in (("zDesc", zDesc), ("biasDesc", biasDesc)):
        if len(desc.dims) != len(yDesc.dims):
            reason = f"but needs the {len(yDesc.dims)} dimensions that yDesc has"
            raise Problem(Rule.SHAPE_MISMATCH, f"{name}'s shape", desc.shape or "not set", reason)
    plan, residual, in_place = Plan(gpu, handle), operand("z", Use.READ, zDesc, z), z == y
    data = plan.add(operand("x", Use.READ, xDesc, x))
    filters = plan.add(operand("w", Use.READ, wDesc, w))
    offsets = plan.add(operand("bias", Use.READ, biasDesc, bias))
    out = plan.add(operand("y", Use.UPDATE if b and in_place else Use.WRITE, yDesc, y))
    addend = plan.add(residual) if b and not in_place else out
    function, needed = activationDesc.function, FORWARD.workspace_size(layer, algo)
    if function.curve not in (Curve.RELU, Curve.IDENTITY):
        reason = "but only CUDNN_ACTIVATION_RELU and CUDNN_ACTIVATION_IDENTITY can be fused"
        raise Problem(Rule.NOT_SUPPORTED, "activationDesc's mode", activationDesc.mode, reason)
    _require_addends(layer, zDesc, biasDesc)
    if zDesc.strides != yDesc.strides:
        reason = f"but must be yDesc's, {show(yDesc.strides)}"
        raise Problem(
            Rule.LAYOUT_UNSUPPORTED, "zDesc's stride", zDesc.strides, reason, status=_BAD_SHAPE
        )
    plan.touch(workspace(workSpace, workSpaceSizeInBytes, needed))
    plan.launch(
        _Convolution(layer).fused, data, filters, addend, offsets, Scales(a, b), function, out=out
    )


def _require_addends(layer: ConvLayer, z: TensorDescriptor, bias: TensorDescriptor) -> None:
    y = layer.y
    per_channel = (1, y.shape[1], *[1] * len(layer.kernel))
    bias_type = FLOAT if layer.conv.compute_type is INT32 else y.dtype
    for name, desc, shape, dtype in (
        ("zDesc", z, y.shape, y.dtype),
        ("biasDesc", bias, per_channel, bias_type),
    ):
        if desc.shape != shape:
            reason = f"but must be {show(shape)}"
            raise Problem(
                Rule.SHAPE_MISMATCH, f"{name}'s shape", desc.shape, reason, status=_BAD_SHAPE
            )
        if desc.dtype is not dtype:
            reason = f"but must be {dtype.name}"
            raise Problem(
                Rule.DTYPE_UNSUPPORTED, f"{name}'s type", desc.dtype, reason, status=_BAD_TYPE
            )
    require.plain(Named("biasDesc", bias), (bias_type,))


class _Convolution:
    """What a kernel keeps of a layer, whose descriptors may change once the call returns."""

    def __init__(self, layer: ConvLayer) -> None:
        self._reordered = reordering.applies(layer)
        self._x_shape, self._w_shape, self._y_shape = layer.x.shape, layer.w.shape, layer.y.shape
        self._window, self._flipped = layer.conv.window, layer.flipped
        self._accumulator = layer.accumulator

    def plain(self, x: Array, w: Array, scales: Scales, *, out: Array) -> None:
        for samples, shape in self._batches():
            stored = out[samples]
            result = stored.reshape(shape)  # a copy, if it has lanes
            self._convolve(x[samples], w, scales, result)
            if not np.may_share_memory(result, stored):
                stored[...] = result.reshape(stored.shape)

    def fused(
        self,
        x: Array,
        w: Array,
        z: Array,
        bias: Array,
        scales: Scales,
        function: Activation,
        *,
        out: Array,
    ) -> None:
        """function(alpha * conv(x, w) + beta * z + bias), with z unread if beta is 0."""
        alpha, beta = scales
        if self._reordered:
            bias = reordering.restore_bias(bias)
        for samples, shape in self._batches():
            total = np.empty(shape, alpha.dtype)
            self._convolve(x[samples], w, Scales(alpha, alpha.dtype.type(0)), total)
            if beta:
                total += beta * z[samples].reshape(shape)
            total += bias
            store_rounded(out[samples], function(total).reshape(-1, *out.shape[1:]))

    def _batches(self) -> Iterator[tuple[slice, tuple[int, ...]]]:
        """Runs of samples that are small enough to copy, each with its part of y's shape."""
        batch, *sample = self._y_shape
        step = max(1, _ELEMENTS_AT_ONCE // max(math.prod(self._x_shape[1:]), math.prod(sample)))
        for first in range(0, batch, step):
            yield slice(first, first + step), (min(step, batch - first), *sample)

    def _convolve(self, x: Array, w: Array, scales: Scales, out: Array) -> None:
        if self._reordered:
            w = reordering.restore_filter(w)
        x, w = x.reshape(-1, *self._x_shape[1:]), w.reshape(self._w_shape)  # lanes become channels
        convolve(x, np.flip(w, self._flipped), self._window, *scales, self._accumulator, out=out)
