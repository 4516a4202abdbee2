"""Sums, differences and products, of two tensors or of a tensor and a scalar."""

from typing import Annotated, NamedTuple, TypeAlias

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
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    constant,
    counts_as_one,
    launch,
    operand,
    scalar_type,
)
from aclnn_emu.ops.shared.lossy import (
    watch_rounded,
    watch_scaled_integers,
    watch_whole_factor,
    whole_factor,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C64,
    COMPLEX,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    NUMPY,
    U8,
    Category,
    DType,
    category,
)
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import arithmetic
from emu_core.kernels.elementwise import pointwise as kernels

_ADDABLE = DTypes({F16, BF16, F32, I8, I32})
_HALVES = frozenset({F16, BF16})
_MULTIPLIED_ON_CORE = ON_CORE | {I16, F64, C64}
_EPSILON = 2.0**-23

CountableScalar: TypeAlias = Annotated[Scalar, In(COUNTABLE)]


class _Sum(NamedTuple):
    """How an operator applies alpha: in one kernel for some types, or else in a product first."""

    fused: Kernel
    stepwise: Kernel
    fused_types: frozenset[DType]
    fused_on_950: frozenset[DType]


_FLOATS = _HALVES | {F32}
_ADD = _Sum(kernels.add, arithmetic.multiply_then_add, frozenset({F16, F32, I32}), ON_CORE)
_ADD_V3 = _ADD._replace(fused_on_950=_ADD.fused_types)
_SUB = _Sum(kernels.subtract, arithmetic.multiply_then_subtract, _FLOATS, ON_CORE - {U8, BOOL})
_RSUB = _SUB._replace(fused_types=frozenset())


@phase_one("aclnn_add.h", on=TRAINERS)
def aclnnAddGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, alpha: AnyScalar, out: AnyOut
) -> None:
    """out = self + alpha * other, with broadcasting."""
    _sum(plan, _ADD, self, other, alpha, out)


@phase_one("aclnn_add.h", on=TRAINERS)
def aclnnInplaceAddGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)],
    other: NumberIn,
    alpha: AnyScalar,
) -> None:
    """selfRef += alpha * other."""
    _sum(plan, _ADD, selfRef, other, alpha, selfRef)


@phase_one("aclnn_add.h")
def aclnnAddsGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: AnyScalar, alpha: AnyScalar, out: AnyOut
) -> None:
    """out = self + alpha * other, for a scalar."""
    _sum_with_scalar(plan, _ADD, self, other, alpha, out)


@phase_one("aclnn_add.h", on=TRAINERS)
def aclnnInplaceAddsGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)],
    other: AnyScalar,
    alpha: AnyScalar,
) -> None:
    """selfRef += alpha * other, for a scalar."""
    _sum_with_scalar(plan, _ADD, selfRef, other, alpha, selfRef)


@phase_one("aclnn_add_v3.h", on={A950})
def aclnnAddV3GetWorkspaceSize(
    plan: Plan,
    self: AnyScalar,
    other: Annotated[Tensor, In(_ADDABLE)],
    alpha: AnyScalar,
    out: AnyOut,
) -> None:
    """out = self + alpha * other, for a scalar self."""
    _sum_onto_scalar(plan, self, other, alpha, out)


@phase_one("aclnn_add_v3.h", on={A950})
def aclnnInplaceAddV3GetWorkspaceSize(
    plan: Plan,
    selfRef: AnyScalar,
    other: Annotated[Tensor, InOut(_ADDABLE, const=True)],
    alpha: AnyScalar,
) -> None:
    """other = selfRef + alpha * other. Despite the names, it is the tensor that changes."""
    _sum_onto_scalar(plan, selfRef, other, alpha, other)


def _sum_onto_scalar(plan: Plan, first: Scalar, other: Tensor, alpha: Scalar, out: Tensor) -> None:
    if category(first.dtype) <= category(other.dtype):
        dtype = F32 if other.dtype in _HALVES else other.dtype
    else:
        dtype = F32 if (first.dtype, out.dtype) == (F64, F32) else require.promotion(other, first)
    _launch_sum(plan, _ADD_V3, dtype, first, other, alpha, out)
    if plan.soc.regbase and dtype is I32 and not counts_as_one(alpha):
        watch_scaled_integers(plan, kernels.add, first, alpha)


@phase_one("aclnn_sub.h", on=TRAINERS | {EDGE})
def aclnnSubGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, alpha: AnyScalar, out: AnyOut
) -> None:
    """out = self - alpha * other, with broadcasting."""
    _sum(plan, _SUB, self, other, alpha, out)


@phase_one("aclnn_sub.h", on=TRAINERS | {EDGE})
def aclnnInplaceSubGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, other: NumberIn, alpha: AnyScalar
) -> None:
    """selfRef -= alpha * other."""
    _sum(plan, _SUB, selfRef, other, alpha, selfRef)


@phase_one("aclnn_sub.h")
def aclnnSubsGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: AnyScalar, alpha: AnyScalar, out: AnyOut
) -> None:
    """out = self - alpha * other, for a scalar."""
    _sum_with_scalar(plan, _SUB, self, other, alpha, out)


@phase_one("aclnn_sub.h")
def aclnnInplaceSubsGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, other: AnyScalar, alpha: AnyScalar
) -> None:
    """selfRef -= alpha * other, for a scalar."""
    _sum_with_scalar(plan, _SUB, selfRef, other, alpha, selfRef)


@phase_one("aclnn_rsub.h", on=TRAINERS)
def aclnnRsubGetWorkspaceSize(
    plan: Plan, self: CountableIn, other: CountableIn, alpha: AnyScalar, out: AnyOut
) -> None:
    """out = other - alpha * self, with broadcasting."""
    _sum(plan, _RSUB, other, self, alpha, out)


