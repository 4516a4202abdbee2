"""gemm: alone or in batches, and in one type or in several."""

from typing import Annotated, Any, NamedTuple, TypeAlias

from cudnn_emu.cublas.element_types import NUMPY, arithmetic_of, product_types
from cudnn_emu.cublas.forms import In, Ins, Op, Out, Outs, Scale, Stride, forms, one_form
from cudnn_emu.cublas.operands import Matrix
from cudnn_emu.cublas.work import Work
from cudnn_emu.vendor.cublas import cublasComputeType_t, cublasGemmAlgo_t
from cudnn_emu.vendor.cudart import cudaDataType
from emu_core.calls.c_types import CInt, ConstPointer, Number, Pointer, Untyped
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

ConstPointers: TypeAlias = Annotated[Any, Untyped("const void* const*")]
Pointers: TypeAlias = Annotated[Any, Untyped("void* const*")]
Compute = cublasComputeType_t
Algorithm = cublasGemmAlgo_t


class Gemm(NamedTuple):
    work: Work
    a: Matrix
    b: Matrix
    c: Matrix

    @classmethod
    def of(
        cls, work: Work, ops: tuple[Op, Op], sizes: tuple[int, int, int], *given: tuple[int, int]
    ) -> "Gemm":
        """`given` has the address and the leading dimension of each matrix."""
        (m, n, k), ((A, lda), (B, ldb), (C, ldc)) = sizes, given
        require_least(0, m=m, n=n, k=k)
        a, b = work.matrix("A", A, (m, k), lda, ops[0]), work.matrix("B", B, (k, n), ldb, ops[1])
        return cls(work, a, b, work.matrix("C", C, (m, n), ldc))

    def typed(self, compute: Compute, *types: cudaDataType, untyped: bool = True) -> "Gemm":
        given, made = product_types(compute, *types)
        self.work.dtype, self.work.untyped = NUMPY[arithmetic_of(compute).scale], untyped
        a, b = self.a._replace(dtype=given), self.b._replace(dtype=given)
        if made.kind == "i":
            require_words(a, b)
        return Gemm(self.work, a, b, self.c._replace(dtype=made))

    def once(self, alpha: Number, beta: Number) -> None:
        self.work.product(alpha, self.a, self.b, beta, self.c)

    def strided(self, alpha: Number, beta: Number, count: int, *strides: int) -> None:
        require_least(0, batchCount=count)
        a, b, c = (
            one.batched(count, stride) for one, stride in zip(self[1:], strides, strict=True)
        )
        self.work.product(alpha, a, b, beta, c)

    def listed(self, alpha: Number, beta: Number, count: int, *tables: int) -> None:
        require_least(0, batchCount=count)

        def find(member: Matrix) -> Matrix:
            return self.work.pointed_to(tables["ABC".index(member.name)], count, member)

        if count:
            self.work.product(alpha, self.a, self.b, beta, self.c, find=find)


def require_words(*factors: Matrix) -> None:
    """The kernels for integers read four at a time."""
    for one in factors:
        if (leading := max(one.strides[-2:])) % 4 or one.address % 4:
            reason = (
                f"and has a leading dimension of {leading}, but for a product of integers both "
                "must be multiples of 4"
            )
            raise Problem(Rule.NOT_SUPPORTED, one.name, hex(one.address), reason)


