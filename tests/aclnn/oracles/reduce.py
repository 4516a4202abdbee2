"""Reducing, scanning, sorting and searching along axes."""

import math
import warnings

import numpy as np
import torch

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, INFERENCE
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.oracle import RETURNS_EARLY, Out, Ref, oracle
from tests.aclnn.oracles.index import extent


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


@oracle("ReduceSum", "Mean", "ReduceNansum", sums=True, refuses_empty="a complex result")
def total(draw):
    x, keep = draw.tensor(*draw.shape(0, 4)), draw.flag()
    if draw.name == "ReduceNansum" and not x.ndim:  # which the vendor only copies
        return x, [], keep, NUMPY.key_for(draw.dtype), Out(x)
    if draw.name == "ReduceNansum" and x.is_floating_point():
        x = draw.given(x.masked_fill(x > 0.5, math.nan))
    dims, axes = some_axes(draw, x)
    function = {"ReduceSum": torch.sum, "Mean": average, "ReduceNansum": torch.nansum}[draw.name]
    return x, dims, keep, NUMPY.key_for(draw.dtype), Out(function(x, axes, keep))


@oracle("MeanV2", "MaxV2", "ReduceLogSum", refuses_empty="a complex result")
def perhaps_a_copy(draw):
    x, keep, noop = draw.tensor(*draw.shape(0, 4), within=(1, 9)), draw.flag(), draw.flag()
    dims, axes = some_axes(draw, x)
    function = {"MeanV2": average, "MaxV2": torch.amax, "ReduceLogSum": torch.sum}[draw.name]
    y = function(x, axes, keep)
    y = y.log() if draw.name == "ReduceLogSum" and x.numel() else y  # the vendor fills in 0
    return x, dims, keep, noop, Out(x if noop and not dims else y)


@oracle("LogSumExp", sums=True)
def log_sum_exp(draw):
    x, keep = draw.tensor(*draw.shape(0, 4), within=(-120, 120)), draw.flag()
    dims, axes = some_axes(draw, x)
    dtype = "f4" if draw.dtype.kind in "biu" else draw.dtype
    return x, dims, keep, Out(torch.logsumexp(x.double(), axes, keep), dtype)


@oracle("Prod", "ProdDim", refuses_empty="a complex result")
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
    changed[-1:] = changed[-1:] == 0
    other = draw.given(draw.pick(x, x, x[None], changed.reshape(x.shape)))
    return x, other, Out(torch.tensor([torch.equal(x, other)]))


@oracle("Max", "Min", "AminmaxAll", no_empty="nothing has no extreme")
def extreme_of_all(draw):
    x = draw.tensor(*draw.shape(0, 4))
    return x, *map(Out, {"Max": [x.max()], "Min": [x.min()]}.get(draw.name, x.aminmax()))


@oracle("Amax", "Amin", "Aminmax", refuses_empty="Aminmax, unless dim names one axis")
def extreme(draw):
    x, keep = draw.tensor(*draw.shape(0, 4)), draw.flag()
    dims, axes = some_axes(draw, x)
    least, greatest = Out(x.amin(axes, keep)), Out(x.amax(axes, keep))
    if draw.name == "Aminmax" and not dims:
        least, greatest = Out(x), Out(x)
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


@oracle("Var", "VarCorrection", "VarMean", "Std", "StdMeanCorrection", sums=True)
def spread(draw):
    x, keep = draw.tensor(*draw.shape(0, 4)), draw.flag()
    dims, axes = some_axes(draw, x)
    correction = draw.flag() if draw.name == "Var" else draw.int(-1, 2)
    function = torch.std_mean if "Std" in draw.name else torch.var_mean
    with warnings.catch_warnings(action="ignore"):  # of too few elements for the correction
        results = function(x, axes, correction=int(correction), keepdim=keep)
    results = results[0], x.mean(axes, keep)  # a running mean makes NaN of an infinity
    count = math.prod(x.shape[axis] for axis in axes)
    on_device = draw.name == "Var" or ("Mean" in draw.name and draw.family is A950)
    if x.numel() and count <= correction and not on_device:
        results = torch.full_like(results[0], math.inf if count > 1 else math.nan), results[1]
    outs = map(Out, results if "Mean" in draw.name else results[:1])
    return x, dims or draw.pick([], None), correction, keep, *outs


