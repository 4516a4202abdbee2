"""Convolution, and unrolling windows into columns."""

import numpy as np
import torch
from torch.nn import functional

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, EDGE, NEWER
from tests.aclnn.oracle import ZERO_WEIGHTS, Out, oracle

FORMATS = {1: raw.ACL_FORMAT_NCL, 2: raw.ACL_FORMAT_NCHW, 3: raw.ACL_FORMAT_NCDHW}


def values(draw, *shape, format=raw.ACL_FORMAT_ND):
    """The older chips multiply in float16, which holds small whole numbers exactly."""
    return draw.tensor(*shape, whole=draw.family not in NEWER, format=format).requires_grad_()


def math_type(draw):
    return int(draw.family not in NEWER)


def layer(draw, rank, transposed, groups, inputs):
    """x, w, bias and y, with the stride, padding, dilation and output padding."""

    def each(least, most, count=rank):
        return [draw.int(least, most) for _ in range(count)]

    size, stride, dilation = each(1, 3), each(1, draw.pick(1, 3)), each(1, 2)
    backward = "Backward" in draw.name
    if rank == 3 and transposed != backward and draw.family is not A950:
        stride[0] = min(stride[0], size[0])
    bounds = stride if backward and rank == 3 else np.maximum(stride, dilation)
    extra = [draw.int(0, bound - 1) * transposed for bound in bounds]
    uneven = rank in {"Convolution": (1, 2), "ConvolutionBackward": (2,)}.get(draw.name, ())
    uneven = uneven and not transposed and draw.flag()
    padding = each(0, 2, 2 * rank if uneven else rank)
    if transposed and rank == 3:
        padding = [min(p, (n - 1) * d) for p, n, d in zip(padding, size, dilation, strict=True)]
    edges = np.reshape(padding if uneven else np.repeat(padding, 2), (rank, 2)).tolist()
    made = draw.int(1, 3)
    x = values(
        draw, *draw.emptied([draw.int(1, 3)]), groups * inputs, *each(5, 7), format=FORMATS[rank]
    )
    channels = (groups * inputs, made) if transposed else (groups * made, inputs)
    w, bias = values(draw, *channels, *size, format=FORMATS[rank]), values(draw, groups * made)
    padded = functional.pad(x, [n for pair in edges[::-1] for n in pair]) if uneven else x
    even = [0] * rank if uneven else padding
    y = torch.convolution(padded, w, bias, stride, even, dilation, transposed, extra, groups)
    return x, w, bias, y, (stride, padding, dilation), extra


@oracle("Convolution", cases=30, slack=2, sums=True, no_nan=ZERO_WEIGHTS)
def convolution(draw):
    rank, transposed, groups = draw.int(1, 3), draw.flag(), draw.int(1, 3)
    if draw.family is EDGE:
        rank, transposed = 2, False
    if transposed and draw.family not in NEWER:
        rank = min(rank, 2)
    x, w, bias, y, window, extra = layer(draw, rank, transposed, groups, draw.int(1, 3))
    if draw.flag():
        bias, y = None, y - bias.reshape(-1, *[1] * rank)
    out = Out(y, format=x.format)
    return x, w, bias, *window, transposed, extra, groups, out, math_type(draw)


@oracle("ConvDepthwise2d", slack=2, sums=True, no_nan=ZERO_WEIGHTS)
def depthwise(draw):
    x, w, bias, y, window, _ = layer(draw, 2, False, draw.int(1, 4), 1)
    return x, w, list(w.shape[2:]), bias, *window, Out(y, format=x.format), math_type(draw)


@oracle("ConvolutionBackward", cases=30, slack=4, sums=True, no_nan=ZERO_WEIGHTS)
def convolution_gradients(draw):
    rank = draw.int(1, 3 if draw.family in NEWER else 2)
    transposed, groups = draw.flag(), draw.int(1, 3)
    x, w, bias, y, window, extra = layer(draw, rank, transposed, groups, draw.int(1, 3))
    y.backward(dy := values(draw, *y.shape, format=x.format))
    mask, outs = some(draw, *(Out(t.grad, format=t.format) for t in (x, w, bias)))
    options = transposed, extra, groups, mask, math_type(draw)
    return dy, x, w, list(bias.shape), *window, *options, *outs


def some(draw, *outs):
    """A mask that keeps one or more of these outputs, and them with None for the rest."""
    mask = [draw.pick(True, True, False) for _ in outs]
    mask[draw.int(0, len(outs) - 1)] = True
    return mask, [out if kept else None for out, kept in zip(outs, mask, strict=True)]


@oracle("ConvTbc", slack=2, sums=True, no_nan=ZERO_WEIGHTS, refuses_empty="no taps or channels")
@oracle(
    "ConvTbcBackward", slack=2, sums=True, no_nan=ZERO_WEIGHTS, no_empty="gradBias is then wrong"
)
def time_first(draw):
    (batch, taps, taken, made), pad = draw.shape(4), draw.int(0, 2)
    x, w, bias = values(draw, 6, batch, taken), values(draw, taps, taken, made), values(draw, made)
    y = torch.conv_tbc(x, w, bias, pad)
    if draw.name == "ConvTbc":
        return x, w, bias, pad, Out(y), math_type(draw)
    y.backward(dy := values(draw, *y.shape))
    return dy, x, w, bias, pad, math_type(draw), Out(x.grad), Out(w.grad), Out(bias.grad)


@oracle("Im2col", "Im2colBackward", sums=True)
def columns(draw):
    x = draw.tensor(*draw.shape(1, 2), draw.int(5, 7), draw.int(5, 7))
    window = [[draw.int(*bounds) for _ in "hw"] for bounds in ((1, 3), (1, 2), (0, 2), (1, 3))]
    y = functional.unfold(x if x.is_complex() else x.double(), *window)
    if draw.name == "Im2col":
        return x, *window, Out(y)
    dy, space = draw.tensor(*y.shape), list(x.shape[-2:])
    return dy, space, *window, Out(functional.fold(dy, space, *window))


@oracle("TransConvolutionWeight", views=False, no_empty="it is drawn in whole tiles")
def tiled_weight(draw):
    weight = draw.tensor(16, 16, 1, draw.int(1, 2), format=FORMATS[2])
    tiles = weight.permute(2, 3, 0, 1).reshape(weight.shape)
    return weight, False, 1, Out(tiles, "f2", FORMATS[2])
