"""The state of an Ascend machine: its contexts, streams and events, and how they are ordered."""

import enum
import functools
import itertools
import logging
import os
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Container, Iterable
from typing import Any, NamedTuple, Self, TypeVar

from aclnn_emu.device import overflow
from aclnn_emu.device.advice import ADVICE
from aclnn_emu.vendor.chips import Family, Soc, configured_soc
from aclnn_emu.vendor.enums import aclCompileOpt
from aclnn_emu.vendor.releases import USUAL_RELEASE, Release, configured_release
from aclnn_emu.vendor.status import Status
from aclnn_emu.vendor.visible_devices import VISIBILITY
from emu_core.base.settings import Schedule, Settings, read_settings
from emu_core.control.signals import Signal
from emu_core.device import events, streams
from emu_core.device.capture import RELAXED, THREAD_LOCAL, Capture
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.device.memory import Allocation, Device
from emu_core.device.observers import Arguments, Observer
from emu_core.device.replay import Replay, again
from emu_core.device.scheduler import fault_problem
from emu_core.device.stalls import culprits
from emu_core.device.streams import Clock, Gate, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import ACROSS_RANKS, Rule
from emu_core.stacks.places import Call

_KEPT_MESSAGES = 64


class Context(Resource):
    c_type = "aclrtContext"
    swept_by_teardown = False

    def __init__(self, device: Device) -> None:
        self.device = device
        self.default_stream = Stream(self, f"the default stream of device {device.index}")
        self.members: dict[Stream | Event, None] = {}
        """Its streams and events, which end with it."""
        self.halted: Problem | None = None
        self.stops_on_failure = False
        """Whether all its streams do."""

    def require_running(self) -> None:
        if self.halted:
            raise self.halted.with_traceback(None)

    def detail(self) -> str:
        return f"on device {self.device.index}"


class Stream(streams.Stream):
    c_type = "aclrtStream"

    def __init__(self, context: Context, name: str = "") -> None:
        super().__init__(context.device, name)
        self.context = context
        self.saturates = self.overflow_switch = False
        self.id = self.flags = self.priority = 0
        self.aborted_at = 0
        """The number of its latest abort, among all of the machine's."""
        self.divert: Callable[[Task], None] | None = None
        """What takes its tasks in place of the device or a capture."""
        self.kept: list[Task] | None = None
        """A persistent stream's tasks, which only a model runs."""
        self.model: Model | None = None
        """The one that it is bound to."""
        self.stops_on_failure = False


class Event(events.Event):
    c_type = "aclrtEvent"

    def __init__(self, context: Context, flags: int = 0, extended: bool = False) -> None:
        """Flags of 0 mean the plain event, which can both order and time."""
        super().__init__(context.device, flags)
        self.context = context
        self.extended = extended
        self.is_reset = False
        """Whether a reset follows the latest record. Only a stream's wait is affected by it."""
        self.waits: Clock = {}
        """Each stream's last wait for that record."""
        self.stalled: deque[list[Gate]] = deque()
        """The waits that came before their record. Each reset among them starts another list."""
        self.followed_at: dict[Stream, Clock] = {}
        """The point of each stream's last wait."""
        self.signal: Signal | None = None
        """Its state, if it is external or in a built model: the calls cannot tell that."""
        self.crosses: dict[str, bool] = {}
        """Whether its records, and its waits, are made with the EXTERNAL flag."""


