import itertools

import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.support import BF16, assert_sums_close, generator, ids, random_values

N, T, C = raw.CUBLAS_OP_N, raw.CUBLAS_OP_T, raw.CUBLAS_OP_C
TYPES = {"f4": raw.CUDA_R_32F, "f2": raw.CUDA_R_16F, BF16: raw.CUDA_R_16BF, "i1": raw.CUDA_R_8I}


@pytest.fixture
def blas(gpu):
    handle = check(raw.cublasCreate_v2())
    yield handle
    check(raw.cublasDestroy_v2(handle))


@pytest.fixture
def rng():
    return generator(0)


def by_columns(gpu, values, op=N):
    """The pointer and the leading dimension, with two spare elements after each column."""
    columns = values.T if op is N else values
    spare = np.full((len(columns), 2), 9, values.dtype)
    return gpu.buffer(np.hstack([columns, spare])), columns.shape[1] + 2


def from_columns(buffer):
    stored = buffer.numpy()
    assert (stored[:, -2:] == 9).all()
    return stored[:, :-2].T


def stepped(values, step):
    stored = np.full((len(values) - 1) * abs(step) + 1, 9, values.dtype)
    stored[::step] = values
    return stored


@pytest.mark.parametrize(
    ("gemm", "dtype"), [(raw.cublasSgemm_v2, "f4"), (raw.cublasDgemm_v2, "f8")]
)
def test_gemm(gpu, blas, rng, gemm, dtype):
    for ta, tb in itertools.product((N, T, C), repeat=2):
        a, b, c = (random_values(rng, shape, dtype) for shape in [(3, 5), (5, 4), (3, 4)])
        inputs, out = (*by_columns(gpu, a, ta), *by_columns(gpu, b, tb)), by_columns(gpu, c)
        check(gemm(blas, ta, tb, 3, 4, 5, 1.5, *inputs, -2, *out))
        assert_sums_close(from_columns(out[0]), 1.5 * np.einsum("ik,kj", a, b) - 2 * c)
    assert not gpu.findings


@pytest.mark.parametrize(
    ("given", "made"),
    [("f4", "f4"), ("f2", "f2"), ("f2", "f4"), (BF16, BF16), (BF16, "f4"), ("i1", "f4")],
)
def test_gemm_of_narrow_types(gpu, blas, rng, given, made):
    a, b = random_values(rng, (2, 70), given), random_values(rng, (70, 6), given)
    c = random_values(rng, (2, 6), made)
    (pa, lda), (pb, ldb), (pc, ldc) = by_columns(gpu, a, T), by_columns(gpu, b), by_columns(gpu, c)
    inputs = (pa, TYPES[given], lda, pb, TYPES[given], ldb)
    check(raw.cublasSgemmEx(blas, T, N, 2, 6, 70, 0.5, *inputs, 1, pc, TYPES[made], ldc))
    assert_sums_close(from_columns(pc), 0.5 * a.astype("f8") @ b.astype("f8") + c.astype("f8"))
    assert not gpu.findings


@pytest.mark.parametrize(
    ("gemv", "dtype"), [(raw.cublasSgemv_v2, "f4"), (raw.cublasDgemv_v2, "f8")]
)
def test_gemv(gpu, blas, rng, gemv, dtype):
    for op, incx, incy in itertools.product((N, T), (1, -2), (3, -1)):
        stored = random_values(rng, (3, 5), dtype)
        a = stored if op is N else stored.T
        y, x = (random_values(rng, length, dtype) for length in a.shape)
        px, py = gpu.buffer(stepped(x, incx)), gpu.buffer(stepped(y, incy))
        check(gemv(blas, op, 3, 5, 2, *by_columns(gpu, stored), px, incx, 0.5, py, incy))
        assert_sums_close(py.numpy(), stepped(2 * a @ x + 0.5 * y, incy))
    assert not gpu.findings


