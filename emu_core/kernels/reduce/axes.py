"""Reductions over any set of axes, which stay in the result with an extent of 1."""

import enum
import math

import numpy as np

from emu_core.base.arrays import Array


class Reduction(enum.Enum):
    SUM = enum.auto()
    PRODUCT = enum.auto()
    MIN = enum.auto()
    MAX = enum.auto()
    ABS_MAX = enum.auto()
    MEAN = enum.auto()
    NORM1 = enum.auto()
    NORM2 = enum.auto()
    NONZERO_PRODUCT = enum.auto()


EXTREMES = (Reduction.MIN, Reduction.MAX, Reduction.ABS_MAX)
"""The reductions that pick one element, and so have a position."""


def reduced_axes(shape: tuple[int, ...], result: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(axis for axis, extent in enumerate(result) if extent != shape[axis])


def reduce(how: Reduction, x: Array, axes: tuple[int, ...], propagate_nan: bool = True) -> Array:
    """A new array of the type of x. Only the extremes can pass over a NaN."""
    combine: np.ufunc = np.add
    match how:
        case Reduction.PRODUCT | Reduction.NONZERO_PRODUCT:
            combine = np.multiply
        case Reduction.MIN:
            combine = np.minimum if propagate_nan else np.fmin
        case Reduction.MAX | Reduction.ABS_MAX:
            combine = np.maximum if propagate_nan else np.fmax
    # NumPy sums pairwise only along the innermost axis; along others float32 would drift.
    wide = np.float64 if combine is np.add and x.dtype == np.float32 else x.dtype
    total = combine.reduce(_terms(how, x), axes, wide, keepdims=True)
    result: Array = total.astype(x.dtype, copy=False)
    if how is Reduction.MEAN:
        return result / math.prod(x.shape[axis] for axis in axes)
    return np.sqrt(result) if how is Reduction.NORM2 else result


def p_norm(x: Array, axes: tuple[int, ...], order: float) -> Array:
    """In double. Order 0 counts what is not zero, and an infinite one gives an extreme size."""
    sizes = np.abs(x, dtype=np.float64)
    if math.isinf(order):
        return reduce(Reduction.MAX if order > 0 else Reduction.MIN, sizes, axes)
    if not order:
        return reduce(Reduction.SUM, (sizes != 0).astype(np.float64), axes)
    return reduce(Reduction.SUM, sizes**order, axes) ** (1 / order)


def positions(how: Reduction, x: Array, axes: tuple[int, ...], extremes: Array) -> Array:
    """Where each of the `extremes` first occurs, counting row-major over the reduced axes."""
    terms = _terms(how, x)
    found = (terms == extremes) | (np.isnan(terms) & np.isnan(extremes))
    rows = np.moveaxis(found, axes, range(-len(axes), 0)).reshape(*extremes.shape, -1)
    return np.asarray(rows.argmax(-1))


def _terms(how: Reduction, x: Array) -> Array:
    match how:
        case Reduction.ABS_MAX | Reduction.NORM1:
            x = np.abs(x)
        case Reduction.NORM2:
            x = np.square(x)
        case Reduction.NONZERO_PRODUCT:
            x = np.where(x == 0, 1, x)
    return x
