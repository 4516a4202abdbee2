"""Normalisation over any axes: batch, layer, instance and RMS norm differ only in which.

Statistics, scales and biases have the rank of x and broadcast against it. Results are returned in
working precision, so that a caller can add, activate or blend before rounding once.
"""

import numpy as np

from emu_core.base.arrays import Array, Axes
from emu_core.kernels.numeric import blend, widened, working_type
from emu_core.kernels.reduce.axes import weighted_sum


def shared_axes(shape: tuple[int, ...]) -> Axes:
    """The axes along which an array of this shape broadcasts."""
    return tuple(axis for axis, extent in enumerate(shape) if extent == 1)


def standardise(
    x: Array, axes: Axes, epsilon: float, centred: bool = True, out: Array | None = None
) -> tuple[Array, Array, Array, Array]:
    """(x - mean) * inverse, with x's own mean, biased variance and inverse deviation.

    RMS norm is not `centred`: its mean is 0.
    """
    x = widened(x)
    mean = _mean(x, axes) if centred else np.zeros((1,) * x.ndim, x.dtype)
    standard = np.subtract(x, mean, out=out)
    variance = _mean(standard, axes, standard)
    inverse = inverse_deviation(variance, epsilon)
    standard *= inverse
    return standard, mean, variance, inverse


def rescale(standard: Array, scale: Array | None, bias: Array | None) -> Array:
    """standard * scale + bias, in place."""
    if scale is not None:
        standard *= widened(scale)
    if bias is not None:
        standard += widened(bias)
    return standard


def inverse_deviation(variance: Array, epsilon: float) -> Array:
    inverse: Array = 1 / np.sqrt(widened(variance) + epsilon)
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
    return rescale(_standardised(x, mean, inverse), scale, bias)


def normalise_backward(
    dy: Array, x: Array, mean: Array, inverse: Array, scale: Array, axes: Axes, centred: bool = True
) -> tuple[Array, Array, Array]:
    """The gradients of x, the scale and the bias, where the statistics are x's own over `axes`."""
    dy, standard = widened(dy), _standardised(x, mean, inverse)
    shared = shared_axes(scale.shape)
    dscale, dbias = weighted_sum(dy, shared, standard), weighted_sum(dy, shared)
    dx = dy * widened(scale)
    standard *= _mean(dx, axes, standard)
    if centred:
        dx -= _mean(dx, axes)
    dx -= standard
    dx *= inverse
    return dx, dscale, dbias


def _standardised(x: Array, mean: Array, inverse: Array) -> Array:
    standard: Array = np.subtract(x, mean, dtype=working_type(x.dtype))
    standard *= inverse
    return standard


def _mean(values: Array, axes: Axes, weights: Array | None = None) -> Array:
    sums = weighted_sum(values, axes, weights)
    return sums / (values.size // sums.size)
