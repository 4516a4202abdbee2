"""Reading and writing through indices: gathers, scatters and embeddings."""

import operator

import numpy as np
import torch
from torch.nn import functional

from aclnn_emu.vendor.chips import A950
from tests.aclnn.oracle import RETURNS_EARLY, Out, Ref, oracle

SPOILS = ("input-overwritten",)


def places(draw, bound, *shape, negative=False):
    return draw.tensor(*shape, dtype=draw.pick("i4", "i8"), within=(-bound * negative, bound - 1))


def extent(x, dim):
    return x.shape[dim] if x.ndim else 1


def index_within(draw, x, dim, negative=False):
    """For a gather or a scatter of single elements."""
    shape = [n and draw.int(1, 5 if axis == dim % x.ndim else n) for axis, n in enumerate(x.shape)]
    return places(draw, extent(x, dim), *shape, negative=negative)


def tuples_into(draw, x, batch, negative=False):
    columns = [places(draw, n, *batch, negative=negative) for n in x.shape[: draw.int(1, x.ndim)]]
    return draw.given(torch.stack(columns, -1), draw.pick("i4", "i8"))


def subscripts_into(draw, x):
    """The operator's list, and the same for NumPy."""
    batch = [n or 1 for n in draw.shape(0, 2)]  # an empty subscript stands for the whole axis
    given, meant = [], []
    alike = draw.dtype.kind == "c"  # only the AI core takes these, and it takes no masks
    count, masks = draw.int(1, x.ndim), draw.int(0, 3) == 0 and not alike
    needed = draw.int(0, count - 1)
    for axis, n in enumerate(x.shape[:count]):
        if axis == needed and masks:
            mask = draw.tensor(*x.shape[axis : axis + draw.int(1, 2)], dtype="?")
            mask.view(-1)[0] = True
            return [*given, draw.given(mask, "?")], (*meant, mask.numpy())
        if axis == needed or (not masks and draw.flag()):
            shape = batch if alike else [draw.pick(1, m, m) for m in batch]
            given.append(places(draw, n, *shape, negative=True))
            meant.append(given[-1].numpy())
        else:
            given.append(draw.tensor(0))
            meant.append(slice(None))
    return given, tuple(meant)


@oracle("Gather")
def gather(draw):
    x = draw.tensor(*draw.shape(0, 4))
    index = index_within(draw, x, dim := draw.axis(x), negative=True)
    return x, dim, index, Out(x.gather(dim, index % extent(x, dim)))


def slices(x, dim, index):
    return x[(*[slice(None)] * (dim % x.ndim), index)]


@oracle("GatherV2")
def gather_slices(draw):
    x = draw.tensor(*draw.shape(1, 3))
    index = places(draw, x.shape[dim := draw.axis(x)], *draw.shape(0, 2), negative=True)
    return x, dim, index, Out(slices(x, dim, torch.atleast_1d(index)))


@oracle("GatherV3")
def gather_batches(draw):
    if draw.family is A950:
        x = draw.tensor(*draw.shape(4))
        index = places(draw, x.shape[dim := draw.int(1, 3)], len(x), *draw.shape(1, 2))
        parts = [slices(part, dim - 1, own) for part, own in zip(x, index, strict=True)]
        return x, dim, index, 1, 1, Out(torch.stack(parts))
    x = draw.tensor(*draw.shape(1, 4))
    index = places(draw, len(x), *draw.shape(0, 2))
    return x, 0, index, 0, 1, Out(x[index])


