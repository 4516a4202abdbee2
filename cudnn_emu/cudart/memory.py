"""Allocating and freeing."""

from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream, is_ordered
from cudnn_emu.vendor.cudart import HostAllocFlag
from emu_core.calls.c_types import CUInt, OutPointer, Pointer, Size
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.device.access import Use
from emu_core.device.memory import ALIGNMENT, Device, Space
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address


@cuda_runtime.entry_point(outs="devPtr", at=0, to=ALLOCATE)
def cudaMalloc(gpu: Gpu, size: Size) -> OutPointer:
    """Memory on this thread's device. A size of 0 gives NULL."""
    return allocate(gpu, size)


@cuda_runtime.entry_point(outs="devPtr pitch", at=0, to=ALLOCATE)
def cudaMallocPitch(gpu: Gpu, width: Size, height: Size) -> tuple[OutPointer, Size]:
    """Memory for rows that each start on an aligned address."""
    pitch = width + -width % ALIGNMENT if height else 0
    return allocate(gpu, pitch * height), pitch


def allocate(gpu: Gpu, size: int) -> Address:
    device = gpu.current_device()
    gpu.forbid_during_capture()
    return _allocate_on(gpu, device, size)


def _allocate_on(gpu: Gpu, device: Device, size: int) -> Address:
    return gpu.allocate(device, size, size + -size % ALIGNMENT) if size else Address(0)


@cuda_runtime.entry_point(outs="devPtr", at=0, to=ALLOCATE)
def cudaMallocAsync(gpu: Gpu, size: Size, hStream: Stream | None) -> OutPointer:
    """Memory on the stream's device, for its later work and what is ordered after that."""
    stream = _uncaptured(gpu, hStream)
    if address := _allocate_on(gpu, stream.device, size):
        gpu.change_owner(gpu.allocation_at("devPtr", address, Space.DEVICE), stream, Use.ALLOCATE)
    return address


@cuda_runtime.entry_point(to=RELEASE)
def cudaFreeAsync(gpu: Gpu, devPtr: Pointer, hStream: Stream | None) -> None:
    """Free after the stream's work, without waiting for it. NULL is accepted."""
    stream = _uncaptured(gpu, hStream)
    if devPtr:
        gpu.free_in_order(gpu.allocation_at("devPtr", devPtr, Space.DEVICE), stream)


def _uncaptured(gpu: Gpu, given: Stream | None) -> Stream:
    if gpu.capture_on(stream := gpu.stream_or_default(given)):
        reason = "which is being captured, and the emulator's graphs cannot own memory"
        raise Problem(Rule.NOT_EMULATED, "hStream", stream, reason)
    return stream


@cuda_runtime.entry_point(outs="ptr", at=0, to=ALLOCATE)
def cudaMallocHost(gpu: Gpu, size: Size) -> OutPointer:
    """Pinned host memory, which asynchronous copies read and write later."""
    return _pin(gpu, size)


@cuda_runtime.entry_point(outs="pHost", at=0, to=ALLOCATE)
def cudaHostAlloc(gpu: Gpu, size: Size, flags: CUInt) -> OutPointer:
    """Pinned host memory. All of it is portable and mapped, whatever the flags."""
    if flags > sum(HostAllocFlag):
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must combine cudaHostAlloc flags")
    return _pin(gpu, size)


def _pin(gpu: Gpu, size: int) -> Address:
    device = gpu.current_device()
    gpu.forbid_during_capture()
    if not size:
        return Address(0)
    address = gpu.allocate(None, size)
    gpu.makers[gpu.allocation_at("ptr", address, Space.PINNED)] = device
    return address


@cuda_runtime.entry_point(to=RELEASE)
def cudaFree(gpu: Gpu, devPtr: Pointer) -> None:
    """Wait for the device, unless the memory is from cudaMallocAsync, and free. NULL is fine."""
    free_on_device(gpu, "devPtr", devPtr)


def free_on_device(gpu: Gpu, name: str, address: int) -> None:
    found = gpu.memory.find(address)
    free(
        gpu,
        name,
        address,
        Space.MANAGED if found and found.space is Space.MANAGED else Space.DEVICE,
    )


@cuda_runtime.entry_point(to=RELEASE)
def cudaFreeHost(gpu: Gpu, ptr: Pointer) -> None:
    """Wait for the device, then free pinned memory. NULL is accepted."""
    free(gpu, "ptr", ptr, Space.PINNED)


def free(gpu: Gpu, name: str, address: int, space: Space) -> None:
    gpu.current_device()
    if address:
        gpu.forbid_during_capture()
        if is_ordered(allocation := gpu.allocation_at(name, address, space)):
            gpu.free(allocation)
        else:
            gpu.free_when_idle(allocation)


@cuda_runtime.entry_point(outs="free total")
def cudaMemGetInfo(gpu: Gpu) -> tuple[Size, Size]:
    """Free and total bytes of this thread's device."""
    device = gpu.current_device()
    return device.capacity - device.used, device.capacity
