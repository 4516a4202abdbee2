"""Reading and writing through indices."""

import math
from collections.abc import Iterator

import numpy as np

from emu_core.host import Array
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.kernels.numeric import as_bits

_TABLE_ROWS_PER_UPDATE = 64
_BLOCK_BYTES = 256 << 10  # what passes through stays in cache


def scatter_nd(indices: Array, updates: Array, *, out: Array) -> None:
    """out[tuple(indices[i])] = updates[i] for each i in order. Rows out of range are skipped."""
    depth = indices.shape[-1]
    bounds = out.shape[:depth]
    out = as_bits(out)
    tuples = indices.reshape(-1, depth).astype(np.intp, copy=False)
    rows = np.ascontiguousarray(as_bits(updates)).reshape(-1, *out.shape[depth:])

    # Read as unsigned, a negative index is a huge one, so one comparison finds both faults.
    unsigned = tuples.view(np.uintp)
    problem = None
    if any(unsigned[:, axis].max() >= bound for axis, bound in enumerate(bounds)):
        outside = unsigned >= np.array(bounds, np.uintp)
        position = [int(i) for i in np.unravel_index(outside.argmax(), indices.shape)]
        valid = ~outside.any(axis=1)
        value, count = int(indices[tuple(position)]), int((~valid).sum())
        problem = IndexOutOfRange("indices", position, value, bounds[position[-1]], count)
        tuples, rows = tuples[valid], rows[valid]

    flat = tuples[:, 0] if depth == 1 else np.ravel_multi_index(tuple(tuples.T), bounds)
    size, packed = math.prod(bounds), out.flags.c_contiguous
    table = out.reshape(size, *rows.shape[1:]) if packed else out
    block = max(1, _BLOCK_BYTES // max(8, out.nbytes // size))
    for targets, winners in _last_occurrences(np.asarray(flat), size, block):
        where = targets if packed else np.unravel_index(targets, bounds)
        table[where] = rows.take(winners, axis=0, mode="wrap")
    if problem:
        raise problem


def _last_occurrences(targets: Array, size: int, block: int) -> Iterator[tuple[Array, Array]]:
    """Distinct targets and where each last occurs, at most a block of them at a time.

    NumPy promises no order for an assignment with duplicates.
    """
    count = len(targets)
    if size > _TABLE_ROWS_PER_UPDATE * count:
        distinct, from_end = np.unique(targets[::-1], return_index=True)
        for start in range(0, len(distinct), block):
            yield distinct[start : start + block], count - 1 - from_end[start : start + block]
        return
    dtype = np.int32 if count < 2**31 else np.int64
    last: Array = np.full(size, -1, dtype)
    np.maximum.at(last, targets, np.arange(count, dtype=dtype))
    for start in range(0, size, block):
        part = last[start : start + block]
        (found,) = (part >= 0).nonzero()
        yield found + start, part.take(found, mode="wrap")
