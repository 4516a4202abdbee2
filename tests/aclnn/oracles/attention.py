"""Fused attention. Tensors are drawn as (batch, heads, sequence, features) and then laid out."""

import itertools

import numpy as np
import torch

from aclnn_emu import raw
from aclnn_emu.vendor.chips import INFERENCE
from tests.aclnn.oracle import ZERO_WEIGHTS, Out, oracle
from tests.support import BF16

SCALE = 0.4
TRIANGLE = np.triu(np.ones((2048, 2048), bool), 1)
LAID_OUT = {
    "BNSD": lambda x: x,
    "BSND": lambda x: x.transpose(1, 2),
    "BSH": lambda x: x.transpose(1, 2).flatten(2),
    "SBH": lambda x: x.permute(2, 0, 1, 3).flatten(2),
    "NBSD": lambda x: x.transpose(0, 1),
    "TND": lambda x: x[0].transpose(0, 1),
    "NTD": lambda x: x[0],
}
HALVES = {"only": ("f2", BF16), "views": False}


def scores(q, k, bias, hidden):
    k = k.repeat_interleave(q.shape[-3] // k.shape[-3], -3)
    return (SCALE * q @ k.mT + bias).masked_fill(hidden, -torch.inf)


def weighted(shares, v):
    return shares @ v.repeat_interleave(shares.shape[-3] // v.shape[-3], -3)


def softmax(x):
    blind = x.isinf().all(-1, keepdim=True)
    return x.masked_fill(blind, 0).softmax(-1) * ~blind


def outside(mode, before, after, queries, keys):
    """The keys that a sparse mode hides."""
    shift, everything = keys - queries if mode > 2 else 0, torch.ones(queries, keys, dtype=bool)
    if mode == 1:
        return ~everything
    if mode in (2, 3):
        return everything.triu(shift + 1)
    return everything.triu(shift + after + 1) | everything.tril(shift - before - 1)


def drawn(draw, batch, queries, keys, width=None):
    """With no `width`, it is small, and that of the values may be smaller still."""
    shared, value_width = draw.int(1, 2), width or draw.int(2, 3)
    heads, width = shared * draw.int(1, 2), width or draw.int(value_width, 4)
    q = draw.tensor(batch, heads, queries, width, within=(-1, 1))
    return q, draw.tensor(batch, shared, keys, width), draw.tensor(batch, shared, keys, value_width)


def masks(draw, mode, shape):
    """The argument, and the keys that it hides beyond those of the mode."""
    if mode > 1:
        return draw.given(TRIANGLE, "?"), torch.zeros(shape, dtype=bool)
    hidden = torch.tensor(draw.rng.random(shape) < 0.3)
    return draw.given(hidden, draw.pick("?", "u1")), hidden


def parameters(draw):
    return {p.name.removesuffix("Optional") for p in getattr(raw, f"aclnn{draw.name}").first.inputs}


def arguments(draw, **named):
    """In the prototype's order, with NULL or 0 for those not named."""
    return [
        named.get(p.name.removesuffix("Optional"), None if "*" in p.type.spelling else 0)
        for p in getattr(raw, f"aclnn{draw.name}").first.inputs
    ]


def paged(draw, k, v):
    """A table, and shuffled pools with a page for each half of a sequence."""
    table = torch.tensor(draw.rng.permutation(2 * len(k))).reshape(-1, 2)
    pages = (x.unflatten(2, (2, -1)).transpose(1, 2).flatten(0, 1) for x in (k, v))
    return draw.given(table, "i4"), *(x[table.flatten().argsort()] for x in pages)


@oracle(
    *(f"FusedInferAttentionScoreV{n}" for n in (2, 3, 4)),
    "PromptFlashAttentionV3",
    "IncreFlashAttentionV4",
    **HALVES,
    sums=True,
    no_nan=ZERO_WEIGHTS,
    no_empty="its lengths and masks are drawn for one token at least",
)
def inference(draw):
    prompt, single = draw.name.startswith("Prompt"), draw.name.startswith("Incre")
    storage = "whole" if prompt else draw.pick("whole", "pages", "list")
    batch, queries = draw.int(1, 3), 1 if single else draw.int(1, 4)
    page = 16 if queries == 1 else 128
    keys = 2 * page if storage == "pages" else draw.int(2, 5)
    q, k, v = drawn(draw, batch, queries, keys, None if prompt else 16)
    decoding = queries == 1 and not prompt
    mode, before, after = (
        1 if decoding else draw.int(0, 4 if prompt else 1),
        draw.int(0, 2),
        draw.int(0, 2),
    )
    masked = batch if single else draw.pick(1, batch)
    mask, hidden = masks(draw, mode, (masked, 1, queries, keys + 1))
    if decoding:  # which cannot be asked to give zeros where it sees no key
        hidden[..., 0] = False
        mask = draw.given(hidden, "?")
    bias = draw.pick(None, draw.tensor(draw.pick(1, batch), q.shape[1], queries, keys + 2))
    lengths = [[draw.int(1, most) for _ in range(batch)] for most in (queries, keys)]
    y, log_sums = (
        torch.zeros(*q.shape[:3], v.shape[3]).double(),
        torch.full((*q.shape[:3], 1), torch.inf).double(),
    )
    for b, (m, n) in enumerate(zip(*lengths, strict=True)):
        unseen = hidden[b % len(hidden), :, :m, :n] | outside(mode, before, after, m, n)
        shift = 0 if bias is None else bias[b % len(bias), :, :m, :n]
        x = scores(q[b, :, :m], k[b, :, :n], shift, unseen)
        y[b, :, :m] = weighted(softmax(x), v[b, :, :n])
        log_sums[b, :, :m] = x.logsumexp(-1, keepdim=True).nan_to_num(neginf=torch.inf)
    layout = draw.pick("BSH", "BSND", "BNSD", *["BNSD_BSND"] * (not decoding))
    lay, table = LAID_OUT[layout[:4]], None
    if storage == "pages":
        table, k, v = paged(draw, k, v)
    lay_cache = LAID_OUT["BSH"] if storage == "pages" and layout[1] != "N" else lay
    key, value = (
        [draw.given(lay_cache(part)) for part in x.split(1 if storage == "list" else len(x))]
        for x in (k, v)
    )
    return arguments(
        draw,
        query=draw.given(lay(q)),
        key=key[0] if prompt else key,
        value=value[0] if prompt else value,
        pseShift=bias,
        attenMask=mask,
        actualSeqLengths=lengths[single],
        actualSeqLengthsKv=lengths[1],
        blockTable=table,
        blocktable=table,
        numHeads=q.shape[1],
        scaleValue=SCALE,
        preTokens=before,
        nextTokens=after,
        inputLayout=layout,
        numKeyValueHeads=k.shape[1],
        sparseMode=mode,
        innerPrecise=draw.int(0, 1) if decoding else 2,
        blockSize=page,
        softmaxLseFlag=True,
        attentionOut=Out(LAID_OUT[layout[-4:]](y)),
        softmaxLse=Out(log_sums, "f4"),
    )


@oracle(
    "FusedInferAttentionScoreV3",
    **HALVES,
    sums=True,
    no_nan=ZERO_WEIGHTS,
    no_empty="its lengths and masks are drawn for one token at least",
)
def end_to_end(draw):
    counts = [[draw.int(1, 3) for _ in range(3)] for _ in range(2)]
    q, k, v = drawn(draw, 1, *map(sum, counts), 64)
    parts = zip(q.split(counts[0], 2), k.split(counts[1], 2), v.split(counts[1], 2), strict=True)
    attend = torch.nn.functional.scaled_dot_product_attention
    y = torch.cat([attend(*part, scale=SCALE, enable_gqa=True) for part in parts], 2)
    layout, ends = (
        draw.pick("TND", "NTD", "NTD_TND"),
        [[*itertools.accumulate(c)] for c in counts],
    )
    query, key, value = (draw.given(LAID_OUT[layout[:3]](x)) for x in (q, k, v))
    return arguments(
        draw,
        query=query,
        key=[key],
        value=[value],
        actualSeqLengths=ends[0],
        actualSeqLengthsKv=ends[1],
        numHeads=q.shape[1],
        scaleValue=SCALE,
        inputLayout=layout,
        numKeyValueHeads=k.shape[1],
        attentionOut=Out(LAID_OUT[layout[-3:]](y)),
    )


@oracle("TransformBiasRescaleQkv", sums=True, refuses_empty="no heads")
def split_heads(draw):
    batch, time, heads, width = draw.shape(4)
    qkv, bias = draw.tensor(batch, time, 3 * heads * width), draw.tensor(3 * heads * width)
    q, k, v = (qkv + bias).reshape(batch, time, 3, heads, width).permute(2, 0, 3, 1, 4)
    return qkv, bias, heads, Out(q / width**0.5), Out(k), Out(v)


@oracle("MaskedSoftmaxWithRelPosBias", refuses_empty="all", slack=4)
def window_softmax(draw):
    batch, windows, heads, rows, columns = draw.shape(5, longest=3)
    columns *= 16 if draw.family is INFERENCE else 1
    x = draw.tensor(*draw.pick([batch, windows], [batch * windows]), heads, rows, columns)
    bias = draw.tensor(*[1] * draw.int(0, 2), heads, rows, columns)
    scores, mask = (SCALE * x).reshape(batch, windows, heads, rows, columns) + bias, None
    if draw.flag():
        mask = draw.tensor(*draw.pick([windows], [windows, 1], [1, windows, 1]), rows, columns)
        scores = scores + mask.reshape(windows, 1, rows, columns)
    return x, mask, bias, SCALE, 0, Out(scores.softmax(-1).reshape(x.shape))
