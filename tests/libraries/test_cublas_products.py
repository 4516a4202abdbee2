import itertools

import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.libraries.support import TYPES, C, N, T, by_columns, from_columns, stepped
from tests.support import BF16, assert_sums_close, ids, random_values


@pytest.mark.parametrize(
    ("gemm", "dtype"),
    [(raw.cublasSgemm_v2, "f4"), (raw.cublasDgemm_v2, "f8"), (raw.cublasHgemm, "f2")],
)
def test_gemm(gpu, blas, rng, gemm, dtype):
    for ta, tb in itertools.product((N, T, C), repeat=2):
        a, b, c = (random_values(rng, shape, dtype) for shape in [(3, 5), (5, 4), (3, 4)])
        inputs, out = (*by_columns(gpu, a, ta), *by_columns(gpu, b, tb)), by_columns(gpu, c)
        check(gemm(blas, ta, tb, 3, 4, 5, 1.5, *inputs, -2, *out))
        assert_sums_close(from_columns(out[0]), 1.5 * np.einsum("ik,kj", a, b, dtype="f8") - 2 * c)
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
    assert raw.cublasGetVersion_v2(blas) == (130100, 0) == raw.cublasGetVersion()
    assert raw.cublasGetProperty(raw.MINOR_VERSION) == (1, 0)
    check(raw.cublasSetAtomicsMode(blas, raw.CUBLAS_ATOMICS_ALLOWED))
    assert raw.cublasGetAtomicsMode(blas) == (1, 0)


def pointers(gpu, batch, order):
    size = batch.numpy()[0].nbytes
    return gpu.buffer([int(batch) + at * size for at in order], "u8")


@pytest.mark.parametrize(("letter", "dtype"), [("S", "f4"), ("D", "f8"), ("H", "f2")])
def test_batches(gpu, blas, rng, letter, dtype):
    a, b, c = (random_values(rng, shape, dtype) for shape in [(3, 2, 5), (3, 5, 4), (3, 2, 4)])
    (pa, lda), (pb, ldb), (pc, ldc) = by_columns(gpu, a, T), by_columns(gpu, b), by_columns(gpu, c)
    last_b = int(pb) + 2 * pb.numpy()[0].nbytes
    strided = getattr(raw, f"cublas{letter}gemmStridedBatched")
    check(
        strided(blas, T, N, 2, 4, 5, 2, pa, lda, 0, last_b, ldb, -4 * ldb, 1, pc, ldc, 4 * ldc, 3)
    )
    assert_sums_close(from_columns(pc), 2 * a[0].astype("f8") @ b[::-1] + c)
    inputs = pointers(gpu, pa, [2, 0, 0]), lda, pointers(gpu, pb, [0, 1, 2]), ldb
    listed = getattr(raw, f"cublas{letter}gemmBatched")
    check(listed(blas, T, N, 2, 4, 5, 1, *inputs, 0, pointers(gpu, pc, [2, 1, 0]), ldc, 3))
    assert_sums_close(from_columns(pc)[::-1], a[[2, 0, 0]].astype("f8") @ b)
    assert not gpu.findings


@pytest.mark.parametrize(("letter", "dtype"), [("S", "f4"), ("D", "f8")])
def test_batches_of_gemv(gpu, blas, rng, letter, dtype):
    a, x, y = (random_values(rng, shape, dtype) for shape in [(2, 3, 4), (2, 4), (2, 3)])
    (pa, lda), px, py = by_columns(gpu, a), gpu.buffer(x[:, ::-1].copy()), gpu.buffer(y)
    strided = getattr(raw, f"cublas{letter}gemvStridedBatched")
    check(strided(blas, N, 3, 4, 1, pa, lda, 4 * lda, px, -1, 4, 1, py, 1, 3, 2))
    assert_sums_close(py.numpy(), np.einsum("bij,bj->bi", a, x) + y)
    ta, tx, ty = (pointers(gpu, batch, [1, 0]) for batch in (pa, px, py))
    check(
        getattr(raw, f"cublas{letter}gemvBatched")(blas, N, 3, 4, 2, ta, lda, tx, -1, 0, ty, -1, 2)
    )
    assert_sums_close(py.numpy()[:, ::-1], 2 * np.einsum("bij,bj->bi", a, x))
    assert not gpu.findings


@pytest.mark.parametrize(
    ("compute", "scale", "given", "made"),
    [
        (raw.CUBLAS_COMPUTE_16F, "f2", "f2", "f2"),
        (raw.CUBLAS_COMPUTE_32F, "f4", BF16, BF16),
        (raw.CUBLAS_COMPUTE_32F_PEDANTIC, "f4", "i1", "f4"),
        (raw.CUBLAS_COMPUTE_32F_FAST_TF32, "f4", "f4", "f4"),
        (raw.CUBLAS_COMPUTE_64F, "f8", "f8", "f8"),
        (raw.CUBLAS_COMPUTE_32I, "i4", "i1", "i4"),
    ],
)
def test_the_ex_products(gpu, blas, rng, compute, scale, given, made):
    a, b = rng.integers(-3, 4, (2, 2, 6)), rng.integers(-3, 4, (2, 6, 3))
    (pa, lda), (pb, ldb) = by_columns(gpu, a.astype(given), T), by_columns(gpu, b.astype(given))
    pc, ldc = by_columns(gpu, np.zeros((2, 2, 3), made))
    start, one, kind, end = (blas, T, N, 2, 3, 6), np.ones(1, scale), TYPES[given], (compute, -1)
    check(
        raw.cublasGemmEx(*start, one, pa, kind, lda, pb, kind, ldb, one, pc, TYPES[made], ldc, *end)
    )
    inputs = pa, kind, lda, 2 * lda, pb, kind, ldb, 3 * ldb
    check(
        raw.cublasGemmStridedBatchedEx(
            *start, one, *inputs, one, pc, TYPES[made], ldc, 3 * ldc, 2, *end
        )
    )
    ta, tb, tc = (pointers(gpu, batch, [1, 0]) for batch in (pa, pb, pc))
    check(
        raw.cublasGemmBatchedEx(
            *start, one, ta, kind, lda, tb, kind, ldb, one, tc, TYPES[made], ldc, 2, *end
        )
    )
    assert (from_columns(pc) == a @ b * [[[3]], [[2]]]).all()
    assert not gpu.findings


