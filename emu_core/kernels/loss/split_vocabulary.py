"""The cross-entropy of a last linear layer, where each device holds a part of the vocabulary."""

from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import blocks
from emu_core.kernels.errors import require_none
from emu_core.kernels.numeric import kernel, widened

_LOGITS = 1 << 22
"""How many are held at a time."""


def local_statistics(
    x: Array, weight: Array, target: Array, start: int, end: int, *, out: tuple[Any, ...]
) -> None:
    """Of this part's logits, which are rounded to x's type first.

    The targets that belong elsewhere get a bit each, the first in the lowest. Spare bits are set.
    """
    peaks, totals, predicted, bits, local, kept = out
    foreign = (target < start) | (target >= end)
    padded = np.append(foreign, np.ones(-len(x) % 8, bool))
    bits[...] = np.packbits(padded, bitorder="little")
    local[...] = np.where(foreign, 0, target.astype(np.int64) - start)
    beyond, columns = local >= len(weight), widened(weight).T
    for rows in blocks(len(x), len(weight), _LOGITS):
        logits = (widened(x[rows]) @ columns).astype(x.dtype)
        if kept is not None:
            kept[rows] = logits
        peaks[rows] = (wide := widened(logits)).max(-1)
        shifted = wide - peaks[rows, None]
        totals[rows] = np.exp(shifted).sum(-1)
        chosen = shifted[np.arange(len(shifted)), np.minimum(local[rows], len(weight) - 1)]
        predicted[rows] = np.where((foreign | beyond)[rows], 0, chosen)
    require_none("target", beyond, target, start + len(weight))


@kernel
def loss(
    peaks: Array, totals: Array, predicted: Array, logits: Array | None
) -> tuple[Array, Array | None]:
    """And the softmax, if there are logits."""
    return np.log(totals) - predicted, None if logits is None else _softmax(logits, peaks, totals)


def gradients(
    dy: Array,
    x: Array,
    weight: Array,
    foreign: Array,
    local: Array,
    saved: list[Array],
    *,
    out: tuple[Array, Array],
) -> None:
    """`saved` has the softmax, or else the maxima and sums from which to compute it again."""
    if foreign.dtype != bool:
        foreign = np.unpackbits(foreign, count=len(x), bitorder="little").astype(bool)
    bad = ~foreign & ((local < 0) | (local >= len(weight)))
    half, x, weight = x.dtype, widened(x), widened(weight)
    dweight = np.zeros_like(weight)
    for rows in blocks(len(x), len(weight), _LOGITS):
        if len(saved) == 1:
            slopes = saved[0][rows].copy()
        else:
            slopes = _softmax(x[rows] @ weight.T, saved[0][rows], saved[1][rows])
        own = np.flatnonzero(~(foreign | bad)[rows])
        slopes[own, local[rows][own]] -= 1
        slopes = widened((slopes * dy[rows, None]).astype(half))
        out[0][rows] = slopes @ weight
        dweight += slopes.T @ x[rows]
    out[1][...] = dweight
    require_none("maskedTarget", bad, local, len(weight))


def _softmax(logits: Array, peaks: Array, totals: Array) -> Array:
    return np.asarray(np.exp(logits - peaks[:, None]) / totals[:, None])
