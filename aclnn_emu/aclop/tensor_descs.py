"""Creating, changing and reading tensor descriptors."""

import ctypes
import math
from typing import Annotated, Any, TypeAlias, TypeVar

from aclnn_emu.aclop.objects import UNKNOWN_RANK, Description, TensorDesc
from aclnn_emu.aclop.signatures import Dims, Pairs, Ranges, counted, required, void
from aclnn_emu.device.libraries import acl_base_mdl
from aclnn_emu.device.machine import Npu
from aclnn_emu.runtime.numbers import aclDataTypeSize
from aclnn_emu.vendor.enums import TensorDescConstant, aclDataType, aclFormat, aclMemType
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt, Const, CString, Int64, OutArray, OutPointer, Pointer, Size
from emu_core.calls.purposes import RELEASE
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

T = TypeVar("T")
ConstDesc: TypeAlias = Annotated[TensorDesc, Const()]


@acl_base_mdl.function
def aclCreateTensorDesc(
    npu: Npu, dataType: aclDataType | int, numDims: CInt, dims: Dims, format: aclFormat | int
) -> TensorDesc | None:
    """Describe a contiguous tensor. A dimension of -1 is unknown, and -2 is an unknown rank."""
    shape = counted("dims", dims, "numDims", numDims)
    return npu.create(TensorDesc(Description(dataType, shape, format, shape)))


@void(acl_base_mdl, to=RELEASE)
def aclDestroyTensorDesc(npu: Npu, desc: ConstDesc | None) -> None:
    """Destroy a descriptor. NULL is allowed."""
    if desc:
        npu.destroy(desc)


def _change(desc: TensorDesc | None, **changes: Any) -> None:
    if desc:
        desc.now = desc.now._replace(**changes)


@acl_base_mdl.entry_point()
def aclSetTensorFormat(npu: Npu, desc: TensorDesc | None, format: aclFormat | int) -> None:
    """Set the format in which the data is stored."""
    _change(desc, storage_format=format)


@acl_base_mdl.entry_point()
def aclSetTensorShape(npu: Npu, desc: TensorDesc, numDims: CInt, dims: Dims) -> None:
    """Set the shape in which the data is stored. It counts only with a format of its own."""
    _change(desc, storage_shape=tuple(required("dims", dims)))


aclSetTensorStorageFormat = acl_base_mdl.alias("aclSetTensorStorageFormat", aclSetTensorFormat)
aclSetTensorStorageShape = acl_base_mdl.alias("aclSetTensorStorageShape", aclSetTensorShape)


@acl_base_mdl.entry_point()
def aclSetTensorOriginFormat(npu: Npu, desc: TensorDesc | None, format: aclFormat | int) -> None:
    """Replace the format that it was created with."""
    _change(desc, format=format)


@acl_base_mdl.entry_point()
def aclSetTensorOriginShape(npu: Npu, desc: TensorDesc, numDims: CInt, dims: Dims) -> None:
    """Replace the shape that it was created with."""
    _change(desc, shape=tuple(required("dims", dims)))


@acl_base_mdl.entry_point()
def aclSetTensorShapeRange(
    npu: Npu, desc: TensorDesc, dimsCount: Size, dimsRange: Annotated[Ranges, Pairs("dimsCount")]
) -> None:
    """Set the least and the greatest extent of each dimension. A greatest of -1 is no limit."""
    _change(desc, shape_range=counted("dimsRange", dimsRange, "dimsCount", dimsCount))


@acl_base_mdl.entry_point()
def aclSetTensorValueRange(
    npu: Npu, desc: TensorDesc, valueCount: Size, valueRange: Annotated[Ranges, Pairs("valueCount")]
) -> None:
    """Keep the least and the greatest value of each element. No effect here."""
    _change(desc, value_range=counted("valueRange", valueRange, "valueCount", valueCount))


@acl_base_mdl.entry_point()
def aclSetTensorPlaceMent(npu: Npu, desc: TensorDesc, memType: aclMemType | int) -> None:
    """Say whether the buffer that goes with it is on the device or on the host."""
    _change(desc, placement=memType)


@acl_base_mdl.entry_point()
def aclSetTensorConst(npu: Npu, desc: TensorDesc, dataBuffer: Pointer, length: Size) -> None:
    """Copy the tensor's values from host memory. An operator then ignores its buffer."""
    npu.memory.require_host("dataBuffer", dataBuffer, length)
    require_least(1, length=length)
    _change(desc, constant=ctypes.string_at(dataBuffer, length))


