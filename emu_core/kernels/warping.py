"""Affine grids and bilinear sampling, as in spatial transformer networks (Jaderberg et al., 2015).

Images are (batch, channel, row, column). A grid is (batch, row, column, 2) and holds x, then y,
where -1 and 1 are the centres of the corner pixels. Beyond them the image is 0.
All arrays come in working precision.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.host import Array


def _points(height: int, width: int, like: Array) -> Array:
    """(x, y, 1) for each pixel."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    return np.stack([x, y, np.ones_like(x)], axis=-1).astype(like.dtype)


def affine_grid(theta: Array, height: int, width: int) -> Array:
    """Where each of the (batch, 2, 3) transforms takes each pixel."""
    grid: Array = _points(height, width, theta) @ theta.swapaxes(1, 2)[:, None]
    return grid


def affine_grid_backward(dgrid: Array) -> Array:
    _, height, width, _ = dgrid.shape
    return np.tensordot(dgrid, _points(height, width, dgrid), axes=((1, 2), (0, 1)))


class _Tap(NamedTuple):
    """One of the two pixels, along one axis, that each point lies between."""

    pixel: Array
    inside: Array
    weight: Array
    slope: float
    """Of the weight, as the grid's coordinate grows."""


def _taps(coordinate: Array, extent: int) -> Iterator[_Tap]:
    half = (extent - 1) / 2
    position = (coordinate + 1) * half
    below = np.floor(position)
    fraction = position - below
    for pixel, weight, slope in (below, 1 - fraction, -half), (below + 1, fraction, half):
        inside = (pixel >= 0) & (pixel < extent)
        yield _Tap(np.where(inside, pixel, 0).astype(np.intp), inside, weight, slope)


def _corners(x: Array, grid: Array) -> Iterator[tuple[_Tap, _Tap, Array]]:
    """Each corner's row and column, and its values with the channels last."""
    samples = np.arange(len(x))[:, None, None]
    rows, columns = _taps(grid[..., 1], x.shape[2]), _taps(grid[..., 0], x.shape[3])
    for row, column in itertools.product(rows, columns):
        values = x[samples, :, row.pixel, column.pixel]
        values[~(row.inside & column.inside)] = 0
        yield row, column, values


def sample(x: Array, grid: Array) -> Array:
    y = np.zeros((*grid.shape[:3], x.shape[1]), x.dtype)
    for row, column, values in _corners(x, grid):
        y += values * (row.weight * column.weight)[..., None]
    return np.moveaxis(y, -1, 1)


def sample_backward(x: Array, grid: Array, dy: Array) -> tuple[Array, Array]:
    """The gradients of the image and of the grid."""
    dy = np.moveaxis(dy, 1, -1)
    dx, dgrid = np.zeros(np.moveaxis(x, 1, -1).shape, x.dtype), np.zeros_like(grid)
    for row, column, values in _corners(x, grid):
        inside = np.nonzero(row.inside & column.inside)
        shares = dy[inside] * (row.weight * column.weight)[inside][:, None]
        np.add.at(dx, (inside[0], row.pixel[inside], column.pixel[inside]), shares)
        pull = (values * dy).sum(axis=-1)
        dgrid[..., 0] += pull * row.weight * column.slope
        dgrid[..., 1] += pull * column.weight * row.slope
    return np.moveaxis(dx, -1, 1), dgrid
