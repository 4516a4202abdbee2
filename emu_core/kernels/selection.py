"""Reading and writing through indices, at a cost that follows the indices and not the array."""

import enum
import math
from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import NamedTuple, Self, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import IndexOutOfRange, Miscount
from emu_core.kernels.numeric import as_bits, converted, widened

_TABLE_ROWS_PER_UPDATE = 64
_BLOCK_BYTES = 256 << 10  # what passes through stays in cache

Shape: TypeAlias = tuple[int, ...]


class Merge(enum.Enum):
    """What a value does to the element on which it lands."""

    REPLACE = enum.auto()
    ADD = enum.auto()
    MULTIPLY = enum.auto()
    DIVIDE = enum.auto()
    MAX = enum.auto()
    MIN = enum.auto()
    MEAN = enum.auto()


_OPERATIONS: dict[Merge, np.ufunc] = {
    Merge.ADD: np.add,
    Merge.MULTIPLY: np.multiply,
    Merge.DIVIDE: np.divide,
    Merge.MAX: np.maximum,
    Merge.MIN: np.minimum,
    Merge.MEAN: np.add,
}


class Key(NamedTuple):
    """Indices into one axis."""

    values: Array
    name: str = ""
    wraps: bool = False
    """Whether negative ones count from the end."""
    column: Shape = ()
    """Where they lie on the last axis of the argument `name`, if it holds tuples."""


Keys: TypeAlias = Sequence[Key | None]


def along(axis: int, key: Key) -> Keys:
    """For whole slices."""
    return [*[None] * axis, key]


def elementwise(axis: int, key: Key) -> Keys:
    """For single elements, each of which keeps its index's own position on the other axes."""
    values = np.atleast_1d(key.values)
    grid: tuple[Array, ...] = np.indices(values.shape, sparse=True)
    return [key._replace(values=values) if at == axis else Key(n) for at, n in enumerate(grid)]


def tuples_in(indices: Array, wraps: bool = False) -> Keys:
    return [Key(indices[..., at], "indices", wraps, (at,)) for at in range(indices.shape[-1])]


def subscripts(indices: Sequence[Array]) -> Keys:
    """The keys of `array[indices]`. An empty index stands for `:`, and a mask for its places."""
    keys: list[Key | None] = []
    for at, index in enumerate(indices):
        if not index.size:
            keys.append(None)
        elif index.dtype == bool:
            keys += map(Key, index.nonzero())
        else:
            keys.append(Key(index, f"indices[{at}]", wraps=True))
    shapes = tuple(key.values.shape for key in keys if key)
    try:
        np.broadcast_shapes(*shapes)
    except ValueError:
        raise Miscount("what the indices select", shapes, "which do not broadcast") from None
    return keys


def selected_shape(shape: Shape, axes: Sequence[int], batch: Shape) -> tuple[Shape, int]:
    """The shape of what indices of shape `batch` select on these axes, and where `batch` is in it.

    As in NumPy, it replaces those axes if they are adjacent, and otherwise comes first.
    """
    at = axes[0] if axes[-1] - axes[0] < len(axes) else 0
    rest = [extent for axis, extent in enumerate(shape) if axis not in axes]
    return (*rest[:at], *batch, *rest[at:]), at


class Selection:
    """The elements `array[keys]`. Those out of range are skipped, and raised when `with` ends."""

    def __init__(self, array: Array, keys: Keys) -> None:
        array, given = np.atleast_1d(array), {axis: key for axis, key in enumerate(keys) if key}
        batch = np.broadcast_shapes(*[key.values.shape for key in given.values()])
        self.shape, at = selected_shape(array.shape, list(given), batch)
        self._batch_axes = range(at, at + len(batch))
        self._array = np.moveaxis(array, list(given), range(len(given)))
        self._problem: IndexOutOfRange | None = None
        places, bad = [], np.zeros((), bool)
        for axis, key in given.items():
            values, bound = key.values.astype(np.intp, copy=False), array.shape[axis]
            least = -bound if key.wraps else 0
            if (outside := (values < least) | (values >= bound)).any():
                first = [int(i) for i in np.unravel_index(outside.argmax(), values.shape)]
                value, count = int(values[tuple(first)]), int(outside.sum())
                self._problem = self._problem or IndexOutOfRange(
                    key.name, (*first, *key.column), value, bound, count, least
                )
                bad = bad | outside
            places.append(values + bound * (values < 0) if key.wraps else values)
        self._kept: Array | EllipsisType = ~np.broadcast_to(bad, batch) if self._problem else ...
        self._places = tuple(np.broadcast_to(place, batch)[self._kept] for place in places)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._problem and not failure:
            raise self._problem

    def read(self, out: Array) -> None:
        """`out` has the selection's shape, give or take axes of 1."""
        target = self._batch_first(as_bits(out).reshape(self.shape))
        target[self._kept] = as_bits(self._array)[self._places]

    def write(self, values: Array, merge: Merge = Merge.REPLACE, with_old: bool = True) -> None:
        """The values broadcast, and land in order. The old elements take part if `with_old`."""
        array, depth, count = self._array, len(self._places), self._places[0].size
        if not count or not array.size:
            return
        bounds, row = array.shape[:depth], array.shape[depth:]
        flat = np.ravel(np.ravel_multi_index(self._places, bounds))
        rows = self._batch_first(np.broadcast_to(values, self.shape))[self._kept]
        rows = np.ascontiguousarray(rows).reshape(count, *row)
        if merge is Merge.REPLACE:
            _replace_rows(as_bits(array), bounds, flat, as_bits(converted(rows, array.dtype)))
            return
        targets, first, groups = np.unique(flat, return_index=True, return_inverse=True)
        where = np.unravel_index(targets, bounds)
        if with_old:
            start = array[where]
        else:
            start, rows, groups = rows[first], np.delete(rows, first, 0), np.delete(groups, first)
        array[where] = converted(_merged(start, groups, rows, merge), array.dtype)

    def _batch_first(self, array: Array) -> Array:
        return np.moveaxis(array, self._batch_axes, range(len(self._batch_axes)))


