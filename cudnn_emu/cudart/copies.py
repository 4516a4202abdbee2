"""Copying and filling memory. The forms with no stream go through the default stream."""

from typing import Any

import numpy as np

from cudnn_emu.cudart import per_thread
from cudnn_emu.cudart.properties import MAX_PITCH
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Event, Gpu, Stream
from cudnn_emu.vendor.cudart import cudaError_t, cudaMemcpyKind
from emu_core.calls.c_types import CInt, ConstPointer, Pointer, Size, not_a_member
from emu_core.device import streams, transfers
from emu_core.device.access import Access, Layout, Operand, Use
from emu_core.device.memory import Device, Space
from emu_core.device.transfers import on_device, on_host, pageable
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

Kind = cudaMemcpyKind

_WORDS: dict[int, type[np.unsignedinteger[Any]]] = {1: np.uint8, 2: np.uint16, 4: np.uint32}

# Whether each kind says that the destination and the source are on the device.
_DIRECTIONS = {
    Kind.cudaMemcpyHostToHost: (False, False),
    Kind.cudaMemcpyHostToDevice: (True, False),
    Kind.cudaMemcpyDeviceToHost: (False, True),
    Kind.cudaMemcpyDeviceToDevice: (True, True),
}


@cuda_runtime.entry_point()
def cudaMemcpy(gpu: Gpu, dst: Pointer, src: ConstPointer, count: Size, kind: Kind | int) -> None:
    """Copy after the default stream's work, and wait unless both sides are on a device."""
    copy(gpu, dst, src, count, kind, None, blocking=True)


@cuda_runtime.entry_point()
def cudaMemcpyAsync(
    gpu: Gpu,
    dst: Pointer,
    src: ConstPointer,
    count: Size,
    kind: Kind | int,
    stream: Stream | None = None,
) -> None:
    """Queue a copy. Host memory that is not pinned is done with when the call returns."""
    copy(gpu, dst, src, count, kind, stream, blocking=False)


@cuda_runtime.entry_point()
def cudaMemcpy2D(
    gpu: Gpu,
    dst: Pointer,
    dpitch: Size,
    src: ConstPointer,
    spitch: Size,
    width: Size,
    height: Size,
    kind: Kind | int,
) -> None:
    """As cudaMemcpy, for `height` rows of `width` bytes."""
    _require_pitches(dpitch=dpitch, spitch=spitch)
    _copy_rows(gpu, dst, dpitch, src, spitch, (height, width), kind, None, blocking=True)


@cuda_runtime.entry_point()
def cudaMemcpy2DAsync(
    gpu: Gpu,
    dst: Pointer,
    dpitch: Size,
    src: ConstPointer,
    spitch: Size,
    width: Size,
    height: Size,
    kind: Kind | int,
    stream: Stream | None = None,
) -> None:
    """As cudaMemcpyAsync, for `height` rows of `width` bytes."""
    _require_pitches(dpitch=dpitch, spitch=spitch)
    _copy_rows(gpu, dst, dpitch, src, spitch, (height, width), kind, stream, blocking=False)


def _require_pitches(**pitches: int) -> None:
    for name, pitch in pitches.items():
        if pitch > MAX_PITCH:
            reason, status = f"but memPitch is {MAX_PITCH}", cudaError_t.cudaErrorInvalidPitchValue
            raise Problem(Rule.INVALID_VALUE, name, pitch, reason, status=status)


@cuda_runtime.entry_point()
def cudaMemcpyPeer(
    gpu: Gpu, dst: Pointer, dstDevice: CInt, src: ConstPointer, srcDevice: CInt, count: Size
) -> None:
    """Queue a copy that takes turns with the default streams of both devices and of this one."""
    own = per_thread.stream_or_default(gpu, None)
    devices = _peers(gpu, dst, dstDevice, src, srcDevice)
    others = [gpu.legacy_stream(device) for device in devices if device is not own.device]
    for stream in (own, *others):
        gpu.capture_on(stream)
    gpu.forbid_during_capture()
    for other in others:
        _order(gpu, other, own)
    copy(gpu, dst, src, count, Kind.cudaMemcpyDeviceToDevice, own, blocking=False)
    for other in others:
        _order(gpu, own, other)


@cuda_runtime.entry_point()
def cudaMemcpyPeerAsync(
    gpu: Gpu,
    dst: Pointer,
    dstDevice: CInt,
    src: ConstPointer,
    srcDevice: CInt,
    count: Size,
    stream: Stream | None = None,
) -> None:
    """Queue a copy between devices on one stream."""
    _peers(gpu, dst, dstDevice, src, srcDevice)
    copy(gpu, dst, src, count, Kind.cudaMemcpyDeviceToDevice, stream, blocking=False)


def _peers(gpu: Gpu, dst: int, dst_index: int, src: int, src_index: int) -> list[Device]:
    devices = []
    for name, address, index in (("dst", dst, dst_index), ("src", src, src_index)):
        device = gpu.device(f"{name}Device", index, cudaError_t.cudaErrorInvalidDevice)
        found = gpu.memory.find(address)
        if found and found.device and found.device is not device:
            reason = f"but {name} is on device {found.device.index}"
            gpu.report(Problem(Rule.WRONG_DEVICE, f"{name}Device", index, reason))
        devices.append(device)
    return devices


def _order(gpu: Gpu, first: Stream, then: Stream) -> None:
    gpu.record(event := Event(first.device, 0), first)
    gpu.follow(then, event)


