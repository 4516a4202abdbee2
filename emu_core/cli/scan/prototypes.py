"""Noticing a call that is meant for another function of the same name.

That is an operator of the project's own, or a function that has changed between releases.
"""

import re
from collections.abc import Sequence

from emu_core.calls.api import Function
from emu_core.cli.scan.tokens import Sort, Token, at

_FEWEST = 3
"""A call with fewer arguments than this, and too few, is more likely an outline."""
_NUMBER = re.compile(r"u?int(?:\d+_t)?|long|short|size_t|float|double|bool")
_POINTER = re.compile(r"(?:char|acl(?:Tensor|Scalar)(?:List)?|acl\w+Array)\*")


def type_of(argument: Sequence[Token], code: Sequence[Token], call: int) -> str:
    """Only for a literal, and for a variable that is declared in a block around the call."""
    if len(argument) != 1:
        return ""
    if argument[0].sort is Sort.STRING:
        return "char*" if len(argument[0].text) > 2 else ""  # or it may be a character
    if not (name := argument[0].word):
        return "double" if "." in argument[0].text else ""
    depth = 0
    for index in range(call, 0, -1):
        depth = max(0, depth + (code[index].mark == "}") - (code[index].mark == "{"))
        if depth or code[index].word != name:
            continue
        stars = "*" * (code[index - 1].mark == "*")
        before, after = at(code, index - 1 - len(stars)), at(code, index + 1)
        if before.word and after.mark in ("=", ";", "[", "{"):
            return before.word + stars + "*" * (after.mark == "[")
        if before.word or before.mark in ("&", ">", "*"):
            break  # a parameter, or a type that is more than a word
    return ""


def misfit(function: Function, types: Sequence[str]) -> str | None:
    most = len(function.parameters)
    if len(types) < _FEWEST:
        return None
    if not most - function.prototype("=").count("=") <= len(types) <= most:
        return f"has {most} parameters here, not {len(types)}"
    for parameter, given in zip(function.parameters, types, strict=False):
        wanted = re.sub(r"const|\s", "", parameter.type.spelling) + "*" * parameter.out
        sorts = {_sort(wanted), _sort(given)}
        if len(sorts - {""}) == 2 and wanted != "bool":
            return f"takes {wanted} for {parameter.name} here, not {given}"
    return None


def _sort(spelling: str) -> str:
    """Equal for types that convert to each other, and empty for those not known."""
    if _NUMBER.fullmatch(spelling):
        return "number"
    return spelling if _POINTER.fullmatch(spelling) else ""
