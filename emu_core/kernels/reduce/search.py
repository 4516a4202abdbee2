"""Finding where values belong, and counting them."""

import math

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, widened, within_tolerance
from emu_core.kernels.selection import Key, Merge, Selection, elementwise


def searchsorted(
    sequences: Array, x: Array, sorter: Array | None, after_equals: bool, *, out: Array
) -> None:
    """The last axis is sorted, or would be if taken in the sorter's order."""
    if sorter is None:
        _bisect(sequences, x, after_equals, out)
        return
    with Selection(sequences, elementwise(sorter.ndim - 1, Key(sorter, "sorter"))) as chosen:
        chosen.read(ordered := np.zeros_like(sequences))
        _bisect(ordered, x, after_equals, out)


def _bisect(sequences: Array, x: Array, after_equals: bool, out: Array) -> None:
    """Every sequence at once, which NumPy's own search cannot do.

    It halves as PyTorch and the vendors do: with a NaN in a sequence, the probes decide the result.
    """
    length = sequences.shape[-1]
    rows = widened(sequences).reshape(math.prod(sequences.shape[:-1]), length)
    wanted = widened(x).reshape(len(rows), -1)
    stops = np.greater if after_equals else np.greater_equal
    low, high = np.zeros(wanted.shape, np.intp), np.full(wanted.shape, length)
    for _ in range(length.bit_length()):
        middle = (low + high) >> 1
        probed = np.take_along_axis(rows, np.minimum(middle, length - 1), 1)
        before = stops(probed, wanted) | (low == high)
        low, high = np.where(before, low, middle + 1), np.where(before, middle, high)
    out[...] = low.reshape(out.shape)


@kernel
def contains(x: Array, value: Array, inverted: bool) -> bool:
    return bool((x == value).any()) != inverted


@kernel
def matches(x: Array, value: Array, inverted: Array) -> Array:
    return np.asarray((x == value) != inverted)


@kernel
def nearly_contains(x: Array, value: Array, inverted: bool) -> bool:
    return bool(within_tolerance(x, value).any()) != inverted


@kernel
def nearly_matches(x: Array, value: Array, inverted: Array) -> Array:
    return np.asarray(within_tolerance(x, value) != inverted)


@kernel
def histogram(x: Array, bins: int, low: float, high: float) -> Array:
    """The last bin includes its upper edge. Equal edges stand for the range of the data."""
    x = x if x.dtype.kind == "f" else x.astype(np.float64)
    if low == high:
        low, high = float(x.min()), float(x.max())
    if low == high:
        low, high = low - 1, high + 1
    places = (x[(x >= low) & (x <= high)] - low) * bins / (high - low)
    return np.bincount(places.astype(np.intp).clip(0, bins - 1), minlength=bins)


def bincount(x: Array, weights: Array | None, *, out: Array) -> None:
    out[...] = 0
    with Selection(out, [Key(x, "self")]) as chosen:
        chosen.write(np.ones(()) if weights is None else weights, Merge.ADD)
