"""The rules of masked softmax, deformable layers, split losses and transposed products."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import ids

NULL, INVALID, TILING, LATE = 161001, 161002, 561002, 561103
ATTEND, STATISTICS = "MultiScaleDeformableAttnFunction", "FusedLinearOnlineMaxSum"
GRADIENTS, PRODUCT = "FusedLinearCrossEntropyLossGrad", "TransposeBatchMatMul"


def half(*shape, **view):
    return T(*shape, dtype="f2", **view)


def ints(*shape):
    return T(*shape, dtype="i4")


SCORES = dict.fromkeys(["x", "y", "gradOutput", "out"], T(2, 2, 3, 4))
SCORES |= {"mask": T(1, 2, 3, 4, dtype="?")}
LAYER = {"input": half(2, 3), "weight": half(4, 3)}
ORDERS = {"permX1": [1, 0, 2], "permX2": [0, 1, 2], "permY": [1, 0, 2], "batchSplitFactor": 1}
TILES = half(2, 16, 16, format=raw.ACL_FORMAT_FRACTAL_NZ, storage=[2, 1, 1, 16, 16])
VALID = {
    "ScaledMaskedSoftmax": SCORES,
    "ScaledMaskedSoftmaxBackward": SCORES,
    "Iou": {"bBoxes": T(2, 4), "gtBoxes": T(3, 4), "mode": "iou", "overlap": T(2, 3)},
    ATTEND: {"value": T(1, 6, 1, 8), "spatialShape": ints(1, 2), "levelStartIndex": ints(1)}
    | {"location": T(1, 32, 1, 1, 1, 2), "attnWeight": T(1, 32, 1, 1, 1), "output": T(1, 32, 8)},
    "DeformableConv2d": {"x": T(1, 2, 3, 3), "weight": T(4, 2, 2, 2), "offset": T(1, 12, 2, 2)}
    | {"kernelSize": [2, 2], "stride": [1] * 4, "padding": [0] * 4, "dilation": [1] * 4}
    | {"groups": 1, "deformableGroups": 1, "modulated": True, "out": T(1, 4, 2, 2)},
    STATISTICS: LAYER
    | dict.fromkeys(["logitsMaxLocalOut", "sumExpLogitsLocalOut", "predictedLogitsLocalOut"], T(2))
    | {"target": ints(2), "targetMaskOut": T(1, dtype="u1"), "maskedTargetOut": ints(2)}
    | {"vocabStartIndex": 1, "vocabEndIndex": 9},
    "FusedCrossEntropyLossWithMaxSum": {"vocabParallelLogitsOptional": half(2, 4)}
    | dict.fromkeys(["logitsMax", "sumExpLogits", "predictedLogits", "lossOut"], T(2))
    | {"softMaxOutOptional": T(2, 4)},
    GRADIENTS: LAYER
    | dict.fromkeys(["grad", "logitsMaxOptional", "sumExpLogitsOptional"], T(2))
    | {"targetMask": T(1, dtype="u1"), "maskedTarget": ints(2)}
    | {"inputGradOut": half(2, 3), "weightGradOut": half(4, 3)},
    PRODUCT: ORDERS | {"x1": half(3, 2, 4), "x2": half(2, 4, 4), "out": half(3, 2, 4)},
    f"{PRODUCT}WeightNz": ORDERS | {"x1": half(2, 2, 16), "x2": TILES, "out": half(2, 2, 16)},
}


def arguments(name, changes):
    given, inputs = VALID[name] | changes, getattr(raw, f"aclnn{name}").first.inputs
    return [given.get(p.name, None if "*" in p.type.spelling else 0) for p in inputs]


@pytest.mark.parametrize("name", VALID)
def test_each_needs_a_workspace(name):
    assert plan("A2", name, *arguments(name, {})).workspace


@pytest.mark.parametrize(
    ("name", "argument", "value", "status"),
    [
        ("ScaledMaskedSoftmax", "mask", None, LATE),
        ("ScaledMaskedSoftmax", "mask", T(2, 2, 1, 4, dtype="?"), INVALID),
        ("ScaledMaskedSoftmax", "x", T(2, 2, 3, 4097), INVALID),
        ("ScaledMaskedSoftmax", "fixedTriuMask", True, INVALID),
        ("ScaledMaskedSoftmaxBackward", "mask", None, NULL),
        ("Iou", "mode", "giou", INVALID),
        ("Iou", "eps", -1.0, INVALID),
        ("Iou", "overlap", T(3, 2), LATE),
        (ATTEND, "location", T(1, 31, 1, 1, 1, 2), INVALID),
        (ATTEND, "value", T(1, 6, 1, 4), INVALID),
        ("DeformableConv2d", "stride", [1, 2, 2, 1], INVALID),
        ("DeformableConv2d", "modulated", False, INVALID),
        ("DeformableConv2d", "offset", T(1, 8, 2, 2), INVALID),
        (STATISTICS, "vocabEndIndex", 0, INVALID),
        (STATISTICS, "targetMaskOut", T(2, dtype="u1"), INVALID),
        ("FusedCrossEntropyLossWithMaxSum", "softMaxOutOptional", None, NULL),
        ("FusedCrossEntropyLossWithMaxSum", "labelSmoothing", 0.1, INVALID),
        (GRADIENTS, "logitsMaxOptional", None, NULL),
        (GRADIENTS, "targetMask", T(1, dtype="?"), INVALID),
        (PRODUCT, "permY", [0, 1, 2], INVALID),
        (PRODUCT, "bias", half(4), INVALID),
        (PRODUCT, "batchSplitFactor", 3, INVALID),
        (f"{PRODUCT}WeightNz", "x2", half(2, 16, 16), INVALID),
        (f"{PRODUCT}WeightNz", "permX1", [0, 1, 2], INVALID),
    ],
)
def test_a_refusal_names_its_argument(name, argument, value, status):
    planned = plan("A2", name, *arguments(name, {argument: value}))
    assert planned.status == status
    assert f": {argument}" in planned.message


def test_only_the_950_flips_x2_alone():
    given = arguments(PRODUCT, {"x1": half(2, 3, 4), "permX1": [0, 1, 2], "permX2": [0, 2, 1]})
    assert [plan(soc, PRODUCT, *given).status for soc in ("A2", "950")] == [INVALID, 0]


@pytest.mark.parametrize(
    ("name", "changes", "words"),
    [
        (ATTEND, {"spatialShape": [[2, 3]], "levelStartIndex": [1]}, "levelStartIndex[0] is 1"),
        (ATTEND, {"spatialShape": [[0, 3]]}, "spatialShape[0] is "),
        (STATISTICS, {"target": [9, 5]}, "target[1] is 5"),
        (GRADIENTS, {"maskedTarget": [0, 4]}, "maskedTarget[1] is 4"),
    ],
)
def test_a_bad_index_on_the_device_is_named(name, changes, words):
    with Session("A2") as npu:
        chosen = {argument: npu.tensor(values, "i4") for argument, values in changes.items()}
        given = arguments(name, chosen)
        made = (npu.tensor(np.zeros(x.shape, x.dtype)) if isinstance(x, T) else x for x in given)
        npu.run(f"aclnn{name}", *made)
        assert ids(npu) == ["index-out-of-range"]
        assert words in npu.findings[0].message
