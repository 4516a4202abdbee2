"""Reserved addresses, physical memory, and mapping the one into the other.

Work may span neighbouring mappings, so the bytes live in the reservation. Mapping copies them in
and unmapping copies them out, which also shows the checker what is written and what is in use.
"""

from typing import Annotated

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, PhysicalMemory
from aclnn_emu.runtime.memory.allocation import GIANT_PAGE, require_giant_pages, require_size
from aclnn_emu.vendor.enums import (
    aclrtMemAttr,
    aclrtMemGranularityOptions,
    aclrtMemLocation,
    aclrtMemLocationType,
    aclrtPhysicalMemProp,
)
from aclnn_emu.vendor.resources import aclrtMemAccessDesc
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import ArrayOf, OutPointer, Pointer, PointerTo, Size, UInt64
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.device.access import Access, Layout, Use
from emu_core.device.memory import GRANULE, Allocation, Device, Rights, Space
from emu_core.device.streams import Kind, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

Prop = aclrtPhysicalMemProp
Location = aclrtMemLocationType

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_MOST_DESCS = 4096
_DEVICE_PAGES = [
    aclrtMemAttr[f"ACL_{pool}_{page}"]
    for pool in ("HBM_MEM", "MEM", "MEM_P2P")
    for page in ("NORMAL", "HUGE", "HUGE1G")
]


@acl_rt.entry_point(outs="virPtr", at=0)
def aclrtReserveMemAddress(
    npu: Npu, size: Size, alignment: Size, expectPtr: Pointer, flags: UInt64
) -> OutPointer:
    """Device addresses with no memory behind them, aligned to their size, from 2 MiB to 1 GiB."""
    require_size(size)
    if flags > 1:  # 1 is an older spelling of the same
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    _require_zero("alignment", alignment, _INVALID)
    if expectPtr:
        raise Problem(Rule.NOT_EMULATED, "expectPtr", expectPtr, "but the emulator picks addresses")
    boundary = min(max(1 << (size - 1).bit_length(), GRANULE), GIANT_PAGE)
    return npu.announce(npu.memory.reserve(npu.context().device, size, boundary, npu.call))


@acl_rt.entry_point(to=RELEASE)
def aclrtReleaseMemAddress(npu: Npu, virPtr: Pointer) -> None:
    """End a reservation in which nothing is mapped."""
    reservation, flags = _reservation(npu, virPtr)
    npu.allocation_at("virPtr", virPtr, Space.DEVICE)
    if any(flags):
        at = Address(virPtr + flags.index(1) * GRANULE)
        reason = f"but memory is still mapped at {at!r}"
        raise Problem(Rule.INVALID_FREE, "virPtr", virPtr, reason)
    npu.free(reservation)


@acl_rt.entry_point(outs="granularity")
def aclrtMemGetAllocationGranularity(
    npu: Npu,
    prop: Annotated[Prop | None, PointerTo(Prop, const=False)],
    option: aclrtMemGranularityOptions,
) -> Size:
    """The unit of physical memory, which is both the least and the recommended one."""
    _device_for(npu, prop := _given(prop))
    return _granularity(prop)


@acl_rt.entry_point(outs="handle", at=0, to=ALLOCATE)
def aclrtMallocPhysical(
    npu: Npu, size: Size, prop: Annotated[Prop | None, PointerTo(Prop)], flags: UInt64
) -> PhysicalMemory:
    """Device memory with no address."""
    prop = _given(prop)
    require_size(size)
    _require_zero("flags", flags)
    _require_zero("prop.handleType", prop.handleType)
    device, unit = _device_for(npu, prop), _granularity(prop)
    if unit == GIANT_PAGE:
        require_giant_pages(npu, "prop.memAttr", prop.memAttr)
    store = npu.memory.allocate(device, size, size + -size % unit, npu.call)
    store.addressable = False
    npu.announce(store)
    return npu.create(PhysicalMemory(store))


def _given(prop: Prop | None) -> Prop:
    if prop is None:
        raise Problem(Rule.NULL_ARGUMENT, "prop", None, "but is required")
    return prop


def _granularity(prop: Prop) -> int:
    return GIANT_PAGE if prop.memAttr.name.endswith("HUGE1G") else GRANULE


