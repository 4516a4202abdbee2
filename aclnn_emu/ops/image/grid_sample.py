"""Sampling an image or a volume at the points of a grid, and making such a grid."""

import math

from aclnn_emu.ops.image.rules import NCDHW, ND, NDHWC, NHWC
from aclnn_emu.ops.shared.arguments import Bools, FloatIn, FloatOut, Ints, UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import BoolArray, Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINERS, TRAINING, Family, Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, F64
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.image import grid_sample
from emu_core.kernels.image.grid_sample import Beyond, Sampling
from emu_core.kernels.image.resize import Filter
from emu_core.kernels.numeric import kernel

_FILTERS = Filter.LINEAR, Filter.NEAREST, Filter.CUBIC
_BEYOND = Beyond.ZEROS, Beyond.EDGE, Beyond.MIRROR
_MAX_AFFINE_EXTENT, _MAX_POINTS = 100_000, 2**31 - 1
_MAX_CHANNELS = 2048
"""The gradients of more are left to the AI CPU."""
_SMALL_IMAGE = 20480
_FAR_OUTSIDE = -100


@phase_one("aclnn_affine_grid.h", on={A2, A3, TRAINING})
def aclnnAffineGridGetWorkspaceSize(
    plan: Plan, theta: UpToF32In, size: Ints, alignCorners: CBool, out: UpToF32Out
) -> None:
    """Where each transform in theta takes each point of an image or a volume of that size."""
    require.same_dtype(out, theta)
    require.value(size.name, size.values, len(size.values) in (4, 5), "but must hold 4 or 5 values")
    batch, _, *extents = size.values
    require.shape(theta, (batch, len(extents), len(extents) + 1))
    require.shape_rule(theta, theta.size > 0, "but may not be empty")
    require.shape(out, (batch, *extents, len(extents)))
    with require.found_late(True):
        require.shape_rule(out, out.size > 0, "but may not be empty")
    fits = max(batch, *extents[-2:]) <= _MAX_AFFINE_EXTENT
    require.value(
        size.name, size.values, fits, f"but N, H and W may be at most {_MAX_AFFINE_EXTENT}"
    )
    grid = kernel(grid_sample.centred_affine_grid)
    plan.launch(grid, plan.dense(theta), extents, alignCorners, out=plan.result(out))


@phase_one("aclnn_grid_sampler2d.h", on=Family)
def aclnnGridSampler2DGetWorkspaceSize(
    plan: Plan,
    input: FloatIn,
    grid: FloatIn,
    interpolationMode: Int64,
    paddingMode: Int64,
    alignCorners: CBool,
    out: FloatOut,
) -> None:
    """The image input at the points of grid, by linear, nearest or cubic interpolation."""
    how = _sampling(2, interpolationMode, paddingMode, alignCorners)
    if how.filter is Filter.CUBIC and not require.any_empty(input, grid):
        offered = plan.soc.family in NEWER and input.dtype is not F64
        reason = f"bicubic, which {plan.soc.name} lacks for {input.dtype.name}"
        require.value("interpolationMode", interpolationMode, offered, reason)
    _sample(plan, 2, how, input, grid, out)


@phase_one("aclnn_grid_sampler3d.h", on=TRAINERS)
def aclnnGridSampler3DGetWorkspaceSize(
    plan: Plan,
    input: FloatIn,
    grid: FloatIn,
    interpolationMode: Int64,
    paddingMode: Int64,
    alignCorners: CBool,
    out: FloatOut,
) -> None:
    """The volume input at the points of grid, by linear or nearest interpolation."""
    require.format_among(input, NCDHW, NDHWC, ND)
    require.format_among(out, NCDHW, NDHWC, ND)
    _sample(plan, 3, _sampling(3, interpolationMode, paddingMode, alignCorners), input, grid, out)


@phase_one("aclnn_grid_sampler2d_backward.h", on=TRAINERS)
def aclnnGridSampler2DBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: FloatIn,
    input: FloatIn,
    grid: FloatIn,
    interpolationMode: Int64,
    paddingMode: Int64,
    alignCorners: CBool,
    outputMask: Bools | None,
    inputGrad: FloatOut,
    gridGrad: FloatOut,
) -> None:
    """The gradients of aclnnGridSampler2D that outputMask asks for. NULL asks for none."""
    if outputMask is not None:
        how = _sampling(2, interpolationMode, paddingMode, alignCorners)
        _gradients(plan, 2, how, gradOutput, input, grid, outputMask, inputGrad, gridGrad)


@phase_one("aclnn_grid_sampler3d_backward.h", on=TRAINERS)
def aclnnGridSampler3DBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: FloatIn,
    input: FloatIn,
    grid: FloatIn,
    interpolationMode: Int64,
    paddingMode: Int64,
    alignCorners: CBool,
    outputMask: Bools | None,
    inputGrad: FloatOut,
    gridGrad: FloatOut,
) -> None:
    """The gradients of aclnnGridSampler3D that outputMask asks for. NULL asks for none."""
    if outputMask is not None:
        how = _sampling(3, interpolationMode, paddingMode, alignCorners)
        _gradients(plan, 3, how, gradOutput, input, grid, outputMask, inputGrad, gridGrad)


def _sampling(rank: int, interpolation: int, padding: int, corners: bool) -> Sampling:
    filter = _FILTERS[
        require.one_of("interpolationMode", interpolation, range(3 if rank == 2 else 2))
    ]
    return Sampling(filter, _BEYOND[require.one_of("paddingMode", padding, range(3))], corners)


