"""Scaled dot-product attention with masks, shared heads and caches, forward and backward.

A layout names an array's axes: Batch, Sequence, N for heads, D for features, H for N and D as one,
and T for the sequences of a batch end to end. Inside, everything is BNSD.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.kernels.numeric import kernel, widened
from emu_core.kernels.random.dropout import unpack_mask

_LOWEST = np.finfo(np.float32).min


class AxisOrder(NamedTuple):
    axes: str
    heads: int

    @property
    def _split(self) -> str:
        return self.axes.replace("H", "ND").replace("T", "BS")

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
        sizes = dict(zip("BNSD", self.sizes(array.shape), strict=True))
        split = array.reshape([sizes[axis] for axis in self._split])
        return split.transpose([self._split.index(axis) for axis in "BNSD"])

    def pack(self, array: Array) -> Array:
        """With the elements in this layout's order."""
        return array.transpose(["BNSD".index(axis) for axis in self._split])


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

    def hidden(self, mask: Array, queries: int, keys: int) -> Array:
        start = keys - queries if self.from_end else 0
        ahead = np.arange(keys) - np.arange(start, start + queries)[:, None]
        edges = (ahead, self.after), (-ahead, self.before)
        beyond = [distance - reach for distance, reach in edges if reach is not None]
        if self.triangular:
            triangle, last = mask.reshape(mask.shape[-2:]), mask.shape[-1] - 1
            beyond = [triangle[(-past).clip(0, last), past.clip(0, last)] for past in beyond]
            hidden = np.zeros(ahead.shape, bool)
        else:
            hidden = mask[..., :queries, :keys] != 0
        for past in beyond:
            hidden |= past > 0
        return hidden

    def scores(self, q: Array, k: Array, bias: Array | None, mask: Array | None) -> Array:
        scores = _by_shared_head(q, k.swapaxes(-1, -2))
        scores *= self.scale
        queries, keys = scores.shape[-2:]
        if bias is not None:
            scores += widened(bias[..., :queries, :keys])
        if mask is not None:
            np.copyto(scores, _LOWEST, where=self.hidden(mask, queries, keys))
        return np.maximum(scores, _LOWEST, out=scores)

    def softmax(self, scores: Array) -> tuple[Array, Array, Array]:
        """The shares, which overwrite the scores, and each row's maximum and sum of powers."""
        peak = scores.max(-1, keepdims=True, initial=_LOWEST)
        if self.zero_blind:
            peak[peak == _LOWEST] = -_LOWEST
        return scores, peak, to_shares(scores, peak)


def to_shares(scores: Array, peak: Array) -> Array:
    """Softmax in place, given each row's maximum. Returns each row's sum of powers."""
    scores -= peak
    total: Array = np.exp(scores, out=scores).sum(-1, keepdims=True)
    scores /= np.maximum(total, 1)  # the largest power is 1, unless the row is blind
    return total


def _by_shared_head(rows: Array, matrices: Array) -> Array:
    """rows @ matrices, where each head of `matrices` serves several neighbouring ones of `rows`."""
    product: Array = _regrouped(rows, matrices.shape[1]) @ matrices
    return product.reshape(*rows.shape[:-1], matrices.shape[-1])


