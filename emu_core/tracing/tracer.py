"""Records each call as it is made, and prints it, keeps it or sends it to `run`."""

import enum
import sys
import threading
from collections.abc import Callable, Sequence

import attrs

from emu_core.device.access import Use
from emu_core.device.handles import Resource
from emu_core.device.observers import Arguments, Observer, Report
from emu_core.device.streams import Clock, Stream, Task
from emu_core.findings.finding import Finding
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call
from emu_core.tracing.journal import Journal
from emu_core.tracing.records import MAX_STEPS, CallRecord, Work

_MAX_VALUE = 160


class Tracer(Observer):
    def __init__(
        self,
        printing: bool,
        recording: bool,
        journal: Journal | None,
        report: Report,
        plans: Callable[[str], bool],
        rank: Callable[[], int | None],
    ) -> None:
        """`plans` says whether the function with a name is a phase 1."""
        self._report, self._is_phase_one, self._rank = report, plans, rank
        self.steps: list[CallRecord] = []
        self._printing, self._recording, self._journal = printing, recording, journal
        self._step = CallRecord(0)
        self._queued: dict[Task, Work] = {}
        self._plans: dict[frozenset[int], int] = {}
        self._threads: dict[int, int] = {}

    def planned(self, describe: Callable[[], Sequence[str]]) -> None:
        self._step.plan = list(describe())

    def queued(self, task: Task) -> None:
        touches = ", ".join(
            f"{a.use.verb} {a.name}" for a in task.accesses if a.use is not Use.PEEK
        )
        self._queued[task] = Work(self._step.number, task.call.name, str(task.stream), touches)
        if task.gate:
            self._queued[task].joins = task.gate.joins
        self._step.queued.append(self._queued[task])

    def pausing(self) -> Callable[[], None]:
        """A call is numbered when it ends."""
        paused, self._step = self._step, CallRecord(self._step.number)

        def resume() -> None:
            paused.ran += self._step.ran  # with no call, as the thread that serves ranks does
            paused.findings += self._step.findings
            paused.number, self._step = self._step.number, paused

        return resume

    def ran(self, task: Task) -> None:
        if work := self._queued.pop(task, None):
            self._step.ran.append(work)

    def waited(self, clock: Clock) -> None:
        self._step.waited = True

    def reported(self, finding: Finding) -> None:
        self._step.findings.append(
            (finding.severity, finding.id, f"{finding.call}: {finding.message}")
        )

    def called(
        self, call: Call, inputs: Arguments, outputs: Arguments, status: enum.IntEnum
    ) -> None:
        step, given, made = self._step, inputs(), outputs()
        keeping = self._recording or (self._journal and self._journal.wants_steps)
        if step.number == MAX_STEPS and keeping:
            reason = f"only the first {MAX_STEPS} calls are recorded, and this is the next"
            self._report(Problem.of(Rule.LIMIT_REACHED, reason), call)
        step.name, step.place, step.status, step.failed = (
            call.name,
            str(call.place),
            status.name,
            bool(status),
        )
        step.callers = [str(place) for place in call.stack[1:]] if keeping else []
        step.inputs, step.outputs = self._listed(given), self._listed(made)
        step.thread = self._threads.setdefault(threading.get_ident(), len(self._threads))
        step.rank = self._rank()
        # Phase 2 takes the executor that phase 1 made or, with none, the same descriptors.
        if self._is_phase_one(call.name) and not status and step.number < MAX_STEPS:
            self._plans[_handles(made) or _handles(given)] = step.number
        elif step.queued:
            step.phase_one = self._plans.get(_handles(given))
        self._close()

    def finishing(self) -> None:
        if self._step.findings:
            self._step.name, self._step.status = "exit", "the end"
            self._close()

    def _close(self) -> None:
        step, self._step = self._step, CallRecord(self._step.number + 1)
        if self._printing:
            print(f"{step}\n", end="", file=sys.stderr, flush=True)  # one write: ranks share it
        if step.number < MAX_STEPS:
            if self._recording:
                self.steps.append(step)
            if self._journal and self._journal.wants_steps:
                self._journal.write("step", attrs.asdict(step))

    def _listed(self, values: Sequence[tuple[str, object]]) -> str:
        return ", ".join(f"{name}={self._shown(value)}" for name, value in values)

    def _shown(self, value: object) -> str:
        text = f"<{value}>" if isinstance(value, Stream) else show(value)
        return text if len(text) <= _MAX_VALUE else text[:_MAX_VALUE] + "..."


def _handles(values: Sequence[tuple[str, object]]) -> frozenset[int]:
    return frozenset(
        v.handle for _, v in values if isinstance(v, Resource) and not isinstance(v, Stream)
    )
