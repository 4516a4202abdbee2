"""The rules of the rotary embeddings' relatives, of caches, and of joining parts of attention."""

import numpy as np
import pytest

from tests.aclnn.ops.test_attention_rules import INVALID, LATE, NULL, TILING, ordered
from tests.aclnn.phase_one import T, plan
from tests.support import ids


def H(*shape):
    return T(*shape, dtype="f2")


def each(names, tensor):
    return dict.fromkeys(names.split(), tensor)


GRAD, TABLE, SPLIT = (
    "RotaryPositionEmbeddingGrad",
    "RopeWithSinCosCacheV2",
    "DequantRopeQuantKvcache",
)
SCATTER, GATHER, LATENT = "ScatterPaKvCache", "GatherPaKvCache", "KvRmsNormRopeCache"
RING, UPDATE = "RingAttentionUpdateV2", "AttentionUpdate"
APART, TILES = "KvRmsNormRopeCacheV2", "BlockSparseAttention"
VALID = {
    TILES: each("query key value attentionOut", H(1, 2, 130, 64))
    | dict.fromkeys(["qInputLayout", "kvInputLayout"], "BNSD")
    | {
        "blockSparseMask": T(1, 2, 3, 2, dtype="i1"),
        "blockShape": [64, 128],
        "numKeyValueHeads": 2,
    },
    GRAD: each("dy x dxOut", T(4, 3, 2, 8)) | each("cos sin dcosOut dsinOut", T(1, 3, 1, 8)),
    "InterleaveRope": each("x out", H(2, 2, 3, 64)) | each("cos sin", H(2, 1, 3, 64)),
    TABLE: each("queryIn keyIn queryOut keyOut", H(2, 64))
    | {"positions": T(2, dtype="i8"), "cosSinCache": H(9, 32), "headSize": 64},
    SPLIT: each("cos sin", H(2, 16))
    | each("kCacheRef vCacheRef", T(2, 4, 1, 16, dtype="i1"))
    | each("scaleK scaleV", T(16))
    | {"x": H(2, 48), "indices": T(2, dtype="i4"), "sizeSplits": [16] * 3, "qOut": H(2, 1, 16)},
    LATENT: each("cos sin", H(1, 1, 2, 64))
    | {"kv": H(1, 1, 2, 576), "gamma": H(512), "index": T(2, dtype="i8"), "cacheMode": "PA"}
    | {"kCacheRef": H(3, 4, 1, 64), "ckvCacheRef": H(3, 4, 1, 512)}
    | {"kRopeOut": H(1, 1, 2, 64), "cKvOut": H(1, 1, 2, 512)},
    APART: each("cos sin", H(1, 2, 2, 64))
    | each("kv kCacheRef kRopeOut", H(1, 2, 2, 192))
    | each("v ckvCacheRef cKvOut", H(1, 2, 2, 128))
    | {"gamma": H(192), "index": T(1, 2, dtype="i8")},
    SCATTER: each("key value", H(3, 2, 16))
    | each("keyCacheRef valueCacheRef", H(2, 4, 2, 16))
    | {"slotMapping": T(3, dtype="i4")},
    GATHER: each("keyCache valueCache", H(2, 4, 2, 16))
    | each("keyRef valueRef", H(5, 2, 16))
    | {"blockTables": T(2, 1, dtype="i4"), "seqLens": T(2, dtype="i4")},
    RING: each("prevAttnOut curAttnOut attnOutOut", H(5, 2, 64))
    | each("prevSoftmaxMax curSoftmaxMax softmaxMaxOut", T(5, 2, 8))
    | each("prevSoftmaxSum curSoftmaxSum softmaxSumOut", T(5, 2, 8))
    | {"actualSeqQlen": T(3, dtype="i8"), "inputLayout": "TND"},
    UPDATE: {"lse": [T(3)] * 2, "localOut": [H(3, 8)] * 2, "out": H(3, 8)},
}


