"""Functions of the program's that a stream runs on a thread of the runtime's."""

import threading
from collections import defaultdict
from typing import Annotated, Any, SupportsIndex

from cudnn_emu.cudart import per_thread
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from emu_core.calls.c_types import CUInt
from emu_core.calls.callbacks import FunctionPointer, UserData
from emu_core.control.callbacks import Callback
from emu_core.control.host_calls import Worker
from emu_core.device.machine import Machine
from emu_core.device.memory import Device
from emu_core.device.observers import Arguments, Observer
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

_NEVER_WAIT = "A host function must return, and must not wait for its stream or for later work."


class _Workers(Observer):
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self.of: defaultdict[Device, Worker] = defaultdict(lambda: Worker(gpu))
        self.inside: dict[int, Callback] = {}
        """By thread."""

    def called(self, call: Call, inputs: Arguments, outputs: Arguments, status: int) -> None:
        if (callback := self.inside.get(threading.get_ident())) and "GetError" not in call.name:
            reason = f"the host function {callback} calls CUDA, which hardware may refuse"
            fix = "Have it signal another thread, and make the call there."
            problem = Problem.of(Rule.NOT_SUPPORTED, reason, earlier=callback.given, fix=fix)
            self._gpu.report(problem, call)


class _Queued(Callback):
    device: Device
    stream: SupportsIndex | None
    """As the program gave it, for a stream callback. A host function has none."""

    def run(self, machine: Machine, *arguments: SupportsIndex) -> None:
        assert isinstance(machine, Gpu)
        fault, inside = machine.fault_on(self.device), machine.part(_Workers).inside
        if self.stream is not None:
            arguments = self.stream, int(fault.status or 0) if fault else 0, *arguments
        elif fault:
            return
        inside[threading.get_ident()] = self
        try:
            super().run(machine, *arguments)
        finally:
            del inside[threading.get_ident()]


@cuda_runtime.entry_point()
def cudaLaunchHostFunc(
    gpu: Gpu,
    stream: Stream | None,
    fn: Annotated[Any, FunctionPointer("cudaHostFn_t")],
    userData: UserData,
) -> None:
    """Queue fn(userData), which holds up the stream. After a fault it is not called."""
    _queue(gpu, gpu.stream_or_default(stream), "fn", fn, userData, None)


@cuda_runtime.entry_point()
def cudaStreamAddCallback(
    gpu: Gpu,
    stream: Stream | None,
    callback: Annotated[Any, FunctionPointer("cudaStreamCallback_t")],
    userData: UserData,
    flags: CUInt,
) -> None:
    """Queue callback(stream, status, userData). It is told of a fault, and cannot be captured."""
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    gpu.forbid_capture(chosen := gpu.stream_or_default(stream), "add a callback to it")
    _queue(gpu, chosen, "callback", callback, userData, per_thread.as_given(gpu, stream))


def _queue(
    gpu: Gpu,
    stream: Stream,
    name: str,
    callback: Callback | None,
    data: int,
    named: SupportsIndex | None,
) -> None:
    if callback is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be a function")
    queued = _Queued(*callback)
    queued.device, queued.stream = stream.device, named
    worker, awaits = gpu.part(_Workers).of[stream.device], f"the host function {callback} to return"
    gpu.enqueue(stream, worker.task(queued, data, awaits, _NEVER_WAIT, blocks=True))
