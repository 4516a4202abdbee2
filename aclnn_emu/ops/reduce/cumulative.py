"""Running sums, products and extremes along one axis."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import (
    COUNTABLE,
    INDICES,
    REALS,
    IndexOut,
    NumberIn,
    RealIn,
    RealOut,
)
from aclnn_emu.ops.shared.data_movement import as_nd
from aclnn_emu.ops.shared.indices import transpose
from aclnn_emu.ops.shared.reduction import launch_along_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, TRAINING, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    COMPLEX,
    F16,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    WIDE_UNSIGNED,
    DType,
)
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Kernel
from emu_core.device.streams import Kind
from emu_core.kernels.reduce import cumulative as kernels

_MULTIPLIABLE = DTypes((REALS | WIDE_UNSIGNED | {BF16}) - {BOOL})
_ORDERED = DTypes(REALS | {BF16})


@phase_one("aclnn_cumsum.h", on=Family)
def aclnnCumsumGetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    dim: Int64,
    dtype: DType | int,
    out: Annotated[Tensor, Out(COUNTABLE)],
) -> None:
    """The running sum, of elements converted to dtype."""
    require.dtype(out, COUNTABLE.chosen("dtype", dtype, plan.soc))
    _sums(plan, self, dim, out)


@phase_one("aclnn_cumsum.h", on=Family)
def aclnnCumsumV2GetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(COUNTABLE)],
    dim: Int64,
    exclusive: CBool,
    reverse: CBool,
    out: Annotated[Tensor, Out(COUNTABLE)],
) -> None:
    """The running sum, which may stop short of each element, and may run from the end."""
    require.same_dtype(out, self)
    _sums(plan, self, dim, out, exclusive, reverse)


def _sums(plan: Plan, x: Tensor, dim: int, out: Tensor, *options: bool) -> None:
    launch_along_axis(plan, kernels.cumsum, out.dtype, dim, x, out=out, options=options)
    plan.reserve(plan.soc.regbase and bool(x.size) and out.dtype not in COMPLEX | {F64, I16})


@phase_one("aclnn_cumprod.h", on={A2, A3})
def aclnnCumprodGetWorkspaceSize(
    plan: Plan,
    input: Annotated[Tensor, In(_MULTIPLIABLE)],
    dim: Annotated[Scalar, In(INDICES)],
    dtype: DType | int,
    out: Annotated[Tensor, Out(_MULTIPLIABLE)],
) -> None:
    """The running product, of elements converted to dtype. ACL_DT_UNDEFINED means out's type."""
    if dtype != DType.ACL_DT_UNDEFINED:
        require.dtype(out, _MULTIPLIABLE.chosen("dtype", dtype, plan.soc))
    launch_along_axis(plan, kernels.cumprod, out.dtype, int(dim.value.item()), input, out=out)


@phase_one("aclnn_cumprod.h", on={A2, A3})
def aclnnInplaceCumprodGetWorkspaceSize(
    plan: Plan, input: Annotated[Tensor, InOut(_MULTIPLIABLE)], dim: Annotated[Scalar, In(INDICES)]
) -> None:
    """The running product, in place."""
    launch_along_axis(plan, kernels.cumprod, input.dtype, int(dim.value.item()), input, out=input)


@phase_one("aclnn_cummax.h", on={A2, A3, TRAINING})
def aclnnCummaxGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Int64, valuesOut: RealOut, indicesOut: IndexOut
) -> None:
    """The greatest element so far, and where it last was."""
    require.rank(self, 1)
    dtype = U8 if self.dtype is BOOL else self.dtype
    _running_extreme(plan, kernels.cummax, self, dim, valuesOut, indicesOut, dtype)


@phase_one("aclnn_cummin.h", on=Family)
def aclnnCumminGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_ORDERED)],
    dim: Int64,
    valuesOut: Annotated[Tensor, Out(_ORDERED)],
    indicesOut: IndexOut,
) -> None:
    """The least element so far, and where it last was. The 950 begins again after a NaN."""
    dtype, places = U8 if self.dtype is BOOL else self.dtype, None
    if not plan.soc.regbase:
        if dtype not in (I16, I64, F64):
            places = I32
            if dim:
                transpose(plan, self, valuesOut, indicesOut)
    elif dtype in (I8, U8):
        dtype = F16
    elif self.size:  # aclnn_cummin.cpp converts the result only if it has converted self
        with require.found_late(True):
            require.same_dtype(valuesOut, self)
    kernel = kernels.forgetful_cummin if plan.soc.regbase and dtype is not F64 else kernels.cummin
    _running_extreme(plan, kernel, self, dim, valuesOut, indicesOut, dtype, places)


def _running_extreme(
    plan: Plan,
    kernel: Kernel,
    x: Tensor,
    dim: int,
    values: Tensor,
    places: Tensor,
    dtype: DType,
    places_dtype: DType | None = None,
) -> None:
    require.rank(x)
    require.shape(values, x.shape)
    require.shape(places, x.shape)
    axes = require.axes(x, "dim", [dim])
    if x.size:
        for out in (values, places):
            require.format_carries_over(as_nd(x, not x.shape), out)
        source = plan.dense(x, dtype)
        results = plan.result(values, dtype), plan.result(places, places_dtype)
        plan.launch(kernel, source, axes, out=results, kind=Kind.POINTWISE)
