"""What a convolution and its gradients share: the layer's geometry, limits and precision."""

from collections.abc import Sequence
from typing import NamedTuple

from aclnn_emu.ops.shared.cube_math import CubeMath, cube_math
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, ND, Shape, each_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat
from emu_core.findings.problem import show
from emu_core.kernels.conv.convolution import ConvWindow
from emu_core.kernels.pool import pooling
from emu_core.kernels.shape.formats import GroupedTiling, usual_c0

FRACTAL_Z = aclFormat.ACL_FORMAT_FRACTAL_Z
MAX_GROUPS, MAX_EXTENT = 65535, 1_000_000
MAX_STRIDE, MAX_PADDING, MAX_DILATION, MAX_TAPS = 63, 255, 255, 255
ALL, DEPTH = (slice(None), "any axis"), (slice(1), "the depth")
PLANE = slice(-2, None), "height and width"
_TIME_FIRST, _TAPS_FIRST = (1, 2, 0), (2, 1, 0)


class Layer(NamedTuple):
    x: Tensor
    w: Tensor
    window: ConvWindow
    transposed: bool
    shape: Shape
    """The output's."""
    x_axes: Axes = None
    w_axes: Axes = None

    @property
    def is_grouped(self) -> bool:
        channels = (self.shape if self.transposed else self.x.shape)[1]
        return not self.x_axes and channels > self.w.shape[1]

    @property
    def is_dilated(self) -> bool:
        return max(self.window.dilation) > 1

    @property
    def is_plain(self) -> bool:
        """Not transposed, grouped, dilated or padded, so that it may become a matrix product."""
        even = not any(self.window.padding) and not self.is_dilated
        return even and not self.transposed and self.x.shape[1] == self.w.shape[1]

    @property
    def is_patches(self) -> bool:
        """Whether its windows cover the input exactly once."""
        size = self.w.shape[2:]
        exact = not any(n % max(k, 1) for n, k in zip(self.x.shape[2:], size, strict=True))
        return self.is_plain and self.window.stride == size and exact

    @property
    def is_one_window(self) -> bool:
        return self.is_plain and self.x.shape[2:] == self.w.shape[2:]


def checked_layer(
    x: Tensor,
    w: Tensor,
    stride: IntArray,
    padding: IntArray,
    dilation: IntArray,
    outputPadding: IntArray | None,
    groups: int,
) -> Layer:
    """The checked layer, which is transposed if it has an output padding."""
    require.rank(x, 3, 5)
    require.rank(w, len(x.shape), len(x.shape))
    rank, (batch, channels, *space), size = len(x.shape) - 2, x.shape, w.shape[2:]
    if rank < 3 and len(padding.values) == 2 * rank:
        pads = each_axis(padding, 2 * rank, 0)
        before, after = pads[::2], pads[1::2]
    else:
        before = after = each_axis(padding, rank, 0)
    window = ConvWindow(before, each_axis(stride, rank, 1), each_axis(dilation, rank, 1))
    require.value("groups", groups, 1 <= groups <= MAX_GROUPS, f"but must be 1 to {MAX_GROUPS}")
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
    return Layer(x, w, window, bool(outputPadding), (batch, made, *extents))


def time_first_layer(x: Tensor, w: Tensor, pad: int, y: Tensor) -> Layer:
    require_sequences(x, w, y)
    require.value("pad", pad, 0 <= pad <= MAX_PADDING, f"but must be 0 to {MAX_PADDING}")
    (time, batch, channels), (taps, taken, made) = x.shape, w.shape
    require.shape_rule(x, channels == taken, f"but weight takes {taken} channels")
    shape = (time + 2 * pad - taps + 1, batch, made)
    reason = f"but the padded input has {time + 2 * pad} steps"
    require.shape_rule(w, shape[0] >= (1 if x.size else 0), reason)
    return Layer(x, w, ConvWindow((pad,), (1,), (1,)), False, shape, _TIME_FIRST, _TAPS_FIRST)


def require_layout(x: Tensor, *tensors: Tensor | None) -> None:
    rank = len(x.shape)
    for tensor in filter(None, tensors):
        require.rank(tensor, rank, rank)
        require.format_among(tensor, CHANNELS_FIRST[rank])


def require_sequences(*tensors: Tensor | None) -> None:
    for tensor in filter(None, tensors):
        require.rank(tensor, 3, 3)
        require.format_among(tensor, ND, CHANNELS_FIRST[3])


def require_at_most(
    soc: Soc, name: str, values: Sequence[int], most: int, where: tuple[slice, str]
) -> None:
    axes, words = where
    reason = f"but on {soc.name} this layer takes at most {most} along {words}"
    require.value(name, values, max(values[axes]) <= most, reason)


def require_short_reach(layer: Layer) -> None:
    """Hardware spreads values with an ordinary layer, padded by the rest of the window's reach."""
    axes = zip(layer.w.shape[2:], *layer.window, strict=True)
    for rest in [(n - 1) * d - p for n, p, _, d in axes][-2:]:
        rule = "but in this layer (size - 1) * dilation - padding may"
        require.shape_rule(layer.w, rest <= MAX_PADDING, f"{rule} be {MAX_PADDING}, not {rest}")
        if layer.transposed and len(layer.shape) == 5:
            require.shape_rule(layer.w, rest >= 0, f"{rule} not be {rest} in 3-D")


def precision(plan: Plan, layer: Layer, y: Tensor, cubeMathType: int, *more: Tensor) -> CubeMath:
    require.shape(y, layer.shape)
    for tensor in (layer.x, layer.w, y):
        require.emulated(tensor.name, tensor.dtype, tensor.dtype in (F16, BF16, F32))
    return cube_math(plan.soc, require.promotion(layer.x, layer.w, *more), cubeMathType)


def weight_tiling(shape: Shape, dtype: DType, groups: int) -> GroupedTiling:
    return GroupedTiling(shape, usual_c0(NUMPY[dtype].itemsize), groups)


def charge(plan: Plan, w: Tensor, cube: CubeMath) -> None:
    if plan.soc.regbase:
        plan.reserve()
    else:
        plan.temporary(w, f"{w.name} in tiles", cube.dtype)
