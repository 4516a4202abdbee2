"""Reductions, statistics and softmax: their edges and refusals."""

import math

import numpy as np
import pytest
import torch

from aclnn_emu import AclError, raw
from tests.support import assert_sums_close, generator


def test_a_long_sum_of_halves_does_not_stall(npu):
    x, out = npu.tensor(np.ones((5000, 2), "f2")), npu.empty_tensor(2, "f2")
    npu.run(raw.aclnnReduceSum, x, [0], False, raw.ACL_FLOAT16, out)
    assert out.numpy().tolist() == [5000, 5000]


@pytest.mark.parametrize(
    ("name", "rest", "dtype", "expected"),
    [
        ("aclnnReduceSum", [raw.ACL_FLOAT], "f4", 0),
        ("aclnnMean", [raw.ACL_FLOAT], "f4", math.nan),
        ("aclnnReduceNansum", [raw.ACL_FLOAT], "f4", 0),
        ("aclnnLogSumExp", [], "f4", -math.inf),
        ("aclnnAll", [], "?", True),
        ("aclnnAny", [], "?", False),
    ],
)
def test_reducing_nothing_gives_the_identity(npu, name, rest, dtype, expected):
    npu.run(name, npu.empty_tensor((0, 2)), [0], False, *rest, out := npu.tensor([7, 0], dtype))
    np.testing.assert_array_equal(out.numpy(), [expected] * 2)


@pytest.mark.parametrize(
    ("shape", "dims", "words"),
    [
        ((2, 3), [2], "dim is 2, but self's axes are -2 to 1"),
        ((2, 3), [1, -1], "names an axis twice"),
        ((2, 3), [0], r"out's shape is \[2\], but must be \[3\]"),
        ((2, 0), [1], "axis 1 may not be empty"),
    ],
)
def test_refusals(npu, shape, dims, words):
    with pytest.raises(AclError, match=words):
        npu.run(raw.aclnnAmax, npu.empty_tensor(shape), dims, False, npu.empty_tensor(2))


def test_a_mean_with_no_dims_is_of_every_element(npu):
    x, out = npu.tensor([[1.0, 2.0], [3.0, 6.0]], "f4"), npu.empty_tensor(())
    npu.run(raw.aclnnMean, x, [], False, raw.ACL_FLOAT, out)
    assert out.numpy() == 3


def test_a_large_mean_does_not_swamp_the_variance(npu):
    x, out = npu.tensor([1e6 - 1, 1e6, 1e6 + 1], "f4"), npu.empty_tensor(())
    npu.run(raw.aclnnVar, x, None, True, False, out)
    assert out.numpy() == 1


def test_log_sum_exp_keeps_infinities(npu):
    x = npu.tensor([[-math.inf, -math.inf], [math.inf, 0], [1000, -math.inf]], "f4")
    npu.run(raw.aclnnLogSumExp, x, [1], False, out := npu.empty_tensor(3))
    assert out.numpy().tolist() == [-math.inf, math.inf, 1000]


@pytest.mark.parametrize("dim", [1, 2, -1])
@pytest.mark.parametrize("function", [torch.softmax, torch.log_softmax])
def test_a_softmax_of_many_blocks_works_in_place(npu, function, dim):
    values = generator(0).standard_normal((2, 3, 160, 300), "f4")
    name = "aclnnSoftmax" if function is torch.softmax else "aclnnLogSoftmax"
    npu.run(name, x := npu.tensor(values), dim, x)
    assert_sums_close(x.numpy(), function(torch.tensor(values), dim).numpy())
    assert not npu.findings


def test_softmax_of_extreme_rows_is_right_and_leaves_its_neighbours_bits_alone(npu):
    rows = np.float32([[0, 1, 2]]) + np.float32([[0.25], [88], [1e4], [-7], [-100], [-1e4]])
    npu.run("aclnnSoftmax", npu.tensor(rows), -1, out := npu.empty_tensor(rows.shape))
    npu.run("aclnnSoftmax", npu.tensor(rows[:1]), -1, alone := npu.empty_tensor((1, 3)))
    expected = np.exp([0, 1, 2]) / np.exp([0, 1, 2]).sum()
    np.testing.assert_allclose(out.numpy(), np.tile(expected, (6, 1)), rtol=1e-6)
    assert out.numpy()[:1].tolist() == alone.numpy().tolist()
