"""Norms with a sum before them, or quantisation after them."""

import numpy as np
import torch
from torch.nn import functional as F

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER
from tests.aclnn.levels import INT8, NO_LEVEL, PACKED, by_token, level_type, quantised, untied
from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, Out, Ref, oracle
from tests.aclnn.oracles.norm import EPSILON, normed, rstd
from tests.support import BF16

NO_ROWS = "rows of no elements"


def untouched(draw, shape, dtype=None):
    before = draw.given(torch.ones(shape), dtype)
    return Ref(before, before)


@oracle("GemmaRmsNorm", refuses_empty=NO_ROWS)
def gemma(draw):
    x, gamma = normed(draw, mixed=False)
    y = F.rms_norm(x, gamma.shape, gamma + 1, EPSILON)
    return x, gamma, EPSILON, Out(y), Out(rstd(x, gamma), "f4")


@oracle("InplaceAddRmsNorm", views=False, refuses_empty=NO_ROWS)
def add_rms_norm_in_place(draw):
    a, gamma = normed(draw, mixed=False)
    rounded = (lambda values: values) if draw.family is A950 else draw.given
    x = rounded(a + (b := draw.tensor(*a.shape)))
    inverse = rstd(x, gamma)
    return Ref(a, rounded(x * inverse) * gamma), Ref(b, x), gamma, EPSILON, Out(inverse, "f4")


@oracle("AddRmsNormCast", views=False, refuses_empty=NO_ROWS)
def add_rms_norm_twice(draw):
    a, gamma = normed(draw, mixed=False)
    x = draw.given(a + (b := draw.tensor(*a.shape)))
    standard = x * (inverse := rstd(x, gamma))
    narrow = draw.dtype == "f2" and draw.family is not A950
    y = draw.given((draw.given(standard) if narrow else standard) * gamma)
    draw.then(
        lambda wide, own, *_: torch.testing.assert_close(wide, own, rtol=0, atol=0, equal_nan=True)
    )
    return a, b, gamma, EPSILON, Out(y, "f4"), Out(y), Out(inverse, "f4"), Out(x)


def tokens(draw, count):
    """x, and that many vectors as long as its rows."""
    width = 32 if draw.family is INFERENCE else 8
    x = draw.tensor(*draw.shape(1, 2, longest=2), width)
    return x, *[draw.tensor(width) for _ in range(count)]


@oracle("RmsNormQuant", no_nan=NO_LEVEL, refuses_empty="all")
@untied
def rms_norm_static(draw):
    (x, gamma, beta), dtype = tokens(draw, 2), level_type(draw)
    scale, offset = draw.tensor(1, within=(0.02, 0.3)), draw.tensor(1, dtype="i1")
    if draw.dtype == "f4":
        offset = draw.given(offset)
    y = (F.rms_norm(x, gamma.shape, gamma, EPSILON) + beta) / scale + offset
    return x, gamma, beta, scale, offset, EPSILON, quantised(y, dtype)


def scale_and_zero(draw, size):
    own = draw.dtype == "f4" or (draw.dtype == BF16 and draw.flag())
    scale = draw.tensor(size, dtype=None if own else "f4", within=(0.1, 9))
    return scale, draw.tensor(size, dtype=None if own else "i4", whole=True)


@oracle("AddRmsNormQuant", "AddRmsNormQuantV2", cases=14, no_nan=NO_LEVEL)
@untied
def add_rms_norm_static(draw):
    (a, gamma, beta), newer, divides = tokens(draw, 2), "V2" in draw.name, draw.flag()
    beta, b = beta if newer and draw.flag() else None, draw.tensor(*a.shape)
    dtype = INT8 if newer else level_type(draw, packs=False)
    narrow = draw.family is not A950 and draw.dtype == "f2"
    x = draw.given(a + b) if narrow or (draw.family is not A950 and beta is not None) else a + b
    y = F.rms_norm(x, gamma.shape, None, EPSILON)
    y = draw.given(draw.given(y) * gamma) if narrow else y * gamma
    y = y if beta is None else y + beta
    scale, zero = scale_and_zero(draw, len(gamma))
    zero, other = draw.pick(zero, None), draw.pick(None, draw.given(scale * 2, scale.stored.dtype))

    def levels(scale, zero):
        return quantised(
            (y / scale if divides else y * scale) + (0 if zero is None else zero), dtype
        )

    second = untouched(draw, a.shape, dtype) if other is None else levels(other, None)
    inputs = a, b, gamma, scale, other, zero, None, *[beta] * newer
    return *inputs, -1, EPSILON, divides, levels(scale, zero), second, Out(x), *[None] * newer


@oracle("AddRmsNormQuantV2", over="zeroPoints2Optional", only=("i4",), no_nan=NO_LEVEL)
@untied
def add_rms_norm_one_scale(draw):
    draw.dtype = BF16 if draw.family in NEWER and draw.flag() else np.dtype("f2")
    a, gamma, beta = tokens(draw, 2)
    x = a + (b := draw.tensor(*a.shape))
    y = F.rms_norm(x, gamma.shape, gamma, EPSILON)
    if newest := draw.family is A950:  # which has no such form
        scale, zero = scale_and_zero(draw, len(gamma))
    else:
        scale, zero = draw.tensor(1, dtype="f4", within=(0.02, 1)), draw.tensor(1, dtype="i1")
    beta = beta if newest or draw.flag() else None
    first = quantised((y if beta is None else y + beta) / scale + zero)
    reals = (None, Out(y)) if beta is None else (Out(x), None)
    inputs = a, b, gamma, scale, None, zero, None, beta
    return *inputs, -1, EPSILON, True, first, untouched(draw, a.shape, INT8), *reals