class Model(Replay):
    c_type = "aclmdlRI"

    def __init__(self, context: Context, parent: "Model | None" = None) -> None:
        super().__init__(())
        self.context, self.parent = context, parent
        self.root: Model = parent.root if parent else self
        self.implicit = parent is not None
        self.id, self.name = 0, ""
        self.is_complete = False
        self.loose_ends: dict[Stream, Event | None] = {}
        """Each forked stream that is yet to be joined, with its record if that is its last step."""
        self.crossings: set[Event] = set()
        """The events that it records or waits for with the EXTERNAL flag."""
        self.prologue: list[Task] = []
        """What comes before its nodes at each launch."""
        self.owned: list[Resource | Allocation] = []
        """What ends with it. A root holds that of all its branches."""

    def launch(self, machine: Machine, stream: streams.Stream) -> None:
        stream.follow(self.last_launch)
        for task in self.prologue:
            machine.enqueue(stream, again(task, machine.call))
        super().launch(machine, stream)

    def tasks(self) -> Iterable[tuple[streams.Stream, Task]]:
        return ((node.stream, node.task) for node in self.nodes)

    def new_branch(self, captured: streams.Stream, name: str) -> Stream:
        assert isinstance(captured, Stream)
        branch = Stream(captured.context, name)
        branch.id = captured.id
        return branch

    def detail(self) -> str:
        return f"of {len(list(self.tasks()))} tasks"


M = TypeVar("M", bound=Model)


class PhysicalMemory(Resource):
    c_type = "aclrtDrvMemHandle"
    implicit = True  # a leak is reported for its bytes

    def __init__(self, store: Allocation) -> None:
        self.store = store
        """Holds the contents while they are not mapped."""


class Registration(NamedTuple):
    size: int
    made: Call
    host: Allocation
    """The pinned allocation that it lies in, or else one of its own."""
    window: Allocation | None


class Timeout(NamedTuple):
    """Only a stalled stream can outlast one: emulated work takes no time."""

    ms: int
    status: Status


class _Thread(threading.local):
    def __init__(self) -> None:
        self.context: Context | None = None
        self.messages: deque[str] = deque(maxlen=_KEPT_MESSAGES)
        self.last_error = 0
        self.capture_mode = self.last_task = 0
        self.limited_by: Stream | None = None
        """The stream whose limits on cores this thread uses."""


class _AfterFinalize(Observer):
    """Hardware does not check for this, and what such a call then finds is left to chance."""

    _HARMLESS = ("aclnnFinalize", "aclrtGetSocName", "aclrtGetVersion", "aclrtGetDeviceCount")

    def __init__(self, npu: "Npu") -> None:
        self._npu = npu

    def called(
        self, call: Call, inputs: Arguments, outputs: Arguments, status: enum.IntEnum
    ) -> None:
        ended = self._npu.finalised
        if ended and call.name.startswith(("aclrt", "aclnn")) and call.name not in self._HARMLESS:
            reason = "ACL has been finalised, and not initialised again"
            self._npu.report(Problem.of(Rule.AFTER_TEARDOWN, reason, earlier=ended), call)


