"""The table from Python annotations to C types: how each is spelt, passed, checked and returned.

A parameter's annotation is a handle class, an `IntEnum`, or one of the aliases below.
`| None` lets it be NULL, and `Enum | int` lets through values outside the enum.
"""

import ctypes
import enum
import functools
import itertools
import numbers
import operator
import os
import struct
import threading
import types
import typing
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeAlias

import attrs
import numpy as np

from emu_core.base.arrays import Array
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address

_ADDRESSES = 2**64


class CType:
    """`spelling` is its C name and `code` its format for the `struct` module."""

    spelling: str
    code: str

    def from_c(self, raw: Any) -> Any:
        """The value that a Python caller would have passed for these bits."""
        return raw

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        """What the function's body gets for an argument."""
        raise NotImplementedError

    def to_c(self, value: Any) -> bytes:
        """An out-value or a result as C lays it out."""
        return struct.pack(self.code, value)

    def wrong_type(self, name: str, value: object, wanted: str) -> TypeError:
        return TypeError(f"{name} must be {wanted} ({self.spelling}), not {type(value).__name__}")


class Integer(CType):
    def __init__(self, spelling: str, code: str) -> None:
        self.spelling, self.code = spelling, code
        bits = 1 if code == "?" else 8 * struct.calcsize(code)
        self.range = (
            range(-(2 ** (bits - 1)), 2 ** (bits - 1)) if code.islower() else range(2**bits)
        )

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if type(value) is int and value in self.range:
            return value
        try:
            number = operator.index(bool(value) if isinstance(value, np.bool_) else value)
        except TypeError:
            raise self.wrong_type(name, value, "an integer") from None
        if number not in self.range:
            raise Problem(Rule.INVALID_VALUE, name, number, f"which {self.spelling} cannot hold")
        return number


class Real(CType):
    def __init__(self, spelling: str, code: str) -> None:
        self.spelling, self.code = spelling, code

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if type(value) is not float and not isinstance(value, numbers.Real):
            raise self.wrong_type(name, value, "a number")
        return ctypes.c_float(float(value)).value if self.code == "f" else float(value)


class Enumerated(Integer):
    def __init__(self, members: type[enum.IntEnum], closed: bool) -> None:
        super().__init__(members.__name__, "i")
        self._class, self._closed = members, closed
        self.members = {member.value: member for member in members}

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if type(value) is int and value in self.members:
            return self.members[value]
        if isinstance(value, enum.Enum) and not isinstance(value, self._class):
            raise self.wrong_type(name, value, "a member of its own enum")
        number = super().accept(machine, name, value)
        if self._closed and number not in self.members:
            raise not_a_member(name, number, self._class)
        return self.members.get(number, number)


def not_a_member(name: str, value: int, members: type[enum.IntEnum]) -> Problem:
    return Problem(Rule.INVALID_VALUE, name, value, f"which is no member of {members.__name__}")


class Opaque(CType):
    code = "P"

    def __init__(self, kind: type[Resource], nullable: bool, const: bool) -> None:
        self.spelling = f"const {kind.c_type}" if const else kind.c_type
        self.kind, self.nullable = kind, nullable

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if value is not None and not isinstance(value, int | Resource):
            if not hasattr(value, "__index__") or isinstance(value, np.ndarray):
                raise self.wrong_type(name, value, "a handle")
            value = operator.index(value)
        if value:
            return machine.resolve(name, value, self.kind)
        if self.nullable:
            return None
        raise Problem(Rule.NULL_ARGUMENT, name, None, f"but must be a valid {self.kind.c_type}")

    def to_c(self, value: Resource | None) -> bytes:
        return struct.pack("P", value.handle if value else 0)


