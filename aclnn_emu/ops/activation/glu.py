"""The gated linear unit: one half of an axis, scaled by the sigmoid of the other."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import FLOATS, FloatIn, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one, phase_two
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from emu_core.calls.c_types import Int64
from emu_core.kernels.reduce import reductions as kernels

ConstOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS), const=True)]


@phase_one("aclnn_glu.h")
def aclnnGluGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: ConstOut) -> None:
    """The first half of self along dim, times the sigmoid of the second."""
    axis = halved_axis(self, dim, out)
    plan.launch(kernels.gate, plan.dense(self), axis, out=plan.result(out, self.dtype))


aclnnGlu = phase_two(aclnnGluGetWorkspaceSize)


@phase_one("aclnn_glu_backward.h")
def aclnnGluBackwardGetWorkspaceSize(
    plan: Plan, gradOut: FloatIn, self: FloatIn, dim: Int64, out: ConstOut
) -> None:
    """The gated linear unit's gradient, for both halves."""
    require.same_dtype(gradOut, self)
    require.same_dtype(out, self)
    axis = halved_axis(self, dim, gradOut)
    require.shape(out, self.shape)
    dy, x = plan.dense(gradOut), plan.dense(self)
    plan.launch(kernels.gate_gradient, dy, x, axis, out=plan.result(out))


aclnnGluBackward = phase_two(aclnnGluBackwardGetWorkspaceSize)


def halved_axis(x: Tensor, dim: int, half: Tensor) -> int:
    require.rank(x, 1)
    (axis,) = require.axes(x, "dim", [dim])
    require.shape_rule(x, x.shape[axis] % 2 == 0, f"but axis {axis} must be even")
    require.shape(half, [n // 2 if a == axis else n for a, n in enumerate(x.shape)])
    return axis
