"""Comparing elements, and choosing the greater or the lesser."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import NUMBERS, REALS, AnyOut, RealIn, RealOut, with_bf16
from aclnn_emu.ops.shared.elementwise import ON_CORE, constant, inexact, launch
from aclnn_emu.ops.shared.lossy import watch_for_loss, watch_near_doubles
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS, TRAINING, Family, Soc
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C32,
    C64,
    C128,
    COMPLEX,
    F16,
    F32,
    F64,
    I8,
    I32,
    I64,
    INTEGERS,
    NUMPY,
    U8,
    U16,
    U32,
    U64,
    WIDE_UNSIGNED,
    DType,
    category,
)
from emu_core.calls.c_types import CBool, CDouble
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import arithmetic
from emu_core.kernels.elementwise import pointwise as kernels

_DISTINCT = with_bf16(NUMBERS).also({A950: {U64}})
_EQUATABLE = _DISTINCT.also({TRAINING: {U32, U64}})
_ORDERED = with_bf16(REALS | WIDE_UNSIGNED)
_BOUNDED = with_bf16(REALS | {U16}).also({A950: {U64}})
_ANY_ON_950 = {A950: COMPLEX | WIDE_UNSIGNED}
_EPSILON = float(np.finfo(np.float32).eps)
_BEFORE_950 = frozenset(Family) - {A950}
_DOUBLES_ON_CORE = (kernels.equal, kernels.less)
_DOUBLES_ON_CPU = {
    kernels.equal: arithmetic.nearly_equal,
    kernels.not_equal: arithmetic.not_nearly_equal,
}
"""equal_aicpu.cpp and not_equal_aicpu.cpp use the tolerance in kernel_util.h."""
_BOOLEANS_AS = {
    kernels.less: U8,
    kernels.less_equal: F32,
    kernels.greater: I8,
    kernels.greater_equal: I8,
}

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
OrderedOut: TypeAlias = Annotated[Tensor, Out(_ORDERED.also(_ANY_ON_950))]
BoundedOut: TypeAlias = Annotated[Tensor, Out(_BOUNDED.also(_ANY_ON_950))]
DistinctOut: TypeAlias = Annotated[Tensor, Out(_DISTINCT.also(_ANY_ON_950))]
EqualityOut: TypeAlias = Annotated[Tensor, Out(_EQUATABLE.also(_ANY_ON_950))]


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
    _compare(plan, kernels.equal, self, other, out)


@phase_one("aclnn_eq_scalar.h", on=TRAINERS)
def aclnnInplaceEqScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_EQUATABLE, const=True)], other: EquatableScalar
) -> None:
    """selfRef = (selfRef == other), once the scalar is rounded to a floating selfRef's type."""
    _compare(plan, kernels.equal, selfRef, other, selfRef)


@phase_one("aclnn_ne_tensor.h", on=TRAINERS, empty_first=True)
def aclnnNeTensorGetWorkspaceSize(
    plan: Plan, self: DistinctIn, other: DistinctIn, out: DistinctOut
) -> None:
    """out = (self != other), with broadcasting."""
    _compare_unless_empty(plan, kernels.not_equal, self, other, out)


@phase_one("aclnn_ne_tensor.h", on=TRAINERS, empty_first=True)
def aclnnInplaceNeTensorGetWorkspaceSize(
    plan: Plan, selfRef: DistinctRef, other: DistinctIn
) -> None:
    """selfRef = (selfRef != other)."""
    _compare_unless_empty(plan, kernels.not_equal, selfRef, other, selfRef)


@phase_one("aclnn_ne_scalar.h", on=TRAINERS)
def aclnnNeScalarGetWorkspaceSize(
    plan: Plan, self: DistinctIn, other: DistinctScalar, out: DistinctOut
) -> None:
    """out = (self != other), once the scalar is rounded to a floating self's type."""
    _compare(plan, kernels.not_equal, self, other, out)


@phase_one("aclnn_ne_scalar.h", on=TRAINERS)
def aclnnInplaceNeScalarGetWorkspaceSize(
    plan: Plan, selfRef: DistinctRef, other: DistinctScalar
) -> None:
    """selfRef = (selfRef != other), once the scalar is rounded to a floating selfRef's type."""
    _compare(plan, kernels.not_equal, selfRef, other, selfRef)


