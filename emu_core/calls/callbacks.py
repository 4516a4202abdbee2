"""The C types of a function that the program hands over, and of the data that goes with it."""

import ctypes
from typing import Annotated, Any, TypeAlias

from emu_core.calls.c_types import Untyped
from emu_core.control.callbacks import Callback
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address

_known_code: set[int] = set()


class FunctionPointer(Untyped):
    """The body gets a `Callback`, or None for NULL. Python may pass any callable."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        function = value
        if isinstance(value, ctypes._CFuncPtr):  # type: ignore[attr-defined]
            value = ctypes.cast(value, ctypes.c_void_p).value
        elif callable(value):
            return Callback(value, 0, machine.call)
        if not (address := super().accept(machine, name, value)):
            return None
        if address not in _known_code and not pages.is_code(address):
            fix = "Pass the address of a function."
            raise Problem(Rule.INVALID_POINTER, name, address, "where there is no code", fix=fix)
        _known_code.add(address)
        return Callback(function, address, machine.call)


class _Kept(Untyped):
    """A Python caller's buffer lives for as long as its address is held."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        address: Address = super().accept(machine, name, value)
        vars(address)["buffer"] = value
        return address


UserData: TypeAlias = Annotated[Any, _Kept("void*")]
