"""Telling the program which task has faulted."""

import struct
import threading
from collections import deque
from typing import Annotated, Any, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.control import aclrtErrorInfo, aclrtErrorType
from emu_core.calls.c_types import CType, Int32, UInt32, Untyped
from emu_core.calls.callbacks import FunctionPointer
from emu_core.control.callbacks import Callback
from emu_core.device.observers import Arguments, Observer
from emu_core.device.streams import Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

_FIELDS = struct.Struct("5I")
"""The task, the stream, the thread, the device and the status, with which the vendor's begins."""
_ROOM = 1024
_NO_INFO = 0xFFFFFFFF

Info: TypeAlias = Annotated[Any, Untyped("const aclrtExceptionInfo*")]


class _Faults(Observer):
    """The callback runs at the end of the call that met the fault, as it does in the vendor's."""

    def __init__(self, npu: Npu) -> None:
        self._npu = npu
        self.callback: Callback | None = None
        self._threads: WeakKeyDictionary[Task, int] = WeakKeyDictionary()
        self._untold: deque[tuple[int, ...]] = deque()
        self._telling: set[int] = set()

    def queued(self, task: Task) -> None:
        if self.callback:
            self._threads[task] = threading.get_native_id()

    def faulted(self, task: Task, cause: Problem) -> None:
        stream = task.stream
        assert isinstance(stream, Stream)
        was_held = cause.rule in (Rule.DEADLOCK, Rule.NOT_READY)  # only the wait itself fails
        if self.callback and (task.gate or not was_held):
            thread, status = self._threads.get(task, 0), self._npu.fault_status(cause)
            self._untold.append((task.number - 1, stream.id, thread, stream.device.index, status))

    def called(self, call: Call, inputs: Arguments, outputs: Arguments, status: int) -> None:
        if not self._untold or (me := threading.get_ident()) in self._telling:
            return
        self._telling.add(me)
        try:
            for _ in range(len(self._untold)):  # not those that the callback itself causes
                if self._untold and (fields := self._untold.popleft()) and self.callback:
                    info = np.zeros(_ROOM, np.uint32)
                    info[: len(fields)] = fields
                    self.callback.run(self._npu, Address.of(info))
        finally:
            self._telling.remove(me)


@acl_rt.entry_point()
def aclrtSetExceptionInfoCallback(
    npu: Npu, callback: Annotated[Any, FunctionPointer("aclrtExceptionInfoCallback")]
) -> None:
    """Have callback(info) called for each task that faults. NULL stops that."""
    npu.part(_Faults).callback = callback


def _field(npu: Npu, info: Address, at: int) -> int:
    try:
        npu.memory.require_host("info", info, _FIELDS.size)
    except Problem as problem:
        npu.report(problem)
        return _NO_INFO
    return int(pages.unpack(_FIELDS, info)[at])


@acl_rt.function
def aclrtGetTaskIdFromExceptionInfo(npu: Npu, info: Info) -> UInt32:
    """What aclrtGetThreadLastTaskId gave after the launch. These five give 0xFFFFFFFF for NULL."""
    return _field(npu, info, 0)


@acl_rt.function
def aclrtGetStreamIdFromExceptionInfo(npu: Npu, info: Info) -> UInt32:
    """What aclrtStreamGetId gives for the task's stream."""
    return _field(npu, info, 1)


@acl_rt.function
def aclrtGetThreadIdFromExceptionInfo(npu: Npu, info: Info) -> UInt32:
    """The system's id of the thread that launched the task."""
    return _field(npu, info, 2)


@acl_rt.function
def aclrtGetDeviceIdFromExceptionInfo(npu: Npu, info: Info) -> UInt32:
    """The task's device."""
    return _field(npu, info, 3)


@acl_rt.function
def aclrtGetErrorCodeFromExceptionInfo(npu: Npu, info: Info) -> UInt32:
    """The status that a wait for the task gives."""
    return _field(npu, info, 4)


class _ErrorInfo(CType):
    spelling, code = "aclrtErrorInfo", "BBxxi"

    def to_c(self, value: aclrtErrorInfo) -> bytes:
        return struct.pack(self.code, *value)


@acl_rt.entry_point(outs="errorInfo")
def aclrtGetErrorVerbose(npu: Npu, deviceId: Int32) -> Annotated[aclrtErrorInfo, _ErrorInfo()]:
    """Which part of the hardware has failed: here, none. A task's fault does not count."""
    npu.numbered("deviceId", deviceId)
    return aclrtErrorInfo(0, 0, aclrtErrorType.ACL_RT_NO_ERROR)
