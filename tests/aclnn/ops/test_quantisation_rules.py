"""The rules of static and dynamic quantisation, alone and fused with other work."""

import numpy as np
import pytest

from aclnn_emu import AclError, Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

NULL, INVALID, INNER, TILING, LATE = 161001, 161002, 561000, 561002, 561103
NZ, INT4 = raw.ACL_FORMAT_FRACTAL_NZ, raw.ACL_INT4


def of(dtype):
    return lambda *shape, **view: T(*shape, dtype=dtype, **view)


half, byte, word, long, int4 = map(of, ("f2", "i1", "i4", "i8", INT4))


def cube(*shape, dtype="i1"):
    return T(*shape, dtype=dtype, format=raw.ACL_FORMAT_NCDHW)


SUM = [half(2, 32), half(2, 32), half(32)]
VALID = {
    "AscendQuant": [half(2, 8), half(8), None, False, "round", 2, byte(2, 8)],
    "AscendQuantV3": [half(3, 2, 8), half(8), None, False, "round", 2, -1, byte(3, 2, 8)],
    "AscendAntiQuant": [byte(2, 8), T(8), None, 1, False, half(2, 8)],
    "GroupQuant": [half(4, 8), T(2, 8), word(2), None, 2, byte(4, 8)],
    "DequantBias": [word(2, 8), T(8), None, None, 1, half(2, 8)],
    "DynamicQuantV2": [half(4, 32), None, None, 2, byte(4, 32), T(4), None],
    "DynamicQuantV3": [half(4, 8), None, None, 2, True, "pertoken", byte(4, 8), T(4), None],
    "DynamicBlockQuant": [half(2, 130), 0.0, None, 2, 1, 128, byte(2, 130), T(2, 2)],
    "FlatQuant": [half(2, 3, 8), half(3, 3), half(8, 8), 1.0, word(2, 3, 1), T(2)],
    "RotateQuant": [half(2, 128), half(16, 16), None, -1, None, 0, 0.0, False, byte(2, 128), T(2)],
    "SwiGluQuantV2": [half(2, 8), T(1, 4), None, None, True, "dynamic", 0, 2, byte(2, 4), T(2)],
    "DequantSwigluQuantV2": [
        *(word(2, 64), T(1, 64), None, None, None, None, long(1), True, "dynamic"),
        *(2, None, -1, 0, 7.0, 1.7, 1.0, byte(2, 32), T(2)),
    ],
    "QuantConvolution": [
        *(cube(1, 2, 1, 1, 1), cube(2, 2, 1, 1, 1), T(2), T(2), None, [1] * 3, [0] * 3, [1] * 3),
        *(False, None, 1, 0, None, cube(1, 2, 1, 1, 1, dtype="f2")),
    ],
    "GemmaRmsNorm": [half(2, 8), half(8), 0.1, half(2, 8), T(2, 1)],
    "InplaceAddRmsNorm": [*SUM, 0.1, T(2, 1)],
    "AddRmsNormCast": [*SUM, 0.1, T(2, 32), half(2, 32), T(2, 1), half(2, 32)],
    "RmsNormQuant": [half(2, 32), half(32), half(32), half(1), byte(1), 0.1, byte(2, 32)],
    "AddRmsNormQuant": [*SUM, T(32), *[None] * 3, -1, 0.1, True, byte(2, 32), byte(1), half(2, 32)],
    "AddRmsNormQuantV2": [
        *(*SUM, T(32), *[None] * 4, -1, 0.1, True),
        *(byte(2, 32), byte(2, 32), half(2, 32), None),
    ],
    "RmsNormDynamicQuant": [half(2, 8), half(8), None, None, 0.1, 2, byte(2, 8), T(2)],
    "AddRmsNormDynamicQuantV2": [
        *(*SUM, None, None, None, 0.1, None),
        *(byte(2, 32), byte(), half(2, 32), T(2), T()),
    ],
    "AddLayerNorm": [*SUM, half(32), None, 0.1, True, half(2, 32), T(2, 1), T(2, 1), half(2, 32)],
    "AddLayerNormGrad": [*[T(2, 8)] * 3, T(2, 1), T(2, 1), T(8), None, T(2, 8), T(8), T(8)],
    "DeepNorm": [T(2, 8), T(2, 8), T(8), T(8), 0.3, 0.1, T(2, 1), T(2, 1), T(2, 8)],
    "DeepNormGrad": [*[T(2, 8)] * 3, T(8), T(2, 1), T(2, 1), 0.3, T(2, 8), T(2, 8), T(8), T(8)],
}


def changed(operator, soc="A2", **changes):
    names = [p.name for p in getattr(raw, f"aclnn{operator}GetWorkspaceSize").inputs]
    return plan(soc, operator, *(dict(zip(names, VALID[operator], strict=True)) | changes).values())


