"""Scalars, arrays and lists. Each copies what it is given, so the source may go at once."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypeVar

import numpy as np

from aclnn_emu.device.libraries import acl_meta
from aclnn_emu.device.machine import Npu
from aclnn_emu.planning.descriptors import (
    BoolArray,
    FloatArray,
    IntArray,
    Scalar,
    ScalarList,
    Tensor,
    TensorList,
)
from aclnn_emu.vendor.dtypes import NUMPY
from aclnn_emu.vendor.enums import aclDataType
from emu_core.calls.c_types import (
    ArrayOf,
    ByPointer,
    CBool,
    CFloat,
    Const,
    Int64,
    Number,
    UInt64,
    read_number,
)
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

T = TypeVar("T")

MAX_ITEMS = 1 << 20
_NOT_FOR_SCALARS = {
    aclDataType[f"ACL_{name}"] for name in ("DT_UNDEFINED", "STRING", "UINT1", "INT4", "COMPLEX32")
}

Ints: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(Int64, "size", MAX_ITEMS)]
Floats: TypeAlias = Annotated[Sequence[float] | None, ArrayOf(CFloat, "size", MAX_ITEMS)]
Bools: TypeAlias = Annotated[Sequence[bool] | None, ArrayOf(CBool, "size", MAX_ITEMS)]
Tensors: TypeAlias = Annotated[
    Sequence[Tensor | None] | None, ArrayOf(Annotated[Tensor | None, Const()], "size", MAX_ITEMS)
]
Scalars: TypeAlias = Annotated[
    Sequence[Scalar | None] | None, ArrayOf(Annotated[Scalar | None, Const()], "size", MAX_ITEMS)
]


@acl_meta.function
def aclCreateScalar(
    npu: Npu, value: Annotated[Number, ByPointer("void*")], dataType: aclDataType
) -> Scalar | None:
    """Read one number as the stated type."""
    if dataType in _NOT_FOR_SCALARS:
        raise Problem(Rule.DTYPE_UNSUPPORTED, "dataType", dataType, "which no scalar can have")
    twin = NUMPY.get(dataType, np.dtype("V1"))
    if twin.type is np.void:  # made all the same, so that it is phase 1 that refuses it
        return npu.create(Scalar(np.void(0), dataType))
    return npu.create(Scalar(read_number(npu, "value", value, twin), dataType))


@acl_meta.function
def aclCreateIntArray(npu: Npu, value: Ints, size: UInt64) -> IntArray | None:
    """Copy integers."""
    return npu.create(IntArray(_items(value, size)))


@acl_meta.function
def aclCreateFloatArray(npu: Npu, value: Floats, size: UInt64) -> FloatArray | None:
    """Copy floats."""
    return npu.create(FloatArray(_items(value, size)))


@acl_meta.function
def aclCreateBoolArray(npu: Npu, value: Bools, size: UInt64) -> BoolArray | None:
    """Copy booleans."""
    return npu.create(BoolArray(tuple(map(bool, _items(value, size)))))


@acl_meta.function
def aclCreateTensorList(npu: Npu, value: Tensors, size: UInt64) -> TensorList | None:
    """A list that takes over its tensors: destroying it destroys them."""
    return npu.create(TensorList(_items(value, size)))


@acl_meta.function
def aclCreateScalarList(npu: Npu, value: Scalars, size: UInt64) -> ScalarList | None:
    """A list that takes over its scalars: destroying it destroys them."""
    return npu.create(ScalarList(_items(value, size)))


def _items(values: Sequence[T] | None, size: int) -> tuple[T, ...]:
    if values is not None and size > MAX_ITEMS:
        raise Problem(Rule.INVALID_VALUE, "size", size, f"but the most is {MAX_ITEMS}")
    return tuple(values or ())


@acl_meta.entry_point(to=RELEASE)
def aclDestroyScalar(npu: Npu, scalar: Annotated[Scalar | None, Const()]) -> None:
    """Destroy a scalar."""
    _destroy(npu, scalar)


@acl_meta.entry_point(to=RELEASE)
def aclDestroyIntArray(npu: Npu, array: Annotated[IntArray | None, Const()]) -> None:
    """Destroy an array."""
    _destroy(npu, array)


@acl_meta.entry_point(to=RELEASE)
def aclDestroyFloatArray(npu: Npu, array: Annotated[FloatArray | None, Const()]) -> None:
    """Destroy an array."""
    _destroy(npu, array)


@acl_meta.entry_point(to=RELEASE)
def aclDestroyBoolArray(npu: Npu, array: Annotated[BoolArray | None, Const()]) -> None:
    """Destroy an array."""
    _destroy(npu, array)


@acl_meta.entry_point(to=RELEASE)
def aclDestroyTensorList(npu: Npu, array: Annotated[TensorList | None, Const()]) -> None:
    """Destroy a list and the tensors in it."""
    _destroy_list(npu, array)


@acl_meta.entry_point(to=RELEASE)
def aclDestroyScalarList(npu: Npu, array: Annotated[ScalarList | None, Const()]) -> None:
    """Destroy a list and the scalars in it."""
    _destroy_list(npu, array)


def _destroy(npu: Npu, old: Resource | None) -> None:
    if old:
        npu.destroy(old)


def _destroy_list(npu: Npu, owner: TensorList | ScalarList | None) -> None:
    if owner is None:
        return
    first_at: dict[Resource, int] = {}
    for index, member in enumerate(owner.values):
        if member:
            member.require_alive(f"array[{index}]")
            if (first := first_at.setdefault(member, index)) != index:
                reason = f"which is also array[{first}], so the list would destroy it twice"
                raise Problem(Rule.STALE_HANDLE, f"array[{index}]", member.label, reason)
    for old in (*first_at, owner):
        npu.destroy(old)


@acl_meta.entry_point(outs="size")
def aclGetIntArraySize(npu: Npu, array: Annotated[IntArray, Const()]) -> UInt64:
    """How many values the array holds."""
    return len(array.values)


@acl_meta.entry_point(outs="size")
def aclGetFloatArraySize(npu: Npu, array: Annotated[FloatArray, Const()]) -> UInt64:
    """How many values the array holds."""
    return len(array.values)


@acl_meta.entry_point(outs="size")
def aclGetBoolArraySize(npu: Npu, array: Annotated[BoolArray, Const()]) -> UInt64:
    """How many values the array holds."""
    return len(array.values)


@acl_meta.entry_point(outs="size")
def aclGetTensorListSize(npu: Npu, tensorList: Annotated[TensorList, Const()]) -> UInt64:
    """How many tensors the list holds."""
    return len(tensorList.values)


@acl_meta.entry_point(outs="size")
def aclGetScalarListSize(npu: Npu, scalarList: Annotated[ScalarList, Const()]) -> UInt64:
    """How many scalars the list holds."""
    return len(scalarList.values)
