import contextlib

import numpy as np
import pytest

from aclnn_emu import AclError, DeviceTensor
from tests.support import ids

TABLE = np.arange(12, dtype="f4").reshape(4, 3)
ROW_GATHERS = {
    "aclnnEmbedding": lambda table, index, out: (table, index, out),
    "aclnnIndexSelect": lambda table, index, out: (table, 0, index, out),
    "aclnnGatherV2": lambda table, index, out: (table, 0, index, out),
    "aclnnIndex": lambda table, index, out: (table, [index], out),
}


def blank(npu, *shape, dtype="f4"):
    return npu.tensor(np.full(shape, -1, dtype))


@pytest.mark.parametrize("name", ROW_GATHERS)
def test_a_table_may_be_partly_unwritten_but_indices_may_not(npu, name):
    cache, out = DeviceTensor(npu.empty((4, 3), "f4")), blank(npu, 1, 3)
    npu.run("aclnnInplaceCopy", cache[:2], npu.tensor(TABLE[:2]))
    npu.run(name, *ROW_GATHERS[name](cache, npu.tensor([1]), out))
    assert (out.numpy().tolist(), ids(npu)) == ([[3, 4, 5]], [])
    with contextlib.suppress(AclError):  # whatever the index holds may be out of range
        npu.run(name, *ROW_GATHERS[name](cache, DeviceTensor(npu.empty(1, "i8")), out))
    assert "unwritten-read" in ids(npu)


@pytest.mark.parametrize("name", ROW_GATHERS)
def test_a_bad_index_leaves_its_row_and_the_rest_are_gathered(npu, name):
    out = blank(npu, 3, 3)
    with pytest.raises(AclError, match="507035"):
        npu.run(name, *ROW_GATHERS[name](npu.tensor(TABLE), npu.tensor([3, 4, 0]), out))
    assert out.numpy().tolist() == [[9, 10, 11], [-1, -1, -1], [0, 1, 2]]
    finding, _ = npu.findings
    assert (finding.id, finding.value) == ("index-out-of-range", "4")
    assert finding.argument.endswith("[1]")


@pytest.mark.parametrize(("allowed", "expected"), [(True, 5), (False, -1)])
def test_a_negative_place_in_a_tuple_needs_its_option(npu, allowed, expected):
    npu.run(
        "aclnnGatherNd", npu.tensor(TABLE), npu.tensor([[1, -1]]), allowed, out := blank(npu, 1)
    )
    assert out.numpy().tolist() == [expected]
    assert [f.argument for f in npu.findings] == ["indices[0, 1]"] * (not allowed)


def test_a_mask_that_selects_more_than_out_holds_is_reported(npu):
    mask, out = npu.tensor([True, True, False, True]), blank(npu, 2, 3)
    npu.run("aclnnIndex", npu.tensor(TABLE), [mask], out)
    assert "out's shape is [2, 3], but the masks select [3, 3]" in npu.findings[0].message
    assert (out.numpy() == -1).all()


@pytest.mark.parametrize(
    ("repeats", "words"), [([1, 3], "sum of the repeats is 4"), ([4, -1], "which is negative")]
)
def test_repeats_that_do_not_make_the_output_size_are_reported(npu, repeats, words):
    npu.run("aclnnRepeatInterleaveTensor", npu.tensor(repeats), 3, out := blank(npu, 3, dtype="i8"))
    assert words in npu.findings[0].message
    assert (out.numpy() == -1).all()


def test_an_index_longer_than_self_off_the_axis_is_refused(npu):
    index = npu.tensor(np.zeros((5, 7), "i8"))
    with pytest.raises(AclError, match=r"index's shape is \[5, 7\], which on axis 0 exceeds"):
        npu.run("aclnnGather", npu.tensor(TABLE), 1, index, blank(npu, 5, 7))


def test_the_gradient_of_no_lookups_is_zero(npu):
    none, out = blank(npu, 0, dtype="i8"), blank(npu, 2, 3)
    npu.run("aclnnEmbeddingDenseBackward", blank(npu, 0, 3), none, 2, 2**64 - 1, False, out)
    assert not out.numpy().any()


def test_falling_offsets_of_bags_are_reported(npu):
    inputs = npu.tensor(TABLE), npu.tensor([0, 1, 2]), npu.tensor([0, 2, 1])
    outs = blank(npu, 3, 3), *(blank(npu, 3, dtype="i8") for _ in range(3))
    npu.run("aclnnEmbeddingBag", *inputs, False, 0, False, None, False, -1, *outs)
    assert "offsets[2] is 1, but offsets must rise" in npu.findings[0].message
