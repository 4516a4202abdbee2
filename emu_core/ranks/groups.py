"""A group of ranks as one of them knows it, and what can end it."""

import functools
from collections import Counter
from typing import Any, NamedTuple

from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.ranks.doors import Door
from emu_core.stacks.places import Call

_SENT_FRAMES = 4


class Site(NamedTuple):
    """A call, in a form that means the same in another process."""

    name: str
    frames: tuple[tuple[str, int, str], ...]

    @classmethod
    def from_json(cls, data: Any) -> "Site":
        return cls(data[0], tuple(map(tuple, data[1])))

    @property
    def call(self) -> Call:
        return Call(self.name, self.frames)

    def __str__(self) -> str:
        return "{} at {}:{}".format(self.name, *self.frames[0]).removesuffix(":0")


@functools.lru_cache(maxsize=4096)
def site_of(call: Call) -> Site:
    return Site(call.name, tuple((p.file, p.line, p.function) for p in call.stack[:_SENT_FRAMES]))


class Verdict(NamedTuple):
    """Why ranks cannot go on. All of them report the same one, so that `run` folds it."""

    rule: str
    reason: str
    site: Site
    earlier: Site | None = None
    fix: str = ""

    @classmethod
    def from_json(cls, data: Any) -> "Verdict":
        rule, reason, site, earlier, fix = data
        return cls(rule, reason, Site.from_json(site), earlier and Site.from_json(earlier), fix)

    def problem(self) -> Problem:
        earlier = self.earlier.call if self.earlier else None
        return Problem.of(Rule[self.rule], self.reason, earlier=earlier, fix=self.fix)

    def refusal(self, own: Call) -> Problem:
        """For a call that fails at once, and whose own place the finding so has."""
        other = self.earlier if site_of(own) == self.site else self.site
        return self._replace(earlier=other).problem()


class Member(NamedTuple):
    door: Door
    """Of its process."""
    device: int
    """As that process numbers it."""
    job_rank: int


class Group:
    def __init__(self, id: str, members: list[Member], rank: int, device: Device) -> None:
        self.id, self.members, self.rank, self.device = id, members, rank, device
        self.size = len(members)
        self.counts: Counter[str] = Counter()
        """How many exchanges of each series this rank has queued."""
        self.latest: dict[int, Site] = {}
        """The last call of each rank that has been heard of."""

    def title(self, rank: int) -> str:
        own = self.members[rank].job_rank
        return f"rank {own}" if own == rank else f"rank {own} ({rank} in this communicator)"
