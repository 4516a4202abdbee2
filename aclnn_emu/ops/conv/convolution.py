"""Convolution in one to three dimensions."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.conv import volume
from aclnn_emu.ops.conv.layer import (
    ALL,
    FRACTAL_Z,
    MAX_DILATION,
    MAX_EXTENT,
    MAX_GROUPS,
    MAX_PADDING,
    MAX_STRIDE,
    MAX_TAPS,
    PLANE,
    Layer,
    charge,
    checked_layer,
    precision,
    require_at_most,
    require_layout,
    require_short_reach,
    time_first_layer,
    weight_tiling,
)
from aclnn_emu.ops.shared.arguments import UP_TO_F32, Ints, UpToF32In
from aclnn_emu.ops.shared.cube_math import CubeMath, MathType
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, MAX_SETTING, ND, each_axis
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, INFERENCE, NEWER, Soc
from aclnn_emu.vendor.dtypes import F8_E4M3, F16, F32, HIF8, DType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int8, Int64
from emu_core.device.steps import Decoded, Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.conv import layers as kernels

_FACTORS = UP_TO_F32.also({A950: {HIF8, F8_E4M3}})
FactorIn: TypeAlias = Annotated[Tensor, In(_FACTORS)]
FactorOut: TypeAlias = Annotated[Tensor, Out(_FACTORS)]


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

    On the 310P, a 2-D layer's weight may be FRACTAL_Z. Not emulated: the 8-bit floats.
    """
    extra = (
        require.present("outputPadding", outputPadding, "when transposed") if transposed else None
    )
    layer = checked_layer(input, weight, stride, padding, dilation, extra, groups)
    takes_tiles = plan.soc.family is INFERENCE and len(input.shape) == 4 and not transposed
    if tiled := takes_tiles and weight.format is FRACTAL_Z:
        require.same_dtype(weight, input)
    require_layout(input, input, None if tiled else weight, output)
    _require_emptiness(plan.soc, layer)
    if bias:
        require.format_among(bias, ND, *CHANNELS_FIRST.values())
    if transposed:
        if len(input.shape) == 3:
            each_axis(padding, 1, 0)
        if not plan.soc.regbase and input.size and weight.size:
            require_short_reach(layer)
    if plan.soc.family is EDGE:
        reason = f"but {plan.soc.name} has only 2-D layers that are not transposed"
        require.shape_rule(input, len(input.shape) == 4 and not transposed, reason)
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
    require.extent(self, 1, 1, MAX_GROUPS)
    require.same_dtype([weight, bias, out], self)
    each_axis(padding, 2, 0)
    layer = checked_layer(self, weight, stride, padding, dilation, None, self.shape[1])
    require_layout(self, self, weight, out)
    _require_emptiness(plan.soc, layer)
    size = weight.shape[2:]
    require.value(
        "kernelSize",
        kernelSize.values,
        tuple(kernelSize.values) == size,
        f"but weight's is {show(size)}",
    )
    require.extents(MAX_EXTENT, self, weight)
    for setting, most in (stride, MAX_STRIDE), (padding, MAX_PADDING), (dilation, MAX_DILATION):
        require.sizes(setting, len(setting.values), 0, most)
    _forward(plan, layer, bias, out, cubeMathType)


@phase_one("aclnn_convolution.h", on=NEWER, exclusive={EDGE})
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
    require.same_dtype([weight, output], self)
    layer = time_first_layer(self, weight, pad, output)
    if self.size:  # aclnn_convolution.cpp counts the padding of one end only
        reason = f"but may have at most self's {self.shape[0]} steps plus pad"
        require.shape_rule(weight, weight.shape[0] <= self.shape[0] + pad, reason)
    if plan.soc.regbase:
        require.format_among(bias, ND)
    require.extent(weight, 0, 1, MAX_TAPS if plan.soc.regbase else MAX_SETTING)
    _forward(plan, layer, bias, output, cubeMathType)
    if not output.size:  # both are transposed before the front end looks for an empty tensor
        for factor in self, weight:
            plan.temporary(factor, f"{factor.name} transposed")


def _require_emptiness(soc: Soc, layer: Layer) -> None:
    x, w, _, transposed, shape = layer[:5]
    if not (soc.regbase and transposed):
        require.shape_rule(w, 0 not in w.shape[2:], "but no spatial axis may be empty")
    if transposed:
        filled = x.shape[1:] if soc.regbase else x.shape[1:2]
        require.shape_rule(x, 0 not in filled, "but transposed, only the batch may be empty")
    for factor in x, w:
        reason = f"but may be empty only if the output is, which is {show(shape)}"
        require.shape_rule(factor, factor.size > 0 or 0 in shape, reason)


