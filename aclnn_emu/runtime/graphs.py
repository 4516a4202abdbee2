"""Capturing a stream's work as a model, and running it again."""

import ctypes
from typing import Annotated, Any

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Model, Npu, Stream
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.enums import aclmdlRICaptureMode, aclmdlRICaptureStatus
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import MAY_BE_NULL, Untyped, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.capture import BEGIN_FIRST, OWN_STREAM, Capture, CaptureStatuses
from emu_core.device.memory import Allocation
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Mode = aclmdlRICaptureMode
State = aclmdlRICaptureStatus

_STATUSES = CaptureStatuses(
    invalidated=Status.ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED,
    other_stream=Status.ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED,
    other_thread=Status.ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD,
    unjoined=Status.ACL_ERROR_RT_STREAM_UNJOINED,
    default_stream=Status.ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT,
    other_capture=Status.ACL_ERROR_STREAM_CAPTURE_CONFLICT,
    outside_event=Status.ACL_ERROR_RT_CAPTURE_DEPENDENCY,
    survived=frozenset(
        {
            Status.ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED,
            Status.ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT,
            Status.ACL_ERROR_RT_CAPTURE_DEPENDENCY,
        }
    ),
)

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_CAPTURING_CHIPS = NEWER | {INFERENCE}
_NOT_DEFAULT = "but a default stream cannot be captured"


@acl_rt.entry_point()
def aclmdlRICaptureBegin(npu: Npu, stream: Stream | None, mode: Mode | int) -> None:
    """From now on the stream's work is written down and not run."""
    begin_capture(npu, stream, mode)


def begin_capture(npu: Npu, stream: Stream | None, mode: int, into: Model | None = None) -> None:
    stream, mode = named(npu, stream), _mode(mode)
    if stream.kept is not None:
        reason = "but an ACL_STREAM_PERSISTENT stream cannot be captured"
        status, fix = Status.ACL_ERROR_RT_INTERNAL_ERROR, "Use a stream from $create_stream."
        raise Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=fix)
    _require_created(npu, stream)
    npu.require_uncaptured(stream)
    if stream.divert:
        reason = "which is stopped, or is updating a task group"
        status, fix = Status.ACL_ERROR_STREAM_TASK_GROUP_STATUS, "Capture another stream."
        raise Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=fix)
    model = into or npu.add_model(Model(stream.context))
    npu.captures.append(capture := Capture(stream, mode, npu.call, _STATUSES))
    npu.models[capture], model.nodes, model.loose_ends = model, capture.nodes, {}


@acl_rt.entry_point(outs="modelRI")
def aclmdlRICaptureEnd(npu: Npu, stream: Stream | None) -> Model:
    """The captured work. Every stream that was forked must have been joined."""
    _require_created(npu, stream := named(npu, stream))
    capture = capture_of(npu, stream)
    if stream is not capture.origin:  # the one refusal after which the capture goes on
        capture.require_end_here(stream, npu.call)
    grouping = [each for each in capture.streams if isinstance(each, Stream) and each.divert]
    model = npu.end_capture(capture)
    try:
        capture.require_end_here(stream, npu.call)
        capture.require_valid()
        for each in grouping:
            reason, fix = f"a task group is open on {each}", "Call aclmdlRICaptureTaskGrpEnd first."
            raise capture.invalidate(
                npu.call, Status.ACL_ERROR_STREAM_TASK_GROUP_STATUS, reason, fix
            )
        for branch in model.owned:
            if isinstance(branch, Model) and not branch.is_complete:
                reason = f"{branch.label}, a branch of a condition, is not fully captured"
                fix = "Capture each branch with aclmdlRICaptureToModelRIBegin and $call first."
                status = Status.ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING
                raise capture.invalidate(npu.call, status, reason, fix)
        capture.require_joined(npu.call)
        for forked in model.loose_ends:  # even one that was given no work
            raise capture.unjoined(npu.call, "the last step", forked)
    except Problem:
        if not model.parent:
            npu.drop_model(model)
        raise
    model.is_complete = True
    return model


