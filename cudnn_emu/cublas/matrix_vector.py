"""Level 2: a general, band, symmetric or packed matrix, and vectors."""

from cudnn_emu.cublas.bands import Band, band, sides, triangle
from cudnn_emu.cublas.forms import Fill, In, Ins, Op, Out, Outs, Scale, Stride, forms
from cudnn_emu.cublas.operands import TRANSPOSED, Matrix
from cudnn_emu.cublas.work import Work
from emu_core.calls.c_types import CInt, Number
from emu_core.findings.problem import require_least
from emu_core.kernels.linalg import blas

Stepped = tuple[int, int]
"""A vector's address and its step."""


@forms("cublas{}gemv_v2")
def gemv(
    work: Work,
    trans: Op,
    m: CInt,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    x: In,
    incx: CInt,
    beta: Scale,
    y: Out,
    incy: CInt,
) -> None:
    """y = alpha * op(A) x + beta * y, where A has m rows and n columns."""
    require_least(0, m=m, n=n)
    _times(work, alpha, work.matrix("A", A, (m, n), lda).under(trans), (x, incx), beta, (y, incy))


@forms("cublas{}gemvStridedBatched")
def gemv_strided(
    work: Work,
    trans: Op,
    m: CInt,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    strideA: Stride,
    x: In,
    incx: CInt,
    stridex: Stride,
    beta: Scale,
    y: Out,
    incy: CInt,
    stridey: Stride,
    batchCount: CInt,
) -> None:
    """gemv for matrices and vectors that are evenly spaced."""
    require_least(0, m=m, n=n, batchCount=batchCount)
    a = work.matrix("A", A, (m, n), lda).under(trans)
    given = work.vector("x", x, a.shape[1], incx).batched(batchCount, stridex)
    out = work.vector("y", y, a.shape[0], incy).batched(batchCount, stridey)
    if n and m:
        work.product(alpha, a.batched(batchCount, strideA), given, beta, out)


@forms("cublas{}gemvBatched")
def gemv_batched(
    work: Work,
    trans: Op,
    m: CInt,
    n: CInt,
    alpha: Scale,
    Aarray: Ins,
    lda: CInt,
    xarray: Ins,
    incx: CInt,
    beta: Scale,
    yarray: Outs,
    incy: CInt,
    batchCount: CInt,
) -> None:
    """gemv for those that arrays of pointers on the device give."""
    require_least(0, m=m, n=n, batchCount=batchCount)
    a, tables = (
        work.matrix("A", 0, (m, n), lda).under(trans),
        {"A": Aarray, "x": xarray, "y": yarray},
    )
    x, y = work.vector("x", 0, a.shape[1], incx), work.vector("y", 0, a.shape[0], incy)
    if n and m and batchCount:
        work.product(
            alpha, a, x, beta, y, find=lambda v: work.pointed_to(tables[v.name], batchCount, v)
        )


@forms("cublas{}gbmv_v2")
def gbmv(
    work: Work,
    trans: Op,
    m: CInt,
    n: CInt,
    kl: CInt,
    ku: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    x: In,
    incx: CInt,
    beta: Scale,
    y: Out,
    incy: CInt,
) -> None:
    """gemv for a band of kl diagonals below the main one and ku above."""
    require_least(0, m=m, n=n, kl=kl, ku=ku)
    a = band(A, work.dtype, (m, n), kl, ku, lda).under(trans)
    _times(work, alpha, a, (x, incx), beta, (y, incy))


@forms("cublas{}symv_v2")
def symv(
    work: Work,
    uplo: Fill,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    x: In,
    incx: CInt,
    beta: Scale,
    y: Out,
    incy: CInt,
) -> None:
    """y = alpha * A x + beta * y, from one triangle of a symmetric A."""
    _times(work, alpha, _half(work, A, uplo, n, lda).symmetric(), (x, incx), beta, (y, incy))


