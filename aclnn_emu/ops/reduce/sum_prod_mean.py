"""Sums, products and means along axes. An empty list of axes means all."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    BF16_ON_950,
    COUNTABLE,
    NUMBERS,
    REALS,
    UP_TO_F32,
    CountableIn,
    Ints,
    NumberIn,
    NumberOut,
    UpToF32Out,
    with_bf16,
)
from aclnn_emu.ops.shared.reduction import ReducedAxes, fill_without_workspace
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, F32, F64, I8, INTEGERS, U8, DType, category
from emu_core.calls.c_types import CBool, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.reduce import reductions as kernels

_SUMMABLE = with_bf16(NUMBERS)
_UP_TO_FLOAT = with_bf16(REALS - {F64})
_NAN_SUMMABLE = UP_TO_F32.also(dict.fromkeys((A2, A3), INTEGERS | {BOOL}))

CountableOut: TypeAlias = Annotated[Tensor, Out(COUNTABLE)]


@phase_one("aclnn_reduce_sum.h")
def aclnnReduceSumGetWorkspaceSize(
    plan: Plan, self: NumberIn, dims: Ints, keepDims: CBool, dtype: DType | int, out: NumberOut
) -> None:
    """The sum, of elements converted to dtype."""
    require.dtype(out, _SUMMABLE.chosen("dtype", dtype, plan.soc))
    reduction, scalar = ReducedAxes(plan, self, dims, keepDims), not self.shape
    with require.found_late(scalar):
        reduction.launch(
            kernels.reduce_sum, out.dtype, out=out, identity=0, on_cpu=(I8, U8), copies=scalar
        )


@phase_one("aclnn_reduce_nansum.h", on=NEWER, exclusive=True)
def aclnnReduceNansumGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_NAN_SUMMABLE)],
    dim: Ints,
    keepDim: CBool,
    dtype: DType | int,
    out: Annotated[Tensor, Out(_NAN_SUMMABLE)],
) -> None:
    """The sum of the elements that are not NaN, converted to dtype. A scalar is only copied."""
    require.dtype(out, _NAN_SUMMABLE.chosen("dtype", dtype, plan.soc))
    require.holds(out, self.dtype)
    reduction = ReducedAxes(plan, self, dim, keepDim)
    if self.size:
        kernel = kernels.nansum if self.shape else kernels.reduce_sum
        copies = not self.shape and self.dtype in (F16, BF16, F32)  # the others go to a plain sum
        reduction.launch(kernel, out.dtype, out=out, copies=copies)
    else:
        fill_without_workspace(plan, out, 0)


@phase_one("aclnn_reduce_log_sum.h", on=NEWER | {INFERENCE})
def aclnnReduceLogSumGetWorkspaceSize(
    plan: Plan,
    data: Annotated[Tensor, In(BF16_ON_950)],
    axes: Ints,
    keepDims: CBool,
    noopWithEmptyAxes: CBool,
    reduce: Annotated[Tensor, Out(BF16_ON_950)],
) -> None:
    """The logarithm of the sum. It is 0 for no elements, and a no-op takes no logarithm."""
    copies = noopWithEmptyAxes and not axes.values
    reduction = ReducedAxes(plan, data, axes, keepDims, noop=copies)
    kernel = kernels.reduce_sum if copies else kernels.log_sum
    with require.found_late(copies):
        reduction.launch(kernel, data.dtype, out=reduce, identity=0, copies=copies)
    with require.found_late(bool(data.size)):
        require.same_dtype(reduce, data)


@phase_one("aclnn_logsumexp.h")
def aclnnLogSumExpGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_UP_TO_FLOAT)],
    dim: Ints,
    keepDim: CBool,
    out: UpToF32Out,
) -> None:
    """The logarithm of the sum of exponentials, without overflow on the way."""
    reduction = ReducedAxes(plan, self, dim, keepDim)
    require.shape(out, reduction.shape)
    if not self.size:
        fill_without_workspace(plan, out, -math.inf)
        return
    if plan.soc.regbase:
        require.plain_formats(self)
    plan.temporary(self, "self less its maximum", F32)
    reduction.launch(kernels.log_sum_exp, F32, out=out, through=F32)


@phase_one("aclnn_prod.h")
def aclnnProdGetWorkspaceSize(
    plan: Plan, self: NumberIn, dtype: DType | int, out: NumberOut
) -> None:
    """The product of all elements, converted to dtype."""
    _product(plan, ReducedAxes(plan, self), self, dtype, out)


@phase_one("aclnn_prod.h")
def aclnnProdDimGetWorkspaceSize(
    plan: Plan, self: NumberIn, dim: Int64, keepDim: CBool, dtype: DType | int, out: NumberOut
) -> None:
    """The product along dim, of elements converted to dtype."""
    _product(plan, ReducedAxes(plan, self, dim, keepDim), self, dtype, out)


def _product(plan: Plan, reduction: ReducedAxes, x: Tensor, dtype: int, out: Tensor) -> None:
    require.dtype(out, wanted := _SUMMABLE.chosen("dtype", dtype, plan.soc))
    if x.dtype is wanted is F16 or (wanted is BOOL and not plan.soc.regbase):
        wanted = F32
    elif plan.soc.regbase and x.dtype in (F16, BF16) and wanted is F32:
        wanted = x.dtype  # aclnn_prod.cpp widens only the result
    reduction.launch(kernels.prod, wanted, out=out, through=wanted, identity=1, copies=not x.shape)


@phase_one("aclnn_mean.h")
def aclnnMeanGetWorkspaceSize(
    plan: Plan, self: CountableIn, dim: Ints, keepDim: CBool, dtype: DType | int, out: CountableOut
) -> None:
    """The mean, of elements converted to dtype. An empty dim means every axis."""
    wanted = COUNTABLE.chosen("dtype", dtype, plan.soc)
    if category(wanted) < category(self.dtype):
        raise Problem(
            Rule.DTYPE_UNSUPPORTED, "dtype", wanted, f"which cannot hold {self.dtype.name}"
        )
    require.holds(out, wanted)
    reduction = ReducedAxes(plan, self, dim, keepDim)
    reduction.launch(
        kernels.mean,
        wanted,
        out=out,
        through=wanted,
        identity=math.nan,
        on_cpu=INTEGERS,
        copies=not self.shape,
    )


@phase_one("aclnn_mean.h")
def aclnnMeanV2GetWorkspaceSize(
    plan: Plan,
    self: CountableIn,
    dim: Ints,
    keepDim: CBool,
    noopWithEmptyAxes: CBool,
    out: CountableOut,
) -> None:
    """The mean. With noopWithEmptyAxes, an empty dim gives a copy."""
    require.same_dtype(out, self)
    copies = noopWithEmptyAxes and not dim.values
    reduction = ReducedAxes(plan, self, dim, keepDim, noop=copies)
    copies |= not self.shape
    kernel = kernels.reduce_sum if copies else kernels.mean
    reduction.launch(kernel, self.dtype, out=out, identity=math.nan, on_cpu=INTEGERS, copies=copies)
