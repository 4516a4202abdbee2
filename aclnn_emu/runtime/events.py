"""Events, of three sorts that differ at the edges: plain, with flags, and extended."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Event, Npu, Stream, Timeout
from aclnn_emu.runtime.devices import timeout_of
from aclnn_emu.vendor.chips import A950
from aclnn_emu.vendor.enums import EventFlag, aclrtEventRecordedStatus, aclrtEventStatus
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CFloat, Int32, UInt32, UInt64
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.device.capture import RECORD_OUTSIDE
from emu_core.device.streams import Clock
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_TIMING = EventFlag.ACL_EVENT_TIME_LINE
_PLAIN_ORDERING = 4
"""What a plain event has for ACL_EVENT_SYNC. It has no public name, but torch_npu passes it."""
_COMBINABLE = 0xF
_ALONE = {
    False: (EventFlag.ACL_EVENT_DEVICE_USE_ONLY, EventFlag.ACL_EVENT_EXTERNAL),
    True: (EventFlag.ACL_EVENT_IPC,),
}
"""The other flags that each sort takes, by whether it is extended."""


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
    if flag in _ALONE[extended]:
        reason = "which is for an event that kernels or other processes use; the emulator has none"
        raise Problem(Rule.NOT_EMULATED, "flag", hex(flag), reason)
    if not 0 < flag <= _COMBINABLE:
        reason = (
            "but must combine ACL_EVENT_SYNC, ACL_EVENT_CAPTURE_STREAM_PROGRESS and "
            f"ACL_EVENT_TIME_LINE, or be {' or '.join(f.name for f in _ALONE[extended])} alone"
        )
        raise Problem(Rule.INVALID_VALUE, "flag", hex(flag), reason, status=_INVALID)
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
        if not _orders(event):  # api_impl.cc leaves such a record out of the capture
            return
    npu.record(event, stream, capture)
    if capture:
        ends = npu.models[capture].loose_ends
        ends.update({other: None for other, last in ends.items() if last is event})
        if stream is not capture.origin:
            ends[stream] = event
        return
    event.is_reset, event.waits = False, {}
    if event.stalled:
        npu.scheduler.open(event.stalled.popleft(), event.clock)
        if event.stalled:  # a reset was queued behind those waits, so it comes after this record
            event.is_reset = True
        if event.stalled and not event.stalled[0]:
            event.stalled.popleft()


def _orders(event: Event) -> bool:
    return not event.flags or bool(event.flags & (EventFlag.ACL_EVENT_SYNC | _PLAIN_ORDERING))


def _require_ordering(event: Event) -> None:
    if not _orders(event):
        reason = "which was created without ACL_EVENT_SYNC"
        fix = "Add ACL_EVENT_SYNC to the flags of $earlier."
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, earlier=event.made, fix=fix)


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
    """Make streams wait for the next record. The host's waits and queries keep to the last."""
    _require_ordering(event)
    npu.context()
    if event.extended:
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, "an Ex event, which has no reset")
    if not event.flags and npu.soc.family is A950:  # api_impl_david.cc ignores the call
        return
    if npu.capture_holding(stream := npu.own_stream(stream)):
        _require_capturable(event)
    event.is_reset = True
    ahead = npu.scheduler.stalls.in_the_way(stream.now())
    if event.stalled and any(task.gate in event.stalled[-1] for task in ahead):
        event.stalled.append([])
    if not ahead:  # or what the reset follows is not yet known
        _report_stranded(npu, event, npu.scheduler.stalls.completed(stream.now()))


def _report_stranded(npu: Npu, event: Event, before: Clock) -> None:
    for other, wait in event.waits.items():
        if wait > max(other.awaited, before.get(other, 0)):
            reason = f"for which {other} also waits; if the reset runs first, that wait never ends"
            fix = "Give each waiting stream its own event, or use aclrtCreateEventExWithFlag."
            npu.report(Problem(Rule.RACE, "event", event.label, reason, fix=fix))


