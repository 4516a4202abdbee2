"""Combining a list of tensors, element by element."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import with_bf16
from aclnn_emu.ops.shared.elementwise import ON_CORE, launch, pass_on
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, TRAINING
from aclnn_emu.vendor.dtypes import F16, F32, I8, I32, I64, U8
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import variadic as kernels

_ADDABLE = with_bf16({F16, F32, I32, I64})
_SUMMABLE = DTypes({F16, F32, I8, U8, I32})
_ORDERED = with_bf16({F16, F32, I8, I32, I64}).also({A950: {U8}})

OrderedList: TypeAlias = Annotated[TensorList, In(_ORDERED)]
OrderedOut: TypeAlias = Annotated[Tensor, Out(_ORDERED)]


@phase_one("aclnn_add_n.h", on={A2, A3})
def aclnnAddNGetWorkspaceSize(
    plan: Plan, tensors: Annotated[TensorList, In(_ADDABLE)], out: Annotated[Tensor, Out(_ADDABLE)]
) -> None:
    """The sum of tensors of one shape."""
    for tensor in tensors.members:
        require.shape(tensor, out.shape)
        require.plain_formats(tensor)
    if not tensors.members:
        return
    _require_one_type_late(tensors.members, out)  # aclnn_add_n.cpp's own test returns success
    first, *others = tensors.members
    if others:
        launch(plan, kernels.add_n, out.dtype, first, *others, out=out, reserving=ON_CORE)
    else:
        pass_on(plan, first, out.dtype, out)


@phase_one("aclnn_sum.h", on={A2, A3, TRAINING}, reserves={A950})
def aclnnSumGetWorkspaceSize(
    plan: Plan,
    tensors: Annotated[TensorList, In(_SUMMABLE)],
    out: Annotated[Tensor, Out(_SUMMABLE)],
) -> None:
    """The sum of the tensors, with broadcasting."""
    _require_members(tensors)
    dtype = F32 if out.dtype is F16 else out.dtype
    launch(plan, kernels.add_n, dtype, *tensors.members, out=out)
    # aclnn_sum.cpp converts them all to float32 if the first is a half.
    _require_one_type_late(tensors.members[: 1 if out.dtype is F16 else None], out)
    if plan.steps and len(tensors.members) > 1:
        for tensor in tensors.members:  # aclnn_sum.cpp does so even if it has out's shape
            plan.temporary(out, f"{tensor.name} broadcast")


@phase_one("aclnn_maxn.h")
def aclnnMaxNGetWorkspaceSize(plan: Plan, tensors: OrderedList, out: OrderedOut) -> None:
    """The greatest of the tensors, with broadcasting."""
    _choose(plan, kernels.max_n, tensors, out)


@phase_one("aclnn_minn.h")
def aclnnMinNGetWorkspaceSize(plan: Plan, tensors: OrderedList, out: OrderedOut) -> None:
    """The least of the tensors, with broadcasting."""
    _choose(plan, kernels.min_n, tensors, out)


def _choose(plan: Plan, kernel: Kernel, tensors: TensorList, out: Tensor) -> None:
    """The vendor takes them two at a time."""
    _require_members(tensors)
    require.same_dtype(members := tensors.members, out)
    if len(members) == 1:
        pass_on(plan, members[0], out.dtype, out)
        return
    launch(plan, kernel, out.dtype, *members, out=out, reserving=ON_CORE)
    for _ in members[2:4]:
        plan.temporary(out, "the result so far")


def _require_members(tensors: TensorList) -> None:
    require.value(tensors.name, "empty", bool(tensors.members), "but must hold a tensor")


def _require_one_type_late(tensors: Sequence[Tensor], out: Tensor) -> None:
    """Only the choice of a kernel, or the last copy, finds that the types differ."""
    with require.found_late(True):
        require.same_dtype(tensors if out.size else (), out)
