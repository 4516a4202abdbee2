"""Descriptors as JSON. It is the emulator's own: neither it nor hardware reads the other's."""

import json
from typing import Any, TypeVar

from cudnn_emu.cudnn.graph import attribute_types
from cudnn_emu.cudnn.graph.attribute_types import HANDLE
from cudnn_emu.cudnn.graph.descriptor import KINDS, Attribute, Description, Reference, Status
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.versions import CUDNN_VERSION
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

D = TypeVar("D", bound=Description)

_STAMP = {"cudnnVersion": CUDNN_VERSION, "writer": "cudnn-emu 1"}
_SKIPPED = {HANDLE, attribute_types.CHAR}
_REALS = (attribute_types.FLOAT, attribute_types.DOUBLE)


def dumped(content: Description | None) -> tuple[int, ...]:
    """The characters, with the 0 that ends them."""
    document = _STAMP | {"content": content and _tree(content)}
    return tuple(json.dumps(document, separators=(",", ":")).encode() + b"\0")


def _tree(content: Description) -> dict[str, Any]:
    """All that was set, except for handles and other JSON."""
    rows = [row for row in content.values if row.settable and not _SKIPPED & {*row.types}]
    listed = [
        [row.suffix, row.types[0], [_plain(element) for element in content.elements_of(row)]]
        for row in rows
    ]
    return {"kind": content.title, "attributes": listed}


def _plain(element: Any) -> Any:
    if isinstance(element, Description):
        return _tree(element)
    return repr(element) if isinstance(element, float) else element  # JSON has no infinity


def parsed(owner: Description, row: Attribute[tuple[int, ...]]) -> Any:
    """The content of a text that `dumped` wrote."""
    try:
        document = json.loads(bytes(owner.values[row]).partition(b"\0")[0])
        if all(document.get(key) == value for key, value in _STAMP.items()):
            return document["content"]
    except (ValueError, AttributeError, KeyError, RecursionError):
        raise _damaged(owner, row) from None
    reason = "which another library or version wrote; build and serialise it again here"
    status = Status.CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH
    raise Problem(Rule.INVALID_VALUE, owner.name_of(row), "JSON", reason, status=status)


def loaded(gpu: Gpu, owner: Description, row: Attribute[tuple[int, ...]], kind: type[D]) -> D:
    """Each descriptor in it is checked as if the program had set its attributes."""
    try:
        return _built(gpu, parsed(owner, row), kind)
    except (ValueError, TypeError, LookupError, RecursionError):
        raise _damaged(owner, row) from None


def _built(gpu: Gpu, tree: Any, kind: type[D]) -> D:
    content = KINDS[tree["kind"]]()
    if not isinstance(content, kind):
        raise TypeError(tree["kind"])
    rows = {(row.suffix, row.types[0]): row for row in content.attributes if row.settable}
    for suffix, code, elements in tree["attributes"]:
        row = rows[suffix, code]
        if isinstance(row, Reference):
            values = tuple(_built(gpu, element, row.kind) for element in elements)
        elif _SKIPPED & {*row.types}:
            raise TypeError(suffix)
        else:
            numbers = list(map(float, elements) if code in _REALS else elements)
            values = attribute_types.read(gpu, numbers, row.types[0], len(numbers))
        if values or not row.is_array:
            content.values[row] = values if row.is_array else values[0]
    return content.finalise(gpu)


def _damaged(owner: Description, row: Attribute[Any]) -> Problem:
    shown = f"{len(owner.values[row])} characters"
    return Problem(Rule.INVALID_VALUE, owner.name_of(row), shown, "which are damaged or cut short")
