"""Losses that compare each element with its own target, and then take the mean or the sum."""

import math
from typing import Annotated

import numpy as np

from aclnn_emu.ops.loss.rules import REDUCTIONS, chosen
from aclnn_emu.ops.shared.arguments import (
    UP_TO_F32,
    InexactOut,
    NumberOut,
    RealIn,
    UpToF32In,
    UpToF32Out,
    bf16_before_950,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.layers import require_fitting_format
from aclnn_emu.ops.shared.stretching import stretch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import F16, F32, I64, DType
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, CFloat, Int64
from emu_core.device.steps import Kernel
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.loss import elementwise as kernels
from emu_core.kernels.loss.elementwise import LossReduction
from emu_core.kernels.numeric import widened

_PARTIAL_SUMS = 2048
_MEASURABLE = with_bf16({F16, F32, I64})
_MARGINS = bf16_before_950({F16, F32})
_IMAGES = (aclFormat.ACL_FORMAT_NCHW, aclFormat.ACL_FORMAT_NHWC)
_ROWS = (aclFormat.ACL_FORMAT_ND, aclFormat.ACL_FORMAT_NCL)
_DIVERGENCES = REDUCTIONS | {3: LossReduction.BATCH_MEAN}


@phase_one("aclnn_mse_loss.h", reserves={A950})
def aclnnMseLossGetWorkspaceSize(
    plan: Plan, self: UpToF32In, target: UpToF32In, reduction: Int64, out: UpToF32Out
) -> None:
    """The squares of self - target."""
    _scalar_if_reduced(out, how := chosen(reduction))
    _loss(plan, kernels.mse, how, self, target, out=out)
    # mse_loss.cpp has a second kernel for these chips and formats.
    second = plan.soc.dav_2201 or plan.soc.family is INFERENCE
    if second and self.format in _ROWS and self.format == target.format:
        plan.reserve(how is not LossReduction.NONE and not require.any_empty(self, target))


@phase_one("aclnn_mse_loss_out.h", reserves={A950})
def aclnnMseLossOutGetWorkspaceSize(
    plan: Plan, self: UpToF32In, target: UpToF32In, reduction: Int64, out: UpToF32Out
) -> None:
    """The squares of self - target, reduced along the first axis only."""
    how, shape = chosen(reduction), _broadcast(self, target)
    require.shape(out, shape if how is LossReduction.NONE else shape[1:])
    if not require.any_empty(self, target):
        operands = _operands(plan, dtype := require.promotion(self, target), self, target)
        stretch(plan, shape, self, target)
        if how is not LossReduction.NONE:
            plan.temporary(self.but(shape=shape), "the separate losses", dtype)
        plan.launch(kernels.mse_by_column, how, *operands, out=plan.result(out, dtype))


@phase_one("aclnn_mse_loss_backward.h", on=NEWER | {INFERENCE}, reserves={A950})
def aclnnMseLossBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: UpToF32In,
    reduction: Int64,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnMseLoss for self."""
    require.same_dtype([gradOutput, target], self)
    count = chosen(reduction).divisor(self.shape)
    _gradient(plan, kernels.mse_slope, count, gradOutput, self, target, out=out)


@phase_one("aclnn_l1_loss.h", reserves={A950})
def aclnnL1LossGetWorkspaceSize(
    plan: Plan, self: RealIn, target: RealIn, reduction: Int64, out: NumberOut
) -> None:
    """The magnitudes of self - target."""
    _scalar_if_reduced(out, how := chosen(reduction))
    dtype = _MEASURABLE.chosen(
        "self and target's common type", require.promotion(self, target), plan.soc
    )
    if how is LossReduction.NONE and dtype is not I64:
        require.holds(self, dtype)
    require.value(
        "reduction",
        reduction,
        how is not LossReduction.MEAN or dtype is not I64,
        "but integers have no mean",
    )
    require.holds(out, dtype)
    _loss(plan, kernels.l1, how, self, target, out=out)
    if dtype is I64:
        plan.temporary(self.but(shape=_broadcast(self, target)), "the differences", I64)


@phase_one("aclnn_l1_loss_backward.h", reserves={A950})
def aclnnL1LossBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: RealIn,
    self: RealIn,
    target: RealIn,
    reduction: Int64,
    gradInput: InexactOut,
) -> None:
    """The gradient of aclnnL1Loss for self."""
    UP_TO_F32.chosen(
        "the inputs' common type", require.promotion(gradOutput, self, target), plan.soc
    )
    count = chosen(reduction).divisor(gradInput.shape)
    _gradient(plan, kernels.l1_slope, count, gradOutput, self, target, out=gradInput)
    stretch(plan, gradInput.shape, self, target)
    if gradOutput.shape or not plan.soc.regbase:
        stretch(plan, gradInput.shape, gradOutput)


@phase_one("aclnn_smooth_l1_loss.h", reserves={A950})
def aclnnSmoothL1LossGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: UpToF32In,
    reduction: Int64,
    beta: CFloat,
    result: InexactOut,
) -> None:
    """The magnitudes of self - target, with a parabola in place of the kink up to beta."""
    require.value("beta", beta, beta >= 0, "but may not be negative")
    how, shape = chosen(reduction), _broadcast(self, target)
    _single_if_reduced(result, how)
    _loss(plan, kernels.smooth_l1, how, self, target, beta, out=result)
    if 0 in shape:
        return
    require_fitting_format(result if how is LossReduction.NONE else result.but(shape=()))
    if how is LossReduction.NONE and not plan.soc.regbase:
        for x in self, target:
            if x.format in _IMAGES:
                plan.temporary(x, f"{x.name} as NC1HWC0")
        # aclnn_smooth_l1_loss.cpp converts back from NC1HWC0 only for such a result.
        tiled = self.format in _IMAGES and target.format in _IMAGES and self.shape == target.shape
        if tiled and result.format not in _IMAGES:
            reason = f"so {plan.soc.name} leaves the losses of {self.format.name} inputs in NC1HWC0"
            fix = "Give result the format of self."
            plan.findings.append(
                Problem(Rule.UNRELIABLE_INPUT, "result's format", result.format, reason, fix=fix)
            )


@phase_one("aclnn_smooth_l1_loss_backward.h", reserves={A950})
def aclnnSmoothL1LossBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    self: UpToF32In,
    target: UpToF32In,
    reduction: Int64,
    beta: CFloat,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnSmoothL1Loss for self."""
    require.value("beta", beta, beta >= 0, "but may not be negative")
    count = chosen(reduction).divisor(self.shape)
    kernel, width = kernels.smooth_l1_slope, np.float32(beta)
    # The 950's tiling takes NaN for the inverse of so small a beta.
    if kinked := plan.soc.regbase and width < np.float32(1e-6):
        kernel = kernels.kinked_l1_slope
        if gradOut.size == 1:  # its kernel for one gradient leaves out the parabola's ends
            width = np.nextafter(width, np.float32(-1))
    _gradient(plan, kernel, count, gradOut, self, target, float(width), out=gradInput)

    def judge(x: Array, y: Array) -> Problem | None:
        if not (np.abs(widened(x) - widened(y)) <= width).any():
            return None
        reason = f"so {plan.soc.name} gives NaN where self is within beta of target"
        fix = "Use aclnnL1LossBackward, or a beta of at least 1e-6."
        return Problem(Rule.UNRELIABLE_INPUT, "beta", beta, reason, fix=fix)

    if kinked and gradInput.size:
        plan.watch(judge, *plan.steps[-1].arguments[2:4])


@phase_one("aclnn_soft_margin_loss.h", reserves={A950})
def aclnnSoftMarginLossGetWorkspaceSize(
    plan: Plan, self: UpToF32In, target: UpToF32In, reduction: Int64, out: UpToF32Out
) -> None:
    """log(1 + exp(-target * self)). An unknown reduction means the sum."""
    _scalar_if_reduced(out, how := REDUCTIONS.get(reduction, LossReduction.SUM))
    if reduction in REDUCTIONS or 0 not in _broadcast(self, target):
        _loss(plan, kernels.soft_margin, how, self, target, out=out)


@phase_one("aclnn_soft_margin_loss_backward.h", on=TRAINERS - {A950})
def aclnnSoftMarginLossBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: Annotated[Tensor, In(_MARGINS)],
    self: Annotated[Tensor, In(_MARGINS)],
    target: Annotated[Tensor, In(_MARGINS)],
    reduction: Int64,
    out: Annotated[Tensor, Out(_MARGINS)],
) -> None:
    """The gradient of aclnnSoftMarginLoss for self."""
    count = chosen(reduction).divisor(out.shape)
    _gradient(plan, kernels.soft_margin_slope, count, gradOutput, self, target, out=out)
    stretch(plan, out.shape, gradOutput, self, target)


