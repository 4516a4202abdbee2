"""Finding rows in caches, and telling the checker which of them a kernel touches."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount


def require_within(
    name: str, values: Array, least: Array | int, bound: Array | int, used: Array | bool = True
) -> None:
    """Of the values that are used, report the first that is out of range."""
    if (bad := ((values < least) | (values >= bound)) & used).any():
        first = tuple(np.argwhere(bad)[0].tolist())
        low, high = (np.broadcast_to(limit, bad.shape)[first] for limit in (least, bound))
        reason = f"outside [{low}, {high})"
        raise Miscount(f"{name}[{', '.join(map(str, first))}]", int(values[first]), reason)


def paged(cache: Array, table: Array, sequence: int, positions: Array) -> tuple[Array, Array]:
    """The index into a cache of pages that gives these positions of a sequence."""
    count, size = cache.shape[:2]
    entries = positions // size
    pages = table[sequence, entries]
    if (bad := (pages < 0) | (pages >= count)).any():
        at = bad.argmax()
        name = f"blockTableOptional[{sequence}, {entries[at]}]"
        raise Miscount(name, int(pages[at]), f"outside [0, {count})")
    return pages, positions % size


def mark_written(marks: Array | None, where: Any = ...) -> None:
    """The checker passes read-only marks for an output that it is not asking about."""
    if marks is not None and marks.flags.writeable:
        marks[where] = 0


def up_to_a_bad_index(parts: Callable[..., Iterator[Array]]) -> Callable[..., Iterator[Array]]:
    """For what names the parts that a kernel touches. The kernel itself reports a bad index."""

    @functools.wraps(parts)
    def found(*arguments: Any) -> Iterator[Array]:
        with contextlib.suppress(Miscount):
            yield from parts(*arguments)

    return found
