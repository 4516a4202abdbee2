"""CUDA graphs as programs build them: nodes, child graphs, and the objects that they keep alive."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import (
    StreamFlag,
    cudaError_t,
    cudaGraphNodeType,
    cudaStreamCaptureMode,
)
from emu_core.device.capture import Capture, CapturedTask, CaptureStatuses
from emu_core.device.handles import Resource
from emu_core.device.streams import Kind

STATUSES = CaptureStatuses(
    invalidated=cudaError_t.cudaErrorStreamCaptureInvalidated,
    other_stream=cudaError_t.cudaErrorStreamCaptureUnmatched,
    other_thread=cudaError_t.cudaErrorStreamCaptureWrongThread,
    unjoined=cudaError_t.cudaErrorStreamCaptureUnjoined,
    default_stream=cudaError_t.cudaErrorStreamCaptureImplicit,
    other_capture=cudaError_t.cudaErrorStreamCaptureMerge,
    outside_event=cudaError_t.cudaErrorStreamCaptureIsolation,
)

_NODE_TYPES = {
    Kind.COPY: cudaGraphNodeType.cudaGraphNodeTypeMemcpy,
    Kind.FILL: cudaGraphNodeType.cudaGraphNodeTypeMemset,
}


class UserObject(Resource):
    c_type, c_tag = "cudaUserObject_t", "CUuserObject_st"
    implicit = True  # libraries make these, and the graphs that hold them are reported

    def __init__(self, destructor: Callable[[], object], owned: int) -> None:
        self.destructor = destructor
        self.owned, self.held = owned, 0
        """The references of the program, and those of graphs and their launches."""

    def end_if_unused(self, gpu: Gpu) -> None:
        if not (self.owned or self.held or self.ended):
            gpu.destroy(self)
            self.destructor()


def hold(objects: Counter[UserObject]) -> Counter[UserObject]:
    """The same references once more, for a copy or a launch of a graph."""
    for held, count in objects.items():
        held.held += count
    return objects.copy()


def let_go(gpu: Gpu, objects: Counter[UserObject]) -> None:
    for held, count in objects.items():
        held.held -= count
        held.end_if_unused(gpu)


class Node(Resource):
    """It gets a handle only when the program asks for one."""

    c_type, c_tag = "cudaGraphNode_t", "CUgraphNode_st"
    implicit = True

    def __init__(
        self, graph: "Graph", work: "CapturedTask | Graph", after: Iterable["Node"]
    ) -> None:
        self.graph, self.work, self.after = graph, work, list(after)
        self.original = self
        """In a copy of a graph, the node that it was copied from."""
        graph.nodes.append(self)

    @property
    def type(self) -> cudaGraphNodeType:
        if isinstance(self.work, Graph):
            return cudaGraphNodeType.cudaGraphNodeTypeGraph
        return _NODE_TYPES.get(self.work.task.kind, cudaGraphNodeType.cudaGraphNodeTypeKernel)


class Graph(Resource):
    c_type, c_tag = "cudaGraph_t", "CUgraph_st"

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        """Each comes later than all that it follows."""
        self.objects: Counter[UserObject] = Counter()
        self.captured: dict[CapturedTask, Node] = {}

    def detail(self) -> str:
        return f"of {len(self.nodes)} nodes"

    def absorb(self, tasks: Sequence[CapturedTask]) -> None:
        """Add a node for each of a capture's tasks that has none yet."""
        for task in tasks[len(self.captured) :]:
            self.captured[task] = Node(self, task, (self.captured[t] for t in task.after))

    def copied(self) -> "Graph":
        """A copy that belongs to a node or to an instance, and not to the program."""
        copy = Graph()
        copy.implicit, copy.objects = True, hold(self.objects)
        twins: dict[Node, Node] = {}
        for node in self.nodes:
            work = node.work.copied() if isinstance(node.work, Graph) else node.work
            twins[node] = Node(copy, work, (twins[earlier] for earlier in node.after))
            twins[node].original = node
        return copy

    def children(self) -> list["Graph"]:
        return [node.work for node in self.nodes if isinstance(node.work, Graph)]

    def all_objects(self) -> Counter[UserObject]:
        return sum((child.all_objects() for child in self.children()), self.objects)

    def topology(self) -> list[object]:
        """What two graphs must share for one to update an instance of the other."""
        places = {node: at for at, node in enumerate(self.nodes)}
        return [
            (
                node.work.topology() if isinstance(node.work, Graph) else node.type,
                {places[earlier] for earlier in node.after},
            )
            for node in self.nodes
        ]

    def tasks(self, start: frozenset[CapturedTask] = frozenset()) -> list[CapturedTask]:
        """All its work, with that of child graphs in place of their nodes."""
        tasks: list[CapturedTask] = []
        ends: dict[Node, frozenset[CapturedTask]] = {}
        for node in self.nodes:
            after = frozenset().union(*(ends[earlier] for earlier in node.after)) or start
            if isinstance(work := node.work, Graph):
                own = work.tasks(after)
            else:
                own = [CapturedTask(work.task, work.stream, after)]
            tasks += own
            ends[node] = frozenset(own) or after
        return tasks

    def end(self, gpu: Gpu) -> None:
        for child in self.children():
            child.end(gpu)
        for part in (*self.nodes, self):
            if part.handle:
                gpu.destroy(part)
        let_go(gpu, self.objects)


def record(gpu: Gpu, queue: Callable[[Stream], object]) -> list[CapturedTask]:
    """The work that `queue` gives to a stream. It gets one of its own, which orders nothing."""
    name = f"the node from {gpu.call.name}"
    stream = Stream(gpu.current_device(), StreamFlag.cudaStreamNonBlocking, name=name)
    mode = cudaStreamCaptureMode.cudaStreamCaptureModeRelaxed
    gpu.captures.append(capture := Capture(stream, mode, gpu.call, STATUSES))
    try:
        queue(stream)
    finally:
        gpu.captures.remove(capture)
    return capture.nodes


def exposed(gpu: Gpu, node: Node) -> Node:
    return node if node.handle else gpu.create(node)