@phase_one("aclnn_rsub.h")
def aclnnRsubsGetWorkspaceSize(
    plan: Plan, self: CountableIn, other: CountableScalar, alpha: AnyScalar, out: AnyOut
) -> None:
    """out = other - alpha * self, for a scalar other."""
    if plan.soc.weak_scalars:
        dtype = _type_with_scalar(plan, self, other, alpha, out)
    elif category(other.dtype) is Category.FLOAT and category(self.dtype) is not Category.FLOAT:
        dtype = require.promotion(self, other)
    else:
        dtype = self.dtype  # even beside a complex scalar, in aclnn_rsub.cpp
    _launch_sum(plan, _RSUB, dtype, other, self, alpha, out)


def _sum(plan: Plan, how: _Sum, a: Tensor, b: Tensor, alpha: Scalar, out: Tensor) -> None:
    dtype = require.promotion(a, b)
    if how is _SUB and dtype in _HALVES and not (plan.soc.regbase or _is_one(plan, alpha, dtype)):
        dtype = F32
    _launch_sum(plan, how, dtype, a, b, alpha, out)


def _sum_with_scalar(
    plan: Plan, how: _Sum, a: Tensor, b: Scalar, alpha: Scalar, out: Tensor
) -> None:
    dtype = _type_with_scalar(plan, a, b, alpha, out)
    _launch_sum(plan, how, dtype, a, b, alpha, out)


def _type_with_scalar(plan: Plan, a: Tensor, b: Scalar, alpha: Scalar, out: Tensor) -> DType:
    dtype = scalar_type(plan, a, b, out)
    return _keeping(dtype, b, alpha) if plan.soc.exact_scalars else dtype


def _keeping(dtype: DType, *scalars: Scalar) -> DType:
    """float32 in place of a 16-bit type that would change one of the scalars."""
    if dtype not in _HALVES:
        return dtype
    gaps = (float(constant(x, dtype)) - float(constant(x, F32)) for x in scalars)
    return dtype if all(abs(gap) <= _EPSILON for gap in gaps) else F32


def _is_one(plan: Plan, alpha: Scalar, dtype: DType) -> bool:
    if plan.soc.regbase and dtype in COMPLEX:
        return False
    return counts_as_one(alpha, F64 if plan.soc.regbase and dtype is F64 else F32)


def _launch_sum(
    plan: Plan,
    how: _Sum,
    dtype: DType,
    a: Tensor | Scalar,
    b: Tensor | Scalar,
    alpha: Scalar,
    out: Tensor,
) -> None:
    require.factor_fits(alpha, dtype)
    require.holds(out, dtype)
    terms = [x if isinstance(x, Tensor) else constant(x, dtype) for x in (a, b)]
    plain = counts_as_one(alpha) if how is _ADD_V3 else _is_one(plan, alpha, dtype)
    if how is _RSUB and not plan.soc.regbase:
        compared = I32 if category(alpha.dtype) is Category.INTEGER else F32  # aclnn_rsub.cpp
        plain = alpha.dtype is not BOOL and constant(alpha, compared) == 1
    if how is _ADD_V3 and plan.soc.regbase and dtype is I32 and not plain:
        dtype = F32  # axpy_dag.h
    fused = plain or dtype in (how.fused_on_950 if plan.soc.regbase else how.fused_types)
    kernel = how.fused if fused else how.stepwise
    factor = np.asarray(1) if plain else operand(alpha, dtype, exact=fused)
    if rounded := fused and dtype is I32 and not (plain or plan.soc.regbase):
        factor = whole_factor(alpha)
    mixes = plain and how is _ADD
    launch(plan, kernel, dtype, *terms, factor, out=out, mixes=mixes, reserving=ON_CORE | {C64})
    if rounded:
        watch_whole_factor(plan, kernel, alpha, *(x for x in (a, b) if isinstance(x, Scalar)))
    if plan.steps and not fused:
        plan.scratch(terms[1].size * NUMPY[dtype].itemsize, "the product with alpha")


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
    launch(
        plan,
        _multiplying(plan, dtype),
        dtype,
        a,
        b,
        out=out,
        any_rank=out is a,
        mixes=out is not a or plan.soc.regbase,
        reserving=_MULTIPLIED_ON_CORE,
    )


def _product_with_scalar(plan: Plan, a: Tensor, b: Scalar, out: Tensor) -> None:
    require.shape(out, a.shape)
    if not (a.size or plan.soc.regbase):
        return
    with require.found_late(not plan.soc.regbase):  # there only the cast finds a bad pair
        dtype = scalar_type(plan, a, b, out)
    if plan.soc.regbase:
        require.holds(out, dtype)
        exact = a.dtype in _HALVES and category(b.dtype) is Category.FLOAT
        dtype = dtype if exact else _keeping(dtype, b)
    else:
        exact = (a.dtype, b.dtype) == (BF16, F64)
        if (a.dtype is dtype is BF16 and not exact) or (a.dtype, b.dtype) == (BOOL, F64):
            dtype = F32
    kernel, value = _multiplying(plan, dtype), operand(b, dtype, exact)
    launch(plan, kernel, dtype, a, value, out=out, any_rank=True, reserving=_MULTIPLIED_ON_CORE)
    if a.dtype is F16:
        watch_rounded(plan, b, value, kernel)


def _multiplying(plan: Plan, dtype: DType) -> Kernel:
    """mul_dag.h multiplies doubles by their bits, and gives a zero no sign."""
    by_bits = plan.soc.regbase and dtype is F64
    return arithmetic.multiply_without_negative_zero if by_bits else kernels.multiply
