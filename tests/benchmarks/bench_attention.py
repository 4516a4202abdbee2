"""Attention over a long sequence: its temporaries, and its time beside PyTorch's."""

import tracemalloc

import numpy as np
import torch

import aclnn_emu
from tests.aclnn.ops.test_attention_rules import ordered
from tests.benchmarks.timing import ratio

LENGTH, HEADS, WIDTH = 16384, 2, 128
OPERATORS = "FlashAttentionScore", "FlashAttentionScoreGrad", "FusedInferAttentionScoreV4"


def calls(npu, x):
    """Causal attention of x to itself, for each operator."""
    given, (out, *gradients) = npu.tensor(x), (npu.empty_tensor(x.shape, x.dtype) for _ in range(4))
    peak, total = (npu.empty_tensor((*x.shape[:3], 8), "f4") for _ in range(2))
    named = dict.fromkeys(["query", "key", "keyIn", "value", "dy"], given)
    named |= dict.fromkeys(["attentionOutOut", "attentionIn", "attentionOut"], out)
    named |= dict(zip(["dqOut", "dkOut", "dvOut"], gradients, strict=True))
    named |= {
        "softmaxMaxOut": peak,
        "softmaxMax": peak,
        "softmaxSumOut": total,
        "softmaxSum": total,
    }
    named |= {"attenMask": npu.tensor(np.triu(np.ones((2048, 2048), "?"), 1)), "sparseMode": 3}
    named |= {"headNum": HEADS, "numHeads": HEADS, "inputLayout": "BNSD", "keepProb": 1.0}
    for name in OPERATORS:
        lists = {"key": [given], "value": [given]} if "Infer" in name else {}
        arguments = ordered(name, **named | lists, scaleValue=WIDTH**-0.5)
        yield name, lambda name=name, arguments=arguments: npu.run(f"aclnn{name}", *arguments), out


def rows():
    x = np.random.default_rng(0).normal(size=(1, HEADS, LENGTH, WIDTH)).astype("f2")
    theirs = torch.tensor(x).float()

    def peer():
        return torch.nn.functional.scaled_dot_product_attention(*[theirs] * 3, is_causal=True)

    with aclnn_emu.Session() as npu:
        listed, expected = list(calls(npu, x)), peer()
        for name, work, out in listed:
            tracemalloc.start()
            work()
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            np.testing.assert_allclose(out.numpy(), expected, atol=4e-3)
            yield f"MB for {name} at {LENGTH:,}", peak, 256
        yield f"causal attention at {LENGTH:,} / PyTorch", ratio(listed[0][1], peer, runs=2), None
