"""Which backward algorithms take a layer, and with how much workspace.

As for the forward ones, the rules come from recordings on an H200 and then the vendor's pages.
"""

import functools
import math

from cudnn_emu.cudnn.common.dtypes import DOUBLE, HALF, scale_type
from cudnn_emu.cudnn.common.tensors import NCHW, NHWC, TensorDescriptor
from cudnn_emu.cudnn.convolution.forward_support import (
    BY_FFT,
    BY_FUSED_WINOGRAD,
    BY_PRECOMP_GEMM,
    BY_WINOGRAD,
    FLOATING,
    TILE_SPECTRA,
    TRANSPOSES,
    any_fft_needs,
    fft_tiling_needs,
    fft_tiling_size,
    implicit_gemm_needs,
    require_strides,
    require_types,
    transposed_size,
)
from cudnn_emu.cudnn.convolution.layer import Algorithm, ConvLayer, Direction, Names, Needs
from cudnn_emu.vendor.cudnn import cudnnConvolutionBwdDataAlgo_t, cudnnConvolutionBwdFilterAlgo_t
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

DataAlgo = cudnnConvolutionBwdDataAlgo_t
FilterAlgo = cudnnConvolutionBwdFilterAlgo_t


def _require(layer: ConvLayer, name: str, unrolled: TensorDescriptor | None) -> None:
    """`unrolled` is the tensor, if any, that every algorithm reads with no regard for strides."""
    require_types(layer, FLOATING)
    require_strides(layer)
    if layer.w.format is NHWC and layer.x.dtype is DOUBLE:
        reason = f"but data of {DOUBLE.name} needs {NCHW.name}"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{layer.names.w}Desc's format", NHWC, reason)
    if layer.w.format is NCHW and unrolled and not unrolled.is_packed_from(1):
        reason = "but with an NCHW filter they must be NCHW with no gaps in a sample"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}'s stride", unrolled.strides, reason)


def _data_0_needs(layer: ConvLayer) -> Needs:
    yield from implicit_gemm_needs(layer)
    if len(layer.kernel) == 3:
        yield layer.conv.compute_type is not HALF, "a compute type of float or double in 3-D"


def _filter_0_needs(layer: ConvLayer) -> Needs:
    yield from implicit_gemm_needs(layer)
    yield layer.conv.compute_type is not HALF, "a compute type of float or double"


def _filter_1_needs(layer: ConvLayer) -> Needs:
    if layer.conv.compute_type is HALF:
        yield layer.w.format is NCHW, "an NCHW filter in true half"
        yield len(layer.kernel) == 2, "a 2-D convolution in true half"


def _filter_3_needs(layer: ConvLayer) -> Needs:
    yield layer.w.format is NCHW, "an NCHW filter"
    yield from _filter_0_needs(layer)
    yield layer.x.is_packed_from(1), "an x with no gaps in a sample"
    yield len(layer.kernel) == 3 or max(layer.conv.window.dilation) == 1, "a dilation of 1 in 2-D"


def _filter_fft_tiling_needs(layer: ConvLayer) -> Needs:
    yield len(layer.kernel) == 2, "a 2-D convolution"
    yield from any_fft_needs(layer)
    yield max(layer.conv.window.stride) == 1, "a stride of 1"
    shorter, longer = sorted(layer.y.dims[2:])
    yield shorter == 1 and longer <= 256, "a dy that is a line of at most 256"


def _filter_3_size(layer: ConvLayer) -> int:
    """A filter to accumulate in, and a table of its taps. Hardware often needs neither."""
    return math.prod(layer.w.dims) * scale_type(layer.w.dtype).itemsize + 16 * math.prod(
        layer.kernel
    )


def _filter_fft_tiling_size(layer: ConvLayer) -> int:
    """The spectrum of a 32-element tile for each line of each operand."""
    x, w, _, y, _ = layer
    lines = layer.kernel[y.dims[2:].index(1)]
    count = lines * (math.prod(w.dims[:2]) + math.prod(x.dims[:2])) + math.prod(y.dims[:2])
    return count * 17 * 2 * scale_type(x.dtype).itemsize


BACKWARD_DATA = Direction(
    Names("dx", "w", "dy"),
    lambda layer: _require(layer, "dyDesc", layer.y),
    offered={
        DataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: BY_PRECOMP_GEMM,
        DataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: Algorithm(_data_0_needs, deterministic=False),
        DataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: BY_WINOGRAD,
        DataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: BY_FFT,
        DataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: Algorithm(
            functools.partial(fft_tiling_needs, double_in_3d=True), fft_tiling_size, TILE_SPECTRA
        ),
        DataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: BY_FUSED_WINOGRAD,
    },
    absent=(),
)

BACKWARD_FILTER = Direction(
    Names("x", "dw", "dy"),
    lambda layer: _require(layer, "xDesc", layer.x if len(layer.kernel) == 2 else None),
    offered={
        FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: Algorithm(
            _filter_1_needs, transposed_size, TRANSPOSES, tensor_cores=True
        ),
        FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: Algorithm(
            _filter_0_needs, deterministic=False
        ),
        FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: Algorithm(
            _filter_3_needs, _filter_3_size, "a filter to accumulate in", deterministic=False
        ),
        FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: BY_WINOGRAD,
        FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: BY_FFT,
        FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: Algorithm(
            _filter_fft_tiling_needs, _filter_fft_tiling_size, TILE_SPECTRA
        ),
    },
    absent=(FilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD,),
)
