"""A child process that uses devices which its parent had opened before the fork."""

from emu_core.device.machine import Machine
from emu_core.device.memory import Allocation
from emu_core.device.observers import Observer
from emu_core.device.streams import Stream, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


class Forks(Observer):
    """Watches only from the fork on, so that a launch in the parent costs nothing."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def forked(self) -> None:
        machine = self._machine
        streams = (h for h in machine.handles.live.values() if isinstance(h, Stream))
        if any(streams) or any(machine.memory.live()):
            machine.observers.append(_FirstUse(machine))


class _FirstUse(Observer):
    def __init__(self, machine: Machine) -> None:
        self._machine, self._told = machine, False

    def allocated(self, allocation: Allocation) -> None:
        self._tell(allocation.made)

    def launched(self, task: Task) -> None:
        self._tell(task.call)

    def _tell(self, call: Call) -> None:
        if not self._told:
            self._told = True
            reason = "this process was forked from one that had already opened a device"
            self._machine.report(Problem.of(Rule.USE_AFTER_FORK, reason), call)
