"""Models that are built from persistent streams, which keep their tasks and do not run them."""

from collections.abc import Callable, Iterable

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Context, Model, Npu, Stream
from aclnn_emu.runtime.devices import timeout_of
from aclnn_emu.runtime.graphs import require_here
from aclnn_emu.vendor.control import ModelStreamFlag
from aclnn_emu.vendor.enums import StreamFlag
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int32, Pointer, UInt32
from emu_core.calls.purposes import RELEASE
from emu_core.control import loops
from emu_core.device import streams
from emu_core.device.access import Access
from emu_core.device.machine import Machine
from emu_core.device.replay import again
from emu_core.device.streams import Clock, Steps, Task, acting, scripted
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_STREAM_MODEL = Status.ACL_ERROR_RT_STREAM_MODEL

Place = tuple[Stream, int]
"""A stream, and a position among its tasks."""


class BuiltModel(Model):
    """A stream's tasks are queued up to its next jump. That queues more when it is reached."""

    def __init__(self, npu: Npu, context: Context) -> None:
        super().__init__(context)
        self._npu = npu
        self.heads: list[Stream] = []
        self.has_end = self.has_ended = False
        self._jumps: set[Task] = set()
        self._turns = 0
        self._launcher: streams.Stream | None = None

    def tasks(self) -> Iterable[tuple[Stream, Task]]:
        for member in self.context.members:
            if isinstance(member, Stream) and member.model is self:
                yield from ((member, task) for task in member.kept or ())

    def add_jump(
        self, stream: Stream, reads: tuple[Access, ...], choose: Callable[..., Iterable[Place]]
    ) -> None:
        """`choose` gets the place after the jump, and each number read. Work goes on at all that
        it gives."""
        onward = stream, len(stream.kept or ()) + 1

        def script(task: Task) -> Steps:
            self._turns += 1
            if self._turns > loops.MOST_TURNS:
                yield None
            self._npu.scheduler.run_up_to(task)
            for place in choose(onward, *(access.array().item() for access in reads)):
                self._go(place, task.end, task)

        jump = scripted(self._npu.call, script, loops.ENDLESS, "Have the model leave the loop.")
        jump.accesses = reads
        self._npu.enqueue(stream, jump)
        self._jumps.add(jump)

    def _go(self, place: Place, after: Clock, cause: Task) -> None:
        stream, position = place
        branch = self.branch(stream)
        branch.launcher = self._launcher
        branch.follow(after)
        for task in (stream.kept or [])[position:]:
            self._npu.scheduler.enqueue(branch, again(task, cause.call))
            if task in self._jumps:
                break

    def launch(self, machine: Machine, stream: streams.Stream) -> None:
        if not (self.is_complete and self.has_end):
            missing = "aclmdlRIBuildEnd" if self.has_end else "aclmdlRIEndTask"
            reason, fix = f"which has had no {missing}", f"Call {missing} first."
            status = Status.ACL_ERROR_RT_MODEL_EXECUTE
            raise Problem(Rule.INVALID_VALUE, "modelRI", self.label, reason, status=status, fix=fix)
        heads = list(self.heads)

        def script(task: Task) -> Steps:
            self.has_ended, self._turns, self._launcher = False, 0, stream
            for head in heads:
                self._go((head, 0), dict(task.after), task)
            followed = None
            while (end := self.end(machine)) != followed:
                yield (followed := end)
            while not self.has_ended:
                yield None

        awaits = f"the aclmdlRIEndTask of {self.label}, which none of its streams has reached"
        fix = "Have every path through the model lead to the stream that has aclmdlRIEndTask."
        stream.follow(self.last_launch)
        machine.enqueue(stream, scripted(machine.call, script, awaits, fix))
        self.last_launch = stream.now()


def model_of(npu: Npu, name: str, stream: Stream) -> BuiltModel:
    if not isinstance(stream.model, BuiltModel):
        reason, fix = "which is bound to no model", "Call aclmdlRIBindStream first."
        raise Problem(Rule.INVALID_VALUE, name, stream, reason, status=_STREAM_MODEL, fix=fix)
    npu.own_stream(stream)
    return stream.model


def _built(npu: Npu, model: Model) -> BuiltModel:
    if not isinstance(model, BuiltModel):
        reason, fix = "which was captured", "Pass a model from aclmdlRIBuildBegin."
        raise Problem(Rule.INVALID_VALUE, "modelRI", model.label, reason, status=_INVALID, fix=fix)
    require_here(npu, model)
    return model


