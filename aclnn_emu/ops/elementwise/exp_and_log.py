"""Exponentials, logarithms and the logit."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    REALS,
    UP_TO_F32,
    FactorScalar,
    FloatOut,
    FloatRef,
    InexactOut,
    InexactRef,
    NumberIn,
    NumberOut,
    RealIn,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    constant,
    inexact,
    launch,
    launch_alike,
    launch_inexact,
)
from aclnn_emu.ops.shared.lossy import launch_in_type_of_out, watch_halved
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, NEWER, TRAINERS, TRAINING, USUAL
from aclnn_emu.vendor.dtypes import BF16, BOOL, COMPLEX, F16, F32, F64, I64, WIDE_UNSIGNED, DType
from emu_core.calls.c_types import CDouble
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels

_EXPONENTS = with_bf16(FLOATS | COMPLEX | {BOOL, I64})
_SMALL_EXPONENTS = with_bf16({F16, F32, BOOL, I64})

Summand: TypeAlias = Annotated[Tensor, In(with_bf16(REALS | WIDE_UNSIGNED))]
NoDouble: TypeAlias = Annotated[Tensor, In(with_bf16(REALS - {F64}))]


@phase_one("aclnn_exp.h", on=NEWER)
def aclnnExpGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_EXPONENTS)], out: InexactOut
) -> None:
    """The exponential."""
    require.holds(out, self.dtype)
    launch_inexact(plan, kernels.exp, self, out, reserving=ON_CORE)


@phase_one("aclnn_exp.h", on=NEWER)
def aclnnInplaceExpGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The exponential, in place."""
    launch_inexact(plan, kernels.exp, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_exp2.h", on=TRAINERS | {EDGE})
def aclnnExp2GetWorkspaceSize(plan: Plan, self: RealIn, out: InexactOut) -> None:
    """out = 2 ** self."""
    _exp2(plan, self, out)


@phase_one("aclnn_exp2.h", on=TRAINERS | {EDGE})
def aclnnInplaceExp2GetWorkspaceSize(plan: Plan, selfRef: FloatRef) -> None:
    """selfRef = 2 ** selfRef."""
    _exp2(plan, selfRef, selfRef)


def _exp2(plan: Plan, x: Tensor, out: Tensor) -> None:
    dtype = F32 if x.dtype is BF16 else inexact(x.dtype)
    launch(plan, kernels.exp2, dtype, x, out=out, reserving=ON_CORE)


@phase_one("aclnn_expm1.h")
def aclnnExpm1GetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SMALL_EXPONENTS)], out: InexactOut
) -> None:
    """out = exp(self) - 1, accurate near 0."""
    launch_inexact(plan, kernels.expm1, self, out, reserving=ON_CORE)


@phase_one("aclnn_expm1.h")
def aclnnInplaceExpm1GetWorkspaceSize(plan: Plan, selfRef: UpToF32Ref) -> None:
    """selfRef = exp(selfRef) - 1, accurate near 0."""
    launch_inexact(plan, kernels.expm1, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_log.h", on=NEWER)
def aclnnLogGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The natural logarithm."""
    require.holds(out, self.dtype)
    _log(plan, kernels.log, self, out)


@phase_one("aclnn_log.h", on=NEWER)
def aclnnInplaceLogGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The natural logarithm, in place."""
    _log(plan, kernels.log, selfRef, selfRef)


@phase_one("aclnn_log2.h", on=NEWER)
def aclnnLog2GetWorkspaceSize(
    plan: Plan, self: NumberIn, out: Annotated[Tensor, Out(with_bf16(FLOATS | COMPLEX), const=True)]
) -> None:
    """The logarithm to base 2."""
    require.holds(out, self.dtype)
    _log(plan, kernels.log2, self, out)


@phase_one("aclnn_log2.h", on=NEWER)
def aclnnInplaceLog2GetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(with_bf16(FLOATS | COMPLEX), const=True)]
) -> None:
    """The logarithm to base 2, in place."""
    _log(plan, kernels.log2, selfRef, selfRef)


@phase_one("aclnn_log10.h", on=NEWER)
def aclnnLog10GetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The logarithm to base 10."""
    require.dtype(out, inexact(self.dtype))
    _log(plan, kernels.log10, self, out)


@phase_one("aclnn_log10.h", on=NEWER)
def aclnnInplaceLog10GetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The logarithm to base 10, in place."""
    _log(plan, kernels.log10, selfRef, selfRef)


def _log(plan: Plan, kernel: Kernel, x: Tensor, out: Tensor) -> None:
    """log.cpp hands integers to the AI CPU as they are, so they need no workspace."""
    reserving = ON_CORE & {x.dtype}
    launch(plan, kernel, inexact(x.dtype), x, out=out, converts=True, reserving=reserving)


@phase_one("aclnn_log1p.h")
def aclnnLog1pGetWorkspaceSize(plan: Plan, self: RealIn, out: FloatOut) -> None:
    """out = log(1 + self), accurate near 0. Integers are converted to out's type first."""
    launch_in_type_of_out(plan, kernels.log1p, self, out)


