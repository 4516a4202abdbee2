"""The parts of a finding's text: lines that fit, the user's source, and colour on a terminal."""

import itertools
import linecache
import os
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self, TextIO

from emu_core.stacks.places import Place

_WIDTH, _LEAST_WIDTH = 100, 40
_LARGEST_SOURCE = 64 << 20


class Style(NamedTuple):
    width: int = _WIDTH
    colour: bool = False

    @classmethod
    def of(cls, stream: TextIO | None) -> Self:
        try:
            columns = os.get_terminal_size(stream.fileno()).columns if stream else None
        except (AttributeError, OSError, ValueError):  # no terminal, or not even a file
            columns = None
        if columns is None:
            return cls()
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        return cls(max(columns or _WIDTH, _LEAST_WIDTH), not plain)

    def paint(self, text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self.colour else text

    def paragraph(self, indent: int, label: str, colour: str, text: str) -> list[str]:
        """No word is broken, so that a name or a path can be copied."""
        lines = textwrap.wrap(
            printable(text),
            self.width,
            initial_indent=" " * (indent + len(label) + 1),
            subsequent_indent=" " * (indent + 4),
            break_long_words=False,
            break_on_hyphens=False,
        )
        first, *rest = lines or [""]
        return [f"{' ' * indent}{self.paint(label, colour)} {first.lstrip()}", *rest]


def printable(text: str) -> str:
    """With an escape for whatever a terminal would act on or hide."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def source_line(place: Place) -> str:
    """Empty if it cannot be had."""
    if place.file in linecache.cache:  # as a notebook's cells are
        return linecache.getline(place.file, place.line).strip()
    try:
        path = Path(place.file)
        if not place.line or not path.is_file() or path.stat().st_size > _LARGEST_SOURCE:
            return ""
        with path.open(encoding="utf-8-sig", errors="backslashreplace") as file:
            return next(itertools.islice(file, place.line - 1, None), "").strip()
    except OSError:
        return ""


_QUOTED_FRAMES = 3
BOLD, BLUE, GREEN = "1", "1;34", "1;32"


def stack_lines(
    style: Style, label: str, stack: Sequence[Place], call: str, colour: str
) -> Iterator[str]:
    gutter, callee = max(len(str(place.line)) for place in stack), call
    for depth, place in enumerate(stack):
        yield from location_lines(
            style, 4 if depth else 2, "called from" if depth else label, place
        )
        if depth < _QUOTED_FRAMES and (source := source_line(place)):
            yield from _quotation(style, f"    {place.line:{gutter + 2}} |", source, callee, colour)
        callee = re.split(r"[<(]", place.function)[0].rpartition(" ")[2].rpartition("::")[2]


def location_lines(style: Style, indent: int, label: str, place: Place) -> list[str]:
    file = os.path.normpath(place.file)
    if Path(file).is_absolute():
        try:
            file = os.fspath(Path(file).relative_to(Path.cwd()))
        except (ValueError, OSError):  # it is elsewhere, or the folder is gone
            file = place.file
    where = printable(f"{file}:{place.line}" if place.line else file)
    lines = [f"{' ' * indent}{style.paint(label, BLUE)} {where}"]
    if function := printable(place.function):
        room = style.width - _columns(f"{' ' * indent}{label} {where} in ")
        if room < min(_columns(function), _LEAST_WIDTH // 2):
            lines.append(" " * (indent + 3))
            room = style.width - indent - len("    in ")
        lines[-1] += f" in {_clipped(function, room)}"
    return lines


def _quotation(style: Style, margin: str, source: str, callee: str, colour: str) -> Iterator[str]:
    """The line, or its part around the name of what it calls, which is underlined."""
    room = style.width - len(margin) - 1
    found = re.search(rf"\b{re.escape(callee)}\b", source) if callee else None
    start = found.start() if found else 0
    before, rest = (
        printable(part.replace("\t", " "))
        for part in (source[max(start - room, 0) : start], source[start : start + room + 1])
    )
    if _columns(before + rest) > room:
        before = _clipped(before[::-1], max(room // 3, room - _columns(rest)))[::-1]
    rest = _clipped(rest, room - _columns(before))
    yield f"{style.paint(margin, BLUE)} {before}{rest}"
    if found:
        marks = style.paint("^" * min(_columns(callee), _columns(rest)), colour)
        yield f"{style.paint('|'.rjust(len(margin)), BLUE)} {' ' * _columns(before)}{marks}"


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _clipped(text: str, room: int) -> str:
    if _columns(text) <= room:
        return text
    ends = itertools.accumulate(map(_columns, text[:room]))
    return text[: sum(end <= room - 3 for end in ends)] + "..."
