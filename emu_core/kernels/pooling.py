"""Maximum and average pooling of (N, C, ...) arrays, and their gradients.

Each returns a new array in the working type, ready for `blend`. The pooled `extents` are the
caller's to choose, so rounding up, rounding down and cropping need no options.
"""

import functools
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.host import Array
from emu_core.kernels.numeric import working_type

Shape = tuple[int, ...]
_ALL = slice(None)


class Window(NamedTuple):
    """How the window moves over each spatial axis, and the padding before and after the data."""

    size: Shape
    stride: Shape
    leading: Shape
    trailing: Shape

    def extents(self, space: Shape) -> Shape:
        """How many whole windows fit along each axis."""
        return tuple(
            1 + (n + before + after - size) // stride
            for n, size, stride, before, after in zip(space, *self, strict=True)
        )


def max_pool(x: Array, window: Window, extents: Shape, propagate_nan: bool = True) -> Array:
    """The greatest value in each window; -inf where there is none."""
    return _fold(np.maximum if propagate_nan else np.fmax, -np.inf, x, window, extents)


def average_pool(x: Array, window: Window, extents: Shape, count_padding: bool) -> Array:
    """The mean of each window; 0 where it holds no data."""
    sums = sum_pool(x, window, extents)
    sums /= _counts(x.shape[2:], window, extents, count_padding).astype(sums.dtype)
    return sums


def sum_pool(x: Array, window: Window, extents: Shape) -> Array:
    return _fold(np.add, 0, x, window, extents)


def max_pool_gradient(x: Array, y: Array, dy: Array, window: Window) -> Array:
    """Each dy goes to the first element of its window, in row-major order, that equals y."""
    x, y, dy = _real(x), _real(y), _real(dy)
    dx, unclaimed = np.zeros_like(x), np.ones_like(y, bool)
    axes = [list(_taps(window, i, n, y.shape[2 + i])) for i, n in enumerate(x.shape[2:])]
    for taps in itertools.product(*axes):
        source, pooled = ((_ALL, _ALL, *slices) for slices in zip(*taps, strict=True))
        claims = (x[source] == y[pooled]) & unclaimed[pooled]
        unclaimed[pooled] ^= claims
        dx[source] += np.where(claims, dy[pooled], 0)
    return dx


def average_pool_gradient(dy: Array, window: Window, space: Shape, count_padding: bool) -> Array:
    """`space` is the input's spatial shape."""
    dy = _real(dy)
    shares = dy / _counts(space, window, dy.shape[2:], count_padding).astype(dy.dtype)
    return sum_pool_gradient(shares, window, space)


def sum_pool_gradient(dy: Array, window: Window, space: Shape) -> Array:
    dy = _real(dy)
    for axis, n in reversed(list(enumerate(space))):
        outer = (_ALL,) * (2 + axis)
        dx = _resized(dy, 2 + axis, n, 0)
        for source, pooled in _taps(window, axis, n, dy.shape[2 + axis]):
            dx[(*outer, source)] += dy[(*outer, pooled)]
        dy = dx
    return dy


def _fold(combine: np.ufunc, empty: float, x: Array, window: Window, extents: Shape) -> Array:
    """One axis at a time, so that a k-by-k window takes 2k passes rather than k squared."""
    x = _real(x)
    for axis, extent in enumerate(extents):
        outer = (_ALL,) * (2 + axis)
        y = _resized(x, 2 + axis, extent, empty)
        for source, pooled in _taps(window, axis, x.shape[2 + axis], extent):
            part = y[(*outer, pooled)]
            combine(part, x[(*outer, source)], out=part)
        x = y
    return x


def _taps(window: Window, axis: int, n: int, extent: int) -> Iterator[tuple[slice, slice]]:
    """For each place in the window: the data that it meets, and the windows in which it does."""
    size, stride, before = window.size[axis], window.stride[axis], window.leading[axis]
    for shift in range(max(-before, (1 - extent) * stride), min(size - before, n)):
        first, end = max(0, -(shift // stride)), min(extent, -((shift - n) // stride))
        if first < end:
            yield slice(first * stride + shift, end * stride + shift, stride), slice(first, end)


def _counts(space: Shape, window: Window, extents: Shape, count_padding: bool) -> Array:
    along = []
    for n, extent, size, stride, before, after in zip(space, extents, *window, strict=True):
        low, high = (-before, n + after) if count_padding else (0, n)
        starts = np.arange(extent, dtype=float) * stride - before
        along.append(np.maximum(np.minimum(starts + size, high) - np.maximum(starts, low), 1))
    return np.asarray(functools.reduce(np.multiply.outer, along))


def _resized(like: Array, axis: int, extent: int, fill: float) -> Array:
    return np.full_like(like, fill, shape=(*like.shape[:axis], extent, *like.shape[axis + 1 :]))


def _real(x: Array) -> Array:
    return x.astype(np.promote_types(working_type(x.dtype), np.float32), copy=False)
