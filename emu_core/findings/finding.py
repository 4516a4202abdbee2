"""A finding, as the user reads it and as it is stored."""

import itertools
from collections.abc import Hashable, Sequence
from typing import Any

import attrs
from attrs import define, field

from emu_core.findings.rendering import (
    BLUE,
    BOLD,
    GREEN,
    Style,
    location_lines,
    printable,
    stack_lines,
)
from emu_core.findings.rules import Rule, Severity
from emu_core.stacks.places import Place

MAX_OTHER_CALLERS = 8


@define(eq=False)
class Finding:
    """One thing that went wrong, with how often it did so at this place."""

    id: str
    severity: Severity
    call: str
    message: str
    place: Place
    argument: str
    value: str
    earlier_call: str | None
    earlier_place: Place | None
    fix: str
    count: int = 1
    stack: list[Place] = field(factory=list, init=False)
    """The user's frames at the first occurrence, from `place` outwards."""
    earlier_stack: list[Place] = field(factory=list, init=False)
    other_callers: list[Place] = field(factory=list, init=False)
    """For the occurrences with another stack, the frame at which that stack differs."""
    inside: Place | None = field(default=None, init=False)
    """The place in an installed package that made the call for the user."""
    tensors: dict[str, str] = field(factory=dict, init=False)
    explain: str = field(default="", init=False)
    """The command that says more."""
    ranks: list[int] = field(factory=list, init=False)
    """Those on which it occurred, if the program has ranks."""

    def __str__(self) -> str:
        return render(self, Style())

    @property
    def key(self) -> Hashable:
        """Equal for the findings of several processes that fold into one."""
        where = tuple(self.stack) if self.id == Rule.LEAK.id else self.place
        return self.id, self.call, where, self.argument, self.earlier_call, self.earlier_place

    def absorb(self, other: "Finding") -> None:
        self.count += other.count
        self.ranks = sorted({*self.ranks, *other.ranks})
        self.also_from(other.stack)
        for place in other.other_callers:
            self._add_caller(place)

    def also_from(self, stack: Sequence[Place]) -> None:
        for theirs, ours in itertools.zip_longest(stack, self.stack):
            if theirs and theirs != ours:
                self._add_caller(theirs)
                return

    def _add_caller(self, place: Place) -> None:
        if place not in self.other_callers and len(self.other_callers) < MAX_OTHER_CALLERS:
            self.other_callers.append(place)

    def to_json(self) -> dict[str, Any]:
        return attrs.asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Finding":
        given: dict[str, Any] = data | {"severity": Severity(data["severity"])}
        for name in ("place", "earlier_place", "inside"):
            given[name] = Place(**data[name]) if data.get(name) else None
        for name in ("stack", "earlier_stack", "other_callers"):
            given[name] = [Place(**place) for place in data.get(name, ())]
        finding = cls(**{f.name: given.pop(f.name) for f in attrs.fields(cls) if f.init})
        for name in given.keys() & attrs.fields_dict(cls):
            setattr(finding, name, given[name])
        return finding


_OF_TWO_RANKS = (Rule.RANK_MISMATCH.id, Rule.SHARED_DEVICE.id)
_COLOURS = {Severity.ERROR: "1;31", Severity.WARNING: "1;33", Severity.NOTE: "1;36"}


def render(finding: Finding, style: Style) -> str:
    colour = _COLOURS[finding.severity]
    first, *verbatim = finding.message.rstrip("\n").split("\n")
    tally = [f"{finding.count} times"] * (finding.count > max(1, len(finding.ranks)))
    if finding.ranks:
        tally.append(
            f"on rank{'s' * (len(finding.ranks) > 1)} {', '.join(map(str, finding.ranks))}"
        )
    times = f" ({', '.join(tally)})" if tally else ""
    title = f"{finding.severity}: [{finding.id}]"
    lines = style.paragraph(0, title, colour, f"{finding.call}: {first}{times}")
    lines += [f"    {printable(line)}".rstrip() for line in verbatim]  # a traceback, or code
    for name, description in finding.tensors.items():
        lines += style.paragraph(2, "where", BLUE, f"{name} is {description}")
    lines += stack_lines(style, "at", finding.stack or [finding.place], finding.call, colour)
    if finding.inside:
        lines += location_lines(style, 2, "inside", finding.inside)
    for place in finding.other_callers:
        lines += location_lines(style, 2, "also from", place)
    if finding.earlier_call and finding.earlier_place:
        relation = "with" if finding.id in _OF_TWO_RANKS else "after"
        stack, call = finding.earlier_stack or [finding.earlier_place], finding.earlier_call
        lines += stack_lines(style, f"{relation} {printable(call)} at", stack, call, BLUE)
    lines += style.paragraph(2, "fix:", GREEN, finding.fix)
    if finding.explain:
        lines += style.paragraph(2, "more:", BOLD, finding.explain)
    return "\n".join(lines)
