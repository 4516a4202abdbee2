"""Pooling and unpooling, with their gradients."""

import math

import numpy as np
import torch
from torch.nn import functional

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER, TRAINING
from tests.aclnn.oracle import Out, oracle

FORMATS = {3: raw.ACL_FORMAT_NCL, 4: raw.ACL_FORMAT_NCHW, 5: raw.ACL_FORMAT_NCDHW}
CHANNELS_LAST = {2: raw.ACL_FORMAT_NHWC, 3: raw.ACL_FORMAT_NDHWC}


def rank_of(draw):
    return 3 if "3d" in draw.name else 2


def torch_function(draw, name):
    return getattr(functional, f"{name}{rank_of(draw)}d")


def planes(draw, ties=False):
    shape = (*draw.shape(1, 2, longest=3), *(draw.int(5, 8) for _ in range(rank_of(draw))))
    x = draw.tensor(*shape, whole=ties or draw.family not in NEWER, format=FORMATS[len(shape)])
    return x.requires_grad_(x.is_floating_point())


def window(draw):
    """The size, stride and padding, each in any of its spellings."""
    rank = rank_of(draw)
    size = [draw.int(1, 3) for _ in range(draw.pick(1, rank, rank))]
    stride = [draw.int(1, 3) for _ in range(draw.pick(0, 1, rank))]
    return size, stride, [draw.int(0, n // 2) for n in size]


def gradients(draw, x, y):
    y.backward(dy := draw.tensor(*y.shape, whole=draw.family not in NEWER, format=x.format))
    return dy, Out(x.grad, format=x.format)


@oracle("AvgPool2d", "AvgPool3d", "AvgPool2dBackward", "AvgPool3dBackward", sums=True)
def average(draw):
    x, options = planes(draw), (*window(draw), draw.flag(), draw.flag())
    divisor, math_type = draw.pick(0, 0, 3), [int(draw.family not in NEWER)] * (rank_of(draw) == 2)
    older = draw.family not in NEWER and rank_of(draw) == 2
    # The older chips work in float16, and count the whole window even past the padding.
    taps = options[0][0] * options[0][-1] if older and options[-1] else None
    y = torch_function(draw, "avg_pool")(x, *options, divisor or taps)
    dy, dx = gradients(draw, x, y)
    if older:
        y, dx.expected = draw.given(y, "f2"), draw.given(dx.expected, "f2")
    if "Backward" not in draw.name:
        return x, *options, divisor, *math_type, Out(y, format=x.format)
    return dy, x, *options, divisor, *math_type, dx


@oracle("MaxPool")
def maximum(draw):
    x, size = planes(draw), [draw.int(2, 4), draw.int(2, 4)]
    stride = [draw.int(1, 3) for _ in range(draw.int(0, 2))]
    top, left, bottom, right = pads = [draw.int(0, 1) for _ in range(4)]
    padded = functional.pad(x.double(), [left, right, top, bottom], value=-math.inf)
    y = functional.max_pool2d(padded, size, stride or 1, ceil_mode=(ceil := draw.flag()))
    # A window of nothing but padding is dropped.
    inside = functional.pad(torch.ones(1, *x.shape[-2:]), [left, right, top, bottom])
    [seen] = functional.max_pool2d(inside, size, stride or 1, ceil_mode=ceil) > 0
    y = y[..., seen.any(1), :][..., seen.any(0)]
    return x, size, stride, 0, pads, [1], int(ceil), Out(y, format=x.format)


@oracle(
    "MaxPool2dWithIndices",
    "MaxPool3dWithArgmax",
    "MaxPool2dWithIndicesBackward",
    "MaxPool3dWithArgmaxBackward",
    cases=16,
    sums=True,
)
def maximum_with_indices(draw):
    x, rank, newest = planes(draw, ties=draw.flag()), rank_of(draw), draw.family is A950
    options = *window(draw), [draw.int(1, 1 + newest)], draw.flag()
    y, indices = torch_function(draw, "max_pool")(x, *options, return_indices=True)
    dy, dx = gradients(draw, x, y)
    dx, format, index_type = dx.expected, x.format, "i8" if newest else "i4"
    may_be_last = newest and x.ndim == rank + 2 and draw.name != "MaxPool3dWithArgmaxBackward"
    if may_be_last and draw.flag():
        x, y, indices, dy, dx = (t.movedim(-rank - 1, -1) for t in (x, y, indices, dy, dx))
        format = CHANNELS_LAST[rank]
    x, dy = draw.given(x, format=format), draw.given(dy, format=format)
    if "Backward" in draw.name:
        return dy, x, draw.given(indices, index_type, format), *options, Out(dx, format=format)
    return x, *options, Out(y, format=format), Out(indices, index_type, format)


@oracle("MaxPool2dWithMask", "MaxPool2dWithMaskBackward", views=False, cases=16, sums=True)
def maximum_with_mask(draw):
    ceil = draw.flag() and draw.family is not INFERENCE  # which refuses it for some strides
    x, options = planes(draw, ties=draw.flag()), (*window(draw), [1], ceil)
    y, indices = functional.max_pool2d(x, *options, return_indices=True)
    taps, positions = options[0][0] * options[0][-1], y.shape[-2] * y.shape[-1]
    mask = torch.zeros(*y.shape[:-2], taps, 32 * (math.ceil(positions / 16) + 1), dtype=torch.int8)
    record = indices.flatten().int().view(torch.int8)[: None if taps > 1 else 0]
    if "Backward" in draw.name:
        mask.view(-1)[: len(record)] = record
        dy, dx = gradients(draw, x, y)
        return dy, x, draw.given(mask, "i1"), *options, dx
    draw.then(lambda _, got: np.testing.assert_array_equal(got.flatten()[: len(record)], record))
    return x, *options, Out(y, format=x.format), Out(mask, "i1", compare=False)


def output_size(draw):
    return [draw.int(1, 9) for _ in range(rank_of(draw))]


@oracle(
    *(f"AdaptiveAvgPool{n}d{way}" for n in "23" for way in ("", "Backward")),
    sums=True,
    refuses_empty="any axis but the batch",
)
def adaptive_average(draw):
    x, size = planes(draw), output_size(draw)
    if draw.dtype == "f8" or (draw.family is TRAINING and len(size) == 3):
        size = [1, 1, 1]
    y = torch_function(draw, "adaptive_avg_pool")(x, size)
    if "Backward" not in draw.name:
        return x, size, Out(y, format=x.format)
    dy, dx = gradients(draw, x, y)
    if draw.dtype == "f8":  # each element's share is a float
        dx.expected = dy.expand_as(x) * float(np.float32(1 / math.prod(x.shape[-3:])))
    return dy, x, dx


@oracle(*(f"AdaptiveMaxPool{n}d{way}" for n in "23" for way in ("", "Backward")), sums=True)
def adaptive_maximum(draw):
    x, size = planes(draw, ties=draw.flag()), output_size(draw)
    y, indices = torch_function(draw, "adaptive_max_pool")(x, size, return_indices=True)
    index_type = "i8" if rank_of(draw) == 2 else "i4"
    if "Backward" not in draw.name:
        return x, size, Out(y, format=x.format), Out(indices, index_type, x.format)
    dy, dx = gradients(draw, x, y)
    return dy, x, draw.given(indices, index_type, x.format), dx


@oracle("GlobalAveragePool", "GlobalMaxPool", sums=True)
def whole_planes(draw):
    x, reduce = draw.tensor(*draw.shape(4, 6)), torch.amax if "Max" in draw.name else torch.mean
    return x, Out(reduce(x, list(range(2, x.ndim)), keepdim=True))


def unpooling(draw):
    """Pooled values, their places, and the size to go back to with the options that follow it."""
    rank = rank_of(draw)
    x, size = draw.tensor(*draw.shape(rank + 1, rank + 2, 3)), [draw.int(3, 4) for _ in range(rank)]
    indices = draw.tensor(*x.shape, dtype="i8", within=(0, math.prod(size) - 1))
    return x, indices, [size, *[[1, 1, 1]] * 2 * (rank == 3)]


@oracle("MaxUnpool2d", refuses_empty="any axis but the batch")
@oracle("MaxUnpool3d", views=False, refuses_empty="any axis but the batch")
def unpool(draw):
    x, indices, options = unpooling(draw)
    lead = x.shape[: -rank_of(draw)]
    y = x.new_zeros(*lead, *options[0])
    for place in np.ndindex(x.shape):
        y[place[: len(lead)]].view(-1)[indices[place]] = x[place]
    return x, indices, *options, Out(y)


@oracle("MaxUnpool2dBackward", refuses_empty="any axis but the batch")
@oracle("MaxUnpool3dBackward", views=False, refuses_empty="any axis but the batch")
def unpool_gradient(draw):
    (x, indices, options), first = unpooling(draw), -rank_of(draw)
    dy = draw.tensor(*x.shape[:first], *options[0])
    dx = dy.flatten(first).gather(-1, indices.flatten(first)).view(x.shape)
    return dy, x, indices, *options, Out(dx)
