"""A batch of matrix products whose result has its rows outermost."""

from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import converted, kernel
from emu_core.kernels.quant import levels, storage


@kernel
def rows_first(
    a: Array,
    b: Array,
    orders: tuple[tuple[int, ...], ...],
    scale: Array | None,
    parts: int,
    dtype: np.dtype[Any],
) -> Array:
    """For each part of the batch, its products side by side. Packed scales make them INT8."""
    product = a.transpose(orders[0]) @ b.transpose(orders[1])
    batch, rows, _ = product.shape
    joined = (
        product.reshape(parts, batch // parts, rows, -1).swapaxes(1, 2).reshape(parts, rows, -1)
    )
    if scale is None:
        return converted(joined, dtype)
    return levels.nearest(np.rint(joined * storage.scales_of(scale)) + storage.offsets_of(scale))
