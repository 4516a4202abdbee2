"""Quotients, remainders and common divisors."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    REALS,
    FactorScalar,
    NumberIn,
    NumberOut,
    NumberRef,
    NumberScalar,
    RealIn,
    RealRef,
    RealScalar,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import constant, inexact, launch, launch_promoted, operand
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS, TRAINING, Family, Soc
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    COMPLEX,
    F16,
    F32,
    I16,
    I32,
    I64,
    INTEGERS,
    WIDE_UNSIGNED,
    DType,
)
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt
from emu_core.kernels.elementwise import pointwise as kernels

_ROUNDINGS = (kernels.divide, kernels.truncating_divide, kernels.floor_divide)
_FMOD = with_bf16(REALS - {BOOL, I16})
_REMAINDER = with_bf16(FLOATS | {I32, I64})
_GCD = DTypes({I32}, on=dict.fromkeys(set(Family) - {TRAINING}, (I16, I64))).also({A950: INTEGERS})

FmodOut: TypeAlias = Annotated[Tensor, Out(_FMOD)]
FmodRef: TypeAlias = Annotated[Tensor, InOut(_FMOD)]
WholeIn: TypeAlias = Annotated[Tensor, In(DTypes(INTEGERS | {BOOL}))]


@phase_one("aclnn_div.h", on=TRAINERS | {EDGE})
def aclnnDivGetWorkspaceSize(plan: Plan, self: NumberIn, other: NumberIn, out: NumberOut) -> None:
    """out = self / other, with broadcasting. Integers divide as floats."""
    _quotient(plan, self, other, out)


@phase_one("aclnn_div.h", on=TRAINERS | {EDGE})
def aclnnInplaceDivGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: NumberIn) -> None:
    """selfRef /= other."""
    _quotient(plan, selfRef, other, selfRef)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnDivsGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberScalar, out: NumberOut
) -> None:
    """out = self / other, for a scalar."""
    _quotient_with_scalar(plan, self, other, out)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnInplaceDivsGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: NumberScalar) -> None:
    """selfRef /= other, for a scalar."""
    _quotient_with_scalar(plan, selfRef, other, selfRef)


def _quotient(plan: Plan, a: Tensor, b: Tensor, out: Tensor) -> None:
    dtype = require.promotion(a, b)
    require.holds(out, inexact(dtype) if plan.soc.regbase else dtype)
    require.plain_formats(a, b, out)
    launch(plan, kernels.divide, inexact(dtype), a, b, out=out)


def _quotient_with_scalar(plan: Plan, a: Tensor, b: Scalar, out: Tensor) -> None:
    soc, dtype = plan.soc, require.scalar_promotion(a, b, plan.soc)
    dtype = dtype if dtype in COMPLEX else inexact(a.dtype)
    require.holds(out, dtype if soc.regbase else a.dtype)
    require.plain_formats(a, out)
    mixed = soc.dav_2201 and (dtype is BF16 or b.dtype in (F32, BF16))
    launch(plan, kernels.divide, dtype, a, operand(b, dtype, soc.exact_scalars or mixed), out=out)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnDivModGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, mode: CInt, out: NumberOut
) -> None:
    """out = self / other: as it is in mode 0, rounded toward zero in mode 1, and down in mode 2."""
    _rounded_quotient(plan, self, other, mode, out)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnInplaceDivModGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, other: NumberIn, mode: CInt
) -> None:
    """selfRef /= other, rounded as the mode says."""
    _rounded_quotient(plan, selfRef, other, mode, selfRef)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnDivModsGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberScalar, mode: CInt, out: NumberOut
) -> None:
    """out = self / other, for a scalar, rounded as in aclnnDivMod."""
    _rounded_quotient(plan, self, other, mode, out)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnInplaceDivModsGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, other: NumberScalar, mode: CInt
) -> None:
    """selfRef /= other, for a scalar, rounded as the mode says."""
    _rounded_quotient(plan, selfRef, other, mode, selfRef)


def _rounded_quotient(plan: Plan, a: Tensor, b: Tensor | Scalar, mode: int, out: Tensor) -> None:
    kernel = _ROUNDINGS[require.one_of("mode", mode, range(len(_ROUNDINGS)))]
    soc, dtype = plan.soc, require.chip_promotion(a, b, plan.soc)
    if a.size and dtype in COMPLEX:
        require.value("mode", mode, not mode, "but complex numbers do not round")
    require.plain_formats(*(x for x in (a, b, out) if isinstance(x, Tensor)))
    if soc.regbase:
        require.holds(out, dtype if mode else inexact(dtype))
    else:
        require.holds(out, dtype if isinstance(b, Tensor) else a.dtype)
        if kernel is not kernels.floor_divide and dtype not in COMPLEX:
            dtype = _single_precision(a, b, soc)
    dtype = inexact(dtype) if dtype is BOOL or not mode else dtype
    launch(plan, kernel, dtype, a, _divisor(plan, b, dtype), out=out)


def _single_precision(a: Tensor, b: Tensor | Scalar, soc: Soc) -> DType:
    """The type in which chips before the 950 divide, unless they round down."""
    if soc.dav_2201 and a.dtype is b.dtype is I32:
        return I32
    dtype = require.promotion(a, b) if isinstance(b, Tensor) else a.dtype
    return dtype if dtype in (F16, BF16) else F32


@phase_one("aclnn_floor_divide.h")
def aclnnFloorDivideGetWorkspaceSize(
    plan: Plan, self: RealIn, other: RealIn, out: NumberOut
) -> None:
    """out = floor(self / other), with broadcasting."""
    _floored_quotient(plan, self, other, out)


@phase_one("aclnn_floor_divide.h")
def aclnnInplaceFloorDivideGetWorkspaceSize(plan: Plan, selfRef: RealRef, other: RealIn) -> None:
    """selfRef = floor(selfRef / other)."""
    _floored_quotient(plan, selfRef, other, selfRef)


@phase_one("aclnn_floor_divide.h", on=TRAINERS)
def aclnnFloorDividesGetWorkspaceSize(
    plan: Plan, self: RealIn, other: FactorScalar, out: NumberOut
) -> None:
    """out = floor(self / other), for a scalar."""
    _floored_quotient(plan, self, other, out)


@phase_one("aclnn_floor_divide.h", on=TRAINERS)
def aclnnInplaceFloorDividesGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, other: FactorScalar
) -> None:
    """selfRef = floor(selfRef / other), for a scalar."""
    _floored_quotient(plan, selfRef, other, selfRef)


def _floored_quotient(plan: Plan, a: Tensor, b: Tensor | Scalar, out: Tensor) -> None:
    dtype = require.chip_promotion(a, b, plan.soc)
    if plan.soc.regbase:
        require.holds(out, dtype)
    dtype = F32 if dtype is BOOL else dtype
    launch(plan, kernels.floor_divide, dtype, a, _divisor(plan, b, dtype), out=out)


@phase_one("aclnn_fmod_tensor.h")
def aclnnFmodTensorGetWorkspaceSize(plan: Plan, self: RealIn, other: RealIn, out: FmodOut) -> None:
    """What is left of self / other, with self's sign."""
    _fmod(plan, self, other, out)


