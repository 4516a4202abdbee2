"""The arguments with which every call names a single operator and its data."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.aclop.buffers import ConstBuffer
from aclnn_emu.aclop.models import Model, models_of
from aclnn_emu.aclop.objects import Attributes, DataBuffer, TensorDesc
from aclnn_emu.aclop.request import Request
from aclnn_emu.aclop.signatures import Items, counted, required
from aclnn_emu.aclop.tensor_descs import ConstDesc
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.status import Status
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Descs: TypeAlias = Sequence[TensorDesc] | None
Buffers: TypeAlias = Sequence[DataBuffer] | None

ConstInputDescs: TypeAlias = Annotated[Descs, Items(ConstDesc, "numInputs")]
ConstOutputDescs: TypeAlias = Annotated[Descs, Items(ConstDesc, "numOutputs")]
ConstInputs: TypeAlias = Annotated[Buffers, Items(ConstBuffer, "numInputs")]
ConstOutputs: TypeAlias = Annotated[Buffers, Items(DataBuffer, "numOutputs")]
InputDescs: TypeAlias = Annotated[Descs, Items(TensorDesc, "numInputs", "aclTensorDesc**")]
OutputDescs: TypeAlias = Annotated[Descs, Items(TensorDesc, "numOutputs", "aclTensorDesc**")]
Inputs: TypeAlias = Annotated[Buffers, Items(DataBuffer, "numInputs", "aclDataBuffer**")]
Outputs: TypeAlias = Annotated[Buffers, Items(DataBuffer, "numOutputs", "aclDataBuffer**")]


class Operator:
    """The arguments that say what to run."""

    def __init__(
        self,
        opType: str | None,
        numInputs: int,
        inputDesc: Descs,
        numOutputs: int,
        outputDesc: Descs,
        attr: Attributes | None,
    ) -> None:
        self.inputs = [x.now for x in counted("inputDesc", inputDesc, "numInputs", numInputs)]
        self._results = counted("outputDesc", outputDesc, "numOutputs", numOutputs)
        self.outputs = [x.now for x in self._results]
        self.type, self.attributes = required("opType", opType), dict(attr.values if attr else {})
        self.model = Model.of(self.type, self.inputs, self.outputs, self.attributes)

    def request(self, npu: Npu) -> Request:
        return Request(npu, self.type, self.inputs, self.outputs, self.attributes)

    def run(
        self,
        npu: Npu,
        inputs: Buffers,
        outputs: Buffers,
        stream: Stream | None,
        *,
        compiles: bool = False,
        v2: bool = False,
    ) -> None:
        """The V2 calls give each output's descriptor its true shape."""
        buffers = _buffers("inputs", inputs, "numInputs", len(self.inputs))
        buffers += _buffers("outputs", outputs, "numOutputs", len(self.outputs))
        if self.is_empty:
            return
        if not compiles:
            models_of(npu).require(self.model)
        shapes = self.request(npu).run(buffers, npu.own_stream(stream))
        if compiles:
            models_of(npu).add(self.model)
        for place, desc in enumerate(self._results if v2 else (), len(self.inputs)):
            desc.now = desc.now._replace(shape=shapes.get(place, desc.now.shape))

    def require_on_device(self) -> None:
        """With no buffers, a value from the host must be a constant."""
        for name, side in (("inputDesc", self.inputs), ("outputDesc", self.outputs)):
            for at, described in enumerate(side):
                if described.is_on_host and not described.constant:
                    reason = "which this call takes only after aclSetTensorConst"
                    status = Status.ACL_ERROR_API_NOT_SUPPORT
                    raise Problem(
                        Rule.NOT_SUPPORTED,
                        f"{name}[{at}]'s placement",
                        described.placement,
                        reason,
                        status=status,
                    )

    @property
    def is_empty(self) -> bool:
        """Such a call succeeds before anything looks at the operator."""
        return bool(self.outputs) and all(0 in output.shape for output in self.outputs)


def _buffers(name: str, given: Buffers, count_name: str, count: int) -> tuple[DataBuffer, ...]:
    buffers = counted(name, given, count_name, count)
    for at, buffer in enumerate(buffers):
        if buffer.size and not buffer.data:
            reason = f"but its size is {buffer.size}"
            raise Problem(Rule.NULL_ARGUMENT, f"{name}[{at}]'s address", None, reason)
    return buffers
