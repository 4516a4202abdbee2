"""From the arguments of a launch to the values and the operands of a stand-in."""

import ctypes
import operator
from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

import numpy as np

from cudnn_emu.device.machine import Gpu
from cudnn_emu.device_code.loading import Declared, Loaded
from cudnn_emu.device_code.signatures import ParameterType, Signature
from cudnn_emu.stand_ins import Extent, Launch
from emu_core.calls.c_types import CType
from emu_core.device.access import Layout, Operand, packed_strides
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_POINTER = np.dtype(np.uintp)


class _Arguments(CType):
    """C passes the address of each argument. Python passes the arguments."""

    spelling, code = "void**", "P"

    def from_c(self, raw: int) -> Address:
        return Address(raw)

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if not isinstance(value, Address | list | tuple | None):
            raise self.wrong_type(name, value, "a list or None")
        return () if value is None else value


Arguments: TypeAlias = Annotated[Address | Sequence[Any], _Arguments()]


def bind(
    gpu: Gpu, kernel: Signature, stand_in: Loaded, launch: Launch, args: Arguments
) -> tuple[dict[str, Any], list[Operand]]:
    """Each argument as it is now, and the memory that the pointers among them reach."""
    declared = stand_in.parameters
    kinds = (None,) * len(declared) if kernel.parameters is None else kernel.parameters
    if len(kinds) != len(declared):
        raise TypeError(f"it takes {len(declared)} arguments after the launch, not {len(kinds)}")
    dtypes = list(map(_dtype, declared, kinds))
    passed = [_POINTER if p.reach else dtype for p, dtype in zip(declared, dtypes, strict=True)]
    values = dict(zip((p.name for p in declared), _read(gpu, args, passed), strict=True))
    # Python's integers, so that a product of two extents cannot overflow.
    scope = {"launch": launch} | {n: v if v.dtype.names else v.item() for n, v in values.items()}
    operands = []
    for (name, reach, _), dtype in zip(declared, dtypes, strict=True):
        if reach:
            shape, strides = _extents(name, reach, scope)
            if all(shape):
                layout = Layout.of(dtype, shape, strides)
                operands.append(Operand(name, reach.use, int(values[name]), layout))
            else:
                values[name] = np.empty(shape, dtype)
    return values, operands


def _dtype(declared: Declared, kind: ParameterType | None) -> np.dtype[Any]:
    """Of a value, or of a pointer's elements."""
    name, reach, stated = declared
    if kind and kind.is_pointer and not reach:
        raise TypeError(f'{name} is {kind.spelling}, so it must say what it reaches, as In("n")')
    if kind and reach and not kind.is_pointer:
        raise TypeError(f"{name} is {kind.spelling}, which is not a pointer")
    known = kind.dtype if kind else None
    if known is None:
        if stated is None:
            raise TypeError(f"{name} needs a dtype, as the kernel's signature does not give one")
        return stated
    if stated is None:
        return known
    if not reach and stated != known:
        raise TypeError(f"{name} is annotated as {stated}, but the kernel takes {known}")
    return stated


def _read(gpu: Gpu, args: Arguments, dtypes: Sequence[np.dtype[Any]]) -> list[Any]:
    def fetch(name: str, address: int, dtype: np.dtype[Any]) -> Any:
        gpu.memory.require_host(name, address, dtype.itemsize)
        return np.frombuffer(ctypes.string_at(address, dtype.itemsize), dtype)[0]

    if isinstance(args, Address):
        addresses = [
            fetch("args", args + i * _POINTER.itemsize, _POINTER) for i in range(len(dtypes))
        ]
        return [fetch(f"args[{i}]", int(addresses[i]), dtype) for i, dtype in enumerate(dtypes)]
    try:
        return [np.array(arg, dtype)[()] for arg, dtype in zip(args, dtypes, strict=True)]
    except (TypeError, ValueError, OverflowError):
        reason = f"but the kernel takes {', '.join(map(str, dtypes)) or 'none'}"
        raise Problem(Rule.INVALID_VALUE, "args", args, reason) from None


def packed(gpu: Gpu, args: Arguments | bytes, places: Sequence[tuple[int, int]]) -> bytes:
    """The bytes of a kernel's parameters, given the offset and size of each."""
    whole = bytearray(sum(places[-1]) if places else 0)
    if isinstance(args, bytes):
        if len(args) < len(whole):
            reason = f"the parameters have {len(args)} bytes, but the kernel takes {len(whole)}"
            raise Problem.of(Rule.INVALID_VALUE, reason)
        return args
    if isinstance(args, Address):
        if places:
            gpu.memory.require_host("args", args, len(places) * _POINTER.itemsize)
        for at, (offset, size) in enumerate(places):
            address = ctypes.c_size_t.from_address(args + at * _POINTER.itemsize).value
            gpu.memory.require_host(f"args[{at}]", address, size)
            whole[offset : offset + size] = ctypes.string_at(address, size)
        return bytes(whole)
    try:
        for arg, (offset, size) in zip(args, places, strict=True):
            memoryview(whole)[offset : offset + size] = _bytes_of(arg, size)
    except (TypeError, ValueError, OverflowError):
        reason = f"but the kernel's parameters have {[size for _, size in places]} bytes"
        raise Problem(Rule.INVALID_VALUE, "args", args, reason) from None
    return bytes(whole)


def _bytes_of(arg: Any, size: int) -> bytes:
    """PTX gives only the size of a parameter, so the Python type decides the rest."""
    if isinstance(arg, np.generic | np.ndarray | bytes):
        return arg if isinstance(arg, bytes) else arg.tobytes()
    if isinstance(arg, float):
        return np.array(arg, f"f{size}").tobytes()
    number = operator.index(0 if arg is None else arg)
    return number.to_bytes(size, "little", signed=number < 0)


def _extents(
    name: str, reach: Extent, scope: dict[str, Any]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    def evaluate(expression: str) -> tuple[int, ...]:
        result = eval(expression, dict(scope))
        numbers = tuple(map(operator.index, result if isinstance(result, tuple) else (result,)))
        if any(number < 0 for number in numbers):
            raise ValueError(f"{expression!r} for {name} is {result}, which is negative")
        return numbers

    shape = evaluate(reach.shape)
    strides = evaluate(reach.strides) if reach.strides else packed_strides(shape)
    if len(strides) != len(shape):
        raise ValueError(f"{name} has {len(shape)} extents and {len(strides)} strides")
    return shape, strides
