"""Languages that reach the API through bindings: Python, Rust, Go and C#."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from emu_core.base.components import Kind
from emu_core.cli.scan.lookups import read_strings
from emu_core.cli.scan.survey import NATIVE, Mention, Survey
from emu_core.cli.scan.tokens import Sort, Token, arguments, at, comments, enclosing

_DEFINERS = {"def", "class", "struct", "enum", "type", "func", "record", "macro_rules"}
_OWN_OBJECTS = {"self", "cls", "this"}
_OF_CTYPES = {"argtypes", "restype", "errcheck"}
_LINKED = re.compile(r'#\[\s*link\s*\([^]]*?name\s*=\s*"([^"]+)"')
_RENAMED = re.compile(r'#\[\s*link_name\s*=\s*"(\w+)"')


def read_python(survey: Survey, file: Path, code: Sequence[Token], mirror: str) -> None:
    """`mirror` is the module that is the vendor's API for Python, if it has one."""
    read_strings(survey, file, code)
    aliases, skipped, bound = {}, set(), set()
    for dotted, alias, line in _imports(code):
        skipped.add(line)
        bound.add(alias)
        if dotted.partition(".")[0] == mirror:
            aliases[alias] = dotted
        else:
            survey.mention(Mention(Kind.MODULE, dotted.partition(".")[0], file, line, "python"))
    bound |= {t.word for i, t in enumerate(code) if at(code, i + 1).mark in ("=", ":", ",", ")")}
    if mirror and mirror not in bound:  # it may come with another module's `*`
        aliases.setdefault(mirror, mirror)
    for index, token in enumerate(code):
        before, after = at(code, index - 1), at(code, index + 1)
        if not token.word or token.line in skipped:
            continue
        if token.word in aliases and before.mark != ".":
            name = ".".join([aliases[token.word], *_dotted(code, index)[1:]][:3])
            survey.mention(Mention(Kind.FUNCTION, name, file, token.line, None))
        elif not survey.is_vendors(token.word) or token.word.isupper():
            continue
        elif before.word in _DEFINERS or (after.mark == "=" and at(code, index + 2).mark != "="):
            survey.define(token.word, file, "python")
        elif after.mark == "(" or (after.mark == "." and at(code, index + 2).word in _OF_CTYPES):
            survey.mention(_call(file, code, index, "python"))
        elif before.mark == "." and at(code, index - 3).mark == "=":
            survey.mention(_call(file, code, index, "python"))  # as in `malloc = library.name`


def _dotted(code: Sequence[Token], index: int) -> list[str]:
    parts = [at(code, index).word]
    while at(code, index + 1).mark == "." and at(code, index + 2).word:
        parts.append(code[index := index + 2].word)
    return parts


def _imports(code: Sequence[Token]) -> Iterator[tuple[str, str, int]]:
    """What each name that an import binds stands for, that name, and the line."""
    for index, token in enumerate(code):
        if token.word != "import":
            continue
        start = index
        while at(code, start - 1).line == token.line and code[start].word != "from":
            start -= 1
        source = _dotted(code, start + 1) if code[start].word == "from" else []
        index += 1 + (at(code, index + 1).mark == "(")
        while True:
            parts = _dotted(code, index)
            line, index = at(code, index).line, index + 2 * len(parts) - 1
            if at(code, index).word == "as":
                yield ".".join(source + parts), at(code, index + 1).word, line
                index += 2
            else:
                yield ".".join(source + parts[:1]), parts[0], line
            if at(code, index).mark != ",":
                break
            index += 1


def _call(file: Path, code: Sequence[Token], index: int, language: str) -> Mention:
    """Inside a wrapper of the same name, `library.name` is the real thing."""
    token = code[index]
    is_member = at(code, index - 1).mark in (".", "::", ":")
    is_wrapped = (
        is_member
        and at(code, index - 2).word not in _OWN_OBJECTS
        and any(
            other.word == token.word and at(code, before - 1).word in (*_DEFINERS, "fn")
            for before, other in enumerate(code)
        )
    )
    return Mention(Kind.FUNCTION, token.word, file, token.line, None if is_wrapped else language)


def read_rust(survey: Survey, file: Path, code: Sequence[Token], text: str) -> None:
    """Generated bindings declare everything, so only what is used counts."""
    read_strings(survey, file, code)
    for pattern, kind in ((_LINKED, Kind.LIBRARY), (_RENAMED, Kind.FUNCTION)):
        for found in pattern.finditer(text):
            line = text.count("\n", 0, found.start()) + 1
            survey.mention(Mention(kind, found[1], file, line, None))
    for index, token in enumerate(code):
        if not token.word or token.word.isupper() or not survey.is_vendors(token.word):
            continue
        before, after = at(code, index - 1), at(code, index + 1)
        if before.word in (*_DEFINERS, "let", "mut") or before.mark == "!":
            survey.define(token.word, file, "rust")
        elif before.word == "fn":
            ending = next((t.mark for t in code[index:] if t.mark in (";", "{")), ";")
            if ending == "{":
                survey.define(token.word, file, "rust")
        elif after.mark == "(":
            survey.mention(_call(file, code, index, "rust"))
        elif at(code, enclosing(code, index) - 1).mark == "!" and after.mark in (",", ")"):
            survey.mention(Mention(Kind.NAME, token.word, file, token.line, "rust"))


def read_go(survey: Survey, file: Path, code: Sequence[Token]) -> None:
    read_strings(survey, file, code)
    for index, token in enumerate(code):
        if token.word and at(code, index - 1).mark == "." and at(code, index - 2).word == "C":
            kind = Kind.FUNCTION if at(code, index + 1).mark == "(" else Kind.NAME
            survey.mention(Mention(kind, token.word, file, token.line, NATIVE))


def cgo_preamble(text: str) -> str:
    """The C in the comments before each `import "C"`, on the lines where it stands."""
    kept, end = "", 0
    run: list[tuple[int, str]] = []
    for comment, start, stop in comments(text, "go"):
        gap = text[end:start]
        if gap.strip() or gap.count("\n") > 1:
            run = []
        run.append((start, comment[2:].removesuffix("*/")))
        if re.match(r'\s*(?:import\s*\(?\s*)?"C"', text[(end := stop) : stop + 40]):
            for offset, part in run:
                kept += "\n" * (text.count("\n", 0, offset) - kept.count("\n")) + part
    return kept


def read_csharp(survey: Survey, file: Path, code: Sequence[Token]) -> None:
    """A method that is imported counts where it is declared, and other methods not at all."""
    read_strings(survey, file, code)
    constants = {
        token.word: at(code, index + 2).text
        for index, token in enumerate(code)
        if at(code, index + 1).mark == "=" and at(code, index + 2).sort is Sort.STRING
    }
    for index, token in enumerate(code):
        if token.word not in ("DllImport", "LibraryImport") or at(code, index + 1).mark != "(":
            continue
        given, end = arguments(code, index + 1)
        if given and given[0]:
            library = constants.get(given[0][-1].word, given[0][-1].text)
            survey.mention(Mention(Kind.LIBRARY, library, file, token.line, None))
        if any(at(each, 0).word == "EntryPoint" for each in given):
            continue
        while end < len(code) and code[end].mark != "(":  # past any further attributes
            end = arguments(code, end)[1] if code[end].mark == "[" else end + 1
        method = at(code, end - 1)
        survey.mention(Mention(Kind.FUNCTION, method.word, file, method.line, None))
