"""Products of quantised values, alone and in groups. With powers of two, the sums are exact."""

import itertools

import numpy as np
import torch
import torch.nn.functional as F

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, INFERENCE
from tests.aclnn.oracle import Out, Ref, oracle
from tests.aclnn.support import ND
from tests.support import BF16

NZ = raw.ACL_FORMAT_FRACTAL_NZ
PERIOD = 13
EXACT = {
    "views": False,
    "sums": True,
    "no_nan": "levels have no NaN",
    "no_empty": "an empty factor is refused or skipped",
}


def repeating(values, shape):
    """The rules need long axes, and `conform` stores only one period of a tensor."""
    return torch.tensor(np.resize(values, shape))


def levels(draw, *shape, top=7):
    return repeating(draw.rng.integers(-top - 1, top + 1, PERIOD), shape)


def powers(draw, *shape):
    return repeating(2.0 ** draw.rng.integers(-5, -2, PERIOD), shape)


def in_tiles(values):
    """The same shape, holding FRACTAL_NZ tiles of 16 rows by 32 bytes."""
    width = 32 // values.itemsize
    strips = [values[..., at : at + width] for at in range(0, values.shape[-1], width)]
    return np.stack(strips, -3).reshape(values.shape)


def from_tiles(values, dtype):
    """The matrices whose tiles hold these values in order."""
    width = 64 if dtype == "i4" else 32 // np.dtype(dtype).itemsize
    *batch, rows, _ = values.shape
    return torch.cat(values.reshape(*batch, -1, rows, width).unbind(-3), -1)


def eight_to_a_word(values):
    nibbles = (np.asarray(values) % 16).reshape(*values.shape[:-1], -1, 8)
    return (nibbles << np.arange(0, 32, 4)).sum(-1).astype("u4").view("i4")


def stored(draw, values, dtype, tiled=False):
    """int32 holds eight values of 4 bits."""
    array = eight_to_a_word(values) if dtype == "i4" else np.asarray(values).astype(dtype)
    return draw.given(in_tiles(array) if tiled else array, dtype, NZ if tiled else ND)


def words(draw, scale, offset=0, dtype=None):
    bits = scale.numpy().astype("f4").view("u4").astype("i8")
    return draw.given(
        bits + 2**46 + np.asarray(offset) % 512 * 2**37, dtype or draw.pick("u8", "i8")
    )


def correction(weight, scale):
    """What an INT4 weight needs beside INT8 levels."""
    return 8 * (weight * scale).sum(-2)


@oracle("TransQuantParamV2", "TransQuantParamV3", no_nan="scales are finite", no_empty="refused")
def trans_quant_param(draw):
    n, mode = draw.int(1, 9), draw.int(0, 1) if "V3" in draw.name else 0
    scale = draw.tensor(draw.pick(1, n))
    offset = draw.pick(None, draw.given(draw.rng.uniform(-300, 300, draw.pick(1, n))))
    fraction, exponent = np.frexp(scale.numpy())
    kept = np.ldexp((np.rint if mode else np.trunc)(fraction * 2**11), exponent - 11)
    whole = 0 if offset is None else offset.round().clamp(-256, 255).long()
    packed = words(draw, torch.tensor(kept), whole)
    return scale, offset, *[mode] * ("V3" in draw.name), Out(packed, packed.stored.dtype)


