"""The driver's memory calls: the runtime's, once a context is current."""

from typing import Annotated, Any, TypeAlias

from cudnn_emu.cudart import copies, memory
from cudnn_emu.cudart.copies import Kind
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Gpu
from cudnn_emu.driver.contexts import current_context
from emu_core.calls.c_types import ConstPointer, Integer, Pointer, Size, Untyped
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.device.memory import Space
from emu_core.findings.problem import require_least

DevicePointer: TypeAlias = Annotated[Any, Untyped("CUdeviceptr")]
Byte: TypeAlias = Annotated[int, Integer("unsigned char", "B")]


@cuda_driver.entry_point(outs="dptr", at=0, to=ALLOCATE)
def cuMemAlloc_v2(gpu: Gpu, bytesize: Size) -> DevicePointer:
    """Memory on the current context's device. Unlike cudaMalloc, it refuses a size of 0."""
    context = current_context(gpu)
    require_least(1, bytesize=bytesize)
    address = memory.allocate(gpu, bytesize)
    context.allocations.add(gpu.allocation_at("dptr", address, Space.DEVICE))
    return address


@cuda_driver.entry_point(to=RELEASE)
def cuMemFree_v2(gpu: Gpu, dptr: DevicePointer) -> None:
    """Wait for the device, then free."""
    current_context(gpu)
    memory.free(gpu, "dptr", dptr, Space.DEVICE)


@cuda_driver.entry_point(outs="free total")
def cuMemGetInfo_v2(gpu: Gpu) -> tuple[Size, Size]:
    """Free and total bytes of the current context's device."""
    device = current_context(gpu).device
    return device.capacity - device.used, device.capacity


@cuda_driver.entry_point()
def cuMemcpyHtoD_v2(
    gpu: Gpu, dstDevice: DevicePointer, srcHost: ConstPointer, ByteCount: Size
) -> None:
    """As cudaMemcpy, to the device."""
    _copy(gpu, dstDevice, srcHost, ByteCount, Kind.cudaMemcpyHostToDevice)


@cuda_driver.entry_point()
def cuMemcpyDtoH_v2(gpu: Gpu, dstHost: Pointer, srcDevice: DevicePointer, ByteCount: Size) -> None:
    """As cudaMemcpy, to the host."""
    _copy(gpu, dstHost, srcDevice, ByteCount, Kind.cudaMemcpyDeviceToHost)


@cuda_driver.entry_point()
def cuMemcpyDtoD_v2(
    gpu: Gpu, dstDevice: DevicePointer, srcDevice: DevicePointer, ByteCount: Size
) -> None:
    """As cudaMemcpy, within the devices."""
    _copy(gpu, dstDevice, srcDevice, ByteCount, Kind.cudaMemcpyDeviceToDevice)


def _copy(gpu: Gpu, dst: int, src: int, count: int, kind: Kind) -> None:
    current_context(gpu)
    copies.copy(gpu, dst, src, count, kind, None, blocking=True)


@cuda_driver.entry_point()
def cuMemsetD8_v2(gpu: Gpu, dstDevice: DevicePointer, uc: Byte, N: Size) -> None:
    """As cudaMemset."""
    current_context(gpu)
    copies.fill(gpu, "dstDevice", dstDevice, uc, N, None, blocking=True)
