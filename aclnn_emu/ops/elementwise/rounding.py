"""Rounding, and what it leaves."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import FLOATS, UP_TO_F32, FloatIn, FloatOut, FloatRef, with_bf16
from aclnn_emu.ops.shared.elementwise import ON_CORE, launch_alike, pass_on, reserve_block
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS
from aclnn_emu.vendor.dtypes import F16, F32, F64, I8, I32, I64, INTEGERS, U8, WIDE_UNSIGNED
from emu_core.calls.c_types import Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import pointwise as kernels

_FLOORABLE = with_bf16(FLOATS | INTEGERS | WIDE_UNSIGNED)
_TRUNCATABLE = UP_TO_F32.also({A950: {I8, U8, I32}})
_ROUNDABLE = with_bf16(FLOATS | {I32, I64})
_FRACTIONAL = with_bf16(INTEGERS | {F16, F32})

RoundIn: TypeAlias = Annotated[Tensor, In(_ROUNDABLE)]
RoundOut: TypeAlias = Annotated[Tensor, Out(_ROUNDABLE)]
RoundRef: TypeAlias = Annotated[Tensor, InOut(_ROUNDABLE)]


@phase_one("aclnn_floor.h", on=TRAINERS)
def aclnnFloorGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_FLOORABLE)], out: Annotated[Tensor, Out(_FLOORABLE)]
) -> None:
    """Round down."""
    _floor(plan, self, out)


@phase_one("aclnn_floor.h", on=TRAINERS)
def aclnnInplaceFloorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_FLOORABLE)]
) -> None:
    """Round down, in place."""
    _floor(plan, selfRef, selfRef)


def _floor(plan: Plan, x: Tensor, out: Tensor) -> None:
    require.plain_formats(x, out)
    require.same_dtype(out, x)
    if x.dtype in INTEGERS | WIDE_UNSIGNED:
        pass_on(plan, x, x.dtype, out)
        return
    launch_alike(plan, kernels.floor, x, out=out)
    reserve_block(plan, x.dtype in ON_CORE)


@phase_one("aclnn_ceil.h")
def aclnnCeilGetWorkspaceSize(plan: Plan, self: FloatIn, out: FloatOut) -> None:
    """Round up."""
    launch_alike(plan, kernels.ceil, self, out=out, reserving=ON_CORE)


@phase_one("aclnn_ceil.h")
def aclnnInplaceCeilGetWorkspaceSize(plan: Plan, selfRef: FloatRef) -> None:
    """Round up, in place."""
    launch_alike(plan, kernels.ceil, selfRef, out=selfRef, reserving=ON_CORE)


@phase_one("aclnn_trunc.h")
def aclnnTruncGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_TRUNCATABLE)], out: Annotated[Tensor, Out(_TRUNCATABLE)]
) -> None:
    """Round toward zero."""
    launch_alike(plan, kernels.trunc, self, out=out, reserving=ON_CORE)


@phase_one("aclnn_trunc.h")
def aclnnInplaceTruncGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_TRUNCATABLE)]
) -> None:
    """Round toward zero, in place."""
    launch_alike(plan, kernels.trunc, selfRef, out=selfRef, reserving=ON_CORE)


@phase_one("aclnn_round.h", on=TRAINERS)
def aclnnRoundGetWorkspaceSize(plan: Plan, self: RoundIn, out: RoundOut) -> None:
    """Round to the nearest whole number, with ties to even."""
    _round(plan, self, 0, out)


@phase_one("aclnn_round.h", on=TRAINERS)
def aclnnInplaceRoundGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_ROUNDABLE, const=True)]
) -> None:
    """As aclnnRound, in place."""
    _round(plan, selfRef, 0, selfRef)


@phase_one("aclnn_round.h", on=TRAINERS)
def aclnnRoundDecimalsGetWorkspaceSize(
    plan: Plan, self: RoundIn, decimals: Int64, out: RoundOut
) -> None:
    """Round to this many decimal places, which may be negative."""
    _round(plan, self, decimals, out)


@phase_one("aclnn_round.h", on=TRAINERS)
def aclnnInplaceRoundDecimalsGetWorkspaceSize(
    plan: Plan, selfRef: RoundRef, decimals: Int64
) -> None:
    """As aclnnRoundDecimals, in place."""
    _round(plan, selfRef, decimals, selfRef)


def _round(plan: Plan, x: Tensor, decimals: int, out: Tensor) -> None:
    require.plain_formats(x, out)
    if x.dtype is I64 and decimals < 0:
        reason = f"but hardware truncates {x.name}'s int64 values, and turns one unit into two"
        fix = "Round them as int32 or as doubles."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "decimals", decimals, reason, fix=fix))
        kernel = kernels.round_by_integer_division
    elif x.dtype is F64:
        kernel = kernels.round_near_ties
    elif x.dtype is I32 and decimals < 0 and plan.soc.regbase:
        kernel = kernels.round_or_least
    elif decimals == 0 and not plan.soc.regbase:
        kernel = kernels.round_without_negative_zero
    else:
        kernel = kernels.round_to
    launch_alike(plan, kernel, x, np.asarray(decimals), out=out)
    require.format_carries_over(x, out)


@phase_one("aclnn_frac.h", on=TRAINERS)
def aclnnFracGetWorkspaceSize(
    plan: Plan, input: Annotated[Tensor, In(_FRACTIONAL)], out: Annotated[Tensor, Out(_FRACTIONAL)]
) -> None:
    """The fractional part, with input's sign."""
    _fraction(plan, input, out)


@phase_one("aclnn_frac.h", on=TRAINERS)
def aclnnInplaceFracGetWorkspaceSize(
    plan: Plan, inputRef: Annotated[Tensor, InOut(_FRACTIONAL)]
) -> None:
    """The fractional part, in place."""
    _fraction(plan, inputRef, inputRef)


def _fraction(plan: Plan, x: Tensor, out: Tensor) -> None:
    launch_alike(plan, kernels.fraction, x, out=out, reserving=ON_CORE - INTEGERS)
    if x.dtype in INTEGERS:  # which give zeros that are made like the input
        require.format_carries_over(x, out)
    else:
        plan.temporary(x, "the whole parts")
