"""cuDNN's logging callback."""

import ctypes
import os
import threading
import time
from typing import Annotated, Any, TypeAlias

from cudnn_emu.device.c_types import Unsigned
from cudnn_emu.device.libraries import cudnn_graph
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnSeverity_t
from cudnn_emu.vendor.versions import CUDNN_VERSION
from emu_core.calls.c_types import OutPointer, Pointer, Untyped
from emu_core.device.machine import Machine
from emu_core.device.observers import Observer
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

_DEBUG_FIELDS = (
    ("unsigned", "cudnn_version", ctypes.c_uint),
    ("cudnnStatus_t", "cudnnStatus", ctypes.c_int),
    ("unsigned", "time_sec", ctypes.c_uint),
    ("unsigned", "time_usec", ctypes.c_uint),
    ("unsigned", "time_delta", ctypes.c_uint),
    ("cudnnHandle_t", "handle", ctypes.c_void_p),
    ("cudaStream_t", "stream", ctypes.c_void_p),
    ("unsigned long long", "pid", ctypes.c_ulonglong),
    ("unsigned long long", "tid", ctypes.c_ulonglong),
    ("int", "cudaDeviceId", ctypes.c_int),
    ("int", "reserved[15]", ctypes.c_int * 15),
)

DECLARATIONS = "\n".join(
    [
        "typedef struct cudnnDebugStruct {",
        *(f"    {spelling} {name};" for spelling, name, _ in _DEBUG_FIELDS),
        "} cudnnDebug_t;",
        "typedef void (*cudnnCallback_t)(cudnnSeverity_t sev, void* udata,",
        "                                const cudnnDebug_t* dbg, const char* msg);",
        "typedef struct cudnnRuntimeTag_t cudnnRuntimeTag_t;",
    ]
)


class _Debug(ctypes.Structure):
    _fields_ = tuple((name, kind) for _, name, kind in _DEBUG_FIELDS)


_CFunction = ctypes.CFUNCTYPE(
    None, ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_Debug), ctypes.c_char_p
)


class _Callback(Untyped):
    """C passes a function's address. Python may pass a callable, which gets ctypes arguments."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if callable(value):
            return _CFunction(value)
        if not (address := super().accept(machine, name, value)):
            return None
        machine.memory.require_host(name, address, 1)
        return _CFunction(int(address))

    def to_c(self, value: Any) -> bytes:
        return super().to_c(ctypes.cast(value, ctypes.c_void_p).value or 0)


Callback: TypeAlias = Annotated[Any, _Callback("cudnnCallback_t")]


class _Log(Observer):
    def __init__(self, gpu: Gpu) -> None:
        self.level = cudnnSeverity_t.CUDNN_SEV_ERROR
        self.udata = Address(0)
        self.function: Any = None
        self._gpu, self._began = gpu, time.monotonic()
        self._telling = False
        """The callback's own calls are not logged, or it would never return."""

    def called(self, call: Call, inputs: object, outputs: object, status: int) -> None:
        if not self.function or self._telling or not call.name.startswith("cudnn"):
            return
        self._telling = True
        try:
            cause = self._gpu.last_refusal.cause
            self._tell(cudnnSeverity_t.CUDNN_SEV_INFO, 0, f"{call.name} was called")
            if status:
                self._tell(cudnnSeverity_t.CUDNN_SEV_ERROR, status, cause)
        finally:
            self._telling = False

    def _tell(self, severity: cudnnSeverity_t, status: int, line: str) -> None:
        if severity > self.level:
            return
        debug = _Debug(
            CUDNN_VERSION,
            status,
            *divmod(time.time_ns() // 1000, 10**6),
            time_delta=int(time.monotonic() - self._began),
            pid=os.getpid(),
            tid=threading.get_native_id(),
            cudaDeviceId=self._gpu.thread.device,
        )
        # A message is a run of strings that ends with an empty one.
        self.function(severity, self.udata, ctypes.byref(debug), os.fsencode(line) + b"\0")


def _log_of(gpu: Gpu) -> _Log | None:
    return next((each for each in gpu.observers if isinstance(each, _Log)), None)


@cudnn_graph.entry_point()
def cudnnSetCallback(gpu: Gpu, mask: Unsigned, udata: Pointer, fptr: Callback) -> None:
    """Have `fptr` told of failures, and with CUDNN_SEV_INFO_EN of every call."""
    if not (log := _log_of(gpu)):
        gpu.observers.append(log := _Log(gpu))
    # A level brings those above it, and errors are always told.
    asked = [level for level in cudnnSeverity_t if mask >> level & 1]
    log.level = max([cudnnSeverity_t.CUDNN_SEV_ERROR, *asked])
    log.udata, log.function = udata, fptr


@cudnn_graph.entry_point(outs="mask udata fptr")
def cudnnGetCallback(gpu: Gpu) -> tuple[Unsigned, OutPointer, Callback]:
    """The levels that are in force, and what was set."""
    if not (log := _log_of(gpu)):
        return 0, Address(0), None
    return (2 << log.level) - 2, log.udata, log.function
