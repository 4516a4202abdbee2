"""Streams, events and tasks, and what each knows to have happened before it."""

import enum
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from attrs import define, field

from emu_core.base.arrays import Array
from emu_core.device.access import Access
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.stacks.places import Call

_KEPT_MARKS = 64

Clock: TypeAlias = "dict[Stream, int]"
"""For each stream, how many of its tasks come before some point."""


class Stream(Resource):
    def __init__(self, device: Device, name: str = "") -> None:
        self.device = device
        self.name = name
        self.implicit = bool(name)
        device.streams_made += not name
        self._title = name or f"stream {device.streams_made} of device {device.index}"
        self.launched = 0
        """How many tasks it has been given."""
        self.awaited = 0
        """How many of those the host has waited for, directly or not."""
        self.after: Clock = {}
        """The work that its next task must follow. It is replaced, and never changed."""
        self._led: tuple[object, Clock] = None, {}
        """What `lead` last worked out, and from what. Followers that knew the same share it."""
        self.marks: deque[int] = deque(maxlen=_KEPT_MARKS)
        """The numbers of its latest tasks that do no work."""
        self.launcher: Stream | None = None
        """For a branch of a graph, the stream that launched it and that hears of its faults."""

    def __str__(self) -> str:
        return self._title

    def detail(self) -> str:
        return f"{self}, {self.launched - self.awaited} tasks not waited for"

    def now(self) -> Clock:
        """All that comes before this stream's next task."""
        return {**self.after, self: self.launched}

    def is_idle_until(self, number: int) -> bool:
        """Whether, up to that task, it has no work that the host has not waited for."""
        return number - self.awaited <= sum(self.awaited < mark <= number for mark in self.marks)

    def follow(self, clock: Clock) -> None:
        """Put this stream's later tasks after that point."""
        merged = dict(self.after)
        join(merged, clock)
        # What the host has waited for precedes every later launch, and need not be carried.
        self.after = {s: count for s, count in merged.items() if count > s.awaited}

    def lead(self, other: "Stream") -> None:
        """Put another stream's later tasks after all of this one's so far."""
        facts = (self.launched, self.after, other.after)
        if facts != self._led[0]:
            other.follow(self.now())
            self._led = facts, other.after
        other.after = self._led[1]


def join(into: Clock, other: Clock) -> None:
    for stream, count in other.items():
        if count > into.get(stream, 0):
            into[stream] = count


_NO_WORK: Clock = {}


class Kind(enum.Enum):
    """What sort of work a task, or one step of it, is."""

    KERNEL = "kernel"
    """A kernel whose outputs may share no memory with its inputs."""
    POINTWISE = "pointwise kernel"
    """A kernel whose output may be the very view of an input."""
    PROGRAM = "program's kernel"
    """Its accesses are exact, and may overlap. It has judged its own reads of unwritten bytes."""
    COPY = "copy"
    """Its accesses are the destination, then the source, then any workspace."""
    FILL = "fill"
    """It gives every element one value, so the elements of its output may coincide."""
    MARK = "mark"


class Turn(NamedTuple):
    """In a task of several steps, the first that uses an output, or the last that uses an input."""

    number: int
    kind: Kind


class Flow(NamedTuple):
    """Where a kernel takes elements from and puts them, found by running it on stand-ins."""

    trace: Callable[[Sequence[Array], Mapping[int, Array]], list[Array]]
    """It gets an array of unsigned marks for each operand, and the real values of those that steer.

    It moves marks as the kernel moves elements, with 0 for any other value that the kernel writes.
    It gives arrays that hold every mark that it took from the inputs.
    """
    steering: tuple[int, ...] = ()
    """The positions of the indices and masks among the operands."""
    pieces: Callable[[int], Array] | None = None
    """In place of a trace: for a partial operand's position, the starts and stops of its bytes."""


Steps: TypeAlias = "Generator[Clock | None, None, None]"
"""Yields work to follow before it goes on, or None to be asked again after the next change."""


@define(eq=False)
class Gate:
    """A point at which a stream may have to wait for something that no call has yet asked for."""

    awaits: str
    """In words, such as "a record of that event"."""
    fix: str = ""
    """What to do if that never comes."""
    clock: "Clock | None" = None
    """The work that it follows, or None while it is closed."""
    script: "Callable[[Task], Steps] | None" = None
    """What it does once nothing holds back the work before it. It opens when that ends."""
    timeout: float = 0
    """After how many seconds hardware would give up, if it ever would."""
    steps: "Steps | None" = None
    keeper: int | None = None
    """The only thread that can open it."""
    demand: Callable[[], None] | None = None
    """To be told that the host is waiting for it."""

    joins: list[str] = field(factory=list, init=False)
    """Names for what it does with other ranks, which are the same on those."""
    is_remote: ClassVar[bool] = False
    """Whether other ranks open it, so that no later work of this device can come before it."""

    def cancel(self) -> None:
        if self.steps:
            self.steps.close()
        self.script = self.steps = self.demand = None


@define(eq=False)
class Task:
    """Work for a stream, or, with no stream, work that the host does at once."""

    kind: Kind
    call: Call
    accesses: tuple[Access, ...]
    work: Callable[[], None]
    flaw: Problem | None = None
    """Why it will fault in place of running. It is reported when the task joins a stream."""
    flow: Flow | None = None
    overruns: tuple[Problem, ...] = ()
    """Those that do not stop it. They are reported as a flaw is."""
    turns: Sequence[Turn] = ()
    """One for each access but the workspace, if the task has several steps."""
    cleared: set[object] | None = None
    """The observers that have no objection to these operands as such. Repeats share it."""
    gate: Gate | None = None
    probe: "Callable[[Task], None] | None" = None
    """For a program's kernel: runs it, and sets the accesses and the work that is left."""
    stream: Stream | None = None
    number: int = 0
    """Its position on the stream, from 1."""
    after: Mapping[Stream, int] = _NO_WORK
    """The other streams' work that it follows."""
    serial: int = 0
    """If it has been held, its position among all that have."""
    finished_at: float | None = None
    """The device's clock when it had run."""

    @property
    def is_awaited(self) -> bool:
        """Whether it is ordered before the host's next step."""
        return self.stream is None or self.number <= self.stream.awaited

    @property
    def end(self) -> Clock:
        """This task, and all that it follows."""
        assert self.stream
        return {**self.after, self.stream: self.number}


class Fault(Exception):
    """Raised by a task that a real device could not have completed."""

    def __init__(self, cause: Problem) -> None:
        self.cause = cause


def nothing() -> None:
    """The work of a task that only marks a point."""


def scripted(
    call: Call, script: Callable[[Task], Steps], awaits: str = "", fix: str = "", timeout: float = 0
) -> Task:
    """A task that steers streams. Only one that may wait needs the words."""
    return Task(Kind.MARK, call, (), nothing, gate=Gate(awaits, fix, {}, script, timeout))


def acting(call: Call, act: Callable[[Task], None]) -> Task:
    """A task that does something as soon as nothing holds it back, and never waits."""

    def script(task: Task) -> Steps:
        act(task)
        yield from ()

    return scripted(call, script)
