"""Variances, standard deviations and norms along axes. No axes means all."""

import math
from typing import Annotated

from aclnn_emu.ops.shared.arguments import (
    BF16_ON_950,
    REALS,
    UP_TO_F32,
    Ints,
    RealScalar,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
)
from aclnn_emu.ops.shared.data_movement import reserve_for_fill
from aclnn_emu.ops.shared.elementwise import constant, fill
from aclnn_emu.ops.shared.reduction import ReducedAxes, fill_without_workspace
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY, WIDE_UNSIGNED, DType
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Kernel
from emu_core.device.streams import Kind
from emu_core.kernels.reduce import reductions as kernels

_OLDER = [family for family in Family if family is not A950]
_VECTORS = UP_TO_F32.also(dict.fromkeys(_OLDER, REALS))
_CONVERTIBLE = _VECTORS.also(dict.fromkeys(_OLDER, WIDE_UNSIGNED))


@phase_one("aclnn_var.h", on=TRAINERS)
def aclnnVarGetWorkspaceSize(
    plan: Plan, self: UpToF32In, dim: Ints | None, unbiased: CBool, keepdim: CBool, out: UpToF32Out
) -> None:
    """The variance: squared deviations over their count, less one if unbiased."""
    _spread(plan, kernels.variance, self, dim, int(unbiased), keepdim, out, foresees=False)


@phase_one("aclnn_var.h")
def aclnnVarCorrectionGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    dim: Ints | None,
    correction: Int64,
    keepdim: CBool,
    out: UpToF32Out,
) -> None:
    """The variance: squared deviations over their count less the correction."""
    _spread(plan, kernels.variance, self, dim, correction, keepdim, out)


@phase_one("aclnn_var_mean.h", on=TRAINERS)
def aclnnVarMeanGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(BF16_ON_950)],
    dim: Ints | None,
    correction: Int64,
    keepdim: CBool,
    varOut: Annotated[Tensor, Out(BF16_ON_950)],
    meanOut: Annotated[Tensor, Out(BF16_ON_950)],
) -> None:
    """The variance and the mean."""
    _spread(plan, kernels.variance, self, dim, correction, keepdim, varOut, meanOut)


@phase_one("aclnn_std.h")
def aclnnStdGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    dim: Ints | None,
    correction: Int64,
    keepdim: CBool,
    out: UpToF32Out,
) -> None:
    """The standard deviation."""
    _spread(plan, kernels.std, self, dim, correction, keepdim, out)


@phase_one("aclnn_std_mean_correction.h", on=TRAINERS)
def aclnnStdMeanCorrectionGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    dim: Ints | None,
    correction: Int64,
    keepdim: CBool,
    stdOut: UpToF32Out,
    meanOut: UpToF32Out,
) -> None:
    """The standard deviation and the mean."""
    if not plan.soc.regbase:
        require.same_dtype([stdOut, meanOut], self)
    _spread(plan, kernels.std, self, dim, correction, keepdim, stdOut, meanOut)


def _spread(
    plan: Plan,
    kernel: Kernel,
    x: Tensor,
    dims: IntArray | None,
    correction: int,
    keep: bool,
    out: Tensor,
    mean: Tensor | None = None,
    foresees: bool = True,
) -> None:
    """A front end that `foresees` too few elements for the correction only fills out."""
    reduction = ReducedAxes(plan, x, dims, keep)
    if kernel is kernels.variance or (dims and dims.values):  # a whole deviation has any shape
        require.shape([out, mean], reduction.shape)
    regbase, count = plan.soc.regbase, reduction.count
    if not x.size and not mean:
        fill_without_workspace(plan, out, math.nan)
    elif x.size and count <= correction and foresees and not (mean and regbase):
        value = math.nan if count == 1 else math.inf
        if not mean:
            fill_without_workspace(plan, out, value)
        else:
            require.rank([out, mean])
            fill(plan, out, value)
            with require.found_late(True):
                reduction.launch(kernels.mean, x.dtype, out=mean, through=x.dtype)
    else:
        # Before the 950 the mean is a tensor of x's type, which another kernel subtracts.
        # A scalar is its own mean, except to aclnn_std.cpp, which makes it a vector first.
        if not regbase and (x.shape or (kernel is kernels.std and not mean)):
            plan.temporary(x, "the mean, broadcast")
        options = correction, None if regbase else NUMPY[x.dtype]
        require.rank([out, mean])
        with require.found_late(True):
            reduction.launch(
                kernel, x.dtype, *options, out=(out, mean), through=x.dtype, identity=math.nan
            )