@oracle("QuantMatmulV3", "QuantMatmulV4", "QuantMatmulV5", "QuantMatmulWeightNz", cases=16, **EXACT)
def quant_matmul(draw):
    tiled, narrow, old = "Nz" in draw.name, draw.dtype == "i4", draw.family is INFERENCE
    m, (k, n) = draw.int(1, 3), (64, 64) if tiled else (16, 8)
    batch = () if narrow else draw.pick((), (2,))
    flips = not narrow and not old and draw.flag(), (tiled and old) or draw.flag()
    x, weight = levels(draw, *batch, m, k), levels(draw, *((n, k) if flips[1] else (k, n)))
    weight = from_tiles(weight, draw.dtype) if tiled else weight
    weight = weight.T if flips[1] else weight
    by_token = "V3" not in draw.name and draw.flag()
    kinds = ["f2"] + [BF16] * (not old and (by_token or not narrow))
    kind = draw.pick(*kinds, *([] if by_token or narrow else ["i1"] + ["i4"] * (not old)))
    scale, token = powers(draw, draw.pick(1, n)), powers(draw, m) if by_token else None
    late = not old and (by_token or kind == BF16) and draw.flag()
    bias = draw.pick(None, draw.given(levels(draw, n), "f4" if late else "i4"))
    y, offset = (x @ weight + (0 if bias is None or late else bias)).double(), None
    if kind != "i4":
        y = y * scale * (token[:, None] if by_token else 1)
        y = y + bias if late and bias is not None else y
    if kind == "i1":
        offset = draw.given(levels(draw, len(scale)), "f4")
        y, scale = (y.round() + offset).clamp(-128, 127), words(draw, scale, offset.long())
    else:
        scale = words(draw, scale) if kind == "f2" and not by_token else draw.given(scale, "f4")
    x1 = stored(draw, x.mT if flips[0] else x, draw.dtype)
    x2 = stored(draw, weight.mT if flips[1] else weight, draw.dtype, tiled)
    token, out = draw.given(token, "f4") if by_token else None, Out(y, kind)
    if draw.name[-2:] in ("V3", "V4"):
        return x1, x2, scale, offset, *[token] * ("V4" in draw.name), bias, *flips, out
    return x1, x2, token, scale, None, None, offset, None, bias, *flips, 0, out


@oracle("QuantMatmulV5", only=("i1",), cases=4, **EXACT)
def quant_matmul_by_groups(draw):
    m, k, n = 2, 512, 256
    x, weight, none = levels(draw, m, k), levels(draw, n, k, top=1).T, (None,) * 3
    if draw.family is INFERENCE:
        return quant_matmul(draw)
    if draw.family is A950 or draw.flag():  # in blocks
        across, down = powers(draw, m, 4), powers(draw, 4, 2)
        y = (x * across.repeat_interleave(128, 1)) @ (weight * down.kron(torch.ones(128, 128)))
        factors = stored(draw, x, "i1"), stored(draw, weight.T, "i1")
        scales = draw.given(across, "f4"), draw.given(down.T, "f4")
        return *factors, *scales, *none, None, None, False, True, 0, Out(y, BF16)
    x, weight, scale, token = (
        x * 9,
        levels(draw, k, 8, top=1),
        powers(draw, 2, 8),
        powers(draw, m, 1),
    )
    spread = scale.repeat_interleave(256, 0)
    factors = stored(draw, x, "i1"), stored(draw, weight, "i4")
    terms = draw.given(token, "f4"), words(draw, scale), *none
    y = Out(x.double() @ (weight * spread) * token, BF16)
    return (
        *factors,
        *terms,
        draw.given(correction(weight, spread), "f4"),
        None,
        False,
        False,
        256,
        y,
    )


@oracle("QuantMatmulV5", only=("i4",), cases=1, **EXACT)
def quant_matmul_with_offsets(draw):
    x, weight = levels(draw, 2, 1024), levels(draw, 256, 1024).T
    scale, zero, token = powers(draw, 4, 256), levels(draw, 4, 256), powers(draw, 2, 1)
    real = (weight - zero.repeat_interleave(256, 0)) * scale.repeat_interleave(256, 0)
    factors = stored(draw, x, "i4"), stored(draw, weight.T, "i4")
    terms = draw.given(token, "f4"), draw.given(scale, "f4"), None, None, draw.given(zero, "f2")
    return *factors, *terms, None, None, False, True, 256, Out(x.double() @ real * token, "f2")


def group_list(draw, sizes, how):
    pairs = sorted(enumerate(sizes), key=lambda pair: not pair[1])
    return draw.given([np.cumsum(sizes), sizes, pairs][how], "i8")


def by_expert(x, sizes, *each):
    """For each row of x, the member of each of these that its group has."""
    owners = torch.arange(len(sizes)).repeat_interleave(torch.tensor(sizes))
    return [values[owners] for values in each]


def expert_products(x, sizes, weight):
    return torch.einsum("mk,mkn->mn", x.double(), by_expert(x, sizes, weight)[0].double())


