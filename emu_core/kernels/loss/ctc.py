"""Connectionist temporal classification (Graves et al., 2006), a whole batch at a time.

Scores are (time, batch, symbol), and symbol 0 is the blank unless another is named. A path walks
through the states of its sequence: the labels, with a blank before, between and after them.
"""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.activation.softmax import log_softmax
from emu_core.kernels.errors import require_none
from emu_core.kernels.numeric import store_converted, widened


class Targets(NamedTuple):
    """`labels` holds each sequence's in turn, and `steps` how much of the time axis each uses."""

    labels: Array
    lengths: Array
    steps: Array

    def table(self, longest: int) -> tuple[Array, Array]:
        """The labels with a row for each sequence, and which places in it hold one."""
        lengths = np.clip(self.lengths, 0, longest)
        held = np.arange(lengths.max()) < lengths[:, None]
        labels = np.zeros(held.shape, np.intp)
        labels[held] = self.labels[: held.sum()]
        return labels, held

    def reachable(self, time: int, symbols: int, longest: int) -> Array:
        """Whether each sequence is valid, and has enough steps for its labels."""
        labels, held = self.table(longest)
        lengths, repeats = held.sum(1), (held[:, 1:] & (labels[:, 1:] == labels[:, :-1])).sum(1)
        fits: Array = (np.maximum(lengths + repeats, 1) <= self.steps) & (self.steps <= time)
        fits &= (lengths == self.lengths) & ((labels >= 0) & (labels < symbols)).all(1)
        return fits


class _Alignment(NamedTuple):
    likelihood: Array
    """Its logarithm, for each sequence."""
    occupancy: Array
    """The share of that which is in each state at each step."""
    arrivals: Array
    """The log probability of the paths that have reached each state at each step."""
    onward: Array
    """The log probability of the rest of the labels, from each state after each step."""


def ctc_loss(
    scores: Array,
    are_logits: bool,
    targets: Targets,
    names: tuple[str, str, str],
    longest: int,
    zero_unreachable: bool,
    *,
    out: tuple[Array, Array | None],
) -> None:
    """Each sequence's negative log likelihood, and its gradient before the softmax.

    Labels that do not fit their steps cost 0 and have a zero gradient, or none written. Steps past
    a sequence's end are not written. `names` are what the caller calls the fields of `targets`.
    """
    (costs, gradients), log_probs = out, scores.astype(np.float64)
    if are_logits:
        log_softmax(log_probs, (2,), out=log_probs)
    else:
        np.log(log_probs, out=log_probs)
    time, batch, symbols = log_probs.shape
    labels, held = targets.table(longest)
    reachable = targets.reachable(time, symbols, longest)

    states = np.zeros((batch, 2 * held.shape[1] + 1), np.intp)
    states[reachable, 1::2] = labels[reachable]
    likelihood, occupancy, *_ = _align(log_probs, states, 2 * held.sum(1), targets.steps)
    costs[...] = np.where(reachable, -likelihood, 0)
    if gradients is not None:
        result = _slopes(log_probs, states, occupancy)
        written = reachable & (np.arange(time)[:, None] < targets.steps)
        gradients[written] = result[written]
        if zero_unreachable:
            gradients[:, ~reachable] = 0

    _require_below(names[1], targets.lengths, longest + 1)
    _require_below(names[2], targets.steps, time + 1)
    _require_below(names[0], labels[held], symbols)


def costs_and_log_alpha(
    log_probs: Array,
    labels: Array,
    lengths: Sequence[int],
    steps: Sequence[int],
    blank: int,
    zero_infinite: bool,
    *,
    out: tuple[Array, Array],
) -> None:
    """Each sequence's negative log likelihood, and the forward variables as (batch, time, state).

    `labels` has a padded row for each sequence, or is them all in turn. The lengths are valid.
    """
    scores = log_probs.reshape(len(log_probs), len(steps), -1).astype(np.float64)
    with _aligned(scores, labels, lengths, steps, blank) as (_, (likelihood, _, arrivals, _)):
        costs = np.where(np.isinf(likelihood) & zero_infinite, 0, -likelihood)
        store_converted(out[0], costs.reshape(out[0].shape))
        time, _, states = arrivals.shape
        arrivals[np.arange(time)[:, None] >= steps] = -np.inf
        arrivals[:, np.arange(states) > 2 * np.array(lengths)[:, None]] = -np.inf
        out[1][..., states:] = -np.inf
        store_converted(out[1][..., :states], arrivals.swapaxes(0, 1))


