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
from tests.support import generator, pick, random_values

FAST, ACCURATE, LOG = raw.cudnnSoftmaxAlgorithm_t
INSTANCE, CHANNEL = raw.cudnnSoftmaxMode_t


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("mode", [INSTANCE, CHANNEL])
@pytest.mark.parametrize("algo", [FAST, ACCURATE, LOG])
def test_matches_torch(gpu, algo, mode, dtype):
    rng = generator([algo, mode, FLOATS.index(dtype)])
    shape, layout = (2, *rng.integers(2, 5, pick(rng, [2, 3, 4]))), pick(rng, LAYOUTS)
    values, given = random_values(rng, (2, *shape), dtype)
    source, function = variable(values), torch.log_softmax if algo == LOG else torch.softmax
    result = function(source.flatten(1) if mode == INSTANCE else source, 1).reshape(shape)

    head = (gpu.handle(), algo, mode)
    x, y, dy = (
        Placed(gpu, a, layout).as_tensor()
        for a in (values, result.detach().numpy().astype(dtype), given)
    )
    out, dx = (Blended(gpu, rng, shape, dtype, pick(rng, LAYOUTS)) for _ in range(2))
    check(raw.cudnnSoftmaxForward(*head, out.alpha, *x, *out.arguments))
    check(raw.cudnnSoftmaxBackward(*head, dx.alpha, *y, *dy, *dx.arguments))
    out.assert_holds(result)
    dx.assert_holds(gradient(result, source, given))
    assert not gpu.findings


@pytest.mark.parametrize(("algo", "expected"), [(FAST, np.nan), (ACCURATE, 0.5), (LOG, -np.log(2))])
def test_large_inputs_in_place(gpu, algo, expected):
    data = Placed(gpu, np.full((1, 2, 1, 1), 1000, "f4"))
    x = data.as_tensor()
    check(raw.cudnnSoftmaxForward(gpu.handle(), algo, CHANNEL, 1, *x, 0, *x))
    np.testing.assert_allclose(data.numpy(), expected, rtol=1e-6)
    assert not gpu.findings


def test_refusals(gpu):
    head, shape = (gpu.handle(), ACCURATE, CHANNEL, 1), (2, 3, 4, 5)
    x, flat, whole = ones(gpu, shape), ones(gpu, (2, 3)), ones(gpu, shape, "i4")
    assert raw.cudnnSoftmaxForward(*head, *flat, 0, *flat) == BAD_PARAM
    assert raw.cudnnSoftmaxForward(*head, *x, 0, *whole) == BAD_PARAM
    assert raw.cudnnSoftmaxForward(*head, *whole, 0, *whole) == NOT_SUPPORTED
    assert raw.cudnnSoftmaxBackward(*head, *x, *ones(gpu, shape, layout="NHWC"), 0, *x) == BAD_PARAM
    check(raw.cudnnSetTensorNdDescriptor(x[0], raw.CUDNN_DATA_FLOAT, 4, shape, (60, 20, -5, 1)))
    assert raw.cudnnSoftmaxForward(*head, *x, 0, *x) == NOT_SUPPORTED
    assert blamed(gpu) == [
        "xDesc's rank",
        "yDesc's type",
        "xDesc's type",
        "dyDesc's stride",
        "x's stride",
    ]
