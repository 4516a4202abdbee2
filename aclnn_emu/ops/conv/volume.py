"""What the kernels of 3-D layers cannot tile. No front end checks it.

A layer gathers from its wide side into its narrow one, and a transposed layer spreads back.
The gradient of an input goes the other way.
"""

import math
from typing import NamedTuple

from aclnn_emu.ops.conv.layer import (
    ALL,
    DEPTH,
    MAX_DILATION,
    MAX_EXTENT,
    MAX_PADDING,
    MAX_STRIDE,
    PLANE,
    Layer,
    require_at_most,
    require_short_reach,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.chips import A2, Soc, cores_of
from aclnn_emu.vendor.dtypes import F32, NUMPY, DType

_MAX_LOADED, _MAX_DEPTH_SETTING, _MAX_WIDTH = 65535, 255, 4096
_L1, _A2_RESERVED = 512 << 10, 256
_SIDE, _POSITION = 16, 32
"""The side of the cube unit's block, and the bytes that L1 holds for one position."""
_BLOCK = _SIDE * _POSITION


class _Axis(NamedTuple):
    wide: int = 1
    narrow: int = 1
    size: int = 1
    padding: int = 0
    stride: int = 1
    dilation: int = 1

    @property
    def reach(self) -> int:
        return (self.size - 1) * self.dilation + 1

    @property
    def spare(self) -> int:
        """The positions after the last window, which a transposed layer calls output padding."""
        return self.wide + 2 * self.padding - (self.narrow - 1) * self.stride - self.reach

    def span(self, windows: int) -> int:
        """The positions of the wide side that so many windows cover."""
        return min((windows - 1) * self.stride + self.reach, self.wide)


def _axes(layer: Layer) -> list[_Axis]:
    """Depth, height and width. The 950 gives these kernels the gradients of flatter layers too."""
    sides = layer.x.shape[2:], layer.shape[2:]
    wide, narrow = sides[::-1] if layer.transposed else sides
    axes = map(_Axis._make, zip(wide, narrow, layer.w.shape[2:], *layer.window, strict=True))
    return [_Axis(), _Axis(), *axes][-3:]


def require_steps(soc: Soc, layer: Layer) -> None:
    """What the cube unit's loads can express."""
    require_at_most(soc, "stride", layer.window.stride, MAX_STRIDE, PLANE)
    require_at_most(soc, "padding", layer.window.padding, MAX_PADDING, PLANE)
    require_at_most(soc, "dilation", layer.window.dilation, MAX_DILATION, PLANE)


def require_extents(soc: Soc, layer: Layer) -> None:
    """The 950's gathering kernels bound every number, in layers of any rank."""
    require.extents(MAX_EXTENT, layer.x, layer.w)
    reason = f"but no axis of the output may pass {MAX_EXTENT}"
    require.shape_rule(layer.x, max(layer.shape) <= MAX_EXTENT, reason)
    for name, values in zip(("padding", "stride", "dilation"), layer.window, strict=True):
        require_at_most(soc, name, values, MAX_EXTENT, ALL)


def is_pointwise(soc: Soc, layer: Layer) -> bool:
    """Whether A2 takes its kernel for one tap, which reads whole rows and a float32 bias."""
    x, w, window = layer[:3]
    single = w.shape[2:] == window.stride == (1, 1, 1) and layer.is_plain
    return soc.dav_2201 and single and math.prod(x.shape[2:]) <= _MAX_LOADED


def require_gathering(soc: Soc, layer: Layer, dtype: DType, bias: DType | None = None) -> None:
    """The limits of conv3d_tiling_engine.cpp, and of conv3d_v2_base_tiling on the 950."""
    require_steps(soc, layer)
    _, height, width = _axes(layer)
    taps, most = height.size * width.size, _MAX_LOADED // (_POSITION // NUMPY[dtype].itemsize)
    reason = f"but in {dtype.name} its height times its width may be at most {most}"
    require.shape_rule(layer.w, taps <= most, reason)
    if soc.regbase:
        require_extents(soc, layer)
        rows = min(-(-_SIDE // width.narrow), height.narrow)
        held = height.span(rows) * width.span(_SIDE) + taps * _SIDE
    elif layer.is_grouped or is_pointwise(soc, layer):  # these cannot split a row
        held = height.span(_SIDE // width.narrow + 2) * width.wide
    else:
        held = height.span(1) * width.span(_SIDE)
    needed = held * _POSITION + (_SIDE * NUMPY[bias].itemsize if bias is not None else 0)
    _require_room(soc, layer, needed, _L1 - _A2_RESERVED * soc.dav_2201)


def require_filter_gradient(soc: Soc, layer: Layer, dtype: DType) -> None:
    """The limits of conv_backprop_filter_context_utils.cpp, where A2 is sure to take its kernel."""
    if _needs_open_kernel(layer, dtype) or layer.is_dilated or layer.w.shape[3:] == (1, 1):
        require_at_most(soc, "padding", layer.window.padding, MAX_PADDING, PLANE)
        require_at_most(soc, "dilation", layer.window.dilation, MAX_DILATION, PLANE)


def require_spreading(soc: Soc, layer: Layer, dtype: DType) -> None:
    """The limits of conv_backprop_input_context_utils.cpp, before the 950."""
    if not (_needs_open_kernel(layer, dtype) or _prefers_open_kernel(soc, layer)):
        return
    x, w, window = layer[:3]
    reason = f"but this transposed 3-D layer goes to a kernel that {soc.name} lacks"
    require.shape_rule(x, soc.dav_2201, reason)
    depth, _, width = axes = _axes(layer)
    require_at_most(soc, "stride", window.stride, min(depth.size, _MAX_DEPTH_SETTING), DEPTH)
    require_at_most(soc, "padding", window.padding, _MAX_DEPTH_SETTING, DEPTH)
    require_at_most(soc, "dilation", window.dilation, MAX_DILATION, DEPTH)
    require_short_reach(layer)
    for rest in (axis.wide + axis.padding - axis.narrow * axis.stride for axis in axes[1:]):
        reason = f"but its last window may reach {MAX_PADDING} past the stride, not {rest}"
        require.shape_rule(w, rest <= MAX_PADDING, reason)
    span = max(width.wide, width.narrow * width.stride)
    reason = f"but on {soc.name} this layer may span a width of {_MAX_WIDTH}, not {span}"
    require.shape_rule(x, span <= _MAX_WIDTH, reason)
    _require_room(soc, layer, _spreading_bytes(layer, dtype), _L1)


def _needs_open_kernel(layer: Layer, dtype: DType) -> bool:
    """A second kernel, whose limits are not public, takes only 16-bit layers of one group."""
    return dtype is F32 or layer.is_grouped


def _prefers_open_kernel(soc: Soc, layer: Layer) -> bool:
    """The choice in convolution.cpp, or for a gradient in convolutionbackward.cpp."""
    if layer.transposed and layer.is_dilated:
        return True
    depth, height, width = axes = _axes(layer)
    if depth.stride > depth.size or any(axis.padding >= axis.size for axis in axes):
        return False
    rows = min((height.narrow - 1) * height.stride, height.reach) + 1
    short = rows * width.narrow * width.stride <= _MAX_WIDTH
    small = all(axis.stride <= 2 and axis.padding <= 2 and axis.size <= 4 for axis in axes)
    flat = height.wide * width.wide >= 5500 and depth.wide <= 85
    if not layer.transposed:
        return short and (layer.is_dilated or any(a.spare > 0 for a in axes) or (small and flat))
    covered = all(axis.spare <= axis.padding for axis in (depth, height))
    shared_out = math.gcd(depth.wide, cores_of(soc).cube) > 1
    return small and covered and (short or soc.family is not A2) and (flat or shared_out)


def _spreading_bytes(layer: Layer, dtype: DType) -> int:
    """The rows of the narrow side with the strides' gaps filled in, and a plane of the weight."""
    depth, height, width = _axes(layer)
    deep, tall = (axis.reach + axis.spare * layer.transposed for axis in (depth, height))
    rows = _SIDE // width.wide + (2 if _SIDE % width.wide else 0)
    rows = min(tall - 1 + rows, height.narrow * height.stride)
    planes = 1
    if layer.w.shape[0] * NUMPY[dtype].itemsize <= _POSITION and deep != depth.stride:
        planes = min(-(-(depth.size - 1) // depth.stride) + 1, depth.narrow)
    blocks = height.size * width.size + (dtype is not F32)
    return planes * rows * width.narrow * width.stride * _POSITION + blocks * _BLOCK


def _require_room(soc: Soc, layer: Layer, needed: int, room: int) -> None:
    reason = (
        f"for which, with this weight, the smallest tile takes {needed} bytes, "
        f"but {soc.name}'s L1 buffer has {room}"
    )
    require.shape_rule(layer.x, needed <= room, reason)
