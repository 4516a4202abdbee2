"""Which forward algorithms take a layer, and with how much workspace.

The rules are those that recordings from an H200 show, and the vendor's pages where those are
silent. All algorithms compute the same values here.
"""

import math
from collections.abc import Mapping

from cudnn_emu.cudnn.common import dtypes, require
from cudnn_emu.cudnn.common.dtypes import (
    BFLOAT16,
    DOUBLE,
    FLOAT,
    HALF,
    INT8,
    INT32,
    LANES,
    UINT8,
    DType,
    element_size,
)
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import NCHW, NHWC, VECT_C
from cudnn_emu.cudnn.convolution.layer import Algorithm, ConvLayer, Direction, Names, Needs
from cudnn_emu.vendor.cudnn import cudnnConvolutionFwdAlgo_t
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

Algo = cudnnConvolutionFwdAlgo_t
IMPLICIT_GEMM, PRECOMP_GEMM, GEMM, DIRECT, FFT, FFT_TILING, WINOGRAD, WINOGRAD_NONFUSED, _ = Algo

Configurations = Mapping[DType, tuple[DType, tuple[DType, ...], tuple[DType, ...]]]
"""For each type of x: that of w, those of y, and those to compute in."""

FLOATING: Configurations = {
    FLOAT: (FLOAT, (FLOAT,), (FLOAT,)),
    DOUBLE: (DOUBLE, (DOUBLE,), (DOUBLE,)),
    HALF: (HALF, (HALF,), (FLOAT, HALF)),
    BFLOAT16: (BFLOAT16, (BFLOAT16,), (FLOAT,)),
}
_CONFIGURATIONS: Configurations = {
    **FLOATING,
    INT8: (INT8, (INT8, FLOAT), (INT32,)),
    UINT8: (INT8, (INT8, FLOAT), (INT32,)),
    dtypes.INT8x4: (dtypes.INT8x4, (dtypes.INT8x4, FLOAT), (INT32,)),
    dtypes.UINT8x4: (dtypes.INT8x4, (dtypes.INT8x4, FLOAT), (INT32,)),
    dtypes.INT8x32: (dtypes.INT8x32, (dtypes.INT8x32,), (INT32,)),
}


def require_types(layer: ConvLayer, configurations: Configurations) -> None:
    x, w, conv, y, names = layer
    if x.dtype not in configurations:
        reason = "which no algorithm takes"
        raise Problem(Rule.DTYPE_UNSUPPORTED, f"{names.x}Desc's type", x.dtype, reason)
    filter_type, result_types, compute_types = configurations[x.dtype]
    for name, dtype, allowed in (
        (f"{names.w}Desc's type", w.dtype, (filter_type,)),
        (f"{names.y}Desc's type", y.dtype, result_types),
        ("convDesc's compute type", conv.compute_type, compute_types),
    ):
        if dtype not in allowed:
            reason = f"but data of {x.dtype.name} goes with {' or '.join(t.name for t in allowed)}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, name, dtype, reason)


def require_strides(layer: ConvLayer, y_may_be_nchw: bool = False) -> None:
    """What every algorithm of every direction needs."""
    x, w, _, y, names = layer
    if len(layer.kernel) not in (2, 3):
        reason = "but only 2-D and 3-D convolutions run; give a 1-D one a height of 1"
        raise Problem(Rule.NOT_SUPPORTED, f"{names.x}Desc's shape", x.shape, reason)
    y_is_nchw = y_may_be_nchw and y.is_packed_from(1)
    for name, desc, excused in ((names.x, x, False), (names.y, y, y_is_nchw)):
        require.ascending(Named(f"{name}Desc", desc))
        need = ""
        if desc.lanes != LANES.get(desc.dtype, 1):
            need = f"but a vector type and {VECT_C.name} must go together"
        elif w.format is NHWC and not (desc.is_channels_last or excused):
            need = "but with an NHWC filter they must be NHWC with no gaps"
        if need:
            raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}Desc's stride", desc.strides, need)


