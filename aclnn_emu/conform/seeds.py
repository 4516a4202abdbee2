"""Valid calls of every operator, and the prototypes that they must fit.

Each line of `seeds.jsonl` has an operator's name and its arguments. The oracles of the tests drew
them: `python -m tests.conform.generate [OPERATOR...]` draws them again.
"""

import functools
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aclnn_emu.conform.calls import Argument, Call, Malformed, value_from_json
from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.toolkit.layout import TOOLKIT

FILE = Path(__file__).with_name("seeds.jsonl")


@functools.cache
def prototypes() -> dict[str, tuple[Argument, ...]]:
    """Phase 1's parameters, as arguments with no value, by operator.

    Those that need a communicator are left out, as a recording is made on one device.
    """
    declared = (f for listed in TOOLKIT.libraries().values() for f in listed)
    operators = (f for f in declared if isinstance(f, PhaseOne))
    return {f.operator: _prototype(f) for f in operators if not f.needs_ranks}


def _prototype(first: PhaseOne) -> tuple[Argument, ...]:
    return tuple(
        Argument(
            parameter.name,
            parameter.type.spelling.removeprefix("const ").removesuffix("*"),
            bool((role := first.roles[parameter.name]) and role.writes),
            None,
        )
        for parameter in first.inputs
    )


@functools.cache
def stored() -> dict[str, list[list[Any]]]:
    found = defaultdict(list)
    for line in FILE.read_text(encoding="ascii").splitlines():
        operator, *values = json.loads(line)
        found[operator].append(values)
    return dict(found)


def valid_calls(operator: str) -> list[Call]:
    return [fitted(operator, values) for values in stored()[operator]]


def fitted(operator: str, values: Sequence[Any]) -> Call:
    if len(values) != len(prototype := prototypes()[operator]):
        raise Malformed(f"{operator} takes {len(prototype)} arguments, not {len(values)}")
    pairs = zip(prototype, values, strict=True)
    return Call(operator, "", tuple(p._replace(value=value_from_json(p.kind, v)) for p, v in pairs))