def _device_for(npu: Npu, prop: Prop) -> Device:
    name, place = "prop.location.type", prop.location.type
    if place in (Location.ACL_MEM_LOCATION_TYPE_HOST, Location.ACL_MEM_LOCATION_TYPE_HOST_NUMA):
        raise Problem(Rule.NOT_EMULATED, name, place, "but the emulator maps only device memory")
    if place is not Location.ACL_MEM_LOCATION_TYPE_DEVICE:
        raise Problem(Rule.INVALID_VALUE, name, place, "but must be the device or the host")
    if prop.memAttr not in _DEVICE_PAGES:
        reason = f"but must be one of {', '.join(attr.name for attr in _DEVICE_PAGES)}"
        raise Problem(Rule.INVALID_VALUE, "prop.memAttr", prop.memAttr, reason)
    return npu.numbered("prop.location.id", prop.location.id)


@acl_rt.entry_point(to=RELEASE)
def aclrtFreePhysical(npu: Npu, handle: PhysicalMemory) -> None:
    """Free physical memory. If it is mapped, it lasts until it is unmapped."""
    npu.destroy(handle)
    if handle not in npu.mappings.values() and not handle.store.ended:
        npu.free(handle.store)


@acl_rt.entry_point()
def aclrtMapMem(
    npu: Npu, virPtr: Pointer, size: Size, offset: Size, handle: PhysicalMemory, flags: UInt64
) -> None:
    """Put the whole of some physical memory behind reserved addresses."""
    require_size(size)
    _require_zero("flags", flags)
    _require_zero("offset", offset, _INVALID)
    reservation, mapped = _reservation(npu, virPtr)
    store, start = handle.store, virPtr - reservation.address
    if store.ended:
        reason = f"whose memory {store.ended.name} has freed"
        raise Problem(Rule.USE_AFTER_FREE, "handle", handle.label, reason, earlier=store.ended)
    if size != store.size or size != store.charge:
        reason = f"but must be the handle's size, {store.size}, and a multiple of its granularity"
        raise Problem(Rule.INVALID_VALUE, "size", size, reason, status=_INVALID)
    if reason := _obstacle(reservation, mapped, start, store):
        raise Problem(Rule.INVALID_VALUE, "virPtr", virPtr, reason, status=_INVALID)
    if handle in npu.mappings.values():
        reason = "which is mapped already, and the emulator maps memory at one address at a time"
        raise Problem(Rule.NOT_EMULATED, "handle", handle.label, reason)
    reservation.device, npu.mappings[virPtr] = store.device, handle
    mapped[_granules(start, size)] = b"\1" * (size // GRANULE)
    _move(npu, (reservation, start), (store, 0), size)


def _obstacle(reservation: Allocation, mapped: bytearray, start: int, store: Allocation) -> str:
    if start % GRANULE:
        return f"{start} bytes into {reservation}, which is no multiple of {GRANULE}"
    if start + store.size > reservation.size:
        return f"and the mapping would reach bytes {start}..{start + store.size} of {reservation}"
    if any(mapped[_granules(start, store.size)]):
        return "and memory is mapped at some of those addresses already"
    if any(mapped) and reservation.device is not store.device:
        return f"in {reservation}, which holds another device's memory"
    return ""


@acl_rt.entry_point(to=RELEASE)
def aclrtUnmapMem(npu: Npu, virPtr: Pointer) -> None:
    """Undo a mapping at once, without waiting for work that uses it. The contents are kept."""
    reservation, mapped = _reservation(npu, virPtr)
    if not (handle := npu.mappings.pop(virPtr, None)):
        raise Problem(Rule.INVALID_FREE, "virPtr", virPtr, "where no mapping begins")
    store, start = handle.store, virPtr - reservation.address
    _move(npu, (store, 0), (reservation, start), store.size)
    mapped[_granules(start, store.size)] = bytes(store.size // GRANULE)
    reservation.grants = {
        (device, granule): rights
        for (device, granule), rights in (reservation.grants or {}).items()
        if mapped[granule]
    }
    npu.located.clear()
    if handle.ended:
        npu.free(store)


@acl_rt.entry_point()
def aclrtMemSetAccess(
    npu: Npu,
    virPtr: Pointer,
    size: Size,
    desc: Annotated[
        tuple[aclrtMemAccessDesc, ...] | None,
        ArrayOf(aclrtMemAccessDesc, "count", _MOST_DESCS, const=False),
    ],
    count: Size,
) -> None:
    """Say which devices may read or write a mapping. At first only its own device may.

    Not emulated: giving the host access.
    """
    reservation, store = _mapping(npu, virPtr)
    if size != store.size:
        reason = f"but must be the mapping's size, {store.size}"
        raise Problem(Rule.INVALID_VALUE, "size", size, reason, status=_INVALID)
    if desc is None:
        raise Problem(Rule.NULL_ARGUMENT, "desc", None, "but is required", status=_INVALID)
    if not 0 < count <= _MOST_DESCS:
        reason = f"but must be from 1 to {_MOST_DESCS}"
        raise Problem(Rule.INVALID_VALUE, "count", count, reason, status=_INVALID)
    granules, grants = _granules(virPtr - reservation.address, size), dict(reservation.grants or {})
    for at, wanted in enumerate(desc):
        if device := _device_at(npu, f"desc[{at}].location", wanted.location):
            for granule in range(granules.start, granules.stop):
                grants[device, granule] = Rights(wanted.flags)
        elif wanted.flags:
            reason = "but the emulator cannot let the host reach device memory"
            raise Problem(
                Rule.NOT_EMULATED, f"desc[{at}].location.type", wanted.location.type, reason
            )
    reservation.grants = grants
    npu.located.clear()


@acl_rt.entry_point(outs="flag")
def aclrtMemGetAccess(
    npu: Npu,
    virPtr: Pointer,
    location: Annotated[aclrtMemLocation | None, PointerTo(aclrtMemLocation, const=False)],
) -> UInt64:
    """The rights of a device, or of the host, to a mapping."""
    if location is None or not virPtr:
        raise Problem(
            Rule.NULL_ARGUMENT, "location" if virPtr else "virPtr", None, "but is required"
        )
    reservation, store = _mapping(npu, virPtr)
    device = _device_at(npu, "location", location)
    return int(reservation.rights(device, virPtr, store.size)) if device else 0


def _mapping(npu: Npu, address: int) -> tuple[Allocation, Allocation]:
    """The reservation and the physical memory."""
    if address not in npu.mappings:
        raise Problem(Rule.INVALID_POINTER, "virPtr", address, "where no mapping begins")
    return _reservation(npu, address)[0], npu.mappings[address].store


def _device_at(npu: Npu, name: str, place: aclrtMemLocation) -> Device | None:
    """None for the host."""
    if place.type is Location.ACL_MEM_LOCATION_TYPE_DEVICE:
        return npu.numbered(f"{name}.id", place.id)
    if place.type is not Location.ACL_MEM_LOCATION_TYPE_HOST:
        reason = "but must be the device or the host"
        raise Problem(Rule.INVALID_VALUE, f"{name}.type", place.type, reason, status=_INVALID)
    return None


def _reservation(npu: Npu, address: int) -> tuple[Allocation, bytearray]:
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, "virPtr", None, "but must be a reserved address")
    found = npu.memory.find(address)
    if found is None or found.mapped is None:
        raise Problem(Rule.INVALID_POINTER, "virPtr", address, "which is not a reserved address")
    if found.ended:
        reason = f"in {found}, which has been released"
        raise Problem(Rule.USE_AFTER_FREE, "virPtr", address, reason, earlier=found.ended)
    return found, found.mapped


def _granules(start: int, size: int) -> slice:
    return slice(start // GRANULE, (start + size) // GRANULE)


def _move(npu: Npu, to: tuple[Allocation, int], origin: tuple[Allocation, int], size: int) -> None:
    target, source = (
        Access("virPtr", use, allocation, offset, Layout.linear(size), allocation.data)
        for use, (allocation, offset) in ((Use.WRITE, to), (Use.FREE, origin))
    )

    def work() -> None:
        rows = (
            access.array().view("u8").reshape(size // GRANULE, -1) for access in (target, source)
        )
        for new, old in zip(*rows, strict=True):
            if old.max() or new.max():  # what was never touched stays uncommitted
                new[...] = old

    npu.scheduler.run_on_host(Task(Kind.COPY, npu.call, (target, source), work))


def _require_zero(name: str, value: int, status: int | None = None) -> None:
    if value:
        raise Problem(Rule.INVALID_VALUE, name, value, "but must be 0", status=status)
