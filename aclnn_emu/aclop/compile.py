"""The calls that compile a single operator, and may run it too."""

from aclnn_emu.aclop.arguments import (
    ConstInputDescs,
    ConstInputs,
    ConstOutputDescs,
    ConstOutputs,
    InputDescs,
    Inputs,
    Operator,
    OutputDescs,
    Outputs,
)
from aclnn_emu.aclop.attributes import ConstAttributes
from aclnn_emu.aclop.models import models_of
from aclnn_emu.aclop.objects import Attributes
from aclnn_emu.aclop.signatures import required
from aclnn_emu.device.libraries import acl_op_compiler
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.enums import aclopCompileType, aclopEngineType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CInt, CString
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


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
    operator = Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    _require_built_in(compileFlag, opPath)
    operator.run(npu, inputs, outputs, stream, compiles=True)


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
    operator = Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    _require_built_in(compileFlag, opPath)
    operator.run(npu, inputs, outputs, stream, compiles=True, v2=True)


@acl_op_compiler.entry_point()
def aclopCompile(
    npu: Npu,
    opType: CString,
    numInputs: CInt,
    inputDesc: ConstInputDescs,
    numOutputs: CInt,
    outputDesc: ConstOutputDescs,
    attr: ConstAttributes | None,
    engineType: aclopEngineType | int,
    compileFlag: aclopCompileType | int,
    opPath: CString,
) -> None:
    """Check a single operator, and let aclopExecuteV2 find it."""
    operator = Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    _require_built_in(compileFlag, opPath)
    operator.require_on_device()
    operator.request(npu).compile()
    models_of(npu).add(operator.model)
