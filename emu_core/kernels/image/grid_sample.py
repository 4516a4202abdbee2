"""Affine grids and sampling on them, as in spatial transformer networks (Jaderberg et al., 2015).

Images are (batch, channel, row, column), and volumes have a depth before the rows. A grid is
(batch, ..., row, column, coordinate) and holds x, then y, then z, each running from -1 to 1.
All arrays come in working precision.
"""

import enum
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.image.resize import Filter, cubic


class Beyond(enum.Enum):
    """What lies outside the image."""

    ZEROS = enum.auto()
    EDGE = enum.auto()
    MIRROR = enum.auto()


class Sampling(NamedTuple):
    filter: Filter = Filter.LINEAR
    beyond: Beyond = Beyond.ZEROS
    corners: bool = True
    """Whether -1 and 1 are the centres of the corner pixels, and not their outer edges."""
    stand_in: int | None = None
    """The pixel that linear and nearest sampling take for a position that is not finite."""
    in_pixels: bool = False
    """Whether the grid counts pixels, and does not run from -1 to 1."""


_USUAL = Sampling()


def _points(lines: Sequence[Array], like: Array) -> Array:
    """(x, y, ..., 1) for each pixel, from the coordinates along each axis."""
    mesh = np.meshgrid(*lines, indexing="ij")
    return np.stack([*mesh[::-1], np.ones_like(mesh[0])], axis=-1).astype(like.dtype)


def _transformed(theta: Array, lines: Sequence[Array]) -> Array:
    return np.moveaxis(np.tensordot(theta, _points(lines, theta), (2, -1)), 1, -1)


def affine_grid(theta: Array, height: int, width: int) -> Array:
    """Where each of the (batch, 2, 3) transforms takes each pixel. A lone pixel is at -1."""
    return _transformed(theta, [np.linspace(-1, 1, n) for n in (height, width)])


def centred_affine_grid(theta: Array, sizes: Sequence[int], corners: bool) -> Array:
    """For images or volumes. A lone pixel is at 0."""
    lines = [(2 * np.arange(n) - (n - 1)) / max(n - corners, 1) for n in sizes]
    return _transformed(theta, lines)


def affine_grid_backward(dgrid: Array) -> Array:
    points = _points([np.linspace(-1, 1, n) for n in dgrid.shape[1:3]], dgrid)
    return np.tensordot(dgrid, points, axes=((1, 2), (0, 1)))


class _Tap(NamedTuple):
    """One of the pixels, along one axis, that each point draws on."""

    pixel: Array
    inside: Array
    weight: Array
    slope: Any
    """Of the weight, as the grid's coordinate grows."""


def _bounded(position: Array, extent: int, how: Sampling) -> tuple[Array, Any]:
    """The position that stands in for one that may be outside, and its slope."""
    slope: Any = 1
    if how.beyond is Beyond.MIRROR and (span := extent - how.corners):
        low = 0 if how.corners else -0.5
        flips, rest = np.divmod(np.abs(position - low), span)
        slope = np.where((position < low) == (flips % 2 == 1), 1, -1).astype(position.dtype)
        position = np.where(flips % 2, span - rest, rest) + low
    if how.beyond is Beyond.ZEROS:
        return position, slope
    free = (position > 0) & (position < extent - 1)
    return position.clip(0, extent - 1), free.astype(position.dtype) * slope


def _cubic_slope(distance: Array, a: float = -0.75) -> Array:
    d = np.abs(distance)
    steep = np.where(d <= 1, (3 * (a + 2) * d - 2 * (a + 3)) * d, a * ((3 * d - 10) * d + 8))
    slope: Array = np.sign(distance) * steep
    return slope


def _taps(coordinate: Array, extent: int, how: Sampling) -> Iterator[_Tap]:
    half = (extent - how.corners) / 2
    position = (coordinate + 1) * half - (0 if how.corners else 0.5)
    if how.in_pixels:
        half, position = 1, coordinate
    found: list[tuple[Array, Array, Any]]
    if how.filter is Filter.CUBIC:  # here each pixel is brought inside, and not the point
        pixels = [np.floor(position) + step for step in range(-1, 3)]
        found = [
            (_bounded(at, extent, how)[0], cubic(position - at), _cubic_slope(position - at))
            for at in pixels
        ]
    else:
        position, slope = _bounded(position, extent, how)
        if how.stand_in is not None:
            position = np.where(np.isfinite(position), position, how.stand_in)
        if how.filter is Filter.LINEAR:
            fraction = position - (below := np.floor(position))
            found = [(below, 1 - fraction, -slope), (below + 1, fraction, slope)]
        else:
            found = [(np.rint(position), np.ones_like(position), 0)]
    for pixel, weight, slope in found:
        inside = (pixel >= 0) & (pixel < extent)
        yield _Tap(np.where(inside, pixel, 0).astype(np.intp), inside, weight, slope * half)


def _neighbours(
    x: Array, grid: Array, how: Sampling
) -> Iterator[tuple[Sequence[_Tap], Array, Array]]:
    """Each neighbour's tap along each axis, where it is inside, and its values, channels last."""
    samples, image = np.arange(len(x)).reshape(-1, *[1] * (x.ndim - 2)), np.moveaxis(x, 1, -1)
    axes = [_taps(grid[..., 1 - axis], x.shape[axis], how) for axis in range(2, x.ndim)]
    for taps in itertools.product(*axes):
        inside = functools.reduce(np.logical_and, [tap.inside for tap in taps])
        values = image[(samples, *(tap.pixel for tap in taps))]
        values[~inside] = 0
        yield taps, inside, values


def _weight(taps: Sequence[_Tap]) -> Any:
    return math.prod(tap.weight for tap in taps)


def sample(x: Array, grid: Array, how: Sampling = _USUAL) -> Array:
    y = np.zeros((*grid.shape[:-1], x.shape[1]), x.dtype)
    for taps, _, values in _neighbours(x, grid, how):
        y += values * _weight(taps)[..., None]
    return np.moveaxis(y, -1, 1)


def sample_backward(
    x: Array, grid: Array, dy: Array, how: Sampling = _USUAL
) -> tuple[Array, Array]:
    """The gradients of the image and of the grid."""
    dy = np.moveaxis(dy, 1, -1)
    dx, dgrid = np.zeros(np.moveaxis(x, 1, -1).shape, x.dtype), np.zeros_like(grid)
    for taps, inside, values in _neighbours(x, grid, how):
        points = np.nonzero(inside)
        shares = dy[points] * _weight(taps)[points][:, None]
        np.add.at(dx, (points[0], *(tap.pixel[points] for tap in taps)), shares)
        pull = (values * dy).sum(axis=-1)
        for axis, tap in enumerate(taps):
            dgrid[..., -1 - axis] += pull * _weight([*taps[:axis], *taps[axis + 1 :]]) * tap.slope
    return np.moveaxis(dx, -1, 1), dgrid
