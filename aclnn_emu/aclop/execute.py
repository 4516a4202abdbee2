"""Loading the models of single operators, and running an operator that has one."""

import ctypes
from pathlib import Path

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
from aclnn_emu.aclop.attributes import ConstAttributes, UInt8
from aclnn_emu.aclop.buffers import ConstBuffer
from aclnn_emu.aclop.models import models_of
from aclnn_emu.aclop.objects import Attribute, Attributes, DataBuffer
from aclnn_emu.aclop.signatures import required, void
from aclnn_emu.aclop.tensor_descs import ConstDesc
from aclnn_emu.device.libraries import acl_op
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CInt, ConstPointer, CString, Size
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

_FOLDER_DEPTHS = ("*.om", "*/*.om", "*/*/*.om")


@acl_op.entry_point()
def aclopSetModelDir(npu: Npu, modelDir: CString) -> None:
    """Load every .om file in a folder and two levels below it. A process may do this once."""
    models, folder = models_of(npu), Path(required("modelDir", modelDir))
    unreadable = Status.ACL_ERROR_READ_MODEL_FAILURE
    try:
        if not modelDir or not folder.is_dir():
            raise Problem(
                Rule.INVALID_VALUE, "modelDir", modelDir, "which is no folder", status=unreadable
            )
        if models.has_folder:
            status = Status.ACL_ERROR_REPEAT_INITIALIZE
            raise Problem.of(Rule.INVALID_VALUE, "a folder has already been set", status=status)
        for path in sorted(path for pattern in _FOLDER_DEPTHS for path in folder.glob(pattern)):
            models.load(npu, str(path), path.read_bytes())
    except OSError as error:
        reason = f"which cannot be read: {error}"
        raise Problem(Rule.INVALID_VALUE, "modelDir", modelDir, reason, status=unreadable) from None
    models.has_folder = True


@acl_op.entry_point()
def aclopLoad(npu: Npu, model: ConstPointer, modelSize: Size) -> None:
    """Load the contents of one .om file from host memory."""
    npu.memory.require_host("model", model, modelSize)
    require_least(1, modelSize=modelSize)
    models_of(npu).load(npu, "model", ctypes.string_at(model, modelSize))


@acl_op.entry_point()
def aclopExecuteV2(
    npu: Npu,
    opType: CString,
    numInputs: CInt,
    inputDesc: InputDescs,
    inputs: Inputs,
    numOutputs: CInt,
    outputDesc: OutputDescs,
    outputs: Outputs,
    attr: Attributes | None,
    stream: Stream | None,
) -> None:
    """Queue a single operator that has a model, and put the shapes of its results in outputDesc."""
    operator = Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    operator.run(npu, inputs, outputs, stream, v2=True)


@acl_op.entry_point()
def aclopExecute(
    npu: Npu,
    opType: CString,
    numInputs: CInt,
    inputDesc: ConstInputDescs,
    inputs: ConstInputs,
    numOutputs: CInt,
    outputDesc: ConstOutputDescs,
    outputs: ConstOutputs,
    attr: ConstAttributes | None,
    stream: Stream | None,
) -> None:
    """Queue a single operator that has a model."""
    operator = Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, attr)
    operator.run(npu, inputs, outputs, stream)


class OperatorHandle(Resource):
    c_type = "aclopHandle*"

    def __init__(self, operator: Operator) -> None:
        self.operator = operator

    def detail(self) -> str:
        return f"for {self.operator.type}"


@acl_op.entry_point(outs="handle")
def aclopCreateHandle(
    npu: Npu,
    opType: CString,
    numInputs: CInt,
    inputDesc: ConstInputDescs,
    numOutputs: CInt,
    outputDesc: ConstOutputDescs,
    opAttr: ConstAttributes | None,
) -> OperatorHandle:
    """Find a single operator's model once, for many launches. The descriptors are copied."""
    operator = Operator(opType, numInputs, inputDesc, numOutputs, outputDesc, opAttr)
    operator.require_on_device()
    models_of(npu).require(operator.model)
    return npu.create(OperatorHandle(operator))


@acl_op.entry_point()
def aclopExecWithHandle(
    npu: Npu,
    handle: OperatorHandle,
    numInputs: CInt,
    inputs: ConstInputs,
    numOutputs: CInt,
    outputs: ConstOutputs,
    stream: Stream | None,
) -> None:
    """Queue a handle's operator on these buffers."""
    operator = handle.operator
    for name, given, own, status in (
        ("numInputs", numInputs, operator.inputs, Status.ACL_ERROR_OP_INPUT_NOT_MATCH),
        ("numOutputs", numOutputs, operator.outputs, Status.ACL_ERROR_OP_OUTPUT_NOT_MATCH),
    ):
        require_least(0, **{name: given})
        if given != len(own):
            reason = f"but the handle was made with {len(own)}"
            raise Problem(
                Rule.INVALID_VALUE, name, given, reason, status=status, earlier=handle.made
            )
    operator.run(npu, inputs, outputs, stream)


@void(acl_op, to=RELEASE)
def aclopDestroyHandle(npu: Npu, handle: OperatorHandle | None) -> None:
    """Destroy a handle. NULL is allowed."""
    if handle:
        npu.destroy(handle)


@acl_op.entry_point()
def aclopCast(
    npu: Npu,
    srcDesc: ConstDesc,
    srcBuffer: ConstBuffer,
    dstDesc: ConstDesc,
    dstBuffer: DataBuffer,
    truncate: UInt8,
    stream: Stream | None,
) -> None:
    """Queue the operator Cast, which must have a model."""
    attr = Attributes()
    attr.values["dst_type"] = Attribute("Int", dstDesc.now.dtype)
    if models_of(npu).any_has("Cast", "truncate"):
        attr.values["truncate"] = Attribute("Bool", bool(truncate))
    Operator("Cast", 1, [srcDesc], 1, [dstDesc], attr).run(npu, [srcBuffer], [dstBuffer], stream)
