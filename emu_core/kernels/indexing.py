"""Reading and writing through indices."""

import math

import numpy as np

from emu_core.host import Array
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.kernels.numeric import as_bits

_TABLE_ROWS_PER_UPDATE = 64


def scatter_nd(indices: Array, updates: Array, *, out: Array) -> None:
    """out[tuple(indices[i])] = updates[i] for each i in order. Rows out of range are skipped."""
    depth = indices.shape[-1]
    bounds = out.shape[:depth]
    out = as_bits(out)
    tuples = indices.reshape(-1, depth).astype(np.intp, copy=False)
    rows = as_bits(updates).reshape(-1, *out.shape[depth:])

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
    targets, winners = _last_occurrences(np.asarray(flat), math.prod(bounds))
    if out.flags.c_contiguous:
        _copy_rows(out.reshape(math.prod(bounds), -1), targets, rows, winners)
    else:
        out[np.unravel_index(targets, bounds)] = rows[winners]
    if problem:
        raise problem


def _last_occurrences(targets: Array, size: int) -> tuple[Array, Array]:
    """Each distinct target, and where it last occurs. NumPy promises no order for duplicates."""
    count = len(targets)
    if size > _TABLE_ROWS_PER_UPDATE * count:
        distinct, from_end = np.unique(targets[::-1], return_index=True)
        return distinct, count - 1 - from_end
    dtype = np.int32 if count < 2**31 - 1 else np.int64
    last = np.zeros(size, dtype)
    np.maximum.at(last, targets, np.arange(1, count + 1, dtype=dtype))
    distinct = np.flatnonzero(last != 0)
    return distinct, last.take(distinct) - 1


def _copy_rows(out: Array, targets: Array, rows: Array, winners: Array) -> None:
    width = out.shape[1]
    rows = rows.reshape(-1, width)
    if width == 1:
        out, rows = out[:, 0], rows[:, 0]
    block = max(1, (256 << 10) // (width * out.itemsize))  # what passes through stays in cache
    for start in range(0, len(targets), block):
        part = slice(start, start + block)
        out[targets[part]] = rows.take(winners[part], axis=0)
