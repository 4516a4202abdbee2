"""A call and its result as plain data, to and from JSON that nobody has vouched for."""

import base64
import ctypes
import math
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np
from attrs import Factory, evolve, frozen

from aclnn_emu.vendor.dtypes import NUMPY
from aclnn_emu.vendor.enums import aclDataType, aclFormat
from emu_core.base.arrays import Array
from emu_core.device.access import packed_strides
from emu_core.kernels.shape.formats import Format, Tiling, usual_c0

T = TypeVar("T")

MAX_BYTES = 64 << 20
"""Of all the tensors of one call. aclnnMlaProlog needs most of it, when spoilt to COMPLEX128."""
MAX_ITEMS = 256
MAX_RANK = 16
MAX_TEXT = 500

NUMBERS: dict[str, Any] = {
    "bool": ctypes.c_bool,
    "int8_t": ctypes.c_int8,
    "int": ctypes.c_int32,
    "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "aclDataType": ctypes.c_int32,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}
ARRAYS = {"aclIntArray": "int64_t", "aclFloatArray": "float", "aclBoolArray": "bool"}
LISTS = {"aclTensorList": "aclTensor", "aclScalarList": "aclScalar"}
REALS = ("float", "double")

STAGES = ("phase 1", "phase 2", "the wait")
ABSENT, CRASH, HANG, SKIPPED = "absent", "crash", "hang", "skipped"
NO_MEMORY = "no memory"

_DTYPES = {dtype.name.removeprefix("ACL_"): dtype for dtype in NUMPY}
_FORMATS = {f.name.removeprefix("ACL_").removeprefix("FORMAT_"): f for f in aclFormat}
_FORMAT_NAMES = {format: name for name, format in _FORMATS.items()}
_DIMS = rf"\[((?:[0-9]{{1,7}},?\b){{0,{MAX_RANK}}})\]"
_TENSOR = re.compile(rf"(\w+){_DIMS}(?: (\w+))?(?: strides{_DIMS}\+([0-9]{{1,7}}))?(?: =(\S*))?")


class Malformed(Exception):
    """The data is not what it should be. The message says how."""


@frozen
class Tensor:
    """Also a scalar, with no dimensions."""

    dtype: aclDataType
    shape: tuple[int, ...]
    data: bytes = b""
    """The storage's first elements, which repeat to fill it. With none, it holds a filler."""
    format: aclFormat = aclFormat.ACL_FORMAT_ND
    strides: tuple[int, ...] | None = None
    """None if it is contiguous."""
    offset: int = 0

    @property
    def extent(self) -> int:
        """The elements in its storage."""
        if self.strides is None or 0 in self.shape:
            return self.offset + math.prod(self.shape)
        steps = zip(self.shape, self.strides, strict=True)
        return self.offset + 1 + sum((length - 1) * stride for length, stride in steps)

    @property
    def nbytes(self) -> int:
        return self.extent * NUMPY[self.dtype].itemsize

    def stored(self) -> bytes:
        dtype = NUMPY[self.dtype]
        filler = np.zeros(1, dtype) if dtype.type is np.void else np.array([3, 0, 2]).astype(dtype)
        pattern = self.data or filler.tobytes()
        return (pattern * (self.nbytes // len(pattern) + 1))[: self.nbytes]

    def storage(self) -> Array:
        return np.frombuffer(self.stored(), NUMPY[self.dtype])

    def storage_dims(self) -> tuple[int, ...]:
        """A FRACTAL_NZ tensor that needs no padding has the shape of its tiles."""
        if self.strides is not None:
            return (self.extent,)
        if self.format is aclFormat.ACL_FORMAT_FRACTAL_NZ:
            width = usual_c0(NUMPY[self.dtype].itemsize)
            if (
                math.prod(tiles := Tiling(Format.FRACTAL_NZ, self.shape, width).storage)
                == self.extent
            ):
                return tiles
        return self.shape

    def steps(self) -> tuple[int, ...]:
        return packed_strides(self.shape) if self.strides is None else self.strides

    def __str__(self) -> str:
        text = self.dtype.name.removeprefix("ACL_") + _spelt(self.shape)
        if self.format is not aclFormat.ACL_FORMAT_ND:
            text += f" {_FORMAT_NAMES[self.format]}"
        if self.strides is not None:
            text += f" strides{_spelt(self.strides)}+{self.offset}"
        return text

    def to_json(self) -> str:
        return f"{self} ={base64.b64encode(self.data).decode()}" if self.data else str(self)

    @classmethod
    def from_json(cls, given: object) -> Self:
        if not (isinstance(given, str) and (match := _TENSOR.fullmatch(given))):
            raise Malformed(f"{brief(given)} is not a tensor")
        dtype, shape, format, strides, offset, data = match.groups()
        if dtype not in _DTYPES or (format or "ND") not in _FORMATS:
            raise Malformed(f"{brief(given)} has an unknown type or format")
        try:
            content = base64.b64decode(data or "", validate=True)
        except ValueError:
            raise Malformed(f"the data of {brief(given)} is not Base64") from None
        tensor = cls(_DTYPES[dtype], _dims(shape), content, _FORMATS[format or "ND"])
        if strides is not None:
            tensor = evolve(tensor, strides=_dims(strides), offset=int(offset))
        if len(tensor.steps()) != len(tensor.shape):
            raise Malformed(f"{brief(given)} needs one stride for each dimension")
        if max(tensor.nbytes, math.prod(filter(None, tensor.shape))) > MAX_BYTES:
            raise Malformed(f"{brief(given)} is larger than {MAX_BYTES} bytes")
        if len(content) % NUMPY[tensor.dtype].itemsize:
            raise Malformed(f"the data of {brief(given)} ends inside an element")
        return tensor


def _spelt(dims: tuple[int, ...]) -> str:
    return f"[{','.join(map(str, dims))}]"


def _dims(text: str) -> tuple[int, ...]:
    return tuple(map(int, filter(None, text.split(","))))


class Argument(NamedTuple):
    name: str
    kind: str
    """Its C type, without `const` and `*`."""
    out: bool
    """Whether the operator writes it."""
    value: Any
    """None for NULL, a number, a string, a `Tensor`, or a tuple of numbers or of those."""


@frozen
class Call:
    operator: str
    change: str
    """What was done to a valid call to get this one. Empty for a valid call."""
    arguments: tuple[Argument, ...]

    @property
    def label(self) -> str:
        return self.change or "a valid call"

    def tensors(self) -> Iterator[tuple[str, Argument, Tensor]]:
        """Each with a name such as `self` or `tensors[1]`."""
        for argument in self.arguments:
            if argument.kind == "aclTensor" and argument.value:
                yield argument.name, argument, argument.value
            elif argument.kind == "aclTensorList":
                for at, member in enumerate(argument.value or ()):
                    yield f"{argument.name}[{at}]", argument, member

    def to_json(self) -> dict[str, Any]:
        arguments = [[*a[:3], value_to_json(a.value)] for a in self.arguments]
        return {"operator": self.operator, "change": self.change, "arguments": arguments}

    @classmethod
    def from_json(cls, line: dict[str, Any]) -> Self:
        arguments = field(line, "arguments", lambda given: items(given, _argument))
        call = cls(field(line, "operator", _name), field(line, "change", text), arguments)
        sizes = {name: tensor.nbytes for name, _, tensor in call.tensors()}
        if len({argument.name for argument in arguments}) < len(arguments):
            raise Malformed("two arguments have the same name")
        if len(sizes) > MAX_ITEMS or sum(sizes.values()) > MAX_BYTES:
            raise Malformed(f"a call has at most {MAX_ITEMS} tensors and {MAX_BYTES} bytes")
        return call


@frozen
class Result:
    statuses: tuple[int, ...] = ()
    """Of the `STAGES`, as far as the call came."""
    workspace: int = 0
    ending: str = ""
    """Why it went no further, if no status says so."""
    message: str = ""
    changed: dict[str, Tensor] = Factory(dict)
    """The tensors whose storage or shape the call changed, by name: the whole storage, flat."""
    shapes: dict[str, tuple[int, ...]] = Factory(dict)
    """The outputs to which it gave another shape."""

    @property
    def passed(self) -> bool:
        return self.statuses == (0, 0, 0) and not self.ending

    def to_json(self) -> dict[str, Any]:
        return {
            "statuses": self.statuses,
            "workspace": self.workspace,
            "ending": self.ending,
            "message": self.message,
            "changed": {name: tensor.to_json() for name, tensor in self.changed.items()},
            "shapes": self.shapes,
        }

    @classmethod
    def from_json(cls, line: dict[str, Any], call: Call) -> Self:
        tensors = {name: tensor for name, _, tensor in call.tensors()}

        def by_tensor(read: Callable[[object], T]) -> Callable[[object], dict[str, T]]:
            def read_all(given: object) -> dict[str, T]:
                if not isinstance(given, dict) or not given.keys() <= tensors.keys():
                    raise Malformed(f"{brief(given)} does not name the call's tensors")
                return {name: read(value) for name, value in given.items()}

            return read_all

        result = cls(
            field(line, "statuses", lambda given: items(given, lambda s: number("int", s))),
            field(line, "workspace", lambda given: number("uint64_t", given)),
            field(line, "ending", text),
            field(line, "message", text),
            field(line, "changed", by_tensor(Tensor.from_json)),
            field(line, "shapes", by_tensor(lambda given: value_from_json("aclIntArray", given))),
        )
        statuses = result.statuses
        if result.ending not in ("", ABSENT, CRASH, HANG, SKIPPED, NO_MEMORY):
            raise Malformed(f"ending: {brief(result.ending)} is not known")
        unexplained = len(statuses) < len(STAGES) and not any(statuses) and not result.ending
        if unexplained or len(statuses) > len(STAGES) or any(statuses[:-1]):
            raise Malformed(f"statuses: no call ends with {brief(list(statuses))}")
        for name, after in result.changed.items():
            if (after.dtype, after.extent) != (tensors[name].dtype, tensors[name].extent):
                raise Malformed(f"changed: {after} is not the storage of {name}, {tensors[name]}")
        if None in result.shapes.values():
            raise Malformed("shapes: one is null")
        return result


def value_to_json(value: Any) -> Any:
    if isinstance(value, tuple):
        return [value_to_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value.to_json() if isinstance(value, Tensor) else value


def value_from_json(kind: str, given: object) -> Any:
    if kind in NUMBERS:
        return number(kind, given)
    if kind not in ("aclTensor", "aclScalar", "char", *ARRAYS, *LISTS):
        raise Malformed(f"{brief(kind)} is not a type of argument")
    if given is None:
        return None
    if kind in ARRAYS:
        return items(given, lambda item: number(ARRAYS[kind], item))
    if kind in LISTS:
        return items(given, lambda item: _descriptor(LISTS[kind], item))
    return text(given) if kind == "char" else _descriptor(kind, given)


def _descriptor(kind: str, given: object) -> Tensor:
    tensor = Tensor.from_json(given)
    if kind == "aclScalar" and (tensor.shape or tensor.offset):
        raise Malformed(f"{brief(given)} is not a scalar")
    return tensor


def _argument(given: object) -> Argument:
    match given:
        case [name, str(kind), bool(out), value]:
            return Argument(_name(name), kind, out, value_from_json(kind, value))
    raise Malformed(f"{brief(given)} is not an argument")


def _name(given: object) -> str:
    if not (isinstance(given, str) and re.fullmatch(r"\w{1,100}", given, re.ASCII)):
        raise Malformed(f"{brief(given)} is not a name")
    return given


def number(kind: str, given: object) -> Any:
    if kind in REALS and (type(given) is float or given in ("nan", "inf", "-inf")):
        return float(given)
    if kind not in REALS and isinstance(given, int) and NUMBERS[kind](given).value == given:
        return given
    raise Malformed(f"{brief(given)} is not a value of type {kind}")


def text(given: object) -> str:
    if not isinstance(given, str) or len(given) > MAX_TEXT:
        raise Malformed(f"{brief(given)} is not a text of at most {MAX_TEXT} characters")
    return given


def items(given: object, read: Callable[[object], T]) -> tuple[T, ...]:
    if not isinstance(given, list) or len(given) > MAX_ITEMS:
        raise Malformed(f"{brief(given)} is not a list of at most {MAX_ITEMS} items")
    return tuple(map(read, given))


def field(line: dict[str, Any], name: str, read: Callable[[object], T]) -> T:
    if name not in line:
        raise Malformed(f"it has no {name!r}")
    try:
        return read(line[name])
    except Malformed as error:
        raise Malformed(f"{name}: {error}") from None


def brief(given: object) -> str:
    return shown if len(shown := ascii(given)) <= 60 else f"{shown[:57]}..."


def printable(words: str) -> str:
    """On one line, and with nothing that a terminal would act on."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(words.split()))
