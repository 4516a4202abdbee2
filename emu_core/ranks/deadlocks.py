"""Whether waiting ranks can ever go on, judged from the views of their processes."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypedDict

from emu_core.findings.rules import Rule
from emu_core.ranks.groups import Site, Verdict

_FIX = (
    "Have the ranks make their calls in matching order. A send waits for its receive, so let one "
    "side send first, or put both in one batch."
)


class Need(NamedTuple):
    """Another rank's side of an exchange."""

    process: str
    device: int
    job_rank: int
    series: str
    """Empty for a new communicator, which any rank might join."""
    number: int


class Wait(TypedDict):
    """An exchange that its stream has reached, or a thread that is creating a communicator."""

    job_rank: int
    site: Any
    group: str
    needs: list[Any]


class View(TypedDict):
    waits: dict[str, Wait]
    held: dict[str, list[str]]
    """For each exchange that is queued and not reached, the waits before it."""
    counts: dict[str, int]
    """How many of each series have been queued."""
    hosts: dict[str, list[list[str]]]
    """For each device that no thread can give work to now, the waits that hold each thread."""


class Stuck:
    """The largest set of waits of which each can end only after another of them, or never."""

    def __init__(self, views: Mapping[str, View]) -> None:
        self._views = views
        self.waits = {name: wait for view in views.values() for name, wait in view["waits"].items()}
        while free := [name for name, wait in self.waits.items() if not self._blame(wait)]:
            for name in free:
                del self.waits[name]

    def verdict(self, name: str) -> Verdict:
        """Follows that wait to the circle, or to the idle rank, that is the cause."""
        path: dict[str, Need] = {}
        following: str | None = name
        while following and following not in path:
            blame = self._blame(self.waits[following])
            assert blame
            path[following], following = blame
        names = list(path)
        names = names[names.index(following) :] if following else names[-1:]
        start = min(
            range(len(names)), key=lambda at: (self.waits[names[at]]["job_rank"], names[at])
        )
        names = names[start:] + names[:start]
        sites = [Site.from_json(self.waits[each]["site"]) for each in names]
        steps = [
            f"rank {self.waits[each]['job_rank']} waits in {site} for rank {path[each].job_rank}"
            for each, site in zip(names, sites, strict=True)
        ]
        if following:
            reason = f"this can never end: {'; '.join(steps)}"
            return Verdict(Rule.DEADLOCK.name, reason, sites[0], (*sites, None)[1], _FIX)
        reason = (
            f"{steps[0]}, which has not made the matching call, and has no thread that still can"
        )
        return Verdict(Rule.RANK_MISSING.name, reason, sites[0])

    def _blame(self, wait: Wait) -> tuple[Need, str | None] | None:
        """What it lacks for ever, and the wait that holds that up, if any does."""
        needs = [Need(*need) for need in wait["needs"]]
        blames = [(need, cause) for need in needs for cause in self._causes(need)]
        if not wait["group"]:
            if {need for need, _ in blames} != set(needs):
                return None
            # Those who are creating it too are not at fault.
            blames = [b for b in blames if not b[1] or self.waits[b[1]]["group"]]
        return blames[0] if blames else None

    def _causes(self, need: Need) -> Iterator[str | None]:
        if not (view := self._views.get(need.process)):
            return
        if need.number < view["counts"].get(need.series, 0):
            before = view["held"].get(f"{need.series} {need.number}", ())
            yield from (name for name in before if name in self.waits)
        elif (threads := view["hosts"].get(str(need.device))) is not None:
            holding = [[name for name in names if name in self.waits] for names in threads]
            if all(holding):
                own = [n for names in holding for n in names if self._is_of(n, need.job_rank)]
                yield own[0] if own else None

    def _is_of(self, name: str, job_rank: int) -> bool:
        return self.waits[name]["job_rank"] == job_rank
