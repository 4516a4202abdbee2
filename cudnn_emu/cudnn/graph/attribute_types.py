"""The untyped arrays in which attributes are set and read."""

import ctypes
import enum
import struct
from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

from attrs import frozen

from cudnn_emu.vendor import cudnn
from emu_core.calls.c_types import Int64, Record, Untyped, not_a_member
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Type = cudnn.cudnnBackendAttributeType_t

BOOLEAN, INT32, INT64 = Type.CUDNN_TYPE_BOOLEAN, Type.CUDNN_TYPE_INT32, Type.CUDNN_TYPE_INT64
FLOAT, DOUBLE, FRACTION = Type.CUDNN_TYPE_FLOAT, Type.CUDNN_TYPE_DOUBLE, Type.CUDNN_TYPE_FRACTION
HANDLE, POINTER = Type.CUDNN_TYPE_HANDLE, Type.CUDNN_TYPE_VOID_PTR
DESCRIPTOR, CHAR = Type.CUDNN_TYPE_BACKEND_DESCRIPTOR, Type.CUDNN_TYPE_CHAR

_CODES = {
    BOOLEAN: "?",
    CHAR: "B",
    INT64: "q",
    FRACTION: "q",
    FLOAT: "f",
    DOUBLE: "d",
    HANDLE: "P",
    POINTER: "P",
    DESCRIPTOR: "P",
}
"""For the `struct` module. Every other type is as wide as an int."""

ENUMS: dict[Type, type[enum.IntEnum]] = {
    Type.CUDNN_TYPE_CONVOLUTION_MODE: cudnn.cudnnConvolutionMode_t,
    Type.CUDNN_TYPE_DATA_TYPE: cudnn.cudnnDataType_t,
    Type.CUDNN_TYPE_HEUR_MODE: cudnn.cudnnBackendHeurMode_t,
    Type.CUDNN_TYPE_KNOB_TYPE: cudnn.cudnnBackendKnobType_t,
    Type.CUDNN_TYPE_NAN_PROPOGATION: cudnn.cudnnNanPropagation_t,
    Type.CUDNN_TYPE_NORM_FWD_PHASE: cudnn.cudnnBackendNormFwdPhase_t,
    Type.CUDNN_TYPE_NORM_MODE: cudnn.cudnnBackendNormMode_t,
    Type.CUDNN_TYPE_PADDING_MODE: cudnn.cudnnPaddingMode_t,
    Type.CUDNN_TYPE_POINTWISE_MODE: cudnn.cudnnPointwiseMode_t,
    Type.CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: cudnn.cudnnReduceTensorOp_t,
    Type.CUDNN_TYPE_RESAMPLE_MODE: cudnn.cudnnResampleMode_t,
    Type.CUDNN_TYPE_RNG_DISTRIBUTION: cudnn.cudnnRngDistribution_t,
    Type.CUDNN_TYPE_TENSOR_REORDERING_MODE: cudnn.cudnnBackendTensorReordering_t,
}

ARRAY = "arrayOfElements"


@frozen
class cudnnFraction_t:
    numerator: Int64
    denominator: Int64


class _Elements(Untyped):
    """Python may also pass a list, in which a fraction is a `cudnnFraction_t`."""

    item = Record(cudnnFraction_t)  # no prototype names it, yet the header must declare it

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        return value if isinstance(value, list | tuple) else super().accept(machine, name, value)


Elements: TypeAlias = Annotated[Any, _Elements("void*")]
ConstElements: TypeAlias = Annotated[Any, _Elements("const void*")]


def read(machine: Machine, given: Any, kind: Type, count: int) -> tuple[Any, ...]:
    """Handles and pointers come as integers, and so do fractions, which must be whole."""
    if not count:
        return ()
    layout = _layout(kind, count)
    if isinstance(given, list | tuple):
        data = _pack_list(given, kind, count)
    else:
        machine.memory.require_host(ARRAY, given, layout.size)
        data = ctypes.string_at(given, layout.size)
    values = layout.unpack(data)
    if kind is FRACTION:
        return tuple(map(_whole, values[::2], values[1::2]))
    if kind in ENUMS:
        return tuple(_member(ENUMS[kind], value) for value in values)
    return values


def write(machine: Machine, target: Any, kind: Type, values: Sequence[Any]) -> None:
    if isinstance(target, list | tuple):
        raise TypeError(f"{ARRAY} must be a buffer to receive {kind.name}, not a list")
    flat = [part for value in values for part in (value, 1)] if kind is FRACTION else values
    data = _layout(kind, len(values)).pack(*flat)
    machine.memory.require_host(ARRAY, target, len(data), write=True)
    ctypes.memmove(target, data, len(data))


def _layout(kind: Type, count: int) -> struct.Struct:
    return struct.Struct(f"{count * (2 if kind is FRACTION else 1)}{_CODES.get(kind, 'i')}")


def _pack_list(given: Sequence[Any], kind: Type, count: int) -> bytes:
    if len(given) < count:
        reason = f"which has fewer than the {count} items that the call states"
        raise Problem(Rule.OUT_OF_BOUNDS, ARRAY, given, reason)
    items = [0 if item is None else item for item in given[:count]]
    try:
        if kind is FRACTION:
            items = [part for item in items for part in (item.numerator, item.denominator)]
        return _layout(kind, count).pack(*items)
    except (AttributeError, OverflowError, struct.error):
        raise TypeError(f"{ARRAY} must hold values of {kind.name}, not {given}") from None


def _member(members: type[enum.IntEnum], value: int) -> enum.IntEnum:
    try:
        return members(value)
    except ValueError:
        raise not_a_member(ARRAY, value, members) from None


def _whole(numerator: int, denominator: int) -> int:
    shown = f"{numerator}/{denominator}"
    if not denominator:
        raise Problem(Rule.INVALID_VALUE, ARRAY, shown, "but a denominator may not be 0")
    if numerator % denominator:
        raise Problem(Rule.NOT_EMULATED, ARRAY, shown, "but the emulator takes whole numbers only")
    return numerator // denominator
