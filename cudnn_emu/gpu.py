"""The state of a CUDA machine: its streams and events, and how they are ordered."""

import logging
import threading
import weakref
from typing import Self, cast

from cudnn_emu.cuda.enums import StreamFlag, cudaError_t
from emu_core import streams
from emu_core.findings import Problem
from emu_core.handles import H, Handle
from emu_core.machine import Machine
from emu_core.memory import Allocation, Device
from emu_core.places import Call
from emu_core.rules import Rule
from emu_core.scheduler import fault_problem
from emu_core.settings import Schedule, Settings, read_settings
from emu_core.streams import Clock, Task

CUDART_SONAME = "libcudart.so.13"
USUAL_MEMORY = 80 << 30

LEGACY_STREAM, PER_THREAD_STREAM = 1, 2


class Stream(streams.Stream):
    c_type, c_tag = "cudaStream_t", "CUstream_st"

    def __init__(self, device: Device, flags: int = 0, priority: int = 0, name: str = "") -> None:
        """Only the default streams have a name."""
        super().__init__(device, name)
        self.flags, self.priority = flags, priority

    @property
    def blocking(self) -> bool:
        """Whether it takes turns with the legacy default stream."""
        return not self.flags & StreamFlag.cudaStreamNonBlocking


class Event(streams.Event):
    c_type, c_tag = "cudaEvent_t", "CUevent_st"


class DriverContext(Handle):
    c_type, c_tag = "CUcontext", "CUctx_st"

    def __init__(self, device: Device) -> None:
        self.device = device
        self.allocations: weakref.WeakSet[Allocation] = weakref.WeakSet()
        self.retained = 0


class Answer(Problem):
    """A status that correct programs ask for, so it is no finding."""


class _Thread(threading.local):
    def __init__(self) -> None:
        self.device = 0
        self.own_streams: dict[Device, Stream] = {}
        self.contexts: list[DriverContext] = []
        self.in_primary_context = False
        """Whether the runtime has put the device's primary context on top of `contexts`."""
        self.last_error = 0
        self.cudnn_message = ""


class Gpu(Machine):
    kernels_reach_pinned_memory = True
    launch_checks_devices = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, logging.getLogger("cudnn_emu"))
        self.thread = _Thread()
        self.driver_started = False
        self.primary_contexts: dict[Device, DriverContext] = {}
        self._legacy: dict[Device, Stream] = {}

    @classmethod
    def configured(
        cls,
        devices: int | None = None,
        memory: int | str | None = None,
        schedule: Schedule | None = None,
    ) -> Self:
        """What is not given comes from the environment."""
        return cls(read_settings("CUDNN_EMU", USUAL_MEMORY, devices, memory, schedule))

    def report(self, problem: Problem, call: Call | None = None) -> None:
        if not isinstance(problem, Answer):
            super().report(problem, call)

    def remember_refusal(self, library: str, status: int, cause: str) -> None:
        super().remember_refusal(library, status, cause)
        if library.startswith("libcudnn"):
            self.thread.cudnn_message = cause
        elif library.startswith("libcudart") and status != cudaError_t.cudaErrorNotReady:
            self.thread.last_error = status

    def resolve(self, argument: str, given: Handle | int, kind: type[H]) -> H:
        if kind is Stream and given in (LEGACY_STREAM, PER_THREAD_STREAM):
            pool = self._legacy if given == LEGACY_STREAM else self.thread.own_streams
            return cast(H, self._default_in(pool, self.devices[self.thread.device]))
        return super().resolve(argument, given, kind)

    def attach(self) -> Device:
        """The calling thread's device. A thread with no context gets the primary one."""
        self.driver_started = True
        if not self.thread.contexts:
            self.thread.in_primary_context = True
        return self.devices[self.thread.device]

    def current_device(self) -> Device:
        """The calling thread's device, which must not have faulted."""
        device = self.attach()
        self.require_healthy(device)
        return device

    def fault_on(self, device: Device) -> Problem | None:
        """Faults stick: every later call meets the same one, until the device is reset."""
        for stream, (launch, cause) in self.scheduler.faults.items():
            if stream.device is device:
                status = cudaError_t.cudaErrorIllegalAddress
                if cause.rule is Rule.MISALIGNED:
                    status = cudaError_t.cudaErrorMisalignedAddress
                return fault_problem(launch, cause, status)
        return None

    def require_healthy(self, device: Device) -> None:
        if fault := self.fault_on(device):
            raise fault

    def legacy_stream(self, device: Device) -> Stream:
        return self._default_in(self._legacy, device)

    def stream_or_default(self, stream: Stream | None) -> Stream:
        device = self.current_device()
        return stream or self.legacy_stream(device)

    def enqueue(self, stream: streams.Stream, task: Task) -> None:
        self._take_turn(stream)
        super().enqueue(stream, task)

    def wait(self, device: Device, clock: Clock) -> None:
        self.scheduler.wait(device, clock)
        self.require_healthy(device)

    def wait_for_stream(self, stream: Stream) -> None:
        self._take_turn(stream)
        self.wait(stream.device, stream.now())

    def wait_for_device(self, device: Device) -> None:
        self.wait(device, self.scheduler.pending_on(device))

    def drain(self, device: Device) -> None:
        """Wait for the device, whether or not it has faulted."""
        self.scheduler.wait(device, self.scheduler.pending_on(device))

    def reset(self, device: Device) -> None:
        """End all that the device holds, its fault included."""
        self.drain(device)
        for stream in [stream for stream in self.scheduler.faults if stream.device is device]:
            del self.scheduler.faults[stream]
        for owned in list(self.handles.live.values()):
            if isinstance(owned, Stream | Event) and owned.device is device:
                self.destroy(owned)
        for allocation in self.memory.live():
            if allocation.device is device:
                self.free(allocation)

    def _default_in(self, pool: dict[Device, Stream], device: Device) -> Stream:
        if device not in pool or pool[device].ended:
            whose = "the" if pool is self._legacy else "a thread's"
            pool[device] = self.create(
                Stream(device, name=f"{whose} default stream of device {device.index}")
            )
        return pool[device]

    def _take_turn(self, stream: streams.Stream) -> None:
        """The legacy default stream follows every blocking stream, and each of those follows it."""
        assert isinstance(stream, Stream)
        legacy = self._legacy.get(stream.device)
        if stream is legacy:
            others = [
                other
                for other in self.scheduler.busy
                if other is not stream and other.device is stream.device
                if isinstance(other, Stream) and other.blocking
            ]
            if others:
                stream.follow(self.scheduler.pending(others))
        elif stream.blocking and legacy in self.scheduler.busy:
            stream.follow(legacy.now())