@acl_base_mdl.entry_point()
def aclSetTensorDynamicInput(npu: Npu, desc: TensorDesc, dynamicInputName: CString) -> None:
    """Name the input of any length to which the tensor belongs."""
    _change(desc, list_name=required("dynamicInputName", dynamicInputName))


@void(acl_base_mdl)
def aclSetTensorDescName(npu: Npu, desc: TensorDesc, name: CString) -> None:
    """Name the tensor."""
    _change(desc, name=name or "")


@acl_base_mdl.function
def aclGetTensorDescName(npu: Npu, desc: TensorDesc | None) -> CString:
    """The name, which is empty until it is set."""
    return desc.now.name if desc else ""


def _failed(npu: Npu, problem: Problem, result: T) -> T:
    """For the functions whose sign of failure is not 0."""
    npu.report(problem)
    return result


def _null() -> Problem:
    return Problem(Rule.NULL_ARGUMENT, "desc", None, "but must be a valid aclTensorDesc*")


@acl_base_mdl.function
def aclGetTensorDescType(npu: Npu, desc: ConstDesc | None) -> aclDataType | int:
    """The element type, or ACL_DT_UNDEFINED for NULL."""
    return desc.now.dtype if desc else _failed(npu, _null(), aclDataType.ACL_DT_UNDEFINED)


@acl_base_mdl.function
def aclGetTensorDescFormat(npu: Npu, desc: ConstDesc | None) -> aclFormat | int:
    """The format that it was created with, or ACL_FORMAT_UNDEFINED for NULL."""
    return desc.now.format if desc else _failed(npu, _null(), aclFormat.ACL_FORMAT_UNDEFINED)


@acl_base_mdl.function
def aclGetTensorDescElementCount(npu: Npu, desc: ConstDesc) -> Size:
    """The product of the dimensions, or 0 if one is unknown or size_t cannot hold it."""
    return _fitted(_count(desc))


@acl_base_mdl.function
def aclGetTensorDescSize(npu: Npu, desc: ConstDesc) -> Size:
    """The bytes of that many elements. The storage's shape has no say."""
    return _fitted(_count(desc) * body_of(aclDataTypeSize)(npu, desc.now.dtype))


def _count(desc: TensorDesc) -> int:
    return math.prod(max(extent, 0) for extent in desc.now.shape)


def _fitted(size: int) -> int:
    return size if size < 2**64 else 0


@acl_base_mdl.function
def aclGetTensorDescNumDims(npu: Npu, desc: ConstDesc) -> Size:
    """The rank, or ACL_UNKNOWN_RANK."""
    shape = desc.now.shape
    return TensorDescConstant.ACL_UNKNOWN_RANK if shape[:1] == (UNKNOWN_RANK,) else len(shape)


def _item(items: tuple[T, ...], index: int, what: str) -> T:
    if index >= len(items):
        raise Problem(Rule.INVALID_VALUE, "index", index, f"but desc has {len(items)} {what}")
    return items[index]


@acl_base_mdl.entry_point(outs="dimSize")
def aclGetTensorDescDimV2(npu: Npu, desc: ConstDesc, index: Size) -> Int64:
    """One dimension."""
    return _item(desc.now.shape, index, "dimensions")


@acl_base_mdl.function
def aclGetTensorDescDim(npu: Npu, desc: ConstDesc | None, index: Size) -> Int64:
    """One dimension, or -1 if there is no such."""
    if not desc:
        return _failed(npu, _null(), -1)
    try:
        return _item(desc.now.shape, index, "dimensions")
    except Problem as problem:
        return _failed(npu, problem, -1)


@acl_base_mdl.entry_point(outs="dimRange")
def aclGetTensorDescDimRange(
    npu: Npu, desc: ConstDesc, index: Size, dimRangeNum: Size
) -> Annotated[list[int], OutArray(Int64)]:
    """The least and the greatest extent of one dimension."""
    ends = _item(desc.now.shape_range, index, "ranges")
    require_least(len(ends), dimRangeNum=dimRangeNum)
    return list(ends)


@acl_base_mdl.function
def aclGetTensorDescByIndex(npu: Npu, desc: TensorDesc, index: Size) -> TensorDesc | None:
    """A member of an array of descriptors. aclCreateTensorDesc makes an array of one."""
    if index:
        raise Problem(Rule.OUT_OF_BOUNDS, "index", index, "but desc is a single descriptor")
    return desc


@acl_base_mdl.function
def aclGetTensorDescAddress(npu: Npu, desc: ConstDesc) -> OutPointer:
    """NULL, as for every descriptor that does not come from the dump of an offline model."""
    return Address(0)
