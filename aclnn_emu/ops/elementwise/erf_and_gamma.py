"""The error and gamma functions."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import FLOATS, REALS, UP_TO_F32, FloatRef, InexactOut, with_bf16
from aclnn_emu.ops.shared.elementwise import ON_CORE, launch_alike, launch_inexact
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS, USUAL
from aclnn_emu.vendor.dtypes import BOOL, F64, I64
from emu_core.kernels.elementwise import pointwise as kernels

ErfIn: TypeAlias = Annotated[Tensor, In(with_bf16(FLOATS | {BOOL, I64}))]
GammaIn: TypeAlias = Annotated[Tensor, In(DTypes(FLOATS))]
GammaOut: TypeAlias = Annotated[Tensor, Out(DTypes(FLOATS))]


@phase_one("aclnn_erf.h", on=TRAINERS)
def aclnnErfGetWorkspaceSize(plan: Plan, self: ErfIn, out: InexactOut) -> None:
    """The error function."""
    launch_inexact(plan, kernels.erf, self, out, reserving=ON_CORE)


@phase_one("aclnn_erf.h", on=TRAINERS)
def aclnnInplaceErfGetWorkspaceSize(plan: Plan, selfRef: FloatRef) -> None:
    """The error function, in place."""
    launch_inexact(plan, kernels.erf, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_erfc.h", on=USUAL - {A950})
def aclnnErfcGetWorkspaceSize(plan: Plan, self: ErfIn, out: InexactOut) -> None:
    """out = 1 - erf(self), accurate in the tail."""
    launch_inexact(plan, kernels.erfc, self, out)


@phase_one("aclnn_erfc.h", on=USUAL - {A950})
def aclnnInplaceErfcGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(with_bf16(FLOATS), const=True)]
) -> None:
    """selfRef = 1 - erf(selfRef), accurate in the tail."""
    launch_inexact(plan, kernels.erfc, selfRef, selfRef)


@phase_one("aclnn_erfinv.h", on=TRAINERS)
def aclnnErfinvGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(with_bf16(REALS - {F64}))], out: InexactOut
) -> None:
    """The inverse of the error function."""
    launch_inexact(plan, kernels.erfinv, self, out, reserving=ON_CORE)


@phase_one("aclnn_erfinv.h", on=TRAINERS)
def aclnnInplaceErfinvGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(UP_TO_F32, const=True)]
) -> None:
    """The inverse of the error function, in place."""
    launch_inexact(plan, kernels.erfinv, selfRef, selfRef, reserving=ON_CORE)


@phase_one("aclnn_lgamma.h")
def aclnnLgammaGetWorkspaceSize(plan: Plan, self: GammaIn, out: GammaOut) -> None:
    """The logarithm of the gamma function's magnitude."""
    require.same_format(out, self)
    launch_alike(plan, kernels.lgamma, self, out=out)


@phase_one("aclnn_digamma.h")
def aclnnDigammaGetWorkspaceSize(plan: Plan, self: GammaIn, out: GammaOut) -> None:
    """The derivative of the gamma function's logarithm."""
    require.same_format(out, self)
    launch_alike(plan, kernels.digamma, self, out=out)
