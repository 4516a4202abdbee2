"""Problems as they are raised, and findings as the user reads them."""

import enum
from typing import Any

import attrs
from attrs import define

from emu_core.places import Call, Place
from emu_core.rules import Rule, Severity


class Problem(Exception):
    """A broken rule. Raised, it refuses the call; passed to `Machine.report`, it does not.

    It reads "<argument> is <value>, <reason>", or just the reason where no argument is at fault.
    `status` overrides the library's usual status for the rule, `earlier` is the call that
    set the trap, and `fix` replaces the rule's usual advice.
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

    def with_status(self, status: int) -> "Problem":
        facts = self.rule, self.argument, self.value, self._reason
        return Problem(*facts, status=status, earlier=self.earlier, fix=self.fix)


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

    def __str__(self) -> str:
        times = f" ({self.count} times)" if self.count > 1 else ""
        lines = [f"{self.severity}: [{self.id}] {self.call}: {self.message}{times}"]
        lines.append(f"    at {self.place}")
        if self.earlier_call:
            lines.append(f"    after {self.earlier_call} at {self.earlier_place}")
        lines.append(f"    fix: {self.fix}")
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        return attrs.asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Finding":
        fields: dict[str, Any] = data | {"severity": Severity(data["severity"])}
        fields.update({key: Place(**data[key]) for key in ("place", "earlier_place") if data[key]})
        return cls(**fields)


def describe(problem: Problem, call: Call) -> str:
    """The one-line form, for the APIs' own last-error calls and for exceptions."""
    after = f" (after {problem.earlier})" if problem.earlier else ""
    return f"[{problem.rule.id}] {call.name}: {problem}{after}"
