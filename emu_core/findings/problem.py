"""Problems as they are raised, and findings as the user reads them."""

import enum
import itertools
from collections.abc import Hashable, Sequence
from typing import Any

import attrs
from attrs import define, field

from emu_core.findings.rendering import Style, render
from emu_core.findings.rules import Rule, Severity
from emu_core.stacks.places import Call, Place

MAX_OTHER_CALLERS = 8


class Problem(Exception):
    """A broken rule. Raised, it refuses the call; passed to `Machine.report`, it does not.

    It reads "<argument> is <value>, <reason>", or just the reason where no argument is at fault.
    `status` overrides the library's usual status for the rule, `earlier` is the call that
    set the trap, and `fix` replaces the rule's usual advice. It may use the words of `Advice`.
    """

    def __init__(
        self,
        rule: Rule,
        argument: str,
        value: object,
        reason: str,
        *,
        status: int | None = None,
        earlier: Call | None = None,
        fix: str = "",
    ) -> None:
        self.fix = fix
        self.rule, self.argument, self.status, self.earlier = rule, argument, status, earlier
        self.value = show(value) if argument else ""
        super().__init__(f"{argument} is {self.value}, {reason}" if argument else reason)
        self._reason = reason
        self.tensors: dict[str, str] = {}
        """The type and shape of each tensor that has a part in it, by name."""

    def with_status(self, status: int) -> "Problem":
        facts = self.rule, self.argument, self.value, self._reason
        problem = Problem(*facts, status=status, earlier=self.earlier, fix=self.fix)
        problem.tensors = self.tensors
        return problem


def show(value: object) -> str:
    """A value as a C programmer would write it."""
    if value is None:
        return "NULL"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(show, value))}]"
    return value.name if isinstance(value, enum.Enum) else str(value)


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

    def __str__(self) -> str:
        return render(self, Style())

    @property
    def key(self) -> Hashable:
        """Equal for the findings of several processes that fold into one."""
        where = tuple(self.stack) if self.id == Rule.LEAK.id else self.place
        return self.id, self.call, where, self.argument, self.earlier_call, self.earlier_place

    def absorb(self, other: "Finding") -> None:
        self.count += other.count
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


def describe(problem: Problem, call: Call) -> str:
    """The one-line form, for the APIs' own last-error calls and for exceptions."""
    after = f" (after {problem.earlier})" if problem.earlier else ""
    return f"[{problem.rule.id}] {call.name}: {problem}{after}"
