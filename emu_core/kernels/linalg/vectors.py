"""Inner, outer, cross and matrix-vector products."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, store_converted

dot, outer = kernel(np.dot), kernel(np.outer)


@kernel
def addr(x: Array | None, u: Array, v: Array, beta: Array, alpha: Array) -> Array:
    product = np.outer(alpha * u, v)
    return product if x is None else product + beta * x


def addr_in_steps(
    x: Array | None, u: Array, v: Array, beta: Array, alpha: Array, out: Array
) -> None:
    """As `addr`, but each product is rounded to the operands' type."""
    product = np.outer(u, v) * alpha
    store_converted(out, product if x is None else product + beta * x)


@kernel
def cross(a: Array, b: Array, axis: int) -> Array:
    a, b = np.broadcast_arrays(a, b)
    return np.cross(a, b, axis=axis)


@kernel
def matrix_times_vector(matrices: Array, vectors: Array) -> Array:
    return np.asarray(matrices @ vectors[..., None])
