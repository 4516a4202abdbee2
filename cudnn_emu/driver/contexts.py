"""Devices and contexts. All the contexts of a device share its memory, streams and faults."""

from typing import Annotated, TypeAlias

from cudnn_emu.cudart import properties
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Answer, DriverContext, Gpu, Stream
from cudnn_emu.vendor.driver import CUctx_flags, CUdevice_attribute, CUresult
from cudnn_emu.vendor.versions import CUDART_VERSION
from emu_core.calls.c_types import CInt, CUInt, Integer, Opaque, OutText, Size, Untyped
from emu_core.calls.purposes import RELEASE, SELECT, WAIT
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

Ordinal: TypeAlias = Annotated[int, Integer("CUdevice", "i")]
CreateParams: TypeAlias = Annotated[int | None, Untyped("CUctxCreateParams*")]
_STREAM = Opaque(Stream, nullable=True, const=False)
_STREAM.spelling = "CUstream"
DriverStream: TypeAlias = Annotated[Stream | None, _STREAM]

_NO_CONTEXT = CUresult.CUDA_ERROR_INVALID_CONTEXT


@cuda_driver.entry_point()
def cuInit(gpu: Gpu, Flags: CUInt) -> None:
    """Start the driver. The runtime does so by itself."""
    if Flags:
        raise Problem(Rule.INVALID_VALUE, "Flags", Flags, "but must be 0")
    gpu.require_devices()
    gpu.driver_started = True


def require_started(gpu: Gpu, kind: type[Problem] = Problem) -> None:
    if not gpu.driver_started:
        raise kind(Rule.INIT_ORDER, "", None, "cuInit has not been called")


@cuda_driver.entry_point(outs="driverVersion")
def cuDriverGetVersion(gpu: Gpu) -> CInt:
    """1000 * major + 10 * minor."""
    return CUDART_VERSION


@cuda_driver.entry_point(outs="count")
def cuDeviceGetCount(gpu: Gpu) -> CInt:
    """How many devices there are."""
    require_started(gpu, Answer)  # bindings ask this to learn whether to call cuInit
    return len(gpu.devices)


@cuda_driver.entry_point(outs="device", at=0)
def cuDeviceGet(gpu: Gpu, ordinal: CInt) -> Ordinal:
    """A device's handle, which is its number."""
    return _device(gpu, ordinal, "ordinal").index


def _device(gpu: Gpu, index: int, name: str = "dev") -> Device:
    require_started(gpu)
    return gpu.device(name, index, CUresult.CUDA_ERROR_INVALID_DEVICE)


@cuda_driver.entry_point(outs="name", at=0)
def cuDeviceGetName(gpu: Gpu, len: CInt, dev: Ordinal) -> Annotated[str, OutText()]:
    """The device's name, cut to fit."""
    _device(gpu, dev)
    require_least(1, len=len)
    return properties.NAME[: len - 1]


@cuda_driver.entry_point(outs="bytes", at=0)
def cuDeviceTotalMem_v2(gpu: Gpu, dev: Ordinal) -> Size:
    """The size of the device's memory."""
    return _device(gpu, dev).capacity


@cuda_driver.entry_point(outs="pi", at=0)
def cuDeviceGetAttribute(gpu: Gpu, attrib: CUdevice_attribute, dev: Ordinal) -> CInt:
    """One of the device's properties."""
    return properties.attribute_of(_device(gpu, dev), attrib)


@cuda_driver.entry_point(outs="pctx", at=0)
def cuCtxCreate_v2(gpu: Gpu, flags: CUInt, dev: Ordinal) -> DriverContext:
    """A context, pushed on this thread's stack. The runtime and cuDNN then work on its device."""
    return _create(gpu, flags, dev)


@cuda_driver.entry_point(outs="pctx", at=0)
def cuCtxCreate_v4(
    gpu: Gpu, ctxCreateParams: CreateParams, flags: CUInt, dev: Ordinal
) -> DriverContext:
    """Create a context and make it current. The parameters that share a device are ignored."""
    return _create(gpu, flags, dev)


def _create(gpu: Gpu, flags: int, index: int) -> DriverContext:
    device = _device(gpu, index)
    if flags > CUctx_flags.CU_CTX_FLAGS_MASK:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must combine CU_CTX flags")
    context = gpu.create(DriverContext(device))
    _set_stack(gpu, [*_stack(gpu), context])
    return context


