"""Streams."""

import ctypes
from typing import Annotated, Any

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.runtime.devices import timeout_of
from aclnn_emu.vendor.enums import FailureMode, StreamFlag, aclrtStreamAttr, aclrtStreamStatus
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int32, UInt32, UInt64, Untyped
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_NOT_FOR_HOST_LAUNCHES = (
    StreamFlag.ACL_STREAM_PERSISTENT
    | StreamFlag.ACL_STREAM_CPU_SCHEDULE
    | StreamFlag.ACL_STREAM_DEVICE_USE_ONLY
)


@acl_rt.entry_point(outs="stream")
def aclrtCreateStream(npu: Npu) -> Stream:
    """Create a stream in this thread's context."""
    npu.adopt(stream := Stream(npu.context()))
    return stream


@acl_rt.entry_point(outs="stream", at=0)
def aclrtCreateStreamWithConfig(npu: Npu, priority: UInt32, flag: UInt32) -> Stream:
    """Create a stream. The priority and the flags that tune speed change nothing here."""
    if flag & _NOT_FOR_HOST_LAUNCHES:
        reason = "which asks for a stream that models or the device drive; the emulator has none"
        raise Problem(Rule.NOT_EMULATED, "flag", hex(flag), reason)
    npu.adopt(stream := Stream(npu.context()))
    return stream


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyStream(npu: Npu, stream: Stream) -> None:
    """Wait for a stream's work, then destroy it."""
    _require_destroyable(npu, stream)
    npu.reach(stream.device, stream.now())
    npu.release(stream)


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyStreamForce(npu: Npu, stream: Stream) -> None:
    """Destroy a stream, dropping the work that has not run."""
    _require_destroyable(npu, stream)
    npu.scheduler.abandon(stream)
    npu.release(stream)


def _require_destroyable(npu: Npu, stream: Stream) -> None:
    if npu.own_stream(stream) is stream.context.default_stream:
        reason = "a default stream, which ends only with its context"
        raise Problem(Rule.WRONG_HANDLE, "stream", stream.label, reason, fix="Remove this call.")
    npu.require_uncaptured(stream)


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeStream(npu: Npu, stream: Stream | None) -> None:
    """Wait for a stream, of any context. This is where its kernels' faults show."""
    npu.wait_for_stream(_any_stream(npu, stream))


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeStreamWithTimeout(npu: Npu, stream: Stream | None, timeout: Int32) -> None:
    """Wait for a stream, for at most `timeout` milliseconds, or with -1 for ever."""
    limit = timeout_of(timeout)
    npu.wait_for_stream(_any_stream(npu, stream), limit)


@acl_rt.entry_point(outs="status")
def aclrtStreamQuery(npu: Npu, stream: Stream | None) -> aclrtStreamStatus:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
    npu.require_uncaptured(stream := _any_stream(npu, stream))
    if npu.query(stream, stream.now()):
        return aclrtStreamStatus.ACL_STREAM_STATUS_COMPLETE
    return aclrtStreamStatus.ACL_STREAM_STATUS_NOT_READY


def _any_stream(npu: Npu, stream: Stream | None) -> Stream:
    context = npu.context()
    return stream or context.default_stream


@acl_rt.entry_point()
def aclrtSetStreamFailureMode(npu: Npu, stream: Stream | None, mode: UInt64) -> None:
    """With ACL_STOP_ON_FAILURE, a fault on the stream halts its whole context."""
    _set_failure_mode(npu.own_stream(stream), mode)


def _set_failure_mode(stream: Stream, mode: int) -> None:
    status = Status.ACL_ERROR_RT_PARAM_INVALID
    if mode not in tuple(FailureMode):
        reason = "but must be ACL_CONTINUE_ON_FAILURE or ACL_STOP_ON_FAILURE"
        raise Problem(Rule.INVALID_VALUE, "mode", mode, reason, status=status)
    stops = mode == FailureMode.ACL_STOP_ON_FAILURE
    if stream.stops_on_failure not in (None, stops):
        reason = "but a stream's mode can be set only once"
        raise Problem(Rule.INVALID_VALUE, "mode", mode, reason, status=status)
    stream.stops_on_failure = stops


@acl_rt.entry_point()
def aclrtSetStreamAttribute(
    npu: Npu,
    stream: Stream | None,
    stmAttrType: aclrtStreamAttr,
    value: Annotated[Any, Untyped("aclrtStreamAttrValue*")],
) -> None:
    """Only the failure mode changes anything here. Python passes the union as a buffer."""
    npu.memory.require_host("value", value, ctypes.sizeof(ctypes.c_uint64))
    stream = npu.own_stream(stream)
    if stmAttrType is aclrtStreamAttr.ACL_STREAM_ATTR_FAILURE_MODE:
        _set_failure_mode(stream, ctypes.c_uint64.from_address(value).value)
