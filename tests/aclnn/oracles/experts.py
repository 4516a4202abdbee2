"""Routing for experts, from plain loops over tokens and PyTorch's autograd."""

import numpy as np
import torch

from tests.aclnn.oracle import Out, Ref, oracle

FUSED = {"silence": ("unreliable-input",), "cases": 6}
"""A strided output is reported, as these kernels have no front end."""
NO_ORDER = "a NaN has no place in the order"
NO_LEVEL = "a NaN has no level"
SUMS = FUSED | {"sums": True}
NOTHING_TO_ROUTE = "there must be tokens, and each must have an expert"


def ints(draw, values, dtype="i4"):
    return draw.given(np.asarray(values, "i8"), dtype)


def ids_out(values, dtype="i4"):
    return Out(torch.as_tensor(values, dtype=torch.long), dtype)


def judged(*shape, dtype=None):
    """An output of which only the start is written."""
    return Out(torch.zeros(*shape), dtype, compare=False)


def logits(draw, *shape):
    """Far enough apart that rounding cannot change their order."""
    rows = [draw.rng.permutation(shape[-1]) for _ in range(int(np.prod(shape[:-1])))]
    return draw.given(np.reshape(rows, shape) / 4 - 1)


def chosen(draw, tokens, k, experts):
    return np.reshape([draw.rng.permutation(experts)[:k] for _ in range(tokens)], (tokens, k))


def sizes(draw):
    """Tokens, their width, choices for each, and experts."""
    tokens, width = draw.shape(2)
    return tokens, width, (k := draw.int(1, 3)), k + draw.int(1, 2)


def route(ids, experts, capacity=0):
    """The choice in each row, or None for padding."""
    rows = []
    for expert in experts:
        own = [at for at, id_ in enumerate(np.ravel(ids)) if id_ == expert]
        rows += (own + [None] * capacity)[:capacity] if capacity else own
    return rows


def places_of(rows, count):
    return [rows.index(choice) if choice in rows else -1 for choice in range(count)]


