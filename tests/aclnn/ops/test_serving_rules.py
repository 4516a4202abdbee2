"""The statuses of sampling, steps, caches and adapters, and what is found when the work runs."""

import numpy as np
import pytest

from aclnn_emu import Session
from tests.aclnn.phase_one import T, plan
from tests.support import ids

INVALID, INNER, TILING, LATE = 161002, 561000, 561002, 561103


def of(dtype):
    return lambda *shape, **view: T(*shape, dtype=dtype, **view)


half, i1, i4, i8 = map(of, ["f2", "i1", "i4", "i8"])
LOGITS, STATE = half(2, 9), i8(4)
VALID = {
    "ApplyTopKTopP": [LOGITS, half(2), None, LOGITS],
    "TopKTopPSample": [LOGITS, i4(2), half(2), None, 0.0, False, 32, i8(2), T(2, 9)],
    "TopKTopPSampleV2": [
        LOGITS,
        i4(2),
        half(2),
        None,
        None,
        0.0,
        False,
        32,
        8,
        True,
        True,
        i8(1),
        T(1),
        i8(2, 9),
        T(2, 9),
    ],
    "AdvanceStep": [STATE, i8(2, 1), STATE, STATE, STATE, i8(4, 3), 4, 2, 16],
    "AdvanceStepV2": [STATE, i8(2, 2), STATE, STATE, STATE, i8(2, 3), i8(2, 1), i8(2), 2, 2, 16],
    "InplaceScatterUpdate": [T(2, 8, 4), i4(2), T(2, 1, 4), -2],
    "InplaceQuantScatter": [i1(2, 8, 32), i4(2), half(2, 1, 32), T(32), None, -2, -1, 1],
    "ScatterList": [[T(8, 4), T(8, 4)], i4(2), T(2, 1, 4), None, "update", -2],
    "AddLora": [
        half(2, 32),
        half(2, 16),
        half(3, 2, 16, 16),
        i4(2),
        None,
        1,
        1.0,
        16,
        -1,
        half(2, 32),
    ],
}


def changed(name, changes, soc="A2"):
    return plan(soc, name, *(changes.get(at, x) for at, x in enumerate(VALID[name])))


@pytest.mark.parametrize("name", VALID)
def test_each_needs_a_workspace(name):
    assert changed(name, {}).workspace


@pytest.mark.parametrize(
    ("name", "changes", "status", "culprit"),
    [
        ("ApplyTopKTopP", {1: None}, LATE, "when p is NULL"),
        ("ApplyTopKTopP", {1: T(2)}, INVALID, "p is ACL_FLOAT"),
        ("ApplyTopKTopP", {2: i4(3)}, INVALID, "k's shape"),
        ("TopKTopPSample", {8: T(1)}, TILING, "logitsTopKPSelect"),
        ("TopKTopPSampleV2", {3: T(2, 9)}, TILING, "isNeedSampleResult"),
        ("TopKTopPSampleV2", {10: False}, TILING, "logitsSelectIdx"),
        ("TopKTopPSampleV2", {0: half(2, 2**20 + 1)}, TILING, "1048576"),
        ("AdvanceStep", {1: i8(4, 1), 7: 4}, TILING, "more than numQueries"),
        ("AdvanceStep", {8: 0}, TILING, "blockSize"),
        ("AdvanceStep", {3: i8(4, strides=[2])}, INNER, "seqLens"),
        ("AdvanceStepV2", {0: i8(2, 2)}, TILING, "inputTokens"),
        ("InplaceScatterUpdate", {1: i4()}, INVALID, "updates"),
        ("InplaceScatterUpdate", {3: 0}, LATE, "axis"),
        ("InplaceScatterUpdate", {2: T(2, 9, 4)}, LATE, "1 to 8"),
        ("InplaceQuantScatter", {4: i4(4)}, LATE, "quantZeroPoints"),
        ("InplaceQuantScatter", {0: i1(2, 8, 4), 2: half(2, 1, 4)}, LATE, "multiple of 32"),
        ("ScatterList", {4: "add"}, TILING, "reduceOptional"),
        ("ScatterList", {0: [T(8, 4)]}, TILING, "updates"),
        ("ScatterList", {1: i4(2, 2), 2: T(2, 9, 4)}, TILING, "1 to 8"),
        ("ScatterList", {3: T(2, 1, dtype="u1")}, TILING, "maskOptional"),
        ("ScatterList", {0: [T(8, 4)] * 257}, INVALID, "256"),
        ("AddLora", {7: 17}, TILING, "yOffset"),
        ("AddLora", {5: 2}, TILING, "layerIdx"),
        ("AddLora", {1: half(2, 24), 2: half(3, 2, 16, 24)}, TILING, "multiple of 16"),
    ],
)
def test_a_refusal_names_its_cause(name, changes, status, culprit):
    planned = changed(name, changes)
    assert planned.status == status
    assert culprit in planned.message


