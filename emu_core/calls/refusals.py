"""The tensors that a refusal shows."""

import re
from collections.abc import Iterable

from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_MOST_SHOWN = 6
_ABOUT_OPERANDS = {
    Rule.ALGORITHM_UNAVAILABLE,
    Rule.DTYPE_UNSUPPORTED,
    Rule.LAYOUT_UNSUPPORTED,
    Rule.NOT_SUPPORTED,
    Rule.SHAPE_MISMATCH,
}
_SOMETIMES_ABOUT_OPERANDS = {Rule.INVALID_VALUE, Rule.NOT_EMULATED, Rule.OUT_OF_BOUNDS}


def tensors_in(problem: Problem, arguments: Iterable[tuple[str, object]]) -> dict[str, str]:
    """Those that the message names, and then the others if what is expected follows from them."""
    if problem.rule not in _ABOUT_OPERANDS | _SOMETIMES_ABOUT_OPERANDS:
        return {}
    tensors: dict[str, Resource] = {}
    for name, value in arguments:
        if isinstance(value, Resource):
            tensors |= value.tensors(name)
    names = [word for word in re.findall(r"\w+(?:\[\d+\])?", str(problem)) if word in tensors]
    if problem.rule in _ABOUT_OPERANDS:
        names += tensors
    return {name: tensors[name].detail() for name in list(dict.fromkeys(names))[:_MOST_SHOWN]}
