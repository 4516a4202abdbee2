"""What keeps a tensor's shape but works along one axis: running results and softmax."""

from collections.abc import Sequence
from typing import Annotated

from aclnn_emu.ops.shared.arguments import (
    COUNTABLE,
    INDICES,
    REALS,
    FloatIn,
    FloatOut,
    IndexOut,
    NumberIn,
    RealIn,
    RealOut,
    ShortIn,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one, phase_two
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.steps import Kernel
from aclnn_emu.vendor.chips import A2, A3, A950, TRAINING, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, WIDE_UNSIGNED, DType
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.reduce import reductions as kernels

_MULTIPLIABLE = DTypes((REALS | WIDE_UNSIGNED | {BF16}) - {BOOL})
_ORDERED = DTypes(REALS | {BF16})


@phase_one("aclnn_cumsum.h", on=Family)
def aclnnCumsumGetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    dim: Int64,
    dtype: DType | int,
    out: Annotated[Tensor, Out(COUNTABLE)],
) -> None:
    """The running sum, of elements converted to dtype."""
    require.dtype(out, COUNTABLE.chosen("dtype", dtype, plan.soc))
    _scan(plan, kernels.running_total, out.dtype, dim, self, out=out)


aclnnCumsum = phase_two(aclnnCumsumGetWorkspaceSize)


@phase_one("aclnn_cumsum.h", on=Family)
def aclnnCumsumV2GetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(COUNTABLE)],
    dim: Int64,
    exclusive: CBool,
    reverse: CBool,
    out: Annotated[Tensor, Out(COUNTABLE)],
) -> None:
    """The running sum, which may stop short of each element, and may run from the end."""
    require.same_dtype(out, self)
    _scan(plan, kernels.running_total, out.dtype, dim, self, out=out, options=(exclusive, reverse))


aclnnCumsumV2 = phase_two(aclnnCumsumV2GetWorkspaceSize)


@phase_one("aclnn_cumprod.h", on={A2, A3})
def aclnnCumprodGetWorkspaceSize(
    plan: Plan,
    input: Annotated[Tensor, In(_MULTIPLIABLE)],
    dim: Annotated[Scalar, In(INDICES)],
    dtype: DType | int,
    out: Annotated[Tensor, Out(_MULTIPLIABLE)],
) -> None:
    """The running product, of elements converted to dtype. ACL_DT_UNDEFINED means out's type."""
    if dtype != DType.ACL_DT_UNDEFINED:
        require.dtype(out, _MULTIPLIABLE.chosen("dtype", dtype, plan.soc))
    _scan(plan, kernels.running_product, out.dtype, int(dim.value.item()), input, out=out)


aclnnCumprod = phase_two(aclnnCumprodGetWorkspaceSize)


@phase_one("aclnn_cumprod.h", on={A2, A3})
def aclnnInplaceCumprodGetWorkspaceSize(
    plan: Plan, input: Annotated[Tensor, InOut(_MULTIPLIABLE)], dim: Annotated[Scalar, In(INDICES)]
) -> None:
    """The running product, in place."""
    _scan(plan, kernels.running_product, input.dtype, int(dim.value.item()), input, out=input)


aclnnInplaceCumprod = phase_two(aclnnInplaceCumprodGetWorkspaceSize)


@phase_one("aclnn_cummax.h", on={A2, A3, TRAINING})
def aclnnCummaxGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Int64, valuesOut: RealOut, indicesOut: IndexOut
) -> None:
    """The greatest element so far, and where it last was."""
    require.rank(self, 1)
    _running_extreme(plan, kernels.running_greatest, self, dim, valuesOut, indicesOut)


aclnnCummax = phase_two(aclnnCummaxGetWorkspaceSize)


@phase_one("aclnn_cummin.h", on=Family)
def aclnnCumminGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_ORDERED)],
    dim: Int64,
    valuesOut: Annotated[Tensor, Out(_ORDERED)],
    indicesOut: IndexOut,
) -> None:
    """The least element so far, and where it last was."""
    _running_extreme(plan, kernels.running_least, self, dim, valuesOut, indicesOut)


aclnnCummin = phase_two(aclnnCumminGetWorkspaceSize)


def _running_extreme(
    plan: Plan, kernel: Kernel, x: Tensor, dim: int, values: Tensor, places: Tensor
) -> None:
    require.rank(x)
    require.shape(values, x.shape)
    require.shape(places, x.shape)
    axes = require.axes(x, "dim", [dim])
    if x.size:
        source, results = plan.dense(x), (plan.result(values, x.dtype), plan.result(places))
        plan.launch(kernel, source, axes, out=results, kind=Kind.POINTWISE)


@phase_one("aclnn_softmax.h", on=Family)
def aclnnSoftmaxGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: FloatOut) -> None:
    """exp(self), over its sum along dim."""
    if self.size:
        _scan(plan, kernels.softmax, self.dtype, dim, self, out=out)


aclnnSoftmax = phase_two(aclnnSoftmaxGetWorkspaceSize)


@phase_one("aclnn_logsoftmax.h")
def aclnnLogSoftmaxGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: FloatOut) -> None:
    """The logarithm of the softmax, of elements converted to out's type."""
    _scan(plan, kernels.log_softmax, out.dtype, dim, self, out=out)


aclnnLogSoftmax = phase_two(aclnnLogSoftmaxGetWorkspaceSize)


@phase_one("aclnn_softmax_backward.h")
def aclnnSoftmaxBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: ShortIn, output: ShortIn, dim: Int64, out: FloatOut
) -> None:
    """The softmax's gradient, from its output."""
    _gradient(plan, kernels.softmax_gradient, gradOutput, output, dim, out)


aclnnSoftmaxBackward = phase_two(aclnnSoftmaxBackwardGetWorkspaceSize)


@phase_one("aclnn_logsoftmax_backward.h")
def aclnnLogSoftmaxBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: ShortIn, output: ShortIn, dim: Int64, out: FloatOut
) -> None:
    """The gradient of the softmax's logarithm, from its output."""
    _gradient(plan, kernels.log_softmax_gradient, gradOutput, output, dim, out)


aclnnLogSoftmaxBackward = phase_two(aclnnLogSoftmaxBackwardGetWorkspaceSize)


def _gradient(plan: Plan, kernel: Kernel, dy: Tensor, y: Tensor, dim: int, out: Tensor) -> None:
    if plan.soc.family is A950 or not require.any_empty(dy, y):
        require.same_dtype(y, dy)
        require.shape(y, dy.shape)
        _scan(plan, kernel, y.dtype, dim, y, dy, out=out)


def _scan(
    plan: Plan,
    kernel: Kernel,
    dtype: DType,
    dim: int,
    *inputs: Tensor,
    out: Tensor,
    options: Sequence[bool] = (),
) -> None:
    x = inputs[0]
    require.rank(x)
    require.shape(out, x.shape)
    axes = require.axes(x, "dim", [dim])
    if x.size:
        slots = [plan.dense(tensor, dtype) for tensor in inputs]
        # No page forbids working in place, so that draws no finding.
        plan.launch(
            kernel, *slots, axes, *options, out=plan.result(out, dtype), kind=Kind.POINTWISE
        )