def capture_of(npu: Npu, stream: Stream) -> Capture:
    if not (capture := npu.capture_holding(stream)):
        reason, status = "which is not being captured", Status.ACL_ERROR_RT_STREAM_NOT_CAPTURED
        raise Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=BEGIN_FIRST)
    return capture


def named(npu: Npu, stream: Stream | None) -> Stream:
    if stream is None:
        raise Problem(Rule.NULL_ARGUMENT, "stream", None, _NOT_DEFAULT, fix=OWN_STREAM)
    npu.require_chip(_CAPTURING_CHIPS)
    return stream


def _require_created(npu: Npu, stream: Stream) -> None:
    if npu.own_stream(stream) is stream.context.default_stream:
        status = Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT
        raise Problem(
            Rule.STREAM_CAPTURE, "stream", stream, _NOT_DEFAULT, status=status, fix=OWN_STREAM
        )


def _mode(mode: int) -> Mode:
    if mode not in tuple(Mode):
        raise not_a_member("mode", mode, Mode).with_status(_INVALID)
    return Mode(mode)


@acl_rt.entry_point(outs="status modelRI")
def aclmdlRICaptureGetInfo(
    npu: Npu, stream: Stream | None
) -> tuple[Annotated[State, MAY_BE_NULL], Annotated[Model | None, MAY_BE_NULL]]:
    """Whether the stream is being captured, and into which model."""
    if not (capture := npu.capture_holding(named(npu, stream))):
        return State.ACL_MODEL_RI_CAPTURE_STATUS_NONE, None
    if capture.invalidated_by:
        return State.ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED, npu.models[capture]
    return State.ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE, npu.models[capture]


@acl_rt.entry_point()
def aclmdlRICaptureThreadExchangeMode(
    npu: Npu, mode: Annotated[Any, Untyped("aclmdlRICaptureMode*")]
) -> None:
    """Swap this thread's mode with the one in `mode`, which from Python is an int32 array."""
    npu.memory.require_host("mode", mode, ctypes.sizeof(ctypes.c_int), write=True)
    npu.require_chip(_CAPTURING_CHIPS)
    cell = ctypes.c_int.from_address(mode)
    npu.thread.capture_mode, cell.value = _mode(cell.value), npu.thread.capture_mode


@acl_rt.entry_point()
def aclmdlRIExecuteAsync(npu: Npu, modelRI: Model, stream: Stream | None) -> None:
    """Queue the model after the stream's work and after its own last run."""
    if stream:
        npu.require_uncaptured(stream)
    if stream and stream.kept is not None:
        reason = "but an ACL_STREAM_PERSISTENT stream cannot run a model"
        raise Problem(Rule.INVALID_VALUE, "stream", stream, reason, status=_INVALID)
    require_usable(npu, modelRI)
    modelRI.launch(npu, npu.own_stream(stream))


@acl_rt.entry_point(to=RELEASE)
def aclmdlRIDestroy(npu: Npu, modelRI: Model) -> None:
    """Destroy a model. Its queued runs still happen."""
    require_usable(npu, modelRI)
    if any(isinstance(owned, Allocation) for owned in modelRI.owned):
        npu.reach(modelRI.context.device, modelRI.last_launch)
        modelRI.require_alive("modelRI")
    npu.drop_model(modelRI)


def require_usable(npu: Npu, model: Model) -> None:
    if model.parent:
        reason, fix = "a branch of a condition", "Pass the model that holds the condition."
        raise Problem(Rule.WRONG_HANDLE, "modelRI", model.label, reason, fix=fix)
    require_here(npu, model)
    if model in npu.models.values():
        reason, status = "which is still being captured", Status.ACL_ERROR_RT_MODEL_CAPTURED
        fix = "Call aclmdlRICaptureEnd first."
        raise Problem(Rule.STREAM_CAPTURE, "modelRI", model.label, reason, status=status, fix=fix)


def require_here(npu: Npu, model: Model) -> None:
    if model.context is not npu.context():
        raise Problem(
            Rule.WRONG_DEVICE,
            "modelRI",
            model.label,
            "which was made in another context than the current one",
            status=Status.ACL_ERROR_RT_MODEL_CONTEXT,
            earlier=model.made,
            fix="Make the context of $earlier current before $call.",
        )
