"""Attention with dropout, and its gradients, which make the softmax again from its statistics."""

import enum
import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.attention.dot_product import (
    AxisOrder,
    Block,
    Scoring,
    Sight,
    Span,
    by_shared_head,
    divisor,
    groups,
    joined,
    regrouped,
)
from emu_core.kernels.numeric import widened


class Bias(enum.Enum):
    """How the bias is stored."""

    WHOLE = enum.auto()
    """It broadcasts to the scores."""
    BY_SCORE = enum.auto()
    """Flat, with the NSS of each sequence in turn."""
    BY_KEY = enum.auto()
    """Flat, with the NS of each sequence in turn."""
    LAST_ROWS = enum.auto()
    """The bottom of a causal bias that depends only on distance."""
    SLOPES = enum.auto()
    """A factor for each head, of the distance from query to key."""
    ROOT_SLOPES = enum.auto()
    """The same, of that distance's square root."""


class Sequence(NamedTuple):
    number: int
    queries: Span
    keys: Span
    scoring: Scoring
    earlier: int = 0
    """How many scores the sequences before it have."""
    lead: int = 0
    """How far its first query is past its first key, in a longer text that was cut up."""

    def of(self, array: Array) -> Array:
        """Its part of an array that has one entry for each sequence, or one for all."""
        return array if len(array) == 1 else array[self.number : self.number + self.queries.batches]


class Training(NamedTuple):
    query: AxisOrder
    cache: AxisOrder
    sequences: tuple[Sequence, ...]
    keep: float = 1
    bias: Bias = Bias.WHOLE
    bias_scale: float = 1
    joint_mask: bool = False
    """Whether the mask has all of TND's queries and keys, rather than one sequence's."""
    heads_first: bool = False
    """Whether the statistics of TND are stored as each sequence's NS in turn."""

    def statistic(self, stored: Array) -> Array:
        """As BNS1. What is stored has several copies along its last axis."""
        if stored.ndim == 4:
            return stored[..., :1]
        by_head = stored[None, ..., :1].swapaxes(1, 2)
        if not self.heads_first:
            return by_head
        result = np.empty(by_head.shape, stored.dtype)
        for sequence in self.sequences:
            own = sequence.queries.of(result)
            own[...] = stored[sequence.queries.start : sequence.queries.stop, :, 0].reshape(
                own.shape
            )
        return result

    def store(self, statistic: Array, out: Array) -> None:
        if out.ndim == 4:
            out[...] = statistic
        elif not self.heads_first:
            out[...] = statistic[0].swapaxes(0, 1)
        else:
            for sequence in self.sequences:
                own = out[sequence.queries.start : sequence.queries.stop]
                own[...] = sequence.queries.of(statistic).reshape(*own.shape[:2], 1)


