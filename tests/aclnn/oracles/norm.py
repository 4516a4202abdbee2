"""Normalisation layers and their gradients."""

import math

import torch
import torch.nn.functional as F
from torch.nn import functional

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950, INFERENCE
from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, Out, Ref, oracle
from tests.aclnn.oracles.conv import some


def samples(draw, *shape, **options):
    return draw.tensor(*shape, **options).requires_grad_()


def parameter(draw, default, *shape, **options):
    """As passed, which may be None, and as used."""
    if draw.pick(True, False, False):
        return None, torch.full(shape, float(default), dtype=torch.double, requires_grad=True)
    return (samples(draw, *shape, **options),) * 2


def moments(x, axes, eps):
    variance, mean = torch.var_mean(x, axes, correction=0, keepdim=True)
    return mean, variance, (variance + eps).rsqrt()


@oracle(
    "BatchNorm",
    "BatchNormBackward",
    "FastBatchNormBackward",
    cases=16,
    slack=4,
    sums=True,
    no_infinities=BY_FORMULA,
    skips_empty=RETURNS_EARLY,
)
def batch_norm(draw):
    shape, eps, training = (5, *draw.shape(1, 4, longest=5)), draw.pick(1e-5, 0.1), draw.flag()
    x, channels, newest = samples(draw, *shape), shape[1], draw.family is A950
    (weight, scale), (bias, shift) = parameter(draw, 1, channels), parameter(draw, 0, channels)
    running = draw.tensor(channels), draw.tensor(channels, within=(0.5, 2))
    updated = [t.clone() for t in running]
    y = functional.batch_norm(x, *updated, scale, shift, training, 0.25, eps)
    y.backward(dy := draw.tensor(*shape))
    mean, variance, inverse = moments(x, [0, *range(2, x.ndim)], eps)
    mean = mean if x.numel() else torch.zeros_like(mean)  # as the vendor fills it
    saved, dx = [mean.flatten(), (inverse if newest else variance).flatten()], x.grad
    format = {4: raw.ACL_FORMAT_NCHW, 5: raw.ACL_FORMAT_NCDHW}.get(x.ndim, raw.ACL_FORMAT_ND)
    if newest and x.ndim in (4, 5):
        x, y, dy, dx = (t.movedim(1, -1) for t in (x, y, dy, dx))
        format = raw.ACL_FORMAT_NDHWC if x.ndim == 5 else raw.ACL_FORMAT_NHWC
    x, dy = draw.given(x, format=format), draw.given(dy, format=format)
    if draw.name == "BatchNorm":
        saved = [Out(t, "f4") if training else None for t in saved]
        running = map(Ref, running, updated)
        return x, weight, bias, *running, training, 0.25, eps, Out(y, format=format), *saved
    mask, outs = some(draw, Out(dx, format=format), Out(scale.grad), Out(shift.grad))
    saved, version = [draw.given(t, "f4") for t in saved], [draw.int(0, 1)] * ("Fast" in draw.name)
    return dy, x, weight, *running, *saved, training, eps, mask, *version, *outs


@oracle(
    "LayerNorm",
    "FastLayerNorm",
    "LayerNormWithImplMode",
    "LayerNormBackward",
    slack=4,
    sums=True,
    no_infinities=BY_FORMULA,
)
def layer_norm(draw):
    row, eps = [*draw.shape(0, 2), 5], draw.pick(1e-5, 0.1)
    x = samples(draw, *draw.shape(0, 2), *row)
    dtype = draw.pick(draw.dtype, "f4")
    weight, scale = parameter(draw, 1, *row, dtype=dtype)
    bias, shift = parameter(draw, 0, *row, dtype=dtype)
    y, mean, rstd = torch.native_layer_norm(x, row, scale, shift, eps)
    if draw.name != "LayerNormBackward":
        statistics = [draw.pick(Out(t), Out(t, "f4"), None) for t in (mean, rstd)]
        mode = [draw.int(0, 1)] * ("ImplMode" in draw.name)
        return x, row, weight, bias, eps, Out(y), *statistics, *mode
    y.backward(dy := draw.tensor(*x.shape))
    mask, outs = some(draw, Out(x.grad), Out(scale.grad, "f4"), Out(shift.grad, "f4"))
    return dy, x, row, draw.given(mean, "f4"), draw.given(rstd, "f4"), weight, bias, mask, *outs


