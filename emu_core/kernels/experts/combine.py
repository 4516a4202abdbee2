"""Summing the experts' rows for each token, and the gradients of that."""

import math

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Bounds
from emu_core.kernels.numeric import store_converted, widened


@frozen(kw_only=True)
class Places:
    """How to read the list that gives the row of each of a token's k choices."""

    name: str
    k: int
    experts_name: str = ""
    """That of the list of each choice's expert, which picks its bias."""
    by_column: bool = False
    """Whether it has every token's first choice, then every second one, and so on."""
    drops: bool = False
    """Whether -1 stands for a row of zeros."""
    cut: bool = False
    """Whether the last rows may have been cut off, and then count as zeros."""
    skips_unweighted: bool = False
    """Whether a choice with a weight of 0 is never looked at."""

    def find(
        self, bounds: Bounds, listed: Array, rows: int, weights: Array | None = None
    ) -> tuple[Array, Array]:
        """The row of each token's choices, and which of those rows are there to read."""
        shape = (self.k, -1) if self.by_column else (-1, self.k)
        stop = max(rows, listed.size) if self.cut else rows
        wanted = np.ones(listed.shape, bool)
        if self.skips_unweighted and weights is not None:
            wanted = weights.ravel() != 0
        bounds.within(self.name, listed, stop, -1 if self.drops else 0, wanted)
        there = (wanted & (listed >= 0) & (listed < rows)).reshape(shape)
        places = listed.reshape(shape)
        return (places.T, there.T) if self.by_column else (places, there)


def as_rows(array: Array) -> Array:
    return array.reshape(math.prod(array.shape[:-1]), array.shape[-1])


def rows_read(expanded: Array, listed: Array, weights: Array | None, how: Places) -> list[Array]:
    rows = as_rows(expanded)
    places, there = how.find(Bounds(), listed, len(rows), weights)
    return [rows[places[there]]]


def combine(
    expanded: Array,
    listed: Array,
    weights: Array | None,
    how: Places,
    bias: Array | None = None,
    experts: Array | None = None,
    residuals: list[Array] | None = None,
    *,
    out: Array,
) -> None:
    """The residuals, plus the sum over a token's choices of weight * (row + bias[expert])."""
    rows, total = as_rows(expanded), np.zeros(out.shape, np.float32)
    for residual in residuals or ():
        total += widened(residual)
    with Bounds() as bounds:
        places, there = how.find(bounds, listed, len(rows), weights)
        biases = _biases(bounds, bias, experts, how)
        for at in range(how.k):
            term = _term(rows, places, there, biases, at)
            if weights is not None:
                term *= widened(weights[:, at, None])
            total += term
        store_converted(out, total)


def combine_gradients(
    dy: Array,
    listed: Array,
    expanded: Array | None,
    weights: Array | None,
    how: Places,
    bias: Array | None = None,
    experts: Array | None = None,
    *,
    out: tuple[Array, Array | None],
) -> None:
    """Those of the rows and of the weights. A row that no choice has gets zeros."""
    d_expanded, d_weights = out
    dy, d_rows = widened(dy), np.zeros(as_rows(d_expanded).shape, d_expanded.dtype)
    with Bounds() as bounds:
        places, there = how.find(bounds, listed, len(d_rows))
        biases = _biases(bounds, bias, experts, how)
        for at in range(how.k):
            share = dy if weights is None else dy * widened(weights[:, at, None])
            d_rows[places[there[:, at], at]] = share[there[:, at]]
            if d_weights is not None and expanded is not None:
                term = _term(as_rows(expanded), places, there, biases, at)
                store_converted(d_weights[:, at], (term * dy).sum(-1))
        d_expanded[...] = d_rows.reshape(d_expanded.shape)


def _biases(
    bounds: Bounds, bias: Array | None, experts: Array | None, how: Places
) -> tuple[Array, Array, Array] | None:
    if bias is None or experts is None:
        return None
    return bias, experts, bounds.within(how.experts_name, experts, len(bias))


def _term(
    rows: Array, places: Array, there: Array, biases: tuple[Array, Array, Array] | None, at: int
) -> Array:
    """For every token, the row of one of its choices, with that expert's bias."""
    term = _taken(rows, places[:, at], there[:, at])
    if biases:
        bias, experts, known = biases
        term += _taken(bias, experts[:, at], known[:, at])
    return term


def _taken(rows: Array, places: Array, there: Array) -> Array:
    if there.all():
        return widened(rows[places])
    taken = np.zeros((len(places), rows.shape[1]), np.float32)
    taken[there] = widened(rows[places[there]])
    return taken