def cost_gradient(
    dy: Array,
    log_probs: Array,
    labels: Array,
    costs: Array,
    log_alpha: Array,
    lengths: Sequence[int],
    steps: Sequence[int],
    blank: int,
    zero_infinite: bool,
    *,
    out: Array,
) -> None:
    """The gradient before the softmax, from what `costs_and_log_alpha` gave."""
    scores, costs = log_probs.astype(np.float64), costs.astype(np.float64)
    with _aligned(scores, labels, lengths, steps, blank) as (states, alignment):
        position = np.arange(states.shape[1])
        arrivals = log_alpha[..., : len(position)].astype(np.float64).swapaxes(0, 1)
        occupancy = np.exp(arrivals + alignment.onward + costs[:, None])
        occupancy[:, position > 2 * np.array(lengths)[:, None]] = 0
        result = _slopes(scores, states, occupancy) * widened(dy)[:, None]
        result[scores == -np.inf] = np.nan  # the kernels subtract it from itself, as PyTorch does
        result[:, costs == np.inf] = 0 if zero_infinite else np.nan
        result[np.arange(len(scores))[:, None] >= steps] = 0
        store_converted(out, result)


@contextlib.contextmanager
def _aligned(
    scores: Array, labels: Array, lengths: Sequence[int], steps: Sequence[int], blank: int
) -> Iterator[tuple[Array, _Alignment]]:
    """Gives the states and their alignment, and afterwards reports a label that is no symbol."""
    counts, symbols = np.array(lengths), scores.shape[2]
    used = np.arange(labels.shape[1]) < counts[:, None] if labels.ndim == 2 else slice(None)
    labels = labels.astype(np.intp)
    targets = Targets(labels[used], counts, np.array(steps))
    table, held = targets.table(max(lengths))
    states = np.full((len(counts), 2 * held.shape[1] + 1), blank)
    states[:, 1::2] = np.where(held & (table >= 0) & (table < symbols), table, blank)
    alignment = _align(scores, states, 2 * counts, targets.steps)
    stepless = targets.steps == 0
    alignment.likelihood[stepless] = np.where(counts[stepless], -np.inf, 0)
    yield states, alignment
    bad = np.zeros(labels.shape, bool)
    bad[used] = (targets.labels < 0) | (targets.labels >= symbols)
    require_none("targets", bad, labels, symbols)


def _slopes(log_probs: Array, states: Array, occupancy: Array) -> Array:
    result: Array = np.exp(log_probs)
    for state in range(states.shape[1]):
        result[:, np.arange(len(states)), states[:, state]] -= occupancy[..., state]
    return result


def _require_below(name: str, values: Array, bound: int) -> None:
    require_none(name, (values < 0) | (values >= bound), values, bound)


def _align(log_probs: Array, states: Array, last: Array, steps: Array) -> _Alignment:
    emitted = np.take_along_axis(log_probs, states[None], axis=2)
    position = np.arange(states.shape[1])
    start = np.where(position < 2, 0, -np.inf)
    end = np.where((position == last[:, None]) | (position == last[:, None] - 1), 0, -np.inf)
    # A path may jump over a blank only between labels that differ.
    jump = np.where(states[:, 2:] != states[:, :-2], 0, -np.inf)

    before = np.empty_like(emitted)
    before[0] = start + emitted[0]
    for t in range(1, len(emitted)):
        before[t] = _advance(before[t - 1], jump) + emitted[t]
    after = np.empty_like(emitted)
    after[-1] = end
    for t in reversed(range(1, len(emitted))):
        stepped = _advance((after[t] + emitted[t])[:, ::-1], jump[:, ::-1])[:, ::-1]
        after[t - 1] = np.where((steps > t)[:, None], stepped, end)

    through = before + after
    likelihood = np.logaddexp.reduce(through[0], axis=1)
    return _Alignment(likelihood, np.exp(through - likelihood[:, None]), before, after)


def _advance(paths: Array, jump: Array) -> Array:
    """One step on: each path stays, moves to the next state, or jumps to the one after."""
    reached = paths.copy()
    reached[:, 1:] = np.logaddexp(reached[:, 1:], paths[:, :-1])
    reached[:, 2:] = np.logaddexp(reached[:, 2:], paths[:, :-2] + jump)
    return reached
