"""What a kernel can find wrong with its data. It raises these after doing all that it could."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from emu_core.base.arrays import Array


class IndexOutOfRange(Exception):
    """The first bad index, at `position` of the argument `name`, and how many there were."""

    def __init__(
        self, name: str, position: Sequence[int], value: int, bound: int, count: int, least: int = 0
    ) -> None:
        self.element = f"{name}[{', '.join(map(str, position))}]" if position else name
        self.value: object = value
        outside, more = f"outside [{least}, {bound})", count - 1
        self.reason = f"{outside}, so it was skipped" + (f", as were {more} more" if more else "")
        self.flaw = outside + (f", as are {more} more" if more else "")
        """The reason without what came of it, for a kernel that faults."""

    def __str__(self) -> str:
        return f"{self.element} is {self.value}, {self.reason}"


class Miscount(IndexOutOfRange):
    """The data call for more or fewer elements than the shapes provide."""

    def __init__(self, what: str, value: object, reason: str) -> None:
        self.element, self.value, self.reason = what, value, f"{reason}, so nothing was written"
        self.flaw = reason


def require_none(name: str, bad: Array, labels: Array, classes: int) -> None:
    """Report the first of the labels that `bad` marks as out of range."""
    if bad.any():
        first = np.argwhere(bad)[0].tolist()
        raise IndexOutOfRange(name, first, int(labels[tuple(first)]), classes, int(bad.sum()))


class Bounds:
    """Tests indices, and raises for the first bad one when `with` ends and the rest is done."""

    def __init__(self) -> None:
        self._problem: IndexOutOfRange | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._problem and not failure:
            raise self._problem

    def within(
        self, name: str, values: Array, stop: int, start: int = 0, where: Array | bool = True
    ) -> Array:
        """Which values are in the range. Only those that `where` marks have to be."""
        inside = np.asarray((values >= start) & (values < stop))
        if not self._problem and (bad := ~inside & where).any():
            first = np.argwhere(bad)[0].tolist()
            value = int(values[tuple(first)])
            self._problem = IndexOutOfRange(name, first, value, stop, int(bad.sum()), start)
        return inside
