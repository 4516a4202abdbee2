import tracemalloc

import numpy as np
import pytest
import torch

from aclnn_emu import AclError, DeviceTensor, Session
from tests.support import ids

ROW_WRITES = {
    "aclnnInplaceIndexCopy": lambda npu, x, index, row: (x, 0, index, row),
    "aclnnInplaceIndexFill": lambda npu, x, index, row: (x, 0, index, 1.0),
    "aclnnIndexAdd": lambda npu, x, index, row: (x, 0, index, row, 1, x),
    "aclnnIndexPutImpl": lambda npu, x, index, row: (x, [index], row, True, False),
    "aclnnInplacePut": lambda npu, x, index, row: (x, npu.tensor([*range(28, 32)]), row, False),
    "aclnnScatterAdd": lambda npu, x, index, row: (x, 0, npu.tensor([[7] * 4]), row, x),
}


@pytest.mark.parametrize("name", ROW_WRITES)
def test_writing_a_row_makes_no_copy_of_the_rest(npu, name):
    x, row = npu.tensor(np.zeros((1 << 19, 4), "f4")), npu.tensor(np.ones((1, 4), "f4"))
    arguments = ROW_WRITES[name](npu, x, npu.tensor([7]), row)
    tracemalloc.start()
    npu.run(name, *arguments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1 << 19
    assert np.flatnonzero(x.numpy()).tolist() == [28, 29, 30, 31]
    assert not npu.findings


def test_a_fresh_tensor_may_have_elements_replaced_but_not_added_to(npu):
    index, source = npu.tensor([1, 0]), npu.tensor([5, 6], "f4")
    npu.run("aclnnInplaceScatter", x := DeviceTensor(npu.empty(2, "f4")), 0, index, source, 0)
    assert (x.numpy().tolist(), ids(npu)) == ([6, 5], [])
    npu.run("aclnnInplaceScatter", DeviceTensor(npu.empty(2, "f4")), 0, index, source, 1)
    assert ids(npu) == ["unwritten-read"]


def test_a_bad_index_is_skipped_and_the_rest_are_added(npu):
    x, index = npu.tensor(np.zeros((1, 3), "f4")), npu.tensor([[2, -4, 2, 3]])
    npu.run("aclnnScatterAdd", x, 1, index, npu.tensor([[1, 2, 4, 8]], "f4"), x)
    assert x.numpy().tolist() == [[0, 0, 5]]
    words = "index[0, 1] is -4, outside [-3, 3), so it was skipped, as were 1 more"
    assert words in npu.findings[0].message


def test_half_precision_sums_are_rounded_once(npu):
    x, ones = npu.tensor([2048], "f2"), npu.tensor(np.ones(4, "f2"))
    npu.run("aclnnIndexAdd", x, 0, npu.tensor([0] * 4), ones, 1, x)
    assert x.numpy().tolist() == [2052]


def test_no_indices_give_a_copy(npu):
    x, out, none = npu.tensor([1, 2], "f4"), npu.tensor([0, 0], "f4"), npu.tensor([], "f4")
    npu.run("aclnnScatter", x, 0, none, none, 0, out)
    assert out.numpy().tolist() == [1, 2]


def test_filling_passes_over_places_out_of_range_unless_the_host_gives_them(npu):
    x = npu.tensor([0, 0, 0], "i4")
    npu.run("aclnnInplaceIndexFill", x, 0, npu.tensor([3, -1, -4]), 9)
    assert (x.numpy().tolist(), ids(npu)) == ([0, 0, 9], [])
    with pytest.raises(AclError, match=r"index is \[3\], but each must be -3 to 2"):
        npu.run("aclnnInplaceIndexFillTensor", x, 0, [3], 9)


def test_a_source_too_short_for_the_mask_is_reported(npu):
    x = npu.tensor([0, 0], "i4")
    npu.run("aclnnInplaceMaskedScatter", x, npu.tensor([True]), npu.tensor([7], "i4"))
    assert "trues is 2, but source has 1" in npu.findings[0].message
    assert not x.numpy().any()


@pytest.mark.parametrize("dtype", ["f4", "i4"])
@pytest.mark.parametrize("with_self", [False, True])
@pytest.mark.parametrize(("code", "name"), [*enumerate(["sum", "prod", "amax", "amin", "mean"], 1)])
def test_the_reductions_that_a2_lacks(code, name, with_self, dtype):
    x, index = np.array([3, -2, 7], dtype), np.array([1, 0, 1, 1])
    source = np.array([-4, 5, 2, -3], dtype)
    given = map(torch.tensor, (index, source))
    expected = torch.tensor(x).scatter_reduce(0, *given, name, include_self=with_self)
    with Session("950") as npu:
        target, *rest = map(npu.tensor, (x, index, source))
        npu.run("aclnnInplaceScatterReduce", target, 0, *rest, code, with_self)
        np.testing.assert_allclose(target.numpy(), expected, rtol=1e-6)
