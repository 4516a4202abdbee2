"""The circular and hyperbolic functions, and their inverses."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    REALS,
    FloatOut,
    FloatRef,
    InexactOut,
    InexactRef,
    NumberIn,
    NumberOut,
    RealIn,
    RealRef,
    UpToF32Out,
    UpToF32Ref,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import ON_CORE, inexact, launch, launch_inexact
from aclnn_emu.ops.shared.lossy import launch_in_type_of_out, watch_for_loss
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, TRAINERS, TRAINING, USUAL, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, COMPLEX, F16, F32, F64, DType
from emu_core.base.arrays import Array
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import pointwise as kernels

_TAN_LIMIT = np.float32(1e7)


@phase_one("aclnn_sin.h", on=Family)
def aclnnSinGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The sine."""
    launch_inexact(plan, kernels.sin, self, out, reserving=ON_CORE)


@phase_one("aclnn_sin.h", on=Family)
def aclnnInplaceSinGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The sine, in place."""
    launch_inexact(plan, kernels.sin, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_cos.h", on={A2, A3, INFERENCE, TRAINING, EDGE})
def aclnnCosGetWorkspaceSize(plan: Plan, input: NumberIn, out: InexactOut) -> None:
    """The cosine."""
    launch_inexact(plan, kernels.cos, input, out, reserving=ON_CORE)


@phase_one("aclnn_cos.h", on={A2, A3, INFERENCE, TRAINING, EDGE})
def aclnnInplaceCosGetWorkspaceSize(plan: Plan, inputRef: InexactRef) -> None:
    """The cosine, in place."""
    launch_inexact(plan, kernels.cos, inputRef, inputRef, reserving=ON_CORE)


@phase_one("aclnn_tan.h", on=USUAL - {A950})
def aclnnTanGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The tangent."""
    require.holds(out, self.dtype)
    _tan(plan, self, out)


@phase_one("aclnn_tan.h", on=USUAL - {A950})
def aclnnInplaceTanGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(with_bf16(FLOATS | COMPLEX), const=True)]
) -> None:
    """The tangent, in place."""
    _tan(plan, selfRef, selfRef)


def _tan(plan: Plan, x: Tensor, out: Tensor) -> None:
    dtype = inexact(x.dtype)
    if not _on_950_core(plan, dtype):
        launch(plan, kernels.tan, dtype, x, out=out)
        return

    def judge(angles: Array) -> Problem | None:  # the limit is in tan_simt.h
        if not (large := angles[np.isfinite(angles) & (np.abs(angles) >= _TAN_LIMIT)]).size:
            return None
        reason = f"but {plan.soc.name} gives NaN for a magnitude of {_TAN_LIMIT:g} or more"
        fix = "Reduce the angles modulo pi first."
        return Problem(Rule.UNRELIABLE_INPUT, f"an element of {x.name}", large[0], reason, fix=fix)

    launch(plan, kernels.tan_below, dtype, x, np.asarray(_TAN_LIMIT), out=out)
    if plan.steps and dtype is not F16:  # no half is so large
        plan.watch(judge, plan.steps[-1].arguments[0])


@phase_one("aclnn_sinc.h", on=TRAINERS, null=INNER_NULLPTR)
def aclnnSincGetWorkspaceSize(plan: Plan, self: RealIn, out: FloatOut) -> None:
    """out = sin(pi * self) / (pi * self), which is 1 at 0."""
    _sinc(plan, self, out)


@phase_one("aclnn_sinc.h", on=TRAINERS, null=INNER_NULLPTR)
def aclnnInplaceSincGetWorkspaceSize(plan: Plan, selfRef: FloatRef) -> None:
    """selfRef = sin(pi * selfRef) / (pi * selfRef), which is 1 at 0."""
    _sinc(plan, selfRef, selfRef)


def _sinc(plan: Plan, x: Tensor, out: Tensor) -> None:
    """Only the 950 has a kernel. Elsewhere aclnn_sinc.cpp chains eight, and each one rounds."""
    dtype = inexact(x.dtype)
    if plan.soc.regbase and x.dtype in (F16, BF16, F32):
        launch(plan, kernels.sinc, dtype, x, out=out, reserving=ON_CORE)
        return
    launch(plan, kernels.sinc_in_steps, dtype, x, out=out, reserving=ON_CORE)
    plan.temporary(x, "where the input is 0", BOOL)
    for purpose in ("ones", "the angles", "their sines", "the quotients"):
        plan.temporary(x, purpose, dtype)
    if dtype in (F16, BF16):
        watch_for_loss(plan, "pi and the angle are rounded to 16 bits", kernels.sinc, F32)


@phase_one("aclnn_asin.h")
def aclnnAsinGetWorkspaceSize(plan: Plan, self: RealIn, out: FloatOut) -> None:
    """The inverse sine."""
    _asin(plan, self, out)


@phase_one("aclnn_asin.h")
def aclnnInplaceAsinGetWorkspaceSize(plan: Plan, selfRef: FloatRef) -> None:
    """The inverse sine, in place."""
    _asin(plan, selfRef, selfRef)


def _asin(plan: Plan, x: Tensor, out: Tensor) -> None:
    widens = x.dtype is BF16 and not plan.soc.regbase
    launch(plan, kernels.asin, F32 if widens else inexact(x.dtype), x, out=out)


@phase_one("aclnn_acos.h", on=USUAL - {A950})
def aclnnAcosGetWorkspaceSize(plan: Plan, input: RealIn, out: FloatOut) -> None:
    """The inverse cosine."""
    launch_inexact(plan, kernels.acos, input, out, reserving=ON_CORE)


