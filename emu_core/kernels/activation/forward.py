"""The activation functions, element by element."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.activation import curves
from emu_core.kernels.elementwise import special
from emu_core.kernels.numeric import kernel

SELU_ALPHA, SELU_SCALE = 1.6732632423543772, 1.0507009873554805

sigmoid, gelu, gelu_tanh = map(kernel, (special.sigmoid, special.gelu, special.gelu_tanh))
relu, swish = kernel(curves.relu), kernel(curves.swish)


@kernel
def leaky_relu(x: Array, slope: Array) -> Array:
    return np.where(x > 0, x, slope * x)


@kernel
def elu(x: Array, alpha: Array, scale: Array, input_scale: Array) -> Array:
    return np.asarray(scale * curves.elu(x, alpha, input_scale * x))


@kernel
def saturated_elu(x: Array, alpha: Array, scale: Array) -> Array:
    return np.asarray(scale * np.where(x <= 0, -alpha, x))


@kernel
def celu(x: Array, alpha: Array) -> Array:
    return curves.elu(x, alpha, x / alpha)


@kernel
def summed_celu(x: Array, alpha: Array) -> Array:
    """It adds its two pieces, so an infinite alpha gives NaN on both sides."""
    return np.asarray(np.maximum(x, 0) + np.minimum(alpha * np.expm1(x / alpha), 0))


@kernel
def selu(x: Array) -> Array:
    x = x.astype(np.float32) if x.dtype.kind == "i" else x
    return SELU_SCALE * curves.elu(x, SELU_ALPHA, x)


@kernel
def silu(x: Array) -> Array:
    return curves.swish(x)


@kernel
def halve(x: Array) -> Array:
    return np.asarray(x / 2)


@kernel
def softplus(x: Array, beta: Array, threshold: Array) -> Array:
    return np.where(beta * x > threshold, x, special.softplus(x, float(beta)))


@kernel
def plain_softplus(x: Array, beta: Array, threshold: Array) -> Array:
    """The exponential can overflow, and the inverse of a beta near 0 is infinite."""
    inverse = np.inf if abs(beta) <= np.finfo(np.float32).eps else 1 / beta
    return np.where(beta * x <= threshold, np.log1p(np.exp(beta * x)) * inverse, x)


@kernel
def hard_sigmoid(x: Array) -> Array:
    return np.asarray(np.clip(x / 6 + 0.5, 0, 1))


@kernel
def hard_swish(x: Array) -> Array:
    return np.asarray(x * np.clip(x / 6 + 0.5, 0, 1))


@kernel
def floored_hard_swish(x: Array) -> Array:
    """Minus infinity gives 0, and not NaN. It divides last, so a huge x overflows."""
    return np.asarray(np.maximum(x, -3) * np.clip(x + 3, 0, 6) / 6)


@kernel
def mish(x: Array) -> Array:
    return np.asarray(x * np.tanh(special.softplus(x, 1)))


@kernel
def log_sigmoid(x: Array) -> Array:
    return special.softplus(x, -1)


@kernel
def hard_shrink(x: Array, limit: Array) -> Array:
    return np.where((np.abs(x) > limit) | np.isnan(x), x, 0)


@kernel
def soft_shrink(x: Array, limit: Array) -> Array:
    return np.where(np.abs(x) <= limit, 0, x - np.sign(x) * limit)


@kernel
def shrink(x: Array, limit: Array, bias: Array) -> Array:
    """NaN becomes 0, unlike in the other two."""
    return np.where(np.abs(x) > limit, x - np.sign(x) * bias, 0)


@kernel
def heaviside(x: Array, at_zero: Array) -> Array:
    return np.where(x == 0, at_zero, x > 0)


@kernel
def prelu(x: Array, slopes: Array) -> Array:
    return np.where(x > 0, x, by_channel(slopes, x) * x)


def by_channel(values: Array, x: Array) -> Array:
    return values.reshape([values.size if axis == 1 else 1 for axis in range(x.ndim)])


@kernel
def threshold(x: Array, limit: Array, below: Array, above: Array) -> Array:
    return np.where(x <= limit, below, above)
