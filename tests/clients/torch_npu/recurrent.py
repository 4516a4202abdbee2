"""LSTMs and GRUs in training, against the CPU. test_torch_npu.py runs these."""

import copy

import pytest
import torch
from torch import nn
from torch.testing import assert_close


def train_alike(model, loss, x):
    moved = copy.deepcopy(model).npu()
    for each, inputs in (model, x), (moved, x.npu()):
        optimiser = torch.optim.SGD(each.parameters(), 0.1, foreach=False)
        for _ in range(2):
            optimiser.zero_grad()
            loss(each, inputs).backward()
            optimiser.step()
    states = {name: values.cpu() for name, values in moved.state_dict().items()}
    assert_close(states, dict(model.state_dict()), rtol=1e-4, atol=1e-4)


@pytest.fixture(autouse=True)
def repeatable():
    torch.manual_seed(0)


@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU])
@pytest.mark.parametrize(
    "options",
    [{}, {"batch_first": True}, {"bidirectional": True, "bias": False}, {"num_layers": 2}],
    ids=str,
)
def test_a_layer(kind, options):
    def loss(layer, x):
        y, last = layer(x)
        return y.square().sum() + last[-1].sum()

    train_alike(kind(3, 4, **options), loss, torch.randn(5, 2, 3))


def test_the_fused_cell():
    def loss(cell, x):
        h, c = cell(x[0])
        if x.is_cpu:
            h, c = cell(x[1], (h, c))
        else:  # nn.LSTMCell itself takes a single operator
            gates = x[1] @ cell.weight_ih.T, h @ cell.weight_hh.T
            h, c, _ = torch.ops.aten._thnn_fused_lstm_cell(*gates, c, cell.bias_ih, cell.bias_hh)
        return (h * c).sum()

    train_alike(nn.LSTMCell(3, 4), loss, torch.randn(2, 2, 3))
