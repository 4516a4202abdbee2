"""The statuses of quantised and grouped products, and the values that no oracle can draw."""

import numpy as np
import pytest

from aclnn_emu import DeviceTensor, Session, raw
from emu_core.kernels.quant.storage import Code
from tests.aclnn.phase_one import T, plan
from tests.aclnn.support import described
from tests.support import BF16, ids

NULL, INVALID, ABSENT, LATE = 161001, 161002, 361001, 561103
NZ = raw.ACL_FORMAT_FRACTAL_NZ


def typed(dtype):
    return lambda *shape, **view: T(*shape, dtype=dtype, **view)


byte, word, half, brain, long = map(typed, ("i1", "i4", "f2", BF16, "i8"))
FLIPPED_WORDS = word(8, 32, strides=(1, 8))
A8W4 = {"x2": word(64, 4), "x2Scale": long(32), "yOffset": T(32)}


def quant_matmul(soc="A2", operator="QuantMatmulV5", **changes):
    usual = {"x1": byte(2, 64), "x2": byte(64, 32), "x1Scale": T(2), "x2Scale": T(32)}
    usual |= dict.fromkeys(["yScale", "x1Offset", "x2Offset", "yOffset", "bias"])
    usual |= {"transposeX1": False, "transposeX2": False, "groupSize": 0, "out": half(2, 32)}
    return plan(soc, operator, *(usual | changes).values())


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, 0),
        ({"soc": "910"}, ABSENT),
        ({"soc": "310P", "out": brain(2, 32)}, INVALID),
        ({"x1Scale": None}, INVALID),
        ({"x1Scale": None, "x2Scale": long(32)}, 0),
        ({"x1Scale": None, "x2Scale": long(32), "out": brain(2, 32)}, INVALID),
        ({"x1Scale": None, "x2Scale": long(32), "out": brain(2, 32), "soc": "950"}, 0),
        ({"x1Offset": T(1)}, NULL),
        ({"x1Offset": byte(0), "yOffset": byte(0)}, 0),
        ({"x1": byte(0, 64), "x1Scale": T(0), "out": half(0, 32)}, INVALID),
        ({"x1": byte(0, 64), "x1Scale": T(0), "out": half(0, 32), "soc": "950"}, 0),
        ({"x1": byte(2, 70000), "x2": byte(70000, 32)}, 0),
        ({"x1": byte(2, 70000), "x2": byte(70000, 32), "x1Scale": None, "x2Scale": long(1)}, LATE),
        ({"x1": word(2, 8), "x2": FLIPPED_WORDS}, 0),
        ({"x1": word(64, 1), "x2": FLIPPED_WORDS, "transposeX1": True}, INVALID),
        (A8W4, 0),
        (A8W4 | {"yOffset": None}, INVALID),
        (A8W4 | {"soc": "950"}, INVALID),
        ({"operator": "QuantMatmulWeightNz", "x2": byte(64, 32, storage=(1, 4, 16, 32))}, 0),
        ({"operator": "QuantMatmulWeightNz", "x2": byte(64, 32, storage=(1, 2, 16, 32))}, INVALID),
    ],
)
def test_a_quantised_product(changes, status):
    assert quant_matmul(**changes).status == status


def test_a_type_is_refused_beside_those_that_rule_it_out():
    assert quant_matmul().workspace
    message = quant_matmul(x2Scale=half(32)).message
    assert "x2Scale is ACL_FLOAT16, but the scale must be ACL_FLOAT with x1 ACL_INT8" in message


def test_an_offset_that_is_not_packed_in_the_scale(npu):
    x, scale, out = (
        npu.tensor([[3]], "i1"),
        npu.empty_tensor(1, "u8"),
        npu.empty_tensor((1, 1), "i1"),
    )
    one, offset = npu.tensor([1], "f4"), npu.tensor([5], "f4")
    for packed, findings, value in (offset, [], 14), (None, ["unreliable-input"], 9):
        npu.run("aclnnTransQuantParamV2", one, packed, scale)
        npu.run("aclnnQuantMatmulV3", x, x, scale, offset, None, False, False, out)
        assert (ids(npu), out.numpy().item()) == (findings, value)


def test_long_sums_of_integers_are_exact(npu):
    x, out = npu.tensor(np.full((1, 3001), 127), "i1"), npu.empty_tensor((1, 1), "i4")
    npu.run("aclnnQuantMatmulV3", x, x, npu.tensor([2], "f4"), None, None, False, True, out)
    assert out.numpy().item() == 3001 * 127 * 127