@oracle("Norm", "LinalgVectorNorm", cases=20)
def norm(draw):
    x, keep = tied(draw), draw.flag()
    dims, axes = some_axes(draw, x)
    order = draw.pick(0, 1, 2, 3.5, -1, math.inf, -math.inf)
    y = torch.linalg.vector_norm(x.double(), order, axes, keep)
    dtype = np.dtype(draw.dtype if draw.dtype.name.endswith("float16") and draw.flag() else "f4")
    if draw.name == "Norm":
        return x, order, dims, keep, Out(y, dtype)
    return x, order, dims, keep, NUMPY.key_for(dtype), Out(y, dtype)


@oracle("Renorm", "InplaceRenorm")
def renorm(draw):
    x = draw.tensor(*draw.shape(2, 4))
    how = draw.pick(0.5, 1, 2, math.inf), draw.axis(x), draw.pick(0.0, 1.0, 2.5)
    y = torch.renorm(x, *how)
    return (x, *how, Out(y)) if draw.name == "Renorm" else (Ref(x, y), *how)


@oracle("Cumsum", sums=True)
def cumsum(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim, dtype = draw.axis(x), np.dtype("i8") if draw.dtype.kind == "b" else draw.dtype
    return x, dim, NUMPY.key_for(dtype), Out(x.cumsum(dim), dtype)


@oracle("CumsumV2", cases=24, sums=True)
def cumsum_with_options(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim, exclusive, reverse = draw.axis(x), draw.flag(), draw.flag()
    sums = (x.flip(dim) if reverse else x).cumsum(dim)
    if exclusive and x.numel():
        sums = sums.roll(1, dim if x.ndim else ()).index_fill(dim, torch.tensor(0), 0)
    return x, dim, exclusive, reverse, Out(sums.flip(dim) if reverse else sums)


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
    if draw.name == "Cummin" and draw.family is A950 and x.ndim and draw.dtype != "f8":
        for at in x.isnan().nonzero().tolist():  # what follows a NaN is a run of its own
            rest = (*at[: dim % x.ndim], slice(at[dim] + 1, None), *at[dim % x.ndim + 1 :])
            values[rest], later = x[rest].cummin(0)
            places[rest] = later + at[dim] + 1
    return x, dim, Out(values), Out(places, draw.pick("i4", "i8"))


def with_ties(draw, least=0, most=3):
    """Values with ties, which float16 holds exactly, and sometimes NaN."""
    spare = draw.dtype.name == "bfloat16"  # which cannot be sorted along an axis of 1
    shape = [n and n + spare for n in draw.shape(max(least, spare), most, longest=5)]
    x = draw.tensor(*shape, whole=True)
    if x.is_floating_point() and draw.flag():
        x = draw.given(x.masked_fill(x == 1, math.nan))
    return x


@oracle("Sort", "Argsort")
def sort(draw):
    x, descending = with_ties(draw), draw.flag()
    values, order = x.sort(dim=(dim := draw.axis(x)), descending=descending, stable=True)
    if draw.name == "Argsort":
        return x, dim, descending, Out(order, "i8")
    return x, draw.flag(), dim, descending, Out(values), Out(order, "i8")


@oracle("Topk")
def topk(draw):
    x, largest = with_ties(draw, 1), draw.flag()
    k = draw.int(0, x.shape[dim := draw.axis(x)])
    order = x.argsort(dim=dim, descending=largest, stable=True).narrow(dim, 0, k)
    return x, k, dim, largest, draw.flag(), Out(x.topk(k, dim, largest).values), Out(order, "i8")


@oracle("Kthvalue")
def kthvalue(draw):
    x, keep = with_ties(draw), draw.flag()
    k = draw.int(1, extent(x, dim := draw.axis(x)))
    values = x.kthvalue(k, dim, keep).values
    place = x.argsort(dim=dim, stable=True).index_select(dim, torch.tensor(k - 1))
    return x, k, dim, keep, Out(values), Out(place.view(values.shape), "i8")


@oracle("Median", "NanMedian", "MedianDim", "NanMedianDim", cases=16)
def median(draw):
    x, function = with_ties(draw), torch.nanmedian if "Nan" in draw.name else torch.median
    if "Dim" not in draw.name:
        if not x.numel() and draw.dtype.kind in "iu":
            raise ValueError("NaN is the answer, and no integer")
        return x, Out(function(x))
    values, places = function(x, dim := draw.axis(x), keep := draw.flag())
    if "Nan" in draw.name:  # the page has the first place for a row with no number
        places[values.isnan()] = 0
    return x, dim, keep, Out(values), Out(places, "i8")


@oracle("SearchSorted", "SearchSorteds", "Bucketize")
def search(draw):
    batch = draw.shape(0, 2) if draw.name == "SearchSorted" else ()
    rows, narrow, right = draw.tensor(*batch, draw.int(0, 9), whole=True), draw.flag(), draw.flag()
    rows = draw.given(rows.nan_to_num(0, math.inf, -math.inf))  # NaN has no place in an order
    ordered, order = rows.sort()
    x = draw.tensor(*batch, *draw.shape(bool(batch), 1 if batch else 2), whole=True)
    x = draw.int(0, 3) if draw.name == "SearchSorteds" else x
    out = Out(torch.searchsorted(ordered, x, right=right), "i4" if narrow else "i8")
    if draw.name == "Bucketize":
        return x, draw.given(ordered), narrow, right, out
    if draw.flag():
        return rows, x, narrow, right, draw.given(order, "i8"), out
    return draw.given(ordered), x, narrow, right, None, out


@oracle("IsInScalarTensor", "IsInTensorScalar", no_infinities="as doubles they equal every number")
def is_in(draw):
    x, value, invert = with_ties(draw), draw.pick(0, 2, 2.0, 2.5), draw.flag()
    pair = (value, x) if draw.name == "IsInScalarTensor" else (x, value)
    return *pair, draw.flag(), invert, Out(torch.isin(*pair, invert=invert))


@oracle("Bincount", sums=True)
def bincount(draw):
    x, least = draw.tensor(*draw.emptied([draw.int(1, 12)]), within=(0, 5)), draw.int(0, 8)
    weights = draw.tensor(len(x), dtype=draw.pick("f4", "f8", "i2")) if draw.flag() else None
    return x, weights, least, Out(x.bincount(weights, least), "i8" if weights is None else "f4")


@oracle("Histc")
def histc(draw):
    x, bins = draw.tensor(*draw.shape(0, 3), whole=True), draw.pick(1, 2, 4, 8)
    low, high = draw.pick((0, 0), (0, 2), (1, 3), (2, 2))
    edges = (low - 1, high + 1) if low == high and draw.family is INFERENCE else (low, high)
    return x, bins, low, high, Out(x.double().histc(bins, *edges))


@oracle("Nonzero", "NonzeroV2")
def nonzero(draw):
    x = with_ties(draw, 1)
    if draw.name == "Nonzero":
        return x, Out(x.nonzero(), "i8", room=(x.numel(), x.ndim))
    return x, Out(x.nonzero().T, "i8", room=(x.ndim, x.numel()))


@oracle("MaskedSelect")
def masked_select(draw):
    shape = draw.shape(0, 3)
    x, mask = (draw.tensor(*[draw.pick(1, n, n) for n in shape], dtype=t) for t in (None, "?"))
    room = (torch.broadcast_tensors(x, mask)[0].numel(),)
    return x, draw.given(mask, draw.pick("?", "u1")), Out(x.masked_select(mask), room=room)


def few_values(draw, least):
    return draw.tensor(*draw.shape(least, 3), whole=True, within=(0, draw.pick(1, 3)))


@oracle("Unique", "Unique2")
def unique(draw):
    x = few_values(draw, 0)
    values, inverse, counts = x.unique(return_inverse=True, return_counts=True)
    outs = Out(values, room=(x.numel(),)), Out(inverse, "i8")
    if draw.name == "Unique":
        return x, draw.flag(), True, *outs
    return (
        x,
        draw.flag(),
        draw.flag() or draw.family is A950,
        True,
        *outs,
        Out(counts, "i8", room=(x.numel(),)),
    )


@oracle("UniqueDim", no_nan="slices that hold NaN have no order")
def unique_slices(draw):
    x = few_values(draw, 1)
    values, inverse, counts = x.unique(True, True, True, dim := draw.axis(x))
    outs = Out(values, room=x.shape), Out(inverse, "i8"), Out(counts, "i8", room=inverse.shape)
    return x, True, True, dim, *outs


@oracle("UniqueConsecutive", skips_empty=RETURNS_EARLY)
def runs(draw):
    x, dtype = few_values(draw, 1), "i8"
    dim = draw.pick(None, draw.axis(x))
    values, inverse, counts = x.real.unique_consecutive(True, True, dim)
    outs = Out(values, room=x.shape), Out(inverse, dtype), Out(counts, dtype, room=inverse.shape)
    return x, True, True, 1000 if dim is None else dim, *outs
