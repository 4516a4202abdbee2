"""Arithmetic of several steps in one kernel: scaled products, interpolation, and ReLU of a sum."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    ANY_NUMBER,
    FLOATS,
    NUMBERS,
    REALS,
    AnyOut,
    AnyScalar,
    FloatOut,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import ON_CORE, constant, counts_as_one, launch, operand
from aclnn_emu.ops.shared.lossy import (
    watch_rounded,
    watch_scaled_integers,
    watch_whole_factor,
    whole_factor,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import TRAINERS
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    F16,
    F32,
    I16,
    I32,
    I64,
    INTEGERS,
    U8,
    WIDE_UNSIGNED,
    Category,
    category,
)
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import arithmetic
from emu_core.kernels.elementwise import pointwise as kernels

_MULTIPLIABLE = with_bf16(REALS - {BOOL, I16})
_SCALED_ON_CORE = (F16, BF16, F32, I32)
_DIVISIBLE = with_bf16(FLOATS | {I64})
_RECTIFIABLE = with_bf16(INTEGERS | {F16, F32})

Factor: TypeAlias = Annotated[Tensor, In(_MULTIPLIABLE)]
Divisible: TypeAlias = Annotated[Tensor, In(_DIVISIBLE)]
Rectifiable: TypeAlias = Annotated[Tensor, In(_RECTIFIABLE)]


@phase_one("aclnn_addcmul.h", on=TRAINERS)
def aclnnAddcmulGetWorkspaceSize(
    plan: Plan, self: Factor, tensor1: Factor, tensor2: Factor, value: AnyScalar, out: AnyOut
) -> None:
    """out = self + value * tensor1 * tensor2, with broadcasting."""
    _add_product(plan, self, tensor1, tensor2, value, out)


@phase_one("aclnn_addcmul.h", on=TRAINERS)
def aclnnInplaceAddcmulGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_MULTIPLIABLE, const=True)],
    tensor1: Factor,
    tensor2: Factor,
    value: AnyScalar,
) -> None:
    """selfRef += value * tensor1 * tensor2."""
    _add_product(plan, selfRef, tensor1, tensor2, value, selfRef)


@phase_one("aclnn_addcdiv.h", on=TRAINERS)
def aclnnAddcdivGetWorkspaceSize(
    plan: Plan,
    self: Divisible,
    tensor1: Divisible,
    tensor2: Divisible,
    value: AnyScalar,
    out: Annotated[Tensor, Out(with_bf16(NUMBERS | WIDE_UNSIGNED), const=True)],
) -> None:
    """out = self + value * tensor1 / tensor2, with broadcasting."""
    _add_scaled(plan, kernels.addcdiv, self, tensor1, tensor2, value, out)


@phase_one("aclnn_addcdiv.h", on=TRAINERS)
def aclnnInplaceAddcdivGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_DIVISIBLE, const=True)],
    tensor1: Divisible,
    tensor2: Divisible,
    value: AnyScalar,
) -> None:
    """selfRef += value * tensor1 / tensor2."""
    _add_scaled(plan, kernels.addcdiv, selfRef, tensor1, tensor2, value, selfRef)


def _add_product(plan: Plan, a: Tensor, b: Tensor, c: Tensor, value: Scalar, out: Tensor) -> None:
    _MULTIPLIABLE.chosen("the inputs' common type", require.promotion(a, b, c), plan.soc)
    require.plain_formats(a, b, c, out)
    _add_scaled(plan, kernels.addcmul, a, b, c, value, out)


def _add_scaled(
    plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, c: Tensor, value: Scalar, out: Tensor
) -> None:
    require.holds(out, dtype := require.promotion(a, b, c))
    exact = plan.soc.exact_scalars and a.dtype is dtype and category(value.dtype) is Category.FLOAT
    factor = operand(value, dtype, exact)
    if kernel is kernels.addcmul and plan.soc.dav_2201 and dtype in _SCALED_ON_CORE:
        # aclnn_addcmul.cpp has a kernel with no factor, if tensor2 broadcasts to self.
        fits = require.broadcast(a, c) == a.shape
        if fits and counts_as_one(value):
            factor = np.ones_like(factor)
    launch(plan, kernel, dtype, a, b, c, factor, out=out, reserving=_SCALED_ON_CORE)
    watch_rounded(plan, value, factor, kernel)


@phase_one("aclnn_lerp_tensor.h")
def aclnnLerpGetWorkspaceSize(
    plan: Plan, self: UpToF32In, end: UpToF32In, weight: UpToF32In, out: UpToF32Out
) -> None:
    """out = self + weight * (end - self), with broadcasting."""
    _interpolate(plan, self, end, weight, out)


@phase_one("aclnn_lerp_tensor.h")
def aclnnInplaceLerpGetWorkspaceSize(
    plan: Plan, selfRef: UpToF32Ref, end: UpToF32In, weight: UpToF32In
) -> None:
    """selfRef += weight * (end - selfRef)."""
    _interpolate(plan, selfRef, end, weight, selfRef)


@phase_one("aclnn_lerp_scalar.h", on=TRAINERS)
def aclnnLerpsGetWorkspaceSize(
    plan: Plan, self: UpToF32In, end: UpToF32In, weight: AnyScalar, out: FloatOut
) -> None:
    """out = self + weight * (end - self), for a scalar weight."""
    _interpolate(plan, self, end, weight, out)


@phase_one("aclnn_lerp_scalar.h", on=TRAINERS)
def aclnnInplaceLerpsGetWorkspaceSize(
    plan: Plan, selfRef: UpToF32Ref, end: UpToF32In, weight: AnyScalar
) -> None:
    """selfRef += weight * (end - selfRef), for a scalar weight."""
    _interpolate(plan, selfRef, end, weight, selfRef)


def _interpolate(
    plan: Plan, start: Tensor, end: Tensor, weight: Tensor | Scalar, out: Tensor
) -> None:
    require.same_dtype(end, start)
    any_rank = all(x.is_packed for x in (start, end, weight, out) if isinstance(x, Tensor))
    kernel = arithmetic.lerp_from_nearer_end if plan.soc.regbase else kernels.lerp
    if isinstance(weight, Tensor):
        require.same_dtype([weight, out], start)
        launch(plan, kernel, start.dtype, start, end, weight, out=out, any_rank=any_rank)
    else:
        share = operand(weight, start.dtype, exact=plan.soc.exact_scalars)
        launch(plan, kernel, start.dtype, start, end, share, out=out, any_rank=any_rank)
        watch_rounded(plan, weight, share, kernel)
    if plan.steps and plan.soc.regbase:
        plan.scratch(32, "the kernel's own use")


@phase_one("aclnn_add_relu.h", on=TRAINERS)
def aclnnAddReluGetWorkspaceSize(
    plan: Plan,
    self: Rectifiable,
    other: Rectifiable,
    alpha: Annotated[Scalar, In(ANY_NUMBER, const=False)],
    out: AnyOut,
) -> None:
    """out = max(self + alpha * other, 0), with broadcasting."""
    _rectified_sum(plan, self, other, alpha, out)


@phase_one("aclnn_add_relu.h", on=TRAINERS)
def aclnnInplaceAddReluGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_RECTIFIABLE)],
    other: Rectifiable,
    alpha: Annotated[Scalar, In(ANY_NUMBER, const=False)],
) -> None:
    """selfRef = max(selfRef + alpha * other, 0)."""
    _rectified_sum(plan, selfRef, other, alpha, selfRef)


def _rectified_sum(plan: Plan, a: Tensor, b: Tensor, alpha: Scalar, out: Tensor) -> None:
    require.factor_fits(alpha, dtype := require.promotion(a, b))
    require.holds(out, dtype)
    plain = counts_as_one(alpha)
    lossy = plan.soc.regbase and dtype is I32 and not plain  # axpy_dag.h
    dtype = F32 if lossy or dtype in (F16, BF16) else dtype
    factor = np.ones_like(constant(alpha, dtype)) if plain else constant(alpha, dtype)
    factor = whole_factor(alpha) if dtype is I32 else factor
    launch(plan, kernels.add_relu, dtype, a, b, factor, out=out, mixes=plain, reserving=ON_CORE)
    if lossy:
        watch_scaled_integers(plan, kernels.add_relu, alpha)
    elif dtype is I32:
        watch_whole_factor(plan, kernels.add_relu, alpha)
    if plan.steps and not (plain or dtype in (F32, I32)):
        plan.temporary(b, "the product with alpha", dtype)
    if plan.steps and dtype is not U8:
        plan.temporary(out, "the sum", dtype)
