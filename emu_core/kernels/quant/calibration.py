"""Choosing how to quantise data to int8."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def best_affine(
    x: Array,
    least: Array,
    most: Array,
    cumulative: Array,
    shares: tuple[float, float],
    factors: Array,
    with_offset: bool,
) -> tuple[Array, Array]:
    """The scale and offset with the least squared error, of those for each multiple of a top.

    The top and the bottom lie where these shares of x are below them, by its cumulative histogram.
    """
    bins = (cumulative.astype(np.float32)[:, None] / x.size < np.array(shares, np.float32)).sum(0)
    bottom, top = (least + (most - least) * bins / cumulative.size).astype(np.float32)
    if with_offset:
        bottom = min(bottom, 0)
        scales = (max(top, 0) * factors - bottom) / 255
        scales[scales < np.finfo(np.float32).eps] = 1
        offsets = -np.round(bottom / scales) - 128
    else:
        scales, offsets = max(abs(top), abs(bottom)) * factors / 127, np.zeros_like(factors)
    errors = [
        np.square(np.clip(np.round(x / scale), -128 - offset, 127 - offset) * scale - x).sum()
        for scale, offset in zip(scales, offsets, strict=True)
    ]
    best = np.argmin(errors)
    return scales[best], offsets[best]
