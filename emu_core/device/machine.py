"""The simulated machine: all the state of one session, and the steps that APIs are built from."""

import contextlib
import functools
import logging
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

import numpy as np

from emu_core.base import launchers
from emu_core.base.arrays import Array
from emu_core.base.settings import Settings
from emu_core.base.visibility import Visibility
from emu_core.device.access import Access, Operand, Use, locate
from emu_core.device.capture import OWN_STREAM, RECORD_INSIDE, Capture
from emu_core.device.events import Event
from emu_core.device.handles import H, HandleTable, Resource
from emu_core.device.injection import Injector
from emu_core.device.memory import AddressSpace, Allocation, Device, Space, scramble
from emu_core.device.observers import Observer, Observers
from emu_core.device.queries import Queries
from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Clock, Flow, Gate, Kind, Stream, Task, Turn, nothing
from emu_core.findings.advice import Advice
from emu_core.findings.clients import CLIENTS
from emu_core.findings.finding import Finding
from emu_core.findings.log import FindingLog
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

_REMEMBERED_LAUNCHES = 4096

P = TypeVar("P")


class _Located(NamedTuple):
    accesses: tuple[Access, ...]
    arrays: list[Array]
    scratch: list[Array]
    overruns: tuple[Problem, ...]
    cleared: set[object]

    def run(self, kernel: Callable[[list[Array]], None]) -> None:
        try:
            kernel(self.arrays)
        finally:
            for array in self.scratch:
                _scramble_view(array)


class _LastRefusal(threading.local):
    cause = ""
    finding: Finding | None = None


