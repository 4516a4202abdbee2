"""Streams."""

import ctypes
from typing import Annotated, Any

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.runtime.devices import timeout_of
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.enums import FailureMode, StreamFlag, aclrtStreamAttr, aclrtStreamStatus
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import MAY_BE_NULL, Int32, UInt32, UInt64, Untyped
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_NOT_FOR_HOST_LAUNCHES = StreamFlag.ACL_STREAM_CPU_SCHEDULE | StreamFlag.ACL_STREAM_DEVICE_USE_ONLY
_LEAST_PRIORITY = 7


@acl_rt.entry_point(outs="stream")
def aclrtCreateStream(npu: Npu) -> Stream:
    """Create a stream in this thread's context."""
    npu.adopt(stream := Stream(npu.context()))
    return stream


@acl_rt.entry_point(outs="stream", at=0)
def aclrtCreateStreamWithConfig(npu: Npu, priority: UInt32, flag: UInt32) -> Stream:
    """Create a stream. No effect here on the order of work: the priority and the speed flags."""
    if flag & StreamFlag.ACL_STREAM_HUGE and npu.soc.family is INFERENCE:
        reason = f"but {npu.soc.name} lacks ACL_STREAM_HUGE"
        raise Problem(Rule.NOT_SUPPORTED, "flag", hex(flag), reason)
    if flag & sum(StreamFlag) > StreamFlag.ACL_STREAM_DEVICE_USE_ONLY:
        reason = "but ACL_STREAM_DEVICE_USE_ONLY must stand alone"
        raise Problem(Rule.INVALID_VALUE, "flag", hex(flag), reason, status=_INVALID)
    if flag & _NOT_FOR_HOST_LAUNCHES:
        reason = "which asks for a stream that the device's own code drives; there is none"
        raise Problem(Rule.NOT_EMULATED, "flag", hex(flag), reason)
    npu.adopt(stream := Stream(npu.context()))
    stream.flags, stream.priority = flag & sum(StreamFlag), _clamped(priority)
    if flag & StreamFlag.ACL_STREAM_PERSISTENT:
        stream.kept = []
        stream.divert = stream.kept.append
    return stream


def _clamped(priority: int) -> int:
    return min(max(ctypes.c_int32(priority).value, 0), _LEAST_PRIORITY)


@acl_rt.entry_point(outs="leastPriority greatestPriority")
def aclrtDeviceGetStreamPriorityRange(
    npu: Npu,
) -> tuple[Annotated[Int32, MAY_BE_NULL], Annotated[Int32, MAY_BE_NULL]]:
    """The smaller number is the greater priority."""
    return _LEAST_PRIORITY, 0


@acl_rt.entry_point(outs="priority")
def aclrtStreamGetPriority(npu: Npu, stream: Stream | None) -> UInt32:
    """The priority that it was given, brought into the range."""
    return _any_stream(npu, stream).priority


@acl_rt.entry_point(outs="flags")
def aclrtStreamGetFlags(npu: Npu, stream: Stream | None) -> UInt32:
    """The flags that it was created with."""
    return _any_stream(npu, stream).flags


@acl_rt.entry_point(outs="streamId")
def aclrtStreamGetId(npu: Npu, stream: Stream | None) -> Int32:
    """Its number on its device."""
    return (stream or npu.context().default_stream).id


@acl_rt.entry_point(outs="taskId")
def aclrtGetThreadLastTaskId(npu: Npu) -> UInt32:
    """The position on its stream of the last task that this thread launched."""
    return npu.thread.last_task


def require_unbound(stream: Stream, status: Status) -> None:
    if stream.model:
        reason, fix = f"which is bound to {stream.model.label}", "Call aclmdlRIUnbindStream first."
        raise Problem(Rule.INVALID_VALUE, "stream", stream, reason, status=status, fix=fix)


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyStream(npu: Npu, stream: Stream) -> None:
    """Wait for a stream's work, then destroy it."""
    _prepare_to_destroy(npu, stream)
    npu.reach(stream.device, stream.now())
    stream.require_alive("stream")
    npu.release(stream)


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyStreamForce(npu: Npu, stream: Stream) -> None:
    """Destroy a stream, dropping the work that has not run."""
    _prepare_to_destroy(npu, stream)
    stream.require_alive("stream")
    npu.scheduler.abandon(stream)
    npu.release(stream)


