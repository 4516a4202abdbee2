"""Finding a project's files, and what each is written in."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from emu_core.cli.scan.binaries import ARCHIVE, ELF
from emu_core.cli.scan.survey import NATIVE

BINARY, OTHER = "binary", "other"

# But for those two, each is the name of a lexer.
_LANGUAGES = {
    NATIVE: r".*\.(?:c|cc|cpp|cxx|c\+\+|cu|h|hh|hpp|hxx|cuh|inc|inl|ipp|tpp|asc|cce)(?:\.in)?",
    "python": r".*\.(?:py|pyx)",
    "rust": r".*\.rs",
    "go": r".*\.go",
    "csharp": r".*\.cs",
    "cmake": r"cmakelists\.txt|.*\.cmake",
    "make": r"(?:gnu)?makefile(?:\.\w+)?|.*\.(?:mk|mak)",
    "bash": r".*\.(?:sh|bash|bazel|bzl|gn)|meson\.build|build",
    OTHER: r".*\.(?:java|kt|scala|jl|zig|swift|nim|lua|rb|js|ts|f90|hs|ml|fs|vb|ipynb)",
}


def language_of(file: Path) -> str | None:
    if file.is_file():  # a pipe can be read only once
        with file.open("rb") as stream:
            start = stream.read(64)
        if start.startswith((ELF, ARCHIVE)):
            return BINARY
        if not file.suffix and (script := re.match(rb"#!.*?(sh|python)", start)):
            return "bash" if script[1] == b"sh" else "python"
    return _by_name(file)


def _by_name(file: Path) -> str | None:
    name = file.name.lower()
    return next((key for key, names in _LANGUAGES.items() if re.fullmatch(names, name)), None)


def text_of(file: Path) -> str:
    data = file.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:  # in GBK the second byte of a character may be a backslash
        text = data.decode("gb18030", "replace")
    if "\0" in text.rstrip("\0"):
        raise ValueError("it is neither text nor an ELF file")
    return re.sub(r"\r\n?", "\n", text)


def walk(paths: Sequence[Path], unread: dict[Path, str]) -> Iterator[tuple[Path, str]]:
    """Each file with its language. One that is named outright is C, unless it looks otherwise."""
    seen: set[str] = set()

    def refuse(error: OSError) -> None:
        unread[Path(error.filename)] = error.strerror or ""

    def is_new(path: Path) -> bool:
        size = len(seen)
        seen.add(os.path.realpath(path))
        return len(seen) > size

    def visit(path: Path, default: str | None) -> Iterator[tuple[Path, str]]:
        try:
            if path.is_dir():
                entries = sorted(path.iterdir()) if is_new(path) else []
                if not (path / "pyvenv.cfg").exists() or default:
                    for entry in (entry for entry in entries if not entry.name.startswith(".")):
                        yield from visit(entry, None)
            elif default or path.is_file() or (_by_name(path) and not path.exists()):
                language = language_of(path) or default
                if language and is_new(path):
                    yield path, language
        except OSError as error:
            refuse(error)

    for path in paths:
        is_repeated, before = os.path.realpath(path) in seen, len(unread)
        yield from (found := list(visit(path, NATIVE)))
        if not found and not is_repeated and len(unread) == before:
            unread[path] = "it holds no source, build file or binary"
