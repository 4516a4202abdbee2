"""Keeping an executor for more than one launch, and pointing it at other memory."""

from typing import TypeVar

from aclnn_emu.device.libraries import acl_meta
from aclnn_emu.device.machine import Npu
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.executor import Executor, Position, Side
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Pointer, Size
from emu_core.calls.purposes import RELEASE
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

T = TypeVar("T")


@acl_meta.entry_point()
def aclSetAclOpExecutorRepeatable(npu: Npu, executor: Executor | None) -> None:
    """Let phase 2 run again and again. The caller must then destroy the executor."""
    executor = _present("executor", executor)
    if executor.plan.sizing:
        reason = f"for {executor.operator}, which cannot repeat: its data decide its result's shape"
        status = Status.ACLNN_ERR_INNER
        raise Problem(Rule.NOT_SUPPORTED, "executor", executor.label, reason, status=status)
    executor.repeatable = True


@acl_meta.entry_point(to=RELEASE)
def aclDestroyAclOpExecutor(npu: Npu, executor: Executor | None) -> None:
    """Destroy an executor that is repeatable or was never run. Phase 2 destroys the others."""
    npu.destroy(_present("executor", executor))


@acl_meta.entry_point()
def aclSetInputTensorAddr(
    npu: Npu, executor: Executor | None, index: Size, tensor: Tensor | None, addr: Pointer
) -> None:
    """Point one of phase 1's input tensors at other memory, for the launches to come."""
    _repoint(npu, executor, tensor, addr, index, Side.INPUT)


@acl_meta.entry_point()
def aclSetOutputTensorAddr(
    npu: Npu, executor: Executor | None, index: Size, tensor: Tensor | None, addr: Pointer
) -> None:
    """Point one of phase 1's output tensors at other memory, for the launches to come."""
    _repoint(npu, executor, tensor, addr, index, Side.OUTPUT)


@acl_meta.entry_point()
def aclSetTensorAddr(
    npu: Npu, executor: Executor | None, index: Size, tensor: Tensor | None, addr: Pointer
) -> None:
    """Point one of phase 1's tensors at other memory. index counts the inputs, then the outputs."""
    _repoint(npu, executor, tensor, addr, index, Side.EITHER)


@acl_meta.entry_point()
def aclSetDynamicInputTensorAddr(
    npu: Npu,
    executor: Executor | None,
    irIndex: Size,
    relativeIndex: Size,
    tensors: TensorList | None,
    addr: Pointer,
) -> None:
    """Point a member of an input list at other memory."""
    _repoint(
        npu, executor, _member(tensors, relativeIndex), addr, (irIndex, relativeIndex), Side.INPUT
    )


@acl_meta.entry_point()
def aclSetDynamicOutputTensorAddr(
    npu: Npu,
    executor: Executor | None,
    irIndex: Size,
    relativeIndex: Size,
    tensors: TensorList | None,
    addr: Pointer,
) -> None:
    """Point a member of an output list at other memory."""
    _repoint(
        npu, executor, _member(tensors, relativeIndex), addr, (irIndex, relativeIndex), Side.OUTPUT
    )


@acl_meta.entry_point()
def aclSetDynamicTensorAddr(
    npu: Npu,
    executor: Executor | None,
    irIndex: Size,
    relativeIndex: Size,
    tensors: TensorList | None,
    addr: Pointer,
) -> None:
    """Point a member of any list at other memory."""
    member = _member(tensors, relativeIndex)
    _repoint(npu, executor, member, addr, (irIndex, relativeIndex), Side.EITHER)


# The older spellings, which the vendor still exports.
AclSetInputTensorAddr = acl_meta.alias("AclSetInputTensorAddr", aclSetInputTensorAddr)
AclSetOutputTensorAddr = acl_meta.alias("AclSetOutputTensorAddr", aclSetOutputTensorAddr)
AclSetTensorAddr = acl_meta.alias("AclSetTensorAddr", aclSetTensorAddr)
AclSetDynamicInputTensorAddr = acl_meta.alias(
    "AclSetDynamicInputTensorAddr", aclSetDynamicInputTensorAddr
)
AclSetDynamicOutputTensorAddr = acl_meta.alias(
    "AclSetDynamicOutputTensorAddr", aclSetDynamicOutputTensorAddr
)
AclSetDynamicTensorAddr = acl_meta.alias("AclSetDynamicTensorAddr", aclSetDynamicTensorAddr)


def _repoint(
    npu: Npu,
    executor: Executor | None,
    tensor: Tensor | None,
    address: int,
    position: Position,
    side: Side,
) -> None:
    """Hardware moves the tensor before it looks at the executor."""
    tensor = _present("tensor", tensor)
    tensor.data = int(address)
    _present("executor", executor).repoint(npu, tensor, side, position)


def _member(tensors: TensorList | None, index: int) -> Tensor | None:
    members = _present("tensors", tensors).values
    if index >= len(members):
        reason = f"but the list holds {len(members)} tensors"
        raise Problem(Rule.INVALID_VALUE, "relativeIndex", index, reason)
    if member := members[index]:
        member.require_alive(f"tensors[{index}]")
    return member


def _present(name: str, value: T | None) -> T:
    if value is None:
        status = Status.ACLNN_ERR_INNER_NULLPTR
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required", status=status)
    return value
