"""The state of a CUDA machine: its streams and events, and how they are ordered."""

import logging
import threading
import weakref
from collections import defaultdict
from collections.abc import Hashable
from typing import Self, cast

from cudnn_emu.device.advice import ADVICE
from cudnn_emu.vendor.cudart import StreamFlag, cudaError_t
from cudnn_emu.vendor.launches import cudaLimit
from cudnn_emu.vendor.visible_devices import VISIBILITY
from emu_core.base.settings import Schedule, Settings, read_settings
from emu_core.device import events, streams
from emu_core.device.access import Access, Layout, Use
from emu_core.device.capture import GLOBAL, RELAXED, Capture
from emu_core.device.handles import H, Resource
from emu_core.device.machine import Machine
from emu_core.device.memory import Allocation, Device
from emu_core.device.scheduler import fault_problem
from emu_core.device.streams import Clock, Kind, Task, nothing
from emu_core.findings.finding import Finding
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

USUAL_MEMORY = 80 << 30

LEGACY_STREAM, PER_THREAD_STREAM = 1, 2

_UNSUPPORTED = cudaError_t.cudaErrorStreamCaptureUnsupported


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


class Event(events.Event):
    c_type, c_tag = "cudaEvent_t", "CUevent_st"


class DriverContext(Resource):
    c_type, c_tag = "CUcontext", "CUctx_st"
    swept_by_teardown = False

    def __init__(self, device: Device) -> None:
        self.device = device
        self.retained = 0


class KernelResources:
    """What a device sets aside for a program's own kernels."""

    def __init__(self) -> None:
        self.limits = dict(zip(cudaLimit, (1024, 1 << 20, 8 << 20, 2, 2048, 64, 0), strict=True))
        self.heap: set[Allocation] = set()
        self.heap_used = 0
        self.heap_is_fixed = False


class Answer(Problem):
    """A status that correct programs ask for, so it is no finding."""


class _Thread(threading.local):
    def __init__(self) -> None:
        self.device = 0
        self.own_streams: dict[Device, Stream] = {}
        self.contexts: list[DriverContext] = []
        self.in_primary_context = False
        """Whether the runtime has put the device's primary context on top of `contexts`."""
        self.capture_mode = GLOBAL
        self.last_error = 0
        self.cudnn_message = ""


def is_ordered(allocation: Allocation) -> bool:
    """Whether it comes from a stream's pool."""
    return allocation.made.name in ("cudaMallocAsync", "cuMemAllocAsync")