@phase_one("aclnn_kl_div.h", reserves={A950})
def aclnnKlDivGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: UpToF32In,
    reduction: Int64,
    logTarget: CBool,
    out: UpToF32Out,
) -> None:
    """target * (log(target) - self), which is 0 where target is. Reduction 3 is by batch."""
    how = _DIVERGENCES[require.one_of("reduction", reduction, _DIVERGENCES)]
    if 0 in _broadcast(self, target) and how is not LossReduction.NONE:
        _single_if_reduced(out, how)
        undefined = how is LossReduction.MEAN or not how.divisor(self.shape)
        fill(plan, out, math.nan if undefined else 0)
        return
    _loss(plan, kernels.kl_div, how, self, target, logTarget, out=out)
    if out.size:
        for x in self, target:  # aclnn_kl_div.cpp broadcasts even what has the shape already
            plan.temporary(x, f"a copy of {x.name}")


@phase_one("aclnn_kl_div_backward.h", on=NEWER, reserves={A950}, exclusive={EDGE})
def aclnnKlDivBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: UpToF32In,
    reduction: Int64,
    logTarget: CBool,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnKlDiv for self. An unknown reduction means none."""
    require.shape(out, self.shape)
    operands = gradOutput, self, target
    dtype = F16 if all(x.dtype is F16 for x in operands) else F32
    count = _divergence_divisor(reduction, shape := _broadcast(self, target))
    _divergence_gradient(plan, kernels.kl_div_slope, count, logTarget, dtype, operands, out)
    if self.shape == shape:
        require.format_carries_over(self, out)


@phase_one("aclnn_kl_div_target_backward.h", on=NEWER, exclusive=True, reserves={A950})
def aclnnKlDivTargetBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: UpToF32In,
    reduction: Int64,
    logTarget: CBool,
    gradTarget: UpToF32Out,
) -> None:
    """The gradient of aclnnKlDiv for target. An unknown reduction means none."""
    require.same_dtype_and_shape(gradTarget, target)
    require.plain_formats(gradOutput, self, target, gradTarget)
    operands, kernel = (gradOutput, self, target), kernels.kl_div_target_slope
    dtype = require.promotion(*operands) if plan.soc.regbase else F32
    shape = _broadcast(self, target)
    # kl_div_target_loss_grad_tiling.cpp counts the elements of self, which is not broadcast.
    count = _divergence_divisor(reduction, self.shape if plan.soc.regbase else shape)
    _divergence_gradient(plan, kernel, count, logTarget, dtype, operands, gradTarget)
    if plan.steps and not plan.soc.regbase:
        plan.temporary(target, "the terms of the gradient", F32)
    elif plan.steps and target.shape == shape:
        require.format_carries_over(target, gradTarget)


@phase_one("aclnn_binary_cross_entropy.h", null=INNER_NULLPTR, reserves={A950})
def aclnnBinaryCrossEntropyGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: UpToF32In,
    weight: UpToF32In | None,
    reduction: Int64,
    out: UpToF32Out,
) -> None:
    """The cross entropy of the probabilities self, with each logarithm held above -100."""
    if weight:
        require.same_dtype([target, weight, out], self)
    require.shape(target, self.shape)
    how = chosen(reduction)
    with require.found_late(True):
        if self.size:
            require.same_dtype(target, self)
            require.shape([weight], self.shape)
    if self.size == out.size == 1:  # any shape of one element will do
        out = out.but(shape=self.shape, strides=self.strides)
    _loss(plan, kernels.bce, how, self, target, weight if self.size else None, out=out)
    with require.found_late(True):
        require.same_dtype(out, self)


@phase_one("aclnn_binary_cross_entropy_backward.h", reserves={A950})
def aclnnBinaryCrossEntropyBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: UpToF32In,
    weightOptional: UpToF32In | None,
    reduction: Int64,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnBinaryCrossEntropy for self."""
    require.rank([gradOutput, self, target, weightOptional, out])
    for tensor in filter(None, (target, weightOptional)):
        require.same_format(tensor, self)
    count = chosen(reduction).divisor(self.shape)
    if self.size:
        _require_within(self, gradOutput, target, weightOptional)
        _gradient(plan, kernels.bce_slope, count, gradOutput, self, target, weightOptional, out=out)
        _ones_for_absent(plan, self, weightOptional)
        require_fitting_format(out)


