"""Devices and contexts. A device's contexts share its memory, default stream and faults."""

from collections.abc import Callable
from typing import Annotated, TypeAlias, TypeVar, overload

from cudnn_emu.cudart import properties
from cudnn_emu.cudart.devices import cudaDeviceCanAccessPeer, primary_flags, require_context_flags
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Answer, DriverContext, Event, Gpu, Stream
from cudnn_emu.driver.holdings import Holdings
from cudnn_emu.driver.types import Context, ContextOrNull, DriverStream, Ordinal
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.driver import CUdevice_attribute, CUresult
from cudnn_emu.vendor.versions import CUDART_VERSION
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt, CUInt, OutText, Size, Untyped
from emu_core.calls.purposes import RELEASE, SELECT, WAIT
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

CreateParams: TypeAlias = Annotated[int | None, Untyped("CUctxCreateParams*")]

Known: TypeAlias = Stream | Event | None
R = TypeVar("R")
S = TypeVar("S")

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


@cuda_driver.entry_point(outs="major minor", at=0)
def cuDeviceComputeCapability(gpu: Gpu, dev: Ordinal) -> tuple[CInt, CInt]:
    """Two of those attributes."""
    device, known = _device(gpu, dev), CUdevice_attribute
    return (
        properties.attribute_of(device, known.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
        properties.attribute_of(device, known.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
    )


@cuda_driver.entry_point(outs="canAccessPeer", at=0)
def cuDeviceCanAccessPeer(gpu: Gpu, dev: Ordinal, peerDev: Ordinal) -> CInt:
    """As cudaDeviceCanAccessPeer."""
    require_started(gpu)
    return int(body_of(cudaDeviceCanAccessPeer)(gpu, dev, peerDev))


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
    require_context_flags(flags)
    holdings, context = gpu.part(Holdings), gpu.create(DriverContext(device))
    holdings.flags[context] = flags
    _set_stack(gpu, [*_stack(gpu), context])
    return context


@cuda_driver.entry_point(to=RELEASE)
def cuCtxDestroy_v2(gpu: Gpu, ctx: Context) -> None:
    """Wait, end it with its memory, streams, events and modules, and pop it if it is current."""
    if ctx is gpu.primary_contexts.get(ctx.device):
        reason = "a primary context, which is released and not destroyed"
        fix = "Call cuDevicePrimaryCtxRelease instead."
        raise Problem(Rule.WRONG_HANDLE, "ctx", ctx.label, reason, status=_NO_CONTEXT, fix=fix)
    gpu.part(Holdings).clear(ctx)
    gpu.destroy(ctx)
    if (stack := _stack(gpu))[-1:] == [ctx]:
        _set_stack(gpu, stack[:-1])


@cuda_driver.entry_point(outs="pctx", at=0)
def cuDevicePrimaryCtxRetain(gpu: Gpu, dev: Ordinal) -> DriverContext:
    """The context that the runtime uses on the device. It does not become current."""
    context = _primary(gpu, _device(gpu, dev))
    context.retained += 1
    gpu.part(Holdings).released.pop(context.device, None)
    return context


@cuda_driver.entry_point(to=RELEASE)
def cuDevicePrimaryCtxRelease_v2(gpu: Gpu, dev: Ordinal) -> None:
    """Undo one retain. The last one ends all that the context holds, unless the runtime uses it."""
    context = gpu.primary_contexts.get(_device(gpu, dev))
    if not context or not context.retained:
        reason = "whose primary context is not retained"
        raise Problem(Rule.INIT_ORDER, "dev", dev, reason, status=_NO_CONTEXT)
    context.retained -= 1
    if not _is_active(gpu, context):
        (holdings := gpu.part(Holdings)).clear(context)
        holdings.released[context.device] = gpu.call


@cuda_driver.entry_point(to=RELEASE)
def cuDevicePrimaryCtxReset_v2(gpu: Gpu, dev: Ordinal) -> None:
    """End all that the primary context holds. It stays retained."""
    gpu.part(Holdings).clear(_primary(gpu, device := _device(gpu, dev)))
    primary_flags(gpu).pop(device, None)


@cuda_driver.entry_point()
def cuDevicePrimaryCtxSetFlags_v2(gpu: Gpu, dev: Ordinal, flags: CUInt) -> None:
    """As cudaSetDeviceFlags."""
    device = _device(gpu, dev)
    require_context_flags(flags)
    primary_flags(gpu)[device] = flags


@cuda_driver.entry_point(outs="flags active")
def cuDevicePrimaryCtxGetState(gpu: Gpu, dev: Ordinal) -> tuple[CUInt, CInt]:
    """Its flags, and whether the runtime or a retain keeps it alive."""
    device = _device(gpu, dev)
    return primary_flags(gpu).get(device, 0), int(_is_active(gpu, _primary(gpu, device)))


def _is_active(gpu: Gpu, primary: DriverContext) -> bool:
    return gpu.part(Holdings).runtime_uses(primary.device) or primary.retained > 0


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
def cuCtxSetCurrent(gpu: Gpu, ctx: ContextOrNull) -> None:
    """Replace the top of this thread's stack. NULL pops it."""
    _set_stack(gpu, _stack(gpu)[:-1] + ([ctx] if ctx else []))


@cuda_driver.entry_point()
def cuCtxPushCurrent_v2(gpu: Gpu, ctx: Context) -> None:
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
    """The context in which the stream was created. For a default stream, the current one."""
    if hStream is None or hStream.name:
        return current_context(gpu)
    return gpu.part(Holdings).owners.get(hStream) or _primary(gpu, hStream.device)


@cuda_driver.entry_point(outs="device", at=0)
def cuCtxGetDevice_v2(gpu: Gpu, ctx: ContextOrNull) -> Ordinal:
    """A context's device, or with NULL the current one's."""
    return (ctx or current_context(gpu)).device.index


@cuda_driver.entry_point(outs="flags")
def cuCtxGetFlags(gpu: Gpu) -> CUInt:
    """The current context's flags."""
    context = current_context(gpu)
    return gpu.part(Holdings).flags.get(context, primary_flags(gpu).get(context.device, 0))


@cuda_driver.entry_point(outs="version")
def cuCtxGetApiVersion(gpu: Gpu, ctx: ContextOrNull) -> CUInt:
    """3020, the version that brought wide pointers, for any context."""
    if not ctx:
        current_context(gpu)
    return 3020


@cuda_driver.entry_point(to=WAIT)
def cuCtxSynchronize_v2(gpu: Gpu, ctx: ContextOrNull) -> None:
    """Wait for all the work on a context's device, or with NULL the current one's."""
    gpu.wait_for_device((ctx or current_context(gpu)).device)


@cuda_driver.entry_point(to=WAIT)
def cuCtxSynchronize(gpu: Gpu) -> None:
    """Wait for all the work on the current context's device."""
    gpu.wait_for_device(current_context(gpu).device)


def current_context(gpu: Gpu) -> DriverContext:
    context, status = _top(gpu), CUresult.CUDA_ERROR_CONTEXT_IS_DESTROYED
    context.require_alive("the current context", status)
    released = context.implicit and gpu.part(Holdings).released.get(context.device)
    if released and not _is_active(gpu, context):
        reason = "the current context is a primary one that has lost its last retain"
        fix = "Call cuDevicePrimaryCtxRelease after the context's last use."
        raise Problem.of(Rule.STALE_HANDLE, reason, status=status, earlier=released, fix=fix)
    return context


@overload
def in_context(
    gpu: Gpu, runtimes: Callable[..., tuple[R, cudaError_t]], *arguments: object, on: Known = None
) -> R: ...
@overload
def in_context(
    gpu: Gpu,
    runtimes: Callable[..., tuple[R, S, cudaError_t]],
    *arguments: object,
    on: Known = None,
) -> tuple[R, S]: ...
@overload
def in_context(
    gpu: Gpu, runtimes: Callable[..., cudaError_t], *arguments: object, on: Known = None
) -> None: ...
def in_context(
    gpu: Gpu, runtimes: Callable[..., object], *arguments: object, on: Known = None
) -> object:
    """Do what a function of the runtime's does. It needs a context, or a handle `on` one."""
    if on is None or (isinstance(on, Stream) and on.name):
        current_context(gpu)
    before = gpu.thread.in_primary_context
    try:
        return body_of(runtimes)(gpu, *arguments)
    finally:  # only the runtime itself makes the primary context current
        gpu.thread.in_primary_context = before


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
    gpu.part(Holdings).notice_runtime()
    gpu.thread.contexts, gpu.thread.in_primary_context = stack, False
    if stack:
        gpu.thread.device = stack[-1].device.index
