"""Batch norm in separate stages.

On one device, data is (batch, channels, the rest) and each statistic is (channels, 1).
"""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.norm.normalisation import inverse_deviation, normalise, unbiased
from emu_core.kernels.numeric import kernel
from emu_core.kernels.reduce.axes import weighted_sum

_AXES = (0, 2)


@kernel
def sums(x: Array) -> tuple[Array, Array]:
    return weighted_sum(x, _AXES), weighted_sum(x, _AXES, x)


@kernel
def update(
    x: Array, per_channel: list[Array], factor: float, epsilon: float
) -> tuple[Array, Array, Array, Array, Array]:
    """y, the new running mean and variance, and the batch's."""
    total, squares, scale, offset, old_mean, old_variance = per_channel
    count = x.size // total.size
    mean = total / count
    variance = np.maximum(squares / count - mean * mean, 0)
    y = normalise(x, mean, inverse_deviation(variance, epsilon), scale, offset)
    new_variance = moved_towards(old_variance, unbiased(variance, count), factor)
    return y, moved_towards(old_mean, mean, factor), new_variance, mean, variance


@kernel
def parameter_gradients(
    dy: Array, x: Array, per_channel: list[Array], epsilon: float
) -> tuple[Array, Array]:
    """Those of the scale and the offset."""
    mean, variance = per_channel
    standard = (x - mean) * inverse_deviation(variance, epsilon)
    return weighted_sum(dy, _AXES, standard), weighted_sum(dy, _AXES)


@kernel
def input_gradient(dy: Array, x: Array, per_channel: list[Array], epsilon: float) -> Array:
    dscale, doffset, scale, mean, variance = per_channel
    inverse, count = inverse_deviation(variance, epsilon), x.size // mean.size
    dx: Array = (dy - (doffset + (x - mean) * inverse * dscale) / count) * scale * inverse
    return dx


@kernel
def inference(x: Array, per_channel: list[Array], epsilon: float) -> Array:
    scale, offset, mean, variance = per_channel
    return normalise(x, mean, inverse_deviation(variance, epsilon), scale, offset)


@kernel
def inference_gradient(dy: Array, per_channel: list[Array], epsilon: float) -> Array:
    scale, variance = per_channel
    dx: Array = dy * scale * inverse_deviation(variance, epsilon)
    return dx


@kernel
def gather_sums(
    totals: Array,
    squares: Array,
    counts: Array,
    old_mean: Array,
    old_variance: Array,
    factor: float,
    epsilon: float,
) -> tuple[Array, Array, Array, Array]:
    """From a row for each device: the mean, the inverse deviation, and the running statistics."""
    count = int(counts.sum())
    mean = totals.sum(0) / count
    variance = np.maximum(squares.sum(0) / count - mean * mean, 0)
    running = moved_towards(old_variance, unbiased(variance, count), factor)
    return (
        mean,
        inverse_deviation(variance, epsilon),
        moved_towards(old_mean, mean, factor),
        running,
    )


@kernel
def gather_deviations(
    means: Array,
    inverses: Array,
    counts: Array,
    mean: Array,
    count: Array,
    old_variance: Array,
    factor: float,
    epsilon: float,
) -> tuple[Array, Array]:
    """From a row for each device: the inverse deviation, and the running variance."""
    spread = (counts * (inverses**-2 - epsilon + (means - mean) ** 2)).sum(0)
    running = moved_towards(old_variance, spread / (count - 1), factor)
    return inverse_deviation(spread / count, epsilon), running


def moved_towards(running: Array, batch: Array, factor: float) -> Array:
    return (1 - factor) * running + factor * batch


@kernel
def centred_sums(dy: Array, dy_x: Array, mean: Array, inverse: Array) -> tuple[Array, Array]:
    centred = dy_x - dy * mean
    return centred, centred * inverse


def gradient_from_means(
    dy: Array, x: Array, mean: Array, inverse: Array, scale: Array, mean_dy: Array, mean_dy_x: Array
) -> Array:
    dx: Array = (dy - mean_dy - (x - mean) * inverse * inverse * mean_dy_x) * inverse * scale
    return dx