@pytest.mark.parametrize(
    ("axpy", "dtype"), [(raw.cublasSaxpy_v2, "f4"), (raw.cublasDaxpy_v2, "f8")]
)
def test_axpy(gpu, blas, rng, axpy, dtype):
    for incx, incy in itertools.product((1, -2), (3, -1)):
        x, y = random_values(rng, (2, 5), dtype)
        py = gpu.buffer(stepped(y, incy))
        check(axpy(blas, 5, -0.25, gpu.buffer(stepped(x, incx)), incx, py, incy))
        assert_sums_close(py.numpy(), stepped(y - 0.25 * x, incy))
    y = gpu.buffer([1, 2], dtype)
    check(axpy(blas, 2, 3, gpu.buffer([10], dtype), 0, y, 1))
    check(axpy(blas, 2, 1, y, 1, y, 1))
    assert y.numpy().tolist() == [62, 64]
    assert not gpu.findings


def test_a_zero_factor_leaves_its_operands_unread(gpu, blas):
    two, c = gpu.buffer([2], "f4"), gpu.buffer([np.nan], "f4")
    for k, alpha, inputs, beta, expected in [
        (1, 1, two, 0, 4),
        (1, 0, None, 2, 8),
        (0, 1, None, 2, 16),
        (1, 0, None, 0, 0),
    ]:
        check(raw.cublasSgemm_v2(blas, N, N, 1, 1, k, alpha, inputs, 1, inputs, 1, beta, c, 1))
        assert c.numpy() == expected
    check(raw.cublasSgemv_v2(blas, N, 1, 0, 1, None, 1, None, 1, 0, two, 1))
    assert two.numpy() == 2
    assert not gpu.findings


@pytest.mark.parametrize(
    ("argument", "value", "status"),
    [
        ("handle", None, raw.CUBLAS_STATUS_NOT_INITIALIZED),
        ("transa", 3, raw.CUBLAS_STATUS_INVALID_VALUE),
        ("k", -1, raw.CUBLAS_STATUS_INVALID_VALUE),
        ("lda", 3, raw.CUBLAS_STATUS_INVALID_VALUE),
        ("ldb", 3, raw.CUBLAS_STATUS_INVALID_VALUE),
        ("ldc", 1, raw.CUBLAS_STATUS_INVALID_VALUE),
        ("alpha", None, raw.CUBLAS_STATUS_INVALID_VALUE),
        ("Atype", raw.CUDA_R_64F, raw.CUBLAS_STATUS_NOT_SUPPORTED),
        ("Btype", raw.CUDA_R_16F, raw.CUBLAS_STATUS_NOT_SUPPORTED),
        ("Ctype", raw.CUDA_R_16F, raw.CUBLAS_STATUS_NOT_SUPPORTED),
    ],
)
def test_refusals(gpu, blas, argument, value, status):
    arguments = {"handle": blas, "transa": T, "transb": N, "m": 2, "n": 3, "k": 4}
    arguments |= {"alpha": 1, "beta": 0, "lda": 4, "ldb": 4, "ldc": 2}
    for name in "ABC":
        arguments |= {name: gpu.buffer(np.ones(12), "f4"), f"{name}type": raw.CUDA_R_32F}
    assert raw.cublasSgemmEx(**arguments | {argument: value}) == status
    assert [finding.argument for finding in gpu.findings] == [argument]
    assert raw.cudaGetLastError() == 0


def test_settings(gpu, blas):
    stream = check(raw.cudaStreamCreate())
    check(raw.cublasSetStream_v2(blas, stream))
    assert raw.cublasGetStream_v2(blas) == (stream, 0)
    assert [raw.cublasSetMathMode(blas, mode) for mode in (19, 5)] == [0, 7]
    assert raw.cublasGetMathMode(blas) == (19, 0)
    assert raw.cublasGetStatusString(7) == "invalid value"
    assert ids(gpu) == ["invalid-value"]
