"""The layouts, head sizes, masks and lengths that attention and the rotary embedding take."""

import numpy as np
import pytest

from aclnn_emu import raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

NULL, INVALID, ABSENT, TILING, LATE = 161001, 161002, 361001, 561002, 561103
FUSED, PROMPT = "FusedInferAttentionScoreV3", "PromptFlashAttentionV3"
INCRE, TRAINING = "IncreFlashAttentionV4", "FlashAttentionScore"
TRIANGLE = T(2048, 2048, dtype="?")
BAND = {"attenMask": TRIANGLE, "sparseMode": 4}
WIDE_TABLE = {"blockTable": T(2, 4, dtype="i4")}
WIDE_BAND = {"attenMask": T(4, 8, dtype="?"), "preTokens": 9, "nextTokens": 9}
TILED_VALUE = {"value": T(2, 2, 8, 64, dtype="f2", format=raw.ACL_FORMAT_FRACTAL_NZ)}
ENDS = {"actualSeqLengths": [1, 4], "actualSeqLengthsKv": [2, 8]}
VARLEN, SINKING = "FlashAttentionVarLenScoreV5", "FusedInferAttentionScoreV4"
TND = {"layout": "TND", "actualSeqQLen": [1, 4], "actualSeqKvLen": [2, 8], "pseType": 1}
PREFIXED = {"attenMask": T(3072, 2048, dtype="?"), "sparseMode": 6}
ROTARY = {"queryRope": T(4, 2, 16, dtype=BF16), "keyRope": T(8, 2, 16, dtype=BF16), "dtype": BF16}
ROTARY |= {"attenMask": TRIANGLE, "sparseMode": 2}
SINKS = {"learnableSink": T(2, dtype=BF16)}
LATENT = {"D": 128, "queryRope": T(2, 2, 4, 64, dtype="f2"), "keyRope": T(2, 2, 8, 64, dtype="f2")}
LEVELS = {name: [T(2, 2, 8, 64, dtype="i1")] for name in ("key", "value")}
LEVELS |= {"S": 1, "antiquantScale": T(2, 128, dtype="f2")}
BY_TOKEN = {"keyAntiquantScale": T(1, 2, 8), "valueAntiquantScale": T(1, 2, 9)}
BY_TOKEN |= {"keyAntiquantMode": 1, "valueAntiquantMode": 1}


def ordered(operator, **named):
    inputs = getattr(raw, f"aclnn{operator}").first.inputs
    return [
        named.get(p.name.removesuffix("Optional"), None if "*" in p.type.spelling else 0)
        for p in inputs
    ]


def attention(operator, layout="BNSD", S=4, D=64, value_D=None, dtype="f2", soc="A2", **named):
    """Two sequences with two heads, and eight keys."""

    def laid(axes, length, width):
        sizes = {"B": 2, "N": 2, "S": length, "T": length, "D": width, "H": 2 * width}
        return T(*map(sizes.get, axes), dtype=dtype)

    axes, *_, out_axes = layout.split("_") * 2
    key, value = laid(axes, 8, D), laid(axes, 8, value_D or D)
    listed, out = operator in (FUSED, SINKING, INCRE), laid(out_axes, S, value_D or D)
    usual = {"query": laid(axes, S, D), "attentionOut": out, "attentionOutOut": out}
    usual |= {"key": [key] if listed else key, "value": [value] if listed else value}
    usual |= {"numHeads": 2, "headNum": 2, "inputLayout": layout, "keepProb": 1.0}
    statistic = T(S, 2, 8) if "T" in axes else T(2, 2, S, 8)
    usual |= dict.fromkeys(["softmaxMaxOut", "softmaxSumOut"], statistic)
    return plan(soc, operator, *ordered(operator, **usual | (ENDS if "T" in axes else {}) | named))


def mask(*shape):
    return {"attenMask": T(*shape, dtype="?")}


