"""Quantised products that are fused with the other steps of an expert."""

import numpy as np
import torch
import torch.nn.functional as F

from aclnn_emu.vendor.chips import INFERENCE
from tests.aclnn.oracle import Out, oracle
from tests.aclnn.oracles.quant_matmul import (
    ACTIVATIONS,
    EXACT,
    by_expert,
    correction,
    expert_products,
    from_tiles,
    group_list,
    levels,
    powers,
    stored,
    words,
)
from tests.support import BF16

SIZES = [2, 0, 1]
SWIGLU = [f"GroupedMatmulSwigluQuant{name}" for name in ("", "WeightNZ", "V2", "WeightNzV2")]
FINALIZE = ["", "V2", "V3", "WeightNz", "WeightNzV2"]


@oracle(*SWIGLU, **EXACT)
def swiglu_quant(draw):
    later, kind = "V2" in draw.name, "i4" if draw.dtype == "i4" else draw.pick("i1", "i4")
    tiled = kind == "i1" or "Weight" in draw.name
    x, weight = levels(draw, 3, 16), from_tiles(levels(draw, 3, 16, 64), kind)
    scale, token = powers(draw, 3, 64), powers(draw, 3) * 8
    gate, passed = (expert_products(x, SIZES, weight * scale[:, None]) * token[:, None]).chunk(2, 1)
    y, smooth = F.silu(gate) * passed, None
    if draw.dtype == "i4":
        smooth = draw.given(powers(draw, 3, 32), "f4")
        y = y * by_expert(x, SIZES, smooth)[0]
    step = y.abs().amax(1) / 127
    outs = Out((y / step[:, None]).round(), "i1"), Out(step, "f4")
    assist = draw.given(correction(weight, scale[:, None]), "f4") if kind != draw.dtype else None
    scale = draw.given(scale, "f4") if kind == "i1" else words(draw, scale)
    x, weight = stored(draw, x, draw.dtype), stored(draw, weight, kind, tiled)
    token, how = draw.given(token, "f4"), draw.int(0, later)
    listed = group_list(draw, SIZES, how)
    if not later:
        return x, weight, assist, None, scale, token, listed, *outs, None
    assist = None if assist is None else [assist]
    return x, [weight], [scale], assist, None, token, smooth, listed, 0, 0, 0, how, None, *outs


@oracle(*(f"GroupedMatmulFinalizeRouting{name}" for name in FINALIZE), cases=3, **EXACT)
def finalize_routing(draw):
    version = FINALIZE.index(draw.name.removeprefix("GroupedMatmulFinalizeRouting"))
    kind = "i1" if version == 3 or (version == 4 and draw.flag()) else "i4"
    k, n = (16, 256) if kind == "i1" else (192, 128)
    x, weight = levels(draw, 4, k), levels(draw, 3, k, n, top=1)
    weight = from_tiles(weight, kind) if version > 2 else weight
    scale, token, logit = powers(draw, 3, 1, n), powers(draw, 4), powers(draw, 4)
    offset = draw.given(levels(draw, 3, 1, n) / 8, "f4") if version and kind == "i4" else None
    real = weight * scale + (0 if offset is None else offset)
    rows = expert_products(x[:3], SIZES, real) * (token * logit)[:3, None]
    index, shared = torch.tensor([1, 0, 1, 99]), levels(draw, 1, n)
    y = torch.zeros(2, n).double().index_add(0, index[:3], rows)
    y[1] += shared[0] / 2
    bias = draw.given(correction(weight, scale), "f4") if kind == "i4" else None
    scale = words(draw, scale, dtype="i8") if kind == "i4" else draw.given(scale[:, 0], "f4")
    first = stored(draw, x, "i1"), stored(draw, weight, kind, version > 2), scale, bias
    first += (offset, None, None) * (version not in (0, 3))
    routes = draw.given(shared, BF16), draw.given(logit, "f4"), draw.given(index, "i8")
    options = 0, 0.5, 1, False, False, 1, *[[1]] * (version in (2, 4))
    return (
        *first,
        draw.given(token, "f4"),
        group_list(draw, SIZES, 1),
        *routes,
        *options,
        Out(y, "f4"),
    )


