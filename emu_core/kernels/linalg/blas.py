"""Scaled sums and products of vectors and matrices, computed in the scale factors' type."""

from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


def axpy(x: Array, alpha: np.floating[Any], *, out: Array) -> None:
    """out += alpha * x."""
    out += alpha * x


@kernel
def gemm(a: Array, b: Array) -> Array:
    return np.asarray(a @ b)


def scale(beta: np.floating[Any], *, out: Array) -> None:
    """out *= beta, where a zero beta leaves `out` unread."""
    out[...] = beta * out.astype(beta.dtype, copy=False) if beta else 0
