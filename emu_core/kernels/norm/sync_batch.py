"""Batch norm over several devices. Channels are axis 1, and each statistic is a vector."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.norm.batch_stages import gradient_from_means, moved_towards
from emu_core.kernels.norm.layers import by_channel
from emu_core.kernels.norm.normalisation import inverse_deviation, normalise, standardise, unbiased
from emu_core.kernels.numeric import kernel
from emu_core.kernels.reduce.axes import weighted_sum

_AXES = (0, 2)


@kernel
def statistics(x: Array, epsilon: float) -> tuple[Array, Array]:
    _, mean, _, inverse = standardise(by_channel(x), _AXES, epsilon)
    return mean, inverse


@kernel
def sums(x: Array) -> tuple[Array, Array]:
    x = by_channel(x)
    return weighted_sum(x, _AXES), weighted_sum(x, _AXES, x)


@kernel
def gather_statistics(
    means: Array,
    inverses: Array,
    counts: Array,
    running: list[Array],
    factor: float,
    epsilon: float,
) -> tuple[Array, ...]:
    """From a row for each device: the mean, the inverse deviation, and the running statistics."""
    count = counts.sum()
    mean = counts @ means / count
    variance = counts @ (inverses**-2 - epsilon + (means - mean) ** 2) / count
    moved = [
        moved_towards(old, new, factor)
        for old, new in zip(running, (mean, unbiased(variance, count)), strict=False)
    ]
    return mean, inverse_deviation(variance, epsilon), *moved


@kernel
def apply(
    x: Array, scale: Array | None, bias: Array | None, mean: Array, inverse: Array, epsilon: float
) -> Array:
    """The inverse deviation goes back to a variance first, which loses its sign."""
    inverse = inverse_deviation(inverse**-2 - epsilon, epsilon)
    columns = mean[:, None], inverse[:, None], _column(scale, 1), _column(bias, 0)
    return normalise(by_channel(x), *columns)


@kernel
def gradient_sums(dy: Array, x: Array, mean: Array, inverse: Array) -> tuple[Array, ...]:
    """Those of dy and dy * (x - mean), and then the gradients of the scale and the bias."""
    dy = by_channel(dy)
    total = weighted_sum(dy, _AXES)
    centred = weighted_sum(dy, _AXES, by_channel(x) - mean[:, None]).ravel()
    return total, centred, centred * inverse, total


@kernel
def input_gradient(
    dy: Array,
    x: Array,
    mean: Array,
    inverse: Array,
    scale: Array | None,
    total: Array,
    centred: Array,
    counts: Array,
) -> Array:
    count = counts.sum()
    columns = [_column(v, 1) for v in (mean, inverse, scale, total / count, centred / count)]
    return gradient_from_means(by_channel(dy), by_channel(x), *columns)


def _column(vector: Array | None, default: float) -> Array:
    return np.full((1, 1), default, np.float32) if vector is None else vector[:, None]
