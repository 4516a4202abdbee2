"""Two accesses to the same bytes, one of them a write, that nothing orders."""

from collections import OrderedDict, deque
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import TypeAlias
from weakref import WeakKeyDictionary

from emu_core.checker.geometry import common_bytes
from emu_core.checker.reach import Part, Reach, Undecided, conflict, is_partial, part_of, undecided
from emu_core.checker.view_index import View, ViewIndex
from emu_core.device.access import Access, Use
from emu_core.device.memory import Allocation, Space
from emu_core.device.observers import Observer, Report
from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Clock, Stream, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

REMEMBERED = 4096
"""How many distinct views of one allocation are kept for a stream that nobody waits for."""
_FEW = 16
"""With fewer unordered accesses than this, it is quicker to try them all."""
_KEPT_INDEX_BYTES = 256 << 20
"""Of gathers and scatters that have run, and that nobody has waited for."""
_BYTES_PER_REACH = 4096
_MOST_ALONE = 1024

_PEEK, _PAGEABLE = Use.PEEK, Space.PAGEABLE  # a global is quicker to find than a member

_Record: TypeAlias = tuple[int, Call, Access, Part]
"""A task's number on its stream, its call, and one of its accesses."""


class _Records(OrderedDict[View, _Record]):
    """One stream's accesses to one allocation, in launch order."""

    _index: ViewIndex | None = None

    def unordered_near(self, access: Access, ordered: int) -> list[_Record]:
        """Those after that task which may conflict with the access, the latest first."""
        found = list(islice(self._since(ordered), _FEW))
        if len(found) == _FEW:
            near = [self[view] for view in self._indexed().candidates(access) if view in self]
            return sorted((r for r in near if r[0] > ordered), key=lambda r: r[0], reverse=True)
        return [self[view] for view in found]

    def drop_until(self, number: int) -> None:
        while self and next(iter(self.values()))[0] <= number:
            self.popitem(last=False)

    def _since(self, number: int) -> Iterator[View]:
        return takewhile(lambda view: self[view][0] > number, reversed(self))

    def _indexed(self) -> ViewIndex:
        """It is brought up to date only here, so a program with one stream never pays for it."""
        if self._index is None or len(self._index.views) > 2 * REMEMBERED:
            self._index = ViewIndex()
        for view in self._since(self._index.latest):
            self._index.add(view)
        self._index.latest = next(reversed(self.values()))[0]
        return self._index