@pytest.mark.parametrize(
    ("operator", "change", "status", "word"),
    [
        (GRAD, each("cos sin dcosOut dsinOut", T(4, 1, 2, 8)), TILING, "one of"),
        (GRAD, each("cos sin dcosOut dsinOut", T(4, 3, 1, 8)) | {"mode": 1}, TILING, "one of"),
        (GRAD, each("dy x dxOut", T(40, 3, 26, 8)), TILING, "together 1024"),
        (GRAD, {"dsinOut": None}, NULL, "dsinOut"),
        ("InterleaveRope", each("cos sin", H(1, 1, 3, 64)), TILING, "cos"),
        ("InterleaveRope", {"x": H(2, 2, 3, 32)}, TILING, "D must be 64"),
        (TABLE, {"headSize": 16}, INVALID, "multiple of 32"),
        (TABLE, {"cosSinCache": H(9, 96)}, INVALID, "up to 64"),
        (TABLE, {"mropeSection": [8, 4, 4]}, INVALID, "positions"),
        (TABLE, {"mropeSection": [8, 4, 3], "positions": T(3, 2, dtype="i8")}, INVALID, "to 16"),
        (SPLIT, {"sizeSplits": [0, 16, 32]}, TILING, "sizeSplits"),
        (SPLIT, {"x": T(2, 48, dtype="i4")}, TILING, "weightScale"),
        (SPLIT, each("kCacheRef vCacheRef", T(1, 4, 1, 16, dtype="i1")), TILING, "batch"),
        (SPLIT, {"kvOutput": True}, NULL, "kOut"),
        (LATENT, {"cacheMode": "PA_BLK_NZ"}, TILING, "index"),
        (LATENT, {"cKvScale": T(512)}, TILING, "INT8"),
        (LATENT, {"kv": H(1, 1, 2, 512)}, TILING, "576"),
        (LATENT, {"cKvOut": None}, NULL, "cKvOut"),
        (LATENT, {"cKvScale": T(512), "cacheMode": "Norm"}, TILING, "only a paged cache"),
        (LATENT, {"kRopeScale": T(1, 64), "cKvScale": T(512)}, TILING, "2 dimensions"),
        (APART, each("cos sin", H(1, 1, 2, 64)), TILING, "cos"),
        (APART, {"kv": H(1, 3, 2, 192), "v": H(1, 3, 2, 128)}, TILING, "heads"),
        (SCATTER, {"key": T(3, 2, 16)}, INVALID, "key"),
        (SCATTER, {"cacheMode": "PA_NZ"}, LATE, "keyCacheRef"),
        (SCATTER, {"cacheMode": "nz"}, LATE, "cacheMode"),
        (SCATTER, each("keyCacheRef valueCacheRef", H(1, 2, 2, 16)), LATE, "room"),
        (SCATTER, {"valueCacheRef": None}, NULL, "valueCacheRef"),
        (SCATTER, {"scatterMode": "Alibi"}, INVALID, "the gap is ours"),
        (GATHER, {"isSeqLensCumsum": True}, INVALID, "seqLens"),
        (GATHER, {"valueRef": H(4, 2, 16)}, INVALID, "valueRef"),
        (GATHER, {"blockTables": T(2, 1, dtype="i8")}, INVALID, "blockTables"),
        (RING, {"actualSeqQlen": None}, NULL, "actualSeqQlen"),
        (RING, {"inputLayout": "SBH"}, INVALID, "4 dimensions"),
        (RING, {"curSoftmaxSum": T(2, 5, 8)}, NULL, "curSoftmaxSum"),
        (TILES, {"blockShape": [64, 64]}, LATE, "multiple of 128"),
        (TILES, {"blockShape": [128, 128]}, LATE, "blockSparseMask"),
        (TILES, {"kvInputLayout": "TND"}, INVALID, "kvInputLayout"),
        (TILES, {"actualSeqLengths": [9]}, LATE, "actualSeqLengthsKv"),
        (TILES, {"actualSeqLengths": [131], "actualSeqLengthsKv": [9]}, LATE, "0 to 130"),
        (UPDATE, {"updateType": 1}, NULL, "lseOut"),
        (UPDATE, {"localOut": [H(3, 4)] * 2, "out": H(3, 4)}, INVALID, "multiple of 8"),
    ],
)
def test_a_rule(operator, change, status, word):
    valid = plan("A2", operator, *ordered(operator, **VALID[operator]))
    assert (valid.status, valid.workspace > 0) == (0, True)
    refused = plan("A2", operator, *ordered(operator, **VALID[operator] | change))
    assert refused.status == status
    assert word in refused.message


@pytest.mark.parametrize(("mode", "found"), [("PA", []), ("PA_NZ", ["unreliable-input"])])
def test_only_some_latent_kernels_share_angles_between_tokens(mode, found):
    change = each("cos sin", H(1, 1, 1, 64)) | {"cacheMode": mode}
    assert plan("A2", LATENT, *ordered(LATENT, **VALID[LATENT] | change)).findings == found


def run(npu, operator, unwritten="", **changed):
    """On ones, apart from the indices."""

    def made(name, given):
        if not isinstance(given, T):
            return given
        if name in unwritten.split():
            return npu.empty_tensor(given.shape, given.dtype)
        return npu.tensor(np.full(given.shape, changed.get(name, 1), given.dtype))

    named = {name: made(name, given) for name, given in VALID[operator].items()}
    npu.run(f"aclnn{operator}", *ordered(operator, **named))
    return named


@pytest.mark.parametrize(
    ("operator", "changed", "words"),
    [
        (TABLE, {"positions": [0, 9]}, "positions[1] is 9, outside [0, 9)"),
        (SPLIT, {"indices": [4, 0]}, "indices[0] is 4, outside [0, 4)"),
        (LATENT, {"index": [-1, 12]}, "index[1] is 12, outside [0, 12)"),
        (SCATTER, {"slotMapping": [0, 8, 9]}, "slotMapping[1] is 8, outside [0, 8)"),
        (GATHER, {"blockTables": [[0], [2]]}, "blockTables[1, 0] is 2, outside [0, 2)"),
        (GATHER, {"seqLens": [0, 5]}, "seqLens[1] is 5"),
        (GATHER, {"seqLens": [3, 3]}, "total is 6"),
        (RING, {"actualSeqQlen": [0, 2, 4]}, "actualSeqQlenOptional[2] is 4"),
    ],
)
def test_a_bad_index_is_found_when_the_work_runs(npu, operator, changed, words):
    run(npu, operator, **changed)
    assert ids(npu) == ["index-out-of-range"]
    assert words in npu.findings[0].message


@pytest.mark.parametrize(
    ("operator", "cache", "index"),
    [(SCATTER, "keyCacheRef", {"slotMapping": range(3)}), (LATENT, "kCacheRef", {"index": [0, 1]})],
)
def test_only_the_slots_that_are_named_become_written(npu, operator, cache, index):
    page = run(npu, operator, unwritten=cache, **index)[cache][0]
    for part, expected in (page[:2], []), (page, ["unwritten-read"]):
        npu.run("aclnnAbs", part, npu.empty_tensor(part.shape, "f2"))
        assert ids(npu) == expected
