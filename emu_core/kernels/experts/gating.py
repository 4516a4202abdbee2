"""Choosing each token's experts from its logits. Of equal scores, the first wins."""

import enum

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise import special
from emu_core.kernels.errors import Bounds
from emu_core.kernels.numeric import kernel, store_converted, widened


class Score(enum.IntEnum):
    SOFTMAX = 0
    SIGMOID = 1
    ROOT_OF_SOFTPLUS = 2


@frozen(kw_only=True)
class Gate:
    """The experts form `groups`, and a token's come from the best `kept_groups` of those."""

    k: int
    score: Score
    groups: int
    kept_groups: int
    counted: int
    """A group is judged by the sum of this many of its best scores."""
    normalises: bool
    factor: float
    eps: float


def softmax(x: Array) -> Array:
    powers = np.exp(x - x.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True))


def best(scores: Array, k: int) -> Array:
    keys = -scores
    if 0 < k < keys.shape[-1]:  # the losers become equal, and a stable sort is quick over such runs
        keys[keys > np.partition(keys, k - 1)[..., k - 1 : k]] = np.inf
    return np.argsort(keys, axis=-1, kind="stable")[..., :k]


@kernel
def softmax_top_k(
    x: Array, finished: Array | None, k: int, chooses_first: bool
) -> tuple[Array, Array, Array, Array]:
    """Weights, experts, each choice's place in column order, and the whole softmax."""
    logits = x.reshape(-1, x.shape[-1])
    scores = logits if chooses_first else softmax(logits)
    weights = np.take_along_axis(scores, experts := best(scores, k), -1)
    if finished is not None:
        experts = np.where(finished.reshape(-1, 1), x.shape[-1], experts)
    places = np.arange(experts.size).reshape(k, -1).T
    return softmax(weights) if chooses_first else weights, experts, places, scores


def grouped_top_k(
    x: Array,
    bias: Array | None,
    ids: Array | None,
    table: Array | None,
    gate: Gate,
    *,
    out: tuple[Array, Array, Array | None],
) -> None:
    """Weights, experts and all the scores. The bias counts only towards the choice.

    With a table, each token's experts are the row that its id names.
    """
    scores = _scores(widened(x), gate.score)
    with Bounds() as bounds:
        if ids is None or table is None:
            experts = _choose(scores if bias is None else scores + widened(bias), gate)
        else:
            experts = _look_up(bounds, ids, table, x.shape[1])
        weights = np.take_along_axis(scores, experts, -1)
        if gate.normalises:
            weights /= weights.sum(-1, keepdims=True) + gate.eps
        for target, result in zip(out, (weights * gate.factor, experts, scores), strict=True):
            if target is not None:
                store_converted(target, result)


def rows_of_table(table: Array, ids: Array) -> list[Array]:
    return [table[ids[(ids >= 0) & (ids < len(table))]]]


def sigmoid_top_k_gradient(
    scores: Array, dy: Array, experts: Array, factor: float, eps: float, *, out: Array
) -> None:
    with Bounds() as bounds:
        known = bounds.within("expertIdx", experts, scores.shape[1])
        places = np.arange(len(scores))[:, None], experts * known
        chosen, scaled = scores[places] * known, widened(dy) * factor
        total = chosen.sum(-1, keepdims=True) + eps
        shared = (chosen / total * scaled).sum(-1, keepdims=True)
        spread = np.zeros(scores.shape, scores.dtype)
        np.add.at(spread, places, (scaled - shared) / total * known)
        store_converted(out, scores * (1 - scores) * spread)


def _scores(logits: Array, score: Score) -> Array:
    if score is Score.SOFTMAX:
        return softmax(logits)
    if score is Score.SIGMOID:
        return special.sigmoid(logits)
    return np.asarray(np.sqrt(special.softplus(logits, 1)))


def _choose(scores: Array, gate: Gate) -> Array:
    if gate.kept_groups < gate.groups:
        grouped = scores.reshape(len(scores), gate.groups, -1)
        merits = np.sort(grouped)[..., -gate.counted :].sum(-1)
        kept = np.zeros(merits.shape, bool)
        np.put_along_axis(kept, best(merits, gate.kept_groups), True, -1)
        scores = np.where(kept[..., None], grouped, -np.inf).reshape(scores.shape)
    return best(scores, gate.k)


def _look_up(bounds: Bounds, ids: Array, table: Array, experts: int) -> Array:
    listed = bounds.within("inputIdsOptional", ids, len(table))
    used = np.zeros((len(table), 1), bool)
    used[ids[listed]] = True
    known = bounds.within("tid2eidOptional", table, experts, where=used)
    return np.asarray(table[ids * listed] * known[ids * listed])
