"""Level 1: vectors. With no elements, nothing is done and a result is 0."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from cudnn_emu.cublas.element_types import NUMPY, vector_type
from cudnn_emu.cublas.forms import In, Out, Scale, forms, one_form
from cudnn_emu.cublas.operands import Matrix, vector
from cudnn_emu.cublas.work import Work
from cudnn_emu.vendor.cudart import cudaDataType
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt, ConstPointer, Number, Pointer, Untyped
from emu_core.device.access import Use
from emu_core.device.steps import Kernel
from emu_core.device.streams import Kind
from emu_core.kernels.linalg import blas

Place: TypeAlias = Annotated[Any, Untyped("int*")]
_INT = np.dtype(np.int32)


@forms("cublas{}axpy_v2")
def axpy(work: Work, n: CInt, alpha: Scale, x: In, incx: CInt, y: Out, incy: CInt) -> None:
    """y += alpha * x."""
    _axpy(work, alpha, vector("x", x, work.dtype, n, incx), vector("y", y, work.dtype, n, incy))


@one_form("cublasAxpyEx")
def axpy_ex(
    work: Work,
    n: CInt,
    alpha: Number,
    alphaType: cudaDataType,
    x: ConstPointer,
    xType: cudaDataType,
    incx: CInt,
    y: Pointer,
    yType: cudaDataType,
    incy: CInt,
    executiontype: cudaDataType,
) -> None:
    """y += alpha * x, for any type of float."""
    dtype = vector_type(xType, executiontype, yType=yType, alphaType=alphaType)
    work.dtype, work.untyped = NUMPY[alphaType], True
    _axpy(work, alpha, vector("x", x, dtype, n, incx), vector("y", y, dtype, n, incy))


def _axpy(work: Work, given: Number, x: Matrix, y: Matrix) -> None:
    if x.shape[0] > 0 and not (alpha := work.factor("alpha", given)).vanishes:
        term, out = x.bind(work, Use.READ), y.bind(work, Use.UPDATE)
        work.launch(blas.axpy, term, alpha.given, out=out, kind=Kind.POINTWISE)


@forms("cublas{}scal_v2")
def scal(work: Work, n: CInt, alpha: Scale, x: Out, incx: CInt) -> None:
    """x *= alpha. It reads x even if alpha is 0, and does nothing unless incx is positive."""
    _scal(work, alpha, vector("x", x, work.dtype, n, incx))


@one_form("cublasScalEx")
def scal_ex(
    work: Work,
    n: CInt,
    alpha: Number,
    alphaType: cudaDataType,
    x: Pointer,
    xType: cudaDataType,
    incx: CInt,
    executionType: cudaDataType,
) -> None:
    """x *= alpha, for any type of float."""
    dtype = vector_type(xType, executionType, alphaType=alphaType)
    work.dtype, work.untyped = NUMPY[alphaType], True
    _scal(work, alpha, vector("x", x, dtype, n, incx))


def _scal(work: Work, alpha: Number, x: Matrix) -> None:
    if _goes_forward(x):
        work.launch(blas.multiply, work.factor("alpha", alpha).given, out=x.bind(work, Use.UPDATE))


@forms("cublas{}copy_v2")
def copy(work: Work, n: CInt, x: In, incx: CInt, y: Out, incy: CInt) -> None:
    """y = x."""
    if n > 0:
        source = vector("x", x, work.dtype, n, abs(incx)).bind(work, Use.MOVE)
        out = vector("y", y, work.dtype, n, abs(incy)).bind(work, Use.WRITE)
        reverse = incx * incy < 0
        kind = Kind.KERNEL if reverse else Kind.POINTWISE
        work.launch(blas.copy, source, reverse, out=out, kind=kind)


@forms("cublas{}swap_v2")
def swap(work: Work, n: CInt, x: Out, incx: CInt, y: Out, incy: CInt) -> None:
    """Exchange x and y."""
    if n > 0 and (x, incx) != (y, incy):
        pair = vector("x", x, work.dtype, n, incx), vector("y", y, work.dtype, n, incy)
        work.launch(blas.swap, out=tuple(each.bind(work, Use.UPDATE) for each in pair))


@forms("cublas{}dot_v2")
def dot(work: Work, n: CInt, x: In, incx: CInt, y: In, incy: CInt, result: Out) -> None:
    """The sum of x * y."""
    if n <= 0:
        work.reduce(_zero, to=result, dtype=work.dtype)
        return
    pair = vector("x", x, work.dtype, n, incx), vector("y", y, work.dtype, n, incy)
    inputs = [each.bind(work, Use.READ) for each in pair]
    work.reduce(blas.dot, *inputs, to=result, dtype=work.dtype)


@one_form("cublasDotEx")
def dot_ex(
    work: Work,
    n: CInt,
    x: ConstPointer,
    xType: cudaDataType,
    incx: CInt,
    y: ConstPointer,
    yType: cudaDataType,
    incy: CInt,
    result: Pointer,
    resultType: cudaDataType,
    executionType: cudaDataType,
) -> None:
    """The sum of x * y, for any type of float."""
    work.dtype = vector_type(xType, executionType, yType=yType, resultType=resultType)
    dot(work, n, x, incx, y, incy, result)


@forms("cublas{}nrm2_v2")
def nrm2(work: Work, n: CInt, x: In, incx: CInt, result: Out) -> None:
    """The Euclidean length of x, or 0 unless incx is positive."""
    _reduce(work, blas.norm, vector("x", x, work.dtype, n, incx), result, work.dtype)


@one_form("cublasNrm2Ex")
def nrm2_ex(
    work: Work,
    n: CInt,
    x: ConstPointer,
    xType: cudaDataType,
    incx: CInt,
    result: Pointer,
    resultType: cudaDataType,
    executionType: cudaDataType,
) -> None:
    """The Euclidean length of x, for any type of float."""
    work.dtype = vector_type(xType, executionType, resultType=resultType)
    nrm2(work, n, x, incx, result)


@forms("cublas{}asum_v2")
def asum(work: Work, n: CInt, x: In, incx: CInt, result: Out) -> None:
    """The sum of the magnitudes, or 0 unless incx is positive."""
    _reduce(work, blas.sum_of_magnitudes, vector("x", x, work.dtype, n, incx), result, work.dtype)


@forms("cublasI{}amax_v2", "sd")
def amax(work: Work, n: CInt, x: In, incx: CInt, result: Place) -> None:
    """Where the largest magnitude first is, counted from 1, or 0 unless incx is positive."""
    _reduce(work, blas.place_of_extreme, vector("x", x, work.dtype, n, incx), result, _INT, True)


@forms("cublasI{}amin_v2", "sd")
def amin(work: Work, n: CInt, x: In, incx: CInt, result: Place) -> None:
    """Where the smallest magnitude first is, counted from 1, or 0 unless incx is positive."""
    _reduce(work, blas.place_of_extreme, vector("x", x, work.dtype, n, incx), result, _INT, False)


def _reduce(
    work: Work, kernel: Kernel, x: Matrix, result: int, dtype: np.dtype[Any], *options: object
) -> None:
    if _goes_forward(x):
        work.reduce(kernel, x.bind(work, Use.READ), *options, to=result, dtype=dtype)
    else:
        work.reduce(_zero, to=result, dtype=dtype)


def _goes_forward(x: Matrix) -> bool:
    return x.shape[0] > 0 and x.strides[0] > 0


def _zero(*, out: Array) -> None:
    out[...] = 0
