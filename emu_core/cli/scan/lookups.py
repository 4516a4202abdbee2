"""The strings by which a program finds a function or a library as it runs."""

import re
from collections.abc import Sequence
from pathlib import Path

from emu_core.base.components import Kind
from emu_core.cli.scan.survey import Mention, Survey
from emu_core.cli.scan.tokens import Sort, Token, arguments, at, enclosing

FINDER = re.compile(
    r"dlv?sym|(?:get|load|find|lookup|resolve)\w*(?:sym|func|proc|export)|getattr|entrypoint", re.I
)
_PRINTER = re.compile(r"print|puts|log|err|warn|info|debug|check|assert|write|panic|throw", re.I)
_LIBRARY = re.compile(r"(?:.*/)?(lib[\w+-]+\.so(?:\.\d+)*)")
_OPENERS = {"DllImport", "LibraryImport", "find_library", "LoadLibrary", "Load", "TryLoad"}


def read_strings(survey: Survey, file: Path, tokens: Sequence[Token]) -> None:
    """Other strings are only text, even if they hold a function's name."""
    by_variable = None
    for index, token in enumerate(tokens):
        if token.sort is not Sort.STRING:
            continue
        library = _LIBRARY.fullmatch(token.text)
        name = library[1] if library else token.text
        kind = Kind.FUNCTION if survey.is_vendors(name) and not name.isupper() else Kind.LIBRARY
        if not name.isidentifier() and not library:
            continue
        if not survey.components.owner(kind, name):
            continue
        callee = _callee(tokens, index)
        if kind is Kind.LIBRARY:
            wanted = callee in _OPENERS or (library and not _PRINTER.search(callee))
        elif FINDER.search(callee) or callee == "get":
            wanted = True
        elif _PRINTER.search(callee) or at(tokens, index - 1).mark == "<":
            wanted = False
        else:  # it may be in a table, or be passed to a function of the project's
            wanted = by_variable = (
                _seeks_by_variable(tokens) if by_variable is None else by_variable
            )
        if wanted:
            survey.mention(Mention(kind, name, file, token.line, language=None))


def _callee(tokens: Sequence[Token], index: int) -> str:
    if at(tokens, index - 1).mark == "=" and at(tokens, index - 2).word == "EntryPoint":
        return "EntryPoint"
    before = enclosing(tokens, index) - 1
    if at(tokens, before).mark == ">":  # as in Rust's `get::<T>(...)`
        while before > 0 and tokens[before].mark != "<":
            before -= 1
        before -= 1
    while at(tokens, before).mark in ("!", "::", ":"):
        before -= 1
    if at(tokens, before).word == "CString":  # Go
        return _callee(tokens, before)
    return at(tokens, before).word


def _seeks_by_variable(tokens: Sequence[Token]) -> bool:
    return any(
        not any(part.sort is Sort.STRING for a in arguments(tokens, index + 1)[0] for part in a)
        for index, token in enumerate(tokens)
        if FINDER.search(token.word) and at(tokens, index + 1).mark == "("
    )
