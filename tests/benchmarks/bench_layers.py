"""The layers that models spend their time in, through ACLNN, beside PyTorch on the CPU."""

import numpy as np
import torch
from torch.nn import functional

import aclnn_emu
from aclnn_emu import raw as acl
from tests.benchmarks.timing import ratio
from tests.benchmarks.workloads import CONVOLUTIONS, both_phases
from tests.support import assert_sums_close

rng = np.random.default_rng(0)

KEEP_DTYPE = 0
POOLED = 8, 64, 112, 112


def normal(*shape):
    return rng.standard_normal(shape, "f4")


def measure(name, arguments, by_torch, dtype="f4", format=acl.ACL_FORMAT_ND):
    """Among the arguments, an array is a tensor, a tuple an aclIntArray and `...` the result."""
    expected = by_torch().numpy()
    with aclnn_emu.Session() as npu:
        out = npu.empty_tensor(expected.shape, dtype, format=format)

        def described(value):
            if isinstance(value, np.ndarray):
                return npu.tensor(value, format=format)
            if isinstance(value, tuple):
                return acl.aclCreateIntArray(value, len(value))
            return out if value is ... else value

        measured = ratio(both_phases(npu, name, *map(described, arguments)), by_torch)
        assert_sums_close(out.numpy(), expected)
    assert {finding.id for finding in npu.findings} <= {"leak"}
    return measured


def convolution(x_shape, w_shape, stride=(1, 1), padding=(0, 0), groups=1):
    x, w = normal(*x_shape), normal(*w_shape)
    peers = torch.tensor(x), torch.tensor(w), None, stride, padding, 1, groups
    arguments = x, w, None, stride, padding, (1, 1), False, (0, 0), groups, ..., KEEP_DTYPE
    return measure(
        "aclnnConvolution", arguments, lambda: functional.conv2d(*peers), format=acl.ACL_FORMAT_NCHW
    )


def matmul(dtype):
    a, b = normal(2, 1024, 1024).astype(dtype)
    peers = torch.tensor(a).float(), torch.tensor(b).float()
    return measure("aclnnMatmul", (a, b, ..., KEEP_DTYPE), lambda: torch.mm(*peers), dtype)


def softmax(*shape):
    peer = torch.tensor(x := normal(*shape))
    return measure("aclnnSoftmax", (x, -1, ...), lambda: peer.softmax(-1))


def layer_norm(*shape):
    x, (scale, bias) = normal(*shape), normal(2, shape[-1])
    peers = torch.tensor(x), shape[-1:], torch.tensor(scale), torch.tensor(bias)
    statistics = np.empty((2, *shape[:-1], 1), "f4")
    arguments = x, shape[-1:], scale, bias, 1e-5, ..., *statistics
    return measure("aclnnLayerNorm", arguments, lambda: functional.layer_norm(*peers))


def max_pool(name, *rest):
    """ResNet's: a window of 3, a stride of 2 and a padding of 1."""
    peer = torch.tensor(x := normal(*POOLED))
    arguments = x, (3, 3), (2, 2), *rest
    return measure(
        name, arguments, lambda: functional.max_pool2d(peer, 3, 2, 1), format=acl.ACL_FORMAT_NCHW
    )


def rows():
    for label, (x, w, window) in CONVOLUTIONS.items():
        target = 1.4 if "depthwise" in label else 1.6
        yield f"aclnnConvolution {label}, float", convolution(x, w, **window), target
    yield "aclnnMatmul 1024, float", matmul("f4"), 1.1
    yield "aclnnMatmul 1024, half, over PyTorch in float", matmul("f2"), 1.4
    yield "aclnnSoftmax 4x12x256x256", softmax(4, 12, 256, 256), 1.8
    yield "aclnnSoftmax 128x32000", softmax(128, 32000), 1.8
    yield "aclnnLayerNorm 8x512x768", layer_norm(8, 512, 768), 2.5
    yield "aclnnMaxPool 8x64x112x112", max_pool("aclnnMaxPool", 0, (1, 1), (1, 1), 0, ...), 0.5
    mask = np.empty((*POOLED[:2], 3 * 3, 32 * (56 * 56 // 16 + 1)), "i1")
    masked = max_pool("aclnnMaxPool2dWithMask", (1, 1), (1, 1), False, ..., mask)
    yield "aclnnMaxPool2dWithMask 8x64x112x112", masked, 0.5
