"""Pooling to a given size, and over whole planes."""

from typing import Annotated

from aclnn_emu.ops.pool.max import PlacesIn, PlacesOut, route_back
from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    FloatIn,
    FloatOut,
    IndexIn,
    Ints,
    UpToF32In,
    UpToF32Out,
)
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, ND, Planes, Shape, each_axis, one_or_each
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER, TRAINERS, TRAINING
from aclnn_emu.vendor.dtypes import F64, I64
from aclnn_emu.vendor.enums import aclFormat
from emu_core.kernels.pool import layers as kernels
from emu_core.kernels.pool.pooling import Adaptive


@phase_one("aclnn_adaptive_avg_pool2d.h")
def aclnnAdaptiveAvgPool2dGetWorkspaceSize(
    plan: Plan, self: UpToF32In, outputSize: Ints, out: UpToF32Out
) -> None:
    """The means of windows that share each spatial axis out evenly."""
    planes = Planes(self, 2)
    require.format_among(self, CHANNELS_FIRST[len(self.shape)])
    _average(plan, planes, outputSize, out)


@phase_one("aclnn_adaptive_avg_pool3d.h", on=NEWER | {INFERENCE})
def aclnnAdaptiveAvgPool3dGetWorkspaceSize(
    plan: Plan, self: UpToF32In, outputSize: Ints, out: UpToF32Out
) -> None:
    """The means of windows that share each spatial axis out evenly."""
    _average(plan, Planes(self, 3), outputSize, out)


@phase_one("aclnn_adaptive_avg_pool2d_backward.h")
def aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, out: UpToF32Out
) -> None:
    """The gradient of aclnnAdaptiveAvgPool2d. Only self's shape is used."""
    _average_gradient(plan, gradOutput, Planes(self, 2), out)


@phase_one("aclnn_adaptive_avg_pool3d_backward.h")
def aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: FloatIn, self: FloatIn, out: FloatOut
) -> None:
    """The gradient of aclnnAdaptiveAvgPool3d. Only self's shape is used."""
    planes, pooled = Planes(self, 3), Planes(gradOutput, 3)
    pooled.require_space()
    filled = 0 not in (self.shape[1:] if plan.soc.regbase else self.shape)
    require.shape_rule(self, filled, "but only the first axis may be empty, and only on the 950")
    if self.dtype is F64 or plan.soc.family is TRAINING:
        reason = f"but {plan.soc.name} takes {self.dtype.name} only when it is pooled to [1, 1, 1]"
        require.shape_rule(gradOutput, pooled.space == (1, 1, 1), reason)
    require.same_format(out, self)
    _average_gradient(plan, gradOutput, planes, out)


@phase_one("aclnn_adaptive_max_pool2d.h", on=TRAINERS)
def aclnnAdaptiveMaxPool2dGetWorkspaceSize(
    plan: Plan,
    self: FloatIn,
    outputSize: Ints,
    outputOut: FloatOut,
    indicesOut: Annotated[Tensor, Out(DTypes({I64}))],
) -> None:
    """The maxima of windows that share each spatial axis out evenly, and their flat indices."""
    planes = Planes(self, 2, self.format is aclFormat.ACL_FORMAT_NHWC)
    _maximum(plan, planes, each_axis(outputSize, 2, 1), outputOut, indicesOut)


@phase_one("aclnn_adaptive_max_pool3d.h", on=NEWER, exclusive=True)
def aclnnAdaptiveMaxPool3dGetWorkspaceSize(
    plan: Plan, self: UpToF32In, outputSize: Ints, outputOut: UpToF32Out, indicesOut: PlacesOut
) -> None:
    """The maxima of windows that share each spatial axis out evenly, and their flat indices."""
    planes = Planes(self, 3)
    if plan.soc.regbase:
        require.format_among(self, CHANNELS_FIRST[4], CHANNELS_FIRST[5], ND)
        extents = one_or_each(outputSize, 3, 0, planes.space)
    else:
        require.format_among(self, CHANNELS_FIRST[4], CHANNELS_FIRST[5])
        extents = each_axis(outputSize, 3, 1)
    _maximum(plan, planes, extents, outputOut, indicesOut)


@phase_one("aclnn_adaptive_max_pool2d_backward.h", on=NEWER, exclusive=True)
def aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, indices: IndexIn, gradInput: UpToF32Out
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    _require_pooled(planes := Planes(self, 2), gradOutput)
    route_back(plan, planes, gradOutput, indices, gradInput)


@phase_one("aclnn_adaptive_max_pool3d_backward.h", on=NEWER, exclusive=True)
def aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, indices: PlacesIn, gradInput: UpToF32Out
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    _require_pooled(planes := Planes(self, 3), gradOutput)
    route_back(plan, planes, gradOutput, indices, gradInput)


@phase_one("aclnn_global_average_pool.h")
def aclnnGlobalAveragePoolGetWorkspaceSize(plan: Plan, self: FloatIn, out: FloatOut) -> None:
    """The mean over all axes but the first two."""
    _require_global(self, out)
    plan.launch(kernels.plane_mean, plan.dense(self), out=plan.result(out))


@phase_one("aclnn_global_max_pool.h")
def aclnnGlobalMaxPoolGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(DTypes(FLOATS))], out: FloatOut
) -> None:
    """The maximum over all axes but the first two."""
    _require_global(self, out)
    if self.size:
        plan.launch(kernels.plane_maximum, plan.dense(self), out=plan.result(out))


def _require_resized(planes: Planes, extents: Shape, y: Tensor) -> None:
    planes.require_space()
    require.same_dtype_and_format(y, planes.tensor)
    require.shape(y, planes.resized(extents))


def _require_pooled(planes: Planes, dy: Tensor) -> None:
    require.same_dtype_and_format(dy, planes.tensor)
    require.shape(dy, planes.resized(Planes(dy, len(planes.space)).space))


def _require_global(x: Tensor, y: Tensor) -> None:
    require.rank(x, 4)
    require.format_among(x, ND, CHANNELS_FIRST[4], CHANNELS_FIRST[5])
    require.same_dtype_and_format(y, x)
    require.shape(y, x.shape[:2] + (1,) * (len(x.shape) - 2))


def _average(plan: Plan, planes: Planes, outputSize: IntArray, y: Tensor) -> None:
    extents = each_axis(outputSize, len(planes.space), 0 if plan.soc.regbase else 1)
    _require_resized(planes, extents, y)
    plan.launch(kernels.adaptive_average, plan.dense(planes.tensor), extents, out=plan.result(y))


def _average_gradient(plan: Plan, dy: Tensor, planes: Planes, dx: Tensor) -> None:
    _require_pooled(planes, dy)
    require.same_dtype(dx, dy)
    require.shape(dx, planes.tensor.shape)
    if dy.size:
        plan.launch(
            kernels.adaptive_average_gradient, plan.dense(dy), planes.space, out=plan.result(dx)
        )


def _maximum(plan: Plan, planes: Planes, extents: Shape, y: Tensor, indices: Tensor) -> None:
    _require_resized(planes, extents, y)
    require.shape(indices, y.shape)
    planes.require_indexable(indices)
    axes = planes.axes
    outs = plan.result(y, axes=axes), plan.result(indices, axes=axes)
    plan.launch(
        kernels.maximum_with_places,
        plan.dense(planes.tensor, axes=axes),
        Adaptive(),
        extents,
        out=outs,
    )
