"""Events, of four sorts that differ at the edges: plain, with flags, extended and external."""

from collections.abc import Callable

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Event, Npu, Stream, Timeout
from aclnn_emu.runtime.devices import timeout_of
from aclnn_emu.runtime.graphs import capture_of
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.control import aclrtEventWaitStatus
from aclnn_emu.vendor.enums import EventFlag, aclrtEventRecordedStatus, aclrtEventStatus
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CFloat, Int32, UInt32, UInt64
from emu_core.calls.purposes import RELEASE, WAIT
from emu_core.control.signals import Signal
from emu_core.device.capture import RECORD_OUTSIDE
from emu_core.device.streams import Clock, Kind, Task, nothing
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_TIMING = EventFlag.ACL_EVENT_TIME_LINE
_EXTERNAL = EventFlag.ACL_EVENT_EXTERNAL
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
    is_external = flag == _EXTERNAL and not extended
    if flag in _ALONE[extended] and not is_external:
        reason = "which is for an event that kernels or other processes use; the emulator has none"
        raise Problem(Rule.NOT_EMULATED, "flag", hex(flag), reason)
    if not (0 < flag <= _COMBINABLE or is_external):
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
    if signal := _signal_of(event, stream):
        npu.enqueue(stream, signal.setting(npu.call))
        return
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


def _signal_of(event: Event, stream: Stream) -> Signal | None:
    """For the tasks that a model may run again and again, and those that they talk to."""
    if event.flags != _EXTERNAL and stream.kept is None:
        return None
    if event.extended or not event.flags:
        reason = "but a persistent stream takes only events from aclrtCreateEventWithFlag"
        fix = "Create the event with aclrtCreateEventWithFlag and ACL_EVENT_SYNC."
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, earlier=event.made, fix=fix)
    event.signal = event.signal or Signal()
    return event.signal


def _orders(event: Event) -> bool:
    ordering = EventFlag.ACL_EVENT_SYNC | _PLAIN_ORDERING | _EXTERNAL
    return not event.flags or bool(event.flags & ordering)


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
    if event.flags == _EXTERNAL:
        reason, fix = (
            "an external event, which only streams can use",
            "Wait for its stream.",
        )
        raise Problem(Rule.NOT_SUPPORTED, name, event.label, reason, fix=fix)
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
    if signal := _signal_of(event, stream := npu.own_stream(stream)):
        npu.enqueue(stream, signal.clearing(npu.call))
        return
    if npu.capture_holding(stream):
        _require_capturable(event)
    event.is_reset = True
    ahead = list(npu.scheduler.stalls.in_the_way(stream.now()))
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
    _follow(npu, stream, event, 0)


@acl_rt.entry_point()
def aclrtStreamWaitEventWithTimeout(
    npu: Npu, stream: Stream | None, event: Event, timeout: Int32
) -> None:
    """Likewise. The timeout, in seconds, ends only a wait that nothing else can end."""
    if timeout < 0:
        raise Problem(
            Rule.INVALID_VALUE, "timeout", timeout, "but must be 0 or more", status=_INVALID
        )
    _follow(npu, stream, event, timeout)


def _follow(npu: Npu, stream: Stream | None, event: Event, timeout: int) -> None:
    _require_ordering(event)
    awaits = f"a record of {event.label}"
    if signal := _signal_of(event, stream := npu.own_stream(stream)):
        npu.enqueue(stream, signal.waiting(npu.call, awaits, "", timeout, clears=False))
        return
    if npu.capture_holding(stream):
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
        event.stalled[-1].append(npu.stall(stream, awaits, timeout=timeout))
        event.followed_at[stream] = stream.now()
        return
    else:
        raise _never_recorded("event", event, _INVALID)
    if event.flags & EventFlag.ACL_EVENT_SYNC and not event.extended:
        event.waits[stream] = stream.launched
    if not event.extended:
        event.followed_at[stream] = stream.now()


