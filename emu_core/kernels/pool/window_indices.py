"""Maximum pooling's indices as places within each window, counted in row-major order."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import require_none
from emu_core.kernels.numeric import store_rounded, working_type
from emu_core.kernels.pool.pooling import PoolWindow, Shape


def of_maxima(x: Array, y: Array, window: PoolWindow) -> Array:
    """The first place in each window that holds its result, y."""
    indices, holes = np.zeros(y.shape, np.int64), np.isnan(y)
    for place, source, pooled in reversed(list(_places(window, x.shape[2:], y.shape[2:]))):
        hits = (x[source] == y[pooled]) | (holes[pooled] & np.isnan(x[source]))
        indices[pooled][hits] = place
    return indices


def gradient(name: str, indices: Array, dy: Array, window: PoolWindow, *, out: Array) -> None:
    """Each dy goes to the element at its index, and nowhere if that is padding."""
    dx, wide = np.zeros(out.shape, working_type(dy.dtype)), indices.astype(np.int64)
    for place, source, pooled in _places(window, out.shape[2:], dy.shape[2:]):
        dx[source] += np.where(wide[pooled] == place, dy[pooled].astype(dx.dtype), 0)
    store_rounded(out, dx)
    size = math.prod(window.size)
    require_none(name, (wide < 0) | (wide >= size), wide, size)


def _places(window: PoolWindow, space: Shape, extents: Shape) -> Iterator[tuple[int, Any, Any]]:
    """Each place that meets data, in order, with the data and the windows in which it does."""
    axes = [list(window.taps(i, n, extents[i])) for i, n in enumerate(space)]
    for taps in itertools.product(*axes):
        place = 0
        for i, (source, pooled) in enumerate(taps):
            offset = source.start + window.leading[i] - pooled.start * window.stride[i]
            place = place * window.size[i] + offset // window.gap(i)
        sources, windows = zip(*taps, strict=True)
        yield place, (..., *sources), (..., *windows)
