"""The smooth activation functions of neural networks."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    FloatIn,
    FloatRef,
    InexactOut,
    InexactRef,
    NumberIn,
    OptionalReal,
    RealScalar,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    attributes,
    constant,
    inexact,
    launch,
    launch_alike,
    reserve_block,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, TRAINERS, TRAINING, USUAL
from aclnn_emu.vendor.dtypes import F16, F32, I8, I32
from emu_core.calls.c_types import Int64
from emu_core.kernels.activation import forward as kernels

_SELU_TYPES = with_bf16({F16, F32, I8, I32})


@phase_one("aclnn_sigmoid.h")
def aclnnSigmoidGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """out = 1 / (1 + exp(-self))."""
    _sigmoid(plan, self, out)


@phase_one("aclnn_sigmoid.h")
def aclnnInplaceSigmoidGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """selfRef = 1 / (1 + exp(-selfRef))."""
    _sigmoid(plan, selfRef, selfRef)


def _sigmoid(plan: Plan, x: Tensor, out: Tensor) -> None:
    launch(plan, kernels.sigmoid, dtype := inexact(x.dtype, out.dtype), x, out=out)
    reserve_block(plan, dtype in ON_CORE)


@phase_one("aclnn_logsigmoid.h", on=TRAINERS)
def aclnnLogSigmoidGetWorkspaceSize(plan: Plan, self: UpToF32In, out: UpToF32Out) -> None:
    """The logarithm of the sigmoid."""
    launch_alike(plan, kernels.log_sigmoid, self, out=out, any_rank=True)


@phase_one("aclnn_logsigmoid.h")
def aclnnLogSigmoidForwardGetWorkspaceSize(
    plan: Plan, self: UpToF32In, out: UpToF32Out, buffer: Annotated[Tensor | None, Out()]
) -> None:
    """The logarithm of the sigmoid. The buffer is left as it is."""
    launch_alike(plan, kernels.log_sigmoid, self, out=out, any_rank=True)


@phase_one("aclnn_silu.h", reserves={A950})
def aclnnSiluGetWorkspaceSize(plan: Plan, self: UpToF32In, out: UpToF32Out) -> None:
    """out = self * sigmoid(self)."""
    launch_alike(plan, kernels.silu, self, out=out, any_rank=True)


@phase_one("aclnn_swish.h", reserves={A950})
def aclnnSwishGetWorkspaceSize(
    plan: Plan, self: UpToF32In, betaOptional: OptionalReal, out: UpToF32Out
) -> None:
    """out = self * sigmoid(beta * self). A NULL beta is 1."""
    beta = constant(betaOptional, F32) if betaOptional else np.ones((), np.float32)
    if plan.soc.regbase and abs(beta) <= np.finfo(np.float32).eps:  # swish_dag.h takes it for 0
        launch_alike(plan, kernels.halve, self, out=out)
    else:
        launch_alike(plan, kernels.swish, self, beta, out=out)


@phase_one("aclnn_mish.h", on=TRAINERS)
def aclnnMishGetWorkspaceSize(plan: Plan, self: UpToF32In, out: UpToF32Out) -> None:
    """out = self * tanh(softplus(self))."""
    launch_alike(plan, kernels.mish, self, out=out)


@phase_one("aclnn_mish.h", on=TRAINERS)
def aclnnInplaceMishGetWorkspaceSize(plan: Plan, selfRef: UpToF32Ref) -> None:
    """selfRef = selfRef * tanh(softplus(selfRef))."""
    launch_alike(plan, kernels.mish, selfRef, out=selfRef)


@phase_one("aclnn_gelu.h", reserves={A950})
def aclnnGeluGetWorkspaceSize(plan: Plan, self: UpToF32In, out: UpToF32Out) -> None:
    """GELU in its tanh approximation, which is not PyTorch's default."""
    require.same_dtype(out, self)
    require.plain_formats(self, out)
    launch(plan, kernels.gelu_tanh, self.dtype, self, out=out)


