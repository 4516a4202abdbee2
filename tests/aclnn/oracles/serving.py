"""Sampling, steps, caches and adapters, from plain loops."""

import itertools
import math

import numpy as np
import torch

from tests.aclnn.oracle import Out, Ref, oracle
from tests.aclnn.oracles.experts import FUSED, NO_LEVEL, NO_ORDER, ids_out, ints, logits

FIXED = "no tensor may be empty"


def shares(values):
    total = sum(map(math.exp, values))
    return [math.exp(value) / total for value in values]


@oracle("ApplyTopKTopP", no_nan=NO_ORDER)
def filters(draw):
    rows, size = draw.shape(2, longest=6)
    x, k = logits(draw, rows, size), draw.rng.integers(1, max(size, 1) + 1, rows)
    p = draw.given(draw.rng.choice([0, 0.3, 0.8, 1], rows))
    k, p = draw.pick((k, p), (k, None), (None, p))
    y = torch.full_like(x, -math.inf)
    for at, row in enumerate(x.tolist() if size else []):
        left = sorted(range(size), key=row.__getitem__)[0 if k is None else -k[at] :]
        sums = itertools.accumulate(shares([row[token] for token in left]))
        left = [t for t, s in zip(left, sums, strict=True) if p is None or s > 1 - p[at]] or left[
            -1:
        ]
        y[at, left] = x[at, left]
    return x, p, k if k is None else ints(draw, k), Out(y)


@oracle("TopKTopPSample", "TopKTopPSampleV2", no_nan=NO_ORDER, no_empty=FIXED, **FUSED)
def sample(draw):
    (rows,), size, second = draw.shape(1), draw.int(1, 10), draw.name.endswith("V2")
    x, k = logits(draw, rows, size), draw.rng.integers(0, 12, rows)
    p = draw.given(draw.rng.choice([0.3, 0.8, 1, 1], rows))
    least = draw.given(draw.rng.choice([0, 0.4, 1] if second else [0], rows))
    lists = second and draw.flag()
    q = draw.given(draw.rng.exponential(1, x.shape), "f4") if not lists and draw.flag() else None
    choices, kept = [], torch.full_like(x, -math.inf)
    tokens, chances = torch.zeros(x.shape, dtype=torch.long), torch.zeros_like(x)
    for at, row in enumerate(x.tolist()):
        left, limited = list(range(size)), 1 <= k[at] <= min(size, 8 if second else 1024)
        if limited or p[at] < 1 or least[at] >= 1:
            left = sorted(left, key=row.__getitem__, reverse=True)[: k[at] if limited else size]
        chance = dict(zip(left, shares([row[token] for token in left]), strict=True))
        left = [t for n, t in enumerate(left) if sum(chance[u] for u in left[:n]) < p[at]]
        left = [t for t in left if chance[t] >= least[at] * max(chance.values())]
        merits = [chance[t] / (1 if q is None else q[at, n] + 1e-8) for n, t in enumerate(left)]
        choices.append(left[merits.index(max(merits))])
        kept[at, left] = x[at, left]
        for n, token in enumerate(left):
            tokens[at, n], chances[at, n] = token, chance[token]
    start, choices, kept = (x, ints(draw, k), p, q), ids_out(choices, "i8"), Out(kept, "f4")
    if not second:
        return *start, 1e-8, True, 32, choices, kept
    spare = [Ref(x, x) for x in (ints(draw, [7], "i8"), draw.given([7], "f4"))]
    outs = (
        (spare[0], kept, Out(tokens, "i8"), Out(chances, "f4"))
        if lists
        else (choices, kept, *spare)
    )
    return *start, least, 1e-8, True, 32, 5, True, lists, *outs


def longs(draw, *shape, within=(0, 9)):
    return draw.tensor(*shape, dtype="i8", within=within)


