"""Convolution in one to three dimensions, and its gradients."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.shared.arguments import UP_TO_F32, Bools, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.cube_math import CubeMath, MathType, cube_math
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, MAX_SETTING, ND, Shape, each_axis, wanted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import A950, EDGE, INFERENCE, NEWER, TRAINERS, Soc
from aclnn_emu.vendor.dtypes import BF16, F8_E4M3, F16, F32, HIF8, NUMPY
from emu_core.calls.c_types import CBool, CInt, Int8, Int64
from emu_core.findings.problem import show
from emu_core.kernels.conv import layers as kernels
from emu_core.kernels.conv.convolution import ConvWindow
from emu_core.kernels.pool import pooling

_FACTORS = UP_TO_F32.also({A950: {HIF8, F8_E4M3}})
FactorIn: TypeAlias = Annotated[Tensor, In(_FACTORS)]
FactorOut: TypeAlias = Annotated[Tensor, Out(_FACTORS)]

_MAX_GROUPS, _MAX_EXTENT = 65535, 1_000_000
_MAX_STRIDE, _MAX_PADDING, _MAX_DILATION, _MAX_TAPS = 63, 255, 255, 255
_ALL, _DEPTH = (slice(None), "any axis"), (slice(1), "the depth")
_PLANE = slice(-2, None), "height and width"
_TIME_FIRST, _TAPS_FIRST = (1, 2, 0), (2, 1, 0)


class _Layer(NamedTuple):
    x: Tensor
    w: Tensor
    window: ConvWindow
    transposed: bool
    shape: Shape
    """The output's."""
    x_axes: Axes = None
    w_axes: Axes = None


@phase_one("aclnn_convolution.h", on=NEWER | {INFERENCE, EDGE})
def aclnnConvolutionGetWorkspaceSize(
    plan: Plan,
    input: FactorIn,
    weight: FactorIn,
    bias: UpToF32In | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: CBool,
    outputPadding: Ints | None,
    groups: Int64,
    output: FactorOut,
    cubeMathType: Int8,
) -> None:
    """The cross-correlation of input and weight, or its transpose, plus bias.

    Not emulated: the 8-bit floats.
    """
    extra = (
        require.present("outputPadding", outputPadding, "when transposed") if transposed else None
    )
    layer = _layer(input, weight, stride, padding, dilation, extra, groups)
    _require_layout(input, output)
    if bias:
        require.format_among(bias, ND, *CHANNELS_FIRST.values())
    if transposed:
        require.same_dtype(output, input)
        if not plan.soc.regbase and input.size and len(input.shape) < 5:
            _require_short_reach(layer)
    if input.size:
        _require_limits(plan.soc, layer, padding)
    _forward(plan, layer, bias, output, cubeMathType)


@phase_one("aclnn_convolution.h", on=NEWER)
def aclnnConvDepthwise2dGetWorkspaceSize(
    plan: Plan,
    self: FactorIn,
    weight: FactorIn,
    kernelSize: Ints,
    bias: UpToF32In | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    out: FactorOut,
    cubeMathType: Int8,
) -> None:
    """A convolution in which each filter sees one channel.

    Not emulated: the 8-bit floats.
    """
    require.rank(self, 4, 4)
    require.extent(self, 1, 1, _MAX_GROUPS)
    require.same_dtype([weight, out], self)
    layer = _layer(self, weight, stride, padding, dilation, None, self.shape[1])
    _require_layout(self, out)
    size = weight.shape[2:]
    require.value(
        "kernelSize",
        kernelSize.values,
        tuple(kernelSize.values) == size,
        f"but weight's is {show(size)}",
    )
    require.extents(_MAX_EXTENT, self, weight)
    for setting, most in (stride, _MAX_STRIDE), (padding, _MAX_PADDING), (dilation, _MAX_DILATION):
        require.sizes(setting, len(setting.values), 0, most)
    _forward(plan, layer, bias, out, cubeMathType)


