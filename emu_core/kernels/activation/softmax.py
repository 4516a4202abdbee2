"""Softmax over any set of axes, and its gradient."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from emu_core.base.arrays import Array, Axes
from emu_core.kernels.blocks import blocks, row_by_row
from emu_core.kernels.numeric import converted, kernel, store_converted, widened

_LEAST_SUM = 2.0**-10
"""From this on, no power that matters has underflowed."""


def softmax(x: Array, axes: Axes, stable: bool = True, *, out: Array) -> None:
    """Unless `stable`, large inputs overflow.

    Taking off the maximum is a third of the work, so it is done only where the sum shows the need.
    """
    in_place = np.may_share_memory(x, out)
    with row_by_row(x.shape[-1] if x.ndim else 1), np.errstate(over="ignore"):
        for part, powers in _blocks(x, out, axes):
            given = part.copy() if in_place else part
            sums = _sum(np.exp(given, out=powers), axes)
            if stable and not (safe := (sums >= _LEAST_SUM) & (sums < np.inf)).all():
                np.subtract(given, np.where(safe, 0, _peak(given, axes)), out=powers)
                sums = _sum(np.exp(powers, out=powers), axes)
            powers /= sums


def log_softmax(x: Array, axes: Axes, *, out: Array) -> None:
    for part, shifted in _blocks(x, out, axes):
        np.subtract(part, _peak(part, axes), out=shifted)
        shifted -= np.log(_sum(np.exp(shifted), axes))


def _peak(x: Array, axes: Axes) -> Array:
    return np.asarray(x.max(axes, keepdims=True, initial=-np.inf))  # quicker than with no initial


def _sum(x: Array, axes: Axes) -> Array:
    if axes == (x.ndim - 1,):  # BLAS is quicker over short rows
        return np.asarray(np.vecdot(x, np.ones(x.shape[-1], x.dtype)))[..., None]
    return np.asarray(x.sum(axes, keepdims=True))


def _blocks(x: Array, y: Array, axes: Axes) -> Iterator[tuple[Array, Array]]:
    """Parts of x and y in the working type, cut along the axes that come before `axes`."""
    outer = range(min((axis % x.ndim for axis in axes), default=0))
    cuts = [blocks(x.shape[axis], math.prod(x.shape[axis + 1 :])) for axis in outer]
    for block in itertools.product(*cuts):
        index: Any = (*block, ...)  # the ellipsis keeps a lone element an array
        part, stored = widened(x[index]), y[index]
        result = stored if stored.dtype == part.dtype else np.empty_like(part)
        yield part, result
        if result is not stored:
            store_converted(stored, result)


@kernel
def softmax_gradient(y: Array, dy: Array, axes: Axes) -> Array:
    dx: Array = y * (dy - (y * dy).sum(axes, keepdims=True))
    return dx


@kernel
def log_softmax_gradient(y: Array, dy: Array, axes: Axes) -> Array:
    dx: Array = dy - np.exp(y) * dy.sum(axes, keepdims=True)
    return dx


@kernel
def masked_softmax(x: Array, hidden: Array, scale: float, dtype: np.dtype[Any]) -> Array:
    """Along the last axis. A hidden score is -10000, so a row with no other is uniform."""
    scores = np.where(hidden, np.float32(-10000), converted(x * scale, dtype))
    softmax(scores, (x.ndim - 1,), out=(y := np.empty_like(x)))
    return y


@kernel
def masked_softmax_gradient(y: Array, dy: Array, hidden: Array, scale: float) -> Array:
    return np.where(hidden, 0, y * (dy - (y * dy).sum(-1, keepdims=True)) * scale)
