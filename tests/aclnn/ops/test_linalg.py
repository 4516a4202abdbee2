"""Products and factors: matrices that have none, and refusals."""

import math

import numpy as np
import pytest

from aclnn_emu import AclError, raw


@pytest.mark.parametrize(
    ("name", "options", "good"), [("aclnnInverse", [], 0.25), ("aclnnLinalgCholesky", [False], 2)]
)
def test_a_singular_matrix_gives_nan_and_spares_its_batch(npu, name, options, good):
    npu.run(name, npu.tensor([[[0]], [[4]]], "f4"), *options, out := npu.empty_tensor((2, 1, 1)))
    np.testing.assert_array_equal(out.numpy().ravel(), [math.nan, good])


def test_an_infinite_matrix_has_no_singular_values(npu):
    a, unused = npu.tensor([[[math.inf, 1]], [[3, 4]]], "f4"), npu.empty_tensor(0)
    npu.run(raw.aclnnSvd, a, False, False, out := npu.empty_tensor((2, 1)), unused, unused)
    np.testing.assert_allclose(out.numpy().ravel(), [math.nan, 5])


def test_determinants_that_are_not_positive(npu):
    npu.run(raw.aclnnLogdet, npu.tensor([[[0]], [[-1]]], "f4"), out := npu.empty_tensor(2))
    np.testing.assert_array_equal(out.numpy(), [-math.inf, math.nan])


def test_the_complete_q_of_no_columns_is_the_identity(npu):
    q, r = npu.empty_tensor((2, 2)), npu.empty_tensor((2, 0))
    npu.run(raw.aclnnQr, npu.empty_tensor((2, 0)), False, q, r)
    assert q.numpy().tolist() == [[1, 0], [0, 1]]


def test_a_zero_beta_leaves_self_unread(npu):
    x, u = npu.empty_tensor((1, 1)), npu.tensor([3], "f4")
    npu.run(raw.aclnnInplaceAddr, x, u, u, 0, None)
    assert x.numpy() == 9
    assert not npu.findings


def test_einsum_names_its_equations(npu):
    a = npu.empty_tensor((2, 2))
    with pytest.raises(AclError, match="ij,jk->ik, but must be a,b->ab or abcd,abced->abce"):
        npu.run(raw.aclnnEinsum, [a, a], "ij,jk->ik", a)


def test_batches_must_broadcast(npu):
    a, b = npu.empty_tensor((2, 1, 1)), npu.empty_tensor((3, 1, 1))
    with pytest.raises(AclError, match=r"x2's batch's shape is \[3\]"):
        npu.run(raw.aclnnCdist, a, b, 1.0, 0, b)
