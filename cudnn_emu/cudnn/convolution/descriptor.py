"""Convolution descriptors, and the output shape that they imply."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from cudnn_emu.cudnn.common.arguments import MAX_RANK, padded, require_rank, required
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF, INT32, DType
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.c_types import OutInts
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnConvolutionMode_t, cudnnMathType_t, cudnnReorderType_t
from cudnn_emu.vendor.versions import CUDNN_MAJOR
from emu_core.calls.c_types import ArrayOf, CInt
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.conv.convolution import ConvWindow

Mode = cudnnConvolutionMode_t

_MAX_AXES = MAX_RANK - 2
_COMPUTE_TYPES = (FLOAT, DOUBLE, HALF, INT32)

PerAxis: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(CInt, "arrayLength", _MAX_AXES)]


class ConvolutionDescriptor(Resource):
    c_type, c_tag = "cudnnConvolutionDescriptor_t", "cudnnConvolutionStruct"

    window = ConvWindow((), (), ())
    mode = Mode.CUDNN_CONVOLUTION
    compute_type: DType = FLOAT
    follows_data = False
    """Whether cuDNN 5 has set it with no compute type."""
    groups = 1
    math_type = cudnnMathType_t.CUDNN_DEFAULT_MATH
    reorder_type = cudnnReorderType_t.CUDNN_DEFAULT_REORDER

    def __init__(self, major: int = CUDNN_MAJOR) -> None:
        self.major = major
        """The version of cuDNN that made it."""

    def detail(self) -> str:
        if not self.window.padding:
            return "not set"
        moves = " ".join(f"{name} {show(value)}" for name, value in self.window._asdict().items())
        return f"{moves} groups {self.groups} {self.mode.name} in {self.compute_type.name}"

    def output_shape(
        self,
        x: TensorDescriptor,
        w: FilterDescriptor,
        x_name: str,
        w_name: str,
        axes: int = MAX_RANK,
    ) -> list[int]:
        """Of y, up to its first `axes` axes. The batch and the channels always come."""
        rank = len(self.window.padding) + 2
        for name, desc in ((w_name, w), (x_name, x)):
            if len(desc.dims) != rank:
                described = f"of shape {show(desc.shape)}" if desc.dims else "not set"
                reason = f"but convDesc has {rank - 2} spatial axes, so it needs {rank} dimensions"
                raise Problem(Rule.SHAPE_MISMATCH, name, described, reason)
        if x.dims[1] != self.groups * w.dims[1]:
            reason = (
                f"but a filter takes the channels of one group, and {x_name} has {x.shape[1]} "
                f"channels in {self.groups} groups"
            )
            raise Problem(Rule.SHAPE_MISMATCH, f"{w_name}'s shape", w.shape, reason)
        shape = [x.dims[0], w.dims[0]]
        for axis, (pad, stride, dilation) in enumerate(zip(*self.window, strict=True), 2):
            if axis >= axes:
                break
            size, taps = x.dims[axis] + 2 * pad, (w.dims[axis] - 1) * dilation + 1
            if not taps <= size < 2**31:
                reason = (
                    f"which reaches over {taps} on axis {axis}, but the padded input has {size}"
                )
                raise Problem(Rule.SHAPE_MISMATCH, f"{w_name}'s shape", w.shape, reason)
            shape.append(1 + (size - taps) // stride)
        return shape


@cudnn_cnn.entry_point(outs="convDesc")
def cudnnCreateConvolutionDescriptor(gpu: Gpu) -> ConvolutionDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(ConvolutionDescriptor())


@cudnn_cnn.entry_point(to=RELEASE)
def cudnnDestroyConvolutionDescriptor(gpu: Gpu, convDesc: ConvolutionDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if convDesc:
        gpu.destroy(convDesc)


@cudnn_cnn.entry_point()
def cudnnSetConvolution2dDescriptor(
    gpu: Gpu,
    convDesc: ConvolutionDescriptor,
    pad_h: CInt,
    pad_w: CInt,
    u: CInt,
    v: CInt,
    dilation_h: CInt,
    dilation_w: CInt,
    mode: Mode,
    computeType: DType,
) -> None:
    """Padding, strides (u and v) and dilation. CUDNN_CONVOLUTION flips the filter."""
    window = ConvWindow((pad_h, pad_w), (u, v), (dilation_h, dilation_w))
    names = ("(pad_h, pad_w)", "(u, v)", "(dilation_h, dilation_w)")
    _set(convDesc, window, names, mode, computeType)


@cudnn_cnn.entry_point()
def cudnnSetConvolutionNdDescriptor(
    gpu: Gpu,
    convDesc: ConvolutionDescriptor,
    arrayLength: CInt,
    padA: PerAxis,
    filterStrideA: PerAxis,
    dilationA: PerAxis,
    mode: Mode,
    computeType: DType,
) -> None:
    """Padding, strides and dilation for any number of axes. CUDNN_CONVOLUTION flips the filter."""
    require_rank("arrayLength", arrayLength, 0, _MAX_AXES)
    names = ("padA", "filterStrideA", "dilationA")
    window = ConvWindow(*map(required, names, (padA, filterStrideA, dilationA)))
    _set(convDesc, window, names, mode, computeType)


def _set(
    desc: ConvolutionDescriptor,
    window: ConvWindow,
    names: Sequence[str],
    mode: Mode,
    compute: DType,
) -> None:
    if compute not in _COMPUTE_TYPES:
        reason = f"but must be one of {', '.join(dtype.name for dtype in _COMPUTE_TYPES)}"
        raise Problem(Rule.INVALID_VALUE, "computeType", compute, reason)
    for name, values, least in zip(names, window, (0, 1, 1), strict=True):
        if any(value < least for value in values):
            raise Problem(Rule.INVALID_VALUE, name, values, f"but each must be at least {least}")
    desc.window, desc.mode, desc.compute_type = window, mode, compute
    desc.follows_data = False


@cudnn_cnn.entry_point(outs="pad_h pad_w u v dilation_h dilation_w mode computeType")
def cudnnGetConvolution2dDescriptor(
    gpu: Gpu, convDesc: ConvolutionDescriptor
) -> tuple[CInt, CInt, CInt, CInt, CInt, CInt, Mode, DType]:
    """The first two axes, with zeros for those that it lacks."""
    (pad_h, pad_w), (u, v), (dilation_h, dilation_w) = (padded(part, 2) for part in convDesc.window)
    return pad_h, pad_w, u, v, dilation_h, dilation_w, convDesc.mode, convDesc.compute_type


@cudnn_cnn.entry_point(outs="arrayLength padA strideA dilationA mode computeType")
def cudnnGetConvolutionNdDescriptor(
    gpu: Gpu, convDesc: ConvolutionDescriptor, arrayLengthRequested: CInt
) -> tuple[CInt, OutInts, OutInts, OutInts, Mode, DType]:
    """The number of axes, and as many as were asked for, with zeros for those that it lacks."""
    require_rank("arrayLengthRequested", arrayLengthRequested, 0, _MAX_AXES)
    pads, strides, dilations = (padded(part, arrayLengthRequested) for part in convDesc.window)
    axes = len(convDesc.window.padding)
    return axes, pads, strides, dilations, convDesc.mode, convDesc.compute_type


@cudnn_cnn.entry_point()
def cudnnSetConvolutionGroupCount(
    gpu: Gpu, convDesc: ConvolutionDescriptor, groupCount: CInt
) -> None:
    """Split the channels into groups. The filter's C is then that of one group."""
    if groupCount < 1:
        raise Problem(Rule.INVALID_VALUE, "groupCount", groupCount, "but must be positive")
    convDesc.groups = groupCount


