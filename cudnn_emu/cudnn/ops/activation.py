"""Activation descriptors, and the activation layer."""

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOATS, INT8
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnActivationMode_t, cudnnNanPropagation_t
from emu_core.calls.c_types import CDouble, ConstPointer, Number, Pointer
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.activation.curves import Activation, Curve, activate, activate_backward

Mode = cudnnActivationMode_t
NanPropagation = cudnnNanPropagation_t


class ActivationDescriptor(Resource):
    c_type, c_tag = "cudnnActivationDescriptor_t", "cudnnActivationStruct"

    mode = Mode.CUDNN_ACTIVATION_SIGMOID
    nan_propagation = NanPropagation.CUDNN_NOT_PROPAGATE_NAN
    coef = 0.0
    swish_beta = 1.0

    @property
    def function(self) -> Activation:
        """What it describes now, for a kernel to keep."""
        curve = Curve[self.mode.name.removeprefix("CUDNN_ACTIVATION_")]
        coefficient = self.swish_beta if curve is Curve.SWISH else self.coef
        return Activation(curve, coefficient, keeps_nan=bool(self.nan_propagation))

    def detail(self) -> str:
        return f"{self.mode.name} coef {self.coef} {self.nan_propagation.name}"


@cudnn_ops.entry_point(outs="activationDesc")
def cudnnCreateActivationDescriptor(gpu: Gpu) -> ActivationDescriptor:
    """A descriptor that is a sigmoid until it is set."""
    return gpu.create(ActivationDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyActivationDescriptor(gpu: Gpu, activationDesc: ActivationDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if activationDesc:
        gpu.destroy(activationDesc)


@cudnn_ops.entry_point()
def cudnnSetActivationDescriptor(
    gpu: Gpu,
    activationDesc: ActivationDescriptor,
    mode: Mode,
    reluNanOpt: NanPropagation,
    coef: CDouble,
) -> None:
    """Choose the function. coef is the clipped ReLU's ceiling, or ELU's alpha."""
    activationDesc.mode, activationDesc.nan_propagation = mode, reluNanOpt
    activationDesc.coef = coef


@cudnn_ops.entry_point(outs="mode reluNanOpt coef")
def cudnnGetActivationDescriptor(
    gpu: Gpu, activationDesc: ActivationDescriptor
) -> tuple[Mode, NanPropagation, CDouble]:
    """What was set."""
    return activationDesc.mode, activationDesc.nan_propagation, activationDesc.coef


@cudnn_ops.entry_point()
def cudnnSetActivationDescriptorSwishBeta(
    gpu: Gpu, activationDesc: ActivationDescriptor, swish_beta: CDouble
) -> None:
    """Swish is x * sigmoid(swish_beta * x)."""
    activationDesc.swish_beta = swish_beta


@cudnn_ops.entry_point(outs="swish_beta")
def cudnnGetActivationDescriptorSwishBeta(
    gpu: Gpu, activationDesc: ActivationDescriptor
) -> CDouble:
    """What was set, or 1."""
    return activationDesc.swish_beta


@cudnn_ops.entry_point()
def cudnnActivationForward(
    gpu: Gpu,
    handle: Context,
    activationDesc: ActivationDescriptor,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * f(x) + beta * y. y may be x."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, yDesc.dtype))
    source, result = Named("xDesc", xDesc), Named("yDesc", yDesc)
    require.same_shape(result, source)
    require.same_dtype(result, source)
    data, out = plan.read("x", xDesc, x), plan.blended("y", yDesc, y)
    function = _layer_function(activationDesc)
    if x == y:
        require.same_strides(result, source)
    for tensor in (source, result):
        require.plain(tensor, (*FLOATS, INT8))
    plan.launch(activate, function, data, out=out, kind=Kind.POINTWISE)


@cudnn_ops.entry_point()
def cudnnActivationBackward(
    gpu: Gpu,
    handle: Context,
    activationDesc: ActivationDescriptor,
    alpha: Number,
    yDesc: TensorDescriptor | None,
    y: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    xDesc: TensorDescriptor | None,
    x: ConstPointer,
    beta: Number,
    dxDesc: TensorDescriptor,
    dx: Pointer,
) -> None:
    """Queue dx = alpha * f'(x) * dy + beta * dx. Sigmoid, tanh and ELU read y, the others x."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, dxDesc.dtype))
    function = _layer_function(activationDesc)
    name, desc, at = ("y", yDesc, y) if function.gradient_needs_output else ("x", xDesc, x)
    if desc is None:
        reason = f"but the gradient of {activationDesc.mode.name} is worked out from {name}"
        raise Problem(Rule.NULL_ARGUMENT, f"{name}Desc", None, reason)
    inputs = plan.read(name, desc, at), plan.read("dy", dyDesc, dy)
    out = plan.blended("dx", dxDesc, dx)
    result, gradient = Named("dxDesc", dxDesc), Named("dyDesc", dyDesc)
    if dy == dx:
        require.same_strides(gradient, result)
    for tensor in (gradient, Named(f"{name}Desc", desc)):
        require.same_rank(tensor, result)
        require.same_shape(tensor, result, Rule.NOT_SUPPORTED)
        require.same_dtype(tensor, result, Rule.DTYPE_UNSUPPORTED)
        require.same_strides(tensor, result, Rule.LAYOUT_UNSUPPORTED)
    require.plain(Named("dxDesc", dxDesc), FLOATS)
    plan.launch(activate_backward, function, *inputs, out=out, kind=Kind.POINTWISE)


def _layer_function(desc: ActivationDescriptor) -> Activation:
    if desc.mode is Mode.CUDNN_ACTIVATION_IDENTITY:
        reason = "which is only for cudnnConvolutionBiasActivationForward"
        raise Problem(Rule.INVALID_VALUE, "activationDesc's mode", desc.mode, reason)
    return desc.function
