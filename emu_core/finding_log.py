"""A session's findings: folded, silenced and logged."""

import logging
from collections.abc import Iterator

from emu_core.findings import Finding, Problem
from emu_core.places import Call
from emu_core.rules import Rule, Severity
from emu_core.silence import Silence

MAX_FINDINGS = 10_000
"""Distinct ones of each severity, so that a flood of warnings cannot hide an error."""

_OVERFLOW = Call("the log of findings")


class FindingLog:
    """In order of first occurrence. Each is logged once, when it is new."""

    def __init__(self, logger: logging.Logger) -> None:
        self.logger: logging.Logger | None = logger
        self.silences: list[Silence] = []
        self._folded: dict[object, Finding] = {}
        self._room = dict.fromkeys(Severity, MAX_FINDINGS)

    def add(self, problem: Problem, call: Call) -> Finding | None:
        rule, earlier = problem.rule, problem.earlier
        if any(silence.covers(rule, call.place) for silence in self.silences):
            return None
        # Elements of one argument are one trouble, whichever of them is at fault this time.
        key = (rule, call.site, problem.argument.partition("[")[0], earlier and earlier.site)
        if known := self._folded.get(key):
            known.count += 1
            return known
        if self._room[rule.severity]:
            self._room[rule.severity] -= 1
        elif call is not _OVERFLOW:
            reason = (
                f"more than {MAX_FINDINGS} distinct findings of one severity: the rest are lost"
            )
            return self.add(Problem(Rule.LIMIT_REACHED, "", None, reason), _OVERFLOW)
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
            fix=problem.fix or rule.fix,
        )
        if self.logger:
            # WARNING is the least that reaches standard error when logging is not configured.
            level = logging.ERROR if rule.severity is Severity.ERROR else logging.WARNING
            self.logger.log(level, "%s", finding)
        return finding

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._folded.values())
