"""Making tensors, and moving their elements with no arithmetic."""

import re

import torch
from torch.nn import functional

from aclnn_emu import raw
from tests.aclnn.oracle import NO_INPUT, RETURNS_EARLY, Out, Ref, oracle
from tests.aclnn.oracles.index import places


def ints(draw, least, most, count):
    return [draw.int(least, most) for _ in range(count)]


def distinct_axes(draw, x, count):
    return [int(axis) - draw.pick(0, x.ndim) for axis in draw.rng.permutation(x.ndim)[:count]]


@oracle("Permute")
def permute(draw):
    x = draw.tensor(*draw.shape(0, 4))
    return x, (dims := distinct_axes(draw, x, x.ndim)), Out(x.permute(dims))


@oracle("Flip")
def flip(draw):
    x = draw.tensor(*draw.shape(0, 4))
    return x, (dims := distinct_axes(draw, x, draw.int(0, 3))), Out(x.flip(dims))


@oracle("Flatten")
def flatten(draw):
    x = draw.tensor(*draw.shape(0, 4))
    return x, (axis := draw.axis(x)), Out(x.reshape(x.shape[:axis].numel(), -1))


@oracle("ChannelShuffle")
def channel_shuffle(draw):
    groups = draw.int(1, 3)
    x = draw.tensor(2, groups * draw.int(1, 3), *draw.shape(1, 3))
    return x, groups, Out(torch.channel_shuffle(x, groups))


@oracle("Expand")
def expand(draw):
    x = draw.tensor(*draw.shape(0, 3, longest=2))
    size = [*draw.shape(0, 1), *(3 if n == 1 else n for n in x.shape)]
    return x, size, Out(x.expand(size))


@oracle("Repeat")
def repeat(draw):
    x = draw.tensor(*draw.shape(0, 3))
    return x, (counts := ints(draw, 1, 3, x.ndim + draw.int(0, 1))), Out(x.repeat(counts))


@oracle("Roll")
def roll(draw):
    x = draw.tensor(*draw.shape(1, 4))
    dims = [draw.axis(x) for _ in range(draw.pick(0, 1, 3))]
    shifts = ints(draw, -9, 9, len(dims) or 1)
    return x, shifts, dims, Out(x.roll(shifts, dims))


@oracle("ConstantPadNd")
def constant_pad(draw):
    x = draw.tensor(*(n and n + 2 for n in draw.shape(1, 3)))
    amounts = ints(draw, -1, 2, 2 * draw.int(0, x.ndim))
    return x, amounts, 1, Out(functional.pad(x, amounts, value=1))


@oracle("Cat", "Stack")
def join(draw):
    shape, parts = list(draw.shape(1, 3)), []
    dim = draw.int(-len(shape), len(shape) - 1)
    for _ in range(draw.int(1, 3)):
        if draw.name == "Cat":
            shape[dim] = draw.int(1, 3)
        parts.append(draw.tensor(*shape))
    return parts, dim, Out(getattr(torch, draw.name.lower())(parts, dim))


@oracle("ChunkCat", no_empty="PyTorch refuses it")
def chunk_cat(draw):
    parts, count = (
        [draw.tensor(*draw.shape(1, 3, 5)) for _ in range(draw.int(1, 3))],
        draw.int(1, 4),
    )
    return parts, 0, count, Out(torch._chunk_cat(parts, 0, count), draw.pick(draw.dtype, "f4"))


@oracle("SplitWithSize", "SplitTensor", refuses_empty="SplitTensor, along the empty axis")
def split(draw):
    x, dim = draw.tensor(*draw.emptied([5, 5])), draw.int(-2, 1)
    sizes = (
        draw.int(1, 6) if draw.name == "SplitTensor" else draw.rng.permutation([0, 2, 3]).tolist()
    )
    return x, sizes, dim, [*map(Out, x.split(sizes, dim))]


@oracle("Slice")
def slice_one(draw):
    x = draw.tensor(*draw.shape(1, 3, 6))
    how = draw.axis(x), draw.int(-7, 2), draw.int(-1, 9), draw.int(1, 3)
    return x, *how, Out(torch.ops.aten.slice(x, *how))


