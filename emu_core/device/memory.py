"""Allocations, and the address space in which they are found again.

Device addresses lie in ranges that the process reserves with no access, so pointer arithmetic
works and a host that dereferences one faults. The bytes live elsewhere.
"""

import enum
import weakref
from collections import deque
from typing import NamedTuple

import numpy as np
from attrs import define, field

from emu_core.base.arrays import Bytes
from emu_core.device.address_index import AddressIndex
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import headroom, pages
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

ALIGNMENT = 512
GRANULE = 2 << 20
"""The unit in which memory is mapped into reserved addresses."""
MAX_ALLOCATIONS = 1 << 20
"""Live at once. Each costs the host a kilobyte, however small it is."""
_CHUNK = 256 << 20
_LAZY_FROM = 128 << 10
_GARBAGE = 0xCD  # large and finite in every floating type
# Freed addresses stay unused for this long, so that a stale pointer is recognised.
_QUARANTINE_COUNT = 4096
_QUARANTINE_BYTES = 16 << 30


class Space(enum.Enum):
    DEVICE = "device"
    PINNED = "pinned host"
    PAGEABLE = "host"
    REGISTERED = "registered host"
    """The program's own memory, pinned where it lies."""
    MANAGED = "managed"
    """At one address for the host and for every device."""
    WINDOW = "mapped host"
    """Addresses at which one device reaches pinned or registered memory."""


class Rights(enum.IntEnum):
    NONE = 0
    READ = 1
    READ_WRITE = 3


@define(eq=False)
class Device:
    index: int
    """As the program numbers it."""
    capacity: int
    slot: int = 0
    """As the machine numbers it."""
    used: int = 0
    streams_made: int = 0
    clock: float = 0.0
    """Modelled milliseconds of work done, for event timestamps."""


@define(eq=False)
class _Chunk:
    start: int
    size: int
    taken: int = 0
    tenants: int = 0