def _require(layer: ConvLayer) -> None:
    x, w, conv, _, _ = layer
    require_types(layer, _CONFIGURATIONS)
    if len(layer.kernel) == 3 and conv.compute_type not in (FLOAT, DOUBLE):
        reason = f"but a 3-D convolution computes in {FLOAT.name} or {DOUBLE.name}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, "convDesc's compute type", conv.compute_type, reason)
    require_strides(layer, y_may_be_nchw=conv.compute_type is not INT32)
    formats: tuple[object, ...] = (NCHW, NHWC)
    if conv.compute_type is INT32:
        formats = (VECT_C if w.dtype in LANES else NHWC,)
        if w.shape[0] // conv.groups % 4 or w.shape[1] % 4:
            reason = "but 8-bit data needs each group's input and output channels in fours"
            raise Problem(Rule.NOT_SUPPORTED, "wDesc's shape", w.shape, reason)
        if max(conv.window.dilation) > 1:
            reason = "but 8-bit data takes no dilation"
            raise Problem(Rule.NOT_SUPPORTED, "convDesc's dilation", conv.window.dilation, reason)
    elif x.dtype is DOUBLE and len(layer.kernel) == 3:
        formats = (NCHW,)
    if w.format not in formats:
        reason = f"but {len(layer.kernel)}-D data of {x.dtype.name} needs {show(formats[0])}"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, "wDesc's format", w.format, reason)


def _precomp_gemm_needs(layer: ConvLayer) -> Needs:
    if layer.w.format is NHWC:
        yield layer.y.is_channels_last, "an NHWC y with an NHWC filter"


def implicit_gemm_needs(layer: ConvLayer) -> Needs:
    yield len(layer.kernel) == 2 or layer.w.format is NCHW, "an NCHW filter in 3-D"


def _gemm_needs(layer: ConvLayer) -> Needs:
    yield len(layer.kernel) == 2, "a 2-D convolution"
    yield layer.w.format is NCHW, "an NCHW filter"
    yield layer.conv.compute_type is not HALF, "a compute type of float or double"


def any_fft_needs(layer: ConvLayer) -> Needs:
    x, w, conv, y, _ = layer
    yield w.format is NCHW, "an NCHW filter"
    yield x.is_packed_from(2) and y.is_packed_from(2), "NCHW data with no gaps in a channel"
    yield x.dtype is not BFLOAT16 and conv.compute_type is not HALF, "float or pseudo-half data"
    yield max(conv.window.dilation) == 1, "a dilation of 1"
    pairs = zip(conv.window.padding, layer.kernel, strict=True)
    yield all(pad < taps for pad, taps in pairs), "less padding than the filter is wide"


def _fft_needs(layer: ConvLayer) -> Needs:
    yield len(layer.kernel) == 2, "a 2-D convolution"
    yield from any_fft_needs(layer)
    yield layer.x.dtype is not DOUBLE, "float or pseudo-half data"
    yield max(layer.conv.window.stride) == 1, "a stride of 1"
    yield max(_padded_input(layer)) <= 256, "a padded input of at most 256 by 256"


def fft_tiling_needs(layer: ConvLayer, double_in_3d: bool = False) -> Needs:
    yield from any_fft_needs(layer)
    kernel, stride = layer.kernel, layer.conv.window.stride
    flat = len(kernel) == 2 and 1 in kernel
    if layer.x.dtype is DOUBLE and not (double_in_3d and len(kernel) == 3):
        yield flat, "a 2-D filter one tap high or wide for double data"
    if len(kernel) == 3 or layer.x.dtype is DOUBLE:
        yield max(stride) == 1, "a stride of 1"
    pairs = zip(stride, kernel, strict=True)
    yield all(s <= min(2, taps) for s, taps in pairs), "a stride of at most 2, within the filter"
    most = 256 if flat else _tile(layer)
    yield max(kernel) <= most, f"a filter of at most {most} taps on each axis"


def _winograd_nonfused_needs(layer: ConvLayer) -> Needs:
    x, w, conv, _, _ = layer
    yield w.format is NCHW, "an NCHW filter"
    yield x.dtype is not DOUBLE, "data narrower than double"
    yield layer.kernel in ((3, 3), (5, 5)), "a 3 by 3 or 5 by 5 filter"
    yield conv.compute_type is not HALF or layer.kernel == (3, 3), "a 3 by 3 filter in true half"
    yield max(*conv.window.stride, *conv.window.dilation) == 1, "a stride and a dilation of 1"