def pages(size, D, count=2):
    cache = {name: [T(count, 2, size, D, dtype="f2")] for name in ("key", "value")}
    table = {"blockTable": T(2, 1, dtype="i4"), "blockSize": size, "actualSeqLengthsKv": [8, 8]}
    return {"D": D} | cache | table


def bias(*shape):
    return dict.fromkeys(["pseShift", "realShift"], T(*shape, dtype="f2"))


@pytest.mark.parametrize(
    ("operator", "good", "change", "status", "word"),
    [
        (FUSED, {}, {"soc": "950"}, ABSENT, "lacks"),
        (FUSED, {"layout": "BSND_BNSD"}, {"layout": "BSND_NBSD"}, TILING, "inputLayout"),
        (FUSED, {"D": 48}, {"D": 40}, TILING, "multiple of 16"),
        (FUSED, {"S": 1, "D": 40}, bias(1, 2, 1, 8), TILING, "multiple of 16"),
        (FUSED, {"S": 1, "D": 32, "innerPrecise": 1}, {"innerPrecise": 2}, TILING, "innerPrecise"),
        (FUSED, {"S": 1, "innerPrecise": 2}, {"D": 32}, TILING, "innerPrecise"),
        (FUSED, {"S": 1, "sparseMode": 3}, {"layout": "BNSD_BSND"}, TILING, "attenMask"),
        (FUSED, {"S": 1, "sparseMode": 3}, {"D": 192, "value_D": 128}, TILING, "attenMask"),
        (FUSED, {"S": 1, **mask(2, 8)}, mask(1, 8), TILING, "attenMask"),
        (FUSED, {"layout": "BSND_BNSD", **mask(1, 4, 8)}, mask(4, 8), TILING, "attenMask"),
        (FUSED, {"antiquantMode": 1}, {"antiquantMode": 2}, TILING, "antiquantMode"),
        (FUSED, {"keyAntiquantMode": 5}, {"keyAntiquantMode": 6}, TILING, "keyAntiquantMode"),
        (FUSED, pages(128, 64, count=1), pages(128, 32, count=1), TILING, "2 pages"),
        (FUSED, {"S": 1, **pages(1024, 64)}, pages(1024, 32), TILING, "at most 512"),
        (FUSED, {"layout": "BSND", **pages(128, 64)}, pages(128, 32), TILING, "(count, size, H)"),
        (FUSED, pages(16, 64), {"blockTable": T(2, 0, dtype="i4")}, TILING, "NULL"),
        (FUSED, pages(16, 64) | WIDE_TABLE | mask(4, 16), mask(4, 15), TILING, "16 or more"),
        (PROMPT, {}, {"inputLayout": None}, NULL, "inputLayout"),
        (PROMPT, {}, {"numKeyValueHeads": -1}, LATE, "negative"),
        (PROMPT, {"layout": "BSH"}, {"numHeads": 256}, INVALID, "at least numHeads"),
        (PROMPT, TILED_VALUE, {"D": 128, "value_D": 64}, INVALID, "tiled"),
        (PROMPT, WIDE_BAND | {"actualSeqLengths": [0, 4]}, {"nextTokens": -1}, LATE, "nextTokens"),
        (PROMPT, WIDE_BAND | {"actualSeqLengthsKv": [0, 8]}, {"preTokens": -1}, LATE, "preTokens"),
        (PROMPT, {}, {"numHeads": 4}, LATE, "4 heads"),
        (PROMPT, {"innerPrecise": 5}, {"innerPrecise": 4}, LATE, "innerPrecise"),
        (
            PROMPT,
            {"layout": "TND", "dtype": BF16, "attenMask": TRIANGLE, "sparseMode": 3},
            {"actualSeqLengths": [3, 4]},
            LATE,
            "more queries than keys",
        ),
        (TRAINING, bias() | mask() | {"dropMask": T(dtype="u1")}, mask(1), NULL, "attenMask"),
        (PROMPT, {}, {"key": T(1, 2, 8, 64, dtype="f2")}, LATE, "key"),
        (PROMPT, {}, {"query": T(2, 2, 0, 64, dtype="f2")}, INVALID, "empty"),
        (
            PROMPT,
            {**mask(4, 8), "preTokens": 9, "nextTokens": -2},
            {"actualSeqLengths": [2]},
            LATE,
            "-1",
        ),
        (INCRE, {"S": 1}, {"query": T(0, 2, 1, 64, dtype="f2")}, TILING, "empty"),
        (TRAINING, {}, {"inputLayout": None}, NULL, "inputLayout"),
        (TRAINING, {"innerPrecise": 4}, {"headNum": 4}, NULL, "4 heads"),
        (TRAINING, {}, {"attentionOutOut": T(2, 2, 4, 64)}, NULL, "attentionOutOut"),
        (TRAINING, {}, {"softmaxMaxOut": T(2, 2, 4, 8, dtype="f2")}, NULL, "softmaxMaxOut"),
        (TRAINING, {"S": 0}, {"attentionOutOut": T(2, 2, 4, 64, dtype="f2")}, NULL, "empty"),
        (FUSED, {"layout": "BNSD_BSND", "D": 32}, {"S": 1}, TILING, "64 or 128"),
        (FUSED, {"layout": "NTD"}, {"D": 32}, TILING, "64 or 128"),
        (FUSED, {"D": 192, "value_D": 128}, {"value_D": 64}, TILING, "query's 192"),
        (FUSED, {"D": 192, "value_D": 128}, bias(1, 2, 4, 8), TILING, "pseShift"),
        (FUSED, {"D": 192, "value_D": 128}, mask(4, 8), TILING, "attenMask"),
        (FUSED, {"layout": "TND", "D": 80}, {"D": 272}, TILING, "at most 256"),
        (
            FUSED,
            {"layout": "TND", "D": 80, "sparseMode": 3, "attenMask": TRIANGLE},
            {"sparseMode": 2},
            TILING,
            "64, 128 or 192",
        ),
        (FUSED, {"layout": "TND"}, mask(4, 8), TILING, "sparseMode"),
        (FUSED, {"layout": "TND"}, bias(1, 2, 4, 8), TILING, "pseShift"),
        (FUSED, {"layout": "TND"}, {"S": 6}, TILING, "[1, 4], but must be running totals"),
        (FUSED, {"layout": "TND"}, {"actualSeqLengthsKv": [2, 7]}, TILING, "T's 8"),
        (FUSED, {"actualSeqLengthsKv": [5], **mask(4, 8)}, mask(4, 5), TILING, "8 or more"),
        (FUSED, {"actualSeqLengths": [3], **bias(1, 2, 4, 8)}, bias(1, 2, 3, 8), TILING, "4 or"),
        (FUSED, {"preTokens": -1}, mask(4, 8), TILING, "preTokens"),
        (FUSED, {"S": 0}, {"attentionOut": T(2, 2, 4, 64, dtype="f2")}, TILING, "empty"),
        (FUSED, {**mask(4, 8), "preTokens": 9, "nextTokens": -3}, {"nextTokens": -4}, TILING, "-3"),
        (
            FUSED,
            BAND | {"preTokens": 9, "nextTokens": -3},
            {"actualSeqLengthsKv": [3]},
            TILING,
            "-2",
        ),
        (FUSED, pages(16, 64), pages(16, 32), TILING, "multiple of 128"),
        (FUSED, pages(128, 32), pages(16, 32), TILING, "multiple of 128"),
        (PROMPT, {"layout": "TND", "dtype": BF16, "D": 192}, BAND, LATE, "64 or 128"),
        (PROMPT, {"D": 40, "value_D": 24}, {"value_D": 48}, LATE, "query's 40"),
        (PROMPT, {}, {"layout": "NTD_TND"}, INVALID, "inputLayout"),
        (PROMPT, {"D": 512}, {"D": 528}, INVALID, "512"),
        (PROMPT, {"S": 1}, {"sparseMode": 2}, LATE, "attenMask"),
        (PROMPT, {"layout": "TND", "dtype": BF16}, {"dtype": "f2"}, LATE, "BF16"),
        (PROMPT, {"layout": "TND", "dtype": BF16}, {"D": 80}, LATE, "in TND"),
        (INCRE, {"S": 1}, {"S": 2}, TILING, "query"),
        (INCRE, {"S": 1}, {"value_D": 32}, TILING, "query's 64"),
        (INCRE, {"S": 1}, {"innerPrecise": 2}, TILING, "innerPrecise"),
        (INCRE, {"S": 1, "actualSeqLengths": [5], **mask(2, 5)}, mask(1, 5), TILING, "attenMask"),
        (INCRE, {"S": 1, **bias(1, 2, 1, 8)}, bias(1, 2, 2, 8), TILING, "pseShift"),
        (FUSED, LATENT, {"keyRope": None}, TILING, "keyRope"),
        (FUSED, LATENT, {"queryRope": T(2, 2, 4, 32, dtype="f2")}, TILING, "queryRope"),
        (FUSED, LATENT, {"D": 64}, TILING, "128 or 512"),
        (FUSED, LATENT, {"D": 512}, TILING, "must be 1 with a D of 512"),
        (FUSED, LATENT, bias(1, 2, 4, 8), TILING, "pseShift"),
        (FUSED, LEVELS, {"antiquantScale": None}, TILING, "antiquantScale"),
        (FUSED, LEVELS, {"antiquantScale": T(2, 2, 32, dtype="f2")}, TILING, "[1, 2, 1, 64]"),
        (FUSED, LEVELS, {"antiquantOffset": T(2, dtype="f2")}, TILING, "antiquantOffset"),
        (FUSED, LEVELS, {"antiquantMode": 1}, TILING, "ACL_FLOAT"),
        (FUSED, LEVELS | BY_TOKEN, {"valueAntiquantMode": 0}, TILING, "valueAntiquantMode"),
        (FUSED, LEVELS | BY_TOKEN, {"keyAntiquantScale": T(2, 7)}, TILING, "[2, 1, 8, 1]"),
        (FUSED, LEVELS | BY_TOKEN, {"keyAntiquantOffset": T(1, 2, 8)}, TILING, "valueAntiquantOff"),
        (FUSED, LEVELS | BY_TOKEN, {"S": 2}, TILING, "BF16"),
        (FUSED, {}, {"antiquantScale": T(2, dtype="f2")}, TILING, "unless the cache"),
        (FUSED, {}, {"quantScale2": T(1)}, TILING, "unless the result"),
        (FUSED, {}, {"attentionOut": T(2, 2, 4, 64, dtype="i1")}, TILING, "quantScale2"),
        (FUSED, {}, {"query": T(2, 2, 4, 64, dtype="i1")}, INVALID, "the gap is ours"),
        (FUSED, {}, {"keySharedPrefix": T(1, 2, 3, 64, dtype="f2")}, TILING, "valueSharedPrefix"),
        (FUSED, pages(16, 64), {"kvPaddingSize": T(1, dtype="i8")}, TILING, "kvPaddingSize"),
        (SINKING, {"layout": "TND", **SINKS}, {"layout": "BNSD"}, TILING, "learnableSink"),
        (VARLEN, TND, {"layout": "BNSD"}, INVALID, "inputLayout"),
        (VARLEN, TND, {"actualSeqQLen": None}, NULL, "actualSeqQLen"),
        (VARLEN, TND | {"actualSeqQLen": [3, 0]}, {"actualSeqQLen": [3, 1]}, NULL, "totals"),
        (VARLEN, TND | {"actualSeqKvLen": [2, 7]}, {"actualSeqKvLen": [2, 9]}, NULL, "T's 8"),
        (VARLEN, TND, {"actualSeqKvLen": [8]}, NULL, "size"),
        (VARLEN, TND | mask(3, 6), mask(3, 8), NULL, "attenMask"),
        (VARLEN, TND | mask(4, 8), {"nextTokens": -1, "preTokens": 9}, NULL, "nextTokens"),
        (VARLEN, TND | mask(4, 8), {"sparseMode": 5}, NULL, "sparseMode"),
        (VARLEN, TND | BAND | {"sparseMode": 3}, {"actualSeqQLen": [3, 4]}, NULL, "sequence 0"),
        (VARLEN, TND | BAND, {"nextTokens": -2, "preTokens": 9}, NULL, "sequence 0"),
        (VARLEN, TND | BAND | {"sparseMode": 7, "preTokens": 6}, {"preTokens": 5}, NULL, "6 keys"),
        (VARLEN, TND | BAND | {"sparseMode": 8, "preTokens": 2}, {"preTokens": 1}, NULL, "2 keys"),
        (VARLEN, TND | PREFIXED | {"prefix": [1, 3]}, {"prefix": [1, 2]}, NULL, "3 to 6"),
        (VARLEN, TND | bias(40), bias(41), NULL, "realShift"),
        (VARLEN, TND, {"pseType": 0}, NULL, "no bias"),
        (VARLEN, TND | {"pseType": 2, "realShift": T(2)}, bias(2), INVALID, "realShift"),
        (VARLEN, TND | {"dropMask": T(5, dtype="u1")}, {"dropMask": T(4, dtype="u1")}, NULL, "5 b"),
        (VARLEN, TND | {"sink": T(2)}, {"sink": T(1, 2)}, NULL, "sink"),
        (VARLEN, TND | ROTARY, {"attenMask": None}, NULL, "attenMask"),
        (VARLEN, TND | ROTARY, {"keepProb": 0.9}, NULL, "keepProb"),
        (VARLEN, TND | ROTARY, {"D": 8}, NULL, "queryRope"),
        (TRAINING, PREFIXED | {"prefix": [4, 8]}, {"attenMask": TRIANGLE}, NULL, "3072"),
        (TRAINING, {"soc": "A3"}, {"keepProb": 0.0}, NULL, "keepProb"),
        (TRAINING, {"soc": "950"}, {"D": 784}, INVALID, "768"),
        (TRAINING, bias(1, 2, 1, 8), bias(1, 1, 4, 8), NULL, "realShift"),
        (TRAINING, mask(4, 8), {"attenMask": T(4, 8, dtype="i1")}, INVALID, "attenMask"),
        (TRAINING, mask(4, 8), {"nextTokens": -1}, NULL, "preTokens"),
        (TRAINING, bias(1, 2, 1, 8), {"realShift": T(1, 2, 1, 8)}, INVALID, "realShift"),
        (
            TRAINING,
            {**mask(4, 8), "preTokens": 9, "nextTokens": -3},
            {"nextTokens": -4},
            NULL,
            "-3",
        ),
        (TRAINING, {**mask(4, 8), "preTokens": -7, "nextTokens": 9}, {"preTokens": -8}, NULL, "-7"),
        (
            TRAINING,
            BAND | {"preTokens": -3, "nextTokens": 9},
            {"preTokens": -4},
            NULL,
            "-3",
        ),
        (TRAINING, {"attenMask": TRIANGLE, "sparseMode": 2}, mask(1, 1, 2048, 2048), NULL, "2 dim"),
        (
            TRAINING,
            {**mask(2, 1, 4, 8), "sparseMode": 5, "prefix": [4, 8]},
            mask(4, 8),
            NULL,
            "axis",
        ),
        (TRAINING, {**mask(4, 8), "sparseMode": 5}, {"prefix": [5, 5]}, NULL, "prefix"),
        (VARLEN, TND, {"value": T(8, 0, 64, dtype="f2")}, NULL, "value"),
        (TRAINING, {"dropMask": T(16, dtype="u1")}, {"soc": "950"}, NULL, "keepProb"),
    ],
)
def test_a_limit_of_attention(operator, good, change, status, word):
    assert attention(operator, **good).status == 0
    refused = attention(operator, **good | change)
    assert refused.status == status
    assert word in refused.message


