"""Order along an axis. Ties keep their order, and NaN is the greatest value.

Each kernel gives values, and their places on the axis.
"""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def ranked(x: Array, axis: int, descending: bool, ranks: range) -> tuple[Array, Array]:
    x = np.atleast_1d(x)
    if descending:
        order = x.shape[axis] - 1 - np.flip(np.flip(x, axis).argsort(axis, kind="stable"), axis)
    else:
        order = x.argsort(axis, kind="stable")
    places = order[(*[slice(None)] * axis, slice(ranks.start, ranks.stop))]
    return np.take_along_axis(x, places, axis), places


@kernel
def unranked(x: Array, axis: int) -> tuple[Array, Array]:
    x = np.atleast_1d(x)
    return x, np.broadcast_to(np.indices(x.shape, sparse=True)[axis], x.shape)


@kernel
def median(x: Array, axis: int | None, skips_nan: bool) -> tuple[Array, Array]:
    """The lower of two. Unless it is skipped, the first NaN wins."""
    x, axis = (x.reshape(-1), 0) if axis is None else (np.atleast_1d(x), axis)
    numbers = np.count_nonzero(~np.isnan(x), axis, keepdims=True)
    rank = np.maximum(numbers - 1, 0) // 2
    if not skips_nan:
        rank = np.where(numbers < x.shape[axis], numbers, rank)
    places = np.take_along_axis(x.argsort(axis, kind="stable"), rank, axis)
    return np.take_along_axis(x, places, axis), places