class Npu(Machine):
    advice = ADVICE
    teardown_calls = ("aclrtResetDevice", "aclrtResetDeviceForce", "aclrtDestroyContext")

    def __init__(self, soc: Soc, settings: Settings, cann: Release = USUAL_RELEASE) -> None:
        super().__init__(settings, logging.getLogger("aclnn_emu"))
        self.soc, self.cann = soc, cann
        self.thread = _Thread()
        self.plans: dict[object, Any] = {}
        """What phase 1 has lately decided, by operator and arguments."""
        self.default_contexts: dict[Device, Context] = {}
        self.selections: Counter[Device] = Counter()
        """aclrtSetDevice calls that no aclrtResetDevice has yet answered."""
        self.contexts: list[Context] = []
        self.peers: set[tuple[Device, Device]] = set()
        self.mappings: dict[int, PhysicalMemory] = {}
        """What is mapped at each reserved address."""
        self.registrations: dict[int, Registration] = {}
        self.allocators: dict[int, tuple[Resource, dict[str, int]]] = {}
        """By a stream's handle, a descriptor and what it held when it was registered."""
        self.core_limits: dict[Device | Stream, dict[int, int]] = {}
        self.saturates = False
        """Whether new streams do."""
        self.pytorch_random = False
        """Whether aclnnSetPytorchRandom has chosen PyTorch's way of drawing."""
        self.draws = itertools.count()
        self.overflowed: set[Device] = set()
        self.models: dict[Capture, Model] = {}
        """What each capture in progress is building."""
        self.ids: Counter[object] = Counter()
        self.before_destroying: list[Callable[[Stream], None]] = []
        """These may give up the lock."""
        self.compile_options: dict[int, str] = {aclCompileOpt.ACL_OP_JIT_COMPILE: "disable"}
        self.options: Counter[int] = Counter()
        self.default_device: int | None = None
        self.first_config: bytes | None = None
        self.init_count = self.aborts = self.communicators_made = 0
        self.initialised: Call | None = None
        self.finalised: Call | None = None

    @classmethod
    def configured(
        cls,
        soc: str | None = None,
        devices: int | None = None,
        memory: int | str | None = None,
        schedule: Schedule | None = None,
    ) -> Self:
        """What is not given comes from the environment."""
        chip = configured_soc(soc)
        settings = read_settings("ACLNN_EMU", chip.memory, devices, memory, schedule)
        return cls(chip, settings, configured_release())

    @classmethod
    def for_program(cls) -> Self:
        machine = cls.configured()
        machine.visibility = VISIBILITY
        return machine

    def remember_refusal(self, library: str, status: int, cause: str) -> None:
        super().remember_refusal(library, status, cause)
        if library == "libascendcl.so":
            if Status(status).name.startswith("ACL_ERROR_RT_"):  # the layer below ACL keeps it
                self.thread.last_error = status
            title = "Runtime_Error(EE1001)" if status < 200000 else "Runtime_Error(EE9999)"
        elif library == "libhccl.so":
            title = "Communication_Error(EI9999)"
        else:
            code = {1: "EZ1001", 3: "EZ9903"}.get(status // 100000, "EZ9999")
            title = f"AclNN_{'Parameter_' if code == 'EZ1001' else ''}Error({code})"
        now = time.strftime("%Y-%m-%d-%H:%M:%S")
        self.thread.messages.append(f"[PID: {os.getpid()}] {now} {title}: {cause}")

    def require_chip(self, families: Container[Family]) -> None:
        if self.soc.family not in families:
            raise Problem.of(Rule.NOT_SUPPORTED, f"{self.soc.name} lacks this call")

    def finalise(self) -> None:
        self.init_count, self.finalised, self.default_device = 0, self.call, None
        if not any(isinstance(observer, _AfterFinalize) for observer in self.observers):
            self.observers.append(_AfterFinalize(self))

    def numbered(self, argument: str, index: int) -> Device:
        return self.device(argument, index, Status.ACL_ERROR_RT_INVALID_DEVICEID)

    def select(self, device: Device) -> Context:
        if device not in self.default_contexts:
            self.default_contexts[device] = self.new_context(device)
            self.default_contexts[device].implicit = True
        self.selections[device] += 1
        self.selected_by[threading.get_native_id()] = device, self.call
        self.thread.context = self.default_contexts[device]
        return self.thread.context

    def new_context(self, device: Device) -> Context:
        context = self.create(Context(device))
        self.adopt(context.default_stream)
        self.contexts.append(context)
        return context

    def adopt(self, member: Stream | Event) -> None:
        member.context.members[self.create(member)] = None
        if isinstance(member, Stream):
            member.id = self.next_id((Stream, member.device))
            member.saturates, member.overflow_switch = self.saturates, not self.soc.overflows_to_inf

    def next_id(self, series: object) -> int:
        self.ids[series] += 1
        return self.ids[series] - 1

    def add_model(self, model: M) -> M:
        model.id = self.next_id(Model)
        return self.create(model)

    def drop_model(self, model: Model) -> None:
        for owned in model.owned:
            if not owned.ended:
                self.free(owned) if isinstance(owned, Allocation) else self.destroy(owned)
        for capture in [capture for capture, each in self.models.items() if each.ended]:
            self.end_capture(capture)
        for member in model.context.members:
            if isinstance(member, Stream) and member.model is model:
                member.model = None
        self.destroy(model)

    def release(self, member: Stream | Event) -> None:
        del member.context.members[member]
        self.destroy(member)

    def drop_context(self, context: Context) -> None:
        """Wait for its work and end all that it owns. A device's last one takes its memory."""
        owned = [member for member in context.members if isinstance(member, Stream)]
        for stream in owned:
            for tell in self.before_destroying:
                tell(stream)
        self.reach(context.device, self.scheduler.pending(owned))
        if context.ended:  # by a callback or another thread, meanwhile
            return
        for stream in owned:
            self.scheduler.faults.pop(stream, None)
        for capture in [capture for capture in self.captures if capture.origin in owned]:
            if capture in self.models and not (model := self.end_capture(capture)).parent:
                self.drop_model(model)
        for member in list(context.members):
            self.release(member)
        self.destroy(context)
        self.contexts.remove(context)
        if all(other.device is not context.device for other in self.contexts):
            self.core_limits.pop(context.device, None)
            self.overflowed.discard(context.device)
            self.peers = {pair for pair in self.peers if context.device not in pair}
            self.mappings = {
                at: held
                for at, held in self.mappings.items()
                if held.store.device is not context.device
            }
            for allocation in self.memory.live():
                if allocation.device is context.device:
                    self.free(allocation)

    def context(self) -> Context:
        """The calling thread's context."""
        context = self.thread.context
        if context and not context.ended:
            return context
        if self.default_device is not None:
            return self.select(self.numbered("default_device", self.default_device))
        reason = "this thread has no device: the choice is per thread, so call aclrtSetDevice here"
        if context:
            reason = "this thread's context has been destroyed: call aclrtSetDevice again"
        raise Problem.of(Rule.NO_CONTEXT, reason, earlier=context.ended if context else None)

    def current_device(self) -> Device | None:
        return self.thread.context.device if self.thread.context else None

    def reaches(self, device: Device, peer: Device) -> bool:
        return (device, peer) in self.peers

    def own_stream(self, stream: Stream | None) -> Stream:
        """The stream that new work goes to. NULL is the default one, which orders with nothing."""
        context = self.context()
        if stream and stream.context is not context:
            made, now = stream.device.index, context.device.index
            other = f"on device {made}, but device {now}" if made != now else "but another context"
            choose = "aclrtSetCurrentContext with the stream's context"
            if stream.context is self.default_contexts.get(stream.device):
                choose = f"aclrtSetDevice({made})"
            raise Problem(
                Rule.WRONG_DEVICE,
                "stream",
                stream.label,
                f"created {other} is current",
                status=Status.ACL_ERROR_RT_STREAM_CONTEXT,
                earlier=stream.made,
                fix=f"Call {choose} before $call.",
            )
        return stream or context.default_stream

    def enqueue(self, stream: streams.Stream, task: Task) -> None:
        assert isinstance(stream, Stream)
        if stream.context.halted:
            stream.context.require_running()
        if stream.saturates or stream.overflow_switch:
            records = stream.overflow_switch and (stream.saturates or not self.soc.dav_2201)
            record = functools.partial(self.overflowed.add, stream.device) if records else None
            overflow.guard(task, stream.saturates, record)
        if stream.divert:
            stream.divert(task)
        elif self.captures and (capture := self.capture_holding(stream)):
            capture.require_valid()
            capture.add(stream, task)
        else:
            self.thread.last_task = stream.launched
            self.scheduler.enqueue(stream, task)

    def end_capture(self, capture: Capture) -> Model:
        self.captures.remove(capture)
        for stream in capture.streams:  # a task group may still be open
            assert isinstance(stream, Stream)
            stream.divert = None
        return self.models.pop(capture)

    def require_uncaptured(self, stream: streams.Stream) -> None:
        if capture := self.capture_holding(stream):
            reason, status = f"{stream} is being captured", Status.ACL_ERROR_RT_STREAM_CAPTURED
            raise Problem.of(Rule.STREAM_CAPTURE, reason, status=status, earlier=capture.began)

    def require_safe(self, status: Status = Status.ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT) -> None:
        """For the blocking copies and fills, which a capture's mode may forbid."""
        for capture in self._captures_here() if self.thread.capture_mode != RELAXED else ():
            others = capture.thread != threading.get_ident()
            excused = others and self.thread.capture_mode == THREAD_LOCAL
            if capture.forbids_unsafe_calls() and not excused:
                reason = f"{capture.origin} is being captured, and {capture.mode.name} forbids this"
                raise Problem.of(Rule.STREAM_CAPTURE, reason, status=status, earlier=capture.began)

    def _captures_here(self) -> list[Capture]:
        return [c for c, model in self.models.items() if model.context is self.thread.context]

    def wait(
        self,
        device: Device,
        clock: Clock,
        heeded: Iterable[streams.Stream],
        timeout: Timeout | None = None,
    ) -> None:
        """Wait, then report a fault on the heeded streams. Once reported it is forgotten."""
        aborts = self.aborts
        if not self.reach(device, clock, timeout and timeout.ms / 1000) and timeout:
            task, gate = culprits(self.scheduler.stalls.in_the_way(clock))[0]
            reason = f"and all that time {task.stream} waited for {gate.awaits}"
            fix = gate.fix or Rule.DEADLOCK.fix
            raise Problem(
                Rule.NOT_READY,
                "timeout",
                timeout.ms,
                reason,
                status=timeout.status,
                earlier=task.call,
                fix=fix,
            )
        problem, heeded = None, list(heeded)
        if self.communicators_made:  # their work is often on a stream that the host never asks
            faults = self.scheduler.faults.items()
            heeded += [
                s for s, (_, why) in faults if s.device is device and why.rule in ACROSS_RANKS
            ]
        for stream in heeded:
            assert isinstance(stream, Stream)
            if stream.aborted_at > aborts:
                reason = f"aclrtStreamAbort dropped the work of {stream} during this wait"
                status = Status.ACL_ERROR_RT_STREAM_ABORT
                problem = Problem.of(
                    Rule.DEVICE_FAULT,
                    reason,
                    status=status,
                    fix="Nothing: this is how an abort ends a wait.",
                )
            if fault := self.scheduler.faults.pop(stream, None):
                problem = fault_problem(*fault, self.fault_status(fault[1]))
                if stream.stops_on_failure or stream.context.stops_on_failure:
                    stream.context.halted = problem
            problem = problem or stream.context.halted
        if problem:
            raise problem.with_traceback(None)

    def wait_for_stream(self, stream: Stream, timeout: Timeout | None = None) -> None:
        if self.captures:
            self.require_uncaptured(stream)
        self.wait(stream.device, stream.now(), [stream], timeout)

    def query(self, stream: streams.Stream, clock: Clock) -> bool:
        done = self.queries.is_done(stream, clock, self.call)
        if done:
            self.scheduler.wait(stream.device, clock)
        return done

    def wait_for_context(self, timeout: Timeout | None = None) -> None:
        """What the vendor calls a wait for the device leaves out the device's other contexts."""
        context = self.context()
        for capture in self._captures_here():
            self.require_uncaptured(capture.origin)
        owned = [member for member in context.members if isinstance(member, Stream)]
        clock = self.scheduler.pending(s for s in owned if s in self.scheduler.busy)
        self.wait(context.device, clock, owned, timeout)

    def fault_status(self, cause: Problem) -> Status:
        if cause.rule is Rule.INDEX_OUT_OF_RANGE and cause.status:
            return Status(cause.status)
        if cause.rule in (*ACROSS_RANKS, Rule.NOT_READY):
            return Status.ACL_ERROR_RT_WAIT_TIMEOUT
        if cause.rule is Rule.OUT_OF_MEMORY:
            return Status.ACL_ERROR_RT_MEMORY_ALLOCATION
        if self.soc.separate_vector_cores:
            return Status.ACL_ERROR_RT_VECTOR_CORE_EXCEPTION
        return Status.ACL_ERROR_RT_AICORE_EXCEPTION
