"""Pooling to a given size, and over whole planes."""

import math
from typing import Annotated

from aclnn_emu.ops.pool.max import PlacesIn, PlacesOut, require_gradients, route_back
from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    FloatIn,
    FloatOut,
    IndexIn,
    Ints,
    UpToF32In,
    UpToF32Out,
)
from aclnn_emu.ops.shared.cube_math import MathType, cube_math
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.layers import (
    CHANNELS_FIRST,
    ND,
    Planes,
    Shape,
    each_axis,
    one_or_each,
    require_fitting_format,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import EDGE, INFERENCE, NEWER, TRAINERS, TRAINING
from aclnn_emu.vendor.dtypes import F32, F64, I32, I64, NUMPY
from aclnn_emu.vendor.enums import aclFormat
from emu_core.device.steps import Decoded, Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.pool import layers as kernels
from emu_core.kernels.pool.pooling import Adaptive

_NHWC = aclFormat.ACL_FORMAT_NHWC
_MAX_UNEVEN_PLANE = 2**24


@phase_one("aclnn_adaptive_avg_pool2d.h")
def aclnnAdaptiveAvgPool2dGetWorkspaceSize(
    plan: Plan, self: UpToF32In, outputSize: Ints, out: UpToF32Out
) -> None:
    """The means of windows that share each spatial axis out evenly."""
    planes = Planes(self, 2)
    require.format_among(self, CHANNELS_FIRST[len(self.shape)])
    _average(plan, planes, each_axis(outputSize, 2, 0 if plan.soc.regbase else 1), out)


@phase_one("aclnn_adaptive_avg_pool3d.h", on=NEWER | {INFERENCE})
def aclnnAdaptiveAvgPool3dGetWorkspaceSize(
    plan: Plan, self: UpToF32In, outputSize: Ints, out: UpToF32Out
) -> None:
    """The means of windows that share each spatial axis out evenly."""
    planes = Planes(self, 3)
    _require_volume(plan, self)
    if plan.soc.regbase:
        require.format_among(self, CHANNELS_FIRST[4], CHANNELS_FIRST[5], ND)
    _average(plan, planes, extents := each_axis(outputSize, 3, 1), out)
    if plan.soc.family in (TRAINING, EDGE):  # adaptive_avg_pool3d_def.cpp builds them no kernel
        with require.found_late(True):
            reason = f"but {plan.soc.name} pools only to [1, 1, 1]"
            require.value("outputSize", extents, max(extents) == 1, reason)


@phase_one("aclnn_adaptive_avg_pool2d_backward.h")
def aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, out: UpToF32Out
) -> None:
    """The gradient of aclnnAdaptiveAvgPool2d. Only self's shape is used."""
    _require_pooled(planes := Planes(self, 2), gradOutput)
    require.shape(out, planes.resized(Planes(out, 2).space))
    if require.any_empty(gradOutput, self):
        return
    whole = gradOutput.shape[-2:] == (1, 1)
    with require.found_late(True):
        require.shape(out, self.shape)
        if not whole:
            require.same_dtype(out, self)
    if not whole and (plan.soc.regbase or (plan.soc.dav_2201 and len(self.shape) == 4)):
        require.format_carries_over(self, out)
    if plan.soc.regbase and not (whole or self.is_packed):
        plan.temporary(self, "self made contiguous")
    _average_gradient(plan, gradOutput, planes, out)