@phase_one("aclnn_binary_cross_entropy_with_logits.h", reserves={A950})
def aclnnBinaryCrossEntropyWithLogitsGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    target: UpToF32In,
    weightOptional: RealIn | None,
    posWeightOptional: RealIn | None,
    reduction: Int64,
    out: UpToF32Out,
) -> None:
    """The cross entropy of sigmoid(self). posWeightOptional weighs the positive term alone."""
    require.same_dtype(out, target)
    require.shape(target, self.shape)
    how, dtype = chosen(reduction), require.promotion(self, target)
    weights = (weightOptional, posWeightOptional) if self.size else (None, None)
    require.rank([self, weightOptional, posWeightOptional])
    _require_within(self, *weights)
    _single_if_reduced(out, how)
    if how is LossReduction.NONE:
        require.shape(out, self.shape)
    else:
        plan.temporary(self, "the separate losses", F32)
    if not plan.soc.regbase:
        _ones_for_absent(plan, self, posWeightOptional)
    slots = _operands(plan, dtype, self, target, *weights)
    result = plan.result(out, F32 if self.size else None)
    plan.launch(kernels.bce_with_logits, how, *slots, out=result, kind=Kind.POINTWISE)


@phase_one("aclnn_binary_cross_entropy_with_logits_backward.h", reserves={A950})
def aclnnBinaryCrossEntropyWithLogitsBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    target: UpToF32In,
    weightOptional: UpToF32In | None,
    posWeightOptional: UpToF32In | None,
    reduction: Int64,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnBinaryCrossEntropyWithLogits for self."""
    require.same_dtype(out, target)
    require.same_format(target, self)
    require.same_format(out, self)
    count, weights = chosen(reduction).divisor(self.shape), (weightOptional, posWeightOptional)
    require.rank([gradOutput, self, target, *weights, out])
    if self.size:
        require.shape(target, self.shape)
        _require_within(self, gradOutput, *weights)
        _gradient(
            plan, kernels.bce_with_logits_slope, count, gradOutput, self, target, *weights, out=out
        )
        _ones_for_absent(plan, self, *weights)
        require_fitting_format(out)


def _loss(
    plan: Plan, kernel: Kernel, reduction: LossReduction, *operands: object, out: Tensor
) -> None:
    tensors = [operand for operand in operands if isinstance(operand, Tensor)]
    shape, dtype = _broadcast(*tensors), require.promotion(*tensors)
    if reduction is LossReduction.NONE:
        require.shape(out, shape)
    else:
        require.shape_unless_single(out, ())
    if 0 in shape:  # hardware only fills out, and converts nothing
        plan.launch(kernel, reduction, *_operands(plan, None, *operands), out=plan.result(out))
        return
    stretch(plan, shape, *tensors)
    if reduction is not LossReduction.NONE:
        plan.scratch(_PARTIAL_SUMS, "each core's partial sum")
    given = _operands(plan, dtype, *operands)
    plan.launch(kernel, reduction, *given, out=plan.result(out, dtype), kind=Kind.POINTWISE)


def _gradient(plan: Plan, kernel: Kernel, count: int, *operands: object, out: Tensor) -> None:
    tensors = [operand for operand in operands if isinstance(operand, Tensor)]
    require.shape(out, _broadcast(*tensors))
    if out.size:
        slots = _operands(plan, dtype := require.promotion(*tensors), *operands)
        plan.launch(kernel, count, *slots, out=plan.result(out, dtype), kind=Kind.POINTWISE)


def _divergence_divisor(reduction: int, shape: tuple[int, ...]) -> int:
    return _DIVERGENCES.get(reduction, LossReduction.NONE).divisor(shape)


def _divergence_gradient(
    plan: Plan,
    kernel: Kernel,
    count: int,
    logs: bool,
    dtype: DType,
    operands: tuple[Tensor, Tensor, Tensor],
    out: Tensor,
) -> None:
    dy, x, target = operands
    shape = _broadcast(x, target)
    fits = _broadcast(x, target, dy) == shape
    require.shape_rule(dy, fits, f"which does not broadcast to {show(shape)}")
    if x.size and out.size:
        slots = _operands(plan, dtype, *operands)
        stretch(plan, shape, out)
        plan.launch(kernel, count, *slots, logs, out=plan.result(out, dtype))


def _ones_for_absent(plan: Plan, x: Tensor, *weights: Tensor | None) -> None:
    for weight in weights:
        if not weight:
            plan.temporary(x, "ones, in place of an absent weight")


def _operands(plan: Plan, dtype: DType | None, *operands: object) -> list[object]:
    return [plan.dense(item, dtype) if isinstance(item, Tensor) else item for item in operands]


def _broadcast(*tensors: Tensor) -> tuple[int, ...]:
    require.rank(tensors)
    return require.broadcast(*tensors)


def _require_within(x: Tensor, *others: Tensor | None) -> None:
    for other in filter(None, others):
        reason = f"which does not broadcast to {x.name}'s {show(x.shape)}"
        require.shape_rule(other, require.broadcast(x, other) == x.shape, reason)


def _scalar_if_reduced(out: Tensor, reduction: LossReduction) -> None:
    if reduction is not LossReduction.NONE:
        require.shape(out, ())


def _single_if_reduced(out: Tensor, reduction: LossReduction) -> None:
    """For a front end that leaves this to its final copy."""
    if reduction is not LossReduction.NONE:
        with require.found_late(True):
            require.shape_unless_single(out, ())
