import numpy as np
import pytest
import torch
from torch.nn import functional

from cudnn_emu import check, raw
from tests.cudnn.convolutions import activation_of
from tests.cudnn.support import FLOATS, Placed, tensor_of
from tests.support import assert_sums_close, generator, pick, random_values

SIGMOID, RELU, TANH, CLIPPED, ELU, IDENTITY, SWISH = raw.cudnnActivationMode_t
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED
BY_TORCH = {
    SIGMOID: torch.sigmoid,
    RELU: torch.relu,
    TANH: torch.tanh,
    CLIPPED: lambda x: torch.relu(x).clamp(max=0.75),
    ELU: lambda x: functional.elu(x, 0.75),
    SWISH: lambda x: functional.silu(1.5 * x) / 1.5,
}


def test_the_descriptor_keeps_what_was_set(gpu):
    desc = check(raw.cudnnCreateActivationDescriptor())
    assert raw.cudnnGetActivationDescriptorSwishBeta(desc) == (1, 0)
    check(raw.cudnnSetActivationDescriptorSwishBeta(desc, 3))
    check(raw.cudnnSetActivationDescriptor(desc, ELU, 1, 0.1))
    assert raw.cudnnSetActivationDescriptor(desc, 7, 0, 2) == BAD_PARAM
    assert raw.cudnnGetActivationDescriptor(desc) == (ELU, 1, 0.1, 0)
    assert raw.cudnnGetActivationDescriptorSwishBeta(desc) == (3, 0)
    assert [raw.cudnnDestroyActivationDescriptor(desc) for _ in range(2)] == [0, BAD_PARAM]


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("mode", BY_TORCH)
@pytest.mark.parametrize(("alpha", "beta"), [(1, 0), (-1.5, 0.25)])
def test_matches_torch(gpu, mode, dtype, alpha, beta):
    rng = generator([mode, FLOATS.index(dtype)])
    layout, shape = pick(rng, ["NCHW", "NHWC", "gaps"]), (2, 3, 4, 5, 2)[: rng.integers(3, 6)]
    x, dy, prior = (random_values(rng, shape, dtype) for _ in range(3))
    leaf = torch.tensor(x.astype("f8"), requires_grad=True)
    result = BY_TORCH[mode](leaf)
    result.backward(torch.tensor(dy.astype("f8")))
    result, kept = result.detach().numpy(), beta * prior.astype("f8")

    head, start = (gpu.handle(), activation_of(mode), alpha), prior if beta else prior * np.nan
    y, dx = Placed(gpu, start.astype(dtype)), Placed(gpu, start.astype(dtype), layout)
    y_in, dy, x = (Placed(gpu, v, layout).as_tensor() for v in (result.astype(dtype), dy, x))
    check(raw.cudnnActivationForward(*head, *x, beta, *y.as_tensor()))
    check(raw.cudnnActivationBackward(*head, *y_in, *dy, *x, beta, *dx.as_tensor()))
    assert_sums_close(y.numpy(), alpha * result + kept)
    assert_sums_close(dx.numpy(), alpha * leaf.grad.numpy() + kept)
    assert not gpu.findings


def in_place(gpu, desc, values, alpha=1):
    x = Placed(gpu, values.reshape(1, 1, -1))
    check(raw.cudnnActivationForward(gpu.handle(), desc, alpha, *x.as_tensor(), 0, *x.as_tensor()))
    return x.numpy().ravel()


@pytest.mark.parametrize(("nan", "expected"), [(0, 0), (1, np.nan)])
@pytest.mark.parametrize(("mode", "top"), [(RELU, 2), (CLIPPED, 0.75)])
def test_a_relu_drops_nan_unless_told_to_keep_it(gpu, mode, top, nan, expected):
    y = in_place(gpu, activation_of(mode, nan), np.array([-1, np.nan, 2], "f4"))
    np.testing.assert_array_equal(y, [0, expected, top])
    assert not gpu.findings


def test_int8_saturates(gpu):
    y = in_place(gpu, activation_of(RELU), np.array([-5, 3, 100], "i1"), alpha=1.5)
    assert y.tolist() == [0, 4, 127]


@pytest.mark.parametrize("mode", BY_TORCH)
def test_backward_needs_only_one_of_x_and_y(gpu, mode):
    given, absent = Placed(gpu, np.ones((1, 1, 4), "f4")).as_tensor(), (None, None)
    head, dx = (gpu.handle(), activation_of(mode), 1), (given[0], gpu.empty(4))
    with_y = raw.cudnnActivationBackward(*head, *given, *given, *absent, 0, *dx)
    with_x = raw.cudnnActivationBackward(*head, *absent, *given, *given, 0, *dx)
    assert (with_y, with_x) == ((0, BAD_PARAM) if mode in (SIGMOID, TANH, ELU) else (BAD_PARAM, 0))


SHAPE = [2, 4, 2, 2]


@pytest.mark.parametrize(
    ("mode", "x", "y", "forward", "backward"),
    [
        (IDENTITY, [SHAPE], [SHAPE], BAD_PARAM, BAD_PARAM),
        (RELU, [SHAPE], [[2, 4, 2, 1]], BAD_PARAM, NOT_SUPPORTED),
        (RELU, [SHAPE], [[2, 4, 2]], BAD_PARAM, BAD_PARAM),
        (RELU, [[2, 4]], [[2, 4]], BAD_PARAM, BAD_PARAM),
        (RELU, [SHAPE], [SHAPE, raw.CUDNN_DATA_HALF], BAD_PARAM, NOT_SUPPORTED),
        (RELU, [SHAPE], [SHAPE, 0, raw.CUDNN_TENSOR_NHWC], 0, NOT_SUPPORTED),
        (RELU, *[[SHAPE, raw.CUDNN_DATA_INT8]] * 2, 0, NOT_SUPPORTED),
        (RELU, *[[SHAPE, raw.CUDNN_DATA_INT32]] * 2, NOT_SUPPORTED, NOT_SUPPORTED),
    ],
)
def test_refusals(gpu, mode, x, y, forward, backward):
    head = gpu.handle(), activation_of(mode), 1
    x, y = ((tensor_of(*described), gpu.buffer(np.ones(32, "f4"))) for described in (x, y))
    assert raw.cudnnActivationForward(*head, *x, 0, *y) == forward
    assert raw.cudnnActivationBackward(*head, *x, *x, *x, 0, *y) == backward


def test_in_place_needs_equal_strides(gpu):
    x, nhwc = gpu.empty(32), tensor_of(SHAPE, format=raw.CUDNN_TENSOR_NHWC)
    head = gpu.handle(), activation_of(RELU), 1
    assert raw.cudnnActivationForward(*head, tensor_of(SHAPE), x, 0, nhwc, x) == BAD_PARAM
    assert "yDesc's stride" in raw.cudnnGetLastErrorString(200)
