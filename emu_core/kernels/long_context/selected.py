"""Native sparse attention over the blocks of keys that each query has chosen.

Queries that are computed together score all the blocks that any of them chose. Each then counts a
key as many times as it chose its block, so the work is a product of matrices and not a gather.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import blocks
from emu_core.kernels.long_context import caches
from emu_core.kernels.numeric import kernel, widened

HIDDEN = np.finfo(np.float32).min
"""The score of a masked key. It is finite, so a query that sees nothing weighs all keys alike."""
SCORES = 1 << 21
"""How many are held at a time."""


class Sequence(NamedTuple):
    """Where its queries and keys start among all the tokens, and how many there are."""

    first_query: int
    asking: int
    first_key: int
    length: int

    @property
    def queries(self) -> slice:
        return slice(self.first_query, self.first_query + self.asking)

    @property
    def keys(self) -> slice:
        return slice(self.first_key, self.first_key + self.length)


class Selection(NamedTuple):
    sequences: tuple[Sequence, ...]
    scale: float
    block: int
    causal: bool = False


class _Part(NamedTuple):
    """Some queries of one group of heads, and the keys that they chose."""

    queries: tuple[slice, slice]
    keys: tuple[Array, int]
    scores: Array
    times: Array


@kernel
def forward(
    q: Array, k: Array, v: Array, chosen: Array, how: Selection, half: np.dtype[Any]
) -> tuple[Array, ...]:
    """The softmax's maxima and sums, and the attention. The weights are rounded to `half`."""
    peaks, totals = np.zeros((2, *q.shape[:2], 1), np.float32)
    y = np.zeros((*q.shape[:2], v.shape[-1]), np.float32)
    for queries, keys, scores, times in _parts(q, k, chosen, how):
        peaks[queries] = peak = scores.max(-1, keepdims=True)
        powers = np.exp(scores - peak)
        totals[queries] = total = (times * powers).sum(-1, keepdims=True)
        y[queries] = _product(times * widened((powers / total).astype(half)), v[keys])
    return peaks, totals, y


@kernel
def backward(
    q: Array,
    k: Array,
    v: Array,
    y: Array,
    dy: Array,
    peaks: Array,
    totals: Array,
    chosen: Array,
    how: Selection,
) -> tuple[Array, ...]:
    dq, dk, dv = map(np.zeros_like, (q, k, v))
    for queries, keys, scores, times in _parts(q, k, chosen, how):
        weights = times * np.exp(scores - peaks[queries][..., :1]) / totals[queries][..., :1]
        mean = (dy[queries] * y[queries]).sum(-1, keepdims=True)
        dscores = weights * (_product(dy[queries], v[keys].T) - mean) * how.scale
        dq[queries] = _product(dscores, k[keys])
        dk[keys] += np.tensordot(dscores, q[queries], ((0, 1), (0, 1)))
        dv[keys] += np.tensordot(weights, dy[queries], ((0, 1), (0, 1)))
    return dq, dk, dv


def infer(
    query: Array,
    key: Array,
    value: Array,
    chosen: Array,
    table: Array,
    how: Selection,
    *,
    out: Array,
) -> None:
    """Over caches of pages. A sequence's queries are its last tokens, and -1 chooses nothing."""
    shared = chosen.shape[-2]
    k, v = _by_head(key, shared), _by_head(value, shared)
    q = widened(query).reshape(chosen[..., 0, 0].size, shared, -1, k.shape[-1])
    y = np.zeros((*q.shape[:3], v.shape[-1]), np.float32)
    for at, token, head, positions in _chosen_positions(chosen, how):
        index = *caches.paged(k, table, at, positions), head
        scores = q[token, head] @ widened(k[index]).T * how.scale
        powers = np.exp(scores - scores.max(-1, keepdims=True))
        y[token, head] = powers @ widened(v[index]) / powers.sum(-1, keepdims=True)
    out[...] = y.reshape(out.shape)


@caches.up_to_a_bad_index
def inferred_from(
    query: Array,
    key: Array,
    value: Array,
    marks: list[Array],
    chosen: Array,
    table: Array,
    how: Selection,
) -> Iterator[Array]:
    """What `infer` reads. `marks` stand for the choices and the table."""
    tokens, shared = chosen[..., 0, 0].size, chosen.shape[-2]
    k, v = _by_head(key, shared), _by_head(value, shared)
    for sequence in how.sequences:
        yield from (x.reshape(tokens, -1)[sequence.queries] for x in (query, marks[0]))
    for at, _, head, positions in _chosen_positions(chosen, how):
        yield marks[1][at, positions // k.shape[1]]
        index = *caches.paged(k, table, at, positions), head
        yield from (k[index], v[index])


def _by_head(cache: Array, heads: int) -> Array:
    return cache.reshape(*cache.shape[:2], heads, -1)


def _require_blocks(chosen: Array, how: Selection, least: int) -> None:
    counts = np.zeros(chosen[..., 0, 0].size, np.int64)
    for sequence in how.sequences:
        counts[sequence.queries] = -(-sequence.length // how.block)
    counts = counts.reshape(*chosen.shape[:-2], 1, 1)
    caches.require_within("topkIndices", chosen, least, counts, counts > 0)


def _positions(chosen: Array, size: int) -> Array:
    return np.asarray(chosen[:, None] * size + np.arange(size)).ravel()


def _chosen_positions(chosen: Array, how: Selection) -> Iterator[tuple[int, int, int, Array]]:
    """The sequence, the token, the head and the keys that it sees, wherever there are some."""
    _require_blocks(chosen, how, -1)
    listed = chosen.reshape(-1, *chosen.shape[-2:])
    for at, sequence in enumerate(how.sequences):
        for step, head in np.ndindex(sequence.asking, listed.shape[1]):
            token, seen = sequence.first_query + step, sequence.length - sequence.asking + step + 1
            positions = _positions(listed[token, head], how.block)
            if (positions := positions[(positions >= 0) & (positions < seen)]).size:
                yield at, token, head, positions


def _parts(q: Array, k: Array, chosen: Array, how: Selection) -> Iterator[_Part]:
    _require_blocks(chosen, how, 0)
    group = q.shape[1] // k.shape[1]
    for (start, asking, first_key, length), head in (
        (sequence, head) for sequence in how.sequences for head in range(k.shape[1])
    ):
        for rows in blocks(asking, group * length, SCORES):
            tokens = slice(start + rows.start, start + rows.stop)
            own, used = chosen[tokens, head], np.unique(chosen[tokens, head])
            times = (own[:, :, None] == used).sum(1, dtype=np.float32).repeat(how.block, -1)
            positions = _positions(used, how.block)
            queries = tokens, slice(head * group, (head + 1) * group)
            keys = first_key + positions, head
            scores = _product(q[queries], k[keys].T) * how.scale
            if how.causal:
                later = positions > np.arange(rows.start, rows.stop)[:, None, None]
                np.copyto(scores, HIDDEN, where=later)
            np.copyto(scores, -np.inf, where=times[:, None] == 0)
            yield _Part(queries, keys, scores, times[:, None])


def _product(rows: Array, matrix: Array) -> Array:
    """As one product of matrices, where `@` would make one for each token."""
    return np.tensordot(rows, matrix, 1)
