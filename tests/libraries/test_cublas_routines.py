"""Levels 1 to 3 against dense NumPy, through the calls with a handle and through `cublas.h`."""

import enum
import itertools

import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.libraries.support import TYPES, N, T, by_columns, from_columns, stepped
from tests.support import BF16, assert_sums_close, ids, random_values

LOWER, UPPER, FULL = raw.cublasFillMode_t
NON_UNIT, UNIT = raw.cublasDiagType_t
LEFT, RIGHT = raw.cublasSideMode_t


class Routines:
    """`routines.axpy(...)` calls one form, and gives the result if there is one."""

    def __init__(self, handle, letter, legacy):
        self.handle, self.letter, self.legacy = handle, letter, legacy
        self.dtype = {"S": "f4", "D": "f8"}[letter]

    def __getattr__(self, stem):
        indexes = stem in ("amax", "amin")
        name = f"cublasI{self.letter.lower()}{stem}" if indexes else f"cublas{self.letter}{stem}"

        def older(*arguments):
            result = getattr(raw, name)(*map(letter_for, arguments))
            assert raw.cublasGetError() == 0
            return result

        def newer(*arguments):
            function, result = (
                getattr(raw, f"{name}_v2"),
                np.ones(1, "i4" if indexes else self.dtype),
            )
            check(
                function(
                    self.handle, *arguments, *[result] * (function.inputs[-1].name == "result")
                )
            )
            return result[0]

        return older if self.legacy else newer


def letter_for(value):
    if not isinstance(value, enum.Enum):
        return value
    return ord("n" if value is NON_UNIT else value.name.rpartition("_")[2][0])


@pytest.fixture(params=["S", "D", "S legacy", "D legacy"])
def do(request, gpu, blas):
    yield Routines(blas, request.param[0], "legacy" in request.param)
    assert not gpu.findings


def test_level_1(gpu, do, rng):
    for incx, incy in itertools.product((1, -2), (3, -1)):
        x, y = random_values(rng, (2, 5), do.dtype)
        px, py = gpu.buffer(stepped(x, incx)), gpu.buffer(stepped(y, incy))
        pair = 5, px, incx, py, incy
        assert do.dot(*pair) == pytest.approx(sum(map(float, x * y)), abs=1e-4)
        do.swap(*pair)
        do.rot(*pair, 0.5, 0.25)
        assert_sums_close(px.numpy(), stepped(0.5 * y + 0.25 * x, incx))
        assert_sums_close(py.numpy(), stepped(0.5 * x - 0.25 * y, incy))
        do.copy(5, gpu.buffer(stepped(x, incx)), incx, py, incy)
        do.axpy(5, 2, gpu.buffer(y), 1, py, incy)
        assert_sums_close(py.numpy(), stepped(x + 2 * y, incy))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ((4, 3), (5, 0.6, 0.8, 0.6)),
        ((3, -4), (-5, -1 / 0.6, -0.6, 0.8)),
        ((0, 2), (2, 1, 0, 1)),
        ((0, 0), (0, 0, 1, 0)),
    ],
)
def test_making_a_rotation(do, given, expected):
    numbers = np.array([*given, 9, 9], do.dtype)
    do.rotg(*numbers[:, None])
    assert numbers == pytest.approx(expected)


@pytest.mark.parametrize(
    ("d1", "d2", "x", "y", "flag"),
    [
        (2, 3, 5, 1, 0),
        (2, 3, 1, 5, 1),
        (2, 3, 1, 0, -2),
        (1e9, 1e-9, 2, 3, -1),
        (1e-9, 1, 2, 3, -1),
    ],
)
def test_a_modified_rotation_clears_y_and_keeps_lengths(gpu, do, d1, d2, x, y, flag):
    numbers, param = np.array([d1, d2, x, y], do.dtype), np.zeros(5, do.dtype)
    do.rotmg(*numbers[:, None], param)
    px, py = gpu.buffer([x, 1, 0], do.dtype), gpu.buffer([1, 0, y], do.dtype)
    do.rotm(3, px, 1, py, -1, param)
    turned = np.array([px.numpy(), py.numpy()[::-1]], "f8")
    assert (param[0], *turned[:, 0]) == pytest.approx((flag, numbers[2], 0), abs=1e-6)
    assert numbers[:2] @ turned[:, 1:] ** 2 == pytest.approx([d1, d2], rel=1e-5)


