import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.cudnn.blending import (
    BAD_PARAM,
    LAYOUTS,
    NOT_SUPPORTED,
    Blended,
    blamed,
    gradient,
    ones,
    variable,
)
from tests.cudnn.support import FLOATS, Placed
from tests.support import BF16, generator, pick, random_values

ALPHA, BETA, K = 0.5, 0.75, 2.0


def lrn_of(size):
    desc = check(raw.cudnnCreateLRNDescriptor())
    check(raw.cudnnSetLRNDescriptor(desc, size, ALPHA, BETA, K))
    return desc


@pytest.mark.parametrize("dtype", FLOATS[:3])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 16])
def test_cross_channel_matches_torch(gpu, size, dtype):
    rng = generator([size, FLOATS.index(dtype)])
    shape = (2, 6, *rng.integers(1, 4, pick(rng, [1, 2, 3])))
    layouts = LAYOUTS if len(shape) < 5 else ["NCHW"]
    values, given = random_values(rng, (2, *shape), dtype)
    source = variable(values)
    # An even window reaches further back in PyTorch, and further ahead in cuDNN.
    result = torch.nn.functional.local_response_norm(source.flip(1), size, ALPHA, BETA, K).flip(1)

    head = (gpu.handle(), lrn_of(size), 0)
    x, dy = (Placed(gpu, a, pick(rng, layouts)).as_tensor() for a in (values, given))
    y, dx = (Blended(gpu, rng, shape, dtype, pick(rng, layouts)) for _ in range(2))
    check(raw.cudnnLRNCrossChannelForward(*head, y.alpha, *x, *y.arguments))
    check(raw.cudnnLRNCrossChannelBackward(*head, dx.alpha, None, None, *dy, *x, *dx.arguments))
    y.assert_holds(result)
    dx.assert_holds(gradient(result, source, given))
    assert not gpu.findings


def divided(x, means, size):
    """One window at a time."""
    y = torch.zeros_like(x)
    for place in np.ndindex(x.shape[2:]):
        window = x[(..., *(slice(max(i - (size - 1) // 2, 0), i + size // 2 + 1) for i in place))]
        at = (..., *place)
        spread = (window.flatten(2) - means[at][..., None]).square().sum(2) / size ** len(place)
        y[at] = x[at] / (K + ALPHA * spread) ** BETA
    return y


@pytest.mark.parametrize("seed", range(18))
def test_divisive(gpu, seed):
    rng = generator(seed)
    dtype, size, centred = FLOATS[seed % 3], [2, 3, 5][seed // 3 % 3], seed < 9
    shape, layout = (2, 2, *rng.integers(2, 5, pick(rng, [2, 3]))), pick(rng, LAYOUTS)
    values, centres, given = random_values(rng, (3, *shape), dtype)
    source, means = variable(values), variable(centres * centred)
    result = divided(source, means, size)

    x, *rest = (Placed(gpu, a, layout) for a in (values, centres, given, values, values))
    m, dy, *temps = (placed.memory for placed in rest)
    y, dx, dm = (Blended(gpu, generator(seed), shape, dtype, layout) for _ in range(3))
    head = (gpu.handle(), lrn_of(size), 0, y.alpha, *x.as_tensor(), m if centred else None)
    check(raw.cudnnDivisiveNormalizationForward(*head, *temps, *y.arguments))
    d_means = dm.placed.memory if centred else None
    check(raw.cudnnDivisiveNormalizationBackward(*head, dy, *temps, *dx.arguments, d_means))
    y.assert_holds(result)
    if size % 2:  # otherwise hardware's dx is not the gradient
        dx.assert_holds(gradient(result, source, given))
    if centred:
        dm.assert_holds(gradient(result, means, given))
    assert not gpu.findings


@pytest.mark.parametrize(
    ("values", "argument"),
    [
        ((0, 1, 1, 1), "lrnN"),
        ((17, 1, 1, 1), "lrnN"),
        ((5, 1, 0, 1), "lrnBeta"),
        ((5, 1, 1, 0), "lrnK"),
    ],
)
def test_a_refused_descriptor_keeps_its_defaults(gpu, values, argument):
    desc = check(raw.cudnnCreateLRNDescriptor())
    assert raw.cudnnSetLRNDescriptor(desc, *values) == BAD_PARAM
    assert check(raw.cudnnGetLRNDescriptor(desc)) == (5, 1e-4, 0.75, 2)
    assert blamed(gpu) == [argument]


def test_mistakes(gpu):
    handle, desc, shape = gpu.handle(), lrn_of(3), (1, 2, 3, 4)
    x, y, brain = ones(gpu, shape), ones(gpu, shape), ones(gpu, shape, BF16)
    volume, wide = ones(gpu, (*shape, 2), layout="NHWC"), ones(gpu, (1, 2, 3, 5))
    head = (handle, desc, 0, 1)
    assert raw.cudnnLRNCrossChannelForward(*head, *brain, 0, *brain) == NOT_SUPPORTED
    assert raw.cudnnLRNCrossChannelForward(*head, *volume, 0, *volume) == BAD_PARAM
    assert raw.cudnnLRNCrossChannelBackward(*head, *y, *wide, *x, 0, *y) == NOT_SUPPORTED
    assert raw.cudnnDivisiveNormalizationForward(*head, *x, None, None, None, 0, *y) == BAD_PARAM
    check(raw.cudnnLRNCrossChannelForward(handle, desc, 99, 1, *x, 0, *y))
    assert blamed(gpu) == ["xDesc's type", "xDesc's stride", "dyDesc's shape", "temp", "lrnMode"]
