"""Putting tokens into a cache of keys or values, and taking them out.

A cache is a pool of pages, which may be one for each sequence. Its first axis counts the pages. A
page's tokens are on the next axis or, if it is `by_head`, on the last but one.
"""

import enum
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import IndexOutOfRange, Miscount


class Index(enum.Enum):
    """What an index holds. The tokens of a negative one are padding, and are not stored."""

    SLOT = enum.auto()
    """A token's place in the pool."""
    PLACE = enum.auto()
    """A token's place in its sequence's page."""
    FIRST_PLACE = enum.auto()
    """The place of a sequence's first token in its page."""
    FIRST_SLOT = enum.auto()
    """The place in the pool of the first of each pageful of a sequence's tokens."""


class Storing(NamedTuple):
    name: str
    """The index's."""
    kind: Index
    tokens: int
    length: int
    """Of each sequence."""
    by_head: bool


def _by_token(cache: Array, by_head: bool) -> Array:
    return np.moveaxis(cache, -2, 1) if by_head else cache


def store(rows: Sequence[Array], index: Array, how: Storing, out: tuple[Array | None, ...]) -> None:
    """Each array of `rows` has the same tokens, for its own cache."""
    pools = [_by_token(cache, how.by_head) for cache in out if cache is not None]
    (count, size), given = pools[0].shape[:2], index.ravel().astype(np.int64)
    each = {Index.FIRST_PLACE: how.length, Index.FIRST_SLOT: size}.get(how.kind, 1)
    sequence, place = np.divmod(np.arange(how.tokens), how.length)
    source, step = sequence * -(-how.length // each) + place // each, place % each
    in_pool = how.kind in (Index.SLOT, Index.FIRST_SLOT)
    bound = count * size if in_pool else size
    bad = given[source] >= bound - step
    kept = np.flatnonzero((given[source] >= 0) & ~bad)
    slots = (given[source] + step + (0 if in_pool else sequence * size))[kept]
    for pool, own in zip(pools, rows, strict=True):
        pool[np.divmod(slots, size)] = own.reshape(how.tokens, *pool.shape[2:])[kept]
    if bad.any():
        at, wrong = source[bad.argmax()], len(np.unique(source[bad]))
        position, bound = np.unravel_index(at, index.shape), bound - step[source == at].max()
        raise IndexOutOfRange(how.name, [int(n) for n in position], given[at], bound, wrong)


def stored_to(
    index: Array, how: Storing, caches: list[Array], others: list[Array | None]
) -> list[Array]:
    """Clears the checker's marks on the outputs of a kernel that computes the rows it stores."""
    for out in others:
        if out is not None:
            out[...] = 0
    shapes = [(how.tokens, *_by_token(x, how.by_head).shape[2:]) for x in caches]
    store([np.zeros(shape, np.uint8) for shape in shapes], index, how, tuple(caches))
    return []


def gather(
    caches: list[Array],
    table: Array,
    lengths: Array,
    skipped: Array | None,
    totals: bool,
    by_head: bool,
    out: tuple[Array, ...],
) -> None:
    """The sequences end to end. Each starts at the page of its first token that is not `skipped`.

    With `totals`, the lengths are running totals from 0.
    """
    pools, counts = [_by_token(x, by_head) for x in caches], lengths.astype(np.int64)
    (count, size), room = pools[0].shape[:2], len(out[0])
    counts = np.diff(counts) if totals else counts
    firsts = np.zeros_like(counts) if skipped is None else skipped.astype(np.int64) // size
    if (outside := (firsts < 0) | (firsts > table.shape[1])).any() and skipped is not None:
        at = int(outside.argmax())
        raise Miscount(f"seqOffset[{at}]", skipped[at], "which is outside its row of blockTables")
    if (wrong := (counts < 0) | (counts > (table.shape[1] - firsts) * size)).any():
        at = int(wrong.argmax())
        reason = f"but blockTables has pages for 0 to {(table.shape[1] - firsts[at]) * size} tokens"
        raise Miscount(f"seqLens[{at + totals}]", lengths[at + totals], reason)
    if counts.sum() > room:
        raise Miscount("seqLens's total", counts.sum(), f"but keyRef has {room} tokens")
    sequence = np.repeat(np.arange(len(counts)), counts)
    page, place = np.divmod(np.arange(len(sequence)) - (counts.cumsum() - counts)[sequence], size)
    page += firsts[sequence]
    pages = table[sequence, page]
    bad = (pages < 0) | (pages >= count)
    kept = np.flatnonzero(~bad)
    for pool, target in zip(pools, out, strict=True):
        target[kept] = pool[pages[kept], place[kept]].reshape(len(kept), *target.shape[1:])
    if bad.any():
        at, strays = int(bad.argmax()), int((bad & (place == 0)).sum())
        raise IndexOutOfRange("blockTables", (sequence[at], page[at]), pages[at], count, strays)
