"""Reading the user's file of operators."""

import functools
import runpy

from aclnn_emu.custom.individual import CustomPhaseOne
from aclnn_emu.planning.declare import PhaseTwo
from emu_core.base import user_files
from emu_core.base.settings import SettingError
from emu_core.calls.api import Function

VARIABLE = "ACLNN_EMU_OPS"


def configured(given: str | None = None) -> dict[str, Function]:
    """Both phases of each operator in that file, or else in the one that the environment names."""
    return user_files.named_by(VARIABLE, load, {}, given)


def settled() -> dict[str, str]:
    configured()
    return user_files.made_absolute(VARIABLE)


@functools.cache
def load(file: str) -> dict[str, Function]:
    with user_files.mistakes_in(file):
        defined = runpy.run_path(file).values()
    seconds = {f.first: f for f in defined if isinstance(f, PhaseTwo)}
    functions: dict[str, Function] = {}
    for first in [f for f in (*defined, *seconds) if isinstance(f, CustomPhaseOne)]:
        with user_files.mistakes_in(first.file, first.line):
            if first not in seconds:
                raise ValueError(f"add the line {first.operator} = phase_two({first.name})")
        functions |= {first.name: first, first.operator: seconds[first]}
    if not functions:
        raise SettingError("it declares no operator with phase_one")
    return functions
