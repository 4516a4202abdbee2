"""Comparing elements, and choosing the greater or the lesser."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import NUMBERS, REALS, AnyOut, RealIn, RealOut, with_bf16
from aclnn_emu.ops.shared.elementwise import constant, inexact, launch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS, TRAINING, Soc
from aclnn_emu.vendor.dtypes import (
    BOOL,
    F32,
    F64,
    I64,
    U16,
    U32,
    U64,
    WIDE_UNSIGNED,
    DType,
    category,
)
from emu_core.calls.c_types import CBool, CDouble
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels

_DISTINCT = with_bf16(NUMBERS).also({A950: {U64}})
_EQUATABLE = _DISTINCT.also({TRAINING: {U32, U64}})
_ORDERED = with_bf16(REALS | WIDE_UNSIGNED)
_BOUNDED = with_bf16(REALS | {U16}).also({A950: {U64}})
_EPSILON = float(np.finfo(np.float32).eps)

EquatableIn: TypeAlias = Annotated[Tensor, In(_EQUATABLE)]
EquatableRef: TypeAlias = Annotated[Tensor, InOut(_EQUATABLE)]
EquatableScalar: TypeAlias = Annotated[Scalar, In(_EQUATABLE)]
DistinctIn: TypeAlias = Annotated[Tensor, In(_DISTINCT)]
DistinctRef: TypeAlias = Annotated[Tensor, InOut(_DISTINCT)]
DistinctScalar: TypeAlias = Annotated[Scalar, In(_DISTINCT)]
OrderedIn: TypeAlias = Annotated[Tensor, In(_ORDERED)]
OrderedRef: TypeAlias = Annotated[Tensor, InOut(_ORDERED)]
OrderedScalar: TypeAlias = Annotated[Scalar, In(_ORDERED)]
BoundedIn: TypeAlias = Annotated[Tensor, In(_BOUNDED)]
BoundedRef: TypeAlias = Annotated[Tensor, InOut(_BOUNDED)]
BoundedScalar: TypeAlias = Annotated[Scalar, In(_BOUNDED)]
EqualityOut: TypeAlias = Annotated[Tensor, Out(_EQUATABLE.also({A950: WIDE_UNSIGNED}))]


@phase_one("aclnn_eq_tensor.h", on=TRAINERS)
def aclnnEqTensorGetWorkspaceSize(
    plan: Plan, self: EquatableIn, other: EquatableIn, out: EqualityOut
) -> None:
    """out = (self == other), with broadcasting."""
    _compare(plan, kernels.equal, self, other, out)


@phase_one("aclnn_eq_tensor.h", on=TRAINERS)
def aclnnInplaceEqTensorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_EQUATABLE, const=True)], other: EquatableIn
) -> None:
    """selfRef = (selfRef == other)."""
    _compare(plan, kernels.equal, selfRef, other, selfRef)


@phase_one("aclnn_eq_scalar.h", on=TRAINERS)
def aclnnEqScalarGetWorkspaceSize(
    plan: Plan, self: EquatableIn, other: EquatableScalar, out: EqualityOut
) -> None:
    """out = (self == other), once the scalar is rounded to a floating self's type."""
    _compare_scalar(
        plan, kernels.equal, require.scalar_promotion(self, other, plan.soc), self, other, out
    )


@phase_one("aclnn_eq_scalar.h", on=TRAINERS)
def aclnnInplaceEqScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_EQUATABLE, const=True)], other: EquatableScalar
) -> None:
    """selfRef = (selfRef == other), once the scalar is rounded to a floating selfRef's type."""
    _compare_scalar(
        plan,
        kernels.equal,
        require.scalar_promotion(selfRef, other, plan.soc),
        selfRef,
        other,
        selfRef,
    )


@phase_one("aclnn_ne_tensor.h", on=TRAINERS)
def aclnnNeTensorGetWorkspaceSize(
    plan: Plan, self: DistinctIn, other: DistinctIn, out: EqualityOut
) -> None:
    """out = (self != other), with broadcasting."""
    _compare_unless_empty(plan, kernels.not_equal, self, other, out)


@phase_one("aclnn_ne_tensor.h", on=TRAINERS)
def aclnnInplaceNeTensorGetWorkspaceSize(
    plan: Plan, selfRef: DistinctRef, other: DistinctIn
) -> None:
    """selfRef = (selfRef != other)."""
    _compare_unless_empty(plan, kernels.not_equal, selfRef, other, selfRef)


