"""Telling, in C and C++, the names that a program takes from elsewhere from those that it makes."""

import re
from collections.abc import Container, Sequence
from pathlib import Path

from emu_core.base.components import Kind
from emu_core.cli.scan.lookups import read_strings
from emu_core.cli.scan.preprocessor import Paster, Unit
from emu_core.cli.scan.prototypes import type_of
from emu_core.cli.scan.survey import NATIVE, Mention, Survey
from emu_core.cli.scan.tokens import Sort, Token, arguments, at, enclosing

_NO_TYPES = {"return", "case", "else", "do", "goto", "new", "delete", "throw", "sizeof"}
_NO_TYPES |= {"co_return", "not", "and", "or", "typedef", "using", "operator"}
_QUALIFIERS = {"const", "constexpr", "volatile", "static", "extern", "__restrict", "__restrict__"}
_TAGS = {"struct", "class", "union", "enum", "namespace", "typename"}
_TESTS = {"TEST", "TEST_F", "TEST_P"}  # whose arguments only name the test
_AFTER_PARAMETERS = {"const", "noexcept", "override", "final", "try"}


class CReader:
    """`operator` matches the functions that count wherever they stand, as macros take them."""

    def __init__(self, survey: Survey, operator: str, macros: Container[str]) -> None:
        self._survey, self._operator, self._macros = survey, re.compile(operator), macros

    def read(self, file: Path, unit: Unit, paster: Paster) -> None:
        for name in unit.tested:
            self._survey.declare(name)
        read_strings(self._survey, file, unit.code)
        self._read_code(file, unit.code)
        for macro in unit.macros:
            self._survey.define(macro.name, file)
            body = _without(macro.parameters or [], macro.body)
            read_strings(self._survey, file, body)
            self._read_code(file, body)
        bodies = [_without(macro.parameters or [], macro.body) for macro in unit.macros]
        for code in (unit.code, *bodies):
            for expansion in paster.expansions(code):
                made = [t if t.pasted or t.sort is not Sort.STRING else _BLANK for t in expansion]
                read_strings(self._survey, file, made)
                self._read_code(file, expansion, only_pasted=True)

    def _read_code(self, file: Path, code: Sequence[Token], only_pasted: bool = False) -> None:
        survey = self._survey
        for index, token in enumerate(code):
            if not token.word or (only_pasted and not token.pasted):
                continue
            name, before, after = token.text, at(code, index - 1), at(code, index + 1)
            if after.mark == "<" and (kernel := _launched(code, index)):
                survey.mention(Mention(Kind.KERNEL, kernel, file, token.line))
            scope = at(code, index - 2).word if before.mark == "::" else ""
            if scope and scope not in _NO_TYPES:
                name = f"{scope}::{name}"
            if before.mark in (".", "->") or not survey.is_vendors(name):
                continue
            if after.mark == "(" and not _opens_declarator(code, index + 1):
                self._read_call(file, code, index, name)
            elif name == token.text and _is_declared(code, index):
                survey.define(name, file)
            elif token.pasted and not (name.isupper() or name.endswith("GetWorkspaceSize")):
                continue  # the macro may be making the name of a variable
            elif at(code, enclosing(code, index) - 1).word not in _TESTS:
                is_operator = self._operator.fullmatch(name) and not after.word
                kind = Kind.FUNCTION if is_operator else Kind.NAME
                survey.mention(Mention(kind, name, file, token.line))

    def _read_call(self, file: Path, code: Sequence[Token], index: int, name: str) -> None:
        given, end = arguments(code, index + 1)
        while at(code, end).word in _AFTER_PARAMETERS:
            end += 1
        if at(code, end).mark == "{":
            self._survey.define(code[index].text, file)
        elif _follows_its_type(code, index):
            self._survey.declare(code[index].text)
        elif not (name.isupper() and "CHECK" in name):  # a macro, from a file that was not given
            # A comma may also part a template's arguments, or come out of a macro.
            is_unsure = any(
                token.mark == "<" or token.word in self._macros or token.word == "__VA_ARGS__"
                for each in given
                for token in each
            ) or any(at(each, len(each) - 1).mark == "." for each in given)
            types = [] if is_unsure else [type_of(each, code, index) for each in given]
            line = code[index].line
            self._survey.mention(Mention(Kind.FUNCTION, name, file, line, NATIVE, tuple(types)))