@phase_one("aclnn_fmod_tensor.h")
def aclnnInplaceFmodTensorGetWorkspaceSize(plan: Plan, selfRef: FmodRef, other: RealIn) -> None:
    """As aclnnFmodTensor, in place."""
    _fmod(plan, selfRef, other, selfRef)


@phase_one("aclnn_fmod_scalar.h", on=TRAINERS)
def aclnnFmodScalarGetWorkspaceSize(
    plan: Plan, self: RealIn, other: FactorScalar, out: FmodOut
) -> None:
    """What is left of self / other for a scalar, with self's sign."""
    _fmod(plan, self, other, out)


@phase_one("aclnn_fmod_scalar.h", on=TRAINERS)
def aclnnInplaceFmodScalarGetWorkspaceSize(
    plan: Plan, selfRef: FmodRef, other: FactorScalar
) -> None:
    """As aclnnFmodScalar, in place."""
    _fmod(plan, selfRef, other, selfRef)


def _fmod(plan: Plan, a: Tensor, b: Tensor | Scalar, out: Tensor) -> None:
    dtype = _FMOD.chosen(
        "the inputs' common type", require.chip_promotion(a, b, plan.soc), plan.soc
    )
    divisor = b if isinstance(b, Tensor) else constant(b, dtype)
    launch(plan, kernels.fmod, dtype, a, divisor, out=out)


