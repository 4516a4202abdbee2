"""The gradients of the activation functions."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.activation import curves
from emu_core.kernels.activation.forward import SELU_ALPHA, SELU_SCALE, by_channel
from emu_core.kernels.elementwise import special
from emu_core.kernels.numeric import kernel

tanh_gradient, swish_gradient = kernel(curves.tanh_gradient), kernel(curves.swish_gradient)


@kernel
def masked_relu_gradient(x: Array, dy: Array) -> Array:
    """It multiplies by 0 or 1, so a gradient that is not finite gets through as NaN."""
    return np.asarray(dy * ~(x <= 0))


@kernel
def leaky_relu_gradient(dy: Array, x: Array, slope: Array) -> Array:
    return np.where(x > 0, dy, slope * dy)


@kernel
def sigmoid_gradient(dy: Array, y: Array) -> Array:
    return np.asarray(dy * np.conj(y * (1 - y)))


@kernel
def gelu_gradient(dy: Array, x: Array) -> Array:
    return np.asarray(dy * special.gelu_slope(x))


@kernel
def gelu_tanh_gradient(dy: Array, x: Array) -> Array:
    return np.asarray(dy * special.gelu_tanh_slope(x))


@kernel
def bounded_gelu_tanh_gradient(dy: Array, x: Array) -> Array:
    """The slope is 0 or 1 even where the powers of x overflow."""
    return np.asarray(dy * special.gelu_tanh_slope(np.clip(x, -20, 20)))


@kernel
def elu_gradient(dy: Array, x: Array, alpha: Array, scale: Array, input_scale: Array) -> Array:
    return np.asarray(
        dy * scale * np.where(x <= 0, input_scale * alpha * np.exp(input_scale * x), 1)
    )


@kernel
def elu_gradient_from_output(
    dy: Array, y: Array, alpha: Array, scale: Array, input_scale: Array
) -> Array:
    return np.asarray(dy * np.where(y <= 0, input_scale * (y + alpha * scale), scale))


@kernel
def selu_gradient(dy: Array, y: Array) -> Array:
    return np.asarray(dy * np.where(y <= 0, y + SELU_ALPHA * SELU_SCALE, SELU_SCALE))


@kernel
def softplus_gradient(dy: Array, x: Array, beta: Array, threshold: Array) -> Array:
    return np.where(beta * x > threshold, dy, dy * special.sigmoid(beta * x))


@kernel
def mish_gradient(dy: Array, x: Array) -> Array:
    gate = np.tanh(special.softplus(x, 1))
    return np.asarray(dy * (gate + x * special.sigmoid(x) * (1 - gate * gate)))


@kernel
def log_sigmoid_gradient(dy: Array, x: Array) -> Array:
    return np.asarray(dy * special.sigmoid(-x))


@kernel
def hard_sigmoid_gradient(dy: Array, x: Array) -> Array:
    return np.where(np.abs(x) < 3, dy / 6, 0)


@kernel
def hard_swish_gradient(dy: Array, x: Array, sloped_ends: Array) -> Array:
    """With `sloped_ends`, -3 and 3 belong to the curved piece. At NaN the slope is 1."""
    curved = np.abs(x) <= 3 if sloped_ends else np.abs(x) < 3
    return np.asarray(dy * np.where(curved, x / 3 + 0.5, ~(x < 0)))


@kernel
def hard_tanh_gradient(dy: Array, x: Array, low: Array, high: Array) -> Array:
    return np.where(((x > low) & (x < high)) | np.isnan(x), dy, 0)


@kernel
def shrink_gradient(dy: Array, x: Array, limit: Array) -> Array:
    return np.where(np.abs(x) <= limit, 0, dy)


@kernel
def prelu_gradient(dy: Array, x: Array, slopes: Array) -> tuple[Array, Array]:
    others = tuple(axis for axis in range(x.ndim) if axis != 1 or slopes.size == 1)
    dx = np.where(x > 0, dy, by_channel(slopes, x) * dy)
    return dx, np.where(x > 0, 0, x * dy).sum(others)
