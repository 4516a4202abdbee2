"""Attention for training, one sequence at a time, with gradients from autograd."""

import functools
import itertools

import numpy as np
import torch

from tests.aclnn.oracle import ZERO_WEIGHTS, Out, oracle
from tests.aclnn.oracles.attention import (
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

VERSIONS = ("", "V2", "V3", "V4", "V5")
PADDED = [f"FlashAttentionScore{part}{v}" for part in ("", "Grad") for v in VERSIONS[:4]]
PACKED = [
    f"FlashAttention{part}{v}" for part in ("VarLenScore", "UnpaddingScoreGrad") for v in VERSIONS
]
ROTARY = [name for name in PACKED if name.endswith("V3")]
OPTIONS = {
    "slack": 3,
    "cases": 3,
    "views": False,
    "sums": True,
    "no_nan": ZERO_WEIGHTS,
    "no_empty": "its lengths and masks are drawn for one token at least",
}


@functools.cache
def prefix_mask():
    return np.vstack([TRIANGLE, np.tile(np.arange(2048) >= 1024, (1024, 1))])


def pattern(draw, mode, sizes, heads, packed):
    """The arguments that say which keys are hidden, and those keys for each sequence."""
    before, after, count = draw.int(0, 2), draw.int(0, 2), len(sizes)
    modes, longest = [mode] * count, np.max(sizes, 0)
    if mode == 6:
        prefix = [draw.int(n - m, n) for m, n in sizes]
        hidden = [
            outside(3, 0, 0, m, n) & (torch.arange(n) >= own)
            for (m, n), own in zip(sizes, prefix, strict=True)
        ]
        return {"attenMask": draw.given(prefix_mask(), "?"), "prefix": prefix}, hidden
    if mode == 7:
        modes, before, after = [3] * (count - 1) + [4], 9, draw.int(sizes[-1][0] - sizes[-1][1], 0)
    if mode == 8:
        modes, before = [4] + [2] * (count - 1), 9
    named = {"preTokens": before, "nextTokens": after}
    hidden = [outside(own, before, after, *size) for own, size in zip(modes, sizes, strict=True)]
    if mode > 1:
        return named | {"attenMask": draw.given(TRIANGLE, "?")}, hidden
    starts = np.cumsum([(0, 0), *sizes], 0)
    joint = packed and draw.flag()
    axes = () if packed else draw.pick((count, heads), (count, 1), ())
    mask = torch.tensor(draw.rng.random((*axes, *(starts[-1] if joint else longest))) < 0.3)
    for at, (m, n) in enumerate(sizes):
        row, column = starts[at] * joint
        own = (mask[at] if axes else mask)[..., row : row + m, column : column + n]
        own.diagonal(0, -2, -1).fill_(False)
        hidden[at] = own if mode else own | hidden[at]
    return named | {"attenMask": draw.given(mask, draw.pick("?", "u1"))}, hidden


def shifts(draw, kind, sizes, heads, packed):
    """The arguments of a bias, and what it adds to each sequence's scaled scores."""
    if kind is None:
        return {"pseType": 1}, [0] * len(sizes)
    named = {"pseType": kind}
    if kind > 1:
        bias = draw.tensor(*draw.pick([len(sizes)], []), heads, dtype="f4", within=(0, 1))
        named |= {"qStartIdx": [first := draw.int(0, 3)], "kvStartIdx": [start := draw.int(0, 3)]}
        apart = [torch.arange(m)[:, None] + first - torch.arange(n) - start for m, n in sizes]
        slopes = bias.expand(len(sizes), heads)[..., None, None]
        added = [
            -s * d.abs().double() ** (1 / (kind - 1)) for s, d in zip(slopes, apart, strict=True)
        ]
    else:
        one_row = draw.flag()
        parts = [draw.tensor(heads, 1 if one_row else m, n) for m, n in sizes]
        bias = draw.given(torch.cat([x.flatten() for x in parts]) if packed else torch.stack(parts))
        added = [x * (SCALE if kind else 1) for x in parts]
    return named | {"realShift": bias, "pseShift": bias}, added


def statistics(parts, packed, by_token):
    parts = [x.expand(-1, -1, 8) for x in parts]
    if not packed:
        return torch.stack(parts)
    heads = len(parts[0])
    return torch.cat([x.transpose(0, 1) if by_token else x.reshape(-1, heads, 8) for x in parts])


@oracle(*(name for name in PADDED + PACKED if name not in ROTARY), **OPTIONS)
@oracle(*ROTARY, only=(BF16,), **OPTIONS)
def training(draw, mode=None):
    has, rotary = parameters(draw), draw.name in ROTARY
    packed = draw.name in PACKED or ("actualSeqQLen" in has and draw.flag())
    mode = draw.pick(0, 0, 0, 1, 1, 1, 1, draw.int(2, 4)) if mode is None else mode
    kind = None if rotary or mode > 6 else draw.pick(None, *(range(4) if "pseType" in has else [1]))
    lengths = [draw.int(1, 4) for _ in range(draw.int(1, 3))]
    sizes = [(m, m + draw.int(0, 0 if kind in (2, 3) else 3)) for m in lengths]
    sizes = sizes if packed else sizes[:1] * len(sizes)
    counts = list(zip(*sizes, strict=True))
    q, k, v = drawn(draw, *((1, *map(sum, counts)) if packed else (len(sizes), *sizes[0])))
    heads, keep = q.shape[1], 1 if rotary else draw.pick(1, 0.75)
    parts = {"query": q, "key": k, "value": v}
    if rotary:
        parts |= {
            f"{name}Rope": draw.tensor(*parts[name].shape[:3], 2) for name in ("query", "key")
        }
    sink = draw.tensor(heads, dtype="f4") if has & {"sink", "sinkIn"} and draw.flag() else None
    for x in (*parts.values(), *[sink] * (sink is not None)):
        x.requires_grad_()
    if rotary:
        q, k = (torch.cat([parts[name], parts[f"{name}Rope"]], -1) for name in ("query", "key"))
    named, hidden = pattern(draw, mode, sizes, heads, packed)
    biased, added = shifts(draw, kind, sizes, heads, packed)
    if packed:
        q, k, v = q[0].split(counts[0], 1), k[0].split(counts[1], 1), v[0].split(counts[1], 1)
    results, peaks, totals, bits = [], [], [], []
    for at, (m, n) in enumerate(sizes):
        x = scores(q[at], k[at], added[at], hidden[at])
        if sink is not None:
            x = torch.cat([x, sink[:, None, None].expand(-1, m, 1)], -1)
        bits.append(kept := torch.tensor(draw.rng.random((heads, m, n)) < keep))
        results.append(weighted(x.softmax(-1)[..., :n] * kept / keep, v[at]))
        peaks.append(x.amax(-1, keepdim=True))
        totals.append((x - peaks[-1]).exp().sum(-1, keepdim=True))
    y = torch.cat(results, 1)[None] if packed else torch.stack(results)
    y.backward(dy := draw.tensor(*y.shape))
    by_token = bool(has & {"softmaxInLayout", "softmaxOutLayout"}) and draw.flag()
    peak, total = (statistics(listed, packed, by_token) for listed in (peaks, totals))
    lay = LAID_OUT[layout := "TND" if packed else draw.pick("BSH", "SBH", "BSND", "BNSD")]
    for name, x in parts.items():
        named[name] = named[name.replace("key", "keyIn")] = draw.given(lay(x))
        named[f"d{name[0]}{'Rope' * ('Rope' in name)}Out"] = Out(lay(x.grad))
    if sink is not None:
        named |= {"sink": sink, "sinkIn": sink, "dsinkOut": Out(sink.grad, "f4")}
    if packed:
        ends = [list(itertools.accumulate(own)) for own in counts]
        named |= {"actualSeqQLen": ends[0], "actualSeqKvLen": ends[1]}
    mask = np.packbits(torch.cat([x.flatten() for x in bits]), bitorder="little")
    return arguments(
        draw,
        **named | biased,
        **dict.fromkeys(["softmaxInLayout", "softmaxOutLayout"], "same_as_input" * by_token),
        dy=draw.given(lay(dy)),
        attentionIn=draw.given(lay(y)),
        attentionOutOut=Out(lay(y)),
        dropMask=draw.given(mask, "u1") if keep < 1 else None,
        softmaxMax=draw.given(peak, "f4"),
        softmaxSum=draw.given(total, "f4"),
        softmaxMaxOut=Out(peak, "f4"),
        softmaxSumOut=Out(total, "f4"),
        scaleValue=SCALE,
        keepProb=keep,
        headNum=heads,
        inputLayout=layout,
        sparseMode=mode,
    )


@oracle("BlockSparseAttention", "BlockSparseAttentionGrad", **OPTIONS)
def block_sparse(draw):
    packed, tile, gradient = draw.flag(), [draw.int(1, 3), 128], draw.name.endswith("Grad")
    counts = [[draw.int(1, 4), draw.int(1, 4)], [draw.pick(2, 2, 130), draw.int(1, 3)]]
    rooms = [sum(own) if packed else max(own) for own in counts]
    q, k, v = (x.requires_grad_() for x in drawn(draw, 2 - packed, *rooms, 128))
    tiles = [-(-max(own) // side) for own, side in zip(counts, tile, strict=True)]
    seen = torch.tensor(draw.rng.random((2, q.shape[1], *tiles)) < 0.5)
    seen[..., -1] |= ~seen.any(-1)
    seen[1, ..., 0] = True
    y, log_sums = torch.zeros_like(q), torch.full((*q.shape[:3], 1), -torch.inf).double()
    for b, sizes in enumerate(zip(*counts, strict=True)):
        starts = [own[0] * b * packed for own in counts]
        rows, keys = (
            np.s_[0 if packed else b, :, at : at + n] for at, n in zip(starts, sizes, strict=True)
        )
        own = seen[b].repeat_interleave(tile[0], 1).repeat_interleave(tile[1], 2)
        x = scores(q[rows], k[keys], 0, ~own[:, : sizes[0], : sizes[1]])
        y[rows], log_sums[rows] = weighted(x.softmax(-1), v[keys]), x.logsumexp(-1, keepdim=True)
    y.backward(dy := draw.tensor(*y.shape, within=(-0.3, 0.3)))
    lay = LAID_OUT[layout := "TND" if packed else "BNSD"]
    inputs = {"query": q, "key": k, "value": v, "dout": dy}
    return arguments(
        draw,
        **{name: draw.given(lay(x)) for name, x in inputs.items()},
        **{f"d{name[0]}": Out(lay(inputs[name].grad)) for name in ("query", "key", "value")},
        **dict.fromkeys(["qInputLayout", "kvInputLayout"], layout),
        **dict.fromkeys(["preTokens", "nextTokens"], 2**31 - 1),
        attentionOut=draw.given(lay(y)) if gradient else Out(lay(y)),
        softmaxLse=draw.given(lay(log_sums), "f4") if gradient else Out(lay(log_sums), "f4"),
        blockSparseMask=draw.given(seen, "u1"),
        blockShape=tile,
        actualSeqLengths=counts[0],
        actualSeqLengthsKv=counts[1],
        numKeyValueHeads=k.shape[1],
        scaleValue=SCALE,
        softmaxLseFlag=1,
    )
