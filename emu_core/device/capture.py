"""Stream capture: work that is written down as a graph instead of being queued."""

import enum
import threading
from collections.abc import Callable
from typing import NamedTuple

from attrs import define, field

from emu_core.device.streams import Stream, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

GLOBAL, THREAD_LOCAL, RELAXED = range(3)
"""The modes, which both vendors number alike: whose unsafe calls a capture forbids."""

RECORD_INSIDE = "Record the event after $begin_capture, on a stream of the same capture."
OWN_STREAM = "Use a stream from $create_stream, and not a default stream."
BEGIN_FIRST = "Call $begin_capture on this stream first, and end each capture once."
RECORD_OUTSIDE = "Call $record_event again, on a stream that is not being captured."


class CaptureStatuses(NamedTuple):
    """An API's status for each misuse."""

    invalidated: int
    other_stream: int
    other_thread: int
    unjoined: int
    default_stream: int
    other_capture: int
    outside_event: int
    survived: frozenset[int] = frozenset()
    """Those that do not spoil the capture."""


@define(eq=False, repr=False)
class CapturedTask:
    task: Task
    stream: Stream
    """Where it was captured."""
    after: frozenset["CapturedTask"]
    launched: Callable[[Task], None] | None = None
    """Gets its task at each launch of the graph."""


@define(eq=False)
class Capture:
    origin: Stream
    mode: enum.IntEnum
    began: Call
    statuses: CaptureStatuses
    thread: int = field(factory=threading.get_ident)
    nodes: list[CapturedTask] = field(factory=list)
    """In the order of the calls, so each comes later than all that it follows."""
    streams: dict[Stream, frozenset[CapturedTask]] = field(factory=dict)
    """The streams that take part, each with what its next node will follow."""
    invalidated_by: Call | None = None

    def __attrs_post_init__(self) -> None:
        self.streams[self.origin] = frozenset()

    def add(self, stream: Stream, task: Task) -> None:
        self.nodes.append(node := CapturedTask(task, stream, self.streams[stream]))
        self.streams[stream] = frozenset([node])

    def require_end_here(self, stream: Stream, call: Call) -> None:
        if stream is not self.origin:
            reason = f"the capture began on {self.origin}, and must end there and not on {stream}"
            raise self.invalidate(
                call, self.statuses.other_stream, reason, "Pass the stream that $earlier got."
            )
        if self.thread != threading.get_ident() and self.mode != RELAXED:
            reason = f"with {self.mode.name}, the thread that began a capture must end it"
            raise self.invalidate(
                call,
                self.statuses.other_thread,
                reason,
                "Call $call on the thread that called $earlier.",
            )

    def require_joined(self, call: Call) -> None:
        """The origin must have waited for all the work of the other streams."""
        reached = set(self.streams[self.origin])
        for node in reversed(self.nodes):
            if node not in reached:
                raise self.unjoined(call, node.task.call.name, node.stream)
            reached |= node.after

    def unjoined(self, call: Call, work: str, stream: Stream) -> Problem:
        reason = f"{self.origin} has not waited for {work} on {stream}"
        fix = (
            f"Before the capture ends, call $record_event on {stream}, and then "
            f"$follow_event on {self.origin}."
        )
        return self.invalidate(call, self.statuses.unjoined, reason, fix)

    def forbids_unsafe_calls(self) -> bool:
        """Whether this thread may not make the calls that could wait for the device."""
        if self.mode == THREAD_LOCAL:
            return self.thread == threading.get_ident()
        return self.mode == GLOBAL

    def invalidate(self, call: Call, status: int, reason: str, fix: str = "") -> Problem:
        """A forbidden call is refused, and the capture is usually lost with it."""
        if status not in self.statuses.survived:
            self.invalidated_by = self.invalidated_by or call
        return Problem.of(Rule.STREAM_CAPTURE, reason, status=status, earlier=self.began, fix=fix)

    def require_valid(self) -> None:
        if call := self.invalidated_by:
            reason = f"the capture that began on {self.origin} was lost when {call.name} failed"
            fix = "Fix the finding of $earlier. A lost capture must be ended and begun again."
            raise Problem.of(
                Rule.STREAM_CAPTURE, reason, status=self.statuses.invalidated, earlier=call, fix=fix
            )
