"""Streams."""

from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import StreamFlag
from emu_core.calls.c_types import CInt, CUInt
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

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
    """A stream with flags and a priority. Priority orders nothing, here or on hardware."""
    return _new_stream(gpu, flags, priority)


def _new_stream(gpu: Gpu, flags: int, priority: int) -> Stream:
    if flags not in tuple(StreamFlag):
        reason = "but must be cudaStreamDefault or cudaStreamNonBlocking"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    priority = min(max(priority, _GREATEST_PRIORITY), _LEAST_PRIORITY)
    return gpu.create(Stream(gpu.current_device(), flags, priority))


@cuda_runtime.entry_point(outs="leastPriority greatestPriority")
def cudaDeviceGetStreamPriorityRange(gpu: Gpu) -> tuple[IfWanted[CInt], IfWanted[CInt]]:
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


@cuda_runtime.entry_point(to=RELEASE)
def cudaStreamDestroy(gpu: Gpu, stream: Stream | None) -> None:
    """Destroy a stream at once. Its queued work still runs."""
    if stream is None or stream.name:
        reason = "a default stream, which cannot be destroyed"
        raise Problem(
            Rule.WRONG_HANDLE, "stream", stream and stream.label, reason, fix="Remove this call."
        )
    if capture := gpu.capture_holding(stream):
        if stream is capture.origin:
            gpu.captures.remove(capture)
        else:
            del capture.streams[stream]
    gpu.destroy(stream)


@cuda_runtime.entry_point(to=WAIT)
def cudaStreamSynchronize(gpu: Gpu, stream: Stream | None) -> None:
    """Wait for a stream."""
    gpu.wait_for_stream(_awaitable(gpu, stream))


@cuda_runtime.entry_point()
def cudaStreamQuery(gpu: Gpu, stream: Stream | None) -> None:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
    gpu.query_stream(_awaitable(gpu, stream))


def _awaitable(gpu: Gpu, given: Stream | None) -> Stream:
    stream = gpu.stream_or_default(given)
    gpu.forbid_capture(stream, "wait for it")
    gpu.forbid_during_capture()
    return stream