class Machine:
    """Each API subclasses this with its own runtime state and ordering rules."""

    advice: ClassVar[Advice] = Advice()
    kernels_reach_pinned_memory: ClassVar[bool] = False
    launch_checks_devices: ClassVar[bool] = False
    """Whether an operand on another device fails the launch, rather than the kernel."""
    copies_check_bounds: ClassVar[bool] = False
    """Whether a copy or a fill is refused even if it stays within the padding."""
    teardown_calls: ClassVar[tuple[str, ...]] = ()
    """Those that sweep away what the program has left on a device."""

    def __init__(self, settings: Settings, logger: logging.Logger) -> None:
        self.lock = threading.RLock()
        """Held throughout a call, except while it is `paused`. It orders the calls."""
        self.call = Call("start-up")
        """The call in progress."""
        self.settings = settings
        self.visibility: Visibility | None = None
        """Only a program that opens no session has one: a session is a machine of its own."""
        self._hidden = ""
        self.memory = AddressSpace()
        self.located: dict[Hashable, _Located] = {}
        """Where launches found their operands. Whatever takes memory away must clear it."""
        self.handles = HandleTable()
        self.findings = FindingLog(logger.getChild("findings"), self.advice)
        self.observers = Observers()
        self.scheduler = Scheduler(settings, self.lock, self.observers, self.report)
        self.queries = Queries(self.scheduler)
        self.last_refusal = _LastRefusal()
        self.unusable: Problem | None = None
        """Why every call is refused, if the machine could not be set up as asked."""
        self.injector: Injector | None = None
        self.captures: list[Capture] = []
        self.excused: Counter[Finding] = Counter()
        """Occurrences that the program has shown that it knows of."""
        self.selected_by: dict[int, tuple[Device, Call]] = {}
        """The device that each thread last chose, by its native id."""
        self._ranks: dict[Device | None, int] = {}
        self._parts: dict[object, object] = {}

    def part(self, kind: Callable[[Any], P]) -> P:
        """State that few programs need, made from the machine at first use. It may observe."""
        if kind not in self._parts:
            self._parts[kind] = new = kind(self)
            if isinstance(new, Observer):
                self.observers.append(new)
        return cast(P, self._parts[kind])

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Around a part of a call in which the lock is given up, so that other calls come first."""
        call, resumes = self.call, [pause() for pause in self.observers.pausing]
        try:
            yield
        finally:
            self.call = call
            for resume in resumes:
                resume()

    @functools.cached_property
    def devices(self) -> list[Device]:
        """Settled at first use, as a program may set the variable itself until then."""
        slots = list(range(installed := self.settings.devices))
        if (rule := self.visibility) and (text := rule.read()) is not None:
            slots = rule.choose(text, installed)
            shown = f"{len(slots) or 'none'} of the machine's {installed}"
            self._hidden = (
                f"{rule.variable} is {text!r}, which shows {shown} (it takes {rule.form})"
            )
        return [Device(index, self.settings.memory, slot) for index, slot in enumerate(slots)]

    def require_devices(self, status: int | None = None) -> None:
        if not self.devices:
            raise Problem.of(Rule.NO_DEVICE, f"there is no device: {self._hidden}", status=status)

    def current_device(self) -> Device | None:
        """The calling thread's, in an API that has ranks."""
        return None

    def take_rank(self, device: Device, rank: int) -> int:
        """The device joins a group as this rank. Gives its rank in the whole job."""
        if device not in self._ranks:
            launched = None if self._ranks else launchers.rank()
            self._ranks[device] = rank if launched is None else launched
        return self._ranks[device]

    def rank(self, device: Device | None = None) -> int | None:
        """In the whole job, of that device or of the calling thread, if there are ranks."""
        if len(self._ranks) > 1:
            turn = self.scheduler.stalls.turn
            return self._ranks.get(device or (turn.device if turn else self.current_device()))
        return next(iter(self._ranks.values())) if self._ranks else launchers.rank()

    def report(
        self, problem: Problem, call: Call | None = None, device: Device | None = None
    ) -> Finding | None:
        call = call or self.call
        if any(client.is_deliberate(problem, call) for client in CLIENTS.values()):
            return None
        finding = self.findings.add(problem, call)
        if finding:
            if (rank := self.rank(device)) is not None and rank not in finding.ranks:
                finding.ranks = sorted([*finding.ranks, rank])
            for tell in self.observers.reported:
                tell(finding)
        return finding

    def planned(self, describe: Callable[[], Sequence[str]]) -> None:
        """A phase 1 offers its plan in words, to whoever is tracing."""
        for tell in self.observers.planned:
            tell(describe)

    def finish(self) -> None:
        """The program is over. Calls that still come are answered, but no longer observed."""
        with self.lock:
            self.call = Call("exit")
            ranks = [rank for rank in (*self._ranks.values(), self.rank()) if rank is not None]
            for name in self.injector.disarm(ranks) if self.injector else ():
                reason = f"the failure that was asked of {name} never happened: too few calls came"
                self.report(Problem.of(Rule.INJECTED, reason), Call(name))
            for tell in self.observers.finishing:
                tell()
            self.observers.clear()

    def remember_refusal(self, library: str, status: int, cause: str) -> None:
        """Keep a refusal for the API's own last-error calls."""
        self.last_refusal.cause = cause

    def device(self, argument: str, index: int, status: int) -> Device:
        if not 0 <= index < len(self.devices):
            self.require_devices(status)
            reason = f"but the devices are numbered 0 to {len(self.devices) - 1}"
            if len(self.devices) < self.settings.devices:
                reason += f": {self._hidden}"
            raise Problem(Rule.INVALID_VALUE, argument, index, reason, status=status)
        return self.devices[index]

    def resolve(self, argument: str, given: Resource | int, kind: type[H]) -> H:
        """The live object that a handle names. An API with special handle values overrides this."""
        return self.handles.resolve(argument, given, kind)

    def create(self, new: H) -> H:
        self.handles.add(new, self.call)
        for tell in self.observers.created:
            tell(new)
        return new

    def destroy(self, old: Resource) -> None:
        self.handles.end(old, self.call)
        for tell in self.observers.destroyed:
            tell(old, self.call)

    def allocate(self, device: Device | None, size: int, charge: int = 0) -> Address:
        """Memory on a device, or with no device, pinned host memory."""
        if device:
            allocation = self.memory.allocate(device, size, charge, self.call)
        else:
            allocation = self.memory.allocate_pinned(size, self.call)
        return self.announce(allocation)

    def announce(self, allocation: Allocation) -> Address:
        for tell in self.observers.allocated:
            tell(allocation)
        return Address(allocation.address)

    def allocation_at(self, argument: str, address: int, space: Space) -> Allocation:
        """The live allocation that a free call names."""
        found = self.memory.find(address)
        if found is None:
            reason, earlier = f"which no call has returned as {space.value} memory", None
        elif found.ended:
            reason, earlier = f"in {found}, which {found.ended.name} has freed", found.ended
        elif found.implicit:
            reason, earlier = "a variable of the device code, which no call frees", None
        elif found.address != address:
            reason, earlier = f"{address - found.address} bytes into {found}", found.made
        elif found.space is not space:
            reason = f"{found.space.value} memory, but this call frees {space.value} memory"
            earlier = found.made
        else:
            return found
        raise Problem(Rule.INVALID_FREE, argument, Address(address), reason, earlier=earlier)

    def free(self, allocation: Allocation) -> None:
        for tell in self.observers.freeing:
            tell(allocation, self.call)
        self.located.clear()
        self.memory.free(allocation, self.call)

    def capture_holding(self, stream: Stream) -> Capture | None:
        return next((capture for capture in self.captures if stream in capture.streams), None)

    def enqueue(self, stream: Stream, task: Task) -> None:
        """Give a task to a stream. An API whose streams order implicitly overrides this."""
        self.scheduler.enqueue(stream, task)

    def record(self, event: Event, stream: Stream, capture: Capture | None = None) -> None:
        """`capture` is the one that takes the stream's work, if any."""
        if capture:
            capture.require_valid()
            event.captured = capture, capture.streams[stream]
        else:
            event.mark, event.clock, event.captured = self._mark(stream), stream.now(), None

    def follow(self, stream: Stream, event: Event, is_default: bool = False) -> None:
        """Put the stream's later work after the event's latest record, and so into its capture."""
        own = self.capture_holding(stream)
        if event.captured and event.captured[0] in self.captures:
            capture, nodes = event.captured
            capture.require_valid()
            if is_default:
                reason = f"{event.label} was recorded in a capture, which {stream} cannot join"
                raise capture.invalidate(
                    self.call, capture.statuses.default_stream, reason, OWN_STREAM
                )
            if own and own is not capture:
                reason = f"{stream} is in one capture, and {event.label} was recorded in another"
                raise own.invalidate(self.call, own.statuses.other_capture, reason, RECORD_INSIDE)
            capture.streams[stream] = capture.streams.get(stream, frozenset()) | nodes
        elif not own:
            stream.follow(event.clock)
            self._mark(stream)
        elif event.mark:
            reason = (
                f"{stream} is being captured, and {event.label} was recorded outside that capture"
            )
            raise own.invalidate(self.call, own.statuses.outside_event, reason, RECORD_INSIDE)

    def stall(self, stream: Stream, awaits: str, fix: str = "", timeout: float = 0) -> Gate:
        """Hold back the stream's later work, until the gate is passed to `Scheduler.open`."""
        gate = Gate(awaits, fix, timeout=timeout)
        self.enqueue(stream, Task(Kind.MARK, self.call, (), nothing, gate=gate))
        return gate

    def reach(self, device: Device, clock: Clock, timeout: float | None = None) -> bool:
        """The host waits for `clock`. False if a stall outlasts the timeout, in seconds."""
        if self.scheduler.stalls.matter and not self.outlast_stalls(clock, timeout):
            return False
        self.scheduler.wait(device, clock)
        return True

    def outlast_stalls(self, clock: Clock, timeout: float | None) -> bool:
        """Wait until no gate holds back that work, which so need not have run."""
        stalls, me, hopeless = self.scheduler.stalls, threading.get_ident(), ""
        if timeout is None and any(gate.keeper == me for gate in stalls.closed(clock)):
            hopeless = "that is the thread which is waiting here"
        elif stalls.needs_a_call(clock):
            if timeout is None or timeout >= self.settings.patience:
                stalls.waiting[threading.get_native_id()] = clock
            try:
                with self.paused():
                    hopeless = self.scheduler.waiters.wait(
                        lambda: not stalls.needs_a_call(clock), timeout
                    )
            finally:
                stalls.waiting.pop(threading.get_native_id(), None)
            if not hopeless and stalls.needs_a_call(clock):
                return False
        if stalls.blocks(clock):
            self.scheduler.break_deadlock(clock, self.call, hopeless)
        return True

    def _mark(self, stream: Stream) -> Task:
        self.enqueue(stream, mark := Task(Kind.MARK, self.call, (), nothing))
        if mark.stream:
            stream.marks.append(mark.number)
        return mark

    def launch(
        self,
        stream: Stream,
        operands: Iterable[Operand],
        kernel: Callable[[list[Array]], None],
        kind: Kind = Kind.KERNEL,
        key: Hashable = None,
        flow: Flow | None = None,
        turns: Sequence[Turn] = (),
    ) -> None:
        """Queue a kernel, which will get an array for each operand.

        As on hardware, a bad operand does not fail the launch: the task faults when it is reached.
        Launches with an equal `key` must have equal operands, devices, kinds and turns.
        """
        self.enqueue(stream, self.task_for(stream, operands, kernel, kind, key, flow, turns))

    def task_for(
        self,
        stream: Stream,
        operands: Iterable[Operand],
        kernel: Callable[[list[Array]], None],
        kind: Kind,
        key: Hashable,
        flow: Flow | None,
        turns: Sequence[Turn],
    ) -> Task:
        try:
            if self.injector and (injected := self.injector.fault_for(self.call.name)):
                raise injected
            located = self.located.get(key) or self._locate_all(stream.device, operands, key)
        except Problem as problem:
            if problem.rule is Rule.WRONG_DEVICE and self.launch_checks_devices:
                raise
            return Task(Kind.MARK, self.call, (), nothing, flaw=problem)
        accesses, arrays, scratch, overruns, cleared = located
        if scratch:
            work = functools.partial(located.run, kernel)
        else:
            work = functools.partial(kernel, arrays)
        return Task(kind, self.call, accesses, work, None, flow, overruns, turns, cleared)

    def _locate_all(self, device: Device, operands: Iterable[Operand], key: Hashable) -> _Located:
        accesses = tuple([self.locate_for(device, operand) for operand in operands])
        arrays = [access.array() for access in accesses]
        # Scratch that overlaps an operand is a finding, and like any overlap leaves the work done.
        scratch = [
            array
            for access, array in zip(accesses, arrays, strict=True)
            if access.use is Use.SCRATCH
            and not any(np.may_share_memory(array, other) for other in arrays if other is not array)
        ]
        overruns = tuple(filter(None, map(Access.overrun, accesses)))
        located = _Located(accesses, arrays, scratch, overruns, set())
        if key is not None:
            if len(self.located) >= _REMEMBERED_LAUNCHES:
                self.located.clear()
            self.located[key] = located
        return located

    def reaches(self, device: Device, peer: Device) -> bool:
        """Whether the kernels of one device may touch another's memory."""
        return False

    def locate_for(self, device: Device, operand: Operand) -> Access:
        name, address = operand.name, Address(operand.address)
        access = locate(self.memory, operand)
        if access is None:
            reason = "which is not device memory"
            raise Problem(Rule.INVALID_POINTER, name, address, reason)
        found = access.allocation
        if not (found.device or self.kernels_reach_pinned_memory or found.space is Space.MANAGED):
            reason = f"which is {found.space.value} memory, not device memory"
            raise Problem(Rule.INVALID_POINTER, name, address, reason, earlier=found.made)
        if found.grants:
            found.require_rights(name, device, address, operand.layout.extent, operand.use.writes)
        elif found.device and found.device is not device and not self.reaches(device, found.device):
            reason = f"on device {found.device.index}, but the work runs on device {device.index}"
            raise Problem(Rule.WRONG_DEVICE, name, address, reason, earlier=found.made)
        if address % (alignment := max(operand.alignment, operand.layout.dtype.alignment)):
            reason = f"which is {address % alignment} bytes past a multiple of {alignment}"
            raise Problem(Rule.MISALIGNED, name, address, reason)
        if found.behind:  # the checker must know the bytes by one name
            host, start, data = found.behind
            return access._replace(allocation=host, offset=start + access.offset, data=data)
        return access


def _scramble_view(array: Array) -> None:
    if array.flags.c_contiguous:
        scramble(array.reshape(-1).view("u1"))
    else:
        array[...] = 0
