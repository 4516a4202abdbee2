"""Finding and replacing infinities and NaN, and reading the sign bit."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import REALS, BoolOut, RealIn, UpToF32In, with_bf16
from aclnn_emu.ops.shared.elementwise import ON_CORE, fill, launch, launch_alike, pass_on
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BOOL, F64, I16, INTEGERS, U8, WIDE_UNSIGNED
from emu_core.calls.c_types import CFloat
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels

_NO_DOUBLE = with_bf16(REALS - {F64})
_WHOLE = INTEGERS | {BOOL}
_SIGNED = with_bf16(REALS | WIDE_UNSIGNED)


@phase_one("aclnn_isfinite.h", on=TRAINERS)
def aclnnIsFiniteGetWorkspaceSize(plan: Plan, self: RealIn, out: BoolOut) -> None:
    """Whether each element is neither infinite nor NaN."""
    if self.dtype in _WHOLE:  # which are not even read
        require.rank(self)
        require.shape(out, self.shape)
        fill(plan, out, True)
        plan.reserve(plan.soc.regbase and bool(plan.steps))
    else:
        _classify(plan, kernels.is_finite, self, out)


@phase_one("aclnn_is_inf.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnIsInfGetWorkspaceSize(
    plan: Plan, x: UpToF32In, out: Annotated[Tensor, Out(DTypes({BOOL}), const=True)]
) -> None:
    """Whether each element is infinite. The vendor's page lists types that it has no kernel for."""
    with require.found_by_tiling():
        require.rank(x)
    with require.found_by_tiling(plan.soc.regbase):  # elsewhere only the page has this rule
        require.shape(out, x.shape)
    _classify(plan, kernels.is_inf, x, out)


def _classify(plan: Plan, kernel: Kernel, x: Tensor, out: Tensor) -> None:
    launch(plan, kernel, x.dtype, x, out=out, result=BOOL, reserving=ON_CORE)
    if plan.steps and x.dtype in ON_CORE and plan.soc.family in (A2, A3, INFERENCE):
        plan.scratch(32 * MIB, "the kernel's system workspace")


@phase_one("aclnn_isposinf.h", on=NEWER | {INFERENCE}, exclusive=True, reserves={A950})
def aclnnIsPosInfGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_NO_DOUBLE)], out: BoolOut
) -> None:
    """Whether each element is positive infinity."""
    launch(
        plan, kernels.equal, self.dtype, self, np.asarray(np.inf, np.float32), out=out, result=BOOL
    )


@phase_one("aclnn_isneginf.h", on=NEWER | {INFERENCE}, exclusive=True, reserves={A950})
def aclnnIsNegInfGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_NO_DOUBLE)], out: BoolOut
) -> None:
    """Whether each element is negative infinity."""
    launch(
        plan, kernels.equal, self.dtype, self, np.asarray(-np.inf, np.float32), out=out, result=BOOL
    )


@phase_one("aclnn_signbit.h", on=TRAINERS)
def aclnnSignbitGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SIGNED)], out: Annotated[Tensor, Out(_SIGNED)]
) -> None:
    """Whether each element is negative. Only the 950 reads the sign of -0 and of NaN."""
    if self.dtype is BOOL:  # out is filled in its own type, for some types by the AI CPU
        reserving = () if out.dtype in (U8, I16, F64) else (BOOL,)
        launch(
            plan, kernels.is_negative, BOOL, self, out=out, result=out.dtype, reserving=reserving
        )
    else:
        kernel = kernels.sign_bit if plan.soc.regbase else kernels.is_negative
        launch(plan, kernel, self.dtype, self, out=out, result=BOOL)


@phase_one("aclnn_nan_to_num.h", on=NEWER, exclusive=True)
def aclnnNanToNumGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_NO_DOUBLE)],
    nan: CFloat,
    posinf: CFloat,
    neginf: CFloat,
    out: Annotated[Tensor, Out(_NO_DOUBLE)],
) -> None:
    """Replace NaN and the two infinities with these values."""
    _replace(plan, self, nan, posinf, neginf, out=out)


@phase_one("aclnn_nan_to_num.h", on=NEWER, exclusive=True)
def aclnnInplaceNanToNumGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_NO_DOUBLE)],
    nan: CFloat,
    posinf: CFloat,
    neginf: CFloat,
) -> None:
    """Replace NaN and the two infinities with these values, in place."""
    _replace(plan, selfRef, nan, posinf, neginf, out=selfRef)


def _replace(plan: Plan, x: Tensor, *values: float, out: Tensor) -> None:
    if x.dtype in _WHOLE:
        require.same_dtype(out, x)
        pass_on(plan, x, x.dtype, out)
    else:
        given = map(np.asarray, values)
        launch_alike(plan, kernels.nan_to_num, x, *given, out=out, reserving=ON_CORE)
