"""The statuses of routing for experts, and what is found when the work runs."""

import numpy as np
import pytest

from aclnn_emu import Session
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

NULL, INVALID, TILING, LATE = 161001, 161002, 561002, 561103


def i4(*shape):
    return T(*shape, dtype="i4")


def flags(*shape):
    return T(*shape, dtype="?")


# Four tokens of width 8, each with two of three experts.
X, IDS, ROWS, LIST, WEIGHTS = T(4, 8), i4(4, 2), T(8, 8), i4(8), T(4, 2)
LEVELS, PADDED, MAP, PROBS = T(8, 8, dtype="i1"), T(3, 2, 8), flags(4, 3), T(4, 3)
VALID = {
    "GatingTopKSoftmax": [X, None, 2, WEIGHTS, IDS, IDS],
    "GatingTopKSoftmaxV2": [X, flags(4), 2, 0, True, WEIGHTS, IDS, X],
    "GatingTopK": [X, T(8), 2, 2, 4, 1, 0, 1, False, 1.0, 0.0, WEIGHTS, IDS, T(1, 1)],
    "GatingTopKV2": [X, None, i4(4), i4(9, 2), 2, 4, 4, 0, 0, 2, True, 1.0, 0.0, WEIGHTS, IDS, X],
    "GatingTopKBackward": [X, WEIGHTS, IDS, 0, 1, 1.0, 0.0, X],
    "InitRouting": [X, IDS, IDS, 9, ROWS, LIST, LIST],
    "InitRoutingQuant": [X, IDS, IDS, 9, 1.0, 0.0, LEVELS, LIST, LIST],
    "InitRoutingV2": [X, IDS, 0, 0, 3, 0, 1, False, ROWS, LIST, i4(3), None],
    "InitRoutingQuantV2": [
        X,
        IDS,
        T(3, 8),
        None,
        0,
        0,
        3,
        0,
        0,
        False,
        1,
        LEVELS,
        LIST,
        None,
        None,
        T(8),
    ],
    "InitRoutingV3": [
        X,
        IDS,
        None,
        None,
        -1,
        -1,
        3,
        0,
        1,
        True,
        -1,
        [],
        0,
        ROWS,
        LIST,
        T(3, dtype="i8"),
        T(1),
    ],
    "TokenPermute": [X, IDS, 0, False, ROWS, LIST],
    "ComputeExpertTokens": [LIST, 3, i4(3)],
    "ReRouting": [LEVELS, i4(2, 3), T(8), 1, 0, LEVELS, T(8), LIST, i4(3)],
    "FinalizeRouting": [ROWS, X, None, T(3, 8), WEIGHTS, LIST, IDS, X],
    "FinalizeRoutingV2": [ROWS, LIST, X, X, T(3, 8), WEIGHTS, IDS, 2, X],
    "TokenUnpermute": [ROWS, LIST, WEIGHTS, False, None, X],
    "InitRoutingV2Grad": [ROWS, LIST, 2, 0, 0, X],
    "TokenPermuteGrad": [ROWS, LIST, 2, False, X],
    "FinalizeRoutingV2Grad": [X, LIST, ROWS, WEIGHTS, None, None, 0, 0, 0, 0, ROWS, WEIGHTS],
    "TokenUnpermuteGrad": [ROWS, X, LIST, WEIGHTS, False, None, ROWS, WEIGHTS],
    "TokenPermuteWithRoutingMap": [X, MAP, PROBS, 8, False, ROWS, T(8), LIST],
    "TokenPermuteWithRoutingMapGrad": [ROWS, T(8), LIST, MAP, 3, 4, False, X, PROBS],
    "TokenUnpermuteWithRoutingMap": [ROWS, LIST, MAP, PROBS, False, None, X, None, None, None],
    "TokenUnpermuteWithRoutingMapGrad": [X, LIST, LIST, MAP, ROWS, PROBS, False, None, ROWS, PROBS],
}


def changed(name, changes, soc="A2"):
    return plan(soc, f"Moe{name}", *(changes.get(at, x) for at, x in enumerate(VALID[name])))


@pytest.mark.parametrize("name", VALID)
def test_each_needs_a_workspace_and_a_newer_chip(name):
    assert changed(name, {}).workspace > 16 << 20
    assert changed(name, {}, "910").findings == ["not-supported"]


