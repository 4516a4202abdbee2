"""Static and dynamic quantisation, alone and after an activation, a rotation or a convolution."""

import itertools
import math

import numpy as np
import torch
from torch.nn import functional as F

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.levels import (
    FLOAT8,
    INT8,
    NO_LEVEL,
    PACKED,
    by_token,
    ends,
    for_rows,
    group_ends,
    level_type,
    nearest,
    pack,
    quantised,
    untied,
)
from tests.aclnn.oracle import NO_INPUT, Out, Ref, oracle
from tests.support import BF16

NEVER_EMPTY = "phase 1 refuses every empty input"


def eighths(draw, *shape, dtype=None):
    return draw.given(draw.rng.integers(-80, 80, shape) / 8, dtype)


def powers(draw, *shape, dtype=None):
    return draw.given(2.0 ** draw.rng.integers(-1, 3, shape), dtype)


@oracle("AscendQuant", views=False, no_nan=NO_LEVEL)
@oracle("AscendQuantV3", cases=14, no_nan=NO_LEVEL)
def static(draw):
    dtype, newer = level_type(draw), draw.name.endswith("V3")
    x = eighths(draw, *draw.shape(1, 2), 8)
    axis = draw.pick(-1, -2) if newer and draw.family is not INFERENCE else -1
    spread = [1] * x.ndim
    spread[axis] = draw.pick(1, x.shape[axis])
    shape = draw.pick(spread, [spread[axis]])
    scale, offset = powers(draw, *shape), draw.pick(None, eighths(draw, *shape))
    twice, mode = draw.flag(), "round"
    real = x * scale.reshape(spread) ** (1 + twice)
    real = real if offset is None else real + offset.reshape(spread)
    if dtype not in FLOAT8:
        real = getattr(torch, mode := draw.pick("round", "floor", "ceil", "trunc"))(real)
    options = twice, mode, NUMPY.key_for(dtype), *[axis] * newer
    return x, scale, offset, *options, quantised(real, dtype, exact=True)


@oracle("GroupQuant", no_nan=NO_LEVEL)
def static_by_group(draw):
    x, dtype, kind = eighths(draw, *draw.shape(1), 8), level_type(draw), draw.pick("f2", "f4", BF16)
    stops = group_ends(draw, len(x), count := draw.int(1, 3))
    scale, offset = (
        powers(draw, count, 8, dtype=kind),
        draw.pick(None, eighths(draw, 1, dtype=kind)),
    )
    y = quantised(x * for_rows(scale, stops) + (0 if offset is None else offset), dtype, exact=True)
    return x, scale, draw.given(stops, draw.pick("i4", "i8")), offset, NUMPY.key_for(dtype), y


@oracle("AscendAntiQuant", no_nan=NO_INPUT)
def restore(draw):
    low, high = ends(draw.dtype)
    levels = torch.tensor(draw.rng.integers(low, high + 1, (*draw.shape(0, 2), 8)))
    x = draw.given(pack(levels) if draw.dtype == PACKED else levels)
    wide = draw.family in NEWER
    kind, dtype = draw.pick("f4", BF16) if wide else "f4", draw.pick("f2", BF16) if wide else "f2"
    scale = powers(draw, draw.pick(1, 8), dtype=kind)
    offset, twice = draw.pick(None, eighths(draw, len(scale), dtype=kind)), draw.flag()
    y = (levels + (0 if offset is None else offset)) * scale ** (1 + twice)
    return x, scale, offset, NUMPY.key_for(np.dtype(dtype)), twice, Out(y, dtype)


def products(draw, x, stops=None):
    """The scales by column and by row and the bias, and x's real values."""
    shape = x.shape[-1:] if stops is None else (len(stops), x.shape[-1])
    by_column = draw.tensor(*shape, dtype="f4", within=(0.01, 0.05))
    by_row = draw.pick(None, draw.tensor(*x.shape[:-1], dtype="f4", within=(0.5, 2)))
    bias = draw.pick(None, *[draw.tensor(*shape, dtype=t) for t in ("i4", "f4", "f2", BF16)])
    return (by_column, by_row, bias), real_values(x, by_column, by_row, bias, stops)


def real_values(x, by_column, by_row, bias, stops=None):
    if stops is not None:
        by_column, bias = (t if t is None else for_rows(t, stops) for t in (by_column, bias))
    scale = by_column if by_row is None else by_column * by_row[..., None]
    if bias is None:
        return x * scale
    return x * scale + bias if bias.is_floating_point() else (x + bias) * scale


@oracle("DequantBias", views=False, no_nan=NO_INPUT)
def restore_products(draw):
    x, dtype = draw.tensor(*draw.shape(2), within=(-99, 99)), np.dtype(draw.pick("f2", BF16))
    (by_column, by_row, bias), _ = products(draw, x)
    by_column = draw.given(by_column, BF16 if dtype == BF16 else "f4")
    y = real_values(x, by_column, by_row, bias)
    return x, by_column, by_row, bias, NUMPY.key_for(dtype), Out(y, dtype)