@pytest.mark.parametrize(
    ("queries", "keys", "seen", "unreliable"),
    [(64, 768, 500, True), (64, 768, 513, False), (64, 512, 1, False), (16, 768, 500, False)],
)
def test_infinities_in_the_bias_over_a_whole_block_of_keys(npu, queries, keys, seen, unreliable):
    query, cache = (npu.tensor(np.ones((1, 1, count, 16), "f2")) for count in (queries, keys))
    shift = np.zeros((1, 1, queries, keys), "f2")
    shift[..., 0, seen:] = -np.inf
    named = {"query": query, "key": [cache], "value": [cache], "pseShift": npu.tensor(shift)}
    named |= {"attentionOut": npu.empty_tensor(query.shape, "f2"), "inputLayout": "BNSD"}
    npu.run(f"aclnn{FUSED}", *ordered(FUSED, numHeads=1, **named))
    assert ids(npu) == ["unreliable-input"] * unreliable


@pytest.mark.parametrize(("keys", "innerPrecise", "expected"), [(2, 2, 0), (2, 3, 1), (0, 0, 0)])
def test_a_query_that_sees_no_key_in_training(npu, keys, innerPrecise, expected):
    query, cache = (npu.tensor(np.ones((1, 1, count, 16), "f2")) for count in (1, keys))
    named = {"query": query, "key": cache, "value": cache, "inputLayout": "BNSD", "headNum": 1}
    named |= {"attenMask": npu.tensor(np.ones((1, keys), "?")), "sparseMode": 1, "keepProb": 1.0}
    out, peak = npu.empty_tensor(query.shape, "f2"), npu.empty_tensor((1, 1, 1, 8), "f4")
    named |= {"attentionOutOut": out, "softmaxMaxOut": peak}
    named |= {"softmaxSumOut": npu.empty_tensor(peak.shape, "f4"), "innerPrecise": innerPrecise}
    npu.run(f"aclnn{TRAINING}", *ordered(TRAINING, **named))
    assert (out.numpy() == expected).all()
    assert keys or not peak.numpy().any()


