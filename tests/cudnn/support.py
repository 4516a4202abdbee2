"""Building cuDNN arguments for tests."""

import numpy as np

from cudnn_emu import check, raw
from tests.support import BF16, generator, random_values

TYPES = {
    np.dtype("f8"): raw.CUDNN_DATA_DOUBLE,
    np.dtype("f4"): raw.CUDNN_DATA_FLOAT,
    np.dtype("f2"): raw.CUDNN_DATA_HALF,
    BF16: raw.CUDNN_DATA_BFLOAT16,
    np.dtype("i1"): raw.CUDNN_DATA_INT8,
    np.dtype("u1"): raw.CUDNN_DATA_UINT8,
    np.dtype("i4"): raw.CUDNN_DATA_INT32,
}
FLOATS = list(TYPES)[:4]


class Placed:
    """Values of shape (N, C, ...) on the device, as "NCHW", "NHWC" or with "gaps" between rows."""

    def __init__(self, gpu, values, layout="NCHW"):
        self.shape, self.layout = values.shape, layout
        stored = np.moveaxis(values, 1, -1) if layout == "NHWC" else values
        if layout == "gaps":
            filler = random_values(generator(0), (*values.shape[:-1], 1), values.dtype)
            stored = np.concatenate([values, filler], -1)
        self.before = np.array(stored, order="C")
        self.memory = gpu.buffer(self.before)
        self.strides = [stride // values.itemsize for stride in self._view(self.before).strides]

    def _view(self, stored):
        return (
            np.moveaxis(stored, -1, 1) if self.layout == "NHWC" else stored[..., : self.shape[-1]]
        )

    def as_tensor(self):
        """The descriptor and the pointer, in the order in which calls take them."""
        desc = check(raw.cudnnCreateTensorDescriptor())
        dtype, rank = TYPES[self.memory.dtype], len(self.shape)
        check(raw.cudnnSetTensorNdDescriptor(desc, dtype, rank, self.shape, self.strides))
        return desc, self.memory

    def as_filter(self):
        format = raw.CUDNN_TENSOR_NHWC if self.layout == "NHWC" else raw.CUDNN_TENSOR_NCHW
        return filter_of(self.shape, TYPES[self.memory.dtype], format), self.memory

    def numpy(self):
        """The values now. The gaps must be as they were."""
        stored = self.memory.numpy()
        if self.layout == "gaps":
            assert stored[..., -1].tobytes() == self.before[..., -1].tobytes()
        return self._view(stored)


def tensor_of(shape, dtype=raw.CUDNN_DATA_FLOAT, format=raw.CUDNN_TENSOR_NCHW):
    desc = check(raw.cudnnCreateTensorDescriptor())
    check(raw.cudnnSetTensorNdDescriptorEx(desc, format, dtype, len(shape), shape))
    return desc


def filter_of(shape, dtype=raw.CUDNN_DATA_FLOAT, format=raw.CUDNN_TENSOR_NCHW):
    desc = check(raw.cudnnCreateFilterDescriptor())
    check(raw.cudnnSetFilterNdDescriptor(desc, dtype, format, len(shape), shape))
    return desc


def convolution_of(
    padding=(0, 0),
    stride=(1, 1),
    dilation=(1, 1),
    groups=1,
    mode=raw.CUDNN_CROSS_CORRELATION,
    compute=raw.CUDNN_DATA_FLOAT,
):
    desc = check(raw.cudnnCreateConvolutionDescriptor())
    window = (len(padding), padding, stride, dilation)
    check(raw.cudnnSetConvolutionNdDescriptor(desc, *window, mode, compute))
    check(raw.cudnnSetConvolutionGroupCount(desc, groups))
    return desc