@phase_one("aclnn_log1p.h")
def aclnnInplaceLog1pGetWorkspaceSize(plan: Plan, selfRef: FloatRef) -> None:
    """selfRef = log(1 + selfRef), accurate near 0."""
    launch_inexact(plan, kernels.log1p, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_logaddexp.h", reserves={A950})
def aclnnLogAddExpGetWorkspaceSize(
    plan: Plan, self: Summand, other: Summand, out: UpToF32Out
) -> None:
    """out = log(exp(self) + exp(other)), computed in out's type."""
    _log_of_sum(plan, kernels.log_add_exp, self, other, out)


@phase_one("aclnn_logaddexp2.h", reserves={A950})
def aclnnLogAddExp2GetWorkspaceSize(
    plan: Plan, self: Summand, other: Summand, out: UpToF32Out
) -> None:
    """out = log2(2 ** self + 2 ** other), computed in out's type."""
    _log_of_sum(plan, kernels.log_add_exp2, self, other, out)


def _log_of_sum(plan: Plan, kernel: Kernel, a: Tensor, b: Tensor, out: Tensor) -> None:
    if plan.soc.regbase:
        require.same_format(a, out)
        require.same_format(b, out)
        require.plain_formats(out)
    launch(plan, kernel, out.dtype, a, b, out=out)
    watch_halved(plan, kernel, a, b, out=out)


@phase_one("aclnn_x_log_y_tensor.h", on=USUAL - {A950}, reserves={A950})
def aclnnXLogYTensorGetWorkspaceSize(
    plan: Plan, self: NoDouble, other: NoDouble, out: NumberOut
) -> None:
    """out = self * log(other), which is 0 where self is."""
    launch(plan, kernels.x_log_y, inexact(require.promotion(self, other)), self, other, out=out)


@phase_one("aclnn_x_log_y_tensor.h", on=USUAL - {A950}, reserves={A950})
def aclnnInplaceXLogYTensorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(with_bf16(REALS - {F64}))], other: NoDouble
) -> None:
    """selfRef *= log(other), which is 0 where selfRef is."""
    dtype = inexact(require.promotion(selfRef, other))
    launch(plan, kernels.x_log_y, dtype, selfRef, other, out=selfRef)


@phase_one("aclnn_x_log_y_scalar_other.h", on={A2, A3, TRAINING}, reserves={A950})
def aclnnXLogYScalarOtherGetWorkspaceSize(
    plan: Plan, self: NoDouble, other: FactorScalar, out: InexactOut
) -> None:
    """out = self * log(other), for a scalar other."""
    dtype = _type_with_scalar(self, other)
    launch(plan, kernels.x_log_y, dtype, self, constant(other, dtype), out=out)


@phase_one("aclnn_x_log_y_scalar_other.h", on={A2, A3, TRAINING}, reserves={A950})
def aclnnInplaceXLogYScalarOtherGetWorkspaceSize(
    plan: Plan, selfRef: UpToF32Ref, other: FactorScalar
) -> None:
    """selfRef *= log(other), for a scalar other."""
    dtype = _type_with_scalar(selfRef, other)
    launch(plan, kernels.x_log_y, dtype, selfRef, constant(other, dtype), out=selfRef)


@phase_one("aclnn_x_log_y_scalar_self.h", on=USUAL - {A950}, reserves={A950})
def aclnnXLogYScalarSelfGetWorkspaceSize(
    plan: Plan, self: FactorScalar, other: NoDouble, out: InexactOut
) -> None:
    """out = self * log(other), for a scalar self."""
    dtype = _type_with_scalar(other, self)
    launch(plan, kernels.x_log_y, dtype, constant(self, dtype), other, out=out)


def _type_with_scalar(tensor: Tensor, scalar: Scalar) -> DType:
    dtype = require.promotion(tensor, scalar)
    return dtype if dtype in (F16, BF16) else F32


@phase_one("aclnn_xlog1py.h", on={A950}, exclusive=True, reserves={A950}, absent=INNER_NULLPTR)
def aclnnXlog1pyGetWorkspaceSize(
    plan: Plan, x: UpToF32In, y: UpToF32In, z: Annotated[Tensor, Out(UP_TO_F32, const=True)]
) -> None:
    """z = x * log(1 + y), which is 0 where x is. The sum is rounded to float32."""
    require.same_dtype([y, z], x)
    require.plain_formats(x, y, z)
    require.rank([x, y, z])
    if require.any_empty(x, y):
        return
    with require.found_late(when=True):  # aclnn_xlog1py.cpp tests only the ranks
        launch(plan, kernels.x_log1p_y, x.dtype, x, y, out=z)


@phase_one("aclnn_logit.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnLogitGetWorkspaceSize(
    plan: Plan, input: UpToF32In, eps: CDouble, out: Annotated[Tensor, Out(UP_TO_F32, const=True)]
) -> None:
    """out = log(p / (1 - p)), where p is input kept between eps and 1 - eps."""
    launch_alike(plan, kernels.logit, input, np.asarray(eps), out=out)


@phase_one("aclnn_logit_grad.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnLogitGradGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    dy: UpToF32In,
    eps: CDouble,
    out: Annotated[Tensor, Out(UP_TO_F32, const=True)],
) -> None:
    """The logit's gradient. It is 0 where x was clamped, or NaN outside [0, 1] if eps < 0."""
    launch_alike(plan, kernels.logit_gradient, dy, x, np.asarray(eps), out=out)