@pytest.mark.parametrize(
    ("compute", "given", "made", "alpha", "status", "finding"),
    [
        (raw.CUBLAS_COMPUTE_16F, "f2", "f2", np.ones(1, "f4"), 0, "scale-type"),
        (raw.CUBLAS_COMPUTE_32F, "f2", "f2", np.ones(2, "f2"), 0, "scale-type"),
        (raw.CUBLAS_COMPUTE_16F, "f4", "f4", 1, 15, "dtype-unsupported"),
        (raw.CUBLAS_COMPUTE_32I, "i1", "i4", 1, 15, "not-supported"),
    ],
)
def test_mistakes_with_types(gpu, blas, compute, given, made, alpha, status, finding):
    a, c = (gpu.buffer([1], given), TYPES[given], 1), (gpu.buffer([1], made), TYPES[made], 1)
    assert raw.cublasGemmEx(blas, N, N, 1, 1, 1, alpha, *a, *a, 0, *c, compute, -1) == status
    assert ids(gpu) == [finding]


def test_pointers_that_earlier_work_has_yet_to_write(gpu, blas):
    a, c, tables = gpu.buffer([3], "f4"), gpu.empty(1, "f4"), gpu.empty(2, "u8")
    check(raw.cudaMemcpyAsync(tables, np.array([int(a), int(c)], "u8"), 16, raw.cudaMemcpyDefault))
    check(
        raw.cublasSgemmBatched(
            blas, N, N, 1, 1, 1, 1, tables, 1, tables, 1, 0, int(tables) + 8, 1, 1
        )
    )
    assert c.numpy() == 9
    assert not gpu.findings


def test_an_array_of_pointers_on_the_host_faults(gpu, blas):
    table = np.array([int(gpu.buffer([3], "f4"))], "u8")
    check(raw.cublasSgemmBatched(blas, N, N, 1, 1, 1, 1, table, 1, table, 1, 0, table, 1, 1))
    assert [(f.id, f.argument) for f in gpu.findings] == [("invalid-pointer", "Aarray")]
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorIllegalAddress


def test_factors_and_results_on_the_device(gpu, blas):
    check(raw.cublasSetPointerMode_v2(blas, raw.CUBLAS_POINTER_MODE_DEVICE))
    assert raw.cublasGetPointerMode_v2(blas) == (1, 0)
    x, zero = gpu.buffer([1, 2], "f4"), gpu.buffer([0], "f4")
    alpha, c = gpu.empty(1, "f4"), gpu.empty(2, "f4")
    check(raw.cublasSdot_v2(blas, 2, x, 1, x, 1, alpha))
    check(raw.cublasSgemm_v2(blas, N, N, 2, 1, 1, alpha, x, 2, x, 1, zero, c, 2))
    assert c.numpy().tolist() == [5, 10]
    assert not gpu.findings
    check(raw.cublasSscal_v2(blas, 2, gpu.empty(1, "f4"), c, 1))
    check(raw.cublasSscal_v2(blas, 2, np.ones(1, "f4"), c, 1))
    assert ids(gpu) == ["unwritten-read", "invalid-pointer"]
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorIllegalAddress


def test_a_graph_reads_a_device_factor_at_each_launch(gpu, blas):
    stream, x, y = check(raw.cudaStreamCreate()), gpu.buffer([1], "f4"), gpu.buffer([0], "f4")
    alpha = gpu.buffer([0], "f4")
    check(raw.cublasSetStream_v2(blas, stream))
    check(raw.cublasSetPointerMode_v2(blas, raw.CUBLAS_POINTER_MODE_DEVICE))
    check(raw.cudaStreamBeginCapture(stream, raw.cudaStreamCaptureModeGlobal))
    check(raw.cublasSaxpy_v2(blas, 1, alpha, x, 1, y, 1))
    graph = check(raw.cudaGraphInstantiate(check(raw.cudaStreamEndCapture(stream)), 0))
    for value in (3, 4):
        check(raw.cudaMemcpy(alpha, np.array([value], "f4"), 4, raw.cudaMemcpyDefault))
        check(raw.cudaGraphLaunch(graph, stream))
    check(raw.cudaDeviceSynchronize())
    assert y.numpy() == 7
    assert not gpu.findings


def test_two_streams_may_not_share_a_workspace(gpu, blas):
    workspace, a = gpu.empty(1024, "u1"), gpu.buffer([1], "f4")
    results = [gpu.empty(1, "f4") for _ in range(2)]
    for c in results:
        check(raw.cublasSetStream_v2(blas, check(raw.cudaStreamCreate())))
        check(raw.cublasSetWorkspace_v2(blas, workspace, 1024))
        check(raw.cublasSgemm_v2(blas, N, N, 1, 1, 1, 1, a, 1, a, 1, 0, c, 1))
    check(raw.cublasSetWorkspace_v2(blas, workspace, 1025))
    assert raw.cublasSetWorkspace_v2(blas, int(workspace) + 16, 16) == 7
    assert ids(gpu) == ["race", "workspace-short", "misaligned"]
    check(raw.cudaDeviceSynchronize())
