"""Finding and replacing infinities and NaN, and reading the sign bit."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import REALS, BoolOut, RealIn, with_bf16
from aclnn_emu.ops.shared.elementwise import launch, launch_alike
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BOOL, F64, WIDE_UNSIGNED
from emu_core.calls.c_types import CFloat
from emu_core.kernels.elementwise import pointwise as kernels

_NO_DOUBLE = with_bf16(REALS - {F64})
_SIGNED = with_bf16(REALS | WIDE_UNSIGNED)


@phase_one("aclnn_isfinite.h", on=TRAINERS)
def aclnnIsFiniteGetWorkspaceSize(plan: Plan, self: RealIn, out: BoolOut) -> None:
    """Whether each element is neither infinite nor NaN."""
    launch(plan, kernels.is_finite, self.dtype, self, out=out, result=BOOL)


@phase_one("aclnn_is_inf.h", on=NEWER | {INFERENCE})
def aclnnIsInfGetWorkspaceSize(
    plan: Plan, x: RealIn, out: Annotated[Tensor, Out(DTypes({BOOL}), const=True)]
) -> None:
    """Whether each element is infinite."""
    with require.found_by_tiling():
        require.rank(x)
    launch(plan, kernels.is_inf, x.dtype, x, out=out, result=BOOL)


@phase_one("aclnn_isposinf.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnIsPosInfGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_NO_DOUBLE)], out: BoolOut
) -> None:
    """Whether each element is positive infinity."""
    launch(
        plan, kernels.equal, self.dtype, self, np.asarray(np.inf, np.float32), out=out, result=BOOL
    )


@phase_one("aclnn_isneginf.h", on=NEWER | {INFERENCE}, exclusive=True)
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
    """Whether each element is negative, or is -0."""
    launch(plan, kernels.sign_bit, self.dtype, self, out=out, result=BOOL)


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
    launch_alike(plan, kernels.nan_to_num, self, *map(np.asarray, (nan, posinf, neginf)), out=out)


@phase_one("aclnn_nan_to_num.h", on=NEWER, exclusive=True)
def aclnnInplaceNanToNumGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_NO_DOUBLE)],
    nan: CFloat,
    posinf: CFloat,
    neginf: CFloat,
) -> None:
    """Replace NaN and the two infinities with these values, in place."""
    launch_alike(
        plan, kernels.nan_to_num, selfRef, *map(np.asarray, (nan, posinf, neginf)), out=selfRef
    )
