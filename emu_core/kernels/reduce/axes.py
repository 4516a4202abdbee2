"""Reductions over any set of axes, which stay in the result with an extent of 1."""

import enum
import math

import numpy as np

from emu_core.base.arrays import Array, Axes


class Reducer(enum.Enum):
    SUM = enum.auto()
    PRODUCT = enum.auto()
    MIN = enum.auto()
    MAX = enum.auto()
    ABS_MAX = enum.auto()
    MEAN = enum.auto()
    NORM1 = enum.auto()
    NORM2 = enum.auto()
    NONZERO_PRODUCT = enum.auto()


EXTREMES = (Reducer.MIN, Reducer.MAX, Reducer.ABS_MAX)
"""The reductions that pick one element, and so have a position."""


def reduced_axes(shape: tuple[int, ...], result: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(axis for axis, extent in enumerate(result) if extent != shape[axis])


def reduce(how: Reducer, x: Array, axes: tuple[int, ...], propagate_nan: bool = True) -> Array:
    """A new array of the type of x. Only the extremes can pass over a NaN."""
    combine: np.ufunc = np.add
    match how:
        case Reducer.PRODUCT | Reducer.NONZERO_PRODUCT:
            combine = np.multiply
        case Reducer.MIN:
            combine = np.minimum if propagate_nan else np.fmin
        case Reducer.MAX | Reducer.ABS_MAX:
            combine = np.maximum if propagate_nan else np.fmax
    # NumPy sums pairwise only along the innermost axis; along others float32 would drift.
    wide = np.float64 if combine is np.add and x.dtype == np.float32 else x.dtype
    total = combine.reduce(_terms(how, x), axes, wide, keepdims=True)
    result: Array = total.astype(x.dtype, copy=False)
    if how is Reducer.MEAN:
        return result / math.prod(x.shape[axis] for axis in axes)
    return np.sqrt(result) if how is Reducer.NORM2 else result


def p_norm(x: Array, axes: tuple[int, ...], order: float) -> Array:
    """In double. Order 0 counts what is not zero, and an infinite one gives an extreme size."""
    sizes = np.abs(x, dtype=np.float64)
    if math.isinf(order):
        return reduce(Reducer.MAX if order > 0 else Reducer.MIN, sizes, axes)
    if not order:
        return reduce(Reducer.SUM, (sizes != 0).astype(np.float64), axes)
    return reduce(Reducer.SUM, sizes**order, axes) ** (1 / order)


def positions(how: Reducer, x: Array, axes: tuple[int, ...], extremes: Array) -> Array:
    """Where each of the `extremes` first occurs, counting row-major over the reduced axes."""
    terms = _terms(how, x)
    found = (terms == extremes) | (np.isnan(terms) & np.isnan(extremes))
    rows = np.moveaxis(found, axes, range(-len(axes), 0)).reshape(*extremes.shape, -1)
    return np.asarray(rows.argmax(-1))


def _terms(how: Reducer, x: Array) -> Array:
    match how:
        case Reducer.ABS_MAX | Reducer.NORM1:
            x = np.abs(x)
        case Reducer.NORM2:
            x = np.square(x)
        case Reducer.NONZERO_PRODUCT:
            x = np.where(x == 0, 1, x)
    return x


_RUNS = range(16, 1 << 16)  # long enough to pay for a call to BLAS, and too short to drift


def weighted_sum(values: Array, axes: Axes, weights: Array | None = None) -> Array:
    """The sum of values * weights, which have one shape. The axes are kept."""
    dtype, first = values.dtype, values.ndim
    while first - 1 in axes and math.prod(values.shape[first - 1 :]) < _RUNS.stop:
        first -= 1
    outer, run = values.shape[:first], math.prod(values.shape[first:])
    if run in _RUNS and values.flags.c_contiguous:
        factors = np.ones(run, dtype) if weights is None else weights.reshape(*outer, run)
        sums = np.vecdot(values.reshape(*outer, run), factors)
        values = sums.reshape(outer + (1,) * (values.ndim - first))
    elif weights is not None:
        values = values * weights
    # NumPy sums pairwise only along the innermost axis; along others float32 would drift.
    result: Array = values.sum(axes, np.float64, keepdims=True)
    return result.astype(dtype)
