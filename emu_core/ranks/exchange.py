"""Work that ranks do together, as a task whose gate opens when the others' data has come.

Exchanges pair up by the order in which each rank queued them: a group's collectives are one series,
and the sends from one rank to another are one. None ends before all its ranks have reached it.
"""

import contextvars
import enum
import functools
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from attrs import define, field

from emu_core.base.arrays import Array
from emu_core.device.access import Operand
from emu_core.device.machine import Machine
from emu_core.device.observers import Observer
from emu_core.device.streams import Clock, Fault, Flow, Gate, Kind, Steps, Stream, Task, Turn, join
from emu_core.findings.rules import Rule
from emu_core.kernels.collectives import Part, Rounds
from emu_core.ranks import verdicts
from emu_core.ranks.doors import Door
from emu_core.ranks.groups import Group, Site, Verdict, site_of
from emu_core.ranks.node import Message, Node


class Role(enum.Enum):
    COLLECTIVE = "all"
    SEND = "send"
    RECEIVE = "receive"


class Exchange(NamedTuple):
    group: Group
    kernel: Callable[[list[Array]], Rounds[None]]
    """It gets an array for each of the task's operands."""
    terms: Mapping[str, str]
    """The arguments that must be the same on every rank, by name."""
    role: Role = Role.COLLECTIVE
    peer: int = 0
    """For a send or a receive."""
    sizes: tuple[Sequence[int], Sequence[int]] | None = None
    """The bytes that it gives to each rank and expects of each, if the terms leave that open."""
    site: Site | None = None
    """Its call, if another call queues it."""

    @property
    def ranks(self) -> Sequence[int]:
        return range(self.group.size) if self.role is Role.COLLECTIVE else (self.peer,)

    def series(self, source: int) -> str:
        """The name of the series in which that rank has its side of this exchange."""
        group, own = self.group, self.group.rank
        if self.role is Role.COLLECTIVE:
            return f"{group.id} {source} all"
        other = Role.SEND if self.role is Role.RECEIVE else Role.RECEIVE
        return f"{group.id} {source} {other.value} {own}"

    @property
    def own_series(self) -> str:
        peer = "" if self.role is Role.COLLECTIVE else f" {self.peer}"
        return f"{self.group.id} {self.group.rank} {self.role.value}{peer}"

    @property
    def shared_name(self) -> str:
        """Of its series, as all its ranks know it."""
        pair = (self.group.rank, self.peer)[:: 1 if self.role is Role.SEND else -1]
        return f"{self.group.id} {'all' if self.role is Role.COLLECTIVE else pair}"


class Arrival(NamedTuple):
    header: Message
    part: Part
    after: Clock
    """If it comes from this machine, the work before it."""


@define(eq=False)
class Progress:
    """One exchange of one launch."""

    exchange: Exchange
    task: Task
    number: int
    round: int = 0
    since: float | None = None
    """When its stream reached it."""
    missing: list[int] = field(factory=list)
    """The ranks that it is waiting to hear from."""
    arrived: dict[int, Arrival] = field(factory=dict)
    is_sound: bool = False
    """Whether all its ranks have reached it, and their calls fit."""

    @property
    def name(self) -> str:
        return f"{self.exchange.own_series} {self.number}"

    @property
    def site(self) -> Site:
        return self.exchange.site or site_of(self.task.call)


@define(eq=False)
class SharedGate(Gate):
    is_remote = True

    exchanges: Sequence[Exchange] = ()
    together: bool = False
    progress: list[Progress] = field(factory=list, init=False)


def launch(
    machine: Machine,
    stream: Stream,
    operands: Iterable[Operand],
    exchanges: Sequence[Exchange],
    together: bool = False,
    kind: Kind = Kind.KERNEL,
    key: Hashable = None,
    flow: Flow | None = None,
    turns: Sequence[Turn] = (),
) -> None:
    """As `Machine.launch`. The exchanges take place one after another, or all `together`."""
    task = machine.task_for(stream, operands, _done_already, kind, key, flow, turns)
    script = machine.part(Exchanges).script
    fix = "Find what keeps the other ranks from making the matching call."
    task.gate = SharedGate("other ranks", fix, {}, script, exchanges=exchanges, together=together)
    machine.enqueue(stream, task)


def _done_already(arrays: list[Array]) -> None:
    """The kernels have run in the gate's script."""