def _sample(plan: Plan, rank: int, how: Sampling, x: Tensor, grid: Tensor, out: Tensor) -> None:
    axes = _checked_axes(rank, x, grid, out)
    if not out.size:
        return
    soc, on_core = plan.soc, _samples_on_core(plan.soc, how, x)
    direct = soc.regbase and how.filter is Filter.LINEAR
    with require.found_late(True):
        if axes and (direct or not on_core):
            # aclnn_grid_sampler3d.cpp transposes every result, though only one kernel needs that.
            require.format_among(x, NCDHW, ND)
        points = math.prod(x.shape[1:-1] if axes else x.shape[2:])
        require.shape_rule(x, points <= _MAX_POINTS, f"but may have at most {_MAX_POINTS} points")
    if on_core:
        how = how._replace(stand_in=_stand_in(soc, how, x))
    slots = plan.dense(x, axes=axes), plan.dense(grid)
    plan.launch(kernel(grid_sample.sample), *slots, how, out=plan.result(out, axes=axes))
    plan.reserve(on_core)
    if on_core and not (direct or axes):
        plan.temporary(x, f"{x.name} with its channels last")


def _stand_in(soc: Soc, how: Sampling, x: Tensor) -> int | None:
    """For NaN and infinities in the grid. Only the kernels for large images let them spread."""
    if how.beyond is not Beyond.ZEROS:
        return 0
    large = len(x.shape) == 4 and math.prod(x.shape[1:]) > _SMALL_IMAGE
    spreads = how.filter is Filter.LINEAR and not soc.regbase and (large or soc.family is EDGE)
    return None if spreads else _FAR_OUTSIDE


def _samples_on_core(soc: Soc, how: Sampling, x: Tensor) -> bool:
    if soc.family in NEWER:
        return x.dtype is not F64
    if (len(x.shape), how.filter, how.beyond) != (4, Filter.LINEAR, Beyond.ZEROS):
        return False
    small = x.dtype is not F64 and x.format is not NHWC and math.prod(x.shape[1:]) < _SMALL_IMAGE
    suits = x.shape[1] == 32 and (soc.family, x.dtype) in ((INFERENCE, F32), (EDGE, F16))
    return suits or (small and soc.family is INFERENCE)


def _gradients(
    plan: Plan,
    rank: int,
    how: Sampling,
    dy: Tensor,
    x: Tensor,
    grid: Tensor,
    mask: BoolArray,
    dx: Tensor,
    dgrid: Tensor,
) -> None:
    axes = _checked_axes(rank, x, grid, dy)
    for gradient, tensor in (dx, x), (dgrid, grid):
        require.same_dtype_and_shape(gradient, tensor)
    require.value(mask.name, mask.values, len(mask.values) == 2, "but must hold 2 values")
    if not (dy.size and any(mask.values)):
        return
    soc, channels = plan.soc, x.shape[-1 if axes else 1]
    suits = x.dtype is not F64 and channels <= _MAX_CHANNELS
    if suits and soc.family in NEWER:  # these kernels drop a point that is not finite
        how = how._replace(stand_in=_FAR_OUTSIDE)
    slots = plan.dense(x)._replace(axes=axes), plan.dense(grid), plan.dense(dy)._replace(axes=axes)
    outs = (
        plan.result(dx)._replace(axes=axes) if mask.values[0] else None,
        plan.result(dgrid) if mask.values[1] else None,
    )
    plan.launch(kernel(grid_sample.sample_backward), *slots, how, out=outs)
    transposes = suits and not axes and _transposes_gradients(soc, how, x)
    for wanted, source, result in zip(mask.values, (x, grid), (dx, dgrid), strict=True):
        if not wanted:
            plan.temporary(result, f"{result.name}, which is computed anyway")
        elif not (transposes and result is dx) and (rank == 2 or x.dtype not in (F16, BF16)):
            # The vendor's tests let a volume's gradients lose their format as they are narrowed.
            require.format_carries_over(source, result)
    plan.reserve(transposes or (suits and soc.dav_2201))
    if rank == 3:
        widens = not soc.regbase or channels >= _MAX_CHANNELS
    else:
        widens = soc.family is TRAINING or (x.dtype is BF16 and not soc.regbase)
    if transposes or (widens and x.dtype in (F16, BF16)):
        for tensor in x, dy, dx:
            plan.temporary(tensor, f"{tensor.name} in the kernel's type and layout")


def _transposes_gradients(soc: Soc, how: Sampling, x: Tensor) -> bool:
    """Whether the kernel takes the channels last. The 950's does so only if there are many."""
    if not soc.regbase:
        return soc.family is not TRAINING
    if len(x.shape) == 5:
        return x.shape[1] >= 128
    least = {Beyond.EDGE: 32, Beyond.MIRROR: 128}.get(how.beyond, math.inf)
    return x.dtype is F32 and x.shape[1] >= least


def _checked_axes(rank: int, x: Tensor, grid: Tensor, y: Tensor) -> Axes:
    """The order that puts the channels second. Only a volume can have them last."""
    require.same_dtype([grid, y], x)
    require.rank([x, grid], rank + 2, rank + 2)
    batch, points, last = x.shape[0], grid.shape[1:-1], rank == 3 and x.format is NDHWC
    require.shape_rule(
        x, all(x.shape[1:-1] if last else x.shape[2:]), "which has an empty spatial axis"
    )
    require.shape(grid, (batch, *points, rank))
    require.shape(y, (batch, *points, x.shape[-1]) if last else (*x.shape[:2], *points))
    return (0, 4, 1, 2, 3) if last else None
