"""Moving blocks of space into the channels of (N, C, H, W) arrays and back, and padding.

A folded channel is (place in the block, row-major) * C + c.
"""

from collections.abc import Sequence

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.shape.movement import pad


def place(x: Array, corner: Sequence[int], shape: Sequence[int]) -> Array:
    """Zeros of this shape with x laid at `corner`. What falls outside is cut off."""
    pad(x, corner, np.zeros((), x.dtype), out=(out := np.empty(shape, x.dtype)))
    return out


def fold(x: Array, rows: int, columns: int) -> Array:
    """The blocks must divide H and W."""
    n, c, h, w = x.shape
    blocks = x.reshape(n, c, h // rows, rows, w // columns, columns)
    return blocks.transpose(0, 3, 5, 1, 2, 4).reshape(n, -1, h // rows, w // columns)


def unfold(x: Array, rows: int, columns: int) -> Array:
    """The block's size must divide C."""
    n, _, h, w = x.shape
    blocks = x.reshape(n, rows, columns, -1, h, w)
    return blocks.transpose(0, 3, 4, 1, 5, 2).reshape(n, -1, h * rows, w * columns)
