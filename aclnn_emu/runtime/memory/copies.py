"""Copying and filling memory. The blocking forms wait for no stream, not even the default one."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.enums import aclrtMemcpyKind
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import ConstPointer, Int32, Pointer, Size, not_a_member
from emu_core.device import transfers
from emu_core.device.access import Access, Layout, Operand, Use
from emu_core.device.streams import Task
from emu_core.device.transfers import on_device, pageable
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Kind = aclrtMemcpyKind

# Whether each kind says that the destination and the source are on the device.
_DIRECTIONS = {
    Kind.ACL_MEMCPY_HOST_TO_HOST: (False, False),
    Kind.ACL_MEMCPY_HOST_TO_DEVICE: (True, False),
    Kind.ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE: (True, False),
    Kind.ACL_MEMCPY_DEVICE_TO_HOST: (False, True),
    Kind.ACL_MEMCPY_DEVICE_TO_DEVICE: (True, True),
}
_FOR_OTHER_CALLS = (Kind.ACL_MEMCPY_INNER_DEVICE_TO_DEVICE, Kind.ACL_MEMCPY_INTER_DEVICE_TO_DEVICE)
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtMemcpy(
    npu: Npu, dst: Pointer, destMax: Size, src: ConstPointer, count: Size, kind: Kind | int
) -> None:
    """Copy now, without waiting for any stream. The addresses decide the direction, not `kind`."""
    if _has_work(dst, destMax, src, count, kind) and dst != src:
        npu.context()
        npu.require_safe()
        npu.scheduler.run_on_host(transfers.copy(npu, *_sides(npu, dst, src, count)))


@acl_rt.entry_point()
def aclrtMemcpyAsync(
    npu: Npu,
    dst: Pointer,
    destMax: Size,
    src: ConstPointer,
    count: Size,
    kind: Kind | int,
    stream: Stream | None,
) -> None:
    """Queue a copy. With host memory that is not pinned, wait for the stream and copy now.

    ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE sets such memory aside in place of that, and does not wait.
    """
    if not _has_work(dst, destMax, src, count, kind):
        return
    stream = npu.own_stream(stream)
    target, source = _sides(npu, dst, src, count)
    actual = (on_device(target), on_device(source))
    buffered = kind is Kind.ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE
    if not any(actual) and not buffered:
        raise Problem.of(Rule.NOT_SUPPORTED, "a stream cannot copy from host to host")
    uncorrected = buffered or pageable(target) or pageable(source)
    if uncorrected and _DIRECTIONS.get(Kind(kind), actual) != actual:
        reason = f"but dst is {_place(target)} memory and src is {_place(source)} memory"
        raise Problem(Rule.INVALID_VALUE, "kind", kind, reason, status=_INVALID)
    if buffered:
        npu.enqueue(stream, transfers.copy(npu, target, transfers.staged(source)))
    elif dst != src:
        _submit(npu, stream, transfers.copy(npu, target, source))


def _sides(npu: Npu, dst: int, src: int, count: int) -> tuple[Access, Access]:
    target, source = transfers.sides(npu, dst, src, Layout.linear(count))
    to, origin = target.allocation.device, source.allocation.device
    if to and origin and to is not origin and npu.peers.isdisjoint({(to, origin), (origin, to)}):
        reason = (
            f"on device {to.index}, but src is on device {origin.index}, "
            "and neither has called aclrtDeviceEnablePeerAccess for the other"
        )
        npu.report(Problem(Rule.WRONG_DEVICE, "dst", target.address, reason))
    return target, source


def _has_work(dst: int, room: int, src: int, count: int, kind: int) -> bool:
    if count == 0:
        return False
    _require_pointer("dst", dst)
    _require_pointer("src", src)
    if not isinstance(kind, Kind):
        raise not_a_member("kind", kind, Kind)
    if kind in _FOR_OTHER_CALLS:
        reason = "which this call does not take: use ACL_MEMCPY_DEVICE_TO_DEVICE"
        raise Problem(Rule.INVALID_VALUE, "kind", kind, reason)
    _require_room("destMax", room, count)
    return True


@acl_rt.entry_point()
def aclrtMemset(npu: Npu, devPtr: Pointer, maxCount: Size, value: Int32, count: Size) -> None:
    """Fill bytes now, without waiting for any stream."""
    if count:
        task = _fill(npu, devPtr, maxCount, value, count)
        npu.require_safe()
        npu.scheduler.run_on_host(task)


@acl_rt.entry_point()
def aclrtMemsetAsync(
    npu: Npu, devPtr: Pointer, maxCount: Size, value: Int32, count: Size, stream: Stream | None
) -> None:
    """Queue a fill."""
    if count:
        task = _fill(npu, devPtr, maxCount, value, count)
        _submit(npu, npu.own_stream(stream), task)


def _fill(npu: Npu, address: int, room: int, value: int, count: int) -> Task:
    _require_pointer("devPtr", address)
    _require_room("maxCount", room, count)
    npu.context()
    operand = Operand("devPtr", Use.WRITE, address, Layout.linear(count))
    return transfers.fill(npu, transfers.side(npu, operand), value)


def _submit(npu: Npu, stream: Stream, task: Task) -> None:
    if any(map(pageable, task.accesses)):
        _require_uncaptured(npu, stream)
        npu.wait_for_stream(stream)
        npu.require_safe(Status.ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC)
        npu.scheduler.run_on_host(task)
    else:
        npu.enqueue(stream, task)


def _require_uncaptured(npu: Npu, stream: Stream) -> None:
    if capture := npu.capture_holding(stream):
        reason = f"{stream} is being captured, so the host memory must be pinned"
        fix = "Get the host memory from aclrtMallocHost."
        raise Problem.of(
            Rule.STREAM_CAPTURE, reason, status=_INVALID, earlier=capture.began, fix=fix
        )


def _place(access: Access) -> str:
    return access.allocation.space.value


def _require_pointer(name: str, address: int) -> None:
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but count is not 0")


def _require_room(name: str, room: int, count: int) -> None:
    if count > room:
        raise Problem(Rule.INVALID_VALUE, "count", count, f"but {name} is {room}", status=_INVALID)
