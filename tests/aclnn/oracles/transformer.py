"""RMS norm, gated activations and rotary embedding."""

import torch
import torch.nn.functional as F

from aclnn_emu.vendor.chips import INFERENCE
from tests.aclnn.oracle import Out, oracle

EPSILON = 0.01


def normed(draw, mixed=True):
    x = draw.tensor(*draw.shape(2, 4))
    wide = mixed and draw.family is not INFERENCE and draw.flag()
    return x, draw.tensor(*x.shape[draw.int(1, x.ndim - 1) :], dtype="f4" if wide else None)


def rstd(x, gamma):
    return (x.square().mean(tuple(range(-gamma.ndim, 0)), keepdim=True) + EPSILON).rsqrt()


@oracle("RmsNorm")
def rms_norm(draw):
    x, gamma = normed(draw)
    y = F.rms_norm(x, gamma.shape, gamma, EPSILON)
    return x, gamma, EPSILON, Out(y), Out(rstd(x, gamma), "f4")


@oracle("AddRmsNorm")
def add_rms_norm(draw):
    a, gamma = normed(draw, mixed=False)
    x = draw.given(a + (b := draw.tensor(*a.shape)))
    extras = [Out(rstd(x, gamma), "f4"), Out(x)]
    absent = 0 if draw.dtype == "f4" else draw.int(0, 2)
    extras[:absent] = [None] * absent
    return a, b, gamma, EPSILON, Out(F.rms_norm(x, gamma.shape, gamma, EPSILON)), *extras


@oracle("RmsNormGrad")
def rms_norm_gradients(draw):
    x, gamma = (tensor.requires_grad_() for tensor in normed(draw))
    F.rms_norm(x, gamma.shape, gamma, EPSILON).backward(dy := draw.tensor(*x.shape))
    return dy, x, draw.given(rstd(x, gamma), "f4"), gamma, Out(x.grad), Out(gamma.grad, "f4")


def doubled(draw):
    shape = list(draw.shape(1, 4))
    dim = draw.int(-len(shape), len(shape) - 1)
    shape[dim] *= 2
    return draw.tensor(*shape), dim


@oracle("SwiGlu", "SwiGluGrad")
def swiglu(draw):
    x, dim = doubled(draw)
    a, b = x.requires_grad_().chunk(2, dim)
    y = F.silu(a) * b
    if draw.name == "SwiGlu":
        return x, dim, Out(y)
    y.backward(dy := draw.tensor(*y.shape))
    return dy, x, dim, Out(x.grad)


@oracle("GeGluV3")
def geglu(draw):
    (x, dim), approximate, left = doubled(draw), draw.int(0, 1), draw.flag()
    a, b = x.chunk(2, dim)
    gelu = F.gelu(a if left else b, approximate=("none", "tanh")[approximate])
    return x, dim, approximate, left, Out(gelu * (b if left else a)), Out(gelu)


@oracle("GeluMul")
def gelu_mul(draw):
    *outer, half = draw.shape(2, 4)
    x, mode = draw.tensor(*outer, 2 * half), draw.pick(None, "none", "tanh")
    return x, mode, Out(F.gelu(x[..., :half], approximate=mode or "none") * x[..., half:])


@oracle("RotaryPositionEmbedding", views=False)
def rotary(draw):
    *outer, half = draw.shape(4)
    x, mode = draw.tensor(*outer, 2 * half), draw.int(0, 1)
    shape = [draw.pick(1, n) for n in outer]
    cos, sin = (draw.tensor(*shape, 2 * half) for _ in range(2))
    if mode:
        turned = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    else:
        turned = torch.cat([-x[..., half:], x[..., :half]], -1)
    return x, cos, sin, mode, Out(x * cos + turned * sin)
