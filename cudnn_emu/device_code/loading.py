"""Reading the user's file of stand-ins."""

import functools
import inspect
import runpy
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from cudnn_emu.stand_ins import Extent, StandIn
from emu_core.base import user_files

VARIABLE = "CUDNN_EMU_KERNELS"

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class Declared(NamedTuple):
    name: str
    reach: Extent | None
    """None for what is passed by value."""
    dtype: np.dtype[Any] | None
    """None leaves it to the kernel's signature."""


class Loaded(NamedTuple):
    function: Callable[..., None]
    parameters: tuple[Declared, ...]
    """The kernel's, so without the launch."""
    file: str
    line: int


def configured() -> Mapping[str, Loaded]:
    """The stand-ins of the file that the environment names, by kernel."""
    return user_files.named_by(VARIABLE, _load, {})


def settled() -> dict[str, str]:
    """The variable with its path made absolute, once the file has been found to load."""
    configured()
    return user_files.made_absolute(VARIABLE)


@functools.cache
def _load(file: str) -> dict[str, Loaded]:
    with user_files.mistakes_in(file):
        namespace = runpy.run_path(file)
    loaded: dict[str, Loaded] = {}
    for found in dict.fromkeys(v for v in namespace.values() if isinstance(v, StandIn)):
        with user_files.mistakes_in(file):
            code = inspect.unwrap(found.function).__code__
        with user_files.mistakes_in(file, line := code.co_firstlineno):
            if other := loaded.get(found.kernel):
                raise ValueError(f"line {other.line} already stands in for {found.kernel}")
            parameters = _parameters(found.function)
        loaded[found.kernel] = Loaded(found.function, parameters, code.co_filename, line)
    return loaded


def _parameters(function: Callable[..., None]) -> tuple[Declared, ...]:
    listed = list(inspect.signature(function, eval_str=True).parameters.values())
    if not listed or any(parameter.kind not in _POSITIONAL for parameter in listed):
        raise TypeError("a stand-in takes the launch, then each argument of the kernel by position")
    return tuple(map(_declared, listed[1:]))


def _declared(parameter: inspect.Parameter) -> Declared:
    name, stated = parameter.name, parameter.annotation
    if stated is parameter.empty:
        return Declared(name, None, None)
    marks = (stated, *getattr(stated, "__metadata__", ()))  # it may stand inside Annotated
    reach = next((mark for mark in marks if isinstance(mark, Extent)), None)
    if reach and reach.dtype is None:
        return Declared(name, reach, None)
    dtype = np.dtype(reach.dtype if reach else stated)
    if dtype.hasobject or not dtype.itemsize:
        raise TypeError(f'{name} must be annotated with a dtype of plain data, or as in In("n")')
    return Declared(name, reach, dtype)
