"""Common operators, beside PyTorch on the CPU."""

import numpy as np
import torch
from torch.nn import functional

import aclnn_emu
import cudnn_emu
from aclnn_emu import raw as acl
from cudnn_emu import raw as cudnn
from tests.benchmarks.timing import ratio
from tests.benchmarks.workloads import CONVOLUTIONS, both_phases
from tests.cudnn.support import Placed, convolution_of
from tests.support import assert_sums_close

rng = np.random.default_rng(0)


def upsample(size):
    x = rng.random((2, 16, 32, 32, 32), "f4")
    peer = torch.tensor(x)

    def by_torch():
        return functional.interpolate(peer, size, mode="nearest-exact")

    with aclnn_emu.Session() as npu:
        out = npu.empty_tensor((2, 16, *size))
        arguments = npu.tensor(x), acl.aclCreateIntArray(size, 3), 0, 0, 0, out
        measured = ratio(both_phases(npu, "aclnnUpsampleNearestExact3d", *arguments), by_torch)
        np.testing.assert_array_equal(out.numpy(), by_torch())
        acl.aclDestroyIntArray(arguments[1])
    return measured


def scatter(rows, width):
    var, updates = (rng.random((rows, *width), "f4") for _ in range(2))
    indices = rng.integers(0, rows, (rows, 1))
    peer, where, values = torch.tensor(var), (torch.tensor(indices[:, 0]),), torch.tensor(updates)
    with aclnn_emu.Session() as npu:
        tensors = list(map(npu.tensor, (var, indices, updates)))
        ours = both_phases(npu, "aclnnScatterNdUpdate", *tensors)
        measured = ratio(ours, lambda: peer.index_put_(where, values))
        np.testing.assert_array_equal(tensors[0].numpy(), peer)
    return measured


def convolution(dtype, x_shape, w_shape, **window):
    x, w = rng.random(x_shape, dtype), rng.random(w_shape, dtype)
    peers = torch.tensor(x), torch.tensor(w)
    expected = functional.conv2d(*peers, **window).numpy()
    with cudnn_emu.Session() as gpu:
        handle, conv = gpu.handle(), convolution_of(**window, compute=int(dtype == "f8"))
        y = Placed(gpu, np.zeros_like(expected))
        data, filters, result = (
            Placed(gpu, x).as_tensor(),
            Placed(gpu, w).as_filter(),
            y.as_tensor(),
        )
        algo = cudnn.CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM
        layer = (handle, data[0], filters[0], conv, result[0], algo)
        workspace = gpu.empty(cudnn.cudnnGetConvolutionForwardWorkspaceSize(*layer)[0], "u1")

        def ours():
            size, _ = cudnn.cudnnGetConvolutionForwardWorkspaceSize(*layer)
            cudnn.cudnnConvolutionForward(
                handle, 1, *data, *filters, conv, algo, workspace, size, 0, *result
            )
            cudnn.cudaDeviceSynchronize()

        measured = ratio(ours, lambda: functional.conv2d(*peers, **window))
        assert_sums_close(y.numpy(), expected)
    return measured


def rows():
    yield "upsample 2x16x32x32x32 to 64x64x64", upsample((64, 64, 64)), 0.9
    yield "upsample 2x16x32x32x32 to 48x40x56", upsample((48, 40, 56)), 0.9
    yield "scatter a million scalars", scatter(1_000_000, ()), 2.0
    yield "scatter 100,000 rows of 128", scatter(100_000, (128,)), 0.8
    for name, dtype, target in (("float", "f4", 1.6), ("double", "f8", 1.0)):
        for label, (x, w, window) in CONVOLUTIONS.items():
            yield f"convolution {label}, {name}", convolution(dtype, x, w, **window), target