class Exchanges(Observer):
    """A part of the machine."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._node = machine, machine.part(Node)
        self.active: dict[Progress, None] = {}
        """Those that their streams have reached."""
        self._inbox: dict[tuple[str, int, int, int], Arrival] = {}
        """By the sender's series, the number in it, the round and the rank that it is for."""
        self._unconfirmed: dict[int, tuple[Progress, Door]] = {}
        """Messages that their receivers do not have yet. A rank must not exit before they do."""
        self._sent = 0
        self._quiet = contextvars.copy_context()
        self._quiet.run(np.seterr, all="ignore")
        self._node.handlers |= {"part": self._part, "have": self._confirmed}
        self._node.on_finish.append(lambda: self.drain(None, machine.settings.patience))

    def queued(self, task: Task) -> None:
        """A captured task gets new numbers at each launch of its graph."""
        assert task.stream
        self._node.drivers[task.stream.device].add(threading.get_native_id())
        if isinstance(gate := task.gate, SharedGate):
            for exchange in gate.exchanges:
                counts, series = exchange.group.counts, exchange.own_series
                gate.progress.append(Progress(exchange, task, counts[series]))
                gate.joins.append(f"{exchange.shared_name} {counts[series]}")
                counts[series] += 1

    def held(self) -> Iterator[Progress]:
        """All that are queued in tasks which have not ended."""
        for tasks in self._machine.scheduler.stalls.held.values():
            for task in tasks:
                if isinstance(task.gate, SharedGate):
                    yield from task.gate.progress

    def drain(self, group: Group | None, timeout: float | None) -> None:
        """Wait until the other ranks have had their share of what this one has queued."""
        clock: Clock = {}
        for progress in self.held():
            if group in (None, progress.exchange.group):
                join(clock, progress.task.end)
        if clock:
            self._machine.outlast_stalls(clock, timeout)

    def script(self, task: Task) -> Steps:
        gate, scheduler = task.gate, self._machine.scheduler
        assert isinstance(gate, SharedGate)
        after: Clock = {}
        scheduler.waiters.remote += 1
        try:
            if task.flaw:
                raise Fault(task.flaw)
            ended = any(each.group not in self._node.groups for each in gate.exchanges)
            if ended or not (self._node.is_open and gate.progress):
                self._machine.report(problem := verdicts.too_late(), task.call)
                raise Fault(problem)
            scheduler.run_up_to(task)
            arrays = [access.array() for access in task.accesses]
            runs = [self._run(progress, arrays, after) for progress in gate.progress]
            for running in [runs] if gate.together else [[run] for run in runs]:
                while running := [run for run in running if next(run, False)]:
                    yield None
        except BaseException as error:
            self._abandon(gate, error)
            if not isinstance(error, Exception):
                raise
            task.work = functools.partial(_raise, error)
        finally:
            scheduler.waiters.remote -= 1
            for progress in gate.progress:
                self.active.pop(progress, None)
            gate.progress = []
        if after:
            yield after

    def _run(self, progress: Progress, arrays: list[Array], after: Clock) -> Iterator[bool]:
        exchange, got = progress.exchange, None
        self.active[progress], progress.since = None, time.monotonic()
        rounds, quiet = exchange.kernel(arrays), self._quiet.copy()
        self._require_sound(progress)
        while True:
            try:
                parts = quiet.run(rounds.send, got)  # type: ignore[arg-type]
            except StopIteration:
                break
            self._post(progress, parts)
            while not self._has_all(progress):
                yield True
            got = [progress.arrived[rank].part for rank in exchange.ranks]
            for arrival in progress.arrived.values():
                join(after, arrival.after)
            progress.round, progress.arrived = progress.round + 1, {}
        del self.active[progress]

    def _post(self, progress: Progress, parts: Sequence[Part]) -> None:
        exchange, node, task = progress.exchange, self._node, progress.task
        group, series = exchange.group, exchange.own_series
        header: Message = {}
        if not progress.round:
            header = {"site": progress.site, "terms": exchange.terms, "sizes": exchange.sizes}
        progress.missing = list(exchange.ranks)
        for rank, part in zip(exchange.ranks, parts, strict=True):
            key, door = (series, progress.number, progress.round, rank), group.members[rank].door
            if rank == group.rank and exchange.role is Role.COLLECTIVE:
                self._inbox[key] = Arrival(header, part, {})
            elif door == node.door:
                self._inbox[key] = Arrival(header, _each(np.array, part), dict(task.after))
                self._machine.scheduler.stalls.stir()
            else:
                self._sent += 1
                self._unconfirmed[self._sent] = progress, door
                arrays = part if isinstance(part, tuple) else () if part is None else (part,)
                form = {"key": key, "sent": self._sent, "form": _each(_form_of, part)}
                buffers = [np.ascontiguousarray(x).reshape(-1).view("u1").data for x in arrays]
                node.send(door, "part", header | form, buffers)

    def _has_all(self, progress: Progress) -> bool:
        exchange, node, group = progress.exchange, self._node, progress.exchange.group
        for rank in list(progress.missing):
            key = exchange.series(rank), progress.number, progress.round, group.rank
            if arrival := self._inbox.pop(key, None):
                progress.arrived[rank] = arrival
                progress.missing.remove(rank)
                if not progress.round:
                    group.latest[rank] = Site.from_json(arrival.header["site"])
                    progress.is_sound = not progress.missing and self.agrees(progress)
        if progress.is_sound and not progress.missing:  # whatever has failed since
            unconfirmed = (door for each, door in self._unconfirmed.values() if each is progress)
            return all(door in node.gone for door in unconfirmed)
        for rank in progress.missing if group.id not in node.failures else ():
            if gone := node.departure(group, rank):
                self.fail(group, verdicts.absence(group, progress.site, rank, *gone))
                break
        self._require_sound(progress)
        return False

    def agrees(self, progress: Progress) -> bool:
        """Whether the calls that have been heard of fit each other. If not, the group ends."""
        exchange, group = progress.exchange, progress.exchange.group
        sides = {rank: arrival.header for rank, arrival in progress.arrived.items()}
        if exchange.role is Role.COLLECTIVE:
            verdict = verdicts.collective_mismatch(group, progress.number, sides)
        else:
            pair = [(group.rank, {"site": progress.site, "terms": exchange.terms}), *sides.items()]
            verdict = verdicts.pair_mismatch(
                group, pair[:: 1 if exchange.role is Role.SEND else -1]
            )
        if verdict:
            self.fail(group, verdict)
        return not verdict

    def fail(self, group: Group, verdict: Verdict) -> None:
        if group.id not in self._node.failures:
            self._node.fail([group.id], [member.door for member in group.members], verdict)

    def _require_sound(self, progress: Progress) -> None:
        group = progress.exchange.group
        if verdict := self._node.failures.get(group.id):
            raise Fault(self._node.report(verdict, group.device, progress.task.call))

    def _abandon(self, gate: SharedGate, error: BaseException) -> None:
        """On hardware the others would wait for this rank until their timeout."""
        cause = error.cause if isinstance(error, Fault) else None
        for progress in gate.progress:
            group = progress.exchange.group
            what = f"has failed: {cause or repr(error)}" if isinstance(error, Exception) else ""
            reason = f"on {group.title(group.rank)}, {progress.site} {what or 'was aborted'}"
            fix = "Fix what stopped that rank."
            self.fail(group, Verdict(Rule.RANK_MISSING.name, reason, progress.site, None, fix))

    def _part(self, sender: Door, message: Message, buffers: list[memoryview]) -> None:
        self._node.send(sender, "have", {"sent": message["sent"]})
        if isinstance(form := message["form"], list):
            part: Part = tuple(map(_array_of, form, buffers))
        else:
            part = form and _array_of(form, buffers[0])
        self._inbox[tuple(message["key"])] = Arrival(message, part, {})

    def _confirmed(self, sender: Door, message: Message, _: object) -> None:
        del self._unconfirmed[message["sent"]]


def _each(function: Callable[[Array], Any], part: Part) -> Any:
    if isinstance(part, tuple):
        return tuple(map(function, part))
    return None if part is None else function(part)


@functools.cache
def _name_of(dtype: np.dtype[Any]) -> str:
    return dtype.str if dtype.type is np.void else dtype.name


@functools.cache
def _type_named(name: str) -> np.dtype[Any]:
    if name not in np.sctypeDict and name.isidentifier():
        import ml_dtypes  # noqa: F401  gives NumPy its names
    return np.dtype(name)


def _form_of(array: Array) -> Message:
    return {"type": _name_of(array.dtype), "shape": array.shape}


def _array_of(form: Message, buffer: memoryview) -> Array:
    """`frombuffer` refuses a type that holds objects."""
    return np.frombuffer(buffer, _type_named(form["type"])).reshape(form["shape"])


def _raise(error: Exception) -> None:
    raise error
