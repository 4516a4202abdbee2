"""Graphs: capturing a stream's work, and launching it again."""

import ctypes
import itertools
import struct
from typing import Annotated, Any, TypeAlias

import numpy as np

from cudnn_emu.cudart.boundary import zero_on_failure
from cudnn_emu.cudart.graph_nodes import require_type
from cudnn_emu.device.c_types import IfWanted, UnsignedLongLong
from cudnn_emu.device.graphs import STATUSES, Graph, Node, exposed, hold, let_go
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Answer, Gpu, Stream
from cudnn_emu.vendor.cudart import (
    StreamFlag,
    cudaError_t,
    cudaGraphExecUpdateResult,
    cudaGraphInstantiateFlags,
    cudaGraphNodeType,
    cudaStreamCaptureMode,
    cudaStreamCaptureStatus,
)
from emu_core.calls.api import body_of
from emu_core.calls.c_types import Size, Untyped, not_a_member, read_number
from emu_core.calls.purposes import RELEASE
from emu_core.device import streams
from emu_core.device.capture import BEGIN_FIRST, OWN_STREAM, Capture
from emu_core.device.replay import Replay
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

NodeArray: TypeAlias = Annotated[int, Untyped("const cudaGraphNode_t*")]
EdgeArray: TypeAlias = Annotated[int, Untyped("const cudaGraphEdgeData*")]
ModePointer: TypeAlias = Annotated[Any, Untyped("cudaStreamCaptureMode*")]
UpdateInfo: TypeAlias = Annotated[Any, Untyped("cudaGraphExecUpdateResultInfo*")]

_UPDATE_INFO = struct.Struct("iPP")
_OTHER_SHAPE = "whose nodes or edges differ from those that were instantiated"
_capture_ids = itertools.count(1)


class _GraphCapture(Capture):
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.id, self.graph = next(_capture_ids), Graph()
        self.graph.implicit = True  # until the capture ends well
        self.frontier = np.zeros((2, 0), np.uint64)
        """The nodes and edges that cudaStreamGetCaptureInfo last pointed to."""


class GraphExec(Replay):
    c_type, c_tag = "cudaGraphExec_t", "CUgraphExec_st"

    def __init__(self, graph: Graph) -> None:
        self.graph = graph.copied()
        super().__init__(self.graph.tasks())

    def new_branch(self, captured: streams.Stream, name: str) -> Stream:
        return Stream(captured.device, StreamFlag.cudaStreamNonBlocking, name=name)


@cuda_runtime.entry_point()
def cudaStreamBeginCapture(gpu: Gpu, stream: Stream | None, mode: cudaStreamCaptureMode) -> None:
    """From now on the stream's work is written down and not run."""
    stream = gpu.stream_or_default(stream)
    if gpu.is_legacy(stream):
        status = cudaError_t.cudaErrorStreamCaptureUnsupported
        raise _misused(stream, "which cannot be captured: create a stream", status, OWN_STREAM)
    if gpu.capture_holding(stream):
        reason, fix = "which is being captured already", "Call cudaStreamEndCapture first."
        raise _misused(stream, reason, cudaError_t.cudaErrorIllegalState, fix)
    gpu.captures.append(_GraphCapture(stream, mode, gpu.call, STATUSES))


@zero_on_failure
@cuda_runtime.entry_point(outs="pGraph")
def cudaStreamEndCapture(gpu: Gpu, stream: Stream | None) -> Graph:
    """The captured work. Every stream that was forked must have been joined."""
    stream = gpu.stream_or_default(stream)
    if not (capture := gpu.capture_holding(stream)):
        raise _misused(
            stream, "which is not being captured", cudaError_t.cudaErrorIllegalState, BEGIN_FIRST
        )
    capture.require_end_here(stream, gpu.call)
    gpu.captures.remove(capture)
    capture.require_valid()
    capture.require_joined(gpu.call)
    graph = _graph_of(gpu, capture)
    graph.implicit, graph.made = False, gpu.call
    return graph