@phase_one("aclnn_lt_tensor.h", on=TRAINERS | {EDGE})
def aclnnLtTensorGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedIn, out: OrderedOut
) -> None:
    """out = (self < other), with broadcasting."""
    _compare(plan, kernels.less, self, other, out)


@phase_one("aclnn_lt_tensor.h", on=TRAINERS | {EDGE})
def aclnnInplaceLtTensorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_ORDERED, const=True)], other: OrderedIn
) -> None:
    """selfRef = (selfRef < other)."""
    _compare(plan, kernels.less, selfRef, other, selfRef)


@phase_one(
    "aclnn_lt_scalar.h",
    on=TRAINERS | {EDGE},
    null=dict.fromkeys(("self", "other"), INNER_NULLPTR),
    null_on=_BEFORE_950,
)
def aclnnLtScalarGetWorkspaceSize(
    plan: Plan, self: OrderedIn, other: OrderedScalar, out: OrderedOut
) -> None:
    """out = (self < other), once the scalar is rounded to a floating self's type."""
    _compare(plan, kernels.less, self, other, out)


@phase_one("aclnn_lt_scalar.h", on=TRAINERS | {EDGE}, null=INNER_NULLPTR, null_on=_BEFORE_950)
def aclnnInplaceLtScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_ORDERED, const=True)], other: OrderedScalar
) -> None:
    """selfRef = (selfRef < other), once the scalar is rounded to a floating selfRef's type."""
    _compare(plan, kernels.less, selfRef, other, selfRef)


@phase_one("aclnn_le_tensor.h", empty_first=True)
def aclnnLeTensorGetWorkspaceSize(
    plan: Plan, self: BoundedIn, other: BoundedIn, out: BoundedOut
) -> None:
    """out = (self <= other), with broadcasting."""
    _compare_unless_empty(plan, kernels.less_equal, self, other, out)


@phase_one("aclnn_le_tensor.h", empty_first=True)
def aclnnInplaceLeTensorGetWorkspaceSize(plan: Plan, selfRef: BoundedRef, other: BoundedIn) -> None:
    """selfRef = (selfRef <= other)."""
    _compare_unless_empty(plan, kernels.less_equal, selfRef, other, selfRef)


@phase_one("aclnn_le_scalar.h")
def aclnnLeScalarGetWorkspaceSize(
    plan: Plan, self: BoundedIn, other: BoundedScalar, out: BoundedOut
) -> None:
    """out = (self <= other), once the scalar is rounded to a floating self's type."""
    _compare(plan, kernels.less_equal, self, other, out)


@phase_one("aclnn_le_scalar.h")
def aclnnInplaceLeScalarGetWorkspaceSize(
    plan: Plan, selfRef: BoundedRef, other: BoundedScalar
) -> None:
    """selfRef = (selfRef <= other), once the scalar is rounded to a floating selfRef's type."""
    _compare(plan, kernels.less_equal, selfRef, other, selfRef)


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
    _compare(plan, kernels.greater, self, other, out)


@phase_one("aclnn_gt_scalar.h")
def aclnnInplaceGtScalarGetWorkspaceSize(
    plan: Plan, selfRef: OrderedRef, other: OrderedScalar
) -> None:
    """selfRef = (selfRef > other), for a scalar."""
    _compare(plan, kernels.greater, selfRef, other, selfRef)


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
    _compare(plan, kernels.greater_equal, self, other, out)


@phase_one("aclnn_ge_scalar.h")
def aclnnInplaceGeScalarGetWorkspaceSize(
    plan: Plan, selfRef: OrderedRef, other: OrderedScalar
) -> None:
    """selfRef = (selfRef >= other), for a scalar."""
    _compare(plan, kernels.greater_equal, selfRef, other, selfRef)


def _compare(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor | Scalar, out: Tensor) -> None:
    soc = plan.soc
    dtype = _tensor_type(a, b, soc) if isinstance(b, Tensor) else _scalar_type(kernel, a, b, soc)
    dtype = _BOOLEANS_AS.get(kernel, BOOL) if dtype is BOOL else dtype
    reserving = ON_CORE | {U64} | ({F64} if kernel in _DOUBLES_ON_CORE else set())
    other = b if isinstance(b, Tensor) else constant(b, dtype)
    on_cpu = dtype is F64 and not (soc.regbase and F64 in reserving)
    used = _DOUBLES_ON_CPU.get(kernel, kernel) if on_cpu else kernel
    launch(plan, used, dtype, a, other, out=out, result=BOOL, reserving=reserving)
    if used is not kernel:
        watch_near_doubles(plan, kernel, *([b] if isinstance(b, Scalar) else []))
    # aclnn_lt_scalar.cpp makes a tensor of the scalar in its own type, and then converts that.
    converted = b.dtype not in (dtype, F64) and inexact(a.dtype) is not a.dtype
    if plan.steps and kernel is kernels.less and other is not b and converted and not soc.regbase:
        plan.scratch(NUMPY[dtype].itemsize, f"{b.name} as {dtype.name}")


