"""Pooling regions of images. A region is an image's index and the corners (x1, y1, x2, y2).

Each way of pooling weighs rows and columns apart, so it is a pair of matrices for each region.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import require_none
from emu_core.kernels.numeric import kernel

_MAX_SAMPLES = 1024


class Aligned(NamedTuple):
    """The mean of bilinear samples in each bin."""

    scale: float
    samples: int
    """Along each axis of a bin. With 0 there is about one for each pixel."""
    end_mode: int
    """1 counts the last pixel in, and 2 moves the region by half a pixel."""

    def weights(self, start: float, end: float, bins: int, extent: int) -> Array:
        start, end = start * self.scale, (end + (self.end_mode == 1)) * self.scale
        length = end - start if self.end_mode else max(end - start, 1)
        count = min(self.samples if self.samples > 0 else math.ceil(length / bins), _MAX_SAMPLES)
        if count < 1:
            return np.zeros((bins, extent))
        at = (
            start
            - (self.end_mode == 2) / 2
            + (np.arange(bins * count) + 0.5) * length / bins / count
        )
        near = np.maximum(1 - np.abs(np.clip(at, 0, extent - 1)[:, None] - np.arange(extent)), 0)
        near[(at < -1) | (at > extent)] = 0
        return np.asarray(near.reshape(bins, count, extent).mean(1))


class Quantised(NamedTuple):
    """The mean of the whole pixels that each bin touches."""

    scale: float

    def weights(self, start: float, end: float, bins: int, extent: int) -> Array:
        start, end = round(start) * self.scale, round(end + 1) * self.scale
        edges = (start + np.arange(bins + 1) * max(end - start, 0.1) / bins)[:, None]
        pixels = np.arange(extent)
        inside = (np.floor(edges[:-1]) <= pixels) & (pixels < np.ceil(edges[1:]))
        return np.asarray(inside / np.maximum(inside.sum(1, keepdims=True), 1))


def _matrices(
    way: Aligned | Quantised, regions: Array, bins: tuple[int, int], shape: tuple[int, ...]
) -> Iterator[tuple[int, int, Array, Array]]:
    """For each region that covers anything: its number, its image, and the rows' and columns'."""
    regions = np.nan_to_num(regions.reshape(-1, 5).astype(np.float32))
    bad = np.zeros(len(regions), bool)
    for number, (image, x1, y1, x2, y2) in enumerate(regions.tolist()):
        rows, columns = (
            way.weights(y1, y2, bins[0], shape[2]),
            way.weights(x1, x2, bins[1], shape[3]),
        )
        if rows.any() and columns.any():
            bad[number] = not 0 <= image < shape[0]
            if not bad[number]:
                yield number, int(image), rows, columns
    require_none("rois", bad, regions[:, 0], shape[0])


def _subscripts(way: Aligned | Quantised) -> str:
    """In position-sensitive pooling, each bin has channels of its own."""
    return "cijhw" if isinstance(way, Quantised) else "chw"


def _grouped(way: Aligned | Quantised, x: Array, bins: tuple[int, int]) -> Array:
    return x.reshape(len(x), -1, *bins, *x.shape[2:]) if isinstance(way, Quantised) else x


@kernel
def pool(way: Aligned | Quantised, x: Array, regions: Array, bins: tuple[int, int]) -> Array:
    images = _grouped(way, x, bins)
    y = np.zeros((regions.size // 5, images.shape[1], *bins), x.dtype)
    for number, image, rows, columns in _matrices(way, regions, bins, x.shape):
        formula = f"{_subscripts(way)},ih,jw->cij"
        y[number] = np.einsum(formula, images[image], rows, columns, optimize=True)
    return y


@kernel
def pool_gradient(
    way: Aligned | Quantised, dy: Array, regions: Array, shape: tuple[int, ...]
) -> Array:
    bins = dy.shape[2], dy.shape[3]
    images = _grouped(way, dx := np.zeros(shape, dy.dtype), bins)
    for number, image, rows, columns in _matrices(way, regions, bins, shape):
        formula = f"cij,ih,jw->{_subscripts(way)}"
        images[image] += np.einsum(formula, dy[number], rows, columns, optimize=True)
    return dx
