"""Failing each call of a program in turn, to see what its error paths leave behind."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from attrs import frozen

from emu_core.calls.api import Api
from emu_core.calls.purposes import RELEASE
from emu_core.findings.finding import Finding
from emu_core.findings.rules import Rule, Severity
from emu_core.tracing.records import CallRecord


@frozen
class Target:
    call: str
    nth: int
    place: str

    def __str__(self) -> str:
        return f"{self.call}:{self.nth} at {self.place}"


@frozen
class Outcome:
    """What followed from one call's failure."""

    target: Target
    findings: list[Finding]
    """The leaks and errors that a run with no failure does not have."""
    crash: str | None
    """The signal, or an exception other than the status's own."""

    @property
    def clean(self) -> bool:
        return not self.findings and not self.crash

    def __str__(self) -> str:
        lines = [
            f"{self.target}: {'clean' if self.clean else self.crash or 'left something behind'}"
        ]
        for finding in self.findings:
            lines.append(f"    [{finding.id}] {finding.call} at {finding.place}: {finding.message}")
            lines += [f"        called from {place}" for place in finding.stack[1:]]
        return "\n".join(lines)


def targets(api: Api[Any], steps: Iterable[CallRecord]) -> Iterator[Target]:
    seen: Counter[str] = Counter()
    for step in steps:
        seen[step.name] += 1
        function = api.function(step.name)
        if function and function.can_fail and not step.failed and function.purpose is not RELEASE:
            yield Target(step.name, seen[step.name], step.place)


def new_trouble(findings: list[Finding], usual: list[Finding]) -> list[Finding]:
    def key(finding: Finding) -> object:
        # A leak's message holds its amount, and more of the same leak is new.
        return (
            finding.id,
            finding.place,
            finding.call,
            finding.id == Rule.LEAK.id and (finding.message, *finding.stack),
        )

    known = set(map(key, usual))
    serious = [f for f in findings if f.severity is Severity.ERROR or f.id == Rule.LEAK.id]
    return [finding for finding in serious if key(finding) not in known]