@pytest.mark.parametrize(("q", "kv", "peak"), [([3], [1], -2), ([3], None, 0), ([], [1], 0)])
def test_the_start_indices_count_only_together(npu, q, kv, peak):
    x, operator = npu.tensor(np.zeros((1, 1, 1, 16), "f4")), f"{TRAINING}V2"
    named = dict.fromkeys(["query", "key", "value"], x) | {"inputLayout": "BNSD", "headNum": 1}
    named |= {"realShift": npu.tensor(np.ones(1, "f4")), "pseType": 2, "keepProb": 1.0}
    named |= {name: npu.empty_tensor((1, 1, 1, 8)) for name in ("softmaxMaxOut", "softmaxSumOut")}
    named |= {"attentionOutOut": npu.empty_tensor(x.shape), "qStartIdx": q, "kvStartIdx": kv}
    npu.run(f"aclnn{operator}", *ordered(operator, **named))
    assert (named["softmaxMaxOut"].numpy() == peak).all()


@pytest.mark.parametrize(("layout", "expected"), [("BNSD", 2), ("BNSD_BSND", 1)])
def test_the_band_of_one_query_counts_only_with_two_layouts(npu, layout, expected):
    query = npu.tensor(np.ones((1, 1, 1, 64), "f2"))
    cache = npu.tensor(np.repeat([1, 3], 64).reshape(1, 1, 2, 64), "f2")
    named = {"query": query, "key": [cache], "value": [cache], "inputLayout": layout}
    named |= {"attenMask": npu.tensor(np.zeros((1, 1, 2), "?")), "numHeads": 1}
    out = npu.empty_tensor(query.shape, "f2")
    npu.run(f"aclnn{FUSED}", *ordered(FUSED, attentionOut=out, **named))
    assert (out.numpy() == expected).all()


