"""Boxes of object detection: overlaps, encodings and suppression."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    IndexOutput,
    Indices,
    Input,
    Int,
    ListFloat,
    ListInt,
    OpPlan,
    Output,
    adapter,
    also,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import F32, U8
from emu_core.base.arrays import Array
from emu_core.device.steps import Slot
from emu_core.kernels.image import boxes as kernels
from emu_core.kernels.numeric import kernel, widened

_ZEROS, _ONES = (0.0,) * 4, (1.0,) * 4


def _along_first(x: Argument, count: int, rank: int = 2, axis: int = 1) -> Argument:
    """A view with each box's numbers, which lie on this axis, along the first."""
    require.rank(x, rank, rank)
    require.extent(x, axis, count, count)
    return x.permuted([axis, *(other for other in range(rank) if other != axis)])


def _column(name: str, values: Sequence[float], count: int, rank: int = 2) -> Array:
    require.value(name, values, len(values) == count, f"but must hold {count} values")
    return np.array(values, np.float32).reshape(count, *[1] * (rank - 1))


def _is_foreground(mode: str) -> bool:
    return require.one_of("mode", mode, ("iou", "iof")) == "iof"


@kernel
def _overlaps(a: Array, b: Array, of_b: bool, margin: float, shared: float) -> Array:
    return kernels.overlap(a[:, None], b[..., None], of_b, margin, shared)


@adapter
def Iou(
    plan: OpPlan,
    bboxes: Floats,
    gtboxes: Floats,
    overlap: FloatOutput,
    *,
    mode: str = "iou",
    eps: float = 1.0,
) -> None:
    """For each true box and each box, their overlap over their union, or over the true box."""
    given = [plan.dense(_along_first(x, 4)) for x in (bboxes, gtboxes)]
    out = plan.result(overlap.fit((gtboxes.shape[0], bboxes.shape[0])))
    plan.launch(_overlaps, *given, _is_foreground(mode), eps, eps * plan.soc.regbase, out=out)


def _pairs(
    plan: OpPlan, bboxes: Argument, gtboxes: Argument, is_cross: bool, mode: str
) -> list[Slot]:
    require.emulated("is_cross", is_cross, not is_cross)
    require.emulated("mode", mode, not _is_foreground(mode))
    require.shape(gtboxes, bboxes.shape)
    return [plan.dense(_along_first(x, 4, axis=0)) for x in (bboxes, gtboxes)]


@adapter
def CIoU(
    plan: OpPlan,
    bboxes: Floats,
    gtboxes: Floats,
    overlap: FloatOutput,
    atan_sub: FloatOutput,
    *,
    trans: bool = False,
    is_cross: bool = True,
    mode: str = "iou",
) -> None:
    """The complete IoU of each pair of boxes. Not emulated: is_cross, and the mode iof."""
    given = _pairs(plan, bboxes, gtboxes, is_cross, mode)
    outs = tuple(plan.result(y.fit((1, bboxes.shape[1]))) for y in (overlap, atan_sub))
    plan.launch(kernel(kernels.penalised), "CIoU", *given, trans, out=outs)


def _declare(kind: str, word: str) -> None:
    def forward(
        plan: OpPlan,
        bboxes: Floats,
        gtboxes: Floats,
        overlap: FloatOutput,
        *,
        trans: bool = False,
        is_cross: bool = True,
        mode: str = "iou",
    ) -> None:
        given = _pairs(plan, bboxes, gtboxes, is_cross, mode)
        out = plan.result(overlap.fit((1, bboxes.shape[1])))
        plan.launch(kernel(kernels.penalised), kind, *given, trans, out=(out, None))

    def backward(
        plan: OpPlan,
        dy: Floats,
        bboxes: Floats,
        gtboxes: Floats,
        dbboxes: FloatOutput,
        dgtboxes: FloatOutput,
        *,
        trans: bool = False,
        is_cross: bool = True,
        mode: str = "iou",
    ) -> None:
        given = _pairs(plan, bboxes, gtboxes, is_cross, mode)
        outs = tuple(plan.result(y.fit(bboxes.shape)) for y in (dbboxes, dgtboxes))
        plan.launch(
            kernels.slopes, kind, plan.dense(dy.viewed(bboxes.shape[1])), *given, trans, out=outs
        )

    forward.__doc__ = (
        f"The {word} IoU of each pair of boxes. Not emulated: is_cross, and the mode iof."
    )
    backward.__doc__ = f"The gradients of {kind}."
    also(kind)(forward)
    also(f"{kind}Grad")(backward)