def gather(x, rows, k):
    padded = torch.cat([x, x.new_zeros(1, *x.shape[1:])])
    return padded[[-1 if choice is None else choice // k for choice in rows]]


def weighted_sum(rows, places, weights=None, bias=None, ids=None):
    rows, (count, k) = rows.flatten(0, -2), places.shape
    sums = [rows[:0].sum(0)] * count
    for token, at in np.ndindex(count, k):
        term = rows[places[token, at]] if 0 <= places[token, at] < len(rows) else 0
        term = term if bias is None else term + bias[ids[token, at]]
        sums[token] = sums[token] + (term if weights is None else weights[token, at] * term)
    return torch.stack(sums) if sums else rows[:0]


def gradients(function, dy, *inputs):
    leaves = [x.clone().requires_grad_() for x in inputs]
    return torch.autograd.grad(function(*leaves), leaves, dy, materialize_grads=True)


@oracle("MoeGatingTopKSoftmax", "MoeGatingTopKSoftmaxV2", no_nan=NO_ORDER, **FUSED)
def softmax_gate(draw):
    batch, experts = draw.shape(1, 2), draw.int(1, 6)
    x, k = logits(draw, *batch, experts), draw.int(1, experts)
    finished = draw.tensor(*batch, dtype="?") if draw.flag() else None
    weights, ids = x.softmax(-1).topk(k)
    ids = Out(ids if finished is None else ids.masked_fill(finished[..., None], experts), "i4")
    if draw.name == "MoeGatingTopKSoftmax":
        count = int(np.prod(batch))
        places = torch.arange(count)[:, None] + count * torch.arange(k)
        return x, finished, k, Out(weights), ids, Out(places.reshape(weights.shape), "i4")
    if draw.flag():
        return x, finished, k, 1, False, Out(weights / weights.sum(-1, True)), ids, None
    return x, finished, k, 0, True, Out(weights), ids, Out(x.softmax(-1), "f4")


@oracle("MoeGatingTopK", "MoeGatingTopKV2", no_nan=NO_ORDER, **FUSED)
def grouped_gate(draw):
    (count,), groups, size = draw.shape(1), draw.int(1, 3), draw.int(2, 3)
    hashed = draw.name.endswith("V2") and draw.flag()
    kept, mode, kind = groups if hashed else draw.int(1, groups), draw.int(0, 1), draw.int(0, 2)
    x, k, renorm = logits(draw, count, groups * size), draw.int(1, kept * size), draw.int(0, 1)
    bias = draw.given(draw.rng.uniform(-1, 1, groups * size))
    scores = [x.softmax(1), x.sigmoid(), torch.nn.functional.softplus(x).sqrt()][kind]
    keys, table = draw.rng.integers(0, 3, count), chosen(draw, 3, k, groups * size)
    ids = torch.tensor(table[keys])
    for token, row in enumerate([] if hashed else (scores + bias).tolist()):
        members = [range(at * size, (at + 1) * size) for at in range(groups)]
        members.sort(key=lambda group: -sum(sorted(row[e] for e in group)[-1 - mode :]))
        allowed = [expert for group in members[:kept] for expert in group]
        ids[token] = torch.tensor(sorted(allowed, key=row.__getitem__, reverse=True)[:k])
    weights = scores.gather(1, ids)
    weights = weights / (weights.sum(1, True) + 0.01) if kind or renorm else weights
    lists = [ints(draw, keys, "i8"), ints(draw, table)] if hashed else [None, None]
    options = k, kept, groups, mode, renorm, kind, True, 2.5, 0.01
    outs = Out(2.5 * weights), Out(ids, "i4"), Out(scores, "f4")
    return x, bias, *lists * draw.name.endswith("V2"), *options, *outs


@oracle(
    "MoeGatingTopKBackward",
    over="gradY",
    no_nan="a NaN spreads to other experts, or not, by the formula",
    refuses_empty=NOTHING_TO_ROUTE,
    **SUMS,
)
def gate_gradient(draw):
    count, _, k, experts = sizes(draw)
    scores = draw.tensor(count, experts, dtype="f4", within=(0.1, 0.9))
    ids, dy = ints(draw, chosen(draw, count, k, experts)), draw.tensor(count, k)

    def weights(x):
        picked = x.sigmoid().gather(1, ids)
        return 2.5 * picked / (picked.sum(1, True) + 0.01)

    return scores, dy, ids, 0, 1, 2.5, 0.01, Out(*gradients(weights, dy, scores.logit()))


def static_levels(x, scale, offset):
    return (x.half() * torch.tensor(scale).half() + offset).round().clamp(-128, 127).long()


def dynamic_levels(x):
    scales = x.abs().amax(1) / 127
    return (x / scales[:, None]).nan_to_num().round().long(), scales


def exact_tokens(draw, count, width):
    """Whole numbers, whose levels are never near a tie, even after smoothing by 1 or 2."""
    values = draw.rng.integers(-40, 41, (count, width))
    values[:, :1] = 127
    return draw.given(values)


def smoothing(draw, rows, width):
    values = draw.rng.integers(1, 3, (rows, width))
    values[:, :1] = 1
    return draw.given(values * draw.rng.choice([0.5, 4], (rows, 1)), "f4")


def numbered(draw):
    count, width, k, experts = sizes(draw)
    x, ids, active = draw.tensor(count, width), chosen(draw, count, k, experts), draw.int(0, 5)
    numbers = np.arange(count)[:, None] + count * np.arange(k)
    rows = route(ids, range(experts))
    expanded = gather(x, rows[: active * k], k)
    places = ids_out(places_of([numbers.flat[choice] for choice in rows], count * k))
    start, rest = (
        (x, ints(draw, numbers), ints(draw, ids), active),
        (places, ids_out(sorted(ids.flat))),
    )
    if draw.name == "MoeInitRouting":
        return *start, Out(expanded), *rest
    return *start, 70.3, 1.5, Out(static_levels(expanded, 70.3, 1.5), "i1"), *rest


oracle("MoeInitRouting", **FUSED)(numbered)
oracle("MoeInitRoutingQuant", no_nan=NO_LEVEL, **FUSED)(numbered)


def quantised(draw, mode, count, width, k, ids, rows, experts):
    """x, scale and offset, and then the rows and their scales."""
    if mode < 1:
        x = draw.tensor(count, width)
        if mode < 0:
            scale = draw.tensor(count, dtype="f4")
            return x, scale, None, gather(x, rows, k), gather(scale, rows, k)
        levels = gather(static_levels(x, 70.3, 1.5), rows, k)
        return x, draw.given([70.3], "f4"), draw.given([1.5], "f4"), levels, None
    x = exact_tokens(draw, count, width)
    scale = draw.pick(None, smoothing(draw, 1, width), smoothing(draw, len(experts), width))
    smoothed = gather(x, rows, k).double()
    for at, choice in enumerate(rows):
        if scale is not None and choice is not None:
            smoothed[at] *= scale[experts.index(ids.flat[choice]) % len(scale)]
    return x, scale, None, *dynamic_levels(smoothed)


def second_version(draw):
    count, width, k, experts = sizes(draw)
    ids, flag = chosen(draw, count, k, experts), draw.int(0, 2)
    pads = int(draw.flag() and draw.family.value != "310P" and count > 0)
    capacity, active = pads and draw.int(1, count), draw.int(0, 6)
    rows = route(ids, range(experts), capacity)
    places, counts = ids_out(places_of(rows, count * k)), [(ids == e).sum() for e in range(experts)]
    totals = None if pads or not flag else ids_out(np.cumsum(counts) if flag == 1 else counts)
    rows = rows if pads else rows[: active or None]
    mode = draw.int(0, 1) if "Quant" in draw.name else -1
    x, scale, offset, y, scales = quantised(draw, mode, count, width, k, ids, rows, range(experts))
    y = y.reshape(experts, capacity, width) if pads else y
    options = active, capacity, experts, pads, flag, True
    outs = places, totals, ids_out(counts) if pads else None
    if mode < 0:
        return x, ints(draw, ids), *options, Out(y), *outs
    scales = Out(scales, "f4") if mode else None
    return x, ints(draw, ids), scale, offset, *options, mode, Out(y, "i1"), *outs, scales


oracle("MoeInitRoutingV2", **FUSED)(second_version)
oracle("MoeInitRoutingQuantV2", no_nan=NO_LEVEL, **FUSED)(second_version)


@oracle("MoeInitRoutingV3", no_nan=NO_LEVEL, cases=12)
def third_version(draw):
    count, width, k, total = sizes(draw)
    ids, pads = chosen(draw, count, k, total), int(count > 0 and draw.int(0, 3) == 0)
    experts = range(total) if pads else range(draw.int(0, 1), total - draw.int(0, total > 2))
    capacity, form, inverse = (
        (draw.int(1, count), 1, 0) if pads else (-1, draw.int(0, 2), draw.int(0, 1))
    )
    rows, active = route(ids, experts, pads and capacity), draw.pick(-1, 0, 3)
    places = rows if inverse else places_of(rows, count * k)
    room = len(rows) if pads else min(count * k, 3 if active > 0 else 99)
    mode = -1 if draw.dtype.kind == "i" else draw.int(-1, 1)
    x, scale, offset, y, scales = quantised(draw, mode, count, width, k, ids, rows[:room], experts)
    counts = [(ids == expert).sum() for expert in experts]
    pairs = [pair for pair in zip(experts, counts, strict=True) if pair[1]] + [(0, 0)] * total
    totals = [np.cumsum(counts), counts, pairs[:total]][form]

    def judge(expanded, listed, _, factors):
        assert torch.equal(expanded.flatten(0, -2)[: len(y)], y.to(expanded.dtype))
        assert listed[: len(places)].tolist() == places
        if mode:
            torch.testing.assert_close(factors[: len(y)], scales, rtol=1e-6, atol=0)

    draw.then(judge)
    options = (
        active,
        capacity,
        total,
        pads,
        form,
        True,
        mode,
        [experts.start, experts.stop],
        inverse,
    )
    shape = (total, capacity) if pads else (room,)
    outs = judged(*shape, width, dtype=None if mode < 0 else "i1"), judged(count * k, dtype="i4")
    totals = ids_out(totals, "i8")
    return x, ints(draw, ids), scale, offset, *options, *outs, totals, judged(room, dtype="f4")


@oracle("MoeTokenPermute", **FUSED)
def permute(draw):
    count, width, k, experts = sizes(draw)
    x, ids, kept = draw.tensor(count, width), chosen(draw, count, k, experts), draw.int(-2, 4)
    rows = route(ids, range(experts))
    given = ints(draw, ids[:, 0] if k == 1 else ids, draw.pick("i4", "i8"))
    places = ids_out(places_of(rows, count * k))
    return x, given, kept, False, Out(gather(x, rows[: kept or None], k)), places


@oracle("MoeComputeExpertTokens", **FUSED)
def expert_totals(draw):
    ids = sorted(draw.rng.integers(0, 6, draw.shape(1, longest=9)))
    return ints(draw, ids), 5, ids_out([sum(id_ <= e for id_ in ids) for e in range(5)])


@oracle("MoeReRouting", refuses_empty="a token must have a width")
def regroup(draw):
    counts, dtype = draw.rng.integers(0, 3, (2, 3)), draw.pick("i4", "i8")
    owners = [expert for rank in counts for expert, n in enumerate(rank) for _ in range(n)]
    x, scales = draw.tensor(len(owners), *draw.shape(1)), draw.tensor(len(owners), dtype="f4")
    rows, inverse = route(owners, range(3)), int(draw.family.value == "950" and draw.flag())
    places = ids_out(places_of(rows, len(rows)) if inverse else rows)
    outs = Out(x[rows]), Out(scales[rows], "f4"), places, ids_out(counts.sum(0), dtype)
    return x, ints(draw, counts, dtype), scales, 1, inverse, *outs


def routed(draw, pads=False, cut=False, single=False):
    """The experts' rows, the row and the expert of each choice, and the number of experts."""
    count, width, k, experts = sizes(draw)
    ids = chosen(draw, count, 1 if single else k, experts)
    rows = route(ids, range(experts), 2 * pads)
    places = np.reshape(places_of(rows, ids.size), ids.shape).astype(int)
    shape = (experts, 2) if pads else (len(rows) - (cut and len(rows) > 1),)
    return draw.tensor(*shape, 128 if draw.family.value == "310P" else width), places, ids, experts


@oracle("MoeFinalizeRouting", "MoeFinalizeRoutingV2", **SUMS)
def finalize(draw):
    first = draw.name == "MoeFinalizeRouting"
    mode, single = (0, False) if first else (draw.int(0, 3), draw.int(0, 3) == 0)
    mode = 2 if (bare := draw.family.value == "310P") else mode
    rows, places, ids, experts = routed(draw, pads=mode % 2, single=single)
    shape, full = (len(ids), rows.shape[-1]), first or (draw.flag() and not bare)
    x1, bias = (draw.tensor(*shape), draw.tensor(experts, shape[1])) if full else (None, None)
    x2 = draw.tensor(*shape) if full and draw.flag() else None
    weights = None if single else draw.tensor(*ids.shape)
    y = weighted_sum(rows, places, weights, bias, ids) + sum(x for x in (x1, x2) if x is not None)
    listed = ints(draw, (places if mode > 1 else places.T).ravel())
    if first:
        return rows, x1, x2, bias, weights, listed, ints(draw, ids), Out(y)
    return rows, listed, x1, x2, bias, weights, None if bare else ints(draw, ids), mode, Out(y)


@oracle("MoeTokenUnpermute", **SUMS)
def unpermute(draw):
    rows, places, ids, _ = routed(draw, cut=draw.flag(), single=(single := draw.flag()))
    weights = (
        None if single else draw.tensor(*ids.shape, dtype=draw.pick(None, "f4"), within=(1, 2))
    )
    y = weighted_sum(rows, places, weights)
    return rows, ints(draw, places.ravel()), weights, False, None, Out(y)


@oracle("MoeInitRoutingV2Grad", "MoeTokenPermuteGrad", **SUMS)
def sorting_gradient(draw):
    pads = int("Init" in draw.name and draw.flag())
    dy, places, ids, _ = routed(draw, pads, cut=draw.flag())
    choices = {row: choice for choice, row in enumerate(places.flat)}
    rows = [choices.get(row) for row in range(dy.shape[:-1].numel())]
    x = torch.zeros(len(ids), dy.shape[-1], dtype=dy.dtype)
    (dx,) = gradients(lambda x: gather(x, rows, ids.shape[1]).reshape(dy.shape), dy, x)
    options = (pads, 0 if pads else len(dy)) if "Init" in draw.name else (False,)
    return dy, ints(draw, places.ravel()), ids.shape[1], *options, Out(dx)


@oracle(
    "MoeFinalizeRoutingV2Grad",
    "MoeTokenUnpermuteGrad",
    no_nan="a dropped choice's gradient is 0 or 0 * NaN, by the formula",
    **SUMS,
)
def sum_gradients(draw):
    finalizes, single = "Finalize" in draw.name, draw.int(0, 3) == 0
    pads = int(finalizes and draw.flag())
    rows, places, ids, experts = routed(draw, pads, draw.flag(), single)
    dy, weights = draw.tensor(len(ids), rows.shape[-1]), draw.tensor(*ids.shape)
    bias = draw.tensor(experts, rows.shape[-1]) if finalizes and draw.flag() else None
    d_rows, d_weights = gradients(
        lambda r, w: weighted_sum(r, places, None if single else w, bias, ids), dy, rows, weights
    )
    d_weights = Ref(weights, weights) if single else Out(d_weights)
    outs, listed = (Out(d_rows), d_weights), ints(draw, places.ravel())
    weights = None if single else weights
    if finalizes:
        return dy, listed, rows, weights, ints(draw, ids), bias, pads, len(rows), experts, 2, *outs
    return rows, dy, listed, weights, False, None, *outs


def mapped(draw):
    """Tokens, a map, probs, whether to pad, each row's token and expert, and sortedIndices."""
    count, width, k, experts = sizes(draw)
    flags, pads = np.zeros((count, experts), bool), draw.flag()
    np.put_along_axis(flags, chosen(draw, count, k, experts).astype(int), True, 1)
    capacity, pairs = draw.int(1, count), []
    for expert in range(experts):
        own, others = np.flatnonzero(flags[:, expert]), np.flatnonzero(~flags[:, expert])
        pairs += [(int(token), expert) for token in ([*own, *others][:capacity] if pads else own)]
    tokens, owners = map(list, zip(*pairs, strict=True))
    listed = tokens if pads else [pairs.index(pair) for pair in sorted(pairs)]
    x, probs = draw.tensor(count, width), draw.tensor(count, experts)
    return x, draw.given(flags, draw.pick("?", "i1")), probs, pads, tokens, owners, listed


RETURNS = {"no_empty": "the vendor's phase 1 returns at once if the rows are empty"}


@oracle("MoeTokenPermuteWithRoutingMap", **RETURNS)
def permute_by_map(draw):
    x, flags, probs, pads, tokens, owners, listed = mapped(draw)
    probs, row_probs = draw.pick((None, None), (probs, Out(probs[tokens, owners])))
    return x, flags, probs, len(tokens), pads, Out(x[tokens]), row_probs, ids_out(listed)


@oracle("MoeTokenPermuteWithRoutingMapGrad", sums=True, **RETURNS)
def permute_by_map_gradients(draw):
    x, flags, probs, pads, tokens, owners, listed = mapped(draw)
    dy = draw.tensor(len(tokens), x.shape[1]), draw.tensor(len(tokens))
    dx, d_probs = gradients(lambda x, p: (x[tokens], p[tokens, owners]), dy, x, probs)
    start = *dy, ints(draw, listed), flags, probs.shape[1], len(x), pads
    return *start, Out(dx), Out(d_probs)


def unpermuted(x, rows, probs, tokens, owners):
    terms = rows if probs is None else rows * probs[tokens, owners][:, None]
    return torch.zeros_like(x).index_add(0, torch.tensor(tokens), terms)


@oracle("MoeTokenUnpermuteWithRoutingMap", sums=True, **RETURNS)
def unpermute_by_map(draw):
    x, flags, probs, pads, tokens, owners, listed = mapped(draw)
    rows, probs = draw.tensor(len(tokens), x.shape[1]), draw.pick(probs, probs, None)
    order = sorted(range(len(tokens)), key=tokens.__getitem__)
    lists = (ids_out(order), ids_out(sorted(tokens))) if pads else (None, None)
    used = probs if probs is None else Out(probs[tokens, owners][slice(None) if pads else order])
    y = Out(unpermuted(x, rows, probs, tokens, owners))
    return rows, ints(draw, listed), flags, probs, pads, list(x.shape), y, *lists, used


@oracle("MoeTokenUnpermuteWithRoutingMapGrad", no_empty=NOTHING_TO_ROUTE, **SUMS)
def unpermute_by_map_gradients(draw):
    dy, flags, probs, pads, tokens, owners, _ = mapped(draw)
    rows, plain = draw.tensor(len(tokens), dy.shape[1]), draw.int(0, 2) == 0
    order = sorted(range(len(tokens)), key=tokens.__getitem__)
    d_rows, d_probs = gradients(
        lambda r, p: unpermuted(dy, r, None if plain else p, tokens, owners), dy, rows, probs
    )
    given = (None, None, None) if plain else (flags, rows, probs)
    start = dy, ints(draw, order), ints(draw, sorted(tokens)), *given, pads, list(dy.shape)
    return *start, Out(d_rows), None if plain else Out(d_probs)
