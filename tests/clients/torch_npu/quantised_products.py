"""Linear layers and experts with quantised weights, against the CPU."""

import pytest
import torch
import torch.nn.functional as F
import torch_npu

torch.npu.config.allow_internal_format = True
NZ = 29


def by_row(values, top=127):
    scale = values.abs().amax(-1) / top
    return (values / scale[..., None]).round(), scale


def close(got, want, tolerance=2e-3):
    torch.testing.assert_close(got.cpu().float(), want, atol=tolerance, rtol=tolerance)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize("layout", ["transposed", "tiled"])
def test_a_w8a8_linear_layer(layout):
    layer, x = torch.nn.Linear(72, 40).requires_grad_(False), torch.randn(5, 72).half()
    weight, scale = by_row(layer.weight)
    there = weight.char().npu().t()
    if layout == "tiled":
        there = torch_npu.npu_format_cast(there.contiguous(), NZ)
    levels, token_scale = torch_npu.npu_dynamic_quant(x.npu())
    terms = {"pertoken_scale": token_scale, "bias": layer.bias.npu()}
    got = torch_npu.npu_quant_matmul(levels, there, scale.npu(), **terms, output_dtype=torch.half)
    rows, steps = by_row(x.float())
    close(got, F.linear(rows * steps[:, None], weight * scale[:, None], layer.bias))
    close(got, layer(x.float()), 3e-2)


def test_static_scales_and_an_int8_result():
    x, weight = torch.randint(-9, 9, (3, 32)), torch.randint(-9, 9, (32, 16))
    scale, offset = torch.full([16], 0.125), torch.arange(16.0)
    got = torch_npu.npu_quant_matmul(
        x.char().npu(), weight.char().npu(), scale.npu(), offset=offset.npu()
    )
    close(got, ((x @ weight * scale).round() + offset).clamp(-128, 127), 0)


@pytest.mark.parametrize("tiled", [False, True])
def test_a_w4a16_linear_layer(tiled):
    x, weight, scale = (
        torch.randn(3, 128).half(),
        torch.randint(-8, 8, (128, 64)),
        torch.rand(2, 64).half(),
    )
    there = weight.int().npu()
    packed = torch_npu.npu_convert_weight_to_int4pack(
        torch_npu.npu_format_cast(there, NZ) if tiled else there
    )
    got = torch_npu.npu_weight_quant_batchmatmul(
        x.npu(), packed, scale.npu(), antiquant_group_size=64
    )
    close(got, x.float() @ (weight * scale.float().repeat_interleave(64, 0)))


def test_w8a8_experts():
    x, sizes = torch.randn(5, 32), [2, 0, 3]
    (rows, steps), ends = by_row(x), torch.tensor(sizes).cumsum(0).npu()
    (up, up_scale), (down, down_scale) = (
        by_row(torch.randn(3, 64, 32)),
        by_row(torch.randn(3, 32, 32)),
    )
    tiled = [torch_npu.npu_format_cast(w.mT.contiguous().char().npu(), NZ) for w in (up, down)]
    hidden, hidden_scale, _ = torch_npu.npu_grouped_matmul_swiglu_quant(
        rows.char().npu(), tiled[0], ends, up_scale.npu(), steps.npu()
    )
    terms = {"scale": [down_scale.npu()], "per_token_scale": [hidden_scale], "group_list": ends}
    (got,) = torch_npu.npu_grouped_matmul(
        [hidden], [tiled[1]], **terms, split_item=2, group_type=0, output_dtype=torch.half
    )
    want = []
    for at, part in enumerate((rows * steps[:, None]).split(sizes)):
        gate, passed = F.linear(part, up[at] * up_scale[at, :, None]).chunk(2, 1)
        levels, scale = by_row(F.silu(gate) * passed)
        want.append(F.linear(levels * scale[:, None], down[at] * down_scale[at, :, None]))
    close(got, torch.cat(want))
