"""The bytes that a piece of work touches: as the caller describes them, and once they are found."""

import enum
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array, Bytes
from emu_core.device.memory import AddressSpace, Allocation, Space
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

BYTE = np.dtype(np.uint8)


class Use(enum.Enum):
    """What a task does with an operand. For those that carry or are partial, see `Flow`."""

    READ = "reads", ""
    WRITE = "writes", "writes"
    UPDATE = "updates", "writes"
    """Reads, then writes."""
    MOVE = "reads", "carries"
    """Reads only to put the elements elsewhere, so they may be unwritten."""
    PICK = "picks elements of", "carries partial"
    """Moves some of it."""
    LOOKUP = "looks up elements of", "partial"
    """Computes with some of it."""
    PATCH = "writes elements of", "writes carries partial"
    MERGE = "updates elements of", "writes carries partial"
    ATOMIC = "atomically updates", "writes atomic"
    """It does not race with another that is atomic."""
    ATOMIC_PIECES = "atomically updates elements of", "writes atomic partial"
    PEEK = "looks at", ""
    """Reads, to no effect on any result."""
    SCRATCH = "overwrites", "writes"
    """Writes, and leaves garbage."""
    ALLOCATE = "allocates", "writes"
    FREE = "frees", "writes"

    def __init__(self, verb: str, traits: str) -> None:
        self.verb = verb
        self.writes = "writes" in traits
        self.carries = "carries" in traits
        self.partial = "partial" in traits
        self.atomic = "atomic" in traits


def packed_strides(shape: Sequence[int]) -> tuple[int, ...]:
    """The strides, in elements, of a row-major array with no gaps."""
    strides, step = [], 1
    for extent in reversed(shape):
        strides.append(step)
        step *= extent
    return tuple(reversed(strides))


def is_packed(shape: Sequence[int], strides: Sequence[int]) -> bool:
    """Whether these strides, in elements, are row-major with no gaps. Axes of 1 have no say."""
    step = 1
    for extent, stride in zip(reversed(shape), reversed(strides), strict=True):
        if extent != 1 and stride != step:
            return False
        step *= extent
    return True


def span(shape: Sequence[int], strides: Sequence[int]) -> int:
    """How many elements lie from the first to the last of a view that is not empty."""
    return 1 + sum((n - 1) * abs(stride) for n, stride in zip(shape, strides, strict=True))


class Layout(NamedTuple):
    """A view that is not empty. Strides count bytes and are never negative."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    extent: int
    """Bytes from the first to the last."""

    @classmethod
    def of(cls, dtype: np.dtype[Any], shape: Sequence[int], strides: Sequence[int]) -> "Layout":
        """From strides that count elements."""
        size = dtype.itemsize
        in_bytes = tuple(s * size if n > 1 else 0 for n, s in zip(shape, strides, strict=True))
        return cls(dtype, tuple(shape), in_bytes, span(shape, strides) * size)

    @classmethod
    def linear(cls, size: int) -> "Layout":
        return cls(BYTE, (size,), (1,), size)

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    def introduce(self) -> str:
        """The words that follow a tensor's address in a message. Plain bytes get none."""
        if self.dtype == BYTE and len(self.shape) == 1:
            return ""
        return f"a tensor of shape {list(self.shape)} and type {self.dtype.name}, "


class Operand(NamedTuple):
    """An argument that names memory, which may or may not be there."""

    name: str
    use: Use
    address: int
    layout: Layout
    alignment: int = 1
    """What a kernel needs of the address, beyond what the element type does."""


class Access(NamedTuple):
    """An operand found within an allocation."""

    name: str
    use: Use
    allocation: Allocation
    offset: int
    layout: Layout
    data: Bytes
    """The allocation's bytes, held here so that they outlive a free."""

    @property
    def address(self) -> Address:
        return Address(self.allocation.address + self.offset)

    def array(self) -> Array:
        dtype, shape, strides, _ = self.layout
        return np.ndarray(shape, dtype, self.data, self.offset, strides)

    def overrun(self) -> Problem | None:
        """What is wrong, if it reaches into the padding."""
        if self.offset + self.layout.extent <= self.allocation.size:
            return None
        return _overrun(self.name, self.allocation, self.offset, self.layout, padded=True)


def _overrun(name: str, found: Allocation, offset: int, layout: Layout, padded: bool) -> Problem:
    reason = f"{layout.introduce()}and reaches bytes {offset}..{offset + layout.extent} of {found}"
    reason += "; that is within its padding, so the work runs" if padded else ""
    address = Address(found.address + offset)
    return Problem(Rule.OUT_OF_BOUNDS, name, address, reason, earlier=found.made)


def locate(memory: AddressSpace, operand: Operand, padded: bool = True) -> Access | None:
    """Find an operand in device or pinned memory. None if it is in neither.

    If it may reach into the padding, the caller reports `Access.overrun`.
    """
    name, use, address, layout, _ = operand
    found = memory.find(address)
    if found is None:
        if pages.is_reserved(address, 1) and memory.is_device_address(address):
            reason = "a device address that is in no allocation"
            raise Problem(Rule.OUT_OF_BOUNDS, name, Address(address), reason)
        return None
    if found.ended:
        reason = f"in {found}, which has been freed"
        raise Problem(Rule.USE_AFTER_FREE, name, Address(address), reason, earlier=found.ended)
    offset = address - found.address
    if offset + layout.extent > found.size + found.padding * padded:
        raise _overrun(name, found, offset, layout, padded=False)
    if (gap := found.first_unmapped(offset, layout.extent)) is not None:
        reason = f"and reaches byte {gap} of {found}, where no memory is mapped"
        raise Problem(Rule.OUT_OF_BOUNDS, name, Address(address), reason, earlier=found.made)
    return Access(name, use, found, offset, layout, found.data)


def locate_anywhere(memory: AddressSpace, operand: Operand, call: Call, padded: bool) -> Access:
    """Find one side of a copy, which may also be the host's ordinary memory."""
    if access := locate(memory, operand, padded):
        return access
    name, use, address, layout, _ = operand
    memory.require_host(name, address, layout.extent, write=use is not Use.READ)
    data = pages.view(int(address), layout.extent)
    borrowed = Allocation(Space.PAGEABLE, address, layout.extent, data, call)
    return Access(name, use, borrowed, 0, layout, data)
