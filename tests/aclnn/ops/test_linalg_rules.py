"""The statuses and workspaces of products, decompositions, distances and transforms."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

INVALID, LATE = 161002, 561103
M, V, B, H = T(4, 4), T(4), T(2, 4, 4), T(16, 16, dtype="f2")
NCL = T(2, 4, 4, format=raw.ACL_FORMAT_NCL)
HALF, INTS = T(4, 4, dtype="f2"), T(4, dtype="i4")
TRIPLES = T(2, 3, dtype="i8")
ROWS = [T(1, 1, 2, 3), T(1, 1, 2, 4, 3)], "abcd,abced->abce"


def deep(depth):
    return T(16, depth, dtype="f2"), T(depth, 16, dtype="f2")


def tiled(*shape, dtype="f2"):
    return T(*shape, dtype=dtype, format=raw.ACL_FORMAT_FRACTAL_NZ)


@pytest.mark.parametrize(
    ("call", "status"),
    [
        (("A2", "BatchMatMul", T(2, 4, 4, dtype="f2"), tiled(2, 4, 1), T(2, 4, 1), 0), INVALID),
        (("950", "Mm", *deep(2**31 - 1), H, 0), 0),
        (("950", "Mm", *deep(2**31), H, 0), LATE),
        (("950", "BatchMatMul", T(2, 2**31, 4), B, T(2, 2**31, 4), 0), LATE),
        (("A2", "Matmul", H, tiled(16, 16), H, 0), 0),
        (("A2", "Matmul", H, tiled(16, 16, dtype=BF16), H, 0), INVALID),
        (("A2", "Baddbmm", B, B, T(1, 4, 4), 1, 1, B, 0), 0),
        (("A2", "Baddbmm", B, T(1, 4, 4), B, 1, 1, B, 0), INVALID),
        (("A2", "Baddbmm", B, B, B, 1, 1, NCL, 0), INVALID),
        (("A2", "Addmm", T(storage=(1,)), M, M, 1, 1, M, 0), 0),
        (("A2", "Addmm", T(), M, M, 1, 1, M, 0), INVALID),
        (("310P", "Addmm", H, H, H, 1, 1, H, 4), INVALID),
        (("A2", "Addmv", T(1), M, V, 1, 1, V, 0), 0),
        (("A2", "Addmv", T(1), M, V, 0, 1, V, 0), INVALID),
        (("A2", "Addmv", T(), M, V, 0, 1, V, 0), LATE),
        (("910", "TransMatmulWeight", T(32, 32, dtype="i1")), INVALID),
        (("A2", "Einsum", [V, V], "a,b->ab", T(4, 3)), LATE),
        (("A2", "Einsum", *ROWS, T(1, 1, 2, 3)), LATE),
        (("A2", "Ger", T(4, format=raw.ACL_FORMAT_NCL), V, M), LATE),
        (("A2", "LinalgCross", T(2, 1), T(2, 3), 1, T(2, 3)), 0),
        (("950", "LinalgCross", T(2, 1), T(2, 3), 1, T(2, 3)), INVALID),
        (("950", "LinalgCross", T(2, 3), T(1, 3), 1, T(2, 3)), 0),
        (("950", "LinalgCross", T(2, 3), T(2, 1), 1, T(2, 3)), LATE),
        (("950", "LinalgCross", T(2, 3), T(3), 1, T(2, 3)), LATE),
        (("A2", "Einsum", [V, V], "a,b->ab", T(16)), INVALID),
        (("A2", "Addmv", T(1), T(4, 0), T(0), 1, 1, V, 0), LATE),
        (("310B", "TransMatmulWeight", T(32, 32, dtype="i1")), INVALID),
        (("A2", "Cdist", T(1, 4), T(1, 4), 1.0, 0, T(1, 1, 1)), 0),
        (("A2", "aclStft", T(0, 4), None, T(0, 3, 1, 2), 4, 1, 4, False, True, False), INVALID),
        (("A2", "aclStft", V, None, T(3, 1), 4, 1, 4, False, True, True), LATE),
        (("A2", "TriangularSolve", NCL, B, True, False, False, B, None), LATE),
        (("A2", "Qr", NCL, True, NCL, NCL), 0),
        (("A2", "Qr", NCL, True, NCL, B), LATE),
        (("910", "LinalgCholesky", M, False, M), INVALID),
        (("A2", "Cdist", M, M, 1.0, 0, T(4, 3)), LATE),
        (("A2", "CdistBackward", B, T(1, 4, 4), B, B, 1.0, T(1, 4, 4)), LATE),
        (("A2", "CdistBackward", M, M, M, M, np.nan, M), 0),
        (("A2", "CdistBackward", M, M, M, M, -2.0, M), INVALID),
        (("A2", "aclRfft1D", V, 4, 0, 1, T(3, 2)), 0),
        (("A2", "aclRfft1D", V, -1, 0, 1, T(3, 2)), INVALID),
        (("310P", "aclRfft1D", V, 4, 0, 1, T(3, 2)), INVALID),
        (("A2", "aclRfft1D", V, 4, 0, 1, T(3, 2, dtype="f2")), LATE),
        (("A2", "aclRfft1D", T(0, dtype="f2"), 4, 0, 1, T(0)), 0),
        (("A2", "BatchMatMul", T(0, 4, 4), T(1, 4, 4), T(0, 4, 4), 0), INVALID),
        (("A2", "BatchMatMul", T(0, 4, 4), T(1, 4, 4), T(1, 4, 4), 0), 0),
        (("A2", "BatchMatMul", T(1, 4, 0), T(2, 0, 4), B, 0), LATE),
        (("A2", "BatchMatMul", T(2, 4, 0), T(1, 0, 4), B, 0), 0),
        (("A2", "Baddbmm", V, T(1, 4, 4), B, 1, 1, T(1, 4, 4), 0), LATE),
        (("A2", "Addmm", M, T(1, 4), M, 1, 1, T(1, 4), 0), LATE),
        (("A2", "Addmm", M, T(1, 4), M, 0, 1, T(1, 4), 0), 0),
        (("A2", "Addmm", T(3), M, M, 0, 1, M, 0), INVALID),
        (("A2", "Addmm", M, M, M, 1, 1, T(4, 4, 1), 0), LATE),
        (("A2", "Addmm", T(4, 4, format=raw.ACL_FORMAT_NCL), M, M, 1, 0, M, 0), LATE),
        (("A2", "Addmm", T(4, 4, format=raw.ACL_FORMAT_NCL), M, M, 2, 0, M, 0), 0),
        (("A2", "Gemm", M, M, T(1, 4, 4), 1.0, 1.0, 0, 0, M, 0), LATE),
        (("A2", "Gemm", T(4, 0), T(0, 4), HALF, 1.0, 1.0, 0, 0, M, 0), LATE),
        (("A2", "Addmv", V, M, V, np.uint32(2), 1, V, 0), INVALID),
    ],
)
def test_a_status(call, status):
    assert plan(*call).status == status


@pytest.mark.parametrize(
    ("call", "needed"),
    [
        (("A2", "Mm", M, M, M, 0), True),
        (("A2", "Mm", T(4, 1), T(1, 4), M, 0), False),
        (("950", "Mm", T(4, 1), T(1, 4), M, 0), True),
        (("310P", "Mm", H, H, H, 0), False),
        (("310P", "Mm", HALF, HALF, HALF, 0), True),
        (("310P", "Mm", *deep(112), H, 0), False),
        (("310P", "Mm", *deep(128), H, 0), True),
        (("310P", "Mm", *deep(128), T(16, 16), 0), False),
        (("910", "Matmul", *deep(128), T(16, 16), 0), True),
        (("310P", "Addmm", T(16, dtype="f2"), *deep(128), 1, 1, H, 0), True),
        (("310P", "Addmm", T(16, dtype="f2"), H, H, 1, 1, H, 0), False),
        (("310P", "Addmm", H, H, H, 1, 1, H, 0), False),
        (("310P", "Addmm", H, H, H, 2, 1, H, 0), True),
        (("310P", "InplaceAddmm", H, H, H, 1, 1, 0), True),
        (("310P", "Gemm", H, H, T(16, dtype="f2"), 1.0, 1.0, 0, 0, H, 0), True),
        (("A2", "Gemm", T(4, 0), T(0, 4), V, 1.0, 1.0, 0, 0, M, 0), True),
        (("A2", "Baddbmm", B, T(2, 4, 1), T(2, 1, 4), 0, 2, B, 0), False),
        (("A2", "Addbmm", M, T(2, 4, 0), T(2, 0, 4), 0, 1, M, 0), True),
        (("A2", "Addbmm", M, B, B, 0, 0, M, 0), False),
        (("A2", "Mm", T(4, 1, dtype=BF16), T(1, 4, dtype=BF16), T(4, 4, dtype=BF16), 0), True),
        (("A2", "Mm", T(4, 0), T(0, 4), M, 0), False),
        (("950", "Mm", T(4, 0), T(0, 4), M, 0), True),
        (("A2", "Mm", T(4, 0), T(0, 4), HALF, 0), True),
        (("A2", "Matmul", T(4, 0), T(0, 4), HALF, 0), False),
        (("A2", "Mv", T(4, 0), T(0), V, 0), True),
        (("A2", "Addmv", INTS, T(4, 4, dtype="i4"), INTS, 0, 1, INTS, 0), False),
        (("A2", "Addmv", V, M, V, 0, np.float64(2), V, 0), True),
        (("A2", "Addr", HALF, V, V, 0, 1, M), True),
        (("950", "Addr", M, V, V, 0, 1, M), True),
        (("950", "Cdist", T(4, 0), T(4, 0), 1.0, 0, M), True),
        (("A2", "TriangularSolve", B, M, True, False, False, B, B), False),
        (("950", "TriangularSolve", B, M, True, False, False, B, B), True),
        (("950", "TriangularSolve", B, M, True, False, False, B, None), False),
        (("A2", "Matmul", V, V, T(), 0), False),
        (("950", "Matmul", V, V, T(), 0), True),
        (("A2", "Addmv", INTS, T(4, 4, dtype="i4"), INTS, 1, 1, INTS, 0), True),
        (("A2", "Einsum", *ROWS, T(1, 1, 2, 4)), True),
        (("A2", "Einsum", [V, V], "a,b->ab", M), False),
        (("950", "Einsum", [V, V], "a,b->ab", M), True),
        (("950", "Dot", V, V, T()), True),
        (("950", "Dot", T(0), T(0), T()), True),
        (("950", "Dot", T(0, dtype="u1"), T(0, dtype="u1"), T(dtype="u1")), False),
        (("950", "Pdist", T(4, 0), 2.0, T(6)), True),
        (("310P", "Gemm", H, H, H, 1.0, 0.0, 1, 0, H, 0), False),
        (
            ("310P", "Gemm", T(16, 16, dtype="f2", strides=(1, 16)), H, H, 1.0, 0.0, 0, 0, H, 0),
            True,
        ),
        (("950", "Ger", V, V, M), True),
        (("A2", "Addr", M, V, V, 0, 1, M), False),
        (("A2", "Addr", M, V, V, 1, 1, M), True),
        (("A2", "LinalgCross", T(3), T(3), 0, T(3)), True),
        (("A2", "LinalgCross", TRIPLES, TRIPLES, 1, TRIPLES), False),
        (("A2", "LinalgCross", TRIPLES, T(1, 3, dtype="i8"), 1, TRIPLES), True),
        (("950", "LinalgCross", T(2, 3), T(1, 3), 1, T(2, 3)), False),
        (("950", "Ger", T(4, dtype="f8"), T(4, dtype="f8"), T(4, 4, dtype="f8")), False),
        (("A2", "Svd", M, False, True, V, M, M), False),
        (("A2", "Svd", M, False, False, V, M, M), True),
        (("A2", "Mm", T(4, 1), T(1, 4), HALF, 0), True),
        (("A2", "Matmul", V, V, T(dtype="f2"), 0), True),
        (("A2", "Addmm", V, T(4, 1), T(1, 4), 1, 1, M, 0), True),
        (("310P", "Addmm", T(1, 16, dtype="f2"), H, H, 1, 1, H, 0), False),
        (("A2", "Addmm", M, M, M, 2, 0, M, 0), False),
        (("A2", "Addmm", V, M, M, 2, 0, M, 0), True),
        (("A2", "Addbmm", M, B, B, 2, 0, M, 0), True),
        (("A2", "TriangularSolve", M, M, True, False, False, M, None), False),
        (("A2", "TriangularSolve", M, M, True, False, True, M, None), True),
        (("A2", "TriangularSolve", M, B, True, False, False, B, None), True),
        (("A2", "Inverse", M, M), False),
        (("A2", "Inverse", HALF, HALF), True),
        (("A2", "LinalgCholesky", M, False, M), True),
        (("A2", "LinalgQr", M, 0, M, M), False),
        (("A2", "LinalgQr", M, 2, T(0), M), True),
        (("A2", "Logdet", M, T()), True),
        (("A2", "Slogdet", M, T(), T()), False),
        (("A2", "Slogdet", M, T(), T(dtype="f8")), True),
        (("A2", "Cdist", M, M, 1.0, 0, M), True),
        (("A2", "CdistBackward", M, M, M, M, 1.0, M), True),
        (("A2", "aclRfft1D", V, 4, 0, 1, T(3, 2)), True),
        (("A2", "aclStft", V, None, T(3, 1, 2), 4, 1, 4, False, True, False), True),
    ],
)
def test_a_workspace(call, needed):
    planned = plan(*call)
    assert (planned.status, bool(planned.workspace)) == (0, needed)


@pytest.mark.parametrize(("operator", "passed_on"), [("Baddbmm", True), ("Addbmm", False)])
def test_a_nan_in_a_product_whose_factor_is_zero(npu, operator, passed_on):
    nan = npu.tensor(np.full((1, 1, 1), np.nan, "f4"))
    term = npu.tensor(np.ones((1,) * (2 + passed_on), "f4"))
    npu.run(f"aclnn{operator}", term, nan, nan, 1, 0, out := npu.empty_tensor(term.shape), 0)
    assert np.isnan(out.numpy()).item() == passed_on


@pytest.mark.parametrize(("alpha", "passed_on"), [(0, True), (1, False)])
def test_a_nan_in_a_term_whose_factor_is_zero(npu, alpha, passed_on):
    nan, one = npu.tensor([[np.nan]], "f4"), npu.tensor([[1]], "f4")
    npu.run("aclnnAddmm", nan, one, one, 0, alpha, out := npu.empty_tensor((1, 1)), 0)
    assert np.isnan(out.numpy()).item() == passed_on


def test_addbmm_keeps_a_tiny_factor(npu):
    large, zero = npu.tensor([[[2**20]]], "f4"), npu.tensor([[0]], "f4")
    npu.run("aclnnAddbmm", zero, large, large, 1, 2.0**-40, out := npu.empty_tensor((1, 1)), 0)
    assert out.numpy().item() == 1


@pytest.mark.parametrize(
    ("beta", "cubeMathType", "expected"), [(1, 0, 512), (1, 1, np.inf), (0, 0, np.inf), (0, 4, 512)]
)
def test_where_addmm_holds_its_product_in_float16(npu, beta, cubeMathType, expected):
    zero, out = npu.tensor([[0]], "f2"), npu.empty_tensor((1, 1), "f2")
    a, b = npu.tensor([[256, 256]], "f2"), npu.tensor([[256], [256]], "f2")
    npu.run("aclnnAddmm", zero, a, b, beta, 1 / 256, out, cubeMathType)
    assert out.numpy().item() == expected


def test_addr_and_addmv_hold_their_products_in_float16(npu):
    zero, vector, matrix = (npu.tensor(x, "f2") for x in ([0], [256], [[256]]))
    outer, inner = npu.empty_tensor((1, 1), "f2"), npu.empty_tensor(1, "f2")
    npu.run("aclnnAddr", zero, vector, vector, 1.0, 1 / 256, outer)
    npu.run("aclnnAddmv", zero, matrix, vector, 1 / 256, 1.0, inner, 0)
    assert outer.numpy().item() == inner.numpy().item() == np.inf


@pytest.mark.parametrize(("value", "findings"), [(2048, []), (2049, ["lossy-arithmetic"])])
def test_an_einsum_of_integers_that_float16_does_not_hold(npu, value, findings):
    x, y = npu.tensor(np.full((1,) * 4, value, "i4")), npu.tensor(np.ones((1,) * 5, "i4"))
    npu.run("aclnnEinsum", [x, y], ROWS[1], out := npu.empty_tensor(x.shape, "i4"))
    assert (out.numpy().item(), ids(npu)) == (2048, findings)


@pytest.mark.parametrize(("depth", "expected"), [(1, np.inf), (2, 512)])
def test_where_baddbmm_holds_its_product_in_float16(npu, depth, expected):
    zero, out = npu.tensor([[[0]]], "f2"), npu.empty_tensor((1, 1, 1), "f2")
    a, b = npu.tensor([[[256] * depth]], "f2"), npu.tensor([[[256]] * depth], "f2")
    npu.run("aclnnBaddbmm", zero, a, b, 1, 1 / 256, out, 0)
    assert out.numpy().item() == expected


@pytest.mark.parametrize(("dtype", "expected"), [("f2", np.inf), ("f4", 512)])
def test_addbmm_sums_in_float32_only_for_a_float32_output(npu, dtype, expected):
    a, b = npu.tensor([[[256]]] * 4, "f2"), npu.tensor([[[128]]] * 4, "f2")
    out = npu.empty_tensor((1, 1), dtype)
    npu.run("aclnnAddbmm", npu.tensor([[0]], dtype), a, b, 1, 1 / 256, out, 0)
    assert out.numpy().item() == expected


@pytest.mark.parametrize(("batch", "expected"), [(3, (1, [])), (1, (3, ["unreliable-input"]))])
def test_addbmm_adds_a_row_to_each_product_if_batch1_broadcasts(npu, batch, expected):
    a, b = (npu.tensor(np.zeros((n, 1, 1), "f4")) for n in (batch, 3))
    npu.run("aclnnAddbmm", npu.tensor([1], "f4"), a, b, 1, 1, out := npu.empty_tensor((1, 1)), 0)
    assert (out.numpy().item(), ids(npu)) == expected


def test_a_dot_and_a_scaled_term_stay_in_float16(npu):
    vector, zero, out = npu.tensor([256], "f2"), npu.tensor([[0]], "f2"), npu.empty_tensor((1, 1))
    npu.run("aclnnMatmul", vector, vector, out, 0)
    assert out.numpy().item() == np.inf
    npu.run("aclnnGemm", zero, zero, vector, 1.0, 256.0, 0, 0, out, 0)
    assert out.numpy().item() == np.inf


@pytest.mark.parametrize(("value", "findings"), [(4, []), (0, ["unreliable-input"])])
def test_a_cholesky_factor_that_does_not_exist(npu, value, findings):
    out = npu.empty_tensor((1, 1))
    npu.run("aclnnLinalgCholesky", npu.tensor([[value]], "f4"), False, out)
    assert (np.isnan(out.numpy()).item(), ids(npu)) == (bool(findings), findings)


@pytest.mark.parametrize(
    ("value", "p", "expected"), [(1e20, 2.0, np.inf), (1e-30, 2.0, 0), (np.nan, 0.0, np.nan)]
)
def test_the_950_takes_distances_in_float32(value, p, expected):
    with Session("950") as npu:
        x, zero = npu.tensor([[value]], "f4"), npu.tensor([[0]], "f4")
        npu.run("aclnnCdist", x, zero, p, 2, out := npu.empty_tensor((1, 1)))
        np.testing.assert_array_equal(out.numpy(), [[expected]])


@pytest.mark.parametrize(("saved", "expected"), [(2, 1), (3, 0)])
def test_the_greatest_difference_is_the_one_that_equals_the_saved_distance(npu, saved, expected):
    given = (npu.tensor([[x]], "f4") for x in (1, 2, 0, saved))
    npu.run("aclnnCdistBackward", *given, -1.0, out := npu.empty_tensor((1, 1)))
    assert out.numpy().item() == expected


def test_a_unit_diagonal_keeps_a_nan(npu):
    b, a, x = npu.tensor([[1]], "f4"), npu.tensor([[np.nan]], "f4"), npu.empty_tensor((1, 1))
    npu.run("aclnnTriangularSolve", b, a, True, False, True, x, None)
    assert np.isnan(x.numpy()).item()


@pytest.mark.parametrize(
    ("p", "first", "expected"),
    [
        (1.0, np.nan, [0, 1, 0]),
        (-1.0, np.nan, [0, 0, 0]),
        (-1.0, np.inf, [0, 0, 0]),
        (2.0, np.nan, [np.nan] * 3),
        (1.5, np.nan, [np.nan, np.nan, 0]),
    ],
)
def test_the_gradient_of_a_distance_that_is_not_finite(npu, p, first, expected):
    given = [npu.tensor([row], "f4") for row in ([1], [first, 2, 0], [0, 0, 0], [first])]
    npu.run("aclnnCdistBackward", *given, p, out := npu.empty_tensor((1, 3)))
    np.testing.assert_array_equal(out.numpy(), [expected])
