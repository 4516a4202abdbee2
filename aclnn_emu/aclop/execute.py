"""The calls that compile and run a single operator."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypeVar

from aclnn_emu.aclop.attributes import ConstAttributes
from aclnn_emu.aclop.buffers import ConstBuffer
from aclnn_emu.aclop.objects import Attributes, DataBuffer, TensorDesc
from aclnn_emu.aclop.request import Request
from aclnn_emu.aclop.signatures import Items, counted, required
from aclnn_emu.aclop.tensor_descs import ConstDesc
from aclnn_emu.device.libraries import acl_op_compiler
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.enums import aclopCompileType, aclopEngineType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CInt, CString
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

T = TypeVar("T")
_Descs: TypeAlias = Sequence[TensorDesc] | None
_Buffers: TypeAlias = Sequence[DataBuffer] | None

ConstInputDescs: TypeAlias = Annotated[_Descs, Items(ConstDesc, "numInputs")]
ConstOutputDescs: TypeAlias = Annotated[_Descs, Items(ConstDesc, "numOutputs")]
ConstInputs: TypeAlias = Annotated[_Buffers, Items(ConstBuffer, "numInputs")]
ConstOutputs: TypeAlias = Annotated[_Buffers, Items(DataBuffer, "numOutputs")]
InputDescs: TypeAlias = Annotated[_Descs, Items(TensorDesc, "numInputs", "aclTensorDesc**")]
OutputDescs: TypeAlias = Annotated[_Descs, Items(TensorDesc, "numOutputs", "aclTensorDesc**")]
Inputs: TypeAlias = Annotated[_Buffers, Items(DataBuffer, "numInputs", "aclDataBuffer**")]
Outputs: TypeAlias = Annotated[_Buffers, Items(DataBuffer, "numOutputs", "aclDataBuffer**")]


class _Operator:
    """The arguments that say what to run."""

    def __init__(
        self,
        opType: str | None,
        numInputs: int,
        inputDesc: _Descs,
        numOutputs: int,
        outputDesc: _Descs,
        attr: Attributes | None,
    ) -> None:
        self.inputs = [x.now for x in counted("inputDesc", inputDesc, "numInputs", numInputs)]
        self._results = counted("outputDesc", outputDesc, "numOutputs", numOutputs)
        self.outputs = [x.now for x in self._results]
        self.type, self.attributes = required("opType", opType), dict(attr.values if attr else {})

    def request(self, npu: Npu) -> Request:
        return Request(npu, self.type, self.inputs, self.outputs, self.attributes)

    def run(
        self, npu: Npu, inputs: _Buffers, outputs: _Buffers, stream: Stream | None, v2: bool = False
    ) -> None:
        """The V2 calls give each output's descriptor its true shape."""
        buffers = _buffers("inputs", inputs, "numInputs", len(self.inputs))
        buffers += _buffers("outputs", outputs, "numOutputs", len(self.outputs))
        if self.is_empty:
            return
        shapes = self.request(npu).run(buffers, npu.own_stream(stream))
        for place, desc in enumerate(self._results if v2 else (), len(self.inputs)):
            desc.now = desc.now._replace(shape=shapes.get(place, desc.now.shape))

    @property
    def is_empty(self) -> bool:
        """Such a call succeeds before anything looks at the operator."""
        return bool(self.outputs) and all(0 in output.shape for output in self.outputs)


def _buffers(name: str, given: _Buffers, count_name: str, count: int) -> tuple[DataBuffer, ...]:
    buffers = counted(name, given, count_name, count)
    for at, buffer in enumerate(buffers):
        if buffer.size and not buffer.data:
            reason = f"but its size is {buffer.size}"
            raise Problem(Rule.NULL_ARGUMENT, f"{name}[{at}]'s address", None, reason)
    return buffers


def _require_built_in(compileFlag: int, opPath: str | None) -> None:
    status = Status.ACL_ERROR_API_NOT_SUPPORT
    if compileFlag == aclopCompileType.ACL_COMPILE_UNREGISTERED:
        reason = "but the emulator cannot compile an operator's source"
        raise Problem(
            Rule.NOT_EMULATED, "opPath", required("opPath", opPath), reason, status=status
        )
    if compileFlag != aclopCompileType.ACL_COMPILE_SYS:
        reason = "which is no member of aclopCompileType"
        raise Problem(Rule.INVALID_VALUE, "compileFlag", compileFlag, reason, status=status)


@acl_op_compiler.entry_point()
def aclopCompileAndExecute(
    npu: Npu,
    opType: CString,
    numInputs: CInt,
    inputDesc: ConstInputDescs,
    inputs: ConstInputs,
    numOutputs: CInt,
    outputDesc: ConstOutputDescs,
    outputs: ConstOutputs,
    attr: ConstAttributes | None,
    engineType: aclopEngineType | int,
    compileFlag: aclopCompileType | int,
    opPath: CString,
    stream: Stream | None,
) -> None:
    """Queue a single operator on a stream."""
    operator = _Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    _require_built_in(compileFlag, opPath)
    operator.run(npu, inputs, outputs, stream)


@acl_op_compiler.entry_point()
def aclopCompileAndExecuteV2(
    npu: Npu,
    opType: CString,
    numInputs: CInt,
    inputDesc: InputDescs,
    inputs: Inputs,
    numOutputs: CInt,
    outputDesc: OutputDescs,
    outputs: Outputs,
    attr: Attributes | None,
    engineType: aclopEngineType | int,
    compileFlag: aclopCompileType | int,
    opPath: CString,
    stream: Stream | None,
) -> None:
    """Queue a single operator, and put the shapes of its results in outputDesc."""
    operator = _Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    _require_built_in(compileFlag, opPath)
    operator.run(npu, inputs, outputs, stream, v2=True)
