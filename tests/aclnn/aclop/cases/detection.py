"""Boxes and regions, one at a time."""

import math

import numpy as np
import torch
import torch.nn.functional as F

from tests.aclnn.aclop.cases import Case, case, gradients, normal, unit
from tests.aclnn.oracles.image_detection import deformed_taps


def upright(count):
    low = torch.rand(count, 2) * 4
    return torch.cat([low, low + 2 + torch.rand(count, 2) * 4], 1)


def area(box, margin=0):
    return (box[2] - box[0] + margin) * (box[3] - box[1] + margin)


def shared(a, b):
    return max(min(a[2], b[2]) - max(a[0], b[0]), 0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0)


def iou(a, b, margin=0):
    return shared(a, b) / (area(a, margin) + area(b, margin) - shared(a, b))


@case("Iou")
def overlaps(name):
    a, b = upright(3), upright(2)
    yield Case([a, b], [torch.tensor([[iou(x, y, 0.5) for x in a] for y in b])], {"eps": 0.5})
    wanted = torch.tensor([[shared(x, y) / area(y, 1) for x in a] for y in b])
    yield Case([a, b], [wanted], {"mode": "iof"})


@case("GIoU", "DIoU", "CIoU", "GIoUGrad", "DIoUGrad")
def penalised(name):
    first, second, values, turns = unit(4, 5), unit(4, 5), [], []
    for p, q in zip(first.T, second.T, strict=True):
        a, b = (torch.cat([x[:2] - x[2:] / 2, x[:2] + x[2:] / 2]) for x in (p, q))
        hull = torch.cat([a[:2].minimum(b[:2]), a[2:].maximum(b[2:])])
        gap = (area(hull) - area(a) - area(b) + shared(a, b)) / area(hull)
        distance = (p[:2] - q[:2]).square().sum() / (hull[2:] - hull[:2]).square().sum()
        turns.append((q[2] / q[3]).atan() - (p[2] / p[3]).atan())
        v = 4 / math.pi**2 * turns[-1] ** 2
        penalty = {"G": gap, "D": distance, "C": distance + v * v / (1 - iou(a, b) + v)}[name[0]]
        values.append(iou(a, b) - penalty)
    dy, *slopes = gradients(y := torch.stack(values), first, second)
    settings = {"trans": True, "is_cross": False}
    if "Grad" in name:
        yield Case([dy, first, second], slopes, settings)
    else:
        yield Case(
            [first, second], [y[None], torch.stack(turns)[None]][: 1 + (name == "CIoU")], settings
        )


@case(
    "BoundingBoxEncode",
    "BoundingBoxDecode",
    "RotatedBoxEncode",
    "RotatedBoxDecode",
    "YoloBoxesEncode",
)
def codes(name):
    anchor, box = torch.tensor([[0.0, 2, 4, 4]]), torch.tensor([[1.0, 1, 9, 4]])
    pixels = (torch.tensor([[3 / 5, -0.5 / 3, math.log(9 / 5), math.log(4 / 3)]]) - 0.5) / 2
    scaling = {"means": [0.5] * 4, "stds": [2.0] * 4, "max_shape": [20, 8]}
    turned = [F.pad(x, (0, 1), value=angle)[..., None] for x, angle in ((anchor, -45), (box, 45))]
    deltas = torch.tensor([3 / 4, -0.5 / 2, math.log(2), math.log(1.5), 2]).reshape(1, 5, 1) * 2
    cells = torch.tensor([[0.5 + 3 / 8, 0.5 - 0.5 / 8, math.log(2), math.log(1.5)]])
    yield {
        "BoundingBoxEncode": Case([anchor, box], [pixels], scaling),
        "BoundingBoxDecode": Case([anchor, pixels], [box.clamp(max=7)], scaling),
        "RotatedBoxEncode": Case(turned, [deltas], {"weight": [2.0] * 5}),
        "RotatedBoxDecode": Case([turned[0], deltas], turned[1:], {"weight": [2.0] * 5}),
        "YoloBoxesEncode": Case([anchor, box, [8]], [cells]),
    }[name]


@case("RotatedOverlaps", "RotatedIou")
def rotated(name):
    """A square against itself, itself turned into a diamond, a bar across it, and one far away."""
    square = torch.tensor([[[1.0, 1, 2, 2, 0]]])
    others = torch.tensor(
        [[[1.0, 1, 2, 2, 90], [1, 1, 2, 2, 45], [1, 1.5, 0.5, 8, 90], [9, 9, 2, 2, 10]]]
    )
    areas = torch.tensor([[[4, 8 * (2**0.5 - 1), 1, 0]]])
    yield Case([square.mT, others.mT], [areas / (8 - areas) if name == "RotatedIou" else areas])