def test_rotations_on_the_device(gpu, blas):
    check(raw.cublasSetPointerMode_v2(blas, raw.CUBLAS_POINTER_MODE_DEVICE))
    a, b, x, y, d1, d2, x1 = (gpu.buffer([value], "f4") for value in (4, 3, 4, 3, 1, 1, 4))
    c, s, param = gpu.empty(1, "f4"), gpu.empty(1, "f4"), gpu.empty(5, "f4")
    check(raw.cublasSrotmg_v2(blas, d1, d2, x1, y, param))
    check(raw.cublasSrotg_v2(blas, a, b, c, s))
    check(raw.cublasSrot_v2(blas, 1, x, 1, y, 1, c, s))
    check(raw.cublasSrotm_v2(blas, 1, x, 1, y, 1, param))
    assert [*x.numpy(), *y.numpy()] == pytest.approx([5, -3.75])
    assert not gpu.findings


def test_one_vector(gpu, do):
    x = gpu.buffer(stepped(np.array([2, -4, 1, 4, -1], do.dtype), 2))
    reductions = do.asum, do.amax, do.amin, do.nrm2
    assert [reduce(5, x, 2) for reduce in reductions] == pytest.approx([12, 2, 3, 38**0.5])
    assert {
        reduce(n, x, step) for reduce in reductions for n, step in [(0, 1), (2, 0), (2, -1)]
    } == {0}
    assert do.dot(-1, None, 1, None, 1) == 0
    do.scal(2, 3, x, 2)
    do.scal(2, 3, x, -1)
    assert x.numpy()[:5].tolist() == [6, 9, -12, 9, 1]
    huge = np.finfo(do.dtype).max / 8
    assert do.nrm2(2, gpu.buffer([3 * huge, 4 * huge], do.dtype), 1) == pytest.approx(5 * huge)


@pytest.mark.parametrize("dtype", ["f2", BF16, "f4", "f8"])
def test_level_1_with_stated_types(gpu, blas, dtype):
    kind, wide = TYPES[dtype], TYPES["f8" if dtype == "f8" else "f4"]
    x, y, result = gpu.buffer([3, 4], dtype), gpu.buffer([1, 2], dtype), np.zeros(1, dtype)
    check(raw.cublasScalEx(blas, 2, 2, wide, y, kind, 1, wide))
    check(raw.cublasAxpyEx(blas, 2, -1, wide, x, kind, -1, y, kind, 1, wide))
    check(raw.cublasDotEx(blas, 2, x, kind, 1, y, kind, 1, result, kind, wide))
    assert (y.numpy().tolist(), result[0]) == ([-2, 1], -2)
    check(raw.cublasNrm2Ex(blas, 2, x, kind, 1, result, kind, wide))
    assert result[0] == 5
    assert raw.cublasScalEx(blas, 2, 2, wide, y, kind, 1, raw.CUDA_R_16F) == 15


def stored(matrix, scheme, below, above, unit=False):
    """By the formulas of the BLAS standard, with NaN wherever nothing may be touched."""
    rows, columns = matrix.shape
    leading = {"full": rows + 1, "band": below + above + 2, "packed": rows}[scheme]
    flat = np.full(leading * columns, np.nan, matrix.dtype)
    kept = [(i, j) for j in range(columns) for i in range(rows) if -above <= i - j <= below]
    for count, (i, j) in enumerate(kept):
        at = {"full": i + j * leading, "band": above + i - j + j * leading, "packed": count}
        flat[at[scheme]] = np.nan if unit and i == j else matrix[i, j]
    return flat, [] if scheme == "packed" else [leading]


