"""The gradients of the activation functions."""

import contextlib
from collections.abc import Iterator
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.activation.rules import as_compared, require_slopes
from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    NUMBERS,
    REALS,
    UP_TO_F32,
    AnyScalar,
    FactorScalar,
    FloatIn,
    FloatOut,
    InexactIn,
    InexactOut,
    OptionalReal,
    RealIn,
    RealScalar,
    UpToF32In,
    UpToF32Out,
    bf16_before_950,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    attributes,
    constant,
    launch,
    launch_alike,
    launch_promoted,
    non_negative,
    reserve_block,
)
from aclnn_emu.ops.shared.stretching import stretch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS, USUAL, Family
from aclnn_emu.vendor.dtypes import F16, F32, F64, I8, I32, I64, NUMPY, U8
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CChars
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.activation import backward
from emu_core.kernels.activation import forward as kernels

_GATED = with_bf16({F16, F32, I8, U8, I32}).also({A950: {I64}})
_SELU_TYPES = with_bf16({F16, F32, I8, I32})
_GELU_GRADIENTS = {"none": backward.gelu_gradient, "tanh": backward.gelu_tanh_gradient}

Gated: TypeAlias = Annotated[Tensor, In(_GATED)]
SeluIn: TypeAlias = Annotated[Tensor, In(_SELU_TYPES)]


@phase_one("aclnn_threshold_backward.h", reserves={A950})
def aclnnThresholdBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: Gated,
    self: Gated,
    threshold: AnyScalar,
    out: Annotated[Tensor, Out(_GATED)],
) -> None:
    """gradOutput where self is above the threshold, and elsewhere 0. At 0, ReLU's gradient."""
    require.same_dtype([gradOutput, out], self)
    limit, zero = constant(threshold, F32), np.zeros((), NUMPY[self.dtype])
    if abs(limit) <= np.finfo(np.float32).eps:  # aclnn_threshold_backward.cpp takes it for 0
        limit = zero
    if self.dtype is I64 and limit:
        raise Problem(Rule.DTYPE_UNSUPPORTED, "self", I64, "which needs a threshold of 0")
    if plan.soc.regbase and limit:
        reason = f"but the vendor lists the operator for {plan.soc.name} only with 0"
        plan.findings.append(Problem(Rule.UNLISTED_CHIP, "threshold", threshold.value, reason))
    if plan.soc.regbase and not limit:
        launch(plan, backward.masked_relu_gradient, self.dtype, self, gradOutput, out=out)
    else:
        launch(plan, kernels.threshold, self.dtype, self, limit, zero, gradOutput, out=out)


@phase_one("aclnn_leaky_relu_backward.h")
def aclnnLeakyReluBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: FloatIn,
    self: FloatIn,
    negativeSlope: FactorScalar,
    selfIsResult: CBool,
    out: InexactOut,
) -> None:
    """gradOutput where self is positive, and elsewhere negativeSlope times it."""
    if selfIsResult:
        _require_sign_kept(negativeSlope, "selfIsResult")
    slope = constant(negativeSlope, F32)
    launch_promoted(
        plan, backward.leaky_relu_gradient, gradOutput, self, slope, out=out, reserving=ON_CORE
    )
    require.format_carries_over(self, out)


@phase_one("aclnn_elu_backward.h", reserves={A950})
def aclnnEluBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    alpha: RealScalar,
    scale: RealScalar,
    inputScale: RealScalar,
    isResult: CBool,
    selfOrResult: UpToF32In,
    gradInput: InexactOut,
) -> None:
    """ELU's gradient, from its input or, if isResult, from its output."""
    require.same_dtype_and_shape(selfOrResult, gradOutput)
    factors = attributes(alpha, scale, inputScale)
    if isResult:
        _require_sign_kept(alpha, "isResult")
    kernel = backward.elu_gradient_from_output if isResult else backward.elu_gradient
    launch(plan, kernel, gradOutput.dtype, gradOutput, selfOrResult, *factors, out=gradInput)


def _require_sign_kept(slope: Scalar, flag: str) -> None:
    reason = f"so the result's sign does not tell the input's, yet {flag} is set"
    require.value(slope.name, slope.value, not constant(slope, F32) < 0, reason)


@phase_one("aclnn_selu_backward.h", on=USUAL - {A950})
def aclnnSeluBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: SeluIn, result: SeluIn, gradInput: Annotated[Tensor, Out(_SELU_TYPES)]
) -> None:
    """SELU's gradient, from its output."""
    require.same_dtype_and_shape(result, gradOutput)
    operands = gradOutput, result
    launch(plan, backward.selu_gradient, result.dtype, *operands, out=gradInput, any_rank=True)


@phase_one("aclnn_sigmoid_backward.h")
def aclnnSigmoidBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, output: InexactIn, gradInput: InexactOut
) -> None:
    """The sigmoid's gradient, from its output."""
    launch_promoted(plan, backward.sigmoid_gradient, gradOutput, output, out=gradInput)
    stretch(plan, gradInput.shape, gradOutput, output)
    reserve_block(plan, require.promotion(gradOutput, output) in ON_CORE)


