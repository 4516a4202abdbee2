"""Building a graph node by node, and looking into one."""

import ctypes
from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

import numpy as np
from attrs import frozen

from cudnn_emu.cudart import copies
from cudnn_emu.device.graphs import Graph, Node, exposed, record
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import cudaGraphNodeType, cudaMemcpyKind
from emu_core.calls.c_types import (
    ArrayOf,
    ConstPointer,
    CUInt,
    Pointer,
    PointerTo,
    Size,
    Untyped,
    read_number,
)
from emu_core.device import transfers
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.capture import CapturedTask
from emu_core.device.streams import Kind, Task
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

_MOST_DEPENDENCIES = 1 << 16
_EDGE_BYTES = 8


@frozen
class cudaMemsetParams:
    dst: Pointer
    pitch: Size
    value: CUInt
    elementSize: CUInt
    width: Size
    height: Size


Dependencies: TypeAlias = Annotated[
    Sequence[Node] | None, ArrayOf(Node, "numDependencies", _MOST_DEPENDENCIES)
]
MemsetParams: TypeAlias = Annotated[cudaMemsetParams | None, PointerTo(cudaMemsetParams)]
Nodes: TypeAlias = Annotated[Any, Untyped("cudaGraphNode_t*")]
Edges: TypeAlias = Annotated[Any, Untyped("cudaGraphEdgeData*")]
Count: TypeAlias = Annotated[Any, Untyped("size_t*")]
"""It holds the room in an array, and receives how much was filled; for NULL, how many there are."""


@cuda_runtime.entry_point(outs="pGraph", at=0)
def cudaGraphCreate(gpu: Gpu, flags: CUInt) -> Graph:
    """A graph with no nodes."""
    if flags:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0")
    return gpu.create(Graph())


@cuda_runtime.entry_point(outs="pGraphNode", at=0)
def cudaGraphAddChildGraphNode(
    gpu: Gpu, graph: Graph, pDependencies: Dependencies, numDependencies: Size, childGraph: Graph
) -> Node:
    """A node that runs a copy of another graph."""
    after = _dependencies(graph, pDependencies, numDependencies)
    return gpu.create(Node(graph, childGraph.copied(), after))


@cuda_runtime.entry_point(outs="pGraphNode", at=0)
def cudaGraphAddMemcpyNode1D(
    gpu: Gpu,
    graph: Graph,
    pDependencies: Dependencies,
    numDependencies: Size,
    dst: Pointer,
    src: ConstPointer,
    count: Size,
    kind: cudaMemcpyKind,
) -> Node:
    """A node that copies. It reads its source at each launch."""
    after = _dependencies(graph, pDependencies, numDependencies)
    return gpu.create(Node(graph, _copy(gpu, dst, src, count, kind), after))


@cuda_runtime.entry_point(outs="pGraphNode", at=0)
def cudaGraphAddMemsetNode(
    gpu: Gpu,
    graph: Graph,
    pDependencies: Dependencies,
    numDependencies: Size,
    pMemsetParams: MemsetParams,
) -> Node:
    """A node that fills rows of elements."""
    after = _dependencies(graph, pDependencies, numDependencies)
    return gpu.create(Node(graph, _fill(gpu, pMemsetParams), after))


@cuda_runtime.entry_point()
def cudaGraphMemcpyNodeSetParams1D(
    gpu: Gpu, node: Node, dst: Pointer, src: ConstPointer, count: Size, kind: cudaMemcpyKind
) -> None:
    """Change what a node copies. Instances of its graph keep the old copy."""
    require_type(node, cudaGraphNodeType.cudaGraphNodeTypeMemcpy)
    node.work = _copy(gpu, dst, src, count, kind)


@cuda_runtime.entry_point()
def cudaGraphMemsetNodeSetParams(gpu: Gpu, node: Node, pNodeParams: MemsetParams) -> None:
    """Change what a node fills."""
    require_type(node, cudaGraphNodeType.cudaGraphNodeTypeMemset)
    node.work = _fill(gpu, pNodeParams)


def _dependencies(graph: Graph, given: Dependencies, count: int) -> Sequence[Node]:
    if len(after := given or ()) != count:
        reason = f"but pDependencies must hold that many nodes, and at most {_MOST_DEPENDENCIES}"
        raise Problem(Rule.INVALID_VALUE, "numDependencies", count, reason)
    if len(set(after)) != count or any(node.graph is not graph for node in after):
        reason = f"but must be different nodes of {graph.label}"
        raise Problem(Rule.INVALID_VALUE, "pDependencies", [node.label for node in after], reason)
    return after