def test_of_the_older_chips_only_the_310p_scatters_into_a_list():
    assert changed("ScatterList", {}, "310P").workspace
    assert changed("ScatterList", {}, "910").status == INVALID


def on_device(npu, item):
    if isinstance(item, list):
        return [on_device(npu, member) for member in item]
    return npu.tensor(item) if isinstance(item, np.ndarray) else item


CACHE, ENTRY, PAIR = np.ones((2, 4), "f4"), np.ones((2, 2), "f4"), np.array([9, 0])
ROW, WEIGHT = np.ones((1, 16), "f2"), np.ones((2, 1, 16, 16), "f2")


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("ApplyTopKTopP", [CACHE, None, np.int32([1, 0]), CACHE], "k[1] is 0, outside [1, 5)"),
        (
            "AdvanceStep",
            [PAIR, np.array([[1]]), PAIR, PAIR, PAIR, np.ones((2, 2), "i8"), 2, 1, 4],
            "seqLens[0] is 9, but a row of blockTables has 2 blocks of 4 tokens",
        ),
        (
            "InplaceScatterUpdate",
            [CACHE, np.array([2, 3]), ENTRY, 1],
            "indices[1] is 3, outside [0, 3)",
        ),
        (
            "InplaceScatterUpdate",
            [CACHE, np.array([[0, 2], [2, 0]]), ENTRY, 1],
            "indices[1, 0] is 2",
        ),
        (
            "ScatterList",
            [[*CACHE], np.array([[0, 1], [3, 2]]), ENTRY, None, "update", 1],
            "indice[1, 0] is 3",
        ),
        (
            "ScatterList",
            [[*CACHE], np.array([[0, 3], [0, 2]]), ENTRY, None, "update", 1],
            "indice[0, 1] is 3",
        ),
        ("AddLora", [ROW, ROW, WEIGHT, np.int32([2]), None, 0, 1.0, 0, 16, ROW], "indices[0] is 2"),
    ],
)
def test_a_bad_list_is_found_when_the_work_runs(name, arguments, message):
    with Session() as npu, npu.expect("index-out-of-range") as found:
        npu.run(f"aclnn{name}", *on_device(npu, arguments))
    assert message in found[0].message


@pytest.mark.parametrize("quantises", [False, True])
def test_only_the_new_entries_of_a_cache_count_as_written(quantises):
    with Session() as npu:
        cache, place = npu.empty_tensor((1, 2, 32), "i1"), npu.tensor(np.int32([1]))
        if quantises:
            given = on_device(npu, [np.ones((1, 1, 32), "f2"), np.ones(32, "f4")])
            npu.run("aclnnInplaceQuantScatter", cache, place, *given, None, -2, -1, 1)
        else:
            npu.run(
                "aclnnInplaceScatterUpdate", cache, place, npu.tensor(np.ones((1, 1, 32), "i1")), 1
            )
        out = npu.empty_tensor((1, 32), "i1")
        npu.run("aclnnAbs", cache[:, 1], out)
        assert ids(npu) == []
        npu.run("aclnnAbs", cache[:, 0], out)
        assert ids(npu) == ["unwritten-read"]
