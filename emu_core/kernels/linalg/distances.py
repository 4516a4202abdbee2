"""The p-norm distances between rows. Taking a row at a time keeps the differences small."""

import math

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel
from emu_core.kernels.reduce.axes import p_norm


@kernel
def cdist(a: Array, b: Array, order: float) -> Array:
    rows = [p_norm(row - b, (-1,), order).mT for row in _rows(a)]
    return np.concatenate(rows, -2)


@kernel
def cdist_in_float32(a: Array, b: Array, order: float) -> Array:
    """Powers overflow and vanish as float32's do, and NaN is not counted but passed on."""
    return np.concatenate([_float32_norm(np.abs(row - b), order).mT for row in _rows(a)], -2)


def _float32_norm(sizes: Array, order: float) -> Array:
    if math.isinf(order):
        return np.asarray(sizes.max(-1, keepdims=True))
    if not order:
        return np.asarray(np.sign(sizes).sum(-1, keepdims=True))
    return np.asarray((sizes**order).sum(-1, keepdims=True) ** (1 / order))


@kernel
def pdist(x: Array, order: float) -> Array:
    return np.concatenate([p_norm(x[at + 1 :] - row, (-1,), order) for at, row in enumerate(x)])


@kernel
def cdist_gradient(dy: Array, a: Array, b: Array, y: Array, order: float) -> Array:
    """The gradient for `a`, where `y` is `between(a, b)`."""
    rows = [
        weights @ _slope(row - b, norms.mT, order)
        for weights, row, norms in zip(_rows(dy), _rows(a), _rows(y), strict=True)
    ]
    return np.concatenate(rows, -2)


@kernel
def paired_gradient(dy: Array, a: Array, b: Array, y: Array, order: float) -> Array:
    """As `cdist_gradient`, but all four have an element for each pair of rows and each column."""
    x = a - b
    # Here a norm that was rounded down still finds its element.
    y = np.maximum(y, np.abs(x)) if math.isinf(order) else y
    return np.asarray((dy * _slope(x, y, order)).sum(-2))


def _slope(x: Array, norms: Array, order: float) -> Array:
    """Of the norms of x's rows. Where there is none, it is 0."""
    sizes, signs = np.abs(x), np.subtract(x > 0, x < 0, dtype=x.dtype)  # the sign of NaN is 0
    if order == 1:
        return np.asarray(signs)
    if math.isinf(order):  # as on hardware, a norm that was rounded, or is infinite, equals no size
        return np.asarray(signs * (sizes - norms == 0))
    flat = ((x == 0) & (order < 2)) | (norms == 0) | (order == 0)
    return np.where(flat, 0, signs * (sizes / norms) ** (order - 1))


def _rows(x: Array) -> list[Array]:
    return np.split(x, x.shape[-2], -2)