@oracle(*[f"DynamicQuant{v}" for v in ("", "V2", "V3", "V4")], cases=14, no_nan=NO_LEVEL)
@untied
def dynamic(draw):
    version, newer = int(draw.name[13:] or 1), draw.family in NEWER
    x, dtype = draw.tensor(*draw.shape(1, 2), 8 if newer else 32), level_type(draw)
    mode = draw.pick("pertoken", "perchannel", "pertensor") if version > 2 else "pertoken"
    real, smooth, stops = x, None, None
    if newer and version > 1 and mode == "pertoken" and draw.flag():
        stops = draw.given(group_ends(draw, x.shape[:-1].numel(), count := draw.int(1, 3)), "i4")
        real = x * for_rows(smooth := draw.tensor(count, 8), stops).reshape(x.shape)
    elif newer and draw.flag():
        smooth = draw.tensor(x.shape[-2 if mode == "perchannel" else -1], within=(0.5, 2))
        real = x * (smooth[:, None] if mode == "perchannel" else smooth)
    axes = {"pertoken": -1, "perchannel": -2, "pertensor": tuple(range(x.ndim))}[mode]
    (low, high), offset = ends(dtype), None
    scale = real.abs().amax(axes, keepdim=True) / high
    if newer and version > 1 and mode != "perchannel" and dtype not in FLOAT8 and draw.flag():
        most = real.amax(axes, keepdim=True)
        scale = ((most - real.amin(axes, keepdim=True)) / (high - low)).clamp(min=1e-12)
        offset = high - most / scale
    y = quantised(real / scale + (0 if offset is None else offset), dtype)
    scale, offset = (
        t if t is None else Out(t.reshape(1) if mode == "pertensor" else t.squeeze(axes), "f4")
        for t in (scale, offset)
    )
    if version == 1:
        return x, smooth, y, scale
    options = [offset is None, mode, 0.0][: (0, 2, 3)[version - 2]]
    return x, smooth, stops, NUMPY.key_for(dtype), *options, y, scale, offset


@oracle("DynamicBlockQuant", "DynamicBlockQuantV2", no_nan=NO_LEVEL)
@untied
def dynamic_by_block(draw):
    newest, least = draw.family is A950, draw.pick(0.0, 60.3)
    dtype = draw.pick(*FLOAT8) if newest else INT8
    rows, columns = (draw.pick(1, 128), 64) if newest else (1, 128)
    x = draw.tensor(*draw.shape(1, 2, longest=2), draw.pick(5, columns + 3))
    counts = math.ceil(x.shape[-2] / rows), math.ceil(x.shape[-1] / columns)
    real, scales = torch.empty_like(x), x.new_empty(*x.shape[:-2], *counts)
    for i, j in itertools.product(*map(range, counts)):
        at = ..., slice(i * rows, (i + 1) * rows), slice(j * columns, (j + 1) * columns)
        scale = x[at].abs().amax((-2, -1)) / ends(dtype)[1]
        scales[..., i, j] = scale = scale.clamp(max=1 / least) if least else scale
        real[at] = x[at] / scale[..., None, None]
    options = least, draw.pick("rint", None), NUMPY.key_for(dtype), rows, columns
    return x, *options, *[0.0] * ("V2" in draw.name), quantised(real, dtype), Out(scales, "f4")


@oracle("FlatQuant", "FlatQuantV2", no_nan=NO_LEVEL, no_empty=NEVER_EMPTY)
@untied
def kronecker(draw):
    tokens, m = draw.shape(2, longest=3)
    x, left, right = (draw.tensor(*s, whole=True) for s in ((tokens, m, 8), (m, m), (8, 8)))
    y, clip = left @ x @ right, draw.pick(1.0, 0.7)
    scale = y.abs().amax((1, 2)) * clip / 7
    levels = quantised(y / scale[:, None, None], PACKED, margin=3e-3)  # float16's error
    return x, left, right, clip, *[0.0] * ("V2" in draw.name), levels, Out(scale, "f4")


@oracle("RotateQuant", over="yOut", only=("i1", "i4"), no_nan=NO_LEVEL)
@untied
def rotated(draw):
    dtype, shape = draw.pick("f2", BF16), (*draw.shape(1, longest=2), 128)
    x, rotation = (draw.tensor(*s, dtype=dtype, whole=True) for s in (shape, (16, 16)))
    y = draw.given(x @ torch.block_diag(*[rotation] * 8), dtype)
    options = draw.pick(-1, 1), draw.pick(None, "rint"), 0, 0.0, False
    return x, rotation, None, *options, *by_token(y, draw.dtype)


def swiglu(x, left, axis=-1):
    a, b = x.chunk(2, axis)
    return F.silu(a) * b if left else F.silu(b) * a


