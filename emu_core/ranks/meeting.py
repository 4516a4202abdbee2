"""How ranks become a group: each tells one process, the host, which then tells them all."""

import secrets
import threading
import time

from attrs import define, field

from emu_core.base import launchers
from emu_core.device.machine import Machine
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.ranks.doors import Door
from emu_core.ranks.groups import Group, Member, Site, Verdict, site_of
from emu_core.ranks.node import Message, Node
from emu_core.stacks.places import Call

_AGAIN_SECONDS = 0.1
_LOOK_SECONDS = 1.0


@define(eq=False)
class _Meeting:
    standing: bool
    """Whether its id can be used again."""
    guests: dict[int, Message] = field(factory=dict)
    failure: Verdict | None = None


@define(eq=False)
class Application:
    """A rank's request to join, and what it has heard."""

    host: Door
    request: Message
    device: Device
    call: Call
    present: list[int] | None = None
    members: list[Member] | None = None
    group: str = ""
    failure: Verdict | None = None

    @property
    def is_settled(self) -> bool:
        return bool(self.members or self.failure)


class Meetings:
    """A part of the machine, for both sides."""

    def __init__(self, machine: Machine) -> None:
        self._node = node = machine.part(Node)
        self._hosted: dict[str, _Meeting] = {}
        self._applications: dict[str, Application] = {}
        self._answered: set[str] = set()
        self.waiting: dict[int, Application] = {}
        """By the native id of the thread."""
        node.handlers |= {"join": self._join, "quit": self._quit, "news": self._news}
        node.on_tick.append(self._miss_guests)

    def host(self, standing: str = "") -> str:
        """Gives the id of a meeting that this process holds once, or under `standing` always."""
        id = standing or secrets.token_hex(16)
        self._hosted.setdefault(id, _Meeting(bool(standing)))
        return id

    def apply(
        self, host: Door, id: str, size: int, rank: int, device: Device, server: str
    ) -> Application:
        """Devices with one number are the same if their `server` is."""
        machine = self._node.machine
        request: Message = {
            "id": id,
            "ticket": secrets.token_hex(8),
            "size": size,
            "rank": rank,
            "member": [device.index, machine.take_rank(device, rank)],
            "place": [server, device.slot],
            "site": site_of(machine.call),
        }
        made = Application(host, request, device, machine.call)
        self._applications[request["ticket"]] = made
        self._node.send(host, "join", request)
        return made

    def wait(self, application: Application, seconds: float, host_may_be_late: bool) -> Group:
        node, request, me = self._node, application.request, threading.get_native_id()
        self.waiting[me], end = application, time.monotonic() + seconds
        node.drivers[application.device].add(me)
        try:
            while not application.is_settled:
                knocking = host_may_be_late and application.present is None
                if node.wait(
                    lambda: application.is_settled, _AGAIN_SECONDS if knocking else _LOOK_SECONDS
                ):
                    break
                if time.monotonic() >= end:
                    self._give_up(application, f"has not joined in {seconds:g} s")
                elif knocking:
                    node.retry(application.host)
                    node.send(application.host, "join", request)
                elif application.host in node.gone:
                    raise self._stale(application)
                elif ended := self._ended(application):
                    self._give_up(application, "has exited and never joined", ended)
        finally:
            del self.waiting[me], self._applications[request["ticket"]]
        if verdict := application.failure:
            raise verdict.refusal(application.call)
        assert application.members
        return node.add_group(
            application.group, application.members, request["rank"], application.device
        )

    def fail(self, application: Application, verdict: Verdict) -> None:
        self._node.tell([application.host], "quit", id=application.request["id"], verdict=verdict)
        application.failure = verdict

    def _ended(self, application: Application) -> list[int]:
        """The ranks that are awaited, although the launcher's processes for them are gone."""
        request = application.request
        if application.present is None or request["member"][1] != request["rank"]:
            return []
        return [r for r in launchers.ended_ranks(request["size"]) if r not in application.present]

    def _give_up(self, application: Application, why: str, ranks: list[int] | None = None) -> None:
        request, present = application.request, application.present
        everyone = range(request["size"]) if present else [0]
        first, *more = ranks or [r for r in everyone if r not in (present or ())] or [0]
        reason = f"rank {first} of {request['size']} {why}"
        reason += f", and so has each of {more}" if more else ""
        fix = "Have every rank create the communicator. PyTorch does that at its first collective."
        self.fail(application, Verdict(Rule.RANK_MISSING.name, reason, request["site"], None, fix))

    def _stale(self, application: Application) -> Problem:
        reason = "the process that the ranks were to meet at has ended, or cannot be reached"
        fix = "Make new root info, in a process that lives until all ranks have joined."
        return Problem.of(Rule.RANK_MISSING, reason, fix=fix)

    def _news(self, sender: Door, message: Message, _: object) -> None:
        if not (application := self._applications.get(message["ticket"])):
            return
        application.host, application.present = sender, message["present"]
        if sender != self._node.door:
            self._node.wire.reach(sender)
        if message.get("verdict"):
            application.failure = Verdict.from_json(message["verdict"])
        elif message.get("members"):
            application.members = [Member(Door(*door), *rest) for door, *rest in message["members"]]
            application.group = message["group"]

    def _join(self, sender: Door, guest: Message, _: object) -> None:
        if guest["ticket"] in self._answered:
            return
        self._answered.add(guest["ticket"])
        if not (meeting := self._hosted.get(guest["id"])):
            reason = "this root info has already been used to create a communicator"
            fix = "Make new root info for each communicator."
            site = Site.from_json(guest["site"])
            meeting = _Meeting(False, {}, Verdict(Rule.STALE_HANDLE.name, reason, site, None, fix))
        for other in meeting.guests.values():
            meeting.failure = meeting.failure or _conflict(other, guest)
        if meeting.failure:
            self._answer(guest, meeting)
        else:
            meeting.guests[guest["rank"]] = guest
        self._announce(guest["id"], meeting)

    def _quit(self, sender: Door, message: Message, _: object) -> None:
        if (meeting := self._hosted.get(message["id"])) and not meeting.failure:
            meeting.failure = Verdict.from_json(message["verdict"])
            self._announce(message["id"], meeting)

    def _miss_guests(self) -> None:
        for id, meeting in list(self._hosted.items()):
            for rank, guest in list(meeting.guests.items()):
                if not meeting.failure and (gone := self._node.gone.get(Door(*guest["from"]))):
                    reason = f"rank {rank} {gone.how} while the communicator was being created"
                    site = Site.from_json(guest["site"])
                    meeting.failure = Verdict(Rule.RANK_MISSING.name, reason, site)
                    self._announce(id, meeting)

    def _announce(self, id: str, meeting: _Meeting) -> None:
        guests, outcome = [guest for _, guest in sorted(meeting.guests.items())], {}
        if guests and len(guests) == guests[0]["size"] and not meeting.failure:
            members = [[guest["from"], *guest["member"]] for guest in guests]
            outcome = {"members": members, "group": secrets.token_hex(16)}
            del self._hosted[id]
        for guest in guests:
            self._answer(guest, meeting, **outcome)
        if meeting.failure:  # those who come later hear of it too
            meeting.guests = {}
        if meeting.standing and (outcome or meeting.failure):
            self._hosted[id] = _Meeting(True)

    def _answer(self, guest: Message, meeting: _Meeting, **outcome: object) -> None:
        news = {"ticket": guest["ticket"], "present": [*meeting.guests], "verdict": meeting.failure}
        self._node.send(Door(*guest["from"]), "news", news | outcome)


def _conflict(one: Message, other: Message) -> Verdict | None:
    a, b = sorted((one, other), key=lambda guest: guest["rank"])
    sites = Site.from_json(a["site"]), Site.from_json(b["site"])
    if a["size"] != b["size"]:
        counts = f"rank {a['rank']} says {a['size']}, and rank {b['rank']} says {b['size']}"
        reason = f"the ranks differ in how many they are: {counts}"
        return Verdict(Rule.RANK_MISMATCH.name, reason, *sites, "Pass the same number on each.")
    if a["rank"] == b["rank"]:
        reason = f"two threads or processes both join as rank {a['rank']}"
        return Verdict(Rule.RANK_MISMATCH.name, reason, *sites, "Give each its own rank.")
    if a["place"] == b["place"]:
        reason = f"ranks {a['rank']} and {b['rank']} are both on device {a['place'][1]}"
        return Verdict(Rule.SHARED_DEVICE.name, reason, *sites)
    return None