def _winograd_fused_needs(layer: ConvLayer) -> Needs:
    yield layer.conv.major <= 7, "an older GPU than the H200, as with --cudnn 7"
    yield layer.kernel == (3, 3), "a 3 by 3 filter"
    yield layer.conv.compute_type is FLOAT, "a compute type of float"
    yield from _winograd_nonfused_needs(layer)


def transposed_size(layer: ConvLayer) -> int:
    """Room to transpose all three operands. Hardware's choice of kernel often needs less."""
    x, w, conv, y, _ = layer
    operands = sum(math.prod(desc.dims) * element_size(desc.dtype) for desc in (x, w, y))
    return operands + 2048 * conv.groups


def _precomp_gemm_size(layer: ConvLayer) -> int:
    # Hardware's kernel for these never needs any.
    return 0 if layer.x.dtype is DOUBLE and layer.w.format is NCHW else transposed_size(layer)


def _gemm_size(layer: ConvLayer) -> int:
    x, y = layer.x, layer.y
    return math.prod((*x.dims[:2], *layer.kernel, *y.dims[2:])) * element_size(x.dtype)


def _fft_size(layer: ConvLayer) -> int:
    """Two copies of each plane's spectrum, at the next power of two."""
    side = max(16, 1 << (max(_padded_input(layer)) - 1).bit_length())
    return 2 * _planes(layer, layer.x.dims[0]) * side * (side // 2 + 1) * 8


def fft_tiling_size(layer: ConvLayer) -> int:
    """One tile's spectrum for each filter plane, and two for each data plane."""
    side = _tile(layer)
    spectrum = math.prod([side] * (len(layer.kernel) - 1)) * (side // 2 + 1) * 8
    return _planes(layer, 2 * layer.x.dims[0]) * spectrum


def _winograd_nonfused_size(layer: ConvLayer) -> int:
    """The transformed tiles, for a batch rounded up to 16."""
    tile, outputs = (6, 4) if layer.kernel == (3, 3) else (13, 9)
    batch, _, *space = layer.y.dims
    tiles = (batch + -batch % 16) * math.prod(-(-n // outputs) for n in space)
    return tile * tile * _planes(layer, tiles) * element_size(layer.x.dtype)


def _planes(layer: ConvLayer, per_channel: int) -> int:
    return math.prod(layer.w.dims[:2]) + per_channel * (layer.x.dims[1] + layer.y.dims[1])


def _tile(layer: ConvLayer) -> int:
    return 32 if len(layer.kernel) == 2 else 16


def _padded_input(layer: ConvLayer) -> list[int]:
    return [n + 2 * pad for n, pad in zip(layer.x.dims[2:], layer.conv.window.padding, strict=True)]


TRANSPOSES, TILE_SPECTRA = "transposed copies of the operands", "the spectra of tiles"
BY_FFT = Algorithm(_fft_needs, _fft_size, "the spectra of whole planes")
BY_WINOGRAD = Algorithm(
    _winograd_nonfused_needs, _winograd_nonfused_size, "transformed tiles", tensor_cores=True
)
BY_FUSED_WINOGRAD = Algorithm(
    _winograd_fused_needs,
    lambda layer: math.prod(layer.w.dims[:2]) * 4 * 4 * 4,
    "transformed filters",
)
BY_PRECOMP_GEMM = Algorithm(_precomp_gemm_needs, _precomp_gemm_size, TRANSPOSES, tensor_cores=True)

FORWARD = Direction(
    Names("x", "w", "y"),
    _require,
    offered={
        PRECOMP_GEMM: BY_PRECOMP_GEMM,
        IMPLICIT_GEMM: Algorithm(implicit_gemm_needs),
        GEMM: Algorithm(_gemm_needs, _gemm_size, "the unrolled input"),
        WINOGRAD_NONFUSED: BY_WINOGRAD,
        FFT: BY_FFT,
        FFT_TILING: Algorithm(fft_tiling_needs, fft_tiling_size, TILE_SPECTRA),
        WINOGRAD: BY_FUSED_WINOGRAD,
    },
    absent=(DIRECT,),  # it was never built
)
