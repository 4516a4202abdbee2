"""The events that a machine emits. Observers watch; they never change a result."""

import enum
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from emu_core.device.handles import Resource
from emu_core.device.memory import Allocation
from emu_core.device.streams import Clock, Task, nothing
from emu_core.device.visits import Visit
from emu_core.findings.finding import Finding
from emu_core.findings.problem import Problem
from emu_core.stacks.places import Call

Report: TypeAlias = Callable[[Problem, Call], object]
Arguments: TypeAlias = Callable[[], Sequence[tuple[str, object]]]


class Observer:
    """Override the events of interest, and append the observer to `Machine.observers`."""

    def called(
        self, call: Call, inputs: Arguments, outputs: Arguments, status: enum.IntEnum
    ) -> None:
        """An API call is returning. Its values by name are worked out only if asked for."""

    def planned(self, describe: Callable[[], Sequence[str]]) -> None:
        """The call in progress is a phase 1. `describe` gives its plan and the workspace's use."""

    def created(self, handle: Resource) -> None: ...

    def destroyed(self, handle: Resource, call: Call) -> None: ...

    def allocated(self, allocation: Allocation) -> None: ...

    def freeing(self, allocation: Allocation, call: Call) -> None: ...

    def lent(self, allocation: Allocation, offset: int, size: int, call: Call) -> None:
        """A pool hands out part of its memory."""

    def returned(self, allocation: Allocation, offset: int, call: Call) -> None:
        """A pool has that part back."""

    def queued(self, task: Task) -> None:
        """A call has given a task to a stream."""

    def delayed(self, task: Task) -> None:
        """A task that has just been queued is held back, while a stream waits for other ranks."""

    def launched(self, task: Task) -> None:
        """All that a task follows is known: at once, unless it is behind a gate. Or the host is
        about to do it."""

    def visiting(self, visit: Visit) -> None: ...

    def lost_track(self) -> None:
        """A program's kernel was refused or cut short, so what it would write is unknown."""

    def running(self, task: Task) -> None: ...

    def ran(self, task: Task) -> None: ...

    def faulted(self, task: Task, cause: Problem) -> None: ...

    def waited(self, clock: Clock) -> None:
        """The host now knows that all this work is done."""

    def pausing(self) -> Callable[[], None]:
        """Other threads' calls come before this one ends. Gives what to do when it goes on."""
        return nothing

    def reported(self, finding: Finding) -> None:
        """A finding has occurred, for the first time or again."""

    def forked(self) -> None:
        """This process is a new child, with a copy of the machine."""

    def finishing(self) -> None:
        """The session is closing, or the process is exiting."""


_EVENTS = [name for name in vars(Observer) if not name.startswith("_")]


class Observers:
    """For each event, the methods of those that override it, so that the others cost nothing."""

    def __init__(self) -> None:
        self._all: list[Observer] = []
        self.called: list[Callable[[Call, Arguments, Arguments, enum.IntEnum], None]] = []
        self.planned: list[Callable[[Callable[[], Sequence[str]]], None]] = []
        self.created: list[Callable[[Resource], None]] = []
        self.destroyed: list[Callable[[Resource, Call], None]] = []
        self.allocated: list[Callable[[Allocation], None]] = []
        self.freeing: list[Callable[[Allocation, Call], None]] = []
        self.lent: list[Callable[[Allocation, int, int, Call], None]] = []
        self.returned: list[Callable[[Allocation, int, Call], None]] = []
        self.queued: list[Callable[[Task], None]] = []
        self.delayed: list[Callable[[Task], None]] = []
        self.launched: list[Callable[[Task], None]] = []
        self.visiting: list[Callable[[Visit], None]] = []
        self.lost_track: list[Callable[[], None]] = []
        self.running: list[Callable[[Task], None]] = []
        self.ran: list[Callable[[Task], None]] = []
        self.faulted: list[Callable[[Task, Problem], None]] = []
        self.waited: list[Callable[[Clock], None]] = []
        self.pausing: list[Callable[[], Callable[[], None]]] = []
        self.reported: list[Callable[[Finding], None]] = []
        self.forked: list[Callable[[], None]] = []
        self.finishing: list[Callable[[], None]] = []

    def append(self, observer: Observer) -> None:
        self._all.append(observer)
        for event in _EVENTS:
            if getattr(type(observer), event) is not getattr(Observer, event):
                getattr(self, event).append(getattr(observer, event))

    def clear(self) -> None:
        for listed in vars(self).values():
            listed.clear()

    def __iter__(self) -> Iterator[Observer]:
        return iter(self._all)
