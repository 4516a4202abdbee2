"""Events: recording them, waiting for them, and the time between two."""

from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Event, Gpu, Stream
from cudnn_emu.vendor.cudart import EventFlag, cudaError_t
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CFloat, CUInt
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.device.capture import RECORD_OUTSIDE, Capture
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_BAD_HANDLE = cudaError_t.cudaErrorInvalidResourceHandle
_WAIT_EXTERNAL = _RECORD_EXTERNAL = 1


@cuda_runtime.entry_point(outs="event")
def cudaEventCreate(gpu: Gpu) -> Event:
    """An event on this thread's device."""
    return gpu.create(Event(gpu.current_device(), 0))


@cuda_runtime.entry_point(outs="event", at=0)
def cudaEventCreateWithFlags(gpu: Gpu, flags: CUInt) -> Event:
    """An event on this thread's device, with the cudaEvent flags."""
    if flags > sum(EventFlag):
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must combine cudaEvent flags")
    if flags & EventFlag.cudaEventInterprocess and not flags & EventFlag.cudaEventDisableTiming:
        reason = "but cudaEventInterprocess needs cudaEventDisableTiming"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    return gpu.create(Event(gpu.current_device(), flags))


@cuda_runtime.entry_point(to=RELEASE)
def cudaEventDestroy(gpu: Gpu, event: Event | None) -> None:
    """Destroy an event. Streams that already wait for it go on doing so."""
    gpu.destroy(_present("event", event))


@cuda_runtime.entry_point()
def cudaEventRecord(gpu: Gpu, event: Event | None, stream: Stream | None = None) -> None:
    """Mark the work that the stream has been given so far."""
    event, stream = _present("event", event), gpu.stream_or_default(stream)
    if event.device is not stream.device:
        reason = (
            f"of device {event.device.index}, but the stream is on device {stream.device.index}"
        )
        raise Problem(Rule.WRONG_DEVICE, "event", event.label, reason, earlier=event.made)
    gpu.record(event, stream, gpu.capture_on(stream))


@cuda_runtime.entry_point()
def cudaEventRecordWithFlags(
    gpu: Gpu, event: Event | None, stream: Stream | None = None, flags: CUInt = 0
) -> None:
    """As cudaEventRecord. Not emulated: a record that a graph makes for those outside it."""
    if flags == _RECORD_EXTERNAL and gpu.capture_on(gpu.stream_or_default(stream)):
        reason = "and the emulator's graphs cannot record an event outside them"
        raise Problem(Rule.NOT_EMULATED, "flags", flags, reason)
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    body_of(cudaEventRecord)(gpu, event, stream)


@cuda_runtime.entry_point()
def cudaStreamWaitEvent(
    gpu: Gpu, stream: Stream | None, event: Event | None, flags: CUInt = 0
) -> None:
    """Put the stream's later work after the event's latest record, if it has one."""
    stream, event = gpu.stream_or_default(stream), _present("event", event)
    capture = gpu.capture_on(stream)
    if flags == _WAIT_EXTERNAL and capture:
        reason = "and the emulator's graphs cannot wait for an event outside them"
        raise Problem(Rule.NOT_EMULATED, "flags", flags, reason)
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    if event.captured:
        _require_open(gpu, "event", event, event.captured[0])
    gpu.follow(stream, event, gpu.is_legacy(stream))


def _require_open(gpu: Gpu, name: str, event: Event, capture: Capture) -> None:
    if capture not in gpu.captures:
        reason = "whose latest record was in a capture that has ended: record it again"
        raise Problem(
            Rule.STREAM_CAPTURE,
            name,
            event.label,
            reason,
            earlier=capture.began,
            fix=RECORD_OUTSIDE,
        )


@cuda_runtime.entry_point(to=WAIT)
def cudaEventSynchronize(gpu: Gpu, event: Event | None) -> None:
    """Wait for the work that the event marks."""
    event = _awaitable(gpu, event)
    gpu.wait(event.device, event.clock)


@cuda_runtime.entry_point()
def cudaEventQuery(gpu: Gpu, event: Event | None) -> None:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
    event = _awaitable(gpu, event)
    if event.mark and event.mark.stream:
        gpu.query(event.mark.stream, event.clock)
    else:
        gpu.require_healthy(event.device)


def _awaitable(gpu: Gpu, given: Event | None) -> Event:
    event = _uncaptured(gpu, "event", given)
    gpu.forbid_during_capture()
    return event


def _uncaptured(gpu: Gpu, name: str, given: Event | None) -> Event:
    event = _present(name, given)
    if event.captured:
        capture = event.captured[0]
        _require_open(gpu, name, event, capture)
        reason = f"{event.label} was recorded in a capture, where nothing runs"
        raise capture.invalidate(
            gpu.call, cudaError_t.cudaErrorCapturedEvent, reason, RECORD_OUTSIDE
        )
    return event


@cuda_runtime.entry_point(outs="ms", at=0)
def cudaEventElapsedTime(gpu: Gpu, start: Event | None, end: Event | None) -> CFloat:
    """Modelled milliseconds between two records: the same on every run, and no prediction."""
    start, end = _timed(gpu, "start", start), _timed(gpu, "end", end)
    if start.device is not end.device:
        reason = f"of device {end.device.index}, but start is of device {start.device.index}"
        raise Problem(Rule.WRONG_DEVICE, "end", end.label, reason)
    pending = cudaError_t.cudaErrorNotReady
    return end.timestamp("end", pending) - start.timestamp("start", pending)


def _timed(gpu: Gpu, name: str, given: Event | None) -> Event:
    event = _uncaptured(gpu, name, given)
    if event.flags & EventFlag.cudaEventDisableTiming:
        reason = "which was created with cudaEventDisableTiming"
        raise Problem(Rule.INVALID_VALUE, name, event.label, reason, status=_BAD_HANDLE)
    if event.mark is None:
        reason, fix = "which was never recorded", "Call cudaEventRecord first."
        raise Problem(Rule.NOT_READY, name, event.label, reason, status=_BAD_HANDLE, fix=fix)
    return event


def _present(name: str, event: Event | None) -> Event:
    if event is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be an event", status=_BAD_HANDLE)
    return event