@acl_rt.entry_point()
def aclrtRecordEventWithFlag(npu: Npu, event: Event, stream: Stream | None, flag: UInt32) -> None:
    """With ACL_EVENT_RECORD_EXTERNAL in a capture, each launch of the model records the event."""

    def record(task: Task) -> None:
        event.mark, event.clock, event.captured = task, task.end, None

    if not _crossed(npu, event, stream, "record", flag, record):
        body_of(aclrtRecordEvent)(npu, event, stream)


@acl_rt.entry_point()
def aclrtStreamWaitEventWithFlag(
    npu: Npu, stream: Stream | None, event: Event, timeout: UInt32, flag: UInt32
) -> None:
    """With ACL_EVENT_WAIT_EXTERNAL in a capture, each launch follows the event's latest record."""

    def follow(task: Task) -> None:
        assert task.stream
        task.stream.follow(event.clock)

    if flag == 1 and timeout:
        reason = "but must be 0 with ACL_EVENT_WAIT_EXTERNAL"
        raise Problem(Rule.INVALID_VALUE, "timeout", timeout, reason, status=_INVALID)
    if not _crossed(npu, event, stream, "wait", flag, follow):
        _follow(npu, stream, event, timeout)


def _crossed(
    npu: Npu, event: Event, stream: Stream | None, use: str, flag: int, act: Callable[[Task], None]
) -> bool:
    """If the flag asks for a step across the edge of a model, capture one that does this."""
    if later := npu.cann.lacks(name := npu.call.name):
        reason = f"{name} needs {later}: it runs here, but {npu.cann} lacks it"
        npu.report(Problem.of(Rule.LATER_RELEASE, reason))
    npu.require_chip(NEWER)
    if flag > 1:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0 or 1", status=_INVALID)
    if event.crosses.setdefault(use, bool(flag)) != flag:
        reason = f"but the first {use} of {event.label} had the other flag"
        raise Problem(Rule.INVALID_VALUE, "flag", flag, reason, status=_INVALID)
    if not flag:
        return False
    if not event.extended or event.flags != EventFlag.ACL_EVENT_SYNC:
        reason = "but this flag takes only an Ex event that has just ACL_EVENT_SYNC"
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, earlier=event.made)
    capture = capture_of(npu, stream := npu.own_stream(stream))
    if (model := npu.models[capture]).parent or stream.divert:
        raise Problem(Rule.NOT_SUPPORTED, "flag", flag, "which no branch or task group takes")
    if event in model.crossings:
        reason = "which this model already records or waits for with that flag"
        raise Problem(Rule.INVALID_VALUE, "event", event.label, reason, status=_INVALID)
    npu.enqueue(stream, Task(Kind.MARK, npu.call, (), nothing))
    capture.nodes[-1].launched = act
    model.crossings.add(event)
    return True


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeEvent(npu: Npu, event: Event) -> None:
    """Wait for the work that the event captured."""
    _wait_for(npu, event)


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeEventWithTimeout(npu: Npu, event: Event, timeout: Int32) -> None:
    """Wait for an event's work, for at most `timeout` milliseconds (-1: no limit)."""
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


@acl_rt.entry_point(outs="status")
def aclrtQueryEventWaitStatus(npu: Npu, event: Event) -> aclrtEventWaitStatus:
    """Whether every stream that waits for the event has got past that wait."""
    if event.extended:
        reason, fix = "an Ex event, which this call refuses", "Remove this call."
        raise Problem(Rule.NOT_SUPPORTED, "event", event.label, reason, fix=fix)
    _require_uncaptured(npu, "event", event)
    event.context.require_running()
    for stream, clock in list(event.followed_at.items()):
        if not npu.query(stream, clock):
            return aclrtEventWaitStatus.ACL_EVENT_WAIT_STATUS_NOT_READY
        del event.followed_at[stream]
    return aclrtEventWaitStatus.ACL_EVENT_WAIT_STATUS_COMPLETE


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
