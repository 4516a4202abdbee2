"""Batch normalisation with an add and a ReLU fused on. It spans the axes on which scale has 1."""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.norm import normalisation as norm
from emu_core.kernels.numeric import kernel


@kernel
def infer(
    x: Array, scale: Array, bias: Array, mean: Array, variance: Array, epsilon: float
) -> Array:
    return norm.normalise(x, mean, norm.inverse_deviation(variance, epsilon), scale, bias)


@kernel
def train(
    x: Array,
    scale: Array,
    bias: Array,
    z: Array | None,
    relu: Callable[[Array], Array] | None,
    epsilon: float,
) -> tuple[Array | None, ...]:
    """y, the running mean and variance, the saved mean and inverse, and where a sum is positive."""
    y, mean, variance, inverse = norm.standardise(x, norm.shared_axes(scale.shape), epsilon)
    norm.rescale(y, scale, bias)
    if z is not None:
        y += z
    unbiased, passed = norm.unbiased(variance, x.size // scale.size), None if z is None else y > 0
    return relu(y) if relu else y, mean, unbiased, mean, inverse, passed


@kernel
def backward(
    x: Array,
    dy: Array,
    scale: Array,
    bias: Array | None,
    mean: Array | None,
    inverse: Array | None,
    passed: Array | None,
    epsilon: float,
) -> tuple[Array, ...]:
    """The gradients of x, scale, bias and z. Either `passed` or `bias` tells of a ReLU."""
    axes = norm.shared_axes(scale.shape)
    if mean is None or inverse is None:
        _, mean, _, inverse = norm.standardise(x, axes, epsilon)
    if bias is not None:
        passed = norm.normalise(x, mean, inverse, scale, bias) > 0
    if passed is not None:
        dy = np.where(passed, dy, 0)
    return *norm.normalise_backward(dy, x, mean, inverse, scale, axes), dy
