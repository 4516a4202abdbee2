"""A machine's end of all its groups: who is there, what has arrived, and what has failed."""

import errno
import json
import threading
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from emu_core.device.machine import Machine
from emu_core.device.memory import Device
from emu_core.device.observers import Observer
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.ranks.doors import Door
from emu_core.ranks.groups import Group, Member, Site, Verdict, site_of
from emu_core.stacks.places import Call

if TYPE_CHECKING:
    from emu_core.ranks.wire import Wire

Message: TypeAlias = dict[str, Any]

_TRIES, _RETRY_SECONDS = 50, 0.02

_TICK_SECONDS = 0.25
_LAST_WORDS_TICKS = 2
"""A process's last messages come on another connection than the news of its end."""


class Departure(NamedTuple):
    how: str
    """Such as "has exited"."""
    site: Site | None = None


class Node(Observer):
    """A part of the machine. Its own thread keeps ranks going while the program is elsewhere."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._wire: Wire | None = None
        self.door = Door("", "")
        self.handlers: dict[str, Callable[[Door, Message, list[memoryview]], None]] = {
            "fail": self._failed,
            "leave": self._left,
            "exit": self._exited,
        }
        self.on_tick: list[Callable[[], None]] = []
        self.on_finish: list[Callable[[], None]] = []
        self.groups: list[Group] = []
        self.peers: set[Door] = set()
        self.failures: dict[str, Verdict] = {}
        """By the group's id."""
        self.gone: dict[Door, Departure] = {}
        self.drivers: defaultdict[Device, set[int]] = defaultdict(set)
        """The native ids of the threads that have given each device work."""
        self._departures: dict[tuple[str, int], Departure] = {}
        self._fading: dict[Door, int] = {}
        self._reported: set[tuple[Verdict, int]] = set()
        self._changed = threading.Condition(machine.lock)

    @property
    def wire(self) -> "Wire":
        assert self._wire
        return self._wire

    @property
    def is_open(self) -> bool:
        return self._wire is not None

    def start(self, ip: str) -> None:
        """With no `ip`, only this machine can reach it."""
        from emu_core.ranks.wire import Wire  # only a program with ranks loads ZeroMQ

        tick = min(_TICK_SECONDS, self.machine.settings.patience / 8)
        self._wire = wire = Wire(self.machine.lock, self, tick, ip)
        self.door, self.machine.scheduler.waiters.helpers = wire.door, wire.threads

    def add_group(self, id: str, members: list[Member], rank: int, device: Device) -> Group:
        self.groups.append(group := Group(id, members, rank, device))
        self.drivers[device].add(threading.get_native_id())
        for member in members:
            if member.door != self.door and member.door not in self.gone:
                self.peers.add(member.door)
                self.wire.reach(member.door)
        return group

    def leave(self, group: Group) -> None:
        if group not in self.groups:  # it is inherited
            return
        self.groups.remove(group)
        site = site_of(self.machine.call)
        doors = {member.door for member in group.members}
        self.tell(doors, "leave", group=group.id, rank=group.rank, site=site)

    def departure(self, group: Group, rank: int) -> Departure | None:
        return self._departures.get((group.id, rank)) or self.gone.get(group.members[rank].door)

    def send(self, door: Door, kind: str, message: Message, buffers: Sequence[Any] = ()) -> None:
        header = {"kind": kind, "from": self.door, **message}
        if door == self.door:
            self.received(json.dumps(header).encode(), list(buffers))
        elif self._wire and door not in self.gone and door not in self._fading:
            self._wire.send(door, header, buffers)

    def tell(self, doors: Iterable[Door], kind: str, **message: object) -> None:
        for door in list(doors):
            self.send(door, kind, message)

    def fail(self, groups: Iterable[str], doors: Iterable[Door], verdict: Verdict) -> None:
        """End these groups. All their exchanges fault, now and later, on every rank."""
        self.tell({*doors} - {self.door}, "fail", groups=(ids := list(groups)), verdict=verdict)
        self.tell([self.door], "fail", groups=ids, verdict=verdict)

    def report(self, verdict: Verdict, device: Device, own: Call) -> Problem:
        """Once for each rank of this machine that it stops."""
        problem = verdict.problem()
        if (verdict, device.index) not in self._reported:
            self._reported.add((verdict, device.index))
            call = own if site_of(own) == verdict.site else verdict.site.call
            self.machine.report(problem, call, device)
        return problem

    def wait(self, is_over: Callable[[], object], seconds: float) -> bool:
        """Within a call, without the machine's lock."""
        with self.machine.paused():
            return bool(self._changed.wait_for(is_over, seconds))

    def open_when_free(self, door: Door) -> None:
        """ZeroMQ closes in the background, so an address that was just shut may still be taken."""
        for _ in range(_TRIES):
            try:
                self.wire.open(door)
                return
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise
            self.wait(lambda: False, _RETRY_SECONDS)
        self.wire.open(door)

    def stir(self) -> None:
        """Something has changed that a stream or a thread may be waiting for."""
        self.machine.scheduler.stalls.stir()
        self.machine.scheduler.release()
        self._changed.notify_all()

    def received(self, header: bytes, buffers: list[memoryview]) -> None:
        def handle() -> None:
            message = json.loads(header)
            self.handlers[message["kind"]](Door(*message["from"]), message, buffers)
            self.stir()

        self._guarded(handle)

    def lost(self, door: Door) -> None:
        self._fading.setdefault(door, _LAST_WORDS_TICKS)

    def retry(self, door: Door) -> None:
        """For a door that may not have opened yet."""
        self._fading.pop(door, None)
        self.gone.pop(door, None)

    def tick(self) -> None:
        for door in list(self._fading):
            self._fading[door] -= 1
            if not self._fading[door]:
                del self._fading[door]
                self.gone.setdefault(door, Departure("has been killed, or has crashed"))
                self._guarded(self.stir)
        for act in self.on_tick:
            self._guarded(act)

    def finishing(self) -> None:
        if self._wire:
            for act in self.on_finish:
                act()
            self.tell(self.peers, "exit")
            wire, self._wire = self._wire, None
            wire.close()
            self.stir()

    def forked(self) -> None:
        if self._wire:
            self._wire.disown()
            _INHERITED.append(self._wire)
        self._wire, self.groups, self.peers = None, [], set()
        self.machine.scheduler.waiters.helpers = set

    def _guarded(self, act: Callable[[], None]) -> None:
        try:
            act()
        except Exception:  # noqa: BLE001  the thread must live on, or the other ranks would hang
            problem = Problem.of(Rule.INTERNAL_ERROR, traceback.format_exc())
            self.machine.report(problem, Call("the exchange between ranks"))

    def _failed(self, sender: Door, message: Message, _: object) -> None:
        for id in message["groups"]:
            self.failures.setdefault(id, Verdict.from_json(message["verdict"]))

    def _left(self, sender: Door, message: Message, _: object) -> None:
        how = Departure("has destroyed the communicator", Site.from_json(message["site"]))
        self._departures[message["group"], message["rank"]] = how

    def _exited(self, sender: Door, message: Message, _: object) -> None:
        self.gone[sender] = Departure("has exited")


_INHERITED: list["Wire"] = []
"""A forked child may neither use nor close its parent's sockets."""
