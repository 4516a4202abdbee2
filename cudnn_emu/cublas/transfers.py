"""Copying vectors and matrices between the host and the device, as the runtime's 2-D copies do."""

from cudnn_emu.cublas.operands import require_leading
from cudnn_emu.cudart.copies import cudaMemcpy2D, cudaMemcpy2DAsync
from cudnn_emu.device.libraries import blas_api
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cublas import cublasStatus_t
from cudnn_emu.vendor.cudart import cudaMemcpyKind
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt, ConstPointer, Pointer
from emu_core.findings.problem import Problem, require_least

_UP, _DOWN = cudaMemcpyKind.cudaMemcpyHostToDevice, cudaMemcpyKind.cudaMemcpyDeviceToHost

Side = tuple[int, int]
"""An address, and a step or a leading dimension."""


@blas_api.entry_point()
def cublasSetVector(
    gpu: Gpu, n: CInt, elemSize: CInt, x: ConstPointer, incx: CInt, devicePtr: Pointer, incy: CInt
) -> None:
    """Copy a vector to the device, after the default stream's work."""
    _vector(gpu, n, elemSize, (x, incx), (devicePtr, incy), _UP)


@blas_api.entry_point()
def cublasGetVector(
    gpu: Gpu, n: CInt, elemSize: CInt, x: ConstPointer, incx: CInt, y: Pointer, incy: CInt
) -> None:
    """Copy a vector to the host, after the default stream's work."""
    _vector(gpu, n, elemSize, (x, incx), (y, incy), _DOWN)


@blas_api.entry_point()
def cublasSetVectorAsync(
    gpu: Gpu,
    n: CInt,
    elemSize: CInt,
    hostPtr: ConstPointer,
    incx: CInt,
    devicePtr: Pointer,
    incy: CInt,
    stream: Stream | None,
) -> None:
    """Queue a copy of a vector to the device."""
    _vector(gpu, n, elemSize, (hostPtr, incx), (devicePtr, incy), _UP, stream)


@blas_api.entry_point()
def cublasGetVectorAsync(
    gpu: Gpu,
    n: CInt,
    elemSize: CInt,
    devicePtr: ConstPointer,
    incx: CInt,
    hostPtr: Pointer,
    incy: CInt,
    stream: Stream | None,
) -> None:
    """Queue a copy of a vector to the host."""
    _vector(gpu, n, elemSize, (devicePtr, incx), (hostPtr, incy), _DOWN, stream)


@blas_api.entry_point()
def cublasSetMatrix(
    gpu: Gpu,
    rows: CInt,
    cols: CInt,
    elemSize: CInt,
    A: ConstPointer,
    lda: CInt,
    B: Pointer,
    ldb: CInt,
) -> None:
    """Copy a matrix to the device, after the default stream's work."""
    _matrix(gpu, rows, cols, elemSize, (A, lda), (B, ldb), _UP)


@blas_api.entry_point()
def cublasGetMatrix(
    gpu: Gpu,
    rows: CInt,
    cols: CInt,
    elemSize: CInt,
    A: ConstPointer,
    lda: CInt,
    B: Pointer,
    ldb: CInt,
) -> None:
    """Copy a matrix to the host, after the default stream's work."""
    _matrix(gpu, rows, cols, elemSize, (A, lda), (B, ldb), _DOWN)


@blas_api.entry_point()
def cublasSetMatrixAsync(
    gpu: Gpu,
    rows: CInt,
    cols: CInt,
    elemSize: CInt,
    A: ConstPointer,
    lda: CInt,
    B: Pointer,
    ldb: CInt,
    stream: Stream | None,
) -> None:
    """Queue a copy of a matrix to the device."""
    _matrix(gpu, rows, cols, elemSize, (A, lda), (B, ldb), _UP, stream)


@blas_api.entry_point()
def cublasGetMatrixAsync(
    gpu: Gpu,
    rows: CInt,
    cols: CInt,
    elemSize: CInt,
    A: ConstPointer,
    lda: CInt,
    B: Pointer,
    ldb: CInt,
    stream: Stream | None,
) -> None:
    """Queue a copy of a matrix to the host."""
    _matrix(gpu, rows, cols, elemSize, (A, lda), (B, ldb), _DOWN, stream)


def _vector(
    gpu: Gpu, n: int, size: int, src: Side, dst: Side, kind: int, *stream: Stream | None
) -> None:
    require_least(0, n=n)
    require_least(1, incx=src[1], incy=dst[1])
    _matrix(gpu, 1, n, size, src, dst, kind, *stream)


def _matrix(
    gpu: Gpu,
    rows: int,
    cols: int,
    size: int,
    src: Side,
    dst: Side,
    kind: int,
    *stream: Stream | None,
) -> None:
    require_least(0, rows=rows, cols=cols)
    require_least(1, elemSize=size)
    require_leading("A", src[1], rows)
    require_leading("B", dst[1], rows)
    copy = body_of(cudaMemcpy2DAsync if stream else cudaMemcpy2D)
    try:
        copy(gpu, dst[0], dst[1] * size, src[0], src[1] * size, rows * size, cols, kind, *stream)
    except Problem as failure:
        raise failure.with_status(cublasStatus_t.CUBLAS_STATUS_MAPPING_ERROR) from None
