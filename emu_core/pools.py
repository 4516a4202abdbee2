"""What a program's own memory pool can tell the emulator. Both APIs export these."""

from emu_core.access import Layout, Operand, Use, locate
from emu_core.findings import Problem
from emu_core.host import Address
from emu_core.machine import Machine
from emu_core.memory import Allocation
from emu_core.rules import Rule


def lend(machine: Machine, address: int, size: int) -> None:
    if size:
        allocation, offset = _find(machine, address, size)
        for tell in machine.observers.lent:
            tell(allocation, offset, size, machine.call)


def take_back(machine: Machine, address: int) -> None:
    if address:
        allocation, offset = _find(machine, address, 1)
        for tell in machine.observers.returned:
            tell(allocation, offset, machine.call)


def _find(machine: Machine, address: int, size: int) -> tuple[Allocation, int]:
    operand = Operand("ptr", Use.PEEK, address, Layout.linear(size))
    if not (access := locate(machine.memory, operand, padded=False)):
        reason = "which is in no allocation of device, pinned or managed memory"
        raise Problem(Rule.INVALID_POINTER, "ptr", Address(address), reason)
    return access.allocation, access.offset