@oracle("AdvanceStep", views=False, no_empty=FIXED, cases=3)
def advance(draw):
    queries, size = draw.int(1, 3), 4
    count = queries + draw.int(1, 2)
    before, sampled = [longs(draw, count) for _ in range(4)], longs(draw, queries, 1)
    tokens, positions, lengths, slots = after = [x.clone() for x in before]
    table = longs(draw, count, 3)
    for at in range(count):
        tokens[at], positions[at], slots[at] = 0, 0, -1
        if at < queries:
            tokens[at], positions[at] = sampled[at, 0], lengths[at]
            slots[at] = (table[0, lengths[at] // size] + 3 * at) * size + lengths[at] % size
            lengths[at] += 1
    first, *rest = map(Ref, before, after)
    return first, sampled, *rest, table, count, queries, size


@oracle("AdvanceStepV2", views=False, no_empty=FIXED, cases=3)
def advance_speculating(draw):
    count, each, size = draw.int(1, 3), draw.int(2, 3), 4
    before = [longs(draw, count * each) for _ in range(4)]
    tokens, positions, lengths, slots = after = [x.clone() for x in before]
    table, guesses = longs(draw, count, 4), longs(draw, count, each - 1)
    accepted, sampled = longs(draw, count, within=(0, each - 1)), longs(draw, count, each).numpy()
    for row, at in np.ndindex(count, each):
        place = row * each + at
        tokens[place] = guesses[row, at - 1] if at else int(sampled[row, accepted[row]])
        sampled[row, accepted[row] + 1 :] = -1
        positions[place] += accepted[row] + 1
        lengths[place] = positions[place] + 1
        slots[place] = table[row, positions[place] // size] * size + positions[place] % size
    first, *rest = map(Ref, before, after)
    return first, ints(draw, sampled, "i8"), *rest, table, guesses, accepted, count, count, size


def entries(draw, shape, axis):
    """The shape of some rows' entries, and where each starts."""
    given = [draw.int(1, n) if at in (0, axis) else n for at, n in enumerate(shape)]
    return given, draw.rng.integers(0, shape[axis] - given[axis] + 1, given[0])


def written(cache, rows, starts, updates, axis):
    cache = cache.clone()
    for row, start, update in zip(rows, starts, updates, strict=True):
        cache[row].narrow(axis - 1, int(start), update.shape[axis - 1]).copy_(update)
    return cache


@oracle("InplaceScatterUpdate", no_empty=FIXED)
def cache_update(draw):
    cache = draw.tensor(*draw.shape(2, 4))
    axis = draw.int(1, cache.ndim - 1)
    shape, starts = entries(draw, cache.shape, axis)
    updates, rows, places = draw.tensor(*shape), range(shape[0]), starts
    if draw.flag():
        rows = draw.rng.permutation(len(cache))[: shape[0]]
        places = np.column_stack((rows, starts))
    elif len(starts) == 1 and draw.flag():
        places = starts[0]
    result = Ref(cache, written(cache, rows, starts, updates, axis))
    return (
        result,
        ints(draw, places, draw.pick("i4", "i8")),
        updates,
        axis - cache.ndim * draw.flag(),
    )


@oracle("InplaceQuantScatter", over="updates", no_nan=NO_LEVEL, no_empty=FIXED, cases=4)
def quantised_update(draw):
    cache = draw.tensor(*draw.shape(2, longest=3), 32, dtype="i1")
    shape, starts = entries(draw, cache.shape, 1)
    updates, half = draw.tensor(*shape), draw.dtype == np.float16
    scales = draw.given(draw.rng.choice([2.0**-6, 0.25], (1, 1, 32)), "f4" if half else None)
    zeros = draw.tensor(1, 1, 32, dtype="i4" if half else None, whole=True) if draw.flag() else None
    levels = (updates / scales + (0 if zeros is None else zeros)).float().round().clamp(-128, 127)
    result = Ref(cache, written(cache, range(shape[0]), starts, levels, 1))
    return result, ints(draw, starts), updates, scales, zeros, -2, -1, 1


@oracle("ScatterList", views=False, no_empty=FIXED)
def list_update(draw):
    whole = draw.shape(2, 4, longest=3)
    axis = draw.int(1, len(whole) - 1)
    shape, starts = entries(draw, whole, axis)
    caches, updates = [draw.tensor(*whole[1:]) for _ in starts], draw.tensor(*shape)
    mask, paired = draw.tensor(len(starts), dtype="u1", within=(0, 1)), draw.flag()
    counts = [draw.int(0, shape[axis]) if paired else shape[axis] for _ in starts]
    mask, results = draw.pick(mask, None), []
    for at, cache in enumerate(caches):
        update = updates[at].narrow(axis - 1, 0, counts[at] if mask is None or mask[at] else 0)
        results.append(Ref(cache, written(cache[None], [0], [starts[at]], [update], axis)[0]))
    places = np.column_stack((starts, counts)) if paired else starts
    return results, ints(draw, places), updates, mask, "update", axis


@oracle("AddLora", views=False, sums=True, slack=4, cases=3, no_empty=FIXED)
def lora(draw):
    rows, offset, shrinks = draw.int(1, 4), draw.pick(0, 16), draw.flag()
    y, x = draw.tensor(rows, 32), draw.tensor(rows, 32 if shrinks else 16)
    down, up = draw.tensor(2, 2, 16, 32) if shrinks else None, draw.tensor(2, 2, 16, 16)
    adapters, result = draw.rng.integers(-1, 2, rows), y.clone()
    for at, adapter in enumerate(adapters):
        if adapter >= 0:
            narrow = down[adapter, 1] @ x[at] if shrinks else x[at]
            result[at, offset : offset + 16] += 0.125 * (up[adapter, 1] @ narrow)
    spare = draw.given(np.ones(y.shape))
    return (
        Ref(y, result),
        x,
        up,
        ints(draw, adapters),
        down,
        1,
        0.125,
        offset,
        16,
        Ref(spare, spare),
    )
