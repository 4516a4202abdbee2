"""Attention over a cache of keys and values, which may be in pages, in tiles and quantised."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.attention.dot_product import (
    AxisOrder,
    Scoring,
    Sight,
    Span,
    by_shared_head,
    divisor,
    groups,
    joined,
)
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.kernels.numeric import widened
from emu_core.kernels.quant import levels


class Inference(NamedTuple):
    scoring: Scoring
    query: AxisOrder
    cache: AxisOrder
    out: AxisOrder
    sequences: tuple[tuple[Span, Span], ...]
    prefix: int = 0
    """How many keys and values all sequences share, before their own."""
    nibbles: bool = False
    """Whether the cache's integers each hold several levels of 4 bits."""
    paged_scales: bool = False
    """Whether the cache's scales are in pages too."""


class _Reader(NamedTuple):
    """Finds one sequence's part of the inputs. It serves for the checker's marks too."""

    how: Inference
    at: int
    asking: Span
    asked: Span
    pages: Array | None

    @property
    def keys(self) -> int:
        return self.how.prefix + self.asked.length

    def read(self, cache: list[Array], heads: slice = slice(None)) -> Array:
        """The list has any shared prefix, and then one array or one for each sequence."""
        shared, listed = (cache[0], cache[1:]) if self.how.prefix else (None, cache)
        stored = listed[self.at % len(listed)]
        stored = stored if stored.ndim == 5 else self.how.cache.unpack(stored)
        if self.pages is not None:
            return self._gathered(stored, self.pages, heads)
        own = self.asked.of(stored)[:, heads]
        if shared is None:
            return own
        return np.concatenate([self.how.cache.unpack(shared)[:, heads, : self.how.prefix], own], 2)

    def factors(self, stored: Array, heads: slice = slice(None)) -> Array:
        """Of scales or offsets that broadcast to the cache's BNSD."""
        heads = heads if stored.shape[1] > 1 else slice(None)
        if self.how.paged_scales and self.pages is not None:
            return self._gathered(stored, self.pages, heads)
        start = self.asked.start if stored.shape[2] > 1 else 0
        return stored[None, self.at % len(stored), heads, start : start + self.keys]

    def by_score(self, stored: Array) -> Array:
        """Of a bias or a whole mask."""
        own = stored[None, self.at % len(stored), :, self.asking.start :, self.asked.start :]
        return own[..., : self.asking.length, : self.keys]

    def restored(self, cache: list[Array], factors: list[Array | None], heads: slice) -> Array:
        """Real values. A quantised one is (level + offset) * scale."""
        stored, (scale, offset) = self.read(cache, heads), factors
        if scale is None:
            return widened(stored)
        if self.how.nibbles:
            pairs = np.ascontiguousarray(stored).view(np.int8)
            halves = np.stack([pairs << 4 >> 4, pairs >> 4], -1)
            stored = halves.reshape(*pairs.shape[:-1], 2 * pairs.shape[-1])
        real = stored.astype(np.float32)
        if offset is not None:
            real += widened(self.factors(offset, heads))
        real *= widened(self.factors(scale, heads))
        return real

    def _gathered(self, pool: Array, pages: Array, heads: slice) -> Array:
        own = pool[pages, heads]
        if own.ndim == 5:  # a page holds strips of features, each for all of its tokens
            count, shared, strips, size, lanes = own.shape
            own = own.swapaxes(2, 3).reshape(count, shared, size, strips * lanes)
        count, shared, size, width = own.shape
        return own.swapaxes(0, 1).reshape(1, shared, count * size, width)[:, :, : self.keys]


