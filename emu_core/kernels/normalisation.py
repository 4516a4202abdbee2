"""Normalisation over any axes: batch, layer, instance and RMS norm differ only in which.

Statistics, scales and biases have the rank of x and broadcast against it. Results are returned in
working precision, so that a caller can add, activate or blend before rounding once.
"""

import numpy as np

from emu_core.host import Array
from emu_core.kernels.numeric import blend, working_type

Axes = tuple[int, ...]


def shared_axes(shape: tuple[int, ...]) -> Axes:
    """The axes along which an array of this shape broadcasts."""
    return tuple(axis for axis, extent in enumerate(shape) if extent == 1)


def moments(x: Array, axes: Axes, centred: bool = True) -> tuple[Array, Array]:
    """The mean and the biased variance. RMS norm is not `centred`: its mean is 0."""
    x = _widened(x)
    mean = _mean(x, axes) if centred else np.zeros((1,) * x.ndim, x.dtype)
    deviation = x - mean
    return mean, _mean(np.square(deviation, out=deviation), axes)


def inverse_deviation(variance: Array, epsilon: float) -> Array:
    inverse: Array = 1 / np.sqrt(_widened(variance) + epsilon)
    return inverse


def unbiased(variance: Array, count: int) -> Array:
    """The estimate from `count` samples that running statistics keep."""
    return variance * (count / max(count - 1, 1))


def update_running(running: Array, batch: Array, factor: float) -> None:
    """running = factor * batch + (1 - factor) * running, where a factor of 1 leaves it unread."""
    real = batch.dtype.type
    blend(running, batch.copy(), real(factor), real(1 - factor))


def normalise(x: Array, mean: Array, inverse: Array, scale: Array, bias: Array | None) -> Array:
    """(x - mean) * inverse * scale + bias."""
    y = _standardised(x, mean, inverse)
    y *= _widened(scale)
    if bias is not None:
        y += _widened(bias)
    return y


def normalise_backward(
    dy: Array, x: Array, mean: Array, inverse: Array, scale: Array, axes: Axes, centred: bool = True
) -> tuple[Array, Array, Array]:
    """The gradients of x, the scale and the bias, where the statistics are x's own over `axes`."""
    dy, standard = _widened(dy), _standardised(x, mean, inverse)
    product, shared = dy * standard, shared_axes(scale.shape)
    dscale, dbias = _sum(product, shared), _sum(dy, shared)
    product *= _widened(scale)
    dx = dy * _widened(scale)
    if centred:
        dx -= _mean(dx, axes)
    standard *= _mean(product, axes)
    dx -= standard
    dx *= inverse
    return dx, dscale, dbias


def _widened(array: Array) -> Array:
    return array.astype(working_type(array.dtype), copy=False)


def _standardised(x: Array, mean: Array, inverse: Array) -> Array:
    standard: Array = np.subtract(x, mean, dtype=working_type(x.dtype))
    standard *= inverse
    return standard


def _sum(values: Array, axes: Axes) -> Array:
    # NumPy sums pairwise only along the innermost axis; along others float32 would drift.
    total: Array = values.sum(axes, np.float64, keepdims=True)
    return total.astype(values.dtype)


def _mean(values: Array, axes: Axes) -> Array:
    total = _sum(values, axes)
    return total / (values.size // total.size)
