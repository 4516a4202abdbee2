"""Native sparse attention: each window of tokens becomes their weighted sum."""

from collections.abc import Iterator

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.long_context import caches
from emu_core.kernels.numeric import kernel, store_converted, widened

Due = tuple[tuple[int, int], ...]
"""The sequences whose last token completes a window, each with its length."""


@kernel
def compress(x: Array, weight: Array, starts: tuple[int, ...]) -> Array:
    first = np.array(starts, np.intp)
    total = np.zeros((first.size, *x.shape[1:]), x.dtype)
    for at, factors in enumerate(weight):
        total += x[first + at] * factors[:, None]
    return total


@kernel
def gradients(dy: Array, x: Array, weight: Array, starts: tuple[int, ...]) -> tuple[Array, Array]:
    first, dx, dweight = np.array(starts, np.intp), np.zeros_like(x), np.empty_like(weight)
    for at, factors in enumerate(weight):
        dx[first + at] += dy * factors[:, None]
        dweight[at] = np.einsum("tnd,tnd->n", dy, x[first + at])
    return dx, dweight


def append(x: Array, weight: Array, slots: Array, table: Array, due: Due, *, out: Array) -> None:
    """Compress the last window of each sequence that is due, from its pages into its slot."""
    factors = widened(weight)[..., None]
    for slot, window in _windows(x, len(weight), slots, table, due, len(out)):
        store_converted(out[slot], (widened(x[window]) * factors).sum(0))


@caches.up_to_a_bad_index
def appended_from(
    x: Array,
    size: int,
    marks: list[Array],
    slots: Array,
    table: Array,
    due: Due,
    out: Array,
) -> Iterator[Array]:
    """What `append` touches. `marks` stand for the slots and the table."""
    for sequence, length in due:
        yield marks[0][sequence : sequence + 1]
        yield marks[1][sequence, np.arange(length - size, length) // x.shape[1]]
    for slot, window in _windows(x, size, slots, table, due, len(out)):
        caches.mark_written(out, slot)
        yield x[window]


def _windows(
    x: Array, size: int, slots: Array, table: Array, due: Due, room: int
) -> list[tuple[int, tuple[Array, Array]]]:
    used = np.isin(np.arange(len(slots)), [sequence for sequence, _ in due])
    caches.require_within("slotMapping", slots, 0, room, used)
    return [
        (slots[sequence], caches.paged(x, table, sequence, np.arange(length - size, length)))
        for sequence, length in due
    ]
