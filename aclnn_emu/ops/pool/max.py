"""Maximum pooling over a sliding window."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import IndexOut, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.layers import (
    CHANNELS_LAST,
    Planes,
    Shape,
    each_axis,
    one_or_each,
    pooling_window,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, TRAINERS, TRAINING, USUAL
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I32, I64, INTEGERS, U16, DType
from emu_core.calls.c_types import CBool, Int64
from emu_core.findings.problem import show
from emu_core.kernels.pool import layers as kernels
from emu_core.kernels.pool.pooling import PoolWindow

_POOLABLE = DTypes({F16}, on={A2: {F32}, A3: {F32}, A950: INTEGERS | {F32, BF16, U16}})
_GRADIENTS = DTypes({F32}, on={A950: {F16, BF16}})
_MASKABLE = DTypes({F32}, on={A2: {F16, BF16}, A3: {F16, BF16}, TRAINING: {F16}})
_MASK = DTypes({I8})
PLACES = DTypes({I32}, on={A950: {I64}})

PlacesIn: TypeAlias = Annotated[Tensor, In(PLACES)]
PlacesOut: TypeAlias = Annotated[Tensor, Out(PLACES)]


@phase_one("aclnn_max_pool.h", on=TRAINERS)
def aclnnMaxPoolGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_POOLABLE)],
    kernelShape: Ints,
    strides: Ints,
    autoPad: Int64,
    pads: Ints,
    dilations: Ints,
    ceilMode: Int64,
    out: Annotated[Tensor, Out(_POOLABLE)],
) -> None:
    """Each window's greatest value. Four pads are top, left, bottom and right."""
    require.one_of("autoPad", autoPad, [0])
    require.one_of("dilations", tuple(dilations.values), [(1,) * n for n in (0, 1, 2, 4)])
    size = one_or_each(kernelShape, 2, 1)
    edges = each_axis(pads, 4, 0) if len(pads.values) == 4 else one_or_each(pads, 2, 0, (0, 0)) * 2
    fits = edges[0] + edges[2] <= size[0] and edges[1] + edges[3] <= size[1]
    require.value(
        "pads", pads.values, fits, f"but an axis's two may not exceed the window's {show(size)}"
    )
    window = PoolWindow(size, one_or_each(strides, 2, 1, (1, 1)), edges[:2], edges[2:])
    extents = _extents(Planes(self, 2), out, window, bool(ceilMode))
    plan.launch(kernels.maximum, plan.dense(self), window, extents, out=plan.result(out))


@phase_one("aclnn_max_pool2d_with_indices.h", on=NEWER, exclusive=True)
def aclnnMaxPool2dWithIndicesGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    out: UpToF32Out,
    indices: IndexOut,
) -> None:
    """Each window's greatest value, and the flat index in its plane of the first such."""
    _forward(
        plan, self, _window(plan, 2, kernelSize, stride, padding, dilation), ceilMode, out, indices
    )


@phase_one("aclnn_max_pool3d_with_argmax.h", on=NEWER, exclusive=True)
def aclnnMaxPool3dWithArgmaxGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    out: UpToF32Out,
    indices: PlacesOut,
) -> None:
    """Each window's greatest value, and the flat index in its plane of the first such."""
    _forward(
        plan, self, _window(plan, 3, kernelSize, stride, padding, dilation), ceilMode, out, indices
    )


@phase_one("aclnn_max_pool2d_with_indices_backward.h", on=NEWER, exclusive=True)
def aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: Annotated[Tensor, In(_GRADIENTS)],
    self: UpToF32In,
    indices: PlacesIn,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    gradInput: UpToF32Out,
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    window = _window(plan, 2, kernelSize, stride, padding, dilation)
    _backward(plan, gradOutput, self, indices, window, ceilMode, gradInput)


@phase_one("aclnn_max_pool3d_with_argmax_backward.h", on=NEWER, exclusive=True)
def aclnnMaxPool3dWithArgmaxBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    indices: PlacesIn,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    gradInput: UpToF32Out,
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    window = _window(plan, 3, kernelSize, stride, padding, dilation)
    _backward(plan, gradOutput, self, indices, window, ceilMode, gradInput)


@phase_one("aclnn_max_pool2d_with_indices.h", on=USUAL - {A950}, exclusive=True)
def aclnnMaxPool2dWithMaskGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_MASKABLE)],
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    out: UpToF32Out,
    indices: Annotated[Tensor, Out(_MASK)],
) -> None:
    """Each window's greatest value, and a record of its place that only the gradient can read."""
    window = _window(plan, 2, kernelSize, stride, padding, dilation)
    extents = _masked_extents(plan, self, out, indices, window, ceilMode)
    x, y = plan.dense(self, _masked_type(plan, self)), plan.result(out)
    mask = plan.filled(indices)
    if window.size == (1, 1):  # there is no choice to record, and no room for one
        plan.launch(kernels.maximum, x, window, extents, out=y)
    else:
        plan.launch(kernels.maximum_with_packed_places, x, window, extents, out=(y, mask))


