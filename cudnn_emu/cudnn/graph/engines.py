"""The patterns for which an H200 has engines in cuDNN 9.19. A graph that fits none gets none."""

from collections.abc import Callable
from typing import NamedTuple

from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT
from cudnn_emu.cudnn.graph.operation_graph import OperationGraph
from cudnn_emu.cudnn.graph.operations.base import Needs, Setting
from cudnn_emu.cudnn.graph.operations.convolution import ConvolutionForward, Convolving
from cudnn_emu.cudnn.graph.operations.matmul import MatmulOperation
from cudnn_emu.cudnn.graph.operations.pointwise import PointwiseOperation
from cudnn_emu.vendor.cudnn import cudnnBackendBehaviorNote_t
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Note = cudnnBackendBehaviorNote_t
IN_CUDA_GRAPHS = Note.CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API
_COMPILED = (Note.CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION, IN_CUDA_GRAPHS)


class Pattern(NamedTuple):
    """Its functions take the graph, and whether the slow engines of the fallback mode count."""

    name: str
    matches: Callable[[OperationGraph, bool], bool]
    needs: Callable[[OperationGraph, bool], Needs]
    notes: tuple[Note, ...] = ()

    def obstacle(self, graph: OperationGraph, fallback: bool) -> str | None:
        return next((need for met, need in self.needs(graph, fallback) if not met), None)


def _is_one_convolution(graph: OperationGraph, fallback: bool) -> bool:
    return len(graph.steps) == 1 and isinstance(graph.steps[0], Convolving)


def _is_convolution_with_bias(graph: OperationGraph, fallback: bool) -> bool:
    """activation(a * conv(x, w) + b * z + bias); z and the activation are optional."""
    conv, *rest = graph.steps
    chain = [op for op in rest if isinstance(op, PointwiseOperation)]
    if not isinstance(conv, ConvolutionForward) or not chain or chain != rest:
        return False
    between = [op.outputs[0] for op in graph.steps[:-1]]
    if not all(t.is_virtual and t in op.inputs for t, op in zip(between, chain, strict=True)):
        return False
    out, activations = chain[-1].outputs[0], ["RELU_FWD"]
    if fallback or out.dtype in (FLOAT, DOUBLE):
        activations += ["TANH_FWD", "SIGMOID_FWD"]
    sums = chain[:-1] if chain[-1].function in activations else chain
    if len(sums) not in (1, 2) or any(op.function != "ADD" for op in sums):
        return False
    per_channel = tuple(n if axis == 1 else 1 for axis, n in enumerate(out.dims))
    return any(tensor.dims == per_channel for tensor in sums[-1].inputs)


def _needs_of_each(graph: OperationGraph, fallback: bool, precompiled: bool = True) -> Needs:
    for tensor in graph.uses:
        yield not tensor.offsets, f"only attention takes ragged tensors, such as {tensor}"
    setting = Setting(graph.steps, fallback, precompiled)
    for op in graph.steps:
        for met, need in op.needs(setting):
            yield met, "" if met else f"the {op.title} that writes {op.outputs[0]} needs {need}"


def _needs_of_fusion(graph: OperationGraph, fallback: bool) -> Needs:
    if len(cores := [op for op in graph.steps if op.is_core]) > 1:
        titles = " and a ".join(op.title for op in cores)
        products = all(isinstance(op, MatmulOperation) for op in cores)
        yield products, f"only matmuls can share a graph, and it has a {titles}"
        alike = len({op.outputs[0].dims for op in cores}) == 1
        yield alike, "matmuls that run side by side need results of one shape"
    yield from _needs_of_each(graph, fallback, precompiled=False)


def _needs_of_attention(graph: OperationGraph, fallback: bool) -> Needs:
    assert graph.attention
    for met, need in graph.attention.needs():
        yield met, f"a matmul can feed another only in attention, which needs {need}"


PATTERNS = (
    Pattern("convolution", _is_one_convolution, _needs_of_each),
    Pattern("convolution with bias", _is_convolution_with_bias, _needs_of_each),
    Pattern("attention", lambda graph, _: bool(graph.attention), _needs_of_attention, _COMPILED),
    Pattern("runtime fusion", lambda graph, _: not graph.attention, _needs_of_fusion, _COMPILED),
)
"""The most particular come first, and the last two take every graph between them."""


def engines_for(graph: OperationGraph, fallback: bool) -> list[Pattern]:
    """Those that take the graph. With the fallback mode, an engine's index is its place here."""
    if _unwritten(graph):
        return []
    matching = (pattern for pattern in PATTERNS if pattern.matches(graph, fallback))
    return [pattern for pattern in matching if pattern.obstacle(graph, fallback) is None]


def why_none(graph: OperationGraph, fallback: bool) -> Problem:
    nearest = next(pattern for pattern in PATTERNS if pattern.matches(graph, fallback))
    reason = _unwritten(graph) or nearest.obstacle(graph, fallback)
    return Problem.of(Rule.NOT_SUPPORTED, f"hardware has no engine for this graph: {reason}")


def _unwritten(graph: OperationGraph) -> str | None:
    for tensor, use in graph.uses.items():
        if tensor.is_virtual and use is not Use.WRITE:
            return f"{tensor} is read before any operation has written it"
    return None
