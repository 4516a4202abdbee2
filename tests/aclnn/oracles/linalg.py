"""Products, decompositions, distances and Fourier transforms."""

import math

import numpy as np
import torch

from aclnn_emu import raw
from aclnn_emu.vendor.chips import INFERENCE, TRAINING
from tests.aclnn.oracle import RETURNS_EARLY, ZERO_WEIGHTS, Out, Ref, oracle
from tests.aclnn.oracles.shape import in_tiles


def flattened(draw, shape):
    """One that broadcasts to this shape."""
    return [draw.pick(n, n, 1) for n in shape[draw.int(0, len(shape)) :]]


def invertible(draw, *batch, n):
    return draw.given(draw.tensor(*batch, n, n) + draw.pick(-6, 6) * torch.eye(n))


@oracle("Dot", sums=True)
def dot(draw):
    u = draw.tensor(*draw.emptied([draw.int(0, 9)]))
    return u, (v := draw.tensor(len(u))), Out(u @ v)


@oracle("Ger")
def outer(draw):
    u, v = map(draw.tensor, draw.shape(2))
    return u, v, Out(torch.outer(u, v))


@oracle("Addr", "InplaceAddr", cases=20, sums=True)
def add_outer(draw):
    u, v = map(draw.tensor, shape := draw.shape(2))
    x = draw.tensor(*(flattened(draw, shape) if draw.name == "Addr" else shape))
    choices = (None, False, True) if draw.dtype.kind == "b" else (None, 0, 2, 3)
    beta, alpha = draw.pick(*choices), draw.pick(*choices)
    y = torch.addr(x, u, v, beta=1 if beta is None else beta, alpha=1 if alpha is None else alpha)
    return (x, u, v, beta, alpha, Out(y)) if draw.name == "Addr" else (Ref(x, y), u, v, beta, alpha)


@oracle("LinalgCross", sums=True)
def cross(draw):
    shape = list(draw.shape(1, 3))
    other = [draw.pick(n, 1) for n in shape]
    dim = draw.int(-len(shape), len(shape) - 1)
    shape[dim] = other[dim] = 3
    a, b = draw.tensor(*shape), draw.tensor(*other)
    return a, b, dim, Out(torch.linalg.cross(a, b, dim=dim))


@oracle("Einsum", sums=True)
def einsum(draw):
    equation = draw.pick("a,b->ab", "j,i->ji", "abcd,abced->abce", "bhid,bhijd->bhij")
    extents = {letter: draw.emptied([draw.int(1, 3)])[0] for letter in equation}
    terms = equation.split("->")[0].split(",")
    operands = [draw.tensor(*map(extents.get, term)) for term in terms]
    return operands, equation, Out(torch.einsum(equation, operands))


@oracle("TriangularSolve", cases=24, sums=True, skips_empty=RETURNS_EARLY)
def triangular_solve(draw):
    batch, (n, k) = draw.shape(0, 2), draw.shape(2)
    a, b = (
        invertible(draw, *flattened(draw, batch), n=n),
        draw.tensor(*flattened(draw, batch), n, k),
    )
    upper, transpose, unit = draw.flag(), draw.flag(), draw.dtype == "f4" and draw.flag()
    system = a.mH if transpose else a
    whole = system.expand(*torch.broadcast_shapes(a.shape[:-2], b.shape[:-2]), n, n)
    masked = whole * (1 - torch.eye(n)) + torch.eye(n) if unit else whole
    x = torch.linalg.solve_triangular(masked, b, upper=upper != transpose)
    return b, a, upper, transpose, unit, Out(x), draw.pick(None, Out(a.expand_as(whole)))


@oracle(
    "Inverse",
    "Logdet",
    "Slogdet",
    sums=True,
    no_nan="how far NaN spreads depends on the pivots and the algorithm",
)
def of_a_square(draw):
    a = invertible(draw, *draw.shape(0, 2), n=draw.int(1, 4))
    results = {"Inverse": [a.inverse()], "Logdet": [a.logdet()], "Slogdet": a.slogdet()}
    return a, *map(Out, results[draw.name])


@oracle("LinalgCholesky", sums=True)
def cholesky(draw):
    root, upper = invertible(draw, *draw.shape(0, 2), n=draw.int(1, 4)), draw.flag()
    a = draw.given(root @ root.mT)
    return a, upper, Out(torch.linalg.cholesky(a, upper=upper))


@oracle(
    "Qr",
    "LinalgQr",
    slack=10,
    sums=True,
    no_nan="how far NaN spreads depends on the pivots and the algorithm",
)
def qr(draw):
    a, mode = draw.tensor(*draw.shape(2, 4)), draw.int(0, 1 if draw.name == "Qr" else 2)
    factors = torch.linalg.qr(a, ("reduced", "complete", "r")[mode])
    return a, mode == 0 if draw.name == "Qr" else mode, *map(Out, factors)


