"""Turning the data gradient of a strided convolution into that of one with a stride of 1."""

import math
from typing import NamedTuple, Self

from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import NCHW, NHWC, VECT_C, Format, TensorDescriptor, set_packed
from cudnn_emu.cudnn.convolution.backward_support import BACKWARD_DATA
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.cudnn.convolution.layer import ConvLayer
from cudnn_emu.cudnn.ops.transforms import UNFOLD, Transform, TransformDescriptor
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.conv.convolution import ConvWindow

_CHANNEL_MULTIPLE = 8  # for tensor cores
_NO_PADDING = (0, 0, 0, 0)


class _Axis(NamedTuple):
    """The padding of each operand along one spatial axis. Negative padding crops."""

    convolution: int
    before_filter: int
    after_filter: int
    after_dy: int
    after_unfolded_dx: int

    @classmethod
    def of(cls, size: int, taps: int, positions: int, pad: int, stride: int) -> Self:
        before = -pad % stride  # so that the convolution's padding is a whole number of folds
        after = -(before + taps) % stride
        reached = min(size, (positions - 1) * stride + taps - pad)
        folds, folded_pad = -(-reached // stride), (before + pad) // stride
        folded_positions = folds + 2 * folded_pad - (before + taps + after) // stride + 1
        return cls(folded_pad, before, after, folded_positions - positions, size - folds * stride)


@cudnn_cnn.entry_point()
def cudnnGetFoldedConvBackwardDataDescriptors(
    gpu: Gpu,
    handle: Context,
    filterDesc: FilterDescriptor,
    diffDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    gradDesc: TensorDescriptor,
    transformFormat: Format,
    foldedFilterDesc: FilterDescriptor,
    paddedDiffDesc: TensorDescriptor,
    foldedConvDesc: ConvolutionDescriptor,
    foldedGradDesc: TensorDescriptor,
    filterFoldTransDesc: TransformDescriptor,
    diffPadTransDesc: TransformDescriptor,
    gradFoldTransDesc: TransformDescriptor,
    gradUnfoldTransDesc: TransformDescriptor,
) -> None:
    """Set the four descriptors of the folded layer, and the transforms to and from it."""
    layer = BACKWARD_DATA.layer(gradDesc, filterDesc, convDesc, diffDesc)
    _require_foldable(layer, transformFormat)
    padding, stride, _ = convDesc.window
    if layer.flipped and max(map(min, layer.kernel, stride)) > 1:
        # The real library passes the mode on, which reverses the folds but not the taps in each.
        reason = "but folding keeps the gradient of such a filter only in a cross-correlation"
        gpu.report(Problem(Rule.INVALID_VALUE, "convDesc's mode", convDesc.mode, reason))
    axes = map(_Axis.of, gradDesc.dims[2:], layer.kernel, diffDesc.dims[2:], padding, stride)
    folded_padding, before_w, after_w, after_dy, after_dx = zip(*axes, strict=True)
    (count, channels, *_), block = filterDesc.dims, math.prod(stride)
    more_k, more_c = -count % _CHANNEL_MULTIPLE, -(channels * block) % _CHANNEL_MULTIPLE // block
    fold_w = Transform((0, 0, *before_w), (more_k, more_c, *after_w), stride)
    pad_dy = Transform(_NO_PADDING, (0, more_k, *after_dy))
    fold_dx = Transform(_NO_PADDING, (0, more_c, *[min(0, -n) for n in after_dx]), stride)
    unfold_dx = Transform(_NO_PADDING, (0, -more_c, *after_dx), stride, UNFOLD)

    w_shape, dy_shape = fold_w.result_shape(filterDesc.dims), pad_dy.result_shape(diffDesc.dims)
    dx_shape = fold_dx.result_shape(gradDesc.dims)
    dx_format = NHWC if gradDesc.strides[1] == 1 else NCHW
    set_packed(foldedGradDesc, transformFormat, gradDesc.dtype, dx_shape, "the folded gradDesc")
    set_packed(paddedDiffDesc, transformFormat, diffDesc.dtype, dy_shape, "the padded diffDesc")
    foldedFilterDesc.dtype, foldedFilterDesc.format = filterDesc.dtype, transformFormat
    foldedFilterDesc.dims = w_shape
    foldedConvDesc.window, foldedConvDesc.groups = ConvWindow(folded_padding, (1, 1), (1, 1)), 1
    foldedConvDesc.mode, foldedConvDesc.math_type = convDesc.mode, convDesc.math_type
    foldedConvDesc.compute_type = convDesc.compute_type
    filterFoldTransDesc.format, filterFoldTransDesc.transform = transformFormat, fold_w
    diffPadTransDesc.format, diffPadTransDesc.transform = transformFormat, pad_dy
    gradFoldTransDesc.format, gradFoldTransDesc.transform = transformFormat, fold_dx
    gradUnfoldTransDesc.format, gradUnfoldTransDesc.transform = dx_format, unfold_dx


def _require_foldable(layer: ConvLayer, format: Format) -> None:
    x, w, conv, y, _ = layer
    if len(layer.kernel) != 2:
        raise Problem(Rule.SHAPE_MISMATCH, "gradDesc's shape", x.shape, "but must be 4-D")
    if format is VECT_C or max(x.lanes, w.lanes, y.lanes) > 1:
        reason = "but the emulator folds no vectorised data"
        raise Problem(Rule.NOT_EMULATED, "a format", VECT_C, reason)
    if conv.groups > 1 or max(conv.window.dilation) > 1:
        reason = "but the emulator folds only a layer with no groups or dilation"
        raise Problem(Rule.NOT_EMULATED, "convDesc", conv.detail(), reason)