@forms("cublas{}sbmv_v2")
def sbmv(
    work: Work,
    uplo: Fill,
    n: CInt,
    k: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    x: In,
    incx: CInt,
    beta: Scale,
    y: Out,
    incy: CInt,
) -> None:
    """symv for a band of k diagonals on each side."""
    require_least(0, n=n, k=k)
    a = band(A, work.dtype, (n, n), *sides(uplo, k), lda).symmetric()
    _times(work, alpha, a, (x, incx), beta, (y, incy))


@forms("cublas{}spmv_v2")
def spmv(
    work: Work,
    uplo: Fill,
    n: CInt,
    alpha: Scale,
    AP: In,
    x: In,
    incx: CInt,
    beta: Scale,
    y: Out,
    incy: CInt,
) -> None:
    """symv for a packed triangle."""
    _times(work, alpha, _half(work, AP, uplo, n).symmetric(), (x, incx), beta, (y, incy))


def _times(
    work: Work, alpha: Number, a: Matrix | Band, x: Stepped, beta: Number, y: Stepped
) -> None:
    rows, columns = a.shape
    given, out = work.vector("x", x[0], columns, x[1]), work.vector("y", y[0], rows, y[1])
    if columns:
        work.product(alpha, a, given, beta, out)


@forms("cublas{}ger_v2")
def ger(
    work: Work,
    m: CInt,
    n: CInt,
    alpha: Scale,
    x: In,
    incx: CInt,
    y: In,
    incy: CInt,
    A: Out,
    lda: CInt,
) -> None:
    """A += alpha * x y', where A has m rows and n columns."""
    require_least(0, m=m, n=n)
    column, row = work.vector("x", x, m, incx), work.vector("y", y, n, incy).under(TRANSPOSED)
    work.product(alpha, column, row, work.constant(1), work.matrix("A", A, (m, n), lda))


@forms("cublas{}syr_v2")
def syr(
    work: Work, uplo: Fill, n: CInt, alpha: Scale, x: In, incx: CInt, A: Out, lda: CInt
) -> None:
    """A += alpha * x x', in one triangle."""
    _update(work, alpha, _half(work, A, uplo, n, lda), (x, incx))


@forms("cublas{}spr_v2")
def spr(work: Work, uplo: Fill, n: CInt, alpha: Scale, x: In, incx: CInt, AP: Out) -> None:
    """syr for a packed triangle."""
    _update(work, alpha, _half(work, AP, uplo, n), (x, incx))


@forms("cublas{}syr2_v2")
def syr2(
    work: Work,
    uplo: Fill,
    n: CInt,
    alpha: Scale,
    x: In,
    incx: CInt,
    y: In,
    incy: CInt,
    A: Out,
    lda: CInt,
) -> None:
    """A += alpha * (x y' + y x'), in one triangle."""
    _update(work, alpha, _half(work, A, uplo, n, lda), (x, incx), (y, incy))


@forms("cublas{}spr2_v2")
def spr2(
    work: Work, uplo: Fill, n: CInt, alpha: Scale, x: In, incx: CInt, y: In, incy: CInt, AP: Out
) -> None:
    """syr2 for a packed triangle."""
    _update(work, alpha, _half(work, AP, uplo, n), (x, incx), (y, incy))


def _update(work: Work, alpha: Number, a: Band, x: Stepped, y: Stepped | None = None) -> None:
    column = work.vector("x", x[0], a.shape[0], x[1])
    row = (work.vector("y", y[0], a.shape[0], y[1]) if y else column).under(TRANSPOSED)
    work.product(alpha, column, row, work.constant(1), a, blas.gemm_both_ways if y else blas.gemm)


def _half(work: Work, address: int, uplo: Fill, n: int, lda: int | None = None) -> Band:
    require_least(0, n=n)
    return triangle("AP" if lda is None else "A", address, work.dtype, uplo, n, lda)