@oracle(
    "Svd",
    sums=True,
    no_nan="how far NaN spreads depends on the pivots and the algorithm",
    skips_empty=RETURNS_EARLY,
)
def svd(draw):
    a, full = draw.tensor(*draw.shape(2, 4)), draw.flag()
    left, values, right = torch.linalg.svd(a, full)
    if draw.int(0, 3) == 0:
        return a, full, False, Out(values), Out(torch.empty(0)), Out(torch.empty(0))

    @draw.then
    def they_are_orthonormal_and_give_back_the_input(s, u, v):
        k = s.shape[-1]
        assert torch.allclose(u[..., :k] * s[..., None, :] @ v[..., :k].mT, a, atol=1e-4)
        for basis in (u, v):
            assert torch.allclose(
                basis.mH @ basis, torch.eye(basis.shape[-1], dtype=a.dtype), atol=1e-4
            )

    return a, full, True, Out(values), Out(left, compare=False), Out(right.mT, compare=False)


def order(draw):
    return draw.pick(0.0, 0.5, 1.0, 1.5, 2.0, 3.0, math.inf)


@oracle("Cdist", cases=20, no_nan="PyTorch's greatest difference passes over NaN")
def cdist(draw):
    batch, (m, n, width), p = draw.shape(0, 2), draw.shape(3), order(draw)
    a, b = (draw.tensor(*flattened(draw, batch), rows, width, whole=True) for rows in (m, n))
    return a, b, p, 2, Out(torch.cdist(a, b, p))


@oracle(
    "CdistBackward",
    cases=30,
    slack=4,
    sums=True,
    no_nan="PyTorch's greatest difference passes over NaN",
    skips_empty=RETURNS_EARLY,
)
def cdist_gradient(draw):
    batch, (m, n, width), p = draw.shape(0, 2), draw.shape(3), order(draw)
    a, b = (draw.tensor(*batch, rows, width, whole=True) for rows in (m, n))
    y = torch.cdist(a.requires_grad_(), b, p)
    y.backward(dy := draw.tensor(*y.shape))
    return dy, a, b, draw.given(y), -1.0 if math.isinf(p) else p, Out(a.grad)


@oracle("Pdist", cases=14)
def pdist(draw):
    x, p = draw.tensor(*draw.shape(2, longest=5), whole=True), order(draw)
    return x, p, Out(torch.pdist(x, p))


@oracle("aclRfft1D", sums=True, skips_empty=RETURNS_EARLY)
def rfft(draw):
    x = draw.tensor(*draw.shape(1, 3, 8))
    dim, norm = draw.axis(x), draw.int(1, 3)
    n = draw.pick(x.shape[dim], 1, 4, 7)
    y = torch.fft.rfft(x, n, dim, ("backward", "forward", "ortho")[norm - 1])
    return x, n, dim, norm, Out(torch.view_as_real(y))


@oracle("aclStft", cases=20, sums=True, no_empty="PyTorch refuses it", no_nan=ZERO_WEIGHTS)
def stft(draw):
    x, n, hop = draw.tensor(*draw.shape(0, 1), 16), draw.int(3, 8), draw.int(1, 4)
    window = draw.tensor(width := draw.int(1, n)) if draw.flag() else None
    width = draw.int(1, n) if window is None else width
    normalised, one_sided, whole = draw.flag(), not x.is_complex() and draw.flag(), draw.flag()
    weights = torch.ones(width) if window is None else window
    y = torch.stft(x, n, hop, width, weights, False, "", normalised, one_sided, True)
    real = np.finfo(draw.dtype).dtype
    out = Out(y, np.result_type(real, 1j)) if whole else Out(torch.view_as_real(y), real)
    return x, window, out, n, hop, width, normalised, one_sided, whole


def factors(draw, *shapes):
    """A cubeMathType, and tensors that lose nothing at its precision, nor do their products."""
    halves_only = draw.family in (INFERENCE, TRAINING)
    math = draw.pick(1, 2) if halves_only else draw.int(0, 4)
    return math, *(draw.tensor(*shape, whole=math in (1, 2, 3)) for shape in shapes)


def sides(draw):
    return *draw.shape(1, longest=5), *draw.emptied([draw.int(0, 6)]), *draw.shape(1, longest=5)


def batches(draw):
    count = draw.int(1, 3)
    return draw.pick((count, count), (count, 1), (1, count))


def term(draw, shape):
    shape = [draw.pick(n, n, 1) for n in shape]
    return draw.tensor(*shape[draw.int(0, len(shape) - 1) :])


def blend(beta, c, alpha, product):
    """A factor of 0 drops its term, with any NaN in it."""
    return sum((k * x for k, x in ((beta, c), (alpha, product)) if k), torch.zeros_like(product))


def scales(draw):
    return draw.pick(1, 0, -0.5), draw.pick(1, 1, 0, 2.5)


