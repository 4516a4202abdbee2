"""Connectionist temporal classification (Graves et al., 2006), a whole batch at a time.

Scores are (time, batch, symbol), and symbol 0 is the blank. A path walks through the states of
its sequence: the labels, with a blank before, between and after them.
"""

from typing import NamedTuple

import numpy as np

from emu_core.host import Array
from emu_core.kernels.errors import IndexOutOfRange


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


def ctc_loss(
    log_probs: Array,
    targets: Targets,
    names: tuple[str, str, str],
    longest: int,
    zero_unreachable: bool,
    *,
    costs: Array,
    gradients: Array | None,
) -> None:
    """Each sequence's negative log likelihood, and its gradient before the softmax.

    Labels that do not fit their steps cost 0 and have a zero gradient, or none written. Steps past
    a sequence's end are not written. `names` are what the caller calls the fields of `targets`.
    """
    time, batch, symbols = log_probs.shape
    labels, held = targets.table(longest)
    reachable = targets.reachable(time, symbols, longest)

    states = np.zeros((batch, 2 * held.shape[1] + 1), np.intp)
    states[reachable, 1::2] = labels[reachable]
    likelihood, occupancy = _align(log_probs, states, 2 * held.sum(1), targets.steps)
    costs[...] = np.where(reachable, -likelihood, 0)
    if gradients is not None:
        result = np.exp(log_probs)
        for state in range(states.shape[1]):
            result[:, np.arange(batch), states[:, state]] -= occupancy[..., state]
        written = reachable & (np.arange(time)[:, None] < targets.steps)
        gradients[written] = result[written]
        if zero_unreachable:
            gradients[:, ~reachable] = 0

    _require_below(names[1], targets.lengths, longest + 1)
    _require_below(names[2], targets.steps, time + 1)
    _require_below(names[0], labels[held], symbols)


def _require_below(name: str, values: Array, bound: int) -> None:
    if (bad := np.flatnonzero((values < 0) | (values >= bound))).size:
        raise IndexOutOfRange(name, [int(bad[0])], int(values[bad[0]]), bound, bad.size)


def _align(log_probs: Array, states: Array, last: Array, steps: Array) -> tuple[Array, Array]:
    """Each sequence's log likelihood, and the share of it that is in each state at each step."""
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
    return likelihood, np.exp(through - likelihood[:, None])


def _advance(paths: Array, jump: Array) -> Array:
    """One step on: each path stays, moves to the next state, or jumps to the one after."""
    reached = paths.copy()
    reached[:, 1:] = np.logaddexp(reached[:, 1:], paths[:, :-1])
    reached[:, 2:] = np.logaddexp(reached[:, 2:], paths[:, :-2] + jump)
    return reached
