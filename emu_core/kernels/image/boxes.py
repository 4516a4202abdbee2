"""Overlaps, encodings and suppression of boxes.

A box's numbers lie along the first axis: its corners (x1, y1, x2, y2), or if it is `centred`
(x, y, width, height). A rotated box has an angle in degrees after those.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel

_TINY = 1e-9


def _least(a: Array, b: Array) -> Array:
    """By the real parts, so that `slopes` can pass complex numbers."""
    return np.where(a.real < b.real, a, b)


def _most(a: Array, b: Array) -> Array:
    return np.where(a.real > b.real, a, b)


def _ends(box: Array, centred: bool = False) -> tuple[Array, Array]:
    return (box[:2] - box[2:4] / 2, box[:2] + box[2:4] / 2) if centred else (box[:2], box[2:4])


def _centre_and_size(box: Array, extra: float = 0) -> tuple[Array, Array]:
    return (box[:2] + box[2:4]) / 2, box[2:4] - box[:2] + extra


def overlap(a: Array, b: Array, of_b: bool = False, margin: float = 0, shared: float = 0) -> Array:
    """As a share of their union, or of b. `margin` lengthens their sides, and `shared` its."""
    common = np.maximum(np.minimum(a[2:4], b[2:4]) - np.maximum(a[:2], b[:2]) + shared, 0).prod(0)
    areas = [_centre_and_size(box, margin)[1].prod(0) for box in (a, b)]
    share: Array = common / (areas[1] if of_b else areas[0] + areas[1] - common)
    return share


@kernel
def overlaps_of_rows(a: Array, b: Array, of_b: bool, margin: float, paired: bool) -> Array:
    """Here a box is a row. Each of a meets each of b, or only its own if they are `paired`."""
    return overlap(
        a.T[:, :, None], b.T[:, :, None] if paired else b.T[:, None], of_b, margin, margin
    )


def penalised(kind: str, a: Array, b: Array, centred: bool) -> tuple[Array, Array]:
    """GIoU, DIoU or CIoU, and the difference of the angles of their diagonals."""
    (low, high), (other_low, other_high) = _ends(a, centred), _ends(b, centred)
    sides, other_sides = high - low, other_high - other_low
    common = _most(_least(high, other_high) - _most(low, other_low), np.zeros(())).prod(0)
    union = sides.prod(0) + other_sides.prod(0) - common + _TINY
    hull, iou = _most(high, other_high) - _least(low, other_low), common / union
    turn = np.arctan(other_sides[0] / other_sides[1]) - np.arctan(sides[0] / sides[1])
    if kind == "GIoU":
        return iou - 1 + union / (hull.prod(0) + _TINY), turn
    apart = (((low + high - other_low - other_high) / 2) ** 2).sum(0) / ((hull**2).sum(0) + _TINY)
    misfit = (2 / np.pi * turn) ** 2 * (kind == "CIoU")
    return iou - apart - misfit**2 / (1 + _TINY - iou + misfit), turn


@kernel
def slopes(kind: str, dy: Array, a: Array, b: Array, centred: bool) -> list[Array]:
    """The gradients of `penalised`, by a small imaginary step in each of the eight numbers."""
    size = 1e-20
    steps = 1j * size * np.eye(8)[..., None]
    moved = np.concatenate([a, b])[:, None] + steps
    return np.split(penalised(kind, moved[:4], moved[4:], centred)[0].imag / size * dy, 2)


def encode(anchor: Array, box: Array, extra: float) -> Array:
    """The shift in units of the anchor's size, then the logarithm of the growth."""
    (centre, size), (to, grown) = _centre_and_size(anchor, extra), _centre_and_size(box, extra)
    return np.concatenate([(to - centre) / size, np.log(grown / size)])


def decode(anchor: Array, deltas: Array, extra: float) -> Array:
    centre, size = _centre_and_size(anchor, extra)
    centre, half = centre + size * deltas[:2], (size * np.exp(deltas[2:4]) - extra) / 2
    return np.concatenate([centre - half, centre + half])


