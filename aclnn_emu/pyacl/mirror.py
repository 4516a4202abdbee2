"""pyACL's convention: pointers, handles, enums and statuses are all plain integers."""

import dis
import numbers
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from aclnn_emu.device.libraries import API
from emu_core.calls.api import Function
from emu_core.calls.c_types import Opaque, Untyped
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.current import current_call


class Mirror:
    def __init__(self, function: Function, defaults: tuple[object, ...]) -> None:
        self.function, self._defaults = function, defaults
        self.__doc__ = function.prototype()

    def __call__(self, *args: Any) -> Any:
        function, args = self.function, args or self._defaults
        for parameter, value in zip(function.inputs, args, strict=False):
            # The raw layer takes arrays and None here, which the vendor's module does not.
            is_pointer = isinstance(parameter.type, Opaque | Untyped)
            if is_pointer and not isinstance(value, numbers.Integral):
                raise parameter.type.wrong_type(parameter.name, value, "an integer")
        result = function(*args)
        if isinstance(result, tuple):
            return tuple(0 if value is None else _plain(value) for value in result)
        return _plain(result)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return int(value) if isinstance(value, int | Resource) else value


def mirror(function: Callable[..., object], *defaults: object) -> Mirror:
    """`defaults` are the arguments of a call that gives none."""
    assert isinstance(function, Function)
    return Mirror(function, defaults)


def not_emulated(module: str) -> Callable[[str], NoReturn]:
    def refuse(name: str) -> NoReturn:
        if not name.startswith("_") and _is_needed_by(sys._getframe(1)):
            reason = "this is not emulated: if pyACL has it, the gap is the emulator's"
            call = current_call(f"{module}.{name}", API.own_folders)
            with (npu := API.machine()).lock:
                npu.report(Problem.of(Rule.NOT_EMULATED, reason), call)
        raise AttributeError(f"{module}.{name} is not emulated, or is no part of pyACL")

    return refuse


def _is_needed_by(frame: FrameType) -> bool:
    """Whether the code names the attribute outright. `hasattr` and the like can do without."""
    step = dis.opname[frame.f_code.co_code[frame.f_lasti]]
    return step in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM")
