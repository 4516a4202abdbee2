"""Tables of embeddings: looking rows up, pooling them, bounding their norms, and the gradient."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import store_converted, widened
from emu_core.kernels.reduce.reductions import clamping_renorm, norm
from emu_core.kernels.selection import Key, Merge, Selection


def look_up(weight: Array, indices: Array, wraps: bool, *, out: Array) -> None:
    with Selection(weight, [Key(indices, "indices", wraps)]) as chosen:
        chosen.read(out)


def gradient(dy: Array, indices: Array, padding: int, averaged: bool, *, out: Array) -> None:
    out[...] = 0
    with Selection(out, [Key(indices, "indices")]) as chosen:
        merge = Merge.MEAN if averaged else Merge.ADD
        chosen.write(dy.reshape(chosen.shape), merge, with_old=False)
        if padding < len(out):
            out[padding] = 0


def renorm(indices: Array, limit: float, order: float, *, out: Array) -> None:
    with Selection(out, [Key(indices, "indices")]) as chosen:
        chosen.read(rows := np.zeros(chosen.shape, out.dtype))
        norm(rows, (rows.ndim - 1,), order, out=(sizes := np.empty((*indices.shape, 1))))
        chosen.write(widened(rows) * np.where(sizes > limit, limit / (sizes + 1e-7), 1))


def clamp_rows(indices: Array, limit: float, order: float, *, out: Array) -> None:
    """As `renorm`, with the factors of `clamping_renorm`."""
    with Selection(out, [Key(indices, "indices")]) as chosen:
        chosen.read(rows := np.zeros(chosen.shape, out.dtype))
        clamping_renorm(rows, (rows.ndim - 1,), order, limit, out=(scaled := np.empty_like(rows)))
        chosen.write(scaled)


def pooled_rows(weight: Array, indices: Array, padding: int) -> list[Array]:
    """The rows that `embedding_bag` computes with."""
    return [weight[indices[(indices >= 0) & (indices < len(weight)) & (indices != padding)]]]


def embedding_bag(
    weight: Array,
    indices: Array,
    offsets: Array,
    factors: Array | None,
    merge: Merge,
    padding: int,
    older: bool,
    *,
    out: tuple[Array, Array, Array, Array | None],
) -> None:
    """Bag i is indices[offsets[i]:offsets[i + 1]], less any that are `padding`.

    The first begins at 0 and the last takes all the rest. The outputs are each bag's merged rows,
    each index's bag, each bag's size, and the row that each maximum came from. An empty bag gets
    zeros, from row -1. The `older` kernel says row 0, gives sums a size of 0, and repeats the
    sizes where there are no maxima. If indices is a matrix, its rows are the bags. If a row has
    at most 512 bytes, the newer kernel's maximum of nothing but padding is -inf.
    """
    pooled, owners, sizes, sources = out
    flat, starts = indices.reshape(-1), np.append(0, offsets.reshape(-1)[1 : len(pooled)])
    if indices.ndim == 2:
        starts = np.arange(len(pooled)) * indices.shape[1]
    if (wrong := (np.diff(starts, prepend=0) < 0) | (starts > flat.size)).any():
        at, reason = wrong.argmax(), f"but offsets must rise from 0 to at most {flat.size}"
        raise Miscount(f"offsets[{at}]", int(starts[at]), reason)
    bags = np.searchsorted(starts, np.arange(flat.size), side="right") - 1
    kept = (bags < len(pooled)) & ((flat != padding) | (padding < 0))
    counts = np.bincount(bags[kept], minlength=len(pooled))
    owners.flat[:] = bags
    sizes.flat[:] = np.append(counts * (merge is not Merge.ADD or not older), 0)
    with Selection(weight, [Key(flat, "indices")]) as chosen:
        chosen.read(rows := np.zeros(chosen.shape, weight.dtype))
        rows = widened(rows) if factors is None else widened(rows) * widened(factors).reshape(-1, 1)
        if merge is Merge.MAX:
            merged, origins = _maxima(rows[kept], flat[kept], counts, older)
            if not older and weight[0].nbytes <= 512:
                merged[(counts == 0) & (np.diff(starts, append=flat.size) > 0)] = -np.inf
        else:
            merged, origins = np.zeros(pooled.shape, rows.dtype), sizes
            Selection(merged, [Key(bags[kept])]).write(rows[kept], merge, with_old=False)
        store_converted(pooled, merged)
        if sources is not None:
            sources.flat[:] = origins


def _maxima(rows: Array, names: Array, counts: Array, older: bool) -> tuple[Array, Array]:
    """Of each run of `counts` rows, with their `names`. The first of equals wins.

    A NaN stays only if it is first or, in the `older` kernel, last, where it hides all before it.
    """
    best = np.zeros((len(counts), rows.shape[1]), rows.dtype)
    origins, firsts = np.full(best.shape, 0 if older else -1), counts.cumsum() - counts
    for step in range(counts.max(initial=0)):
        at = firsts[live := counts > step] + step
        new, old = rows[at], best[live]
        wins = (~(old >= new) if older else new > old) | (step == 0)
        best[live] = np.where(wins, new, old)
        origins[live] = np.where(wins, names[at, None], origins[live])
    return best, origins
