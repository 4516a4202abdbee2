"""The options of attention for inference: quantisation, padding, prefixes, rotary parts, sinks."""

import itertools

import numpy as np
import torch

from tests.aclnn.oracle import ZERO_WEIGHTS, Out, oracle
from tests.aclnn.oracles.attention import (
    HALVES,
    LAID_OUT,
    SCALE,
    TRIANGLE,
    arguments,
    drawn,
    outside,
    parameters,
    scores,
    weighted,
)
from tests.support import BF16

OPTIONS = {
    "cases": 3,
    "sums": True,
    "no_nan": ZERO_WEIGHTS,
    "no_empty": "its lengths are drawn for one token at least",
}
NOTHING = torch.tensor(False)


def attended(q, k, v, hidden=NOTHING):
    return weighted(scores(q, k, 0, hidden).softmax(-1), v)


def usual(q, k, layout):
    heads = {"numHeads": q.shape[1], "numKeyValueHeads": k.shape[1]}
    return heads | {"scaleValue": SCALE, "inputLayout": layout, "preTokens": 99, "nextTokens": 99}


def pool(x, table, size):
    """The BNSD of its pages, in the table's order."""
    return x.unflatten(2, (-1, size)).transpose(1, 2).flatten(0, 1)[table.flatten().argsort()]


def in_strips(pages, lanes):
    return pages.unflatten(3, (-1, lanes)).transpose(2, 3)


def eight_to_a_word(levels):
    nibbles = (levels.numpy().astype("i8") % 16).reshape(*levels.shape[:-1], -1, 8)
    return (nibbles * 16 ** np.arange(8)).sum(-1).astype("u4").view("i4")


@oracle("FusedInferAttentionScoreV2", "IncreFlashAttentionV3", **HALVES, **OPTIONS)
def quantised_cache(draw, storage=None):
    apart = "keyAntiquantScale" in parameters(draw)
    storage = storage or draw.pick("whole", "pages", *["strips", "nibbles"] * apart)
    paged, batch, size = storage in ("pages", "strips"), draw.int(1, 2), 32
    q, k, _ = drawn(draw, batch, 1, 2 * size if paged else 3, 64)
    _, heads, room, width = k.shape
    mode = draw.int(0, 5 if paged else 3) if apart else 0
    whole = mode == 0 and storage != "nibbles" and draw.flag()
    shape = [(1, heads, 1, width), (batch, 1, room, 1), (1, heads, 1, 1), (batch, heads, room, 1)]
    shape = (1, 1, 1, 1) if whole else [*shape, *shape[1::2]][mode]
    dtype, table = draw.dtype if mode in (0, 2) else "f4", draw.rng.permutation(2 * batch)
    table, shifted = torch.tensor(table).reshape(batch, 2), draw.flag()
    named, real, lay = {}, [], LAID_OUT[layout := draw.pick("BSH", "BNSD")]
    for side in "key", "value":
        levels = draw.tensor(*k.shape, dtype="i1", within=(-8, 7))
        scale = draw.tensor(*shape, dtype=dtype, within=(0.02, 0.1))
        offset = draw.tensor(*shape, dtype=dtype, within=(0, 2))
        real.append((levels + offset * shifted) * scale)
        stored = pool(levels, table, size) if paged else levels
        stored = in_strips(stored, 32) if storage == "strips" else lay(stored)
        nibbles = storage == "nibbles"
        named[side] = [
            draw.given(eight_to_a_word(stored), "i4") if nibbles else draw.given(stored, "i1")
        ]
        for name, x in [("Scale", scale), ("Offset", offset)][: 1 + shifted]:
            x = pool(x, table, size) if mode > 3 else x
            x = x.reshape(1) if whole else x[..., 0] if mode else lay(x)
            named[f"{side}Antiquant{name}"] = draw.given(x, dtype)
    for name in ["Scale", "Offset"][: (1 + shifted) * (not apart)]:
        both = torch.cat([named[f"{side}Antiquant{name}"] for side in ("key", "value")])
        named[f"antiquant{name}"] = draw.given(both)
    lengths = [draw.int(1, room) for _ in range(batch)]
    y = torch.stack([attended(q[b], *(x[b, :, :n] for x in real)) for b, n in enumerate(lengths)])
    return arguments(
        draw,
        **usual(q, k, layout) | named,
        **dict.fromkeys(["blockTable", "blocktable"], draw.given(table, "i4") if paged else None),
        **dict.fromkeys(["actualSeqLengths", "actualSeqLengthsKv"], lengths),
        **dict.fromkeys(["keyAntiquantMode", "valueAntiquantMode"], mode),
        query=draw.given(lay(q)),
        blockSize=size,
        attentionOut=Out(lay(y)),
    )


@oracle("PromptFlashAttentionV2", "IncreFlashAttentionV2", **HALVES, **OPTIONS)
def quantised_result(draw):
    listed = draw.name.startswith("Incre")
    q, k, v = drawn(draw, 1, 1, 4, 32)
    scale = draw.tensor(1, q.shape[1], 1, 32, dtype="f4", within=(10, 90))
    scaled = attended(q, k, v) * scale
    offset = draw.given(scaled.round() - scaled + draw.pick(-2.3, 3.3), "f4")  # far from any tie
    levels = (scaled + offset).round().clamp(-128, 127)
    return arguments(
        draw,
        **usual(q, k, "BNSD"),
        query=q,
        key=[k] if listed else k,
        value=[v] if listed else v,
        quantScale2=scale,
        quantOffset2=offset,
        attentionOut=Out(levels, "i1"),
    )


