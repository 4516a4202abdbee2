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


@kernel
def forgetful_cummin(x: Array, axes: Axes) -> tuple[Array, Array]:
    """As `cummin`, but it begins again after each NaN."""
    if not np.isnan(x).any():
        return _running_extreme(np.minimum, x, *axes)
    (axis,) = axes or (0,)
    best = np.moveaxis(np.array(x, ndmin=1), axis, 0)
    places = np.zeros(best.shape, np.intp)
    for at in range(1, len(best)):
        stays = best[at - 1] < best[at]
        best[at] = np.where(stays, best[at - 1], best[at])
        places[at] = np.where(stays, places[at - 1], at)
    return np.moveaxis(best, 0, axis), np.moveaxis(places, 0, axis)


def _running_extreme(better: np.ufunc, x: Array, axis: int = 0) -> tuple[Array, Array]:
    x = np.atleast_1d(x)
    best = better.accumulate(x, axis)
    places: Array = np.indices(x.shape, sparse=True)[axis]
    return best, np.maximum.accumulate(np.where((x == best) | np.isnan(x), places, 0), axis)