def sliced(draw, x, dims, longest_step):
    """Starts, ends and steps along dims, and that view of x."""
    how = [ints(draw, *bounds, len(dims)) for bounds in ((-7, 1), (2, 9), (1, longest_step))]
    for terms in zip(dims, *how, strict=True):
        x = torch.ops.aten.slice(x, *terms)
    return how, x


@oracle("SliceV2")
def slice_several(draw):
    x = draw.tensor(*draw.shape(1, 3, 6))
    dims = distinct_axes(draw, x, draw.int(0, 3))
    (starts, ends, steps), y = sliced(draw, x, dims, 3)
    return x, starts, ends, dims, steps, Out(y)


@oracle("StridedSliceAssignV2", refuses_empty="any")
def assign(draw):
    x = draw.tensor(*draw.shape(2, 3, 6))
    dims, after = draw.pick(None, [0], [x.ndim - 1, 0]), x.clone()
    how, view = sliced(draw, after, dims or range(x.ndim), 3 if dims == [0] else 1)
    view.copy_(values := draw.tensor(*view.shape))
    return Ref(x, after), values, *how, dims


@oracle("StridedSlice", cases=20, no_empty="its slices are written out for one shape")
def strided_slice(draw):
    x = draw.tensor(4, 3, 5)
    terms, masks, y = draw.pick(
        (([1, -3], [3, 9], [1, 2]), (0, 0, 0, 0, 0), x[1:3, ::2]),
        (([1, 1], [2, 2], [1, 1]), (1, 2, 0, 0, 0), x[:2, 1:]),
        (([0, 3], [0, 0], [1, -1]), (0, 0, 1, 0, 0), x[..., [3, 2, 1]]),
        (([0], [0], [-2]), (1, 1, 0, 0, 0), x[[3, 1]]),
        (([0, -1, 1], [0, 0, 2], [1, 1, 1]), (0, 0, 0, 1, 2), x[None, -1, 1:2]),
        (([1, 2, 3], [2, 3, 4], [1, 1, 1]), (0, 0, 0, 0, 7), x[1, 2, 3]),
        (([], [], []), (0, 0, 0, 0, 0), x),
    )
    return x, *terms, *masks, Out(y)


@oracle("UnfoldGrad", sums=True)
def unfold_gradient(draw):
    x = draw.tensor(*draw.shape(1, 3, 7)).requires_grad_()
    dim = draw.int(0, x.ndim - 1)
    y = x.unfold(*(how := (dim, draw.int(1, x.shape[dim]), draw.int(1, 3))))
    y.backward(dy := draw.tensor(*y.shape))
    return dy, list(x.shape), *how, Out(x.grad)


@oracle("Tril", "Triu", "InplaceTril", "InplaceTriu")
def triangle(draw):
    x, diagonal = draw.tensor(*draw.shape(2, 4)), draw.int(-3, 3)
    y = (torch.tril if "Tril" in draw.name else torch.triu)(x, diagonal)
    return (Ref(x, y), diagonal) if "Inplace" in draw.name else (x, diagonal, Out(y))


@oracle("Eye", no_nan=NO_INPUT, views=False)
def eye(draw):
    n, m = draw.shape(2)
    return n, m, Out(torch.eye(n, m))


@oracle(
    "Diag",
    "DiagFlat",
    cases=20,
    refuses_empty="a diagonal outside the matrix",
    skips_empty=RETURNS_EARLY,
)
def diag(draw):
    x, diagonal = draw.tensor(*(n and n + 1 for n in draw.shape(1, 2))), draw.int(-2, 2)
    return x, diagonal, Out(getattr(torch, draw.name.lower())(x, diagonal))


@oracle("InplaceFillDiagonal", cases=20)
def fill_diagonal(draw):
    x, wrap = draw.tensor(*draw.emptied(draw.pick([7, 2], [8, 3], [2, 5], [3, 3, 3]))), draw.flag()
    return Ref(x, x.clone().fill_diagonal_(5, wrap)), 5, wrap


@oracle("Trace", sums=True)
def trace(draw):
    x = draw.tensor(*draw.shape(2))
    return x, Out(x.diagonal().sum(), "i8" if draw.dtype.kind in "biu" else None)