@phase_one("aclnn_ne_scalar.h", on=TRAINERS)
def aclnnNeScalarGetWorkspaceSize(
    plan: Plan, self: DistinctIn, other: DistinctScalar, out: EqualityOut
) -> None:
    """out = (self != other), once the scalar is rounded to a floating self's type."""
    _compare_scalar(
        plan, kernels.not_equal, require.scalar_promotion(self, other, plan.soc), self, other, out
    )


@phase_one("aclnn_ne_scalar.h", on=TRAINERS)
def aclnnInplaceNeScalarGetWorkspaceSize(
    plan: Plan, selfRef: DistinctRef, other: DistinctScalar
) -> None:
    """selfRef = (selfRef != other), once the scalar is rounded to a floating selfRef's type."""
    _compare_scalar(
        plan,
        kernels.not_equal,
        require.scalar_promotion(selfRef, other, plan.soc),
        selfRef,
        other,
        selfRef,
    )


@phase_one("aclnn_lt_tensor.h", on=TRAINERS | {EDGE})
def aclnnLtTensorGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedIn, out: AnyOut
) -> None:
    """out = (self < other), with broadcasting."""
    _compare(plan, kernels.less, self, other, out)


@phase_one("aclnn_lt_tensor.h", on=TRAINERS | {EDGE})
def aclnnInplaceLtTensorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_ORDERED, const=True)], other: OrderedIn
) -> None:
    """selfRef = (selfRef < other)."""
    _compare(plan, kernels.less, selfRef, other, selfRef)


@phase_one("aclnn_lt_scalar.h", on=TRAINERS | {EDGE})
def aclnnLtScalarGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedScalar, out: AnyOut
) -> None:
    """out = (self < other), once the scalar is rounded to a floating self's type."""
    _compare_scalar(plan, kernels.less, _rounding_type(self, other, plan.soc), self, other, out)


@phase_one("aclnn_lt_scalar.h", on=TRAINERS | {EDGE})
def aclnnInplaceLtScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_ORDERED, const=True)], other: OrderedScalar
) -> None:
    """selfRef = (selfRef < other), once the scalar is rounded to a floating selfRef's type."""
    _compare_scalar(
        plan, kernels.less, _rounding_type(selfRef, other, plan.soc), selfRef, other, selfRef
    )


@phase_one("aclnn_le_tensor.h")
def aclnnLeTensorGetWorkspaceSize(
    plan: Plan, self: BoundedIn, other: BoundedIn, out: AnyOut
) -> None:
    """out = (self <= other), with broadcasting."""
    _compare_unless_empty(plan, kernels.less_equal, self, other, out)


@phase_one("aclnn_le_tensor.h")
def aclnnInplaceLeTensorGetWorkspaceSize(plan: Plan, selfRef: BoundedRef, other: BoundedIn) -> None:
    """selfRef = (selfRef <= other)."""
    _compare_unless_empty(plan, kernels.less_equal, selfRef, other, selfRef)


@phase_one("aclnn_le_scalar.h")
def aclnnLeScalarGetWorkspaceSize(
    plan: Plan, self: BoundedIn, other: BoundedScalar, out: AnyOut
) -> None:
    """out = (self <= other), once the scalar is rounded to a floating self's type."""
    _compare_scalar(
        plan, kernels.less_equal, _rounding_type(self, other, plan.soc), self, other, out
    )


@phase_one("aclnn_le_scalar.h")
def aclnnInplaceLeScalarGetWorkspaceSize(
    plan: Plan, selfRef: BoundedRef, other: BoundedScalar
) -> None:
    """selfRef = (selfRef <= other), once the scalar is rounded to a floating selfRef's type."""
    _compare_scalar(
        plan, kernels.less_equal, _rounding_type(selfRef, other, plan.soc), selfRef, other, selfRef
    )


@phase_one("aclnn_gt_tensor.h")
def aclnnGtTensorGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedIn, out: AnyOut
) -> None:
    """out = (self > other), with broadcasting."""
    _compare(plan, kernels.greater, self, other, out)


@phase_one("aclnn_gt_tensor.h")
def aclnnInplaceGtTensorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_ORDERED, const=True)], other: OrderedIn
) -> None:
    """selfRef = (selfRef > other)."""
    _compare(plan, kernels.greater, selfRef, other, selfRef)


@phase_one("aclnn_gt_scalar.h")
def aclnnGtScalarGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedScalar, out: AnyOut
) -> None:
    """out = (self > other), for a scalar. Before the 950, in the wider of their two types."""
    _compare_scalar(
        plan, kernels.greater, _preserving_type(self, other, plan.soc), self, other, out
    )


@phase_one("aclnn_gt_scalar.h")
def aclnnInplaceGtScalarGetWorkspaceSize(
    plan: Plan, selfRef: OrderedRef, other: OrderedScalar
) -> None:
    """selfRef = (selfRef > other), for a scalar."""
    _compare_scalar(
        plan, kernels.greater, _preserving_type(selfRef, other, plan.soc), selfRef, other, selfRef
    )


