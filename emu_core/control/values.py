"""Streams that wait until a word of device memory has a value, and then follow its writer."""

from collections import deque
from collections.abc import Callable

from attrs import define, field

from emu_core.device.access import Access
from emu_core.device.machine import Machine
from emu_core.device.memory import Allocation
from emu_core.device.observers import Observer
from emu_core.device.streams import Clock, Steps, Task, scripted
from emu_core.stacks.places import Call


@define(eq=False)
class _Word:
    access: Access
    written_after: Clock
    """The work that came before its present value."""
    writers: deque[Task] = field(factory=deque)
    """Those that have yet to run."""

    def is_written_by(self, access: Access) -> bool:
        start, own = access.offset, self.access
        return (
            access.use.writes
            and access.allocation is own.allocation
            and start < own.offset + own.layout.extent
            and own.offset < start + access.layout.extent
        )


class Words(Observer):
    """Follows the writes to each word that a task has named."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._words: dict[Allocation, dict[int, _Word]] = {}

    def watch(self, access: Access) -> _Word:
        words = self._words.setdefault(access.allocation, {})
        if access.offset not in words:
            scheduler = self._machine.scheduler
            # Any work that has already run may have been its writer.
            words[access.offset] = word = _Word(access, scheduler.finished())
            word.writers += [t for t in scheduler.queue if any(map(word.is_written_by, t.accesses))]
        return words[access.offset]

    def waiting(self, access: Access, test: Callable[[int], bool], awaits: str, fix: str) -> Task:
        scheduler, word = self._machine.scheduler, self.watch(access)

        def script(task: Task) -> Steps:
            scheduler.run_up_to(task)
            while not test(access.array().item()):
                if word.writers:
                    scheduler.run_through(word.writers.popleft())
                else:
                    yield None
            yield word.written_after

        task = scripted(self._machine.call, script, awaits, fix)
        task.accesses = (access,)
        return task

    def launched(self, task: Task) -> None:
        for word in self._written_by(task):
            word.writers.append(task)

    def ran(self, task: Task) -> None:
        for word in self._written_by(task):
            word.written_after = task.end if task.stream else {}
            if task in word.writers:
                word.writers.remove(task)

    def freeing(self, allocation: Allocation, call: Call) -> None:
        self._words.pop(allocation, None)

    def _written_by(self, task: Task) -> set[_Word]:
        return {
            word
            for access in task.accesses
            if access.use.writes and access.allocation in self._words
            for word in self._words[access.allocation].values()
            if word.is_written_by(access)
        }
