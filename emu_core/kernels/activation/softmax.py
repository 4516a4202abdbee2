"""Softmax over any set of axes. Each function returns an array of its input's type."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from emu_core.base.arrays import Array, Axes
from emu_core.kernels.blocks import blocks

_LEAST_SUM = 2.0**-10
"""From this on, no power that matters has underflowed."""


def softmax(x: Array, axes: Axes, stable: bool = True, out: Array | None = None) -> Array:
    """Unless `stable`, large inputs overflow.

    Taking off the maximum is a third of the work, so it is done only where the sum shows the need.
    """
    y = np.empty_like(x) if out is None else out
    in_place = np.may_share_memory(x, y)
    for part, powers in _blocks(x, y, axes):
        given = part.copy() if in_place else part
        with np.errstate(over="ignore"):
            sums = _sum(np.exp(given, out=powers), axes)
        if stable and not (safe := (sums >= _LEAST_SUM) & (sums < np.inf)).all():
            np.subtract(given, np.where(safe, 0, _peak(given, axes)), out=powers)
            sums = _sum(np.exp(powers, out=powers), axes)
        powers /= sums
    return y


def log_softmax(x: Array, axes: Axes, out: Array | None = None) -> Array:
    y = np.empty_like(x) if out is None else out
    for part, shifted in _blocks(x, y, axes):
        np.subtract(part, _peak(part, axes), out=shifted)
        shifted -= np.log(_sum(np.exp(shifted), axes))
    return y


def _peak(x: Array, axes: Axes) -> Array:
    return np.asarray(x.max(axes, keepdims=True, initial=-np.inf))  # quicker than with no initial


def _sum(x: Array, axes: Axes) -> Array:
    if axes == (x.ndim - 1,):  # BLAS is quicker over short rows
        return np.asarray(np.vecdot(x, np.ones(x.shape[-1], x.dtype)))[..., None]
    return np.asarray(x.sum(axes, keepdims=True))


def _blocks(x: Array, y: Array, axes: Axes) -> Iterator[tuple[Array, Array]]:
    """Matching views of both, cut along the axes that come before `axes`."""
    outer = range(min((axis % x.ndim for axis in axes), default=0))
    cuts = [blocks(x.shape[axis], math.prod(x.shape[axis + 1 :])) for axis in outer]
    for block in itertools.product(*cuts):
        index: Any = (*block, ...)  # the ellipsis keeps a lone element an array
        yield x[index], y[index]


def softmax_gradient(y: Array, dy: Array, axes: Axes) -> Array:
    dx: Array = y * (dy - (y * dy).sum(axes, keepdims=True))
    return dx


def log_softmax_gradient(y: Array, dy: Array, axes: Axes) -> Array:
    dx: Array = dy - np.exp(y) * dy.sum(axes, keepdims=True)
    return dx
