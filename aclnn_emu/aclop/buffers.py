"""Data buffers, each of which is an address and a size."""

from typing import Annotated, TypeAlias

from aclnn_emu.aclop.objects import DataBuffer
from aclnn_emu.device.libraries import acl_base
from aclnn_emu.device.machine import Npu
from emu_core.calls.c_types import Const, OutPointer, Pointer, Size, UInt32
from emu_core.calls.purposes import RELEASE
from emu_core.host.pages import Address

ConstBuffer: TypeAlias = Annotated[DataBuffer, Const()]


@acl_base.function
def aclCreateDataBuffer(npu: Npu, data: Pointer, size: Size) -> DataBuffer | None:
    """Pair an address with a size. Neither is checked until an operator gets them."""
    return npu.create(DataBuffer(data, size))


@acl_base.entry_point(to=RELEASE)
def aclDestroyDataBuffer(npu: Npu, dataBuffer: ConstBuffer) -> None:
    """Destroy the pair. The memory stays."""
    npu.destroy(dataBuffer)


@acl_base.entry_point()
def aclUpdateDataBuffer(npu: Npu, dataBuffer: DataBuffer, data: Pointer, size: Size) -> None:
    """Replace the address and the size."""
    dataBuffer.data, dataBuffer.size = data, size


@acl_base.function
def aclGetDataBufferAddr(npu: Npu, dataBuffer: ConstBuffer | None) -> OutPointer:
    """The address, or NULL for NULL."""
    return dataBuffer.data if dataBuffer else Address(0)


@acl_base.function
def aclGetDataBufferSizeV2(npu: Npu, dataBuffer: ConstBuffer | None) -> Size:
    """The size, or 0 for NULL."""
    return dataBuffer.size if dataBuffer else 0


@acl_base.function
def aclGetDataBufferSize(npu: Npu, dataBuffer: ConstBuffer | None) -> UInt32:
    """The low 32 bits of the size, or 0 for NULL."""
    return dataBuffer.size % 2**32 if dataBuffer else 0
