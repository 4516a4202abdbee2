"""Quotients, remainders and common divisors."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    REALS,
    AnyOut,
    FactorScalar,
    NumberIn,
    NumberRef,
    NumberScalar,
    RealIn,
    RealRef,
    RealScalar,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    constant,
    inexact,
    launch,
    launch_promoted,
    operand,
)
from aclnn_emu.ops.shared.lossy import watch_for_loss, watch_rounded
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS, TRAINING, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    COMPLEX,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    NUMPY,
    U8,
    WIDE_UNSIGNED,
    Category,
    DType,
    category,
)
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import arithmetic
from emu_core.kernels.elementwise import pointwise as kernels

_EXACT, _TRUNCATED, _FLOORED = _MODES = range(3)
_HALVES = frozenset({F16, BF16})
_FLOATS = _HALVES | {F32}
_FMOD = with_bf16(REALS - {BOOL, I16})
_REMAINDER = with_bf16(FLOATS | {I32, I64})
_GCD = DTypes({I32}, on=dict.fromkeys(set(Family) - {TRAINING}, (I16, I64))).also({A950: INTEGERS})

FmodIn: TypeAlias = Annotated[Tensor, In(_FMOD)]
FmodScalar: TypeAlias = Annotated[Scalar, In(_FMOD)]
FmodOut: TypeAlias = Annotated[Tensor, Out(_FMOD)]
FmodRef: TypeAlias = Annotated[Tensor, InOut(_FMOD)]
WholeIn: TypeAlias = Annotated[Tensor, In(DTypes(INTEGERS | {BOOL}))]


@phase_one("aclnn_div.h", on=TRAINERS | {EDGE})
def aclnnDivGetWorkspaceSize(plan: Plan, self: NumberIn, other: NumberIn, out: AnyOut) -> None:
    """out = self / other, with broadcasting. Integers divide as floats."""
    _quotient(plan, self, other, out)


@phase_one("aclnn_div.h", on=TRAINERS | {EDGE})
def aclnnInplaceDivGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: NumberIn) -> None:
    """selfRef /= other."""
    _quotient(plan, selfRef, other, selfRef)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnDivsGetWorkspaceSize(plan: Plan, self: NumberIn, other: NumberScalar, out: AnyOut) -> None:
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
    _divide(plan, kernels.divide, inexact(dtype), a, b, out)


def _quotient_with_scalar(plan: Plan, a: Tensor, b: Scalar, out: Tensor) -> None:
    soc, dtype = plan.soc, inexact(a.dtype)
    if b.dtype in COMPLEX:
        dtype = require.promotion(a.but(dtype=dtype), b)
    require.holds(out, dtype if soc.regbase else a.dtype)
    require.plain_formats(a, out)
    dtype = F32 if soc.regbase and dtype in _HALVES else dtype
    if (
        soc.regbase
        and a.dtype in _FLOATS
        and (b.dtype in _FLOATS or (b.dtype is F64 and a.is_packed))
    ):
        with np.errstate(all="ignore"):
            reciprocal = np.asarray(1 / constant(b, F64), np.float32)
        launch(plan, kernels.multiply, dtype, a, reciprocal, out=out, reserving=_FLOATS)
    else:
        exact = soc.dav_2201 and (a.dtype, b.dtype) == (BF16, F64)
        _divide(plan, kernels.divide, dtype, a, b, out, exact)


def _mixed(plan: Plan, a: Tensor, b: Tensor | Scalar) -> bool:
    """Whether the dividing kernels take these two floats as they are, even of different types."""
    return plan.soc.dav_2201 and {a.dtype, b.dtype} <= _FLOATS


def _divide(
    plan: Plan,
    kernel: Kernel,
    dtype: DType,
    a: Tensor,
    b: Tensor | Scalar,
    out: Tensor,
    exact: bool = False,
) -> None:
    """With no conversion before or after, where the vendor's kernel does that itself."""
    mixed, whole = _mixed(plan, a, b), (BOOL, I32) if plan.soc.dav_2201 else (BOOL,)
    truncates = kernel is arithmetic.divide_then_truncate
    direct = mixed or (a.dtype is b.dtype in whole and kernel is not arithmetic.floored_quotient)
    divisor = b if isinstance(b, Tensor) else operand(b, dtype, exact or mixed)
    result = a.dtype if mixed and not truncates and (out is a or divisor is not b) else dtype
    launch(
        plan,
        kernel,
        dtype,
        a,
        divisor,
        out=out,
        result=result,
        converts=direct,
        reserving=ON_CORE | {I16},
    )
    if isinstance(b, Scalar) and a.dtype is F16:
        watch_rounded(plan, b, np.asarray(divisor), kernel)


