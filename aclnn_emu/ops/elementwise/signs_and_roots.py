"""Signs, magnitudes, reciprocals, squares and square roots."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    REALS,
    InexactOut,
    InexactRef,
    NumberIn,
    NumberOut,
    RealOut,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import (
    ON_CORE,
    inexact,
    launch,
    launch_alike,
    launch_inexact,
    part_type,
    pass_on,
    reserve_block,
)
from aclnn_emu.ops.shared.lossy import launch_in_type_of_out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C32,
    C64,
    COMPLEX,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
)
from emu_core.kernels.elementwise import pointwise as kernels

_SIZED = with_bf16(REALS, newer={C64}).also({A950: {C32}})
_NEGATABLE = with_bf16(FLOATS | COMPLEX | {I8, I32, I64})
_SIGNED = with_bf16(FLOATS | COMPLEX | {BOOL, I32, I64})
_SQUARABLE = DTypes({F16, BF16, F32, I32, I64})


@phase_one("aclnn_abs.h")
def aclnnAbsGetWorkspaceSize(plan: Plan, self: Annotated[Tensor, In(_SIZED)], out: RealOut) -> None:
    """The magnitude, which for a complex number is real."""
    size = part_type(self.dtype)
    require.dtype(out, size)
    require.same_format(out, self)
    require.plain_formats(self)
    if self.dtype in (U8, BOOL):
        pass_on(plan, self, self.dtype, out)
        return
    kernel = kernels.absolute if size is self.dtype else kernels.magnitude
    launch(
        plan, kernel, self.dtype, self, out=out, result=size, reserving=ON_CORE | {I16, C32, C64}
    )


@phase_one("aclnn_neg.h", on=TRAINERS | {EDGE})
def aclnnNegGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_NEGATABLE)], out: NumberOut
) -> None:
    """out = -self."""
    require.holds(out, self.dtype)
    launch(plan, kernels.negative, self.dtype, self, out=out, reserving=ON_CORE)


@phase_one("aclnn_neg.h", on=TRAINERS | {EDGE})
def aclnnInplaceNegGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_NEGATABLE)]
) -> None:
    """selfRef = -selfRef."""
    launch(plan, kernels.negative, selfRef.dtype, selfRef, out=selfRef, reserving=ON_CORE)


@phase_one("aclnn_sign.h", on=NEWER)
def aclnnSignGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SIGNED)], result: Annotated[Tensor, Out(_SIGNED)]
) -> None:
    """-1, 0 or 1; for a complex number, its direction."""
    with require.found_late(self.dtype is BF16):  # for which aclnn_sign.cpp skips this test
        require.same_dtype(result, self)
    dtype = I32 if self.dtype is BOOL else self.dtype
    launch(plan, kernels.sign, dtype, self, out=result, any_rank=True, reserving=ON_CORE)


@phase_one("aclnn_reciprocal.h")
def aclnnReciprocalGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """out = 1 / self."""
    require.same_format(out, self)
    _reciprocal(plan, self, out)


@phase_one("aclnn_reciprocal.h")
def aclnnInplaceReciprocalGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(with_bf16(FLOATS | COMPLEX), const=True)]
) -> None:
    """selfRef = 1 / selfRef."""
    _reciprocal(plan, selfRef, selfRef)


def _reciprocal(plan: Plan, x: Tensor, out: Tensor) -> None:
    launch_inexact(plan, kernels.reciprocal, x, out)
    reserve_block(plan, x.dtype in ON_CORE)


@phase_one("aclnn_square.h", on={A950}, exclusive=True, reserves={A950})
def aclnnSquareGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SQUARABLE)], out: Annotated[Tensor, Out(_SQUARABLE)]
) -> None:
    """out = self * self."""
    require.same_format(out, self)
    require.plain_formats(self)
    launch_alike(plan, kernels.square, self, out=out)


@phase_one("aclnn_sqrt.h", on=TRAINERS)
def aclnnSqrtGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """The square root."""
    require.holds(out, self.dtype)
    dtype = F64 if self.dtype is I64 else inexact(self.dtype)
    launch(plan, kernels.sqrt, dtype, self, out=out, reserving=ON_CORE)


@phase_one("aclnn_sqrt.h", on=TRAINERS)
def aclnnInplaceSqrtGetWorkspaceSize(plan: Plan, self: InexactRef) -> None:
    """The square root, in place."""
    launch_inexact(plan, kernels.sqrt, self, self, reserving=ON_CORE)


@phase_one("aclnn_rsqrt.h", on=Family)
def aclnnRsqrtGetWorkspaceSize(plan: Plan, self: NumberIn, out: InexactOut) -> None:
    """One over the square root. Integers are converted to out's type first."""
    launch_in_type_of_out(plan, kernels.rsqrt, self, out)


@phase_one("aclnn_rsqrt.h", on=Family)
def aclnnInplaceRsqrtGetWorkspaceSize(plan: Plan, selfRef: InexactRef) -> None:
    """One over the square root, in place."""
    launch_inexact(plan, kernels.rsqrt, selfRef, selfRef, reserving=ON_CORE)
