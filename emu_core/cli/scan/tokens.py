"""Source text as tokens, with no comments or blanks. Only this module knows Pygments."""

import enum
import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from pygments import token
from pygments.lexer import bygroups, include
from pygments.lexers import get_lexer_by_name
from pygments.lexers.c_cpp import CppLexer

from emu_core.cli.scan.survey import NATIVE


class Sort(enum.Enum):
    WORD = enum.auto()
    STRING = enum.auto()
    """Its text is what stands between the quotes."""
    MARK = enum.auto()
    """One character of punctuation, `::`, `->` or `##`, or a number."""
    DIRECTIVE = enum.auto()
    """Opens or closes a line of the preprocessor's."""


class Token(NamedTuple):
    sort: Sort
    text: str
    line: int
    pasted: bool = False

    @property
    def mark(self) -> str:
        return self.text if self.sort is Sort.MARK else ""

    @property
    def word(self) -> str:
        return self.text if self.sort is Sort.WORD else ""


EDGE = Token(Sort.MARK, ";", 0)
"""What lies before the first token and after the last."""

_Directive = token.Comment.Preproc
_PAIRS = ("::", "->", "##")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class _CLexer(CppLexer):  # type: ignore[misc]
    """Pygments' own takes a directive for one comment, and spends long on finding functions."""

    tokens: ClassVar = {
        "root": [(r"^[ \t]*#", _Directive, "macro"), include("code")],
        "macro": [
            (
                r"(include)([ \t]*)(<[^>\n]*>|\"[^\"\n]*\")",
                bygroups(token.Name, None, token.String),
            ),
            (r"\n|//(?:\\\n|.)*\n", _Directive, "#pop"),
            (r"[ \t]*#+", token.Operator),
            include("code"),
        ],
        "code": [
            # Keywords and labels are words like any other here. A prefix belongs to its string.
            (r"[A-Za-z_]\w*+(?![\"'])", token.Name),
            (r"[ \t]++(?!#)", token.Whitespace),
            (r"[;{}(),]|::|->", token.Punctuation),
            include("whitespace"),
            include("statements"),
        ],
    }


@functools.cache
def _lexer(language: str) -> Any:
    return _CLexer() if language == NATIVE else get_lexer_by_name(language)


def tokenise(text: str, language: str, line: int = 1) -> list[Token]:
    found: list[Token] = []
    pieces = _lexer(language).get_tokens_unprocessed(f"{text}\n")
    for is_string, group in itertools.groupby(pieces, lambda piece: piece[1] in token.String):
        run = [(kind, part) for _, kind, part in group]
        if is_string:
            whole = "".join(part for _, part in run)
            if run[-1][0] not in token.String.Doc:
                found.append(Token(Sort.STRING, _unquoted(whole), line))
            line += whole.count("\n")
            continue
        for kind, part in run:
            if kind is _Directive and language == NATIVE:
                found.append(Token(Sort.DIRECTIVE, part, line))
            elif kind is token.Name.Attribute and part.lstrip().startswith("["):
                found += tokenise(f";{part}", language, line)[1:]  # C#'s come in one piece
            elif kind not in token.Comment and not part.isspace():
                found += _split(part, line, kind in token.Number)
            line += part.count("\n")
    return found


def _unquoted(text: str) -> str:
    start = min((at for quote in "\"'`<" if (at := text.find(quote)) >= 0), default=0)
    return text[start:].strip("\"'`<>#").removesuffix("\\0")


def _split(text: str, line: int, is_number: bool) -> Iterator[Token]:
    """Some lexers give a dotted name, a macro's name with its `!` or an attribute as one."""
    if text.isidentifier():
        yield Token(Sort.WORD, text, line)
    elif is_number or text in _PAIRS:
        yield Token(Sort.MARK, text, line)
    else:
        for is_word, group in itertools.groupby(text, lambda c: c.isalnum() or c == "_"):
            part = "".join(group).strip().strip("\\")
            if is_word or part in _PAIRS:
                yield Token(Sort.WORD if is_word else Sort.MARK, part, line)
            else:
                yield from (Token(Sort.MARK, c, line) for c in part if not c.isspace())


def without_comments(text: str, language: str) -> str:
    """With its lines where they were."""
    return "".join(
        "\n" * part.count("\n") if kind in token.Comment and kind is not _Directive else part
        for _, kind, part in _lexer(language).get_tokens_unprocessed(f"{text}\n")
    )


def comments(text: str, language: str) -> Iterator[tuple[str, int, int]]:
    """Each, with the offsets at which it starts and ends."""
    for start, kind, part in _lexer(language).get_tokens_unprocessed(f"{text}\n"):
        if kind in token.Comment:
            yield part, start, start + len(part)


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def arguments(tokens: Sequence[Token], opening: int) -> tuple[list[list[Token]], int]:
    """What stands between the commas of a bracket, and the index after its end."""
    listed: list[list[Token]] = [[]]
    depth = 0
    for index in range(opening + 1, len(tokens)):
        mark = tokens[index].mark
        depth += (mark in _CLOSERS) - (mark in _CLOSERS.values())
        if depth < 0:
            return (listed if listed != [[]] else []), index + 1
        if mark == "," and not depth:
            listed.append([])
        else:
            listed[-1].append(tokens[index])
    return listed, len(tokens)


def enclosing(tokens: Sequence[Token], index: int) -> int:
    """The index of the nearest bracket that is open there, or -1."""
    depth = 0
    for before in range(index - 1, -1, -1):
        mark = tokens[before].mark
        depth += (mark in _CLOSERS.values()) - (mark in _CLOSERS)
        if depth < 0:
            return before
        if mark == ";" and not depth:
            break
    return -1