@phase_one("aclnn_div.h", on=TRAINERS)
def aclnnDivModGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, mode: CInt, out: AnyOut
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
    plan: Plan, self: NumberIn, other: NumberScalar, mode: CInt, out: AnyOut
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
    require.one_of("mode", mode, _MODES)
    soc, dtype = plan.soc, require.chip_promotion(a, b, plan.soc)
    if out.size and dtype in COMPLEX:
        require.value("mode", mode, not mode, "but complex numbers do not round")
    require.plain_formats(*(x for x in (a, b, out) if isinstance(x, Tensor)))
    if not soc.regbase:
        require.holds(out, dtype if isinstance(b, Tensor) else a.dtype)
    elif mode != _TRUNCATED:
        require.holds(out, dtype if mode else inexact(dtype))
    if soc.regbase and isinstance(b, Scalar) and dtype in _HALVES:
        dtype = dtype if mode == _TRUNCATED and a.dtype is b.dtype else F32
    if mode == _FLOORED:
        _divide(plan, arithmetic.floored_quotient, F32 if dtype is BOOL else dtype, a, b, out)
    elif soc.regbase and mode == _TRUNCATED:
        _truncate_on_950(plan, F32 if dtype is BOOL else dtype, a, b, out)
    elif soc.regbase or dtype in COMPLEX:
        _divide(plan, kernels.divide, inexact(dtype), a, b, out)
    else:
        _divide_in_single(plan, a, b, mode, out)


def _truncate_on_950(plan: Plan, dtype: DType, a: Tensor, b: Tensor | Scalar, out: Tensor) -> None:
    if isinstance(b, Scalar) and dtype in _FLOATS and {a.dtype, b.dtype} != {I32, F32}:
        # truncate_div_tiling_arch35.cpp turns a scalar into a factor, with one Newton step.
        divisor = constant(b, F32)
        with np.errstate(all="ignore"):
            factor = 1 / divisor
            factor *= 2 - divisor * factor if divisor and np.isfinite(divisor) else 1
        kernel = arithmetic.multiply_then_truncate
        launch(plan, kernel, dtype, a, np.asarray(factor), out=out, reserving=_FLOATS)
    else:
        signed = dtype in INTEGERS - {U8}
        kernel = arithmetic.truncating_divide_or_ones if signed else kernels.truncating_divide
        _divide(plan, kernel, dtype, a, b, out)
        if plan.steps and isinstance(b, Tensor) and not b.shape:
            plan.temporary(b, f"{b.name} with one axis")


def _divide_in_single(plan: Plan, a: Tensor, b: Tensor | Scalar, mode: int, out: Tensor) -> None:
    """Unless they round down, chips before the 950 divide integers and doubles in float32."""
    mixed = _mixed(plan, a, b)
    given = require.promotion(a, b) if isinstance(b, Tensor) or (mode and mixed) else a.dtype
    dtype = given if given in _HALVES else F32
    if mode and plan.soc.dav_2201 and a.dtype is b.dtype is I32:
        dtype, kernel = I32, kernels.truncating_divide
    else:
        kernel = arithmetic.divide_then_truncate if mode else kernels.divide
    _divide(plan, kernel, dtype, a, b, out)
    if plan.steps and mode and not mixed:
        plan.temporary(out, "the quotient before it is truncated", dtype)
    whole = mode and given in (I32, I64) and category(b.dtype) <= Category.INTEGER
    if dtype is F32 and (whole or given is F64):
        cause = f"{plan.soc.name} divides {given.name} in float32 in mode {mode}"
        right = kernels.truncating_divide if mode else kernels.divide
        scalars = [b] if isinstance(b, Scalar) else []
        fix = "Round down, in mode 2, or divide doubles with aclnnDiv: those keep the type."
        watch_for_loss(plan, cause, right, I64 if whole else F64, *scalars, fix=fix)


