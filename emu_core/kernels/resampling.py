"""Changing the spatial size of an array."""

from collections.abc import Sequence

import numpy as np

from emu_core.host import Array
from emu_core.kernels.numeric import as_bits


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
    # Gathering single elements is the slow part, so it is done once for each source plane.
    planes, d = np.unique(d, return_inverse=True)
    within_plane = h[:, None] * x.shape[4] + w
    for sample, result in zip(x, out, strict=True):
        used = sample if len(planes) == x.shape[2] else sample[:, planes]
        resized = np.take(used.reshape(*used.shape[:2], -1), within_plane, axis=2, mode="clip")
        np.take(resized, d, axis=1, out=result, mode="clip")
