"""Deformable convolution and attention, by interpolating with tents, and overlaps of boxes."""

import numpy as np
import torch
import torch.nn.functional as F

from aclnn_emu import raw
from tests.aclnn.oracle import RETURNS_EARLY, ZERO_WEIGHTS, Out, oracle
from tests.aclnn.oracles.long_context import repeating, with_gradient


def tent(positions, extent):
    """Each pixel's weight in a linear sample."""
    return (1 - (positions[..., None] - torch.arange(extent)).abs()).relu()


def deformed_taps(x, offsets, size, stride, before, dilation):
    parts = offsets.unflatten(1, (3, -1, *size))
    images, (rows, columns) = x.unflatten(1, (parts.shape[2], -1)), offsets.shape[2:]
    taps = x.new_zeros(*x.shape[:2], rows * size[0], columns * size[1])
    for i, j in np.ndindex(size):
        along_x, along_y, weight = parts[:, :, :, i, j].unbind(1)
        ys = along_y + (torch.arange(rows) * stride[0] - before[0] + i * dilation[0])[:, None]
        xs = along_x + torch.arange(columns) * stride[1] - before[1] + j * dilation[1]
        tents = tent(ys, x.shape[2]), tent(xs, x.shape[3])
        found = torch.einsum("ngchw,ngijh,ngijw,ngij->ngcij", images, *tents, weight)
        taps[:, :, i :: size[0], j :: size[1]] = found.flatten(1, 2)
    return taps


@oracle("DeformableConv2d", sums=True, no_nan=ZERO_WEIGHTS, no_empty=RETURNS_EARLY)
def deformable_convolution(draw):
    size, stride, dilation, (groups, moving), (batch, _) = (
        draw.shape(2, longest=2) for _ in range(5)
    )
    padding, nchw = [draw.int(0, 1) for _ in range(4)], {"format": raw.ACL_FORMAT_NCHW}
    x, weight = draw.tensor(batch, 2, 3, 4, **nchw), draw.tensor(4, 2 // groups, *size, **nchw)
    padded = F.pad(x, padding[2:] + padding[:2])
    shape = F.conv2d(padded, weight, None, stride, 0, dilation, groups).shape[2:]
    offsets = draw.tensor(batch, 3 * moving * size[0] * size[1], *shape, **nchw)
    taps = deformed_taps(x, offsets, size, stride, padding[::2], dilation)
    bias = draw.pick(None, draw.tensor(4))
    outs = Out(F.conv2d(taps, weight, bias, size, groups=groups), **nchw), Out(taps, **nchw)
    window = size, [1, 1, *stride], padding, [1, 1, *dilation]
    return (
        x,
        weight,
        offsets,
        bias,
        *window,
        groups,
        moving,
        True,
        outs[0],
        draw.pick(None, outs[1]),
    )


@oracle(
    "MultiScaleDeformableAttnFunction",
    "MultiScaleDeformableAttentionGrad",
    sums=True,
    cases=3,
    no_nan=ZERO_WEIGHTS,
    no_empty=RETURNS_EARLY,
)
def deformable_attention(draw):
    batch, sizes, starts = draw.int(1, 2), [(2, 3), (3, 1)], [0, 6]
    value = repeating(draw, batch, 9, 2, 32)
    # Odd sixty-fourths keep the samples off the pixels' centres, where the gradient jumps.
    odd = (2 * draw.rng.integers(-4, 36, 19) + 1) / 64
    points = draw.given(np.resize(odd, (batch, 32, 2, 2, 4, 2)))
    weights, y = repeating(draw, batch, 32, 2, 2, 4), 0
    leaves = v, p, w = with_gradient(value, points, weights)
    for level, ((high, wide), start) in enumerate(zip(sizes, starts, strict=True)):
        image = v[:, start : start + high * wide].unflatten(1, (high, wide))
        xs, ys = p[:, :, :, level].unbind(-1)
        tents = tent(ys * high - 0.5, high), tent(xs * wide - 0.5, wide)
        y = y + torch.einsum("bhwnd,bqnph,bqnpw,bqnp->bqnd", image, *tents, w[:, :, :, level])
    whole = draw.pick("i4", "i8")
    given = value, draw.given(sizes, whole), draw.given(starts, whole), points, weights
    if draw.name.endswith("Function"):
        return *given, Out(y.flatten(2))
    y.flatten(2).backward(dy := repeating(draw, batch, 32, 64))
    return *given, dy, *(Out(x.grad) for x in leaves)


@oracle("Iou", sums=True, no_nan="a box has finite corners")
def iou(draw):
    (count, others), mode, aligned = draw.shape(2), draw.pick("iou", "iof"), draw.flag()
    a, b = (
        draw.data(
            np.hstack([draw.rng.uniform(0, 3, (n, 2)), draw.rng.uniform(3.1, 5, (n, 2))])
            + draw.rng.uniform(-2, 2, (n, 1))
        )
        for n in (count, count if aligned else others)
    )
    eps = draw.pick(0.0, 0.25)

    def share(p, q):
        def area(x0, y0, x1, y1):
            return max(x1 - x0 + eps, 0) * max(y1 - y0 + eps, 0)

        common = area(*map(max, p[:2], q[:2]), *map(min, p[2:], q[2:]))
        return common / (area(*q) if mode == "iof" else area(*p) + area(*q) - common)

    rows = [
        [share(p, q) for q in (b[at : at + 1] if aligned else b).tolist()]
        for at, p in enumerate(a.tolist())
    ]
    return (
        a,
        b,
        mode,
        eps,
        aligned,
        Out(torch.tensor(rows).reshape(count, 1 if aligned else others)),
    )
