"""Tables of embeddings: looking rows up, pooling them, bounding their norms, and the gradient."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import store_converted, widened
from emu_core.kernels.reduce.reductions import norm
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
    spanning: bool,
    *,
    out: tuple[Array, Array, Array, Array | None],
) -> None:
    """Bag i is indices[offsets[i]:offsets[i + 1]], less any that are `padding`.

    The outputs are each bag's merged rows, each index's bag, each bag's size, and the row that
    each maximum came from. An empty bag gets zeros. If the bags are `spanning`, the first begins
    at 0 and the last takes all the rest.
    """
    pooled, owners, sizes, sources = out
    flat, starts = indices.reshape(-1), offsets.reshape(-1).astype(np.intp)
    if spanning:
        starts = np.append(0, starts[1 : len(pooled)])
    if (wrong := (np.diff(starts, prepend=0) < 0) | (starts > flat.size)).any():
        at, reason = wrong.argmax(), f"but offsets must rise from 0 to at most {flat.size}"
        raise Miscount(f"offsets[{at}]", int(starts[at]), reason)
    bags = np.searchsorted(starts, np.arange(flat.size), side="right") - 1
    kept = (bags >= 0) & (bags < len(pooled)) & ((flat != padding) | (padding < 0))
    with Selection(weight, [Key(flat, "indices")]) as chosen:
        chosen.read(rows := np.zeros(chosen.shape, weight.dtype))
        rows = widened(rows) if factors is None else widened(rows) * widened(factors).reshape(-1, 1)
        rows, key = rows[kept], Key(bags[kept])
        merged = np.zeros(pooled.shape, rows.dtype)
        Selection(merged, [key]).write(rows, merge, with_old=False)
        store_converted(pooled, merged)
        owners.flat[:] = bags.clip(0)
        sizes.flat[:] = np.bincount(key.values, minlength=sizes.size)
        if sources is None:
            return
        sources[...] = 0
        if merge is Merge.MAX:
            places = np.where(rows < merged[key.values], len(rows), np.arange(len(rows))[:, None])
            first = np.full(pooled.shape, len(rows))
            Selection(first, [key]).write(places, Merge.MIN)
            sources[...] = np.append(flat[kept], 0)[first]