ACTIVATIONS = {
    0: lambda y: y,
    1: F.relu,
    2: lambda y: F.gelu(y, approximate="tanh"),
    4: lambda y: y * torch.sigmoid(1.702 * y),
    5: F.silu,
}
GROUPED = [f"GroupedMatmul{version}" for version in ("", "V2", "V3", "V4", "V5", "WeightNz")]


@oracle(*GROUPED, cases=16, **EXACT)
def grouped_matmul(draw):
    version, kind = GROUPED.index(draw.name), draw.dtype
    if kind == "f4" and version in (0, 5):
        kind = np.dtype("f2")
    tiled, sizes = version == 5, [draw.int(1, 3), 0, draw.int(1, 2)]
    k, n = 64 if kind.kind == "i" else 16, 64 if tiled and kind.kind == "i" else 16
    x, weight = levels(draw, sum(sizes), k), levels(draw, 3, k, n, top=1)
    how, activation, token = draw.int(0, 2) if version > 2 else 0, 0, None
    how %= 2 if draw.family is INFERENCE else 3
    scale, bias = powers(draw, 3, n), levels(draw, 3, n)
    if version > 2 and kind.kind == "i" and (kind == "i4" or draw.flag()):
        token = powers(draw, len(x))
    weight_kind = np.dtype("i4") if token is not None and draw.flag() else kind
    weight = from_tiles(weight, weight_kind) if tiled else weight
    real, out_kind, terms = weight.double(), kind, {}
    if weight_kind == "i4":
        out_kind, how = "f2", 1
        real, terms["scale"] = weight * scale[:, None], words(draw, scale[:, None])
        if kind == "i1":
            terms["bias"] = draw.given(correction(weight, scale[:, None]), "f4")
            if draw.flag():
                terms["offset"] = draw.given(bias[:, None] / 8, "f4")
                real = real + terms["offset"]
        bias = 0 * bias
    elif kind == "i1":
        out_kind = draw.pick("f2", BF16, *["i1"] * (token is None and not tiled))
        terms["bias"], real, bias = draw.given(bias, "i4"), weight * scale[:, None], bias * scale
        as_real = draw.given(scale, "f4" if out_kind == "f2" else BF16)
        terms["scale"] = words(draw, scale) if out_kind == "i1" else as_real
        activation = draw.pick(*ACTIVATIONS) if token is not None else 0
    else:
        terms["bias"] = draw.given(bias, "f2" if kind == "f2" else "f4")
        if kind != "f4" and not tiled and draw.family is not INFERENCE and draw.flag():
            weight_kind = draw.pick("i1", "i4") if version > 2 else "i1"
            shape = (3, 2, n) if weight_kind == "i4" else (3, n)
            scale, zero = powers(draw, *shape), levels(draw, *shape)
            terms |= {"anti": draw.given(scale, kind), "zero": draw.given(zero, kind)}
            scale, zero = (t.reshape(3, -1, n) for t in (scale, zero))
            scale, zero = (t.repeat_interleave(k // t.shape[1], 1) for t in (scale, zero))
            real = (weight + zero) * scale
    y = expert_products(x, sizes, real) + by_expert(x, sizes, bias)[0]
    y = ACTIVATIONS[activation](y if token is None else y * token[:, None])
    y = y.round().clamp(-128, 127) if out_kind == "i1" else y
    stacked = version and (token is not None or draw.family is INFERENCE or draw.flag())
    apart = not stacked and draw.flag()

    def listed(tensor):
        if tensor is None or stacked:
            return None if tensor is None else [tensor]
        return [draw.given(one, tensor.stored.dtype, tensor.format) for one in tensor.stored]

    xs = [stored(draw, part, kind) for part in (x.split(sizes) if apart else [x])]
    outs = [Out(part, out_kind) for part in (y.split(sizes) if apart else [y])]
    ends = list(itertools.accumulate(sizes)) if version < 2 else group_list(draw, sizes, how)
    first = xs, listed(stored(draw, weight, weight_kind, tiled))
    first += tuple(listed(terms.get(name)) for name in ("bias", "scale", "offset", "anti", "zero"))
    ends, split = (None, (0, -1)) if apart else (ends, (3, 0))
    if version < 3:
        return *first, ends, *split[: 1 + bool(version)], outs
    token = None if token is None else [draw.given(token, "f4")]
    options = *split, 0 if apart else how, activation, *([0], 0)[: version - 3]
    return *first, token, ends, None, None, None, *options, outs, None, None


@oracle("GroupedMatmulAdd", sums=True, no_empty="the list needs rows")
def grouped_matmul_add(draw):
    sizes, m, n = [draw.int(1, 3), 0, 2], draw.int(1, 4), draw.int(1, 4)
    x, weight = draw.tensor(sum(sizes), m), draw.tensor(sum(sizes), n)
    y = draw.tensor(3, m, n, dtype="f4")
    sums = torch.stack([a.T @ b for a, b in zip(x.split(sizes), weight.split(sizes), strict=True)])
    return x, weight, group_list(draw, sizes, 0), Ref(y, y + sums), True, False, 2


@oracle("FusedQuantMatmul", "FusedQuantMatmulWeightNz", **EXACT)
def fused_quant_matmul(draw):
    tiled, how = "Nz" in draw.name, draw.pick("tanh", "erf")
    x, weight = levels(draw, 3, 64), from_tiles(levels(draw, 64, 64, top=1), draw.dtype)
    token, scale, bias = powers(draw, 3) * 4, powers(draw, 64), levels(draw, 64) / 8
    y = F.gelu(x @ weight * scale * token[:, None] + bias, approximate=how.replace("erf", "none"))
    factors = stored(draw, x, draw.dtype), stored(draw, weight, draw.dtype, tiled)
    token, scale, bias = (draw.given(term, "f4") for term in (token, scale, bias))
    return *factors, token, scale, *[None] * 4, bias, None, f"gelu_{how}", 0, Out(y, "f2")


@oracle("QuantMatmulReduceSumWeightNz", cases=2, **EXACT)
def quant_matmul_reduce_sum(draw):
    x, weight = levels(draw, 2, 3, 16), from_tiles(levels(draw, 2, 16, 64), "i1")
    token, scale = powers(draw, 2, 3), powers(draw, 64)
    y = Out((x @ weight * token[..., None] * scale).sum(0), BF16)
    factors = stored(draw, x, "i1"), stored(draw, weight, "i1", tiled=True)
    scales = draw.given(token, "f4"), draw.given(scale, BF16)
    return *factors, *scales, *[None] * 5, False, False, 0, [0], False, y


@oracle("WeightQuantBatchMatmulV3", "WeightQuantBatchMatmulNz", **EXACT)
def int4_weight(draw):
    own = "Nz" in draw.name
    tiled = own or (draw.family is not A950 and draw.flag())
    x, weight = levels(draw, 2, 128), from_tiles(levels(draw, 128, 64), "i1" if own else "i4")
    scale, zero = powers(draw, 2, 64), levels(draw, 2, 64)
    y = x.double() @ ((weight + zero.repeat_interleave(64, 0)) * scale.repeat_interleave(64, 0))
    out, requantise = Out(y), None
    if not tiled and draw.family is not A950 and draw.flag():
        factor, offset = powers(draw, 64), levels(draw, 64)
        requantise = words(draw, factor, offset)
        out = Out(((y * factor).round() + offset).clamp(-128, 127), "i1")
    factors = draw.given(x), stored(draw, weight, "i1" if own else "i4", tiled)
    terms = draw.given(scale), draw.given(zero), requantise, None, None
    return *factors, *terms, 64, *[draw.int(0, 1)] * (not own), out


@oracle("ConvertWeightToINT4Pack", **EXACT)
def convert_weight(draw):
    codes = levels(draw, *draw.pick((), (2,)), 16, draw.pick(8, 128))
    words = eight_to_a_word(codes)
    if draw.dtype == "f4":
        sizes = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])[codes % 8]
        result = Out(torch.tensor(words.view("f4")))
        return draw.given(torch.where(codes < 0, -sizes, sizes)), result
    tiled = draw.family is not A950 and codes.shape[-1] > 8
    packed = torch.tensor(in_tiles(words) if tiled else words)
    return draw.given(codes), Out(packed, format=NZ if tiled else ND)
