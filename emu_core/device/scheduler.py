"""Runs queued tasks, late and in launch order, so that every run of a program is the same."""

import contextvars
import functools
import threading
import traceback
from collections import deque
from collections.abc import Iterable, Sequence

import numpy as np

from emu_core.base.settings import Settings
from emu_core.device.access import Use
from emu_core.device.memory import Device
from emu_core.device.observers import Observers, Report
from emu_core.device.stalls import Stalls, culprits
from emu_core.device.streams import Clock, Fault, Gate, Kind, Stream, Task, join, nothing
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import headroom, pages
from emu_core.host.waiters import Waiters
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.stacks.places import Call

QUEUE_LIMIT = 1024
"""Past this many queued tasks the oldest runs, which keeps memory flat."""

_MOST_UNASKED = 256 << 20
"""How many bytes work may touch between two looks at the host's free memory."""

# Timestamps come from a model, so that they repeat. They predict nothing about hardware.
_LAUNCH_MS = 0.002
_BYTES_PER_MS = 1e9


class Scheduler:
    def __init__(
        self, settings: Settings, lock: "threading.RLock", observers: Observers, report: Report
    ) -> None:
        self._runs_all = settings.schedule == "all"
        self.stalls = Stalls()
        self.waiters = Waiters(lock, settings.patience, lambda: self.launches)
        self._observers = observers
        self._report = report
        # NumPy keeps its error state in the context, and entering one is far quicker than errstate.
        self._quiet = contextvars.copy_context()
        self._quiet.run(np.seterr, all="ignore")
        self._queue: deque[Task] = deque()
        self._releasing = False
        self._unasked = headroom.SMALL
        self.launches = 0
        self.awaiting: Clock = {}
        """What the wait in progress is for."""
        self.busy: dict[Stream, None] = {}
        """The streams with work that the host has not waited for, as an ordered set."""
        self.faults: dict[Stream, tuple[Call, Problem]] = {}
        """For each stream, the latest launch that has faulted."""

    def enqueue(self, stream: Stream, task: Task) -> None:
        if task.flaw:
            self._report(task.flaw, task.call)
        for overrun in task.overruns:
            self._report(overrun, task.call)
        self.launches += 1
        stream.launched += 1
        task.stream, task.number, task.after = stream, stream.launched, stream.after
        self.busy[stream] = None
        for tell in self._observers.queued:
            tell(task)
        if self.stalls.matter or task.gate:
            self.stalls.add(task)
            self.release()
            for tell in self._observers.delayed if self.waiters.remote else ():
                if stream in self.stalls.held:
                    tell(task)
        else:
            self._admit(task)

    def open(self, gates: Iterable[Gate], clock: Clock) -> None:
        """What these have held back may go on, after the work in `clock`."""
        for gate in gates:
            if gate.clock is None:
                gate.clock = clock
        self.release()

    def break_deadlock(self, clock: Clock, call: Call, why: str) -> None:
        """Report it, and let the held work fault, so that the program can go on and clean up."""
        tasks = list(self.stalls.in_the_way(clock))
        gates = culprits(tasks)
        waits = "; ".join(f"{task.stream} waits for {gate.awaits}" for task, gate in gates[:4])
        first, gate = gates[0]
        cause = why if gate.clock is None else "that work is itself held back by this"
        rule, outcome = Rule.DEADLOCK, "this can never end"
        if gate.timeout:
            rule, outcome = Rule.NOT_READY, f"a wait runs into its timeout of {gate.timeout:g} s"
        reason, fix = f"{outcome}: {waits}, and {cause}", gate.fix or Rule.DEADLOCK.fix
        problem = Problem.of(rule, reason, earlier=first.call, fix=fix)
        self._report(problem, call)
        for task in tasks:
            task.accesses, task.flow, task.work = (), None, functools.partial(_fault, problem)
            task.kind = Kind.MARK
            if task.gate and task.gate.script:
                task.gate.cancel()
                task.gate.clock = {}
        for _, gate in gates:
            gate.clock = {}
        self.release()
        if self.stalls.blocks(clock):  # a circle behind the gates that nothing had opened
            self.break_deadlock(clock, call, why)

    def release(self) -> None:
        """Something that a gate may be waiting for has changed."""
        if self._releasing:  # a script has queued a task, which the loop below will find
            return
        self._releasing = True
        try:
            for task in self.stalls.released():
                self._admit(task)
        finally:
            self._releasing = False
        self.waiters.wake()

    def _admit(self, task: Task) -> None:
        self._queue.append(task)
        if task.probe and task.kind is Kind.PROGRAM:
            self.run_up_to(task)
            task.probe(task)
        for tell in self._observers.launched:
            tell(task)
        if len(self._queue) > QUEUE_LIMIT:
            self._run(self._queue.popleft())

    def run_on_host(self, task: Task) -> None:
        """Do a task at once, ahead of all that is queued."""
        for access in task.accesses:
            self._unasked -= access.layout.extent
        if self._unasked < 0 and (shortage := self._shortage(task)):
            raise shortage
        for tell in self._observers.launched:
            tell(task)
        for tell in self._observers.running:
            tell(task)
        task.work()
        for tell in self._observers.ran:
            tell(task)
        if self.stalls.held:
            self.release()

    def pending(self, streams: Iterable[Stream]) -> Clock:
        clock = {stream: stream.launched for stream in streams}
        for after in {id(stream.after): stream.after for stream in clock}.values():
            join(clock, after)
        return clock

    def pending_on(self, device: Device) -> Clock:
        return self.pending(stream for stream in self.busy if stream.device is device)

    @property
    def queue(self) -> Sequence[Task]:
        """What nothing holds back, and has not yet run."""
        return self._queue

    def finished(self) -> Clock:
        """All that has run."""
        clock = {stream: stream.launched for stream in self.busy}
        for task in (*(held[0] for held in self.stalls.held.values()), *reversed(self._queue)):
            assert task.stream
            clock[task.stream] = task.number - 1
        return clock

    def wait(self, device: Device, clock: Clock) -> None:
        """Run up to `clock`, which no gate holds. The device also does the rest of its queue."""
        due = clock
        if (
            self._runs_all
            and not (len(self.busy) == 1 and _covers(clock, *self.busy))
            and self._queue
        ):
            join(due := dict(clock), self.pending_on(device))
        if self.stalls.matter:
            clock, due = self.stalls.completed(clock), self.stalls.completed(due)
        self.awaiting = clock
        try:
            self._run_due(due)
        finally:
            self.awaiting = {}
        for stream, count in clock.items():
            if count > stream.awaited:
                stream.awaited = count
            if stream.awaited == stream.launched:
                self.busy.pop(stream, None)
        if self.stalls.matter:
            self.stalls.forget_awaited()
        for tell in self._observers.waited:
            tell(clock)

    def run_up_to(self, task: Task) -> None:
        """Let the device get as far as a queued task. The host has not waited for any of that."""
        assert task.stream
        self._run_due({**task.after, task.stream: task.number - 1})

    def run_through(self, task: Task) -> None:
        """Likewise, with the task itself."""
        self._run_due(task.end)

    def _run_due(self, due: Clock) -> None:
        later = []
        try:
            while self._queue:
                task = self._queue.popleft()
                if task.stream and task.number <= due.get(task.stream, 0):
                    self._run(task)
                else:
                    later.append(task)
        finally:  # an interrupt must not lose work
            self._queue.extendleft(reversed(later))

    def abandon(self, stream: Stream) -> None:
        """Drop what a stream has not yet run, with the graphs that it has launched."""
        dropped = {stream, *(branch for branch in self.busy if branch.launcher is stream)}
        self._queue = deque(task for task in self._queue if task.stream not in dropped)
        for each in dropped:
            each.awaited, each.after = each.launched, {}
            self.busy.pop(each, None)
            for task in self.stalls.held.pop(each, ()):
                if task.gate:
                    task.gate.cancel()
        for tell in self._observers.waited:
            tell({each: each.launched for each in dropped})
        self.release()

    def _run(self, task: Task) -> None:
        stream = task.stream
        assert stream
        for tell in self._observers.running:
            tell(task)
        moved = 0
        for access in task.accesses:
            moved += access.layout.extent
        self._unasked -= moved
        try:
            if task.flaw:
                raise Fault(task.flaw)
            if self._unasked < 0 and (shortage := self._shortage(task)):
                self._report(shortage, task.call)
                raise Fault(shortage)
            self._quiet.copy().run(task.work)
        except IndexOutOfRange as bad:
            problem = Problem(Rule.INDEX_OUT_OF_RANGE, bad.element, bad.value, bad.reason)
            self._report(problem, task.call)
        except Fault as fault:
            self._blame(stream, task, fault.cause)
        except MemoryError:
            self._fail(stream, task, Rule.OUT_OF_MEMORY, "the host has too little memory for this")
        except Exception:  # noqa: BLE001  the wait that ran this task must not take the blame
            self._fail(stream, task, Rule.INTERNAL_ERROR, traceback.format_exc())
        except BaseException:  # such as Ctrl-C. No later wait may claim that the work is done.
            cause = Problem.of(Rule.DEVICE_FAULT, "the host interrupted it")
            self.faults[stream.launcher or stream] = task.call, cause
            raise
        stream.device.clock += _LAUNCH_MS + moved / _BYTES_PER_MS
        task.finished_at = stream.device.clock
        for tell in self._observers.ran:
            tell(task)
        # Whoever remembers the task from here on must not keep its memory alive.
        task.accesses, task.work = (), nothing

    def _shortage(self, task: Task) -> Problem | None:
        needed, free = _growth(task), headroom.available()
        if needed > free:
            return headroom.shortage(needed, free, f"the {task.kind.value}")
        self._unasked = min((free - needed) // 4, _MOST_UNASKED)
        return None

    def _fail(self, stream: Stream, task: Task, rule: Rule, reason: str) -> None:
        problem = Problem.of(rule, reason)
        self._report(problem, task.call)
        self._blame(stream, task, problem)

    def _blame(self, stream: Stream, task: Task, cause: Problem) -> None:
        self.faults[stream.launcher or stream] = task.call, cause
        for tell in self._observers.faulted:
            tell(task, cause)


def _fault(cause: Problem) -> None:
    raise Fault(cause)


def _growth(task: Task) -> int:
    """The pages that a task will be the first to write and, for a kernel, a copy of its results."""
    total = 0
    for _, use, _, offset, layout, data in task.accesses:
        if use in (Use.WRITE, Use.UPDATE, Use.PATCH, Use.MERGE):
            fresh = pages.uncommitted(data[offset : offset + layout.extent])
            total += min(fresh, layout.nbytes // layout.dtype.itemsize * pages.PAGE)
            total += 0 if task.kind in (Kind.COPY, Kind.FILL) else layout.nbytes
    return total


def _covers(clock: Clock, stream: Stream) -> bool:
    return clock.get(stream) == stream.launched


def fault_problem(launch: Call, cause: Problem, status: int) -> Problem:
    """What a call says when it meets an earlier launch's fault."""
    skipped = "" if cause.rule is Rule.INDEX_OUT_OF_RANGE else " and was skipped"
    reason = f"{launch.name} faulted on the device{skipped}: {cause}"
    return Problem.of(Rule.DEVICE_FAULT, reason, status=status, earlier=launch)
