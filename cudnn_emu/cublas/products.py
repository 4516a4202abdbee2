"""Sums and products of vectors and matrices. Scale factors are read from the host."""

from typing import Any

import numpy as np

from cudnn_emu.cublas.handle import Blas, BlasHandle
from cudnn_emu.cublas.operands import (
    ConstDoubles,
    ConstFloats,
    Doubles,
    DoubleScale,
    Floats,
    FloatScale,
    Matrix,
    Stored,
    vector,
)
from cudnn_emu.device.libraries import blas_api
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan, Scales
from cudnn_emu.vendor.cublas import cublasOperation_t
from cudnn_emu.vendor.cudart import cudaDataType
from emu_core.base.element_types import ElementTypes
from emu_core.calls.c_types import CInt, ConstPointer, Number, Pointer, read_number
from emu_core.device.access import Use
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.kernels.linalg import blas
from emu_core.kernels.numeric import working_type

Op = cublasOperation_t

_F32, _F64 = np.dtype(np.float32), np.dtype(np.float64)
_NUMPY = ElementTypes(
    "cuBLAS",
    {
        cudaDataType.CUDA_R_32F: "float32",
        cudaDataType.CUDA_R_16F: "float16",
        cudaDataType.CUDA_R_16BF: "bfloat16",
        cudaDataType.CUDA_R_8I: "int8",
    },
)


@blas_api.entry_point()
def cublasSaxpy_v2(
    gpu: Gpu,
    handle: BlasHandle,
    n: CInt,
    alpha: FloatScale,
    x: ConstFloats,
    incx: CInt,
    y: Floats,
    incy: CInt,
) -> None:
    """y += alpha * x."""
    _axpy(gpu, handle, alpha, vector("x", x, _F32, n, incx), vector("y", y, _F32, n, incy))


@blas_api.entry_point()
def cublasDaxpy_v2(
    gpu: Gpu,
    handle: BlasHandle,
    n: CInt,
    alpha: DoubleScale,
    x: ConstDoubles,
    incx: CInt,
    y: Doubles,
    incy: CInt,
) -> None:
    """y += alpha * x, in double precision."""
    _axpy(gpu, handle, alpha, vector("x", x, _F64, n, incx), vector("y", y, _F64, n, incy))


def _axpy(gpu: Gpu, handle: Blas, given: Number, x: Matrix, y: Matrix) -> None:
    if x.shape[0] <= 0 or not (alpha := read_number(gpu, "alpha", given, y.dtype)):
        return
    plan = Plan(gpu, handle)
    term, out = x.bind(plan, Use.READ), y.bind(plan, Use.UPDATE)
    plan.launch(blas.axpy, term, alpha, out=out, kind=Kind.POINTWISE)


@blas_api.entry_point()
def cublasSgemv_v2(
    gpu: Gpu,
    handle: BlasHandle,
    trans: Op,
    m: CInt,
    n: CInt,
    alpha: FloatScale,
    A: ConstFloats,
    lda: CInt,
    x: ConstFloats,
    incx: CInt,
    beta: FloatScale,
    y: Floats,
    incy: CInt,
) -> None:
    """y = alpha * op(A) x + beta * y, where A has m rows and n columns."""
    _gemv(gpu, handle, _F32, trans, (m, n), alpha, Stored(A, lda), (x, incx), beta, (y, incy))


@blas_api.entry_point()
def cublasDgemv_v2(
    gpu: Gpu,
    handle: BlasHandle,
    trans: Op,
    m: CInt,
    n: CInt,
    alpha: DoubleScale,
    A: ConstDoubles,
    lda: CInt,
    x: ConstDoubles,
    incx: CInt,
    beta: DoubleScale,
    y: Doubles,
    incy: CInt,
) -> None:
    """y = alpha * op(A) x + beta * y in double precision, where A has m rows and n columns."""
    _gemv(gpu, handle, _F64, trans, (m, n), alpha, Stored(A, lda), (x, incx), beta, (y, incy))


def _gemv(
    gpu: Gpu,
    handle: Blas,
    dtype: np.dtype[Any],
    trans: Op,
    sizes: tuple[int, int],
    alpha: Number,
    stored: Stored,
    x: tuple[int, int],
    beta: Number,
    y: tuple[int, int],
) -> None:
    """`x` and `y` are each an address and a step."""
    _require_sizes(m=sizes[0], n=sizes[1])
    a = stored.matrix("A", dtype, sizes).under(trans)
    vectors = []
    for name, (address, step), length in zip("yx", (y, x), a.shape, strict=True):
        if not step:
            raise Problem(Rule.INVALID_VALUE, f"inc{name}", 0, "but must not be")
        vectors.append(vector(name, address, dtype, length, step))
    if 0 not in a.shape:
        _product(gpu, handle, alpha, a, vectors[1], beta, vectors[0])


