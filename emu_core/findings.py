"""Problems as they are raised, and findings as the user reads them."""

import enum
import logging
from collections.abc import Iterator

from attrs import define, field

from emu_core.places import Call, Place
from emu_core.rules import Rule, Severity

MAX_FINDINGS = 10_000


class Problem(Exception):
    """A broken rule. Raised, it refuses the call; passed to `Machine.report`, it does not.

    It reads "<argument> is <value>, <reason>", or just the reason where no argument is at fault.
    `status` overrides the library's usual status for the rule, and `earlier` is the call that
    set the trap.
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
    ) -> None:
        self.rule, self.argument, self.status, self.earlier = rule, argument, status, earlier
        self.value = show(value) if argument else ""
        super().__init__(f"{argument} is {self.value}, {reason}" if argument else reason)
        self._reason = reason

    def with_status(self, status: int) -> "Problem":
        return Problem(
            self.rule, self.argument, self.value, self._reason, status=status, earlier=self.earlier
        )


def show(value: object) -> str:
    """A value as a C programmer would write it."""
    if value is None:
        return "NULL"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(show, value))}]"
    return value.name if isinstance(value, enum.Enum) else str(value)


@define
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


def describe(problem: Problem, call: Call) -> str:
    """The one-line form, for the APIs' own last-error calls and for exceptions."""
    after = f" (after {problem.earlier})" if problem.earlier else ""
    return f"[{problem.rule.id}] {call.name}: {problem}{after}"


@define
class FindingLog:
    """A session's findings in order of first occurrence. Each is logged once, when it is new."""

    logger: logging.Logger
    _folded: dict[object, Finding] = field(factory=dict)

    def add(self, problem: Problem, call: Call) -> None:
        rule, earlier = problem.rule, problem.earlier
        key = (rule, call, problem.argument, earlier)
        if known := self._folded.get(key):
            known.count += 1
        elif len(self._folded) < MAX_FINDINGS:
            finding = self._folded[key] = Finding(
                id=rule.id,
                severity=rule.severity,
                call=call.name,
                message=str(problem),
                place=call.place,
                argument=problem.argument,
                value=problem.value,
                earlier_call=earlier.name if earlier else None,
                earlier_place=earlier.place if earlier else None,
                fix=rule.fix,
            )
            # WARNING is the least that reaches standard error when logging is not configured.
            level = logging.ERROR if rule.severity is Severity.ERROR else logging.WARNING
            self.logger.log(level, "%s", finding)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._folded.values())
