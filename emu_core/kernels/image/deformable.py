"""Convolution and attention that sample images at learnt positions."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.image.grid_sample import Sampling, sample, sample_backward
from emu_core.kernels.numeric import kernel

_IN_PIXELS, _EDGE_TO_EDGE = Sampling(in_pixels=True), Sampling(corners=False)


class Window(NamedTuple):
    """Each has a number for the rows and one for the columns."""

    size: tuple[int, ...]
    stride: tuple[int, ...]
    before: tuple[int, ...]
    dilation: tuple[int, ...]


@kernel
def taps(x: Array, offsets: Array, window: Window) -> Array:
    """An image in which the windows lie side by side, each tap sampled and then weighed."""
    return _taps(x, offsets, window)


@kernel
def taps_backward(dy: Array, x: Array, offsets: Array, window: Window) -> tuple[Array, Array]:
    images, grid, weights = _grouped(x, offsets, window)
    # A position's gradient is a small difference between sums over all the channels.
    dy = dy.reshape(*images.shape[:2], *grid.shape[1:3]).astype(np.float64)
    dx, dgrid = sample_backward(images, grid, dy * weights, _IN_PIXELS)
    dweights = (dy * sample(images, grid, _IN_PIXELS)).sum(1)
    (rows, columns), (high, wide) = offsets.shape[2:], window.size
    found = np.stack([dgrid[..., 0], dgrid[..., 1], dweights])
    found = found.reshape(3, len(x), -1, rows, high, columns, wide)
    return dx, found.transpose(1, 0, 2, 4, 6, 3, 5)


@kernel
def convolve(
    x: Array, weight: Array, offsets: Array, bias: Array | None, window: Window
) -> tuple[Array, Array]:
    """And the taps."""
    sampled, groups = _taps(x, offsets, window), x.shape[1] // weight.shape[1]
    (rows, columns), (high, wide) = offsets.shape[2:], window.size
    patches = sampled.reshape(len(x), -1, rows, high, columns, wide).transpose(0, 1, 3, 5, 2, 4)
    filters = weight.reshape(groups, len(weight) // groups, -1)
    y = (filters @ patches.reshape(len(x), groups, -1, rows * columns)).reshape(
        len(x), len(weight), -1
    )
    return y if bias is None else y + bias[:, None], sampled


def _taps(x: Array, offsets: Array, window: Window) -> Array:
    images, grid, weights = _grouped(x, offsets, window)
    return np.asarray(sample(images, grid, _IN_PIXELS) * weights)


def _grouped(x: Array, offsets: Array, window: Window) -> tuple[Array, Array, Array]:
    """Each group of channels as an image of its own, with its taps' positions and weights.

    The offsets' channels hold all the moves along x, then those along y, then the weights.
    """
    (rows, columns), (high, wide) = offsets.shape[2:], window.size
    spread = offsets.reshape(len(x), 3, -1, high, wide, rows, columns).transpose(
        1, 0, 2, 5, 3, 6, 4
    )
    along_x, along_y, weights = spread.reshape(3, -1, rows * high, columns * wide)
    ys, xs = (
        np.add.outer(np.arange(count) * stride - before, np.arange(size) * step).ravel()
        for count, size, stride, before, step in zip((rows, columns), *window, strict=True)
    )
    grid = np.stack([along_x + xs, along_y + ys[:, None]], -1).astype(x.dtype)
    return x.reshape(len(grid), -1, *x.shape[2:]), grid, weights[:, None]


@kernel
def attend(value: Array, sizes: Array, starts: Array, points: Array, weights: Array) -> Array:
    """For each query and head, the weighted sum of its samples from all the levels."""
    batch, _, heads, width = value.shape
    y = np.zeros((batch * heads, width, points.shape[1]), value.dtype)
    for _, images, grid, shares in _levels(value, sizes, starts, points, weights):
        y += (sample(images, grid, _EDGE_TO_EDGE) * shares).sum(-1)
    return y.reshape(batch, heads * width, -1).swapaxes(1, 2)


@kernel
def attend_backward(
    value: Array, sizes: Array, starts: Array, points: Array, weights: Array, dy: Array
) -> tuple[Array, Array, Array]:
    batch, _, heads, width = value.shape
    dy = dy.swapaxes(1, 2).reshape(batch * heads, width, -1, 1)
    dvalue, dpoints, dweights = np.zeros_like(value), [], []
    for keys, images, grid, shares in _levels(value, sizes, starts, points, weights):
        dimages, dgrid = sample_backward(images, grid, dy * shares, _EDGE_TO_EDGE)
        dvalue[:, keys] += dimages.reshape(batch, heads, width, -1).transpose(0, 3, 1, 2)
        dpoints.append(2 * dgrid)
        dweights.append((dy * sample(images, grid, _EDGE_TO_EDGE)).sum(1))

    def joined(levels: list[Array]) -> Array:
        stacked = np.stack(levels, 2)
        return stacked.reshape(batch, heads, *stacked.shape[1:]).swapaxes(1, 2)

    return dvalue, joined(dpoints), joined(dweights)


def _levels(
    value: Array, sizes: Array, starts: Array, points: Array, weights: Array
) -> Iterator[tuple[slice, Array, Array, Array]]:
    """Each level's keys, and for each head of each batch its image, its grid and its weights."""
    batch, count, heads, width = value.shape
    for level, ((high, wide), start) in enumerate(
        zip(sizes.tolist(), starts.tolist(), strict=True)
    ):
        if min(high, wide) < 1:
            raise Miscount(f"spatialShape[{level}]", (high, wide), "but must be positive")
        if not 0 <= start <= count - high * wide:
            reason = f"but {high} by {wide} keys from there do not lie within value's {count}"
            raise Miscount(f"levelStartIndex[{level}]", start, reason)
        keys = slice(start, start + high * wide)
        images = value[:, keys].transpose(0, 2, 3, 1).reshape(-1, width, high, wide)
        grid, shares = (
            x[:, :, :, level].swapaxes(1, 2).reshape(batch * heads, x.shape[1], *x.shape[4:])
            for x in (points, weights)
        )
        yield keys, images, 2 * grid - 1, shares[:, None]
