"""Kernels for the diagonals and triangles of matrices."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import as_bits, kernel

trace = kernel(np.trace)


def triangle(x: Array, diagonal: int, upper: bool, *, out: Array) -> None:
    """Zero what is on the other side of the diagonal, in the last two axes."""
    rows, columns = x.shape[-2:]
    offsets = np.arange(1 - rows, columns + 1)
    kept = offsets >= diagonal if upper else offsets <= diagonal
    bits = as_bits(out)
    bits[...] = as_bits(x)
    # Each row of the mask is the one above it, moved along by one.
    np.copyto(bits, 0, where=sliding_window_view(~kept, columns)[:rows][::-1])


def identity(*, out: Array) -> None:
    out[...] = np.eye(len(out), out.shape[1], dtype=bool)


def extract(x: Array, diagonal: int, *, out: Array) -> None:
    out[...] = x.diagonal(diagonal).reshape(out.shape)


def embed(x: Array, diagonal: int, *, out: Array) -> None:
    out[...] = np.diagflat(x, diagonal).reshape(out.shape)


def fill(value: Array, wrap: bool, *, out: Array) -> None:
    np.fill_diagonal(out, value, wrap)
