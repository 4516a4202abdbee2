"""The gradients of convolution beside PyTorch on the CPU, and each direction's temporaries."""

import tracemalloc

import numpy as np
import torch
from torch.nn import functional

import cudnn_emu
from cudnn_emu import check
from cudnn_emu import raw as cudnn
from tests.benchmarks.timing import ratio
from tests.benchmarks.workloads import CONVOLUTIONS
from tests.cudnn.convolutions import activation_of
from tests.cudnn.support import TYPES, Placed, convolution_of, filter_of, tensor_of
from tests.support import assert_sums_close

rng = np.random.default_rng(0)


def both_phases(gpu, direction, first, second, conv, result):
    query = getattr(cudnn, f"cudnnGetConvolution{direction}WorkspaceSize")
    launch, handle = getattr(cudnn, f"cudnnConvolution{direction}"), gpu.handle()
    layer = (handle, first[0], second[0], conv, result[0], 1)
    workspace = gpu.empty(check(query(*layer)), "u1")

    def work():
        size = check(query(*layer))
        check(launch(handle, 1, *first, *second, conv, 1, workspace, size, 0, *result))
        check(cudnn.cudaDeviceSynchronize())

    return work


def gradient(kind, dtype, x_shape, w_shape, window):
    x, w = rng.standard_normal(x_shape, dtype), rng.standard_normal(w_shape, dtype)
    peers = torch.tensor(x), torch.tensor(w)
    dy = functional.conv2d(*peers, **window).normal_()
    moves = window.get("stride", (1, 1)), window.get("padding", (0, 0)), (1, 1)
    rest = False, (0, 0), window.get("groups", 1), (kind == "Data", kind == "Filter", False)

    def by_torch(tensors=(dy, *peers)):
        return torch.ops.aten.convolution_backward(*tensors, None, *moves, *rest)[kind != "Data"]

    with cudnn_emu.Session() as gpu:
        x, w, conv = (
            Placed(gpu, x),
            Placed(gpu, w),
            convolution_of(**window, compute=int(dtype == "f8")),
        )
        given, result = (w.as_filter(), x.as_tensor())[:: 1 if kind == "Data" else -1]
        ours = both_phases(
            gpu, f"Backward{kind}", given, Placed(gpu, dy.numpy()).as_tensor(), conv, result
        )
        measured = ratio(ours, by_torch)
        exact = by_torch([tensor.double() for tensor in (dy, *peers)])  # its float sums drift
        assert_sums_close((x if kind == "Data" else w).numpy(), exact.numpy())
    return measured


def peak_mb(work):
    """NumPy tells tracemalloc of its arrays; device memory is mapped, and does not count."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def temporaries(batch):
    """In half, so that every operand has to be converted."""
    shape, dtype = (batch, 8, 224, 224), TYPES[np.dtype("f2")]
    with cudnn_emu.Session() as gpu:
        x, y = ((tensor_of(shape, dtype), gpu.buffer(np.zeros(shape, "f2"))) for _ in range(2))
        w = filter_of((8, 8, 3, 3), dtype), gpu.buffer(np.zeros((8, 8, 3, 3), "f2"))
        bias = Placed(gpu, np.zeros((1, 8, 1, 1), "f2")).as_tensor()
        conv, relu = convolution_of((1, 1)), activation_of(cudnn.CUDNN_ACTIVATION_RELU)

        def fused():
            head = (gpu.handle(), 1, *x, *w, conv, 0, None, 0)
            check(cudnn.cudnnConvolutionBiasActivationForward(*head, 1, *y, *bias, relu, *y))
            check(cudnn.cudaDeviceSynchronize())

        yield "forward", peak_mb(both_phases(gpu, "Forward", x, w, conv, y))
        yield "fused", peak_mb(fused)
        yield "data gradient", peak_mb(both_phases(gpu, "BackwardData", w, y, conv, x))
        yield "filter gradient", peak_mb(both_phases(gpu, "BackwardFilter", x, y, conv, w))


def rows():
    for name, dtype in (("float", "f4"), ("double", "f8")):
        for label, layer in CONVOLUTIONS.items():
            for kind in ("Data", "Filter"):
                yield f"{kind.lower()} gradient {label}, {name}", gradient(kind, dtype, *layer), 2.0
    for batch in (8, 192):  # the larger one's x alone is 308 MB in float
        for label, megabytes in temporaries(batch):
            yield f"temporary MB, {label}, {batch}x8x224x224", megabytes, 256
