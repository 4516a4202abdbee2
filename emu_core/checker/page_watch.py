"""Sees the host touch pages: they are unmapped, and only an access maps them again."""

import contextlib
import functools
from collections.abc import Iterator

import numpy as np

from emu_core.base.arrays import Array, Bytes
from emu_core.device.memory import Allocation
from emu_core.host import pages as host
from emu_core.host.pages import PAGE

_FREE, _WATCHED, _LOCKED = range(3)
"""A page's state. The last is for one that the program had locked when the watch began."""


@functools.cache
def can_watch() -> bool:
    page = host.lazy_bytes(PAGE, watchable=True)
    page[0], start = 1, page.ctypes.data
    with contextlib.suppress(OSError):
        was_mapped = host.mapped_pages(start, PAGE)[0]
        host.unmap_pages(start, PAGE)
        return bool(was_mapped and not host.mapped_pages(start, PAGE)[0])
    return False


class PageWatch:
    """For one allocation. Pages are counted from the one that holds its first byte."""

    def __init__(self, allocation: Allocation) -> None:
        self.lead = allocation.address % PAGE
        """How many bytes of the first page come before the allocation."""
        self._base = allocation.address - self.lead
        self._states = np.zeros(-(-(self.lead + allocation.size) // PAGE), np.uint8)
        self._saved = None if allocation.watchable else host.lazy_bytes(self._states.size * PAGE)
        """The program's own pages lose their contents when they are unmapped."""

    def pages(self, offset: int, size: int) -> range:
        """Those that hold any of these bytes."""
        return range((self.lead + offset) // PAGE, -(-(self.lead + offset + size) // PAGE))

    def bytes_of(self, page: int) -> Bytes:
        return host.view(self._base + page * PAGE, PAGE)

    def arm(self, first: int, wanted: Array) -> None:
        """Watch the pages, from the first on, for which `wanted` is true."""
        for low, high in _stretches(wanted, first):
            start, size = self._base + low * PAGE, (high - low) * PAGE
            if self._saved is not None:
                self._saved[low * PAGE : high * PAGE] = host.view(start, size)
            self._states[low:high] = _LOCKED if host.unmap_pages(start, size) else _WATCHED
            if host.mapped_pages(start, size).any():  # as huge pages and older kernels leave them
                self.lift(range(low, high))

    def lift(self, pages: range) -> list[int]:
        """Stop watching these, so that we may touch them. Gives those that the host has touched."""
        touched: list[int] = []
        for low, high in _stretches(self._states[pages.start : pages.stop], pages.start):
            start, size = self._base + low * PAGE, (high - low) * PAGE
            for first, stop in _stretches(host.mapped_pages(start, size), low):
                # Locking maps them too, and is no use of their contents.
                locked = host.unmap_pages(self._base + first * PAGE, (stop - first) * PAGE)
                if not locked or self._states[first] == _LOCKED:
                    touched += range(first, stop)
            host.unwatch_pages(start, size)
            if self._saved is not None:
                host.view(start, size)[...] = self._saved[low * PAGE : high * PAGE]
            self._states[low:high] = _FREE
        return touched


def _stretches(flags: Array, first: int) -> Iterator[tuple[int, int]]:
    """The start and the end of each run of values that are not 0."""
    padded = np.zeros(flags.size + 2, bool)
    padded[1:-1] = flags
    edges = (np.flatnonzero(padded[1:] != padded[:-1]) + first).tolist()
    return zip(edges[::2], edges[1::2], strict=True)
