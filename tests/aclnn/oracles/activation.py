"""Activation functions, gated units and softmax, with their gradients."""

import re

import torch
from torch.nn import functional

from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, Out, Ref, oracle
from tests.aclnn.oracles.elementwise import (
    HALVES,
    SHORT_FLOATS,
    among,
    call,
    gelu,
    single,
    stem,
    stretching,
    twins,
)

aten = torch.ops.aten


def shrink(x, limit, bias):
    return torch.where(x > limit, x - bias, torch.where(x < -limit, x + bias, 0))


# Each has its choices of settings. The inputs are halves, which land on their edges.
SET = {
    "LeakyRelu": (functional.leaky_relu, (0.25,), (-2,)),
    "Elu": (aten.elu, (1.5, 2.0, 0.5)),
    "Celu": (torch.celu, (0.5,), (-2.0,)),
    "Softplus": (functional.softplus, (2.0, 1.5), (1, 20)),
    "Swish": (lambda x, beta: x * torch.sigmoid((beta or 1) * x), (None,), (1.5,)),
    "GeluV2": (lambda x, n: gelu(x, approximate=["none", "tanh"][n]), (0,), (1,)),
    "Hardshrink": (functional.hardshrink, (1.5,), (-1,)),
    "Softshrink": (functional.softshrink, (1.5,), (0,)),
    "Shrink": (shrink, (1.5, 0.25)),
    "Hardtanh": (functional.hardtanh, (1, 3)),
    "Threshold": (functional.threshold, (1, 7)),
    "Clamp": (torch.clamp, (1, 3), (3, 1), (None, 2), (1, None)),
    "ClampMin": (torch.clamp_min, (1,)),
    "ClampMax": (torch.clamp_max, (1,)),
}


@twins(*SET)
def with_settings(draw):
    function, *choices = SET[stem(draw)]
    x, settings = among(draw, HALVES), draw.pick(*choices)
    y = function(x, *settings)
    if draw.name == "Softshrink" and draw.family.value == "950":
        y = y.masked_fill(x.isnan(), 0)
    return call(draw, x, *settings, gives=y)


@oracle("Logit", "LogitGrad")
def logit(draw):
    x, eps = among(draw, [-0.5, 0.125, 0.25, 0.5, 0.875, 1.5]), draw.pick(-1.0, 0.25)
    peer = None if eps < 0 else eps
    if draw.name == "Logit":
        return x, eps, Out(torch.logit(x, peer))
    dx = aten.logit_backward(dy := draw.tensor(*x.shape), x, peer)
    return x, dy, eps, Out(dx.masked_fill(x.isnan(), torch.nan if eps < 0 else 0))


@oracle("LogSigmoidForward")
def log_sigmoid(draw):
    return (x := single(draw)), Out(functional.logsigmoid(x)), draw.tensor(0)


@oracle("Prelu", "PreluBackward", slack=2, sums=True, skips_empty=RETURNS_EARLY)
def prelu(draw):
    x = single(draw).requires_grad_()
    weight = draw.tensor(draw.pick(1, *x.shape[1:2])).requires_grad_()
    y = functional.prelu(x, weight)
    if draw.name == "Prelu":
        return x, weight, Out(y)
    y.backward(dy := draw.tensor(*x.shape))
    return dy, x, weight, Out(x.grad), Out(weight.grad)


@oracle("HardswishBackward", "HardswishBackwardV2")
def hard_swish_gradient(draw):
    dy = draw.tensor(*(x := among(draw, HALVES)).shape)
    above, below = (x > -3, x < 3) if draw.name.endswith("V2") else (x >= -3, x <= 3)
    return dy, x, Out(dy * torch.where(below, torch.where(above, x / 3 + 0.5, 0), 1))


FORWARD = {name: SET[name] for name in ("Softplus", "Swish", "Softshrink", "Hardtanh")} | {
    "Silu": (functional.silu, ()),
    "Mish": (functional.mish, ()),
    "Gelu": (lambda x: gelu(x, approximate="tanh"), ()),
    "GeluV2": (lambda x, mode: gelu(x, approximate=mode), ("none",), ("tanh",)),
    "Hardsigmoid": (functional.hardsigmoid, ()),
    "LeakyRelu": (lambda x, slope, _: functional.leaky_relu(x, slope), (0.25, False), (2, True)),
    "Hardshrink": (functional.hardshrink, (1.5,), (0,)),
}