@phase_one("aclnn_norm.h", on=Family)
def aclnnNormGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_CONVERTIBLE)],
    pScalar: RealScalar,
    dim: Ints,
    keepdim: CBool,
    out: Annotated[Tensor, Out(_CONVERTIBLE)],
) -> None:
    """The p-norm. A p of 0 counts what is not zero, and an infinite one gives an extreme size."""
    _norm(plan, self, pScalar, dim, keepdim, out)
    if not self.size:
        reserve_for_fill(plan, out)
    elif plan.soc.regbase:
        with require.found_late(True):
            require.same_dtype_or_f32(out, self)


@phase_one("aclnn_linalg_vector_norm.h", on=TRAINERS | {EDGE})
def aclnnLinalgVectorNormGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_VECTORS)],
    ord: RealScalar,
    dims: Ints,
    keepDims: CBool,
    dtype: DType | int,
    out: Annotated[Tensor, Out(_VECTORS)],
) -> None:
    """The norm of this order. Integers and doubles are first converted to float32."""
    require.dtype(out, _VECTORS.chosen("dtype", dtype, plan.soc))
    if plan.soc.regbase:
        require.same_dtype_or_f32(out, self)
    _norm(plan, self, ord, dims, keepDims, out)
    if not self.size:  # aclnn_linalg_vector_norm.cpp takes its zeros' shape from a new tensor
        plan.temporary(out, "a tensor like out")


def _norm(plan: Plan, x: Tensor, p: Scalar, dims: IntArray, keep: bool, out: Tensor) -> None:
    reduction, order = ReducedAxes(plan, x, dims, keep), float(constant(p, F32))
    require.shape(out, reduction.shape)
    if not plan.soc.regbase and abs(order) == 2**31:  # how these chips write infinity
        order *= math.inf
    if not x.size:
        fill(plan, out, 0)
        return
    fused = plan.soc.separate_vector_cores
    if fused and x.dtype in (F16, BF16, F32) and out.dtype in (x.dtype, F32):
        kernel = kernels.single_norm if plan.soc.regbase else kernels.norm
        reduction.launch(kernel, x.dtype, order, out=out)
        return
    if not fused:
        plan.temporary(out, "the sums of powers", F32)
    reduction.launch(kernels.norm, F32, order, out=out, through=F32)


@phase_one("aclnn_renorm.h", on=TRAINERS)
def aclnnRenormGetWorkspaceSize(
    plan: Plan, self: UpToF32In, p: RealScalar, dim: Int64, maxNorm: RealScalar, out: UpToF32Out
) -> None:
    """Scale down each slice along dim whose p-norm exceeds maxNorm, to that norm.

    On the 950 one NaN spreads over its slice.
    """
    _renorm(plan, self, p, dim, maxNorm, out)


@phase_one("aclnn_renorm.h", on=TRAINERS)
def aclnnInplaceRenormGetWorkspaceSize(
    plan: Plan, selfRef: UpToF32Ref, p: RealScalar, dim: Int64, maxNorm: RealScalar
) -> None:
    """As aclnnRenorm, in place."""
    _renorm(plan, selfRef, p, dim, maxNorm, selfRef)


def _renorm(plan: Plan, x: Tensor, p: Scalar, dim: int, most: Scalar, out: Tensor) -> None:
    require.same_dtype(out, x)
    require.same_format(out, x)
    require.rank(x, 2)
    require.shape(out, x.shape)
    (axis,) = require.axes(x, "dim", [dim])
    order, limit = float(constant(p, F32)), float(constant(most, F32))
    require.not_negative(p=order, maxNorm=limit)
    if x.size:
        plan.temporary(x, "the factors, broadcast")
        others = tuple(a for a in range(len(x.shape)) if a != axis)
        source, result = plan.dense(x), plan.result(out)
        kernel = kernels.clamping_renorm if plan.soc.regbase else kernels.renorm
        plan.launch(kernel, source, others, order, limit, out=result, kind=Kind.POINTWISE)