def _graph_of(gpu: Gpu, capture: Capture) -> Graph:
    assert isinstance(capture, _GraphCapture)
    capture.graph.absorb(capture.nodes)
    return capture.graph if capture.graph.handle else gpu.create(capture.graph)


@cuda_runtime.entry_point(outs="pCaptureStatus")
def cudaStreamIsCapturing(gpu: Gpu, stream: Stream | None) -> cudaStreamCaptureStatus:
    """Whether the stream is being captured, and whether that capture is lost."""
    stream = gpu.stream_or_default(stream)
    if gpu.capture_blocking(stream):
        reason = "which may not be used while a blocking stream is being captured"
        raise _misused(stream, reason, cudaError_t.cudaErrorStreamCaptureImplicit, OWN_STREAM)
    if not (capture := gpu.capture_holding(stream)):
        return cudaStreamCaptureStatus.cudaStreamCaptureStatusNone
    if capture.invalidated_by:
        return cudaStreamCaptureStatus.cudaStreamCaptureStatusInvalidated
    return cudaStreamCaptureStatus.cudaStreamCaptureStatusActive


@cuda_runtime.entry_point(
    outs="captureStatus_out id_out graph_out dependencies_out edgeData_out numDependencies_out"
)
def cudaStreamGetCaptureInfo(
    gpu: Gpu, stream: Stream | None
) -> tuple[
    cudaStreamCaptureStatus,
    IfWanted[UnsignedLongLong],
    IfWanted[Graph | None],
    IfWanted[NodeArray],
    IfWanted[EdgeArray],
    IfWanted[Size],
]:
    """The same, with the capture's graph and the nodes that the stream's next work will follow."""
    status, stream = body_of(cudaStreamIsCapturing)(gpu, stream), gpu.stream_or_default(stream)
    capture = gpu.capture_holding(stream)
    if not isinstance(capture, _GraphCapture) or capture.invalidated_by:
        return status, 0, None, 0, 0, 0
    graph = _graph_of(gpu, capture)
    last = sorted(exposed(gpu, graph.captured[task]).handle for task in capture.streams[stream])
    nodes, edges = capture.frontier = np.array([last, [0] * len(last)], np.uint64)
    return status, capture.id, graph, nodes.ctypes.data, edges.ctypes.data, len(last)


@cuda_runtime.entry_point()
def cudaThreadExchangeStreamCaptureMode(gpu: Gpu, mode: ModePointer) -> None:
    """Swap the mode that says which captures forbid this thread's unsafe calls."""
    gpu.memory.require_host("mode", mode, 4, write=True)
    new = int(read_number(gpu, "mode", mode, np.dtype(np.int32)))
    if new not in tuple(cudaStreamCaptureMode):
        raise not_a_member("mode", new, cudaStreamCaptureMode)
    ctypes.memmove(mode, np.int32(gpu.thread.capture_mode).tobytes(), 4)
    gpu.thread.capture_mode = new


def _misused(stream: Stream, reason: str, status: cudaError_t, fix: str) -> Problem:
    return Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=fix)


@cuda_runtime.entry_point(outs="pGraphExec", at=0)
def cudaGraphInstantiate(gpu: Gpu, graph: Graph, flags: UnsignedLongLong = 0) -> GraphExec:
    """A copy of the graph that can be launched. No flag changes what it does."""
    if flags > sum(cudaGraphInstantiateFlags):
        reason = "but must combine cudaGraphInstantiateFlags"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    known = cudaGraphInstantiateFlags
    if flags & known.cudaGraphInstantiateFlagUpload:
        reason = "but only cudaGraphInstantiateWithParams takes cudaGraphInstantiateFlagUpload"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    if flags & known.cudaGraphInstantiateFlagDeviceLaunch and (
        flags & known.cudaGraphInstantiateFlagAutoFreeOnLaunch or not graph.tasks()
    ):
        reason = "but a graph for the device to launch must have work, and cannot free on launch"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    return gpu.create(GraphExec(graph))


