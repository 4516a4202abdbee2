"""Making evenly spaced values."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import FLOATS, UP_TO_F32, FactorScalar, RealScalar, with_bf16
from aclnn_emu.ops.shared.data_movement import fill_with
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import EDGE, NEWER, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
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
    DType,
)
from emu_core.calls.c_types import CDouble, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.shape import ranges as kernels

_SPACED = with_bf16(FLOATS | {I8, U8, I32}, newer={I16, I64})

RangeOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS | {I32, I64}))]


@phase_one("aclnn_arange.h", null=INNER_NULLPTR)
def aclnnArangeGetWorkspaceSize(
    plan: Plan, start: FactorScalar, end: FactorScalar, step: FactorScalar, out: RangeOut
) -> None:
    """start, start + step and so on, short of end. out must have that many elements."""
    _count(plan, start, end, step, out, closed=False)


@phase_one("aclnn_range.h", on=Family, null=INNER_NULLPTR)
def aclnnRangeGetWorkspaceSize(
    plan: Plan, start: FactorScalar, end: FactorScalar, step: FactorScalar, out: RangeOut
) -> None:
    """start, start + step and so on, up to end itself if out has room for it."""
    _count(plan, start, end, step, out, closed=True)


def _count(plan: Plan, start: Scalar, end: Scalar, step: Scalar, out: Tensor, closed: bool) -> None:
    dtype = I64 if out.dtype in (I32, I64) else F64 if out.dtype is F64 else F32
    first, last, stride = (constant(scalar, dtype) for scalar in (start, end, step))
    if not (first <= last if stride > 0 else stride < 0 and first >= last):
        reason = f"which as {dtype.name} does not lead from {first} to {last}"
        raise Problem(Rule.INVALID_VALUE, "step", step.value, reason)
    require.rank(out, least=1 if closed else 0)
    steps = (last.item() - first.item()) / stride.item()
    # Programs work this out in their own way, and so may round the other way.
    near = steps * (1 - 1e-6) <= out.size < steps * (1 + 1e-6) + 1
    if not (closed or out.dtype is I64 or plan.soc.family is EDGE):
        # The tiling counts from the scalars as doubles, though the values are of out's type.
        steps = (float(end.value) - float(start.value)) / float(step.value)
    count = np.floor(steps) + 1 if closed else np.ceil(steps)
    require.shape_rule(out, near or out.size == count, f"but the range has {count:.0f} elements")
    plan.launch(kernels.arange, first, stride, out=plan.result(out))
    plan.reserve(plan.soc.regbase and out.size > 0 and out.dtype is not F64)


@phase_one("aclnn_linspace.h", exclusive=True, null=INNER_NULLPTR)
def aclnnLinspaceGetWorkspaceSize(
    plan: Plan,
    start: RealScalar,
    end: RealScalar,
    steps: Int64,
    out: Annotated[Tensor, Out(_SPACED)],
) -> None:
    """steps values from start to end, which are first converted to out's type.

    Integers are computed in float32, or before the 950 in float16 if they have 8 or 16 bits.
    """
    dtype = F32 if out.dtype is I64 else out.dtype
    ends = _ends(start, end, steps, dtype)
    require.shape_rule(out, out.size == steps, f"but must have {steps} elements")
    if steps == 1:
        fill_with(plan, out, constant(start, out.dtype))
    elif steps:
        with require.found_late(True):
            require.shape(out, [steps])
        if dtype in INTEGERS:
            _space_integers(plan, out, *ends)
        else:
            plan.launch(kernels.linspace, *ends, steps, out=plan.result(out, dtype))
        _reserve_for_spacing(plan, dtype)


def _space_integers(plan: Plan, out: Tensor, start: float, end: float) -> None:
    stage = NUMPY[F32 if out.dtype is I32 or plan.soc.regbase else F16]
    plan.launch(kernels.linspace_through, start, end, stage, out=plan.result(out))
    step = (end - start) / (out.size - 1)
    outermost = np.array([start, start + step, end - step, end])
    if (abs(outermost.astype(stage) - outermost) >= 1).any():
        reason = f"which {plan.soc.name} computes in {stage}, too coarse for {start:g} to {end:g}"
        fix = "Use a floating-point out, and convert it."
        plan.findings.append(Problem(Rule.LOSSY_ARITHMETIC, "out", out.dtype, reason, fix=fix))


@phase_one("aclnn_logspace.h", on=NEWER, null=INNER_NULLPTR)
def aclnnLogSpaceGetWorkspaceSize(
    plan: Plan,
    start: RealScalar,
    end: RealScalar,
    steps: Int64,
    base: CDouble,
    result: Annotated[Tensor, Out(UP_TO_F32, const=True)],
) -> None:
    """base, raised to each of steps values from start to end.

    The base and those values are first rounded to result's type.
    """
    dtype = F32 if {start.dtype, end.dtype} == {F16, BF16} else result.dtype
    ends = _ends(start, end, steps, dtype)
    if steps:
        with require.found_late(True):
            require.shape_unless_single(result, [steps])
        plan.launch(kernels.logspace, *ends, base, out=plan.result(result, dtype))
        _reserve_for_spacing(plan, dtype)


def _reserve_for_spacing(plan: Plan, dtype: DType) -> None:
    if dtype is not F64:
        plan.scratch(32, "the spacing kernel")
        plan.reserve(plan.soc.regbase)


def _ends(start: Scalar, end: Scalar, steps: int, dtype: DType) -> list[float]:
    require.value("steps", steps, steps >= 0, "but may not be negative")
    return [float(constant(scalar, dtype)) for scalar in (start, end)]
