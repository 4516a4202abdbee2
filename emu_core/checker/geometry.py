"""Which bytes a strided view holds."""

import functools

import numpy as np

from emu_core.access import Access, Layout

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


def share_bytes(a: Access, b: Access) -> bool:
    """Whether two views of one allocation have a byte in common. Interleaved views have none."""
    if a.offset >= b.offset + b.layout.extent or b.offset >= a.offset + a.layout.extent:
        return False
    if is_dense(a.layout) and is_dense(b.layout):
        return True
    try:
        return np.shares_memory(a.array(), b.array(), _MAX_WORK)  # type: ignore[arg-type]
    except np.exceptions.TooHardError:
        return False  # a false alarm costs more than a miss


def common_bytes(a: Access, b: Access) -> str:
    start = max(a.offset, b.offset)
    stop = min(a.offset + a.layout.extent, b.offset + b.layout.extent)
    some = "" if is_dense(a.layout) and is_dense(b.layout) else "some of "
    return f"{some}bytes {start}..{stop} of {a.allocation}"
