"""Pooling regions of images, and matching boxes to the cells of a grid."""

import math

import numpy as np

from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    Indices,
    Input,
    Int,
    ListFloat,
    ListInt,
    OpPlan,
    Output,
    Reals,
    adapter,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import U8
from emu_core.base.arrays import Array
from emu_core.kernels.image import regions
from emu_core.kernels.numeric import kernel


def _pool(
    plan: OpPlan,
    way: regions.Aligned | regions.Quantised,
    x: Argument,
    rois: Argument,
    y: Argument,
    shape: ListInt,
) -> None:
    require.shape_rule(x, x.size > 0, "but may not be empty")
    require.value("the size of the result", shape[1:], min(shape[1:]) > 0, "but must be positive")
    given = plan.dense(x), plan.dense(rois), shape[2:]
    plan.launch(regions.pool, way, *given, out=plan.result(y.fit(shape)))


def _aligned(rois: Argument, scale: float, samples: int, end_mode: int) -> regions.Aligned:
    require.rank(rois, 2, 2)
    require.extent(rois, 1, 5, 5)
    require.value("spatial_scale", scale, 0 < scale < math.inf, "but must be positive")
    return regions.Aligned(scale, samples, require.one_of("roi_end_mode", end_mode, range(3)))


@adapter
def ROIAlign(
    plan: OpPlan,
    features: Floats,
    rois: Floats,
    rois_n: Input | None,
    y: FloatOutput,
    *,
    spatial_scale: float,
    pooled_height: int,
    pooled_width: int,
    sample_num: int = 2,
    roi_end_mode: int = 1,
    pool_mode: str = "avg",
) -> None:
    """The mean of bilinear samples in each bin of each region. Not emulated: other pool_modes."""
    require.emulated("pool_mode", pool_mode, pool_mode == "avg")
    way, x = _aligned(rois, spatial_scale, sample_num, roi_end_mode), features.axes_as("NCHW")
    require.emulated("features's format", features.described.format, x.is_packed)
    _pool(plan, way, x, rois, y, (rois.shape[0], x.shape[1], pooled_height, pooled_width))


@adapter
def ROIAlignGrad(
    plan: OpPlan,
    ydiff: Floats,
    rois: Floats,
    rois_n: Input | None,
    xdiff: FloatOutput,
    *,
    xdiff_shape: ListInt,
    pooled_width: int,
    pooled_height: int,
    spatial_scale: float,
    sample_num: int = 2,
    roi_end_mode: int = 1,
) -> None:
    """The gradient of ROIAlign."""
    way = _aligned(rois, spatial_scale, sample_num, roi_end_mode)
    require.rank(xdiff.fit(xdiff_shape), 4, 4)
    require.shape(ydiff, (rois.shape[0], xdiff_shape[1], pooled_height, pooled_width))
    given = plan.dense(ydiff), plan.dense(rois), xdiff_shape
    plan.launch(regions.pool_gradient, way, *given, out=plan.result(xdiff))


def _quantised(rois: Argument, scale: float) -> tuple[regions.Quantised, Argument, int]:
    """The way, the regions with their numbers last, and their count."""
    require.rank(rois, 3, 3)
    require.extent(rois, 1, 5, 5)
    require.value("spatial_scale", scale, 0 < scale < math.inf, "but must be positive")
    return regions.Quantised(scale), rois.permuted((0, 2, 1)), rois.size // 5


@adapter
def PSROIPoolingV2(
    plan: OpPlan,
    x: Floats,
    rois: Floats,
    y: FloatOutput,
    *,
    spatial_scale: float,
    output_dim: int,
    group_size: int,
) -> None:
    """The mean of each bin of each region, from channels that are that bin's own."""
    way, rois, count = _quantised(rois, spatial_scale)
    require.rank(x, 4, 4)
    require.extent(x, 1, *[output_dim * group_size**2] * 2)
    _pool(plan, way, x, rois, y, (count, output_dim, group_size, group_size))


@adapter
def PSROIPoolingGradV2D(
    plan: OpPlan,
    x: Floats,
    rois: Floats,
    y: FloatOutput,
    *,
    spatial_scale: float,
    output_dim: int,
    group_size: int,
    input_size: ListInt,
) -> None:
    """The gradient of PSROIPoolingV2, from that of its result."""
    way, rois, count = _quantised(rois, spatial_scale)
    require.shape(x, (count, output_dim, group_size, group_size))
    require.value("input_size", input_size, len(input_size) == 2, "but must hold 2 values")
    y.fit((rois.shape[0], output_dim * group_size**2, *input_size))
    plan.launch(
        regions.pool_gradient, way, plan.dense(x), plan.dense(rois), y.shape, out=plan.result(y)
    )


@kernel
def _cells_with_centres(boxes: Array, grid: ListInt, strides: ListInt, anchors: int) -> Array:
    column, row = np.floor((boxes[:, :2] + boxes[:, 2:]) / 2 / strides).T
    return np.isin(np.arange(math.prod(grid)), row * grid[1] + column).repeat(anchors)


@adapter
def AnchorResponseFlags(
    plan: OpPlan,
    gt_bboxes: Floats,
    flags: Output,
    *,
    featmap_size: ListInt,
    strides: ListInt,
    num_base_anchors: int,
) -> None:
    """1 for each anchor of each cell in which the centre of a box lies."""
    require.shape(gt_bboxes, (gt_bboxes.size // 4, 4))
    require.dtype(flags, U8)
    for name, values in (("featmap_size", featmap_size), ("strides", strides)):
        require.value(
            name, values, len(values) == 2 and min(values) > 0, "but must be 2 positive values"
        )
    out = plan.result(flags.fit([math.prod(featmap_size) * num_base_anchors]))
    plan.launch(
        _cells_with_centres, plan.dense(gt_bboxes), featmap_size, strides, num_base_anchors, out=out
    )


@kernel
def _assigned(
    overlaps: Array,
    per_box: list[Array],
    per_truth: list[Array],
    thresholds: ListFloat,
    to_all: bool,
) -> Array:
    assigned, responsible, best, best_truth = per_box
    assigned = np.where((best > thresholds[0]) & (responsible != 0), best_truth + 1, assigned)
    for truth, (row, most, where) in enumerate(zip(overlaps, *per_truth, strict=True)):
        chosen = row == most if to_all else np.arange(len(row)) == where
        assigned[chosen & (responsible != 0) & (most > thresholds[1])] = truth + 1
    return assigned


@adapter
def GridAssignPositive(
    plan: OpPlan,
    assigned_gt_inds: Floats,
    overlaps: Floats,
    box_responsible_flags: Reals,
    max_overlaps: Floats,
    argmax_overlaps: Indices,
    gt_max_overlaps: Floats,
    gt_argmax_overlaps: Indices,
    num_gts: Int,
    assigned_gt_inds_pos: FloatOutput,
    *,
    pos_iou_thr: float,
    min_pos_iou: float,
    gt_max_assign_all: bool,
) -> None:
    """Gives each responsible box the number, from 1, of a true box that it fits well or best."""
    require.rank(overlaps, 2, 2)
    truths, count = overlaps.shape
    per_box = assigned_gt_inds, box_responsible_flags, max_overlaps, argmax_overlaps
    given = (
        [plan.dense(x.viewed(count)) for x in per_box],
        [plan.dense(x.viewed(truths)) for x in (gt_max_overlaps, gt_argmax_overlaps)],
    )
    options = (pos_iou_thr, min_pos_iou), gt_max_assign_all
    out = plan.result(assigned_gt_inds_pos.fit([count]))
    plan.launch(_assigned, plan.dense(overlaps), *given, *options, out=out)
