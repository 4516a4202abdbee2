"""Activations that have settings, and the gradients of all activations."""

from collections.abc import Callable

import numpy as np

from aclnn_emu.aclop.adapters.elementwise import by_names, combined, compute
from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import (
    FloatOutput,
    Floats,
    Input,
    ListInt,
    OpPlan,
    Output,
    Reals,
    adapter,
)
from aclnn_emu.planning import require
from emu_core.base.arrays import Array

_FAST_GELU = 1.702


def _gradient(operator: str) -> Callable[..., None]:
    def body(plan: OpPlan, dy: Input, x: Input, dx: Output) -> None:
        aclnn(plan, operator, dy, x, combined(dx, dy, x))

    body.__doc__ = f"As aclnn{operator}."
    return body


def _gradient_from_result(operator: str) -> Callable[..., None]:
    def body(plan: OpPlan, y: Input, dy: Input, z: Output) -> None:
        aclnn(plan, operator, dy, y, combined(z, y, dy))

    body.__doc__ = f"As aclnn{operator}."
    return body


by_names("HardSwishGrad=HardswishBackward SeluGrad=SeluBackward SiluGrad=SiluBackward", _gradient)
by_names("SigmoidGrad=SigmoidBackward TanhGrad=TanhBackward", _gradient_from_result)


@adapter
def ReluGrad(plan: OpPlan, gradients: Input, features: Input, backprops: Output) -> None:
    """The gradient where the features are positive, and 0 elsewhere."""
    aclnn(
        plan, "ThresholdBackward", gradients, features, 0, combined(backprops, gradients, features)
    )


@adapter
def GeluGrad(plan: OpPlan, dy: Input, x: Input, y: Input, z: Output) -> None:
    """The gradient of Gelu. y is not read."""
    aclnn(plan, "GeluBackward", dy, x, combined(z, dy, x))


@adapter
def MishGrad(plan: OpPlan, grad: Input, x: Input, tanhx: Input | None, x_grad: Output) -> None:
    """The gradient of Mish. tanhx is not read."""
    aclnn(plan, "MishBackward", grad, x, combined(x_grad, grad, x))


@adapter
def Swish(plan: OpPlan, x: Input, y: Output, *, scale: float = 1.0) -> None:
    """y = x * sigmoid(scale * x)."""
    aclnn(plan, "Swish", x, scale, combined(y, x))


@adapter
def SwishGrad(
    plan: OpPlan, grad: Input, x: Input, y: Input, grad_x: Output, *, scale: float = 1.0
) -> None:
    """The gradient of Swish. y is not read."""
    aclnn(plan, "SwishBackward", grad, x, scale, combined(grad_x, grad, x))


@adapter
def FastGelu(plan: OpPlan, x: Input, y: Output) -> None:
    """y = x * sigmoid(1.702 * x)."""
    Swish(plan, x, y, scale=_FAST_GELU)


@adapter
def FastGeluGrad(plan: OpPlan, dy: Input, x: Input, z: Output) -> None:
    """The gradient of FastGelu."""
    SwishGrad(plan, dy, x, x, z, scale=_FAST_GELU)


@adapter
def LeakyRelu(plan: OpPlan, x: Input, y: Output, *, negative_slope: float = 0.0) -> None:
    """x, times the slope where it is negative."""
    aclnn(plan, "LeakyRelu", x, negative_slope, combined(y, x))


@adapter
def LeakyReluGrad(
    plan: OpPlan,
    gradients: Input,
    features: Input,
    backprops: Output,
    *,
    negative_slope: float = 0.0,
) -> None:
    """The gradient of LeakyRelu."""
    out = combined(backprops, gradients, features)
    aclnn(plan, "LeakyReluBackward", gradients, features, negative_slope, False, out)


@adapter
def Elu(
    plan: OpPlan,
    x: Input,
    y: Output,
    *,
    alpha: float = 1.0,
    scale: float = 1.0,
    input_scale: float = 1.0,
) -> None:
    """As aclnnElu."""
    aclnn(plan, "Elu", x, alpha, scale, input_scale, combined(y, x))


@adapter
def EluGradV2(
    plan: OpPlan,
    grads: Input,
    activations: Input,
    y: Output,
    *,
    alpha: float = 1.0,
    scale: float = 1.0,
    input_scale: float = 1.0,
    is_result: bool = False,
) -> None:
    """The gradient of Elu, from its input or its result."""
    y = combined(y, grads, activations)
    aclnn(plan, "EluBackward", grads, alpha, scale, input_scale, is_result, activations, y)