@oracle("PromptFlashAttention", "IncreFlashAttention", **HALVES, **OPTIONS)
def first_versions(draw):
    listed = draw.name.startswith("Incre")
    q, k, v = drawn(draw, 2, 1 if listed else 3, 4, 16)
    named = {"query": q, "key": [k] if listed else k, "value": [v] if listed else v}
    return arguments(draw, **usual(q, k, "BNSD") | named, attentionOut=Out(attended(q, k, v)))


@oracle("FusedInferAttentionScore", **HALVES, **OPTIONS)
def left_padding(draw):
    q, k, v = drawn(draw, 2, 5, 6, 16)
    pads, hidden = (
        [draw.int(0, 2), draw.int(0, 2)],
        torch.tensor(draw.rng.random((2, 1, 5, 6)) < 0.3),
    )
    ends = 5 - pads[0], 6 - pads[1]
    hidden[..., ends[1] - 1] = False
    lengths, y = [[draw.int(1, end) for _ in range(2)] for end in ends], torch.zeros_like(q)
    for b, sizes in enumerate(zip(*lengths, strict=True)):
        rows, columns = (slice(end - n, end) for end, n in zip(ends, sizes, strict=True))
        own = q[b, :, rows], k[b, :, columns], v[b, :, columns]
        y[b, :, rows] = attended(*own, hidden[b, :, rows, columns])
    return arguments(
        draw,
        **usual(q, k, "BNSD") | {"query": q, "key": [k], "value": [v]},
        attenMask=draw.given(hidden, "?"),
        actualSeqLengths=lengths[0],
        actualSeqLengthsKv=lengths[1],
        queryPaddingSize=draw.given([pads[0]], "i8"),
        kvPaddingSize=draw.given([pads[1]], "i8"),
        attentionOut=Out(y),
    )


@oracle("FusedInferAttentionScoreV2", **HALVES, **OPTIONS)
def shared_prefix(draw):
    q, k, v = drawn(draw, 2, draw.int(1, 3), 4, 16)
    shared, used = [draw.tensor(1, k.shape[1], 3, 16) for _ in range(2)], draw.int(0, 3)
    whole = [
        torch.cat([p[:, :, :used].expand(2, -1, -1, -1), x], 2)
        for p, x in zip(shared, (k, v), strict=True)
    ]
    hidden = torch.tensor(draw.rng.random((2, 1, q.shape[2], used + 4)) < 0.3)
    hidden[..., -1] = False
    return arguments(
        draw,
        **usual(q, k, "BNSD") | {"query": q, "key": [k], "value": [v]},
        attenMask=draw.given(hidden, "?"),
        keySharedPrefix=shared[0],
        valueSharedPrefix=shared[1],
        actualSharedPrefixLen=[used],
        attentionOut=Out(attended(q, *whole, hidden)),
    )


@oracle("FusedInferAttentionScoreV3", **HALVES, **OPTIONS, slack=2)
def latent_decoding(draw):
    batch, heads, size = draw.int(1, 2), draw.pick(1, 2, 4), 16
    q, k = draw.tensor(batch, heads, 1, 576, within=(-0.2, 0.2)), draw.tensor(batch, 1, 32, 576)
    lengths = [draw.int(1, 32) for _ in range(batch)]
    y = torch.stack([attended(q[b], k[b, :, :n], k[b, :, :n, :512]) for b, n in enumerate(lengths)])
    table = torch.tensor(draw.rng.permutation(2 * batch)).reshape(batch, 2)
    layout = draw.pick("BSH", "BNSD_NBSD", "BSND_NBSD", "TND", "TND_NTD")
    if "T" in layout:
        q, y = q.transpose(0, 2), y.transpose(0, 2)
    store = draw.pick(LAID_OUT["BSH"], lambda pages: in_strips(pages, 16))
    asking, *_, answer = layout.split("_") * 2
    queries = [draw.given(LAID_OUT[asking](x)) for x in q.split(512, -1)]
    keys = [draw.given(store(pool(x, table, size))) for x in k.split(512, -1)]
    return arguments(
        draw,
        **usual(q, k, layout) | {"query": queries[0], "key": keys[:1], "value": keys[:1]},
        queryRope=queries[1],
        keyRope=keys[1],
        blockTable=draw.given(table, "i4"),
        blockSize=size,
        actualSeqLengths=list(range(1, batch + 1)) if "T" in layout else None,
        actualSeqLengthsKv=lengths,
        attentionOut=Out(LAID_OUT[answer](y)),
    )


@oracle("FusedInferAttentionScoreV4", **HALVES | {"only": (BF16,)}, **OPTIONS)
def sinks(draw, mode=0):
    counts = [draw.int(1, 5) for _ in range(2)]
    q, k, v = drawn(draw, 1, sum(counts), sum(counts), 64)
    sink, results, ends = draw.tensor(q.shape[1]), [], [*itertools.accumulate(counts)]
    for n, *own, values in zip(counts, *(x[0].split(counts, 1) for x in (q, k, v)), strict=True):
        x = scores(*own, 0, outside(mode or 1, 1, 0, n, n))
        x = torch.cat([x, sink[:, None, None].expand(-1, n, 1)], -1)
        results.append(weighted(x.softmax(-1)[..., :n], values))
    query, key, value = (draw.given(LAID_OUT["TND"](x)) for x in (q, k, v))
    return arguments(
        draw,
        **usual(q, k, "TND") | {"preTokens": 1, "nextTokens": 0},
        query=query,
        key=[key],
        value=[value],
        **dict.fromkeys(["actualSeqLengths", "actualSeqLengthsKv"], ends),
        attenMask=draw.given(TRIANGLE, "?") if mode else None,
        sparseMode=mode,
        learnableSink=sink,
        attentionOut=Out(torch.cat(results, 1).transpose(0, 1)),
    )
