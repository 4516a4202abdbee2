"""What training does to its list of gradients: norms for clipping, and undoing the loss scale."""

import math
from typing import Annotated

from aclnn_emu.ops.foreach.rules import (
    RESERVING,
    ConstResults,
    Tiling,
    finish,
    foreach,
    require_lists,
    reserve,
)
from aclnn_emu.ops.shared.arguments import UP_TO_F32, Reals
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.unwritten import unwritten
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut
from aclnn_emu.planning.descriptors import Scalar, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import F32, F64, I64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.optim import adamw_and_sgd as kernels
from emu_core.kernels.reduce import reductions

_SMALL = Tiling(256, 32)


@foreach("aclnn_foreach_norm.h", on=NEWER, exclusive=True)
def aclnnForeachNormGetWorkspaceSize(
    plan: Plan, x: Reals, scalar: Annotated[Scalar, In(DTypes({F32, F64, I64}))], out: ConstResults
) -> None:
    """Each tensor's norm of order 1 or 2, or on the 950 of infinite order.

    As in the vendor's kernel, an order from 1 to below 2 counts as 1 and any other as 2.
    """
    tiling = _SMALL if plan.soc.regbase else RESERVING
    require_lists(plan, tiling, x, out)
    order = asked = float(scalar.value)
    if order != math.inf or not plan.soc.regbase:
        order = 1 if 1 <= order < 2 else 2
    if order != asked:
        reason = f"but {plan.soc.name} computes the norm of order {order} for that"
        fix = "Call aclnnNorm on each tensor."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "scalar", asked, reason, fix=fix))
    for member, result in zip(x.members, out.members, strict=True):
        require.same_dtype(result, member)
        require.single(result)
        if member.size:
            axes = tuple(range(len(member.shape)))
            plan.launch(reductions.norm, plan.dense(member), axes, order, out=plan.result(result))
        else:
            fill(plan, result, 0)
    finish(plan, tiling, out)


@foreach("aclnn_foreach_non_finite_check_and_unscale.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize(
    plan: Plan,
    scaledGrads: Annotated[TensorList, InOut(UP_TO_F32, const=True)],
    foundInf: Annotated[Tensor, InOut(DTypes({F32}), const=True)],
    invScale: Annotated[Tensor, In(DTypes({F32}))],
) -> None:
    """Multiplies each tensor by invScale, and sets foundInf to 1 if any held an infinity or NaN."""
    require_lists(plan, _SMALL, scaledGrads)
    with require.found_by_tiling():
        require.value("scaledGrads's length", 0, bool(scaledGrads.members), "but must be positive")
        for grad in scaledGrads.members:
            require.shape_rule(grad, grad.size > 0 or plan.soc.regbase, "but may not be empty")
    require.single(foundInf, invScale)
    outs = plan.filled(foundInf), *(plan.updated(grad) for grad in scaledGrads.members)
    plan.launch(kernels.unscale, factor := plan.dense(invScale), out=outs)
    reserve(plan, _SMALL)
    # Hardware checks and scales a copy of a strided tensor. With a factor of 1 nothing is lost.
    if problem := unwritten(scaledGrads.members):
        plan.watch(lambda given: None if given.item() == 1 else problem, factor)
