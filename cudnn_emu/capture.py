"""Stream capture: work that is written down as a graph instead of being queued."""

import threading

from attrs import define, field

from cudnn_emu.cuda.enums import cudaError_t, cudaStreamCaptureMode
from emu_core.findings import Problem
from emu_core.places import Call
from emu_core.rules import Rule
from emu_core.streams import Stream, Task


@define(eq=False, repr=False)
class Node:
    task: Task
    stream: Stream
    """Where it was captured."""
    after: frozenset["Node"]


@define(eq=False)
class Capture:
    origin: Stream
    mode: cudaStreamCaptureMode
    began: Call
    thread: int = field(factory=threading.get_ident)
    nodes: list[Node] = field(factory=list)
    """In the order of the calls, so each comes later than all that it follows."""
    streams: dict[Stream, frozenset[Node]] = field(factory=dict)
    """The streams that take part, each with what its next node will follow."""
    spoiled_by: Call | None = None

    def __attrs_post_init__(self) -> None:
        self.streams[self.origin] = frozenset()

    def add(self, stream: Stream, task: Task) -> None:
        self.nodes.append(node := Node(task, stream, self.streams[stream]))
        self.streams[stream] = frozenset([node])

    def follow(self, stream: Stream, nodes: frozenset[Node]) -> None:
        """Put a stream's later work after these nodes. It joins the capture if it is not in it."""
        self.streams[stream] = self.streams.get(stream, frozenset()) | nodes

    def unjoined(self) -> Node | None:
        """The last piece of work that the origin has not waited for."""
        reached = set(self.streams[self.origin])
        for node in reversed(self.nodes):
            if node not in reached:
                return node
            reached |= node.after
        return None

    def forbids_unsafe_calls(self) -> bool:
        """Whether this thread may not make the calls that could wait for the device."""
        if self.mode is cudaStreamCaptureMode.cudaStreamCaptureModeThreadLocal:
            return self.thread == threading.get_ident()
        return self.mode is cudaStreamCaptureMode.cudaStreamCaptureModeGlobal

    def spoil(self, call: Call, status: cudaError_t, reason: str) -> Problem:
        """A forbidden call is refused, and the capture is lost with it."""
        self.spoiled_by = self.spoiled_by or call
        return Problem(Rule.STREAM_CAPTURE, "", None, reason, status=status, earlier=self.began)

    def require_unspoiled(self) -> None:
        if call := self.spoiled_by:
            reason = f"the capture that began on {self.origin} was lost when {call.name} failed"
            status = cudaError_t.cudaErrorStreamCaptureInvalidated
            raise Problem(Rule.STREAM_CAPTURE, "", None, reason, status=status, earlier=call)
