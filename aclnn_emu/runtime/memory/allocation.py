"""Allocating and freeing."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.chips import A2, A3, NEWER
from aclnn_emu.vendor.enums import (
    aclrtMemAttr,
    aclrtMemLocation,
    aclrtMemLocationType,
    aclrtMemMallocPolicy,
    aclrtPtrAttributes,
)
from aclnn_emu.vendor.resources import AttachFlag
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import (
    ConstPointer,
    OutPointer,
    Pointer,
    Size,
    UInt32,
    UInt64,
    not_a_member,
)
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.device.memory import GRANULE, Allocation, Space
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import PAGE, Address

Policy = aclrtMemMallocPolicy
Location = aclrtMemLocationType

GIANT_PAGE = 1 << 30
_PADDING = 32
_MOST_MANAGED = 3 << 40
_PAGES = {Location.ACL_MEM_LOCATION_TYPE_UNREGISTERED: 0, Location.ACL_MEM_LOCATION_TYPE_HOST: PAGE}
_POLICY_BITS = (
    Policy.ACL_MEM_MALLOC_HUGE1G_ONLY_P2P
    | Policy.ACL_MEM_TYPE_LOW_BAND_WIDTH
    | Policy.ACL_MEM_TYPE_HIGH_BAND_WIDTH
    | Policy.ACL_MEM_ACCESS_USER_SPACE_READONLY
)


@acl_rt.entry_point(outs="devPtr", at=0, to=ALLOCATE)
def aclrtMalloc(npu: Npu, size: Size, policy: Policy | int) -> OutPointer:
    """Memory on this thread's device. A size of 0 is refused, so test a workspace's size first.

    1 GiB pages are taken whole. No effect here: the policy's other choices.
    """
    return _allocate(npu, size, policy, pad=_PADDING if npu.soc.pads_allocations else 0)


@acl_rt.entry_point(outs="devPtr", at=0, to=ALLOCATE)
def aclrtMallocAlign32(npu: Npu, size: Size, policy: Policy | int) -> OutPointer:
    """Device memory, without the 32 bytes of padding that aclrtMalloc adds."""
    return _allocate(npu, size, policy, pad=0)


def _allocate(npu: Npu, size: int, policy: int, pad: int) -> Address:
    require_size(size)
    charge = size + -size % _PADDING + pad
    if charge >= 2**64:
        raise Problem(Rule.INVALID_VALUE, "size", size, "which overflows when it is padded")
    if policy & ~_POLICY_BITS:  # hardware falls back to its default
        npu.report(not_a_member("policy", policy, Policy))
    device = npu.context().device
    if policy in (Policy.ACL_MEM_MALLOC_HUGE1G_ONLY, Policy.ACL_MEM_MALLOC_HUGE1G_ONLY_P2P):
        require_giant_pages(npu, "policy", policy)
        charge = size + -size % GIANT_PAGE
    return npu.allocate(device, size, charge)


def require_giant_pages(npu: Npu, name: str, value: object) -> None:
    if npu.soc.family not in NEWER:
        raise Problem(Rule.NOT_SUPPORTED, name, value, f"but {npu.soc.name} has no 1 GiB pages")


@acl_rt.entry_point(outs="hostPtr", at=0, to=ALLOCATE)
def aclrtMallocHost(npu: Npu, size: Size) -> OutPointer:
    """Pinned host memory, which asynchronous copies read and write later."""
    require_size(size)
    npu.context()
    return npu.allocate(None, size)


@acl_rt.entry_point(outs="ptr", at=0, to=ALLOCATE)
def aclrtMemAllocManaged(npu: Npu, size: UInt64, flag: UInt32) -> OutPointer:
    """Memory at one address for the host and every device. It takes none of their capacity."""
    if flag != AttachFlag.ACL_RT_MEM_ATTACH_GLOBAL:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be ACL_RT_MEM_ATTACH_GLOBAL")
    if not 0 < size <= _MOST_MANAGED:
        reason, status = "but must be from 1 to 3 TiB", Status.ACL_ERROR_RT_PARAM_INVALID
        raise Problem(Rule.INVALID_VALUE, "size", size, reason, status=status)
    npu.context()
    npu.require_chip((A2, A3))
    return npu.announce(npu.memory.allocate_managed(size, npu.call))


def require_size(size: int) -> None:
    if size == 0:
        raise Problem(Rule.INVALID_VALUE, "size", size, "but must be positive")


@acl_rt.entry_point(to=RELEASE)
def aclrtFree(npu: Npu, devPtr: Pointer) -> None:
    """Free device or managed memory at once. Unlike cudaFree, this does not wait for its work."""
    npu.free(_freeable(npu, "devPtr", devPtr, Space.DEVICE))


@acl_rt.entry_point(to=RELEASE)
def aclrtFreeWithDevSync(npu: Npu, devPtr: Pointer) -> None:
    """Wait for the current context, whichever device the memory is on, then free."""
    allocation = _freeable(npu, "devPtr", devPtr, Space.DEVICE)
    npu.wait_for_context()
    npu.free(allocation)


@acl_rt.entry_point(to=RELEASE)
def aclrtFreeHost(npu: Npu, hostPtr: Pointer) -> None:
    """Free pinned memory at once."""
    _free_pinned(npu, _freeable(npu, "hostPtr", hostPtr, Space.PINNED))


@acl_rt.entry_point(to=RELEASE)
def aclrtFreeHostWithDevSync(npu: Npu, hostPtr: Pointer) -> None:
    """Wait for the current context, then free."""
    allocation = _freeable(npu, "hostPtr", hostPtr, Space.PINNED)
    npu.wait_for_context()
    _free_pinned(npu, allocation)


def _free_pinned(npu: Npu, allocation: Allocation) -> None:
    for address, registration in list(npu.registrations.items()):
        if registration.host is allocation:
            reason, fix = "which is still registered", "Call aclrtHostUnregister before $call."
            facts = "hostPtr", Address(allocation.address), reason
            npu.report(Problem(Rule.INIT_ORDER, *facts, earlier=registration.made, fix=fix))
            end_registration(npu, address)
    npu.free(allocation)


def end_registration(npu: Npu, address: int) -> None:
    _, _, host, window = npu.registrations.pop(address)
    if window:
        npu.free(window)
    if host.space is Space.REGISTERED:
        npu.free(host)


def _freeable(npu: Npu, name: str, address: int, space: Space) -> Allocation:
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "which ACL, unlike free, does not accept")
    if (
        space is Space.DEVICE
        and (found := npu.memory.find(address))
        and found.space is Space.MANAGED
    ):
        space = Space.MANAGED
    try:
        allocation = npu.allocation_at(name, address, space)
    except Problem as problem:
        if problem.earlier and problem.earlier.name in npu.teardown_calls:
            raise problem.with_status(Status.ACL_ERROR_RT_DRV_INTERNAL_ERROR) from None
        raise
    if allocation.mapped is not None:
        reason = f"{allocation}, which is for aclrtReleaseMemAddress to end"
        raise Problem(Rule.INVALID_FREE, name, address, reason, earlier=allocation.made)
    return allocation


@acl_rt.entry_point(outs="free total")
def aclrtGetMemInfo(npu: Npu, attr: aclrtMemAttr | int) -> tuple[Size, Size]:
    """Free and total bytes of this thread's device, which has one pool whatever `attr` is."""
    if not isinstance(attr, aclrtMemAttr):
        status = Status.ACL_ERROR_RT_INVALID_MEMORY_TYPE
        raise not_a_member("attr", attr, aclrtMemAttr).with_status(status)
    device = npu.context().device
    return device.capacity - device.used, device.capacity


@acl_rt.entry_point(outs="attributes")
def aclrtPointerGetAttributes(npu: Npu, ptr: ConstPointer) -> aclrtPtrAttributes:
    """Whether an address is a device's, pinned, managed, or unknown to the runtime."""
    if not ptr:
        raise Problem(Rule.NULL_ARGUMENT, "ptr", None, "but is required")
    place = location_of(npu.memory.find(ptr))
    return aclrtPtrAttributes(place, _PAGES.get(place.type, GRANULE))


def location_of(found: Allocation | None) -> aclrtMemLocation:
    if found is None or found.ended:
        return aclrtMemLocation(0, Location.ACL_MEM_LOCATION_TYPE_UNREGISTERED)
    if found.device:
        return aclrtMemLocation(found.device.index, Location.ACL_MEM_LOCATION_TYPE_DEVICE)
    if found.space is Space.MANAGED:
        return aclrtMemLocation(0, Location.ACL_MEM_LOCATION_TYPE_MANAGED)
    return aclrtMemLocation(0, Location.ACL_MEM_LOCATION_TYPE_HOST)