@phase_one("aclnn_adaptive_avg_pool3d_backward.h")
def aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: FloatIn, self: FloatIn, out: FloatOut
) -> None:
    """The gradient of aclnnAdaptiveAvgPool3d. Only self's shape is used."""
    planes, pooled = Planes(self, 3), Planes(gradOutput, 3)
    pooled.require_space()
    _require_volume(plan, self)
    if self.dtype is F64 or plan.soc.family is TRAINING:
        reason = f"but {plan.soc.name} takes {self.dtype.name} only when it is pooled to [1, 1, 1]"
        require.shape_rule(gradOutput, pooled.space == (1, 1, 1), reason)
    _require_pooled(planes, gradOutput)
    require.same_dtype_and_format(out, self)
    require.shape(out, self.shape)
    if self.size:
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
    planes = Planes(self, 2, self.format is _NHWC and len(self.shape) == 4)
    extents = each_axis(outputSize, 2, 1)
    _require_one_empty_axis(self)
    require.same_dtype(outputOut, self)
    require.shape(indicesOut, outputOut.shape)
    if not self.size:
        return
    on_core = plan.soc.family in NEWER and self.dtype is not F64
    reshaped = on_core and (plan.soc.dav_2201 or _divides(planes, extents))  # and so made ND
    labelled = len(self.shape) == 4 and not reshaped
    with require.found_late(True):
        if labelled:
            require.format_among(self, CHANNELS_FIRST[4], _NHWC)
        if on_core and self.format is _NHWC:  # the AI CPU takes three axes as channels first
            require_fitting_format(self)
        if on_core and labelled and planes.axes:
            # adaptive_max_pool2d.cpp sizes its result as if the channels were still last.
            reason = "but in ACL_FORMAT_NHWC, if outputSize does not divide it, W must equal C"
            require.shape_rule(self, self.shape[2] == self.shape[3], reason)
        require.shape(outputOut, planes.resized(extents))
        planes.require_indexable(indicesOut.but(dtype=I32) if on_core else indicesOut)
    if labelled:
        require.format_carries_over(self, outputOut)
        require.format_carries_over(self, indicesOut)
    elif not on_core or _divides(planes, extents):
        require_fitting_format(outputOut, indicesOut)
    plan.reserve(on_core)
    # aclnn_adaptive_max_pool2d.cpp moves the channels to the front, and never back.
    scrambled = on_core and planes.axes and self.shape[-1] > 1 and extents != (1, 1)
    if scrambled:
        reason = "for which hardware writes the results in the order of ACL_FORMAT_NCHW"
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "self's format", self.format, reason))
    _maximum(plan, planes, extents, outputOut, indicesOut, None if scrambled else planes.axes)


@phase_one("aclnn_adaptive_max_pool3d.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAdaptiveMaxPool3dGetWorkspaceSize(
    plan: Plan, self: UpToF32In, outputSize: Ints, outputOut: UpToF32Out, indicesOut: PlacesOut
) -> None:
    """The maxima of windows that share each spatial axis out evenly, and their flat indices."""
    planes = Planes(self, 3)
    if plan.soc.regbase:
        require.format_among(self, CHANNELS_FIRST[4], CHANNELS_FIRST[5], ND)
        extents = one_or_each(outputSize, 3, 1, planes.space)
    else:
        require.format_among(self, CHANNELS_FIRST[4], CHANNELS_FIRST[5])
        extents = each_axis(outputSize, 3, 1)
    _require_one_empty_axis(self)
    _require_resized(planes, extents, outputOut)
    require.shape(indicesOut, outputOut.shape)
    planes.require_indexable(indicesOut)
    if len(self.shape) == 5 and not _divides(planes, extents):
        require.format_carries_over(self, indicesOut)
    elif self.size:
        require_fitting_format(outputOut, indicesOut)
    _maximum(plan, planes, extents, outputOut, indicesOut, None)


@phase_one("aclnn_adaptive_max_pool2d_backward.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, indices: IndexIn, gradInput: UpToF32Out
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    _maximum_gradient(plan, Planes(self, 2), gradOutput, indices, gradInput)
    if len(self.shape) == 3 and plan.steps:  # the result is NCL, although the page has ND
        with require.found_late(True):
            require.format_among(gradInput, CHANNELS_FIRST[3])


@phase_one("aclnn_adaptive_max_pool3d_backward.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, indices: PlacesIn, gradInput: UpToF32Out
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    _maximum_gradient(plan, Planes(self, 3), gradOutput, indices, gradInput)


@phase_one("aclnn_global_average_pool.h")
def aclnnGlobalAveragePoolGetWorkspaceSize(plan: Plan, self: FloatIn, out: FloatOut) -> None:
    """The mean over all axes but the first two."""
    _plan_global(plan, self, out)
    plan.launch(kernels.plane_mean, plan.dense(self), out=plan.result(out))


@phase_one("aclnn_global_max_pool.h")
def aclnnGlobalMaxPoolGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(DTypes(FLOATS))], out: FloatOut
) -> None:
    """The maximum over all axes but the first two."""
    _plan_global(plan, self, out)
    if self.size:
        plan.launch(kernels.plane_maximum, plan.dense(self), out=plan.result(out))
    elif plan.soc.regbase and self.dtype is not F64:  # the other kernels are closed
        fill(plan, out, -math.inf)


def _require_resized(planes: Planes, extents: Shape, y: Tensor) -> None:
    planes.require_space()
    require.same_dtype_and_format(y, planes.tensor)
    require.shape(y, planes.resized(extents))


def _require_pooled(planes: Planes, dy: Tensor) -> None:
    require.same_dtype_and_format(dy, planes.tensor)
    require.shape(dy, planes.resized(Planes(dy, len(planes.space)).space))