@phase_one("aclnn_floor_divide.h")
def aclnnFloorDivideGetWorkspaceSize(plan: Plan, self: RealIn, other: RealIn, out: AnyOut) -> None:
    """out = floor(self / other), with broadcasting."""
    _floored_quotient(plan, self, other, out)


@phase_one("aclnn_floor_divide.h")
def aclnnInplaceFloorDivideGetWorkspaceSize(plan: Plan, selfRef: RealRef, other: RealIn) -> None:
    """selfRef = floor(selfRef / other)."""
    _floored_quotient(plan, selfRef, other, selfRef)


@phase_one("aclnn_floor_divide.h", on=TRAINERS)
def aclnnFloorDividesGetWorkspaceSize(
    plan: Plan, self: RealIn, other: FactorScalar, out: AnyOut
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
    if dtype is BOOL or (plan.soc.exact_scalars and isinstance(b, Scalar) and dtype in _HALVES):
        dtype = F32
    kernel, divisor = arithmetic.floored_quotient, _given(b, dtype)
    launch(plan, kernel, dtype, a, divisor, out=out, reserving=ON_CORE)
    if isinstance(b, Scalar) and a.dtype is F16:
        watch_rounded(plan, b, np.asarray(divisor), kernel)


@phase_one("aclnn_fmod_tensor.h")
def aclnnFmodTensorGetWorkspaceSize(plan: Plan, self: FmodIn, other: FmodIn, out: FmodOut) -> None:
    """What is left of self / other, with self's sign."""
    _fmod(plan, self, other, out)


@phase_one("aclnn_fmod_tensor.h")
def aclnnInplaceFmodTensorGetWorkspaceSize(plan: Plan, selfRef: FmodRef, other: FmodIn) -> None:
    """As aclnnFmodTensor, in place."""
    _fmod(plan, selfRef, other, selfRef)


@phase_one("aclnn_fmod_scalar.h", on=TRAINERS, null={"other": INNER_NULLPTR})
def aclnnFmodScalarGetWorkspaceSize(
    plan: Plan, self: FmodIn, other: FmodScalar, out: FmodOut
) -> None:
    """What is left of self / other for a scalar, with self's sign."""
    _fmod(plan, self, other, out)


@phase_one("aclnn_fmod_scalar.h", on=TRAINERS, null={"other": INNER_NULLPTR})
def aclnnInplaceFmodScalarGetWorkspaceSize(plan: Plan, selfRef: FmodRef, other: FmodScalar) -> None:
    """As aclnnFmodScalar, in place."""
    _fmod(plan, selfRef, other, selfRef)


def _fmod(plan: Plan, a: Tensor, b: Tensor | Scalar, out: Tensor) -> None:
    weak = isinstance(b, Scalar) and plan.soc.weak_scalars
    dtype = _by_category(a, b) if weak else require.promotion(a, b)
    _FMOD.chosen("the inputs' common type", dtype, plan.soc)
    ones = plan.soc.regbase and dtype in (I8, U8, I32)
    kernel = arithmetic.fmod_or_ones if ones else kernels.fmod
    launch(plan, kernel, dtype, a, _given(b, dtype), out=out, reserving=ON_CORE)
    if plan.steps and isinstance(b, Scalar) and b.dtype is not dtype:
        plan.scratch(NUMPY[dtype].itemsize, f"{b.name} as {dtype.name}")


def _by_category(a: Tensor, b: Tensor | Scalar) -> DType:
    """A scalar of a higher category brings its own width, here on the 950 too."""
    return require.promotion(a, b) if category(b.dtype) > category(a.dtype) else a.dtype


@phase_one("aclnn_remainder.h", exclusive=True)
def aclnnRemainderTensorTensorGetWorkspaceSize(
    plan: Plan, self: RealIn, other: RealIn, out: AnyOut
) -> None:
    """What is left of self / other, with other's sign. An integer over 0 is left as it is."""
    dtype = require.promotion(self, other)
    if not plan.soc.regbase and {shape := require.broadcast(self, other), out.shape} == {(), (1,)}:
        out = out.but(shape=shape, strides=shape)
        plan.temporary(out, "an input broadcast to out's shape", dtype)
    _remainder(plan, dtype, self, other, out)


@phase_one("aclnn_remainder.h", exclusive=True)
def aclnnInplaceRemainderTensorTensorGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, other: RealIn
) -> None:
    """As aclnnRemainderTensorTensor, in place."""
    _remainder(plan, require.promotion(selfRef, other), selfRef, other, selfRef)


