"""Functions whose results' shapes depend on the data."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import widened


def nonzero(x: Array, as_columns: bool) -> Array:
    places = np.argwhere(widened(x))
    return places.T if as_columns else places


def masked_select(x: Array, mask: Array) -> Array:
    x, mask = np.broadcast_arrays(x, mask)
    return np.asarray(x[mask])


def unique(x: Array, axis: int | None, only_neighbours: bool) -> tuple[Array, Array, Array]:
    """The distinct slices, which of them each of x's is, and how many there are of each.

    With no axis, elements. They come sorted unless `only_neighbours` are compared. No NaN equals
    another.
    """
    slices = x.reshape(-1) if axis is None else np.moveaxis(np.atleast_1d(x), axis, 0)
    count = len(slices)
    rows = widened(slices).reshape(count, -1)
    order = np.arange(count) if only_neighbours else np.lexsort(rows.T[::-1])
    rows = rows[order]
    is_new = np.append(True, (rows[1:] != rows[:-1]).any(axis=1))
    inverse = np.empty(count, np.intp)
    inverse[order] = is_new.cumsum() - 1
    values = np.moveaxis(slices[order[is_new]], 0, axis or 0)
    return values, inverse.reshape(x.shape if axis is None else count), np.bincount(inverse)
