"""Graphs: capturing a stream's work, and launching it again."""

import threading
from collections.abc import Sequence
from typing import Annotated, TypeAlias

import attrs

from cudnn_emu.capture import Capture, Node
from cudnn_emu.cuda.enums import (
    StreamFlag,
    cudaError_t,
    cudaGraphInstantiateFlags,
    cudaStreamCaptureMode,
    cudaStreamCaptureStatus,
)
from cudnn_emu.gpu import Gpu, Stream
from cudnn_emu.libraries import cuda_runtime
from emu_core import streams
from emu_core.abi import Integer
from emu_core.findings import Problem
from emu_core.handles import Handle
from emu_core.rules import Rule
from emu_core.streams import Clock, Kind, Task, nothing

Flags: TypeAlias = Annotated[int, Integer("unsigned long long", "Q")]


class Graph(Handle):
    c_type, c_tag = "cudaGraph_t", "CUgraph_st"

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes

    def detail(self) -> str:
        return f"of {len(self.nodes)} nodes"


class GraphExec(Handle):
    c_type, c_tag = "cudaGraphExec_t", "CUgraphExec_st"

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes
        self.branches: dict[streams.Stream, Stream] = {}
        """The graph's own streams, by the captured stream for which each stands."""
        self.last_launch: Clock = {}


@cuda_runtime.entry_point()
def cudaStreamBeginCapture(gpu: Gpu, stream: Stream | None, mode: cudaStreamCaptureMode) -> None:
    """From now on the stream's work is written down and not run."""
    stream = gpu.stream_or_default(stream)
    if gpu.is_legacy(stream):
        status = cudaError_t.cudaErrorStreamCaptureUnsupported
        raise _misused(stream, "which cannot be captured: create a stream", status)
    if gpu.capture_holding(stream):
        raise _misused(stream, "which is being captured already", cudaError_t.cudaErrorIllegalState)
    gpu.captures.append(Capture(stream, mode, gpu.call))


@cuda_runtime.entry_point(outs="pGraph")
def cudaStreamEndCapture(gpu: Gpu, stream: Stream | None) -> Graph:
    """The captured work. Every stream that was forked must have been joined."""
    stream = gpu.stream_or_default(stream)
    if not (capture := gpu.capture_holding(stream)):
        raise _misused(stream, "which is not being captured", cudaError_t.cudaErrorIllegalState)
    if stream is not capture.origin:
        reason = f"the capture began on {capture.origin}, and must end there and not on {stream}"
        raise capture.spoil(gpu.call, cudaError_t.cudaErrorStreamCaptureUnmatched, reason)
    relaxed = capture.mode is cudaStreamCaptureMode.cudaStreamCaptureModeRelaxed
    if capture.thread != threading.get_ident() and not relaxed:
        reason = f"with {capture.mode.name}, the thread that began a capture must end it"
        raise capture.spoil(gpu.call, cudaError_t.cudaErrorStreamCaptureWrongThread, reason)
    gpu.captures.remove(capture)
    capture.require_unspoiled()
    if node := capture.unjoined():
        reason = f"{stream} has not waited for {node.task.call.name} on {node.stream}"
        raise capture.spoil(gpu.call, cudaError_t.cudaErrorStreamCaptureUnjoined, reason)
    return gpu.create(Graph(capture.nodes))


@cuda_runtime.entry_point(outs="pCaptureStatus")
def cudaStreamIsCapturing(gpu: Gpu, stream: Stream | None) -> cudaStreamCaptureStatus:
    """Whether the stream is being captured, and whether that capture is lost."""
    stream = gpu.stream_or_default(stream)
    if gpu.capture_blocking(stream):
        reason = "which may not be used while a blocking stream is being captured"
        raise _misused(stream, reason, cudaError_t.cudaErrorStreamCaptureImplicit)
    if not (capture := gpu.capture_holding(stream)):
        return cudaStreamCaptureStatus.cudaStreamCaptureStatusNone
    if capture.spoiled_by:
        return cudaStreamCaptureStatus.cudaStreamCaptureStatusInvalidated
    return cudaStreamCaptureStatus.cudaStreamCaptureStatusActive


def _misused(stream: Stream, reason: str, status: cudaError_t) -> Problem:
    return Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status)


@cuda_runtime.entry_point(outs="pGraphExec", at=0)
def cudaGraphInstantiate(gpu: Gpu, graph: Graph, flags: Flags = 0) -> GraphExec:
    """A copy of the graph that can be launched. No flag changes what it does."""
    if flags > sum(cudaGraphInstantiateFlags):
        reason = "but must combine cudaGraphInstantiateFlags"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    return gpu.create(GraphExec(graph.nodes))


cudaGraphInstantiateWithFlags = cuda_runtime.alias(
    "cudaGraphInstantiateWithFlags", cudaGraphInstantiate
)


@cuda_runtime.entry_point()
def cudaGraphLaunch(gpu: Gpu, graphExec: GraphExec, stream: Stream | None) -> None:
    """Queue the graph after the stream's work and after its own last launch."""
    stream = gpu.stream_or_default(stream)
    gpu.forbid_capture(stream, "launch a graph")
    stream.follow(graphExec.last_launch)
    gpu.enqueue(stream, Task(Kind.MARK, gpu.call, (), nothing))
    start = stream.now()
    # Work that was captured on two streams stays as unordered as it was, so its races show.
    done: dict[Node, Clock] = {}
    for node in graphExec.nodes:
        branch = _branch(graphExec, node)
        for clock in [done[earlier] for earlier in node.after] or [start]:
            branch.follow(clock)
        gpu.enqueue(branch, _again(gpu, node.task))
        done[node] = branch.now()
    stream.follow(gpu.scheduler.pending(graphExec.branches.values()))
    gpu.enqueue(stream, Task(Kind.MARK, gpu.call, (), nothing))
    graphExec.last_launch = stream.now()


def _branch(graph: GraphExec, node: Node) -> Stream:
    if node.stream not in graph.branches:
        name = f"the branch of {graph.label} that was captured on {node.stream}"
        flags = StreamFlag.cudaStreamNonBlocking
        graph.branches[node.stream] = Stream(node.stream.device, flags, name=name)
    return graph.branches[node.stream]


def _again(gpu: Gpu, captured: Task) -> Task:
    """A task for one launch. A graph keeps addresses, which may have been freed since."""
    freed = next((access for access in captured.accesses if access.allocation.ended), None)
    if freed is None:
        return attrs.evolve(captured)
    allocation = freed.allocation
    name = f"{freed.name} of the captured {captured.call.name}"
    reason = f"in {allocation}, which has been freed"
    problem = Problem(Rule.USE_AFTER_FREE, name, freed.address, reason, earlier=allocation.ended)
    return Task(Kind.MARK, gpu.call, (), nothing, flaw=problem)


@cuda_runtime.entry_point()
def cudaGraphDestroy(gpu: Gpu, graph: Graph) -> None:
    """Destroy a graph. What was instantiated from it lives on."""
    gpu.destroy(graph)


@cuda_runtime.entry_point()
def cudaGraphExecDestroy(gpu: Gpu, graphExec: GraphExec) -> None:
    """Destroy an instantiated graph. Its queued launches still run."""
    gpu.destroy(graphExec)
