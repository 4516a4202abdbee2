"""Turns a C caller's packed arguments into a call, and back."""

import struct
import sys
import traceback

from emu_core.bridge.results import Slots, bits
from emu_core.calls.api import Function
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.current import current_call
from emu_core.stacks.places import Call
from emu_core.tracing import journal

_REMEMBERED_STACKS = 4096


class Handler:
    """Answers the calls to one exported function. It lets no exception through but Ctrl-C."""

    def __init__(self, function: Function) -> None:
        self.function = function
        listed = function.parameters
        self.unpack = struct.Struct(
            "P" + "".join("P" if p.out else p.type.code for p in listed)
        ).unpack_from
        """The return address comes first, so the parameters are numbered from 1."""
        self.inputs = [(at, p) for at, p in enumerate(listed, 1) if not p.out]
        self.outputs = [(at, p) for at, p in enumerate(listed, 1) if p.out]
        wrapped = function.library.wrapped
        self._wrappers = wrapped if function.name in wrapped else frozenset()
        self.calls: dict[bytes, Call] = {}
        """By return addresses, those that never have a line of Python above them."""

    def __call__(self, packed: bytes, stack: bytes = b"") -> int:
        function, raw = self.function, self.unpack(packed)
        try:
            values = [p.type.from_c(raw[at]) for at, p in self.inputs]
            slots = Slots(raw, self.outputs) if self.outputs else None
            call = self.calls.get(stack) or self.call_from(stack)
            result, status = function.invoke(values, call, slots)
        except Exception:  # noqa: BLE001  C cannot catch it
            return self.internal_error(stack)
        return bits(function.returns, result) if function.returns else status

    def call_from(self, stack: bytes) -> Call:
        function = self.function
        call = current_call(function.name, function.library.api.own_folders, stack, self._wrappers)
        if not call.python and not sys.orig_argv:  # the host is not Python
            if len(self.calls) >= _REMEMBERED_STACKS:
                self.calls.clear()
            self.calls[stack] = call
        return call

    def internal_error(self, stack: bytes) -> int:
        """The answer to a call that has raised the exception now being handled."""
        function = self.function
        problem = Problem.of(Rule.INTERNAL_ERROR, traceback.format_exc())
        machine = function.library.api.machine()
        with machine.lock, journal.gap_on_failure():
            machine.call = Call(function.name, native=stack)
            status = function.refuse(machine, problem)
        return 0 if function.returns else status