@kernel
def encode_pixels(anchor: Array, box: Array, means: Array, deviations: Array) -> Array:
    """The corners count as pixels, so that each side is 1 longer."""
    return np.asarray((encode(anchor, box, 1) - means) / deviations)


@kernel
def decode_pixels(
    anchor: Array, deltas: Array, means: Array, deviations: Array, growth: float, limits: Array
) -> Array:
    deltas = deltas * deviations + means
    deltas[2:] = np.clip(deltas[2:], -growth, growth)
    return np.asarray(np.clip(decode(anchor, deltas, 1), 0, limits))


@kernel
def encode_rotated(anchor: Array, box: Array, weights: Array) -> Array:
    turn = np.tan(np.radians(box[4:])) - np.tan(np.radians(anchor[4:]))
    return np.asarray(np.concatenate([encode(anchor, box, 0), turn]) * weights)


@kernel
def decode_rotated(anchor: Array, deltas: Array, weights: Array) -> Array:
    deltas = deltas / weights
    angle = np.degrees(np.arctan(np.tan(np.radians(anchor[4:])) + deltas[4:]))
    return np.concatenate([decode(anchor, deltas, 0), angle])


@kernel
def encode_in_cells(anchor: Array, box: Array, stride: Array) -> Array:
    """YOLO's: the centre's place in the anchor's cell, then the logarithm of the growth."""
    (centre, size), (to, grown), least = _centre_and_size(anchor), _centre_and_size(box), 1e-6
    shift = np.clip((to - centre) / stride + 0.5, least, 1 - least)
    return np.concatenate([shift, np.log(np.maximum(grown / size, least))])


def centred_rotated(box: Array) -> Array:
    """From corners and an angle."""
    return np.concatenate([*_centre_and_size(box), box[4:]])


def rotated_overlap(a: Array, b: Array) -> Array:
    """The area that two centred, rotated boxes share.

    In b's frame, a's outline is cut at each side of b, and the rest is flattened onto that side.
    """
    a, b = np.broadcast_arrays(a.astype(float), b.astype(float))
    signs = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]]).reshape(2, 4, *[1] * (a.ndim - 1))
    corners = (signs[0] * a[2] + 1j * signs[1] * a[3]) / 2 * np.exp(1j * np.radians(a[4]))
    outline = (corners + a[0] - b[0] + 1j * (a[1] - b[1])) * np.exp(-1j * np.radians(b[4]))
    for limit in np.abs(b[[2, 3, 2, 3]]) / 2:
        ahead = np.roll(outline, -1, 0)
        crosses = (outline.real > limit) != (ahead.real > limit)
        share = (limit - outline.real) / np.where(crosses, ahead.real - outline.real, np.inf)
        points = np.stack([outline, outline + share * (ahead - outline)], 1)
        flattened = np.minimum(points.real, limit) + 1j * points.imag
        outline = np.concatenate(flattened) * 1j
    area = np.abs((outline.conj() * np.roll(outline, -1, 0)).imag.sum(0)) / 2
    return np.where(area < _TINY, 0, area)


def rotated_share(a: Array, b: Array, of_a: bool = False) -> Array:
    common, areas = rotated_overlap(a, b), (a[2] * a[3], b[2] * b[3])
    share: Array = common / (areas[0] if of_a else areas[0] + areas[1] - common)
    return np.where(np.minimum(*areas) > 0, share, 0)


def survivors(
    boxes: Array, order: Array, share: Callable[[Array, Array], Array], threshold: Any, most: int
) -> Array:
    """Each box in turn, unless it overlaps one that is kept by more than the threshold."""
    kept: list[int] = []
    while len(order) and len(kept) != most:
        kept.append(order[0])
        order = order[1:][~(share(boxes[:, order[:1]], boxes[:, order[1:]]) > threshold)]
    return np.array(kept, np.int32)


def by_score(scores: Array, least: Any) -> Array:
    """Those above a score, with the best first."""
    order = np.argsort(-scores, kind="stable")
    return np.asarray(order[scores[order] > least])
