"""Running a plan on the memory that a variant pack names: on a stream, or in a CUDA graph."""

import copy
import weakref
from typing import TypeVar

import numpy as np

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import workspace
from cudnn_emu.cudnn.graph.attention import blocks, reach
from cudnn_emu.cudnn.graph.descriptor import NOT_FINALIZED, BackendDescriptor, Description, Status
from cudnn_emu.cudnn.graph.engines import IN_CUDA_GRAPHS
from cudnn_emu.cudnn.graph.operation_graph import OperationGraph
from cudnn_emu.cudnn.graph.operations.base import Arrays
from cudnn_emu.cudnn.graph.plans import ExecutionPlan
from cudnn_emu.cudnn.graph.variant_pack import VariantPack
from cudnn_emu.device.graphs import Graph, Node, record
from cudnn_emu.device.libraries import cudnn_graph
from cudnn_emu.device.machine import Gpu, Stream
from emu_core.base.arrays import Array
from emu_core.device.capture import CapturedTask
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.errors import IndexOutOfRange

D = TypeVar("D", bound=Description)

_populated: weakref.WeakKeyDictionary[CapturedTask, ExecutionPlan] = weakref.WeakKeyDictionary()
"""The plan behind each node that cudnnBackendPopulateCudaGraph has made."""


@cudnn_graph.entry_point()
def cudnnBackendExecute(
    gpu: Gpu, handle: Context, executionPlan: BackendDescriptor, variantPack: BackendDescriptor
) -> None:
    """Queue a plan's graph. Tensors that are passed by value are read now."""
    _launch(gpu, handle, executionPlan, variantPack)


@cudnn_graph.entry_point()
def cudnnBackendPopulateCudaGraph(
    gpu: Gpu,
    handle: Context,
    executionPlan: BackendDescriptor,
    variantPack: BackendDescriptor,
    graph: Graph,
) -> None:
    """Put the same work into an empty CUDA graph, if the plan's engine has the note for that."""
    if graph.nodes:
        reason = f"which has {len(graph.nodes)} nodes, but must be empty"
        raise Problem(Rule.INVALID_VALUE, "graph", graph.label, reason)
    Node(graph, _recorded(gpu, handle, executionPlan, variantPack), ())


@cudnn_graph.entry_point()
def cudnnBackendUpdateCudaGraph(
    gpu: Gpu,
    handle: Context,
    executionPlan: BackendDescriptor,
    variantPack: BackendDescriptor,
    graph: Graph,
) -> None:
    """Give another variant pack to a CUDA graph that this plan populated, or to a copy of one."""
    work = _recorded(gpu, handle, executionPlan, variantPack)
    plans = [isinstance(n.work, CapturedTask) and _populated.get(n.work) for n in graph.nodes]
    if plans != [executionPlan.content]:
        reason = "which is not as cudnnBackendPopulateCudaGraph made it from this plan"
        raise Problem(Rule.INVALID_VALUE, "graph", graph.label, reason)
    graph.nodes[0].work = work


def _recorded(
    gpu: Gpu, handle: Context, executionPlan: BackendDescriptor, variantPack: BackendDescriptor
) -> CapturedTask:
    plan = _finalised("executionPlan", executionPlan, ExecutionPlan)
    if IN_CUDA_GRAPHS not in plan.config.engine.behaviour:
        reason = f"whose engine lacks {IN_CUDA_GRAPHS.name}"
        fix = "Choose an engine that has this note, or capture cudnnBackendExecute on a stream."
        status = Status.CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
        raise Problem(
            Rule.NOT_SUPPORTED, "executionPlan", executionPlan.label, reason, status=status, fix=fix
        )

    def queue(stream: Stream) -> None:
        diverted = copy.copy(handle)
        diverted.stream = stream
        _launch(gpu, diverted, executionPlan, variantPack)

    try:
        gpu.current_device()
    except Problem as failure:
        raise failure.with_status(handle.cuda_failed) from None
    (work,) = record(gpu, queue)
    _populated[work] = plan
    return work


def _launch(
    gpu: Gpu, handle: Context, executionPlan: BackendDescriptor, variantPack: BackendDescriptor
) -> None:
    plan = _finalised("executionPlan", executionPlan, ExecutionPlan)
    pack = _finalised("variantPack", variantPack, VariantPack)
    if not plan.has_device:
        reason = "whose graph was given no handle, so it was not planned for this device"
        status = Status.CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
        raise Problem(
            Rule.NULL_ARGUMENT, "executionPlan", executionPlan.label, reason, status=status
        )
    graph, flow = plan.config.engine.graph, None
    real = [tensor for tensor in graph.uses if not tensor.is_virtual]
    constants = {tensor: pack.value(gpu, tensor) for tensor in real if tensor.is_by_value}
    uses = {tensor: graph.uses[tensor] for tensor in real if not tensor.is_by_value}
    if attention := graph.attention:
        uses = {tensor: reach.use_of(attention, tensor, use) for tensor, use in uses.items()}
        flow = reach.flow_of(attention, uses, constants)
    operands = [pack.operand(gpu, tensor, use) for tensor, use in uses.items()]
    if not pack.workspace:
        reason = f"but the plan needs {plan.workspace} bytes"
        raise Problem(Rule.WORKSPACE_SHORT, pack.name_of(VariantPack.workspace), None, reason)
    operands += workspace(pack.workspace, plan.workspace, plan.workspace)
    in_place = not attention and any(step.may_work_in_place for step in graph.steps)

    def run(arrays: list[Array]) -> None:
        _run(graph, constants | dict(zip(uses, arrays, strict=False)))

    kind = Kind.POINTWISE if in_place else Kind.KERNEL
    gpu.launch(handle.launch_stream(gpu), operands, run, kind, flow=flow)


def _run(graph: OperationGraph, real: Arrays) -> None:
    if graph.attention:
        blocks.run(graph.attention, real)
        return
    arrays = {t: np.empty(t.dims, t.numpy_type) if t.is_virtual else real[t] for t in graph.uses}
    flaws = []
    for step in graph.steps:
        try:
            step.run(arrays)
        except IndexOutOfRange as flaw:  # the step has done the rest, and so do the later ones
            flaws.append(flaw)
    if flaws:
        raise flaws[0]


def _finalised(argument: str, descriptor: BackendDescriptor, kind: type[D]) -> D:
    content, label = descriptor.content, descriptor.label
    if not isinstance(content, kind):
        reason = f"a {content.title}, but must be a {kind.title}"
        raise Problem(Rule.WRONG_HANDLE, argument, label, reason, earlier=descriptor.made)
    if not content.finalised:
        reason = "which cudnnBackendFinalize has not accepted"
        raise Problem(Rule.NOT_FINALISED, argument, label, reason, status=NOT_FINALIZED)
    return content
