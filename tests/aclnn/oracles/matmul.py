"""Matrix products."""

import numpy as np
import torch

from aclnn_emu.vendor.chips import INFERENCE, TRAINING
from tests.aclnn.oracle import Out, Ref, oracle


def factors(draw, *shapes):
    """A cubeMathType, and tensors that lose nothing at its precision, nor do their products."""
    halves_only = draw.family in (INFERENCE, TRAINING)
    math = draw.pick(1, 2) if halves_only else draw.int(0, 4)
    return math, *(draw.tensor(*shape, whole=math in (1, 2, 3)) for shape in shapes)


def sides(draw):
    return *draw.shape(1, longest=5), draw.int(0, 6), *draw.shape(1, longest=5)


def batches(draw):
    count = draw.int(1, 3)
    return draw.pick((count, count), (count, 1), (1, count))


def term(draw, shape):
    shape = [draw.pick(n, n, 1) for n in shape]
    return draw.tensor(*shape[draw.int(0, len(shape) - 1) :])


def scales(draw):
    return draw.pick(1, 0, -0.5), draw.pick(1, 1, 0, 2.5)


@oracle("Mm")
def mm(draw):
    m, k, n = sides(draw)
    math, a, b = factors(draw, (m, k), (k, n))
    return a, b, Out(a @ b, draw.pick(draw.dtype, "f4")), math


@oracle("BatchMatMul")
def bmm(draw):
    (m, k, n), (p, q) = sides(draw), batches(draw)
    math, a, b = factors(draw, (p, m, k), (q, k, n))
    return a, b, Out(a @ b), math


@oracle("Matmul", cases=25)
def matmul(draw):
    (m, k, n), (p, q) = sides(draw), batches(draw)
    left = draw.pick((k,), (m, k), (p, m, k), (2, p, m, k))
    math, a, b = factors(draw, left, draw.pick((k,), (k, n), (q, k, n), (3, 1, q, k, n)))
    return a, b, Out(a @ b), math


@oracle("Mv")
def mv(draw):
    m, k, _ = sides(draw)
    math, a, v = factors(draw, (m, k), (k,))
    return a, v, Out(a @ v), math


@oracle("Addmm", "Baddbmm", "Addbmm", "InplaceAddmm", "InplaceBaddbmm", "InplaceAddbmm")
def added(draw):
    (m, k, n), (beta, alpha) = sides(draw), scales(draw)
    p, q = ([], []) if draw.name.endswith("Addmm") else ([count] for count in batches(draw))
    math, a, b = factors(draw, (*p, m, k), (*q, k, n))
    product = (a @ b).sum(0) if draw.name.endswith("Addbmm") else a @ b
    if draw.name.startswith("Inplace"):
        c = draw.tensor(*product.shape)
        return Ref(c, beta * c + alpha * product), a, b, beta, alpha, math
    c = term(draw, product.shape)
    return c, a, b, beta, alpha, Out(beta * c + alpha * product), math


@oracle("Gemm")
def gemm(draw):
    (m, k, n), (beta, alpha), flips = sides(draw), scales(draw), (draw.int(0, 1), draw.pick(0, 7))
    math, a, b = factors(draw, (k, m) if flips[0] else (m, k), (n, k) if flips[1] else (k, n))
    c = term(draw, (m, n))
    expected = torch.addmm(
        c, a.T if flips[0] else a, b.T if flips[1] else b, beta=beta, alpha=alpha
    )
    return a, b, c, alpha, beta, *flips, Out(expected), math


@oracle("Addmv")
def addmv(draw):
    m, k, _ = sides(draw)
    math, a, v = factors(draw, (m, k), (k,))
    c = term(draw, (m,))
    if draw.dtype.kind == "b":
        return c, a, v, True, True, Out(c | (a & v).any(1)), math
    beta, alpha = (draw.int(0, 2), draw.int(0, 2)) if draw.dtype.kind in "iu" else scales(draw)
    return c, a, v, alpha, beta, Out(beta * c + alpha * (a * v).sum(1)), math


@oracle("TransMatmulWeight", views=False, only=("f2", "i1"))
def tiles(draw):
    """Of a weight whose sides are whole tiles, so that it needs no more room."""
    width = 32 // draw.dtype.itemsize
    weight = draw.tensor(16 * draw.int(1, 2), width * draw.int(1, 3))
    return (Ref(weight, torch.cat(weight.split(width, 1)).reshape(weight.shape)),)


@oracle("WeightQuantBatchMatmulV2", views=False)
def weight_quantised(draw):
    m, k, n = draw.int(1, 3), draw.pick(33, 64, 100), draw.int(1, 5)
    group = draw.pick(0, 32)
    by_column = (n,) if draw.family is INFERENCE else draw.pick((n,), (1, n))
    shape = (-(-k // group), n) if group else draw.pick((1,), (1, 1), by_column)
    x, weight, scale = draw.tensor(m, k), draw.tensor(k, n, dtype="i1"), draw.tensor(*shape)
    offset = draw.pick(None, draw.tensor(*shape))
    bias = draw.pick(None, draw.tensor(n, dtype="f2" if draw.dtype == np.float16 else "f4"))

    def spread(values):
        return values.repeat_interleave(group, 0)[:k] if group else values

    y = x @ ((weight + (0 if offset is None else spread(offset))) * spread(scale))
    return x, weight, scale, offset, None, None, bias, group, Out(y if bias is None else y + bias)
