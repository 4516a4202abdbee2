"""Sums, differences and products, of two tensors or of a tensor and a scalar."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    COUNTABLE,
    NUMBERS,
    AnyOut,
    AnyScalar,
    CountableIn,
    NumberIn,
    NumberOut,
    NumberRef,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import constant, launch, operand
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS
from aclnn_emu.vendor.dtypes import BF16, COMPLEX, F16, F32, I8, I32, NUMPY, DType
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels

_ADDABLE = DTypes({F16, BF16, F32, I8, I32})

CountableScalar: TypeAlias = Annotated[Scalar, In(COUNTABLE)]


@phase_one("aclnn_add.h", on=TRAINERS)
def aclnnAddGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, alpha: AnyScalar, out: NumberOut
) -> None:
    """out = self + alpha * other, with broadcasting."""
    _sum(plan, kernels.add, self, other, alpha, out)


@phase_one("aclnn_add.h", on=TRAINERS)
def aclnnInplaceAddGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)],
    other: NumberIn,
    alpha: AnyScalar,
) -> None:
    """selfRef += alpha * other."""
    _sum(plan, kernels.add, selfRef, other, alpha, selfRef)


@phase_one("aclnn_add.h")
def aclnnAddsGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: AnyScalar, alpha: AnyScalar, out: NumberOut
) -> None:
    """out = self + alpha * other, for a scalar."""
    _sum_with_scalar(plan, kernels.add, self, other, alpha, out)


@phase_one("aclnn_add.h", on=TRAINERS)
def aclnnInplaceAddsGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)],
    other: AnyScalar,
    alpha: AnyScalar,
) -> None:
    """selfRef += alpha * other, for a scalar."""
    _sum_with_scalar(plan, kernels.add, selfRef, other, alpha, selfRef)


@phase_one("aclnn_add_v3.h", on={A950})
def aclnnAddV3GetWorkspaceSize(
    plan: Plan,
    self: AnyScalar,
    other: Annotated[Tensor, In(_ADDABLE)],
    alpha: AnyScalar,
    out: AnyOut,
) -> None:
    """out = self + alpha * other, for a scalar self."""
    dtype = require.scalar_promotion(other, self, plan.soc)
    dtype = F32 if other.dtype in (F16, BF16) and dtype not in COMPLEX else dtype
    require.factor_fits(alpha, dtype)
    require.holds(out, dtype)
    launch(plan, kernels.add, dtype, constant(self, dtype), other, np.asarray(alpha.value), out=out)


@phase_one("aclnn_sub.h", on=TRAINERS | {EDGE})
def aclnnSubGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, alpha: AnyScalar, out: NumberOut
) -> None:
    """out = self - alpha * other, with broadcasting."""
    _sum(plan, kernels.subtract, self, other, alpha, out)


@phase_one("aclnn_sub.h", on=TRAINERS | {EDGE})
def aclnnInplaceSubGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, other: NumberIn, alpha: AnyScalar
) -> None:
    """selfRef -= alpha * other."""
    _sum(plan, kernels.subtract, selfRef, other, alpha, selfRef)


@phase_one("aclnn_sub.h")
def aclnnSubsGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: AnyScalar, alpha: AnyScalar, out: NumberOut
) -> None:
    """out = self - alpha * other, for a scalar."""
    _sum_with_scalar(plan, kernels.subtract, self, other, alpha, out)


@phase_one("aclnn_sub.h")
def aclnnInplaceSubsGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, other: AnyScalar, alpha: AnyScalar
) -> None:
    """selfRef -= alpha * other, for a scalar."""
    _sum_with_scalar(plan, kernels.subtract, selfRef, other, alpha, selfRef)


@phase_one("aclnn_rsub.h", on=TRAINERS)
def aclnnRsubGetWorkspaceSize(
    plan: Plan, self: CountableIn, other: CountableIn, alpha: AnyScalar, out: NumberOut
) -> None:
    """out = other - alpha * self, with broadcasting."""
    _sum(plan, kernels.subtract, other, self, alpha, out)


@phase_one("aclnn_rsub.h")
def aclnnRsubsGetWorkspaceSize(
    plan: Plan, self: CountableIn, other: CountableScalar, alpha: AnyScalar, out: NumberOut
) -> None:
    """out = other - alpha * self, for a scalar other."""
    dtype, value = _term(plan, self, other, alpha, out)
    launch(plan, kernels.subtract, dtype, value, self, np.asarray(alpha.value), out=out)


def _sum(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, alpha: Scalar, out: Tensor) -> None:
    dtype = require.promotion(a, b)
    require.factor_fits(alpha, dtype)
    require.holds(out, dtype)
    mixes = kernel is kernels.add and alpha.value == 1 and out is not a
    launch(plan, kernel, dtype, a, b, np.asarray(alpha.value), out=out, mixes=mixes)
    if plan.steps and alpha.value != 1 and dtype not in (F16, F32, I32):  # no fused kernel
        plan.scratch(b.size * NUMPY[dtype].itemsize, "alpha * other")


def _sum_with_scalar(
    plan: Plan, kernel: Kernel, a: Tensor, b: Scalar, alpha: Scalar, out: Tensor
) -> None:
    dtype, value = _term(plan, a, b, alpha, out)
    launch(plan, kernel, dtype, a, value, np.asarray(alpha.value), out=out)


def _term(plan: Plan, a: Tensor, b: Scalar, alpha: Scalar, out: Tensor) -> tuple[DType, Array]:
    """The type of a sum with a scalar, and that scalar as the kernel gets it."""
    dtype = require.scalar_promotion(a, b, plan.soc)
    require.factor_fits(alpha, dtype)
    require.holds(out, dtype)
    return dtype, operand(b, dtype, exact=plan.soc.exact_scalars)


@phase_one("aclnn_mul.h")
def aclnnMulGetWorkspaceSize(plan: Plan, self: NumberIn, other: NumberIn, out: NumberOut) -> None:
    """out = self * other, with broadcasting."""
    _product(plan, self, other, out)


@phase_one("aclnn_mul.h")
def aclnnInplaceMulGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: NumberIn) -> None:
    """selfRef *= other."""
    _product(plan, selfRef, other, selfRef)


@phase_one("aclnn_mul.h")
def aclnnMulsGetWorkspaceSize(plan: Plan, self: NumberIn, other: AnyScalar, out: NumberOut) -> None:
    """out = self * other, for a scalar."""
    _product_with_scalar(plan, self, other, out)


@phase_one("aclnn_mul.h")
def aclnnInplaceMulsGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: AnyScalar) -> None:
    """selfRef *= other, for a scalar."""
    _product_with_scalar(plan, selfRef, other, selfRef)


def _product(plan: Plan, a: Tensor, b: Tensor, out: Tensor) -> None:
    dtype = require.promotion(a, b)
    if not plan.soc.regbase:
        require.holds(out, dtype)
    launch(plan, kernels.multiply, dtype, a, b, out=out, mixes=out is not a)


def _product_with_scalar(plan: Plan, a: Tensor, b: Scalar, out: Tensor) -> None:
    dtype = require.scalar_promotion(a, b, plan.soc)
    if plan.soc.regbase:
        require.holds(out, dtype)
    value = operand(b, dtype, exact=plan.soc.exact_scalars or dtype is BF16)
    launch(plan, kernels.multiply, dtype, a, value, out=out, any_rank=True)
