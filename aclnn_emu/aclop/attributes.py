"""The named attributes of a single operator."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

from aclnn_emu.aclop.objects import Attribute, Attributes
from aclnn_emu.aclop.signatures import Items, counted, required, void
from aclnn_emu.device.libraries import acl_op
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import aclDataType
from emu_core.calls.c_types import CFloat, CInt, Const, CString, Int64, Integer
from emu_core.calls.purposes import RELEASE
from emu_core.device.machine import Machine
from emu_core.host.pages import Address

UInt8: TypeAlias = Annotated[int, Integer("uint8_t", "B")]
ConstAttributes: TypeAlias = Annotated[Attributes, Const()]

_ROW = Items(Int64, "numValues")


class _Rows(Items):
    """Pointers to arrays. Python passes the arrays."""

    def __init__(self) -> None:
        super().__init__(Annotated[Any, _ROW], "numLists")

    def items(self, machine: Machine, name: str, value: Any, count: int) -> tuple[Any, ...] | None:
        rows = super().items(machine, name, value, count)
        return tuple(map(_ROW.from_c, rows)) if rows and isinstance(value, Address) else rows


@acl_op.function
def aclopCreateAttr(npu: Npu) -> Attributes | None:
    """An empty set of attributes."""
    return npu.create(Attributes())


@void(acl_op, to=RELEASE)
def aclopDestroyAttr(npu: Npu, attr: ConstAttributes | None) -> None:
    """Destroy a set of attributes. NULL is allowed."""
    if attr:
        npu.destroy(attr)


def _set(attr: Attributes, name: str | None, kind: str, value: object) -> None:
    attr.values[required("attrName", name)] = Attribute(kind, value)


@acl_op.entry_point()
def aclopSetAttrBool(npu: Npu, attr: Attributes, attrName: CString, attrValue: UInt8) -> None:
    """Set an attribute to true or false."""
    _set(attr, attrName, "Bool", bool(attrValue))


@acl_op.entry_point()
def aclopSetAttrInt(npu: Npu, attr: Attributes, attrName: CString, attrValue: Int64) -> None:
    """Set an attribute to an integer."""
    _set(attr, attrName, "Int", attrValue)


@acl_op.entry_point()
def aclopSetAttrFloat(npu: Npu, attr: Attributes, attrName: CString, attrValue: CFloat) -> None:
    """Set an attribute to a float."""
    _set(attr, attrName, "Float", attrValue)


@acl_op.entry_point()
def aclopSetAttrString(npu: Npu, attr: Attributes, attrName: CString, attrValue: CString) -> None:
    """Set an attribute to a string."""
    _set(attr, attrName, "String", required("attrValue", attrValue))


@acl_op.entry_point()
def aclopSetAttrDataType(
    npu: Npu, attr: Attributes, attrName: CString, attrValue: aclDataType | int
) -> None:
    """Set an attribute to an element type."""
    _set(attr, attrName, "DataType", attrValue)


@acl_op.entry_point()
def aclopSetAttrListBool(
    npu: Npu,
    attr: Attributes,
    attrName: CString,
    numValues: CInt,
    values: Annotated[Sequence[int] | None, Items(UInt8, "numValues")],
) -> None:
    """Set an attribute to a list of true and false."""
    flags = counted("values", values, "numValues", numValues)
    _set(attr, attrName, "ListBool", tuple(map(bool, flags)))


@acl_op.entry_point()
def aclopSetAttrListInt(
    npu: Npu,
    attr: Attributes,
    attrName: CString,
    numValues: CInt,
    values: Annotated[Sequence[int] | None, _ROW],
) -> None:
    """Set an attribute to a list of integers."""
    _set(attr, attrName, "ListInt", counted("values", values, "numValues", numValues))


@acl_op.entry_point()
def aclopSetAttrListFloat(
    npu: Npu,
    attr: Attributes,
    attrName: CString,
    numValues: CInt,
    values: Annotated[Sequence[float] | None, Items(CFloat, "numValues")],
) -> None:
    """Set an attribute to a list of floats."""
    _set(attr, attrName, "ListFloat", counted("values", values, "numValues", numValues))


@acl_op.entry_point()
def aclopSetAttrListDataType(
    npu: Npu,
    attr: Attributes,
    attrName: CString,
    numValues: CInt,
    values: Annotated[Sequence[int] | None, Items(aclDataType | int, "numValues")],
) -> None:
    """Set an attribute to a list of element types."""
    _set(attr, attrName, "ListDataType", counted("values", values, "numValues", numValues))


@acl_op.entry_point()
def aclopSetAttrListString(
    npu: Npu,
    attr: Attributes,
    attrName: CString,
    numValues: CInt,
    values: Annotated[Sequence[str | None] | None, Items(CString, "numValues", "const char**")],
) -> None:
    """Set an attribute to a list of strings."""
    texts = enumerate(counted("values", values, "numValues", numValues))
    _set(attr, attrName, "ListString", tuple(required(f"values[{at}]", x) for at, x in texts))


@acl_op.entry_point()
def aclopSetAttrListListInt(
    npu: Npu,
    attr: Attributes,
    attrName: CString,
    numLists: CInt,
    numValues: Annotated[Sequence[int] | None, Items(CInt, "numLists")],
    values: Annotated[Sequence[Any] | None, _Rows()],
) -> None:
    """Set an attribute to a list of lists of integers."""
    counts, rows = required("numValues", numValues), []
    for at, row in enumerate(counted("values", values, "numLists", numLists)):
        found = _ROW.items(npu, name := f"values[{at}]", required(name, row), counts[at])
        rows.append(counted(name, found, f"numValues[{at}]", counts[at]))
    _set(attr, attrName, "ListListInt", tuple(rows))
