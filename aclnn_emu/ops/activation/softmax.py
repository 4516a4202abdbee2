"""Softmax and its logarithm along one axis, and their gradients."""

from aclnn_emu.ops.shared.arguments import FloatIn, FloatOut, NumberOut, UpToF32In
from aclnn_emu.ops.shared.reduction import launch_along_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, Family
from aclnn_emu.vendor.dtypes import F64
from emu_core.calls.c_types import Int64
from emu_core.device.steps import Kernel
from emu_core.kernels.activation import softmax as kernels


@phase_one("aclnn_softmax.h", on=Family, empty_first=True)
def aclnnSoftmaxGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: FloatOut) -> None:
    """exp(self), over its sum along dim."""
    if self.size:
        launch_along_axis(plan, kernels.softmax, self.dtype, dim, self, out=out)
        plan.reserve(plan.soc.regbase and self.dtype is not F64)


@phase_one("aclnn_logsoftmax.h")
def aclnnLogSoftmaxGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: FloatOut) -> None:
    """The logarithm of the softmax, of elements converted to out's type."""
    launch_along_axis(plan, kernels.log_softmax, out.dtype, dim, self, out=out)
    plan.reserve(bool(self.size) and plan.soc.regbase and out.dtype is not F64)


@phase_one("aclnn_softmax_backward.h", reserves={A950}, empty_first=True)
def aclnnSoftmaxBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, output: UpToF32In, dim: Int64, out: NumberOut
) -> None:
    """The softmax's gradient, from its output."""
    _gradient(plan, kernels.softmax_gradient, gradOutput, output, dim, out)


@phase_one("aclnn_logsoftmax_backward.h", reserves={A950}, empty_first=True)
def aclnnLogSoftmaxBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, output: UpToF32In, dim: Int64, out: NumberOut
) -> None:
    """The gradient of the softmax's logarithm, from its output."""
    _gradient(plan, kernels.log_softmax_gradient, gradOutput, output, dim, out)


def _gradient(plan: Plan, kernel: Kernel, dy: Tensor, y: Tensor, dim: int, out: Tensor) -> None:
    if not require.any_empty(dy, y):
        require.same_dtype_and_shape(y, dy)
        launch_along_axis(plan, kernel, y.dtype, dim, y, dy, out=out)
