"""Pooling and resizing, and their gradients."""

import math

from aclnn_emu.aclop.adapters.conv import spatial
from aclnn_emu.aclop.borrow import aclnn, cube_math_type
from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    Input,
    Ints,
    ListInt,
    OpPlan,
    Output,
    adapter,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import U16
from emu_core.kernels.pool import bit_masks
from emu_core.kernels.pool.pooling import PoolWindow

_MAX_SETTING = 2**31 - 1


def _masked_window(
    x: Argument, y: Argument, argmax: Argument, ceil_mode: bool, **settings: ListInt
) -> PoolWindow:
    """These operators give their settings in the order NHWC, whatever the data's."""
    size, stride, pads, gaps = (spatial(name, each, "NHWC") for name, each in settings.items())
    for name, values in zip(settings, (size, stride, pads, gaps), strict=True):
        least = 0 if name == "pads" else 1
        fits = least <= min(values) <= max(values) <= _MAX_SETTING
        require.value(name, settings[name], fits, f"but must be at least {least} along H and W")
    small = all(2 * p <= k for p, k in zip(pads, size, strict=True))
    require.value("pads", settings["pads"], small, "but may be at most half of ksize")
    require.rank(x, 4, 4)
    require.shape_rule(x, 0 not in x.shape, "but may not be empty")
    require.same_dtype(y, x)
    require.dtype(argmax, U16)
    window = PoolWindow(size, stride, pads, pads, gaps)
    extents = window.extents(x.shape[2:], ceil_mode)
    require.shape_rule(x, min(extents) > 0, "which is smaller than the window")
    y.fit((*x.shape[:2], *extents))
    argmax.fit((*x.shape[:2], math.prod(size), -(-math.prod(extents) // bit_masks.WORD) + 1))
    return window


@adapter
def MaxPoolWithArgmaxV1(
    plan: OpPlan,
    x: Floats,
    y: Output,
    argmax: Output,
    *,
    ksize: ListInt,
    strides: ListInt,
    pads: ListInt,
    dilation: ListInt = (1, 1, 1, 1),
    ceil_mode: bool = False,
) -> None:
    """Each window's greatest value, and a mask with a bit for its place in the window."""
    settings = {"ksize": ksize, "strides": strides, "pads": pads, "dilation": dilation}
    window = _masked_window(x, y, argmax, ceil_mode, **settings)
    outs = plan.result(y), plan.result(argmax)
    plan.launch(bit_masks.maximum_with_mask, plan.dense(x), window, y.shape[2:], out=outs)


@adapter
def MaxPoolGradWithArgmaxV1(
    plan: OpPlan,
    x: Floats,
    grad: Floats,
    argmax: Input,
    y: Output,
    *,
    ksize: ListInt,
    strides: ListInt,
    pads: ListInt,
    dilation: ListInt = (1, 1, 1, 1),
    ceil_mode: bool = False,
) -> None:
    """Adds each element of grad at the place that MaxPoolWithArgmaxV1 marked."""
    settings = {"ksize": ksize, "strides": strides, "pads": pads, "dilation": dilation}
    window = _masked_window(x, grad, argmax, ceil_mode, **settings)
    require.same_dtype(y, x)
    dy, mask = plan.dense(grad), plan.dense(argmax)
    plan.launch(bit_masks.add_at_mask, dy, mask, window, out=plan.result(y.fit(x.shape)))


def _averaging(
    x: Argument,
    data_format: str,
    ksize: ListInt,
    strides: ListInt,
    pads: ListInt,
    mode: str,
    whole: bool,
) -> tuple[str, ListInt, ListInt, ListInt]:
    """The order of the axes, and the window's size, stride and padding."""
    order = require.one_of("data_format", data_format, ("NCHW", "NHWC"))
    require.one_of("padding_mode", mode, ("CALCULATED", "VALID", "SAME"))
    require.emulated("padding_mode", mode, mode != "SAME")
    if whole:
        return order, spatial(f"{x.name}'s shape", x.shape, order), (1, 1), (0, 0)
    require.value("pads", pads, len(pads) == 4, "but must hold 4 values")
    require.emulated("pads", pads, pads[::2] == pads[1::2])
    padding = (0, 0) if mode == "VALID" else pads[::2]
    return order, spatial("ksize", ksize, order), spatial("strides", strides, order), padding


@adapter
def AvgPoolV2(
    plan: OpPlan,
    x: Input,
    y: Output,
    *,
    ksize: ListInt,
    strides: ListInt,
    padding_mode: str = "CALCULATED",
    pads: ListInt = (0, 0, 0, 0),
    data_format: str = "NCHW",
    global_pooling: bool = False,
    ceil_mode: bool = False,
    exclusive: bool = True,
    divisor_override: int = 0,
) -> None:
    """Each window's mean. Not emulated: the mode SAME, and uneven pads."""
    order, *window = _averaging(x, data_format, ksize, strides, pads, padding_mode, global_pooling)
    options = ceil_mode, not exclusive, divisor_override, cube_math_type(plan, convolution=False)
    aclnn(plan, "AvgPool2d", x.axes_as("NCHW", order), *window, *options, y.axes_as("NCHW", order))


@adapter
def AvgPoolV2Grad(
    plan: OpPlan,
    orig_input_shape: Ints,
    input_grad: Input,
    out_grad: Output,
    *,
    ksize: ListInt,
    strides: ListInt,
    padding_mode: str = "CALCULATED",
    pads: ListInt = (0, 0, 0, 0),
    data_format: str = "NCHW",
    global_pooling: bool = False,
    ceil_mode: bool = False,
    exclusive: bool = True,
    divisor_override: int = 0,
) -> None:
    """The gradient of AvgPoolV2."""
    x = out_grad.fit(orig_input_shape).phantom("orig_input_shape", orig_input_shape)
    order, *window = _averaging(x, data_format, ksize, strides, pads, padding_mode, global_pooling)
    options = ceil_mode, not exclusive, divisor_override, cube_math_type(plan, convolution=False)
    dy, x, dx = (each.axes_as("NCHW", order) for each in (input_grad, x, out_grad))
    aclnn(plan, "AvgPool2dBackward", dy, x, *window, *options, dx)


def _planes(x: Argument) -> Argument:
    require.rank(x, 3, 4)
    return (x if len(x.shape) == 4 else x.viewed(1, *x.shape)).axes_as("NCHW")


@adapter
def AdaptiveAvgPool2d(plan: OpPlan, x: Input, y: Output, *, output_size: ListInt) -> None:
    """As aclnnAdaptiveAvgPool2d."""
    aclnn(plan, "AdaptiveAvgPool2d", _planes(x), output_size, _planes(y))


@adapter
def AdaptiveAvgPool2dGrad(
    plan: OpPlan, input_grad: Input, output_grad: Output, *, orig_input_shape: ListInt
) -> None:
    """The gradient of AdaptiveAvgPool2d."""
    x = output_grad.fit(orig_input_shape).phantom("orig_input_shape", orig_input_shape)
    aclnn(plan, "AdaptiveAvgPool2dBackward", _planes(input_grad), _planes(x), _planes(output_grad))


def _resized(x: Argument, size: Ints, y: Argument) -> tuple[Argument, Argument]:
    require.value("size", size, len(size) == 2, "but must hold 2 values")
    require.rank(x, 4, 4)
    order = x.axis_names("NCHW")
    extents = dict(zip(order, x.shape, strict=True)) | dict(zip("HW", size, strict=True))
    return x.axes_as("NCHW"), y.fit(list(extents.values())).axes_as("NCHW", order)


def _nearest(align_corners: bool, half_pixel_centers: bool) -> str:
    require.emulated("align_corners", align_corners, not align_corners)
    return "UpsampleNearestExact2d" if half_pixel_centers else "UpsampleNearest2d"


@adapter
def ResizeNearestNeighborV2(
    plan: OpPlan,
    x: Input,
    size: Ints,
    y: Output,
    *,
    align_corners: bool = False,
    half_pixel_centers: bool = False,
) -> None:
    """Resizes by the nearest pixel. Not emulated: align_corners."""
    operator = _nearest(align_corners, half_pixel_centers) + "V2" * (not half_pixel_centers)
    x, y = _resized(x, size, y)
    aclnn(plan, operator, x, size, 0.0, 0.0, y)


@adapter
def ResizeNearestNeighborV2Grad(
    plan: OpPlan,
    grads: Input,
    size: Ints,
    y: Output,
    *,
    align_corners: bool = False,
    half_pixel_centers: bool = False,
) -> None:
    """The gradient of ResizeNearestNeighborV2, whose input had this size."""
    operator, (dy, dx) = _nearest(align_corners, half_pixel_centers), _resized(grads, size, y)
    aclnn(plan, f"{operator}Backward", dy, dy.shape[2:], dx.shape, 0.0, 0.0, dx)


def _require_centres(align_corners: bool, half_pixel_centers: bool) -> None:
    both = align_corners and half_pixel_centers
    require.value("half_pixel_centers", half_pixel_centers, not both, "but so is align_corners")
    require.emulated("half_pixel_centers", False, align_corners or half_pixel_centers)


@adapter
def ResizeBilinearV2(
    plan: OpPlan,
    x: Floats,
    size: Ints,
    y: FloatOutput,
    *,
    align_corners: bool = False,
    half_pixel_centers: bool = False,
) -> None:
    """Resizes by bilinear weights. Not emulated: neither of the two options."""
    _require_centres(align_corners, half_pixel_centers)
    x, y = _resized(x.converted(y.dtype), size, y)
    aclnn(plan, "UpsampleBilinear2d", x, size, align_corners, 0.0, 0.0, y)


@adapter
def ResizeBilinearV2Grad(
    plan: OpPlan,
    grads: Floats,
    original_image: Input,
    y: FloatOutput,
    *,
    align_corners: bool = False,
    half_pixel_centers: bool = False,
) -> None:
    """The gradient of ResizeBilinearV2."""
    _require_centres(align_corners, half_pixel_centers)
    dy, dx = _resized(grads.converted(y.dtype), original_image.axes_as("NCHW").shape[2:], y)
    aclnn(
        plan, "UpsampleBilinear2dBackward", dy, dy.shape[2:], dx.shape, align_corners, 0.0, 0.0, dx
    )