@oracle("Mm", sums=True)
def mm(draw):
    m, k, n = sides(draw)
    math, a, b = factors(draw, (m, k), (k, n))
    return a, b, Out(a @ b, draw.pick(draw.dtype, "f4")), math


@oracle("BatchMatMul", sums=True)
def bmm(draw):
    (m, k, n), (p, q) = sides(draw), batches(draw)
    p = p if k else max(p, q)  # with nothing to sum, hardware does not broadcast self
    math, a, b = factors(draw, (p, m, k), (q, k, n))
    return a, b, Out(a @ b), math


@oracle("Matmul", cases=25, sums=True)
def matmul(draw):
    (m, k, n), (p, q) = sides(draw), batches(draw)
    left = draw.pick((k,), (m, k), (p, m, k), (2, p, m, k))
    math, a, b = factors(draw, left, draw.pick((k,), (k, n), (q, k, n), (3, 1, q, k, n)))
    return a, b, Out(a @ b), math


@oracle("Mv", sums=True)
def mv(draw):
    m, k, _ = sides(draw)
    math, a, v = factors(draw, (m, k), (k,))
    return a, v, Out(a @ v), math


@oracle(
    "Addmm",
    "Baddbmm",
    "Addbmm",
    "InplaceAddmm",
    "InplaceBaddbmm",
    "InplaceAddbmm",
    sums=True,
    refuses_empty="an empty product beside a self that is not",
)
def added(draw):
    (m, k, n), (beta, alpha) = sides(draw), scales(draw)
    p, q = ([], []) if draw.name.endswith("Addmm") else ([count] for count in batches(draw))
    batched = draw.name.endswith("Baddbmm")
    math, a, b = factors(draw, (*(max(p, q) if batched else p), m, k), (*q, k, n))
    product = (a @ b).sum(0) if draw.name.endswith("Addbmm") else a @ b
    if draw.name.endswith("Addbmm") and p < q and alpha == 1:
        alpha = 2.5  # or hardware adds a row once for each product
    if batched:  # which multiplies even by an alpha of 0
        product, factor = alpha * product, 1
    else:
        factor = alpha
    if draw.name.startswith("Inplace"):
        c = draw.tensor(*product.shape)
        return Ref(c, blend(beta, c, factor, product)), a, b, beta, alpha, math
    c = term(draw, product.shape)
    return c, a, b, beta, alpha, Out(blend(beta, c, factor, product)), math


@oracle(
    "MatmulWeightNz", "BatchMatMulWeightNz", "AddmmWeightNz", over="mat2", views=False, sums=True
)
def weight_nz(draw):
    batch = draw.shape(1, longest=2) if draw.name.startswith("Batch") else ()
    k, n = draw.pick((16, 16), (32, 16), (16, 32))
    math, a, b = factors(draw, (*batch, *draw.shape(1), k), (*batch, k, n))
    weight = draw.given(in_tiles(b, draw.dtype), format=raw.ACL_FORMAT_FRACTAL_NZ)
    if draw.name != "AddmmWeightNz":
        return a, weight, Out(a @ b), math
    c, (beta, alpha) = draw.tensor(a.shape[0], n), scales(draw)
    product = alpha * (a @ b)  # even for an alpha of 0
    return c, a, weight, beta, alpha, Out(blend(beta, c, 1, product)), math


@oracle("Gemm", sums=True)
def gemm(draw):
    (m, k, n), (beta, alpha), flips = sides(draw), scales(draw), (draw.int(0, 1), draw.pick(0, 7))
    math, a, b = factors(draw, (k, m) if flips[0] else (m, k), (n, k) if flips[1] else (k, n))
    c = term(draw, (m, n))
    expected = blend(beta, c, 1, alpha * ((a.T if flips[0] else a) @ (b.T if flips[1] else b)))
    return a, b, c, alpha, beta, *flips, Out(expected), math


@oracle("Addmv", sums=True)
def addmv(draw):
    m, k, _ = sides(draw)
    math, a, v = factors(draw, (m, k), (k,))
    c = term(draw, (m,)) if k else draw.tensor(m)
    if draw.dtype.kind == "b":
        return c, a, v, True, True, Out(c | (a & v).any(1)), math
    beta, alpha = (draw.int(0, 2), draw.int(0, 2)) if draw.dtype.kind in "iu" else scales(draw)
    c = c if alpha else draw.tensor(m)
    return c, a, v, alpha, beta, Out(blend(beta, c, alpha, (a * v).sum(1))), math


@oracle("TransMatmulWeight", views=False, only=("f2", "i1"), no_empty="it is drawn in whole tiles")
def tiles(draw):
    """Of a weight whose sides are whole tiles, so that it needs no more room."""
    width = 32 // draw.dtype.itemsize
    weight = draw.tensor(16 * draw.int(1, 2), width * draw.int(1, 3))
    return (Ref(weight, torch.cat(weight.split(width, 1)).reshape(weight.shape)),)
