"""What all backend descriptors share. Each kind is a class that lists its attributes."""

import copy
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from cudnn_emu.cudnn.common.dtypes import FLOAT, DType
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.graph import attribute_types
from cudnn_emu.cudnn.graph.attribute_types import ARRAY, DESCRIPTOR, HANDLE, INT64, Type
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import (
    cudnnBackendAttributeName_t,
    cudnnBackendDescriptorType_t,
    cudnnStatus_t,
)
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Name = cudnnBackendAttributeName_t
DescriptorType = cudnnBackendDescriptorType_t
Status = cudnnStatus_t
NOT_FINALIZED = Status.CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED

T = TypeVar("T")
D = TypeVar("D", bound="Description")

KINDS: "dict[str, type[Description]]" = {}
"""By the name of the descriptor type, each class that has been defined."""


class Attribute(Generic[T]):
    """One row of a descriptor's table. On an instance, it reads as the attribute's value.

    An attribute whose default is a tuple is an array. `suffix` follows the class's `prefix`.
    """

    def __init__(self, suffix: str, default: T, *types: Type, settable: bool = True) -> None:
        self.suffix, self.default, self.types, self.settable = suffix, default, types, settable
        self.is_array = isinstance(default, tuple)

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: "Description", owner: type) -> T: ...
    def __get__(self, instance: "Description | None", owner: type) -> Any:
        return self if instance is None else instance.values.get(self, self.default)

    def __set__(self, instance: "Description", value: T) -> None:
        instance.values[self] = value

    def accept(self, gpu: Gpu, element: Any) -> Any:
        """What is kept of one element that the caller gave."""
        if HANDLE in self.types:
            return gpu.resolve(ARRAY, element, Context) if element else None
        return element


class Reference(Attribute[T]):
    """An attribute that holds other descriptors, as they were when it was set.

    `status` is for one that is missing or not finalised, where that is not BAD_PARAM.
    """

    def __init__(
        self,
        suffix: str,
        kind: "type[Description]",
        default: Any = None,
        *,
        required: bool = False,
        settable: bool = True,
        status: Status | None = None,
    ) -> None:
        super().__init__(suffix, default, DESCRIPTOR, settable=settable)
        self.kind, self.required, self.status = kind, required, status

    def resolve(self, gpu: Gpu, handle: int) -> "BackendDescriptor":
        if not handle:
            raise Problem(Rule.NULL_ARGUMENT, ARRAY, None, "but must hold a descriptor")
        found = gpu.resolve(ARRAY, handle, BackendDescriptor)
        if not isinstance(found.content, self.kind):
            reason = f"a {found.content.title}, but this attribute takes a {self.kind.title}"
            raise Problem(Rule.WRONG_HANDLE, ARRAY, found.label, reason, earlier=found.made)
        return found

    def accept(self, gpu: Gpu, element: int) -> "Description":
        content = self.resolve(gpu, element).content
        return content if content.finalised else copy.copy(content)


def link(suffix: str, kind: type[D], status: Status | None = None) -> Reference[D]:
    return Reference(suffix, kind, required=True, status=status)


def optional(suffix: str, kind: type[D]) -> Reference[D | None]:
    return Reference(suffix, kind)


def integers(suffix: str, *other_types: Type) -> Attribute[tuple[int, ...]]:
    return Attribute(suffix, (), INT64, *other_types)


def real(suffix: str, default: float, *other_types: Type) -> Attribute[float]:
    return Attribute(suffix, default, attribute_types.DOUBLE, attribute_types.FLOAT, *other_types)


def data_type(suffix: str) -> Attribute[DType]:
    return Attribute(suffix, FLOAT, Type.CUDNN_TYPE_DATA_TYPE)


class Description:
    """What a descriptor holds. Once finalised it never changes, so others may share it."""

    title: ClassVar[str]
    """The name of its descriptor type."""
    prefix: ClassVar[str]
    attributes: ClassVar[list[Attribute[Any]]]
    """Two may have one name, if they take different types."""
    wrong_type: ClassVar[Status] = Status.CUDNN_STATUS_BAD_PARAM
    """The status for an attribute given as another type than its own."""

    def __init_subclass__(cls, kind: str = "", prefix: str = "") -> None:
        """`kind` and `prefix` are the middle of the vendor's names; usually they are the same."""
        if kind:
            cls.title = f"CUDNN_BACKEND_{kind}_DESCRIPTOR"
            cls.prefix = f"CUDNN_ATTR_{prefix or kind}_"
            members = (row for base in reversed(cls.__mro__) for row in vars(base).values())
            cls.attributes = [row for row in members if isinstance(row, Attribute)]
            KINDS[cls.title] = cls

    def __init__(self) -> None:
        self.values: dict[Attribute[Any], Any] = {}
        self.finalised = False

    def name_of(self, attribute: Attribute[Any]) -> str:
        return self.prefix + attribute.suffix

    def elements_of(self, attribute: Attribute[Any]) -> tuple[Any, ...]:
        value = self.values.get(attribute, attribute.default)
        return value if attribute.is_array else () if value is None else (value,)

    def replacing(self, old: object, new: object) -> Self:
        """A copy in which each attribute that has one value has another."""
        other = copy.copy(self)
        other.values = {row: new if value == old else value for row, value in self.values.items()}
        return other

    def finalise(self, gpu: Gpu) -> Self:
        for row in self.attributes:
            if not isinstance(row, Reference):
                continue
            name, linked = self.name_of(row), self.elements_of(row)
            if row.required and not linked:
                reason = "but must be set before the descriptor is finalised"
                raise Problem(Rule.NULL_ARGUMENT, name, None, reason, status=row.status)
            for other in linked:
                if not other.finalised:
                    value, reason = f"a {other.title}", other.unfinalised_reason()
                    raise Problem(Rule.NOT_FINALISED, name, value, reason, status=row.status)
        self.complete(gpu)
        self.finalised = True
        return self

    def unfinalised_reason(self) -> str:
        return "which cudnnBackendFinalize had not accepted when it was given"

    def complete(self, gpu: Gpu) -> None:
        """Refuse attributes that disagree, and work out those that are only read."""

    def refusal(
        self,
        attribute: Attribute[Any],
        reason: str,
        rule: Rule = Rule.INVALID_VALUE,
        status: Status | None = None,
    ) -> Problem:
        value = self.values.get(attribute, attribute.default)
        return Problem(rule, self.name_of(attribute), value, reason, status=status)


class BackendDescriptor(Resource):
    c_type = "cudnnBackendDescriptor_t"

    def __init__(self, content: Description) -> None:
        self.content = content

    def detail(self) -> str:
        return f"{self.content.title} finalised" if self.content.finalised else self.content.title