def test_the_gradient_for_no_queries():
    def gradient(keys, dtype="f4", **changed):
        named = dict.fromkeys(["query", "dy", "attentionIn", "dqOut"], T(1, 1, 0, 4))
        named |= dict.fromkeys(["keyIn", "value", "dkOut"], T(1, 1, keys, 4))
        named |= {"dvOut": T(1, 1, keys, 4, dtype=dtype), "headNum": 1, "inputLayout": "BNSD"}
        named |= dict.fromkeys(["softmaxMax", "softmaxSum"], T(1, 1, 0, 8))
        return plan("A2", f"{TRAINING}Grad", *ordered(f"{TRAINING}Grad", **named | changed))

    assert gradient(2).workspace
    assert gradient(0).workspace == 0
    assert gradient(2, "f2").status == gradient(2, softmaxMax=None).status == NULL
    assert gradient(0, "f2").status == 0
    assert gradient(2, headNum=0).status == gradient(2, dy=T(0, 4)).status == INVALID


def test_empty_results_skip_attention_for_training():
    outs = dict.fromkeys(["attentionOutOut", "softmaxMaxOut", "softmaxSumOut"], T(0))
    assert attention(TRAINING, **outs).status == 0


def rotary(soc, x, cos, mode=0):
    return plan(soc, "RotaryPositionEmbedding", T(*x), T(*cos), T(*cos), mode, T(*x))


