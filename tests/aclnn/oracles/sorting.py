"""Sorting, searching, counting, and results whose shapes depend on the data."""

import math

import torch

from tests.aclnn.oracle import Out, oracle
from tests.aclnn.oracles.index import extent


def tied(draw, least=0, most=3):
    """Values with ties, which float16 holds exactly, and sometimes NaN."""
    shape = [n + (draw.dtype.name == "bfloat16") for n in draw.shape(least, most, longest=5)]
    x = draw.tensor(*shape, whole=True)
    if x.is_floating_point() and draw.flag():
        x = draw.given(x.masked_fill(x == 1, math.nan))
    return x


@oracle("Sort", "Argsort")
def sort(draw):
    x, descending = tied(draw), draw.flag()
    values, order = x.sort(dim=(dim := draw.axis(x)), descending=descending, stable=True)
    if draw.name == "Argsort":
        return x, dim, descending, Out(order, "i8")
    return x, draw.flag(), dim, descending, Out(values), Out(order, "i8")


@oracle("Topk")
def topk(draw):
    x, largest = tied(draw, 1), draw.flag()
    k = draw.int(0, x.shape[dim := draw.axis(x)])
    order = x.argsort(dim=dim, descending=largest, stable=True).narrow(dim, 0, k)
    return x, k, dim, largest, draw.flag(), Out(x.topk(k, dim, largest).values), Out(order, "i8")


@oracle("Kthvalue")
def kthvalue(draw):
    x, keep = tied(draw), draw.flag()
    k = draw.int(1, extent(x, dim := draw.axis(x)))
    values = x.kthvalue(k, dim, keep).values
    place = x.argsort(dim=dim, stable=True).index_select(dim, torch.tensor(k - 1))
    return x, k, dim, keep, Out(values), Out(place.view(values.shape), "i8")


@oracle("Median", "NanMedian", "MedianDim", "NanMedianDim", cases=16)
def median(draw):
    x, function = tied(draw), torch.nanmedian if "Nan" in draw.name else torch.median
    if "Dim" not in draw.name:
        return x, Out(function(x))
    values, places = function(x, dim := draw.axis(x), keep := draw.flag())
    if "Nan" in draw.name:  # the page has the first place for a row with no number
        places[values.isnan()] = 0
    return x, dim, keep, Out(values), Out(places, "i8")


@oracle("SearchSorted", "SearchSorteds", "Bucketize")
def search(draw):
    batch = draw.shape(0, 2) if draw.name == "SearchSorted" else ()
    rows, narrow, right = draw.tensor(*batch, draw.int(0, 9), whole=True), draw.flag(), draw.flag()
    ordered, order = rows.sort()
    x = draw.tensor(*batch, *draw.shape(bool(batch), 1 if batch else 2), whole=True)
    x = draw.int(0, 3) if draw.name == "SearchSorteds" else x
    out = Out(torch.searchsorted(ordered, x, right=right), "i4" if narrow else "i8")
    if draw.name == "Bucketize":
        return x, draw.given(ordered), narrow, right, out
    if draw.flag():
        return rows, x, narrow, right, draw.given(order, "i8"), out
    return draw.given(ordered), x, narrow, right, None, out


@oracle("IsInScalarTensor", "IsInTensorScalar")
def is_in(draw):
    x, value, invert = tied(draw), draw.pick(0, 2, 2.0, 2.5), draw.flag()
    pair = (value, x) if draw.name == "IsInScalarTensor" else (x, value)
    return *pair, draw.flag(), invert, Out(torch.isin(*pair, invert=invert))


@oracle("Bincount")
def bincount(draw):
    x, least = draw.tensor(draw.int(1, 12), within=(0, 5)), draw.int(0, 8)
    weights = draw.tensor(len(x), dtype=draw.pick("f4", "f8", "i2")) if draw.flag() else None
    return x, weights, least, Out(x.bincount(weights, least), "i8" if weights is None else "f4")


@oracle("Histc")
def histc(draw):
    x, bins = draw.tensor(*draw.shape(0, 3), whole=True), draw.pick(1, 2, 4, 8)
    low, high = draw.pick((0, 0), (0, 2), (1, 3), (2, 2))
    return x, bins, low, high, Out(x.double().histc(bins, low, high))


@oracle("Nonzero", "NonzeroV2")
def nonzero(draw):
    x = tied(draw, 1)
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
    return x, draw.flag(), draw.flag(), True, *outs, Out(counts, "i8", room=(x.numel(),))


@oracle("UniqueDim")
def unique_slices(draw):
    x = few_values(draw, 1)
    values, inverse, counts = x.unique(True, True, True, dim := draw.axis(x))
    outs = Out(values, room=x.shape), Out(inverse, "i8"), Out(counts, "i8", room=inverse.shape)
    return x, True, True, dim, *outs


@oracle("UniqueConsecutive")
def runs(draw):
    x, dtype = few_values(draw, 1), draw.pick("i4", "i8")
    dim = draw.pick(None, draw.axis(x))
    values, inverse, counts = x.real.unique_consecutive(True, True, dim)
    outs = Out(values, room=x.shape), Out(inverse, dtype), Out(counts, dtype, room=inverse.shape)
    return x, True, True, 1000 if dim is None else dim, *outs
