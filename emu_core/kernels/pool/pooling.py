"""Maximum and average pooling of (N, C, ...) arrays, and their gradients.

Each returns a new array in the working type, ready for `blend`. The pooled `extents` are the
caller's to choose, so rounding up, rounding down and cropping need no options.
"""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import met
from emu_core.kernels.numeric import working_type

Shape = tuple[int, ...]
_ALL = slice(None)


class PoolWindow(NamedTuple):
    """How the window moves over each spatial axis, and the padding before and after the data."""

    size: Shape
    stride: Shape
    leading: Shape
    trailing: Shape
    dilation: Shape = ()

    def gap(self, axis: int) -> int:
        return self.dilation[axis] if self.dilation else 1

    def extents(self, space: Shape, round_up: bool = False) -> Shape:
        """How many whole windows fit. Rounding up adds a last one, unless it starts in padding."""
        extents = []
        for i, (n, stride) in enumerate(zip(space, self.stride, strict=True)):
            end, span = self.leading[i] + n, (self.size[i] - 1) * self.gap(i) + 1
            moves = (end + self.trailing[i] - span + round_up * (stride - 1)) // stride
            extents.append(moves if round_up and moves * stride >= end else moves + 1)
        return tuple(extents)

    def taps(self, axis: int, n: int, extent: int) -> Iterator[tuple[slice, slice]]:
        """For each place in the window: the data that it meets, and the windows that do so."""
        stride, before, dilation = self.stride[axis], self.leading[axis], self.gap(axis)
        lowest = max(0, -(((extent - 1) * stride - before) // dilation))
        for tap in range(lowest, min(self.size[axis], -((-before - n) // dilation))):
            source, pooled = met(tap * dilation - before, stride, n, extent)
            if pooled.start < pooled.stop:
                yield source, pooled

    def counts(self, space: Shape, extents: Shape, count_padding: bool) -> Array:
        """The elements in each window, which must not be dilated; 1 where there is none."""
        along = []
        for i, (n, extent) in enumerate(zip(space, extents, strict=True)):
            low, high = (-self.leading[i], n + self.trailing[i]) if count_padding else (0, n)
            starts = np.arange(extent, dtype=float) * self.stride[i] - self.leading[i]
            lengths = np.minimum(starts + self.size[i], high) - np.maximum(starts, low)
            along.append(np.maximum(lengths, 1))
        return np.asarray(functools.reduce(np.multiply.outer, along))


@frozen
class Adaptive:
    """Windows that share each axis out evenly, and are widened to whole elements."""

    @staticmethod
    def bounds(n: int, extent: int) -> tuple[Array, Array]:
        edges = np.arange(extent + 1) * n
        return edges[:-1] // extent, -(-edges[1:] // extent)

    def taps(self, axis: int, n: int, extent: int) -> Iterator[tuple[Array, slice]]:
        """A short window meets its last element twice, which does a maximum no harm."""
        starts, ends = self.bounds(n, extent)
        for tap in range((ends - starts).max()):
            yield np.minimum(starts + tap, ends - 1), _ALL


def max_pool(x: Array, window: PoolWindow, extents: Shape, propagate_nan: bool = True) -> Array:
    """The greatest value in each window; -inf where there is none."""
    return _fold(np.maximum if propagate_nan else np.fmax, -np.inf, _real(x), window, extents)


def integer_max_pool(x: Array, window: PoolWindow, extents: Shape) -> Array:
    """In x's own type, since no float holds every integer."""
    return _fold(np.maximum, np.iinfo(x.dtype).min, x, window, extents)


def max_pool_with_places(
    x: Array, window: PoolWindow | Adaptive, extents: Shape
) -> tuple[Array, Array]:
    """The greatest value in each window, and the flat index in its plane of the first such."""
    x, space = _real(x), x.shape[2:]
    size = math.prod(space)
    # Earlier places rank higher, so that a maximum picks among ties with no branch.
    ranks = np.arange(size, 0, -1, dtype=np.min_scalar_type(size)).reshape(1, 1, *space)
    for axis, extent in enumerate(extents):
        taps = list(window.taps(axis, space[axis], extent))
        seen = _by_tap(x, taps, 2 + axis, extent, -np.inf)
        x = seen.max(0, initial=-np.inf)
        hits = seen == x
        if np.isnan(x.max()):
            hits |= np.isnan(seen)
        ranks = (hits * _by_tap(ranks, taps, 2 + axis, extent, 0)).max(0, initial=0)
    return x, size - ranks


def average_pool(x: Array, window: PoolWindow, extents: Shape, count_padding: bool) -> Array:
    """The mean of each window; 0 where it holds no data."""
    sums = sum_pool(x, window, extents)
    sums /= window.counts(x.shape[2:], extents, count_padding).astype(sums.dtype)
    return sums


def sum_pool(x: Array, window: PoolWindow, extents: Shape) -> Array:
    return _fold(np.add, 0, _real(x), window, extents)


def adaptive_average_pool(x: Array, extents: Shape) -> Array:
    x = _real(x)
    for axis, extent in enumerate(extents, 2):
        bounds = zip(*Adaptive.bounds(x.shape[axis], extent), strict=True)
        x = np.stack([x[(*[_ALL] * axis, slice(*bound))].mean(axis) for bound in bounds], axis)
    return x


def adaptive_average_pool_gradient(dy: Array, space: Shape) -> Array:
    dy = _real(dy)
    for axis, n in reversed(list(enumerate(space, 2))):
        dx = _resized(dy, axis, n, 0)
        bounds = zip(*Adaptive.bounds(n, dy.shape[axis]), strict=True)
        for share, (start, end) in zip(np.moveaxis(dy, axis, 0), bounds, strict=True):
            np.moveaxis(dx, axis, 0)[start:end] += share / int(end - start)
        dy = dx
    return dy


def max_pool_gradient(x: Array, y: Array, dy: Array, window: PoolWindow) -> Array:
    """Each dy goes to the first element of its window, in row-major order, that equals y."""
    x, y, dy = _real(x), _real(y), _real(dy)
    dx, unclaimed = np.zeros_like(x), np.ones_like(y, bool)
    axes = [list(window.taps(i, n, y.shape[2 + i])) for i, n in enumerate(x.shape[2:])]
    for taps in itertools.product(*axes):
        source, pooled = ((_ALL, _ALL, *slices) for slices in zip(*taps, strict=True))
        claims = (x[source] == y[pooled]) & unclaimed[pooled]
        unclaimed[pooled] ^= claims
        dx[source] += np.where(claims, dy[pooled], 0)
    return dx


def average_pool_gradient(
    dy: Array, window: PoolWindow, space: Shape, count_padding: bool
) -> Array:
    """`space` is the input's spatial shape."""
    dy = _real(dy)
    shares = dy / window.counts(space, dy.shape[2:], count_padding).astype(dy.dtype)
    return sum_pool_gradient(shares, window, space)


def sum_pool_gradient(dy: Array, window: PoolWindow, space: Shape) -> Array:
    dy = _real(dy)
    for axis, n in reversed(list(enumerate(space))):
        at = 2 + axis
        outer, dx = (_ALL,) * at, _resized(dy, at, n, 0)
        for source, pooled in window.taps(axis, n, dy.shape[at]):
            dx[(*outer, source)] += dy[(*outer, pooled)]
        dy = dx
    return dy


def _by_tap(
    x: Array, taps: Sequence[tuple[Any, slice]], axis: int, extent: int, empty: float
) -> Array:
    """What each tap meets, packed, since NumPy compares only contiguous arrays quickly."""
    outer = (_ALL,) * axis
    seen = np.empty((len(taps), *x.shape[:axis], extent, *x.shape[axis + 1 :]), x.dtype)
    for layer, (source, pooled) in zip(seen, taps, strict=True):
        first, stop, _ = pooled.indices(extent)
        layer[(*outer, pooled)] = x[(*outer, source)]
        layer[(*outer, slice(first))] = layer[(*outer, slice(stop, None))] = empty
    return seen


def _fold(combine: np.ufunc, empty: float, x: Array, window: PoolWindow, extents: Shape) -> Array:
    """One axis at a time, so that a k-by-k window takes 2k passes rather than k squared."""
    for axis, extent in enumerate(extents):
        outer = (_ALL,) * (2 + axis)
        y = _resized(x, 2 + axis, extent, empty)
        for source, pooled in window.taps(axis, x.shape[2 + axis], extent):
            part = y[(*outer, pooled)]
            combine(part, x[(*outer, source)], out=part)
        x = y
    return x


def _resized(like: Array, axis: int, extent: int, fill: float) -> Array:
    return np.full_like(like, fill, shape=(*like.shape[:axis], extent, *like.shape[axis + 1 :]))


def _real(x: Array) -> Array:
    return x.astype(np.promote_types(working_type(x.dtype), np.float32), copy=False)
