"""Hints on where managed memory should be. They are checked, and move nothing."""

import operator
import struct
from typing import Annotated, Any, NamedTuple, TypeAlias

from cudnn_emu.cudart import per_thread
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import cudaError_t, cudaMemLocationType, cudaMemoryAdvise
from emu_core.calls.c_types import ConstPointer, CType, CUInt, Size
from emu_core.device import streams
from emu_core.device.machine import Machine
from emu_core.device.memory import Space
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_PLACES = set(cudaMemLocationType) - {cudaMemLocationType.cudaMemLocationTypeInvalid}
_ACCESSORS = {
    cudaMemLocationType.cudaMemLocationTypeDevice,
    cudaMemLocationType.cudaMemLocationTypeHost,
}
_LOCATIONS = {  # other advice ignores its location
    cudaMemoryAdvise.cudaMemAdviseSetPreferredLocation: _PLACES,
    cudaMemoryAdvise.cudaMemAdviseSetAccessedBy: _ACCESSORS,
    cudaMemoryAdvise.cudaMemAdviseUnsetAccessedBy: _ACCESSORS,
}


class MemLocation(NamedTuple):
    type: int
    id: int


class LocationStruct(CType):
    """Passed by value. Python passes a pair of the type and the id, or None for zeros."""

    spelling, code = "struct cudaMemLocation", "0i8s"

    def declaration(self) -> str:
        return f"{self.spelling} {{\n    cudaMemLocationType type;\n    int id;\n}};"

    def from_c(self, raw: bytes) -> MemLocation:
        return MemLocation(*struct.unpack("ii", raw))

    def accept(self, machine: Machine, name: str, value: Any) -> MemLocation:
        try:
            return MemLocation(*map(operator.index, (0, 0) if value is None else value))
        except TypeError:
            raise self.wrong_type(name, value, "a pair of a type and an id") from None


Location: TypeAlias = Annotated[MemLocation, LocationStruct()]


@cuda_runtime.entry_point()
def cudaMemAdvise(
    gpu: Gpu, devPtr: ConstPointer, count: Size, advice: cudaMemoryAdvise, location: Location
) -> None:
    """Say how managed memory will be used. No effect here."""
    _require_managed(gpu, devPtr, count)
    if advice in _LOCATIONS:
        _require_location(gpu, location, _LOCATIONS[advice])


@cuda_runtime.entry_point()
def cudaMemPrefetchAsync(
    gpu: Gpu,
    devPtr: ConstPointer,
    count: Size,
    location: Location,
    flags: CUInt,
    stream: Stream | None = None,
) -> None:
    """Queue a move of managed memory. No effect here, except for its place in the stream."""
    _require_managed(gpu, devPtr, count)
    _require_location(gpu, location, _PLACES)
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    task = streams.Task(streams.Kind.MARK, gpu.call, (), lambda: None)
    gpu.enqueue(per_thread.stream_or_default(gpu, stream), task)


def _require_managed(gpu: Gpu, address: int, count: int) -> None:
    gpu.current_device()
    require_least(1, count=count)
    found = gpu.memory.holder(address)
    if not found or found.space is not Space.MANAGED:
        reason = "which is not managed memory"
        raise Problem(Rule.INVALID_POINTER, "devPtr", Address(address), reason)
    if count > (left := found.address + found.size - address):
        raise Problem(Rule.OUT_OF_BOUNDS, "count", count, f"but only {left} bytes follow devPtr")


def _require_location(gpu: Gpu, location: MemLocation, allowed: set[cudaMemLocationType]) -> None:
    if location.type not in allowed:
        names = ", ".join(kind.name for kind in sorted(allowed))
        reason = f"but must be one of {names}"
        raise Problem(Rule.INVALID_VALUE, "location.type", location.type, reason)
    if location.type == cudaMemLocationType.cudaMemLocationTypeDevice:
        gpu.device("location.id", location.id, cudaError_t.cudaErrorInvalidDevice)
