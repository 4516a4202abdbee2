"""A session's findings: folded, silenced and logged."""

import logging
import sys
from collections.abc import Iterator

from emu_core.findings.advice import Advice
from emu_core.findings.clients import CLIENTS
from emu_core.findings.finding import Finding, render
from emu_core.findings.problem import Problem
from emu_core.findings.rendering import Style
from emu_core.findings.rules import Rule, Severity
from emu_core.findings.silence import Silence
from emu_core.stacks.frames import STANDARD_LIBRARY
from emu_core.stacks.places import Call

MAX_FINDINGS = 10_000
"""Distinct ones of each severity, so that a flood of warnings cannot hide an error."""

_OVERFLOW = Call("the log of findings")


class FindingLog:
    """In order of first occurrence. Each is logged once, when it is new."""

    def __init__(self, logger: logging.Logger, advice: Advice) -> None:
        self.advice = advice
        self.logger: logging.Logger | None = logger
        self.silences: list[Silence] = []
        self._folded: dict[object, Finding] = {}
        self._room = dict.fromkeys(Severity, MAX_FINDINGS)

    def add(self, problem: Problem, call: Call) -> Finding | None:
        rule, earlier = problem.rule, problem.earlier
        if any(silence.covers(rule, call) for silence in self.silences):
            return None
        # A helper that allocates is not at fault: each caller that forgets is.
        where = call.site if rule is Rule.LEAK else (call.name, call.place)
        # Elements of one argument are one trouble, whichever of them is at fault this time.
        argument = problem.argument.partition("[")[0]
        key = (rule, where, argument, earlier and (earlier.name, earlier.place))
        if known := self._folded.get(key):
            known.count += 1
            known.also_from(call.stack)
            return known
        if self._room[rule.severity]:
            self._room[rule.severity] -= 1
        elif call is not _OVERFLOW:
            reason = (
                f"more than {MAX_FINDINGS} distinct findings of one severity: the rest are lost"
            )
            return self.add(Problem.of(Rule.LIMIT_REACHED, reason), _OVERFLOW)
        finding = self._folded[key] = self._finding(problem, call)
        if self.logger:
            _log(self.logger, finding)
        return finding

    def _finding(self, problem: Problem, call: Call) -> Finding:
        rule, earlier, client = problem.rule, problem.earlier, CLIENTS.get(call.library)
        finding = Finding(
            id=rule.id,
            severity=rule.severity,
            call=call.name,
            message=str(problem),
            place=call.place,
            argument=problem.argument,
            value=problem.value,
            earlier_call=earlier.name if earlier else None,
            earlier_place=earlier.place if earlier else None,
            fix=self.advice.fix(problem, call, client.advice if client else None),
        )
        finding.stack, finding.tensors = list(call.stack), problem.tensors
        finding.earlier_stack = list(earlier.stack) if earlier else []
        if call.origin not in call.stack and not call.origin.file.startswith(STANDARD_LIBRARY):
            finding.inside = call.origin
        language = " --lang python" if call.is_in_python else (" --lang c" if call.native else "")
        finding.explain = f"{self.advice.command} explain {rule.id}{language}"
        return finding

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._folded.values())


def _log(logger: logging.Logger, finding: Finding) -> None:
    # WARNING is the least that reaches standard error when logging is not configured.
    level = logging.ERROR if finding.severity is Severity.ERROR else logging.WARNING
    shown = finding if logger.hasHandlers() else render(finding, Style.of(sys.stderr))
    logger.log(level, "%s", shown)