def test_microscaled_float4():
    with Session("950") as npu:
        pairs = npu.buffer(np.full((2, 32), 0x9B, "u1"))  # -1.5 and -0.5
        x = described([2, 64], raw.ACL_FLOAT4_E2M1, data=pairs)
        powers = np.array([[[1, 2]], [[4, 8]]], "f4").astype("float8_e8m0fnu")
        scale, out = npu.tensor(powers), npu.empty_tensor((2, 2))
        npu.run("aclnnQuantMatmulV5", x, x, scale, scale, *[None] * 5, False, True, 32, out)
        assert out.numpy().tolist() == [[200, 800], [800, 3200]]


def test_hifloat8():
    codes = np.array([0, 1, 0x08, 0x0C, 0x10, 0x18, 0x6E, 0x6F, 0x7E, 0x80, 0x88], "u1")
    expected = [0, 2**-22, 1, 1.5, 2, 0.5, 2**15, np.inf, 2**-15, np.nan, -1]
    np.testing.assert_array_equal(Code.HIFLOAT8.values(codes), expected)


def test_packing_on_the_host(npu):
    words, count, status = raw.aclnnTransQuantParam([1.0, 1.0], 2, [-2.5], 1)
    one = 0x3F800000 | 1 << 46
    assert (words[:3], count, status) == ([one | 509 << 37, one, 0], 16, 0)
    assert raw.aclnnTransQuantParam([1.0], 1, None, 1)[-1] == INVALID


def test_int4_is_packed_in_phase_one(npu):
    weight, out = npu.tensor([[1, -1, 0, 0, 0, 0, 0, 7]], "i4"), npu.empty_tensor((1, 1), "i4")
    size, executor, _ = raw.aclnnConvertWeightToINT4PackGetWorkspaceSize(weight, out)
    assert (size, out.numpy().item()) == (0, 0x700000F1)
    assert raw.aclnnConvertWeightToINT4Pack(None, 0, executor, npu.stream) == 0


def weight_quant(weight, scale, group=0, offset=None):
    given = half(2, 128), weight, scale, offset, None, None, None, group, 0, half(2, 64)
    return plan("A2", "WeightQuantBatchMatmulV3", *given).status


def test_weights_of_4_bits_and_packed_scales():
    tiled, flipped = word(128, 8, format=NZ), word(16, 64, format=NZ, strides=(1, 16))
    assert weight_quant(tiled, half(2, 64), 64) == weight_quant(flipped, half(64)) == 0
    assert weight_quant(tiled, half(4, 64), 32) == weight_quant(tiled, half(64)) == INVALID
    assert weight_quant(byte(128, 64, strides=(1, 128)), long(64), offset=word(64)) == 0
    assert weight_quant(byte(128, 64), long(64)) == INVALID


def grouped(soc="A2", **changes):
    usual = {"x": [half(4, 16)], "weight": [half(2, 16, 16)]}
    usual |= dict.fromkeys(["bias", "scale", "offset", "anti", "zero", "token"])
    usual |= {"listed": long(2), **dict.fromkeys(["input", "quantScale", "quantOffset"])}
    usual |= {"split": 3, "axis": 0, "listing": 0, "activation": 0, "out": [half(4, 16)]}
    return plan(soc, "GroupedMatmulV4", *(usual | changes).values(), None, None)


W8A8 = {"x": [byte(4, 16)], "weight": [byte(2, 16, 16)], "scale": [T(2, 16)]}
BY_DEPTH = {"weight": [half(16, 16)], "axis": 2, "out": [half(2, 4, 16)]}
INT4 = {"x": [byte(4, 64)], "weight": [word(2, 64, 2)], "scale": [long(2, 1, 16)]}
INT4 |= {"bias": [T(2, 16)], "token": [T(4)], "listing": 1}


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"bias": [T(0)], "scale": []}, 0),
        ({"x": []}, NULL),
        ({"soc": "910"}, INVALID),
        ({"soc": "310P", "listing": 2, "listed": long(2, 2)}, INVALID),
        ({"split": 0}, INVALID),
        ({"axis": 1}, INVALID),
        ({"listed": None}, INVALID),
        ({"listed": long(3)}, INVALID),
        ({"listed": word(2)}, INVALID),
        ({"activation": 1}, INVALID),
        ({"bias": [T(2, 16)]}, LATE),
        ({"bias": [half(16)]}, INVALID),
        ({"input": [half(4, 16)]}, INVALID),
        ({"x": [half(4, 16, strides=(1, 4))]}, INVALID),
        ({"weight": [half(2, 16, 16, strides=(256, 1, 16))]}, 0),
        (BY_DEPTH, INVALID),
        (BY_DEPTH | {"x": [half(4, 16, strides=(1, 4))]}, 0),
        (W8A8 | {"activation": 5}, 0),
        (W8A8 | {"activation": 3}, INVALID),
        (W8A8 | {"out": [brain(4, 16)]}, INVALID),
        (W8A8 | {"out": [brain(4, 16)], "soc": "950"}, 0),
        (W8A8 | {"weight": [byte(2, 16, 16, format=NZ)]}, INVALID),
        (INT4, 0),
        (INT4 | {"scale": [long(2, 16)]}, LATE),
    ],
)
def test_a_grouped_product(changes, status):
    assert grouped(**changes).status == status