class Untyped(CType):
    """`void*`: an address, None, or from Python any contiguous buffer."""

    code = "P"

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if type(value) is int and 0 <= value < _ADDRESSES:
            return Address(value)
        if isinstance(value, bytes | bytearray | memoryview):
            value = np.asarray(memoryview(value))
        if isinstance(value, np.ndarray):
            if not value.flags.c_contiguous or value.dtype.hasobject:
                raise self.wrong_type(name, value, "a contiguous buffer of plain data")
            return Address.of(value)
        if value is not None and (not hasattr(value, "__index__") or isinstance(value, Resource)):
            raise self.wrong_type(name, value, "an address, a buffer or None")
        address = operator.index(value or 0)
        if not 0 <= address < _ADDRESSES:
            raise Problem(Rule.INVALID_POINTER, name, address, "which is not an address")
        return Address(address)


class ByPointer(Untyped):
    """A pointer to one number whose type other arguments decide. Python passes the number."""

    def from_c(self, raw: int) -> Address:
        return Address(raw)

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, numbers.Number | np.generic) and not isinstance(value, str | bytes):
            return value
        return super().accept(machine, name, value)


def read_number(machine: Machine, name: str, given: "Number", dtype: np.dtype[Any]) -> Any:
    """The NumPy scalar that a `Number` argument stands for."""
    if isinstance(given, Address):
        machine.memory.require_host(name, given, dtype.itemsize)
        return np.frombuffer(ctypes.string_at(given, dtype.itemsize), dtype)[0]
    if isinstance(given, complex | np.complexfloating) and dtype.kind != "c":
        raise TypeError(f"{name} must be real, not complex")
    try:
        with np.errstate(over="ignore"):
            return dtype.type(given)
    except (OverflowError, ValueError):
        raise Problem(Rule.INVALID_VALUE, name, given, f"which {dtype} cannot hold") from None


class Text(CType):
    """`const char*`. A returned string lasts for ever, or if `transient`, until the next one."""

    code = "P"

    def __init__(self, transient: bool = False, spelling: str = "const char*") -> None:
        self.spelling = spelling
        self._latest = threading.local() if transient else None

    def from_c(self, raw: int) -> Address | None:
        return Address(raw) if raw else None

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, Address):
            at, value = int(value), b""
            while b"\0" not in value[-pages.PAGE :]:  # a page at a time, in case it has no end
                machine.memory.require_host(name, at, size := pages.PAGE - at % pages.PAGE)
                at, value = at + size, value + ctypes.string_at(at, size)
            value = value.partition(b"\0")[0]
        if value is not None and not isinstance(value, str | bytes | os.PathLike):
            raise self.wrong_type(name, value, "a string or None")
        return None if value is None else os.fsdecode(value)

    def to_c(self, value: str | None) -> bytes:
        if value is None:
            return super().to_c(0)
        if self._latest is None:
            return super().to_c(ctypes.addressof(_lasting(value)))
        self._latest.text = ctypes.create_string_buffer(os.fsencode(value))
        return super().to_c(ctypes.addressof(self._latest.text))


@functools.cache
def _lasting(text: str) -> ctypes.Array[ctypes.c_char]:
    return ctypes.create_string_buffer(os.fsencode(text))


class ArrayOf(CType):
    """An input array whose length is the parameter named `count`.

    The body gets a tuple of at most `limit` items, or None for NULL, and judges the count itself.
    """

    code = "P"

    def __init__(self, item: object, count: str, limit: int, const: bool = True) -> None:
        self.item, self.count, self.limit = c_type(item), count, limit
        is_pointer = self.item.spelling.endswith("*")
        self.spelling = (
            f"{self.item.spelling} const*" if is_pointer else f"const {self.item.spelling}*"
        )
        if not const:
            self.spelling = f"{self.item.spelling}*"

    def from_c(self, raw: int) -> Address | None:
        return Address(raw) if raw else None

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if type(value) is Address:
            return value
        if isinstance(value, str) or not isinstance(value, Sequence | np.ndarray | Address | None):
            raise self.wrong_type(name, value, "a sequence or None")
        return value

    def items(self, machine: Machine, name: str, value: Any, count: int) -> tuple[Any, ...] | None:
        if value is None:
            return None
        if not 0 <= count <= self.limit:
            count = max(0, min(count, self.limit))
        if isinstance(value, Address) and isinstance(self.item, Record):
            size = struct.calcsize(self.item.code)
            machine.memory.require_host(name, value, size * count)
            rows = struct.iter_unpack(self.item.code, ctypes.string_at(value, size * count))
            value = [self.item.assembled(iter(row)) for row in rows]
        elif isinstance(value, Address):
            layout = repeated(count, self.item.code)
            machine.memory.require_host(name, value, layout.size)
            value = pages.unpack(layout, value)
            if not isinstance(self.item, Opaque):
                return value  # type: ignore[no-any-return]
        if len(value) < count:
            reason = f"which has fewer than the {count} items that {self.count} states"
            raise Problem(Rule.OUT_OF_BOUNDS, name, list(value), reason)
        return tuple(self.item.accept(machine, f"{name}[{i}]", value[i]) for i in range(count))


