"""Pinning the program's own memory, and letting kernels reach host memory.

A kernel gets it at another address, a window, which neither the host nor a copy may use.
"""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Registration
from aclnn_emu.runtime.memory.allocation import end_registration, require_size
from aclnn_emu.vendor.chips import TRAINERS
from aclnn_emu.vendor.resources import HostRegisterFlag, aclrtHostRegisterType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import OutPointer, Pointer, UInt32, UInt64, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.checker.windows import Windows
from emu_core.device.memory import Allocation, Space
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

MAPPED, IO, READ_ONLY, PINNED = HostRegisterFlag

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_AGAIN = Status.ACL_ERROR_HOST_MEMORY_ALREADY_REGISTERED
_ALIGNMENT = 4096


@acl_rt.entry_point(outs="devPtr")
def aclrtHostRegister(
    npu: Npu, ptr: Pointer, size: UInt64, type: aclrtHostRegisterType | int
) -> OutPointer:
    """Map host memory for this device's kernels, and give the address that they must use."""
    _require_range(ptr, size)
    if type & ~(IO | READ_ONLY):
        status = Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT
        raise not_a_member("type", type, aclrtHostRegisterType).with_status(status)
    _require_available("type", type)
    window = _register(npu, ptr, size, mapped=True)
    assert window
    return Address(window.address)


@acl_rt.entry_point()
def aclrtHostRegisterV2(npu: Npu, ptr: Pointer, size: UInt64, flag: UInt32) -> None:
    """Pin host memory where it lies. ACL_HOST_REG_MAPPED also maps it for this device's kernels."""
    _require_range(ptr, size)
    if not flag or flag & ~sum(HostRegisterFlag):
        reason = "but must combine ACL_HOST_REG flags"
        raise Problem(Rule.INVALID_VALUE, "flag", hex(flag), reason, status=_INVALID)
    _require_available("flag", flag)
    _register(npu, ptr, size, mapped=bool(flag & MAPPED))


def _require_range(address: int, size: int) -> None:
    _require_pointer("ptr", address)
    require_size(size)


def _require_pointer(name: str, address: int) -> None:
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be host memory")


def _require_available(name: str, bits: int) -> None:
    if bits & (IO | READ_ONLY):
        reason = "but I/O memory and read-only memory are reserved for a later release"
        raise Problem(Rule.NOT_SUPPORTED, name, bits, reason)


def _register(npu: Npu, address: int, size: int, mapped: bool) -> Allocation | None:
    for start, other in npu.registrations.items():
        if start < address + size and address < start + other.size:
            reason = f"and its {size} bytes overlap the {other.size} registered at {start:#x}"
            raise Problem(
                Rule.INVALID_VALUE, "ptr", address, reason, status=_AGAIN, earlier=other.made
            )
    device = npu.context().device
    if mapped:
        npu.require_chip(TRAINERS)
        if address % _ALIGNMENT:
            reason = f"but memory that is mapped must start at a multiple of {_ALIGNMENT}"
            raise Problem(Rule.INVALID_VALUE, "ptr", address, reason, status=_INVALID)
    host = npu.memory.holder(address)
    if not (host and host.space is Space.PINNED and address + size <= host.address + host.size):
        npu.announce(host := npu.memory.register(address, size, npu.call, _AGAIN))
    window = None
    if mapped:
        window = npu.memory.open_window(device, host, address - host.address, size, npu.call)
        if host.space is Space.PINNED:
            _windows(npu).watch(window)
    npu.registrations[int(address)] = Registration(size, npu.call, host, window)
    return window


def _windows(npu: Npu) -> Windows:
    """This checker costs each launch a little, so it comes with the first window."""
    if not (found := next((o for o in npu.observers if isinstance(o, Windows)), None)):
        npu.observers.append(found := Windows(npu.report))
    return found


@acl_rt.entry_point(to=RELEASE)
def aclrtHostUnregister(npu: Npu, ptr: Pointer) -> None:
    """End a registration at once, without waiting for work that uses the memory."""
    _require_pointer("ptr", ptr)
    npu.context()
    if ptr not in npu.registrations:
        status = Status.ACL_ERROR_HOST_MEMORY_NOT_REGISTERED
        raise Problem(Rule.INVALID_FREE, "ptr", ptr, "where no registration begins", status=status)
    end_registration(npu, ptr)


@acl_rt.entry_point(outs="pDevice", at=1)
def aclrtHostGetDevicePointer(npu: Npu, pHost: Pointer, flag: UInt32) -> OutPointer:
    """The address at which this device's kernels reach a byte of mapped host memory."""
    _require_pointer("pHost", pHost)
    if flag:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0")
    device = npu.context().device
    for start, (size, _, _, window) in npu.registrations.items():
        if window and window.device is device and start <= pHost < start + size:
            return Address(window.address + pHost - start)
    reason = f"which is not mapped for device {device.index}"
    fix = "Call aclrtHostRegisterV2 with ACL_HOST_REG_MAPPED first."
    raise Problem(Rule.INVALID_POINTER, "pHost", pHost, reason, fix=fix)
