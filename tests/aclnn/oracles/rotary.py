"""Rotary embeddings, the caches that they fill, and joining parts of attention."""

import itertools

import torch

from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE
from tests.aclnn.oracle import BY_FORMULA, Out, Ref, oracle

FIXED = "its lengths are drawn for one token at least"


def rotated(x, cos, sin, mode=0):
    even, odd = x[..., ::2], x[..., 1::2]
    if mode == 0:
        a, b = x.chunk(2, -1)
        turned = torch.cat([-b, a], -1)
    elif mode == 1:
        turned = torch.stack([-odd, even], -1).flatten(-2)
    elif mode == 2:
        a, b, c, d = x.chunk(4, -1)
        turned = torch.cat([-b, a, -d, c], -1)
    else:
        x, turned = torch.cat([even, odd], -1), torch.cat([-odd, even], -1)
    return x * cos + turned * sin


def operands(draw):
    *outer, half = draw.shape(4)
    mode = draw.int(0, {A950: 3, INFERENCE: 0}.get(draw.family, 1))
    half *= 16 if draw.family is INFERENCE else 2 if mode == 2 else 1
    if draw.family is A950:
        shape = [draw.pick(1, n) for n in outer]
    else:  # (B, S, N) or, with no B, (T, N)
        outer[1] += 1
        shape = [1, outer[1], 1] if mode else draw.pick(outer, [*outer[:2], 1], [1, outer[1], 1])
    first = draw.int(0, 1)
    return *(draw.tensor(*axes[first:], 2 * half) for axes in (outer, shape, shape)), mode


@oracle("RotaryPositionEmbedding", "RotaryPositionEmbeddingV2", views=False, sums=True)
def rotary(draw):
    x, cos, sin, mode = operands(draw)
    if not draw.name.endswith("V2"):
        return x, cos, sin, mode, Out(rotated(x, cos, sin, mode))
    if draw.family in (A2, A3) and draw.flag():
        matrix = draw.tensor(*x.shape[-1:] * 2, within=(0, 1))
        return x, cos, sin, mode, matrix, Out(x * cos + (x @ matrix) * sin)
    return x, cos, sin, mode, None, Out(rotated(x, cos, sin, mode))


@oracle("RotaryPositionEmbeddingGrad", sums=True, refuses_empty="all", no_nan=BY_FORMULA)
def rotary_gradients(draw):
    *given, mode = operands(draw)
    x, cos, sin = (tensor.requires_grad_() for tensor in given)
    rotated(x, cos, sin, mode).backward(dy := draw.tensor(*x.shape))
    if draw.flag():
        return dy, cos, sin, None, mode, Out(x.grad), None, None
    return dy, cos, sin, x, mode, Out(x.grad), Out(cos.grad), Out(sin.grad)


@oracle("InterleaveRope", views=False, sums=True, refuses_empty="all")
def interleaved(draw):
    batch, heads, length = draw.shape(3, longest=3)
    x, rows = draw.tensor(batch, heads, length, 64), draw.pick(1, length)
    cos, sin = (draw.tensor(batch, 1, rows, 64) for _ in range(2))
    return x, cos, sin, Out(rotated(x, cos, sin, 3))


@oracle("ApplyRotaryPosEmb", "ApplyRotaryPosEmbV2", sums=True, refuses_empty="all")
def rotary_in_place(draw):
    batch, length, *heads = draw.shape(4, longest=3)
    newest, second = draw.family is A950, draw.name.endswith("V2")
    layout, mode = draw.int(1, 4) if newest else draw.pick(1, 4), draw.int(0, 2 * newest * second)
    turned, width = draw.pick((4, 4), (4, 8)) if newest else draw.pick((64, 64), (64, 128))

    def drawn(heads, width):
        shapes = [batch, length, heads], [length, batch, heads], [batch, heads, length]
        return draw.tensor(*[*shapes, [length, heads]][layout - 1], width)

    cos, sin, refs = drawn(1, turned), drawn(1, turned), []
    for x in (drawn(count, width) for count in heads):
        refs.append(
            Ref(x, torch.cat([rotated(x[..., :turned], cos, sin, mode), x[..., turned:]], -1))
        )
    return *refs, cos, sin, layout, *[("half", "interleave", "quarter")[mode]] * second