@phase_one("aclnn_gelu_v2.h", reserves={A950})
def aclnnGeluV2GetWorkspaceSize(
    plan: Plan, x: UpToF32In, approximate: Int64, y: UpToF32Out
) -> None:
    """GELU: exact if approximate is 0, and in its tanh approximation if it is 1."""
    require.same_dtype(y, x)
    kernel = kernels.gelu_tanh if approximate == 1 else kernels.gelu
    launch(plan, kernel, x.dtype, x, out=y, any_rank=True)


@phase_one("aclnn_softplus.h", on=USUAL - {A950})
def aclnnSoftplusGetWorkspaceSize(
    plan: Plan, self: UpToF32In, beta: RealScalar, threshold: RealScalar, out: InexactOut
) -> None:
    """log(1 + exp(beta * self)) / beta, or self where beta * self is above the threshold."""
    kernel = kernels.plain_softplus if plan.soc.regbase else kernels.softplus
    launch(plan, kernel, self.dtype, self, *attributes(beta, threshold), out=out)


@phase_one("aclnn_elu.h")
def aclnnEluGetWorkspaceSize(
    plan: Plan,
    self: FloatIn,
    alpha: RealScalar,
    scale: RealScalar,
    inputScale: RealScalar,
    out: InexactOut,
) -> None:
    """scale * (self where it is positive, and elsewhere alpha * (exp(inputScale * self) - 1)).

    If alpha or inputScale is not finite, the exponential counts as 0.
    """
    _elu(plan, self, out, alpha, scale, inputScale)


@phase_one("aclnn_elu.h")
def aclnnInplaceEluGetWorkspaceSize(
    plan: Plan, selfRef: FloatRef, alpha: RealScalar, scale: RealScalar, inputScale: RealScalar
) -> None:
    """As aclnnElu, in place."""
    _elu(plan, selfRef, selfRef, alpha, scale, inputScale)


def _elu(plan: Plan, x: Tensor, out: Tensor, *factors: Scalar) -> None:
    alpha, scale, input_scale = attributes(*factors)
    if np.isfinite([alpha, input_scale]).all():
        launch(plan, kernels.elu, x.dtype, x, alpha, scale, input_scale, out=out, reserving=ON_CORE)
    else:
        launch(plan, kernels.saturated_elu, F32, x, alpha, scale, out=out)
        plan.temporary(x, "the result before scaling", F32)


@phase_one("aclnn_celu.h", on=TRAINERS, reserves={A950})
def aclnnCeluGetWorkspaceSize(
    plan: Plan, self: UpToF32In, alpha: RealScalar, out: InexactOut
) -> None:
    """self where it is positive, and elsewhere alpha * (exp(self / alpha) - 1)."""
    _celu(plan, self, alpha, out)


@phase_one("aclnn_celu.h", on=TRAINERS, reserves={A950})
def aclnnInplaceCeluGetWorkspaceSize(plan: Plan, selfRef: UpToF32Ref, alpha: RealScalar) -> None:
    """As aclnnCelu, in place."""
    _celu(plan, selfRef, alpha, selfRef)


def _celu(plan: Plan, x: Tensor, alpha: Scalar, out: Tensor) -> None:
    factor = constant(alpha, F32)
    require.value("alpha", alpha.value, bool(abs(factor) > 0), "which cannot be divided by")
    kernel = kernels.summed_celu if plan.soc.regbase else kernels.celu
    launch(plan, kernel, x.dtype, x, factor, out=out)
    if plan.soc.regbase and x.size:
        with require.found_late(True):
            reason = f"but {plan.soc.name} needs a magnitude of at least 1e-7"
            require.value("alpha", alpha.value, bool(abs(factor) >= np.float32(1e-7)), reason)


@phase_one("aclnn_selu.h", on={A2, A3, TRAINING})
def aclnnSeluGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SELU_TYPES)], out: Annotated[Tensor, Out(_SELU_TYPES)]
) -> None:
    """ELU with the constants that make it self-normalising. Integers are truncated."""
    launch(plan, kernels.selu, self.dtype, self, out=out, any_rank=True)


@phase_one("aclnn_selu.h", on={A2, A3, TRAINING})
def aclnnInplaceSeluGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_SELU_TYPES)]
) -> None:
    """SELU, in place."""
    launch(plan, kernels.selu, selfRef.dtype, selfRef, out=selfRef, any_rank=True)