class _Pass:
    """What both directions do for one sequence. `q` and `k` may have rotary parts."""

    def __init__(
        self,
        inputs: list[Array | None],
        q: list[Array],
        k: list[Array],
        how: Training,
        at: Sequence,
    ) -> None:
        self.how, self.at, (self.bias, mask, self.bits, self.sinks) = how, at, inputs
        self.q, self.k = [at.queries.of(x) for x in q], [at.keys.of(x) for x in k]
        self.shape = (*self.q[0].shape[:3], at.keys.length)
        if mask is not None and not at.scoring.triangular:
            mask = at.of(mask.reshape((1, 1, *mask.shape)[-4:]))
            if how.joint_mask:
                mask = mask[..., at.queries.start :, at.keys.start :]
        self.sight = Sight(at.scoring, mask, *self.shape[2:])

    def groups(self) -> Iterator[tuple[Block, Array]]:
        """Each with its keys."""
        for group in groups(self.q[0].shape, self.how.cache.heads, self.at.keys.length):
            yield group, joined([group.keys(x) for x in self.k])

    def scored(self, group: Block, k: Array) -> Iterator[tuple[Block, Array, Array]]:
        """Each block with its queries and its scores."""
        for block in self.sight.blocks(group, k.shape[-1]):
            q = joined([block.queries(x) for x in self.q])
            bias = None if self.bias is None else self._bias(self.bias, block)
            yield block, q, self.sight.scores(block, q, k, bias)

    def sinks_of(self, block: Block) -> Array | None:
        return None if self.sinks is None else self.sinks[block.heads, None, None]

    def gains(self, block: Block) -> Array | None:
        """Dropout's factors. The mask has a bit for each score, in the scores' order."""
        if self.bits is None:
            return None
        _, heads, queries, keys = self.shape
        parts = block.batches, block.heads, block.rows
        batches, own, rows = (range(part.start, part.stop) for part in parts)
        shape = len(batches), len(own), len(rows), keys
        runs = [(b * heads + h) * queries + rows[0] for b, h in itertools.product(batches, own)]
        runs = runs[:1] if len(rows) == queries else runs
        count = math.prod(shape) // len(runs)
        kept = [_bits(self.bits, self.at.earlier + row * keys, count) for row in runs]
        gains: Array = np.stack(kept).reshape(shape)[..., block.columns] / np.float32(self.how.keep)
        return gains

    def _bias(self, stored: Array, block: Block) -> Array:
        at, form, (_, heads, queries, keys) = self.at, self.how.bias, self.shape
        if form is Bias.WHOLE:
            bias = block.of(at.of(stored))
        elif form is Bias.BY_SCORE:
            bias = block.of(stored[at.earlier :][: math.prod(self.shape)].reshape(self.shape))
        elif form is Bias.BY_KEY:
            own = stored[heads * at.keys.start : heads * at.keys.stop]
            bias = block.of(own.reshape(1, heads, 1, keys))
        elif form is Bias.LAST_ROWS and queries <= stored.shape[2]:
            bias = block.of(at.of(stored)[..., -queries:, -keys:])
        else:
            rows, columns = (np.arange(s.start, s.stop) for s in (block.rows, block.columns))
            behind, whole = (rows + at.lead)[:, None] - columns, slice(None)
            heads_alone = block._replace(rows=whole, columns=whole)
            if form is Bias.LAST_ROWS:
                last = heads_alone.of(at.of(stored))[:, :, -1, ::-1]
                bias = last[..., behind.clip(0)]
            else:
                distance = np.abs(behind).astype(np.float32)
                slopes = heads_alone.of(at.of(stored.reshape(-1, heads, 1, 1)))
                bias = -slopes * (np.sqrt(distance) if form is Bias.ROOT_SLOPES else distance)
        return np.asarray(widened(bias) * self.how.bias_scale) if bias.size else np.zeros(())


