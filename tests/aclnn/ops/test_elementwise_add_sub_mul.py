import itertools

import numpy as np
import pytest
import torch

from aclnn_emu import Session, raw
from tests.aclnn.support import as_view, assert_only_the_view_changed, described, one
from tests.support import (
    BF16,
    assert_sums_close,
    from_torch,
    generator,
    pick,
    random_values,
    to_torch,
)

EVERYWHERE = [*map(np.dtype, ["?", "i1", "u1", "i2", "i4", "i8", "f2", "f4", "f8", "c8", "c16"])]
TYPES = {soc: [*EVERYWHERE, BF16] for soc in ("A2", "A3", "950")}
TYPES |= dict.fromkeys(("310P", "910", "310B"), EVERYWHERE)
PAIRS = list(itertools.product(TYPES["A2"], repeat=2))


def check_against_torch(npu, rng, first, second):
    shape = rng.integers(1, 4, rng.integers(0, 5))
    shapes = [
        np.where(rng.random(len(shape)) < 0.2, 1, shape)[pick(rng, [0, 0, 1]) :] for _ in "ab"
    ]
    a, b = random_values(rng, shapes[0], first), random_values(rng, shapes[1], second)
    promoted = torch.promote_types(to_torch(a).dtype, to_torch(b).dtype)
    alpha = pick(rng, [1, 3, 0.5] if promoted.is_floating_point or promoted.is_complex else [1, 3])
    expected = from_torch(
        torch.add(to_torch(a).to(promoted), to_torch(b).to(promoted), alpha=alpha)
    )
    wider = pick(rng, [expected.dtype] * 3 + [np.dtype("c16")])

    out = as_view(npu, rng, random_values(rng, expected.shape, wider))
    before = out.buffer.numpy()
    npu.run(raw.aclnnAdd, as_view(npu, rng, a), as_view(npu, rng, b), alpha, out)
    assert_sums_close(out.numpy(), expected, precision=expected.dtype)
    assert_only_the_view_changed(out, before)
    assert not npu.findings


@pytest.mark.parametrize("seed", range(len(PAIRS)))
def test_every_pair_of_types_matches_torch(npu, seed):
    check_against_torch(npu, generator(seed), *PAIRS[seed])


@pytest.mark.parametrize("soc", TYPES)
def test_every_type_of_every_soc_matches_torch(soc):
    rng = generator(0)
    with Session(soc, silence=["unlisted-chip"]) as npu:
        for dtype in TYPES[soc]:
            check_against_torch(npu, rng, dtype, dtype)


def test_integers_wrap_and_booleans_are_ored(npu):
    out = npu.empty_tensor(2, np.int8)
    npu.run(raw.aclnnAdd, npu.tensor([127, 1], np.int8), npu.tensor([1, 1], np.int8), 257, out)
    assert out.numpy().tolist() == [-128, 2]
    out = npu.empty_tensor(3, bool)
    npu.run(raw.aclnnAdd, npu.tensor([True, False, False]), npu.tensor([True, True, False]), 2, out)
    assert out.numpy().tolist() == [True, True, False]


def test_out_may_be_an_input(npu):
    x, y = npu.tensor([1.0, 2.0]), npu.tensor([10.0, 20.0])
    npu.run(raw.aclnnAdd, x, y, 2.0, y)
    assert y.numpy().tolist() == [21, 42]
    assert not npu.findings


def test_workspace_follows_from_the_plan(npu):
    packed, whole = described([100, 2]), described([100, 2], raw.ACL_INT16)
    strided = described([100, 2], strides=[1, 100])

    def size(a, b, out):
        return raw.aclnnAddGetWorkspaceSize(a, b, one(), out)[0]

    assert size(packed, packed, packed) == 0
    assert size(strided, packed, packed) == 1024  # 800 bytes and 32 more, rounded up to 512
    assert size(packed, whole, strided) == 2048
    assert size(described([0, 2]), described([2]), described([0, 2])) == 0


@pytest.mark.parametrize(
    ("self", "other", "out", "status", "words"),
    [
        ({"shape": [2, 3]}, {"shape": [4]}, {"shape": [2, 3]}, 161002, "other's shape is [4]"),
        ({}, {}, {"shape": [3]}, 161002, "out's shape is [3], but must be [2]"),
        ({"shape": [1] * 9}, {}, {}, 161002, "0 to 8 dimensions"),
        ({}, {}, {"dtype": raw.ACL_INT32}, 161002, "cannot hold"),
        ({"dtype": raw.ACL_INT32}, {"dtype": raw.ACL_INT32}, {}, 161002, "alpha is ACL_FLOAT"),
        ({"dtype": 99}, {}, {}, 161002, "self is 99"),
        ({"format": 99}, {}, {}, 161002, "self's format is 99"),
        ({"shape": [-2]}, {}, {}, 161002, "self's shape is [-2]"),
        ({"strides": [-1], "offset": 1}, {}, {}, 161002, "self's stride is [-1]"),
        ({"offset": -1}, {}, {}, 161002, "self's offset"),
        ({"shape": [2**62, 2**62]}, {}, {}, 161002, "larger than any memory"),
        ({"strides": [2]}, {}, {}, 561103, "storageDims [2] hold 2"),
    ],
)
def test_refusals(npu, self, other, out, status, words):
    a, b, c = (described(**{"shape": [2]} | changes) for changes in (self, other, out))
    assert raw.aclnnAddGetWorkspaceSize(a, b, one(), c) == (None, None, status)
    assert words in raw.aclGetRecentErrMsg()


def test_a_refused_type_names_the_families_that_take_it():
    with Session("310P"):
        x = described([2], raw.ACL_BF16)
        assert raw.aclnnAddGetWorkspaceSize(x, x, one(), x)[-1] == 161002
        message = raw.aclGetRecentErrMsg()
    assert "(EZ1001)" in message
    assert "self is ACL_BF16, but Ascend310P3 takes" in message
    assert "A2, A3, 950" in message


@pytest.mark.parametrize("half", [raw.ACL_FLOAT16, raw.ACL_BF16])
def test_sums_and_products_read_halves_beside_floats_with_no_workspace(npu, half):
    a, b = described([64]), described([64], half)
    assert raw.aclnnMulGetWorkspaceSize(a, b, a)[0] == 0
    assert raw.aclnnAddGetWorkspaceSize(b, a, one(), a)[0] == 0
    assert raw.aclnnInplaceMulGetWorkspaceSize(a, b)[0] > 0
    assert raw.aclnnSubGetWorkspaceSize(a, b, one(), a)[0] > 0
