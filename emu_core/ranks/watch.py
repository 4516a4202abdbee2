"""While a rank waits, its process asks the others what they wait for, and judges the answers."""

import threading
import time
from pathlib import Path

from emu_core.base import launchers
from emu_core.device.machine import Machine
from emu_core.device.memory import Device
from emu_core.device.streams import Clock
from emu_core.findings.clients import CLIENTS
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.threads import threads
from emu_core.ranks import verdicts
from emu_core.ranks.deadlocks import Need, Stuck, View, Wait
from emu_core.ranks.doors import Door
from emu_core.ranks.exchange import Exchanges, Progress, SharedGate
from emu_core.ranks.groups import Verdict
from emu_core.ranks.meeting import Application, Meetings
from emu_core.ranks.node import Message, Node

_EARLY, _LATER_EVERY = (2, 4), 8
"""The ticks of a wait at which the others are asked."""
_MOST_HOPS = 8
_BUSY_SHARE = 0.02


class Watch:
    """A part of the machine."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._node = machine, machine.part(Node)
        self._exchanges, self._meetings = machine.part(Exchanges), machine.part(Meetings)
        self.timeout = float("inf")
        """The seconds after which hardware gives up on a rank."""
        self._ages: dict[object, int] = {}
        """How many ticks each wait has lasted."""
        self._heard: dict[str, tuple[int, View]] = {}
        """Since the last question, each with the number of processes that passed it on."""
        self._known: dict[str, tuple[int, View]] = {}
        self._asked: set[str] = set()
        self._suspects: set[str] = set()
        self._work: dict[int, tuple[float, float]] = {}
        """For each thread, when it was last seen at work, and its processor time then."""
        self._noted: set[Progress] = set()
        self._node.handlers |= {"ask": self._answer, "views": self._hear}
        self._node.on_tick.append(self._tick)

    def _tick(self) -> None:
        waits = [*self._exchanges.active, *self._meetings.waiting.values()]
        self._ages = {wait: self._ages.get(wait, 0) + 1 for wait in waits}
        self._noted &= self._ages.keys()
        if not waits:
            self._heard, self._known, self._suspects, self._asked = {}, {}, set(), set()
            self._work = {}
            return
        for progress in [each for each in self._exchanges.active if self._ages[each] > 1]:
            self._mind_the_time(progress)
        is_due = any(age in _EARLY or not age % _LATER_EVERY for age in self._ages.values())
        if not (is_due or self._heard or self._suspects):
            return
        self._known, self._heard = self._heard, {}
        views = {name: view for name, (_, view) in self._known.items()}
        views[self._name] = self._view()
        self._judge(views)
        waited = (wait for view in views.values() for wait in view["waits"].values())
        needed = {Need(*need).process for wait in waited for need in wait["needs"]}
        if is_due or self._suspects or not needed <= self._asked:
            self._asked = needed
            self._node.tell([door for door in self._node.peers if door.address in needed], "ask")

    def _judge(self, views: dict[str, View]) -> None:
        node, own, stuck = self._node, views[self._name], Stuck(views)
        # A thread that seemed to be idle may have been about to wake, so it takes two looks.
        ours = stuck.waits.keys() & own["waits"]
        sure, self._suspects = ours & self._suspects, ours
        if sure:
            verdict = stuck.verdict(min(sure))
            for application in self._meetings.waiting.values():
                if application.request["ticket"] in ours:
                    self._meetings.fail(application, verdict)
            node.fail({wait["group"] for wait in stuck.waits.values()} - {""}, node.peers, verdict)

    def _mind_the_time(self, progress: Progress) -> None:
        if progress.round or not progress.missing or not self._exchanges.agrees(progress):
            return
        group, waited = progress.exchange.group, time.monotonic() - (progress.since or 0)

        def late(seconds: float) -> Verdict:
            how = f"has not reached the matching call in {seconds:g} s"
            return verdicts.absence(group, progress.site, progress.missing[0], how, None)

        if waited >= self.timeout:
            self._exchanges.fail(group, late(self.timeout))
        elif (
            waited >= (patience := self._machine.settings.patience) and progress not in self._noted
        ):
            self._noted.add(progress)
            problem = Problem.of(Rule.LONG_WAIT, late(patience).reason)
            self._machine.report(problem, progress.task.call, group.device)

    def _answer(self, sender: Door, message: Message, _: object) -> None:
        passed = {n: (hops + 1, v) for n, (hops, v) in self._known.items() if hops < _MOST_HOPS}
        self._node.send(sender, "views", {"views": passed | {self._name: (0, self._view())}})

    def _hear(self, sender: Door, message: Message, _: object) -> None:
        for name, (hops, view) in message["views"].items():
            if name not in self._heard or hops <= self._heard[name][0]:
                self._heard[name] = hops, view

    @property
    def _name(self) -> str:
        return self._node.door.address

    def _view(self) -> View:
        node, exchanges = self._node, self._exchanges
        waits = {p.name: self._exchange_wait(p) for p in exchanges.active if not p.round}
        blocked = {
            thread: self._in_the_way(clock)
            for thread, clock in self._machine.scheduler.stalls.waiting.items()
        }
        for thread, application in self._meetings.waiting.items():
            waits[application.request["ticket"]] = self._meeting_wait(application)
            blocked[thread] = [application.request["ticket"]]
        held = {p.name: self._in_the_way(p.task.end) for p in exchanges.held() if p.since is None}
        counts = {series: n for group in node.groups for series, n in group.counts.items()}
        alive = {int(folder.name) for folder in Path("/proc/self/task").iterdir()}
        alive -= node.wire.threads()
        hosts = {
            str(device.index): holding
            for device in node.drivers
            if (holding := self._holding(device, blocked, alive)) is not None
        }
        return View(waits=waits, held=held, counts=counts, hosts=hosts)

    def _exchange_wait(self, progress: Progress) -> Wait:
        group, series = progress.exchange.group, progress.exchange.series
        needs = [
            Need(door.address, device, job_rank, series(rank), progress.number)
            for rank in progress.missing
            for door, device, job_rank in [group.members[rank]]
        ]
        own = group.members[group.rank].job_rank
        return Wait(job_rank=own, site=progress.site, group=group.id, needs=needs)

    def _meeting_wait(self, application: Application) -> Wait:
        """Who might still come is known only if the launcher's whole job is."""
        own = application.request["member"][1]
        whole = next((g.members for g in self._node.groups if g.size == launchers.size()), [])
        needs = [Need(door.address, at, rank, "", 0) for door, at, rank in whole if rank != own]
        return Wait(job_rank=own, site=application.request["site"], group="", needs=needs)

    def _in_the_way(self, clock: Clock) -> list[str]:
        gates = self._machine.scheduler.stalls.closed(clock)
        shared = (gate for gate in gates if isinstance(gate, SharedGate))
        return [p.name for gate in shared for p in gate.progress if p in self._exchanges.active]

    def _holding(
        self, device: Device, blocked: dict[int, list[str]], alive: set[int]
    ) -> list[list[str]] | None:
        """What holds up each thread that might give the device work. None if one is free to."""
        machine, drivers = self._machine, self._node.drivers
        own = drivers[device] & alive
        if own & blocked.keys():
            chosen = machine.selected_by
            own |= {
                t for t, (d, call) in chosen.items() if d is device and call.library not in CLIENTS
            }
            # A thread that has yet to choose a device may choose this one.
            new = {thread.native_id or 0 for thread in threading.enumerate() if not thread.daemon}
            own |= new.difference(chosen, *drivers.values())
        elif not threads(only=own).parked:
            return None  # it is slow, or waits for something that we cannot see
        elif not blocked:  # however long another thread sleeps, it may then wake this one
            return [] if threads(only=alive).parked else None
        else:  # any thread might wake it, or take its place if it has ended
            own = alive
        if all(map(self._is_idle, own & alive - blocked.keys())):
            return [blocked[thread] for thread in sorted(own & blocked.keys())]
        return None

    def _is_idle(self, thread: int) -> bool:
        now, state = time.monotonic(), threads(only={thread})
        then, before = self._work.setdefault(thread, (now, state.seconds))
        if state.seconds - before > _BUSY_SHARE * (now - then):
            self._work[thread] = then, _ = now, state.seconds
        return state.parked or now - then >= self._machine.settings.patience
