"""Multiplying by a triangular matrix and solving with one, in levels 2 and 3."""

from cudnn_emu.cublas.bands import Band, band, sides, triangle
from cudnn_emu.cublas.forms import Diagonal, Fill, In, Op, Out, Scale, Side, forms
from cudnn_emu.cublas.operands import PLAIN, TRANSPOSED, Matrix
from cudnn_emu.cublas.work import Factor, Work
from emu_core.calls.c_types import CInt
from emu_core.device.access import Use
from emu_core.findings.problem import require_least
from emu_core.kernels.linalg import blas


@forms("cublas{}trmv_v2")
def trmv(
    work: Work, uplo: Fill, trans: Op, diag: Diagonal, n: CInt, A: In, lda: CInt, x: Out, incx: CInt
) -> None:
    """x = op(A) x, for a triangular A."""
    require_least(0, n=n)
    a = triangle("A", A, work.dtype, uplo, n, lda).with_diagonal(diag).under(trans)
    _in_place(work, a, work.vector("x", x, n, incx), solve=False)


@forms("cublas{}trsv_v2")
def trsv(
    work: Work, uplo: Fill, trans: Op, diag: Diagonal, n: CInt, A: In, lda: CInt, x: Out, incx: CInt
) -> None:
    """Solve op(A) x = b for a triangular A, where x holds b at first."""
    require_least(0, n=n)
    a = triangle("A", A, work.dtype, uplo, n, lda).with_diagonal(diag).under(trans)
    _in_place(work, a, work.vector("x", x, n, incx), solve=True)


@forms("cublas{}tpmv_v2")
def tpmv(
    work: Work, uplo: Fill, trans: Op, diag: Diagonal, n: CInt, AP: In, x: Out, incx: CInt
) -> None:
    """trmv for a packed triangle."""
    require_least(0, n=n)
    a = triangle("AP", AP, work.dtype, uplo, n).with_diagonal(diag).under(trans)
    _in_place(work, a, work.vector("x", x, n, incx), solve=False)


@forms("cublas{}tpsv_v2")
def tpsv(
    work: Work, uplo: Fill, trans: Op, diag: Diagonal, n: CInt, AP: In, x: Out, incx: CInt
) -> None:
    """trsv for a packed triangle."""
    require_least(0, n=n)
    a = triangle("AP", AP, work.dtype, uplo, n).with_diagonal(diag).under(trans)
    _in_place(work, a, work.vector("x", x, n, incx), solve=True)


@forms("cublas{}tbmv_v2")
def tbmv(
    work: Work,
    uplo: Fill,
    trans: Op,
    diag: Diagonal,
    n: CInt,
    k: CInt,
    A: In,
    lda: CInt,
    x: Out,
    incx: CInt,
) -> None:
    """trmv for a band of k diagonals beside the main one."""
    require_least(0, n=n, k=k)
    a = band(A, work.dtype, (n, n), *sides(uplo, k), lda).with_diagonal(diag).under(trans)
    _in_place(work, a, work.vector("x", x, n, incx), solve=False)


@forms("cublas{}tbsv_v2")
def tbsv(
    work: Work,
    uplo: Fill,
    trans: Op,
    diag: Diagonal,
    n: CInt,
    k: CInt,
    A: In,
    lda: CInt,
    x: Out,
    incx: CInt,
) -> None:
    """trsv for a band of k diagonals beside the main one."""
    require_least(0, n=n, k=k)
    a = band(A, work.dtype, (n, n), *sides(uplo, k), lda).with_diagonal(diag).under(trans)
    _in_place(work, a, work.vector("x", x, n, incx), solve=True)


@forms("cublas{}trmm_v2")
def trmm(
    work: Work,
    side: Side,
    uplo: Fill,
    trans: Op,
    diag: Diagonal,
    m: CInt,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    B: In,
    ldb: CInt,
    C: Out,
    ldc: CInt,
) -> None:
    """C = alpha * op(A) B, or alpha * B op(A), for a triangular A. C may be B."""
    a, turn = _on_the_left(work, side, uplo, m, n, A, lda)
    a = a.with_diagonal(diag).under(trans)
    b, c = (
        work.matrix("B", B, (m, n), ldb).under(turn),
        work.matrix("C", C, (m, n), ldc).under(turn),
    )
    if (B, ldb) != (C, ldc):
        work.product(alpha, a, b, work.constant(0), c)
    elif m and n:
        _in_place(work, a, b, solve=False, alpha=work.factor("alpha", alpha))


@forms("cublas{}trsm_v2")
def trsm(
    work: Work,
    side: Side,
    uplo: Fill,
    trans: Op,
    diag: Diagonal,
    m: CInt,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    B: Out,
    ldb: CInt,
) -> None:
    """Solve op(A) X = alpha * B, or X op(A) = alpha * B, for a triangular A. X replaces B."""
    a, turn = _on_the_left(work, side, uplo, m, n, A, lda)
    a, b = a.with_diagonal(diag).under(trans), work.matrix("B", B, (m, n), ldb).under(turn)
    if m and n:
        _in_place(work, a, b, solve=True, alpha=work.factor("alpha", alpha))


def _on_the_left(
    work: Work, side: Side, uplo: Fill, m: int, n: int, address: int, lda: int
) -> tuple[Band, Op]:
    """A, and what to do to the other matrices: with A on the right, everything is transposed."""
    require_least(0, m=m, n=n)
    order, turn = (m, PLAIN) if side is Side.CUBLAS_SIDE_LEFT else (n, TRANSPOSED)
    return triangle("A", address, work.dtype, uplo, order, lda).under(turn), turn


def _in_place(work: Work, a: Band, x: Matrix, solve: bool, alpha: Factor | None = None) -> None:
    alpha = alpha or work.constant(1)
    if 0 in x.shape:
        return
    if alpha.vanishes:
        work.launch(blas.scale, alpha.given, out=x.bind(work, Use.WRITE))
        return
    given, out = (a.bind(work, Use.READ), alpha.given), x.bind(work, Use.UPDATE)
    if solve:
        work.launch(blas.solve, *given, a.is_lower, out=out)
    else:
        work.launch(blas.apply, *given, out=out)
