"""The events that a machine emits. Observers watch; they never change a result."""

from collections.abc import Sequence

from emu_core.findings import Problem
from emu_core.handles import Handle
from emu_core.memory import Allocation
from emu_core.places import Call
from emu_core.streams import Clock, Task


class Observer:
    """Override the events of interest, and add the observer to `Machine.observers`."""

    def called(self, call: Call, arguments: Sequence[tuple[str, object]], status: int) -> None:
        """An API call is returning. `arguments` holds its inputs, then the outputs it set."""

    def created(self, handle: Handle) -> None: ...

    def destroyed(self, handle: Handle) -> None: ...

    def allocated(self, allocation: Allocation) -> None: ...

    def freeing(self, allocation: Allocation) -> None: ...

    def launched(self, task: Task) -> None:
        """A task has joined its stream, or the host is about to do it."""

    def ran(self, task: Task) -> None: ...

    def waited(self, clock: Clock) -> None:
        """The host now knows that all this work is done."""

    def reported(self, problem: Problem, call: Call) -> None: ...
