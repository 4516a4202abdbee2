"""Narrowing each row of logits to its likely tokens, and choosing one."""

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Bounds
from emu_core.kernels.experts.gating import best, softmax
from emu_core.kernels.numeric import widened


@frozen(kw_only=True)
class Sampling:
    eps: float
    most_k: int
    """A greater k turns its filter off, as does one below 1."""
    takes_logits: bool = True
    """Otherwise the rows are probabilities."""


def mask_unlikely(logits: Array, p: Array | None, k: Array | None, *, out: Array) -> None:
    """-inf for what is below the kth largest, and for the least likely that sum to 1 - p."""
    values, size = widened(logits), logits.shape[1]
    order = np.argsort(values, kind="stable")
    rising = np.take_along_axis(values, order, 1)
    with Bounds() as bounds:
        if k is not None:
            places = np.where(bounds.within("k", k, size + 1, 1), size - k, 0)
            rising[rising < np.take_along_axis(rising, places[:, None], 1)] = -np.inf
        if p is not None:
            dropped = softmax(rising).cumsum(1)[:, :-1] <= 1 - widened(p)[:, None]
            rising[:, :-1][dropped] = -np.inf
        np.put_along_axis(out, order, rising, 1)


def sample(
    logits: Array,
    top_k: Array,
    top_p: Array,
    noise: Array | None,
    min_p: Array | None,
    how: Sampling,
    *,
    out: tuple[Array | None, ...],
) -> None:
    """Each row's choice, its logits that are left, and those tokens and their probabilities."""
    choices, kept, tokens, probabilities = out
    for at, row in enumerate(widened(logits)):
        least = 0.0 if min_p is None else float(min_p[at])
        left, chances = _candidates(row, int(top_k[at]), float(top_p[at]), least, how)
        if choices is not None:
            divisors = 1 if noise is None else np.abs(noise[at, : len(left)]) + how.eps
            choices[at] = left[(chances / divisors).argmax()]
        if kept is not None:
            kept[at] = -np.inf if how.takes_logits else 0
            kept[at, left] = row[left]
        if tokens is not None and probabilities is not None:
            tokens[at], probabilities[at] = 0, 0
            tokens[at, : len(left)], probabilities[at, : len(left)] = left, chances


def _candidates(row: Array, k: int, p: float, least: float, how: Sampling) -> tuple[Array, Array]:
    """They are in falling order, unless no filter had to sort them."""
    limited = 1 <= k <= min(how.most_k, len(row))
    tokens = np.arange(len(row))
    if limited or p < 1 or least >= 1:
        tokens = best(row, k if limited else len(row))
    chances = softmax(row[tokens]) if how.takes_logits else row[tokens]
    dropped = np.zeros(len(tokens), bool)
    if 0 < p < 1:
        dropped[1:] = chances.cumsum()[:-1] >= p
    if 0 < least < 1:
        dropped |= chances < chances.max() * least
    if p <= 0 or least >= 1:
        dropped[1:] = True
    if p <= 0 and how.takes_logits:
        chances[0] = 1
    dropped[chances.argmax()] = False
    return tokens[~dropped], chances[~dropped]
