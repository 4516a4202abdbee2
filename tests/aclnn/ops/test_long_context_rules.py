"""The rules of sparse, latent and linear attention, and what they find when they run."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.oracle import Oracle
from tests.aclnn.oracles.long_context_latent import LATENT_OPTIONS, prolog
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

INVALID, TILING, LATE = 161002, 561002, 561103
V3 = "MlaPrologV3WeightNz"


def bf16(*shape, **view):
    return T(*shape, dtype=BF16, **view)


def ints(*shape):
    return T(*shape, dtype="i4")


def nz(*shape, dtype=BF16):
    return T(*shape, dtype=dtype, format=raw.ACL_FORMAT_FRACTAL_NZ)


WINDOWS = {"compressBlockSize": 32, "compressStride": 16}
PACKED = {
    "query": bf16(2, 4, 192),
    "key": bf16(32, 2, 192),
    "value": bf16(32, 2, 128),
    "headNum": 4,
}
PACKED |= {"actualSeqQLenOptional": [2], "inputLayout": "TND"}
STATISTICS = {"softmaxMaxOut": T(2, 4, 8), "softmaxSumOut": T(2, 4, 8)}
SELECTED = PACKED | {"topkIndices": ints(2, 2, 2), "actualSeqKvLenOptional": [32]}
SELECTED |= {"selectedBlockSize": 16, "selectedBlockCount": 2, "attentionOut": bf16(2, 4, 128)}
PAGED = {
    "query": bf16(1, 4, 192),
    "key": bf16(2, 64, 384),
    "value": bf16(2, 64, 256),
    "numHeads": 4,
}
PAGED |= {"numKeyValueHeads": 2, "blockTableOptional": ints(1, 2), "layoutOptional": "TND"}
PAGED |= {
    "pageBlockSize": 64,
    "selectBlockSize": 32,
    "selectBlockCount": 3,
    "output": bf16(1, 4, 128),
}
PROLOG = {"tokenX": bf16(2, 1024), "weightDq": nz(1024, 1536), "weightUqQr": nz(1536, 192)}
PROLOG |= {
    "weightUk": bf16(1, 128, 512),
    "weightDkvKr": nz(1024, 576),
    "rmsnormGammaCq": bf16(1536),
}
PROLOG |= {
    "rmsnormGammaCkv": bf16(512),
    "ropeSin": bf16(2, 64),
    "ropeCos": bf16(2, 64),
    "tileSize": 128,
}
PROLOG |= {"kvCacheRef": bf16(1, 16, 1, 512), "krCacheRef": bf16(1, 16, 1, 64)}
PROLOG |= dict.fromkeys(["cacheIndex", "cacheIndexOptional"], T(2, dtype="i8"))
PROLOG |= {"queryOut": bf16(2, 1, 512), "queryRopeOut": bf16(2, 1, 64)}
VALID = {
    "NsaCompress": WINDOWS
    | {"input": bf16(48, 2, 16), "weight": bf16(32, 2), "actSeqLenOptional": [48]}
    | {"layoutOptional": "TND", "output": bf16(2, 2, 16)},
    "NsaCompressGrad": WINDOWS
    | {"input": bf16(48, 2, 16), "weight": bf16(32, 2), "actSeqLenOptionalOptional": [0, 48]}
    | {"outputGrad": bf16(2, 2, 16), "inputGradOut": bf16(48, 2, 16), "weightGradOut": bf16(32, 2)},
    "NsaCompressWithCache": WINDOWS
    | {
        "input": bf16(2, 64, 2, 16),
        "weight": bf16(32, 2),
        "slotMapping": ints(1),
        "actSeqLenType": 1,
    }
    | {"actSeqLenOptional": [48], "blockTableOptional": ints(1, 2), "pageBlockSize": 64}
    | {"outputCache": bf16(3, 2, 16)},
    "NsaCompressAttention": PACKED
    | WINDOWS
    | STATISTICS
    | {"actualCmpSeqKvLenOptional": [32], "actualSelSeqKvLenOptional": [8], "selectBlockSize": 64}
    | {"selectBlockCount": 2, "attentionOutOut": bf16(2, 4, 128), "topkIndicesOut": ints(2, 2, 2)},
    "NsaCompressAttentionInfer": PAGED
    | {"compressBlockSize": 32, "compressBlockStride": 16, "actualCmpKvSeqLenOptional": [9]}
    | {"topKOutput": ints(1, 2, 3)},
    "NsaSelectedAttention": SELECTED | STATISTICS,
    "NsaSelectedAttentionGrad": SELECTED
    | {"attentionOutGrad": bf16(2, 4, 128), "softmaxMax": T(2, 4, 8), "softmaxSum": T(2, 4, 8)}
    | {"dqOut": bf16(2, 4, 192), "dkOut": bf16(32, 2, 192), "dvOut": bf16(32, 2, 128)},
    "NsaSelectedAttentionInfer": PAGED
    | {"topkIndices": ints(1, 2, 3), "actualQSeqLenOptional": [1], "actualKvSeqLenOptional": [50]},
    "MlaProlog": PROLOG,
    V3: PROLOG,
    "RecurrentGatedDeltaRule": dict.fromkeys(["query", "key"], bf16(2, 1, 4))
    | {
        "value": bf16(2, 2, 3),
        "beta": bf16(2, 2),
        "stateRef": bf16(3, 2, 3, 4),
        "out": bf16(2, 2, 3),
    }
    | {"actualSeqLengths": ints(1), "ssmStateIndices": ints(2)},
}


def arguments(name, changes):
    given, inputs = VALID[name] | changes, getattr(raw, f"aclnn{name}").first.inputs
    return [given.get(p.name, None if "*" in p.type.spelling else 0) for p in inputs]


@pytest.mark.parametrize("name", VALID)
def test_each_needs_a_workspace_and_a_newer_chip(name):
    assert plan("A2", name, *arguments(name, {})).workspace >= 16 << 20
    assert "lacks" in plan("310P", name, *arguments(name, {})).message


@pytest.mark.parametrize(
    ("name", "argument", "value", "status"),
    [
        ("NsaCompress", "actSeqLenOptional", [], INVALID),
        ("NsaCompress", "actSeqLenOptional", [40, 8], LATE),
        ("NsaCompress", "actSeqLenType", 1, INVALID),
        ("NsaCompress", "compressStride", 48, LATE),
        ("NsaCompress", "output", bf16(3, 2, 16), LATE),
        ("NsaCompressGrad", "compressStride", 8, TILING),
        ("NsaCompressGrad", "outputGrad", bf16(1, 2, 16), TILING),
        ("NsaCompressWithCache", "actSeqLenOptional", [129], LATE),
        ("NsaCompressWithCache", "blockTableOptional", None, LATE),
        ("NsaCompressWithCache", "pageBlockSize", 32, LATE),
        ("NsaCompressAttention", "inputLayout", "BSND", INVALID),
        ("NsaCompressAttention", "selectBlockCount", 9, LATE),
        ("NsaCompressAttention", "topkMaskOptional", T(2, 32, dtype="?"), LATE),
        ("NsaCompressAttention", "actualSeqQLenOptional", [3], LATE),
        ("NsaCompressAttentionInfer", "selectBlockCount", 6, LATE),
        ("NsaCompressAttentionInfer", "actualQSeqLenOptional", [5], LATE),
        ("NsaCompressAttentionInfer", "blockTableOptional", None, 161001),
        ("NsaSelectedAttention", "value", bf16(32, 2, 64), INVALID),
        ("NsaSelectedAttention", "actualSeqKvLenOptional", [16], LATE),
        ("NsaSelectedAttention", "sparseMode", 3, LATE),
        ("NsaSelectedAttentionGrad", "softmaxMax", T(4, 2, 8), LATE),
        ("NsaSelectedAttentionInfer", "numKeyValueHeads", 3, LATE),
        ("NsaSelectedAttentionInfer", "actualKvSeqLenOptional", [129], LATE),
        ("NsaSelectedAttentionInfer", "actualQSeqLenOptional", [], LATE),
        ("MlaProlog", "weightDq", bf16(1024, 1536), TILING),
        ("MlaProlog", "tokenX", bf16(2, 1000), TILING),
        ("MlaProlog", "cacheModeOptional", "TND", TILING),
        ("MlaProlog", "smoothScalesCqOptional", T(1, 1536), TILING),
        ("MlaProlog", "kvCacheRef", bf16(1, 24, 1, 512), TILING),
        (V3, "kvCacheQuantMode", 1, INVALID),
        (V3, "weightUqQr", nz(1536, 192, dtype="i1"), TILING),
        (V3, "cacheIndexOptional", None, TILING),
        (V3, "ckvkrRepoMode", 1, TILING),
        ("RecurrentGatedDeltaRule", "beta", None, INVALID),
        ("RecurrentGatedDeltaRule", "stateRef", bf16(1, 2, 3, 4), LATE),
        ("RecurrentGatedDeltaRule", "stateRef", bf16(3, 2, 3, 4, strides=[24, 12, 1, 3]), LATE),
    ],
)
def test_a_refusal_names_its_argument(name, argument, value, status):
    planned = plan("A2", name, *arguments(name, {argument: value}))
    assert planned.status == status
    assert f": {argument}" in planned.message


@pytest.mark.parametrize(
    ("name", "modes"),
    [
        ("MlaProlog", (1, 2, "PA_NZ")),
        ("MlaPrologV2WeightNz", (2, 1, "PA_BSND")),
        (V3, (2, 1, "PA_BLK_NZ", True)),
        (V3, (1, 3, "TND")),
        (V3, (0, 0, "PA_BLK_BSND", True)),
        (V3, (2, 0, "BSND")),
    ],
)
def test_the_other_modes_of_the_prolog(name, modes):
    Oracle(f"aclnn{name}", lambda draw: prolog(draw, *modes), **LATENT_OPTIONS).check()


def run(npu, name, **changes):
    """On tensors of ones, where it is not given arrays or tensors. Gives them all by name."""

    def made(value):
        if isinstance(value, T):
            return npu.tensor(np.ones(value.shape, value.dtype), format=value.format)
        return npu.tensor(value) if isinstance(value, np.ndarray) else value

    given = list(map(made, arguments(name, changes)))
    npu.run(f"aclnn{name}", *given)
    inputs = getattr(raw, f"aclnn{name}").first.inputs
    return {p.name: value for p, value in zip(inputs, given, strict=True)}


@pytest.mark.parametrize(
    ("name", "argument", "values", "words"),
    [
        ("NsaCompressWithCache", "slotMapping", [3], "[0] is 3, outside [0, 3)"),
        ("NsaCompressWithCache", "blockTableOptional", [[2, 0]], "[0, 0] is 2, outside [0, 2)"),
        ("NsaCompressAttentionInfer", "blockTableOptional", [[-1, 0]], "[0, 0] is -1"),
        ("NsaSelectedAttention", "topkIndices", [[[0, 1], [1, 2]]] * 2, "[0, 1, 1] is 2"),
        ("NsaSelectedAttentionInfer", "topkIndices", [[[0, -1, 2]] * 2], "[0, 0, 2] is 2"),
        ("MlaProlog", "cacheIndex", [-1, 16], "[1] is 16, outside [0, 16)"),
        ("RecurrentGatedDeltaRule", "actualSeqLengths", [9], "[0] is 9, outside [0, 9)"),
        ("RecurrentGatedDeltaRule", "actualSeqLengths", [3], " is 3, but there are 2 tokens"),
        ("RecurrentGatedDeltaRule", "ssmStateIndices", [3, 0], "[0] is 3"),
        ("RecurrentGatedDeltaRule", "numAcceptedTokens", [2], "[0] is 2, outside [1, 2)"),
    ],
)
def test_a_bad_index_on_the_device_is_named(name, argument, values, words):
    with Session("A2") as npu:
        run(npu, name, **{argument: np.array(values, "i8" if name == "MlaProlog" else "i4")})
        assert ids(npu) == ["index-out-of-range"]
        assert argument + words in npu.findings[0].message


@pytest.mark.parametrize(
    ("name", "cache", "changes"),
    [
        ("NsaCompressWithCache", "outputCache", {}),
        ("MlaProlog", "kvCacheRef", {"cacheIndex": np.array([1, -1])}),
    ],
)
def test_only_the_rows_that_are_stored_count_as_written(name, cache, changes):
    with Session("A2") as npu:
        rows = npu.empty_tensor(VALID[name][cache].shape, BF16)
        run(npu, name, **changes, **{cache: rows})
        rows = rows[0] if name == "MlaProlog" else rows
        for row, findings in ((1, []), (0, ["unwritten-read"])):
            npu.run("aclnnAbs", rows[row], npu.empty_tensor(rows[row].shape, BF16))
            assert ids(npu) == findings


@pytest.mark.parametrize("page", [0, 1])
@pytest.mark.parametrize(
    ("name", "cache", "index"),
    [
        ("NsaCompressWithCache", "input", "blockTableOptional"),
        ("NsaCompressAttentionInfer", "key", "blockTableOptional"),
        ("NsaSelectedAttentionInfer", "value", "blockTableOptional"),
        ("RecurrentGatedDeltaRule", "stateRef", "ssmStateIndices"),
    ],
)
def test_only_the_pages_in_use_must_have_been_written(name, cache, index, page):
    with Session("A2") as npu:
        pages = npu.empty_tensor(VALID[name][cache].shape, BF16)
        npu.run("aclnnInplaceOne", pages[0])
        run(npu, name, **{cache: pages, index: np.full(VALID[name][index].shape, page, "i4")})
        assert ids(npu) == ["unwritten-read"] * page
