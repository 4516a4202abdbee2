"""Max pooling that records its choices as bits: a row for each tap, and a bit for each window.

A mask is (batch, channels, taps, words) of uint16, and the windows count from the lowest bit.
"""

import math

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.pool.layers import add_at_places, maximum_with_places
from emu_core.kernels.pool.pooling import PoolWindow, Shape

WORD = 16


def maximum_with_mask(
    x: Array, window: PoolWindow, extents: Shape, *, out: tuple[Array, Array]
) -> None:
    y, mask = out
    maximum_with_places(x, window, extents, out=(y, places := np.empty(y.shape, np.int64)))
    taps, inside = _places(window, extents, x.shape[2:])
    bits = np.zeros((*mask.shape[:3], mask.shape[3] * WORD), bool)
    bits[..., : taps.shape[1]] = (places.reshape(*y.shape[:2], 1, -1) == taps) & inside
    mask[...] = np.packbits(bits, -1, bitorder="little").view(np.uint16)


def add_at_mask(dy: Array, mask: Array, window: PoolWindow, *, out: Array) -> None:
    taps, inside = _places(window, dy.shape[2:], out.shape[2:])
    count = taps.shape[1]
    bits = np.unpackbits(np.ascontiguousarray(mask).view(np.uint8), -1, count, "little") & inside
    chosen = np.where(inside, taps, 0)[bits.argmax(2), np.arange(count)].reshape(dy.shape)
    marked = bits.any(2).reshape(dy.shape)
    add_at_places(np.where(marked, dy, dy.dtype.type(0)), chosen, 2, out=out)


def _places(window: PoolWindow, extents: Shape, space: Shape) -> tuple[Array, Array]:
    """For each tap and window, its place in a plane, and whether that is outside the padding."""
    axes = zip(window.size, extents, window.stride, window.leading, window.dilation, strict=True)
    rows, columns = (np.arange(k)[:, None] * d + np.arange(n) * s - p for k, n, s, p, d in axes)
    rows, columns = rows[:, None, :, None], columns[None, :, None, :]
    inside = (rows >= 0) & (rows < space[0]) & (columns >= 0) & (columns < space[1])
    shape = math.prod(window.size), math.prod(extents)
    return (rows * space[1] + columns).reshape(shape), inside.reshape(shape)
