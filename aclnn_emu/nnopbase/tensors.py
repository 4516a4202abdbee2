"""Creating, reading and destroying tensors."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias, cast

from aclnn_emu.device.libraries import acl_meta
from aclnn_emu.device.machine import Npu
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.vendor.enums import aclDataType, aclFormat
from emu_core.calls.c_types import ArrayOf, Const, Int64, NewArray, OutPointer, Pointer, UInt64
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import packed_strides
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

MAX_RANK = 25

ViewDims: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(Int64, "viewDimsNum", MAX_RANK)]
StorageDims: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(Int64, "storageDimsNum", MAX_RANK)]
NewDims: TypeAlias = Annotated[list[int], NewArray(Int64)]
ConstTensor: TypeAlias = Annotated[Tensor, Const()]


@acl_meta.function
def aclCreateTensor(
    npu: Npu,
    viewDims: ViewDims,
    viewDimsNum: UInt64,
    dataType: aclDataType | int,
    stride: ViewDims,
    offset: Int64,
    format: aclFormat | int,
    storageDims: StorageDims,
    storageDimsNum: UInt64,
    tensorData: Pointer,
) -> Tensor | None:
    """Describe a view of device memory. NULL strides mean contiguous; phase 1 checks the rest."""
    shape, storage = _dims(viewDims, viewDimsNum, storageDims, storageDimsNum)
    tensor = Tensor()
    _describe(tensor, shape, dataType, stride, offset, format, storage, tensorData)
    return npu.create(tensor)


@acl_meta.entry_point()
def aclInitTensor(
    npu: Npu,
    tensor: Tensor,
    viewDims: ViewDims,
    viewDimsNum: UInt64,
    dataType: aclDataType | int,
    stride: ViewDims,
    offset: Int64,
    format: aclFormat | int,
    storageDims: StorageDims,
    storageDimsNum: UInt64,
    tensorDataAddr: Pointer,
) -> None:
    """Describe another view. Dims that are NULL or empty, and a NULL address, keep the old ones."""
    shape, storage = _dims(
        viewDims, viewDimsNum if viewDims else 0, storageDims, storageDimsNum if storageDims else 0
    )
    shape, storage = shape or tensor.shape, storage or tensor.storage
    if stride is not None and viewDimsNum != len(shape):
        reason = f"but with no viewDims the tensor keeps its {len(shape)} dimensions"
        raise Problem(Rule.INVALID_VALUE, "viewDimsNum", viewDimsNum, reason)
    data = tensorDataAddr or tensor.data
    _describe(tensor, shape, dataType, stride, offset, format, storage, data)


def _dims(
    view: Sequence[int] | None, view_rank: int, storage: Sequence[int] | None, storage_rank: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    for name, dims, rank in (("viewDims", view, view_rank), ("storageDims", storage, storage_rank)):
        if rank > MAX_RANK:
            reason = f"but a shape holds at most {MAX_RANK} dimensions"
            raise Problem(Rule.INVALID_VALUE, f"{name}Num", rank, reason)
        if dims is None and rank:
            raise Problem(Rule.NULL_ARGUMENT, name, None, f"but {name}Num is {rank}")
    return tuple(view or ()), tuple(storage or ())


def _describe(
    tensor: Tensor,
    shape: tuple[int, ...],
    dtype: int,
    strides: Sequence[int] | None,
    offset: int,
    format: int,
    storage: tuple[int, ...],
    data: int,
) -> None:
    tensor.shape, tensor.storage, tensor.offset, tensor.data = shape, storage, offset, int(data)
    tensor.strides = packed_strides(shape) if strides is None else tuple(strides)
    tensor.dtype, tensor.format = cast(aclDataType, dtype), cast(aclFormat, format)


@acl_meta.entry_point(to=RELEASE)
def aclDestroyTensor(npu: Npu, tensor: ConstTensor | None) -> None:
    """Destroy the description. The device memory stays."""
    if tensor:
        npu.destroy(tensor)


@acl_meta.entry_point(outs="viewDims viewDimsNum")
def aclGetViewShape(npu: Npu, tensor: ConstTensor) -> tuple[NewDims, UInt64]:
    """The shape, in an array that the caller releases with delete[]."""
    return list(tensor.shape), len(tensor.shape)


@acl_meta.entry_point(outs="stridesValue stridesNum")
def aclGetViewStrides(npu: Npu, tensor: ConstTensor) -> tuple[NewDims, UInt64]:
    """The strides, in an array that the caller releases with delete[]."""
    # Strides made for an absurd shape wrap, as they do in C.
    return [(stride + 2**63) % 2**64 - 2**63 for stride in tensor.strides], len(tensor.strides)


@acl_meta.entry_point(outs="storageDims storageDimsNum")
def aclGetStorageShape(npu: Npu, tensor: ConstTensor) -> tuple[NewDims, UInt64]:
    """The storage's shape, in an array that the caller releases with delete[]."""
    return list(tensor.storage), len(tensor.storage)


@acl_meta.entry_point(outs="offset")
def aclGetViewOffset(npu: Npu, tensor: ConstTensor) -> Int64:
    """Elements from the storage's start to the view's."""
    return tensor.offset


@acl_meta.entry_point(outs="format")
def aclGetFormat(npu: Npu, tensor: ConstTensor) -> aclFormat:
    """The format, or ACL_FORMAT_UNDEFINED if it was given none that exists."""
    return tensor.format if isinstance(tensor.format, aclFormat) else aclFormat.ACL_FORMAT_UNDEFINED


@acl_meta.entry_point(outs="dataType")
def aclGetDataType(npu: Npu, tensor: ConstTensor) -> aclDataType:
    """The element type, or ACL_DT_UNDEFINED if it was given none that exists."""
    return tensor.dtype if isinstance(tensor.dtype, aclDataType) else aclDataType.ACL_DT_UNDEFINED


@acl_meta.entry_point(outs="addr")
def aclGetRawTensorAddr(npu: Npu, tensor: ConstTensor) -> OutPointer:
    """The address of the storage."""
    return Address(tensor.data)


@acl_meta.entry_point()
def aclSetRawTensorAddr(npu: Npu, tensor: Tensor, addr: Pointer) -> None:
    """Point the tensor at other storage."""
    tensor.data = int(addr)