class Races(Observer):
    """Keeps each stream's accesses that the host has not waited for, in launch order.

    A repeat of a view replaces the earlier one: whatever races with that races with the repeat.
    """

    def __init__(self, report: Report, scheduler: Scheduler) -> None:
        self._report, self._scheduler = report, scheduler
        self._queued: dict[Task, Reach] = {}
        """The reaches that depend on indices, until their tasks run."""
        self._kept: deque[tuple[Reach, int]] = deque()
        self._kept_bytes = 0
        self._told: WeakKeyDictionary[Task, set[Call]] = WeakKeyDictionary()
        """For a held task, the later calls whose races with it have been reported."""
        self._history: dict[Allocation, dict[Stream, _Records]] = {}
        self._writers: dict[Allocation, dict[Stream, None]] = {}
        """Of an allocation that streams share, those that may have written it."""
        self._alone: list[tuple[Task, tuple[Access, ...]]] = []
        """Launched while no other stream was busy. Most are waited for before they matter."""

    def launched(self, task: Task) -> None:
        if self._scheduler.waiters.remote:
            self._check_against_held(task)
        if task.stream and not task.flow and len(self._scheduler.busy) == 1:
            self._alone.append((task, task.accesses))
            if len(self._alone) > _MOST_ALONE:
                self._catch_up()
        else:
            self._catch_up()
            self._add(task, task.accesses)

    def waited(self, clock: Clock) -> None:
        if not self._scheduler.busy:
            self._alone.clear()

    def _catch_up(self) -> None:
        for task, accesses in self._alone:
            if not task.is_awaited:
                self._add(task, accesses)
        self._alone.clear()

    def _add(self, task: Task, accesses: tuple[Access, ...]) -> None:
        stream, reach = task.stream, None
        for access in accesses:
            allocation, use = access.allocation, access.use
            if use is _PEEK or allocation.space is _PAGEABLE:
                continue
            part = which = None
            if use.partial and task.flow and is_partial(access):
                reach = reach or Reach(self._scheduler, task)
                part = part_of(reach, access)
                which = part if task.flow.steering else (task.flow, part[1])
                if task.flow.steering:
                    self._queued[task] = reach
            by_stream = self._history.get(allocation)
            if by_stream is None:
                by_stream = self._history[allocation] = {}
            elif len(by_stream) > (stream in by_stream):
                self._check(task, access, part, by_stream)
            if stream is None:  # the host's own work is over when its call returns
                continue
            records = by_stream.get(stream)
            if records is None:
                records = by_stream[stream] = _Records()
            elif part:  # no repeat will replace it
                records.drop_until(stream.awaited)
            key = (access.offset, access.layout, use.writes, which)
            records.pop(key, None)
            records[key] = task.number, task.call, access, part
            if len(records) > REMEMBERED:
                records.popitem(last=False)

    def _check_against_held(self, task: Task) -> None:
        """By the time that a slow rank lets those go, this task may be over and forgotten."""
        stalls = self._scheduler.stalls
        own = {access.allocation for access in task.accesses}
        for other, held in stalls.held.items():
            for first in held if other is not task.stream else ():
                if 0 < task.serial < first.serial:
                    break
                for earlier in [each for each in first.accesses if each.allocation in own]:
                    access = next((a for a in task.accesses if _clash(a, earlier)), None)
                    if access and stalls.waits_only_for_ranks(first):
                        self._told.setdefault(first, set()).add(task.call)
                        self._report(_race(task, access, other, first.call, earlier), task.call)
                        return

    def running(self, task: Task) -> None:
        if not task.flow or not (reach := self._queued.pop(task, None)):
            return
        assert task.stream
        if task.number <= self._scheduler.awaiting.get(task.stream, 0):
            return
        reach.keep_values()
        size = sum(task.accesses[at].layout.nbytes for at in task.flow.steering)
        self._kept.append((reach, size + _BYTES_PER_REACH))
        self._kept_bytes += self._kept[-1][1]
        while self._kept and (
            self._kept_bytes > _KEPT_INDEX_BYTES or self._kept[0][0].task.is_awaited
        ):
            oldest, size = self._kept.popleft()
            oldest.forget_values()
            self._kept_bytes -= size

    def freeing(self, allocation: Allocation, call: Call) -> None:
        self._catch_up()
        self._writers.pop(allocation, None)
        latest = {
            stream: next(reversed(records.values()))[:3]
            for stream, records in self._history.pop(allocation, {}).items()
        }
        for stream, held in self._scheduler.stalls.held.items():
            uses = [
                (t.number, t.call, a)
                for t in held
                for a in t.accesses
                if a.allocation is allocation
            ]
            if uses:
                latest[stream] = uses[-1]
        for stream, (number, launch, access) in latest.items():
            if number > stream.awaited:
                reason = (
                    f"{allocation} is freed, but {launch.name} on {stream} {access.use.verb} it "
                    f"as {access.name} and has not been waited for"
                )
                self._report(Problem.of(Rule.FREED_WHILE_QUEUED, reason, earlier=launch), call)

    def _check(
        self, task: Task, access: Access, part: Part, by_stream: dict[Stream, _Records]
    ) -> None:
        stream = task.stream
        writers = self._writers.setdefault(access.allocation, {})
        if len(by_stream) == 1:  # what a stream does alone does not come here
            writers.update(dict.fromkeys(by_stream))
        if access.use.writes:
            others = list(by_stream)
            if stream:
                writers[stream] = None
        else:  # each reader has a turn too, so that those that have finished are forgotten
            turn = next(iter(by_stream))
            by_stream[turn] = by_stream.pop(turn)
            others = list({**writers, turn: None})
        for other in others:
            if other is stream:
                continue
            records = by_stream[other]
            if next(reversed(records.values()))[0] <= other.awaited:
                del by_stream[other]
                writers.pop(other, None)
                continue
            ordered = max(other.awaited, task.after.get(other, 0))
            for _, launch, earlier, its_part in records.unordered_near(access, ordered):
                if not (access.use.writes or earlier.use.writes):
                    continue
                if (access.use.atomic and earlier.use.atomic) or (
                    self._told and launch in self._told.get(task, ())
                ):
                    continue
                try:
                    if conflict(access, part, earlier, its_part):
                        self._report(_race(task, access, other, launch, earlier), task.call)
                        break
                except Undecided:
                    names = access.name, f"the {earlier.name} of {launch.name} on {other}"
                    self._report(undecided(names), task.call)
            else:
                if len(records) == REMEMBERED and next(iter(records.values()))[0] > ordered:
                    reason = f"only the last {REMEMBERED} views of {other} are checked for races"
                    self._report(Problem.of(Rule.LIMIT_REACHED, reason), task.call)


def _clash(a: Access, b: Access) -> bool:
    """Only for whole operands: a held task's indices are not known yet."""
    uses = a.use, b.use
    if a.allocation is not b.allocation or not any(use.writes for use in uses):
        return False
    if any(use is _PEEK or use.partial or use.atomic for use in uses):
        return False
    try:
        return conflict(a, None, b, None)
    except Undecided:
        return False


def _race(task: Task, access: Access, other: Stream, launch: Call, earlier: Access) -> Problem:
    missing = (
        "no event or wait orders the two" if task.stream else f"nothing has waited for {other}"
    )
    reason = (
        f"{access.layout.introduce()}"
        f"and {task.stream or 'the host'} {access.use.verb} {common_bytes(access, earlier)}, "
        f"which {launch.name} on {other} {earlier.use.verb} as {earlier.name}; {missing}"
    )
    return Problem(Rule.RACE, access.name, access.address, reason, earlier=launch)