@functools.lru_cache(maxsize=256)
def repeated(count: int, code: str) -> struct.Struct:
    return struct.Struct(f"{count}{code}")


def needs_no_check(kind: CType) -> bool:
    """Whether `accept` has nothing to do for a value that C has passed."""
    return type(kind) in (Integer, Real) and kind.code != "?"


class OutArray(CType):
    """An array of the caller's that the function fills."""

    def __init__(self, item: object) -> None:
        self.item = c_type(item)
        self.spelling = self.item.spelling

    def to_c(self, value: Sequence[Any]) -> bytes:
        return b"".join(map(self.item.to_c, value))


class NewArray(OutArray):
    """An array that the function allocates and the caller releases with `delete[]` or `free`."""

    def __init__(self, item: object, freed: bool = False) -> None:
        super().__init__(item)
        self.freed = freed
        self.spelling += "*"

    def to_c(self, value: Sequence[Any]) -> bytes:
        data, process = super().to_c(value), ctypes.CDLL(None)
        # Sanitizers pair delete[] with new[]; a C program has only malloc and free.
        allocate = process.malloc if self.freed else getattr(process, "_Znam", process.malloc)
        allocate.restype = ctypes.c_size_t
        address = allocate(ctypes.c_size_t(len(data)))
        ctypes.memmove(address, data, len(data))
        return struct.pack("P", address)


class OutText(CType):
    """A `char` buffer of the caller's. The body keeps to its size; None writes nothing."""

    spelling = "char"

    def to_c(self, value: str | None) -> bytes:
        return b"" if value is None else os.fsencode(value) + b"\0"


class Record(CType):
    """A struct, declared as an attrs class. A field with a `length` in its metadata is an array."""

    def __init__(self, declared: type) -> None:
        self.declared, self.spelling = declared, declared.__name__
        self.fields = [
            (
                field.name,
                c_type(field.metadata.get("item", field.type)),
                field.metadata.get("length"),
            )
            for field in attrs.fields(declared)
        ]
        codes = "".join(f"{length or ''}{kind.code}" for _, kind, length in self.fields)
        widest = max((code for code in codes if not code.isdigit()), key=struct.calcsize)
        self.code = f"0{widest}{codes}0{widest}"

    def to_c(self, value: object) -> bytes:
        return struct.pack(self.code, *self._flattened(value))

    def _flattened(self, value: object) -> Iterator[object]:
        for name, kind, length in self.fields:
            item = getattr(value, name)
            if isinstance(kind, Record):
                yield from kind._flattened(item)
            elif isinstance(item, str):
                yield from item.encode().ljust(length or 0, b"\0")
            else:
                yield from item if length else [item]

    def assembled(self, items: Iterator[object]) -> object:
        """From the numbers in a struct."""

        def field(kind: CType, length: int | None) -> object:
            if length:
                return tuple(itertools.islice(items, length))
            return kind.assembled(items) if isinstance(kind, Record) else next(items)

        return self.declared(*(field(kind, length) for _, kind, length in self.fields))

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if not isinstance(value, self.declared):
            raise self.wrong_type(name, value, "a struct")

        def field(own: str, kind: CType, length: int | None) -> object:
            accept = functools.partial(kind.accept, machine, f"{name}.{own}")
            return (
                tuple(map(accept, getattr(value, own))) if length else accept(getattr(value, own))
            )

        return self.declared(*itertools.starmap(field, self.fields))


