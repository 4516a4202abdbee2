"""The Python end of the bridge: turns a C caller's packed arguments into a call, and back."""

import importlib
import operator
import struct
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from emu_core.calls import forking
from emu_core.calls.api import VOID, Api, Function, Parameter
from emu_core.calls.c_types import CType
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address
from emu_core.stacks.current import current_call
from emu_core.stacks.places import Call
from emu_core.tracing import journal

_REMEMBERED_STACKS = 4096

_apis: set[Api[Any]] = set()
"""Those that C has called in this process."""


class Handler:
    """Answers the calls to one exported function. It lets no exception through but Ctrl-C."""

    def __init__(self, package: str, symbol: str) -> None:
        name, _, edition = symbol.partition("@")
        function: Function
        with forking.LOADING, journal.gap_on_failure():
            if edition:
                function = importlib.import_module(f"{package}.editions").find(name, edition)
            else:
                function = getattr(importlib.import_module(f"{package}.raw"), name)
        _apis.add(function.library.api)
        self._function = function
        listed = function.parameters
        self._unpack = struct.Struct(
            "P" + "".join("P" if p.out else p.type.code for p in listed)
        ).unpack_from
        inputs = [(at, p.type) for at, p in enumerate(listed, 1) if not p.out]
        # With the return address twice in front, so that there is a tuple however few they are.
        self._inputs = operator.itemgetter(0, 0, *[at for at, _ in inputs])
        self._conversions = [
            (at, kind.from_c) for at, kind in inputs if type(kind).from_c is not CType.from_c
        ]
        self._outputs = [(at, p) for at, p in enumerate(listed, 1) if p.out]
        wrapped = function.library.wrapped
        self._wrappers = wrapped if function.name in wrapped else frozenset()
        self._calls: dict[bytes, Call] = {}
        """By return addresses, those that never have a line of Python above them."""

    def __call__(self, packed: bytes, stack: bytes) -> int:
        function = self._function
        raw: Any = self._unpack(packed)
        if self._conversions:
            raw = list(raw)
            for at, from_c in self._conversions:
                raw[at] = from_c(raw[at])
        slots = _Slots(raw, self._outputs) if self._outputs else None
        try:
            call = self._calls.get(stack) or self._call(stack)
            result, status = function.invoke(self._inputs(raw)[2:], call, slots)
        except Exception:  # noqa: BLE001  C cannot catch it
            problem = Problem.of(Rule.INTERNAL_ERROR, traceback.format_exc())
            machine = function.library.api.machine()
            with machine.lock, journal.gap_on_failure():
                machine.call = Call(function.name, native=stack)
                result, status = None, function.refuse(machine, problem)
        return _bits(function.returns, result) if function.returns else status

    def _call(self, stack: bytes) -> Call:
        function = self._function
        call = current_call(function.name, function.library.api.own_folders, stack, self._wrappers)
        if not call.python and not sys.orig_argv:  # the host is not Python
            if len(self._calls) >= _REMEMBERED_STACKS:
                self._calls.clear()
            self._calls[stack] = call
        return call


def _bits(kind: CType, result: object) -> int:
    return 0 if result is None or kind is VOID else int.from_bytes(kind.to_c(result), "little")


class _Slots:
    def __init__(self, raw: Sequence[int], outputs: list[tuple[int, Parameter]]) -> None:
        self._raw, self._outputs = raw, outputs

    def check(self, machine: Machine) -> None:
        sound = -1  # they usually lie together, and each look at a page is a system call
        for at, parameter in self._outputs:
            address = self._raw[at]
            if parameter.reserved:
                if address:
                    reason = "but is reserved, and must be NULL"
                    raise Problem(Rule.INVALID_VALUE, parameter.name, hex(address), reason)
            elif address // pages.PAGE != sound and (address or not parameter.optional):
                machine.memory.require_host(parameter.name, address, 1, write=True)
                sound = address // pages.PAGE

    def store(self, machine: Machine, values: Sequence[Any]) -> None:
        """All of them, or none."""
        packed = []
        for (at, parameter), value in zip(self._outputs, values, strict=True):
            if address := self._raw[at]:
                try:
                    packed.append((address, data := parameter.type.to_c(value)))
                except struct.error:
                    reason = f"which is more than its C type, {parameter.type.spelling}, can hold"
                    raise Problem(Rule.NOT_SUPPORTED, parameter.name, value, reason) from None
                if address % pages.PAGE + len(data) > pages.PAGE:  # `check` saw only the first page
                    machine.memory.require_host(parameter.name, address, len(data), write=True)
        for address, data in packed:
            pages.write(address, data)


@journal.gap_on_failure()
def finish() -> None:
    """Called as a host that is not Python exits, after its own destructors."""
    for api in _apis:
        api.finish()


def explain_fault(address: int, stack: bytes) -> None:
    """Called from the signal handler of a host that is dying of a bad access."""
    for api in _apis:
        machine = api.machine()
        if machine.memory.is_device_address(address):
            found = machine.memory.find(address)
            where = f"byte {address - found.address} of {found}" if found else "device memory"
            reason = f"the host touched {Address(address)!r}, {where}"
            earlier = found.made if found else None
            problem = Problem.of(Rule.HOST_TOUCHED_DEVICE, reason, earlier=earlier)
            machine.report(problem, Call("host access", native=stack))