def _prepare_to_destroy(npu: Npu, stream: Stream) -> None:
    if npu.own_stream(stream) is stream.context.default_stream:
        reason = "a default stream, which ends only with its context"
        raise Problem(Rule.WRONG_HANDLE, "stream", stream.label, reason, fix="Remove this call.")
    npu.require_uncaptured(stream)
    require_unbound(stream, Status.ACL_ERROR_RT_STREAM_MODEL)
    for tell in npu.before_destroying:
        tell(stream)


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeStream(npu: Npu, stream: Stream | None) -> None:
    """Wait for a stream, of any context. This is where its kernels' faults show."""
    npu.wait_for_stream(_any_stream(npu, stream))


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeStreamWithTimeout(npu: Npu, stream: Stream | None, timeout: Int32) -> None:
    """Wait for a stream, for at most `timeout` milliseconds (-1: no limit)."""
    limit = timeout_of(timeout)
    npu.wait_for_stream(_any_stream(npu, stream), limit)


@acl_rt.entry_point(outs="status")
def aclrtStreamQuery(npu: Npu, stream: Stream | None) -> aclrtStreamStatus:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
    npu.require_uncaptured(stream := _any_stream(npu, stream))
    stream.context.require_running()
    if npu.query(stream, stream.now()):
        return aclrtStreamStatus.ACL_STREAM_STATUS_COMPLETE
    return aclrtStreamStatus.ACL_STREAM_STATUS_NOT_READY


def _any_stream(npu: Npu, stream: Stream | None) -> Stream:
    context = npu.context()
    return stream or context.default_stream


@acl_rt.entry_point()
def aclrtSetStreamFailureMode(npu: Npu, stream: Stream | None, mode: UInt64) -> None:
    """With ACL_STOP_ON_FAILURE, a fault on the stream halts its whole context.

    On A2 and A3 so does a fault on any other stream of that context.
    """
    _set_failure_mode(npu, npu.own_stream(stream), mode)


def _set_failure_mode(npu: Npu, stream: Stream, mode: int) -> None:
    if mode not in tuple(FailureMode):
        reason = "but must be ACL_CONTINUE_ON_FAILURE or ACL_STOP_ON_FAILURE"
        raise Problem(Rule.INVALID_VALUE, "mode", mode, reason, status=_INVALID)
    if mode == FailureMode.ACL_STOP_ON_FAILURE:
        stream.stops_on_failure = True
        stream.context.stops_on_failure = npu.soc.dav_2201
    elif stream.stops_on_failure:
        reason = "but ACL_STOP_ON_FAILURE cannot be taken back"
        raise Problem(Rule.NOT_SUPPORTED, "mode", mode, reason, fix="Create another stream.")


def _require_switch(name: str, value: int, status: Status) -> None:
    if value > 1:
        raise Problem(Rule.INVALID_VALUE, name, value, "but must be 0 or 1", status=status)


@acl_rt.entry_point()
def aclrtSetStreamAttribute(
    npu: Npu,
    stream: Stream | None,
    stmAttrType: aclrtStreamAttr,
    value: Annotated[Any, Untyped("aclrtStreamAttrValue*")],
) -> None:
    """Set the failure mode or the overflow switch. Python passes the union as a buffer.

    No effect here on the work: the tag, the priority and the caching of operators' details.
    """
    npu.memory.require_host("value", value, ctypes.sizeof(ctypes.c_uint64))
    number = ctypes.c_uint32.from_address(value).value
    match stmAttrType:
        case aclrtStreamAttr.ACL_STREAM_ATTR_FAILURE_MODE:
            mode = ctypes.c_uint64.from_address(value).value
            _set_failure_mode(npu, npu.own_stream(stream), mode)
        case aclrtStreamAttr.ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK if npu.soc.family in NEWER:
            _require_switch("value.overflowSwitch", number, _INVALID)
            npu.require_uncaptured(stream := npu.own_stream(stream))
            stream.overflow_switch = bool(number)
        case aclrtStreamAttr.ACL_STREAM_ATTR_USER_CUSTOM_TAG:
            npu.require_uncaptured(npu.own_stream(stream))
        case aclrtStreamAttr.ACL_STREAM_ATTR_CACHE_OP_INFO:
            _require_switch("value.cacheOpInfoSwitch", number, _INVALID)
        case aclrtStreamAttr.ACL_STREAM_ATTR_PRIORITY if stream is None:
            reason = "but a priority needs a stream to be named"
            raise Problem(Rule.NULL_ARGUMENT, "stream", None, reason, status=_INVALID)
        case aclrtStreamAttr.ACL_STREAM_ATTR_PRIORITY if stream:
            stream.priority = _clamped(number)
