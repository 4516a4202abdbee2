"""The parameters that the calls on sequences share: their C types and their checks."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common.arguments import required
from cudnn_emu.cudnn.common.dtypes import FLOAT, NUMPY, DType, element_size
from cudnn_emu.cudnn.common.tensors import MAX_ELEMENTS, TensorDescriptor
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ArrayOf, ByPointer, CInt, CType, Untyped, read_number
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address


class _OutElement(CType):
    spelling = "void"

    def to_c(self, value: np.generic) -> bytes:
        return value.tobytes()


_HOST_INTS = ArrayOf(CInt, "another argument", MAX_ELEMENTS)


class _Uncounted(CType):
    """A host array whose length is no parameter, so that only the body can read it."""

    spelling, code = _HOST_INTS.spelling, _HOST_INTS.code

    def from_c(self, raw: int) -> Address | None:
        return _HOST_INTS.from_c(raw)

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        return _HOST_INTS.accept(machine, name, value)


HostInts: TypeAlias = Annotated[Sequence[int] | Array | None, _Uncounted()]
Fill: TypeAlias = Annotated[Any, ByPointer("void*")]
OutFill: TypeAlias = Annotated[np.generic, _OutElement()]
DeviceInts: TypeAlias = Annotated[Any, Untyped("const int*")]
DeviceInt32s: TypeAlias = Annotated[Any, Untyped("const int32_t*")]


def read_fill(gpu: Gpu, given: Fill, dtype: DType) -> np.generic | None:
    """The element that paddingFill points to, or None for NULL."""
    if isinstance(given, Address) and not given:
        return None
    value: np.generic = read_number(gpu, "paddingFill", given, NUMPY[dtype])
    return value


def read_ints(gpu: Gpu, name: str, given: HostInts, count: int) -> Array:
    """A copy of the first `count`. With none to read, it may be NULL."""
    items = required(name, _HOST_INTS.items(gpu, name, given, count)) if count else ()
    return np.array(items, np.int64)


def reportable(name: str, desc: Resource, size: int) -> int:
    if size >= 2**63:
        reason = f"which needs {size} bytes, more than can be addressed"
        raise Problem(Rule.NOT_SUPPORTED, name, desc.label, reason)
    return size


class Part(NamedTuple):
    """A tensor within the weights, counting elements."""

    offset: int
    dims: tuple[int, ...]
    strides: tuple[int, ...]


def describe_part(
    desc: TensorDescriptor | None, dtype: DType, weights: int, part: Part | None
) -> Address:
    """Set the descriptor, and give the address. A missing part has no axes and is at NULL."""
    if desc:
        desc.lanes = 1
        desc.dtype, desc.dims, desc.strides = (dtype, *part[1:]) if part else (FLOAT, (), ())
    return Address((weights + part.offset * element_size(dtype)) % 2**64 if part else 0)