@pytest.mark.parametrize(
    ("name", "changes", "status", "culprit"),
    [
        ("GatingTopKSoftmax", {2: 9}, TILING, "k is 9"),
        ("GatingTopKSoftmax", {1: flags(3)}, TILING, "finishedOptional"),
        ("GatingTopKSoftmax", {3: T(4, 2, dtype="f2")}, INVALID, "yOut"),
        ("GatingTopKSoftmaxV2", {7: None}, TILING, "softmaxResultOutOptional"),
        ("GatingTopKSoftmaxV2", {3: 2}, TILING, "renorm"),
        ("GatingTopK", {4: 3}, TILING, "groupCount"),
        ("GatingTopK", {4: 8}, TILING, "groups of at least 2"),
        ("GatingTopK", {2: 5}, TILING, "1 to 4"),
        ("GatingTopK", {0: T(4, 256), 4: 128}, TILING, "padded to 32"),
        ("GatingTopK", {8: True}, TILING, "outOut"),
        ("GatingTopKV2", {5: 2}, TILING, "kGroup"),
        ("GatingTopKBackward", {4: 0}, TILING, "normType"),
        ("InitRouting", {3: 2}, TILING, "must be [4, 8]"),
        ("InitRoutingQuant", {3: -1}, TILING, "activeNum"),
        ("InitRoutingV2", {1: T(4, 2, dtype="i8")}, INVALID, "expertIdx"),
        ("InitRoutingV2", {2: -1}, TILING, "activeNum"),
        ("InitRoutingV2", {4: 0}, TILING, "expertNum"),
        ("InitRoutingV2", {10: None}, TILING, "CountOrCumsumOutOptional"),
        ("InitRoutingV2", {3: 5, 5: 1}, TILING, "expertCapacity"),
        ("InitRoutingV2", {3: 2, 5: 1}, TILING, "must be [3, 2, 8]"),
        ("InitRoutingQuantV2", {2: T(2, 8)}, TILING, "scaleOptional"),
        ("InitRoutingQuantV2", {2: T(1), 10: 0}, TILING, "offsetOptional"),
        ("InitRoutingV3", {6: -1}, TILING, "expertNum"),
        ("InitRoutingV3", {11: [1, 4]}, TILING, "activeExpertRangeOptional"),
        ("InitRoutingV3", {8: 2}, TILING, "must be [3, 2]"),
        ("InitRoutingV3", {10: 1}, INVALID, "expandedXOut"),
        ("InitRoutingV3", {10: 2}, TILING, "quantMode"),
        ("InitRoutingV3", {5: 2, 7: 1, 12: 1, 13: PADDED}, TILING, "rowIdxType"),
        ("InitRoutingV3", {5: 2, 7: 1, 8: 0, 13: PADDED}, TILING, "expertTokensNumType"),
        ("InitRoutingV3", {5: 2, 7: 1, 11: [0, 2], 13: PADDED}, TILING, "must be all"),
        ("TokenPermute", {3: True}, TILING, "paddedMode"),
        ("TokenPermute", {1: i4(4, 513)}, TILING, "512"),
        ("TokenPermute", {2: -3}, TILING, "must be [5, 8]"),
        ("ComputeExpertTokens", {1: 2049, 2: i4(2049)}, TILING, "numExperts"),
        ("ReRouting", {3: 0}, TILING, "expertTokenNumType"),
        ("FinalizeRouting", {0: T(6, 8)}, TILING, "expandedRowIdx"),
        ("FinalizeRoutingV2", {2: None}, LATE, "x1Optional"),
        ("FinalizeRoutingV2", {6: None}, LATE, "expertIdxOptional"),
        ("FinalizeRoutingV2", {7: 3}, LATE, "expandedX"),
        ("FinalizeRoutingV2", {5: T(4, 2, dtype=BF16)}, INVALID, "scalesOptional"),
        ("TokenUnpermute", {2: T(4, 3)}, TILING, "3 rows for each token"),
        ("InitRoutingV2Grad", {4: 6}, TILING, "gradExpandedX"),
        ("TokenPermuteGrad", {2: 0}, TILING, "numTopk"),
        ("FinalizeRoutingV2Grad", {2: None}, TILING, "expandedXOptional"),
        ("FinalizeRoutingV2Grad", {6: 1}, TILING, "expertNum"),
        ("TokenUnpermuteGrad", {0: None}, NULL, "permuteTokens"),
        ("TokenPermuteWithRoutingMap", {3: 13}, INVALID, "numOutTokens"),
        ("TokenPermuteWithRoutingMap", {4: True}, INVALID, "must be [6, 8]"),
        ("TokenPermuteWithRoutingMap", {6: None}, NULL, "permuteProbsOutOptional"),
        ("TokenPermuteWithRoutingMapGrad", {3: None}, NULL, "routingMapOptional"),
        ("TokenUnpermuteWithRoutingMap", {3: None}, NULL, "restoreShapeOptional"),
        ("TokenUnpermuteWithRoutingMap", {4: True}, LATE, "outIndex"),
        ("TokenUnpermuteWithRoutingMapGrad", {4: None}, TILING, "permutedTokensOptional"),
    ],
)
def test_a_refusal_names_its_cause(name, changes, status, culprit):
    planned = changed(name, changes)
    assert planned.status == status
    assert culprit in planned.message


