"""torch.compile with the back ends that need no compiler of the vendor's."""

import copy

import pytest
import torch
import torch_npu  # noqa: F401
from torch import nn
from torch.testing import assert_close


@pytest.fixture(autouse=True)
def fresh():
    torch.manual_seed(0)
    torch.compiler.reset()


@pytest.mark.parametrize("backend", ["eager", "aot_eager", "npugraphs", "npugraph_ex"])
def test_training(backend):
    on_cpu = nn.Sequential(nn.Linear(8, 16), nn.LayerNorm(16), nn.SiLU(), nn.Linear(16, 4))
    on_npu = copy.deepcopy(on_cpu).npu()
    compiled = torch.compile(on_npu, backend=backend, fullgraph=True)
    for x in torch.randn(3, 5, 8):  # to warm up, to capture and to replay
        on_cpu.zero_grad()
        on_npu.zero_grad()
        expected, y = on_cpu(x), compiled(x.npu())
        assert_close(y.cpu(), expected)
        expected.sum().backward()
        y.sum().backward()
        assert_close(on_npu[0].weight.grad.cpu(), on_cpu[0].weight.grad)


def test_a_branch_that_is_captured_after_a_replay():
    first, usual, rare = (
        torch.compile(f, backend="npugraphs")
        for f in (lambda x: x + 1, lambda x: x * 2, lambda x: x * 3)
    )
    for step, (second, factor) in enumerate([(usual, 2)] * 3 + [(rare, 3)] * 3):
        torch.compiler.npugraph_mark_step_begin()
        y = second(first(torch.full((4,), float(step)).npu()))
        assert y.tolist() == [(step + 1) * factor] * 4
        del y
