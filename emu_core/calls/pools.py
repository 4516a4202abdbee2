"""What a program's own memory pool can tell the emulator. Both APIs export these."""

from emu_core.device.access import Layout, Operand, Use, locate
from emu_core.device.machine import Machine
from emu_core.device.memory import Allocation
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address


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
    found = machine.memory.holder(address)
    if found and found.mapped is None and address + size <= found.address + found.size:
        return found, address - found.address  # as below, and quicker
    operand = Operand("ptr", Use.PEEK, address, Layout.linear(size))
    if not (access := locate(machine.memory, operand, padded=False)):
        reason = "which is in no allocation of device, pinned or managed memory"
        raise Problem(Rule.INVALID_POINTER, "ptr", Address(address), reason)
    return access.allocation, access.offset
