import numpy as np
import pytest
import torch.nn.functional as F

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
from tests.cudnn.support import FLOATS, Placed, tensor_of
from tests.support import generator, pick, random_values

MAX, INCLUDE, EXCLUDE, DETERMINISTIC = raw.cudnnPoolingMode_t


def pooling_of(mode=MAX, size=(2, 2), padding=(0, 0), stride=(2, 2), nan=raw.CUDNN_PROPAGATE_NAN):
    desc = check(raw.cudnnCreatePoolingDescriptor())
    check(raw.cudnnSetPoolingNdDescriptor(desc, mode, nan, len(size), size, padding, stride))
    return desc


@pytest.mark.parametrize("seed", range(64))
def test_matches_torch(gpu, seed):
    rng = generator(seed)
    dtype, mode, axes = FLOATS[seed % 4], seed // 4 % 4, pick(rng, [2, 3])
    size, stride = rng.integers(1, 5, (2, axes)).tolist()
    padding, layout = [int(rng.integers(k // 2 + 1)) for k in size], pick(rng, LAYOUTS)
    values = np.round(random_values(rng, (2, 3, *rng.integers(4, 8, axes)), "f4") * 2)  # with ties
    source = variable(values)
    if mode in (INCLUDE, EXCLUDE):
        average = getattr(F, f"avg_pool{axes}d")
        result = average(source, size, stride, padding, count_include_pad=mode == INCLUDE)
    else:
        result = getattr(F, f"max_pool{axes}d")(source, size, stride, padding)

    head = (gpu.handle(), pooling_of(mode, size, padding, stride))
    x = Placed(gpu, values.astype(dtype), layout).as_tensor()
    assert check(raw.cudnnGetPoolingNdForwardOutputDim(head[1], x[0], axes + 2)) == [*result.shape]
    out = Blended(gpu, rng, result.shape, dtype, pick(rng, LAYOUTS))
    check(raw.cudnnPoolingForward(*head, out.alpha, *x, *out.arguments))
    out.assert_holds(result)

    given = random_values(rng, tuple(result.shape), dtype)
    y, dy = (
        Placed(gpu, a, layout).as_tensor() for a in (result.detach().numpy().astype(dtype), given)
    )
    if mode in (INCLUDE, EXCLUDE):
        x = y = (None, None)
    dx = Blended(gpu, rng, values.shape, dtype, layout)
    check(raw.cudnnPoolingBackward(*head, dx.alpha, *y, *dy, *x, *dx.arguments))
    dx.assert_holds(gradient(result, source, given))
    assert not gpu.findings


def pooled(gpu, desc, row, extent, dtype="f4"):
    x, y = Placed(gpu, np.array([[[row]]], dtype)), Placed(gpu, np.ones((1, 1, 1, extent), dtype))
    check(raw.cudnnPoolingForward(gpu.handle(), desc, 1, *x.as_tensor(), 0, *y.as_tensor()))
    return y.numpy().ravel()


@pytest.mark.parametrize(("nan", "first"), [(0, 1), (1, np.nan)])
def test_nan(gpu, nan, first):
    desc = pooling_of(MAX, (1, 2), nan=nan)
    np.testing.assert_equal(pooled(gpu, desc, [np.nan, 1, 2, 3], 2), [first, 3])


@pytest.mark.parametrize(
    ("mode", "expected"), [(MAX, [4, 6]), (INCLUDE, [3, 3]), (EXCLUDE, [3, 6])]
)
def test_the_output_may_be_rounded_up_or_cropped(gpu, mode, expected):
    desc = pooling_of(mode, (1, 2))
    assert pooled(gpu, desc, [2, 4, 6], 2, "i1").tolist() == expected
    assert pooled(gpu, desc, [2, 4, 6, 8], 1).tolist() == expected[:1]
    assert not gpu.findings
    pooled(gpu, desc, [2, 4, 6], 3)
    assert blamed(gpu) == ["yDesc's shape"]


def test_vectorised_data(gpu):
    stored = random_values(generator(0), (1, 2, 2, 2, 4), "i1")  # N, C / 4, H, W, 4
    vector = (raw.CUDNN_DATA_INT8x4, raw.CUDNN_TENSOR_NCHW_VECT_C)
    x, y = tensor_of((1, 8, 2, 2), *vector), tensor_of((1, 8, 1, 1), *vector)
    out = gpu.empty(8, "i1")
    check(raw.cudnnPoolingForward(gpu.handle(), pooling_of(), 1, x, gpu.buffer(stored), 0, y, out))
    assert out.numpy().tolist() == stored.max((2, 3)).ravel().tolist()
    assert not gpu.findings


def test_descriptor(gpu):
    desc = pooling_of()
    check(raw.cudnnSetPooling2dDescriptor(desc, EXCLUDE, 0, 3, 4, 1, 2, 5, 6))
    assert raw.cudnnSetPooling2dDescriptor(desc, MAX, 0, 3, 4, 1, 2, 0, 6) == BAD_PARAM
    assert raw.cudnnSetPoolingNdDescriptor(desc, MAX, 0, 7, *[[1] * 7] * 3) == NOT_SUPPORTED
    assert check(raw.cudnnGetPooling2dDescriptor(desc)) == (EXCLUDE, 0, 3, 4, 1, 2, 5, 6)
    assert check(raw.cudnnGetPoolingNdDescriptor(desc, 3))[2:] == (
        2,
        [3, 4, 0],
        [1, 2, 0],
        [5, 6, 0],
    )
    assert check(raw.cudnnGetPooling2dForwardOutputDim(desc, tensor_of((1, 2, 6, 5)))) == (
        1,
        2,
        2,
        1,
    )
    assert (
        raw.cudnnGetPooling2dForwardOutputDim(pooling_of(), tensor_of((1, 2, 1, 5)))[-1]
        == BAD_PARAM
    )


@pytest.mark.parametrize(
    ("shape", "dtype", "status", "argument"),
    [
        ((1, 3, 2, 2), "f4", BAD_PARAM, "yDesc's shape"),
        ((1, 2, 2), "f4", BAD_PARAM, "yDesc's rank"),
        ((1, 2, 2, 2), "f2", BAD_PARAM, "yDesc's type"),
        ((1, 2, 2, 2), "i4", NOT_SUPPORTED, "yDesc's type"),
    ],
)
def test_forward_refusals(gpu, shape, dtype, status, argument):
    x, y = ones(gpu, (1, 2, 4, 4)), ones(gpu, shape, dtype)
    assert raw.cudnnPoolingForward(gpu.handle(), pooling_of(), 1, *x, 0, *y) == status
    assert blamed(gpu) == [argument]


def test_backward_mistakes(gpu):
    x, y, wide = (ones(gpu, shape) for shape in [(1, 2, 4, 4), (1, 2, 2, 2), (1, 3, 4, 4)])

    def backward(mode, x, dx):
        return raw.cudnnPoolingBackward(gpu.handle(), pooling_of(mode), 1, *y, *y, *x, 0, *dx)

    assert backward(MAX, (None, None), x) == BAD_PARAM
    assert backward(MAX, x, ones(gpu, (1, 2, 4, 4), layout="NHWC")) == BAD_PARAM
    assert backward(INCLUDE, x, wide) == raw.CUDNN_STATUS_SUCCESS
    assert blamed(gpu) == ["xDesc", "dxDesc's stride", "dyDesc's shape"]
