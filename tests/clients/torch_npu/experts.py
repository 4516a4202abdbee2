"""Each way that torch_npu has to route tokens, against dense PyTorch on the CPU."""

import pytest
import torch
import torch_npu
from torch.testing import assert_close

TOKENS, HIDDEN, EXPERTS, K = 6, 32, 4, 2


@pytest.fixture
def layer():
    """Tokens, logits and each expert's matrix."""
    torch.manual_seed(0)
    shapes = (TOKENS, HIDDEN), (TOKENS, EXPERTS), (EXPERTS, HIDDEN, HIDDEN)
    return [torch.randn(shape) / 3 for shape in shapes]


def dense(x, shares, weight):
    return torch.einsum("te,th,ehn->tn", shares, x, weight)


def best(scores):
    return scores * (scores >= scores.topk(K).values[:, -1:])


def grouped(rows, weight, totals, **options):
    lists = {"group_list": totals.long(), "split_item": 2, "group_type": 0}
    return torch_npu.npu_grouped_matmul([rows], [weight], **lists, **options)[0]


def test_the_first_versions(layer):
    x, logits, weight = (tensor.npu() for tensor in layer)
    shares, ids, numbers = torch_npu.npu_moe_gating_top_k_softmax(logits, k=K)
    rows, places, experts = torch_npu.npu_moe_init_routing(x, numbers, ids, TOKENS)
    rows = grouped(rows, weight, torch_npu.npu_moe_compute_expert_tokens(experts, EXPERTS))
    y = torch_npu.npu_moe_finalize_routing(rows, None, None, None, shares, places, ids)
    assert_close(y.cpu(), dense(layer[0], best(layer[1].softmax(1)), layer[2]))


def test_one_rank_of_a_w8a8_server(layer):
    """It has two of the experts, so some rows of each result are never written."""
    x, logits, weight = layer
    scale = weight.abs().amax(1) / 127
    levels = (weight / scale[:, None]).round().to(torch.int8)
    shares, ids, _ = torch_npu.npu_moe_gating_top_k(logits.npu(), K)
    rows, places, counts, scales = torch_npu.npu_moe_init_routing_v2(
        x.half().npu(),
        ids,
        expert_num=EXPERTS,
        expert_tokens_num_type=1,
        expert_tokens_num_flag=True,
        quant_mode=1,
        active_expert_range=[2, 4],
    )
    quantised = {"scale": [scale[2:].npu()], "per_token_scale": [scales]}
    rows = grouped(
        rows, levels[2:].npu(), counts, group_list_type=1, output_dtype=torch.float16, **quantised
    )
    y = torch_npu.npu_moe_token_unpermute(rows, places.abs(), shares * (ids >= 2))
    expected = dense(x, best(logits.softmax(1))[:, 2:], weight[2:])
    assert_close(y.cpu().float(), expected, rtol=0, atol=0.01)


@pytest.mark.parametrize("pads", [False, True])
def test_training_with_a_routing_map(layer, pads):
    def fused(x, logits, weight):
        probs = best(logits.softmax(1))
        flags = probs > 0
        rows, _, places = torch_npu.npu_moe_token_permute_with_routing_map(
            x, flags, num_out_tokens=TOKENS * (EXPERTS if pads else K), drop_and_pad=pads
        )
        parts = rows.split(TOKENS if pads else flags.sum(0).tolist())
        rows = torch.cat([part @ own for part, own in zip(parts, weight, strict=True)])
        return torch_npu.npu_moe_token_unpermute_with_routing_map(
            rows, places, x.shape, probs=probs, routing_map=flags, drop_and_pad=pads
        )

    assert_same_training(fused, lambda x, logits, w: dense(x, best(logits.softmax(1)), w), layer)


def test_training_a_sigmoid_gate(layer):
    def plain(logits):
        shares = logits.sigmoid().topk(K).values
        return shares / shares.sum(1, keepdim=True)

    def fused(logits):
        return torch_npu.npu_moe_gating_top_k(logits, K, norm_type=1, out_flag=True)[0]

    assert_same_training(fused, plain, layer[1:2])


def assert_same_training(fused, plain, inputs):
    results = []
    for function, device in (fused, "npu"), (plain, "cpu"):
        leaves = [x.to(device, copy=True).requires_grad_() for x in inputs]
        y = function(*leaves)
        results.append([y, *torch.autograd.grad(y.square().sum(), leaves)])
    assert_close(*results, check_device=False)
