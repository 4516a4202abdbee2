"""Scaled dot-product attention in blocks: what training and inference share.

A layout names an array's axes: Batch, Sequence, N for heads, D for features, H for N and D as one,
and T for the sequences of a batch end to end. Inside, everything is BNSD.

A block has some of the queries and all the keys that they can see, so each softmax is exact and
no array has a score for every pair.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import blocks
from emu_core.kernels.numeric import widened

BLOCK_SIZE = 1 << 21
"""The most scores that are held at once, unless one query has more."""
_LOWEST = np.finfo(np.float32).min


class AxisOrder(NamedTuple):
    axes: str
    heads: int

    def sizes(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        """B, N, S and D of an array of this shape."""
        named = dict(zip(self.axes, shape, strict=True))
        if "H" in named:
            named |= {"N": self.heads, "D": named["H"] // self.heads}
        if "T" in named:
            named |= {"B": 1, "S": named["T"]}
        return tuple(named[axis] for axis in "BNSD")

    def shape(self, batch: int, length: int, width: int) -> tuple[int, ...]:
        named = {"B": batch, "N": self.heads, "S": length, "D": width}
        return tuple((named | {"H": self.heads * width, "T": length})[axis] for axis in self.axes)

    def unpack(self, array: Array) -> Array:
        """A view, so it serves for outputs too."""
        shape, axes = _unpacking(self, array.shape)
        return array.reshape(shape).transpose(axes)


@functools.lru_cache(maxsize=256)
def _unpacking(order: AxisOrder, shape: tuple[int, ...]) -> tuple[list[int], list[int]]:
    split = order.axes.replace("H", "ND").replace("T", "BS")
    sizes = dict(zip("BNSD", order.sizes(shape), strict=True))
    return [sizes[axis] for axis in split], [split.index(axis) for axis in "BNSD"]


class Span(NamedTuple):
    """Where the queries or keys of one sequence lie, or those of several of one length."""

    batch: int
    start: int
    stop: int
    batches: int = 1

    @property
    def length(self) -> int:
        return self.stop - self.start

    def of(self, array: Array) -> Array:
        return array[self.batch : self.batch + self.batches, :, self.start : self.stop]


class Block(NamedTuple):
    """Some of a span's scores. `shared` has the heads of keys that serve its `heads`."""

    batches: slice
    heads: slice
    shared: slice
    rows: slice = slice(None)
    columns: slice = slice(None)

    def of(self, array: Array) -> Array:
        """Its part of an array that broadcasts to the scores."""
        parts = self.batches, self.heads, self.rows, self.columns
        return array[
            tuple([p if n > 1 else slice(None) for p, n in zip(parts, array.shape, strict=True)])
        ]

    def queries(self, array: Array) -> Array:
        return array[self.batches, self.heads, self.rows]

    def keys(self, array: Array) -> Array:
        return array[self.batches, self.shared]


def groups(shape: tuple[int, ...], shared: int, keys: int) -> Iterator[Block]:
    """Whole heads of queries of this shape, as many as fit a block along with their keys."""
    batch, heads, length, width = shape
    sharing = heads // shared
    each = sharing * length * (keys + width) + 2 * keys * width
    for batches in blocks(batch, each * shared, BLOCK_SIZE):
        for own in blocks(shared, each, BLOCK_SIZE):
            yield Block(batches, slice(own.start * sharing, own.stop * sharing), own)


class Scoring(NamedTuple):
    """A query sees the keys from `before` its own place to `after` it, unless masked."""

    scale: float
    before: int | None = None
    after: int | None = None
    from_end: bool = False
    """Whether the last query's place is the last key, rather than the first's the first."""
    triangular: bool = False
    """Whether the mask is a triangle, which is slid to each edge of that band."""
    zero_blind: bool = False
    """Whether a query that sees no key gives zeros, rather than the mean of the values."""
    prefix: int | None = None
    """How many keys all queries see. Below its triangle the mask then has an upright edge."""
    tile: tuple[int, int] | None = None
    """If the mask marks the tiles that are seen, the queries and keys that one has."""


