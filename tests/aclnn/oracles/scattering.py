"""Writing through indices. Where the order of duplicates counts, these are plain loops."""

import operator

import numpy as np
import torch

from tests.aclnn.oracle import Out, Ref, oracle
from tests.aclnn.oracles.index import extent, index_within, places, subscripts_into, tuples_into

ROW_OPERATIONS = {
    "ScatterMul": operator.mul,
    "ScatterMax": torch.maximum,
    "ScatterMin": torch.minimum,
    "TfScatterAdd": operator.add,
}


def replace(old, new):
    return new


def by_loops(x, pairs, operation):
    result = x.clone()
    for place, value in pairs:
        result[place] = operation(result[place], value)
    return result


def called(draw, x, *arguments, after):
    """For an operator and its in-place twin."""
    return (Ref(x, after), *arguments) if "Inplace" in draw.name else (x, *arguments, Out(after))


def twins(*names):
    return [prefix + name for name in names for prefix in ("", "Inplace")]


@oracle(*twins("Scatter", "ScatterValue"), slack=2, cases=20)
def scatter(draw):
    x, reduce = draw.tensor(*draw.shape(0, 3)), draw.int(0, 2)
    index = index_within(draw, x, dim := draw.axis(x))
    if "Value" in draw.name:
        source = torch.full(index.shape, given := draw.int(0, 2)).to(x.dtype)
    else:
        source = given = draw.tensor(*[n + draw.int(0, 1) for n in index.shape])
    pairs = [
        (tuple(index[at] if axis == dim % x.ndim else n for axis, n in enumerate(at)), source[at])
        for at in np.ndindex(index.shape)
    ]
    after = by_loops(x, pairs, (replace, operator.add, operator.mul)[reduce])
    return called(draw, x, dim, index, given, reduce, after=after)


@oracle("ScatterAdd", *twins("ScatterReduce"))
def scatter_add(draw):
    x = draw.tensor(*draw.shape(0, 3))
    index = index_within(draw, x, dim := draw.axis(x))
    source, options = draw.tensor(*index.shape), (1, True) if "Reduce" in draw.name else ()
    return called(draw, x, dim, index, source, *options, after=x.scatter_add(dim, index, source))


@oracle("InplacePut", only=("?", "i1", "u1", "i2", "i4", "i8", "f2", "f4", "f8", "c8", "c16"))
def put(draw):
    x, accumulate = draw.tensor(*draw.shape(0, 3)), draw.flag()
    index = places(draw, x.numel(), *draw.shape(0, 2))
    source = draw.tensor(index.numel())
    pairs = zip(index.flatten(), source, strict=True)
    after = by_loops(x.flatten(), pairs, operator.add if accumulate else replace)
    return Ref(x, after.view(x.shape)), index, source, accumulate


@oracle("InplaceMaskedScatter")
def masked(draw):
    x = draw.tensor(*draw.shape(0, 3))
    mask = draw.tensor(*[draw.pick(1, n, n) for n in x.shape[draw.int(0, 1) :]], dtype="?")
    source = draw.tensor(2, x.numel())
    return Ref(x, x.masked_scatter(mask, source)), draw.given(mask, draw.pick("?", "u1")), source


def slices_for(draw, x, dim):
    index = places(draw, extent(x, dim), draw.int(1, 5) if x.ndim else 1)
    return index, draw.tensor(*x.index_select(dim, index).shape)


@oracle("IndexAdd", "IndexAddV2")
def index_add(draw):
    x, alpha = draw.tensor(*draw.shape(0, 3)), 1 if draw.dtype.kind == "b" else draw.int(1, 3)
    index, source = slices_for(draw, x, dim := draw.axis(x))
    mode = [1] * ("V2" in draw.name)
    return x, dim, index, source, alpha, *mode, Out(x.index_add(dim, index, source, alpha=alpha))


@oracle("IndexAddV2", only=("f2", "f4", "i4"))
def quick_index_add(draw):
    x = draw.tensor(*draw.shape(2))
    index, source = slices_for(draw, x, 0)
    return x, draw.pick(0, -2), index, source, 3, 0, Out(x.index_add(0, index, source))


@oracle(*twins("IndexCopy"))
def index_copy(draw):
    x = draw.tensor(*draw.shape(0, 3))
    index, source = slices_for(draw, x, dim := draw.axis(x))
    after = x
    for at, place in enumerate(index):
        after = after.index_copy(dim, place, source.index_select(dim, torch.tensor(at)))
    return called(draw, x, dim, index, source, after=after)


@oracle(*twins("IndexFill", "IndexFillTensor"))
def index_fill(draw):
    x, value = draw.tensor(*draw.shape(0, 3)), draw.int(0, 3)
    index = places(draw, extent(x, dim := draw.axis(x)), draw.int(1, 3), negative=True)
    given = index.tolist() if "Tensor" in draw.name else index
    return called(draw, x, dim, given, value, after=x.index_fill(dim, index, value))


@oracle("ScatterNd", "ScatterNdUpdate", "TfScatterAdd")
def scatter_tuples(draw):
    x, batch = draw.tensor(*draw.shape(1, 4)), draw.shape(1, 2)
    indices = tuples_into(draw, x, batch)
    updates = draw.tensor(*x[indices.unbind(-1)].shape)
    pairs = [(tuple(indices[at]), updates[at]) for at in np.ndindex(batch)]
    after = by_loops(x, pairs, ROW_OPERATIONS.get(draw.name, replace))
    if draw.name == "ScatterNd":
        return x, indices, updates, Out(after)
    return Ref(x, after), indices, updates


@oracle(*ROW_OPERATIONS, "ScatterDiv")
def scatter_rows(draw):
    divides, whole = draw.name == "ScatterDiv", draw.dtype.kind in "iu"
    x = draw.tensor(*draw.shape(1, 3), within=(-100, 100) if divides else None)
    indices = places(draw, len(x), *draw.shape(1, 2, longest=3))
    updates = draw.tensor(*x[indices].shape, within=(1, 3) if divides else None)

    def divide(a, b):
        return a.div(b, rounding_mode="trunc" if whole else None)

    pairs = [(indices[at], updates[at]) for at in np.ndindex(indices.shape)]
    after = by_loops(x, pairs, ROW_OPERATIONS.get(draw.name, divide))
    return Ref(x, after), indices, updates, *[draw.flag()] * ("Tf" not in draw.name)


@oracle("IndexPutImpl", cases=30)
def index_put(draw):
    x, accumulate = draw.tensor(*draw.shape(1, 4)), draw.flag()
    given, meant = subscripts_into(draw, x)
    targets = np.arange(x.numel()).reshape(x.shape)[meant]
    values = draw.tensor(*[draw.pick(1, n, n) for n in targets.shape[draw.int(0, 1) :]])
    pairs = zip(targets.flat, values.expand(targets.shape).flatten(), strict=True)
    after = by_loops(x.flatten(), pairs, operator.add if accumulate else replace)
    return Ref(x, after.view(x.shape)), given, values, accumulate, draw.flag()
