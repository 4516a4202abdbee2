"""Running a plan on the memory that a variant pack names."""

from typing import TypeVar

import numpy as np

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import workspace
from cudnn_emu.cudnn.graph.attribute_types import POINTER
from cudnn_emu.cudnn.graph.descriptor import (
    NOT_FINALIZED,
    Attribute,
    BackendDescriptor,
    Description,
    Status,
    integers,
)
from cudnn_emu.cudnn.graph.operation_graph import OperationGraph
from cudnn_emu.cudnn.graph.plans import ExecutionPlan
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.libraries import cudnn_graph
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from emu_core.base.arrays import Array
from emu_core.calls.c_types import read_number
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Decoded
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

D = TypeVar("D", bound=Description)


class VariantPack(Description, kind="VARIANT_PACK"):
    wrong_type = Status.CUDNN_STATUS_NOT_SUPPORTED

    uids = integers("UNIQUE_IDS")
    pointers: Attribute[tuple[int, ...]] = Attribute("DATA_POINTERS", (), POINTER)
    workspace = Attribute("WORKSPACE", 0, POINTER)

    def complete(self, gpu: Gpu) -> None:
        if len(self.uids) != len(self.pointers):
            raise self.refusal(VariantPack.uids, f"but there are {len(self.pointers)} pointers")

    def address_of(self, tensor: Tensor) -> Address:
        if tensor.uid not in self.uids:
            raise self.refusal(VariantPack.uids, f"but the plan also needs {tensor}")
        if not (address := self.pointers[self.uids.index(tensor.uid)]):
            reason = "but the plan needs its memory"
            raise Problem(Rule.NULL_ARGUMENT, _name(tensor), None, reason)
        return Address(address)

    def operand(self, tensor: Tensor, use: Use) -> Operand:
        address = self.address_of(tensor)
        if address % tensor.alignment:
            reason = f"but its descriptor promises a multiple of {tensor.alignment}"
            status = Status.CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
            raise Problem(Rule.MISALIGNED, _name(tensor), address, reason, status=status)
        layout = Layout.of(tensor.numpy_type, tensor.dims, tensor.strides)
        return Operand(_name(tensor), use, address, layout)

    def value(self, gpu: Gpu, tensor: Tensor) -> Array:
        """Of a tensor that is passed by value, and so lies in host memory."""
        number = read_number(gpu, _name(tensor), self.address_of(tensor), tensor.numpy_type)
        return np.full(tensor.dims, number)


def _name(tensor: Tensor) -> str:
    return f"tensor {tensor.uid}"


@cudnn_graph.entry_point()
def cudnnBackendExecute(
    gpu: Gpu, handle: Context, executionPlan: BackendDescriptor, variantPack: BackendDescriptor
) -> None:
    """Queue a plan's graph. Tensors that are passed by value are read now."""
    compiled = _finalised("executionPlan", executionPlan, ExecutionPlan)
    pack = _finalised("variantPack", variantPack, VariantPack)
    graph = compiled.config.engine.graph
    if graph.handle is None:
        reason = "whose graph was given no handle, so it was not planned for this device"
        status = Status.CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
        raise Problem(
            Rule.NULL_ARGUMENT, "executionPlan", executionPlan.label, reason, status=status
        )
    plan, real = Plan(gpu, handle), [tensor for tensor in graph.uses if not tensor.is_virtual]
    constants = {tensor: pack.value(gpu, tensor) for tensor in real if tensor.is_by_value}
    slots = {t: plan.add(pack.operand(t, graph.uses[t])) for t in real if not t.is_by_value}
    if not pack.workspace:
        reason = f"but the plan needs {compiled.workspace} bytes"
        raise Problem(Rule.WORKSPACE_SHORT, pack.name_of(VariantPack.workspace), None, reason)
    plan.touch(workspace(pack.workspace, compiled.workspace, compiled.workspace))
    in_place = any(step.may_work_in_place for step in graph.steps)
    kind = Kind.POINTWISE if in_place else Kind.KERNEL
    # Each operation finds its own inputs and outputs, by their tensors.
    memory = Decoded(list(slots.values()), lambda views: dict(zip(slots, views, strict=True)))
    plan.launch(_run, graph, constants, out=memory, kind=kind)


def _run(
    graph: OperationGraph, constants: dict[Tensor, Array], *, out: dict[Tensor, Array]
) -> None:
    virtual = {t: np.empty(t.dims, t.numpy_type) for t in graph.uses if t.is_virtual}
    for step in graph.steps:
        step.run(constants | virtual | out)


def _finalised(argument: str, descriptor: BackendDescriptor, kind: type[D]) -> D:
    content, label = descriptor.content, descriptor.label
    if not isinstance(content, kind):
        reason = f"a {content.title}, but must be a {kind.title}"
        raise Problem(Rule.WRONG_HANDLE, argument, label, reason, earlier=descriptor.made)
    if not content.finalised:
        reason = "which cudnnBackendFinalize has not accepted"
        raise Problem(Rule.NOT_FINALISED, argument, label, reason, status=NOT_FINALIZED)
    return content
