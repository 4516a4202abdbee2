"""Batch, group and layer norm. Scales, biases and statistics may have any shape that fits."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import CACHED, blocks, row_by_row
from emu_core.kernels.norm.normalisation import (
    inverse_deviation,
    normalise,
    normalise_backward,
    rescale,
    standardise,
    unbiased,
)
from emu_core.kernels.numeric import kernel, store_converted, widened
from emu_core.kernels.reduce.axes import weighted_sum

Triple = tuple[Array, Array, Array]

_PER_CHANNEL, _PER_GROUP = (0, 2), (2, 3)


@kernel
def constants(*values: float) -> tuple[float, ...]:
    """What stands for the statistics and gradients of no data."""
    return values


@kernel
def batch_norm_training(
    x: Array,
    scale: Array | None,
    bias: Array | None,
    running: list[Array | None],
    momentum: float,
    epsilon: float,
    saves_variance: bool,
    needs_two: bool,
) -> tuple[Array | None, ...]:
    """y, the mean, the variance or the inverse deviation, and the new running mean and variance."""
    x = by_channel(x)
    y, mean, variance, inverse = standardise(x, _PER_CHANNEL, epsilon)
    rescale(y, _channels(scale, 1, x), _channels(bias, 0, x))
    count = x.size // variance.size
    latest = mean, variance * np.nan if needs_two and count == 1 else unbiased(variance, count)
    updated = [
        None if old is None else (1 - momentum) * old + momentum * new.ravel()
        for old, new in zip(running, latest, strict=True)
    ]
    return y, mean, variance if saves_variance else inverse, *updated


@kernel
def batch_norm_inference(
    x: Array,
    scale: Array | None,
    bias: Array | None,
    mean: Array | None,
    variance: Array | None,
    epsilon: float,
) -> Array:
    x = by_channel(x)
    inverse = inverse_deviation(_channels(variance, 1, x), epsilon)
    return normalise(
        x, _channels(mean, 0, x), inverse, _channels(scale, 1, x), _channels(bias, 0, x)
    )


@kernel
def batch_norm_gradients(
    dy: Array,
    x: Array,
    scale: Array | None,
    mean: Array | None,
    spread: Array | None,
    epsilon: float | None,
    training: bool,
) -> Triple:
    """`spread` is the variance, or with no epsilon the inverse deviation."""
    dy, x = by_channel(dy), by_channel(x)
    scale, mean, spread = _channels(scale, 1, x), _channels(mean, 0, x), _channels(spread, 1, x)
    inverse = spread if epsilon is None else inverse_deviation(spread, epsilon)
    if training:
        return normalise_backward(dy, x, mean, inverse, scale, _PER_CHANNEL)
    dscale = weighted_sum(dy, _PER_CHANNEL, x - mean) * inverse
    return dy * (scale * inverse), dscale, weighted_sum(dy, _PER_CHANNEL)


@kernel
def group_norm(
    x: Array,
    scale: Array | None,
    bias: Array | None,
    groups: int,
    epsilon: float,
    saves_variance: bool,
) -> Triple:
    """y, the mean, and the variance or the inverse deviation."""
    x = x.reshape(len(x), groups, x.shape[1] // groups, -1)
    y, mean, variance, inverse = standardise(x, _PER_GROUP, epsilon)
    rescale(y, _channels(scale, 1, x), _channels(bias, 0, x))
    return y, mean, variance if saves_variance else inverse


@kernel
def group_norm_gradients(
    dy: Array, x: Array, mean: Array, inverse: Array, scale: Array | None, shape: tuple[int, ...]
) -> Triple:
    """`shape` is (samples, groups, channels in a group, positions)."""
    dy, x = dy.reshape(shape), x.reshape(shape)
    mean, inverse = mean.reshape(*shape[:2], 1, 1), inverse.reshape(*shape[:2], 1, 1)
    return normalise_backward(dy, x, mean, inverse, _channels(scale, 1, x), _PER_GROUP)


def layer_norm(
    x: Array,
    scale: Array | None,
    bias: Array | None,
    width: int,
    epsilon: float,
    *,
    out: tuple[Array, Array | None, Array | None],
) -> None:
    """y, and the mean and inverse deviation of each row of `width` elements."""
    rows, y = widened(x).reshape(-1, width), out[0]
    direct = y.dtype == rows.dtype and y.flags.c_contiguous
    result = y.reshape(rows.shape) if direct else np.empty(rows.shape, rows.dtype)
    means, inverses = np.empty((2, len(rows), 1), rows.dtype)
    scale, bias = (None if v is None else widened(v).ravel() for v in (scale, bias))
    with row_by_row(width):
        for part in blocks(len(rows), width, 2 * CACHED):
            done, means[part], _, inverses[part] = standardise(
                rows[part], (1,), epsilon, out=result[part]
            )
            rescale(done, scale, bias)
    for target, values in zip(
        (None if direct else y, *out[1:]), (result, means, inverses), strict=True
    ):
        if target is not None:
            store_converted(target, values.reshape(target.shape))


@kernel
def layer_norm_gradients(
    dy: Array, x: Array, mean: Array, inverse: Array, scale: Array | None
) -> Triple:
    dy, x = dy.reshape(mean.size, -1), x.reshape(mean.size, -1)
    scale = np.ones_like(x[:1]) if scale is None else scale.reshape(1, -1)
    return normalise_backward(dy, x, mean.reshape(-1, 1), inverse.reshape(-1, 1), scale, (1,))


def by_channel(x: Array) -> Array:
    return x.reshape(*x.shape[:2], -1)


def _channels(values: Array | None, default: float, x: Array) -> Array:
    """One value for each channel, of an x whose first axis is samples and last is positions."""
    shape = (1, *x.shape[1:-1], 1)
    return np.full(shape, default, x.dtype) if values is None else values.reshape(shape)
