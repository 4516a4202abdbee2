"""Combining a list of tensors, element by element."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import with_bf16
from aclnn_emu.ops.shared.elementwise import launch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950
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
    if tensors.members:
        _combine(plan, kernels.add_n, tensors, out)


@phase_one("aclnn_sum.h")
def aclnnSumGetWorkspaceSize(
    plan: Plan,
    tensors: Annotated[TensorList, In(_SUMMABLE)],
    out: Annotated[Tensor, Out(_SUMMABLE)],
) -> None:
    """The sum of the tensors, with broadcasting."""
    _combine(plan, kernels.add_n, tensors, out)


@phase_one("aclnn_maxn.h")
def aclnnMaxNGetWorkspaceSize(plan: Plan, tensors: OrderedList, out: OrderedOut) -> None:
    """The greatest of the tensors, with broadcasting."""
    _combine(plan, kernels.max_n, tensors, out)


@phase_one("aclnn_minn.h")
def aclnnMinNGetWorkspaceSize(plan: Plan, tensors: OrderedList, out: OrderedOut) -> None:
    """The least of the tensors, with broadcasting."""
    _combine(plan, kernels.min_n, tensors, out)


def _combine(plan: Plan, kernel: Kernel, tensors: TensorList, out: Tensor) -> None:
    require.value(tensors.name, "empty", bool(tensors.members), "but must hold a tensor")
    require.same_dtype(tensors.members, out)
    launch(plan, kernel, out.dtype, *tensors.members, out=out)