def upload(gpu, *description):
    flat, leading = stored(*description)
    return gpu.buffer(flat), *leading


def half_of(rng, dtype, uplo, scheme, order=5):
    """A well-conditioned triangle, and its counts of diagonals."""
    sides = (2 if scheme == "band" else order, 0)[:: 1 if uplo is LOWER else -1]
    whole = (rng.uniform(-0.4, 0.4, (order, order)) + 2 * np.eye(order)).astype(dtype)
    return np.triu(np.tril(whole, sides[1]), -sides[0]), sides


def mirrored(half):
    return half + half.T - np.diag(np.diag(half))


def assert_stored(buffer, *description):
    expected = stored(*description)[0]
    np.testing.assert_allclose(buffer.numpy(), expected, 1e-4, 1e-4)


@pytest.mark.parametrize(("shape", "kl", "ku"), [((5, 4), 2, 1), ((2, 6), 0, 2), ((3, 3), 4, 0)])
def test_general_matrices(gpu, do, rng, shape, kl, ku):
    whole = random_values(rng, shape, do.dtype)
    a = np.triu(np.tril(whole, ku), -kl)
    for op, applied in ((N, a), (T, a.T)):
        y, x = (random_values(rng, length, do.dtype) for length in applied.shape)
        px, py = gpu.buffer(stepped(x, -2)), gpu.buffer(y)
        do.gbmv(op, *shape, kl, ku, 2, *upload(gpu, a, "band", kl, ku), px, -2, 3, py, 1)
        do.gemv(op, *shape, 1, *by_columns(gpu, a), px, -2, 1, py, 1)
        assert_sums_close(py.numpy(), 3 * applied @ x + 3 * y)
    out = by_columns(gpu, whole)
    do.ger(*shape, 2, px, -2, gpu.buffer(y), 1, *out)
    assert_sums_close(from_columns(out[0]), whole + 2 * np.outer(x, y))


@pytest.mark.parametrize("uplo", [LOWER, UPPER])
@pytest.mark.parametrize(("scheme", "stem"), [("full", "y"), ("band", "b"), ("packed", "p")])
def test_symmetric_matrices(gpu, do, rng, uplo, scheme, stem):
    (half, sides), (x, y) = (
        half_of(rng, do.dtype, uplo, scheme),
        random_values(rng, (2, 5), do.dtype),
    )
    a, px, py = upload(gpu, half, scheme, *sides), gpu.buffer(stepped(x, -2)), gpu.buffer(y)
    if scheme != "band":
        getattr(do, f"s{stem}r")(uplo, 5, 2, px, -2, *a)
        getattr(do, f"s{stem}r2")(uplo, 5, 3, px, -2, py, 1, *a)
        whole = mirrored(half) + 2 * np.outer(x, x) + 3 * np.outer(x, y) + 3 * np.outer(y, x)
        assert_stored(a[0], whole, scheme, *sides)
        a = upload(gpu, half, scheme, *sides)
    getattr(do, f"s{stem}mv")(uplo, 5, *[2] * (scheme == "band"), 2, *a, px, -2, -1, py, 1)
    assert_sums_close(py.numpy(), 2 * mirrored(half) @ x - y)


def triangles(gpu, rng, dtype, scheme, order):
    """The options, the arguments for A, and the matrix that the routine applies."""
    for uplo, op, diag in itertools.product((LOWER, UPPER), (N, T), (NON_UNIT, UNIT)):
        half, sides = half_of(rng, dtype, uplo, scheme, order)
        if diag is UNIT:
            np.fill_diagonal(half, 1)
        a = upload(gpu, half, scheme, *sides, diag is UNIT)
        yield (uplo, op, diag), a, half if op is N else half.T


