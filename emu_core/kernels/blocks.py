"""The slices by which kernels walk an axis: in blocks, and under the taps of a sliding window."""

import contextlib
from collections.abc import Iterator

import numpy as np

CACHED = 1 << 17
"""Elements that stay in the processor's cache from one pass to the next."""
_LONG_ROW = 256


def blocks(count: int, each: int, budget: int = CACHED) -> Iterator[slice]:
    """`count` items of size `each`, as many at a time as the budget holds, and at least one."""
    step = budget // max(each, 1) or 1
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


@contextlib.contextmanager
def row_by_row(width: int) -> Iterator[None]:
    """NumPy copies a broadcast operand into its buffer, which for long rows is a waste."""
    with np.errstate():  # it restores the size
        if _LONG_ROW <= width < np.getbufsize():
            np.setbufsize(_LONG_ROW)
        yield


def met(offset: int, stride: int, size: int, positions: int) -> tuple[slice, slice]:
    """What a tap meets of an axis of `size`, and at which of the window's positions it does.

    At the first position the tap is at `offset`, which is negative in the padding before the data.
    """
    first = min(max(-(offset // stride), 0), positions)
    stop = min(max(-((offset - size) // stride), first), positions)
    return slice(first * stride + offset, stop * stride + offset, stride), slice(first, stop)
