"""Findings as SARIF 2.1.0, which code hosts show on a pull request."""

import json
import os
import re
import urllib.parse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from emu_core import __version__
from emu_core.cli.explain import meaning
from emu_core.findings.advice import Advice
from emu_core.findings.finding import Finding
from emu_core.findings.rendering import printable
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Place

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_ROOT = "SRCROOT"

Json = dict[str, Any]


def document(findings: Sequence[Finding], advice: Advice) -> str:
    """Paths are relative to the root of the repository that holds the current folder."""
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    rules = [rule for rule in Rule if any(finding.id == rule.id for finding in findings)]
    driver = {
        "name": advice.command,
        "version": __version__,
        "rules": [_rule(rule, advice) for rule in rules],
    }
    run = {
        "tool": {"driver": driver},
        "originalUriBaseIds": {_ROOT: {"uri": root.as_uri().removesuffix("/") + "/"}},
        "results": [_result(finding, root) for finding in findings],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(rule: Rule, advice: Advice) -> Json:
    text, fix = meaning(rule), advice.usual_fix(rule)
    return {
        "id": rule.id,
        "shortDescription": {"text": re.split(r"(?<=\.) ", text)[0]},
        "fullDescription": {"text": text},
        "help": {"text": f"{fix} For an example, run: {advice.command} explain {rule.id}"},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: Finding, root: Path) -> Json:
    stack = finding.stack or [finding.place]
    stacks = [(finding.call, stack)]
    related = [(place, "also called from here") for place in finding.other_callers]
    if finding.earlier_call and finding.earlier_place:
        earlier = finding.earlier_stack or [finding.earlier_place]
        stacks.append((f"the earlier {finding.earlier_call}", earlier))
        related.insert(0, (_shown(earlier, root), f"after this {finding.earlier_call}"))
    lines = [
        *f"{finding.call}: {finding.message}".rstrip("\n").split("\n"),
        *(f"{name} is {description}" for name, description in finding.tensors.items()),
        f"Fix: {finding.fix}",
    ]
    return {
        "ruleId": finding.id,
        "level": finding.severity,
        "message": _message(*lines),
        "locations": [_location(_shown(stack, root), root)],
        "relatedLocations": [
            _location(place, root) | {"id": number, "message": _message(text)}
            for number, (place, text) in enumerate(related, 1)
        ],
        "stacks": [
            {
                "message": _message(title),
                "frames": [{"location": _location(place, root)} for place in places],
            }
            for title, places in stacks
        ],
        "occurrenceCount": finding.count,
    }


def _message(*lines: str) -> Json:
    """In a message, `[a](b)` would be a link and `{0}` a placeholder."""
    text = "\n".join(map(printable, lines))
    if "](" in text:
        text = re.sub(r"[\[\]]", r"\\\g<0>", text)
    return {"text": re.sub("[{}]", r"\g<0>\g<0>", text)}


def _shown(stack: Sequence[Place], root: Path) -> Place:
    """A pull request can show only a line of the repository."""
    inside = (place for place in stack if place.line and _path(place).is_relative_to(root))
    return next(inside, stack[0])


def _path(place: Place) -> Path:
    return Path(os.path.realpath(place.file if place.line else place.file.partition("+0x")[0]))


def _location(place: Place, root: Path) -> Json:
    path = _path(place)
    artifact = {"uri": path.as_uri()}
    if path.is_relative_to(root):
        artifact = {"uri": urllib.parse.quote(bytes(path.relative_to(root))), "uriBaseId": _ROOT}
    physical: Json = {"artifactLocation": artifact}
    if place.line:
        physical["region"] = {"startLine": place.line}
    named = [{"fullyQualifiedName": printable(place.function), "kind": "function"}]
    return {"physicalLocation": physical} | ({"logicalLocations": named} if place.function else {})