@oracle("RopeWithSinCosCache", "RopeWithSinCosCacheV2", over="queryIn", sums=True, no_empty=FIXED)
def rotary_from_a_table(draw):
    tokens, width, second = draw.int(1, 3), draw.pick(32, 64), draw.name.endswith("V2")
    table, halves, turns = draw.tensor(5, 32), draw.flag(), second and draw.flag()
    sections = draw.pick(None, [0, 0, 0], [6, 5, 5], [8, 4, 4])
    several = bool(sections and sections[0])
    positions = draw.tensor(*[3] * several, tokens, dtype="i8", within=(0, 4))
    angles = table[positions].unflatten(-1, (2, 16))
    if several and turns:
        angles, given = angles[0].clone(), angles
        for row in 1, 2:
            angles[..., row : 3 * sections[row] : 3] = given[row, ..., row : 3 * sections[row] : 3]
    elif several:
        angles = torch.cat([part[row] for row, part in enumerate(angles.split(sections, -1))], -1)
    angles = angles.repeat(1, 1, 2) if halves else angles.repeat_interleave(2, -1)
    both, outs = [draw.tensor(tokens, draw.int(1, 2) * width) for _ in range(2)], []
    for heads in (x.unflatten(1, (-1, width)) for x in both):
        first = rotated(heads[..., :32], angles[:, :1], angles[:, 1:], int(not halves))
        outs.append(Out(torch.cat([first, heads[..., 32:]], -1).flatten(1)))
    return positions, *both, table, sections, width, halves, *[int(turns)] * second, *outs