def _merged(start: Array, groups: Array, rows: Array, merge: Merge) -> Array:
    """`start`, with each row merged into the one that `groups` names. It may be overwritten."""
    whole = start.dtype.kind in "biu"
    # Truncating once, after all the divisions, gives what truncating after each would.
    totals = start.astype(np.float64) if whole and merge is Merge.DIVIDE else widened(start)
    totals = np.ascontiguousarray(totals).reshape(len(start), -1)
    width = totals.shape[1]
    elements = (groups[:, None] * width + np.arange(width)).ravel()  # `at` is quick on one axis
    _OPERATIONS[merge].at(totals.ravel(), elements, converted(rows, totals.dtype).ravel())
    if merge is Merge.MEAN:
        counts = 1 + np.bincount(groups, minlength=len(start))[:, None]
        totals = totals // counts if whole else totals / counts
    return totals.reshape(start.shape)


def scatter_nd(indices: Array, updates: Array, *, out: Array) -> None:
    """out[tuple(indices[i])] = updates[i] for each i in order. Rows out of range are skipped."""
    depth = indices.shape[-1]
    bounds = out.shape[:depth]
    out = as_bits(out)
    tuples = indices.reshape(-1, depth).astype(np.intp, copy=False)
    rows = np.ascontiguousarray(as_bits(updates)).reshape(-1, *out.shape[depth:])

    # Read as unsigned, a negative index is a huge one, so one comparison finds both faults.
    unsigned = tuples.view(np.uintp)
    problem = None
    if any(unsigned[:, axis].max() >= bound for axis, bound in enumerate(bounds)):
        outside = unsigned >= np.array(bounds, np.uintp)
        position = [int(i) for i in np.unravel_index(outside.argmax(), indices.shape)]
        valid = ~outside.any(axis=1)
        value, count = int(indices[tuple(position)]), int((~valid).sum())
        problem = IndexOutOfRange("indices", position, value, bounds[position[-1]], count)
        tuples, rows = tuples[valid], rows[valid]

    flat = tuples[:, 0] if depth == 1 else np.ravel_multi_index(tuple(tuples.T), bounds)
    _replace_rows(out, bounds, np.asarray(flat), rows)
    if problem:
        raise problem


def _replace_rows(out: Array, bounds: Shape, flat: Array, rows: Array) -> None:
    """`flat` has each row's place among out's leading axes, whose extents are `bounds`."""
    size, packed = math.prod(bounds), out.flags.c_contiguous
    table = out.reshape(size, *rows.shape[1:]) if packed else out
    block = max(1, _BLOCK_BYTES // max(8, out.nbytes // size))
    for targets, winners in _last_occurrences(flat, size, block):
        where = targets if packed else np.unravel_index(targets, bounds)
        table[where] = rows.take(winners, axis=0, mode="wrap")


def _last_occurrences(targets: Array, size: int, block: int) -> Iterator[tuple[Array, Array]]:
    """Distinct targets and where each last occurs, at most a block of them at a time.

    NumPy promises no order for an assignment with duplicates.
    """
    count = len(targets)
    if size > _TABLE_ROWS_PER_UPDATE * count:
        distinct, from_end = np.unique(targets[::-1], return_index=True)
        for start in range(0, len(distinct), block):
            yield distinct[start : start + block], count - 1 - from_end[start : start + block]
        return
    dtype = np.int32 if count < 2**31 else np.int64
    last: Array = np.full(size, -1, dtype)
    np.maximum.at(last, targets, np.arange(count, dtype=dtype))
    for start in range(0, size, block):
        part = last[start : start + block]
        (found,) = (part >= 0).nonzero()
        yield found + start, part.take(found, mode="wrap")