def gradients(*names, **options):
    backward = (re.sub(r"(V2)?$", r"Backward\1", name, count=1) for name in names)
    return oracle(*backward, only=SHORT_FLOATS, **options)


# At NaN, PyTorch's vector and scalar loops differ. The vendor's kernels pass the gradient on.
PASS_AT_NAN = ("Softshrink", "Hardshrink", "Hardtanh")


@gradients("Softplus", "Silu", "Mish", "Hardsigmoid", "LeakyRelu", *PASS_AT_NAN)
@gradients("Swish", "Gelu", "GeluV2", no_infinities=BY_FORMULA)
@oracle("LeakyReluBackward", only=("f8",))
def gradient_from_input(draw):
    function, *choices = FORWARD[draw.name.replace("Backward", "")]
    x, settings = among(draw, HALVES).requires_grad_(), draw.pick(*choices)
    function(x, *settings).backward(dy := draw.tensor(*x.shape))
    dx = torch.where(x.isnan(), dy, x.grad) if draw.name.startswith(PASS_AT_NAN) else x.grad
    return dy, x, *settings, Out(dx)


@oracle("LogSigmoidBackward")
def log_sigmoid_gradient(draw):
    x = single(draw).requires_grad_()
    functional.logsigmoid(x).backward(dy := draw.tensor(*x.shape))
    return dy, x, draw.tensor(0), Out(x.grad)


@oracle("SigmoidBackward")
@oracle("TanhBackward", "SeluBackward", sums=True)
def gradient_from_output(draw):
    dy = draw.tensor(*(y := single(draw)).shape)
    if draw.name == "SeluBackward":
        constants = 1.6732632423543772, 1.0507009873554805, 1
        at = y.double().masked_fill(y.isnan(), 1)
        return dy, y, Out(aten.elu_backward(dy.double(), *constants, True, at))
    function = aten.tanh_backward if draw.name == "TanhBackward" else aten.sigmoid_backward
    return dy, y, Out(function(dy, y))


@oracle("EluBackward")
def elu_gradient(draw):
    x, settings = among(draw, HALVES), (1.5, 2.0, 0.5, draw.flag())
    dy = draw.tensor(*x.shape)
    # The vendor's kernel takes NaN for positive, as PyTorch's scalar loop does.
    return dy, *settings, x, Out(aten.elu_backward(dy, *settings, x.masked_fill(x.isnan(), 1)))


@oracle("ThresholdBackward")
def threshold_gradient(draw):
    x, limit = among(draw, HALVES), 0 if draw.dtype == "i8" else draw.int(0, 1)
    dy = stretching(draw, x)
    if draw.family.value == "950" and not limit:
        return dy, x, limit, Out(dy * torch.where(x <= 0, 0, 1))
    return dy, x, limit, Out(aten.threshold_backward(dy, x, limit))


SOFTMAXES = {"Softmax": torch.softmax, "LogSoftmax": torch.log_softmax}


@oracle("Softmax")
@oracle("LogSoftmax", sums=True)
def softmax(draw):
    x = draw.tensor(*draw.shape(0, 4))
    dim = draw.axis(x)
    return x, dim, Out(SOFTMAXES[draw.name](x, dim))


@oracle("SoftmaxBackward", "LogSoftmaxBackward", slack=2, sums=True)
def softmax_gradient(draw):
    x = draw.tensor(*draw.shape(0, 4)).requires_grad_()
    dim, dy = draw.axis(x), draw.tensor(*x.shape)
    y = SOFTMAXES[draw.name.removesuffix("Backward")](x, dim)
    y.backward(dy)
    return dy, draw.given(y), dim, Out(x.grad)


@oracle("Glu")
@oracle("GluBackward", sums=True, no_infinities=BY_FORMULA)
def glu(draw):
    shape = list(draw.shape(1, 4))
    shape[dim := draw.int(-len(shape), len(shape) - 1)] *= 2
    x = draw.tensor(*shape).requires_grad_()
    y = functional.glu(x, dim)
    y.backward(dy := draw.tensor(*y.shape))
    return (x, dim, Out(y)) if draw.name == "Glu" else (dy, x, dim, Out(x.grad))


def doubled(draw, unit=1):
    shape = list(draw.shape(1, 4))
    dim = draw.int(-len(shape), len(shape) - 1)
    shape[dim] *= 2 * unit
    return draw.tensor(*shape), dim


