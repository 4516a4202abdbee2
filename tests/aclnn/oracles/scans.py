"""Running results, softmax and gating."""

import math

import numpy as np
import torch
from torch.nn import functional

from aclnn_emu import raw
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.oracle import Out, Ref, oracle

SOFTMAXES = {"Softmax": torch.softmax, "LogSoftmax": torch.log_softmax}


@oracle("Cumsum")
def cumsum(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim, dtype = draw.axis(x), np.dtype("i8") if draw.dtype.kind == "b" else draw.dtype
    return x, dim, NUMPY.key_for(dtype), Out(x.cumsum(dim), dtype)


@oracle(*SOFTMAXES)
def softmax(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim = draw.axis(x)
    return x, dim, Out(SOFTMAXES[draw.name](x, dim))


@oracle("SoftmaxBackward", "LogSoftmaxBackward", slack=2)
def softmax_gradient(draw):
    x = draw.tensor(*draw.shape(0, 4)).requires_grad_()
    dim, dy = draw.axis(x), draw.tensor(*x.shape)
    y = SOFTMAXES[draw.name.removesuffix("Backward")](x, dim)
    y.backward(dy)
    return dy, draw.given(y), dim, Out(x.grad)


@oracle("CumsumV2", cases=24)
def cumsum_with_options(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim, exclusive, reverse = draw.axis(x), draw.flag(), draw.flag()
    sums = x.flip(dim).cumsum(dim).flip(dim) if reverse else x.cumsum(dim)
    return x, dim, exclusive, reverse, Out(sums - x if exclusive else sums)


@oracle("Cumprod", "InplaceCumprod")
def cumprod(draw):
    x = draw.tensor(*draw.shape(0, 4))
    y = x.cumprod(dim := draw.axis(x))
    if draw.name == "InplaceCumprod":
        return Ref(x, y), dim
    return x, dim, draw.pick(NUMPY.key_for(draw.dtype), raw.ACL_DT_UNDEFINED), Out(y)


@oracle("Cummax", "Cummin")
def running_extreme(draw):
    x = draw.tensor(*draw.shape(int(draw.name == "Cummax"), 3, longest=6), whole=True)
    if x.is_floating_point() and draw.flag():
        x = draw.given(x.masked_fill(x == 0, math.nan))
    values, places = getattr(torch, draw.name.lower())(x, dim := draw.axis(x))
    return x, dim, Out(values), Out(places, draw.pick("i4", "i8"))


@oracle("Glu", "GluBackward")
def glu(draw):
    shape = list(draw.shape(1, 4))
    shape[dim := draw.int(-len(shape), len(shape) - 1)] *= 2
    x = draw.tensor(*shape).requires_grad_()
    y = functional.glu(x, dim)
    y.backward(dy := draw.tensor(*y.shape))
    return (x, dim, Out(y)) if draw.name == "Glu" else (dy, x, dim, Out(x.grad))
