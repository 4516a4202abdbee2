import re

import pytest

from cudnn_emu import check, raw
from tests.cudnn.support import convolution_of, filter_of, tensor_of

FLOAT, INT8x4 = raw.CUDNN_DATA_FLOAT, raw.CUDNN_DATA_INT8x4
NCHW, NHWC, VECT_C = raw.cudnnTensorFormat_t


@pytest.mark.parametrize(
    ("dtype", "format", "strides", "size"),
    [
        (FLOAT, NCHW, [120, 15, 5, 1], 960),
        (FLOAT, NHWC, [120, 1, 40, 8], 960),
        (INT8x4, VECT_C, [30, 15, 5, 1], 240),
    ],
)
def test_formats_imply_strides(gpu, dtype, format, strides, size):
    desc = check(raw.cudnnCreateTensorDescriptor())
    check(raw.cudnnSetTensor4dDescriptor(desc, format, dtype, 2, 8, 3, 5))
    assert raw.cudnnGetTensor4dDescriptor(desc) == (dtype, 2, 8, 3, 5, *strides, 0)
    assert raw.cudnnGetTensorNdDescriptor(desc, 2) == (dtype, 4, [2, 8], strides[:2], 0)
    assert raw.cudnnGetTensorSizeInBytes(desc) == (size, 0)


@pytest.mark.parametrize(
    ("dtype", "dims", "strides", "status", "words"),
    [
        (FLOAT, [0, 2, 2], [4, 2, 1], 2000, "axis 0 must be positive"),
        (FLOAT, [2, 2, 2], [4, 0, 1], 2000, "stride of 0"),
        (FLOAT, [2], [1], 2000, "nbDims is 1"),
        (FLOAT, [1] * 9, [1] * 9, 3000, "nbDims is 9"),
        (FLOAT, [2**30, 2, 1], [2, 1, 1], 3000, "spans 2147483648"),
        (FLOAT, [2**31, 1], [1, 1], 2000, "int cannot hold"),
        (FLOAT, [2, 2], None, 2000, "strideA is NULL"),
        (raw.CUDNN_DATA_INT64, [2, 2], [2, 1], 2000, "dataType is CUDNN_DATA_INT64"),
        (99, [2, 2], [2, 1], 2000, "dataType is 99"),
    ],
)
def test_a_refused_setting_leaves_the_descriptor_as_it_was(
    gpu, dtype, dims, strides, status, words
):
    desc = tensor_of([3, 4])
    assert raw.cudnnSetTensorNdDescriptor(desc, dtype, len(dims), dims, strides) == status
    assert words in raw.cudnnGetLastErrorString(200)
    assert raw.cudnnGetTensorNdDescriptor(desc, 8) == (FLOAT, 2, [3, 4], [4, 1], 0)


def test_filters(gpu):
    desc = filter_of([6, 8, 3], INT8x4, VECT_C)
    assert raw.cudnnGetFilterNdDescriptor(desc, 4) == (INT8x4, VECT_C, 3, [6, 8, 3, 0], 0)
    assert raw.cudnnGetFilterSizeInBytes(desc) == (144, 0)
    assert raw.cudnnSetFilter4dDescriptor(desc, FLOAT, VECT_C, 1, 4, 1, 1) == 2000
    assert raw.cudnnSetFilter4dDescriptor(desc, FLOAT, NHWC, 1, 4, 2, 3) == 0
    assert raw.cudnnGetFilter4dDescriptor(desc) == (FLOAT, NHWC, 1, 4, 2, 3, 0)


def test_convolutions_and_their_output(gpu):
    conv = convolution_of((1, 0), (2, 1), (1, 2), groups=2)
    assert raw.cudnnGetConvolution2dDescriptor(conv) == (1, 0, 2, 1, 1, 2, 1, FLOAT, 0)
    x, w = tensor_of([5, 4, 9, 9]), filter_of([6, 2, 3, 3])
    assert raw.cudnnGetConvolution2dForwardOutputDim(conv, x, w) == (5, 6, 5, 5, 0)
    assert raw.cudnnGetConvolutionNdForwardOutputDim(conv, x, w, 5) == (None, 2000)
    assert raw.cudnnGetConvolution2dForwardOutputDim(conv, tensor_of([5, 4, 9, 4]), w)[-1] == 2000
    assert raw.cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 0, 1, 1, 1, FLOAT) == 2000
    assert "(u, v) is [1, 0]" in raw.cudnnGetLastErrorString(200)


def test_versions_and_messages(gpu):
    assert raw.cudnnGetVersion() == 91900
    assert [raw.cudnnGetProperty(part)[0] for part in range(3)] == [9, 19, 0]
    assert raw.cudnnGetErrorString(2000) == "CUDNN_STATUS_BAD_PARAM"
    assert raw.cudnnGetErrorString(5) == "CUDNN_UNKNOWN_STATUS"
    raw.cudnnSetStream(None, None)
    assert [raw.cudnnGetLastErrorString(6), raw.cudnnGetLastErrorString(6)] == ["[null", ""]
    assert raw.cudaGetLastError() == 0


def test_constants_agree_with_the_macros(homes):
    header = (homes["cudnn"] / "include/cudnn_graph.h").read_text()
    macros = dict(re.findall(r"#define (\w+) ([-.\de]+)U?$", header, re.MULTILINE))
    names = [name for name in vars(raw.Constants) if name.startswith("CUDNN_")]
    assert {name: getattr(raw, name) for name in names} == {n: float(macros[n]) for n in names}
