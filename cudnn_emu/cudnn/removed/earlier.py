"""The calls of cuDNN 5 and 6 whose names later versions gave to other parameters."""

from cudnn_emu.cudnn.common.dtypes import FLOAT
from cudnn_emu.cudnn.convolution import descriptor
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor, Mode
from cudnn_emu.cudnn.removed.rnn_descriptor import cudnnSetRNNDescriptor_v5
from cudnn_emu.device.libraries import CUDNN
from cudnn_emu.device.machine import Gpu
from emu_core.calls.api import Header, body_of
from emu_core.calls.c_types import CInt
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_earlier = Header(CUDNN, "cudnn.h", edition="earlier")


@_earlier.entry_point()
def cudnnSetConvolution2dDescriptor(
    gpu: Gpu,
    convDesc: ConvolutionDescriptor,
    pad_h: CInt,
    pad_w: CInt,
    u: CInt,
    v: CInt,
    upscalex: CInt,
    upscaley: CInt,
    mode: Mode,
) -> None:
    """Padding and strides (u and v). The convolution computes in its data's type."""
    if (upscalex, upscaley) != (1, 1):
        reason = "but must both be 1: dilation came with cuDNN 6"
        raise Problem(Rule.NOT_SUPPORTED, "(upscalex, upscaley)", (upscalex, upscaley), reason)
    newer = body_of(descriptor.cudnnSetConvolution2dDescriptor)
    newer(gpu, convDesc, pad_h, pad_w, u, v, 1, 1, mode, FLOAT)
    convDesc.follows_data = True


@_earlier.entry_point(outs="pad_h pad_w u v upscalex upscaley mode")
def cudnnGetConvolution2dDescriptor(
    gpu: Gpu, convDesc: ConvolutionDescriptor
) -> tuple[CInt, CInt, CInt, CInt, CInt, CInt, Mode]:
    """The first two axes, with zeros for those that it lacks."""
    newer = body_of(descriptor.cudnnGetConvolution2dDescriptor)
    pad_h, pad_w, u, v, upscalex, upscaley, mode, _ = newer(gpu, convDesc)
    return pad_h, pad_w, u, v, upscalex, upscaley, mode


FORMS = (
    (5, cudnnSetConvolution2dDescriptor),
    (5, cudnnGetConvolution2dDescriptor),
    (6, _earlier.alias("cudnnSetRNNDescriptor", cudnnSetRNNDescriptor_v5)),
)
"""Each with the last major version that has it."""