FFN = {"relu": 1, "gelu": 2, "fastgelu": 4, "silu": 5, "reglu": 1, "geglu": 2, "swiglu": 5}


@oracle("FFN", "FFNV2", "FFNV3", cases=18, slack=4, **EXACT)
def ffn(draw):
    edge, whole = draw.family is INFERENCE, draw.dtype == "i1"
    name = "relu" if whole else draw.pick(*list(FFN)[: 7 if draw.dtype == "f2" and not edge else 4])
    gated = name.endswith("glu")
    many, narrow = (not (gated or edge) and draw.flag() for _ in range(2))
    sizes, x = SIZES if many else [3], levels(draw, 3, 4)
    real = x = x if whole else x / 8

    def given(values, dtype):
        return draw.given(values if many else values[0], dtype)

    layers, requantise = [], [None, None]
    for k, n in (4, 12 if gated else 6), (6, 4):
        weight, bias = levels(draw, len(sizes), k, n), levels(draw, len(sizes), n)
        scale, zero = powers(draw, len(sizes), n), levels(draw, len(sizes), n)
        if whole:
            layers.append(
                [
                    given(weight, "i1"),
                    given(bias, "i4"),
                    words(draw, scale if many else scale[0], dtype="u8"),
                    None,
                    None,
                ]
            )
            weight, bias = weight * scale[:, None], bias * scale
        else:
            layer = [given(bias, "f2" if draw.dtype == "f2" else "f4"), None, None, None]
            if narrow:
                layer[2:] = given(scale, draw.dtype), given(zero, draw.dtype)
            layers.append(
                [given(weight, "i1") if narrow else given(weight / 8, draw.dtype), *layer]
            )
            weight = (weight + zero[:, None]) * scale[:, None] if narrow else weight / 8
        real = expert_products(real, sizes, weight) + by_expert(x, sizes, bias)[0]
        if k == 4:
            function = ACTIVATIONS[FFN[name]]
            real = real[:, :6] * function(real[:, 6:]) if gated else function(real)
        if k == 4 and whole:
            requantise = [draw.given(np.full(len(sizes), value), "f4") for value in (2, -3)]
            real = (real * 2 - 3).round()
    weights, biases, scales, *antiquant = zip(*layers, strict=True)
    flags = [draw.flag()] * (draw.name != "FFN")
    tokens = group_list(draw, sizes, int(not any(flags))) if many else None
    tokens = tokens.tolist() if many and draw.name != "FFNV3" else tokens
    precise = int(gated or edge or (draw.dtype != BF16 and draw.flag()))
    terms = *biases, *requantise, *scales, *antiquant[0], *antiquant[1]
    out = Out(real, "f2" if whole else draw.dtype)
    return draw.given(x), *weights, tokens, *terms, name, precise, *flags, out


@oracle("QuantMatmulDequant", "QuantGroupedMatmulDequant", **EXACT)
def dequant_matmul(draw):
    many = "Grouped" in draw.name
    sizes = SIZES if many else [3]
    x, smooth = levels(draw, 3, 16) / 4, powers(draw, 16) * 8
    weight, scale = levels(draw, len(sizes), 16, 16), powers(draw, len(sizes), 16)
    mode, given = draw.pick(("pertoken", None), ("pertoken", 3), ("pertensor", 1))
    if not given:  # so that no value lies half way between two levels
        x[:, 0], smooth[0] = 127 / 32, 1
    step = powers(draw, given) if given else (x * smooth).abs().amax(1) / 127
    quantised = (x * smooth / step[:, None]).round()
    y = expert_products(quantised, sizes, weight.mT * scale[:, None]) * step[:, None]
    weight, scale = (values if many else values[0] for values in (weight, scale))
    first = draw.given(x), stored(draw, weight, "i1"), draw.given(scale, "f4")
    terms = None, draw.given(step, "f4") if given else None, None, draw.given(smooth)
    return *first, *[group_list(draw, sizes, 0)] * many, *terms, mode, True, Out(y)