@phase_one("aclnn_max_pool2d_with_indices_backward.h", on={A2, A3, TRAINING}, exclusive=True)
def aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: Annotated[Tensor, In(_MASKABLE)],
    self: UpToF32In,
    indices: Annotated[Tensor, In(_MASK)],
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    gradInput: UpToF32Out,
) -> None:
    """Adds each element of gradOutput at the place that aclnnMaxPool2dWithMask recorded."""
    window = _window(plan, 2, kernelSize, stride, padding, dilation)
    _masked_extents(plan, self, gradOutput, indices, window, ceilMode)
    require.same_dtype_and_format(gradInput, self)
    require.shape(gradInput, self.shape)
    dy, dx = plan.dense(gradOutput, _masked_type(plan, self)), plan.result(gradInput)
    mask = plan.dense(indices)
    if window.size == (1, 1):
        plan.launch(kernels.average_gradient, dy, window, self.shape[-2:], False, 1, out=dx)
    else:
        plan.launch(kernels.add_at_packed_places, dy, mask, 2, out=dx)


def _window(
    plan: Plan,
    rank: int,
    kernelSize: IntArray,
    stride: IntArray,
    padding: IntArray,
    dilation: IntArray,
) -> PoolWindow:
    gaps = one_or_each(dilation, rank, 1)
    allowed = plan.soc.regbase or max(gaps) == 1
    require.value("dilation", dilation.values, allowed, f"but {plan.soc.name} takes only 1")
    return pooling_window(rank, kernelSize, stride, padding, gaps)


def _planes(plan: Plan, x: Tensor, window: PoolWindow) -> Planes:
    channels_last = x.format in CHANNELS_LAST
    allowed = plan.soc.channels_last or not channels_last
    require.value(
        f"{x.name}'s format", x.format, allowed, f"but {plan.soc.name} needs the channels first"
    )
    return Planes(x, len(window.size), channels_last)


def _extents(planes: Planes, y: Tensor, window: PoolWindow, round_up: bool) -> Shape:
    planes.require_filled()
    require.same_dtype_and_format(y, planes.tensor)
    require.shape(y, planes.resized(extents := planes.pooled(window, round_up)))
    return extents


def _masked_extents(
    plan: Plan, x: Tensor, y: Tensor, mask: Tensor, window: PoolWindow, round_up: bool
) -> Shape:
    extents = _extents(_planes(plan, x, window), y, window, round_up)
    blocks = -(-math.prod(extents) // 16) + 1
    require.shape(mask, (*x.shape[:-2], math.prod(window.size), 32 * blocks))
    require.value("indices' stride", mask.strides, mask.is_packed, "but a mask must be contiguous")
    return extents


def _masked_type(plan: Plan, x: Tensor) -> DType:
    return F16 if plan.soc.compares_in_f16 else x.dtype


def _forward(
    plan: Plan, x: Tensor, window: PoolWindow, round_up: bool, y: Tensor, indices: Tensor
) -> None:
    planes = _planes(plan, x, window)
    extents, axes = _extents(planes, y, window, round_up), planes.axes
    require.shape(indices, y.shape)
    planes.require_indexable(indices)
    outs = plan.result(y, axes=axes), plan.result(indices, axes=axes)
    plan.launch(kernels.maximum_with_places, plan.dense(x, axes=axes), window, extents, out=outs)


def _backward(
    plan: Plan,
    dy: Tensor,
    x: Tensor,
    indices: Tensor,
    window: PoolWindow,
    round_up: bool,
    dx: Tensor,
) -> None:
    planes = _planes(plan, x, window)
    _extents(planes, dy, window, round_up)
    route_back(plan, planes, dy, indices, dx)


def route_back(plan: Plan, planes: Planes, dy: Tensor, indices: Tensor, dx: Tensor) -> None:
    """The gradient of any maximum whose places are known."""
    require.same_dtype_and_format(dx, planes.tensor)
    require.shape(dx, planes.tensor.shape)
    require.shape(indices, dy.shape)
    require.plain_formats(indices)
    planes.require_indexable(indices)
    inputs = plan.dense(dy, axes=planes.axes), plan.dense(indices, axes=planes.axes)
    plan.launch(
        kernels.add_at_places, *inputs, len(planes.space), out=plan.result(dx, axes=planes.axes)
    )