@blas_api.entry_point()
def cublasSgemm_v2(
    gpu: Gpu,
    handle: BlasHandle,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: FloatScale,
    A: ConstFloats,
    lda: CInt,
    B: ConstFloats,
    ldb: CInt,
    beta: FloatScale,
    C: Floats,
    ldc: CInt,
) -> None:
    """C = alpha * op(A) op(B) + beta * C, where C has m rows and n columns."""
    a, b = Stored(A, lda, transa), Stored(B, ldb, transb)
    _gemm(gpu, handle, (_F32, _F32), (m, n, k), alpha, a, b, beta, Stored(C, ldc))


@blas_api.entry_point()
def cublasDgemm_v2(
    gpu: Gpu,
    handle: BlasHandle,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: DoubleScale,
    A: ConstDoubles,
    lda: CInt,
    B: ConstDoubles,
    ldb: CInt,
    beta: DoubleScale,
    C: Doubles,
    ldc: CInt,
) -> None:
    """C = alpha * op(A) op(B) + beta * C in double precision, where C has m rows and n columns."""
    a, b = Stored(A, lda, transa), Stored(B, ldb, transb)
    _gemm(gpu, handle, (_F64, _F64), (m, n, k), alpha, a, b, beta, Stored(C, ldc))


@blas_api.entry_point()
def cublasSgemmEx(
    gpu: Gpu,
    handle: BlasHandle,
    transa: Op,
    transb: Op,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: FloatScale,
    A: ConstPointer,
    Atype: cudaDataType,
    lda: CInt,
    B: ConstPointer,
    Btype: cudaDataType,
    ldb: CInt,
    beta: FloatScale,
    C: Pointer,
    Ctype: cudaDataType,
    ldc: CInt,
) -> None:
    """C = alpha * op(A) op(B) + beta * C in float, for matrices that are stored in fewer bits."""
    _require_types(Atype, Btype, Ctype)
    a, b = Stored(A, lda, transa), Stored(B, ldb, transb)
    _gemm(gpu, handle, (_NUMPY[Atype], _NUMPY[Ctype]), (m, n, k), alpha, a, b, beta, Stored(C, ldc))


def _gemm(
    gpu: Gpu,
    handle: Blas,
    types: tuple[np.dtype[Any], np.dtype[Any]],
    sizes: tuple[int, int, int],
    alpha: Number,
    a: Stored,
    b: Stored,
    beta: Number,
    c: Stored,
) -> None:
    """`types` are that of A and B, and that of C."""
    (factors, result), (m, n, k) = types, sizes
    _require_sizes(m=m, n=n, k=k)
    left, right = a.matrix("A", factors, (m, k)), b.matrix("B", factors, (k, n))
    _product(gpu, handle, alpha, left, right, beta, c.matrix("C", result, (m, n)))


def _require_types(a: cudaDataType, b: cudaDataType, c: cudaDataType) -> None:
    outputs = [cudaDataType.CUDA_R_32F]
    if a in (cudaDataType.CUDA_R_16F, cudaDataType.CUDA_R_16BF):
        outputs.append(a)
    require_among("Atype", a, _NUMPY)
    require_among("Btype", b, [a])
    require_among("Ctype", c, outputs)


def _require_sizes(**sizes: int) -> None:
    for name, size in sizes.items():
        if size < 0:
            raise Problem(Rule.INVALID_VALUE, name, size, "but must not be negative")


def _product(
    gpu: Gpu,
    handle: Blas,
    given_alpha: Number,
    a: Matrix,
    b: Matrix,
    given_beta: Number,
    c: Matrix,
) -> None:
    if 0 in c.shape:
        return
    working = working_type(c.dtype)
    alpha = read_number(gpu, "alpha", given_alpha, working)
    scales, plan = Scales(alpha, read_number(gpu, "beta", given_beta, working)), Plan(gpu, handle)
    if alpha and 0 not in a.shape:
        factors = a.bind(plan, Use.READ, working), b.bind(plan, Use.READ, working)
        plan.launch(blas.gemm, *factors, out=scales.into(c.bind(plan, scales.use)))
    elif scales.beta != 1:
        plan.launch(blas.scale, scales.beta, out=c.bind(plan, scales.use))
    else:
        handle.launch_stream(gpu)  # for its refusals
