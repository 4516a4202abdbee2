"""The host's way to a module's `__device__`, `__constant__` and `__managed__` variables."""

import struct

from cudnn_emu.cudart.copies import Kind, copy
from cudnn_emu.device.libraries import cuda_runtime, cudnnemu
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.device_code.images import refusals
from cudnn_emu.device_code.registry import Variable, registered
from cudnn_emu.vendor.cudart import cudaError_t
from emu_core.calls.c_types import ConstPointer, OutPointer, Pointer, Size
from emu_core.device.memory import Allocation, Space
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address


def _variable(gpu: Gpu, symbol: Address) -> Allocation:
    device = gpu.current_device()
    if isinstance(found := registered(symbol), Variable):
        with refusals("symbol", found.symbol):
            return found.image.variable(gpu, device, found.image.item(found.symbol))
    managed = gpu.memory.holder(symbol)
    if (
        managed
        and managed.implicit
        and managed.space is Space.MANAGED
        and managed.address == symbol
    ):
        return managed
    reason, status = "which is no variable of the device code", cudaError_t.cudaErrorInvalidSymbol
    fix = "Pass the __device__ or __constant__ variable itself: not its address, nor its name."
    raise Problem(Rule.INVALID_VALUE, "symbol", symbol, reason, status=status, fix=fix)


def _part(gpu: Gpu, symbol: Address, count: int, offset: int, kind: int, usual: Kind) -> int:
    found = _variable(gpu, symbol)
    kinds = usual, Kind.cudaMemcpyDeviceToDevice, Kind.cudaMemcpyDefault
    status = cudaError_t.cudaErrorInvalidMemcpyDirection
    require_among("kind", kind, kinds, Rule.INVALID_VALUE, status)
    if offset + count > found.size:
        reason = f"and offset is {offset}, but the variable has {found.size} bytes"
        raise Problem(Rule.OUT_OF_BOUNDS, "count", count, reason)
    return found.address + offset


@cuda_runtime.entry_point(outs="devPtr", at=0)
def cudaGetSymbolAddress(gpu: Gpu, symbol: ConstPointer) -> OutPointer:
    """Where the variable is on this thread's device."""
    return Address(_variable(gpu, symbol).address)


@cuda_runtime.entry_point(outs="size", at=0)
def cudaGetSymbolSize(gpu: Gpu, symbol: ConstPointer) -> Size:
    """In bytes."""
    return _variable(gpu, symbol).size


@cuda_runtime.entry_point()
def cudaMemcpyToSymbol(
    gpu: Gpu, symbol: ConstPointer, src: ConstPointer, count: Size, offset: Size, kind: Kind | int
) -> None:
    """As cudaMemcpy, to a variable."""
    dst = _part(gpu, symbol, count, offset, kind, Kind.cudaMemcpyHostToDevice)
    copy(gpu, dst, src, count, kind, None, blocking=True)


@cuda_runtime.entry_point()
def cudaMemcpyFromSymbol(
    gpu: Gpu, dst: Pointer, symbol: ConstPointer, count: Size, offset: Size, kind: Kind | int
) -> None:
    """As cudaMemcpy, from a variable."""
    src = _part(gpu, symbol, count, offset, kind, Kind.cudaMemcpyDeviceToHost)
    copy(gpu, dst, src, count, kind, None, blocking=True)


@cuda_runtime.entry_point()
def cudaMemcpyToSymbolAsync(
    gpu: Gpu,
    symbol: ConstPointer,
    src: ConstPointer,
    count: Size,
    offset: Size,
    kind: Kind | int,
    stream: Stream | None = None,
) -> None:
    """As cudaMemcpyAsync, to a variable."""
    dst = _part(gpu, symbol, count, offset, kind, Kind.cudaMemcpyHostToDevice)
    copy(gpu, dst, src, count, kind, stream, blocking=False)


@cuda_runtime.entry_point()
def cudaMemcpyFromSymbolAsync(
    gpu: Gpu,
    dst: Pointer,
    symbol: ConstPointer,
    count: Size,
    offset: Size,
    kind: Kind | int,
    stream: Stream | None = None,
) -> None:
    """As cudaMemcpyAsync, from a variable."""
    src = _part(gpu, symbol, count, offset, kind, Kind.cudaMemcpyDeviceToHost)
    copy(gpu, dst, src, count, kind, stream, blocking=False)


@cudnnemu.entry_point()
def cudnnemuPlaceManagedVariable(gpu: Gpu, pointer: Pointer) -> None:
    """Set the pointer through which the host reaches a `__managed__` variable.

    The code that nvcc writes has this called. Programs need not.
    """
    address = _variable(gpu, pointer).address
    gpu.memory.require_host("pointer", pointer, 8, write=True)
    pages.write(pointer, struct.pack("P", address))