class Gpu(Machine):
    advice = ADVICE
    kernels_reach_pinned_memory = True
    launch_checks_devices = True
    copies_check_bounds = True
    teardown_calls = (
        "cudaDeviceReset",
        "cudaThreadExit",
        "cuCtxDestroy_v2",
        "cuDevicePrimaryCtxRelease_v2",
        "cuDevicePrimaryCtxReset_v2",
    )

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, logging.getLogger("cudnn_emu"))
        self.thread = _Thread()
        self.driver_started = False
        self.primary_contexts: dict[Device, DriverContext] = {}
        self.makers: weakref.WeakKeyDictionary[Allocation, Device] = weakref.WeakKeyDictionary()
        """For memory that is on no device, the device that was current when it was made."""
        self.variables: dict[tuple[Hashable, ...], Allocation] = {}
        """Those of the program's device code that have been used."""
        self.resources: defaultdict[Device, KernelResources] = defaultdict(KernelResources)
        self._ordered_frees: list[tuple[Task, Allocation]] = []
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

    @classmethod
    def for_program(cls) -> Self:
        machine = cls.configured()
        machine.visibility = VISIBILITY
        return machine

    def device(self, argument: str, index: int, status: int) -> Device:
        self.require_devices()
        return super().device(argument, index, status)

    def chosen_device(self) -> Device:
        """The calling thread's."""
        self.require_devices()
        return self.devices[self.thread.device]

    def report(
        self, problem: Problem, call: Call | None = None, device: Device | None = None
    ) -> Finding | None:
        return None if isinstance(problem, Answer) else super().report(problem, call, device)

    def remember_refusal(self, library: str, status: int, cause: str) -> None:
        super().remember_refusal(library, status, cause)
        if library.startswith("libcudnn"):
            self.thread.cudnn_message = cause
        elif library.startswith("libcudart") and status != cudaError_t.cudaErrorNotReady:
            self.thread.last_error = status

    def resolve(self, argument: str, given: Resource | int, kind: type[H]) -> H:
        if kind is Stream and given in (LEGACY_STREAM, PER_THREAD_STREAM):
            pool = self._legacy if given == LEGACY_STREAM else self.thread.own_streams
            return cast(H, self._default_in(pool, self.chosen_device()))
        return super().resolve(argument, given, kind)

    def attach(self) -> Device:
        """The calling thread's device. A thread with no context gets the primary one."""
        device, self.driver_started = self.chosen_device(), True
        if not self.thread.contexts:
            self.thread.in_primary_context = True
        return device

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
                if cause.status and cause.status >= status:  # one of those of a kernel that died
                    status = cudaError_t(cause.status)
                elif cause.rule is Rule.MISALIGNED:
                    status = cudaError_t.cudaErrorMisalignedAddress
                elif cause.rule is Rule.OUT_OF_MEMORY:
                    status = cudaError_t.cudaErrorMemoryAllocation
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

    def is_legacy(self, stream: streams.Stream) -> bool:
        return stream is self._legacy.get(stream.device)

    def capture_blocking(self, stream: streams.Stream) -> Capture | None:
        """For the legacy stream, a capture whose work it would have to take turns with."""
        for capture in self.captures if self.is_legacy(stream) else ():
            if any(_take_turns(other, stream) for other in capture.streams):
                return capture
        return None

    def capture_on(self, stream: streams.Stream) -> Capture | None:
        """The capture that takes the stream's work, if any. Refuses a stream that can take none."""
        if not self.captures:
            return None
        if capture := self.capture_blocking(stream):
            reason = f"{stream} may not be used while a blocking stream is being captured"
            fix = "Give this work the captured stream, or capture a cudaStreamNonBlocking stream."
            raise capture.invalidate(
                self.call, cudaError_t.cudaErrorStreamCaptureImplicit, reason, fix
            )
        if capture := self.capture_holding(stream):
            capture.require_valid()
        return capture

    def forbid_capture(self, stream: Stream, action: str) -> None:
        if capture := self.capture_on(stream):
            raise capture.invalidate(
                self.call, _UNSUPPORTED, f"{stream} is being captured, so no call may {action}"
            )

    def forbid_during_capture(self) -> None:
        """For the calls that only a relaxed capture allows, since they may wait for the device."""
        mode = self.thread.capture_mode
        for capture in self.captures if mode != RELAXED else ():
            heeded = mode == GLOBAL or capture.thread == threading.get_ident()
            if heeded and capture.forbids_unsafe_calls():
                reason = f"{capture.origin} is being captured, and {capture.mode.name} forbids this"
                raise capture.invalidate(self.call, _UNSUPPORTED, reason)

    def enqueue(self, stream: streams.Stream, task: Task) -> None:
        if capture := self.capture_on(stream):
            capture.add(stream, task)
        else:
            self._take_turn(stream)
            super().enqueue(stream, task)

    def lose_track(self) -> None:
        """A kernel was refused or cut short. What it did not write must cause no findings."""
        for tell in self.observers.lost_track:
            tell()

    def adopt(self, allocation: Allocation, maker: Device) -> Address:
        """Take on new memory that is on no device."""
        self.makers[allocation] = maker
        return self.announce(allocation)

    def free_when_idle(self, allocation: Allocation) -> None:
        """Wait for every device that can reach the memory, then free it."""
        for device in [allocation.device] if allocation.device else self.devices:
            self.drain(device)
        self.current_device()
        self.free(allocation)

    def change_owner(self, allocation: Allocation, stream: Stream, use: Use) -> Task:
        """Queue an allocation or a free. Any use that is not ordered with it is a race."""
        whole = Layout.linear(allocation.size)
        access = Access("devPtr", use, allocation, 0, whole, allocation.data)
        self.enqueue(stream, task := Task(Kind.KERNEL, self.call, (access,), nothing))
        return task

    def free_in_order(self, allocation: Allocation, stream: Stream) -> None:
        """Free after the stream's work."""
        task = self.change_owner(allocation, stream, Use.FREE)
        self.memory.free(allocation, self.call)
        self._ordered_frees.append((task, allocation))

    def wait(self, device: Device, clock: Clock) -> None:
        self._reach(device, clock)
        self.require_healthy(device)

    def wait_for_stream(self, stream: Stream) -> None:
        self.forbid_capture(stream, "wait for it")
        self._take_turn(stream)
        self.wait(stream.device, stream.now())

    def query_stream(self, stream: Stream) -> None:
        before = stream.after
        self._take_turn(stream)
        clock, stream.after = stream.now(), before  # a question orders nothing
        self.query(stream, clock)

    def query(self, stream: streams.Stream, clock: Clock) -> None:
        """Raises the answer, unless the work is done."""
        self.require_healthy(stream.device)
        if not self.queries.is_done(stream, clock, self.call):
            reason = f"{stream} has not finished that work yet"
            raise Answer.of(Rule.NOT_READY, reason, status=cudaError_t.cudaErrorNotReady)
        self.wait(stream.device, clock)

    def wait_for_device(self, device: Device) -> None:
        for capture in self.captures:
            if capture.origin.device is device:
                reason = f"{capture.origin} is being captured, so no call may wait for its device"
                raise capture.invalidate(self.call, _UNSUPPORTED, reason)
        self.wait(device, self.scheduler.pending_on(device))

    def drain(self, device: Device) -> None:
        """Wait for the device, whether or not it has faulted."""
        self._reach(device, self.scheduler.pending_on(device))

    def reset(self, device: Device) -> None:
        """End all that the device holds, its fault included. Memory from a stream's pool stays."""
        self.drain(device)
        self.resources.pop(device, None)
        self.captures = [c for c in self.captures if c.origin.device is not device]
        for stream in [stream for stream in self.scheduler.faults if stream.device is device]:
            del self.scheduler.faults[stream]
        for owned in list(self.handles.live.values()):
            if isinstance(owned, Stream | Event) and owned.device is device:
                self.destroy(owned)
        for allocation in self.memory.live():
            owner = allocation.device or self.makers.get(allocation)
            if owner is device and not is_ordered(allocation):
                self.free(allocation)

    def _reach(self, device: Device, clock: Clock) -> None:
        self.reach(device, clock)
        # Only now has the host seen these frees happen.
        for task, allocation in self._ordered_frees:
            if task.is_awaited:
                for tell in self.observers.freeing:
                    tell(allocation, task.call)
        self._ordered_frees = [free for free in self._ordered_frees if not free[0].is_awaited]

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
            if others := [other for other in self.scheduler.busy if _take_turns(other, stream)]:
                stream.follow(self.scheduler.pending(others))
        elif stream.blocking and legacy in self.scheduler.busy:
            legacy.lead(stream)


def _take_turns(other: streams.Stream, legacy: streams.Stream) -> bool:
    assert isinstance(other, Stream)
    return other is not legacy and other.device is legacy.device and other.blocking
