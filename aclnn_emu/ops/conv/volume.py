"""What the kernels of 3-D layers cannot tile. No front end checks it."""

import math

from aclnn_emu.ops.conv.layer import (
    DEPTH,
    MAX_DILATION,
    MAX_PADDING,
    MAX_STRIDE,
    PLANE,
    Layer,
    require_at_most,
    require_short_reach,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import F32, NUMPY, DType

_MAX_LOADED, _MAX_DEPTH_SETTING, _MAX_WIDTH = 65535, 255, 4096


def require_steps(soc: Soc, layer: Layer) -> None:
    """What the cube unit's loads can express."""
    require_at_most(soc, "stride", layer.window.stride, MAX_STRIDE, PLANE)
    require_at_most(soc, "padding", layer.window.padding, MAX_PADDING, PLANE)
    require_at_most(soc, "dilation", layer.window.dilation, MAX_DILATION, PLANE)


def require_gathering(soc: Soc, layer: Layer, dtype: DType) -> None:
    """For an ordinary layer, and for the gradient of a transposed one's input."""
    require_steps(soc, layer)
    most = _MAX_LOADED // (32 // NUMPY[dtype].itemsize)
    reason = f"but in {dtype.name} its height times its width may be at most {most}"
    require.shape_rule(layer.w, math.prod(layer.w.shape[3:]) <= most, reason)


def require_spreading(soc: Soc, layer: Layer, dtype: DType) -> None:
    """For a transposed layer, and for the gradient of an ordinary one's input.

    The limits are those of conv_backprop_input_context_utils.cpp. A2 has a second kernel, but
    only for 16-bit layers of one group, and transposed only if they are not dilated.
    """
    x, w, window, transposed, shape = layer[:5]
    wide, narrow = (shape, x.shape) if transposed else (x.shape, shape)
    dilated = transposed and max(window.dilation) > 1
    if not soc.dav_2201 or not (dtype is F32 or wide[1] > w.shape[1] or dilated):
        return
    require_at_most(soc, "stride", window.stride, min(w.shape[2], _MAX_DEPTH_SETTING), DEPTH)
    require_at_most(soc, "padding", window.padding, _MAX_DEPTH_SETTING, DEPTH)
    require_short_reach(layer)
    width = max(wide[4], narrow[4] * window.stride[2])
    reason = f"but on {soc.name} this layer may span a width of {_MAX_WIDTH}, not {width}"
    require.shape_rule(x, width <= _MAX_WIDTH, reason)