@cudnn_cnn.entry_point(outs="groupCount")
def cudnnGetConvolutionGroupCount(gpu: Gpu, convDesc: ConvolutionDescriptor) -> CInt:
    """1 unless it was set."""
    return convDesc.groups


@cudnn_cnn.entry_point()
def cudnnSetConvolutionMathType(
    gpu: Gpu, convDesc: ConvolutionDescriptor, mathType: cudnnMathType_t
) -> None:
    """Allow or forbid tensor cores. The emulator computes at full precision either way."""
    convDesc.math_type = mathType


@cudnn_cnn.entry_point(outs="mathType")
def cudnnGetConvolutionMathType(gpu: Gpu, convDesc: ConvolutionDescriptor) -> cudnnMathType_t:
    """CUDNN_DEFAULT_MATH unless it was set."""
    return convDesc.math_type


@cudnn_cnn.entry_point()
def cudnnSetConvolutionReorderType(
    gpu: Gpu, convDesc: ConvolutionDescriptor, reorderType: cudnnReorderType_t
) -> None:
    """Say whether an INT8x32 filter has already been reordered."""
    convDesc.reorder_type = reorderType


@cudnn_cnn.entry_point(outs="reorderType")
def cudnnGetConvolutionReorderType(gpu: Gpu, convDesc: ConvolutionDescriptor) -> cudnnReorderType_t:
    """CUDNN_DEFAULT_REORDER unless it was set."""
    return convDesc.reorder_type


@cudnn_cnn.entry_point(outs="n c h w")
def cudnnGetConvolution2dForwardOutputDim(
    gpu: Gpu,
    convDesc: ConvolutionDescriptor,
    inputTensorDesc: TensorDescriptor,
    filterDesc: FilterDescriptor,
) -> tuple[CInt, CInt, CInt, CInt]:
    """The shape that cudnnConvolutionForward writes."""
    n, c, h, w = _output_dims(convDesc, inputTensorDesc, filterDesc, 4)
    return n, c, h, w


@cudnn_cnn.entry_point(outs="tensorOuputDimA")
def cudnnGetConvolutionNdForwardOutputDim(
    gpu: Gpu,
    convDesc: ConvolutionDescriptor,
    inputTensorDesc: TensorDescriptor,
    filterDesc: FilterDescriptor,
    nbDims: CInt,
) -> OutInts:
    """The shape that cudnnConvolutionForward writes, for any rank."""
    return _output_dims(convDesc, inputTensorDesc, filterDesc, nbDims)


def _output_dims(
    conv: ConvolutionDescriptor, x: TensorDescriptor, w: FilterDescriptor, axes: int
) -> list[int]:
    shape = conv.output_shape(x, w, "inputTensorDesc", "filterDesc", axes)
    if not 0 <= axes <= len(x.dims):
        reason = f"but {axes} output dimensions were asked for"
        raise Problem(Rule.SHAPE_MISMATCH, "inputTensorDesc's shape", x.shape, reason)
    return shape