class PointerTo(CType):
    """A pointer to a struct that the function reads. Python passes the struct.

    The body gets the struct, or None for NULL.
    """

    code = "P"

    def __init__(self, declared: type, const: bool = True) -> None:
        self.item = Record(declared)
        self.spelling = f"{'const ' if const else ''}{self.item.spelling}*"

    def from_c(self, raw: int) -> Address | None:
        return Address(raw) if raw else None

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, Address):
            layout = struct.Struct(self.item.code)
            machine.memory.require_host(name, value, layout.size)
            items = pages.unpack(layout, value)
            value = self.item.assembled(iter(items))
        return None if value is None else self.item.accept(machine, name, value)


class Const:
    """Marks a handle parameter that the prototype spells `const`."""

    const = True


MAY_BE_NULL = "may be NULL"
"""Marks an out-value that a C caller may decline by passing NULL."""
MUST_BE_NULL = "must be NULL"
"""Marks a reserved one, which a C caller must decline."""


def c_type(annotation: object) -> CType:
    extras: tuple[object, ...] = ()
    options = _alternatives(annotation)
    if typing.get_origin(options[0]) is Annotated:
        base, *rest = typing.get_args(options[0])
        options, extras = (*_alternatives(base), *options[1:]), tuple(rest)
    if stated := [extra for extra in extras if isinstance(extra, CType)]:
        return stated[-1]
    first = options[0]
    if isinstance(first, type) and issubclass(first, Resource):
        const = any(isinstance(extra, Const) and extra.const for extra in extras)
        return Opaque(first, types.NoneType in options, const)
    if isinstance(first, type) and issubclass(first, enum.IntEnum):
        return Enumerated(first, closed=int not in options)
    if isinstance(first, type) and attrs.has(first):
        return Record(first)
    raise TypeError(f"{annotation} does not say which C type it is")


def _alternatives(annotation: object) -> tuple[Any, ...]:
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    return typing.get_args(annotation) if is_union else (annotation,)


CBool: TypeAlias = Annotated[bool, Integer("bool", "?")]
Char: TypeAlias = Annotated[int, Integer("char", "B")]
CInt: TypeAlias = Annotated[int, Integer("int", "i")]
CUInt: TypeAlias = Annotated[int, Integer("unsigned int", "I")]
Int8: TypeAlias = Annotated[int, Integer("int8_t", "b")]
UInt8: TypeAlias = Annotated[int, Integer("uint8_t", "B")]
Int32: TypeAlias = Annotated[int, Integer("int32_t", "i")]
UInt32: TypeAlias = Annotated[int, Integer("uint32_t", "I")]
Int64: TypeAlias = Annotated[int, Integer("int64_t", "q")]
UInt64: TypeAlias = Annotated[int, Integer("uint64_t", "Q")]
Size: TypeAlias = Annotated[int, Integer("size_t", "N")]
CFloat: TypeAlias = Annotated[float, Real("float", "f")]
CDouble: TypeAlias = Annotated[float, Real("double", "d")]
CString: TypeAlias = Annotated[str | None, Text()]
CChars: TypeAlias = Annotated[str | None, Text(spelling="char*")]

# Callers may pass None or a buffer where a body sees an `Address`, hence `Any`.
Pointer: TypeAlias = Annotated[Any, Untyped("void*")]
ConstPointer: TypeAlias = Annotated[Any, Untyped("const void*")]
OutPointer: TypeAlias = Annotated[Address, Untyped("void*")]
Number: TypeAlias = Annotated[complex | np.generic | Array | None, ByPointer("const void*")]