class Sight:
    """Which keys the queries of a span see. The band is kept as one flag for each diagonal."""

    def __init__(self, scoring: Scoring, mask: Array | None, queries: int, keys: int) -> None:
        self.scoring, self.queries, self.keys = scoring, queries, keys
        self._mask = None if scoring.triangular else mask
        self._band: Array | None = None
        self._late: Array | None = None
        self._first, self._last, self._open = -queries, keys, 0
        if mask is not None and queries and keys:
            self._find_band(mask)

    def _find_band(self, mask: Array) -> None:
        scoring, queries, keys, side = self.scoring, self.queries, self.keys, mask.shape[-1]
        if scoring.before is None and scoring.after is None:
            return
        start = keys - queries if scoring.from_end else 0
        ahead = np.arange(1 - queries - start, keys - start)
        hidden = np.zeros(len(ahead), bool)
        for distance, reach in (ahead, scoring.after), (-ahead, scoring.before):
            if reach is None:
                continue
            past = distance - reach
            if scoring.triangular:
                down, across = (np.minimum(np.maximum(x, 0), side - 1) for x in (-past, past))
                past = mask.reshape(mask.shape[-2:])[down, across] != 0
            hidden |= past > 0
        if not hidden.any():
            return
        self._band = np.ndarray((queries, keys), bool, hidden, queries - 1, (-1, 1))
        if scoring.prefix is not None:
            across = (np.arange(keys) + side // 2 - scoring.prefix).clip(0, side - 1)
            self._late = mask.reshape(mask.shape[-2:])[side, across] != 0
            self._open = int(np.flatnonzero(~self._late).max(initial=-1)) + 1
        if scoring.zero_blind:  # otherwise a blind query needs every value
            self._last = keys - 1 - int(hidden[::-1].argmin())
            self._first = -queries if self._open else int(hidden.argmin()) + 1 - queries

    def blocks(self, group: Block, width: int) -> Iterator[Block]:
        """The group's queries, some at a time, with the keys that they may see."""
        heads = (group.batches.stop - group.batches.start) * (group.heads.stop - group.heads.start)
        for rows in blocks(self.queries, heads * (self.keys + width), BLOCK_SIZE):
            stop = min(max(rows.stop + self._last, self._open), self.keys)
            start = min(max(rows.start + self._first, 0), stop)
            yield Block(group.batches, group.heads, group.shared, rows, slice(start, stop))

    def scores(self, block: Block, q: Array, k: Array, bias: Array | None) -> Array:
        """`q` and `bias` are the block's, and `k` is its group's."""
        scores = by_shared_head(q * self.scoring.scale, k[:, :, block.columns].swapaxes(-1, -2))
        if bias is not None:
            scores += bias
            np.maximum(scores, _LOWEST, out=scores)
        if self._mask is not None:
            np.copyto(scores, _LOWEST, where=self._masked(self._mask, block))
        if self._band is not None:
            hidden = self._band[block.rows, block.columns]
            if self._late is not None:
                hidden = hidden & self._late[block.columns]
            np.copyto(scores, _LOWEST, where=hidden)
        return scores

    def _masked(self, mask: Array, block: Block) -> Array:
        if self.scoring.tile is None:
            return np.asarray(block.of(mask) != 0)
        parts = zip((block.rows, block.columns), self.scoring.tile, strict=True)
        rows, columns = (np.arange(part.start, part.stop) // side for part, side in parts)
        return np.asarray(mask[block.batches, block.heads, rows] == 0)[..., columns]

    def to_powers(self, scores: Array, sinks: Array | None) -> tuple[Array, Array]:
        """The softmax in place, before its division. Returns each row's maximum and sum.

        A sink is one more score for its head, which has no value.
        """
        peak = scores.max(-1, keepdims=True, initial=_LOWEST)
        if sinks is not None:
            np.maximum(peak, sinks, out=peak)
        if self.scoring.zero_blind:
            peak[peak == _LOWEST] = -_LOWEST
        scores -= peak
        total = np.exp(scores, out=scores).sum(-1, keepdims=True)
        return peak, total if sinks is None else total + np.exp(sinks - peak)


def to_shares(scores: Array, peak: Array) -> Array:
    """Softmax in place, given each row's maximum. Returns each row's sum of powers."""
    scores -= peak
    total: Array = np.exp(scores, out=scores).sum(-1, keepdims=True)
    scores /= divisor(total)
    return total


def divisor(total: Array) -> Array:
    """The largest power is 1, unless the row is blind."""
    return np.asarray(np.maximum(total, 1))


def joined(parts: list[Array]) -> Array:
    """The features, and then any rotary ones that are stored apart."""
    return widened(parts[0] if len(parts) == 1 else np.concatenate(parts, -1))


def by_shared_head(rows: Array, matrices: Array) -> Array:
    """rows @ matrices, where each head of `matrices` serves several neighbouring ones of `rows`."""
    product: Array = regrouped(rows, matrices.shape[1]) @ matrices
    return product.reshape(*rows.shape[:-1], matrices.shape[-1])


def regrouped(rows: Array, heads: int) -> Array:
    batch, count, length, width = rows.shape
    return rows.reshape(batch, heads, count // heads * length, width)
