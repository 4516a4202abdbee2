"""Changing the spatial size of an array."""

import itertools
from collections.abc import Sequence

import numpy as np

from emu_core.host import Array
from emu_core.kernels.numeric import as_bits

_BLOCK_BYTES = 256 << 10


def nearest_exact_sources(size_in: int, size_out: int, ratio: np.float32) -> Array:
    """For each output position its source, with every step in float32, as devices do it."""
    centres = np.arange(size_out, dtype=np.float32) + np.float32(0.5)
    return np.minimum(np.floor(centres * ratio).astype(np.float64), size_in - 1).astype(np.intp)


def upsample_nearest_exact_3d(x: Array, ratios: Sequence[np.float32], *, out: Array) -> None:
    """Both arrays are (N, C, D, H, W); `ratios` is input over output along D, H and W."""
    x, out = as_bits(x), as_bits(out)
    d, h, w = map(nearest_exact_sources, x.shape[2:], out.shape[2:], ratios)
    if x.strides[1] == x.itemsize and x.shape[1] > 1:  # channels last: move whole rows of them
        positions = (d[:, None, None] * x.shape[3] + h[:, None]) * x.shape[4] + w
        rows = np.moveaxis(x, 1, -1).reshape(x.shape[0], -1, x.shape[1])
        np.take(rows, positions, axis=1, out=np.moveaxis(out, 1, -1), mode="clip")
        return
    # Gathering single elements is the slow part. Do it on as few rows as possible, then copy whole
    # rows or planes into place.
    (channels, depth, height, width), shrinks = x.shape[1:], len(h) < x.shape[3]
    elements, pieces = (h[:, None] * width + w, d) if shrinks else (w, d[:, None] * height + h)
    lines, length = (depth, height * width) if shrinks else (depth * height, width)
    step = max(1, _BLOCK_BYTES // (lines * elements.size * x.itemsize))
    for sample, first in itertools.product(range(len(x)), range(0, channels, step)):
        block = (sample, slice(first, first + step))
        resized = x[block].reshape(-1, lines, length).take(elements, 2, mode="wrap")
        resized.take(pieces, 1, out=out[block], mode="wrap")  # "raise" would buffer the result