def copy(
    gpu: Gpu, dst: int, src: int, count: int, kind: int, stream: Stream | None, blocking: bool
) -> None:
    _copy_rows(gpu, dst, count, src, count, (1, count), kind, stream, blocking)


def _copy_rows(
    gpu: Gpu,
    dst: int,
    dpitch: int,
    src: int,
    spitch: int,
    shape: tuple[int, int],
    kind: int,
    stream: Stream | None,
    blocking: bool,
) -> None:
    stream = per_thread.stream_or_default(gpu, stream)
    if not isinstance(kind, Kind):
        raise not_a_member("kind", kind, Kind).with_status(
            cudaError_t.cudaErrorInvalidMemcpyDirection
        )
    if 0 in shape:
        return
    if (width := shape[1]) > min(dpitch, spitch):
        reason = f"but dpitch is {dpitch} and spitch is {spitch}"
        status = cudaError_t.cudaErrorInvalidPitchValue
        raise Problem(Rule.INVALID_VALUE, "width", width, reason, status=status)
    layouts = transfers.rows(shape, dpitch), transfers.rows(shape, spitch)
    target, source = transfers.sides(gpu, dst, src, *layouts)
    _check_direction(gpu, kind, target, source)

    within_devices = on_device(target) and on_device(source)
    waits = (
        (blocking and not within_devices)
        or (on_host(target) and on_host(source))
        or pageable(target)
    )
    if blocking:
        gpu.capture_on(stream)
        gpu.forbid_during_capture()
    elif capture := gpu.capture_on(stream):  # even ordinary memory is reached at each launch
        capture.add(stream, transfers.copy(gpu, target, source))
        return
    gpu.enqueue(stream, transfers.copy(gpu, target, source if waits else transfers.staged(source)))
    if waits:
        gpu.wait_for_stream(stream)


def _check_direction(gpu: Gpu, kind: Kind, target: Access, source: Access) -> None:
    """A wrong kind works, as addresses are unified, unless it calls ordinary memory a device's."""
    if kind is Kind.cudaMemcpyDefault:
        return
    wrong = [
        (side, claimed)
        for side, claimed in zip((target, source), _DIRECTIONS[kind], strict=True)
        if claimed != on_device(side) and side.allocation.space is not Space.MANAGED
    ]
    if wrong:
        reason = " and ".join(f"{s.name} is {s.allocation.space.value} memory" for s, _ in wrong)
        problem = Problem(Rule.INVALID_VALUE, "kind", kind, f"but {reason}")
        if any(claimed and pageable(side) for side, claimed in wrong):
            raise problem
        gpu.report(problem)


@cuda_runtime.entry_point()
def cudaMemset(gpu: Gpu, devPtr: Pointer, value: CInt, count: Size) -> None:
    """Queue a fill on the default stream. Only for pinned memory does it wait."""
    fill(gpu, "devPtr", devPtr, value, count, None, blocking=True)


@cuda_runtime.entry_point()
def cudaMemsetAsync(
    gpu: Gpu, devPtr: Pointer, value: CInt, count: Size, stream: Stream | None = None
) -> None:
    """Queue a fill."""
    fill(gpu, "devPtr", devPtr, value, count, stream, blocking=False)


@cuda_runtime.entry_point()
def cudaMemset2D(
    gpu: Gpu, devPtr: Pointer, pitch: Size, value: CInt, width: Size, height: Size
) -> None:
    """As cudaMemset, for `height` rows of `width` bytes."""
    _fill(gpu, _rows(devPtr, pitch, width, height), np.uint8(value & 0xFF), None, blocking=True)


@cuda_runtime.entry_point()
def cudaMemset2DAsync(
    gpu: Gpu,
    devPtr: Pointer,
    pitch: Size,
    value: CInt,
    width: Size,
    height: Size,
    stream: Stream | None = None,
) -> None:
    """As cudaMemsetAsync, for `height` rows of `width` bytes."""
    _fill(gpu, _rows(devPtr, pitch, width, height), np.uint8(value & 0xFF), stream, blocking=False)


def _rows(address: int, pitch: int, width: int, height: int) -> Operand | None:
    if not (width and height):
        return None
    if width > pitch and height > 1:
        raise Problem(Rule.INVALID_VALUE, "width", width, f"but pitch is {pitch}")
    return Operand("devPtr", Use.WRITE, address, transfers.rows((height, width), pitch))


def fill(
    gpu: Gpu,
    name: str,
    address: int,
    value: int,
    count: int,
    stream: Stream | None,
    blocking: bool,
    size: int = 1,
) -> None:
    """With `count` values, each of `size` bytes."""
    if address % size:
        raise Problem(Rule.MISALIGNED, name, Address(address), f"but must be a multiple of {size}")
    operand = Operand(name, Use.WRITE, address, Layout.linear(count * size)) if count else None
    _fill(gpu, operand, _WORDS[size](value % 256**size), stream, blocking)


def _fill(
    gpu: Gpu, operand: Operand | None, word: np.generic, stream: Stream | None, blocking: bool
) -> None:
    stream = per_thread.stream_or_default(gpu, stream)
    if not operand:
        return
    target = transfers.side(gpu, operand)
    if pageable(target):
        reason = "which is neither device nor pinned memory"
        raise Problem(Rule.INVALID_POINTER, operand.name, Address(operand.address), reason)

    def work() -> None:
        target.array().view(word.dtype).fill(word)

    gpu.enqueue(stream, streams.Task(streams.Kind.FILL, gpu.call, (target,), work))
    if blocking and on_host(target):
        gpu.wait_for_stream(stream)