def test_the_chips_differ():
    assert changed("InitRoutingV2", {1: T(4, 2, dtype="i8"), 2: -1, 8: T(7, 8)}, "950").status == 0
    assert changed("InitRoutingV2", {3: 2, 5: 1, 8: PADDED}, "310P").status == TILING
    assert changed("FinalizeRoutingV2", {}, "310P").status == LATE
    assert "multiple of 128" in changed("TokenUnpermute", {}, "310P").message
    assert changed("TokenPermute", {3: True}, "950").status == INVALID
    assert changed("InitRoutingV3", {10: 2}, "950").findings == ["not-emulated"]
    no_probs = {0: None, 1: ROWS, 3: None}
    assert [changed("TokenUnpermuteGrad", no_probs, soc).status for soc in ("A2", "950")] == [
        0,
        NULL,
    ]


def test_a_strided_result_is_reported():
    strided = T(4, 8, strides=[1, 4])
    assert changed("TokenUnpermute", {5: strided}).findings == ["unreliable-input"]


def ints(*values):
    return np.array(values, "i4")


def ones(*shape, dtype="f4"):
    return np.ones(shape, dtype)


def run(npu, name, *arguments):
    given = [npu.tensor(x) if isinstance(x, np.ndarray) else x for x in arguments]
    npu.run(f"aclnnMoe{name}", *given)
    return given[-1]


TWO = ones(2, 3)


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        (
            "InitRoutingV2",
            [TWO, ints([0], [3]), 0, 0, 3, 0, 1, False, TWO, ints(0, 0), ints(0, 0, 0), None],
            "expertIdx[1, 0] is 3, outside [0, 3)",
        ),
        (
            "InitRouting",
            [TWO, ints([0], [2]), ints([0], [0]), 2, TWO, ints(0, 0), ints(0, 0)],
            "rowIdx[1, 0] is 2, outside [0, 2)",
        ),
        (
            "ComputeExpertTokens",
            [ints(0, 2, 1), 2, ints(0, 0)],
            "sortedExperts[2] is 1, but follows 2",
        ),
        (
            "FinalizeRoutingV2",
            [TWO, ints(0, -1), None, None, None, None, None, 2, TWO],
            "expandedRowIdx[1] is -1, outside [0, 2)",
        ),
        (
            "FinalizeRoutingV2",
            [TWO, ints(0, 1), None, None, TWO, None, ints([0], [2]), 0, TWO],
            "expertIdxOptional[1, 0] is 2, outside [0, 2)",
        ),
        ("TokenUnpermute", [TWO, ints(-1, 0), None, False, None, TWO], "sortedIndices[0] is -1"),
        (
            "TokenPermuteWithRoutingMap",
            [TWO, np.array([[1, 0], [1, 1]], "?"), None, 2, False, TWO, None, ints(0, 0)],
            "flags in routingMap[1] is 2",
        ),
        (
            "ReRouting",
            [
                ones(2, 3, dtype="i1"),
                ints([1, 2]),
                None,
                1,
                0,
                ones(2, 3, dtype="i1"),
                ones(2),
                ints(0, 0),
                ints(0, 0),
            ],
            "expertTokenNumPerRank is 3, but there are 2 tokens",
        ),
    ],
)
def test_a_bad_list_is_found_when_the_work_runs(name, arguments, message):
    with Session() as npu, npu.expect("index-out-of-range") as found:
        run(npu, name, *arguments)
    assert message in found[0].message


@pytest.mark.parametrize(("weight", "findings"), [(0, []), (1, ["unwritten-read"])])
def test_a_row_with_no_weight_may_be_unwritten(weight, findings):
    """So it is where a rank holds only some of the experts."""
    with Session() as npu:
        rows = npu.empty_tensor((2, 3))
        npu.run("aclnnInplaceOne", rows[:1])
        weights = np.array([[2, weight]], "f4")
        y = run(npu, "TokenUnpermute", rows, ints(0, 1), weights, False, None, ones(1, 3))
        assert ids(npu) == findings
        assert findings or y.numpy().tolist() == [[2, 2, 2]]
