"""Convolution in any number of dimensions, as matrix products over cache-sized blocks."""

import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from emu_core.host import Array
from emu_core.kernels.numeric import blend

_BLOCK_BYTES = 1 << 20
_MIN_COLUMNS = 256  # with fewer, the matrix product spends its time repacking the filter


class Window(NamedTuple):
    """How a filter moves over each spatial axis."""

    padding: tuple[int, ...]
    stride: tuple[int, ...]
    dilation: tuple[int, ...]


def convolve(
    x: Array,
    w: Array,
    window: Window,
    alpha: np.floating[Any],
    beta: np.floating[Any],
    accumulator: np.dtype[Any],
    *,
    out: Array,
) -> None:
    """out = alpha * cross_correlation(x, w) + beta * out.

    x is (N, C, ...), w is (K, C / groups, ...) and out is (N, K, ...).
    """
    groups = x.shape[1] // w.shape[1]
    per_group = w.shape[0] // groups
    filters = np.ascontiguousarray(w, accumulator).reshape(groups, per_group, -1)
    depth = filters.shape[2]
    rank = x.ndim - 2
    direct = alpha == 1 and beta == 0 and out.dtype == accumulator and out[0].flags.c_contiguous

    for sample, result in zip(x, out, strict=True):
        patches = _patches(sample, w.shape[2:], window, out.shape[2:], accumulator)
        patches = patches.reshape(groups, -1, *patches.shape[1:])
        for part, rows in _blocks(groups, depth * accumulator.itemsize, out.shape[2:]):
            block = patches[(part, *[slice(None)] * (rank + 1), *rows)]
            columns = block.reshape(len(block), depth, -1)
            channels = slice(part.start * per_group, part.stop * per_group)
            target = result[(channels, *rows)]
            if direct:
                np.matmul(filters[part], columns, out=target.reshape(len(block), per_group, -1))
            else:
                blend(target, np.matmul(filters[part], columns).reshape(target.shape), alpha, beta)


def _patches(
    sample: Array,
    kernel: tuple[int, ...],
    window: Window,
    positions: tuple[int, ...],
    dtype: np.dtype[Any],
) -> Array:
    """A view (C, *kernel, *positions) of what each tap sees at each position."""
    if any(window.padding):
        sizes = list(zip(sample.shape[1:], window.padding, strict=True))
        padded = np.zeros((len(sample), *[n + 2 * pad for n, pad in sizes]), dtype)
        padded[(slice(None), *[slice(pad, pad + n) for n, pad in sizes])] = sample
    else:
        padded = np.ascontiguousarray(sample, dtype)
    channel, *steps = padded.strides
    taps = [step * d for step, d in zip(steps, window.dilation, strict=True)]
    moves = [step * s for step, s in zip(steps, window.stride, strict=True)]
    return as_strided(padded, (len(sample), *kernel, *positions), (channel, *taps, *moves))


def _blocks(
    groups: int, column_bytes: int, positions: tuple[int, ...]
) -> Iterator[tuple[slice, tuple[slice, ...]]]:
    """Ranges of groups and of output positions. The positions of a block are consecutive."""
    columns = max(_MIN_COLUMNS, _BLOCK_BYTES // column_bytes)
    if (total := math.prod(positions)) <= columns:
        step = columns // total
        for start in range(0, groups, step):
            yield slice(start, min(start + step, groups)), ()
        return
    axis = next(i for i in range(len(positions)) if math.prod(positions[i + 1 :]) <= columns)
    pieces = -(-math.prod(positions[axis:]) // columns)
    step = -(-positions[axis] // pieces)
    for group, *outer in itertools.product(range(groups), *map(range, positions[:axis])):
        for start in range(0, positions[axis], step):
            rows = (*[slice(i, i + 1) for i in outer], slice(start, start + step))
            yield slice(group, group + 1), rows