@cuda_driver.entry_point(to=RELEASE)
def cuCtxDestroy_v2(gpu: Gpu, ctx: DriverContext) -> None:
    """Wait, free what the driver allocated in the context, and pop it if it is current."""
    if ctx is gpu.primary_contexts.get(ctx.device):
        reason = "a primary context, which is released and not destroyed"
        fix = "Call cuDevicePrimaryCtxRelease instead."
        raise Problem(Rule.WRONG_HANDLE, "ctx", ctx.label, reason, status=_NO_CONTEXT, fix=fix)
    gpu.drain(ctx.device)
    for allocation in gpu.memory.live():
        if allocation in ctx.allocations:
            gpu.free(allocation)
    gpu.destroy(ctx)
    if (stack := _stack(gpu))[-1:] == [ctx]:
        _set_stack(gpu, stack[:-1])


@cuda_driver.entry_point(outs="pctx", at=0)
def cuDevicePrimaryCtxRetain(gpu: Gpu, dev: Ordinal) -> DriverContext:
    """The context that the runtime uses on the device. It does not become current."""
    context = _primary(gpu, _device(gpu, dev))
    context.retained += 1
    return context


@cuda_driver.entry_point(to=RELEASE)
def cuDevicePrimaryCtxRelease_v2(gpu: Gpu, dev: Ordinal) -> None:
    """Undo one retain. The context lasts as long as the process."""
    context = gpu.primary_contexts.get(_device(gpu, dev))
    if not context or not context.retained:
        reason = "whose primary context is not retained"
        raise Problem(Rule.INIT_ORDER, "dev", dev, reason, status=_NO_CONTEXT)
    context.retained -= 1


def _primary(gpu: Gpu, device: Device) -> DriverContext:
    if device not in gpu.primary_contexts:
        gpu.primary_contexts[device] = gpu.create(DriverContext(device))
        gpu.primary_contexts[device].implicit = True
    return gpu.primary_contexts[device]


@cuda_driver.entry_point(outs="pctx")
def cuCtxGetCurrent(gpu: Gpu) -> DriverContext | None:
    """The top of this thread's stack, or NULL."""
    return next(reversed(_stack(gpu)), None)


@cuda_driver.entry_point(to=SELECT)
def cuCtxSetCurrent(gpu: Gpu, ctx: DriverContext | None) -> None:
    """Replace the top of this thread's stack. NULL pops it."""
    _set_stack(gpu, _stack(gpu)[:-1] + ([ctx] if ctx else []))


@cuda_driver.entry_point()
def cuCtxPushCurrent_v2(gpu: Gpu, ctx: DriverContext) -> None:
    """Make a context current until it is popped."""
    _set_stack(gpu, [*_stack(gpu), ctx])


@cuda_driver.entry_point(outs="pctx")
def cuCtxPopCurrent_v2(gpu: Gpu) -> IfWanted[DriverContext]:
    """Go back to the context that was current before."""
    context = _top(gpu)
    _set_stack(gpu, _stack(gpu)[:-1])
    return context


@cuda_driver.entry_point(outs="device")
def cuCtxGetDevice(gpu: Gpu) -> Ordinal:
    """The current context's device."""
    return current_context(gpu).device.index


@cuda_driver.entry_point(outs="pctx")
def cuStreamGetCtx(gpu: Gpu, hStream: DriverStream) -> DriverContext:
    """The current context if the stream is of its device, or else that device's primary one."""
    if hStream is None or hStream.name:
        return current_context(gpu)
    same = [context for context in _stack(gpu)[-1:] if context.device is hStream.device]
    return same[0] if same else _primary(gpu, hStream.device)


@cuda_driver.entry_point(to=WAIT)
def cuCtxSynchronize(gpu: Gpu) -> None:
    """Wait for all the work on the current context's device."""
    gpu.wait_for_device(current_context(gpu).device)


def current_context(gpu: Gpu) -> DriverContext:
    context = _top(gpu)
    context.require_alive("the current context", CUresult.CUDA_ERROR_CONTEXT_IS_DESTROYED)
    return context


def _top(gpu: Gpu) -> DriverContext:
    if not (stack := _stack(gpu)):
        raise Problem.of(Rule.NO_CONTEXT, "this thread has no current context")
    return stack[-1]


def _stack(gpu: Gpu) -> list[DriverContext]:
    require_started(gpu)
    thread = gpu.thread
    if thread.in_primary_context:
        return [*thread.contexts[:-1], _primary(gpu, gpu.chosen_device())]
    return thread.contexts


def _set_stack(gpu: Gpu, stack: list[DriverContext]) -> None:
    gpu.thread.contexts, gpu.thread.in_primary_context = stack, False
    if stack:
        gpu.thread.device = stack[-1].device.index
