"""Kernels that move elements about and compute nothing. Inputs have the type of `out`."""

from collections.abc import Sequence

import numpy as np

from emu_core.host import Array
from emu_core.kernels.numeric import as_bits


def concatenate(axis: int, *parts: Array, out: Array) -> None:
    out[...] = np.concatenate(parts, axis).reshape(out.shape)


def stack(axis: int, *parts: Array, out: Array) -> None:
    out[...] = np.stack(parts, axis).reshape(out.shape)


def part(x: Array, axis: int, chosen: slice, *, out: Array) -> None:
    out[...] = x[(*[slice(None)] * axis, chosen)].reshape(out.shape)


def transpose(x: Array, order: Sequence[int], *, out: Array) -> None:
    out[...] = x.transpose(order)


def tile(x: Array, repeats: Sequence[int], *, out: Array) -> None:
    out[...] = np.tile(x, repeats)


def roll(x: Array, shifts: Sequence[int], axes: Sequence[int], *, out: Array) -> None:
    """With no axes, the elements roll as one run."""
    extents = [x.shape[axis] for axis in axes] or [x.size]
    out[...] = np.roll(x, [s % n for s, n in zip(shifts, extents, strict=True)], axes or None)


def triangle(x: Array, diagonal: int, upper: bool, *, out: Array) -> None:
    """Zero what is on the other side of the diagonal, in the last two axes."""
    rows, columns = x.shape[-2:]
    offsets = np.arange(columns) - np.arange(rows)[:, None]
    kept = offsets >= diagonal if upper else offsets <= diagonal
    as_bits(out)[...] = np.where(kept, as_bits(x), 0)


def pad(x: Array, corner: Sequence[int], value: Array, *, out: Array) -> None:
    """Lay x at `corner` on a ground of the value. What falls outside is cut off."""
    out[...] = value
    source, target = [], []
    for start, n, room in zip(corner, x.shape, out.shape, strict=True):
        low = max(start, 0)
        high = max(low, min(start + n, room))
        source.append(slice(low - start, high - start))
        target.append(slice(low, high))
    out[tuple(target)] = x[tuple(source)]


def count(start: Array, step: Array, *, out: Array) -> None:
    out[...] = start + step * np.arange(out.size, dtype=start.dtype)
