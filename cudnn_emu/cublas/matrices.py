"""Level 3, other than gemm and the triangular routines: sums, scalings and symmetric products."""

from cudnn_emu.cublas.bands import triangle
from cudnn_emu.cublas.forms import Fill, In, Op, Out, Scale, Side, forms
from cudnn_emu.cublas.operands import PLAIN, TRANSPOSED, Matrix, vector
from cudnn_emu.cublas.work import Work
from emu_core.calls.c_types import CInt
from emu_core.device.access import Use
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.kernels.linalg import blas


@forms("cublas{}geam")
def geam(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    beta: Scale,
    B: In,
    ldb: CInt,
    C: Out,
    ldc: CInt,
) -> None:
    """C = alpha * op(A) + beta * op(B). C may be an input that is not transposed."""
    require_least(0, m=m, n=n)
    a, b = work.matrix("A", A, (m, n), lda, transa), work.matrix("B", B, (m, n), ldb, transb)
    c = work.matrix("C", C, (m, n), ldc)
    if not (m and n):
        return
    terms: list[object] = []
    for term, op, name, given in ((a, transa, "alpha", alpha), (b, transb, "beta", beta)):
        if C and term.address == C and (op is not PLAIN or term.strides != c.strides):
            raise _not_in_place(term)
        factor = work.factor(name, given)
        terms += [None if factor.vanishes else term.bind(work, Use.READ), factor.given]
    work.launch(blas.geam, *terms, out=c.bind(work, Use.WRITE), kind=Kind.POINTWISE)


def _not_in_place(term: Matrix) -> Problem:
    name = term.name
    reason = f"as {name} is, which needs trans{name.lower()} CUBLAS_OP_N and ld{name.lower()} = ldc"
    return Problem(Rule.INVALID_VALUE, "C", Address(term.address), reason)


@forms("cublas{}dgmm")
def dgmm(
    work: Work, mode: Side, m: CInt, n: CInt, A: In, lda: CInt, x: In, incx: CInt, C: Out, ldc: CInt
) -> None:
    """C = diag(x) A, or A diag(x). C may be A."""
    require_least(0, m=m, n=n)
    turn = PLAIN if mode is Side.CUBLAS_SIDE_LEFT else TRANSPOSED
    a, c = (
        work.matrix("A", A, (m, n), lda).under(turn),
        work.matrix("C", C, (m, n), ldc).under(turn),
    )
    if m and n:
        diagonal = vector("x", x, work.dtype, a.shape[0], incx)
        inputs = a.bind(work, Use.READ), diagonal.bind(work, Use.READ)
        work.launch(blas.scale_rows, *inputs, out=c.bind(work, Use.WRITE), kind=Kind.POINTWISE)


@forms("cublas{}symm_v2")
def symm(
    work: Work,
    side: Side,
    uplo: Fill,
    m: CInt,
    n: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    B: In,
    ldb: CInt,
    beta: Scale,
    C: Out,
    ldc: CInt,
) -> None:
    """C = alpha * A B + beta * C, or the same with B A, from one triangle of a symmetric A."""
    require_least(0, m=m, n=n)
    left = side is Side.CUBLAS_SIDE_LEFT
    a = triangle("A", A, work.dtype, uplo, m if left else n, lda).symmetric()
    b, c = work.matrix("B", B, (m, n), ldb), work.matrix("C", C, (m, n), ldc)
    work.product(alpha, a if left else b, b if left else a, beta, c)


@forms("cublas{}syrk_v2")
def syrk(
    work: Work,
    uplo: Fill,
    trans: Op,
    n: CInt,
    k: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    beta: Scale,
    C: Out,
    ldc: CInt,
) -> None:
    """C = alpha * op(A) op(A)' + beta * C, in one triangle."""
    require_least(0, n=n, k=k)
    a, c = work.matrix("A", A, (n, k), lda, trans), triangle("C", C, work.dtype, uplo, n, ldc)
    work.product(alpha, a, a.under(TRANSPOSED), beta, c)


@forms("cublas{}syr2k_v2")
def syr2k(
    work: Work,
    uplo: Fill,
    trans: Op,
    n: CInt,
    k: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    B: In,
    ldb: CInt,
    beta: Scale,
    C: Out,
    ldc: CInt,
) -> None:
    """C = alpha * (op(A) op(B)' + op(B) op(A)') + beta * C, in one triangle."""
    require_least(0, n=n, k=k)
    a, b = work.matrix("A", A, (n, k), lda, trans), work.matrix("B", B, (n, k), ldb, trans)
    c = triangle("C", C, work.dtype, uplo, n, ldc)
    work.product(alpha, a, b.under(TRANSPOSED), beta, c, blas.gemm_both_ways)
