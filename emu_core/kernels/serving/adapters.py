"""Low-rank adapters, of which each row of a batch has its own."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Bounds
from emu_core.kernels.numeric import widened


def add_low_rank(
    x: Array,
    down: Array | None,
    up: Array,
    adapters: Array,
    layer: int,
    scale: float,
    offset: int,
    *,
    out: Array,
) -> None:
    """A row with a negative adapter is left alone. Each step rounds to out's type."""
    columns = slice(offset, offset + up.shape[2])
    with Bounds() as bounds:
        used = bounds.within("indices", adapters, len(up), where=adapters >= 0)
        for adapter in np.unique(adapters[used]):
            rows = x[chosen := adapters == adapter]
            for weight in [up] if down is None else [down, up]:
                rows = (widened(rows) @ widened(weight[adapter, layer]).T).astype(out.dtype)
            out[chosen, columns] += rows * out.dtype.type(scale)
