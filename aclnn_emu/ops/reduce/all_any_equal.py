"""Whether all or any elements are true, and whether two tensors are equal."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import REALS, Ints, RealIn, with_bf16
from aclnn_emu.ops.shared.data_movement import fill_with
from aclnn_emu.ops.shared.layers import require_fitting_format
from aclnn_emu.ops.shared.reduction import ReducedAxes
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, F32, F64, U8, WIDE_UNSIGNED
from emu_core.calls.c_types import CBool
from emu_core.kernels.reduce import reductions as kernels

Truth: TypeAlias = Annotated[Tensor, Out(DTypes({BOOL, U8}))]


@phase_one("aclnn_all.h", on=Family)
def aclnnAllGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Ints, keepdim: CBool, out: Truth
) -> None:
    """Whether no element is zero."""
    require.plain_formats(self)
    reduction = ReducedAxes(plan, self, dim, keepdim)
    require.shape(out, reduction.shape)
    reduction.launch(kernels.amin, BOOL, out=out, through=BOOL, identity=1)


@phase_one("aclnn_any.h", on=Family)
def aclnnAnyGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Ints, keepdim: CBool, out: Truth
) -> None:
    """Whether some element is not zero."""
    reduction = ReducedAxes(plan, self, dim, keepdim, repeats=True)
    if plan.soc.regbase and self.size:  # reduce_tiling.cpp counts an axis each time it is named
        with require.found_late(True):
            few = len(dim.values) <= max(len(self.shape), 1)
            require.value("dim", dim.values, few, "which names more axes than self has")
    reduction.launch(kernels.amax, BOOL, out=out, through=BOOL, identity=0)
    require_fitting_format(out if self.size else None)


@phase_one("aclnn_equal.h")
def aclnnEqualGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(with_bf16(REALS | WIDE_UNSIGNED))],
    other: Annotated[Tensor, In(with_bf16(REALS | WIDE_UNSIGNED))],
    out: Annotated[Tensor, Out(DTypes({BOOL}))],
) -> None:
    """Whether the two have one shape and equal elements."""
    dtype = require.promotion(self, other)
    require.rank([self, other])
    require.shape(out, [1])
    if self.shape == other.shape and self.size:
        dtype = F32 if dtype is BF16 else dtype
        if plan.soc.regbase and dtype is not F64:
            plan.scratch(32, "the kernel's flag")
        a, b = plan.dense(self, dtype), plan.dense(other, dtype)
        plan.launch(kernels.all_equal, a, b, out=plan.result(out))
    else:
        fill_with(plan, out, self.shape == other.shape)