@phase_one("aclnn_convolution.h", on=NEWER)
def aclnnConvTbcGetWorkspaceSize(
    plan: Plan,
    self: FactorIn,
    weight: FactorIn,
    bias: UpToF32In,
    pad: Int64,
    output: FactorOut,
    cubeMathType: Int8,
) -> None:
    """A convolution of (time, batch, channels) with a weight of (taps, channels in, channels out).

    Not emulated: the 8-bit floats.
    """
    layer = _time_first_layer(self, weight, pad, output)
    require.value("pad", pad, pad <= _MAX_PADDING, f"but may be at most {_MAX_PADDING}")
    require.extent(weight, 0, 1, _MAX_TAPS if plan.soc.regbase else MAX_SETTING)
    _forward(plan, layer, bias, output, cubeMathType)


@phase_one("aclnn_convolution_backward.h")
def aclnnConvolutionBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    input: UpToF32In,
    weight: UpToF32In,
    biasSizes: Ints | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: CBool,
    outputPadding: Ints,
    groups: CInt,
    outputMask: Bools,
    cubeMathType: Int8,
    gradInput: UpToF32Out | None,
    gradWeight: UpToF32Out | None,
    gradBias: UpToF32Out | None,
) -> None:
    """Those gradients of a convolution's input, weight and bias that outputMask asks for."""
    dx, dw, db = wanted(outputMask, gradInput=gradInput, gradWeight=gradWeight, gradBias=gradBias)
    extra = outputPadding.values
    require.value(
        "outputPadding", extra, transposed or not any(extra), "but must be 0 unless transposed"
    )
    layer = _layer(
        input, weight, stride, padding, dilation, outputPadding if transposed else None, groups
    )
    _require_layout(input, gradOutput, dx, dw)
    if gradInput:
        require.same_dtype(gradInput, input)
    if db and not input.size:
        require.value(
            "biasSizes", None, biasSizes is not None, "but an empty input needs it for gradBias"
        )
    if plan.soc.family is INFERENCE:
        require.rank(input, 3, 4)
    if not plan.soc.regbase and len(input.shape) == 5 and groups > 1 and dw:
        narrow = cubeMathType == MathType.USE_FP16 or require.promotion(input, weight) is not F32
        reason = f"which {plan.soc.name} cannot get from 16-bit products in a grouped 3-D layer"
        require.value("gradWeight", dw.dtype, not narrow or dw.dtype is not F32, reason)
    if input.size:
        _require_backward_limits(plan.soc, layer, padding)
    _backward(plan, layer, gradOutput, dx, dw, db, cubeMathType)


@phase_one("aclnn_convolution_backward.h", on=TRAINERS)
def aclnnConvTbcBackwardGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    input: UpToF32In,
    weight: UpToF32In,
    bias: UpToF32In,
    pad: Int64,
    cubeMathType: Int8,
    gradInput: UpToF32Out,
    gradWeight: UpToF32Out,
    gradBias: UpToF32Out,
) -> None:
    """The gradients of aclnnConvTbc's input, weight and bias, where self is its output's."""
    layer = _time_first_layer(input, weight, pad, self)
    require.same_dtype(bias, input)
    require.shape(bias, weight.shape[2:])
    if plan.soc.regbase:
        require.extent(weight, 0, 0, _MAX_TAPS)
    _backward(plan, layer, self, gradInput, gradWeight, gradBias, cubeMathType)


