"""Work that reaches host memory through a window, after the window has closed."""

from emu_core.device.memory import Allocation
from emu_core.device.observers import Observer, Report
from emu_core.device.streams import Stream, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.stacks.places import Call


class Windows(Observer):
    """Only for memory that outlives its window: the other checkers see the rest being freed."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._users: dict[int, tuple[Allocation, dict[Stream | None, Task]]] = {}
        """By the identity of a window's view, that window and each stream's last work on it."""

    def watch(self, window: Allocation) -> None:
        assert window.behind
        self._users[id(window.behind.data)] = window, {}

    def queued(self, task: Task) -> None:
        for access in task.accesses:
            if known := self._users.get(id(access.data)):
                window, latest = known
                latest[task.stream] = task
                if ended := window.ended:  # only a graph gets this far
                    facts = access.name, Address(window.address), f"in {window}, which has ended"
                    self._report(Problem(Rule.USE_AFTER_FREE, *facts, earlier=ended), task.call)
                    return

    def freeing(self, allocation: Allocation, call: Call) -> None:
        for key, (window, latest) in list(self._users.items()):
            if window.behind and window.behind.host is allocation:
                del self._users[key]
            for task in latest.values() if window is allocation else ():
                if not task.is_awaited:
                    reason = f"{task.stream} has work on {window} that nobody has waited for"
                    problem = Problem.of(Rule.FREED_WHILE_QUEUED, reason, earlier=task.call)
                    self._report(problem, call)