@phase_one("aclnn_logsigmoid_backward.h", reserves={A950})
def aclnnLogSigmoidBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    buffer: Annotated[Tensor, In()],
    gradInput: UpToF32Out,
) -> None:
    """The gradient of the sigmoid's logarithm, from its input. The buffer is not read."""
    kernel = backward.log_sigmoid_gradient
    with _overruns_as_null():
        launch_alike(plan, kernel, gradOutput, self, out=gradInput, any_rank=True)


@contextlib.contextmanager
def _overruns_as_null() -> Iterator[None]:
    """aclnn_silu_backward.cpp and others give 161001 for a view that leaves its storage."""
    try:
        yield
    except Problem as problem:
        if problem.rule is not Rule.OUT_OF_BOUNDS:
            raise
        raise problem.with_status(Status.ACLNN_ERR_PARAM_NULLPTR) from None


@phase_one("aclnn_tanh_backward.h")
def aclnnTanhBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: FloatIn, output: FloatIn, gradInput: FloatOut
) -> None:
    """The hyperbolic tangent's gradient, from its output."""
    require.same_dtype([output, gradInput], gradOutput)
    launch(plan, backward.tanh_gradient, output.dtype, gradOutput, output, out=gradInput)
    require.format_carries_over(gradOutput, gradInput)
    reserve_block(plan, output.dtype in ON_CORE)


@phase_one("aclnn_silu_backward.h", on=TRAINERS)
def aclnnSiluBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, gradInput: UpToF32Out
) -> None:
    """SiLU's gradient, from its input. Only the 950 broadcasts, or mixes types."""
    if not plan.soc.regbase:
        require.same_dtype_and_shape(self, gradOutput)
    require.dtype(gradInput, dtype := require.promotion(gradOutput, self))
    with _overruns_as_null():
        launch(plan, backward.swish_gradient, dtype, gradOutput, self, out=gradInput, converts=True)
    reserve_block(plan, True)


@phase_one("aclnn_swish_backward.h", reserves={A950})
def aclnnSwishBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    betaOptional: OptionalReal,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnSwish, from its input."""
    beta = constant(betaOptional, F32) if betaOptional else np.ones((), np.float32)
    with _overruns_as_null():
        launch_alike(plan, backward.swish_gradient, gradOutput, self, beta, out=gradInput)


@phase_one("aclnn_mish_backward.h")
def aclnnMishBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, gradInput: UpToF32Out
) -> None:
    """Mish's gradient, from its input."""
    launch_promoted(plan, backward.mish_gradient, gradOutput, self, out=gradInput)
    stretch(plan, gradInput.shape, gradOutput, self)
    if self.shape == gradInput.shape:
        require.format_carries_over(self, gradInput)


@phase_one("aclnn_gelu_backward.h", reserves={A950})
def aclnnGeluBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: RealIn,
    self: RealIn,
    gradInput: Annotated[Tensor, Out(with_bf16(NUMBERS), const=True)],
) -> None:
    """The gradient of aclnnGelu, from its input: the tanh form, though its page has erf."""
    dtype = UP_TO_F32.chosen(
        "the inputs' common type", require.promotion(gradOutput, self), plan.soc
    )
    result = _given_to_kernel(gradInput)
    launch(plan, backward.bounded_gelu_tanh_gradient, dtype, gradOutput, self, out=result)
    if not plan.soc.regbase:
        stretch(plan, gradInput.shape, gradOutput, self)


def _given_to_kernel(out: Tensor) -> Tensor:
    """gelu_grad.cpp and hardtanh_grad.cpp write straight into out, whatever storage follows it."""
    return out.but(storage=(out.offset + out.size,)) if out.is_packed and not out.is_tiled else out


@phase_one("aclnn_gelu_backward_v2.h", reserves={A950})
def aclnnGeluBackwardV2GetWorkspaceSize(
    plan: Plan, gradOutput: RealIn, self: RealIn, approximate: CChars, gradInput: UpToF32Out
) -> None:
    """GELU's gradient, from its input: exact for "none", and of the approximation for "tanh"."""
    mode = require.one_of(
        "approximate", require.present("approximate", approximate), _GELU_GRADIENTS
    )
    require.dtype(gradInput, require.promotion(gradOutput, self))
    bounded = mode == "tanh" and plan.soc.regbase  # gelu_grad_v2_dag.h drops a term that is NaN
    kernel = backward.bounded_gelu_tanh_gradient if bounded else _GELU_GRADIENTS[mode]
    launch_promoted(plan, kernel, gradOutput, self, out=gradInput)
    stretch(plan, gradInput.shape, gradOutput, self)


