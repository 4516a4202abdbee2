"""Kernels that pick elements out of a table, or repeat them."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import as_bits, kernel
from emu_core.kernels.selection import (
    Key,
    Keys,
    Merge,
    Selection,
    along,
    elementwise,
    subscripts,
    tuples_in,
)


def _gather(table: Array, keys: Keys, out: Array) -> None:
    with Selection(table, keys) as chosen:
        chosen.read(out)


def slices(table: Array, axis: int, index: Array, wraps: bool, *, out: Array) -> None:
    _gather(table, along(axis, Key(index, "index", wraps)), out)


def batched_slices(table: Array, axis: int, index: Array, batched: int, *, out: Array) -> None:
    """The first `batched` axes of the table and of the index go together."""
    batches = map(Key, np.indices(index.shape, sparse=True)[:batched])
    keys = [*batches, *along(axis - batched, Key(index, "index"))]
    own = np.arange(index.ndim - batched)
    _gather(table, keys, np.moveaxis(out, tuple(axis + own), tuple(batched + own)))


def elements(table: Array, axis: int, index: Array, wraps: bool, *, out: Array) -> None:
    _gather(table, elementwise(axis, Key(index, "index", wraps)), out)


def flat_elements(table: Array, index: Array, *, out: Array) -> None:
    _gather(table.reshape(-1), [Key(index, "index", wraps=True)], out)


def at_tuples(table: Array, indices: Array, wraps: bool, *, out: Array) -> None:
    _gather(table, tuples_in(indices, wraps), out)


def subscripted(table: Array, indices: list[Array], *, out: Array) -> None:
    with Selection(table, subscripts(indices)) as chosen:
        if chosen.shape != out.shape and not out.size == np.prod(chosen.shape) == 1:
            raise Miscount("out's shape", out.shape, f"but the masks select {list(chosen.shape)}")
        chosen.read(out)


@kernel
def one_hot(classes: Array, count: int, axis: int, on: Array, off: Array) -> Array:
    hot = np.moveaxis(classes[..., None] == np.arange(count), -1, axis)
    return np.asarray(np.where(hot, on.flat[0], off.flat[0]))


def repeat_interleave(x: Array, axis: int | None, repeats: Array | int, *, out: Array) -> None:
    """Each slice, or with no axis each element, as many times as `repeats` says."""
    extent = x.size if axis is None else x.shape[axis]
    counts = _counts(repeats, extent, out.shape[axis or 0])
    as_bits(out)[...] = np.repeat(as_bits(x), counts, axis)


def repeat_interleave_indices(repeats: Array, *, out: Array) -> None:
    out[...] = _owners(repeats, repeats.size, out.size)


def repeat_interleave_gradient(
    dy: Array, axis: int, repeats: Array, extent: int, *, out: Array
) -> None:
    dy = np.atleast_1d(dy)
    owners = _owners(repeats, extent, dy.shape[axis])
    dx = np.zeros((*dy.shape[:axis], extent, *dy.shape[axis + 1 :]), dy.dtype)
    Selection(dx, along(axis, Key(owners))).write(dy, Merge.ADD)
    out[...] = dx.reshape(out.shape)


def _owners(repeats: Array, extent: int, total: int) -> Array:
    return np.repeat(np.arange(extent), _counts(repeats, extent, total))


def _counts(repeats: Array | int, extent: int, total: int) -> Array:
    """One for each of `extent` slices."""
    counts = np.broadcast_to(repeats, extent)
    if (least := int(counts.min())) < 0:
        raise Miscount("the least of the repeats", least, "which is negative")
    if (found := int(counts.sum(dtype=np.float64))) != total:  # integers could overflow
        raise Miscount("the sum of the repeats", found, f"but the shapes call for {total}")
    return counts