def _layer(
    x: Tensor,
    w: Tensor,
    stride: IntArray,
    padding: IntArray,
    dilation: IntArray,
    outputPadding: IntArray | None,
    groups: int,
) -> _Layer:
    """The checked layer, which is transposed if it has an output padding."""
    require.rank(x, 3, 5)
    _require_layout(x, x, w)
    rank, (batch, channels, *space), size = len(x.shape) - 2, x.shape, w.shape[2:]
    if rank < 3 and len(padding.values) == 2 * rank:
        pads = each_axis(padding, 2 * rank, 0)
        before, after = pads[::2], pads[1::2]
    else:
        before = after = each_axis(padding, rank, 0)
    window = ConvWindow(before, each_axis(stride, rank, 1), each_axis(dilation, rank, 1))
    require.value("groups", groups, 1 <= groups <= _MAX_GROUPS, f"but must be 1 to {_MAX_GROUPS}")
    require.value(
        "groups",
        groups,
        w.shape[0] % groups == 0,
        f"which does not divide weight's first axis of {w.shape[0]}",
    )
    taken, made = w.shape[1] * groups, w.shape[0]
    if outputPadding:
        taken, made = made, taken
        extra = each_axis(outputPadding, rank, 0)
        small = all(n < max(s, d) for n, _, s, d in zip(extra, *window, strict=True))
        require.value(
            "outputPadding", extra, small, "but must be less than the stride or the dilation"
        )
        reach = window.reach(size, tuple(space))
        extents = [n + e - a - b for n, e, a, b in zip(reach, extra, before, after, strict=True)]
    else:
        extents = list(
            pooling.PoolWindow(size, window.stride, before, after, window.dilation).extents(
                tuple(space)
            )
        )
    require.shape_rule(x, channels == taken, f"but with these groups weight takes {taken} channels")
    if batch and channels:
        require.shape_rule(w, 0 not in size, "but no spatial axis may be empty")
        require.shape_rule(
            x, 0 not in space or not any(extents), "but no spatial axis may be empty"
        )
    reason = f"which with this weight and padding gives an output of {show(tuple(extents))}"
    require.shape_rule(x, min(extents) >= (1 if x.size else 0), reason)
    return _Layer(x, w, window, bool(outputPadding), (batch, made, *extents))


def _time_first_layer(x: Tensor, w: Tensor, pad: int, y: Tensor) -> _Layer:
    for tensor in (x, w, y):
        require.rank(tensor, 3, 3)
        require.format_among(tensor, ND, CHANNELS_FIRST[3])
        require.same_dtype(tensor, x)
    require.value("pad", pad, 0 <= pad <= MAX_SETTING, f"but must be 0 to {MAX_SETTING}")
    (time, batch, channels), (taps, taken, made) = x.shape, w.shape
    require.shape_rule(x, channels == taken, f"but weight takes {taken} channels")
    require.shape_rule(
        w, taps <= time + 2 * pad, f"but the padded input has {time + 2 * pad} steps"
    )
    shape = (time + 2 * pad - taps + 1, batch, made)
    return _Layer(x, w, ConvWindow((pad,), (1,), (1,)), False, shape, _TIME_FIRST, _TAPS_FIRST)


def _require_layout(x: Tensor, *tensors: Tensor | None) -> None:
    rank = len(x.shape)
    for tensor in filter(None, tensors):
        require.rank(tensor, rank, rank)
        require.format_among(tensor, CHANNELS_FIRST[rank])


def _require_short_reach(layer: _Layer) -> None:
    """Hardware runs a transposed layer as an ordinary one, padded by the rest of its reach."""
    rest = max((n - 1) * d - p for n, p, _, d in zip(layer.w.shape[2:], *layer.window, strict=True))
    reason = f"but transposed, (size - 1) * dilation - padding may be {_MAX_PADDING}, not {rest}"
    require.shape_rule(layer.w, rest <= _MAX_PADDING, reason)


def _require_limits(soc: Soc, layer: _Layer, padding: IntArray) -> None:
    """What the cube unit's loads can express. They bound the last two axes, and not the depth."""
    x, w, window, transposed = layer[:4]
    older, volume = not soc.regbase, len(x.shape) == 5
    plane = range(2 + volume, len(x.shape))
    if older:
        require.extents(_MAX_EXTENT, x, w)
    if soc.family is INFERENCE:
        for axis in plane if len(plane) == 2 else ():
            require.extent(x, axis, 1, 4096)
        for axis in range(2, len(w.shape)) if len(plane) == 2 else ():
            require.extent(w, axis, 1, _MAX_TAPS)
    if transposed and not older:
        return
    if not older or (soc.dav_2201 and (transposed or volume)):
        for axis in plane if transposed or len(plane) == 2 else ():
            require.extent(w, axis, 1, _MAX_TAPS if transposed else 511)
    if volume:
        _require_at_most(soc, "stride", window.stride, _MAX_STRIDE, _PLANE)
    if volume or (older and not transposed):
        _require_at_most(soc, "padding", padding.values, _MAX_PADDING, _PLANE if volume else _ALL)
    if volume or transposed:
        _require_at_most(soc, "dilation", window.dilation, _MAX_DILATION, _PLANE)


