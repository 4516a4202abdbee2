"""The activation functions that are made of straight pieces, and hard swish."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.activation.rules import as_compared, require_slopes
from aclnn_emu.ops.shared.arguments import (
    F16_OR_F32,
    NON_BOOL,
    UP_TO_F32,
    AnyScalar,
    FloatIn,
    FloatRef,
    InexactOut,
    NonBoolIn,
    NonBoolOut,
    NonBoolRef,
    NumberOut,
    UpToF32In,
    UpToF32Out,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    constant,
    inexact,
    launch,
    launch_alike,
    non_negative,
    pass_on,
)
from aclnn_emu.ops.shared.stretching import stretch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, TRAINERS, USUAL, Family
from aclnn_emu.vendor.dtypes import F16, F32, F64, I8, I16, I32, I64, INTEGERS, U8
from emu_core.base.arrays import Array
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.activation import forward
from emu_core.kernels.elementwise import pointwise

_RECTIFIABLE = with_bf16({F16, F32, I8, U8, I32, I64})
_HARD = with_bf16({F16, F32, I32})
_CLIPPED_ON_CORE = ON_CORE - {I8, U8}
ClampScalar: TypeAlias = Annotated[Scalar, In(NON_BOOL)]


@phase_one("aclnn_relu.h", on=TRAINERS)
def aclnnReluGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_RECTIFIABLE)],
    out: Annotated[Tensor, Out(_RECTIFIABLE, const=True)],
) -> None:
    """out = max(self, 0)."""
    if self.dtype is U8:
        require.same_dtype(out, self)
        pass_on(plan, self, U8, out)
    else:
        launch_alike(plan, forward.relu, self, out=out, reserving=ON_CORE)
        require.format_carries_over(self, out)


@phase_one("aclnn_relu.h", on=TRAINERS)
def aclnnInplaceReluGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_RECTIFIABLE)]
) -> None:
    """selfRef = max(selfRef, 0)."""
    require.rank(selfRef)
    if selfRef.dtype is not U8:
        launch_alike(plan, forward.relu, selfRef, out=selfRef, reserving=ON_CORE)


@phase_one("aclnn_leaky_relu.h", on=TRAINERS)
def aclnnLeakyReluGetWorkspaceSize(
    plan: Plan, self: FloatIn, negativeSlope: AnyScalar, out: InexactOut
) -> None:
    """self where it is positive, and elsewhere negativeSlope * self."""
    _leaky_relu(plan, self, negativeSlope, out)


@phase_one("aclnn_leaky_relu.h", on=TRAINERS)
def aclnnInplaceLeakyReluGetWorkspaceSize(
    plan: Plan, selfRef: FloatRef, negativeSlope: AnyScalar
) -> None:
    """Multiply the negative elements by negativeSlope."""
    _leaky_relu(plan, selfRef, negativeSlope, selfRef)


def _leaky_relu(plan: Plan, x: Tensor, slope: Scalar, out: Tensor) -> None:
    launch(plan, forward.leaky_relu, x.dtype, x, constant(slope, F32), out=out, reserving=ON_CORE)
    require.format_carries_over(x, out)


@phase_one("aclnn_prelu.h", reserves={A950})
def aclnnPreluGetWorkspaceSize(
    plan: Plan, self: UpToF32In, weight: UpToF32In, out: UpToF32Out
) -> None:
    """A leaky ReLU whose slope is in weight: one for all, or one for each channel on axis 1."""
    require_slopes(weight, self)
    require.shape(out, self.shape)
    if self.size:
        if len(self.shape) == 1:  # aclnn_prelu.cpp then leaves weight as it is, and broadcasts
            with require.found_late(True):
                require.shape_unless_single(out, require.broadcast(self, weight))
        dtype = require.promotion(self, weight)
        operands = plan.dense(self, dtype), plan.dense(weight, dtype)
        plan.launch(forward.prelu, *operands, out=plan.result(out, dtype), kind=Kind.POINTWISE)
    require.format_carries_over(self, out)


@phase_one("aclnn_hardsigmoid.h", on=TRAINERS - {A950})
def aclnnHardsigmoidGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_HARD)], out: Annotated[Tensor, Out(_HARD)]
) -> None:
    """self / 6 + 1 / 2, kept between 0 and 1."""
    require.same_format(out, self)
    launch_alike(plan, forward.hard_sigmoid, self, out=out)


@phase_one("aclnn_hardsigmoid.h", on=TRAINERS - {A950})
def aclnnInplaceHardsigmoidGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, InOut(_HARD, const=True)]
) -> None:
    """As aclnnHardsigmoid, in place."""
    launch_alike(plan, forward.hard_sigmoid, self, out=self)


@phase_one("aclnn_hardswish.h", on=TRAINERS)
def aclnnHardswishGetWorkspaceSize(
    plan: Plan, self: UpToF32In, out: Annotated[Tensor, Out(UP_TO_F32, const=True)]
) -> None:
    """out = self * hardsigmoid(self)."""
    _hard_swish(plan, self, out)


@phase_one("aclnn_hardswish.h", on=TRAINERS)
def aclnnInplaceHardswishGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, InOut(UP_TO_F32, const=True)]
) -> None:
    """self = self * hardsigmoid(self)."""
    _hard_swish(plan, self, self)


def _hard_swish(plan: Plan, x: Tensor, out: Tensor) -> None:
    kernel = forward.floored_hard_swish if plan.soc.regbase else forward.hard_swish
    launch(plan, kernel, x.dtype, x, out=out, any_rank=True)
    require.format_carries_over(x, out)


@phase_one("aclnn_hardshrink.h", on=USUAL - {A950})
def aclnnHardshrinkGetWorkspaceSize(
    plan: Plan, self: UpToF32In, lambd: AnyScalar, out: UpToF32Out
) -> None:
    """self where its magnitude is above lambd, and elsewhere 0."""
    limit = np.asarray(np.maximum(constant(lambd, F32), 0))
    launch(plan, forward.hard_shrink, self.dtype, self, limit, out=out)


@phase_one("aclnn_softshrink.h")
def aclnnSoftshrinkGetWorkspaceSize(
    plan: Plan, self: UpToF32In, lambd: AnyScalar, out: UpToF32Out
) -> None:
    """self moved toward 0 by lambd, and no further than 0. The 950 takes NaN to 0."""
    limit = non_negative(lambd)
    if plan.soc.regbase:
        launch(plan, forward.shrink, self.dtype, self, limit, limit, out=out)
    else:
        launch(plan, forward.soft_shrink, self.dtype, self, limit, out=out)


@phase_one("aclnn_shrink.h", on=NEWER | {INFERENCE})
def aclnnShrinkGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(F16_OR_F32)],
    lambd: AnyScalar,
    bias: AnyScalar,
    out: Annotated[Tensor, Out(F16_OR_F32)],
) -> None:
    """self moved toward 0 by the bias where its magnitude is above lambd, and elsewhere 0."""
    require.same_format(out, self)
    numbers = [as_compared(plan, n, self.dtype) for n in (non_negative(lambd), constant(bias, F32))]
    launch(plan, forward.shrink, self.dtype, self, *numbers, out=out, any_rank=True)


@phase_one("aclnn_heaviside.h", on={A2, A3}, reserves=Family)
def aclnnHeavisideGetWorkspaceSize(
    plan: Plan, input: UpToF32In, values: UpToF32In, out: UpToF32Out
) -> None:
    """1 where input is positive, values where it is 0, and elsewhere 0."""
    require.rank([input, values])
    shape = require.broadcast(input, values)
    require.shape_rule(out, out.size == math.prod(shape), f"but must be {show(shape)}")
    if not out.size:
        return
    if values.size == 1:  # aclnn_heaviside.cpp then broadcasts nothing
        shape = input.shape
    else:
        stretch(plan, shape, input, values)
    with require.found_late(True):
        require.same_dtype([values, out], input)
        require.shape_unless_single(out, shape)
    operands = plan.dense(input), plan.dense(values)
    plan.launch(forward.heaviside, *operands, out=plan.result(out), kind=Kind.POINTWISE)


_THRESHOLDABLE = with_bf16(INTEGERS | {F16, F32})


@phase_one("aclnn_threshold.h", on=TRAINERS)
def aclnnThresholdGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_THRESHOLDABLE)],
    threshold: AnyScalar,
    value: AnyScalar,
    out: NumberOut,
) -> None:
    """self where it is above the threshold, and elsewhere the value."""
    if not plan.soc.regbase:
        require.holds(out, self.dtype)
    _threshold(plan, self, threshold, value, out)


@phase_one("aclnn_threshold.h", on=TRAINERS)
def aclnnInplaceThresholdGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_THRESHOLDABLE)],
    threshold: AnyScalar,
    value: AnyScalar,
) -> None:
    """Set each element that is at most the threshold to the value."""
    _threshold(plan, selfRef, threshold, value, selfRef)


def _threshold(plan: Plan, x: Tensor, threshold: Scalar, value: Scalar, out: Tensor) -> None:
    dtype = I32 if x.dtype is I16 and not plan.soc.regbase else x.dtype
    limit, below = constant(threshold, dtype), constant(value, dtype)
    launch(plan, forward.threshold, dtype, x, limit, below, x, out=out)
    require.format_carries_over(x, out)

    def judge(values: Array) -> Problem | None:  # the limit is on the operator's page
        kept = values[values > limit]
        if not (rounded := kept[kept.astype(np.float32) != kept]).size:
            return None
        reason = f"but {plan.soc.name} is exact only for int32 values up to 2**24"
        return Problem(Rule.LOSSY_ARITHMETIC, f"an element of {x.name}", rounded[0], reason)

    if x.dtype is I32 and x.size and not plan.soc.regbase:
        plan.watch(judge, *plan.steps[-1].arguments[:1])


@phase_one("aclnn_hardtanh.h")
def aclnnHardtanhGetWorkspaceSize(
    plan: Plan,
    self: NonBoolIn,
    clipValueMin: ClampScalar,
    clipValueMax: ClampScalar,
    out: NonBoolOut,
) -> None:
    """self, kept between bounds that are converted to its type."""
    _hard_tanh(plan, self, clipValueMin, clipValueMax, out)


@phase_one("aclnn_hardtanh.h")
def aclnnInplaceHardtanhGetWorkspaceSize(
    plan: Plan, selfRef: NonBoolRef, clipValueMin: ClampScalar, clipValueMax: ClampScalar
) -> None:
    """Keep selfRef between the bounds."""
    _hard_tanh(plan, selfRef, clipValueMin, clipValueMax, selfRef)


def _hard_tanh(plan: Plan, x: Tensor, low: Scalar, high: Scalar, out: Tensor) -> None:
    compared = F64 if inexact(low.dtype) is low.dtype else I64
    crossed = constant(low, compared) > constant(high, compared)
    require.value(low.name, low.value, not crossed, f"which is above {high.name}'s {high.value}")
    bounds = constant(low, x.dtype), constant(high, x.dtype)
    launch_alike(plan, pointwise.clamp, x, *bounds, out=out, reserving=_CLIPPED_ON_CORE)
    if x.dtype in _CLIPPED_ON_CORE:
        require.format_carries_over(x, out)
