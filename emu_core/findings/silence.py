"""Findings that the user has chosen not to hear of."""

import difflib
import fnmatch
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from emu_core.base.settings import SettingError, as_typed
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


class Silence(NamedTuple):
    """ID, ID@PLACE or ID@under:PLACE. A place is a function, a file or FILE:LINE.

    Only `under:` looks at the callers too, or an entry for the file with `main` would hide all.
    """

    rule: Rule | None
    """None for every id."""
    place: str

    def covers(self, rule: Rule, call: Call) -> bool:
        if self.rule not in (None, rule):
            return False
        place = self.place.removeprefix("under:").strip().removeprefix("./")
        if place == "*":
            return True
        under = self.place.startswith("under:")
        names = (
            name
            for at in (call.whole_stack if under else (call.place, call.origin))
            for name in (at.function.partition("(")[0], at.file, f"{at.file}:{at.line}")
        )
        patterns = (place, f"*/{place}")
        return any(fnmatch.fnmatchcase(name, pattern) for name in names for pattern in patterns)


def parse_silences(text: str) -> list[Silence]:
    return [_parse(entry) for entry in re.split(r"[,\n]", as_typed(text)) if entry.strip()]


def _parse(entry: str) -> Silence:
    id, _, place = map(str.strip, entry.partition("@"))
    return Silence(None if id == "*" else rule_named(id), place or "*")


def rule_named(id: str) -> Rule:
    rules = {rule.id: rule for rule in Rule}
    typed = id.strip().strip("[]").lower().replace("_", "-")
    if typed not in rules:
        raise SettingError(f"no finding has the id {id.strip()!r}{did_you_mean(typed, rules)}")
    return rules[typed]


def did_you_mean(typed: str, names: Iterable[str], shown: Callable[[str], str] = str) -> str:
    close = [shown(name) for name in difflib.get_close_matches(typed, list(names))]
    return f"; did you mean {' or '.join(close)}?" if close else ""