def _copy(gpu: Gpu, dst: int, src: int, count: int, kind: cudaMemcpyKind) -> CapturedTask:
    require_least(1, count=count)
    return record(gpu, lambda on: copies.copy(gpu, dst, src, count, kind, on, blocking=False))[0]


def _fill(gpu: Gpu, how: MemsetParams) -> CapturedTask:
    if how is None:
        raise Problem(Rule.NULL_ARGUMENT, "the parameters", None, "but must describe a fill")
    if (size := how.elementSize) not in (1, 2, 4):
        raise Problem(Rule.INVALID_VALUE, "elementSize", size, "but must be 1, 2 or 4")
    require_least(1, width=how.width, height=how.height)
    if how.height > 1 and (how.pitch < how.width * size or how.pitch % size):
        reason = f"but must be a multiple of {size} that holds a row of {how.width * size} bytes"
        raise Problem(Rule.INVALID_VALUE, "pitch", how.pitch, reason)
    layout = Layout.of(np.dtype(f"u{size}"), (how.height, how.width), (how.pitch // size, 1))
    target = transfers.side(gpu, Operand("dst", Use.WRITE, how.dst, layout))
    if transfers.pageable(target):
        reason = "which is neither device nor pinned memory"
        raise Problem(Rule.INVALID_POINTER, "dst", target.address, reason)
    value = how.value % 256**size

    def queue(stream: Stream) -> None:
        gpu.enqueue(
            stream, Task(Kind.FILL, gpu.call, (target,), lambda: target.array().fill(value))
        )

    return record(gpu, queue)[0]


def require_type(node: Node, wanted: cudaGraphNodeType) -> None:
    if node.type is not wanted:
        reason = f"a {node.type.name}, but must be a {wanted.name}"
        raise Problem(Rule.INVALID_VALUE, "node", node.label, reason)


@cuda_runtime.entry_point(outs="pType")
def cudaGraphNodeGetType(gpu: Gpu, node: Node) -> cudaGraphNodeType:
    """What a node does. A library's call is one kernel."""
    return node.type


@cuda_runtime.entry_point(outs="pGraph")
def cudaGraphChildGraphNodeGetGraph(gpu: Gpu, node: Node) -> Graph:
    """The node's own graph, which can be changed but not destroyed."""
    require_type(node, cudaGraphNodeType.cudaGraphNodeTypeGraph)
    assert isinstance(node.work, Graph)
    return node.work if node.work.handle else gpu.create(node.work)


@cuda_runtime.entry_point()
def cudaGraphGetNodes(gpu: Gpu, graph: Graph, nodes: Nodes, numNodes: Count) -> None:
    """A graph's nodes."""
    _list(gpu, graph.nodes, nodes, numNodes)


@cuda_runtime.entry_point()
def cudaGraphGetRootNodes(gpu: Gpu, graph: Graph, pRootNodes: Nodes, pNumRootNodes: Count) -> None:
    """Those that follow no other."""
    _list(gpu, [node for node in graph.nodes if not node.after], pRootNodes, pNumRootNodes)


@cuda_runtime.entry_point()
def cudaGraphNodeGetDependencies(
    gpu: Gpu, node: Node, pDependencies: Nodes, edgeData: Edges, pNumDependencies: Count
) -> None:
    """The nodes that this one follows."""
    _list(gpu, node.after, pDependencies, pNumDependencies, edgeData)


@cuda_runtime.entry_point()
def cudaGraphNodeGetDependentNodes(
    gpu: Gpu, node: Node, pDependentNodes: Nodes, edgeData: Edges, pNumDependentNodes: Count
) -> None:
    """The nodes that follow this one."""
    later = [other for other in node.graph.nodes if node in other.after]
    _list(gpu, later, pDependentNodes, pNumDependentNodes, edgeData)


def _list(gpu: Gpu, found: Sequence[Node], array: Any, count: Any, edges: Any = 0) -> None:
    """Spare room is filled with NULL. Every edge is of the default type, which is all zeros."""
    gpu.memory.require_host("the count", count, 8, write=True)
    if array:
        room = int(read_number(gpu, "the count", count, np.dtype(np.uint64)))
        gpu.memory.require_host("the array of nodes", array, 8 * room, write=True)
        found = found[:room]
        if edges:
            gpu.memory.require_host("edgeData", edges, _EDGE_BYTES * len(found), write=True)
            ctypes.memset(edges, 0, _EDGE_BYTES * len(found))
        handles = np.array([exposed(gpu, node).handle for node in found], np.uint64)
        ctypes.memset(array, 0, 8 * room)
        ctypes.memmove(array, handles.tobytes(), handles.nbytes)
    ctypes.memmove(count, np.uint64(len(found)).tobytes(), 8)
