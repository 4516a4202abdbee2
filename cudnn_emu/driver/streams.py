"""The driver's streams and events, which are the runtime's."""

from typing import Annotated, Any

from cudnn_emu.cudart import events, graphs, host_functions, streams
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Gpu
from cudnn_emu.driver.contexts import in_context
from cudnn_emu.driver.types import DriverEvent, DriverStream
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CFloat, CInt, CUInt, Untyped
from emu_core.calls.callbacks import FunctionPointer, UserData
from emu_core.calls.purposes import RELEASE, WAIT


@cuda_driver.entry_point(outs="phStream", at=0)
def cuStreamCreate(gpu: Gpu, Flags: CUInt) -> DriverStream:
    """A stream of the current context."""
    return in_context(gpu, streams.cudaStreamCreateWithFlags, Flags)


@cuda_driver.entry_point(outs="phStream", at=0)
def cuStreamCreateWithPriority(gpu: Gpu, flags: CUInt, priority: CInt) -> DriverStream:
    """As cudaStreamCreateWithPriority."""
    return in_context(gpu, streams.cudaStreamCreateWithPriority, flags, priority)


@cuda_driver.entry_point(outs="leastPriority greatestPriority")
def cuCtxGetStreamPriorityRange(gpu: Gpu) -> tuple[IfWanted[CInt], IfWanted[CInt]]:
    """As cudaDeviceGetStreamPriorityRange."""
    return in_context(gpu, streams.cudaDeviceGetStreamPriorityRange)


@cuda_driver.entry_point(outs="flags")
def cuStreamGetFlags(gpu: Gpu, hStream: DriverStream) -> CUInt:
    """As cudaStreamGetFlags."""
    return in_context(gpu, streams.cudaStreamGetFlags, hStream, on=hStream)


@cuda_driver.entry_point(outs="priority")
def cuStreamGetPriority(gpu: Gpu, hStream: DriverStream) -> CInt:
    """As cudaStreamGetPriority."""
    return in_context(gpu, streams.cudaStreamGetPriority, hStream, on=hStream)


@cuda_driver.entry_point(to=RELEASE)
def cuStreamDestroy_v2(gpu: Gpu, hStream: DriverStream) -> None:
    """As cudaStreamDestroy."""
    in_context(gpu, streams.cudaStreamDestroy, hStream, on=hStream)


@cuda_driver.entry_point(to=WAIT)
def cuStreamSynchronize(gpu: Gpu, hStream: DriverStream) -> None:
    """As cudaStreamSynchronize."""
    in_context(gpu, streams.cudaStreamSynchronize, hStream, on=hStream)


@cuda_driver.entry_point()
def cuStreamQuery(gpu: Gpu, hStream: DriverStream) -> None:
    """As cudaStreamQuery."""
    in_context(gpu, streams.cudaStreamQuery, hStream, on=hStream)


@cuda_driver.entry_point()
def cuStreamWaitEvent(gpu: Gpu, hStream: DriverStream, hEvent: DriverEvent, Flags: CUInt) -> None:
    """As cudaStreamWaitEvent."""
    in_context(gpu, events.cudaStreamWaitEvent, hStream, hEvent, Flags, on=hStream)


@cuda_driver.entry_point()
def cuLaunchHostFunc(
    gpu: Gpu,
    hStream: DriverStream,
    fn: Annotated[Any, FunctionPointer("CUhostFn")],
    userData: UserData,
) -> None:
    """As cudaLaunchHostFunc."""
    in_context(gpu, host_functions.cudaLaunchHostFunc, hStream, fn, userData, on=hStream)


@cuda_driver.entry_point()
def cuStreamAddCallback(
    gpu: Gpu,
    hStream: DriverStream,
    callback: Annotated[Any, FunctionPointer("CUstreamCallback")],
    userData: UserData,
    flags: CUInt,
) -> None:
    """As cudaStreamAddCallback."""
    arguments = hStream, callback, userData, flags
    in_context(gpu, host_functions.cudaStreamAddCallback, *arguments, on=hStream)


@cuda_driver.entry_point(outs="phEvent", at=0)
def cuEventCreate(gpu: Gpu, Flags: CUInt) -> DriverEvent:
    """An event of the current context."""
    return in_context(gpu, events.cudaEventCreateWithFlags, Flags)


@cuda_driver.entry_point(to=RELEASE)
def cuEventDestroy_v2(gpu: Gpu, hEvent: DriverEvent) -> None:
    """As cudaEventDestroy."""
    in_context(gpu, events.cudaEventDestroy, hEvent, on=hEvent)


@cuda_driver.entry_point()
def cuEventRecord(gpu: Gpu, hEvent: DriverEvent, hStream: DriverStream) -> None:
    """As cudaEventRecord."""
    in_context(gpu, events.cudaEventRecord, hEvent, hStream, on=hStream)


@cuda_driver.entry_point()
def cuEventRecordWithFlags(
    gpu: Gpu, hEvent: DriverEvent, hStream: DriverStream, flags: CUInt
) -> None:
    """As cudaEventRecordWithFlags."""
    in_context(gpu, events.cudaEventRecordWithFlags, hEvent, hStream, flags, on=hStream)


@cuda_driver.entry_point(to=WAIT)
def cuEventSynchronize(gpu: Gpu, hEvent: DriverEvent) -> None:
    """As cudaEventSynchronize."""
    in_context(gpu, events.cudaEventSynchronize, hEvent, on=hEvent)


@cuda_driver.entry_point()
def cuEventQuery(gpu: Gpu, hEvent: DriverEvent) -> None:
    """As cudaEventQuery."""
    in_context(gpu, events.cudaEventQuery, hEvent, on=hEvent)


@cuda_driver.entry_point(outs="pMilliseconds", at=0)
def cuEventElapsedTime(gpu: Gpu, hStart: DriverEvent, hEnd: DriverEvent) -> CFloat:
    """As cudaEventElapsedTime."""
    return in_context(gpu, events.cudaEventElapsedTime, hStart, hEnd, on=hStart)


cuEventElapsedTime_v2 = cuda_driver.alias("cuEventElapsedTime_v2", cuEventElapsedTime)


@cuda_driver.entry_point()
def cuThreadExchangeStreamCaptureMode(
    gpu: Gpu, mode: Annotated[Any, Untyped("CUstreamCaptureMode*")]
) -> None:
    """As cudaThreadExchangeStreamCaptureMode."""
    body_of(graphs.cudaThreadExchangeStreamCaptureMode)(gpu, mode)
