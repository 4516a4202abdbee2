"""Scaled sums and products of vectors and matrices, computed in the scale factors' type.

A vector is one column. Where beta is 0, what it would scale is not read.
"""

from typing import Any, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import blend, converted, kernel, widened

Factor: TypeAlias = np.floating[Any]


def axpy(x: Array, alpha: Factor, *, out: Array) -> None:
    """out += alpha * x."""
    out[...] = widened(out) + alpha * widened(x)


def multiply(alpha: Factor, *, out: Array) -> None:
    """out *= alpha, where a NaN stays one even if alpha is 0."""
    out[...] = alpha * widened(out)


def scale(beta: Factor, *, out: Array) -> None:
    """out *= beta."""
    out[...] = beta * out.astype(beta.dtype, copy=False) if beta else 0


def copy(x: Array, reverse: bool, *, out: Array) -> None:
    out[...] = x[::-1] if reverse else x


def swap(*, out: tuple[Array, Array]) -> None:
    x, y = out
    x[...], y[...] = y.copy(), x.copy()


@kernel
def dot(x: Array, y: Array) -> Array:
    return np.asarray(x.T @ y)


@kernel
def norm(x: Array) -> Array:
    """The elements are scaled first, so that no square overflows."""
    largest = np.abs(x).max()
    if not 0 < largest < np.inf:
        return np.asarray(largest)
    return np.asarray(largest * np.sqrt(np.square(x / largest).sum()))


@kernel
def sum_of_magnitudes(x: Array) -> Array:
    return np.asarray(np.abs(x).sum())


@kernel
def place_of_extreme(x: Array, largest: bool) -> Array:
    """Of the first element with the largest or the smallest magnitude, counted from 1."""
    return np.asarray((np.argmax if largest else np.argmin)(np.abs(x)) + 1)


def product(a: Array, b: Array, dtype: np.dtype[Any]) -> Array:
    return np.asarray(converted(widened(a), dtype) @ converted(widened(b), dtype))


def gemm(a: Array, b: Array, alpha: Factor, beta: Factor, *, out: Array) -> None:
    """out = alpha * a b + beta * out."""
    blend(out, product(a, b, alpha.dtype), alpha, beta)


def gemm_both_ways(a: Array, b: Array, alpha: Factor, beta: Factor, *, out: Array) -> None:
    """As `gemm`, with the product's transpose added to it."""
    one_way = a @ b
    blend(out, one_way + one_way.T, alpha, beta)


def geam(a: Array | None, alpha: Factor, b: Array | None, beta: Factor, *, out: Array) -> None:
    """out = alpha * a + beta * b."""
    out[...] = sum(f * x for x, f in ((a, alpha), (b, beta)) if x is not None and f)


def apply(a: Array, alpha: Factor, *, out: Array) -> None:
    """out = alpha * a out."""
    out[...] = alpha * (a @ out)


def solve(a: Array, alpha: Factor, lower: bool, *, out: Array) -> None:
    """The x for which a x = alpha * out, by substitution. A zero pivot gives no finite result."""
    x = alpha * out
    if not lower:
        a, x, out = a[::-1, ::-1], x[::-1], out[::-1]
    a, x = np.ascontiguousarray(a), np.ascontiguousarray(x)
    for row in range(len(a)):
        x[row] = (x[row] - a[row, :row] @ x[:row]) / a[row, row]
    out[...] = x


@kernel
def scale_rows(a: Array, x: Array) -> Array:
    return np.asarray(a * x)
