"""Operations joined by their tensors."""

import graphlib
from collections.abc import Sequence

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.graph.attention.pattern import Attention, attention_in
from cudnn_emu.cudnn.graph.attribute_types import BOOLEAN, HANDLE, INT64
from cudnn_emu.cudnn.graph.descriptor import Attribute, Description, Reference, Status
from cudnn_emu.cudnn.graph.operations.base import Operation
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_LEAST_WORKSPACE = 1024
"""Any graph may get an engine that needs some, so a program must always be ready to give it."""


class OperationGraph(Description, kind="OPERATIONGRAPH"):
    wrong_type = Status.CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE

    handle: Attribute[Context | None] = Attribute("HANDLE", None, HANDLE)
    operations: Reference[tuple[Operation, ...]] = Reference("OPS", Operation, (), required=True)
    engine_count = Attribute("ENGINE_GLOBAL_COUNT", 1, INT64, settable=False)
    """Programs try each index below it. The heuristics may offer one more."""
    shares_kernels = Attribute("IS_DYNAMIC_SHAPE_ENABLED", False, BOOLEAN)

    steps: Sequence[Operation]
    """The operations, each after those whose results it reads."""
    uses: dict[Tensor, Use]
    """Every tensor, and what the graph as a whole does to it."""
    attention: Attention | None

    def complete(self, gpu: Gpu) -> None:
        writers = self._writers()
        before = {
            op: [writers[t] for t in op.inputs if writers.get(t, op) is not op]
            for op in self.operations
        }
        try:
            self.steps = list(graphlib.TopologicalSorter(before).static_order())
        except graphlib.CycleError:
            raise self._malformed("in which an operation depends on its own result") from None
        self.attention = attention_in(self.steps)
        self.uses = {}
        for op in self.steps:
            for tensor in op.inputs:
                self.uses.setdefault(tensor, Use.READ)
            for tensor in op.outputs:
                self.uses[tensor] = Use.UPDATE if op.blends or tensor in self.uses else Use.WRITE
        for tensor in list(self.uses):
            if tensor.offsets and not tensor.is_virtual:
                self.uses.setdefault(tensor.offsets, Use.READ)
        for tensor in (tensor for op in self.steps for tensor in op.aliases):
            if self.uses[tensor] is Use.READ:
                self.uses[tensor] = Use.PEEK

    def _writers(self) -> dict[Tensor, Operation]:
        written: dict[int, Tensor] = {}
        for tensor in (tensor for op in self.operations for tensor in op.outputs):
            if tensor.uid in written:
                raise self._malformed(f"two of which write the tensor with id {tensor.uid}")
            if tensor.is_by_value:
                raise self._malformed(f"one of which writes {tensor}, which is passed by value")
            written[tensor.uid] = tensor
        for tensor in (tensor for op in self.operations for tensor in op.inputs):
            if (other := written.get(tensor.uid, tensor)) != tensor:
                raise self._malformed(f"which write {other} but read it differently, as {tensor}")
        return {tensor: op for op in self.operations for tensor in op.outputs}

    def _malformed(self, reason: str) -> Problem:
        name, count = self.name_of(OperationGraph.operations), len(self.operations)
        return Problem(Rule.INVALID_VALUE, name, f"{count} operations", reason)

    @property
    def workspace(self) -> int:
        return _LEAST_WORKSPACE + sum(op.workspace for op in self.steps)