@phase_one("aclnn_remainder.h", exclusive=True)
def aclnnRemainderTensorTensorGetWorkspaceSize(
    plan: Plan, self: RealIn, other: RealIn, out: NumberOut
) -> None:
    """What is left of self / other, with other's sign. An integer over 0 is left as it is."""
    _remainder(plan, require.promotion(self, other), self, other, out)


@phase_one("aclnn_remainder.h", exclusive=True)
def aclnnInplaceRemainderTensorTensorGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, other: RealIn
) -> None:
    """As aclnnRemainderTensorTensor, in place."""
    _remainder(plan, require.promotion(selfRef, other), selfRef, other, selfRef)


@phase_one("aclnn_remainder.h", on=TRAINERS)
def aclnnRemainderTensorScalarGetWorkspaceSize(
    plan: Plan, self: RealIn, other: RealScalar, out: NumberOut
) -> None:
    """What is left of self / other for a scalar, with other's sign."""
    _remainder(plan, require.scalar_promotion(self, other, plan.soc), self, other, out)


@phase_one("aclnn_remainder.h", on=TRAINERS)
def aclnnInplaceRemainderTensorScalarGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, other: RealScalar
) -> None:
    """As aclnnRemainderTensorScalar, in place."""
    _remainder(plan, require.scalar_promotion(selfRef, other, plan.soc), selfRef, other, selfRef)


@phase_one("aclnn_remainder.h", on=TRAINERS)
def aclnnRemainderScalarTensorGetWorkspaceSize(
    plan: Plan, self: RealScalar, other: RealIn, out: Annotated[Tensor, Out(_REMAINDER)]
) -> None:
    """What is left of self / other for a scalar self. Before the 950, in out's type."""
    require.holds(out, other.dtype)
    dtype = require.scalar_promotion(other, self, plan.soc) if plan.soc.weak_scalars else out.dtype
    _remainder(plan, dtype, self, other, out)


def _remainder(
    plan: Plan, dtype: DType, a: Tensor | Scalar, b: Tensor | Scalar, out: Tensor
) -> None:
    require.holds(out, _REMAINDER.chosen("the inputs' common type", dtype, plan.soc))
    operands = [x if isinstance(x, Tensor) else constant(x, dtype) for x in (a, b)]
    launch(plan, kernels.remainder, dtype, *operands, out=out)


@phase_one("aclnn_gcd.h")
def aclnnGcdGetWorkspaceSize(
    plan: Plan,
    self: WholeIn,
    other: WholeIn,
    out: Annotated[Tensor, Out(DTypes(INTEGERS | WIDE_UNSIGNED))],
) -> None:
    """The greatest common divisor of each pair."""
    _GCD.chosen("the inputs' common type", require.promotion(self, other), plan.soc)
    launch_promoted(plan, kernels.gcd, self, other, out=out)


def _divisor(plan: Plan, b: Tensor | Scalar, dtype: DType) -> Tensor | Array:
    return b if isinstance(b, Tensor) else operand(b, dtype, exact=plan.soc.exact_scalars)
