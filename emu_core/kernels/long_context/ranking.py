"""Native sparse attention over compressed keys, whose weights rank the blocks of the full ones."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import blocks
from emu_core.kernels.long_context import caches
from emu_core.kernels.long_context.selected import HIDDEN, SCORES, Sequence
from emu_core.kernels.numeric import kernel, widened


class Ranking(NamedTuple):
    """The sizes count tokens before compression."""

    scale: float
    window: int
    stride: int
    block: int
    kept: int

    def blocks_in_training(self, keys: int) -> int:
        return -(-keys * self.stride // self.block)

    def blocks_in_inference(self, keys: int) -> int:
        return -(-self.tokens(keys) // self.block)

    def tokens(self, keys: int) -> int:
        """How many the compressed keys cover."""
        return (keys - 1) * self.stride + self.window


@kernel
def train(
    query: Array,
    key: Array,
    value: Array,
    hidden: Array | None,
    forced: Array | None,
    sequences: tuple[Sequence, ...],
    how: Ranking,
) -> tuple[Array, ...]:
    """The softmax's maxima and sums, the attention, and the best blocks.

    Within each sequence, the maxima and sums are stored head by head and not token by token.
    """
    (tokens, heads, _), shared = query.shape, key.shape[1]
    peaks, totals = np.zeros((2, tokens, heads, 1), np.float32)
    y = np.zeros((tokens, heads, value.shape[-1]), np.float32)
    best = np.zeros((tokens, shared, how.kept), np.int32)
    for sequence in sequences:
        k, v, count = key[sequence.keys], value[sequence.keys], sequence.asking
        ranked = how.blocks_in_training(sequence.length)
        peak, total = (x[sequence.queries].reshape(heads, count) for x in (peaks, totals))
        for rows in blocks(count, heads * len(k), SCORES):
            mask = None if hidden is None else hidden[rows, : len(k)]
            weights, y[sequence.queries][rows], peak[:, rows], total[:, rows] = _attend(
                query[sequence.queries][rows], k, v, mask, how.scale
            )
            scores = _importance(weights, ranked, how)
            if forced is not None:
                scores = np.where(forced[rows, None, :ranked], np.inf, scores)
            best[sequence.queries][rows] = _best(scores, how.kept)
    return peaks, totals, y, best


def infer(
    query: Array,
    key: Array,
    value: Array,
    table: Array,
    sequences: tuple[Sequence, ...],
    early: tuple[int, ...],
    how: Ranking,
    *,
    out: tuple[Array, Array],
) -> None:
    """The first block and the last two always rank first.

    `early` counts each sequence's queries that come before its last compressed key is complete.
    """
    q, shared = widened(query).reshape(-1, *query.shape[-2:]), out[1].shape[-2]
    y = np.zeros((*q.shape[:2], out[0].shape[-1]), np.float32)
    best = np.zeros((len(q), shared, how.kept), np.int32)
    for at, sequence in enumerate(sequences):
        index = caches.paged(key, table, at, np.arange(sequence.length))
        k, v = (widened(x[index]).reshape(sequence.length, shared, -1) for x in (key, value))
        hidden = np.zeros((sequence.asking, sequence.length), bool)
        hidden[: early[at], -1] = True
        weights, y[sequence.queries], _, _ = _attend(q[sequence.queries], k, v, hidden, how.scale)
        scores = _importance(weights, how.blocks_in_inference(sequence.length), how)
        scores[..., 0] = scores[..., -2:] = np.inf
        best[sequence.queries] = _best(scores, how.kept)
    for target, result in zip(out, (y, best), strict=True):
        target[...] = result.reshape(target.shape)


@caches.up_to_a_bad_index
def inferred_from(
    query: Array,
    key: Array,
    value: Array,
    marks: Array,
    table: Array,
    sequences: tuple[Sequence, ...],
) -> Iterator[Array]:
    """What `infer` reads. `marks` stand for the table."""
    q = query.reshape(-1, *query.shape[-2:])
    for at, sequence in enumerate(sequences):
        yield q[sequence.queries]
        yield marks[at, : -(-sequence.length // key.shape[1])]
        index = caches.paged(key, table, at, np.arange(sequence.length))
        yield from (key[index], value[index])


def _attend(q: Array, k: Array, v: Array, hidden: Array | None, scale: float) -> tuple[Array, ...]:
    """Each group of heads' summed weights, the attention, and each head's maxima and sums."""
    (tokens, heads, width), shared = q.shape, k.shape[1]
    grouped = q.reshape(tokens, shared, -1, width).transpose(1, 2, 0, 3)
    scores = grouped @ k.transpose(1, 2, 0)[:, None] * scale
    if hidden is not None:
        np.copyto(scores, HIDDEN, where=hidden.astype(bool))
    peak = scores.max(-1, keepdims=True)
    weights = np.exp(scores - peak)
    weights /= (total := weights.sum(-1, keepdims=True))
    y = (weights @ v.swapaxes(0, 1)[:, None]).reshape(heads, tokens, -1)
    statistics = peak.reshape(heads, tokens), total.reshape(heads, tokens)
    return weights.sum(1).swapaxes(0, 1), y.swapaxes(0, 1), *statistics


def _importance(weights: Array, count: int, how: Ranking) -> Array:
    """Block j sums the weights of the keys step * (j + 1) - m - n, for each m and n."""
    step = how.block // how.stride
    overlaps = np.convolve(np.ones(step, "f4"), np.ones(how.window // how.stride, "f4"))
    padded = np.pad(weights, [(0, 0), (0, 0), (overlaps.size, step * count + 1)])
    ends = overlaps.size + step * np.arange(1, count + 1)
    return np.asarray(sum(times * padded[..., ends - at] for at, times in enumerate(overlaps)))


def _best(scores: Array, count: int) -> Array:
    return np.argsort(-scores, kind="stable")[..., :count]
