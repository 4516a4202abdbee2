"""aclnnMlaProlog in its three versions, with the rotation in complex numbers."""

import math

import numpy as np
import torch

from aclnn_emu import raw
from tests.aclnn.oracle import Out, Ref, oracle
from tests.aclnn.oracles.long_context import OPTIONS, repeating
from tests.support import BF16

HIDDEN, RANK, LATENT, ROPE, PAGE = 1024, 1536, 512, 64, 16
NZ = raw.ACL_FORMAT_FRACTAL_NZ


def half(x):
    return x.bfloat16().double()


def values(draw, *shape, whole=False, scalable=False, **more):
    dtype, within = ("i1", (-100, 100)) if whole else (BF16, (-1, 1))
    return repeating(draw, *shape, dtype=dtype, within=within, scalable=scalable, **more)


def weight(draw, rows, columns, whole):
    """Its tiles, and the matrix."""
    c0 = 32 if whole else 16
    tiles = values(draw, columns // c0, rows // 16, 16, c0, whole=whole, format=NZ)
    return tiles, tiles.permute(1, 2, 0, 3).reshape(rows, columns).double()


def scale(draw, needed, *shape, size=0.01):
    return repeating(draw, *shape, dtype="f4", within=(size / 2, size)) if needed else None


def quantised(x):
    step = x.abs().amax(-1, keepdim=True) / 127
    return (x / step).round(), step


def rotated(x, angles):
    turned = torch.view_as_complex(x.unflatten(-1, (-1, 2)).contiguous())
    sin, cos = (part.chunk(2, -1) for part in angles)
    first, second = (turned * torch.complex(c, s) for c, s in zip(cos, sin, strict=True))
    return torch.cat([first.real, second.imag], -1)


def placed(draw, layout, tokens):
    """The index, the sequences' ends, the shape of a cache's rows, and each token's row."""
    count = math.prod(tokens)
    if not layout.startswith("PA"):
        return None, None, tokens, range(count)
    if "BLK" not in layout:
        slots = draw.rng.permutation(3 * PAGE)[:count]
        slots[0] = draw.pick(slots[0], -1)
        return draw.given(slots.reshape(tokens), "i8"), None, (3, PAGE), slots
    lengths = [tokens[1]] * 2 if len(tokens) == 2 else [PAGE + 1, count - PAGE - 1]
    index = draw.rng.permutation(3)[: sum(math.ceil(n / PAGE) for n in lengths)]
    slots, pages = [], iter(index)
    for at in (at for length in lengths for at in range(length)):
        slots.append(slots[-1] + 1 if at % PAGE else next(pages) * PAGE)
    if len(tokens) == 2:
        return draw.given(index[:, None], "i8"), None, (3, PAGE), slots
    return draw.given(index, "i8"), draw.given(np.cumsum(lengths), "i4"), (3, PAGE), slots


def cached(draw, shape, slots, rows, whole, tiled):
    """The cache before and after."""
    before, width = values(draw, *shape, 1, rows.shape[-1], whole=whole), rows.shape[-1]
    after, c0, columns = before.double().flatten().clone(), 32 if whole else 16, np.arange(width)
    for slot, row in zip(slots, rows, strict=True):
        within = slot % PAGE * c0 + columns // c0 * PAGE * c0 + columns % c0
        if slot >= 0:
            after[slot // PAGE * PAGE * width + within if tiled else slot * width + columns] = row
    return before, after.reshape(before.shape)


def bytes_of(x):
    return x.contiguous().view(torch.int8).double()


def prolog(draw, weights, cache, layout, with_norm=False):
    """The modes are V3's numbers. Levels may differ by one, where rounding is close."""
    version, heads, fused = draw.name.removeprefix("MlaProlog")[:2], draw.pick(1, 2), draw.flag()
    fused = {"TND": True, "BSND": False}.get(layout, fused)
    tokens = ((PAGE + 2,) if "BLK" in layout else (3,)) if fused else (2, draw.int(1, 2))
    count, full = math.prod(tokens), weights == 2
    x, absorbed = values(draw, *tokens, HIDDEN, whole=full), values(draw, heads, 128, LATENT)
    down, shared = (weight(draw, HIDDEN, n, full) for n in (RANK, LATENT + ROPE))
    up = weight(draw, RANK, heads * (128 + ROPE), weights > 0)
    gammas = values(draw, RANK, scalable=True), values(draw, LATENT)
    angles = [values(draw, *tokens, ROPE) for _ in range(2)]
    of_x, of_down = scale(draw, full, count, 1), scale(draw, full, 1, RANK)
    of_up, of_shared = scale(draw, weights, 1, up[1].shape[1]), scale(draw, full, 1, LATENT + ROPE)
    single = (1,) if version == "V3" and cache == 1 else (1, LATENT)
    for_latent = scale(draw, cache in (1, 2), *single, size=60)
    for_rope, clip = scale(draw, cache == 2, 1, ROPE, size=4), scale(draw, cache == 3, 1, size=1)
    smooth = scale(draw, weights and draw.flag(), 1, RANK, size=2)
    gains = (0.5, 2.0) if version == "V3" else (1, 1)

    def projected(matrix, of_columns):
        product = x.reshape(count, -1).double() @ matrix
        return product * of_x * of_columns if full else half(product)

    normed = torch.rms_norm(projected(down[1], of_down), [RANK], gammas[0], 1e-5) * gains[0]
    if weights:
        normed, of_normed = quantised(normed if smooth is None else normed * smooth)
        both = normed @ up[1] * of_normed * of_up
    else:
        both = half((normed := half(normed)) @ up[1])
    plain, turning = both.reshape(count, heads, -1).split([128, ROPE], -1)
    query = half(torch.einsum("tnd,ndh->tnh", half(plain), absorbed))
    query_rope = rotated(turning, [a.reshape(count, 1, -1) for a in angles])
    latent, rope = projected(shared[1], of_shared).split([LATENT, ROPE], -1)
    latent = torch.rms_norm(latent, [LATENT], gammas[1], 1e-4) * gains[1]
    rope, extras = rotated(rope, [a.reshape(count, -1) for a in angles]), [None] * 3
    if cache == 1:
        (query, of_query), latent = quantised(query), latent * for_latent.flatten()[0]
        query_rope, extras[0] = query_rope * for_latent.flatten()[0] / of_query, Out(of_query, "f4")
    elif cache == 2:
        latent, rope = latent * for_latent, rope * for_rope
    elif cache == 3:
        tiles = latent.unflatten(-1, (-1, 128))
        limit = tiles.abs().amax(-1, keepdim=True) * clip
        whole, steps = quantised(tiles.clamp(-limit, limit))
        parts = whole.flatten(1), bytes_of(rope.bfloat16()), bytes_of(steps.flatten(1).float())
        latent = torch.cat(parts, -1)

    index, ends, shape, slots = placed(draw, layout, tokens)
    outs = []
    for rows, whole in ((latent, cache > 0), (rope, cache == 2)):
        rows = rows.round().clamp(-128, 127) if whole else rows
        outs.append(
            Ref(*cached(draw, shape, slots, rows, whole, "NZ" in layout), compare=not whole)
        )
    if cache == 3:
        outs[1] = Ref(nothing := draw.given([], BF16), nothing)
    outs.append(
        Out(query.reshape(*tokens, heads, -1), "i1" if cache == 1 else BF16, compare=cache != 1)
    )
    outs.append(Out(query_rope.reshape(*tokens, heads, -1), BF16))
    if with_norm:
        extras[1] = Out(normed.reshape(*tokens, -1), "i1" if weights else BF16, compare=not weights)
        extras[2] = Out(of_normed, "f4") if weights else None
    draw.then(lambda *results: _judge_levels([*outs, *filter(None, extras)], results))

    first = x, down[0], up[0], absorbed, shared[0], *gammas, *angles
    scales = of_x, of_down, of_up, of_shared, for_latent, for_rope, smooth
    if version != "V3":
        last = *outs[2:], *extras[: version == "V2"]
        return *first, index, *outs[:2], *scales, 1e-5, 1e-4, layout, *last
    modes = weights, cache, int(cache == 1), int(cache == 3), int(cache == 3), 128
    given = *first, *outs[:2], index, *scales, ends, clip, 1e-5, 1e-4, layout
    return *given, *modes, *gains, *outs[2:], *extras


def _judge_levels(outs, results):
    for out, actual in zip(outs, results, strict=True):
        if not out.compare:
            error = (actual - out.expected)[
                ..., : LATENT if actual.shape[-1] == 656 else None
            ].abs()
            assert error.max() <= 1
            assert error.mean() < 0.05
        if actual.shape[-1] == 656:
            for part, dtype in ((slice(512, 640), torch.bfloat16), (slice(640, None), torch.float)):
                tails = (x[..., part].to(torch.int8).view(dtype) for x in (actual, out.expected))
                torch.testing.assert_close(*tails, rtol=0.02, atol=1e-3, equal_nan=True)


LATENT_OPTIONS = OPTIONS | {"views": False, "only": [BF16], "over": "weightUk", "cases": 2}


@oracle("MlaProlog", "MlaPrologV2WeightNz", "MlaPrologV3WeightNz", **LATENT_OPTIONS)
def with_real_results(draw):
    """The other modes give INT8 results, and are in the family's own tests."""
    weights = draw.int(0, 1 if draw.name == "MlaProlog" else 2)
    return prolog(draw, weights, 0, draw.pick("PA_BSND", "PA_NZ"))
