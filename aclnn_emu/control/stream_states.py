"""Callbacks that hear when a stream has been created, and when one is about to be destroyed."""

import threading
from typing import Annotated, Any

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.control import aclrtStreamState
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CString
from emu_core.calls.callbacks import FunctionPointer, UserData
from emu_core.control.callbacks import Callback
from emu_core.device.handles import Resource
from emu_core.device.observers import Arguments, Observer
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

_CREATED, _ENDING = aclrtStreamState


class _Thread(threading.local):
    def __init__(self) -> None:
        self.new: list[Stream] = []
        self.is_telling = False
        """A callback does not hear of its own calls, or one that makes a stream would never end."""


class _Listeners(Observer):
    def __init__(self, npu: Npu) -> None:
        self._npu, self._thread = npu, _Thread()
        self.by_name: dict[str, tuple[Callback, int]] = {}
        npu.before_destroying.append(lambda stream: self._tell(stream, _ENDING))

    def created(self, handle: Resource) -> None:
        if isinstance(handle, Stream) and not self._thread.is_telling:
            self._thread.new.append(handle)

    def called(self, call: Call, inputs: Arguments, outputs: Arguments, status: int) -> None:
        new, self._thread.new = self._thread.new, []
        for stream in new:
            self._tell(stream, _CREATED)

    def _tell(self, stream: Stream, state: aclrtStreamState) -> None:
        if self._thread.is_telling:
            return
        self._thread.is_telling = True
        try:
            for _, (callback, data) in sorted(self.by_name.items()):
                callback.run(self._npu, stream, state, data)
        finally:
            self._thread.is_telling = False


@acl_rt.entry_point()
def aclrtRegStreamStateCallback(
    npu: Npu,
    regName: CString,
    callback: Annotated[Any, FunctionPointer("aclrtStreamStateCallback")],
    args: UserData,
) -> None:
    """Have callback(stream, state, args) called for every stream. NULL takes the name's away."""
    if regName is None:
        raise Problem(Rule.NULL_ARGUMENT, "regName", None, "but must be a name")
    by_name = npu.part(_Listeners).by_name
    if callback is None:
        by_name.pop(regName, None)
    elif regName in by_name:
        raise Problem(
            Rule.INVALID_VALUE,
            "regName",
            repr(regName),
            "which already has a callback",
            status=Status.ACL_ERROR_RT_PARAM_INVALID,
            earlier=by_name[regName][0].given,
        )
    else:
        by_name[regName] = callback, args
