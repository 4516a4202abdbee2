"""Rotary position embedding."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def rotate(x: Array, cos: Array, sin: Array, apart: int) -> Array:
    """Turn the pairs of elements that lie this far apart along the last axis."""
    pairs = x.reshape(*x.shape[:-1], -1, 2, apart)
    turned = np.empty_like(pairs)
    turned[..., 0, :], turned[..., 1, :] = -pairs[..., 1, :], pairs[..., 0, :]
    rotated: Array = x * cos + turned.reshape(x.shape) * sin
    return rotated


def rotate_unzipped(x: Array, cos: Array, sin: Array, apart: int, *, out: Array) -> None:
    """Rotate, after the even elements have been put before the odd ones."""
    rotate(np.concatenate([x[..., ::2], x[..., 1::2]], -1), cos, sin, apart, out=out)