def _require_backward_limits(soc: Soc, layer: _Layer, padding: IntArray) -> None:
    """The page bounds transposed layers on the 950, and the others on the A2 and A3."""
    _, w, window, transposed = layer[:4]
    volume = len(w.shape) == 5
    if not (soc.regbase if transposed else soc.dav_2201):
        return
    for axis in range(2 + volume, len(w.shape)):
        require.extent(w, axis, 1, _MAX_TAPS)
    if not transposed:
        _require_at_most(soc, "padding", padding.values, _MAX_PADDING, _PLANE if volume else _ALL)
        _require_at_most(soc, "dilation", window.dilation, _MAX_DILATION, _ALL)
        if volume:
            _require_at_most(soc, "stride", window.stride, _MAX_STRIDE, _PLANE)
    elif volume:
        for name, values in zip(("padding", "stride", "dilation"), window, strict=True):
            _require_at_most(soc, name, values, _MAX_EXTENT, _DEPTH)


def _require_at_most(
    soc: Soc, name: str, values: Sequence[int], most: int, where: tuple[slice, str]
) -> None:
    axes, words = where
    reason = f"but on {soc.name} this layer takes at most {most} along {words}"
    require.value(name, values, max(values[axes]) <= most, reason)


def _precision(plan: Plan, layer: _Layer, y: Tensor, cubeMathType: int) -> CubeMath:
    require.shape(y, layer.shape)
    for tensor in (layer.x, layer.w, y):
        require.emulated(tensor.name, tensor.dtype, tensor.dtype in (F16, BF16, F32))
    return cube_math(plan.soc, require.promotion(layer.x, layer.w), cubeMathType)


def _forward(plan: Plan, layer: _Layer, bias: Tensor | None, y: Tensor, cubeMathType: int) -> None:
    x, w, window, transposed, shape, x_axes, w_axes = layer
    require.shape([bias], [shape[x_axes[1] if x_axes else 1]])
    cube = _precision(plan, layer, y, cubeMathType)
    if y.size:
        factors = cube.operand(plan, x, x_axes), cube.operand(plan, w, w_axes)
        plan.scratch(w.size * NUMPY[cube.dtype].itemsize, f"{w.name} in tiles")
        plan.launch(
            kernels.convolve,
            *factors,
            plan.dense(bias),
            window,
            transposed,
            out=plan.result(y, cube.dtype, x_axes),
        )


def _backward(
    plan: Plan,
    layer: _Layer,
    dy: Tensor,
    dx: Tensor | None,
    dw: Tensor | None,
    db: Tensor | None,
    cubeMathType: int,
) -> None:
    x, w, window, transposed, shape, x_axes, w_axes = layer
    cube = _precision(plan, layer, dy, cubeMathType)
    require.shape([dx], x.shape)
    require.shape([dw], w.shape)
    require.shape([db], [shape[x_axes[1] if x_axes else 1]])
    if dx or dw:
        plan.scratch(w.size * NUMPY[cube.dtype].itemsize, f"{w.name} in tiles")
        gradient = cube.operand(plan, dy, x_axes)
    if dx:
        filters, out = cube.operand(plan, w, w_axes), plan.result(dx, cube.dtype, x_axes)
        plan.launch(kernels.convolve, gradient, filters, None, window, not transposed, out=out)
    if dw:
        data, out = cube.operand(plan, x, x_axes), plan.result(dw, axes=w_axes)
        factors = (gradient, data) if transposed else (data, gradient)
        plan.launch(kernels.filter_gradient, *factors, window, out=out)
    if db:
        plan.launch(kernels.bias_gradient, plan.dense(dy, axes=x_axes), out=plan.result(db))
