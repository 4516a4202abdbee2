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
)

_CAPTURING_CHIPS = NEWER | {INFERENCE}


@acl_rt.entry_point()
def aclmdlRICaptureBegin(npu: Npu, stream: Stream | None, mode: Mode | int) -> None:
    """From now on the stream's work is written down and not run."""
    stream = _created(npu, stream)
    npu.require_uncaptured(stream)
    npu.captures.append(capture := Capture(stream, _mode(mode), npu.call, _STATUSES))
    npu.models[capture] = npu.create(Model(capture.nodes))


@acl_rt.entry_point(outs="modelRI")
def aclmdlRICaptureEnd(npu: Npu, stream: Stream | None) -> Annotated[Model, MAY_BE_NULL]:
    """The captured work. Every stream that was forked must have been joined."""
    stream = _created(npu, stream)
    if not (capture := npu.capture_holding(stream)):
        reason, status = "which is not being captured", Status.ACL_ERROR_RT_STREAM_NOT_CAPTURED
        raise Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=BEGIN_FIRST)
    capture.require_end_here(stream, npu.call)
    model = npu.end_capture(capture)
    try:
        capture.require_valid()
        capture.require_joined(npu.call)
    except Problem:
        npu.destroy(model)
        raise
    return model


def _created(npu: Npu, stream: Stream | None) -> Stream:
    npu.require_chip(_CAPTURING_CHIPS)
    if stream is None or npu.own_stream(stream) is stream.context.default_stream:
        reason, status = (
            "but a default stream cannot be captured",
            Status.ACL_ERROR_RT_PARAM_INVALID,
        )
        raise Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=OWN_STREAM)
    return stream


def _mode(mode: int) -> Mode:
    if mode not in tuple(Mode):
        raise not_a_member("mode", mode, Mode).with_status(Status.ACL_ERROR_RT_PARAM_INVALID)
    return Mode(mode)


@acl_rt.entry_point(outs="status modelRI")
def aclmdlRICaptureGetInfo(
    npu: Npu, stream: Stream | None
) -> tuple[Annotated[State, MAY_BE_NULL], Annotated[Model | None, MAY_BE_NULL]]:
    """Whether the stream is being captured, and into which model."""
    if not (capture := npu.capture_holding(stream or npu.context().default_stream)):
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
    cell = ctypes.c_int.from_address(mode)
    npu.thread.capture_mode, cell.value = _mode(cell.value), npu.thread.capture_mode


@acl_rt.entry_point()
def aclmdlRIExecuteAsync(npu: Npu, modelRI: Model, stream: Stream | None) -> None:
    """Queue the model after the stream's work and after its own last run."""
    npu.require_uncaptured(stream := npu.own_stream(stream))
    _require_complete(npu, modelRI)
    modelRI.launch(npu, stream)


@acl_rt.entry_point(to=RELEASE)
def aclmdlRIDestroy(npu: Npu, modelRI: Model) -> None:
    """Destroy a model. Its queued runs still happen."""
    _require_complete(npu, modelRI)
    npu.destroy(modelRI)


def _require_complete(npu: Npu, model: Model) -> None:
    if model in npu.models.values():
        reason, status = "which is still being captured", Status.ACL_ERROR_RT_MODEL_CAPTURED
        fix = "Call aclmdlRICaptureEnd first."
        raise Problem(Rule.STREAM_CAPTURE, "modelRI", model.label, reason, status=status, fix=fix)