@acl_rt.entry_point()
def aclrtStreamWaitEvent(npu: Npu, stream: Stream | None, event: Event) -> None:
    """Put the stream's later work after the event's latest record.

    An ACL_EVENT_SYNC event that has none, or has been reset, stalls the stream until the next one.
    """
    _require_ordering(event)
    if npu.capture_holding(stream := npu.own_stream(stream)):
        _require_capturable(event)
    if event.extended or (event.mark and not event.is_reset):
        npu.follow(stream, event, stream is stream.context.default_stream)
        if event.captured and (capture := event.captured[0]) in npu.captures:
            ends = npu.models[capture].loose_ends
            for joined in [other for other, last in ends.items() if last is event]:
                del ends[joined]
            if stream is not capture.origin:
                ends[stream] = None
    elif event.flags & EventFlag.ACL_EVENT_SYNC:
        if not event.stalled:
            event.stalled.append([])
        event.stalled[-1].append(npu.stall(stream, f"a record of {event.label}"))
        return
    else:
        raise _never_recorded("event", event, _INVALID)
    if event.flags & EventFlag.ACL_EVENT_SYNC and not event.extended:
        event.waits[stream] = stream.launched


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
    event.context.require_running()
    if event.mark and event.mark.stream:
        npu.wait(event.mark.stream.device, event.clock, [event.mark.stream], timeout)


@acl_rt.entry_point(outs="status")
def aclrtQueryEventStatus(npu: Npu, event: Event) -> aclrtEventRecordedStatus:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
    return aclrtEventRecordedStatus(_is_complete(npu, event, unrecorded=event.extended))


@acl_rt.entry_point(outs="status")
def aclrtQueryEvent(npu: Npu, event: Event) -> aclrtEventStatus:
    """The older form of aclrtQueryEventStatus, in which 0 means complete or never recorded."""
    if event.extended:
        reason, fix = "an Ex event, which this call refuses", "Call aclrtQueryEventStatus instead."
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, fix=fix)
    return aclrtEventStatus(not _is_complete(npu, event, unrecorded=True))


def _is_complete(npu: Npu, event: Event, unrecorded: bool) -> bool:
    _require_uncaptured(npu, "event", event)
    event.context.require_running()
    if event.mark is None or event.mark.stream is None:
        return unrecorded
    return npu.query(event.mark.stream, event.clock)


@acl_rt.entry_point(outs="ms", at=0)
def aclrtEventElapsedTime(npu: Npu, startEvent: Event, endEvent: Event) -> CFloat:
    """Modelled milliseconds between two records: the same on every run, and no prediction."""
    _require_recorded(npu, "startEvent", startEvent)
    _require_recorded(npu, "endEvent", endEvent)
    return _time_of("endEvent", endEvent) - _time_of("startEvent", startEvent)


@acl_rt.entry_point(outs="timestamp")
def aclrtEventGetTimestamp(npu: Npu, event: Event) -> UInt64:
    """The modelled microsecond at which the record was reached."""
    _require_recorded(npu, "event", event)
    return round(1000 * _time_of("event", event))


def _require_recorded(npu: Npu, name: str, event: Event) -> None:
    _require_uncaptured(npu, name, event)
    if event.mark is None:
        raise _never_recorded(name, event, Status.ACL_ERROR_RT_INTERNAL_ERROR)


def _time_of(name: str, event: Event) -> float:
    status = Status.ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID
    if event.flags and not event.flags & _TIMING:
        reason = "which was created without ACL_EVENT_TIME_LINE"
        raise Problem(Rule.INVALID_VALUE, name, event.label, reason, status=status)
    return event.timestamp(name, status)


def _never_recorded(name: str, event: Event, status: Status) -> Problem:
    reason, fix = "which was never recorded", "Call aclrtRecordEvent first."
    if event.mark:
        reason = "which has not been recorded since its reset"
    return Problem(Rule.NOT_READY, name, event.label, reason, status=status, fix=fix)