def test_int4_takes_any_list_for_counts():
    assert grouped(**INT4 | {"listing": 0}).findings == ["unreliable-input"]


def run_grouped(npu, x, weight, listed, out, axis=0, listing=0):
    given = [x], [weight], *[None] * 6, npu.tensor(listed, "i8"), *[None] * 3
    npu.run("aclnnGroupedMatmulV4", *given, 3, axis, listing, 0, [out], None, None)


@pytest.mark.parametrize(
    ("listed", "listing", "words"),
    [
        ([3, 2], 0, "groupListOptional[1] is 2, but must be 3 to 4"),
        ([3, 2], 1, "groupListOptional[1] is 2, but must be 0 to 1"),
        ([[0, 1], [2, 1]], 2, "groupListOptional[1, 0] is 2"),
        ([[0, 0], [1, 1]], 2, "groupListOptional[1, 1] is 1"),
    ],
)
def test_a_bad_list_is_named_when_the_work_runs(npu, listed, listing, words):
    x, weight = npu.tensor(np.ones((4, 2), "f2")), npu.tensor(np.ones((2, 2, 2), "f2"))
    run_grouped(npu, x, weight, listed, npu.empty_tensor((4, 2), "f2"), listing=listing)
    assert ids(npu) == ["index-out-of-range"]
    assert words in npu.findings[0].message


def test_rows_past_the_list_are_neither_read_nor_written(npu):
    x, out = npu.empty_tensor((3, 2), "f2"), npu.tensor(np.full((3, 2), 9, "f2"))
    npu.run("aclnnInplaceOne", x[:2])
    weight = npu.tensor(np.ones((2, 2, 2), "f2"))
    run_grouped(npu, x, weight, [1, 2], out)
    assert (ids(npu), out.numpy()[:, 0].tolist()) == ([], [2, 2, 9])
    run_grouped(npu, x, weight, [1, 3], out)
    assert ids(npu) == ["unwritten-read"]


def test_groups_along_k(npu):
    a, b = np.arange(8, dtype="f4").reshape(4, 2), np.arange(12, dtype="f4").reshape(4, 3)
    x, weight, out = npu.tensor(a).transpose(1, 0), npu.tensor(b), npu.empty_tensor((3, 2, 3))
    expected = [a[:1].T @ b[:1], np.zeros((2, 3)), a[1:].T @ b[1:]]
    run_grouped(npu, x, weight, [1, 1, 4], out, axis=2)
    np.testing.assert_array_equal(out.numpy(), expected)
    out = npu.empty_tensor((3, 2, 3))
    npu.run("aclnnGroupedMatmulV2", [x], [weight], *[None] * 5, [1, 1, 4], 3, 2, [out])
    np.testing.assert_array_equal(out.numpy(), expected)


def test_a_row_that_is_routed_outside_the_result(npu):
    tiles = npu.buffer(np.ones((1, 8, 1, 16, 32), "i1"))
    x, weight = npu.tensor(np.ones((2, 16), "i1")), DeviceTensor(tiles, NZ, shape=(1, 16, 256))
    scale, out = npu.tensor(np.ones((1, 256), "f4")), npu.empty_tensor((1, 256))
    routes = npu.tensor([2], "i8"), None, npu.tensor([1, 1], "f4"), npu.tensor([0, 1], "i8")
    given = x, weight, scale, None, None, *routes, 0, 1.0, 0, False, False, 1, out
    npu.run("aclnnGroupedMatmulFinalizeRoutingWeightNz", *given)
    assert "rowIndex[1] is 1, outside [0, 1)" in npu.findings[0].message
    assert (out.numpy() == 16).all()


def ffn(x=half, weight=half, tokens=None, activation="GELU", precise=1, hidden=8):
    count = (len(tokens),) if tokens else ()
    weights = weight(*count, 4, hidden), weight(*count, 8, 4)
    given = x(3, 4), *weights, tokens, *[None] * 10, activation, precise, False, x(3, 4)
    return plan("A2", "FFNV2", *given).status


def test_a_feed_forward_layer():
    assert ffn() == ffn(tokens=[1, 2]) == ffn(activation="swiglu", hidden=16) == 0
    assert ffn(brain, brain, precise=0) == 0
    assert ffn(tokens=[1, 1]) == ffn(brain, brain) == ffn(weight=byte) == INVALID
    assert ffn(activation="swiglu") == ffn(activation="swiglu", hidden=16, precise=0) == INVALID
