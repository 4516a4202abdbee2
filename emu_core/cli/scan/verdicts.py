"""How the emulator stands with each thing that a program needs, as a table or as JSON."""

import json
import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from emu_core.base.components import Kind
from emu_core.findings.rendering import printable

SCAN_VERSION = 1
EMULATED, NOT_EMULATED = "emulated", "not emulated"


class Verdict(NamedTuple):
    name: str
    """The thing's own, which may not be how the program spells it."""
    support: str
    usable: bool
    nearest: str | None = None
    """Its counterpart in the other vendor's API."""
    kind: Kind = Kind.FUNCTION
    component: str | None = None

    @classmethod
    def of(cls, name: str, is_here: bool) -> "Verdict":
        return cls(name, EMULATED if is_here else NOT_EMULATED, is_here)


Found = Mapping[Verdict, list[tuple[Path, int]]]


def print_json(found: Found, unread: Mapping[Path, str]) -> None:
    entries = [
        verdict._asdict() | {"places": [{"file": str(f), "line": n} for f, n in where]}
        for verdict, where in found.items()
    ]
    document = {
        "version": SCAN_VERSION,
        "calls": [entry for entry in entries if entry["kind"] is Kind.FUNCTION],
        "needs": [entry for entry in entries if entry["kind"] is not Kind.FUNCTION],
        "unread": [{"file": str(file), "reason": reason} for file, reason in unread.items()],
    }
    print(json.dumps(document, indent=2))


def print_table(found: Found) -> None:
    """Every call, and of the other needs those that are not simply met."""
    shown = {v: p for v, p in found.items() if v.kind is Kind.FUNCTION or v.support != EMULATED}
    rows = []
    for verdict, ((file, line), *more) in shown.items():
        where = f"{file}:{line}" if line else str(file)
        where += f" and {len(more)} more" if more else ""
        name = verdict.name if verdict.kind is Kind.FUNCTION else f"{verdict.kind} {verdict.name}"
        owner = f"({verdict.component})" if verdict.component and not verdict.usable else ""
        nearest = f"-> {verdict.nearest}" if verdict.nearest else ""
        rows.append([legible(cell) for cell in (name, verdict.support, nearest, owner, where)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(n) for cell, n in zip(row, widths, strict=True) if n).rstrip())
    counts = Counter(verdict.support for verdict in shown)
    print(", ".join(f"{n} {support}" for support, n in counts.most_common()) or "no calls found")


def legible(text: str) -> str:
    return printable(os.fsencode(text).decode(errors="replace"))