cudaGraphInstantiateWithFlags = cuda_runtime.alias(
    "cudaGraphInstantiateWithFlags", cudaGraphInstantiate
)


@cuda_runtime.entry_point()
def cudaGraphLaunch(gpu: Gpu, graphExec: GraphExec, stream: Stream | None) -> None:
    """Queue the graph after the stream's work and after its own last launch."""
    stream = gpu.stream_or_default(stream)
    gpu.forbid_capture(stream, "launch a graph")
    graphExec.launch(gpu, stream)
    if objects := hold(graphExec.graph.all_objects()):
        done = streams.Task(streams.Kind.MARK, gpu.call, (), lambda: let_go(gpu, objects))
        gpu.enqueue(stream, done)


@cuda_runtime.entry_point()
def cudaGraphExecUpdate(
    gpu: Gpu, hGraphExec: GraphExec, hGraph: Graph, resultInfo: UpdateInfo
) -> None:
    """Give an instance the work of a graph of the same shape. Queued launches keep theirs."""
    gpu.memory.require_host("resultInfo", resultInfo, _UPDATE_INFO.size, write=True)
    old, results = hGraphExec.graph, cudaGraphExecUpdateResult
    fits = hGraph.topology() == old.topology()
    result = results.cudaGraphExecUpdateErrorTopologyChanged
    info = _UPDATE_INFO.pack(results.cudaGraphExecUpdateSuccess if fits else result, 0, 0)
    ctypes.memmove(resultInfo, info, len(info))
    if not fits:  # programs try this first, and instantiate afresh if it fails
        status = cudaError_t.cudaErrorGraphExecUpdateFailure
        raise Answer(Rule.INVALID_VALUE, "hGraph", hGraph.label, _OTHER_SHAPE, status=status)
    hGraphExec.graph = hGraph.copied()
    for node, earlier in zip(hGraphExec.graph.nodes, old.nodes, strict=True):
        node.original = earlier.original
    hGraphExec.nodes = hGraphExec.graph.tasks()
    old.end(gpu)


@cuda_runtime.entry_point()
def cudaGraphExecChildGraphNodeSetParams(
    gpu: Gpu, hGraphExec: GraphExec, node: Node, childGraph: Graph
) -> None:
    """The same for one child graph of an instance."""
    require_type(node, cudaGraphNodeType.cudaGraphNodeTypeGraph)
    twin = next((own for own in hGraphExec.graph.nodes if own.original is node), None)
    if twin is None or not isinstance(old := twin.work, Graph):
        reason = f"which was not in the graph when {hGraphExec.label} was instantiated"
        raise Problem(Rule.INVALID_VALUE, "node", node.label, reason)
    if childGraph.topology() != old.topology():
        raise Problem(Rule.INVALID_VALUE, "childGraph", childGraph.label, _OTHER_SHAPE)
    twin.work = childGraph.copied()
    hGraphExec.nodes = hGraphExec.graph.tasks()
    old.end(gpu)


@cuda_runtime.entry_point(to=RELEASE)
def cudaGraphDestroy(gpu: Gpu, graph: Graph) -> None:
    """Destroy a graph. What was instantiated from it lives on."""
    if graph.implicit:
        reason = "which belongs to a node or to a capture that has not ended"
        raise Problem(Rule.INVALID_VALUE, "graph", graph.label, reason, fix="Remove this call.")
    graph.end(gpu)


@cuda_runtime.entry_point(to=RELEASE)
def cudaGraphExecDestroy(gpu: Gpu, graphExec: GraphExec) -> None:
    """Destroy an instantiated graph. Its queued launches still run."""
    gpu.destroy(graphExec)
    graphExec.graph.end(gpu)
