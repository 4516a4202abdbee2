"""The statuses and workspaces of quantisation, and of products with quantised weights."""

import ml_dtypes
import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16

NULL, INVALID, ABSENT, LATE = 161001, 161002, 361001, 561103
FAKE = "FakeQuantPerTensorAffineCachemask"


def half(*shape, **view):
    return T(*shape, dtype="f2", **view)


def quantise(soc, x, scales):
    return plan(soc, "Quantize", T(4, dtype=x), T(1, dtype=scales), None, 2, 0, T(4, dtype="i1"))


def test_quantising():
    assert quantise("A2", "f2", "f4")[:2] == (0, 0)
    assert quantise("A2", "f2", "f2").workspace
    assert quantise("950", "f4", "f4").workspace
    assert quantise("A2", BF16, "f2").status == quantise("310B", "f4", "f4").status == INVALID


@pytest.mark.parametrize(("name", "top"), [("FLOAT8_E4M3FN", 448), ("FLOAT8_E5M2", 57344)])
def test_quantising_to_8_bit_floats_saturates(name, top):
    with Session(soc="950") as npu:
        x, scale = npu.tensor([1e9, -np.inf, 3], "f4"), npu.tensor([2], "f4")
        out = npu.empty_tensor(3, getattr(ml_dtypes, name.lower()))
        npu.run(raw.aclnnQuantize, x, scale, None, getattr(raw, f"ACL_{name}"), 0, out)
        assert out.numpy().tolist() == [top, -top, 1.5]


def test_fake_quantising():
    def fake(x, enabled=1.0, soc="A2"):
        return plan(soc, FAKE, x, T(1), T(1, dtype="i4"), enabled, 0, 9, T(4), T(4, dtype="?"))

    assert fake(T(4)).workspace
    assert fake(T(4), 0.0)[:2] == (0, 0)
    assert fake(T(4), 0.0, "950").workspace
    assert fake(None).status == fake(T(4, format=raw.ACL_FORMAT_NCL)).status == LATE


def test_fake_quantising_keeps_the_format_along_any_axis():
    x, results = T(2, 4, 3, format=raw.ACL_FORMAT_NCL), (T(2, 4, 3), T(2, 4, 3, dtype="?"))
    call = "FakeQuantPerChannelAffineCachemask", x, T(4), T(4, dtype="i4"), 1, 0, 9, *results
    assert plan("A2", *call).status == LATE


@pytest.mark.parametrize("soc", ["A2", "950"])
@pytest.mark.parametrize(
    ("scale", "zero", "status"),
    [("f2", "f2", 0), ("f4", "f4", 0), ("f2", "f4", LATE), ("f4", "f2", LATE)],
)
def test_a_real_zero_point_has_the_type_of_the_result(soc, scale, zero, status):
    given = half(4), T(4, dtype=scale), T(4, dtype=zero), 0, 0, 9, half(4), T(4, dtype="?")
    assert plan(soc, "FakeQuantPerChannelAffineCachemask", *given).status == status


def test_a_nan_is_fake_quantised_to_level_zero(npu):
    inputs = npu.tensor([np.nan], "f4"), npu.tensor([0.5], "f4"), npu.tensor([4], "i4")
    out, mask = npu.empty_tensor(1), npu.empty_tensor(1, "?")
    npu.run(f"aclnn{FAKE}", *inputs, 1.0, -8, 7, out, mask)
    assert (out.numpy().item(), mask.numpy().item()) == (-2, False)


FLIPPED = {"weight": T(64, 32, dtype="i1", strides=(1, 64))}
TILED = {"weight": T(64, 32, dtype="i1", format=raw.ACL_FORMAT_FRACTAL_NZ)}
GROUPS = {"scale": half(2, 32), "group": 32}
FLIPPED_GROUPS = {"scale": half(2, 32, strides=(1, 2)), "group": 32}
FLIPPED_X = {"x": half(2, 64, strides=(1, 2))}


def product(soc, **changes):
    usual = {"x": half(2, 64), "weight": T(64, 32, dtype="i1"), "scale": half(32)}
    usual |= dict.fromkeys(["offset", "quantScale", "quantOffset", "bias"])
    usual |= {"group": 0, "y": half(2, 32)}
    return plan(soc, "WeightQuantBatchMatmulV2", *(usual | changes).values())


@pytest.mark.parametrize(
    ("soc", "changes", "status"),
    [
        ("910", {}, ABSENT),
        ("310P", {"scale": half(1, 32)}, 0),
        ("310P", {"scale": half(32, 1)}, INVALID),
        ("950", {"quantOffset": T(1)}, NULL),
        ("A2", FLIPPED_X, 0),
        ("950", FLIPPED_X, INVALID),
        ("A2", TILED | GROUPS, 0),
        ("950", TILED, INVALID),
        ("A2", TILED | {"scale": half(1)}, INVALID),
        ("A2", TILED | GROUPS | FLIPPED_X, INVALID),
        ("A2", FLIPPED_GROUPS, INVALID),
        ("950", FLIPPED | FLIPPED_GROUPS, 0),
        ("950", FLIPPED | {"scale": half(1, 32, strides=(1, 1))}, 0),
        ("950", FLIPPED | {"scale": half(1, 32)}, INVALID),
        ("A2", FLIPPED | {"scale": half(1, 32)}, 0),
        ("950", FLIPPED | GROUPS, INVALID),
        ("A2", {"y": half(2, 32, strides=(1, 2))}, INVALID),
        ("A2", {"scale": half(32, format=raw.ACL_FORMAT_NCL)}, INVALID),
    ],
)
def test_a_product_with_a_quantised_weight(soc, changes, status):
    assert product(soc, **changes).status == status


def test_scales_that_are_not_transposed_with_their_weight():
    assert product("A2", **FLIPPED, **FLIPPED_GROUPS).findings == []
    assert product("A2", **FLIPPED, **GROUPS).findings == ["unreliable-input"]
