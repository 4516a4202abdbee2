"""Which bytes a strided view holds."""

import functools

import numpy as np

from emu_core.base.arrays import Array
from emu_core.device.access import Access, Layout

_MAX_WORK = 1_000_000


@functools.lru_cache(maxsize=1024)
def is_dense(layout: Layout) -> bool:
    """Whether it holds every byte from its first to its last, in whatever order."""
    reach = layout.dtype.itemsize
    for stride, count in sorted(zip(layout.strides, layout.shape, strict=True)):
        if stride > reach:
            return False
        reach += stride * (count - 1)
    return True


def spans_meet(a: Access, b: Access) -> bool:
    return a.offset < b.offset + b.layout.extent and b.offset < a.offset + a.layout.extent


def share_bytes(a: Access, b: Access) -> bool:
    """Whether two views of one allocation have a byte in common. Interleaved views have none.

    NumPy raises TooHardError for some strides.
    """
    if not spans_meet(a, b):
        return False
    if is_dense(a.layout) and is_dense(b.layout):
        return True
    return np.shares_memory(a.array(), b.array(), _MAX_WORK)  # type: ignore[arg-type]


def element_offsets(offset: int, layout: Layout) -> Array:
    """Where each element starts, in the view's shape."""
    axes = np.indices(layout.shape, np.int64, sparse=True)
    steps = (axis * stride for axis, stride in zip(axes, layout.strides, strict=True))
    return np.asarray(sum(steps, np.int64(offset)))


def ranges_meet(starts: Array, size: Array | int, others: Array, other_size: Array | int) -> bool:
    """For two lists of ranges, each in the order of its starts and of its ends."""
    first = np.searchsorted(others + other_size, starts, side="right")
    return bool((first < np.searchsorted(others, starts + size)).any())


def common_bytes(a: Access, b: Access) -> str:
    start = max(a.offset, b.offset)
    stop = min(a.offset + a.layout.extent, b.offset + b.layout.extent)
    some = "" if all(is_dense(x.layout) and not x.use.partial for x in (a, b)) else "some of "
    return f"{some}bytes {start}..{stop} of {a.allocation}"