@case("NMSWithMask", "NonMaxSuppressionV4", "RotatedNMS")
def suppression(name):
    boxes, scores, kept = upright(8), torch.rand(8).sort(descending=True)[0], []
    for at, box in enumerate(boxes):
        kept += [at] * all(iou(box, boxes[other]) <= 0.3 for other in kept)
    mask, order = np.isin(range(8), kept).astype("u1"), torch.arange(8).int()
    listed, flipped = torch.cat([boxes, scores[:, None]], 1), [7 - at for at in kept]
    apart = torch.tensor([[0.0, 0, 2, 2, 30], [9, 9, 2, 2, 0]])
    settings = {"iou_threshold": 0.3, "pad_to_max_output_size": True}
    yield {
        "NMSWithMask": Case([listed], [listed, order, mask], settings),
        "NonMaxSuppressionV4": Case(
            [boxes.flip(0), scores.flip(0), 9, *np.float32([0.3, 0])],
            [np.int32([*flipped, *[0] * (9 - len(kept))]), np.int32(len(kept))],
            settings,
        ),
        "RotatedNMS": Case(
            [apart, np.float32([0.2, 0.9]), np.int32(0)],
            [apart.flip(0), np.int32([1, 0])],
            settings,
        ),
    }[name]


@case("ROIAlign", "ROIAlignGrad")
def aligned(name):
    x, rois = normal(2, 3, 9, 9), torch.cat([torch.tensor([[1.0], [0]]), upright(2)], 1)
    pooled = []
    for image, x1, y1, x2, y2 in rois.tolist():
        across = (x1 + (x2 + 1 - x1) * (torch.arange(6) + 0.5) / 6) / 2
        down = (y1 + (y2 + 1 - y1) * (torch.arange(4) + 0.5) / 4) / 2
        grid = torch.stack(torch.meshgrid(across, down, indexing="xy"), -1)[None] / 4 - 1
        pooled.append(F.avg_pool2d(F.grid_sample(x[None, int(image)], grid, align_corners=True), 2))
    dy, dx = gradients(y := torch.cat(pooled), x)
    settings = {
        "spatial_scale": 0.5,
        "pooled_height": 2,
        "pooled_width": 3,
        "xdiff_shape": list(x.shape),
    }
    yield Case([dy, rois], [dx], settings) if "Grad" in name else Case([x, rois], [y], settings)


@case("PSROIPoolingV2", "PSROIPoolingGradV2D")
def position_sensitive(name):
    x, rois = normal(1, 8, 6, 6), torch.tensor([0.0, 2, 0, 9, 3]).reshape(1, 5, 1)
    bins = [
        x[0, 4 * c + 2 * i + j, i, 1 + 2 * j : 3 + 2 * j].mean() for c, i, j in np.ndindex(2, 2, 2)
    ]
    dy, dx = gradients(y := torch.stack(bins).reshape(1, 2, 2, 2), x)
    settings = {"spatial_scale": 0.5, "output_dim": 2, "group_size": 2, "input_size": [6, 6]}
    yield Case([dy, rois], [dx], settings) if "Grad" in name else Case([x, rois], [y], settings)


@case("AnchorResponseFlags", "GridAssignPositive")
def grids(name):
    if name == "AnchorResponseFlags":
        settings = {"featmap_size": [2, 3], "strides": [4, 8], "num_base_anchors": 2}
        flags = np.uint8([0, 0, 0, 0, 1, 0]).repeat(2)
        yield Case([np.float32([[2, 8, 8, 10]])], [flags], settings)
    else:
        table = torch.tensor([[0.9, 0.6, 0.1, 0.8], [0.1, 0.2, 0.3, 0.0]])
        inputs = [-torch.ones(4), table, np.uint8([1, 1, 1, 0]), *table.max(0), *table.max(1), 2]
        settings = {"pos_iou_thr": 0.5, "min_pos_iou": 0.0, "gt_max_assign_all": True}
        yield Case(inputs, [np.float32([1, 1, 2, -1])], settings)


@case("DeformableOffsets", "DeformableOffsetsGrad")
def deformable(name):
    x, offsets = normal(2, 4, 4, 3), normal(2, 12, 2, 4)
    y = deformed_taps(x, offsets, (2, 1), (2, 1), (1, 0), (2, 1))
    dy, *slopes = gradients(y, x, offsets)
    given, wanted = ([dy, x, offsets], slopes) if name.endswith("Grad") else ([x, offsets], [y])
    settings = {"ksize": [2, 1], "pads": [1, 0, 0, 1], "deformable_groups": 2}
    yield Case(given, wanted, settings | {"strides": [1, 1, 2, 1], "dilations": [1, 1, 2, 1]})
