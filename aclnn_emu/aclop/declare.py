"""Declaring a single operator's adapter, whose signature has the operator's own names.

Parameters before `*` are its inputs and then its outputs, and those after it are its attributes.
The body fills in a `Plan`, and sees every tensor as a plain array on the device, whatever its
storage format and wherever its data is.
"""

import functools
import importlib
import inspect
import math
import pkgutil
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

from aclnn_emu.aclop.objects import Attribute, Description
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, Role
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    COMPLEX,
    F16,
    F32,
    F64,
    I32,
    I64,
    INTEGERS,
    NUMPY,
    DType,
)
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Use, packed_strides
from emu_core.device.memory import Device
from emu_core.device.steps import Slot, Step
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

F = TypeVar("F", bound=Callable[..., None])


class OpPlan(Plan):
    hf32: str
    """The compiler's option ACL_ALLOW_HF32: a digit for convolutions, and one for products."""
    device: Device
    overflowed: set[Device]
    """The machine's record, which a kernel may read or change when it runs."""
    draws: Iterator[int]
    """Numbers the runs of the random operators that keep a state."""

    def act(self, action: Callable[..., None]) -> None:
        """Queue a kernel that touches no tensor."""
        self.steps.append(Step(action, (), ()))

    def _slot(self, tensor: Tensor, use: Use, dtype: DType | None, axes: Axes) -> Slot:
        assert isinstance(tensor, Argument)
        if tensor.is_phantom:
            layout = Layout.of(NUMPY[tensor.dtype], tensor.shape, tensor.strides)
            return Slot(None, tensor.name, use, layout, layout.dtype, axes)
        if tensor.held_as is not None:
            tensor, dtype = (
                tensor.but(dtype=tensor.held_as),
                tensor.dtype if dtype is None else dtype,
            )
        return super()._slot(tensor, use, dtype, axes)


class Argument(Tensor):
    """Its own `format` is always ND. The caller's is in `described`."""

    described: Description
    held_as: DType | None = None
    is_phantom = False

    @classmethod
    def of(cls, described: Description, name: str, place: int) -> "Argument":
        made = cls()
        made.described, made.name, made.place, made.origin = described, name, place, made
        made.dtype, made.format = DType(described.dtype), aclFormat.ACL_FORMAT_ND
        made.offset = made.data = 0
        made.take(described.shape)
        return made

    def take(self, shape: Sequence[int]) -> None:
        self.shape = self.storage = tuple(shape)
        self.strides = packed_strides(shape)

    @property
    def is_open(self) -> bool:
        """Whether it is an output whose shape the caller has left to the operator."""
        return min(self.shape, default=0) < 0

    def fit(self, shape: Sequence[int]) -> "Argument":
        """Give an output its true shape. As on hardware, any of the same size will do for it."""
        if not self.is_open and self.size != math.prod(shape):
            require.shape(self, shape)
        require.value(
            f"{self.name}'s shape",
            tuple(shape),
            min(shape, default=0) >= 0,
            "as the other arguments make it",
        )
        self.take(shape)
        return self

    def viewed(self, *shape: int) -> "Argument":
        """The same elements in another shape."""
        require.shape_rule(
            self, self.size == math.prod(shape), f"but must hold {math.prod(shape)} elements"
        )
        return self.but(shape=shape, strides=packed_strides(shape))

    def converted(self, dtype: DType) -> "Argument":
        """As if it had this type, to or from which its elements are converted."""
        return self.but(dtype=dtype, held_as=DType(self.described.dtype))

    def phantom(self, name: str, shape: Sequence[int]) -> "Argument":
        """A tensor with no memory, where only a shape is needed or a result is not wanted."""
        require.value(name, tuple(shape), min(shape, default=0) >= 0, "but may not be negative")
        made = self.but(name=name, is_phantom=True, held_as=None)
        made.take(shape)
        return made

    def permuted(self, order: Iterable[int]) -> "Argument":
        axes = tuple(order)
        shape, strides = (tuple(x[axis] for axis in axes) for x in (self.shape, self.strides))
        return self.but(shape=shape, strides=strides)

    def axes_as(self, wanted: str, given: str = "") -> "Argument":
        """A view with its axes in the order `wanted`, such as "NCHW", and with that format."""
        require.rank(self, len(wanted), len(wanted))
        own = given or self.axis_names(wanted)
        require.one_of(f"{self.name}'s format", own, _ORDERS[len(wanted)])
        view = self.permuted(map(own.index, wanted))
        return view.but(format=aclFormat[f"ACL_FORMAT_{wanted}"])

    def axis_names(self, usual: str) -> str:
        """Those of the caller's format, if it names this many axes."""
        return axis_names(self.described.format, len(usual)) or usual


_ORDERS = {3: ("NCL",), 4: ("NCHW", "NHWC", "HWCN"), 5: ("NCDHW", "NDHWC")}


def axis_names(format: int, rank: int) -> str:
    name = aclFormat(format).name.removeprefix("ACL_FORMAT_")
    return name if name in _ORDERS.get(rank, ()) else ""


class Known(In):
    """An input whose values decide the plan, and which the body gets as `read` gives them."""

    def __init__(self, dtypes: DTypes, read: Callable[[str, Array], object]) -> None:
        super().__init__(dtypes)
        self.read = read


def _single(name: str, values: Array) -> object:
    require.value(f"{name}'s shape", values.shape, values.size == 1, "but must hold one element")
    return values.item()


FLOAT = DTypes({F16, BF16, F32, F64})
INDEX = DTypes({I32, I64})
REAL = DTypes(INTEGERS | {F16, BF16, F32, F64, BOOL})
NUMBER = DTypes(INTEGERS | COMPLEX | {F16, BF16, F32, F64, BOOL})

