"""Kernels that move elements about and compute nothing. Inputs have the type of `out`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import as_bits


def concatenate(axis: int, *parts: Array, out: Array) -> None:
    out[...] = np.concatenate(parts, axis).reshape(out.shape)


def stack(axis: int, *parts: Array, out: Array) -> None:
    out[...] = np.stack(parts, axis).reshape(out.shape)


def join_chunks(parts: Sequence[Array], count: int, widths: Sequence[int], *, out: Array) -> None:
    """Each part, flattened and padded with zeros, gives `count` rows of its width."""
    columns = [
        np.pad(as_bits(x).ravel(), (0, count * width - x.size)).reshape(count, width)
        for x, width in zip(parts, widths, strict=True)
    ]
    concatenate(1, *columns, out=as_bits(out))


def split(x: Array, axis: int, sizes: Sequence[int], *, out: tuple[Array, ...]) -> None:
    for piece, target in zip(np.split(x, np.cumsum(sizes[:-1], dtype=int), axis), out, strict=True):
        reshape(piece, out=target)


def part(x: Array, index: tuple[Any, ...], *, out: Array) -> None:
    reshape(x[index], out=out)


def set_part(x: Array, index: tuple[slice, ...], *, out: Array) -> None:
    out[index] = x


def reshape(x: Array, *, out: Array) -> None:
    out[...] = x.reshape(out.shape)


def flip(x: Array, axes: tuple[int, ...], *, out: Array) -> None:
    out[...] = np.flip(x, axes)


def shuffle_channels(x: Array, groups: int, *, out: Array) -> None:
    reshape(x.reshape(len(x), groups, -1, *x.shape[2:]).swapaxes(1, 2), out=out)


def transpose(x: Array, order: Sequence[int], *, out: Array) -> None:
    out[...] = x.transpose(order)


def tile(x: Array, repeats: Sequence[int], *, out: Array) -> None:
    out[...] = np.tile(x, repeats)


def roll(x: Array, shifts: Sequence[int], axes: Sequence[int], *, out: Array) -> None:
    """With no axes, the elements roll as one run."""
    extents = [x.shape[axis] for axis in axes] or [x.size]
    out[...] = np.roll(x, [s % n for s, n in zip(shifts, extents, strict=True)], axes or None)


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
