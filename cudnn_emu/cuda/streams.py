"""Streams and events."""

from typing import Annotated

from cudnn_emu.cuda.enums import EventFlag, StreamFlag, cudaError_t
from cudnn_emu.gpu import Event, Gpu, Stream
from cudnn_emu.libraries import cuda_runtime
from emu_core.abi import MAY_BE_NULL, CFloat, CInt, CUInt
from emu_core.findings import Problem
from emu_core.rules import Rule

_BAD_HANDLE = cudaError_t.cudaErrorInvalidResourceHandle
_LEAST_PRIORITY, _GREATEST_PRIORITY = 0, -5


@cuda_runtime.entry_point(outs="pStream")
def cudaStreamCreate(gpu: Gpu) -> Stream:
    """A stream that takes turns with the default stream."""
    return _new_stream(gpu, 0, 0)


@cuda_runtime.entry_point(outs="pStream", at=0)
def cudaStreamCreateWithFlags(gpu: Gpu, flags: CUInt) -> Stream:
    """With cudaStreamNonBlocking, a stream that does not."""
    return _new_stream(gpu, flags, 0)


@cuda_runtime.entry_point(outs="pStream", at=0)
def cudaStreamCreateWithPriority(gpu: Gpu, flags: CUInt, priority: CInt) -> Stream:
    """The same. Priority orders nothing, here or on hardware."""
    return _new_stream(gpu, flags, priority)


def _new_stream(gpu: Gpu, flags: int, priority: int) -> Stream:
    if flags not in tuple(StreamFlag):
        reason = "but must be cudaStreamDefault or cudaStreamNonBlocking"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    priority = min(max(priority, _GREATEST_PRIORITY), _LEAST_PRIORITY)
    return gpu.create(Stream(gpu.current_device(), flags, priority))


@cuda_runtime.entry_point(outs="leastPriority greatestPriority")
def cudaDeviceGetStreamPriorityRange(
    gpu: Gpu,
) -> tuple[Annotated[CInt, MAY_BE_NULL], Annotated[CInt, MAY_BE_NULL]]:
    """Lower numbers are more urgent."""
    return _LEAST_PRIORITY, _GREATEST_PRIORITY


@cuda_runtime.entry_point(outs="flags")
def cudaStreamGetFlags(gpu: Gpu, hStream: Stream | None) -> CUInt:
    """The flags that it was created with."""
    return gpu.stream_or_default(hStream).flags


@cuda_runtime.entry_point(outs="priority")
def cudaStreamGetPriority(gpu: Gpu, hStream: Stream | None) -> CInt:
    """The priority that it was created with, clamped to the range."""
    return gpu.stream_or_default(hStream).priority


@cuda_runtime.entry_point()
def cudaStreamDestroy(gpu: Gpu, stream: Stream | None) -> None:
    """Destroy a stream at once. Its queued work still runs."""
    if stream is None or stream.name:
        reason = "a default stream, which cannot be destroyed"
        raise Problem(Rule.WRONG_HANDLE, "stream", stream and stream.label, reason)
    gpu.destroy(stream)


@cuda_runtime.entry_point()
def cudaStreamSynchronize(gpu: Gpu, stream: Stream | None) -> None:
    """Wait for a stream."""
    gpu.wait_for_stream(gpu.stream_or_default(stream))


@cuda_runtime.entry_point()
def cudaStreamQuery(gpu: Gpu, stream: Stream | None) -> None:
    """Asking runs the queued work, so a polling loop ends at once."""
    gpu.wait_for_stream(gpu.stream_or_default(stream))


@cuda_runtime.entry_point()
def cudaStreamWaitEvent(
    gpu: Gpu, stream: Stream | None, event: Event | None, flags: CUInt = 0
) -> None:
    """Put the stream's later work after the event's latest record, if it has one."""
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0 outside stream capture")
    gpu.follow(gpu.stream_or_default(stream), _present("event", event))


@cuda_runtime.entry_point(outs="event")
def cudaEventCreate(gpu: Gpu) -> Event:
    """An event on this thread's device."""
    return gpu.create(Event(gpu.current_device(), 0))


@cuda_runtime.entry_point(outs="event", at=0)
def cudaEventCreateWithFlags(gpu: Gpu, flags: CUInt) -> Event:
    """The same, with the cudaEvent flags."""
    if flags > sum(EventFlag):
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must combine cudaEvent flags")
    if flags & EventFlag.cudaEventInterprocess and not flags & EventFlag.cudaEventDisableTiming:
        reason = "but cudaEventInterprocess needs cudaEventDisableTiming"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    return gpu.create(Event(gpu.current_device(), flags))


@cuda_runtime.entry_point()
def cudaEventDestroy(gpu: Gpu, event: Event | None) -> None:
    """Destroy an event. Streams that already wait for it go on doing so."""
    gpu.destroy(_present("event", event))


@cuda_runtime.entry_point()
def cudaEventRecord(gpu: Gpu, event: Event | None, stream: Stream | None = None) -> None:
    """Capture the work that the stream has been given so far."""
    event, stream = _present("event", event), gpu.stream_or_default(stream)
    if event.device is not stream.device:
        reason = (
            f"of device {event.device.index}, but the stream is on device {stream.device.index}"
        )
        raise Problem(Rule.WRONG_DEVICE, "event", event.label, reason, earlier=event.made)
    gpu.record(event, stream)


@cuda_runtime.entry_point()
def cudaEventSynchronize(gpu: Gpu, event: Event | None) -> None:
    """Wait for the work that the event captured."""
    event = _present("event", event)
    gpu.wait(event.device, event.clock)


@cuda_runtime.entry_point()
def cudaEventQuery(gpu: Gpu, event: Event | None) -> None:
    """Asking runs the queued work, so a polling loop ends at once."""
    event = _present("event", event)
    gpu.wait(event.device, event.clock)


@cuda_runtime.entry_point(outs="ms", at=0)
def cudaEventElapsedTime(gpu: Gpu, start: Event | None, end: Event | None) -> CFloat:
    """Modelled milliseconds between two records: the same on every run, and no prediction."""
    start, end = _timed("start", start), _timed("end", end)
    if start.device is not end.device:
        reason = f"of device {end.device.index}, but start is of device {start.device.index}"
        raise Problem(Rule.WRONG_DEVICE, "end", end.label, reason)
    pending = cudaError_t.cudaErrorNotReady
    return end.timestamp("end", pending) - start.timestamp("start", pending)


def _timed(name: str, given: Event | None) -> Event:
    event = _present(name, given)
    if event.flags & EventFlag.cudaEventDisableTiming:
        reason = "which was created with cudaEventDisableTiming"
        raise Problem(Rule.INVALID_VALUE, name, event.label, reason, status=_BAD_HANDLE)
    if event.mark is None:
        reason = "which was never recorded"
        raise Problem(Rule.NOT_READY, name, event.label, reason, status=_BAD_HANDLE)
    return event


def _present(name: str, event: Event | None) -> Event:
    if event is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be an event", status=_BAD_HANDLE)
    return event
