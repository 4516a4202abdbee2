"""Sums, products, means, norms and extremes along axes.

A reduction's `out` may keep or drop the reduced axes. The 16-bit floats compute in float32.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.activation.softmax import Axes
from emu_core.kernels.numeric import kernel
from emu_core.kernels.reduce.axes import Reduction, p_norm, reduce

norm, all_equal = kernel(p_norm), kernel(np.array_equal)


@kernel
def total(x: Array, axes: Axes) -> Array:
    """Integers wrap, and booleans are or-ed."""
    return reduce(Reduction.SUM, x, axes)


@kernel
def total_of_numbers(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.SUM, np.where(np.isnan(x), np.zeros((), x.dtype), x), axes)


@kernel
def log_total(x: Array, axes: Axes) -> Array:
    return np.asarray(np.log(reduce(Reduction.SUM, x, axes)))


@kernel
def log_sum_exp(x: Array, axes: Axes) -> Array:
    peak = reduce(Reduction.MAX, x, axes)
    shift = np.where(np.isinf(peak), 0, peak)
    return np.asarray(np.log(reduce(Reduction.SUM, np.exp(x - shift), axes)) + shift)


@kernel
def product(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.PRODUCT, x, axes)


@kernel
def mean(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.MEAN, x.astype(np.float64) if x.dtype.kind in "iu" else x, axes)


def _moments(x: Array, axes: Axes, correction: int) -> tuple[Array, Array]:
    centre = reduce(Reduction.MEAN, x, axes)
    freedom = max(math.prod(x.shape[axis] for axis in axes) - correction, 0)
    return reduce(Reduction.SUM, np.square(x - centre), axes) / float(freedom), centre


@kernel
def variance(x: Array, axes: Axes, correction: int) -> tuple[Array, Array]:
    """And the mean."""
    return _moments(x, axes, correction)


@kernel
def deviation(x: Array, axes: Axes, correction: int) -> tuple[Array, Array]:
    """And the mean."""
    square, centre = _moments(x, axes, correction)
    return np.sqrt(square), centre


@kernel
def limit_norm(x: Array, axes: Axes, order: float, limit: float) -> Array:
    norms = p_norm(x, axes, order)
    return np.asarray(x * np.where(norms > limit, limit / norms, 1))


@kernel
def greatest(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.MAX, x, axes)


@kernel
def least(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.MIN, x, axes)


@kernel
def bounds(x: Array, axes: Axes) -> tuple[Array, Array]:
    return reduce(Reduction.MIN, x, axes), reduce(Reduction.MAX, x, axes)


@kernel
def first_greatest(x: Array, axes: Axes) -> tuple[Array, Array]:
    """The element and its place: the first of several, or the first NaN."""
    return _found(np.argmax, x, *axes)


@kernel
def first_least(x: Array, axes: Axes) -> tuple[Array, Array]:
    return _found(np.argmin, x, *axes)


def _found(find: Callable[..., Any], x: Array, axis: int = 0) -> tuple[Array, Array]:
    x = np.atleast_1d(x)
    places = find(x, axis, keepdims=True)
    return np.take_along_axis(x, places, axis), places