@phase_one("aclnn_softplus_backward.h", on=TRAINERS - {A950})
def aclnnSoftplusBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: Annotated[Tensor, In(bf16_before_950(FLOATS))],
    self: Annotated[Tensor, In(bf16_before_950(REALS))],
    beta: AnyScalar,
    threshold: AnyScalar,
    gradInput: Annotated[Tensor, Out(bf16_before_950(FLOATS))],
) -> None:
    """The gradient of aclnnSoftplus, from its input. Doubles are computed in float32."""
    require.shape(self, gradOutput.shape)
    dtype = self.dtype if self.dtype is gradOutput.dtype is not F64 else F32
    launch(
        plan,
        backward.softplus_gradient,
        dtype,
        gradOutput,
        self,
        *attributes(beta, threshold),
        out=gradInput,
    )


@phase_one("aclnn_hardsigmoid_backward.h")
def aclnnHardsigmoidBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, out: InexactOut
) -> None:
    """gradOutput / 6 where self is strictly between -3 and 3, and elsewhere 0."""
    require.shape(self, gradOutput.shape)
    launch_promoted(plan, backward.hard_sigmoid_gradient, gradOutput, self, out=out)


@phase_one("aclnn_hardswish_backward.h", on=TRAINERS)
def aclnnHardswishBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, out: UpToF32Out
) -> None:
    """The gradient of aclnnHardswish. At -3 and 3 it is the curved piece's, unlike PyTorch's."""
    launch_alike(plan, backward.hard_swish_gradient, gradOutput, self, np.asarray(True), out=out)


@phase_one("aclnn_hardswish_backward_v2.h", on=TRAINERS, reserves=Family)
def aclnnHardswishBackwardV2GetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, out: UpToF32Out
) -> None:
    """The gradient of aclnnHardswish. At -3 and 3 it is the straight pieces'."""
    launch_alike(plan, backward.hard_swish_gradient, gradOutput, self, np.asarray(False), out=out)


@phase_one("aclnn_hardtanh_backward.h", on=Family, reserves={A950})
def aclnnHardtanhBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    min: AnyScalar,
    max: AnyScalar,
    out: UpToF32Out,
) -> None:
    """gradOutput where self is strictly between the bounds, and elsewhere 0."""
    require.same_dtype_and_shape(self, gradOutput)
    require.rank(self)
    if self.size:
        with require.found_late(True):
            require.same_dtype_and_shape(out, self)
        bounds, out = attributes(min, max), _given_to_kernel(out)
        launch(plan, backward.hard_tanh_gradient, self.dtype, gradOutput, self, *bounds, out=out)


@phase_one("aclnn_hardshrink_backward.h", on=TRAINERS)
def aclnnHardshrinkBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, lambd: AnyScalar, gradInput: UpToF32Out
) -> None:
    """gradOutput where self's magnitude is above lambd, and elsewhere 0. A negative lambd is 0."""
    require.rank([gradOutput, self, gradInput])
    if not require.any_empty(gradOutput, self):
        limit = np.asarray(np.maximum(constant(lambd, F32), 0))
        limit = as_compared(plan, limit, require.promotion(gradOutput, self))
        launch_promoted(plan, backward.shrink_gradient, gradOutput, self, limit, out=gradInput)
        stretch(plan, gradInput.shape, gradOutput, self)


@phase_one("aclnn_softshrink_backward.h", on=TRAINERS - {A950})
def aclnnSoftshrinkBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, lambda_: AnyScalar, gradInput: UpToF32Out
) -> None:
    """gradOutput where self's magnitude is above lambda, and elsewhere 0."""
    launch_promoted(
        plan, backward.shrink_gradient, gradOutput, self, non_negative(lambda_), out=gradInput
    )
    stretch(plan, gradInput.shape, gradOutput, self)
    if gradInput.size:
        with require.found_late(True):  # aclnn_softshrink_backward.cpp does not convert its result
            require.dtype(gradInput, require.promotion(gradOutput, self))
    if gradOutput.shape == self.shape:
        require.format_carries_over(gradOutput, gradInput)


@phase_one("aclnn_prelu_backward.h", on=TRAINERS, reserves={A950})
def aclnnPreluBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    weight: UpToF32In,
    gradInput: UpToF32Out,
    gradWeight: UpToF32Out,
) -> None:
    """The gradients of aclnnPrelu's input and of its slopes."""
    require.same_dtype([gradOutput, weight, gradInput, gradWeight], self)
    require_slopes(weight, self)
    require.shape(gradInput, self.shape)
    require.shape(gradWeight, weight.shape if weight.size == 1 else (weight.size,))
    require.shape(self, require.broadcast(self, gradOutput))
    if self.size:
        plan.temporary(self, "the terms of gradWeight")
        operands = map(plan.dense, (gradOutput, self, weight))
        plan.launch(
            backward.prelu_gradient,
            *operands,
            out=(plan.result(gradInput), plan.result(gradWeight)),
        )
