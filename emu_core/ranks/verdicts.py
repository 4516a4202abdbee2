"""The words for calls of different ranks that do not fit, or that have no partner."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.ranks.groups import Group, Site, Verdict

Side: TypeAlias = Mapping[str, Any]
"""What a rank tells of its call: the site, the terms, and any sizes."""

_SAME_ORDER = "Have every rank call the same collectives in the same order."


def collective_mismatch(group: Group, number: int, sides: Mapping[int, Side]) -> Verdict | None:
    (first, ours), *others = sorted(sides.items())
    for rank, theirs in others:
        if _operation(ours) != _operation(theirs):
            a, b = _sites(ours, theirs)
            reason = (
                f"as collective number {number + 1} of the communicator, {group.title(first)} "
                f"calls {a}, but {group.title(rank)} calls {b}"
            )
            return Verdict(Rule.RANK_MISMATCH.name, reason, a, b, _SAME_ORDER)
        if verdict := pair_mismatch(group, [(first, ours), (rank, theirs)]):
            return verdict
    if not ours["sizes"]:
        return None
    for (giver, gives), (taker, takes) in itertools.product(sorted(sides.items()), repeat=2):
        if (sent := gives["sizes"][0][taker]) != (expected := takes["sizes"][1][giver]):
            a, b = _sites(gives, takes)
            reason = (
                f"{group.title(giver)} sends {sent} bytes to {group.title(taker)} in {a}, "
                f"but that rank expects {expected} in {b}"
            )
            fix = "Make each count that a rank receives equal to the one that its sender gives."
            return Verdict(Rule.RANK_MISMATCH.name, reason, a, b, fix)
    return None


def pair_mismatch(group: Group, pair: Sequence[tuple[int, Side]]) -> Verdict | None:
    if len(pair) < 2 or pair[0][1]["terms"] == pair[1][1]["terms"]:
        return None
    (first, ours), (second, theirs) = pair
    a, b = _sites(ours, theirs)
    names = [
        n for n in ours["terms"] | theirs["terms"] if ours["terms"].get(n) != theirs["terms"].get(n)
    ]

    def values(side: Side) -> str:
        return " and ".join(f"{name} {side['terms'].get(name)}" for name in names)

    reason = (
        f"{group.title(first)} has {values(ours)} in {a}, "
        f"but {group.title(second)} has {values(theirs)} in {b}"
    )
    return Verdict(Rule.RANK_MISMATCH.name, reason, a, b)


def absence(group: Group, site: Site, rank: int, how: str, where: Site | None) -> Verdict:
    reason = f"{group.title(group.rank)} waits in {site} for {group.title(rank)}, which {how}"
    latest = group.latest.get(rank)
    if where:
        reason += f" in {where}"
    elif latest:
        reason += f". Its last call on this communicator was {latest}"
    return Verdict(Rule.RANK_MISSING.name, reason, site, where or latest)


def too_late() -> Problem:
    reason = "the communicator has ended, or is a parent process's"
    return Problem.of(Rule.STALE_HANDLE, reason)


def _operation(side: Side) -> object:
    """Functions that are forms of one operation name it among their terms, and may meet."""
    return side["terms"].get("operation", side["site"][0])


def _sites(*sides: Side) -> list[Site]:
    return [Site.from_json(side["site"]) for side in sides]
