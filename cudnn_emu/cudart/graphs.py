"""Graphs: capturing a stream's work, and launching it again."""

from collections.abc import Sequence

from cudnn_emu.device.c_types import UnsignedLongLong
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import (
    StreamFlag,
    cudaError_t,
    cudaGraphInstantiateFlags,
    cudaStreamCaptureMode,
    cudaStreamCaptureStatus,
)
from emu_core.calls.purposes import RELEASE
from emu_core.device import streams
from emu_core.device.capture import BEGIN_FIRST, OWN_STREAM, Capture, CapturedTask, CaptureStatuses
from emu_core.device.handles import Resource
from emu_core.device.replay import Replay
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_STATUSES = CaptureStatuses(
    invalidated=cudaError_t.cudaErrorStreamCaptureInvalidated,
    other_stream=cudaError_t.cudaErrorStreamCaptureUnmatched,
    other_thread=cudaError_t.cudaErrorStreamCaptureWrongThread,
    unjoined=cudaError_t.cudaErrorStreamCaptureUnjoined,
    default_stream=cudaError_t.cudaErrorStreamCaptureImplicit,
    other_capture=cudaError_t.cudaErrorStreamCaptureMerge,
    outside_event=cudaError_t.cudaErrorStreamCaptureIsolation,
)


class Graph(Resource):
    c_type, c_tag = "cudaGraph_t", "CUgraph_st"

    def __init__(self, nodes: Sequence[CapturedTask]) -> None:
        self.nodes = nodes

    def detail(self) -> str:
        return f"of {len(self.nodes)} nodes"


class GraphExec(Replay):
    c_type, c_tag = "cudaGraphExec_t", "CUgraphExec_st"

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
    gpu.captures.append(Capture(stream, mode, gpu.call, _STATUSES))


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
    return gpu.create(Graph(capture.nodes))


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


def _misused(stream: Stream, reason: str, status: cudaError_t, fix: str) -> Problem:
    return Problem(Rule.STREAM_CAPTURE, "stream", stream, reason, status=status, fix=fix)


@cuda_runtime.entry_point(outs="pGraphExec", at=0)
def cudaGraphInstantiate(gpu: Gpu, graph: Graph, flags: UnsignedLongLong = 0) -> GraphExec:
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
    graphExec.launch(gpu, stream)


@cuda_runtime.entry_point(to=RELEASE)
def cudaGraphDestroy(gpu: Gpu, graph: Graph) -> None:
    """Destroy a graph. What was instantiated from it lives on."""
    gpu.destroy(graph)


@cuda_runtime.entry_point(to=RELEASE)
def cudaGraphExecDestroy(gpu: Gpu, graphExec: GraphExec) -> None:
    """Destroy an instantiated graph. Its queued launches still run."""
    gpu.destroy(graphExec)