@oracle("GroupNorm", slack=8, sums=True, no_infinities=BY_FORMULA)
@oracle(
    "GroupNormBackward", slack=8, sums=True, no_infinities=BY_FORMULA, skips_empty=RETURNS_EARLY
)
def group_norm(draw):
    (batch, groups), space, eps = draw.shape(2), draw.shape(0, 3, longest=5), draw.pick(1e-5, 0.1)
    x = samples(draw, batch, channels := groups * draw.int(4, 5), *space)
    (gamma, scale), (beta, shift) = parameter(draw, 1, channels), parameter(draw, 0, channels)
    sizes = batch, channels, math.prod(space), groups
    y, mean, rstd = torch.native_group_norm(x, scale, shift, *sizes, eps)
    if draw.name == "GroupNorm":
        return x, gamma, beta, *sizes, eps, Out(y), Out(mean), Out(rstd)
    y.backward(dy := draw.tensor(*x.shape))
    slope = scale.grad if x.numel() else torch.zeros(channels)  # where PyTorch has NaN
    mask, outs = some(draw, Out(x.grad), Out(slope), Out(shift.grad))
    return dy, x, draw.given(mean), draw.given(rstd), gamma, *sizes, mask, *outs


@oracle("InstanceNorm", slack=2, sums=True, no_infinities=BY_FORMULA, no_empty="PyTorch refuses it")
def instance_norm(draw):
    x, layout = (
        draw.tensor(draw.int(1, 2), 16, 4, draw.int(4, 6)),
        draw.pick("NCHW", "NHWC"),
    )
    gamma, beta = draw.tensor(16), draw.tensor(16)
    y = functional.instance_norm(x, weight=gamma, bias=beta, eps=0.1)
    tensors = x, y, *moments(x, [2, 3], 0.1)[:2]
    x, *outs = (t.movedim(1, layout.index("C")) for t in tensors)
    return draw.given(x), gamma, beta, layout, 0.1, *map(Out, outs)


EPSILON = 0.01


def normed(draw, mixed=True):
    x = draw.tensor(*draw.shape(2, 4), *[16] * (draw.family is INFERENCE))
    wide = mixed and draw.family is not INFERENCE and draw.flag()
    return x, draw.tensor(*x.shape[draw.int(1, x.ndim - 1) :], dtype="f4" if wide else None)


def rstd(x, gamma):
    return (x.square().mean(tuple(range(-gamma.ndim, 0)), keepdim=True) + EPSILON).rsqrt()


@oracle("RmsNorm", refuses_empty="rows of no elements")
def rms_norm(draw):
    x, gamma = normed(draw)
    y = F.rms_norm(x, gamma.shape, gamma, EPSILON)
    return x, gamma, EPSILON, Out(y), Out(rstd(x, gamma), "f4")


@oracle("AddRmsNorm", skips_empty=RETURNS_EARLY)
def add_rms_norm(draw):
    a, gamma = normed(draw, mixed=False)
    absent = 0 if draw.dtype == "f4" else draw.int(0, 2)
    if draw.family is A950 and a.shape[-2:-1] != (1,):  # which would skip rows
        absent = 0
    if absent:
        gamma = draw.tensor(1, a.shape[-1])
    scales = gamma[0] if absent else gamma
    rounded = (lambda values: values) if draw.family is A950 else draw.given
    x = rounded(a + (b := draw.tensor(*a.shape)))
    extras = [Out(inverse := rstd(x, scales), "f4"), Out(x)]
    extras[:absent] = [None] * absent
    return a, b, gamma, EPSILON, Out(rounded(x * inverse) * scales), *extras


@oracle("RmsNormGrad", sums=True, refuses_empty="any, unless both outputs are")
def rms_norm_gradients(draw):
    x, gamma = (tensor.requires_grad_() for tensor in normed(draw))
    F.rms_norm(x, gamma.shape, gamma, EPSILON).backward(dy := draw.tensor(*x.shape))
    return dy, x, draw.given(rstd(x, gamma), "f4"), gamma, Out(x.grad), Out(gamma.grad, "f4")
