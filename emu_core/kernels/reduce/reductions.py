"""Sums, products, means, norms and extremes along axes.

A reduction's `out` may keep or drop the reduced axes. The 16-bit floats compute in float32.
"""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from emu_core.base.arrays import Array, Axes
from emu_core.kernels.numeric import converted, kernel
from emu_core.kernels.reduce.axes import Reducer, p_norm, reduce

Held: TypeAlias = np.dtype[Any] | None
"""The type to which a mean is rounded before it is subtracted, if it is."""

norm, all_equal = kernel(p_norm), kernel(np.array_equal)


@kernel
def reduce_sum(x: Array, axes: Axes) -> Array:
    """Integers wrap, and booleans are or-ed."""
    return reduce(Reducer.SUM, x, axes)


@kernel
def nansum(x: Array, axes: Axes) -> Array:
    return reduce(Reducer.SUM, np.where(np.isnan(x), np.zeros((), x.dtype), x), axes)


@kernel
def log_sum(x: Array, axes: Axes) -> Array:
    return np.asarray(np.log(reduce(Reducer.SUM, x, axes)))


@kernel
def log_sum_exp(x: Array, axes: Axes) -> Array:
    peak = reduce(Reducer.MAX, x, axes)
    shift = np.where(np.isinf(peak), 0, peak)
    return np.asarray(np.log(reduce(Reducer.SUM, np.exp(x - shift), axes)) + shift)


@kernel
def prod(x: Array, axes: Axes) -> Array:
    return reduce(Reducer.PRODUCT, x, axes)


@kernel
def mean(x: Array, axes: Axes) -> Array:
    return reduce(Reducer.MEAN, x.astype(np.float64) if x.dtype.kind in "iu" else x, axes)


def _moments(x: Array, axes: Axes, correction: int, held: Held) -> tuple[Array, Array]:
    centre = reduce(Reducer.MEAN, x, axes)
    if held is not None:
        centre = converted(converted(centre, held), x.dtype)
    freedom = max(math.prod(x.shape[axis] for axis in axes) - correction, 0)
    return reduce(Reducer.SUM, np.square(x - centre), axes) / float(freedom), centre


@kernel
def variance(x: Array, axes: Axes, correction: int, held: Held) -> tuple[Array, Array]:
    """The variance and the mean."""
    return _moments(x, axes, correction, held)


@kernel
def std(x: Array, axes: Axes, correction: int, held: Held) -> tuple[Array, Array]:
    """The standard deviation and the mean."""
    square, centre = _moments(x, axes, correction, held)
    return np.sqrt(square), centre


def _single_norm(x: Array, axes: Axes, order: float) -> Array:
    if order and all(x.shape[axis] == 1 for axis in axes):
        return np.asarray(np.abs(x))
    if not order or math.isinf(order):
        return p_norm(x, axes, order).astype(x.dtype)
    return np.asarray(reduce(Reducer.SUM, np.abs(x) ** order, axes) ** (1 / order))


@kernel
def single_norm(x: Array, axes: Axes, order: float) -> Array:
    """As `norm`, but the powers and their sum are float32, and so can overflow or vanish."""
    return _single_norm(x, axes, order)


@kernel
def clamping_renorm(x: Array, axes: Axes, order: float, limit: float) -> Array:
    """As `renorm`, but the factor is the clamped norm over the norm, which a NaN spoils."""
    norms = np.maximum(_single_norm(x, axes, order), 1e-12)
    return np.asarray(x * (np.minimum(norms, limit) / norms))


@kernel
def renorm(x: Array, axes: Axes, order: float, limit: float) -> Array:
    norms = p_norm(x, axes, order)
    return np.asarray(x * np.where(norms > limit, limit / norms, 1))


@kernel
def amax(x: Array, axes: Axes) -> Array:
    return reduce(Reducer.MAX, x, axes)


@kernel
def amin(x: Array, axes: Axes) -> Array:
    return reduce(Reducer.MIN, x, axes)


@kernel
def aminmax(x: Array, axes: Axes) -> tuple[Array, Array]:
    return reduce(Reducer.MIN, x, axes), reduce(Reducer.MAX, x, axes)


@kernel
def max_with_index(x: Array, axes: Axes) -> tuple[Array, Array]:
    """The element and its place: the first of several, or the first NaN."""
    return _found(np.argmax, x, *axes)


@kernel
def min_with_index(x: Array, axes: Axes) -> tuple[Array, Array]:
    return _found(np.argmin, x, *axes)


def _found(find: Callable[..., Any], x: Array, axis: int = 0) -> tuple[Array, Array]:
    x = np.atleast_1d(x)
    places = find(x, axis, keepdims=True)
    return np.take_along_axis(x, places, axis), places