def _regrouped(rows: Array, heads: int) -> Array:
    batch, count, length, width = rows.shape
    return rows.reshape(batch, heads, count // heads * length, width)


class Span(NamedTuple):
    """Where the queries or keys of one sequence lie."""

    batch: int
    start: int
    stop: int

    def of(self, array: Array) -> Array:
        return array[self.batch : self.batch + 1, :, self.start : self.stop]


class Inference(NamedTuple):
    scoring: Scoring
    query: AxisOrder
    cache: AxisOrder
    out: AxisOrder
    sequences: tuple[tuple[Span, Span], ...]


def infer(
    query: Array,
    keys: list[Array],
    values: list[Array],
    bias: Array | None,
    mask: Array | None,
    table: Array | None,
    how: Inference,
    out: tuple[Array, Array | None],
) -> None:
    """`out` gets the result and each query's log-sum-exp, which is infinite if it sees no key.

    The lists hold one array, or one for each sequence. With a `table` they are pools of pages,
    and each of its rows lists those of a sequence. `bias` and `mask` are 4-D.
    """
    q = how.query.unpack(widened(query))
    keys, values = ([how.cache.unpack(x) for x in listed] for listed in (keys, values))
    result = np.zeros((*q.shape[:-1], values[0].shape[-1]), q.dtype)
    log_sums, strays = np.full((*q.shape[:-1], 1), np.inf, q.dtype), []
    for at, (asking, asked) in enumerate(how.sequences):
        if table is None:
            k, v = (asked.of(listed[at % len(listed)]) for listed in (keys, values))
        else:
            pages = table[at, : -(-asked.stop // keys[0].shape[2])]
            if bad := np.flatnonzero((pages < 0) | (pages >= len(keys[0]))).tolist():
                strays += [(at, place) for place in bad]
                continue
            k, v = (_gathered(pool[0], pages, asked.stop) for pool in (keys, values))
        own = [None if x is None else x[at % len(x)] for x in (bias, mask)]
        scores = how.scoring.scores(asking.of(q), widened(k), *own)
        shares, peak, total = how.scoring.softmax(scores)
        asking.of(result)[...] = _by_shared_head(shares, widened(v))
        np.copyto(asking.of(log_sums), peak + np.log(total), where=total != 0)
    out[0][...] = how.out.pack(result).reshape(out[0].shape)
    if out[1] is not None:
        out[1][...] = log_sums[0].swapaxes(0, 1) if out[1].ndim == 3 else log_sums
    if strays and table is not None:
        raise IndexOutOfRange("blockTable", strays[0], table[strays[0]], len(keys[0]), len(strays))


def inferred_from(
    query: Array,
    keys: list[Array],
    values: list[Array],
    bias: Array | None,
    mask: Array | None,
    table: Array | None,
    pages: Array | None,
    how: Inference,
) -> Iterator[Array]:
    """The parts of its inputs that `infer` reads. `pages` has the table's own values."""
    q = how.query.unpack(query)
    caches = [[how.cache.unpack(x) for x in listed] for listed in (keys, values)]
    for at, (asking, asked) in enumerate(how.sequences):
        yield asking.of(q)
        if table is None or pages is None:
            yield from (asked.of(listed[at % len(listed)]) for listed in caches)
        else:
            count, _, size, _ = caches[0][0].shape
            own = pages[at, : -(-asked.stop // size)]
            yield table[at, : len(own)]
            if ((own >= 0) & (own < count)).all():
                yield from (_gathered(pool[0], own, asked.stop) for pool in caches)
        rows, columns = asking.stop - asking.start, asked.stop - asked.start
        if bias is not None:
            yield bias[at % len(bias), :, :rows, :columns]
        if mask is not None:
            yield mask if how.scoring.triangular else mask[at % len(mask), :, :rows, :columns]


def _gathered(pool: Array, pages: Array, length: int) -> Array:
    _, heads, size, width = pool.shape
    return pool[pages].swapaxes(0, 1).reshape(1, heads, len(pages) * size, width)[:, :, :length]


class Training(NamedTuple):
    scoring: Scoring
    query: AxisOrder
    cache: AxisOrder
    keep: float

    def scores(self, q: Array, k: Array, bias: Array | None, mask: Array | None) -> Array:
        """Here the bias is scaled too."""
        return self.scoring.scores(q, k, None if bias is None else bias * self.scoring.scale, mask)

    def dropped(self, shares: Array, bits: Array | None) -> Array:
        if bits is None:
            return shares
        scaled: Array = shares * unpack_mask(bits, shares.shape) / self.keep
        return scaled


@kernel
def forward(
    q: Array,
    k: Array,
    v: Array,
    bias: Array | None,
    mask: Array | None,
    bits: Array | None,
    how: Training,
) -> tuple[Array, Array, Array]:
    """The result, and the maxima and sums from which `backward` makes the softmax again."""
    q, k, v = how.query.unpack(q), how.cache.unpack(k), how.cache.unpack(v)
    shares, peak, total = how.scoring.softmax(how.scores(q, k, bias, mask))
    return how.query.pack(_by_shared_head(how.dropped(shares, bits), v)), peak, total


@kernel
def backward(
    q: Array,
    k: Array,
    v: Array,
    bias: Array | None,
    mask: Array | None,
    bits: Array | None,
    y: Array,
    dy: Array,
    peak: Array,
    total: Array,
    how: Training,
) -> tuple[Array, Array, Array]:
    (q, y, dy), (k, v) = map(how.query.unpack, (q, y, dy)), map(how.cache.unpack, (k, v))
    shares = np.exp(how.scores(q, k, bias, mask) - peak[..., :1]) / np.maximum(total[..., :1], 1)
    dscores = how.dropped(_by_shared_head(dy, v.swapaxes(-1, -2)), bits)
    dscores -= np.vecdot(dy, y)[..., None]
    dscores *= shares * how.scoring.scale

    def by_key(weights: Array, rows: Array) -> Array:
        heads = how.cache.heads
        return how.cache.pack(_regrouped(weights, heads).swapaxes(-1, -2) @ _regrouped(rows, heads))

    dq = how.query.pack(_by_shared_head(dscores, k))
    return dq, by_key(dscores, q), by_key(how.dropped(shares, bits), dy)