@pytest.mark.parametrize(
    ("soc", "x", "cos", "mode", "status"),
    [
        ("A2", (4, 2, 64), (4, 1, 64), 0, 0),
        ("A2", (1, 1, 2, 896), (1, 1, 2, 896), 0, 0),
        ("A2", (1, 1, 2, 1024), (1, 1, 2, 1024), 0, LATE),
        ("950", (1, 1, 2, 1024), (1, 1, 2, 1024), 0, 0),
        ("310P", (1, 1, 2, 64), (1, 1, 2, 64), 0, 0),
        ("310P", (1, 1, 2, 48), (1, 1, 2, 48), 0, LATE),
        ("310P", (1, 1, 2, 64), (1, 1, 2, 64), 1, LATE),
        ("A2", (2, 3, 4, 16), (1, 3, 4, 16), 0, LATE),
        ("A2", (2, 3, 4, 16), (1, 1, 1, 16), 0, LATE),
        ("950", (2, 3, 4, 16), (1, 1, 1, 16), 0, 0),
        ("A2", (2, 1, 4, 16), (1, 1, 1, 16), 0, 0),
        ("A2", (2, 8, 2, 16), (1, 1, 2, 16), 0, 0),
        ("A2", (2, 9, 2, 16), (1, 1, 2, 16), 0, LATE),
        ("A2", (2, 2, 8, 12), (1, 1, 8, 12), 0, LATE),
        ("A2", (2, 2, 8, 84), (1, 1, 8, 84), 0, 0),
        ("A2", (2, 3, 4, 16), (1, 3, 1, 16), 1, 0),
        ("A2", (2, 3, 4, 16), (2, 3, 1, 16), 1, LATE),
        ("A2", (2, 3, 4, 16), (1, 1, 1, 16), 1, LATE),
        ("A2", (999, 2, 999, 16), (1, 2, 1, 16), 0, 0),
        ("A2", (1, 2, 1000, 16), (1, 2, 1, 16), 0, LATE),
        ("A2", (27, 2000, 37, 16), (1, 2000, 1, 16), 1, 0),
        ("A2", (25, 2, 40, 16), (1, 2, 1, 16), 1, LATE),
        ("950", (1, 1, 2, 6), (1, 1, 2, 6), 2, LATE),
    ],
)
def test_the_shapes_of_a_rotary_embedding(soc, x, cos, mode, status):
    planned = rotary(soc, x, cos, mode)
    assert planned.status == status
    assert status or planned.workspace


