"""Quantisation to levels that are `scale` apart, with 0 at the level `zero`.

Both hold one value, or one for each position along an axis.
"""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, store_rounded, widened
from emu_core.kernels.quant.levels import ends


def quantise(x: Array, scale: Array, zero: Array | None, axis: int, *, out: Array) -> None:
    """x / scale + zero. Saturated. An integer type gets the nearest even value."""
    levels = widened(x) / _along(axis, x, scale)
    if zero is not None:
        levels += _along(axis, x, zero)
    if out.dtype.kind not in "iu":
        levels = np.clip(levels, *ends(out.dtype))
    store_rounded(out, np.asarray(levels, np.float64))


@kernel
def fake_quantise(
    x: Array, scale: Array, zero: Array, axis: int, low: int, high: int
) -> tuple[Array, Array]:
    """x at its nearest level from low to high, and whether it was in that range.

    As in PyTorch, x is multiplied by the scale's reciprocal. A NaN gets level 0.
    """
    step, origin = _along(axis, x, scale), _along(axis, x, zero)
    steps = x * (1 / step)
    levels = np.rint(steps) + origin if zero.dtype.kind == "i" else np.rint(steps + origin)
    kept = np.where(np.isnan(levels), 0, np.clip(levels, low, high))
    return (kept - origin) * step, (low <= levels) & (levels <= high)


def _along(axis: int, x: Array, values: Array) -> Array:
    shape = [values.size if at == axis else 1 for at in range(x.ndim)]
    return values.astype(np.float32).reshape(shape)
