"""What the layers share: settings for each axis, planes of channels, and choices of gradients."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import BoolArray, IntArray, Tensor
from aclnn_emu.planning.plan import Axes
from aclnn_emu.vendor.dtypes import I32
from aclnn_emu.vendor.enums import aclFormat
from emu_core.findings.problem import show
from emu_core.kernels.pool.pooling import PoolWindow

Shape: TypeAlias = tuple[int, ...]

MAX_SETTING = 2**31 - 1
ND = aclFormat.ACL_FORMAT_ND
CHANNELS_FIRST = {
    3: aclFormat.ACL_FORMAT_NCL,
    4: aclFormat.ACL_FORMAT_NCHW,
    5: aclFormat.ACL_FORMAT_NCDHW,
}
"""By rank."""
CHANNELS_LAST = frozenset({aclFormat.ACL_FORMAT_NHWC, aclFormat.ACL_FORMAT_NDHWC})
_RANKS = {label: rank for rank, label in CHANNELS_FIRST.items()} | {
    aclFormat.ACL_FORMAT_NHWC: 4,
    aclFormat.ACL_FORMAT_HWCN: 4,
    aclFormat.ACL_FORMAT_NDHWC: 5,
}


def require_fitting_format(*tensors: Tensor | None) -> None:
    """The vendor gives a result its output's format, which fails if that is for another rank."""
    with require.found_late(True):
        for x in filter(None, tensors):
            rank = _RANKS.get(x.format, len(x.shape))
            reason = f"which is for {rank} dimensions, and not for {show(x.shape)}"
            require.value(f"{x.name}'s format", x.format, rank == len(x.shape), reason)


def each_axis(array: IntArray, rank: int, least: int) -> Shape:
    require.sizes(array, rank, least, MAX_SETTING)
    return tuple(array.values)


def one_or_each(array: IntArray, rank: int, least: int, default: Shape = ()) -> Shape:
    """One value serves for every axis. With a default, there may be none."""
    if default and not array.values:
        return default
    return (
        each_axis(array, 1, least) * rank
        if len(array.values) == 1
        else each_axis(array, rank, least)
    )


def pooling_window(
    rank: int, kernelSize: IntArray, stride: IntArray, padding: IntArray, dilation: Shape = ()
) -> PoolWindow:
    size, pads = one_or_each(kernelSize, rank, 1), one_or_each(padding, rank, 0)
    fits = all(2 * pad <= n for pad, n in zip(pads, size, strict=True))
    require.value(
        padding.name, padding.values, fits, f"but may be at most half of the window's {show(size)}"
    )
    return PoolWindow(size, one_or_each(stride, rank, 1, size), pads, pads, dilation or (1,) * rank)


class Planes:
    """A tensor with `rank` spatial axes and one of channels, with or without a batch."""

    def __init__(self, tensor: Tensor, rank: int, channels_last: bool = False) -> None:
        require.rank(tensor, rank + 1, rank + 2)
        require.plain_formats(tensor)
        self.tensor, first = tensor, len(tensor.shape) - rank - channels_last
        self._spatial = slice(first, first + rank)
        self.space = tensor.shape[self._spatial]
        self.axes: Axes = None
        """The order that puts the spatial axes last."""
        if channels_last:
            self.axes = (*range(first), first + rank, *range(first, first + rank))

    def resized(self, extents: Sequence[int]) -> Shape:
        shape = list(self.tensor.shape)
        shape[self._spatial] = extents
        return tuple(shape)

    def pooled(self, window: PoolWindow, round_up: bool) -> Shape:
        extents = window.extents(self.space, round_up)
        reason = f"which even when padded has no room for a window of {show(window.size)}"
        require.shape_rule(self.tensor, min(extents) > 0, reason)
        return extents

    def require_filled(self) -> None:
        sample = self.tensor.shape[-len(self.space) - 1 :]
        require.shape_rule(self.tensor, 0 not in sample, "but only the batch may be empty")

    def require_indexable(self, indices: Tensor) -> None:
        fits = indices.dtype is not I32 or math.prod(self.space) <= MAX_SETTING
        reason = f"whose planes are too large for {indices.name} of ACL_INT32"
        require.shape_rule(self.tensor, fits, reason)

    def require_space(self) -> None:
        require.shape_rule(self.tensor, 0 not in self.space, "but no spatial axis may be empty")


def wanted(outputMask: BoolArray, **gradients: Tensor | None) -> list[Tensor | None]:
    """The gradients, with None for each that the mask leaves out."""
    mask = outputMask.values
    require.value(
        "outputMask", mask, len(mask) == len(gradients), f"but must hold {len(gradients)} values"
    )
    return [
        require.present(name, tensor, f"when outputMask[{at}] is set") if mask[at] else None
        for at, (name, tensor) in enumerate(gradients.items())
    ]
