"""Attention in blocks: their boundaries, the sparse modes, and the lengths of a captured call."""

import functools
import tracemalloc

import attrs
import numpy as np
import pytest

from aclnn_emu import raw
from emu_core.kernels.attention import dot_product
from tests.aclnn.ops.test_attention_rules import ordered
from tests.aclnn.oracle import load_oracles
from tests.support import ids

VARLEN, FUSED = "FlashAttentionVarLenScoreV5", "FusedInferAttentionScoreV4"


@pytest.mark.parametrize(
    ("operator", "name", "options"),
    [
        *(("FlashAttentionScoreGradV3", "training", {"mode": mode}) for mode in (1, 4, 6)),
        *(("FlashAttentionScoreV3", "training", {"mode": mode}) for mode in (0, 2)),
        *((VARLEN, "training", {"mode": mode}) for mode in (1, 6, 7, 8)),
        ("FlashAttentionUnpaddingScoreGradV5", "training", {"mode": 3}),
        ("FlashAttentionUnpaddingScoreGradV3", "training", {"mode": 0}),
        (FUSED, "inference", {}),
        (FUSED, "sinks", {"mode": 4}),
        *(
            ("FusedInferAttentionScoreV2", "quantised_cache", {"storage": storage})
            for storage in ("pages", "strips", "nibbles")
        ),
    ],
)
def test_tiny_blocks_give_the_same_values(monkeypatch, operator, name, options):
    monkeypatch.setattr(dot_product, "BLOCK_SIZE", 40)
    (oracle,) = [o for o in load_oracles()[f"aclnn{operator}"] if o.function.__name__ == name]
    attrs.evolve(oracle, function=functools.partial(oracle.function, **options)).check()


def trained(npu, x, **named):
    """The result for TND's x as queries, keys and values."""
    given, out = npu.tensor(x), npu.empty_tensor(x.shape, x.dtype)
    sums = [npu.empty_tensor((*x.shape[:2], 8), "f4") for _ in range(2)]
    usual = {"query": given, "key": given, "value": given, "attentionOutOut": out, "pseType": 1}
    usual |= {"softmaxMaxOut": sums[0], "softmaxSumOut": sums[1], "inputLayout": "TND"}
    usual |= {"headNum": x.shape[1], "keepProb": 1.0, "scaleValue": 1.0}
    usual |= dict.fromkeys(["actualSeqQLen", "actualSeqKvLen"], named.pop("ends", [len(x)]))
    npu.run(f"aclnn{VARLEN}", *ordered(VARLEN, **usual | named))
    return out


def test_no_array_has_every_score(npu, monkeypatch):
    monkeypatch.setattr(dot_product, "BLOCK_SIZE", 1 << 14)
    x = np.ones((1024, 1, 4), "f4")
    trained(npu, x[:8]).numpy()
    tracemalloc.start()
    trained(npu, x).numpy()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1024 * 1024


def test_the_last_rows_of_a_bias_stand_for_all_of_it(npu):
    x = np.random.default_rng(0).normal(size=(1040, 1, 2)).astype("f4")
    causal = {"attenMask": npu.tensor(np.triu(np.ones((2048, 2048), "?"), 1)), "sparseMode": 2}
    causal["ends"], behind = [1030, 1040], np.arange(6, 1030)[:, None] - np.arange(1030)
    rows, slope = npu.tensor(-behind[None, None] / 64, "f4"), npu.tensor([1 / 64], "f4")
    from_rows = trained(npu, x, realShift=rows, pseType=0, **causal).numpy()
    from_slope = trained(npu, x, realShift=slope, pseType=2, **causal).numpy()
    np.testing.assert_allclose(from_rows, from_slope, atol=1e-5)


def test_rows_in_no_sequence_are_left_unwritten(npu):
    out = trained(npu, np.ones((4, 1, 2), "f4"), ends=[1, 3, 0])
    assert (out[:3].numpy() == 1).all()
    assert not npu.findings
    npu.run("aclnnAbs", out, npu.empty_tensor(out.shape, "f4"))
    assert ids(npu) == ["unwritten-read"]


def decoding(npu, **changed):
    query, cache = (npu.tensor(np.ones((1, 1, count, 16), "f2")) for count in (1, 8))
    named = {"query": query, "key": [cache], "value": [cache], "inputLayout": "BNSD"}
    named |= {"attentionOut": npu.empty_tensor(query.shape, "f2"), "numHeads": 1}
    return named | changed


def test_a_padding_that_leaves_no_room_is_found_when_the_work_runs(npu):
    named = decoding(npu, actualSeqLengthsKv=[6], kvPaddingSize=npu.tensor([3], "i8"))
    npu.run(f"aclnn{FUSED}", *ordered(FUSED, **named))
    assert not named["attentionOut"].numpy().any()
    assert "kvPaddingSize is 3, outside [0, 3)" in npu.findings[0].message


def test_the_largest_workspace_ignores_the_lengths_and_serves_them_all(npu):
    mask = npu.tensor(np.zeros((1, 16), "?"))[:, ::2]

    def size(call, length):
        named = decoding(npu, attenMask=mask, actualSeqLengthsKv=raw.aclCreateIntArray([length], 1))
        named |= dict.fromkeys(["key", "value"], raw.aclCreateTensorList(named["key"], 1))
        found, executor, status = getattr(raw, f"aclnn{FUSED}{call}")(*ordered(FUSED, **named))
        assert (status, raw.aclDestroyAclOpExecutor(executor)) == (0, 0)
        return found

    assert size("GetMaxWorkspaceSize", 99) >= max(size("GetWorkspaceSize", n) for n in (1, 8))
