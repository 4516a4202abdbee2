"""The p-norm distances between rows."""

import math
from typing import Annotated

from aclnn_emu.ops.shared.arguments import F16_OR_F32, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.data_movement import fill_with
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER, TRAINING
from emu_core.calls.c_types import CFloat, Int64
from emu_core.kernels.linalg import distances as kernels


@phase_one("aclnn_cdist.h", on=NEWER, exclusive=True)
def aclnnCdistGetWorkspaceSize(
    plan: Plan, x1: UpToF32In, x2: UpToF32In, p: CFloat, compute_mode: Int64, out: UpToF32Out
) -> None:
    """From each row of x1 to each row of x2. For a p of 2, compute_mode must be 2."""
    for tensor in (x1, x2, out):
        require.same_dtype(tensor, x1)
        require.rank(tensor, 2)
    _require_same_width(x2, x1)
    require.value("p", p, p >= 0, "but must be 0 or more")
    if abs(p - 2) < 1e-6:
        require.value("compute_mode", compute_mode, compute_mode == 2, "but must be 2 when p is 2")
    if 0 in x1.shape[:-1] + x2.shape[:-1]:
        return
    pairs = _pairs(x1, x2)
    with require.found_late(True):
        require.shape_unless_single(out, pairs)
    if x1.size:
        if plan.soc.regbase:
            plan.temporary(x1, "x1, broadcast")
        else:
            plan.temporary(x1.but(shape=(2, *pairs, x1.shape[-1])), "both rows of each pair")
        kernel = kernels.cdist_in_float32 if plan.soc.regbase else kernels.cdist
        plan.launch(kernel, plan.dense(x1), plan.dense(x2), p, out=plan.result(out))
    else:
        fill_with(plan, out, 0)


@phase_one("aclnn_cdist_backward.h", on=NEWER)
def aclnnCdistBackwardGetWorkspaceSize(
    plan: Plan,
    grad: UpToF32In,
    x1: UpToF32In,
    x2: UpToF32In,
    cdist: UpToF32In,
    p: CFloat,
    out: UpToF32Out,
) -> None:
    """The distances' gradient for x1. A p of -1 means infinity."""
    require.rank(grad, 2, 7)
    for tensor in (x1, x2, cdist, out):
        require.same_dtype(tensor, grad)
        require.rank(tensor, len(grad.shape), len(grad.shape))
    _require_same_width(x2, x1)
    require.shape(cdist, _pairs(x1, x2))
    require.shape(grad, cdist.shape)
    require.shape(out, x1.shape)
    require.value("p", p, not p < 0 or p == -1, "but must be -1, or 0 or more")
    if not require.any_empty(grad, x1):
        with require.found_late(True):
            require.shape(x1, [*grad.shape[:-1], x1.shape[-1]])
        spread = grad.but(shape=(4, *grad.shape, x1.shape[-1]))
        plan.temporary(spread, "the inputs, broadcast to each feature of each pair")
        slots, order = map(plan.dense, (grad, x1, x2, cdist)), math.inf if p == -1 else p
        plan.launch(kernels.cdist_gradient, *slots, order, out=plan.result(out))


@phase_one("aclnn_pdist.h", on={A2, A3, TRAINING})
def aclnnPdistGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(F16_OR_F32)],
    p: CFloat,
    out: Annotated[Tensor, Out(F16_OR_F32)],
) -> None:
    """From each row to each later row."""
    require.same_dtype(out, self)
    require.rank(self, 2, 2)
    require.shape(out, [math.comb(self.shape[0], 2)])
    require.value("p", p, p >= 0, "but must be 0 or more")
    if self.size and out.size:
        plan.launch(kernels.pdist, plan.dense(self), p, out=plan.result(out))
    else:
        fill_with(plan, out, 0)


def _require_same_width(x: Tensor, model: Tensor) -> None:
    width = model.shape[-1]
    require.shape_rule(x, x.shape[-1] == width, f"but its rows must be {model.name}'s {width} long")


def _pairs(x1: Tensor, x2: Tensor) -> list[int]:
    return [*require.broadcast_batch(x1, x2), x1.shape[-2], x2.shape[-2]]
