"""The slices by which kernels walk an axis: in blocks, and under the taps of a sliding window."""

from collections.abc import Iterator

CACHED = 1 << 17
"""Elements that stay in the processor's cache from one pass to the next."""


def blocks(count: int, each: int, budget: int = CACHED) -> Iterator[slice]:
    """`count` items of size `each`, as many at a time as the budget holds, and at least one."""
    step = budget // max(each, 1) or 1
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


def met(offset: int, stride: int, size: int, positions: int) -> tuple[slice, slice]:
    """What a tap meets of an axis of `size`, and at which of the window's positions it does.

    At the first position the tap is at `offset`, which is negative in the padding before the data.
    """
    first = min(max(-(offset // stride), 0), positions)
    stop = min(max(-((offset - size) // stride), first), positions)
    return slice(first * stride + offset, stop * stride + offset, stride), slice(first, stop)
