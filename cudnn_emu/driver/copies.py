"""The driver's copies and fills."""

from typing import Annotated, TypeAlias

from cudnn_emu.cudart import copies
from cudnn_emu.cudart.copies import Kind
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.driver.contexts import current_context
from cudnn_emu.driver.types import DevicePointer, DriverStream
from emu_core.calls.c_types import ConstPointer, CUInt, Integer, Pointer, Size

Byte: TypeAlias = Annotated[int, Integer("unsigned char", "B")]
Short: TypeAlias = Annotated[int, Integer("unsigned short", "H")]


@cuda_driver.entry_point()
def cuMemcpy(gpu: Gpu, dst: DevicePointer, src: DevicePointer, ByteCount: Size) -> None:
    """As cudaMemcpy, between any two places."""
    _copy(gpu, dst, src, ByteCount, Kind.cudaMemcpyDefault, None, blocking=True)


@cuda_driver.entry_point()
def cuMemcpyAsync(
    gpu: Gpu, dst: DevicePointer, src: DevicePointer, ByteCount: Size, hStream: DriverStream
) -> None:
    """As cudaMemcpyAsync, between any two places."""
    _copy(gpu, dst, src, ByteCount, Kind.cudaMemcpyDefault, hStream)


@cuda_driver.entry_point()
def cuMemcpyHtoD_v2(
    gpu: Gpu, dstDevice: DevicePointer, srcHost: ConstPointer, ByteCount: Size
) -> None:
    """As cudaMemcpy, to the device."""
    _copy(gpu, dstDevice, srcHost, ByteCount, Kind.cudaMemcpyHostToDevice, None, blocking=True)


@cuda_driver.entry_point()
def cuMemcpyHtoDAsync_v2(
    gpu: Gpu,
    dstDevice: DevicePointer,
    srcHost: ConstPointer,
    ByteCount: Size,
    hStream: DriverStream,
) -> None:
    """As cudaMemcpyAsync, to the device."""
    _copy(gpu, dstDevice, srcHost, ByteCount, Kind.cudaMemcpyHostToDevice, hStream)


@cuda_driver.entry_point()
def cuMemcpyDtoH_v2(gpu: Gpu, dstHost: Pointer, srcDevice: DevicePointer, ByteCount: Size) -> None:
    """As cudaMemcpy, to the host."""
    _copy(gpu, dstHost, srcDevice, ByteCount, Kind.cudaMemcpyDeviceToHost, None, blocking=True)


@cuda_driver.entry_point()
def cuMemcpyDtoHAsync_v2(
    gpu: Gpu, dstHost: Pointer, srcDevice: DevicePointer, ByteCount: Size, hStream: DriverStream
) -> None:
    """As cudaMemcpyAsync, to the host."""
    _copy(gpu, dstHost, srcDevice, ByteCount, Kind.cudaMemcpyDeviceToHost, hStream)


@cuda_driver.entry_point()
def cuMemcpyDtoD_v2(
    gpu: Gpu, dstDevice: DevicePointer, srcDevice: DevicePointer, ByteCount: Size
) -> None:
    """As cudaMemcpy, within the devices."""
    _copy(gpu, dstDevice, srcDevice, ByteCount, Kind.cudaMemcpyDeviceToDevice, None, blocking=True)


@cuda_driver.entry_point()
def cuMemcpyDtoDAsync_v2(
    gpu: Gpu,
    dstDevice: DevicePointer,
    srcDevice: DevicePointer,
    ByteCount: Size,
    hStream: DriverStream,
) -> None:
    """As cudaMemcpyAsync, within the devices."""
    _copy(gpu, dstDevice, srcDevice, ByteCount, Kind.cudaMemcpyDeviceToDevice, hStream)


def _copy(
    gpu: Gpu,
    dst: int,
    src: int,
    count: int,
    kind: Kind,
    stream: Stream | None,
    blocking: bool = False,
) -> None:
    current_context(gpu)
    copies.copy(gpu, dst, src, count, kind, stream, blocking)


@cuda_driver.entry_point()
def cuMemsetD8_v2(gpu: Gpu, dstDevice: DevicePointer, uc: Byte, N: Size) -> None:
    """As cudaMemset."""
    _fill(gpu, dstDevice, uc, N, 1, None, blocking=True)


@cuda_driver.entry_point()
def cuMemsetD8Async(
    gpu: Gpu, dstDevice: DevicePointer, uc: Byte, N: Size, hStream: DriverStream
) -> None:
    """As cudaMemsetAsync."""
    _fill(gpu, dstDevice, uc, N, 1, hStream)


@cuda_driver.entry_point()
def cuMemsetD16_v2(gpu: Gpu, dstDevice: DevicePointer, us: Short, N: Size) -> None:
    """As cudaMemset, for N aligned values of 16 bits."""
    _fill(gpu, dstDevice, us, N, 2, None, blocking=True)


@cuda_driver.entry_point()
def cuMemsetD16Async(
    gpu: Gpu, dstDevice: DevicePointer, us: Short, N: Size, hStream: DriverStream
) -> None:
    """As cudaMemsetAsync, for N aligned values of 16 bits."""
    _fill(gpu, dstDevice, us, N, 2, hStream)


@cuda_driver.entry_point()
def cuMemsetD32_v2(gpu: Gpu, dstDevice: DevicePointer, ui: CUInt, N: Size) -> None:
    """As cudaMemset, for N aligned values of 32 bits."""
    _fill(gpu, dstDevice, ui, N, 4, None, blocking=True)


@cuda_driver.entry_point()
def cuMemsetD32Async(
    gpu: Gpu, dstDevice: DevicePointer, ui: CUInt, N: Size, hStream: DriverStream
) -> None:
    """As cudaMemsetAsync, for N aligned values of 32 bits."""
    _fill(gpu, dstDevice, ui, N, 4, hStream)


def _fill(
    gpu: Gpu,
    address: int,
    value: int,
    count: int,
    size: int,
    stream: Stream | None,
    blocking: bool = False,
) -> None:
    current_context(gpu)
    copies.fill(gpu, "dstDevice", address, value, count, stream, blocking, size)