@phase_one("aclnn_ge_tensor.h")
def aclnnGeTensorGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedIn, out: AnyOut
) -> None:
    """out = (self >= other), with broadcasting."""
    _compare(plan, kernels.greater_equal, self, other, out)


@phase_one("aclnn_ge_tensor.h")
def aclnnInplaceGeTensorGetWorkspaceSize(plan: Plan, selfRef: OrderedRef, other: OrderedIn) -> None:
    """selfRef = (selfRef >= other)."""
    _compare(plan, kernels.greater_equal, selfRef, other, selfRef)


@phase_one("aclnn_ge_scalar.h")
def aclnnGeScalarGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedScalar, out: AnyOut
) -> None:
    """out = (self >= other), for a scalar. Before the 950, in the wider of their two types."""
    _compare_scalar(
        plan, kernels.greater_equal, _preserving_type(self, other, plan.soc), self, other, out
    )


@phase_one("aclnn_ge_scalar.h")
def aclnnInplaceGeScalarGetWorkspaceSize(
    plan: Plan, selfRef: OrderedRef, other: OrderedScalar
) -> None:
    """selfRef = (selfRef >= other), for a scalar."""
    _compare_scalar(
        plan,
        kernels.greater_equal,
        _preserving_type(selfRef, other, plan.soc),
        selfRef,
        other,
        selfRef,
    )


def _compare(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, out: Tensor) -> None:
    launch(plan, kernel, _tensor_type(a, b, plan.soc), a, b, out=out, result=BOOL)


def _compare_unless_empty(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, out: Tensor) -> None:
    if not require.any_empty(a, b):
        _compare(plan, kernel, a, b, out)


def _compare_scalar(
    plan: Plan, kernel: Kernel, dtype: DType, a: Tensor, b: Scalar, out: Tensor
) -> None:
    launch(plan, kernel, dtype, a, constant(b, dtype), out=out, result=BOOL)


def _tensor_type(a: Tensor, b: Tensor, soc: Soc) -> DType:
    """On the 950, a tensor with no axes counts only if it is of a higher category."""
    if soc.weak_scalars and bool(a.shape) != bool(b.shape):
        full, single = (a, b) if a.shape else (b, a)
        if category(single.dtype) <= category(full.dtype):
            return full.dtype
    return require.promotion(a, b)


def _rounding_type(a: Tensor, b: Scalar, soc: Soc) -> DType:
    """A floating tensor keeps its type, whatever the scalar loses."""
    if soc.weak_scalars or inexact(a.dtype) is a.dtype:
        return require.scalar_promotion(a, b, soc)
    return F32 if b.dtype is F64 else require.promotion(a, b)


def _preserving_type(a: Tensor, b: Scalar, soc: Soc) -> DType:
    """Before the 950, a double takes the tensor's type only if it loses next to nothing."""
    dtype = require.scalar_promotion(a, b, soc)
    lost = abs(float(constant(b, dtype)) - float(constant(b, F64)))
    if not soc.weak_scalars and (b.dtype is not F64 or lost > _EPSILON):
        return require.promotion(a, b)
    return dtype


@phase_one("aclnn_isclose.h")
def aclnnIsCloseGetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    other: RealIn,
    rtol: CDouble,
    atol: CDouble,
    equalNan: CBool,
    out: RealOut,
) -> None:
    """Whether |self - other| <= atol + rtol * |other|. An infinity is close only to itself."""
    require.same_dtype(other, self)
    if out.size:
        require.dtype(out, BOOL)
    settings = [np.asarray(setting) for setting in (rtol, atol, equalNan)]
    dtype = F64 if self.dtype is I64 else inexact(self.dtype)
    launch(plan, kernels.is_close, dtype, self, other, *settings, out=out, result=BOOL)


@phase_one("aclnn_maximum.h")
def aclnnMaximumGetWorkspaceSize(plan: Plan, self: RealIn, other: RealIn, out: RealOut) -> None:
    """The greater of each pair, or NaN if either is one."""
    _choose(plan, kernels.maximum, self, other, out)


@phase_one("aclnn_minimum.h")
def aclnnMinimumGetWorkspaceSize(plan: Plan, self: RealIn, other: RealIn, out: RealOut) -> None:
    """The lesser of each pair, or NaN if either is one."""
    _choose(plan, kernels.minimum, self, other, out)


def _choose(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, out: Tensor) -> None:
    require.holds(out, dtype := _tensor_type(a, b, plan.soc))
    launch(plan, kernel, dtype, a, b, out=out)
