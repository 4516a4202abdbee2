"""As much of C's preprocessor as can be done without the build's flags."""

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from emu_core.cli.scan.tokens import Sort, Token, arguments, at

_DEEPEST = 6
_NEVER_DEFINED = {"_WIN32", "_WIN64", "_MSC_VER", "__APPLE__"}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Macro(NamedTuple):
    name: str
    parameters: list[str] | None
    body: list[Token]


class Unit(NamedTuple):
    """One file, less the branches that are never compiled here."""

    code: list[Token]
    includes: list[Token]
    macros: list[Macro]
    tested: set[str]
    """The names in its conditions, which it can do without."""


def preprocess(tokens: Sequence[Token], text: str, constants: Mapping[str, int]) -> Unit:
    """A condition is decided only if it follows from `constants`. Else all its branches count."""
    unit, lines = Unit([], [], [], set()), text.split("\n")
    # For each open #if: whether a branch was certainly taken, and whether this one may be.
    levels: list[tuple[bool, bool]] = []
    directive: list[Token] | None = None
    for token in tokens:
        is_live = not levels or levels[-1][1]
        if token.sort is not Sort.DIRECTIVE:
            if directive is not None:
                directive.append(token)
            elif is_live:
                unit.code.append(token)
            continue
        if directive is None:
            directive = []
            continue
        word, rest, directive = at(directive, 0).word, directive[1:], None
        if word in ("if", "ifdef", "ifndef", "elif", "else", "endif"):
            unit.tested.update(part.word for part in rest)
            settled = levels.pop()[0] if levels and not word.startswith("if") else not is_live
            if word != "endif":
                holds = _holds(word, rest, constants)
                levels.append((settled or holds is True, not settled and holds is not False))
        elif is_live and word == "include" and at(rest, 0).sort is Sort.STRING:
            unit.includes.append(rest[0])
        elif is_live and word == "define" and rest:
            unit.macros.append(_macro(rest, lines[rest[0].line - 1]))
    return unit


def _macro(tokens: list[Token], line: str) -> Macro:
    name = tokens[0].text
    if at(tokens, 1).mark != "(" or f"{name}(" not in line:
        return Macro(name, None, tokens[1:])
    listed, end = arguments(tokens, 1)
    return Macro(name, [at(each, 0).word or "__VA_ARGS__" for each in listed], tokens[end:])


def _holds(word: str, tokens: Sequence[Token], constants: Mapping[str, int]) -> bool | None:
    text = "".join(f" {t.text} " if t.word else t.text.rstrip("uUlL") for t in tokens)
    text = {"ifdef": f"defined({text})", "ifndef": f"!defined({text})", "else": "1"}.get(word, text)
    for c, python in {"&&": " and ", "||": " or ", "!": " not ", " not =": "!="}.items():
        text = text.replace(c, python)
    try:
        value = _value(ast.parse(text.strip(), mode="eval").body, constants)
    except (SyntaxError, ValueError, RecursionError):
        return None
    return None if value is None else bool(value)


def _value(node: ast.expr, constants: Mapping[str, int]) -> int | None:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.Name(name):
            return 0 if name in _NEVER_DEFINED else constants.get(name)
        case ast.Call(ast.Name("defined"), [ast.Name(name)]):
            return 1 if name in constants else 0 if name in _NEVER_DEFINED else None
        case ast.UnaryOp(ast.Not(), inner):
            return None if (value := _value(inner, constants)) is None else not value
        case ast.BoolOp(kind, parts):
            values = [_value(part, constants) for part in parts]
            decisive = isinstance(kind, ast.Or)
            if any(value is not None and bool(value) == decisive for value in values):
                return decisive
            return None if None in values else not decisive
        case ast.BinOp(left, how, right) | ast.Compare(left, [how], [right]):
            a, b = _value(left, constants), _value(right, constants)
            if a is not None and b is not None and type(how) in _OPERATORS:
                return int(_OPERATORS[type(how)](a, b))
    return None


class Paster:
    """The project's macros that make names, by `##` or by joining strings."""

    def __init__(self, macros: Sequence[Macro]) -> None:
        self.macros: defaultdict[str, list[Macro]] = defaultdict(list)
        waiting = [macro for macro in macros if macro.parameters]
        while found := [macro for macro in waiting if self._pastes(macro)]:
            waiting = [macro for macro in waiting if not self._pastes(macro)]
            for macro in found:
                if all(_texts(macro.body) != _texts(m.body) for m in self.macros[macro.name]):
                    self.macros[macro.name].append(macro)

    def _pastes(self, macro: Macro) -> bool:
        return any(
            token.mark == "##"
            or token.word in self.macros
            or (token.mark == "#" and at(macro.body, index - 1).sort is Sort.STRING)
            for index, token in enumerate(macro.body)
        )

    def expansions(self, code: list[Token], inside: tuple[str, ...] = ()) -> Iterator[list[Token]]:
        """What each use of such a macro turns into, all on the line of that use."""
        for index, token in enumerate(code):
            name = token.word
            if name not in self.macros or at(code, index + 1).mark != "(":
                continue
            if name in inside or len(inside) == _DEEPEST:
                continue
            given = arguments(code, index + 1)[0]
            for macro in self.macros[name]:
                yield (body := _substituted(macro, given, token.line))
                yield from self.expansions(body, (*inside, name))


def _texts(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens]


def _substituted(macro: Macro, given: list[list[Token]], line: int) -> list[Token]:
    names = macro.parameters or []
    bound = dict(zip(names, given, strict=False))
    if names[-1] == "__VA_ARGS__":
        comma = Token(Sort.MARK, ",", line)
        bound[names[-1]] = [t for each in given[len(names) - 1 :] for t in (comma, *each)][1:]
    done: list[Token] = []
    for index, token in enumerate(macro.body):
        if token.mark in ("#", "##"):
            continue
        parts, before = bound.get(token.word, [token]), at(macro.body, index - 1).mark
        if before == "#":
            parts = [Token(Sort.STRING, "".join(_texts(parts)), line)]
        last, first = at(done, len(done) - 1), at(parts, 0)
        if parts and ((before == "##" and last.word) or last.sort is first.sort is Sort.STRING):
            parts = [Token(done.pop().sort, last.text + first.text, line, True), *parts[1:]]
        done += [part._replace(line=line) for part in parts]
    return done
