"""Kernels that change some elements of an array.

Each starts from `x`, which costs nothing if that is the very view `out`.
"""

import functools
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import as_bits, widened
from emu_core.kernels.selection import (
    Key,
    Keys,
    Merge,
    Selection,
    Shape,
    along,
    elementwise,
    subscripts,
    tuples_in,
)


def unchanged(x: Array, *, out: Array) -> None:
    np.copyto(as_bits(out), as_bits(x).reshape(out.shape))


def echoing(kernel: Callable[..., None]) -> Callable[..., None]:
    """The kernel with a second output, which gets a copy of the first."""

    @functools.wraps(kernel)
    def run(*arguments: object, out: tuple[Array, Array]) -> None:
        try:
            kernel(*arguments, out=out[0])
        finally:
            unchanged(out[0], out=out[1])

    return run


def _scatter(x: Array, keys: Keys, values: Array, merge: Merge, out: Array) -> None:
    unchanged(x, out=out)
    with Selection(out, keys) as chosen:
        chosen.write(values, merge)


def elements(
    x: Array,
    index: Array,
    source: Array,
    axis: int,
    merge: Merge,
    with_old: bool,
    wraps: bool,
    *,
    out: Array,
) -> None:
    """The source is one value, or an array of which the corner of index's shape is used."""
    unchanged(x, out=out)
    corner = source[tuple(map(slice, index.shape or (1,)))] if source.ndim else source
    with Selection(out, elementwise(axis, Key(index, "index", wraps))) as chosen:
        chosen.write(corner, merge, with_old)


def last_elements(
    x: Array,
    index: Array,
    source: Array,
    axis: int,
    merge: Merge,
    with_old: bool,
    wraps: bool,
    *,
    out: Array,
) -> None:
    """As `elements` for a maximum or a minimum, but of duplicates only the last takes part."""
    old = np.array(x).reshape(out.shape)
    try:
        elements(x, index, source, axis, Merge.REPLACE, with_old, wraps, out=out)
    finally:
        if merge is not Merge.REPLACE:
            (np.maximum if merge is Merge.MAX else np.minimum)(old, out, out=out)


def replace_slices(x: Array, index: Array, source: Array, axis: int, *, out: Array) -> None:
    _scatter(x, along(axis, Key(index.reshape(-1), "index")), source, Merge.REPLACE, out)


def merge_slices(
    x: Array, index: Array, source: Array, axis: int, factor: Array, merge: Merge, *, out: Array
) -> None:
    scaled = widened(source) * widened(factor)
    _scatter(x, along(axis, Key(index.reshape(-1), "index")), scaled, merge, out)


def fill_slices(x: Array, places: ArrayLike, value: Array, axis: int, *, out: Array) -> None:
    """An index out of range is no fault here, and is passed over."""
    index, extent = np.asarray(places), np.atleast_1d(x).shape[axis]
    inside = index[(index >= -extent) & (index < extent)]
    _scatter(x, along(axis, Key(inside, wraps=True)), value, Merge.REPLACE, out)


def rows(x: Array, indices: Array, updates: Array, merge: Merge, *, out: Array) -> None:
    _scatter(x, [Key(indices, "indices")], updates, merge, out)


def compared_rows(x: Array, indices: Array, updates: Array, merge: Merge, *, out: Array) -> None:
    """As `rows` for a maximum or a minimum, but a NaN in x gives way to any update."""
    unchanged(x, out=out)
    with Selection(out, [Key(indices, "indices")]) as chosen:
        chosen.read(old := np.zeros(chosen.shape, out.dtype))
        if (lost := np.isnan(old)).any():
            chosen.write(np.where(lost, updates, old))
        chosen.write(updates, merge)


def at_tuples(x: Array, indices: Array, updates: Array, merge: Merge, *, out: Array) -> None:
    _scatter(x, tuples_in(indices), updates, merge, out)


def flat_elements(x: Array, index: Array, source: Array, merge: Merge, *, out: Array) -> None:
    unchanged(x, out=out)
    flat = out.reshape(-1)
    with Selection(flat, [Key(index, "index")]) as chosen:
        chosen.write(source.reshape(index.shape), merge)
        if not np.may_share_memory(flat, out):
            unchanged(flat, out=out)


def subscripted(x: Array, indices: list[Array], values: Array, merge: Merge, *, out: Array) -> None:
    with Selection(out, subscripts(indices)) as chosen:
        if not fills(values.shape, chosen.shape):
            reason = f"but the masks select {list(chosen.shape)}"
            raise Miscount("values's shape", values.shape, reason)
        unchanged(x, out=out)
        surplus = max(0, values.ndim - len(chosen.shape))
        chosen.write(values.reshape(values.shape[surplus:]), merge)


def fills(shape: Shape, target: Shape) -> bool:
    """Whether an array of this shape may be assigned to one of that."""
    padded = (1,) * len(shape) + target
    return all(n in (1, wanted) for n, wanted in zip(shape[::-1], padded[::-1], strict=False))


def masked(x: Array, mask: Array, source: Array, *, out: Array) -> None:
    """The source's first elements go, in order, where the mask is true."""
    mask = np.broadcast_to(mask, out.shape)
    if (count := int(np.count_nonzero(mask))) > source.size:
        raise Miscount("the count of the mask's trues", count, f"but source has {source.size}")
    unchanged(x, out=out)
    as_bits(out)[mask] = as_bits(source).flat[:count]