_declare("GIoU", "generalised")
_declare("DIoU", "distance")


def _code(
    plan: OpPlan,
    coder: Callable[..., None],
    anchor: Argument,
    other: Argument,
    y: Argument,
    count: int,
    *more: object,
) -> None:
    """Rotated boxes come in batches."""
    require.shape(other, anchor.shape)
    *given, out = (
        _along_first(x, count, 2 if count == 4 else 3) for x in (anchor, other, y.fit(anchor.shape))
    )
    plan.launch(coder, *map(plan.dense, given), *more, out=plan.result(out))


@adapter
def BoundingBoxEncode(
    plan: OpPlan,
    anchor_box: Floats,
    ground_truth_box: Floats,
    delats: FloatOutput,
    *,
    means: ListFloat = _ZEROS,
    stds: ListFloat = _ONES,
) -> None:
    """The shift and the logarithm of the growth that take each anchor to its box, standardised."""
    scaling = _column("means", means, 4), _column("stds", stds, 4)
    _code(plan, kernels.encode_pixels, anchor_box, ground_truth_box, delats, 4, *scaling)


@adapter
def BoundingBoxDecode(
    plan: OpPlan,
    rois: Floats,
    deltas: Floats,
    bboxes: FloatOutput,
    *,
    max_shape: ListInt,
    means: ListFloat = _ZEROS,
    stds: ListFloat = _ONES,
    wh_ratio_clip: float = 0.016,
) -> None:
    """The inverse of BoundingBoxEncode, held within an image of max_shape."""
    require.value("wh_ratio_clip", wh_ratio_clip, wh_ratio_clip > 0, "but must be positive")
    limits = _column("max_shape", max_shape, 2)[[1, 0, 1, 0]] - 1
    scaling = _column("means", means, 4), _column("stds", stds, 4), abs(math.log(wh_ratio_clip))
    _code(plan, kernels.decode_pixels, rois, deltas, bboxes, 4, *scaling, limits)


@adapter
def RotatedBoxEncode(
    plan: OpPlan,
    anchor_box: Floats,
    gt_box: Floats,
    y: FloatOutput,
    *,
    weight: ListFloat = (1.0,) * 5,
) -> None:
    """The shift, the logarithm of the growth, and the change in the angle's tangent."""
    _code(plan, kernels.encode_rotated, anchor_box, gt_box, y, 5, _column("weight", weight, 5, 3))


@adapter
def RotatedBoxDecode(
    plan: OpPlan,
    anchor_box: Floats,
    deltas: Floats,
    y: FloatOutput,
    *,
    weight: ListFloat = (1.0,) * 5,
) -> None:
    """The inverse of RotatedBoxEncode."""
    _code(plan, kernels.decode_rotated, anchor_box, deltas, y, 5, _column("weight", weight, 5, 3))