def wide_rows(width):
    shapes = {"x": word(2, width), "weightScaleOptional": T(1, width), "yOut": byte(2, width // 2)}
    return shapes | {"biasOptional": T(1, width), "swigluMode": 1}


RULES = [
    ("AscendQuant", {"scale": T(8)}, INVALID, "scale"),
    ("AscendQuant", {"dstType": 29}, INVALID, "dstType"),
    ("AscendQuant", {"roundMode": "rint"}, INVALID, "roundMode"),
    ("AscendQuant", {"dstType": 29, "y": int4(2, 8, strides=[16, 1])}, INVALID, "contiguous"),
    ("AscendQuant", {"x": half(2, 12), "dstType": 3, "y": word(2, 1)}, INVALID, "multiple of 8"),
    ("AscendQuantV3", {"axis": 0}, INVALID, "last two"),
    ("AscendQuantV3", {"axis": 1}, INVALID, "scale's shape"),
    ("AscendQuantV3", {"soc": "310P", "axis": 1, "scale": half(2)}, INVALID, "axis"),
    ("AscendAntiQuant", {"scale": T(1, 8)}, INVALID, "scale's shape"),
    ("AscendAntiQuant", {"x": word(2, 8)}, INVALID, "[2, 64]"),
    ("GroupQuant", {"groupIndex": word(3)}, INVALID, "scale's shape"),
    ("GroupQuant", {"groupIndex": word(0), "scale": T(0, 8)}, LATE, "a group"),
    ("DequantBias", {"weightScale": T(8, dtype=BF16)}, INVALID, "out"),
    ("DequantBias", {"activateScaleOptional": T(8)}, TILING, "activateScaleOptional"),
    ("DequantBias", {"x": word(25001, 8), "out": half(25001, 8)}, TILING, "25000"),
    ("DynamicQuantV2", {"scaleOut": T(4, 1)}, INVALID, "scaleOut"),
    ("DynamicQuantV2", {"smoothScalesOptional": half(2, 32)}, INVALID, "smoothScalesOptional"),
    (
        "DynamicQuantV2",
        {"smoothScalesOptional": half(2, 32), "groupIndexOptional": long(2)},
        LATE,
        "ACL_INT32",
    ),
    ("DynamicQuantV2", {"soc": "310P", "offsetOut": T(4)}, INVALID, "symmetric"),
    ("DynamicQuantV3", {}, INNER, "950"),
    ("DynamicQuantV3", {"soc": "950", "isSymmetrical": False}, INVALID, "offsetOut"),
    ("DynamicQuantV3", {"soc": "950", "quantMode": "perchannel"}, INVALID, "[8]"),
    ("DynamicBlockQuant", {"colBlockSize": 64}, TILING, "colBlockSize"),
    ("DynamicBlockQuant", {"scaleOut": T(2, 1)}, TILING, "[2, 2]"),
    ("DynamicBlockQuant", {"soc": "950"}, INVALID, "yOut"),
    ("FlatQuant", {"clipRatio": 0.0}, INVALID, "clipRatio"),
    ("FlatQuant", {"x": half(2, 257, 8)}, INVALID, "256"),
    ("RotateQuant", {"rotation": half(8, 8)}, LATE, "16 to 1024"),
    ("RotateQuant", {"rotation": half(48, 48)}, INVALID, "multiple"),
    ("SwiGluQuantV2", {"x": half(2, 7)}, TILING, "even"),
    ("SwiGluQuantV2", {"x": half(2, 8, strides=[1, 2])}, 561000, "contiguous"),
    ("SwiGluQuantV2", {"dstType": 29}, TILING, "[2, 2]"),
    ("SwiGluQuantV2", {"quantModeOptional": "static"}, NULL, "offsetsOptional"),
    ("SwiGluQuantV2", {"groupIndexOptional": word(2)}, TILING, "smoothScalesOptional"),
    ("DequantSwigluQuantV2", {"weightScaleOptional": None}, TILING, "weightScaleOptional"),
    ("DequantSwigluQuantV2", {"x": half(2, 64)}, TILING, "ACL_BF16"),
    ("DequantSwigluQuantV2", {"quantOffsetOptional": T(1)}, TILING, "static"),
    ("DequantSwigluQuantV2", {"activateDim": 0}, INVALID, "activateDim"),
    ("DequantSwigluQuantV2", {"swigluMode": 2}, TILING, "needs CANN 9.2"),
    ("DequantSwigluQuantV2", wide_rows(32), TILING, "multiple of 64"),
    ("DequantSwigluQuantV2", wide_rows(7872), TILING, "at most 7808"),
    ("QuantConvolution", {"bias": None}, NULL, "bias"),
    ("QuantConvolution", {"bias": T(2, dtype=BF16)}, INVALID, "bias"),
    ("QuantConvolution", {"groups": 2}, INVALID, "groups"),
    ("QuantConvolution", {"stride": [1, 1, 64]}, LATE, "63"),
    ("GemmaRmsNorm", {"gamma": T(8)}, INVALID, "gamma"),
    ("GemmaRmsNorm", {"gamma": half(4)}, TILING, "gamma"),
    ("InplaceAddRmsNorm", {"x2Ref": half(1, 32)}, TILING, "x2Ref"),
    ("AddRmsNormCast", {"epsilon": -1.0}, TILING, "epsilon"),
    ("RmsNormQuant", {"epsilon": 0.0}, LATE, "epsilon"),
    ("RmsNormQuant", {"scale": half(32), "offset": byte(32)}, INVALID, "scale"),
    ("AddRmsNormQuant", {"scales1": half(32)}, LATE, "ACL_FLOAT"),
    ("AddRmsNormQuant", {"scales1": T(1)}, LATE, "32"),
    ("AddRmsNormQuantV2", {"scales1": T(1), "zeroPoints1Optional": word(1)}, INVALID, "scales1"),
    ("AddRmsNormQuantV2", {"xOut": None}, NULL, "xOut"),
    ("AddRmsNormQuantV2", {"rmsNormOut": half(2, 32)}, NULL, "rmsNormOut"),
    ("RmsNormDynamicQuant", {"dstType": 29}, TILING, "dstType"),
    ("AddRmsNormDynamicQuantV2", {"outputMask": [False, False]}, INVALID, "outputMask"),
    ("AddRmsNormDynamicQuantV2", {"smoothScale2Optional": half(32)}, INVALID, "smoothScale1"),
    ("AddRmsNormDynamicQuantV2", {"soc": "950", "y2Out": byte(2, 32)}, INVALID, "y2Out"),
    ("AddLayerNorm", {"x2": T(2, 32)}, INVALID, "gamma"),
    ("AddLayerNorm", {"meanOut": T(2)}, TILING, "meanOut"),
    ("AddLayerNormGrad", {"dbetaOut": T(1, 8)}, TILING, "dbetaOut"),
    ("DeepNorm", {"gamma": T(2, 8), "beta": T(2, 8)}, TILING, "gamma"),
    ("DeepNormGrad", {"rstd": T(2)}, TILING, "rstd"),
]


@pytest.mark.parametrize(("operator", "changes", "status", "word"), RULES)
def test_a_refusal_has_the_vendors_status_and_names_the_cause(operator, changes, status, word):
    refused = changed(operator, **changes)
    assert refused.status == status
    assert word in refused.message


def test_only_blocks_need_no_workspace():
    planned = {name: changed(name, "950" if name == "DynamicQuantV3" else "A2") for name in VALID}
    assert {each.status for each in planned.values()} == {0}
    assert [name for name, each in planned.items() if not each.workspace] == ["DynamicBlockQuant"]
    assert changed("DynamicQuantV2", "310P")[:2] == (0, 0)


@pytest.mark.parametrize(
    ("operator", "changes"),
    [
        ("AscendQuant", {"scale": half(8, strides=[0])}),
        ("DequantBias", {"x": word(2, 8, strides=[1, 2])}),
        ("DynamicQuantV2", {"soc": "310P", "smoothScalesOptional": half(32)}),
        ("SwiGluQuantV2", {"smoothScalesOptional": None}),
        ("AddLayerNormGrad", {"dxOut": T(2, 8, strides=[1, 2])}),
        ("DequantSwigluQuantV2", {"swigluMode": 1, "groupIndexOptional": None}),
    ],
)
def test_what_hardware_takes_and_misreads_is_reported(operator, changes):
    planned = changed(operator, **changes)
    assert (planned.status, planned.findings) == (0, ["unreliable-input"])


def described(tensor, shape, dtype, format=raw.ACL_FORMAT_ND, storage=None, offset=0):
    storage = storage or shape
    return raw.aclCreateTensor(
        shape, len(shape), dtype, None, offset, format, storage, len(storage), tensor.buffer.address
    )


def test_int4_goes_there_and_back(npu):
    x, one = npu.tensor([[1, -2, 9, -9]], "f4"), npu.tensor([1], "f4")
    stored, back = npu.tensor([0, 0, 0], "u1"), npu.empty_tensor((1, 4), "f2")
    levels = described(stored, [1, 4], INT4, storage=[6], offset=2)
    npu.run("aclnnAscendQuant", x, one, None, False, "round", INT4, levels)
    npu.run("aclnnAscendAntiQuant", levels, one, None, raw.ACL_FLOAT16, False, back)
    assert stored.numpy().tolist() == [0, 0xE1, 0x87]
    assert back.numpy().tolist() == [[1, -2, 7, -8]]
    raw.aclDestroyTensor(levels)


def test_tiled_weights_are_packed_into_tiles_of_64_columns(npu):
    rows, columns = np.indices((16, 128))
    plain = (rows + columns // 3) % 8
    tiles = npu.tensor(plain.reshape(16, 8, 16).swapaxes(0, 1), "f4")
    stored = npu.empty_tensor((2, 16, 32), "u1")
    x = described(tiles, [1, 16, 128], raw.ACL_FLOAT, NZ, [1, 8, 1, 16, 16])
    y = described(stored, [1, 16, 16], raw.ACL_INT32, NZ, [1, 1, 1, 16, 16])
    npu.run("aclnnAscendQuantV3", x, npu.tensor([1], "f4"), None, False, "round", 3, -1, y)
    pairs = plain[:, ::2] + 16 * plain[:, 1::2]
    assert stored.numpy().tolist() == [pairs[:, :32].tolist(), pairs[:, 32:].tolist()]
    raw.aclDestroyTensor(x), raw.aclDestroyTensor(y)


def test_groups_that_stop_short_fault_the_static_kernel(npu):
    x, ends = npu.tensor(np.ones((4, 2), "f4")), npu.tensor([1, 3], "i4")
    out = npu.empty_tensor((4, 2), "i1")
    with npu.expect("index-out-of-range") as found, pytest.raises(AclError):
        _ = npu.run("aclnnGroupQuant", x, x[:2], ends, None, 2, out), out.numpy()
    assert "groupIndex[1] is 3" in found[0].message


def gated(npu, groups):
    """Four tokens, of which only three were written, with a scale for each of two experts."""
    x, scales = npu.empty_tensor((4, 64), "i4"), npu.tensor([[20] * 64, [30] * 64], "f4")
    npu.run("aclnnInplaceOne", x[:3])
    y, found = npu.tensor(np.zeros((4, 32), "i1")), npu.tensor([-1] * 4, "f4")
    inputs = x, scales, None, None, None, None, npu.tensor(groups, "i8")
    npu.run("aclnnDequantSwigluQuant", *inputs, True, "dynamic", y, found)
    return y.numpy()[:, 0].tolist(), np.where(y.numpy()[:, 0], found.numpy() * 127, 0).round()


@pytest.mark.parametrize(
    ("groups", "largest"), [([2, 1], [400, 400, 900, 0]), ([[1, 3], [7, 0]], [900, 900, 900, 0])]
)
def test_tokens_in_no_group_are_neither_read_nor_written(npu, groups, largest):
    levels, found = gated(npu, groups)
    assert (levels, found.tolist(), ids(npu)) == ([127, 127, 127, 0], largest, [])


@pytest.mark.parametrize(
    ("groups", "words"), [([3, -1], "[1] is -1"), ([[0, 1], [2, 1]], "[1, 0] is 2")]
)
def test_a_bad_group_is_reported_by_its_place(npu, groups, words):
    with npu.expect("index-out-of-range") as found:
        gated(npu, groups)
    assert f"groupIndexOptional{words}" in found[0].message


@pytest.mark.parametrize(
    ("mode", "expected"), [(2, 2 / (1 + np.exp(-3)) * (-2 + 0.5)), (3, 2 * -2)]
)
def test_the_later_forms_of_swiglu_clamp_the_halves(mode, expected, monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_CANN", "9.2")
    with Session("A2") as npu:
        x, groups = npu.tensor([[5] * 32 + [-3] * 32], BF16), npu.tensor([1], "i8")
        y, scale = npu.empty_tensor((1, 32), "i1"), npu.empty_tensor(1)
        options = True, "dynamic", 2, None, -1, mode, 2.0, 1.5, 0.5
        npu.run("aclnnDequantSwigluQuantV2", x, *[None] * 5, groups, *options, y, scale)
        np.testing.assert_allclose(y.numpy() * scale.numpy(), expected, 1e-5)


def test_the_sum_may_replace_the_residual(npu):
    x, residual, gamma = (npu.tensor(v, "f2") for v in ([[1, 2]], [[2, -6]], [1, 1]))
    y, scale = npu.empty_tensor((1, 2), "i1"), npu.empty_tensor(1)
    unused = npu.empty_tensor(1, "i1"), npu.empty_tensor(1)
    results = y, unused[0], residual, scale, unused[1]
    npu.run("aclnnAddRmsNormDynamicQuant", x, residual, gamma, None, None, 1e-6, *results)
    assert (y.numpy().tolist(), residual.numpy().tolist(), ids(npu)) == (
        [[95, -127]],
        [[3, -4]],
        [],
    )
