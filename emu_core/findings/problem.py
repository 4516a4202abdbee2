"""A broken rule, as it is raised or reported."""

import enum
from collections.abc import Collection
from typing import Self

from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


class Problem(Exception):
    """A broken rule. Raised, it refuses the call; passed to `Machine.report`, it does not.

    It reads "<argument> is <value>, <reason>". `status` overrides the library's usual status for
    the rule, `earlier` is the call that set the trap, and `fix` replaces the rule's usual advice.
    It may use the words of `Advice`.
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

    @classmethod
    def of(
        cls,
        rule: Rule,
        reason: str,
        *,
        status: int | None = None,
        earlier: Call | None = None,
        fix: str = "",
    ) -> Self:
        """For a call in which no one argument is at fault."""
        return cls(rule, "", None, reason, status=status, earlier=earlier, fix=fix)

    def with_status(self, status: int) -> "Problem":
        facts = self.rule, self.argument, self.value, self._reason
        problem = Problem(*facts, status=status, earlier=self.earlier, fix=self.fix)
        problem.tensors = self.tensors
        return problem


class Answer(Exception):
    """A status other than success that correct programs get all the time. It causes no finding."""

    def __init__(self, status: enum.IntEnum) -> None:
        self.status = status


def show(value: object) -> str:
    """A value as a C programmer would write it."""
    if value is None:
        return "NULL"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(show, value))}]"
    return value.name if isinstance(value, enum.Enum) else str(value)


def describe(problem: Problem, call: Call) -> str:
    """The one-line form, for the APIs' own last-error calls and for exceptions."""
    after = f" (after {problem.earlier})" if problem.earlier else ""
    return f"[{problem.rule.id}] {call.name}: {problem}{after}"


def require_least(least: int, **sizes: int) -> None:
    for name, size in sizes.items():
        if size < least:
            raise Problem(Rule.INVALID_VALUE, name, size, f"but must be at least {least}")


def require_among(
    name: str,
    value: object,
    accepted: Collection[object],
    rule: Rule = Rule.DTYPE_UNSUPPORTED,
    status: int | None = None,
) -> None:
    if value not in accepted:
        raise Problem(rule, name, value, f"but must be in {show(list(accepted))}", status=status)