@oracle("SwiGluQuant", "SwiGluQuantV2", cases=14, views=False, no_nan=NO_LEVEL)
@untied
def swiglu_quantised(draw):
    newer, left, dynamic = "V2" in draw.name, draw.flag(), draw.flag()
    x, narrow, counts = draw.tensor(*draw.shape(1), 8), newer and draw.flag(), newer and draw.flag()
    stops = group_ends(draw, len(x), count := draw.int(1, 3))
    groups = draw.given(stops.diff(prepend=stops[:1] * 0) if counts else stops, "i4")
    shape = (count, 4) if dynamic or draw.flag() else (count,)
    smooth = draw.tensor(*shape, dtype="f4", within=(5, 30))
    offsets = None if dynamic else draw.tensor(*shape, dtype="f4")
    real = swiglu(x, left) * for_rows(smooth, stops).reshape(len(x), math.prod(shape[1:]))
    if dynamic:
        factors = (7 if narrow else 127) / real.abs().amax(-1)
        real, scale = real * factors[:, None], Out(factors, "f4")
    else:
        real = real + for_rows(offsets, stops).reshape(len(x), math.prod(shape[1:]))
        scale = Out(torch.zeros(len(x)), "f4")
    y = Out(pack(nearest(real, PACKED), 2), INT8) if narrow else quantised(real)
    options = [int(counts), raw.ACL_INT4 if narrow else raw.ACL_INT8] * newer
    groups = None if count == 1 and draw.flag() else groups
    return x, smooth, offsets, groups, left, "dynamic" if dynamic else "static", *options, y, scale


def untouched(draw, *shape):
    before = draw.given(np.ones(shape), "f4")
    return Ref(before, before)


@oracle("DequantSwigluQuant", "DequantSwigluQuantV2", cases=21, views=False, no_nan=NO_LEVEL)
@untied
def dequantised_swiglu(draw):
    newer, left, dynamic = "V2" in draw.name, draw.flag(), draw.flag()
    grouped, rows = draw.dtype != "f2" and draw.flag(), draw.shape(1)[0]
    width, whole = 32 if grouped else 3, draw.dtype.kind == "i"
    x = draw.tensor(rows, 2 * width, within=(-99, 99) if whole else None)
    stops = group_ends(draw, rows, draw.int(1, 3) if grouped else 1)
    before, real = products(draw, x, stops) if whole else ((None,) * 3, x)
    if clamped := newer and grouped and draw.flag():
        gate, linear = real[:, ::2].clamp(max=1.5), real[:, 1::2].clamp(-1.5, 1.5)
        real, left = gate * torch.sigmoid(1.7 * gate) * (linear + 0.3), True
    else:
        real = swiglu(real, left)
    shape = (len(stops), width) if dynamic or draw.flag() else (len(stops),)
    scale = draw.tensor(*shape, dtype="f4", within=(0.02, 0.2))
    offset = None if dynamic else draw.tensor(*shape, dtype="f4")
    if not grouped:
        scale, offset = (t if t is None else draw.given(t.ravel(), "f4") for t in (scale, offset))

    def spread(table):
        return for_rows(table.reshape(len(stops), -1), stops)

    if dynamic:
        results = by_token(real * spread(scale))
    else:
        results = quantised(real / spread(scale) + spread(offset)), untouched(draw, rows)
    groups = draw.given(stops.diff(prepend=stops[:1] * 0), "i8") if grouped else None
    options = [raw.ACL_INT8, "rint", -1, int(clamped), 1.5, 1.7, 0.3] * newer
    mode = "dynamic" if dynamic else draw.pick("static", None)
    return x, *before, scale, offset, groups, left, mode, *options, *results


@oracle("QuantConvolution", no_nan=NO_INPUT, no_empty=NEVER_EMPTY)
def convolution(draw):
    flat = draw.family is A950
    count, groups = (2, 2) if flat else (3, 1)
    format = raw.ACL_FORMAT_NCHW if flat else raw.ACL_FORMAT_NCDHW
    x = draw.tensor(draw.int(1, 2), 2, *[3] * count, format=format)
    w = draw.tensor(2, 2 // groups, *draw.shape(count, longest=2), format=format)
    stride, padding, dilation = ([draw.int(n, n + 1) for _ in range(count)] for n in (1, 0, 1))
    sums = (F.conv2d if flat else F.conv3d)(x, w, None, stride, padding, dilation, groups)
    dtype = "f2" if flat else draw.pick("f2", BF16)
    scale = factors = powers(draw, 2, dtype="f4")
    if flat:
        scale = draw.given(factors.float().view(torch.int32).long() + (1 << 46), "i8")
    bias = draw.tensor(2, dtype="i4" if flat else draw.pick(dtype, "f4"), whole=True)
    y = real_values(sums.movedim(1, -1), factors, None, bias).movedim(-1, 1)
    options = stride, padding, dilation, False, None, groups, 0, None
    return x, w, bias, scale, None, *options, Out(y, dtype, format)