def filled(cache, slots, rows):
    """Pages of (size, ...) after each row has gone to its slot."""
    after = cache.clone()
    for slot, row in zip(slots, rows, strict=True):
        if slot >= 0:
            after[slot // cache.shape[1], slot % cache.shape[1]] = row
    return after


def in_strips(pages, lanes):
    return pages.flatten(2).unflatten(2, (-1, lanes)).transpose(1, 2)


def slots_for(draw, tokens, room):
    """One is for padding, at times."""
    return (draw.rng.permutation(room + 1)[:tokens] - 1).tolist()


@oracle("ScatterPaKvCache", no_empty=FIXED)
def scatter_to_pages(draw):
    tokens, heads, lanes = draw.int(1, 4), draw.int(1, 2), 32 // draw.dtype.itemsize
    mode = draw.pick("Norm", "PA_NZ", "Norm" if draw.family is A950 else "NHSD")
    lay = {"PA_NZ": lambda x: in_strips(x, lanes), "NHSD": lambda x: x.transpose(1, 2)}.get(mode)
    slots, sides = slots_for(draw, tokens, 6), []
    for width in (draw.int(1, 2) * (lanes if lay else 3) for _ in range(2)):
        rows, cache = draw.tensor(tokens, heads, width), draw.tensor(3, 2, heads, width)
        before, after = ((lay or torch.clone)(x) for x in (cache, filled(cache, slots, rows)))
        sides.append((rows, Ref(draw.given(before), after)))
    values = draw.pick(sides[1], sides[1] if lay else (None, None))
    modes = ("Norm", mode) if mode == "NHSD" else (mode, "None")
    index = draw.given(slots, draw.pick("i4", "i8"))
    return *sides[0], index, *values, None, None, None, *modes, None, None


@oracle("GatherPaKvCache", no_empty=FIXED)
def gather_from_pages(draw):
    lengths, strips, totals = [draw.int(1, 4), draw.int(0, 4)], draw.flag(), draw.flag()
    table, lanes = draw.tensor(2, 3, dtype="i4", within=(0, 2)), 32 // draw.dtype.itemsize
    skipped, caches, outs = draw.pick(None, [draw.int(0, 3), 2]), [], []
    for width in (draw.int(1, 2) * (lanes if strips else 3) for _ in range(2)):
        cache, firsts = draw.tensor(3, 2, 2, width), [n // 2 for n in skipped or (0, 0)]
        own = [cache[table[b, firsts[b] :]].flatten(0, 1)[:n] for b, n in enumerate(lengths)]
        rows = torch.cat(own).flatten(1) if strips else torch.cat(own)
        before = draw.tensor(len(rows) + 1, *rows.shape[1:])
        outs.append(Ref(before, torch.cat([rows, before[-1:]])))
        caches.append(draw.given(in_strips(cache, lanes)) if strips else cache)
    given = draw.given([0, *itertools.accumulate(lengths)] if totals else lengths, "i4")
    offsets = skipped and draw.given(skipped, "i4")
    return *caches, table, given, *outs, offsets, "PA_NZ" if strips else "Norm", totals


def exactly(draw, *shape, dtype=None):
    """Small whole numbers, so that no result is near a tie between two levels."""
    return draw.given(draw.rng.integers(-2, 3, shape), dtype)


@oracle("DequantRopeQuantKvcache", no_empty=FIXED, no_nan="its results are integers", sums=True)
def split_and_cache(draw):
    batch, length, heads, paged = draw.int(1, 2), draw.int(1, 2), draw.int(1, 2), draw.flag()
    half, splits = "f2" if draw.dtype.kind == "i" else draw.dtype, [32, 16 * heads, 16 * heads]
    x = real = exactly(draw, batch, length, sum(splits))
    restoring = [None] * 3
    if draw.dtype.kind == "i":
        kind = draw.pick("i4", "f4", half)
        columns, rows = (
            exactly(draw, sum(splits), dtype="f4"),
            exactly(draw, batch * length, dtype="f4"),
        )
        restoring = columns, rows, (bias := exactly(draw, sum(splits), dtype=kind))
        real = (x + bias * (kind == "i4")) * columns * rows.reshape(batch, length, 1)
        real = real + bias * (kind != "i4")
    cos, sin = (exactly(draw, batch, length, 1, 16, dtype=half) for _ in range(2))
    q, k, v = (part.unflatten(2, (-1, 16)) for part in real.split(splits, 2))
    q, k = rotated(q, cos, sin), rotated(k, cos, sin)
    index = slots_for(draw, batch * length, 8) if paged else [draw.int(0, 2) for _ in range(batch)]
    slots = (
        index if paged else [4 * b + at + s for b, at in enumerate(index) for s in range(length)]
    )
    scales = [draw.given(draw.rng.choice([0.2, 3], 16 * heads), "f4") for _ in range(2)]
    offsets, caches = [exactly(draw, 16 * heads, dtype="f4") for _ in range(2)], []
    for part, scale, offset in zip((k, v), scales, offsets, strict=True):
        levels = (part.reshape(batch * length, -1) / scale + offset).round().clamp(-128, 127)
        cache = draw.tensor(2, 4, heads, 16, dtype="i1")
        caches.append(Ref(cache, filled(cache, slots, levels.unflatten(1, (heads, 16)))))
    options = splits, "static", "BSND", True, "page" if paged else "contiguous"
    inputs = draw.given(index, "i4"), *scales, *offsets, *restoring
    return x, cos, sin, *caches, *inputs, *options, *(Out(part, half) for part in (q, k, v))


@oracle(
    "KvRmsNormRopeCache",
    "KvRmsNormRopeCacheV2",
    no_empty=FIXED,
    no_nan=BY_FORMULA,
    sums=True,
    views=False,
)
def normalise_and_cache(draw):
    batch, length, second = draw.int(1, 2), draw.int(1, 3), draw.name.endswith("V2")
    mode = draw.pick("Norm", "PA", "PA_BNSD", "PA_NZ", "PA_BLK_BNSD", "PA_BLK_NZ")
    heads = draw.int(1, 2) if second else 1
    cos, sin = (exactly(draw, batch, heads, length, 64) for _ in range(2))
    given = draw.tensor(batch, heads, length, 192 if second else 512)
    exact, gamma = (
        exactly(draw, batch, heads, length, 128 if second else 64),
        draw.tensor(given.shape[3]),
    )
    normal = torch.nn.functional.rms_norm(given, gamma.shape, gamma, 1e-3)
    scale, offset = (exactly(draw, heads, exact.shape[3], dtype="f4") for _ in range(2))
    quantised = (second or mode != "Norm") and draw.flag()
    scales = [None, scale if quantised else None]
    if second:
        kv, parts = (
            given,
            (torch.cat([rotated(normal[..., :64], cos, sin, 3), normal[..., 64:]], 3), exact),
        )
    else:
        kv, parts = draw.given(torch.cat([given, exact], 3)), (rotated(exact, cos, sin, 3), normal)
        scales.reverse()
    ignored = offset if quantised and not second else None
    count, size = (batch, 3) if mode == "Norm" else (4, 2)
    index = slots = slots_for(draw, batch * length, count * size)
    if mode == "Norm":
        index = [draw.rng.permutation(size)[:length].tolist() for _ in range(batch)]
        slots = [size * b + place for b, places in enumerate(index) for place in places]
    elif "BLK" in mode:
        starts = size * draw.rng.permutation(count).reshape(2, 2)[:batch, : -(-length // size)]
        slots = [own[s // size] + s % size for own in starts for s in range(length)]
        index = starts.ravel()
    caches = []
    for part, factor in zip(parts, scales, strict=True):
        dtype, lanes = (draw.dtype, 16) if factor is None else ("i1", 32)
        cache = draw.tensor(count, size, heads, part.shape[3], dtype=dtype)
        rows = (part if factor is None else part * factor[:, None]).transpose(1, 2).flatten(0, 1)
        both = [cache, filled(cache, slots, rows)]
        both = [in_strips(x, lanes).reshape(x.shape) if "NZ" in mode else x for x in both]
        before, after = (x.transpose(1, 2) if mode == "Norm" else x for x in both)
        caches.append(Ref(draw.given(before, dtype), after))
    spare = (draw.tensor(*part.shape) for part in parts)
    outs = [Ref(x, x) for x in spare] if mode == "Norm" and not quantised else map(Out, parts)
    options = *scales, ignored, None, *[exact] * second, 1e-3, mode, True
    return kv, gamma, cos, sin, draw.given(index, "i8"), *caches, *options, *outs


def parts_of_attention(draw, count, *rows):
    """The scores and values of each part, and the result over them all."""
    scores = [draw.tensor(*rows, 3, dtype="f4", within=(0, 3)) for _ in range(count)]
    values = [draw.tensor(*rows, 3, 8) for _ in range(count)]

    def attend(x, v):
        return (x.softmax(-1)[..., None] * v).sum(-2)

    results = [attend(*part) for part in zip(scores, values, strict=True)]
    joint = torch.cat(scores, -1)
    return [*scores, joint], [*results, attend(joint, torch.cat(values, -2))]


@oracle("AttentionUpdate", over="localOut", sums=True, slack=2, no_empty=FIXED, no_nan=BY_FORMULA)
def join_by_log_sums(draw):
    (*scores, joint), (*results, y) = parts_of_attention(draw, draw.int(1, 3), draw.int(1, 4))
    kind, logs = draw.int(0, 1), [draw.given(x.logsumexp(-1), "f4") for x in scores]
    whole = Out(joint.logsumexp(-1), "f4") if kind else None
    return logs, [draw.given(x) for x in results], kind, Out(y), whole


@oracle(
    "RingAttentionUpdate",
    "RingAttentionUpdateV2",
    sums=True,
    slack=2,
    no_empty=FIXED,
    no_nan=BY_FORMULA,
)
def join_by_statistics(draw):
    layout, second = draw.pick("SBH", "TND"), draw.name.endswith("V2")
    order = draw.pick("", "TND") if second and layout == "TND" else ""
    scores, results = parts_of_attention(draw, 2, *((3, 2, 4) if layout == "SBH" else (5, 3)))

    def laid(statistic):
        if layout == "SBH":
            statistic = statistic.permute(1, 2, 0)
        elif not order:
            statistic = torch.cat([x.T.reshape(x.shape) for x in statistic.split([2, 3])])
        return statistic[..., None].expand(*statistic.shape, 8)

    triples = [
        (y.flatten(2), laid(x.amax(-1)), laid((x - x.amax(-1, keepdim=True)).exp().sum(-1)))
        for x, y in zip(scores, results, strict=True)
    ]
    types = draw.dtype, "f4", "f4"
    inputs = [
        draw.given(x, t) for triple in triples[:2] for x, t in zip(triple, types, strict=True)
    ]
    starts = draw.given([0, 2, 5], "i8") if layout == "TND" else None
    return *inputs, starts, layout, *[order] * second, *map(Out, triples[2], types)
