"""Changing the spatial size of an array, which is (N, C, ...) with one to three more axes.

A ratio is the distance, in input elements, between neighbours of the output along one axis.
"""

import enum
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import as_bits, store_converted, widened

_BLOCK_BYTES = 256 << 10


class Filter(enum.Enum):
    NEAREST = enum.auto()
    """The input element in which the output's starts."""
    NEAREST_EXACT = enum.auto()
    """The one that holds its centre."""
    LINEAR = enum.auto()
    CUBIC = enum.auto()
    ANTIALIASED_LINEAR = enum.auto()
    ANTIALIASED_CUBIC = enum.auto()


NEAREST = {Filter.NEAREST: 0.0, Filter.NEAREST_EXACT: 0.5}


class Taps(NamedTuple):
    """Along one axis, a row for each output position: the inputs that it adds up, and how."""

    sources: Array
    weights: Array

    @classmethod
    def copying(cls, sources: Array, dtype: np.dtype[Any]) -> "Taps":
        return cls(sources[:, None], np.ones((len(sources), 1), dtype))

    def apply(self, x: Array, axis: int) -> Array:
        y = np.zeros((*x.shape[:axis], len(self.sources), *x.shape[axis + 1 :]), x.dtype)
        for sources, weights in zip(self.sources.T, self.weights.T, strict=True):
            y += x.take(sources, axis) * _along(weights, x, axis)
        return y

    def transposed(self, dy: Array, axis: int, size: int) -> Array:
        """The gradient of `apply`, for an input of that size."""
        order = np.argsort(self.sources, axis=None, kind="stable")
        shares = dy.take(order // self.sources.shape[1], axis)
        shares *= _along(self.weights.ravel()[order], dy, axis)
        reached, starts = np.unique(self.sources.ravel()[order], return_index=True)
        dx = np.zeros((*dy.shape[:axis], size, *dy.shape[axis + 1 :]), dy.dtype)
        dx[(slice(None),) * axis + (reached,)] = np.add.reduceat(shares, starts, axis)
        return dx


def _along(values: Array, like: Array, axis: int) -> Array:
    return values.reshape(-1, *[1] * (like.ndim - 1 - axis))


def resize(x: Array, filter: Filter, ratios: Sequence[float], corners: bool, *, out: Array) -> None:
    """With `corners` the centres of the first elements coincide, and otherwise their edges."""
    if filter in NEAREST:
        sizes = zip(x.shape[2:], out.shape[2:], ratios, strict=True)
        sources = [_nearest(filter, *axis) for axis in sizes]
        if missing := tuple(range(2, 7 - x.ndim)):
            x, out = np.expand_dims(x, missing), np.expand_dims(out, missing)
        _gather(as_bits(x), *[np.zeros(1, np.intp)] * len(missing), *sources, out=as_bits(out))
        return
    y = widened(x)
    for axis, ratio in reversed(list(enumerate(ratios, 2))):
        y = _taps(filter, x.shape[axis], out.shape[axis], ratio, corners, y.dtype).apply(y, axis)
    store_converted(out, y)


def resize_gradient(
    dy: Array, filter: Filter, ratios: Sequence[float], corners: bool, *, out: Array
) -> None:
    dx = widened(dy)
    for axis, ratio in enumerate(ratios, 2):
        taps = _taps(filter, out.shape[axis], dy.shape[axis], ratio, corners, dx.dtype)
        dx = taps.transposed(dx, axis, out.shape[axis])
    store_converted(out, dx)


def cubic(distance: Array, a: float = -0.75) -> Array:
    """The weights of cubic convolution (Keys, 1981)."""
    d = np.abs(distance)
    far = np.where(d < 2, a * (((d - 5) * d + 8) * d - 4), 0)
    return np.where(d <= 1, ((a + 2) * d - (a + 3)) * d * d + 1, far)


def _triangle(distance: Array) -> Array:
    weights: Array = np.maximum(1 - np.abs(distance), 0)
    return weights


def _nearest(filter: Filter, size_in: int, size_out: int, ratio: float) -> Array:
    """For each output position its source, with every step in float32, as devices do it."""
    positions = np.arange(size_out, dtype=np.float32) + np.float32(NEAREST[filter])
    return np.fmin((positions * np.float32(ratio)).astype(np.float64), size_in - 1).astype(np.intp)


def _taps(
    filter: Filter, size_in: int, size_out: int, ratio: float, corners: bool, dtype: np.dtype[Any]
) -> Taps:
    if filter in NEAREST:
        return Taps.copying(_nearest(filter, size_in, size_out, ratio), dtype)
    if (size_in, ratio) == (size_out, 1):  # a weight of 0 would spread NaN from an infinity
        return Taps.copying(np.arange(size_in), dtype)
    radius = 1 if filter in (Filter.LINEAR, Filter.ANTIALIASED_LINEAR) else 2
    steps = np.arange(size_out, dtype=dtype)[:, None]
    centres = (steps + 0.5) * ratio
    if filter in (Filter.LINEAR, Filter.CUBIC):
        positions = steps * ratio if corners else centres - 0.5
        sources = np.floor(positions) + np.arange(1 - radius, 1 + radius, dtype=dtype)
        weights = (_triangle if radius == 1 else cubic)(positions - sources)
    else:  # the filter widens as the array shrinks, and what falls outside does not count
        stretch = max(ratio, 1)
        first = np.maximum(np.floor(centres - radius * stretch + 0.5), 0)
        sources = first + np.arange(min(2 * radius * stretch + 1, size_in), dtype=dtype)
        distances = (sources + 0.5 - centres) / stretch
        weights = _triangle(distances) if radius == 1 else cubic(distances, -0.5)
        weights[sources >= size_in] = 0
        weights /= weights.sum(1, keepdims=True)
    return Taps(sources.astype(np.intp).clip(0, size_in - 1), weights)


def _gather(x: Array, *sources: Array, out: Array) -> None:
    """Both arrays are (N, C, D, H, W)."""
    d, h, w = sources
    if x.strides[1] == x.itemsize and x.shape[1] > 1:  # channels last: move whole rows of them
        positions = (d[:, None, None] * x.shape[3] + h[:, None]) * x.shape[4] + w
        rows = np.moveaxis(x, 1, -1).reshape(x.shape[0], -1, x.shape[1])
        np.take(rows, positions, axis=1, out=np.moveaxis(out, 1, -1), mode="clip")
        return
    # Gathering single elements is the slow part. Do it on as few rows as possible, then copy whole
    # rows or planes into place.
    (channels, depth, height, width), shrinks = x.shape[1:], len(h) < x.shape[3]
    elements, pieces = (h[:, None] * width + w, d) if shrinks else (w, d[:, None] * height + h)
    lines, length = (depth, height * width) if shrinks else (depth * height, width)
    step = max(1, _BLOCK_BYTES // (lines * elements.size * x.itemsize))
    for sample, first in itertools.product(range(len(x)), range(0, channels, step)):
        block = (sample, slice(first, first + step))
        resized = x[block].reshape(-1, lines, length).take(elements, 2, mode="wrap")
        resized.take(pieces, 1, out=out[block], mode="wrap")  # "raise" would buffer the result
