"""Fused layers against plain PyTorch on the CPU: aclnn-emu run -- pytest test_layers.py"""

import pytest
import torch
import torch_npu
from torch.nn.functional import silu

pytestmark = pytest.mark.skipif(not torch.npu.is_available(), reason="needs an NPU")

TOKENS, HIDDEN, INNER, EXPERTS, K = 12, 32, 16, 4, 2


def grouped(x, weight, ends, group_type=0):
    """`ends` says where each expert's rows end: rows of x, or with type 2 of the weight."""
    options = {"split_item": 3, "group_type": group_type, "group_list_type": 0}
    return torch_npu.npu_grouped_matmul([x], [weight], group_list=ends, **options)[0]


class GroupedMatmul(torch.autograd.Function):
    """torch_npu gives `npu_grouped_matmul` no gradient."""

    @staticmethod
    def forward(ctx, x, weight, ends):
        ctx.save_for_backward(x, weight, ends)
        return grouped(x, weight, ends)

    @staticmethod
    def backward(ctx, dy):
        x, weight, ends = ctx.saved_tensors
        return grouped(dy, weight.mT, ends), grouped(x.T, dy, ends, 2).view_as(weight), None


def fused_experts(x, logits, up, down):
    weights, experts = logits.softmax(-1).topk(K)
    ends = (experts.view(-1, 1) <= torch.arange(EXPERTS, device=x.device)).sum(0)
    rows, places = torch_npu.npu_moe_token_permute(x, experts)
    rows = torch_npu.npu_swiglu(GroupedMatmul.apply(rows, up, ends))
    return torch_npu.npu_moe_token_unpermute(GroupedMatmul.apply(rows, down, ends), places, weights)


def plain_experts(x, logits, up, down):
    """Every expert computes every token, and most of that gets a weight of 0."""
    weights, experts = logits.softmax(-1).topk(K)
    gate, value = (x @ up).chunk(2, -1)
    shares = torch.zeros_like(logits).scatter(1, experts, weights)
    return torch.einsum("te,eth->th", shares, (silu(gate) * value) @ down)


def assert_near(actual, expected, tolerance):
    """At the scale of the whole tensor, since single elements may be cancellations."""
    limit = tolerance * expected.abs().max().item()
    torch.testing.assert_close(actual.cpu().float(), expected, rtol=0, atol=limit)


@pytest.mark.parametrize("idle", [False, True], ids=["all experts", "an idle expert"])
def test_a_mixture_of_experts_trains(idle):
    torch.manual_seed(0)
    x, logits = torch.randn(TOKENS, HIDDEN).half(), torch.randn(TOKENS, EXPERTS)
    up, down = torch.randn(EXPERTS, HIDDEN, 2 * INNER) / 6, torch.randn(EXPERTS, INNER, HIDDEN) / 4
    logits[:, 1] -= 20 * idle
    inputs, dy = [x, logits, up.half(), down.half()], torch.randn(TOKENS, HIDDEN).half()
    on_npu = [tensor.npu().requires_grad_() for tensor in inputs]
    on_cpu = [tensor.float().requires_grad_() for tensor in inputs]
    actual, expected = fused_experts(*on_npu), plain_experts(*on_cpu)
    actual.backward(dy.npu())
    expected.backward(dy.float())
    assert_near(actual, expected, 4e-3)
    for ours, theirs in zip(on_npu, on_cpu, strict=True):
        assert_near(ours.grad, theirs.grad, 4e-3)


def test_a_w8a8_linear_layer():
    torch.manual_seed(0)
    x, weight = torch.randn(TOKENS, HIDDEN).half(), torch.randn(HIDDEN, INNER)
    scale = weight.abs().amax(0) / 127
    levels = (weight / scale).round().to(torch.int8)
    x_levels, x_scale = torch_npu.npu_dynamic_quant(x.npu())
    y = torch_npu.npu_quant_matmul(
        x_levels, levels.npu(), scale.npu(), pertoken_scale=x_scale, output_dtype=torch.float16
    )
    # From the same levels only the last rounding may differ, so a wrong scale cannot hide.
    assert_near(y, (x_levels.cpu() * x_scale.cpu()[:, None]) @ (levels * scale), 1e-3)
    assert_near(y, x.float() @ weight, 2e-2)