@pytest.mark.parametrize(("soc", "findings"), [("A2", ["unreliable-input"]), ("950", [])])
def test_a_rotary_mode_that_only_the_950_computes(soc, findings):
    planned = rotary(soc, (1, 1, 2, 8), (1, 1, 2, 8), 2)
    assert (planned.status, planned.findings) == (0, findings)


def test_only_an_empty_result_skips_a_rotary_embedding():
    empty, full = T(1, 1, 0, 8), T(1, 1, 2, 8)
    assert plan("A2", "RotaryPositionEmbedding", *[full] * 3, 0, empty)[:2] == (0, 0)
    assert plan("A2", "RotaryPositionEmbedding", *[empty] * 3, 0, full).status == LATE


def test_splitting_heads():
    def split(heads):
        return plan(
            "A2", "TransformBiasRescaleQkv", T(1, 2, 12), T(12), heads, *[T(1, 2, 2, 2)] * 3
        )

    assert split(2).workspace
    assert split(3).status == TILING


@pytest.mark.parametrize(
    ("key", "cos", "layout", "mode", "status", "finding"),
    [
        ((1, 2, 74, 128), (1, 2, 1, 128), 1, "half", 0, None),
        ((1, 2, 75, 128), (1, 2, 1, 128), 1, "half", TILING, "shape-mismatch"),
        ((1, 3, 1, 128), (1, 2, 1, 128), 1, "half", TILING, "shape-mismatch"),
        ((1, 2, 1, 128), (1, 1, 1, 128), 1, "half", TILING, "shape-mismatch"),
        ((1, 2, 1, 128), (1, 2, 1, 128), 1, "third", INVALID, "invalid-value"),
        ((1, 2, 1, 128), (1, 2, 1, 128), 1, "quarter", 0, "unreliable-input"),
        ((1, 2, 1, 128), (1, 2, 1, 128), 3, "half", TILING, "invalid-value"),
        ((1, 2, 1, 64), (1, 2, 1, 64), 1, "half", 0, None),
        ((1, 2, 1, 64), (1, 2, 1, 128), 1, "half", TILING, "shape-mismatch"),
        ((1, 2, 1, 32), (1, 2, 1, 32), 1, "half", TILING, "shape-mismatch"),
    ],
)
def test_rotating_a_query_and_a_key(key, cos, layout, mode, status, finding):
    tensors = T(1, 2, 2, key[-1]), T(*key), T(*cos), T(*cos)
    planned = plan("A2", "ApplyRotaryPosEmbV2", *tensors, layout, mode)
    assert (planned.status, planned.findings) == (status, [finding] * bool(finding))


@pytest.mark.parametrize(
    ("soc", "x", "mask", "bias", "status"),
    [
        ("A2", (6, 2, 4, 5), (3, 4, 5), (2, 4, 5), 0),
        ("A2", (6, 2, 4, 5), (4, 4, 5), (2, 4, 5), TILING),
        ("A2", (1, 6, 2, 4, 5), (3, 4, 5), (2, 4, 5), TILING),
        ("A2", (6, 2, 4, 5), (3, 2, 4, 5), (2, 4, 5), TILING),
        ("A2", (6, 2, 4, 5), (3, 4, 5), (1, 4, 5), TILING),
        ("A2", (1, 1, 1, 7000), (1, 1, 7000), (1, 1, 7000), TILING),
        ("310P", (6, 2, 4, 5), (3, 4, 5), (2, 4, 5), TILING),
    ],
)
def test_the_shapes_of_a_softmax_in_windows(soc, x, mask, bias, status):
    tensors = T(*x), T(*mask), T(*bias)
    assert plan(soc, "MaskedSoftmaxWithRelPosBias", *tensors, 1.0, 0, T(*x)).status == status
