"""Copies and fills. Each API decides when they run and what they wait for."""

import numpy as np

from emu_core.device.access import BYTE, Access, Layout, Operand, Use, locate_anywhere
from emu_core.device.machine import Machine
from emu_core.device.memory import Space
from emu_core.device.streams import Kind, Task
from emu_core.host import headroom


def rows(shape: tuple[int, int], pitch: int) -> Layout:
    """One side of a 2-D copy, of this height and width in bytes."""
    return Layout.of(BYTE, shape, (pitch, 1))


def sides(
    machine: Machine, dst: int, src: int, layout: Layout, src_layout: Layout | None = None
) -> tuple[Access, Access]:
    """The destination and the source of a copy, wherever they are."""
    return (
        side(machine, Operand("dst", Use.WRITE, dst, layout)),
        side(machine, Operand("src", Use.READ, src, src_layout or layout)),
    )


def side(machine: Machine, operand: Operand) -> Access:
    padded = not machine.copies_check_bounds
    access = locate_anywhere(machine.memory, operand, machine.call, padded)
    if overrun := access.overrun():
        machine.report(overrun)
    return access


def copy(machine: Machine, dst: Access, src: Access) -> Task:
    return Task(Kind.COPY, machine.call, (dst, src), lambda: np.copyto(dst.array(), src.array()))


def staged(src: Access) -> Access:
    """A source in ordinary host memory, set aside so that the caller may reuse its buffer."""
    if not pageable(src):
        return src
    headroom.require(src.data.size, "staging src")
    return src._replace(data=src.data.copy())


def fill(machine: Machine, dst: Access, value: int) -> Task:
    return Task(Kind.FILL, machine.call, (dst,), lambda: dst.array().fill(value & 0xFF))


def on_device(access: Access) -> bool:
    return access.allocation.space is Space.DEVICE


def on_host(access: Access) -> bool:
    """Managed memory is neither this nor on a device."""
    return access.allocation.space not in (Space.DEVICE, Space.MANAGED)


def pageable(access: Access) -> bool:
    return access.allocation.space is Space.PAGEABLE
