"""The random operators' limits and workspaces, and where their draws depart from PyTorch's."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16

X, HALVES, DOUBLES, BYTES = (T(4, dtype=dtype) for dtype in ("f4", "f2", "f8", "i1"))
MASK, WORD, NCL = T(16, dtype="u1"), T(1, dtype="i8"), T(4, format=raw.ACL_FORMAT_NCL)
KEY, ON_DEVICE = (1, 0), (WORD, WORD, 0)


@pytest.mark.parametrize(
    ("soc", "operator", "arguments", "status", "word"),
    [
        ("A2", "InplaceRandom", (BYTES, 0, 129, *KEY), 161002, "out of range"),
        ("A2", "InplaceUniform", (HALVES, -1e5, 0.0, *KEY), 161002, "out of range"),
        ("910", "InplaceRandom", (T(4, dtype=BF16), 0, 2, *KEY), 161002, "ACL_BF16"),
        ("950", "InplaceRandomTensor", (X, 0, 2, T(1, dtype="u8"), WORD, 0), 561103, "ACL_INT64"),
        ("950", "InplaceRandomWithoutFromTo", (None, *KEY), 561103, "selfRef"),
        ("950", "InplaceRandomWithoutFromToTensor", (X, WORD, WORD, 2), 561103, "multiple of 4"),
        ("A2", "InplaceBernoulliTensor", (X, X, 1, 2), 561103, "multiple of 4"),
        ("A2", "Randperm", (4, *KEY, None), 561103, "out"),
        ("950", "Randperm", (128, *KEY, T(128, dtype="i1")), 561103, "cannot hold"),
        ("950", "NormalTensorTensor", (NCL, X, *KEY, X), 561103, "format"),
        ("A2", "Multinomial", (NCL, 1, True, *KEY, WORD), 161001, "format"),
        ("A2", "DropoutDoMask", (NCL, MASK, 0.0, X), 561103, "format"),
        ("950", "DropoutV3", (NCL, None, 0.0, *KEY, X, MASK), 561103, "format"),
        ("950", "DropoutGenMask", ([4], 0.5, *KEY, T(2, 8, dtype="u1")), 561103, "dimensions"),
    ],
)
def test_refusals(soc, operator, arguments, status, word):
    planned = plan(soc, operator, *arguments)
    assert planned.status == status
    assert word in planned.message


@pytest.mark.parametrize(
    ("operator", "arguments", "on_a2", "on_950"),
    [
        ("InplaceUniform", (X, 0.0, 1.0, *KEY), True, False),
        ("InplaceUniform", (T(0), 0.0, 1.0, *KEY), False, False),
        ("InplaceUniform", (DOUBLES, 0.0, 1.0, *KEY), True, True),
        ("InplaceUniformTensor", (X, 0.0, 1.0, *ON_DEVICE), True, True),
        ("InplaceNormal", (HALVES, 0.0, 1.0, *KEY), True, False),
        ("InplaceRandom", (BYTES, -128, 128, *KEY), True, True),
        ("InplaceRandom", (X, 0, 9, *KEY), True, False),
        ("NormalTensorTensor", (X, T(1), *KEY, X), True, False),
        ("NormalTensorFloat", (HALVES, 1.0, *KEY, HALVES), True, True),
        ("Randperm", (4, *KEY, X), False, True),
        ("InplaceBernoulli", (X, 0.5, *KEY), True, False),
        ("InplaceBernoulliTensor", (X, HALVES, *KEY), False, True),
        ("Multinomial", (T(5000), 1, True, 1, 2, WORD), False, False),
        ("Multinomial", (T(5001), 1, True, *KEY, WORD), True, True),
        ("MultinomialTensor", (X, 1, True, *ON_DEVICE, WORD), True, True),
        ("DropoutGenMask", ([4], 0.5, *KEY, MASK), True, False),
        ("DropoutGenMaskV2Tensor", ([4], 0.5, *ON_DEVICE, raw.ACL_FLOAT, MASK), True, True),
        ("DropoutDoMask", (NCL, MASK, 0.5, X), False, True),
        ("DropoutDoMask", (X, MASK, 1e-17, X), False, False),
        ("DropoutGenMask", ([4], 1e-17, *KEY, MASK), False, False),
        ("InplaceBernoulli", (X, 1e-17, *KEY), False, False),
        ("DropoutDoMask", (X, MASK, 1.0, X), False, False),
        ("DropoutDoMask", (X, MASK, 1.0, HALVES), True, True),
    ],
)
def test_workspaces(operator, arguments, on_a2, on_950):
    planned = [plan(soc, operator, *arguments) for soc in ("A2", "950")]
    assert [(p.status, p.workspace > 0) for p in planned] == [(0, on_a2), (0, on_950)]


def test_fused_dropout_needs_a_workspace():
    assert plan("950", "DropoutV3", X, None, 0.5, *KEY, X, MASK).workspace


@pytest.mark.parametrize(
    ("soc", "operator", "arguments"),
    [
        ("A2", "DropoutGenMask", ([4], 0.5, *KEY, T(16, dtype="u1", offset=16))),
        ("950", "DropoutV3", (X, None, 0.5, *KEY, X, T(16, dtype="u1", strides=[2]))),
        ("950", "InplaceRandomWithoutFromTo", (T(2, 3, strides=[1, 2]), *KEY)),
    ],
)
def test_views_that_hardware_does_not_write(soc, operator, arguments):
    assert plan(soc, operator, *arguments).findings == ["unreliable-input"]


def test_dropout_rounds_the_share_that_it_keeps(npu):
    x, mask = npu.tensor(np.array([229], BF16)), npu.tensor(np.full(16, 255, np.uint8))
    npu.run("aclnnDropoutDoMask", x, mask, 0.1, x)
    assert x.numpy() == 255  # 229 / (230 / 256), where 229 / 0.9 would round to 254


@pytest.mark.parametrize(("soc", "left"), [("A2", 0), ("950", 3)])
def test_the_950_drops_nothing_if_the_share_to_keep_rounds_to_one(soc, left):
    with Session(soc) as npu:
        x, mask = npu.tensor(np.array([3], BF16)), npu.tensor(np.zeros(16, np.uint8))
        npu.run("aclnnDropoutDoMask", x, mask, 0.001, x)
        assert x.numpy() == left


def test_fused_dropout_multiplies_by_its_mask_and_clears_the_spare_bits():
    with Session("950") as npu:
        x, mask = npu.tensor(np.full(41, np.inf, "f4")), npu.tensor(np.ones(16, np.uint8))
        npu.run("aclnnDropoutV3", x, None, 0.5, *KEY, x, mask)
        kept, spare = np.split(np.unpackbits(mask.numpy(), bitorder="little"), [41])
        np.testing.assert_equal(x.numpy(), np.where(kept, np.inf, np.nan))
    assert (kept.any(), kept.all(), spare.any()) == (True, False, False)


@pytest.mark.parametrize(("width", "alike"), [(2500, False), (2501, True)])
def test_many_weights_share_their_random_numbers_among_rows(npu, width, alike):
    weights, out = npu.tensor(np.ones((2, width), "f4")), npu.tensor(np.zeros((2, 9), "i8"))
    npu.run("aclnnMultinomial", weights, 9, True, *KEY, out)
    assert np.array_equal(*out.numpy()) == alike


@pytest.mark.parametrize(("soc", "sorts"), [("A2", False), ("950", True)])
def test_the_950_sorts_positions_drawn_by_a_key_on_the_device(soc, sorts):
    with Session(soc) as npu:
        weights, out = npu.tensor(np.ones(5001, "f4")), npu.tensor(np.zeros(20, "i8"))
        word = npu.tensor(np.int64([4]))
        npu.run("aclnnMultinomialTensor", weights, 20, False, word, word, 0, out)
        assert (np.diff(out.numpy()) > 0).all() == sorts


@pytest.mark.parametrize(
    ("soc", "dtype", "low", "end", "findings"),
    [
        ("A2", "i8", -2, 2, ["lossy-arithmetic"]),
        ("A2", "i8", -2, 0, ["unreliable-input"]),
        ("A2", "?", 0, 2, ["lossy-arithmetic"]),
        ("950", "f8", -2, 2, ["lossy-arithmetic"]),
        ("950", "i8", -2, 2, ["lossy-arithmetic"]),
        ("A2", "i8", 0, 4, []),
        ("A2", "?", 0, 1, []),
        ("A2", "i8", -1000, 1000, []),
    ],
)
def test_an_uneven_draw_of_integers_says_so(soc, dtype, low, end, findings):
    planned = plan(soc, "InplaceRandom", T(100, dtype=dtype), low, end, *KEY)
    assert (planned.status, planned.findings) == (0, findings)


def test_the_950_draws_integers_evenly_once_told_to_follow_pytorch():
    with Session("950", silence=["lossy-arithmetic"]) as npu:
        x = npu.empty_tensor((200,), "i8")
        for mode, values in (0, {-1, 0}), (1, {-2, -1, 0}), (0, {-1, 0}):
            assert raw.aclnnSetPytorchRandom(mode) == 0
            npu.run("aclnnInplaceRandom", x, -2, 1, 1, 0)
            assert set(x.numpy().tolist()) == values
        assert raw.aclnnSetPytorchRandom(2) == 161002


def test_the_950_adds_the_means_apart_once_told_to_follow_pytorch():
    first = raw.aclnnNormalTensorFloatGetWorkspaceSize
    with Session("950", check=False):
        for mode, status in (0, 0), (1, 561103):
            raw.aclnnSetPytorchRandom(mode)
            assert bool(first(X.made(), 1.0, *KEY, X.made())[0]) == bool(mode)
            assert first(X.made(), 1.0, *KEY, HALVES.made())[-1] == status