@oracle("IndexSelect")
def index_select(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim = draw.axis(x)
    index = places(draw, extent(x, dim), *draw.shape(0, min(x.ndim, 1)))
    return x, dim, index, Out(x.index_select(dim, index))


@oracle("GatherNd")
def gather_tuples(draw):
    x, negative = draw.tensor(*draw.shape(1, 4)), draw.flag()
    indices = tuples_into(draw, x, draw.shape(0, 2), negative)
    return x, indices, negative, Out(x[indices.unbind(-1)])


@oracle("Take")
def take(draw):
    x = draw.tensor(*draw.shape(0, 3))
    index = places(draw, x.numel(), *draw.shape(0, 3), negative=True)
    return x, index, Out(x.take(index))


@oracle("Index", cases=30)
def subscripted(draw):
    x = draw.tensor(*draw.shape(1, 4))
    given, meant = subscripts_into(draw, x)
    return x, given, Out(torch.tensor(x.numpy()[meant]))


@oracle("OneHot", over="out")
def one_hot(draw):
    count, on, off = draw.int(1, 4), draw.tensor(1), draw.tensor(2)
    x = draw.tensor(*draw.shape(0, 3), dtype=draw.pick("i4", "i8"), within=(-1, count))
    axis = draw.int(-1, x.ndim)
    planes = [torch.where(x == n, on[0], off[0]) for n in range(count)]
    return x, count, on, off, axis, Out(torch.stack(planes, axis))


@oracle("Embedding")
def embedding(draw):
    weight = draw.tensor(*draw.shape(2))
    indices = places(draw, len(weight), *draw.shape(0, 3))
    return weight, indices, Out(functional.embedding(indices, weight))


@oracle("EmbeddingDenseBackward", sums=True)
def embedding_gradient(draw):
    weight, scaled = draw.tensor(*draw.shape(2)).requires_grad_(), draw.flag()
    indices = places(draw, len(weight), *draw.shape(1, 2))
    padding = draw.pick(None, draw.int(0, len(weight) - 1))
    y = functional.embedding(indices, weight, padding, scale_grad_by_freq=scaled)
    y.backward(dy := draw.tensor(*y.shape))
    padding = 2**64 - 1 if padding is None else padding
    return dy, indices, len(weight), padding, scaled, Out(weight.grad)


@oracle("EmbeddingRenorm")
def renorm(draw):
    weight, limit, order = (
        draw.tensor(*draw.shape(2)),
        draw.pick(0.5, 1.5),
        draw.pick(1.0, 2.0, 3.0),
    )
    indices = places(draw, len(weight), *draw.shape(1, 2))
    after = torch.embedding_renorm_(weight.clone(), indices, limit, order)
    return Ref(weight, after), indices, limit, order


@oracle(
    "EmbeddingBag",
    cases=24,
    sums=True,
    skips_empty=RETURNS_EARLY,
    no_nan="whether PyTorch's maximum keeps NaN depends on its place in the bag",
)
def bags(draw):
    weight, count, mode = draw.tensor(*draw.shape(2)), draw.int(1, 9), draw.int(0, 2)
    indices, closed = places(draw, len(weight), count), draw.flag()
    starts = [0, *sorted(draw.int(0, count) for _ in range(draw.int(0, 3)))]
    offsets, padding = draw.given(starts + [count] * closed, "i8"), draw.int(-1, len(weight) - 1)
    factors = draw.tensor(count) if mode == 0 and draw.flag() else None
    options = False, mode, False, factors, closed, padding
    meant = *options[:-1], None if padding < 0 else padding
    pooled, *_, sources = torch.embedding_bag(weight, indices, offsets, *meant)
    owners = torch.tensor([sum(start <= at for start in starts) - 1 for at in range(count)])
    sizes = owners[indices != padding].bincount(
        minlength=len(offsets if draw.family is A950 else starts)
    )
    if draw.family is A950:
        empty = sizes[: len(starts), None] == 0
        if mode == 2:
            padded = empty & (owners.bincount(minlength=len(starts))[:, None] > 0)
            pooled = pooled.masked_fill(padded, -torch.inf)
        sources = sources.masked_fill(empty, -1) if mode == 2 else torch.zeros(0)
    elif mode != 2:
        sources = sizes = sizes if mode else torch.zeros_like(sizes)
    outs = [Out(values, "i8") for values in (owners, sizes, sources)]
    return weight, indices, offsets, *options, Out(pooled), *outs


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


@oracle(*twins("Scatter", "ScatterValue"), slack=2, cases=20, sums=True)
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


@oracle("ScatterAdd", *twins("ScatterReduce"), sums=True)
def scatter_add(draw):
    x = draw.tensor(*draw.shape(0, 3))
    index = index_within(draw, x, dim := draw.axis(x))
    source, options = draw.tensor(*index.shape), (1, True) if "Reduce" in draw.name else ()
    return called(draw, x, dim, index, source, *options, after=x.scatter_add(dim, index, source))


@oracle(
    "InplacePut", only=("?", "i1", "u1", "i2", "i4", "i8", "f2", "f4", "f8", "c8", "c16"), sums=True
)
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


def spoilt(draw, x):
    """An input on which the vendor's kernel may work in place. It stays, or gets the result."""

    def judge(left, result):
        assert any(left.isclose(y, 0, 0, equal_nan=True).all() for y in (x, result))

    draw.then(judge)
    return Ref(x, x, compare=False)


def slices_for(draw, x, dim):
    index = places(draw, extent(x, dim), draw.int(1, 5) if x.ndim else 1)
    return index, draw.tensor(*x.index_select(dim, index).shape)


@oracle("IndexAdd", "IndexAddV2", silence=SPOILS, skips_empty=RETURNS_EARLY, sums=True)
def index_add(draw):
    x, alpha = draw.tensor(*draw.shape(0, 3)), True if draw.dtype.kind == "b" else draw.int(1, 3)
    index, source = slices_for(draw, x, dim := draw.axis(x))
    mode = [1] * ("V2" in draw.name)
    after = x.index_add(dim, index, source, alpha=alpha)
    return x if mode else spoilt(draw, x), dim, index, source, alpha, *mode, Out(after)


@oracle("IndexAddV2", only=("f2", "f4", "i4"), silence=SPOILS, sums=True)
def quick_index_add(draw):
    x = draw.tensor(*draw.shape(2))
    index, source = slices_for(draw, x, 0)
    alpha, mode = (1, 1) if draw.family is A950 else (3, 0)  # the 950 has no mode 0
    after = Out(x.index_add(0, index, source))
    return spoilt(draw, x), draw.pick(0, -2), index, source, alpha, mode, after


@oracle(*twins("IndexCopy"), silence=SPOILS, skips_empty=RETURNS_EARLY)
def index_copy(draw):
    x = draw.tensor(*draw.shape(0, 3))
    index, source = slices_for(draw, x, dim := draw.axis(x))
    after = x
    for at, place in enumerate(index):
        after = after.index_copy(dim, place, source.index_select(dim, torch.tensor(at)))
    return called(
        draw, x if "Inplace" in draw.name else spoilt(draw, x), dim, index, source, after=after
    )


@oracle(*twins("IndexFill", "IndexFillTensor"))
def index_fill(draw):
    x, value = draw.tensor(*draw.shape(0, 3)), draw.int(0, 3)
    index = places(draw, extent(x, dim := draw.axis(x)), draw.int(1, 3), negative=True)
    given = index.tolist() if "Tensor" in draw.name else index
    return called(draw, x, dim, given, value, after=x.index_fill(dim, index, value))


@oracle("ScatterNd", silence=SPOILS, skips_empty=RETURNS_EARLY)
@oracle("ScatterNdUpdate", "TfScatterAdd", sums=True)
def scatter_tuples(draw):
    x, batch = draw.tensor(*draw.shape(1, 4)), draw.shape(1, 2)
    indices = tuples_into(draw, x, batch)
    updates = draw.tensor(*x[indices.unbind(-1)].shape)
    pairs = [(tuple(indices[at]), updates[at]) for at in np.ndindex(batch)]
    after = by_loops(x, pairs, ROW_OPERATIONS.get(draw.name, replace))
    if draw.name == "ScatterNd":
        return spoilt(draw, x), indices, updates, Out(after)
    return Ref(x, after), indices, updates


@oracle("TfScatterAdd", sums=True)
@oracle("ScatterMul", "ScatterDiv", "ScatterMax", "ScatterMin", sums=True, views=False)
def scatter_rows(draw):
    divides, whole = draw.name == "ScatterDiv", draw.dtype.kind in "iu"
    x = draw.tensor(*draw.shape(1, 3), within=(-100, 100) if divides else None)
    indices = places(draw, len(x), *draw.shape(1, 2, longest=3))
    updates = draw.tensor(*x[indices].shape, within=(1, 3) if divides else None)

    def divide(a, b):
        return a.div(b, rounding_mode="trunc" if whole else None)

    pairs = [(indices[at], updates[at]) for at in np.ndindex(indices.shape)]
    start, beaten = x.clone(), {"ScatterMax": -np.inf, "ScatterMin": np.inf}.get(draw.name)
    if beaten and not whole:  # the kernel keeps the old element only if that wins a comparison
        start[indices] = x[indices].masked_fill(x[indices].isnan(), beaten)
    after = by_loops(start, pairs, ROW_OPERATIONS.get(draw.name, divide))
    return Ref(x, after), indices, updates, *[draw.flag()] * ("Tf" not in draw.name)


@oracle("IndexPutImpl", cases=30, sums=True)
def index_put(draw):
    x, accumulate = draw.tensor(*draw.shape(1, 4)), draw.flag()
    given, meant = subscripts_into(draw, x)
    targets = np.arange(x.numel()).reshape(x.shape)[meant]
    values = draw.tensor(*[draw.pick(1, n, n) for n in targets.shape[draw.int(0, 1) :]])
    pairs = zip(targets.flat, values.expand(targets.shape).flatten(), strict=True)
    after = by_loops(x.flatten(), pairs, operator.add if accumulate else replace)
    return Ref(x, after.view(x.shape)), given, values, accumulate, draw.flag()
