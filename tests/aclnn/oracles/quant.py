"""Quantisation, and products of quantised values."""

import numpy as np
import torch

from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.oracle import BY_FORMULA, Out, oracle
from tests.support import BF16


def channels(draw, whole, dtype=None):
    x = draw.given(draw.rng.integers(-40, 40, draw.shape(1, 4)) / 8)
    axis = draw.axis(x)
    count = 1 if whole else x.shape[axis]
    return x, draw.given(2.0 ** draw.rng.integers(-6, 1, count), dtype), axis


@oracle("Quantize", cases=20, no_nan="NaN has no level")
def quantise(draw):
    x, scale, axis = channels(draw, draw.flag())
    zero = draw.tensor(len(scale), dtype=BF16 if draw.dtype == BF16 else "i4", whole=True)
    zero, dtype = draw.pick(zero, None), np.dtype(draw.pick("i1", "u1", "i4"))
    levels = (x.movedim(axis, -1) / scale + (0 if zero is None else zero)).movedim(-1, axis)
    expected = levels.round().clamp(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return x, scale, zero, NUMPY.key_for(dtype), axis, Out(expected, dtype)


@oracle(
    "FakeQuantPerTensorAffineCachemask",
    "FakeQuantPerChannelAffineCachemask",
    cases=20,
    no_nan="NaN has no level",
)
def fake_quantise(draw):
    whole = "PerTensor" in draw.name
    x, scale, axis = channels(draw, whole, kind := draw.pick("f2", "f4"))
    real = "f2" if draw.dtype == kind == "f2" else "f4"
    zero = draw.tensor(len(scale), dtype="i4" if whole else draw.pick("i4", real), whole=True)
    option, values = draw.pick(0.0, 1.0, 1.0) if whole else axis, x.float().requires_grad_()
    if not whole:
        origin = zero.float() if zero.is_floating_point() else zero.int()
        y = torch.fake_quantize_per_channel_affine(
            values, scale.float(), origin, axis % x.ndim, -8, 7
        )
    elif option:
        y = torch.fake_quantize_per_tensor_affine(values, scale.item(), zero.item(), -8, 7)
    else:
        y = values
    y.sum().backward()
    return x, scale, zero, option, -8, 7, Out(y), Out(values.grad == 1)


@oracle(
    "WeightQuantBatchMatmulV2",
    views=False,
    sums=True,
    no_infinities=BY_FORMULA,
    no_empty="phase 1 refuses every empty input",
)
def weight_quantised(draw):
    m, k, n = draw.int(1, 3), draw.pick(33, 64, 100), draw.int(1, 5)
    group = draw.pick(0, 32)
    by_column = draw.pick((n,), (1, n))
    shape = (-(-k // group), n) if group else draw.pick((1,), (1, 1), by_column)
    x, weight, scale = draw.tensor(m, k), draw.tensor(k, n, dtype="i1"), draw.tensor(*shape)
    offset = draw.pick(None, draw.tensor(*shape))
    bias = draw.pick(None, draw.tensor(n, dtype="f2" if draw.dtype == np.float16 else "f4"))

    def spread(values):
        return values.repeat_interleave(group, 0)[:k] if group else values

    y = x @ ((weight + (0 if offset is None else spread(offset))) * spread(scale))
    return x, weight, scale, offset, None, None, bias, group, Out(y if bias is None else y + bias)
