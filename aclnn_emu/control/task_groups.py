"""Task groups: operators in a captured model that later launches can replace."""

from collections.abc import Iterator

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.runtime.graphs import capture_of, named
from aclnn_emu.vendor.status import Status
from emu_core.device.capture import Capture
from emu_core.device.handles import Resource
from emu_core.device.replay import again
from emu_core.device.streams import Task, acting
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_MISMATCH = Status.ACL_ERROR_RT_INTERNAL_ERROR
_SAME_TASKS = "Launch the operators that the group has, in the same order."
_ORDER_THEM = (
    "Have the model wait for an ACL_EVENT_EXTERNAL event that is recorded after the update, and "
    "wait for the model's last run before the next update."
)


class _Slot:
    """A run takes the task that is here when its stream gets this far, and not at its launch."""

    def __init__(self, npu: Npu, task: Task) -> None:
        self._npu, self._task = npu, task
        self._last_run: Task | None = None
        self._last_update: Task | None = None

    def load(self, run: Task) -> None:
        self._require_order(self._last_update, run, "runs the task", "updates it")
        self._last_run, task = run, again(self._task, self._task.call)
        run.kind, run.call, run.accesses, run.work = task.kind, task.call, task.accesses, task.work
        run.flaw, run.flow, run.turns, run.cleared = task.flaw, task.flow, task.turns, task.cleared
        for problem in filter(None, (task.flaw, *task.overruns)):
            self._npu.report(problem, task.call)

    def updating(self, new: Task) -> Task:
        def store(update: Task) -> None:
            self._require_order(self._last_run, update, "updates the task", "runs it")
            self._last_update, self._task = update, new

        return acting(new.call, store)

    def _require_order(self, first: Task | None, then: Task, does: str, did: str) -> None:
        if not first or not first.stream or first.is_awaited:
            return
        if then.end.get(first.stream, 0) < first.number:
            reason = f"{then.stream} {does}, and {first.stream} {did}; nothing orders the two"
            problem = Problem.of(Rule.RACE, reason, earlier=first.call, fix=_ORDER_THEM)
            self._npu.report(problem, then.call)


class TaskGroup(Resource):
    c_type = "aclrtTaskGrp"
    implicit = True

    def __init__(self) -> None:
        self.slots: list[_Slot] = []
        self.updater: Stream | None = None

    def detail(self) -> str:
        return f"of {len(self.slots)} tasks"


def _require_operator(task: Task) -> None:
    if not task.call.name.startswith(("aclnn", "aclop")):
        status, fix = Status.ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT, "Make this call outside the group."
        reason = "a task group takes only operators"
        raise Problem.of(Rule.STREAM_CAPTURE, reason, status=status, fix=fix)


class _Grouping:
    def __init__(self, npu: Npu, capture: Capture, stream: Stream) -> None:
        self._npu, self._capture, self._stream = npu, capture, stream
        self.group = TaskGroup()

    def __call__(self, task: Task) -> None:
        self._capture.require_valid()
        _require_operator(task)
        self.group.slots.append(slot := _Slot(self._npu, task))
        self._capture.add(self._stream, acting(task.call, slot.load))


class _Updating:
    def __init__(self, npu: Npu, group: TaskGroup, stream: Stream) -> None:
        self._npu, self.group, self._stream = npu, group, stream
        self.left: Iterator[_Slot] = iter(group.slots)

    def __call__(self, task: Task) -> None:
        _require_operator(task)
        if not (slot := next(self.left, None)):
            reason = f"{self.group.label} has only {len(self.group.slots)} tasks to update"
            raise Problem.of(Rule.STREAM_CAPTURE, reason, status=_MISMATCH, fix=_SAME_TASKS)
        self._npu.scheduler.enqueue(self._stream, slot.updating(task))


def _out_of_turn(stream: Stream, reason: str) -> Problem:
    status = Status.ACL_ERROR_STREAM_TASK_GROUP_STATUS
    fix = "Pair each Begin call with one End call, on the same stream."
    return Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=fix)


@acl_rt.entry_point()
def aclmdlRICaptureTaskGrpBegin(npu: Npu, stream: Stream | None) -> None:
    """The operators that are captured from here on form a group."""
    capture = capture_of(npu, stream := named(npu, stream))
    if npu.own_stream(stream).divert:
        raise _out_of_turn(stream, "on which a task group is already open")
    stream.divert = _Grouping(npu, capture, stream)


@acl_rt.entry_point(outs="handle")
def aclmdlRICaptureTaskGrpEnd(npu: Npu, stream: Stream | None) -> TaskGroup:
    """The group, which lasts as long as its model."""
    capture = capture_of(npu, stream := named(npu, stream))
    if not isinstance(grouping := npu.own_stream(stream).divert, _Grouping):
        raise _out_of_turn(stream, "on which no task group is open")
    stream.divert = None
    capture.require_valid()
    npu.models[capture].root.owned.append(npu.create(grouping.group))
    return grouping.group


def _updater(npu: Npu, stream: Stream | None) -> Stream:
    npu.require_uncaptured(stream := named(npu, stream))
    if stream.kept is not None:
        reason, status = "but a persistent stream cannot update", Status.ACL_ERROR_RT_STREAM_MODEL
        raise Problem(Rule.INVALID_VALUE, "stream", stream, reason, status=status)
    return npu.own_stream(stream)


@acl_rt.entry_point()
def aclmdlRICaptureTaskUpdateBegin(npu: Npu, stream: Stream | None, handle: TaskGroup) -> None:
    """The stream's next operators do not run, but replace the group's as it reaches them."""
    if (stream := _updater(npu, stream)).divert:
        raise _out_of_turn(stream, "which is stopped, or is already updating a task group")
    if handle.updater and not handle.updater.ended:
        raise _out_of_turn(stream, f"but {handle.updater} is updating {handle.label}")
    stream.divert, handle.updater = _Updating(npu, handle, stream), stream


@acl_rt.entry_point()
def aclmdlRICaptureTaskUpdateEnd(npu: Npu, stream: Stream | None) -> None:
    """End an update, which must have replaced all of the group's tasks."""
    if not isinstance(updating := (stream := _updater(npu, stream)).divert, _Updating):
        raise _out_of_turn(stream, "which is not updating a task group")
    stream.divert = updating.group.updater = None
    if left := len(list(updating.left)):
        reason = f"{left} of the {len(updating.group.slots)} tasks of the group were not updated"
        raise Problem.of(Rule.STREAM_CAPTURE, reason, status=_MISMATCH, fix=_SAME_TASKS)
