"""Things in the order of their addresses. Adding one costs the same however many there are."""

import bisect
from typing import Generic, TypeVar

T = TypeVar("T")

_BITS = 22


class AddressIndex(Generic[T]):
    def __init__(self) -> None:
        self.by_start: dict[int, T] = {}
        self._regions: list[int] = []
        """The upper bits of the addresses, in order."""
        self._starts: dict[int, list[int]] = {}

    def add(self, address: int, thing: T) -> None:
        if (region := address >> _BITS) not in self._starts:
            bisect.insort(self._regions, region)
        bisect.insort(self._starts.setdefault(region, []), address)
        self.by_start[address] = thing

    def remove(self, address: int) -> None:
        del self.by_start[address]
        starts = self._starts[region := address >> _BITS]
        del starts[bisect.bisect_left(starts, address)]
        if not starts:
            del self._starts[region], self._regions[bisect.bisect_left(self._regions, region)]

    def last_from(self, address: int) -> T | None:
        """The one that starts at the address, or else the nearest below it."""
        starts = self._starts.get(region := address >> _BITS)
        if starts and (at := bisect.bisect_right(starts, address)):
            return self.by_start[starts[at - 1]]
        at = bisect.bisect_left(self._regions, region)
        return self.by_start[self._starts[self._regions[at - 1]][-1]] if at else None
