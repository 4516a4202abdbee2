"""Joining the results of attention over different keys into the result over them all."""

import itertools

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import kernel


@kernel
def by_log_sums(log_sums: list[Array], results: list[Array]) -> tuple[Array, Array]:
    """Attention gives an infinite log-sum-exp for a part with no keys, which has no weight."""
    logs = np.stack(log_sums)
    logs[np.isposinf(logs)] = -np.inf
    peak = np.maximum(logs.max(0), np.finfo(logs.dtype).min)
    powers = np.exp(logs - peak)
    total = powers.sum(0)
    shares = powers / np.maximum(total, 1)
    return (np.stack(results) * shares[..., None]).sum(0), peak + np.log(total)


@kernel
def by_statistics(
    results: list[Array], peaks: list[Array], totals: list[Array], starts: Array | None
) -> tuple[Array, Array, Array]:
    """Of two parts: in SBH with statistics in BNS8, or in TND with statistics in TN8.

    With `starts`, those hold each sequence's NS8 in turn.
    """
    peak = np.maximum(peaks[0], peaks[1])
    weights = [own * np.exp(top - peak) for top, own in zip(peaks, totals, strict=True)]
    total = weights[0] + weights[1]
    shares = np.stack(weights)[..., 0] / total[..., 0]
    if peak.ndim == 4:
        shares = shares.transpose(0, 3, 1, 2)
    elif starts is not None:
        for start, stop in _spans(starts, len(peak)):
            own = shares[:, start:stop]
            own[...] = own.reshape(2, own.shape[2], stop - start).swapaxes(1, 2).copy()
    by_head = np.stack(results).reshape(*shares.shape, -1)
    return (by_head * shares[..., None]).sum(0), peak, total


def _spans(starts: Array, tokens: int) -> list[tuple[int, int]]:
    bounds = starts.tolist()
    for at, (before, bound) in enumerate(itertools.pairwise([0, *bounds])):
        least = tokens if at == len(bounds) - 1 else before
        if not least <= bound <= (tokens if at else 0):
            reason = f"but these must be running totals from 0 to T's {tokens}"
            raise Miscount(f"actualSeqQlenOptional[{at}]", bound, reason)
    return list(itertools.pairwise(bounds))
