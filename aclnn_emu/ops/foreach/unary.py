"""Functions of one argument, for each tensor of a list."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    FEW_THREADS,
    REGISTERS,
    RESERVING,
    ConstResults,
    Numbers,
    Results,
    each,
    foreach,
)
from aclnn_emu.ops.shared.arguments import Reals, RealsRef
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I32, I64
from emu_core.base.arrays import Array
from emu_core.kernels.activation import forward
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import kernel, store_converted, widened

Signed: TypeAlias = Annotated[TensorList, In(DTypes({F16, BF16, F32, I8, I32, I64}))]


# A2's kernels build these three from simpler steps, and widen only bfloat16.
def _negated(x: Array, *, out: Array) -> None:
    np.subtract(np.zeros((), x.dtype), x, out=out)


def _exp_less_one(x: Array, *, out: Array) -> None:
    store_converted(out, np.asarray(np.exp(_as_computed(x)) - 1))


def _log_of_one_more(x: Array, *, out: Array) -> None:
    store_converted(out, np.asarray(np.log(_as_computed(x) + 1)))


def _as_computed(x: Array) -> Array:
    return x if x.dtype == np.float16 else widened(x)


@kernel
def _negated_if_below_zero(x: Array) -> Array:
    """foreach_abs_simt.h, which leaves -0 as it is."""
    return np.where(x >= 0, x, 0 - x)


@foreach("aclnn_foreach_abs.h", on=NEWER, exclusive=True)
def aclnnForeachAbsGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The absolute value of each tensor."""
    each(plan, _negated_if_below_zero if plan.soc.regbase else kernels.absolute, x, out=out)


@foreach("aclnn_foreach_neg.h", on=NEWER, exclusive=True)
def aclnnForeachNegGetWorkspaceSize(plan: Plan, x: Numbers, out: ConstResults) -> None:
    """The negation of each tensor."""
    each(plan, kernels.negative if plan.soc.regbase else _negated, x, out=out)


@foreach("aclnn_foreach_sign.h", on=NEWER, exclusive=True)
def aclnnForeachSignGetWorkspaceSize(plan: Plan, x: Signed, out: ConstResults) -> None:
    """The sign of each tensor."""
    each(plan, kernels.sign, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_reciprocal.h", on=NEWER, exclusive=True)
def aclnnForeachReciprocalGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The reciprocal of each tensor."""
    each(plan, kernels.reciprocal, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_sqrt.h", on=NEWER, exclusive=True)
def aclnnForeachSqrtGetWorkspaceSize(plan: Plan, x: Reals, out: Results) -> None:
    """The square root of each tensor."""
    each(plan, kernels.sqrt, x, out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_exp.h", on=NEWER, exclusive=True)
def aclnnForeachExpGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The exponential of each tensor."""
    each(plan, kernels.exp, x, out=out)


@foreach("aclnn_foreach_expm1.h", on=NEWER, exclusive=True)
def aclnnForeachExpm1GetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """exp(x) - 1 for each tensor. Before the 950 it takes those two steps, and loses a small x."""
    each(plan, kernels.expm1 if plan.soc.regbase else _exp_less_one, x, out=out)


@foreach("aclnn_foreach_log.h", on=NEWER, exclusive=True)
def aclnnForeachLogGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The natural logarithm of each tensor."""
    each(plan, kernels.log, x, out=out)


@foreach("aclnn_foreach_log_inplace.h", on={A950}, exclusive=True)
def aclnnForeachLogInplaceGetWorkspaceSize(plan: Plan, x: RealsRef) -> None:
    """The natural logarithm of each tensor, in place."""
    each(plan, kernels.log, x, out=x, on_950=REGISTERS)


@foreach("aclnn_foreach_log2.h", on=NEWER, exclusive=True)
def aclnnForeachLog2GetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The base-2 logarithm of each tensor."""
    each(plan, kernels.log2, x, out=out)


@foreach("aclnn_foreach_log10.h", on=NEWER, exclusive=True)
def aclnnForeachLog10GetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The base-10 logarithm of each tensor."""
    each(plan, kernels.log10, x, out=out)


@foreach("aclnn_foreach_log1p.h", on=NEWER, exclusive=True)
def aclnnForeachLog1pGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """log(1 + x) for each tensor. Before the 950 it takes those two steps, and loses a small x."""
    each(
        plan,
        kernels.log1p if plan.soc.regbase else _log_of_one_more,
        x,
        out=out,
        on_950=FEW_THREADS,
    )


@foreach("aclnn_foreach_sigmoid.h", on=NEWER, exclusive=True)
def aclnnForeachSigmoidGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The sigmoid of each tensor."""
    each(plan, forward.sigmoid, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_erf.h", on=NEWER, exclusive=True)
def aclnnForeachErfGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The error function of each tensor."""
    each(plan, kernels.erf, x, out=out)


@foreach("aclnn_foreach_erfc.h", on=NEWER, exclusive=True)
def aclnnForeachErfcGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The complementary error function of each tensor."""
    each(plan, kernels.erfc, x, out=out)


@foreach("aclnn_foreach_sin.h", on=NEWER, exclusive=True)
def aclnnForeachSinGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The sine of each tensor."""
    each(plan, kernels.sin, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_cos.h", on=NEWER, exclusive=True)
def aclnnForeachCosGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The cosine of each tensor."""
    each(plan, kernels.cos, x, out=out)


@foreach("aclnn_foreach_tan.h", on=NEWER, exclusive=True)
def aclnnForeachTanGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The tangent of each tensor."""
    each(plan, kernels.tan, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_asin.h", on=NEWER, exclusive=True)
def aclnnForeachAsinGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The inverse sine of each tensor."""
    each(plan, kernels.asin, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_acos.h", on=NEWER, exclusive=True)
def aclnnForeachAcosGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The inverse cosine of each tensor."""
    each(plan, kernels.acos, x, out=out)


@foreach("aclnn_foreach_a_cos_inplace.h", on={A950}, exclusive=True)
def aclnnForeachACosInplaceGetWorkspaceSize(plan: Plan, x: RealsRef) -> None:
    """The inverse cosine of each tensor, in place."""
    each(plan, kernels.acos, x, out=x, on_950=REGISTERS)


@foreach("aclnn_foreach_atan.h", on=NEWER, exclusive=True)
def aclnnForeachAtanGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The inverse tangent of each tensor."""
    each(plan, kernels.atan, x, out=out)


@foreach("aclnn_foreach_sinh.h", on=NEWER, exclusive=True)
def aclnnForeachSinhGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The hyperbolic sine of each tensor."""
    each(plan, kernels.sinh, x, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_cosh.h", on=NEWER, exclusive=True)
def aclnnForeachCoshGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The hyperbolic cosine of each tensor."""
    each(plan, kernels.cosh, x, out=out)


@foreach("aclnn_foreach_tanh.h", on=NEWER, exclusive=True)
def aclnnForeachTanhGetWorkspaceSize(plan: Plan, x: Reals, out: ConstResults) -> None:
    """The hyperbolic tangent of each tensor."""
    each(plan, kernels.tanh, x, out=out)