Input: TypeAlias = Annotated[Argument, In()]
"""Of any type, or of those that the ACLNN operator takes to which the body passes it."""
Floats: TypeAlias = Annotated[Argument, In(FLOAT)]
Reals: TypeAlias = Annotated[Argument, In(REAL)]
Numbers: TypeAlias = Annotated[Argument, In(NUMBER)]
Indices: TypeAlias = Annotated[Argument, In(INDEX)]
Inputs: TypeAlias = Annotated[list[Argument], In()]
Output: TypeAlias = Annotated[Argument, Out()]
FloatOutput: TypeAlias = Annotated[Argument, Out(FLOAT)]
IndexOutput: TypeAlias = Annotated[Argument, Out(INDEX)]
Outputs: TypeAlias = Annotated[list[Argument], Out()]
Ints: TypeAlias = Annotated[tuple[int, ...], Known(INDEX, lambda _, x: tuple(x.ravel().tolist()))]
Int: TypeAlias = Annotated[int, Known(INDEX, _single)]
Real: TypeAlias = Annotated[float, Known(REAL, _single)]
ListInt: TypeAlias = tuple[int, ...]
ListFloat: TypeAlias = tuple[float, ...]

_KINDS: dict[object, tuple[str, ...]] = {
    bool: ("Bool", "Int"),
    int: ("Int", "Bool", "DataType"),
    float: ("Float",),
    str: ("String",),
    DType: ("DataType", "Int"),
    ListInt: ("ListInt",),
    ListFloat: ("ListFloat",),
}
"""The setters that will do for an attribute, with the usual one first."""


class Port(NamedTuple):
    """An input or an output."""

    name: str
    role: Role
    optional: bool
    many: bool

    @classmethod
    def of(cls, parameter: inspect.Parameter) -> "Port":
        annotation, *rest = typing.get_args(parameter.annotation)
        if optional := rest == [types.NoneType]:
            annotation, *rest = typing.get_args(annotation)
        return cls(parameter.name, rest[0], optional, typing.get_origin(annotation) is list)

    def __str__(self) -> str:
        return self.name + "..." * self.many + "?" * self.optional


class Adapter:
    def __init__(self, name: str, body: Callable[..., None]) -> None:
        self.name, self.body = name, body

    @functools.cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.body).parameters.values())[1:]

    @functools.cached_property
    def _ports(self) -> list[Port]:
        return [Port.of(p) for p in self._parameters if p.kind is not p.KEYWORD_ONLY]

    @functools.cached_property
    def inputs(self) -> list[Port]:
        return [port for port in self._ports if port.role.reads]

    @functools.cached_property
    def outputs(self) -> list[Port]:
        return [port for port in self._ports if port.role.writes]

    @functools.cached_property
    def attributes(self) -> dict[str, inspect.Parameter]:
        """A name that Python reserves is declared with an underscore after it."""
        named = [p for p in self._parameters if p.kind is p.KEYWORD_ONLY]
        return {p.name.removesuffix("_"): p for p in named}

    def settings(self, given: Mapping[str, Attribute]) -> dict[str, Any]:
        """The body's keywords. Hardware ignores an attribute that the operator does not have."""
        found = {}
        for name, parameter in self.attributes.items():
            kinds = _KINDS[parameter.annotation]
            if name in given:
                kind, value = given[name]
                reason = f"set by aclopSetAttr{kind}, but it needs aclopSetAttr{kinds[0]}"
                require.value(name, value, kind in kinds, reason)
                if parameter.annotation is DType:
                    require.value(name, value, value in list(DType), "which is no aclDataType")
                found[parameter.name] = parameter.annotation(value)
            elif parameter.default is parameter.empty:
                reason = f"but the operator needs it: call aclopSetAttr{kinds[0]}"
                raise Problem(Rule.NULL_ARGUMENT, name, "not set", reason)
        return found


def assign(ports: Sequence[Port], given: Sequence[Description], count: str) -> list[Port | None]:
    """The port of each tensor, or None for one that only holds a place.

    Optional ports may be left off the end, or passed over by a tensor with a later port's name.
    """
    found: list[Port | None] = []
    surplus = len(given) - sum(not port.many for port in ports)
    waiting = [each for port in ports for each in [port] * (surplus if port.many else 1)]
    wrong = Problem(
        Rule.INVALID_VALUE, count, len(given), f"but must count {', '.join(map(str, ports))}"
    )
    for described in given:
        names = [port.name for port in waiting]
        skipped = names.index(described.name) if described.name in names else 0
        if all(port.optional for port in waiting[:skipped]):
            del waiting[:skipped]
        if not waiting:
            if not described.is_absent:
                raise wrong
            found.append(None)
            continue
        port = waiting.pop(0)
        if described.is_absent and not port.optional:
            raise Problem(Rule.NULL_ARGUMENT, port.name, "absent", "but is required")
        found.append(None if described.is_absent else port)
    if any(not port.optional and port not in found for port in ports):
        raise wrong
    return found


_declared: dict[str, Adapter] = {}


def adapter(body: F) -> F:
    """Declare the operator that has this function's name."""
    return also(body.__name__)(body)


def also(*names: str) -> Callable[[F], F]:
    """Declare operators with this body and other names."""

    def declare(body: F) -> F:
        _declared.update({name: Adapter(name, body) for name in names})
        return body

    return declare


@functools.cache
def adapters() -> dict[str, Adapter]:
    """All of them, by the operator's type. They load at the first call."""
    package = importlib.import_module(f"{__package__}.adapters")
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")
    return _declared
