"""Memory that both the host and kernels reach, and asking what a pointer points to."""

import struct
from typing import Annotated, NamedTuple, TypeAlias

from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudart import HostRegisterFlag, MemAttachFlag, cudaError_t, cudaMemoryType
from emu_core.calls.c_types import ConstPointer, CType, CUInt, OutPointer, Pointer, Size
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.device.memory import Space
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_NO_DEVICE = -2
_TYPES = {
    Space.DEVICE: cudaMemoryType.cudaMemoryTypeDevice,
    Space.MANAGED: cudaMemoryType.cudaMemoryTypeManaged,
    Space.PINNED: cudaMemoryType.cudaMemoryTypeHost,
    Space.REGISTERED: cudaMemoryType.cudaMemoryTypeHost,
}


@cuda_runtime.entry_point(outs="devPtr", at=0, to=ALLOCATE)
def cudaMallocManaged(gpu: Gpu, size: Size, flags: CUInt) -> OutPointer:
    """Memory for the host and every device. It takes none of a device's capacity."""
    device = gpu.current_device()
    gpu.forbid_during_capture()
    if flags not in tuple(MemAttachFlag):
        reason = "but must be cudaMemAttachGlobal or cudaMemAttachHost"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    require_least(1, size=size)
    return gpu.adopt(gpu.memory.allocate_managed(size, gpu.call), device)


@cuda_runtime.entry_point()
def cudaHostRegister(gpu: Gpu, ptr: Pointer, size: Size, flags: CUInt) -> None:
    """Pin ordinary memory, which must stay allocated until it is unregistered."""
    device = gpu.current_device()
    gpu.forbid_during_capture()
    if flags > sum(HostRegisterFlag):
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must combine cudaHostRegister flags")
    if flags >= HostRegisterFlag.cudaHostRegisterIoMemory:
        reason = "and the emulator registers neither I/O memory nor read-only memory"
        raise Problem(Rule.NOT_EMULATED, "flags", flags, reason)
    require_least(1, size=size)
    again = cudaError_t.cudaErrorHostMemoryAlreadyRegistered
    gpu.adopt(gpu.memory.register(ptr, size, gpu.call, again), device)


@cuda_runtime.entry_point(to=RELEASE)
def cudaHostUnregister(gpu: Gpu, ptr: Pointer) -> None:
    """Wait for the devices, then make registered memory ordinary again."""
    gpu.current_device()
    gpu.forbid_during_capture()
    if ptr and not gpu.memory.find(ptr):
        status = cudaError_t.cudaErrorHostMemoryNotRegistered
        raise Problem(Rule.INVALID_FREE, "ptr", ptr, "which is not registered", status=status)
    gpu.free_when_idle(gpu.allocation_at("ptr", ptr, Space.REGISTERED))


@cuda_runtime.entry_point(outs="pDevice", at=0)
def cudaHostGetDevicePointer(gpu: Gpu, pHost: Pointer, flags: CUInt) -> OutPointer:
    """The address by which kernels reach pinned memory, which is the host's own."""
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    if not (found := gpu.memory.holder(pHost)) or found.space is Space.DEVICE:
        raise Problem(Rule.INVALID_POINTER, "pHost", pHost, "which is not pinned memory")
    return Address(pHost)


class PointerAttributes(NamedTuple):
    type: cudaMemoryType
    device: int
    devicePointer: Address
    hostPointer: Address


class AttributesStruct(CType):
    spelling, code = "struct cudaPointerAttributes", "iiPP"

    def declaration(self, release: int) -> str:
        kinds = ("cudaMemoryType", "int", "void*", "void*")
        fields = [f"{k} {name}" for k, name in zip(kinds, PointerAttributes._fields, strict=True)]
        fields += ["long reserved[8]"] if release > 12 else []
        return "\n".join([f"{self.spelling} {{", *(f"    {field};" for field in fields), "};"])

    def to_c(self, value: PointerAttributes) -> bytes:
        return struct.pack(self.code, *value)


Attributes: TypeAlias = Annotated[PointerAttributes, AttributesStruct()]


@cuda_runtime.entry_point(outs="attributes", at=0)
def cudaPointerGetAttributes(gpu: Gpu, ptr: ConstPointer) -> Attributes:
    """The kind of memory at an address, and the device that was current when it was made."""
    null, address = Address(0), Address(ptr)
    if not (found := gpu.memory.holder(ptr)):
        return PointerAttributes(
            cudaMemoryType.cudaMemoryTypeUnregistered, _NO_DEVICE, null, address
        )
    device = found.device or gpu.makers[found]
    on_device = address if found.device in (None, gpu.chosen_device()) else null
    return PointerAttributes(
        _TYPES[found.space], device.index, on_device, null if found.device else address
    )