def _require_bound(model: Model, stream: Stream) -> None:
    if stream.model is not model:
        reason = f"which is not bound to {model.label}"
        raise Problem(Rule.INVALID_VALUE, "stream", stream, reason, status=_STREAM_MODEL)


def _persistent(npu: Npu, stream: Stream | None) -> Stream:
    if (stream := npu.own_stream(stream)).kept is None:
        reason = "which was created without ACL_STREAM_PERSISTENT"
        fix = "Create it with aclrtCreateStreamWithConfig and that flag."
        raise Problem(Rule.INVALID_VALUE, "stream", stream, reason, status=_INVALID, fix=fix)
    return stream


@acl_rt.entry_point(outs="modelRI", at=0)
def aclmdlRIBuildBegin(npu: Npu, flag: UInt32) -> Model:
    """An empty model, to bind persistent streams to."""
    if flag:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0", status=_INVALID)
    return npu.add_model(BuiltModel(npu, npu.context()))


@acl_rt.entry_point()
def aclmdlRIBindStream(npu: Npu, modelRI: Model, stream: Stream | None, flag: UInt32) -> None:
    """A head stream starts when the model does. Another starts when a task activates it."""
    if flag not in tuple(ModelStreamFlag):
        reason = "but must be ACL_MODEL_STREAM_FLAG_HEAD or ACL_MODEL_STREAM_FLAG_DEFAULT"
        raise Problem(Rule.INVALID_VALUE, "flag", flag, reason, status=_INVALID)
    if (stream := _persistent(npu, stream)).model:
        reason = f"which is already bound to {stream.model.label}"
        raise Problem(Rule.INVALID_VALUE, "stream", stream, reason, status=_STREAM_MODEL)
    model = _built(npu, modelRI)
    if stream.stops_on_failure or stream.flags & StreamFlag.ACL_STREAM_FAST_LAUNCH:
        reason = "but a model takes no stream with ACL_STOP_ON_FAILURE or ACL_STREAM_FAST_LAUNCH"
        raise Problem(Rule.NOT_SUPPORTED, "stream", stream, reason)
    stream.model = model
    if flag == ModelStreamFlag.ACL_MODEL_STREAM_FLAG_HEAD:
        model.heads.append(stream)


@acl_rt.entry_point(to=RELEASE)
def aclmdlRIUnbindStream(npu: Npu, modelRI: Model, stream: Stream | None) -> None:
    """Part a stream from its model. It keeps its tasks."""
    model = _built(npu, modelRI)
    _require_bound(model, stream := npu.own_stream(stream))
    stream.model, model.heads = None, [head for head in model.heads if head is not stream]


@acl_rt.entry_point()
def aclmdlRIEndTask(npu: Npu, modelRI: Model, stream: Stream | None) -> None:
    """Add the model's one last task, which each run must reach."""
    if (model := _built(npu, modelRI)).has_end:
        status = Status.ACL_ERROR_RT_INTERNAL_ERROR
        raise Problem(
            Rule.INVALID_VALUE, "modelRI", model.label, "which has its end", status=status
        )
    _require_bound(model, stream := npu.own_stream(stream))

    def end(task: Task) -> None:
        model.has_ended = True

    npu.enqueue(stream, acting(npu.call, end))
    model.has_end = True


@acl_rt.entry_point()
def aclmdlRIBuildEnd(npu: Npu, modelRI: Model, reserve: Pointer) -> None:
    """From now on the model can run."""
    if reserve:
        raise Problem(Rule.INVALID_VALUE, "reserve", reserve, "but must be NULL")
    _built(npu, modelRI).is_complete = True


@acl_rt.entry_point()
def aclmdlRIExecute(npu: Npu, modelRI: Model, timeout: Int32) -> None:
    """Run a built model, and wait for at most `timeout` milliseconds (-1: no limit)."""
    limit, model = timeout_of(timeout), _built(npu, modelRI)
    model.launch(npu, stream := Stream(model.context, f"the stream that runs {model.label}"))
    npu.wait_for_stream(stream, limit)


@acl_rt.entry_point()
def aclrtPersistentTaskClean(npu: Npu, stream: Stream | None) -> None:
    """Drop the tasks that a persistent stream has kept."""
    if kept := _persistent(npu, stream).kept:
        kept.clear()
