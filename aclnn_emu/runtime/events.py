"""Events, of three sorts that differ at the edges: plain, with flags, and extended."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Event, Npu, Stream, Timeout
from aclnn_emu.runtime.devices import timeout_of
from aclnn_emu.vendor.enums import EventFlag, aclrtEventRecordedStatus, aclrtEventStatus
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CFloat, Int32, UInt32, UInt64
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.device.capture import RECORD_OUTSIDE
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_ORDERING = EventFlag.ACL_EVENT_SYNC
_TIMING = EventFlag.ACL_EVENT_TIME_LINE
_KNOWN = sum(EventFlag)
_ELSEWHERE = (
    EventFlag.ACL_EVENT_DEVICE_USE_ONLY | EventFlag.ACL_EVENT_EXTERNAL | EventFlag.ACL_EVENT_IPC
)


@acl_rt.entry_point(outs="event")
def aclrtCreateEvent(npu: Npu) -> Event:
    """An event that can both order streams and time them."""
    npu.adopt(event := Event(npu.context()))
    return event


@acl_rt.entry_point(outs="event", at=0)
def aclrtCreateEventWithFlag(npu: Npu, flag: UInt32) -> Event:
    """An event that can do what the ACL_EVENT_ flags say."""
    return _create_with(npu, flag, extended=False)


@acl_rt.entry_point(outs="event", at=0)
def aclrtCreateEventExWithFlag(npu: Npu, flag: UInt32) -> Event:
    """An event with flags, which is recorded again and again with no reset."""
    return _create_with(npu, flag, extended=True)


def _create_with(npu: Npu, flag: int, extended: bool) -> Event:
    if not flag or flag > _KNOWN:
        reason, status = "but must combine ACL_EVENT_ flags", Status.ACL_ERROR_RT_PARAM_INVALID
        raise Problem(Rule.INVALID_VALUE, "flag", hex(flag), reason, status=status)
    if flag & _ELSEWHERE:
        reason = (
            "which asks for an event that kernels or other processes use; the emulator has none"
        )
        raise Problem(Rule.NOT_EMULATED, "flag", hex(flag), reason)
    npu.adopt(event := Event(npu.context(), flag, extended))
    return event


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyEvent(npu: Npu, event: Event) -> None:
    """Destroy an event. Streams that already wait for it go on doing so."""
    npu.release(event)


@acl_rt.entry_point()
def aclrtRecordEvent(npu: Npu, event: Event, stream: Stream | None) -> None:
    """Capture the work that the stream has been given so far."""
    stream = npu.own_stream(stream)
    if capture := npu.capture_holding(stream):
        _require_capturable(event)
    npu.record(event, stream, capture)
    if event.stalled:
        npu.scheduler.open(event.stalled.popleft(), event.clock)
        if event.stalled:  # a reset was queued behind those waits, so it comes after this record
            event.mark, event.clock = None, {}
        if event.stalled and not event.stalled[0]:
            event.stalled.popleft()


def _require_capturable(event: Event) -> None:
    if not event.extended:
        reason = "but a capture takes only events from aclrtCreateEventExWithFlag"
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, earlier=event.made)


def _require_uncaptured(npu: Npu, name: str, event: Event) -> None:
    if event.captured and (capture := event.captured[0]) in npu.captures:
        reason = "which was recorded in a capture, where nothing runs"
        status = Status.ACL_ERROR_RT_EVENT_CAPTURED
        raise Problem(
            Rule.STREAM_CAPTURE,
            name,
            event.label,
            reason,
            status=status,
            earlier=capture.began,
            fix=RECORD_OUTSIDE,
        )


@acl_rt.entry_point()
def aclrtResetEvent(npu: Npu, event: Event, stream: Stream | None) -> None:
    """Forget the record."""
    npu.own_stream(stream)
    if event.extended:
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, "an Ex event, which has no reset")
    event.mark, event.clock = None, {}
    if event.stalled and event.stalled[-1]:
        event.stalled.append([])


@acl_rt.entry_point()
def aclrtStreamWaitEvent(npu: Npu, stream: Stream | None, event: Event) -> None:
    """Put the stream's later work after the event's latest record.

    An ACL_EVENT_SYNC event that has none, or has been reset, stalls the stream until the next one.
    """
    stream = npu.own_stream(stream)
    if event.flags == _TIMING:
        reason = "which was created for timing alone, without ACL_EVENT_SYNC"
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, earlier=event.made)
    if npu.capture_holding(stream):
        _require_capturable(event)
    if event.mark or event.extended:
        npu.follow(stream, event, stream is stream.context.default_stream)
    elif event.flags & _ORDERING:
        if not event.stalled:
            event.stalled.append([])
        event.stalled[-1].append(npu.stall(stream, f"a record of {event.label}"))
    else:
        raise _never_recorded("event", event, Status.ACL_ERROR_RT_PARAM_INVALID)


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeEvent(npu: Npu, event: Event) -> None:
    """Wait for the work that the event captured."""
    _wait_for(npu, event)


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeEventWithTimeout(npu: Npu, event: Event, timeout: Int32) -> None:
    """Wait for an event's work, for at most `timeout` milliseconds, or with -1 for ever."""
    _wait_for(npu, event, timeout_of(timeout, Status.ACL_ERROR_RT_EVENT_SYNC_TIMEOUT))