@phase_one("aclnn_remainder.h", on=TRAINERS, exclusive={EDGE})
def aclnnRemainderTensorScalarGetWorkspaceSize(
    plan: Plan, self: RealIn, other: RealScalar, out: AnyOut
) -> None:
    """What is left of self / other for a scalar, with other's sign."""
    _remainder(plan, _by_category(self, other), self, other, out)


@phase_one("aclnn_remainder.h", on=TRAINERS, exclusive={EDGE})
def aclnnInplaceRemainderTensorScalarGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, other: RealScalar
) -> None:
    """As aclnnRemainderTensorScalar, in place."""
    _remainder(plan, _by_category(selfRef, other), selfRef, other, selfRef)


@phase_one("aclnn_remainder.h", on=TRAINERS, exclusive={EDGE}, null=INNER_NULLPTR)
def aclnnRemainderScalarTensorGetWorkspaceSize(
    plan: Plan, self: RealScalar, other: RealIn, out: Annotated[Tensor, Out(_REMAINDER)]
) -> None:
    """What is left of self / other for a scalar self. Before the 950, in out's type."""
    common = _by_category(other, self)
    require.holds(out, common if plan.soc.regbase else other.dtype)
    dtype = common if plan.soc.regbase and common is not F64 else out.dtype
    require.rank(other)
    require.shape(out, other.shape)
    if other.size:
        with require.found_late(True):
            _remainder(plan, dtype, self, other, out)
    if NUMPY[dtype].itemsize < NUMPY[other.dtype].itemsize and common is other.dtype:
        cause = f"{plan.soc.name} first converts both operands to out's {dtype.name}"
        fix = "Give out the type of other."
        watch_for_loss(plan, cause, kernels.remainder, common, self, fix=fix)


def _remainder(
    plan: Plan, dtype: DType, a: Tensor | Scalar, b: Tensor | Scalar, out: Tensor
) -> None:
    require.holds(out, _REMAINDER.chosen("the inputs' common type", dtype, plan.soc))
    operands = _given(a, dtype), _given(b, dtype)
    launch(plan, kernels.remainder, dtype, *operands, out=out, reserving=ON_CORE)
    if plan.steps and (dtype is F64 or not plan.soc.regbase):
        for x in a, b:
            if isinstance(x, Scalar) or not x.shape or x.shape != out.shape:
                plan.temporary(out, f"{x.name} broadcast", dtype)


@phase_one("aclnn_gcd.h", reserves={A950})
def aclnnGcdGetWorkspaceSize(
    plan: Plan,
    self: WholeIn,
    other: WholeIn,
    out: Annotated[Tensor, Out(DTypes(INTEGERS | WIDE_UNSIGNED))],
) -> None:
    """The greatest common divisor of each pair."""
    _GCD.chosen("the inputs' common type", require.promotion(self, other), plan.soc)
    launch_promoted(plan, kernels.gcd, self, other, out=out)


def _given(x: Tensor | Scalar, dtype: DType) -> Tensor | Array:
    return x if isinstance(x, Tensor) else constant(x, dtype)