@oracle(
    "Arange", "Range", cases=20, no_nan=NO_INPUT, no_empty="the ordinary draws have an empty range"
)
def arange(draw):
    fractional = [(0, 1, 0.125), (1, 3, 0.3)] * (draw.dtype.kind != "i")
    start, end, step = draw.pick((0, 5, 1), (9, -4, -3), (2, 2, 1), *fractional)
    beyond = step / 100 if draw.name == "Range" else 0
    return start, end, step, Out(torch.arange(start, end + beyond, step, dtype=torch.float64))


@oracle("Linspace", no_nan=NO_INPUT)
def linspace(draw):
    how = draw.int(0, 9), draw.int(0, 40), *draw.emptied([draw.pick(0, 1, 2, 5, 9)])
    return *how, Out(torch.linspace(*how, dtype=torch.float64))


@oracle("LogSpace", no_nan=NO_INPUT)
def logspace(draw):
    how = (
        draw.int(-4, 0),
        draw.pick(-1, 2.5),
        *draw.emptied([draw.int(0, 6)]),
        draw.pick(0.5, 2.0, 10.0),
    )
    exponents = draw.given(torch.linspace(*how[:3], dtype=torch.float64))
    return *how, Out(how[3] ** exponents)


MODES = {"Reflection": "reflect", "Replication": "replicate", "Circular": "circular"}


@oracle(
    *(
        f"{kind}Pad{n}d{way}"
        for kind in ("Reflection", "Replication")
        for n in "123"
        for way in ("", "Backward")
    ),
    *("CircularPad2d", "CircularPad2dBackward", "CircularPad3dBackward"),
    sums=True,
    refuses_empty="any axis but the batch",
)
def pad(draw):
    kind, rank, backward = re.match(r"(\w+)Pad(\d)d(\w*)", draw.name).groups()
    sizes = [draw.int(3, 5) for _ in range(int(rank))]
    x = draw.tensor(*draw.shape(1, 2, longest=2), *sizes)
    least = 0 if kind == "Circular" or draw.dtype.name == "bfloat16" else -1
    widths = [
        draw.int(least, n + 1 if kind == "Replication" else n - 1)
        for n in sizes[::-1]
        for _ in "lr"
    ]
    places = torch.arange(x.numel(), dtype=torch.double).reshape(x.shape)
    places = torch.nn.functional.pad(places, widths, MODES[kind]).long()
    if not backward:
        return x, widths, Out(x.flatten()[places])
    dy = draw.tensor(*places.shape)
    return dy, x, widths, Out(torch.zeros_like(x).put(places, dy, accumulate=True))


@oracle(*(f"RepeatInterleave{end}" for end in ("", "Int", "WithDim", "IntWithDim")))
def repeat_interleave(draw):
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
    repeats = draw.tensor(*draw.emptied([draw.int(1, 6)]), within=(0, 3))
    return repeats, int(repeats.sum()), Out(torch.repeat_interleave(repeats))


@oracle("RepeatInterleaveGrad", sums=True)
def repeat_gradient(draw):
    x = draw.tensor(*draw.shape(1, 3)).requires_grad_()
    repeats = places(draw, 4, draw.pick(1, x.shape[axis := draw.axis(x)]))
    y = x.repeat_interleave(repeats, axis)
    y.backward(dy := draw.tensor(*y.shape))
    return dy, repeats, axis, Out(x.grad)


def in_tiles(matrices, dtype):
    """Matrices of whole tiles, with their elements in the order of FRACTAL_NZ."""
    return torch.cat(matrices.split(32 // dtype.itemsize, -1), -2).reshape(matrices.shape)


@oracle("NpuFormatCast", views=False, no_empty="it is drawn in whole tiles")
def format_cast(draw):
    plain = draw.tensor(16, 32 // draw.dtype.itemsize * draw.int(1, 2))
    tiles = in_tiles(plain, draw.dtype)
    if draw.flag():
        return plain, Out(tiles, format=raw.ACL_FORMAT_FRACTAL_NZ)
    return draw.given(tiles, format=raw.ACL_FORMAT_FRACTAL_NZ), Out(plain)
