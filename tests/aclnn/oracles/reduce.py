"""Reductions, extremes and statistics."""

import math
import warnings

import numpy as np
import torch

from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.oracle import Out, Ref, oracle


def tied(draw, least=0):
    """Small whole numbers, so that there are ties and zeros."""
    return draw.tensor(*draw.shape(least, 4), within=(-2, 2), whole=True)


def some_axes(draw, x):
    """The dims to pass, which may be none, and those that PyTorch is to reduce."""
    chosen = [int(axis) for axis in draw.rng.permutation(x.ndim) if draw.flag()]
    dims = [axis - draw.pick(0, x.ndim) for axis in chosen]
    return dims, dims or [*range(x.ndim)]


def average(x, *how):
    return torch.mean(x if x.is_complex() else x.double(), *how)


@oracle("ReduceSum", "Mean", "ReduceNansum")
def total(draw):
    x, keep = draw.tensor(*draw.shape(0, 4)), draw.flag()
    if draw.name == "ReduceNansum" and x.is_floating_point():
        x = draw.given(x.masked_fill(x > 0.5, math.nan))
    dims, axes = some_axes(draw, x)
    function = {"ReduceSum": torch.sum, "Mean": average, "ReduceNansum": torch.nansum}[draw.name]
    return x, dims, keep, NUMPY.key_for(draw.dtype), Out(function(x, axes, keep))


@oracle("MeanV2", "MaxV2", "ReduceLogSum")
def perhaps_a_copy(draw):
    x, keep, noop = draw.tensor(*draw.shape(0, 4), within=(1, 9)), draw.flag(), draw.flag()
    dims, axes = some_axes(draw, x)
    function = {"MeanV2": average, "MaxV2": torch.amax, "ReduceLogSum": torch.sum}[draw.name]
    y = function(x, axes, keep)
    y = y.log() if draw.name == "ReduceLogSum" else y
    return x, dims, keep, noop, Out(x if noop and not dims else y)


@oracle("LogSumExp")
def log_sum_exp(draw):
    x, keep = draw.tensor(*draw.shape(0, 4), within=(-120, 120)), draw.flag()
    dims, axes = some_axes(draw, x)
    dtype = "f4" if draw.dtype.kind in "biu" else draw.dtype
    return x, dims, keep, Out(torch.logsumexp(x.double(), axes, keep), dtype)


@oracle("Prod", "ProdDim")
def product(draw):
    x = draw.tensor(*draw.shape(0, 3, longest=2))
    dtype = np.dtype(draw.pick(draw.dtype, "i8") if draw.dtype.kind in "biu" else draw.dtype)
    how = (draw.axis(x), draw.flag()) if draw.name == "ProdDim" else ()
    return x, *how, NUMPY.key_for(dtype), Out(torch.prod(x, *how), dtype)


@oracle("All", "Any")
def truth(draw):
    x, keep = tied(draw), draw.flag()
    dims, axes = some_axes(draw, x)
    return (
        x,
        dims,
        keep,
        Out(getattr(torch, draw.name.lower())(x, axes, keep), draw.pick("?", "u1")),
    )


@oracle("Equal", cases=30)
def equal(draw):
    x = tied(draw)
    changed = x.flatten().clone()
    changed[-1] = changed[-1] == 0
    other = draw.given(draw.pick(x, x, x[None], changed.reshape(x.shape)))
    return x, other, Out(torch.tensor([torch.equal(x, other)]))


@oracle("Max", "Min", "AminmaxAll")
def extreme_of_all(draw):
    x = draw.tensor(*draw.shape(0, 4))
    return x, *map(Out, {"Max": [x.max()], "Min": [x.min()]}.get(draw.name, x.aminmax()))


@oracle("Amax", "Amin", "Aminmax")
def extreme(draw):
    x, keep = draw.tensor(*draw.shape(0, 4)), draw.flag()
    dims, axes = some_axes(draw, x)
    least, greatest = Out(x.amin(axes, keep)), Out(x.amax(axes, keep))
    return x, dims, keep, *{"Amax": [greatest], "Amin": [least]}.get(draw.name, [least, greatest])


@oracle("AminmaxDim")
def bounds(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim, keep = draw.axis(x), draw.flag()
    return x, dim, keep, *map(Out, x.aminmax(dim=dim, keepdim=keep))


@oracle("ArgMax", "ArgMin", "MaxDim", "MinDim")
def first_extreme(draw):
    x = tied(draw)
    if x.is_floating_point() and draw.flag():
        x = draw.given(x.masked_fill(x == 0, math.nan))
    dim, keep = draw.axis(x), draw.flag()
    values, places = (torch.max if "Max" in draw.name else torch.min)(x, dim, keep)
    return x, dim, keep, *[Out(values)] * ("Dim" in draw.name), Out(places, draw.pick("i4", "i8"))


@oracle("Var", "VarCorrection", "VarMean", "Std", "StdMeanCorrection")
def spread(draw):
    x, keep = draw.tensor(*draw.shape(0, 4)), draw.flag()
    dims, axes = some_axes(draw, x)
    correction = draw.flag() if draw.name == "Var" else draw.int(-1, 2)
    function = torch.std_mean if "Std" in draw.name else torch.var_mean
    with warnings.catch_warnings(action="ignore"):  # of too few elements for the correction
        results = function(x, axes, correction=int(correction), keepdim=keep)
    outs = map(Out, results if "Mean" in draw.name else results[:1])
    return x, dims or draw.pick([], None), correction, keep, *outs


@oracle("Norm", "LinalgVectorNorm", cases=20)
def norm(draw):
    x, keep = tied(draw), draw.flag()
    dims, axes = some_axes(draw, x)
    order = draw.pick(0, 1, 2, 3.5, -1, math.inf, -math.inf)
    y = torch.linalg.vector_norm(x.double(), order, axes, keep)
    if draw.name == "Norm":
        return x, order, dims, keep, Out(y)
    dtype = np.dtype(draw.dtype if draw.dtype.name.endswith("float16") and draw.flag() else "f4")
    return x, order, dims, keep, NUMPY.key_for(dtype), Out(y, dtype)


@oracle("Renorm", "InplaceRenorm")
def renorm(draw):
    x = draw.tensor(*draw.shape(2, 4))
    how = draw.pick(0.5, 1, 2, math.inf), draw.axis(x), draw.pick(0.0, 1.0, 2.5)
    y = torch.renorm(x, *how)
    return (x, *how, Out(y)) if draw.name == "Renorm" else (Ref(x, y), *how)