@pytest.mark.parametrize("order", [1, 5])
@pytest.mark.parametrize(("scheme", "stem"), [("full", "r"), ("band", "b"), ("packed", "p")])
def test_triangles_and_vectors(gpu, do, rng, scheme, stem, order):
    for options, a, applied in triangles(gpu, rng, do.dtype, scheme, order):
        x, sizes = random_values(rng, order, do.dtype), [order, 2][: 1 + (scheme == "band")]
        for name, expected in (("mv", applied @ x), ("sv", np.linalg.solve(applied, x))):
            px = gpu.buffer(stepped(x, -2))
            getattr(do, f"t{stem}{name}")(*options, *sizes, *a, px, -2)
            assert_sums_close(px.numpy(), stepped(expected, -2))


@pytest.mark.parametrize(("side", "order"), [(LEFT, 3), (RIGHT, 4)])
def test_triangles_and_matrices(gpu, do, rng, side, order):
    for options, a, applied in triangles(gpu, rng, do.dtype, "full", order):
        b = random_values(rng, (3, 4), do.dtype)
        for routine, factor in (("trmm", applied), ("trsm", np.linalg.inv(applied))):
            out = by_columns(gpu, b)
            source = by_columns(gpu, b) if options[1] is T else out
            given = source if routine == "trmm" and not do.legacy else ()
            getattr(do, routine)(side, *options, 3, 4, 2, *a, *given, *out)
            assert_sums_close(
                from_columns(out[0]), 2 * (factor @ b if side is LEFT else b @ factor)
            )


@pytest.mark.parametrize("uplo", [LOWER, UPPER])
def test_symmetric_products(gpu, do, rng, uplo):
    half, sides = half_of(rng, do.dtype, uplo, "full")
    (a, b), whole = random_values(rng, (2, 5, 3), do.dtype), mirrored(half)
    for op in (N, T):
        c, pa, pb = (
            upload(gpu, half, "full", *sides),
            by_columns(gpu, a, op),
            by_columns(gpu, b, op),
        )
        do.syrk(uplo, op, 5, 3, 2, *pa, 3, *c)
        do.syr2k(uplo, op, 5, 3, -1, *pa, *pb, 1, *c)
        assert_stored(c[0], 3 * whole + 2 * a @ a.T - a @ b.T - b @ a.T, "full", *sides)
    for side, given, c, product in ((LEFT, a, b, whole @ a), (RIGHT, a.T, b.T, a.T @ whole)):
        inputs, out = (
            (*upload(gpu, half, "full", *sides), *by_columns(gpu, given)),
            by_columns(gpu, c),
        )
        do.symm(side, uplo, *c.shape, 2, *inputs, 1, *out)
        assert_sums_close(from_columns(out[0]), 2 * product + c)
    out = by_columns(gpu, whole)
    do.gemm(N, T, 5, 5, 3, 1, *by_columns(gpu, a), *by_columns(gpu, b), 0, *out)
    assert_sums_close(from_columns(out[0]), a @ b.T)


@pytest.mark.parametrize(("letter", "dtype"), [("S", "f4"), ("D", "f8")])
def test_sums_and_scalings(gpu, blas, rng, letter, dtype):
    geam, dgmm = getattr(raw, f"cublas{letter}geam"), getattr(raw, f"cublas{letter}dgmm")
    (a, b), x = random_values(rng, (2, 3, 4), dtype), random_values(rng, 4, dtype)
    out = by_columns(gpu, a)
    check(geam(blas, N, T, 3, 4, 2, *out, -1, *by_columns(gpu, b, T), *out))
    check(dgmm(blas, RIGHT, 3, 4, *out, gpu.buffer(stepped(x, -2)), -2, *out))
    check(dgmm(blas, LEFT, 3, 4, *out, gpu.buffer(x), 1, *out))
    assert_sums_close(from_columns(out[0]), np.diag(x[:3]) @ (2 * a - b) @ np.diag(x))
    check(geam(blas, T, N, 3, 4, 1, *by_columns(gpu, b, T), 0, None, 3, *out))
    assert (from_columns(out[0]) == b).all()
    assert not gpu.findings
    assert geam(blas, T, N, 3, 3, 1, *out, 0, None, 3, *out) == raw.CUBLAS_STATUS_INVALID_VALUE


