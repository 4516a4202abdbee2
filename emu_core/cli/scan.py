"""`scan`: the calls of one API in sources or binaries, and how the emulator stands with each."""

import json
import os
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.run import CommandError

SCAN_VERSION = 1
EMULATED, NOT_EMULATED = "emulated", "not emulated"

_SOURCE = re.compile(r"\.(c|cc|cpp|cxx|cu|h|hh|hpp|cuh|inc|inl|asc|cs|py|pyx)", re.I)
_BINARY_MAGIC = (b"\x7fELF", b"!<arch>\n")
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_C_COMMENTS = re.compile(
    rf"({_STRING})|//[^\n]*|/\*.*?\*/|^[ \t]*#[ \t]*include[^\n]*", re.S | re.M
)
_PYTHON_COMMENTS = re.compile(rf"""\"{{3}}.*?\"{{3}}|'{{3}}.*?'{{3}}|({_STRING})|#[^\n]*""", re.S)
_DEFINED = re.compile(
    r"(?:#[ \t]*define|\bdef|\bclass|\bstruct)[ \t]+(\w+)|\b(\w+)\s*\([^(){};]*\)\s*(?:const\s*)?\{"
)


class Verdict(NamedTuple):
    name: str
    """The function's own, which may not be how the program spells it."""
    support: str
    usable: bool
    nearest: str | None = None
    """Its counterpart in the other vendor's API."""


@frozen
class Scanner:
    called: str
    """A pattern for names that count where they are called."""
    judge: Callable[[Toolkit, str], Verdict]
    named: str = "(?!)"
    """One for those that count wherever they stand: macros and dlsym take them too."""

    def main(self, toolkit: Toolkit, paths: Sequence[Path], as_json: bool) -> int:
        places: dict[Verdict, list[tuple[str, int]]] = defaultdict(list)
        for name, file, line in self._calls(toolkit, paths):
            places[self.judge(toolkit, name)].append((file, line))
        found = sorted(places.items(), key=lambda item: (item[0].usable, item[0].name))
        if as_json:
            calls = [
                verdict._asdict() | {"places": [{"file": f, "line": n} for f, n in where]}
                for verdict, where in found
            ]
            print(json.dumps({"version": SCAN_VERSION, "calls": calls}, indent=2))
        else:
            _print_table(found)
        return int(not all(verdict.usable for verdict in places))

    def _calls(self, toolkit: Toolkit, paths: Sequence[Path]) -> list[tuple[str, str, int]]:
        functions = {f.name for listed in toolkit.libraries().values() for f in listed}
        declared = " ".join(text for header in toolkit.headers for text in header.declarations)
        # Casts look like calls, and so do the user's own wrappers.
        others = set(re.findall(r"(\w+);", declared))
        found: list[tuple[str, str, int]] = []
        try:
            for path in dict.fromkeys(_files(paths)):
                if _is_binary(path):
                    found += [(name, str(path), 0) for name in self._in_binary(path)]
                    continue
                text = _without_comments(path)
                others.update(a or b for a, b in _DEFINED.findall(text))
                found += [(name, str(path), line) for name, line in self._in_source(text)]
        except OSError as error:
            raise CommandError(f"cannot read {error.filename}: {error.strerror}") from None
        return [call for call in found if call[0] in functions or call[0] not in others]

    def _in_source(self, text: str) -> Iterator[tuple[str, int]]:
        line, counted = 1, 0
        call = rf"(?:{self.called})(?=\s*\((?!\s*\*\s*\w*\s*\)\s*\())"  # and no pointer's type
        for match in re.finditer(rf"\b(?:{call}|(?:{self.named})\b)", text, re.ASCII):
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            yield match[0], line

    def _in_binary(self, path: Path) -> list[str]:
        symbols = set()
        for table in ([], ["--dynamic"]):
            command = ["nm", "--undefined-only", *table, "--", str(path)]
            try:
                listed = subprocess.run(command, capture_output=True).stdout
            except FileNotFoundError:
                raise CommandError("reading a binary needs nm: install binutils") from None
            symbols.update(re.findall(r" [Uw] (\w+)", os.fsdecode(listed)))
        strings = re.findall(rf"\0({self.named})(?=\0)".encode(), path.read_bytes())
        imported = {name for name in symbols if re.fullmatch(self.called, name)}
        return sorted(imported.union(map(os.fsdecode, strings)))


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for file in (Path(folder, name) for name in sorted(names)):
                if file.is_file() and (_SOURCE.fullmatch(file.suffix) or _is_binary(file)):
                    yield file


def _is_binary(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    with path.open("rb") as file:
        return file.read(8).startswith(_BINARY_MAGIC)


def _without_comments(path: Path) -> str:
    """With its lines where they were. Names are ASCII, so UTF-16 needs only to lose its zeros."""
    text = "\n".join(map(os.fsdecode, path.read_bytes().replace(b"\0", b"").splitlines()))
    comments = _PYTHON_COMMENTS if path.suffix.lower().startswith(".py") else _C_COMMENTS
    return comments.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), text)


def _print_table(found: list[tuple[Verdict, list[tuple[str, int]]]]) -> None:
    rows = []
    for verdict, ((file, line), *more) in found:
        where = f"{file}:{line}" if line else file
        shown = os.fsencode(where).decode(errors="replace") + (
            f" and {len(more)} more" if more else ""
        )
        nearest = f"-> {verdict.nearest}" if verdict.nearest else ""
        rows.append((verdict.name, verdict.support, nearest, shown))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(n) for cell, n in zip(row, widths, strict=True) if n).rstrip())
    counts = Counter(verdict.support for verdict, _ in found)
    print(", ".join(f"{n} {support}" for support, n in counts.most_common()) or "no calls found")
