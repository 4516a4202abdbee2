"""The operators that move elements about or make them: their edges and refusals."""

import numpy as np
import pytest

from aclnn_emu import AclError, raw
from tests.aclnn.support import described


def test_cat_promotes_and_passes_over_an_empty_vector(npu):
    parts = [npu.tensor([[1]], "i1"), npu.empty_tensor(0), npu.tensor([[0.5]], "f2")]
    npu.run(raw.aclnnCat, parts, -1, out := npu.empty_tensor((1, 2)))
    assert out.numpy().tolist() == [[1, 0.5]]


def test_a_member_of_a_list_must_outlive_phase_two(npu):
    x, out = npu.tensor([1.0]), npu.tensor([0.0])
    member = described([1], raw.ACL_DOUBLE, data=x.buffer)
    _, executor, _ = raw.aclnnCatGetWorkspaceSize(raw.aclCreateTensorList([member], 1), 0, out)
    raw.aclDestroyTensor(member)
    assert raw.aclnnCat(None, 0, executor, npu.stream) == 161002
    assert "tensors[0]" in raw.aclGetRecentErrMsg()


def test_unwritten_elements_may_be_moved_and_a_copy_keeps_them_so(npu):
    cache, copied = npu.empty_tensor((2, 4)), npu.empty_tensor((4, 2)).transpose()
    npu.run(raw.aclnnInplaceOne, cache[:, :2])
    npu.run(raw.aclnnSlice, cache, 1, 0, 2, 1, npu.empty_tensor((2, 2)))
    npu.run(raw.aclnnPermute, cache, [1, 0], npu.empty_tensor((4, 2)))
    npu.run(raw.aclnnCat, [cache, cache], 0, npu.empty_tensor((4, 4)))
    npu.run(raw.aclnnInplaceCopy, copied, cache)
    npu.run(raw.aclnnInplaceCopy, copied, copied)
    npu.run(raw.aclnnInplaceExp, copied[:, :2])
    assert not npu.findings
    with npu.expect("unwritten-read"):
        npu.run(raw.aclnnInplaceExp, copied)


def test_a_permutation_is_not_safe_in_place(npu):
    x = npu.tensor(np.eye(2))
    with npu.expect("overlap"):
        npu.run(raw.aclnnPermute, x, [1, 0], x)


@pytest.mark.parametrize(("name", "count"), [("aclnnArange", 5), ("aclnnRange", 6)])
def test_a_range_must_fit_its_output(npu, name, count):
    with pytest.raises(AclError, match=f"but the range has {count} elements"):
        npu.run(name, 0, 5, 1, npu.empty_tensor(8))


def test_a_range_fills_an_output_of_any_shape(npu):
    npu.run("aclnnArange", 0, 4, 1, out := npu.empty_tensor((1, 2, 2)))
    assert out.numpy().tolist() == [[[0, 1], [2, 3]]]


def test_a_split_needs_an_output_for_each_piece(npu):
    with pytest.raises(AclError, match="out's length is 1, but there are 3 pieces"):
        npu.run(raw.aclnnSplitTensor, npu.empty_tensor(5), 2, 0, [npu.empty_tensor(2)])


@pytest.mark.parametrize(("value", "dtype"), [(128, "i1"), (-1.0, "u1"), (1e5, "f2")])
def test_a_diagonal_takes_no_value_that_overflows(npu, value, dtype):
    with pytest.raises(AclError, match="which overflows"):
        npu.run(raw.aclnnInplaceFillDiagonal, npu.empty_tensor((2, 2), dtype), value, False)


def test_an_assignment_with_gaps_in_its_rows_fails_in_tiling(npu):
    x, values = npu.empty_tensor(4), npu.empty_tensor(2)
    with pytest.raises(AclError, match="must be 1 along the last axis") as refusal:
        npu.run(raw.aclnnStridedSliceAssignV2, x, values, [0], [4], [2], None)
    assert refusal.value.status == 561002