def _hard_sigmoid(x: Array, alpha: float, beta: float) -> Array:
    return np.asarray(np.clip(alpha * x + beta, 0, 1))


@adapter
def HardSigmoid(
    plan: OpPlan, input_x: Reals, output_y: Output, *, alpha: float = 1 / 6, beta: float = 0.5
) -> None:
    """alpha * x + beta, held between 0 and 1."""
    compute(plan, _hard_sigmoid, input_x, alpha, beta, y=combined(output_y, input_x))


@adapter
def HardtanhGrad(
    plan: OpPlan,
    result: Input,
    grad: Input,
    y: Output,
    *,
    min_val: float = -1.0,
    max_val: float = 1.0,
) -> None:
    """The gradient where the result is within the bounds, and 0 elsewhere."""
    aclnn(plan, "HardtanhBackward", grad, result, min_val, max_val, combined(y, result, grad))


@adapter
def SoftplusV2(
    plan: OpPlan, x: Input, y: Output, *, beta: float = 1.0, threshold: float = 20.0
) -> None:
    """As aclnnSoftplus."""
    aclnn(plan, "Softplus", x, beta, threshold, combined(y, x))


@adapter
def SoftplusV2Grad(
    plan: OpPlan, dy: Input, x: Input, dx: Output, *, beta: float = 1.0, threshold: float = 20.0
) -> None:
    """The gradient of SoftplusV2."""
    aclnn(plan, "SoftplusBackward", dy, x, beta, threshold, combined(dx, dy, x))


def _only(name: str, axes: ListInt) -> int:
    require.value(name, axes, bool(axes), "but must name an axis")
    require.emulated(name, axes, len(axes) == 1)
    return axes[0]


@adapter
def SoftmaxV2(plan: OpPlan, x: Floats, y: FloatOutput, *, axes: ListInt = (-1,)) -> None:
    """Softmax along an axis. Not emulated: several axes."""
    aclnn(plan, "Softmax", x.converted(y.dtype), _only("axes", axes), y.fit(x.shape))


@adapter
def LogSoftmaxV2(plan: OpPlan, logits: Input, logsoftmax: Output, *, axes: ListInt = (-1,)) -> None:
    """The logarithm of softmax along an axis. Not emulated: several axes."""
    aclnn(plan, "LogSoftmax", logits, _only("axes", axes), combined(logsoftmax, logits))


@adapter
def SoftmaxGrad(
    plan: OpPlan, softmax: Input, grad_softmax: Input, grad_x: Output, *, axes: ListInt = (-1,)
) -> None:
    """The gradient of SoftmaxV2, from its result. Not emulated: several axes."""
    out = combined(grad_x, softmax, grad_softmax)
    aclnn(plan, "SoftmaxBackward", grad_softmax, softmax, _only("axes", axes), out)


@adapter
def LogSoftmaxGrad(
    plan: OpPlan, grad: Input, x: Input, y: Output, *, axis: ListInt = (-1,)
) -> None:
    """The gradient of LogSoftmaxV2, whose result is x. Not emulated: several axes."""
    aclnn(plan, "LogSoftmaxBackward", grad, x, _only("axis", axis), combined(y, grad, x))


@adapter
def ScaledMaskedSoftmax(
    plan: OpPlan,
    x: Floats,
    mask: Input,
    y: FloatOutput,
    *,
    scale: float = 1.0,
    fixed_triu_mask: bool = False,
) -> None:
    """As aclnnScaledMaskedSoftmax. Not emulated: fixed_triu_mask."""
    require.emulated("fixed_triu_mask", fixed_triu_mask, not fixed_triu_mask)
    aclnn(plan, "ScaledMaskedSoftmax", x, mask, scale, False, y.fit(x.shape))


@adapter
def ScaledMaskedSoftmaxGrad(
    plan: OpPlan,
    y_grad: Floats,
    y: Floats,
    mask: Input,
    x_grad: FloatOutput,
    *,
    scale: float = 1.0,
    fixed_triu_mask: bool = False,
) -> None:
    """As aclnnScaledMaskedSoftmaxBackward. Not emulated: fixed_triu_mask."""
    require.emulated("fixed_triu_mask", fixed_triu_mask, not fixed_triu_mask)
    aclnn(plan, "ScaledMaskedSoftmaxBackward", y_grad, y, mask, scale, False, x_grad.fit(y.shape))