@oracle("SwiGlu", "SwiGluGrad")
def swiglu(draw):
    x, dim = doubled(draw, 32 if draw.family.value == "310P" else 1)
    a, b = x.requires_grad_().chunk(2, dim)
    y = functional.silu(a) * b
    if draw.name == "SwiGlu":
        return x, dim, Out(y)
    y.backward(dy := draw.tensor(*y.shape))
    return dy, x, dim, Out(x.grad)


@oracle("GeGlu", "GeGluV3")
def geglu(draw):
    (x, dim), approximate, sides = (
        doubled(draw),
        draw.int(0, 1),
        [draw.flag()] * ("V3" in draw.name),
    )
    (a, b), left = x.chunk(2, dim), any(sides)
    gate = gelu(a if left else b, approximate=("none", "tanh")[approximate])
    return x, dim, approximate, *sides, Out(gate * (b if left else a)), Out(gate)


@oracle("GeGluBackward", "GeGluV3Backward", sums=True, no_infinities=BY_FORMULA)
def geglu_gradient(draw):
    (x, dim), sides = doubled(draw), [draw.flag()] * ("V3" in draw.name)
    approximate = 1 if draw.family.value == "310P" else draw.int(0, 1)
    a, b = x.requires_grad_().chunk(2, dim)[:: 1 if any(sides) else -1]
    gate = gelu(a, approximate=("none", "tanh")[approximate])
    (gate * b).backward(dy := draw.tensor(*b.shape))
    return dy, x, draw.given(gate), dim, approximate, *sides, Out(x.grad)


@oracle("FastGelu", "FastGeluBackward", sums=True, no_infinities=BY_FORMULA)
def fast_gelu(draw):
    x = draw.tensor(*draw.shape(0, 4)).requires_grad_()
    y = x / (1 + (-1.702 * x.abs()).exp()) * (0.851 * (x - x.abs())).exp()
    if draw.name == "FastGelu":
        return x, Out(y)
    y.backward(dy := draw.tensor(*x.shape))
    return dy, x, Out(x.grad)


@oracle("ClippedSwiglu", sums=True, no_nan="its page forbids them", refuses_empty="any")
def clipped_swiglu(draw):
    (x, dim), interleaved = doubled(draw), draw.flag()
    rows = x.reshape(x.shape[:dim].numel(), x.shape[dim:].numel())
    a, b = (rows[:, ::2], rows[:, 1::2]) if interleaved else rows.chunk(2, 1)
    a, b = a.clamp(max=0.75), b.clamp(-0.75, 0.75)
    before = draw.tensor(*x.chunk(2, dim)[0].shape)
    y, counts = a * (1.5 * a).sigmoid() * (b + 2), None
    if draw.flag():
        used = draw.int(0, len(y))
        counts = draw.given([used // 2, 0, used - used // 2], "i8")
        y[used:] = before.reshape(y.shape)[used:]
    return x, counts, dim, 1.5, 0.75, 2.0, interleaved, Ref(before, y.reshape(before.shape))


@oracle("GeluMul")
def gelu_mul(draw):
    *outer, half = draw.shape(2, 4)
    x, mode = draw.tensor(*outer, 2 * half), draw.pick(None, "none", "tanh")
    gate = x[..., :half] if mode == "tanh" else x[..., :half].clamp_min(-13.15)  # as gelu_mul.h
    return x, mode, Out(gelu(gate, approximate=mode or "none") * x[..., half:])


@oracle(
    "ScaledMaskedSoftmax",
    "ScaledMaskedSoftmaxBackward",
    sums=True,
    slack=2,
    no_nan="a masked NaN counts only in some of equal formulae",
    refuses_empty="empty rows, or any empty gradient",
)
def scaled_masked_softmax(draw):
    batch, heads, *scores = shape = draw.shape(4, longest=3)
    x, scale = draw.tensor(*shape), draw.pick(1.0, 0.3)
    mask = draw.tensor(draw.pick(1, batch), draw.pick(1, heads), *scores, dtype="?")
    leaf = x.clone().requires_grad_()
    y = (leaf * scale).masked_fill(mask, -10000).softmax(-1)
    if draw.name == "ScaledMaskedSoftmax":
        return x, mask, scale, False, Out(y)
    y.backward(dy := draw.tensor(*shape))
    return dy, draw.given(y), mask, scale, False, Out(leaf.grad)
