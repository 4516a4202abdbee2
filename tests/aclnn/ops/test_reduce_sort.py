import math

import numpy as np
import pytest

from aclnn_emu import AclError, Session, check, raw
from tests.support import BF16, ids


def zeros(npu, *shape, dtype="i8"):
    return npu.tensor(np.zeros(shape, dtype))


@pytest.mark.parametrize(("soc", "expected"), [("A2", [1, 0]), ("910", [0, 1])])
def test_the_910_sorts_in_half_precision(soc, expected):
    with Session(soc) as npu:
        x, order = npu.tensor([1.0001, 1], "f4"), zeros(npu, 2)
        npu.run("aclnnSort", x, True, 0, False, zeros(npu, 2, dtype="f4"), order)
        assert order.numpy().tolist() == expected


def test_bfloat16_cannot_be_sorted_along_an_axis_of_one(npu):
    with pytest.raises(AclError, match="ACL_BF16 cannot be sorted along an axis of 1"):
        npu.run("aclnnArgsort", zeros(npu, 2, 1, dtype=BF16), -1, False, zeros(npu, 2, 1))


@pytest.mark.parametrize(("dtype", "expected"), [("f4", math.nan), ("i4", -(2**31)), ("i1", 0)])
def test_the_median_of_nothing(npu, dtype, expected):
    npu.run("aclnnMedian", zeros(npu, 0, dtype=dtype), out := npu.tensor([1], dtype))
    np.testing.assert_array_equal(out.numpy(), [expected])


def test_nan_goes_after_everything_in_a_search(npu):
    x, out = npu.tensor([math.nan, math.inf, -math.inf], "f4"), zeros(npu, 3)
    npu.run("aclnnSearchSorted", npu.tensor([1, 2, math.inf], "f4"), x, False, False, None, out)
    assert out.numpy().tolist() == [3, 2, 0]


def test_a_value_past_the_last_count_is_reported(npu):
    npu.run("aclnnBincount", npu.tensor([1, 2, 1]), None, 0, out := zeros(npu, 2))
    assert (out.numpy().tolist(), npu.findings[0].argument) == ([0, 2], "self[1]")


def test_phase_two_sets_a_sized_result_and_cannot_be_repeated(npu):
    x, out = npu.tensor([[0, 5], [7, 0]]), zeros(npu, 4, 2)
    size, executor = check(raw.aclnnNonzeroGetWorkspaceSize(x, out))
    assert raw.aclSetAclOpExecutorRepeatable(executor) == 561000
    assert check(raw.aclGetViewShape(out)) == ([4, 2], 2)
    check(raw.aclnnNonzero(npu.empty(size, "u1"), size, executor, npu.stream))
    assert check(raw.aclGetViewShape(out)) == ([2, 2], 2)
    assert out.numpy().tolist() == [[0, 1], [1, 0]]
    assert raw.aclDestroyAclOpExecutor(executor) != 0


def test_a_sized_result_that_does_not_fit_is_reported(npu):
    npu.run("aclnnNonzero", npu.tensor([1, 1, 1]), out := zeros(npu, 2, 1))
    assert "out's shape is [2, 1], but the result has 3 elements" in npu.findings[0].message
    assert out.numpy().tolist() == [[0], [0]]


def test_a_sized_result_must_be_contiguous(npu):
    with pytest.raises(AclError, match="must be contiguous"):
        npu.run("aclnnNonzero", npu.tensor([1, 1]), zeros(npu, 4, 1)[::2])


def test_outputs_that_are_not_asked_for_stay_empty(npu):
    x, values = npu.tensor([math.nan, 2, 0, math.nan, 0], "f4"), zeros(npu, 5, dtype="f4")
    npu.run("aclnnUnique2", x, True, False, False, values, zeros(npu, 0), counts := zeros(npu, 0))
    np.testing.assert_array_equal(values.numpy(), [0, 2, math.nan, math.nan])
    assert (counts.shape, ids(npu)) == ((0,), [])
