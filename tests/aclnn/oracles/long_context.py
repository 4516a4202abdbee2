"""Native sparse attention and the gated delta rule, a token and a head at a time."""

import itertools
import math

import numpy as np
import torch

from tests.aclnn.oracle import ZERO_WEIGHTS, Out, Ref, oracle
from tests.support import BF16

FIXED = "the kernel takes only certain sizes"
OPTIONS = {"sums": True, "cases": 3, "no_nan": ZERO_WEIGHTS, "no_empty": FIXED}


def repeating(draw, *shape, dtype=None, within=(-1, 1), scalable=True, period=23, **more):
    """These tensors cannot be small. A short period keeps the stored calls of `conform` so."""
    values = draw.rng.uniform(*within, period)
    count = math.prod(shape)
    values = np.tile(values, -(-count // period))[:count].reshape(shape)
    return draw.data(values, dtype, scalable=scalable, **more)


def ends(lengths):
    return list(itertools.accumulate(lengths))


def with_gradient(*tensors):
    return [x.clone().requires_grad_() for x in tensors]


def page_table(draw, lengths, size):
    """And how many pages there are. Unused entries are -1."""
    counts = [-(-length // size) for length in lengths]
    pages, table = iter(draw.rng.permutation(sum(counts) + 1)), []
    for count in counts:
        table.append([*itertools.islice(pages, count), *[-1] * (max(counts) - count)])
    return draw.given(table, "i4"), sum(counts) + 1


def unpaged(cache, pages, length):
    return torch.cat([cache[page] for page in pages if page >= 0])[:length]


@oracle("NsaCompress", "NsaCompressGrad", **OPTIONS)
def compress(draw):
    size, stride = draw.pick((16, 16), (32, 16), (32, 32))
    lengths, heads = [draw.int(0, 40), draw.int(size, 70)], draw.int(1, 3)
    x, weight = repeating(draw, sum(lengths), heads, 16), repeating(draw, size, heads)
    a, w = with_gradient(x, weight)
    windows = [part.unfold(0, size, stride) for part in a.split(lengths) if len(part) >= size]
    y = torch.einsum("cndl,ln->cnd", torch.cat(windows), w)
    if draw.name == "NsaCompress":
        return x, weight, ends(lengths), "TND", size, stride, 0, Out(y)
    y.backward(dy := repeating(draw, *y.shape))
    return dy, x, weight, ends(lengths), size, stride, 0, "TND", Out(a.grad), Out(w.grad)


@oracle("NsaCompressWithCache", **OPTIONS)
def compress_with_cache(draw):
    size, heads = draw.pick(16, 32), draw.int(1, 2)
    lengths = [draw.pick(80, 64), draw.pick(7, 33, 48)]
    table, pages = page_table(draw, lengths, 64)
    x, weight = repeating(draw, pages, 64, heads, 16), repeating(draw, size, heads)
    slots, cache = draw.rng.permutation(3)[:2], repeating(draw, 3, heads, 16)
    after = cache.clone()
    for row, length, slot in zip(table, lengths, slots, strict=True):
        if length % 16 == 0:
            after[slot] = torch.einsum("lnd,ln->nd", unpaged(x, row, length)[-size:], weight)
    sizes = size, 16, 1, 64
    return x, weight, draw.given(slots, "i4"), lengths, table, "TND", *sizes, Ref(cache, after)


def attend(q, k, v, scale, hidden=None):
    """Of the heads that share these keys: the attention, the weights, the maxima and the sums."""
    scores = q @ k.T * scale
    if hidden is not None:
        scores = scores.masked_fill(hidden.bool(), -torch.inf)
    peak = scores.amax(-1)
    weights = scores.softmax(-1)
    return weights @ v, weights, peak, (scores - peak[:, None]).exp().sum(-1)


def ranked(weights, blocks, forced, window, stride, block):
    scores, weights = [0.0] * blocks, weights.sum(0).tolist()
    for j, m, n in np.ndindex(blocks, block // stride, window // stride):
        if 0 <= (at := block // stride * (j + 1) - m - n) < len(weights):
            scores[j] += weights[at]
    return sorted(range(blocks), key=lambda j: -math.inf if j in forced else -scores[j])


def copies(statistic):
    return statistic.detach()[..., None].expand(*statistic.shape, 8)


@oracle("NsaCompressAttention", **OPTIONS)
def compress_attention(draw):
    sizes = _, stride, block = draw.pick((16, 16, 16), (32, 16, 32), (32, 16, 64))
    shared, group, count = draw.int(1, 2), draw.pick(1, 2), draw.int(1, 3)
    asking, lengths = [draw.int(1, 3), 2], [draw.int(9, 14), 12]
    blocks = [math.ceil(length * stride / block) for length in lengths]
    q = repeating(draw, sum(asking), shared * group, 4, scalable=False)
    k = repeating(draw, sum(lengths), shared, 4, scalable=False, period=59)
    v = repeating(draw, sum(lengths), shared, 3)
    hidden = draw.pick(None, draw.given(np.tri(max(lengths), max(asking), -8).T, "u1"))
    forced = draw.pick(None, draw.given(np.eye(max(asking), max(blocks)), "?"))
    y, best, statistics = [], [], []
    for qs, ks, vs, n in zip(
        q.split(asking), k.split(lengths), v.split(lengths), blocks, strict=True
    ):
        own = torch.zeros(2, shared, group, len(qs))
        for t, h in np.ndindex(len(qs), shared):
            mask = None if hidden is None else hidden[t, : len(ks)]
            found = attend(qs[t].chunk(shared)[h], ks[:, h], vs[:, h], 0.7, mask)
            y.append(found[0])
            best.append(ranked(found[1], n, [] if forced is None else [t], *sizes)[:count])
            own[:, h, :, t] = torch.stack(found[2:])
        statistics.append(own.reshape(2, len(qs), -1))
    outs = [Out(copies(x), "f4") for x in torch.cat(statistics, 1)]
    outs += [Out(torch.cat(y).reshape(*q.shape[:2], 3))]
    outs += [Out(torch.tensor(best).reshape(len(q), shared, count), "i4")]
    totals = ends(asking), ends(lengths), ends(blocks)
    return q, k, v, hidden, forced, *totals, 0.7, shared * group, "TND", 1, *sizes, count, *outs


def decoded(draw, *layouts):
    """A layout, each sequence's number of queries, the axes of the tokens, and where each is."""
    layout, steps = draw.pick(*layouts), draw.pick([1, 1], [3, 1], [2, 4])
    places = [(b, s) for b in range(2) for s in range(steps[b])]
    if layout == "TND":
        return layout, steps, (sum(steps),), [(*place, (t,)) for t, place in enumerate(places)]
    return layout, steps, (2, max(steps)), [(*place, place) for place in places]


@oracle("NsaCompressAttentionInfer", **OPTIONS)
def compress_attention_infer(draw):
    layout, steps, tokens, places = decoded(draw, "TND", "BSND")
    sizes = window, stride, block = draw.pick((16, 16, 16), (32, 16, 32))
    shared, group, count = draw.int(1, 2), draw.pick(1, 2), draw.int(4, 5)
    lengths = [draw.int(17, 20), draw.int(10, 16)]
    full = [(length - 1) * stride + window + draw.int(0, 1) for length in lengths]
    table, pages = page_table(draw, lengths, 16)
    q = repeating(draw, *tokens, shared * group, 4, scalable=False)
    k = repeating(draw, pages, 16, shared * 4, scalable=False, period=59)
    v, mask = repeating(draw, pages, 16, shared * 3), draw.pick(None, draw.given([[0]], "?"))
    y, best = torch.zeros(*tokens, shared, group, 3), torch.zeros(*tokens, shared, count)
    for (b, s, at), h in itertools.product(places, range(shared)):
        ks, vs = (unpaged(x, table[b], lengths[b]).chunk(shared, -1)[h] for x in (k, v))
        complete = torch.arange(lengths[b]) * stride + window
        hidden = None if mask is None else complete > full[b] - steps[b] + s + 1
        y[at][h], weights, _, _ = attend(q[at].chunk(shared)[h], ks, vs, 0.7, hidden)
        n = math.ceil(complete[-1] / block)
        best[at][h] = torch.tensor(ranked(weights, n, (0, n - 2, n - 1), *sizes)[:count])
    given = q, k, v, mask, table, steps, lengths, full, None, shared * group, shared
    outs = Out(y.flatten(-3, -2)), Out(best, "i4")
    return *given, block, count, window, stride, 0.7, layout, 16, 0, *outs


def positions_in(blocks, size):
    return torch.tensor([b * size + at for b in blocks if b >= 0 for at in range(size)])


@oracle("NsaSelectedAttention", "NsaSelectedAttentionGrad", **OPTIONS)
def selected_attention(draw):
    shared, group, causal = draw.int(1, 2), draw.int(1, 2), draw.flag()
    asking, lengths = [draw.pick(1, 18), 2], [48, 32]
    q, k = repeating(draw, sum(asking), shared * group, 192), repeating(draw, 80, shared, 192)
    v, rows, chosen = repeating(draw, 80, shared, 128), [], []
    leaves = with_gradient(q, k, v)
    for qs, ks, vs in zip(*map(torch.split, leaves, (asking, lengths, lengths)), strict=True):
        for t, h in np.ndindex(len(qs), shared):
            chosen.append(draw.rng.permutation([0, draw.int(0, len(ks) // 16 - 1)]))
            at = positions_in(chosen[-1], 16)
            rows.append(
                attend(qs[t].chunk(shared)[h], ks[at, h], vs[at, h], 0.1, (at > t) & causal)
            )
    y, _, peak, total = (torch.cat(x).unflatten(0, q.shape[:2]) for x in zip(*rows, strict=True))
    chosen = draw.given(np.reshape(chosen, (len(q), shared, 2)), "i4")
    totals, mask, mode = (ends(asking), ends(lengths)), draw.given([[0]], "?"), 2 * causal
    if draw.name == "NsaSelectedAttention":
        outs = Out(copies(peak), "f4"), Out(copies(total), "f4"), Out(y)
        return q, k, v, chosen, mask, *totals, 0.1, shared * group, "TND", mode, 16, 2, *outs
    y.backward(dy := repeating(draw, *y.shape))
    saved = draw.given(y), dy, *(draw.given(copies(x), "f4") for x in (peak, total)), chosen
    outs = (Out(x.grad) for x in leaves)
    return q, k, v, *saved, *totals, None, 0.1, 16, 2, shared * group, "TND", mode, *outs


@oracle("NsaSelectedAttentionInfer", **OPTIONS)
def selected_attention_infer(draw):
    layout, steps, tokens, places = decoded(draw, "TND", "BSND", "BSH")
    shared, group, lengths = draw.int(1, 2), draw.int(1, 2), [draw.int(65, 70), draw.int(49, 64)]
    table, pages = page_table(draw, lengths, 64)
    q = repeating(draw, *tokens, shared * group, 192)
    k, v = (repeating(draw, pages, 64, shared, width) for width in (192, 128))
    y, chosen = torch.zeros(*tokens, shared, group, 128), np.full((*tokens, shared, 3), -1)
    for (b, s, at), h in itertools.product(places, range(shared)):
        chosen[at][h][:2] = draw.int(0, 1), math.ceil(lengths[b] / 16) - 1
        seen = positions_in(chosen[at][h], 16)
        seen = seen[seen <= lengths[b] - steps[b] + s]
        ks, vs = (unpaged(x, table[b], lengths[b])[seen, h] for x in (k, v))
        y[at][h] = attend(q[at].chunk(shared)[h], ks, vs, 0.1)[0]
    y = y.flatten(-3, -1 if layout == "BSH" else -2)
    q = draw.given(q.flatten(-2)) if layout == "BSH" else q
    k, v = (x if layout == "BSND" else draw.given(x.flatten(-2)) for x in (k, v))
    given = q, k, v, draw.given(chosen, "i4"), None, table, steps, lengths, layout
    return *given, shared * group, shared, 16, 3, 64, 0.1, 0, Out(y)


@oracle("RecurrentGatedDeltaRule", over="stateRef", views=False, slack=2, **OPTIONS | {"cases": 4})
def delta_rule(draw):
    shared, group, width, value_width = draw.shape(4, longest=3)
    lengths, heads = [draw.int(1, 3), draw.int(0, 2), 1], shared * group
    tokens, slots = sum(lengths), draw.rng.permutation(sum(lengths) + 1)[1:]
    q, k = (draw.tensor(tokens, shared, width, dtype=BF16, within=(-1, 1)) for _ in "qk")
    v = draw.tensor(tokens, heads, value_width, dtype=BF16)
    beta = draw.tensor(tokens, heads, dtype=BF16, within=(0, 1))
    g = draw.pick(None, draw.tensor(tokens, heads, dtype="f4", within=(-1, 0)))
    gk = draw.pick(None, draw.tensor(tokens, heads, width, dtype="f4", within=(-1, 0)))
    accepted = draw.pick(None, draw.given([draw.int(min(n, 1), n) for n in lengths], "i4"))
    states = draw.tensor(tokens + 1, heads, value_width, width)
    after, y = states.clone(), torch.zeros_like(v)
    for b, h in itertools.product(np.flatnonzero(lengths), range(heads)):
        first = sum(lengths[:b])
        state = states[slots[first + (0 if accepted is None else accepted[b].item() - 1)], h]
        for t in range(first, first + lengths[b]):
            for gate in (g, gk):
                state = state if gate is None else state * gate[t, h].exp()
            key = k[t, h // group]
            forgetting = torch.eye(width) - beta[t, h] * key.outer(key)
            state = state @ forgetting + beta[t, h] * v[t, h].outer(key)
            y[t, h], after[slots[t], h] = state @ q[t, h // group] * 0.5, state
    indices = draw.given(lengths, "i4"), draw.given(slots, "i4")
    return q, k, v, beta, Ref(states, after), *indices, g, gk, accepted, 0.5, Out(y, BF16)