_BLANK = Token(Sort.WORD, "__VA_ARGS__", 0)
"""Stands for what is not known until a macro is used."""


def _without(parameters: Sequence[str], body: Sequence[Token]) -> list[Token]:
    """A macro's body, less its parameters and the halves of the names that it pastes."""
    return [
        _BLANK._replace(line=token.line)
        if token.word in parameters
        or (token.word and "##" in (at(body, index - 1).mark, at(body, index + 1).mark))
        else token
        for index, token in enumerate(body)
        if token.mark != "##"
    ]


def _launched(code: Sequence[Token], index: int) -> str | None:
    """The name, if `name<<<` or `name<T><<<` stands here."""
    after, depth = index + 1, 0
    while [at(code, after + n).mark for n in range(3)] != ["<"] * 3:
        mark = at(code, after).mark
        depth += (mark == "<") - (mark == ">")
        if mark in (";", "{") or (not depth and mark != ">"):
            return None
        after += 1
    name = code[index].text
    return None if depth or name in ("operator", _BLANK.text) else name


def _opens_declarator(code: Sequence[Token], opening: int) -> bool:
    """As in `status (*pointer)(int)`."""
    if at(code, opening + 1).mark != "*":
        return False
    return at(code, arguments(code, opening)[1]).mark == "("


def _follows_its_type(code: Sequence[Token], index: int) -> bool:
    """Whether nothing but a type stands between the start of the statement and here."""
    if not _type_ends_at(code, index - 1):
        return False
    before, depth = index - 1, 0
    while (token := at(code, before)).mark not in (";", "{", "}", ":"):
        depth += (token.mark == ">") - (token.mark == "<")
        if token.word in _NO_TYPES - {"typedef"} or depth < 0:
            return False
        if token.mark not in ("", "*", "&", "::", "<", ">") and not depth:
            # An attribute ends with a bracket. So does a cast, before a product.
            return token.mark in (")", "]") and bool(code[index - 1].word)
        before -= 1
    return not depth


def _type_ends_at(code: Sequence[Token], index: int) -> bool:
    while at(code, index).mark in ("*", "&") or at(code, index).word in _QUALIFIERS:
        index -= 1
    token = at(code, index)
    if token.word:
        return token.word not in _NO_TYPES and token.text != _BLANK.text
    return token.mark == ">"


def _is_declared(code: Sequence[Token], index: int) -> bool:
    """Whether a variable, a parameter, a member, a type or an enumerator gets its name here."""
    before, after = at(code, index - 1), at(code, index + 1)
    if before.word in _TAGS:
        return after.mark in ("{", ";", ":", ",", ">", "=") or after.word == "final"
    if after.mark == "=" and at(code, index + 2).mark != "=":
        return True
    if after.mark not in (";", ",", ")", "[", "{", "}", ":"):
        return False
    if before.mark == "*" and at(code, index - 2).mark == "(":
        return _opens_declarator(code, index - 2)
    if before.mark in ("{", ",") and _is_in_enum(code, index):
        return True
    if _type_ends_at(code, index - 1):
        # `flags & NAME` and `count > NAME` look the same, but few variables are in capitals.
        is_test = before.mark == ">" and at(code, enclosing(code, index) - 1).word in (
            "if",
            "while",
        )
        return bool(before.word) or not (code[index].text.isupper() or is_test)
    # After a struct's body, or in a list of declarators.
    first = index - 1
    while at(code, first).mark == "*":
        first -= 1
    if at(code, first).mark == "}":
        return after.mark in (";", ",") and not at(code, first - 1).word
    is_outside = at(code, enclosing(code, index)).mark == ";" or after.mark == ";"
    return at(code, first).mark == "," and is_outside


def _is_in_enum(code: Sequence[Token], index: int) -> bool:
    before = enclosing(code, index) - 1
    while (token := at(code, before)).word != "enum" and (token.word or token.mark in (":", "::")):
        before -= 1
    return token.word == "enum"