@define(eq=False, repr=False)
class Allocation:
    space: Space
    address: int
    size: int
    data: Bytes
    made: Call
    device: Device | None = None
    charge: int = 0
    """What it takes from the device's capacity: its size with the vendor's padding."""
    chunk: _Chunk | None = None
    padding: int = 0
    """The bytes past its end that hardware lets work reach without a fault."""
    ended: Call | None = None
    watchable: bool = False
    """Whether it has whole pages of ours, which keep their contents when they are unmapped."""
    implicit: bool = False
    """Whether it came with a module, so that the program neither made it nor frees it."""
    addressable: bool = True
    """Physical memory is not: its address is only a name for it, which no pointer reaches."""
    mapped: bytearray | None = None
    """For reserved addresses, whether each granule has memory behind it."""
    grants: dict[tuple[Device, int], Rights] | None = None
    """By device and granule, the rights that were set. By default only its own device has any."""
    behind: "Backing | None" = None
    """What a window shows."""

    def __repr__(self) -> str:
        what = f"{self.space.value} allocation" if self.mapped is None else "reservation"
        return f"the {self.size}-byte {what} at {self.address:#x}"

    def first_unmapped(self, offset: int, size: int) -> int | None:
        if self.mapped is None:
            return None
        granule = self.mapped.find(0, offset // GRANULE, (offset + size - 1) // GRANULE + 1)
        return None if granule < 0 else max(offset, granule * GRANULE)

    def rights(self, device: Device, address: int, size: int) -> Rights:
        """Those that a device has to all of these bytes."""
        start, grants = address - self.address, self.grants or {}
        usual = Rights.READ_WRITE if device is self.device else Rights.NONE
        granules = range(start // GRANULE, (start + size - 1) // GRANULE + 1)
        return min(grants.get((device, granule), usual) for granule in granules)

    def require_rights(
        self, argument: str, device: Device, address: int, size: int, writes: bool
    ) -> None:
        if self.rights(device, address, size) < (Rights.READ_WRITE if writes else Rights.READ):
            reason = (
                f"in {self}, which device {device.index} may not {'write' if writes else 'read'}"
            )
            fix = "Give the device that right to the mapping first."
            raise Problem(Rule.INVALID_POINTER, argument, Address(address), reason, fix=fix)


class Backing(NamedTuple):
    host: Allocation
    start: int
    data: Bytes
    """A view of all the host's bytes that only this window has, by which its users are known."""


def scramble(data: Bytes) -> None:
    """Destroy the contents, without committing the pages of a large block."""
    if data.size < _LAZY_FROM:
        data[:] = _GARBAGE
        return
    start = data.ctypes.data
    head = -start % pages.PAGE + pages.PAGE
    whole = (data.size - head - 1) // pages.PAGE * pages.PAGE
    data[:head] = data[head + whole :] = _GARBAGE
    pages.release_pages(start + head, whole)


def _unreserve(chunks: list[_Chunk]) -> None:
    for chunk in chunks:
        pages.unreserve(chunk.start, chunk.size)


@define(eq=False)
class AddressSpace:
    _index: AddressIndex[Allocation] = field(factory=AddressIndex)
    _chunks: list[_Chunk] = field(factory=list)
    _open_chunk: _Chunk | None = None
    _quarantine: deque[Allocation] = field(factory=deque)
    _quarantined_bytes: int = 0

    def __attrs_post_init__(self) -> None:
        weakref.finalize(self, _unreserve, self._chunks).atexit = False

    def allocate(
        self, device: Device, size: int, charge: int, call: Call, boundary: int = ALIGNMENT
    ) -> Allocation:
        if charge > (free := device.capacity - device.used):
            reason = f"but device {device.index} has {free} of its {device.capacity} bytes free"
            raise Problem(Rule.OUT_OF_MEMORY, "size", size, reason)
        self._require_vacancy()
        room = max(size, charge) + -max(size, charge) % ALIGNMENT
        data = pages.lazy_bytes(room) if size >= _LAZY_FROM else np.zeros(room, np.uint8)
        chunk, address = self._place(room, boundary)
        device.used += charge
        return self._add(
            Allocation(Space.DEVICE, address, size, data, call, device, charge, chunk, room - size)
        )

    def _place(self, room: int, boundary: int) -> tuple[_Chunk, int]:
        span = room + ALIGNMENT  # the gap keeps an overrun out of the next allocation
        chunk = self._chunk_with_room(span + boundary - ALIGNMENT)
        chunk.taken += -(chunk.start + chunk.taken) % boundary
        address = chunk.start + chunk.taken
        chunk.taken += span
        chunk.tenants += 1
        return chunk, address

    def open_window(
        self, device: Device, host: Allocation, start: int, size: int, call: Call
    ) -> Allocation:
        self._require_vacancy()
        chunk, address = self._place(size + -size % ALIGNMENT, pages.PAGE)
        data = host.data[start : start + size]
        window = Allocation(Space.WINDOW, address, size, data, call, device, chunk=chunk)
        window.behind = Backing(host, start, host.data[:])
        return self._add(window)

    def reserve(self, device: Device, size: int, boundary: int, call: Call) -> Allocation:
        """Addresses with no memory behind them yet."""
        reservation = self.allocate(device, size + -size % GRANULE, 0, call, boundary)
        reservation.mapped = bytearray(reservation.size // GRANULE)
        return reservation

    def allocate_pinned(self, size: int, call: Call) -> Allocation:
        self._require_vacancy()
        headroom.require(size, "pinning")  # the host's own stores would commit it unseen
        return self._share(Space.PINNED, size, call)

    def allocate_managed(self, size: int, call: Call) -> Allocation:
        self._require_vacancy()
        return self._share(Space.MANAGED, size, call)

    def _share(self, space: Space, size: int, call: Call) -> Allocation:
        data = pages.lazy_bytes(size, watchable=True)
        return self._add(Allocation(space, data.ctypes.data, size, data, call, watchable=True))

    def register(self, address: int, size: int, call: Call, again: int) -> Allocation:
        """Pin the program's own bytes at `ptr`. `again` is the status if some already are."""
        self.require_host("ptr", address, size, write=True)
        if found := self.overlapping(address, size):
            status = again if found.space is Space.REGISTERED else None
            reason = f"and its {size} bytes overlap {found}"
            raise Problem(
                Rule.INVALID_VALUE, "ptr", address, reason, status=status, earlier=found.made
            )
        address = int(address)
        return self._add(
            Allocation(Space.REGISTERED, address, size, pages.view(address, size), call)
        )

    def free(self, allocation: Allocation, call: Call) -> None:
        """End an allocation. Work that is already queued holds the bytes until it has run."""
        allocation.ended = call
        if allocation.space is Space.REGISTERED:  # the program goes on using these addresses
            self._index.remove(allocation.address)
            return
        if allocation.device:
            allocation.device.used -= allocation.charge
            allocation.data = np.empty(0, np.uint8)
        self._quarantine.append(allocation)
        self._quarantined_bytes += self._weight(allocation)
        while len(self._quarantine) > _QUARANTINE_COUNT or (
            self._quarantined_bytes > _QUARANTINE_BYTES and len(self._quarantine) > 1
        ):
            self._forget(self._quarantine.popleft())

    def live(self) -> list[Allocation]:
        """Those that hold memory or reserve addresses. A window is a part of its host's."""
        return [each for each in self._index.by_start.values() if not (each.ended or each.behind)]

    def holder(self, address: int) -> Allocation | None:
        """The live allocation of which this is a byte."""
        found = self.find(address)
        return found if found and not found.ended and address < found.address + found.size else None

    def find(self, address: int) -> Allocation | None:
        """The allocation, live or lately freed, that holds the address or ends just before it."""
        if not (found := self._index.last_from(address)):
            return None
        slack = found.padding + ALIGNMENT if found.device else 0
        return found if address < found.address + found.size + slack and found.addressable else None

    def overlapping(self, address: int, size: int) -> Allocation | None:
        """An allocation, live or lately freed, that holds any of these bytes."""
        found = self._index.last_from(address + size - 1)
        return found if found and address < found.address + found.size else None

    def is_device_address(self, address: int) -> bool:
        return any(0 <= address - chunk.start < chunk.size for chunk in self._chunks)

    def require_host(self, argument: str, address: int, size: int, write: bool = False) -> None:
        """Refuse a pointer through which the host could not reach `size` bytes."""
        low, high = pages.STACK.bounds
        if low < address <= high - size:
            return
        if not address:
            raise Problem(Rule.NULL_ARGUMENT, argument, None, "but must point to host memory")
        rule, reason = Rule.INVALID_POINTER, ""
        if isinstance(address, Address) and address.extent is not None:
            if size > address.extent:
                rule = Rule.OUT_OF_BOUNDS
                reason = f"a buffer of {address.extent} bytes, but {size} are needed"
            elif write and not address.writable:
                reason = "a read-only buffer, but the call writes to it"
        elif pages.is_reserved(address, size) or not pages.is_accessible(address, size, write):
            reason = f"but the process has no {size} {'writable ' if write else ''}bytes there"
            if self.is_device_address(address):
                reason = "a device address, but the call needs host memory here"
            elif pages.is_reserved(address, 1):
                reason = "a device address of the other API or of another session"
        if reason:
            raise Problem(rule, argument, Address(address), reason)

    def _require_vacancy(self) -> None:
        if len(self._index.by_start) - len(self._quarantine) >= MAX_ALLOCATIONS:
            reason = f"{MAX_ALLOCATIONS} allocations are live, which is the emulator's limit"
            raise Problem.of(Rule.OUT_OF_MEMORY, reason)

    def _add(self, allocation: Allocation) -> Allocation:
        self._index.add(allocation.address, allocation)
        return allocation

    def _chunk_with_room(self, span: int) -> _Chunk:
        chunk = self._open_chunk
        if chunk and chunk.size - chunk.taken >= span:
            return chunk
        size = max(span + -span % pages.PAGE, _CHUNK)
        new = _Chunk(pages.reserve(size), size)
        self._chunks.append(new)
        if span < _CHUNK:
            self._open_chunk = new
            self._drop_if_unused(chunk)
        return new

    @staticmethod
    def _weight(allocation: Allocation) -> int:
        if allocation.device:  # only addresses are held, so one huge block need not oust the rest
            return min(allocation.size, _QUARANTINE_BYTES // 4)
        # Freed pinned memory stays resident, as the host may still touch it, so it leaves sooner.
        return allocation.size * 256

    def _forget(self, allocation: Allocation) -> None:
        self._quarantined_bytes -= self._weight(allocation)
        self._index.remove(allocation.address)
        if allocation.chunk:
            allocation.chunk.tenants -= 1
            self._drop_if_unused(allocation.chunk)

    def _drop_if_unused(self, chunk: _Chunk | None) -> None:
        if chunk and not chunk.tenants and chunk is not self._open_chunk:
            self._chunks.remove(chunk)
            pages.unreserve(chunk.start, chunk.size)
