"""`explain`: the page of a finding or of a status."""

import enum
import textwrap
import tomllib
from collections.abc import Mapping
from importlib import resources
from typing import Any

from emu_core.base.settings import SettingError
from emu_core.calls.api import Api
from emu_core.findings.advice import Advice
from emu_core.findings.rules import Rule
from emu_core.findings.silence import did_you_mean

Older = Mapping[str, type[enum.IntEnum]]
"""The statuses of older versions that number them otherwise, by the name of those versions."""


LANGUAGES = {"c": "C", "python": "Python"}


def pages(package: str, file: str = "explain.toml") -> dict[str, Any]:
    return tomllib.loads((resources.files(f"{package}.cli") / file).read_text(encoding="utf-8"))


def meaning(rule: Rule) -> str:
    return " ".join(pages("emu_core")[rule.id].split())


def examples(package: str, rule: Rule, language: str) -> tuple[str, str] | None:
    """The wrong and the right one. In the file, lines that only one has begin with - or +."""
    if (text := _example_file(package, language)["examples"].get(rule.id)) is None:
        return None
    wrong, right = (
        "".join(
            f"{line.removeprefix(kept)}\n"
            for line in text.splitlines()
            if not line.startswith(other)
        )
        for kept, other in (("- ", "+ "), ("+ ", "- "))
    )
    return wrong, right


def program(package: str, language: str, example: str) -> str:
    """An example with all that it needs to run."""
    file = _example_file(package, language)
    if language != "c":
        return f"{file['prelude']}\n{example}"
    functions, _, statements = example.rpartition("// in main:\n")
    start = file["prelude"].replace("int main(", f"{functions}int main(")
    return f"{start}\n{textwrap.indent(statements, '    ')}{file['ending']}"


def _example_file(package: str, language: str) -> dict[str, Any]:
    return pages(package, "explain_c.toml") if language == "c" else pages(package)


def explain(api: Api[Any], topic: str, older: Older, language: str | None) -> str:
    typed = topic.strip().strip("[]").lower()
    rules = {rule.id: rule for rule in Rule}
    if rule := rules.get(typed.replace("_", "-")):
        return _finding_page(api, rule, language)
    libraries = {function.library for function in api.functions.values()}
    kinds: set[type[enum.IntEnum]] = {type(library.success) for library in libraries}
    named = {name: status for kind in kinds for name, status in kind.__members__.items()}
    numbered = [
        *named.items(),
        *(pair for old in older.values() for pair in old.__members__.items()),
    ]
    found = {named[name].name for name, s in numbered if typed in (name.lower(), str(s.value))}
    if not found:
        hint = did_you_mean(typed, rules) or did_you_mean(topic.strip(), named)
        raise SettingError(f"{topic!r} is no finding's id and no status{hint}")
    return "\n\n".join(_status_page(api, named[name], older) for name in sorted(found))


def overview(advice: Advice) -> str:
    return "\n".join(
        textwrap.fill(
            f"{rule.id:24}{rule.severity:9}{advice.usual_fix(rule)}",
            100,
            subsequent_indent=" " * 33,
            break_on_hyphens=False,
        )
        for rule in Rule
    )


def _finding_page(api: Api[Any], rule: Rule, language: str | None) -> str:
    parts = [
        f"{rule.id} ({rule.severity})",
        _filled(meaning(rule)),
        _filled(f"Fix: {api.advice.usual_fix(rule)}"),
    ]
    pairs = {
        name: pair
        for name in LANGUAGES
        if language in (None, name) and (pair := examples(api.package, rule, name))
    }
    if language and not pairs:  # some are caused only by a call that Python alone has
        return _finding_page(api, rule, None)
    if not pairs:
        parts.append("No call of this API causes it on demand, so there is no example.")
    elif language:
        wrong, right = pairs[language]
        comment = "//" if language == "c" else "#"
        around = program(api.package, language, f"{comment} the example\n")
        parts += [_code("Wrong:", wrong), _code("Right:", right), _code("Both run in:", around)]
    else:
        for name, (wrong, right) in pairs.items():
            parts += [f"In {LANGUAGES[name]}", _code("Wrong:", wrong), _code("Right:", right)]
        parts.append("For the program around an example, add --lang c or --lang python.")
    return "\n\n".join(parts)


def _code(title: str, code: str) -> str:
    return f"{title}\n{textwrap.indent(code.rstrip(), '    ')}"


def _status_page(api: Api[Any], status: enum.IntEnum, older: Older) -> str:
    known = pages(api.package)["statuses"].get(status.name)
    text = known or "The emulator has no reason to return this one, unless it is injected."
    titles = [f"{status.name} ({status.value})"] + [
        f"{old.name} ({old.value} in {versions})"
        for versions, statuses in older.items()
        for old in statuses
        if type(status).__members__.get(old.name) is status
    ]
    return "\n".join([*titles, "", _filled(text)])


def _filled(text: str) -> str:
    return textwrap.fill(" ".join(text.split()), 100, break_on_hyphens=False)
