"""How a C caller gets its out-values and its result."""

import struct
from collections.abc import Sequence
from typing import Any

from emu_core.calls.api import VOID, Parameter
from emu_core.calls.c_types import CType
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages


def bits(kind: CType, result: object) -> int:
    return 0 if result is None or kind is VOID else int.from_bytes(kind.to_c(result), "little")


class Slots:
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