def test_only_the_triangle_is_touched(gpu, blas):
    a, x, y = gpu.empty(4, "f4"), gpu.buffer([1, 2], "f4"), gpu.empty(2, "f4")
    check(raw.cublasSsyrk_v2(blas, LOWER, N, 2, 1, 1, x, 2, 0, a, 2))
    check(raw.cublasSsymv_v2(blas, LOWER, 2, 1, a, 2, x, 1, 0, y, 1))
    assert y.numpy().tolist() == [5, 10]
    assert not gpu.findings
    check(raw.cublasSsymv_v2(blas, UPPER, 2, 1, a, 2, x, 1, 0, y, 1))
    assert raw.cublasSsymv_v2(blas, FULL, 2, 1, a, 2, x, 1, 0, y, 1) == 7
    check(raw.cublasSspr_v2(blas, UPPER, 2**31 - 1, 1, x, 1, a))
    assert ids(gpu) == ["unwritten-read", "invalid-value", "out-of-bounds"]
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorIllegalAddress


def test_a_band_that_lies_in_the_padding_is_reported_and_runs(gpu, blas):
    a, x = gpu.buffer([1], "f4"), gpu.buffer([1], "f4")
    check(raw.cublasStbsv_v2(blas, UPPER, N, NON_UNIT, 1, 3, a, 4, x, 1))
    check(raw.cudaDeviceSynchronize())
    assert "out-of-bounds" in ids(gpu)
    assert "internal-error" not in ids(gpu)


def test_a_copy_carries_what_is_unwritten_and_scaling_by_zero_reads_it(gpu, blas):
    x, y, result = gpu.empty(2, "f4"), gpu.empty(2, "f4"), np.zeros(1, "f4")
    check(raw.cudaMemset(x, 0, 4))
    check(raw.cublasScopy_v2(blas, 2, x, 1, y, -1))
    check(raw.cublasSasum_v2(blas, 1, int(y) + 4, 1, result))
    assert not gpu.findings
    check(raw.cublasSscal_v2(blas, 1, 0, y, 1))
    assert ids(gpu) == ["unwritten-read"]
    check(raw.cudaDeviceSynchronize())


@pytest.mark.parametrize("form", ["", "Async"])
def test_setting_and_getting(gpu, form):
    def call(name, *arguments):
        return getattr(raw, f"cublas{name}{form}")(*arguments, *[None] * bool(form))

    host, device, back = (
        np.arange(1, 9, dtype="f4"),
        gpu.buffer(np.zeros(8), "f4"),
        np.zeros(8, "f4"),
    )
    check(call("SetMatrix", 2, 2, 4, host, 3, device, 4))
    check(call("SetVector", 2, 4, host, 7, int(device) + 12, 4))
    assert device.numpy().tolist() == [1, 2, 0, 1, 4, 5, 0, 8]
    check(call("GetMatrix", 2, 2, 4, device, 4, back, 2))
    check(call("GetVector", 2, 4, int(device) + 12, 4, back[4:], 3))
    assert back.tolist() == [1, 2, 4, 5, 1, 0, 0, 8]
    assert not gpu.findings
    assert call("SetVector", 2, 4, host, 0, device, 1) == raw.CUBLAS_STATUS_INVALID_VALUE
    assert call("GetVector", 3, 4, device, 4, back, 1) == raw.CUBLAS_STATUS_MAPPING_ERROR
    assert ids(gpu) == ["invalid-value", "out-of-bounds"]


def test_the_legacy_calls_keep_one_status(gpu):
    check(raw.cublasInit())
    x = check(raw.cublasAlloc(2, 4))
    check(raw.cublasSetKernelStream(None))
    raw.cublasSgemv(ord("x"), 1, 1, 1, x, 1, x, 1, 0, x, 1)
    assert [raw.cublasGetError(), raw.cublasGetError()] == [7, 0]
    assert "one of the letters N, T, C" in gpu.findings[0].message
    assert [raw.cublasFree(x), raw.cublasShutdown()] == [0, 0]
