"""Writing each sequence's new entries at its own place in a cache."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Bounds
from emu_core.kernels.quant import levels


def write_at(places: Array, updates: Array, axis: int, *, out: Array) -> None:
    """updates[i] starts at places[i] on the axis. A pair names its sequence first."""
    entries, cache = np.moveaxis(updates, axis, 1), np.moveaxis(out, axis, 1)
    count, length = entries.shape[:2]
    starts, sequences, room = places.reshape(-1), np.arange(count), cache.shape[1] - length + 1
    with Bounds() as bounds:
        if places.ndim == 2:
            first = np.arange(2) == 0
            fits = bounds.within("indices", places, len(cache), where=first)[:, 0]
            fits &= bounds.within("indices", places, room, where=~first)[:, 1]
            sequences, starts = places.T
        else:
            fits = bounds.within("indices", places, room).reshape(-1)
        for at in np.flatnonzero(fits):
            cache[sequences[at], starts[at] : starts[at] + length] = entries[at]


def quantise_at(
    places: Array, updates: Array, scales: Array, zeros: Array | None, axis: int, *, out: Array
) -> None:
    """As `write_at`, with updates / scales + zeros along the last axis."""
    with np.errstate(all="ignore"):  # the checker's marks are 0 / 0, which gives level 0
        steps = updates.astype(np.float32) / scales.astype(np.float32).ravel()
        if zeros is not None:
            steps += zeros.astype(np.float32).ravel()
        write_at(places, levels.nearest(steps), axis, out=out)


def write_in_each(
    places: Array, updates: Array, mask: Array | None, axis: int, *, out: tuple[Array, ...]
) -> None:
    """updates[i] starts at places[i] in out[i]. A pair has the length to write after that."""
    length, size = updates.shape[axis], out[0].shape[axis - 1]
    wanted = np.ones(len(out), bool) if mask is None else mask.ravel() != 0
    with Bounds() as bounds:
        for at in np.flatnonzero(wanted):
            marked = np.zeros(places.shape, bool)
            start, count = places[at] if places.ndim == 2 else (places[at], length)
            if places.ndim == 2:
                marked[at] = False, True
                if not bounds.within("indice", places, length + 1, where=marked)[at, 1]:
                    continue
            marked[at] = ~marked[at]
            if bounds.within("indice", places, size - int(count) + 1, where=marked)[marked].all():
                entries = np.moveaxis(updates[at], axis - 1, 0)[:count]
                np.moveaxis(out[at], axis - 1, 0)[start : start + count] = entries
