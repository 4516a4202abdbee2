"""Copying and filling memory. The blocking forms wait for no stream, not even the default one."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.enums import aclrtMemcpyKind
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import ConstPointer, Int32, Pointer, Size, not_a_member
from emu_core.device import transfers
from emu_core.device.access import Access, Layout, Operand, Use
from emu_core.device.streams import Task
from emu_core.device.transfers import on_device, on_host, pageable
from emu_core.findings.problem import Problem, require_among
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
_FOR_ROWS = (
    Kind.ACL_MEMCPY_HOST_TO_DEVICE,
    Kind.ACL_MEMCPY_DEVICE_TO_HOST,
    Kind.ACL_MEMCPY_DEVICE_TO_DEVICE,
    Kind.ACL_MEMCPY_DEFAULT,
)
_MOST_ROWS, _WIDEST_ROW = 5 << 20, 5_000_000
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtMemcpy(
    npu: Npu, dst: Pointer, destMax: Size, src: ConstPointer, count: Size, kind: Kind | int
) -> None:
    """Copy now, without waiting for any stream. The addresses decide the direction, not `kind`."""
    if _has_work(dst, destMax, src, count, kind) and dst != src:
        npu.context()
        npu.require_safe()
        layout = Layout.linear(count)
        npu.scheduler.run_on_host(transfers.copy(npu, *_sides(npu, dst, src, layout, layout)))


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
    target, source = _sides(npu, dst, src, Layout.linear(count), Layout.linear(count))
    buffered = kind is Kind.ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE
    if on_host(target) and on_host(source) and not buffered:
        raise Problem.of(Rule.NOT_SUPPORTED, "a stream cannot copy from host to host")
    if buffered or pageable(target) or pageable(source):
        _require_direction(Kind(kind), target, source)
    if buffered:
        npu.enqueue(stream, transfers.copy(npu, target, transfers.staged(source)))
    elif dst != src:
        submit(npu, stream, transfers.copy(npu, target, source))


@acl_rt.entry_point()
def aclrtMemcpy2d(
    npu: Npu,
    dst: Pointer,
    dpitch: Size,
    src: ConstPointer,
    spitch: Size,
    width: Size,
    height: Size,
    kind: Kind,
) -> None:
    """Upload or download `height` rows of `width` bytes now, without waiting for any stream."""
    if not _has_rows(dst, dpitch, src, spitch, width, height, kind):
        return
    if kind is Kind.ACL_MEMCPY_DEVICE_TO_DEVICE:
        raise Problem(Rule.NOT_SUPPORTED, "kind", kind, "which only aclrtMemcpy2dAsync takes")
    layouts = (transfers.rows((height, width), pitch) for pitch in (dpitch, spitch))
    target, source = _sides(npu, dst, src, *layouts)
    if (on_host(target) and on_host(source)) or (on_device(target) and on_device(source)):
        reason = f"{_places(target, source)}, but this call only uploads and downloads"
        raise Problem.of(Rule.INVALID_VALUE, reason, status=_INVALID)
    copy_now(npu, target, source)


@acl_rt.entry_point()
def aclrtMemcpy2dAsync(
    npu: Npu,
    dst: Pointer,
    dpitch: Size,
    src: ConstPointer,
    spitch: Size,
    width: Size,
    height: Size,
    kind: Kind,
    stream: Stream | None,
) -> None:
    """As aclrtMemcpyAsync, for `height` rows of `width` bytes."""
    if not _has_rows(dst, dpitch, src, spitch, width, height, kind):
        return
    stream = npu.own_stream(stream)
    layouts = (transfers.rows((height, width), pitch) for pitch in (dpitch, spitch))
    target, source = _sides(npu, dst, src, *layouts)
    if on_host(target) and on_host(source):
        reason = "a stream cannot copy from host to host"
        raise Problem.of(Rule.INVALID_VALUE, reason, status=_INVALID)
    if pageable(target) or pageable(source):
        _require_direction(kind, target, source)
    submit(npu, stream, transfers.copy(npu, target, source))


def _has_rows(
    dst: int, dpitch: int, src: int, spitch: int, width: int, height: int, kind: Kind
) -> bool:
    if not (width and height):
        return False
    _require_pointer("dst", dst)
    _require_pointer("src", src)
    if width > min(dpitch, spitch):
        reason = f"but dpitch is {dpitch} and spitch is {spitch}"
        raise Problem(Rule.INVALID_VALUE, "width", width, reason)
    require_among("kind", kind, _FOR_ROWS, Rule.INVALID_VALUE)
    for name, size, most in (("height", height, _MOST_ROWS), ("width", width, _WIDEST_ROW)):
        if size > most:
            reason = f"but must be at most {most}"
            raise Problem(Rule.INVALID_VALUE, name, size, reason, status=_INVALID)
    return True


def _require_direction(kind: Kind, target: Access, source: Access) -> None:
    """Managed memory may be called either side's."""
    for access, claimed in zip((target, source), _DIRECTIONS.get(kind, ()), strict=False):
        if on_host(access) if claimed else on_device(access):
            reason = f"but {_places(target, source)}"
            raise Problem(Rule.INVALID_VALUE, "kind", kind, reason, status=_INVALID)


def copy_now(npu: Npu, target: Access, source: Access) -> None:
    npu.context()
    npu.require_safe()
    npu.scheduler.run_on_host(transfers.copy(npu, target, source))


def side(npu: Npu, operand: Operand) -> Access:
    access = transfers.side(npu, operand)
    found, (name, use, address, layout, _) = access.allocation, operand
    if found.behind:
        reason = "the device's address for host memory, which only kernels may use"
        fix = "Pass the host's own address."
        raise Problem(Rule.INVALID_POINTER, name, address, reason, earlier=found.made, fix=fix)
    if found.grants and found.device:
        found.require_rights(name, found.device, address, layout.extent, use.writes)
    return access


def _sides(
    npu: Npu, dst: int, src: int, dst_layout: Layout, src_layout: Layout
) -> tuple[Access, Access]:
    target = side(npu, Operand("dst", Use.WRITE, dst, dst_layout))
    source = side(npu, Operand("src", Use.READ, src, src_layout))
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
        submit(npu, npu.own_stream(stream), task)


def _fill(npu: Npu, address: int, room: int, value: int, count: int) -> Task:
    _require_pointer("devPtr", address)
    _require_room("maxCount", room, count)
    npu.context()
    operand = Operand("devPtr", Use.WRITE, address, Layout.linear(count))
    return transfers.fill(npu, side(npu, operand), value)


def submit(npu: Npu, stream: Stream, task: Task) -> None:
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


def _places(target: Access, source: Access) -> str:
    return " and ".join(f"{a.name} is {a.allocation.space.value} memory" for a in (target, source))


def _require_pointer(name: str, address: int) -> None:
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but there are bytes to move")


def _require_room(name: str, room: int, count: int) -> None:
    if count > room:
        raise Problem(Rule.INVALID_VALUE, "count", count, f"but {name} is {room}", status=_INVALID)
