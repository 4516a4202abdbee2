"""Operations joined by their tensors, and whether hardware has an engine for them.

The conditions are those that cuDNN 9.19's heuristics show for an H200.
"""

import graphlib
from collections.abc import Sequence

from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.graph.attribute_types import BOOLEAN, HANDLE, INT64
from cudnn_emu.cudnn.graph.convolution import ConvolutionForward
from cudnn_emu.cudnn.graph.descriptor import Attribute, Description, Reference, Status
from cudnn_emu.cudnn.graph.operation import Operation, Setting
from cudnn_emu.cudnn.graph.pointwise import PointwiseOperation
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
    shares_kernels = Attribute("IS_DYNAMIC_SHAPE_ENABLED", False, BOOLEAN)

    steps: Sequence[Operation]
    """The operations, each after those whose results it reads."""
    uses: dict[Tensor, Use]
    """Every tensor, and what the graph as a whole does to it."""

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
        if len(cores := [op.title for op in self.steps if op.is_core]) > 1:
            reason = "but the emulator fuses only pointwise operations and reductions on to one"
            raise Problem(Rule.NOT_EMULATED, self.name_of(OperationGraph.operations), cores, reason)
        self.uses = {}
        for op in self.steps:
            for tensor in op.inputs:
                self.uses.setdefault(tensor, Use.READ)
            for tensor in op.outputs:
                self.uses[tensor] = Use.UPDATE if op.blends or tensor in self.uses else Use.WRITE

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

    def obstacle(self, fallback: bool) -> Problem | None:
        """Why no engine takes the graph, if none does."""
        for tensor, use in self.uses.items():
            if tensor.is_virtual and use is not Use.WRITE:
                return _no_engine(f"{tensor} is read before any operation has written it")
        setting = Setting(self.steps, fallback, self._is_precompiled(fallback))
        for op in self.steps:
            for met, need in op.needs(setting):
                if not met:
                    return _no_engine(f"the {op.title} that writes {op.outputs[0]} needs {need}")
        return None

    def _is_precompiled(self, fallback: bool) -> bool:
        """activation(a * conv(x, w) + b * z + bias); z and the activation are optional."""
        conv, *rest = self.steps
        chain = [op for op in rest if isinstance(op, PointwiseOperation)]
        if not isinstance(conv, ConvolutionForward) or not chain or chain != rest:
            return False
        between = [op.outputs[0] for op in self.steps[:-1]]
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


def _no_engine(reason: str) -> Problem:
    return Problem.of(Rule.NOT_SUPPORTED, f"hardware has no engine for this graph: {reason}")
