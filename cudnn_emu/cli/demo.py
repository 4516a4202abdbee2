"""`cudnn-emu demo`: a convolution in double precision, one phase at a time."""

import numpy as np

from cudnn_emu import Session, check, raw
from cudnn_emu.cudnn.common.dtypes import DOUBLE
from cudnn_emu.cudnn.common.tensors import NCHW
from cudnn_emu.cudnn.convolution.forward_support import FORWARD, GEMM


def demo() -> None:
    with Session() as gpu:
        print(f"An emulated cuDNN {raw.cudnnGetVersion()}. Phase 1 checks; phase 2 only queues.")
        print("\ncudnnConvolutionForward: the sum of each 3 by 3 window of 0, 1, ... 15")
        handle = gpu.handle().context
        x, w = gpu.buffer(np.arange(16.0)), gpu.buffer(np.ones(9))
        y = gpu.empty((2, 2), np.float64)

        x_desc, y_desc = (check(raw.cudnnCreateTensorDescriptor()) for _ in range(2))
        w_desc = check(raw.cudnnCreateFilterDescriptor())
        conv = check(raw.cudnnCreateConvolutionDescriptor())
        check(raw.cudnnSetTensor4dDescriptor(x_desc, NCHW, DOUBLE, 1, 1, 4, 4))
        check(raw.cudnnSetFilter4dDescriptor(w_desc, DOUBLE, NCHW, 1, 1, 3, 3))
        mode = raw.CUDNN_CROSS_CORRELATION
        check(raw.cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, mode, DOUBLE))
        shape = check(raw.cudnnGetConvolution2dForwardOutputDim(conv, x_desc, w_desc))
        check(raw.cudnnSetTensor4dDescriptor(y_desc, NCHW, DOUBLE, *shape))
        print(f"  describe cudnnGetConvolution2dForwardOutputDim -> {list(shape)}")

        layer = (handle, x_desc, w_desc, conv, y_desc)
        _, ranking = check(raw.cudnnGetConvolutionForwardAlgorithm_v7(*layer, len(FORWARD.ranked)))
        usable = [r.algo.name.partition("_ALGO_")[2] for r in ranking if not r.status]
        print(f"  choose   cudnnGetConvolutionForwardAlgorithm_v7 -> {', '.join(usable)}")
        size = check(raw.cudnnGetConvolutionForwardWorkspaceSize(*layer, GEMM))
        print(f"  phase 1  cudnnGetConvolutionForwardWorkspaceSize -> {size} bytes for GEMM")
        inputs = (x_desc, x, w_desc, w, conv, GEMM, gpu.empty(size, np.uint8), size)
        check(raw.cudnnConvolutionForward(handle, 1.0, *inputs, 0.0, y_desc, y))
        print("  phase 2  cudnnConvolutionForward -> queued")
        print(f"  wait     cudaDeviceSynchronize -> {y.numpy().tolist()}")

        check(raw.cudnnDestroyConvolutionDescriptor(conv))
        check(raw.cudnnDestroyFilterDescriptor(w_desc))
        for desc in (x_desc, y_desc):
            check(raw.cudnnDestroyTensorDescriptor(desc))
