"""Running sums, products and extremes along an axis."""

import numpy as np

from emu_core.base.arrays import Array, Axes
from emu_core.kernels.numeric import kernel


@kernel
def cumsum(x: Array, axes: Axes, exclusive: bool = False, reverse: bool = False) -> Array:
    """An `exclusive` sum stops short of each element."""
    terms = np.flip(x, axes) if reverse else x
    if exclusive:
        terms = np.roll(np.atleast_1d(terms), 1, axes or 0)
        terms.swapaxes(0, *axes or [0])[0] = 0
    sums = np.cumsum(terms, *axes, dtype=np.float64 if x.dtype == np.float32 else x.dtype)
    return np.flip(sums, axes) if reverse else sums


@kernel
def cumprod(x: Array, axes: Axes) -> Array:
    return np.cumprod(x, *axes, dtype=x.dtype)


@kernel
def cummax(x: Array, axes: Axes) -> tuple[Array, Array]:
    """The element and its place: the last of several, or the last NaN."""
    return _running_extreme(np.maximum, x, *axes)


@kernel
def cummin(x: Array, axes: Axes) -> tuple[Array, Array]:
    return _running_extreme(np.minimum, x, *axes)


def _running_extreme(better: np.ufunc, x: Array, axis: int = 0) -> tuple[Array, Array]:
    x = np.atleast_1d(x)
    best = better.accumulate(x, axis)
    places: Array = np.indices(x.shape, sparse=True)[axis]
    return best, np.maximum.accumulate(np.where((x == best) | np.isnan(x), places, 0), axis)
