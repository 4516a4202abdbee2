"""The axes that batch normalisation does not reach."""

import pytest
import torch
from torch.nn import functional

from emu_core.kernels.norm import normalisation as kernels
from tests.support import assert_sums_close, generator


def layer(x, scale, bias):
    return functional.layer_norm(x, (4, 5), scale[0], bias[0], 0.1)


def instance(x, scale, bias):
    return functional.instance_norm(x, weight=scale.ravel(), bias=bias.ravel(), eps=0.1)


def rms(x, scale, bias):
    return functional.rms_norm(x, (4, 5), scale[0], 0.1) + bias


@pytest.mark.parametrize(
    ("oracle", "axes", "affine"),
    [(layer, (1, 2), (1, 4, 5)), (instance, (2,), (1, 4, 1)), (rms, (1, 2), (1, 4, 5))],
)
def test_against_autograd(oracle, axes, affine):
    rng, centred = generator(0), oracle is not rms
    (x, dy), (scale, bias) = rng.normal(size=(2, 3, 4, 5)), rng.normal(size=(2, *affine))
    leaves = [torch.tensor(values, requires_grad=True) for values in (x, scale, bias)]
    y = oracle(*leaves)
    y.backward(torch.tensor(dy))

    standard, mean, _, inverse = kernels.standardise(x, axes, 0.1, centred)
    assert_sums_close(kernels.rescale(standard, scale, bias), y.detach())
    assert_sums_close(kernels.normalise(x, mean, inverse, scale, bias), y.detach())
    gradients = kernels.normalise_backward(dy, x, mean, inverse, scale, axes, centred)
    for actual, leaf in zip(gradients, leaves, strict=True):
        assert_sums_close(actual, leaf.grad)
