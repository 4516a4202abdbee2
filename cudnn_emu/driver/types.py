"""The driver's names for the runtime's objects."""

from typing import Annotated, Any, TypeAlias

from cudnn_emu.cudart.boundary import Handle
from cudnn_emu.device.machine import DriverContext, Event, Stream
from cudnn_emu.vendor.driver import CUresult
from emu_core.calls.c_types import Integer, Untyped

_BAD_CONTEXT = CUresult.CUDA_ERROR_INVALID_CONTEXT

Ordinal: TypeAlias = Annotated[int, Integer("CUdevice", "i")]
DevicePointer: TypeAlias = Annotated[Any, Untyped("CUdeviceptr")]
DriverStream: TypeAlias = Annotated[Stream | None, Handle(Stream, "CUstream", nullable=True)]
DriverEvent: TypeAlias = Annotated[Event | None, Handle(Event, "CUevent", nullable=True)]
Context: TypeAlias = Annotated[DriverContext, Handle(DriverContext, status=_BAD_CONTEXT)]
ContextOrNull: TypeAlias = Annotated[
    DriverContext | None, Handle(DriverContext, nullable=True, status=_BAD_CONTEXT)
]
