"""The calls that every kind of backend descriptor shares."""

from typing import Any

from cudnn_emu.cudnn.graph import attribute_types, plans, variant_pack  # noqa: F401  for KINDS
from cudnn_emu.cudnn.graph.attribute_types import ConstElements, Elements, Type
from cudnn_emu.cudnn.graph.descriptor import (
    KINDS,
    Attribute,
    BackendDescriptor,
    Description,
    DescriptorType,
    Name,
    Reference,
    Status,
)
from cudnn_emu.cudnn.graph.operations import normalisation, resample  # noqa: F401  for KINDS
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_graph
from cudnn_emu.device.machine import Gpu
from emu_core.calls.c_types import Int64, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_MAX_ELEMENTS = 1 << 20


@cudnn_graph.entry_point(outs="descriptor")
def cudnnBackendCreateDescriptor(
    gpu: Gpu, descriptorType: DescriptorType | int
) -> BackendDescriptor:
    """A descriptor of this kind, with no attribute set."""
    if not isinstance(descriptorType, DescriptorType):
        problem = not_a_member("descriptorType", descriptorType, DescriptorType)
        raise problem.with_status(Status.CUDNN_STATUS_ALLOC_FAILED)
    if descriptorType.name not in KINDS:
        raise Problem(
            Rule.NOT_EMULATED, "descriptorType", descriptorType, "which the emulator lacks"
        )
    return gpu.create(BackendDescriptor(KINDS[descriptorType.name]()))


@cudnn_graph.entry_point(to=RELEASE)
def cudnnBackendDestroyDescriptor(gpu: Gpu, descriptor: BackendDescriptor | None) -> None:
    """Destroy a descriptor. Those that were given it, and queued work, are not affected."""
    gpu.destroy(_given(descriptor))


@cudnn_graph.entry_point()
def cudnnBackendInitialize(gpu: Gpu, descriptor: BackendDescriptor) -> None:
    """Make a descriptor as it was when it was created."""
    descriptor.content = type(descriptor.content)()


@cudnn_graph.entry_point()
def cudnnBackendFinalize(gpu: Gpu, descriptor: BackendDescriptor | None) -> None:
    """Check the attributes against each other. From then on they can be read, but not set."""
    _unfinalised(descriptor).finalise(gpu)


@cudnn_graph.entry_point()
def cudnnBackendSetAttribute(
    gpu: Gpu,
    descriptor: BackendDescriptor | None,
    attributeName: Name,
    attributeType: Type,
    elementCount: Int64,
    arrayOfElements: ConstElements,
) -> None:
    """Copy values into an attribute. Python may pass them as a list."""
    content = _unfinalised(descriptor)
    attribute = _attribute(content, attributeName, attributeType)
    if not attribute.settable:
        raise Problem(Rule.NOT_SUPPORTED, "attributeName", attributeName, "which can only be read")
    least = 0 if isinstance(attribute, Reference) and attribute.is_array else 1
    most = _MAX_ELEMENTS if attribute.is_array else 1
    if not least <= elementCount <= most:
        reason = f"but {attributeName.name} takes {f'{least} to {most}' if most > 1 else 1}"
        raise Problem(Rule.INVALID_VALUE, "elementCount", elementCount, reason)
    given = attribute_types.read(gpu, arrayOfElements, attributeType, elementCount)
    values = tuple(attribute.accept(gpu, element) for element in given)
    content.values[attribute] = values if attribute.is_array else values[0]


@cudnn_graph.entry_point(outs="elementCount", at=4)
def cudnnBackendGetAttribute(
    gpu: Gpu,
    descriptor: BackendDescriptor,
    attributeName: Name,
    attributeType: Type,
    requestedElementCount: Int64,
    arrayOfElements: Elements,
) -> IfWanted[Int64]:
    """Copy an attribute out and say how many elements that was; with NULL, how many there are.

    Descriptors are copied into those that the array holds, which the caller has created.
    """
    content, count = descriptor.content, requestedElementCount
    if not content.finalised:
        reason = "whose attributes cannot be read until it is finalised"
        status = Status.CUDNN_STATUS_NOT_INITIALIZED
        raise Problem(Rule.NOT_FINALISED, "descriptor", descriptor.label, reason, status=status)
    attribute = _attribute(content, attributeName, attributeType)
    values = content.elements_of(attribute)
    if count < 0 or not (attribute.is_array or count == 1):
        reason = f"but {attributeName.name} has {len(values)}"
        raise Problem(Rule.INVALID_VALUE, "requestedElementCount", count, reason)
    if not arrayOfElements:
        return len(values)
    values = values[:count]
    if isinstance(attribute, Reference):
        handles = attribute_types.read(gpu, arrayOfElements, attributeType, len(values))
        targets = [attribute.resolve(gpu, handle) for handle in handles]
        for target, value in zip(targets, values, strict=True):
            target.content = value
    else:
        attribute_types.write(gpu, arrayOfElements, attributeType, values)
    return len(values)


def _given(descriptor: BackendDescriptor | None) -> BackendDescriptor:
    if descriptor is None:
        reason = f"but must be a valid {BackendDescriptor.c_type}"
        status = Status.CUDNN_STATUS_BAD_PARAM_NULL_POINTER
        raise Problem(Rule.NULL_ARGUMENT, "descriptor", None, reason, status=status)
    return descriptor


def _unfinalised(descriptor: BackendDescriptor | None) -> Description:
    found = _given(descriptor)
    if found.content.finalised:
        reason = f"a {found.content.title} that is already finalised"
        raise Problem(Rule.INVALID_VALUE, "descriptor", found.label, reason)
    return found.content


def _attribute(content: Description, name: Name, kind: Type) -> Attribute[Any]:
    rows = [row for row in content.attributes if content.name_of(row) == name.name]
    if not rows:
        if name.name.startswith(content.prefix):
            raise Problem(Rule.NOT_EMULATED, "attributeName", name, "which the emulator lacks")
        raise Problem(Rule.INVALID_VALUE, "attributeName", name, f"which no {content.title} has")
    for row in rows:
        if kind in row.types:
            return row
    reason = f"but {name.name} is {' or '.join(t.name for row in rows for t in row.types)}"
    raise Problem(Rule.INVALID_VALUE, "attributeType", kind, reason, status=content.wrong_type)