@forms("cublas{}gemm_v2")
@forms("cublas{}gemm", "H")
def gemm(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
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
    """C = alpha * op(A) op(B) + beta * C, where C has m rows and n columns."""
    Gemm.of(work, (transa, transb), (m, n, k), (A, lda), (B, ldb), (C, ldc)).once(alpha, beta)


@forms("cublas{}gemmStridedBatched", "SDH")
def gemm_strided(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: Scale,
    A: In,
    lda: CInt,
    strideA: Stride,
    B: In,
    ldb: CInt,
    strideB: Stride,
    beta: Scale,
    C: Out,
    ldc: CInt,
    strideC: Stride,
    batchCount: CInt,
) -> None:
    """gemm for matrices that are evenly spaced."""
    one = Gemm.of(work, (transa, transb), (m, n, k), (A, lda), (B, ldb), (C, ldc))
    one.strided(alpha, beta, batchCount, strideA, strideB, strideC)


@forms("cublas{}gemmBatched", "SDH")
def gemm_batched(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: Scale,
    Aarray: Ins,
    lda: CInt,
    Barray: Ins,
    ldb: CInt,
    beta: Scale,
    Carray: Outs,
    ldc: CInt,
    batchCount: CInt,
) -> None:
    """gemm for the matrices that arrays of pointers on the device give."""
    one = Gemm.of(work, (transa, transb), (m, n, k), (0, lda), (0, ldb), (0, ldc))
    one.listed(alpha, beta, batchCount, Aarray, Barray, Carray)


@one_form("cublasSgemmEx")
def sgemm_ex(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: Scale,
    A: ConstPointer,
    Atype: cudaDataType,
    lda: CInt,
    B: ConstPointer,
    Btype: cudaDataType,
    ldb: CInt,
    beta: Scale,
    C: Pointer,
    Ctype: cudaDataType,
    ldc: CInt,
) -> None:
    """gemm in float, for matrices that are stored in fewer bits."""
    one = Gemm.of(work, (transa, transb), (m, n, k), (A, lda), (B, ldb), (C, ldc))
    one.typed(Compute.CUBLAS_COMPUTE_32F, Atype, Btype, Ctype, untyped=False).once(alpha, beta)


@one_form("cublasGemmEx")
def gemm_ex(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: Number,
    A: ConstPointer,
    Atype: cudaDataType,
    lda: CInt,
    B: ConstPointer,
    Btype: cudaDataType,
    ldb: CInt,
    beta: Number,
    C: Pointer,
    Ctype: cudaDataType,
    ldc: CInt,
    computeType: Compute,
    algo: Algorithm,
) -> None:
    """gemm with the types given. alpha and beta have the compute type, and algo has no effect."""
    one = Gemm.of(work, (transa, transb), (m, n, k), (A, lda), (B, ldb), (C, ldc))
    one.typed(computeType, Atype, Btype, Ctype).once(alpha, beta)


@one_form("cublasGemmStridedBatchedEx")
def gemm_strided_ex(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: Number,
    A: ConstPointer,
    Atype: cudaDataType,
    lda: CInt,
    strideA: Stride,
    B: ConstPointer,
    Btype: cudaDataType,
    ldb: CInt,
    strideB: Stride,
    beta: Number,
    C: Pointer,
    Ctype: cudaDataType,
    ldc: CInt,
    strideC: Stride,
    batchCount: CInt,
    computeType: Compute,
    algo: Algorithm,
) -> None:
    """cublasGemmEx for matrices that are evenly spaced."""
    one = Gemm.of(work, (transa, transb), (m, n, k), (A, lda), (B, ldb), (C, ldc))
    one = one.typed(computeType, Atype, Btype, Ctype)
    one.strided(alpha, beta, batchCount, strideA, strideB, strideC)


@one_form("cublasGemmBatchedEx")
def gemm_batched_ex(
    work: Work,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: Number,
    Aarray: ConstPointers,
    Atype: cudaDataType,
    lda: CInt,
    Barray: ConstPointers,
    Btype: cudaDataType,
    ldb: CInt,
    beta: Number,
    Carray: Pointers,
    Ctype: cudaDataType,
    ldc: CInt,
    batchCount: CInt,
    computeType: Compute,
    algo: Algorithm,
) -> None:
    """cublasGemmEx for the matrices that arrays of pointers on the device give."""
    one = Gemm.of(work, (transa, transb), (m, n, k), (0, lda), (0, ldb), (0, ldc))
    one = one.typed(computeType, Atype, Btype, Ctype)
    one.listed(alpha, beta, batchCount, Aarray, Barray, Carray)