@phase_one("aclnn_acos.h", on=USUAL - {A950})
def aclnnInplaceAcosGetWorkspaceSize(plan: Plan, inputRef: FloatRef) -> None:
    """The inverse cosine, in place."""
    launch_inexact(plan, kernels.acos, inputRef, inputRef, reserving=ON_CORE)


@phase_one("aclnn_atan.h")
def aclnnAtanGetWorkspaceSize(plan: Plan, input: RealIn, out: FloatOut) -> None:
    """The inverse tangent."""
    launch_inexact(plan, kernels.atan, input, out, reserving=ON_CORE)


@phase_one("aclnn_atan.h")
def aclnnInplaceAtanGetWorkspaceSize(plan: Plan, inputRef: FloatRef) -> None:
    """The inverse tangent, in place."""
    launch_inexact(plan, kernels.atan, inputRef, inputRef, reserving=ON_CORE)


@phase_one("aclnn_atan2.h")
def aclnnAtan2GetWorkspaceSize(plan: Plan, self: RealIn, other: RealIn, out: NumberOut) -> None:
    """The angle of the point (other, self), with broadcasting."""
    _atan2(plan, self, other, out)


@phase_one("aclnn_atan2.h")
def aclnnInplaceAtan2GetWorkspaceSize(
    plan: Plan, selfRef: RealRef, other: Annotated[Tensor, In(with_bf16(REALS), const=False)]
) -> None:
    """The angle of the point (other, selfRef), in place."""
    _atan2(plan, selfRef, other, selfRef)


def _atan2(plan: Plan, y: Tensor, x: Tensor, out: Tensor) -> None:
    dtype = inexact(require.promotion(y, x))
    kernel = kernels.atan2_by_signs if _on_950_core(plan, dtype) else kernels.atan2
    launch(plan, kernel, dtype, y, x, out=out, reserving=ON_CORE)


def _on_950_core(plan: Plan, dtype: DType) -> bool:
    """Those kernels are open, and some treat -0 and NaN in their own way."""
    return plan.soc.regbase and inexact(dtype) in ON_CORE


@phase_one("aclnn_sinh.h", on=USUAL - {A950})
def aclnnSinhGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The hyperbolic sine."""
    launch_in_type_of_out(plan, kernels.sinh, self, out)


@phase_one("aclnn_sinh.h", on=USUAL - {A950})
def aclnnInplaceSinhGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The hyperbolic sine, in place."""
    launch_inexact(plan, kernels.sinh, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_cosh.h", on=USUAL - {A950})
def aclnnCoshGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The hyperbolic cosine."""
    launch_inexact(plan, kernels.cosh, self, out)


@phase_one("aclnn_cosh.h", on=USUAL - {A950})
def aclnnInplaceCoshGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The hyperbolic cosine, in place."""
    launch_inexact(plan, kernels.cosh, selfRef, selfRef)


@phase_one("aclnn_tanh.h", on=TRAINERS)
def aclnnTanhGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(with_bf16(REALS - {F64}))], out: UpToF32Out
) -> None:
    """The hyperbolic tangent."""
    require.same_format(out, self)
    _tanh(plan, self, out)


@phase_one("aclnn_tanh.h", on=TRAINERS)
def aclnnInplaceTanhGetWorkspaceSize(plan: Plan, selfRef: UpToF32Ref) -> None:
    """The hyperbolic tangent, in place."""
    _tanh(plan, selfRef, selfRef)


def _tanh(plan: Plan, x: Tensor, out: Tensor) -> None:
    require.plain_formats(x)
    kernel = kernels.tanh_without_negative_zero if _on_950_core(plan, x.dtype) else kernels.tanh
    launch_inexact(plan, kernel, x, out, reserving=ON_CORE)


@phase_one("aclnn_asinh.h", on=USUAL - {A950})
def aclnnAsinhGetWorkspaceSize(plan: Plan, input: NumberIn, out: InexactOut) -> None:
    """The inverse hyperbolic sine."""
    _asinh(plan, input, out)


@phase_one("aclnn_asinh.h", on=USUAL - {A950})
def aclnnInplaceAsinhGetWorkspaceSize(plan: Plan, inputRef: InexactRef) -> None:
    """The inverse hyperbolic sine, in place."""
    _asinh(plan, inputRef, inputRef)


def _asinh(plan: Plan, x: Tensor, out: Tensor) -> None:
    kernel = kernels.asinh_without_negative_zero if _on_950_core(plan, x.dtype) else kernels.asinh
    launch_inexact(plan, kernel, x, out)


@phase_one("aclnn_acosh.h", on=USUAL - {A950})
def aclnnAcoshGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The inverse hyperbolic cosine."""
    require.holds(out, self.dtype)
    launch_inexact(plan, kernels.acosh, self, out)


@phase_one("aclnn_acosh.h", on=USUAL - {A950})
def aclnnInplaceAcoshGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """The inverse hyperbolic cosine, in place."""
    launch_inexact(plan, kernels.acosh, selfRef, selfRef)


@phase_one("aclnn_atanh.h", on=USUAL - {A950})
def aclnnAtanhGetWorkspaceSize(plan: Plan, input: NumberIn, out: InexactOut) -> None:
    """The inverse hyperbolic tangent."""
    launch_inexact(plan, kernels.atanh, input, out)


@phase_one("aclnn_atanh.h", on=USUAL - {A950})
def aclnnInplaceAtanhGetWorkspaceSize(plan: Plan, inputRef: InexactRef) -> None:
    """The inverse hyperbolic tangent, in place."""
    launch_inexact(plan, kernels.atanh, inputRef, inputRef)