def _require_one_empty_axis(x: Tensor) -> None:
    require.shape_rule(x, 0 not in x.shape[1:], "but only the first axis may be empty")


def _require_volume(plan: Plan, x: Tensor) -> None:
    _require_one_empty_axis(x)
    require.shape_rule(x, x.size > 0 or plan.soc.regbase, "but only the 950 takes an empty one")


def _divides(planes: Planes, extents: Shape) -> bool:
    """The vendor then runs its plain max pooling."""
    return not any(n % extent for n, extent in zip(planes.space, extents, strict=True))


def _plan_global(plan: Plan, x: Tensor, y: Tensor) -> None:
    require.rank(x, 4)
    require.format_among(x, ND, CHANNELS_FIRST[4], CHANNELS_FIRST[5])
    require.same_dtype_and_format(y, x)
    require.shape(y, x.shape[:2] + (1,) * (len(x.shape) - 2))
    plan.reserve(plan.soc.regbase and y.size > 0 and x.dtype is not F64)


def _average(plan: Plan, planes: Planes, extents: Shape, y: Tensor) -> None:
    _require_resized(planes, extents, y)
    if not y.size:
        return
    if plan.soc.regbase or max(extents) > 1:  # or it is a plain mean
        _charge_average(plan, planes.tensor)
    as_product = len(extents) == 2 and max(extents) > 1 and plan.soc.family is not INFERENCE
    x = _averaged(plan, planes.tensor, as_product)
    plan.launch(kernels.adaptive_average, x, extents, out=plan.result(y))


def _averaged(plan: Plan, x: Tensor, as_product: bool) -> Slot | Decoded:
    """The older chips take 2-D means as matrix products, whose factors they may narrow."""
    if not as_product or plan.soc.family in NEWER:
        return plan.dense(x)
    return cube_math(plan.soc, x.dtype, MathType.ALLOW_FP32_DOWN_PRECISION).operand(plan, x)


def _average_gradient(plan: Plan, dy: Tensor, planes: Planes, dx: Tensor) -> None:
    x, space = planes.tensor, planes.space
    pooled = dy.shape[-len(space) :]
    gradient = _averaged(plan, dy, len(space) == 2 and max(pooled) > 1)
    out = plan.result(dx, dy.dtype)
    if max(pooled) == 1:
        plan.temporary(x, "each element's share")
        share = NUMPY[dy.dtype].type(NUMPY[F32].type(1 / math.prod(space)))
        plan.launch(kernels.shares, gradient, float(share), space, out=out)
        return
    if len(space) == 3 or not plan.soc.regbase or _has_many_small_windows(planes, pooled):
        _charge_average(plan, x)
    plan.launch(kernels.adaptive_average_gradient, gradient, space, out=out)


def _has_many_small_windows(planes: Planes, pooled: Shape) -> bool:
    """Of the 950's three kernels for the 2-D gradient, only the one for these has a workspace."""
    x, window = planes.tensor, [-(-n // m) for n, m in zip(planes.space, pooled, strict=True)]
    wide = math.prod(pooled) >= 16 and pooled[1] * NUMPY[x.dtype].itemsize >= 32
    return wide and math.prod(window) < 256 and math.prod(x.shape[:-2]) >= 128


def _charge_average(plan: Plan, x: Tensor) -> None:
    if not plan.soc.regbase:
        plan.temporary(x, f"{x.name} rearranged")
    plan.reserve(plan.soc.family in NEWER)


def _maximum_gradient(plan: Plan, planes: Planes, dy: Tensor, indices: Tensor, dx: Tensor) -> None:
    x = planes.tensor
    require_gradients(planes, dy, indices, dx)
    require.same_format(indices, x)
    require.rank(dy, len(x.shape), len(x.shape))
    if require.any_empty(dy, x):
        return
    with require.found_late(True):
        _require_pooled(planes, dy)
        if plan.soc.dav_2201 and not _divides(planes, dy.shape[-len(planes.space) :]):
            reason = f"but planes that do not divide evenly may hold {_MAX_UNEVEN_PLANE} elements"
            require.shape_rule(x, math.prod(planes.space) <= _MAX_UNEVEN_PLANE, reason)
    route_back(plan, planes, dy, indices, dx)


def _maximum(
    plan: Plan, planes: Planes, extents: Shape, y: Tensor, indices: Tensor, axes: Axes
) -> None:
    outs = plan.result(y, axes=axes), plan.result(indices, axes=axes)
    plan.launch(
        kernels.maximum_with_places,
        plan.dense(planes.tensor, axes=planes.axes),
        Adaptive(),
        extents,
        out=outs,
    )