def _compare_unless_empty(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, out: Tensor) -> None:
    if not require.any_empty(a, b):
        _compare(plan, kernel, a, b, out)


def _tensor_type(a: Tensor, b: Tensor, soc: Soc) -> DType:
    """On the 950, a tensor with no axes counts only if it is of a higher category."""
    if soc.weak_scalars and bool(a.shape) != bool(b.shape):
        full, single = (a, b) if a.shape else (b, a)
        if category(single.dtype) <= category(full.dtype):
            return full.dtype
        if single.dtype in COMPLEX:
            paired = {F16: C32, BF16: C64, F32: C64, F64: C128}.get(full.dtype, single.dtype)
            return _DISTINCT.chosen("the inputs' common type", paired, soc)
    return require.promotion(a, b)


def _scalar_type(kernel: Kernel, a: Tensor, b: Scalar, soc: Soc) -> DType:
    if soc.weak_scalars or kernel is kernels.not_equal:
        return require.scalar_promotion(a, b, soc)
    if kernel is kernels.equal:
        require.promotion(a, b)
        return require.scalar_promotion(a, b, soc)
    if kernel is kernels.less and a.dtype in WIDE_UNSIGNED:
        return require.promotion(a, b)  # aclnn_lt_scalar.cpp makes no exception for a double
    rounds = kernel in (kernels.less, kernels.less_equal)
    return _rounding_type(a, b) if rounds else _preserving_type(a, b)


def _rounding_type(a: Tensor, b: Scalar) -> DType:
    """A floating tensor keeps its type, whatever the scalar loses."""
    if inexact(a.dtype) is a.dtype:
        return a.dtype
    return F32 if b.dtype is F64 else require.promotion(a, b)


def _preserving_type(a: Tensor, b: Scalar) -> DType:
    """A double takes a floating tensor's type only if it loses next to nothing."""
    lost = abs(float(constant(b, a.dtype)) - float(b.value))
    rounds = b.dtype is F64 and inexact(a.dtype) is a.dtype and lost <= _EPSILON
    return a.dtype if rounds else require.promotion(a, b)


@phase_one("aclnn_isclose.h")
def aclnnIsCloseGetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    other: RealIn,
    rtol: CDouble,
    atol: CDouble,
    equalNan: CBool,
    out: AnyOut,
) -> None:
    """Whether |self - other| <= atol + rtol * |other|. An infinity is close only to itself.

    On the 950, any number is close to a finite other for which the bound overflows.
    """
    require.same_dtype(other, self)
    with np.errstate(over="ignore"):
        settings = np.asarray(rtol, np.float32), np.asarray(atol, np.float32), np.asarray(equalNan)
    on_core = self.dtype in (F16, BF16, F32, I32)
    launch(
        plan,
        kernels.is_close,
        F64 if self.dtype is I64 else inexact(self.dtype),
        self,
        other,
        *settings,
        np.asarray(on_core and plan.soc.regbase),  # is_close_dag.h tests only other for infinity
        out=out,
        result=BOOL,
        converts=True,
        reserving=(F16, BF16, F32) if on_core else (),
    )
    if out.size:
        with require.found_late(True):
            if on_core and plan.soc.regbase:  # is_close_tiling_arch35.cpp
                require.not_negative(rtol=float(settings[0]), atol=float(settings[1]))
            require.dtype(out, BOOL)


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
    # The 950 converts integers to out's type first, even if that cannot hold them.
    whole = a.dtype is b.dtype and {dtype, out.dtype} <= INTEGERS
    early = plan.soc.regbase and whole and not np.can_cast(NUMPY[dtype], NUMPY[out.dtype])
    launch(plan, kernel, out.dtype if early else dtype, a, b, out=out, reserving=ON_CORE)
    if early:
        cause = f"{plan.soc.name} first converts both operands to out's {out.dtype.name}"
        watch_for_loss(plan, cause, kernel, dtype, fix="Give out the operands' type.")
