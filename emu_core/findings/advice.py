"""The way out of a finding, in the words of the API that the user is in."""

import re
import string
from collections.abc import Mapping

from attrs import frozen

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


@frozen
class Advice:
    """A fix may hold `$call`, `$earlier` and any of `words`."""

    command: str = ""
    words: Mapping[str, str] = {}
    """The API's own call for each common step, such as `wait_for_stream`."""
    cases: Mapping[Rule, Mapping[str, str]] = {}
    """Fixes in place of a rule's own. Each has a pattern for the start of "CALL after EARLIER",
    and may use its groups. The first that matches counts."""

    def fix(self, problem: Problem, call: Call, client: "Advice | None" = None) -> str:
        """`client` has the words of a library that made the call for the user."""
        client = client or self
        names = {"call": call.name} | ({"earlier": problem.earlier.name} if problem.earlier else {})
        calls = " after ".join(names.values())
        text = problem.fix or client._case(problem.rule, calls) or self._case(problem.rule, calls)
        return self._filled(text or problem.rule.fix, {**client.words, **names})

    def usual_fix(self, rule: Rule) -> str:
        return self._filled(self._case(rule, "") or rule.fix, {})

    def _case(self, rule: Rule, calls: str) -> str:
        for pattern, text in self.cases.get(rule, {}).items():
            if match := re.match(pattern, calls):
                return match.expand(text)
        return ""

    def _filled(self, text: str, words: Mapping[str, str]) -> str:
        general = {"call": "this call", "earlier": "the earlier call", "command": self.command}
        return string.Template(text).safe_substitute({**general, **self.words, **words})