def _require_limits(soc: Soc, layer: Layer, padding: IntArray) -> None:
    """The page's limits. They bound the last two axes, and not the depth."""
    x, w, window, transposed = layer[:4]
    older, solid = not soc.regbase, len(x.shape) == 5
    plane = range(2 + solid, len(x.shape))
    if older:
        require.extents(MAX_EXTENT, x, w)
    if soc.family is INFERENCE:
        for axis in plane if len(plane) == 2 else ():
            require.extent(x, axis, 1, 4096)
        for axis in range(2, len(w.shape)) if len(plane) == 2 else ():
            require.extent(w, axis, 1, MAX_TAPS)
    if (transposed and not older) or _is_product(soc, layer):
        return
    if not older or (soc.dav_2201 and (transposed or solid)):
        for axis in plane if transposed or len(plane) == 2 else ():
            require.extent(w, axis, 1, MAX_TAPS if transposed else 511)
    if older and not (transposed or solid):
        require_at_most(soc, "padding", padding.values, MAX_PADDING, ALL)
    if transposed and not solid:
        require_at_most(soc, "dilation", window.dilation, MAX_DILATION, PLANE)


def _require_volume(plan: Plan, layer: Layer, dtype: DType, bias: DType | None) -> None:
    soc = plan.soc
    if soc.family in NEWER and not layer.transposed:
        with plan.found_at_launch():
            volume.require_gathering(soc, layer, dtype, bias)
    elif not soc.regbase:
        with require.refused_with(Status.ACLNN_ERR_RUNTIME_ERROR):
            volume.require_steps(soc, layer)
            if layer.transposed:
                volume.require_spreading(soc, layer, dtype)


def _require_plane(plan: Plan, layer: Layer, bias: Tensor | None, cubeMathType: int) -> None:
    """For the 950's kernel of 1-D and 2-D layers that are not transposed."""
    with plan.found_at_launch():
        volume.require_extents(plan.soc, layer)
        # aclnn_convolution.cpp lets the bias's type turn HF32 on, which the tiling then refuses.
        allowed = cubeMathType in (MathType.ALLOW_FP32_DOWN_PRECISION, MathType.USE_HF32)
        if bias and allowed and (dtype := require.promotion(layer.x, layer.w)) is not F32:
            reason = f"but with cubeMathType {cubeMathType} must be the factors' {dtype.name}"
            require.value(bias.name, bias.dtype, bias.dtype is dtype, reason)


def _bias_type(soc: Soc, layer: Layer, dtype: DType) -> DType:
    """Only float16 kernels take a narrow bias before the 950, and no transposed one does."""
    narrow = soc.regbase or dtype is F16
    pointwise = volume.is_pointwise(soc, layer) and not layer.is_one_window
    return dtype if narrow and not (layer.transposed or pointwise) else F32


def _is_product(soc: Soc, layer: Layer) -> bool:
    return soc.family in NEWER and len(layer.x.shape) > 3 and layer.is_one_window


def _is_framing(layer: Layer) -> bool:
    """Long windows side by side, which aclnn_convolution.cpp runs as a bare matrix product."""
    x, w = layer[:2]
    if len(x.shape) != 3 or x.shape[1] != 1 or w.shape[2] <= MAX_STRIDE or not layer.is_plain:
        return False
    return layer.shape[2] == x.shape[2] // w.shape[2] and layer.window.stride == w.shape[2:]


def _report_framing(plan: Plan, layer: Layer, bias: Tensor | None) -> None:
    (batch, _, length), stride = layer.x.shape, layer.window.stride
    faults = {
        "leaves out the bias": bias is not None,
        "starts each sample where the last one's windows end": batch > 1 and length % stride[0] > 0,
    }
    for fault in filter(faults.get, faults):
        reason = f"for which, in a 1-D layer with one input channel, hardware {fault}"
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "stride", stride, reason))


def _weight(plan: Plan, layer: Layer, cube: CubeMath) -> Slot | Decoded:
    x, w = layer.x, layer.w
    if w.format is FRACTAL_Z and w.size:
        how = weight_tiling(w.shape, w.dtype, x.shape[1] // w.shape[1])
        return tiles.read(plan, w, how, cube.dtype)
    factor = cube.operand(plan, w, layer.w_axes)
    charge(plan, w, cube)
    return factor


def _forward(plan: Plan, layer: Layer, bias: Tensor | None, y: Tensor, cubeMathType: int) -> None:
    x, _, window, transposed, shape, x_axes, _ = layer
    require.shape([bias], [shape[x_axes[1] if x_axes else 1]])
    cube = precision(plan, layer, y, cubeMathType)
    if y.size:
        if transposed and y.dtype is F32 and plan.soc.hf32_bits:
            with require.refused_with(Status.ACLNN_ERR_RUNTIME_ERROR):
                wide = cube.dtype is F32 or cubeMathType == MathType.USE_FP16
                reason = f"but no transposed kernel makes that from {cube.dtype.name}"
                require.value(y.name, y.dtype, wide, reason)
        added = _bias_type(plan.soc, layer, cube.dtype)
        if not x_axes and _is_framing(layer):
            _report_framing(plan, layer, bias)
            bias, cube = None, CubeMath(cube.dtype)  # and never in HF32
        elif x.size and not _is_product(plan.soc, layer):
            if len(x.shape) == 5:
                _require_volume(plan, layer, cube.dtype, added if bias else None)
            elif plan.soc.regbase and not transposed:
                _require_plane(plan, layer, bias, cubeMathType)
        factors = cube.operand(plan, x, x_axes), _weight(plan, layer, cube)
        plan.launch(
            kernels.convolve,
            *factors,
            plan.dense(bias, None if added is F32 else added),
            window,
            transposed,
            out=plan.result(y, cube.dtype, x_axes),
        )