def _wait_for(npu: Npu, event: Event, timeout: Timeout | None = None) -> None:
    _require_uncaptured(npu, "event", event)
    if event.mark and event.mark.stream:
        npu.wait(event.mark.stream.device, event.clock, [event.mark.stream], timeout)


@acl_rt.entry_point(outs="status")
def aclrtQueryEventStatus(npu: Npu, event: Event) -> aclrtEventRecordedStatus:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
    return aclrtEventRecordedStatus(_is_complete(npu, event))


@acl_rt.entry_point(outs="status")
def aclrtQueryEvent(npu: Npu, event: Event) -> aclrtEventStatus:
    """The older form of aclrtQueryEventStatus, in which 0 means complete."""
    return aclrtEventStatus(not _is_complete(npu, event))


def _is_complete(npu: Npu, event: Event) -> bool:
    _require_uncaptured(npu, "event", event)
    if event.mark is None or event.mark.stream is None:
        return event.extended
    return npu.query(event.mark.stream, event.clock)


@acl_rt.entry_point(outs="ms", at=0)
def aclrtEventElapsedTime(npu: Npu, startEvent: Event, endEvent: Event) -> CFloat:
    """Modelled milliseconds between two records: the same on every run, and no prediction."""
    named = {"startEvent": startEvent, "endEvent": endEvent}
    for name, event in named.items():
        _require_uncaptured(npu, name, event)
        if event.mark is None:
            raise _never_recorded(name, event, Status.ACL_ERROR_RT_INTERNAL_ERROR)
    status = Status.ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID
    for name, event in named.items():
        if event.flags and not event.flags & _TIMING:
            reason = "which was created without ACL_EVENT_TIME_LINE"
            raise Problem(Rule.INVALID_VALUE, name, event.label, reason, status=status)
    return endEvent.timestamp("endEvent", status) - startEvent.timestamp("startEvent", status)


@acl_rt.entry_point(outs="timestamp")
def aclrtEventGetTimestamp(npu: Npu, event: Event) -> UInt64:
    """The modelled microsecond at which the record was reached."""
    _require_uncaptured(npu, "event", event)
    return round(1000 * event.timestamp("event", Status.ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID))


def _never_recorded(name: str, event: Event, status: Status) -> Problem:
    reason, fix = "which was never recorded", "Call aclrtRecordEvent first."
    return Problem(Rule.NOT_READY, name, event.label, reason, status=status, fix=fix)
