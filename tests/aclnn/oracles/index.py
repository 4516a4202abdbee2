"""Picking, repeating and embeddings."""

import torch
from torch.nn import functional

from aclnn_emu.vendor.chips import A950
from tests.aclnn.oracle import Out, Ref, oracle


def places(draw, bound, *shape, negative=False):
    return draw.tensor(*shape, dtype=draw.pick("i4", "i8"), within=(-bound * negative, bound - 1))


def extent(x, dim):
    return x.shape[dim] if x.ndim else 1


def index_within(draw, x, dim, negative=False):
    """For a gather or a scatter of single elements."""
    shape = [draw.int(1, 5 if axis == dim % x.ndim else n) for axis, n in enumerate(x.shape)]
    return places(draw, extent(x, dim), *shape, negative=negative)


def tuples_into(draw, x, batch, negative=False):
    columns = [places(draw, n, *batch, negative=negative) for n in x.shape[: draw.int(1, x.ndim)]]
    return draw.given(torch.stack(columns, -1), draw.pick("i4", "i8"))


def subscripts_into(draw, x):
    """The operator's list, and the same for NumPy."""
    batch, given, meant = draw.shape(0, 2), [], []
    count, masks = draw.int(1, x.ndim), draw.int(0, 3) == 0
    needed = draw.int(0, count - 1)
    for axis, n in enumerate(x.shape[:count]):
        if axis == needed and masks:
            mask = draw.tensor(*x.shape[axis : axis + draw.int(1, 2)], dtype="?")
            mask.view(-1)[0] = True
            return [*given, draw.given(mask, "?")], (*meant, mask.numpy())
        if axis == needed or (not masks and draw.flag()):
            shape = [draw.pick(1, m, m) for m in batch]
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


@oracle(*(f"RepeatInterleave{end}" for end in ("", "Int", "WithDim", "IntWithDim")))
def repeat(draw):
    along = draw.name.endswith("Dim")
    x = draw.tensor(*draw.shape(along, 3))
    dims = [draw.axis(x)] * along
    if draw.name.removeprefix("RepeatInterleave").startswith("Int"):
        repeats = draw.int(0, 3)
    else:
        repeats = places(draw, 4, *draw.pick((), (1,), (x.shape[dims[0]] if along else x.numel(),)))
    y = x.repeat_interleave(repeats, *dims)
    return x, repeats, *dims, y.shape[dims[0] if along else 0], Out(y)


@oracle("RepeatInterleaveTensor")
def repeat_places(draw):
    repeats = draw.tensor(draw.int(1, 6), within=(0, 3))
    return repeats, int(repeats.sum()), Out(torch.repeat_interleave(repeats))


@oracle("RepeatInterleaveGrad")
def repeat_gradient(draw):
    x = draw.tensor(*draw.shape(1, 3)).requires_grad_()
    repeats = places(draw, 4, draw.pick(1, x.shape[axis := draw.axis(x)]))
    y = x.repeat_interleave(repeats, axis)
    y.backward(dy := draw.tensor(*y.shape))
    return dy, repeats, axis, Out(x.grad)


@oracle("Embedding")
def embedding(draw):
    weight = draw.tensor(*draw.shape(2))
    indices = places(draw, len(weight), *draw.shape(0, 3))
    return weight, indices, Out(functional.embedding(indices, weight))


@oracle("EmbeddingDenseBackward")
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


@oracle("EmbeddingBag", cases=24)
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
    if mode != 2:
        sources = torch.zeros(0 if draw.family is A950 else len(starts))
    outs = [Out(values, "i8") for values in (owners, sizes, sources)]
    return weight, indices, offsets, *options, Out(pooled), *outs