@oracle("RmsNormDynamicQuant", no_nan=NO_LEVEL)
@untied
def rms_norm_dynamic(draw):
    x, gamma, smooth, beta = tokens(draw, 3)
    smooth, beta = draw.pick(smooth, None), draw.pick(beta, None)
    y = F.rms_norm(x, gamma.shape, gamma, EPSILON) + (0 if beta is None else beta)
    results = by_token(y if smooth is None else y * smooth)
    return x, gamma, smooth, beta, EPSILON, raw.ACL_INT8, *results


@oracle(
    "AddRmsNormDynamicQuant",
    "AddRmsNormDynamicQuantV2",
    cases=14,
    views=False,
    no_nan=NO_LEVEL,
    skips_empty=RETURNS_EARLY,
)
@untied
def add_rms_norm_dynamic(draw):
    (a, gamma, beta, *smooths), newer = tokens(draw, 4), "V2" in draw.name
    x, beta = a + (b := draw.tensor(*a.shape)), beta if newer and draw.flag() else None
    y = F.rms_norm(x, gamma.shape, gamma, EPSILON) + (0 if beta is None else beta)
    dtype = level_type(draw, packs=newer and draw.family is not A950)
    given = draw.int(0, 2)
    smooths[given:], mask, wanted = [None] * (2 - given), None, [True, given == 2]
    if newer and draw.family is not A950 and draw.flag():
        mask = wanted = [given > 0 or dtype == PACKED or draw.flag(), True]
    (y1, scale1), (y2, scale2) = (
        by_token(y if smooth is None else y * smooth, dtype)
        if chosen
        else (untouched(draw, (1,), dtype), untouched(draw, (1,), "f4"))
        for smooth, chosen in zip(smooths, wanted, strict=True)
    )
    inputs = a, b, gamma, *smooths, *[beta] * newer, EPSILON, *[mask] * newer
    return *inputs, y1, y2, Out(x), scale1, scale2


def layer_normed(x, gamma, beta):
    """The result, the mean and 1 over the deviation."""
    return torch.native_layer_norm(x, gamma.shape, gamma, beta, EPSILON)


LAYER = {"sums": True, "slack": 2, "no_infinities": BY_FORMULA}


@oracle("AddLayerNorm", cases=12, views=False, refuses_empty=NO_ROWS, **LAYER)
def add_layer_norm(draw):
    a, gamma = normed(draw)
    mixed = gamma.stored.dtype == "f4" and draw.family is not INFERENCE and draw.flag()
    dtype, extra = "f4" if mixed else draw.dtype, draw.flag()
    b, beta = (
        draw.tensor(*a.shape, dtype=dtype),
        draw.tensor(*gamma.shape, dtype=gamma.stored.dtype),
    )
    bias = draw.pick(None, *[draw.tensor(*like.shape, dtype=dtype) for like in (a, gamma)])
    y, mean, inverse = layer_normed(x := a + b + (0 if bias is None else bias), gamma, beta)
    total = Out(x, dtype) if extra else untouched(draw, x.shape, dtype)
    results = Out(y, dtype), Out(mean, "f4"), Out(inverse, "f4"), total
    return a, b, gamma, beta, bias, EPSILON, extra, *results


@oracle("DeepNorm", refuses_empty=NO_ROWS, **LAYER)
def deep_norm(draw):
    x, gamma = normed(draw, mixed=False)
    gx, beta = draw.tensor(*x.shape), draw.tensor(*gamma.shape)
    y, mean, inverse = layer_normed(0.3 * x + gx, gamma, beta)
    return x, gx, beta, gamma, 0.3, EPSILON, Out(mean, "f4"), Out(inverse, "f4"), Out(y)


@oracle(
    "AddLayerNormGrad",
    "DeepNormGrad",
    views=False,
    refuses_empty="any, unless every output is",
    **LAYER,
)
def residual_gradients(draw):
    a, gamma = normed(draw, mixed=False)
    b, dy, beta = draw.tensor(*a.shape), draw.tensor(*a.shape), torch.zeros_like(gamma)
    for leaf in (a, b, gamma, beta):
        leaf.requires_grad_()
    deep = draw.name == "DeepNormGrad"
    y, *statistics = layer_normed((0.3 if deep else 1) * a + b, gamma, beta)
    y.backward(dy)
    mean, inverse = (draw.given(values, "f4") for values in statistics)
    dgamma, dbeta = Out(gamma.grad, "f4"), Out(beta.grad, "f4")
    if deep:
        return dy, a, b, gamma, mean, inverse, 0.3, Out(a.grad), Out(b.grad), dbeta, dgamma
    dsum = draw.pick(None, draw.tensor(*a.shape))
    dx = Out(a.grad if dsum is None else a.grad + dsum)
    return dy, a, b, inverse, mean, gamma, dsum, dx, dgamma, dbeta
