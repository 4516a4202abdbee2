"""What torch_npu sends to aclopCompileAndExecute. test_torch_npu.py runs these, with no finding."""

import copy

import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.testing import assert_close


@pytest.fixture(autouse=True)
def repeatable():
    torch.manual_seed(0)
    torch.npu.conv.allow_hf32 = False


@pytest.fixture(params=[False, True], ids=["plain", "internal formats"])
def compiled(request):
    """Every operator that has a single operator then uses it."""
    torch.npu.set_compile_mode(jit_compile=True)
    torch.npu.config.allow_internal_format = request.param
    yield
    torch.npu.synchronize()
    torch.npu.set_compile_mode(jit_compile=False)
    torch.npu.config.allow_internal_format = False


def train_alike(model, loss, *data, tolerance=1e-4):
    """Two steps, and then the parameters and the buffers."""
    moved = copy.deepcopy(model).npu()
    for each, inputs in (model, data), (moved, [x.npu() for x in data]):
        optimiser = torch.optim.SGD(each.parameters(), 0.1, momentum=0.9, foreach=False)
        for _ in range(2):
            optimiser.zero_grad()
            loss(each, *inputs).backward()
            optimiser.step()
    states = {name: values.cpu() for name, values in moved.state_dict().items()}
    assert_close(states, dict(model.state_dict()), rtol=tolerance, atol=tolerance)


def classified(model, inputs, labels):
    return F.cross_entropy(model(inputs).flatten(0, -2), labels.flatten())


def test_a_convolutional_network(compiled):
    model = nn.Sequential(
        *(
            nn.Conv2d(3, 20, 3, 1, 1),
            nn.BatchNorm2d(20),
            nn.ReLU(inplace=True),
            nn.MaxPool2d(3, 2, 1),
        ),
        *(nn.Conv2d(20, 8, 3, bias=False), nn.SiLU(), nn.AvgPool2d(2), nn.AdaptiveAvgPool2d(1)),
        *(nn.Flatten(), nn.Linear(8, 5)),
    )
    train_alike(model, classified, torch.randn(4, 3, 12, 12), torch.randint(5, (4,)))


class Attention(nn.Linear):
    def forward(self, x):
        q, k, v = super().forward(x).chunk(3, -1)
        later = torch.ones(x.shape[1], x.shape[1], device=x.device).triu(1).bool()
        return x + (q @ k.mT / 4).masked_fill(later, -1e4).softmax(-1) @ v


def test_a_transformer(compiled):
    model = nn.Sequential(
        *(
            nn.Embedding(11, 16),
            nn.LayerNorm(16),
            Attention(16, 48),
            nn.GELU("tanh"),
            nn.Linear(16, 11),
        )
    )
    train_alike(model, classified, *torch.randint(11, (2, 3, 5)), tolerance=1e-3)


def test_a_segmenting_network(compiled):
    model = nn.Sequential(
        *(nn.Conv2d(2, 4, 3, 2, 1), nn.LeakyReLU(), nn.Upsample(scale_factor=2)),
        *(nn.ConvTranspose2d(4, 1, 2, 2), nn.Upsample(size=(8, 8), mode="bilinear")),
    )

    def loss(model, images, masks, rows):
        return F.binary_cross_entropy_with_logits(model(images)[:, :, rows], masks)

    train_alike(
        model, loss, torch.randn(2, 2, 8, 8), torch.rand(2, 1, 3, 8), torch.tensor([5, 0, 5])
    )


@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU])
@pytest.mark.parametrize(("layers", "bidirectional"), [(2, False), (2, True)])
def test_recurrent_layers(kind, layers, bidirectional):
    model = kind(3, 4, layers, bidirectional=bidirectional)
    train_alike(model, lambda layer, x: layer(x)[0].square().mean(), torch.randn(5, 2, 3))


def test_packed_sequences():
    def loss(layer, x):
        packed = nn.utils.rnn.pack_padded_sequence(x, [5, 3])
        return nn.utils.rnn.pad_packed_sequence(layer(packed)[0])[0].square().sum()

    train_alike(nn.LSTM(3, 4, 2, bidirectional=True), loss, torch.randn(5, 2, 3))
