"""The driver's allocations: the runtime's, once a context is current."""

from cudnn_emu.cudart import memory, pointers
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Answer, Gpu
from cudnn_emu.driver.contexts import current_context, in_context
from cudnn_emu.driver.types import DevicePointer as DevicePointer
from cudnn_emu.driver.types import DriverStream
from cudnn_emu.vendor.driver import CUresult
from emu_core.calls.c_types import CUInt, OutPointer, Pointer, Size
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.findings.problem import require_among, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address


@cuda_driver.entry_point(outs="dptr", at=0, to=ALLOCATE)
def cuMemAlloc_v2(gpu: Gpu, bytesize: Size) -> DevicePointer:
    """Memory on the current context's device. Unlike cudaMalloc, it refuses a size of 0."""
    current_context(gpu)
    require_least(1, bytesize=bytesize)
    return memory.allocate(gpu, bytesize)


@cuda_driver.entry_point(outs="dptr pPitch", at=0, to=ALLOCATE)
def cuMemAllocPitch_v2(
    gpu: Gpu, WidthInBytes: Size, Height: Size, ElementSizeBytes: CUInt
) -> tuple[DevicePointer, Size]:
    """As cudaMallocPitch, for elements of 4, 8 or 16 bytes."""
    current_context(gpu)
    require_least(1, WidthInBytes=WidthInBytes, Height=Height)
    require_among("ElementSizeBytes", ElementSizeBytes, (4, 8, 16), Rule.INVALID_VALUE)
    return in_context(gpu, memory.cudaMallocPitch, WidthInBytes, Height)


@cuda_driver.entry_point(outs="dptr", at=0, to=ALLOCATE)
def cuMemAllocManaged(gpu: Gpu, bytesize: Size, flags: CUInt) -> DevicePointer:
    """As cudaMallocManaged."""
    return in_context(gpu, pointers.cudaMallocManaged, bytesize, flags)


@cuda_driver.entry_point(to=RELEASE)
def cuMemFree_v2(gpu: Gpu, dptr: DevicePointer) -> None:
    """As cudaFree."""
    current_context(gpu)
    memory.free_on_device(gpu, "dptr", dptr)


@cuda_driver.entry_point(outs="dptr", at=0, to=ALLOCATE)
def cuMemAllocAsync(gpu: Gpu, bytesize: Size, hStream: DriverStream) -> DevicePointer:
    """As cudaMallocAsync. The memory stays when the context is destroyed."""
    return in_context(gpu, memory.cudaMallocAsync, bytesize, hStream, on=hStream)


@cuda_driver.entry_point(to=RELEASE)
def cuMemFreeAsync(gpu: Gpu, dptr: DevicePointer, hStream: DriverStream) -> None:
    """As cudaFreeAsync."""
    in_context(gpu, memory.cudaFreeAsync, dptr, hStream, on=hStream)


@cuda_driver.entry_point(outs="pp", at=0, to=ALLOCATE)
def cuMemAllocHost_v2(gpu: Gpu, bytesize: Size) -> OutPointer:
    """As cudaMallocHost."""
    return in_context(gpu, memory.cudaMallocHost, bytesize)


@cuda_driver.entry_point(outs="pp", at=0, to=ALLOCATE)
def cuMemHostAlloc(gpu: Gpu, bytesize: Size, Flags: CUInt) -> OutPointer:
    """As cudaHostAlloc."""
    return in_context(gpu, memory.cudaHostAlloc, bytesize, Flags)


@cuda_driver.entry_point(to=RELEASE)
def cuMemFreeHost(gpu: Gpu, p: Pointer) -> None:
    """As cudaFreeHost."""
    in_context(gpu, memory.cudaFreeHost, p)


@cuda_driver.entry_point()
def cuMemHostRegister_v2(gpu: Gpu, p: Pointer, bytesize: Size, Flags: CUInt) -> None:
    """As cudaHostRegister."""
    in_context(gpu, pointers.cudaHostRegister, p, bytesize, Flags)


@cuda_driver.entry_point(to=RELEASE)
def cuMemHostUnregister(gpu: Gpu, p: Pointer) -> None:
    """As cudaHostUnregister."""
    in_context(gpu, pointers.cudaHostUnregister, p)


@cuda_driver.entry_point(outs="pdptr", at=0)
def cuMemHostGetDevicePointer_v2(gpu: Gpu, p: Pointer, Flags: CUInt) -> DevicePointer:
    """As cudaHostGetDevicePointer."""
    return in_context(gpu, pointers.cudaHostGetDevicePointer, p, Flags)


@cuda_driver.entry_point(outs="pbase psize", at=0)
def cuMemGetAddressRange_v2(
    gpu: Gpu, dptr: DevicePointer
) -> tuple[IfWanted[DevicePointer], IfWanted[Size]]:
    """The start and the size of the allocation that holds an address."""
    current_context(gpu)
    if not (found := gpu.memory.holder(dptr)):
        status = CUresult.CUDA_ERROR_NOT_FOUND
        raise Answer(Rule.INVALID_POINTER, "dptr", dptr, "in no allocation", status=status)
    return Address(found.address), found.size


@cuda_driver.entry_point(outs="free total")
def cuMemGetInfo_v2(gpu: Gpu) -> tuple[Size, Size]:
    """Free and total bytes of the current context's device."""
    device = current_context(gpu).device
    return device.capacity - device.used, device.capacity