@adapter
def YoloBoxesEncode(
    plan: OpPlan,
    anchor_boxes: Floats,
    gt_bboxes: Floats,
    stride: Indices,
    encoded_bboxes: FloatOutput,
) -> None:
    """Each centre's place in its anchor's cell, and the logarithm of the growth."""
    strides = plan.dense(stride.viewed(anchor_boxes.size // 4), F32)
    _code(plan, kernels.encode_in_cells, anchor_boxes, gt_bboxes, encoded_bboxes, 4, strides)


@kernel
def _rotated(a: Array, b: Array, corners: bool, of_a: bool | None) -> Array:
    a, b = map(kernels.centred_rotated, (a, b)) if corners else (a, b)
    a, b = a[..., None], b[:, :, None]
    return kernels.rotated_overlap(a, b) if of_a is None else kernels.rotated_share(a, b, of_a)


def _cross(plan: OpPlan, a: Argument, b: Argument, y: Argument, *options: bool | None) -> None:
    given = [plan.dense(_along_first(x, 5, 3)) for x in (a, b)]
    require.extent(b, 0, a.shape[0], a.shape[0])
    plan.launch(
        _rotated, *given, *options, out=plan.result(y.fit((a.shape[0], a.shape[2], b.shape[2])))
    )


@adapter
def RotatedOverlaps(
    plan: OpPlan, boxes: Floats, query_boxes: Floats, overlaps: FloatOutput, *, trans: bool = False
) -> None:
    """The area that each rotated box shares with each query."""
    _cross(plan, boxes, query_boxes, overlaps, trans, None)


@adapter
def RotatedIou(
    plan: OpPlan,
    boxes: Floats,
    query_boxes: Floats,
    iou: FloatOutput,
    *,
    trans: bool = False,
    mode: str = "iou",
    is_cross: bool = True,
) -> None:
    """The overlap of each rotated box and query over their union. Not emulated: no is_cross."""
    require.emulated("is_cross", is_cross, is_cross)
    _cross(plan, boxes, query_boxes, iou, trans, _is_foreground(mode))


@kernel
def _mask_of_survivors(boxes: Array, threshold: float) -> tuple[Array, Array, Array]:
    order = np.arange(boxes.shape[1])
    kept = kernels.survivors(boxes, order, kernels.overlap, threshold, -1)
    return boxes.T, order, np.isin(order, kept)


@adapter
def NMSWithMask(
    plan: OpPlan,
    box_scores: Floats,
    selected_boxes: FloatOutput,
    selected_idx: IndexOutput,
    selected_mask: Output,
    *,
    iou_threshold: float = 0.5,
) -> None:
    """Marks the boxes that survive suppression. They must come with the best first."""
    boxes = _along_first(box_scores, 5)
    require.dtype(selected_mask, U8)
    count = box_scores.shape[:1]
    outs = selected_boxes.fit(box_scores.shape), selected_idx.fit(count), selected_mask.fit(count)
    plan.launch(
        _mask_of_survivors, plan.dense(boxes), iou_threshold, out=tuple(map(plan.result, outs))
    )


def _best_upright(
    boxes: Array, scores: Array, thresholds: list[Array], most: int, pads: bool
) -> tuple[Array, Array]:
    corners = np.sort(widened(boxes).reshape(2, 2, -1), 0).reshape(4, -1)
    order = kernels.by_score(scores, thresholds[1])
    kept = kernels.survivors(corners, order, kernels.overlap, thresholds[0], most)
    return np.pad(kept, (0, (most - kept.size) * pads)), np.asarray(kept.size)


@adapter
def NonMaxSuppressionV4(
    plan: OpPlan,
    boxes: Floats,
    scores: Floats,
    max_output_size: Int,
    iou_threshold: Floats,
    score_threshold: Floats,
    selected_indices: IndexOutput,
    valid_outputs: IndexOutput,
    *,
    pad_to_max_output_size: bool = False,
) -> None:
    """The indices of the best boxes that survive suppression, and how many there are."""
    given = plan.dense(_along_first(boxes, 4)), plan.dense(scores.viewed(boxes.shape[0]))
    thresholds = [plan.dense(x.viewed()) for x in (iou_threshold, score_threshold)]
    outs = plan.result(selected_indices.fit([max_output_size])), plan.result(valid_outputs.fit(()))
    plan.launch_sizing(
        _best_upright, *given, thresholds, max_output_size, pad_to_max_output_size, out=outs
    )


def _best_rotated(
    boxes: Array, scores: Array, corners: bool, iou: float, least: float, most: int
) -> tuple[Array, Array]:
    centred = widened(boxes)
    if corners:
        centred = kernels.centred_rotated(centred) * np.array([[1], [1], [1], [1], [-1]])
    kept = kernels.survivors(
        centred, kernels.by_score(scores, least), kernels.rotated_share, iou, most
    )
    return boxes.T[kept], kept


@adapter
def RotatedNMS(
    plan: OpPlan,
    boxes: Floats,
    scores: Floats,
    labels: Input,
    selected_detections: FloatOutput,
    keep_indices: IndexOutput,
    *,
    iou_threshold: float,
    score_threshold: float = 0.0,
    max_output_size: int = -1,
    mode: int = 0,
) -> None:
    """The best rotated boxes that survive suppression. Mode 1 has corners. Not emulated: labels."""
    require.emulated("labels", "given", not labels.shape)
    given = plan.dense(_along_first(boxes, 5)), plan.dense(scores.viewed(boxes.shape[0]))
    options = (
        bool(require.one_of("mode", mode, (0, 1))),
        iou_threshold,
        score_threshold,
        max_output_size,
    )
    outs = selected_detections.fit(boxes.shape), keep_indices.fit(boxes.shape[:1])
    plan.launch_sizing(_best_rotated, *given, *options, out=tuple(map(plan.result, outs)))