def _bits(stored: Array, start: int, count: int) -> Array:
    own = stored[start // 8 : -(-(start + count) // 8)]
    return np.unpackbits(own, bitorder="little")[start % 8 :][:count]


def forward(
    queries: list[Array],
    keys: list[Array],
    values: Array,
    extras: list[Array | None],
    how: Training,
    out: tuple[Array, Array, Array],
) -> None:
    """`out` gets the result, and the softmax's maxima and sums.

    `extras` are the bias, the mask, dropout's bits and the sinks.
    """
    q, k = [how.query.unpack(x) for x in queries], [how.cache.unpack(x) for x in keys]
    values, result = how.cache.unpack(values), how.query.unpack(out[0])
    peaks, totals = np.zeros((2, *result.shape[:3], 1), np.float32)
    for at in how.sequences:
        y, own_peaks, own_totals = map(at.queries.of, (result, peaks, totals))
        if not at.keys.length:
            y[...] = 0
            continue
        walk = _Pass(extras, q, k, how, at)
        for group, own_keys in walk.groups():
            v = widened(group.keys(at.keys.of(values)))
            for block, _, scores in walk.scored(group, own_keys):
                peak, total = walk.sight.to_powers(scores, walk.sinks_of(block))
                if (gains := walk.gains(block)) is not None:
                    scores *= gains
                weighted = by_shared_head(scores, v[:, :, block.columns])
                block.queries(y)[...] = weighted / divisor(total)
                block.queries(own_peaks)[...], block.queries(own_totals)[...] = peak, total
    how.store(peaks, out[1])
    how.store(totals, out[2])


def backward(
    queries: list[Array],
    keys: list[Array],
    values: Array,
    extras: list[Array | None],
    saved: list[Array],
    how: Training,
    out: tuple[Array | None, ...],
) -> None:
    """`saved` has the result, its gradient and the statistics.

    `out` gets the gradients of the queries' parts, the keys' parts, the values and the sinks.
    """
    q, k = [how.query.unpack(x) for x in queries], [how.cache.unpack(x) for x in keys]
    saved = [*map(how.query.unpack, saved[:2]), *map(how.statistic, saved[2:])]
    values, wanted = how.cache.unpack(values), [x for x in out[:-1] if x is not None]
    dq = [how.query.unpack(x) for x in wanted[: len(q)]]
    *dk, dv = (how.cache.unpack(x) for x in wanted[len(q) :])
    for gradients, used in (dq, q[0]), ([*dk, dv], values):
        for gradient in gradients:  # TND may have rows that are in no sequence
            gradient[:, :, used.shape[2] :] = 0
    dsinks = np.zeros(how.query.heads, np.float32)
    for at in how.sequences:
        walk, own = _Pass(extras, q, k, how, at), [at.queries.of(x) for x in saved]
        for group, own_keys in walk.groups():
            v = widened(group.keys(at.keys.of(values)))
            key_sums, value_sums, shared = np.zeros_like(own_keys), np.zeros_like(v), v.shape[1]
            for block, own_queries, shares in walk.scored(group, own_keys):
                y, dy, peak, total = (widened(block.queries(x)) for x in own)
                seen = np.s_[:, :, block.columns]
                shares -= peak
                np.exp(shares, out=shares)
                dy = dy / divisor(total)  # which is smaller than the powers
                mean, gains = np.vecdot(dy, y)[..., None], walk.gains(block)
                dscores = by_shared_head(dy, v[seen].swapaxes(-1, -2))
                if gains is not None:
                    dscores *= gains
                dscores -= mean
                dscores *= shares
                if gains is not None:
                    shares *= gains
                value_sums[seen] += regrouped(shares, shared).mT @ regrouped(dy, shared)
                key_sums[seen] += regrouped(dscores, shared).mT @ regrouped(own_queries, shared)
                own_dq = by_shared_head(dscores, own_keys[seen]) * at.scoring.scale
                _split(own_dq, [block.queries(at.queries.of(x)) for x in dq])
                if (sinks := walk.sinks_of(block)) is not None and at.keys.length:
                    dsinks[block.heads] -= (np.exp(sinks - peak) * mean).sum((0, 2, 3))
            _split(key_sums * at.scoring.scale, [group.keys(at.keys.of(x)) for x in dk])
            group.keys(at.keys.of(dv))[...] = value_sums
    if out[-1] is not None:
        out[-1][...] = dsinks


def forward_to_log_sums(
    inputs: list[Array], mask: Array | None, how: Training, out: tuple[Array, Array | None]
) -> None:
    """With one statistic for each query. Rows that are in no sequence get zeros."""
    (q, k, v), shape = inputs, (*how.query.sizes(inputs[0].shape)[:3], 1)
    peak, total = np.zeros((2, *shape), np.float32)
    out[0][...] = 0
    forward([q], [k], v, [None, mask, None, None], how, (out[0], peak, total))
    if out[1] is not None:
        how.store(peak + np.log(total), out[1])


def backward_from_log_sums(
    inputs: list[Array],
    mask: Array,
    saved: list[Array],
    how: Training,
    out: tuple[Array, Array, Array],
) -> None:
    """`saved` has the result, its gradient and the log-sum-exp, whose powers add up to 1."""
    (q, k, v), (y, dy, log_sums) = inputs, saved
    peak = np.where(log_sums > np.finfo(np.float32).min, log_sums, np.inf)  # or else it is blind
    for gradient in out:
        gradient[...] = 0
    statistics, extras = [peak, np.ones_like(peak)], [None, mask, None, None]
    backward([q], [k], v, extras, [y, dy, *statistics], how, (*out, None))


def _split(whole: Array, parts: list[Array]) -> None:
    for part in parts:
        part[...], whole = whole[..., : part.shape[-1]], whole[..., part.shape[-1] :]
