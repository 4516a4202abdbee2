"""Finds, among many views of one allocation, those that may meet another."""

import bisect
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import TypeAlias

from emu_core.device.access import Access, Layout

View: TypeAlias = tuple[int, Layout, bool, Hashable]
"""An offset, a layout, whether it is written, and what tells its part from others, if partial."""


class ViewIndex:
    """Views of like extent are kept by their offsets, so those near a range are a slice."""

    def __init__(self) -> None:
        self.views: set[View] = set()
        self.latest = 0
        """The number of the last task whose views were added."""
        self._by_reach: defaultdict[tuple[int, bool], list[View]] = defaultdict(list)

    def add(self, view: View) -> None:
        if view not in self.views:
            self.views.add(view)
            _, layout, writes, _ = view
            bisect.insort(self._by_reach[1 << layout.extent.bit_length(), writes], view, key=_start)

    def candidates(self, access: Access) -> Iterator[View]:
        """At least those that share a byte with it, where either of the two writes."""
        start, stop = access.offset, access.offset + access.layout.extent
        for (reach, writes), views in self._by_reach.items():
            if writes or access.use.writes:
                first = bisect.bisect_right(views, start - reach, key=_start)
                yield from views[first : bisect.bisect_left(views, stop, first, key=_start)]


def _start(view: View) -> int:
    return view[0]
