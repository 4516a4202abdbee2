"""A program's own kernel shows what it touches only by running, so it runs before it is judged."""

from collections.abc import Callable
from typing import Protocol

from attrs import define, field

from emu_core.base.arrays import Array, Bytes
from emu_core.device.access import Access, Layout, Use
from emu_core.device.memory import Allocation
from emu_core.device.streams import Flow, Task
from emu_core.stacks.places import Call

_FEW_RUNS = 4
_IN_PIECES = {Use.READ: Use.LOOKUP, Use.WRITE: Use.PATCH, Use.ATOMIC: Use.ATOMIC_PIECES}


class Unwritten(Protocol):
    """What the checker knows of an allocation's bytes."""

    def doubts(self) -> tuple[Array, Bytes | None]:
        """Rows of a start, a stop, and whether the mask says which of those bytes are unwritten."""

    def blame_for(self, byte: int) -> tuple[Call, str]:
        """The call that left it so, and the end of the sentence "which ..."."""


@define(eq=False)
class Visit:
    """A kernel is about to touch an allocation for the first time. Observers add what they know."""

    allocation: Allocation
    unwritten: Unwritten | None = None
    afterwards: list[Callable[[], None]] = field(factory=list)
    """To be called when the kernel has ended."""


class Footprint:
    """The accesses that a kernel turned out to make."""

    def __init__(self) -> None:
        self._accesses: list[Access] = []
        self._pieces: dict[int, Array] = {}

    def add(self, name: str, use: Use, allocation: Allocation, data: Bytes, runs: Array) -> None:
        """`runs` has a row, in order, for the start and stop of each stretch of bytes."""
        if len(runs) <= _FEW_RUNS:
            spans = runs.tolist()
        else:
            self._pieces[len(self._accesses)] = runs
            use, spans = _IN_PIECES[use], [(int(runs[0, 0]), int(runs[-1, 1]))]
        for start, stop in spans:
            layout = Layout.linear(stop - start)
            self._accesses.append(Access(name, use, allocation, start, layout, data))

    def give_to(self, task: Task) -> None:
        task.accesses, pieces = tuple(self._accesses), self._pieces
        if pieces:
            task.flow = Flow(lambda marks, values: [], pieces=lambda position: pieces[position])