def _readers(
    query: Array, key: Array, places: list[Array | None], how: Inference
) -> tuple[list[_Reader], IndexOutOfRange | None]:
    """For the sequences that lie within the inputs, and what is wrong with any others."""
    table, *paddings = places
    room = key.shape[3] if key.ndim == 5 else how.cache.sizes(key.shape)[2]
    sides = [list(side) for side in zip(*how.sequences, strict=True)]
    rooms, names = (how.query.sizes(query.shape)[2], room), ("queryPaddingSize", "kvPaddingSize")
    for side, padding, whole, name in zip(sides, paddings, rooms, names, strict=True):
        if padding is not None:  # which follows sequences that all end at one place
            size, free = int(padding.item()), whole - max(span.length for span in side)
            if size > free:
                return [], IndexOutOfRange(name, (), size, free + 1, 1)
            end = whole - max(size, 0)
            side[:] = [Span(span.batch, end - span.length, end) for span in side]
    readers, strays = [], []
    for at, (asking, asked) in enumerate(zip(*sides, strict=True)):
        pages = None if table is None else table[at, : -(-asked.length // room)]
        bad = [] if pages is None else np.flatnonzero((pages < 0) | (pages >= len(key))).tolist()
        strays += [(at, place) for place in bad]
        readers += [] if bad else [_Reader(how, at, asking, asked, pages)]
    if table is None or not strays:
        return readers, None
    return readers, IndexOutOfRange(
        "blockTable", strays[0], table[strays[0]], len(key), len(strays)
    )


def infer(
    queries: list[Array],
    caches: list[list[Array]],
    factors: list[list[Array | None]],
    extras: list[Array | None],
    places: list[Array | None],
    how: Inference,
    out: tuple[Array, Array | None],
) -> None:
    """`out` gets the result and each query's log-sum-exp, which is infinite if it sees no key.

    `caches` are the keys and the values. They and `queries` may be followed by a rotary part.
    `factors` has a scale and an offset for each of the keys, the values and the result.
    `extras` are the bias, the mask and the sinks, each 4-D.
    `places` are a table with each sequence's pages, and the paddings of queries and keys.
    """
    q, (keys, values, *rotary) = [how.query.unpack(x) for x in queries], caches
    result, (bias, mask, sinks) = how.out.unpack(out[0]), extras
    log_sums = np.full((*result.shape[:-1], 1), np.inf, np.float32)
    readers, flaw = _readers(queries[0], keys[-1], places, how)
    result[...] = 0
    for reader in readers:
        *own, own_result = map(reader.asking.of, (*q, result))
        own_mask = mask if mask is None or how.scoring.triangular else reader.by_score(mask)
        sight = Sight(how.scoring, own_mask, reader.asking.length, reader.keys)
        for group in groups(own[0].shape, how.cache.heads, reader.keys):
            k = reader.restored(keys, factors[0], group.shared)
            if rotary:
                k = joined([k, widened(reader.read(rotary[0], group.shared))])
            v = reader.restored(values, factors[1], group.shared)
            sink, scale, offset = (
                None if x is None else widened(group.of(x)) for x in (sinks, *factors[2])
            )
            for block in sight.blocks(group, k.shape[-1]):
                shift = None if bias is None else widened(block.of(reader.by_score(bias)))
                scores = sight.scores(block, joined([block.queries(x) for x in own]), k, shift)
                peak, total = sight.to_powers(scores, sink)
                y = by_shared_head(scores, v[:, :, block.columns]) / divisor(total)
                y = y if scale is None else levels.static(y, scale, offset)
                block.queries(own_result)[...] = y
                if out[1] is not None:
                    own_sums = block.queries(reader.asking.of(log_sums))
                    np.copyto(own_sums, peak + np.log(total), where=total != 0)
    if out[1] is not None:
        out[1][...] = log_sums[0].swapaxes(0, 1) if out[1].ndim == 3 else log_sums
    if flaw:
        raise flaw


def inferred_from(
    queries: list[Array],
    caches: list[list[Array]],
    factors: list[list[Array | None]],
    extras: list[Array | None],
    places: list[Array | None],
    known: list[Array | None],
    how: Inference,
) -> Iterator[Array]:
    """The parts of its inputs that `infer` reads. `known` has the values of `places`."""
    q, (bias, mask, sinks) = [how.query.unpack(x) for x in queries], extras
    triangle, mask = (mask, None) if how.scoring.triangular else (None, mask)
    yield from (x for x in (*factors[2], *places[1:], sinks, triangle) if x is not None)
    if places[0] is not None:
        pool = caches[0][0]
        size = pool.shape[3] if pool.ndim == 5 else how.cache.sizes(pool.shape)[2]
        for at, (_, asked) in enumerate(how.sequences):
            yield places[0][at, : -(-asked.length // size)]
    for reader in _readers(queries[0], caches[0][-1], known, how)[0]:
        yield from map(reader.asking.of, q)
        yield from map(reader.read, caches)
        yield from (reader.factors(x) for x in factors[0] + factors[1] if x is not None)
        yield from (reader.by_score(x) for x in (bias, mask) if x is not None)
