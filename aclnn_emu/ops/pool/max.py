"""Maximum pooling over a sliding window."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import IndexOut, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.layers import (
    CHANNELS_FIRST,
    ND,
    Planes,
    Shape,
    each_axis,
    one_or_each,
    pooling_window,
    require_fitting_format,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, TRAINERS, TRAINING, USUAL
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I32, I64, INTEGERS, U16, DType
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int64
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.pool import layers as kernels
from emu_core.kernels.pool.pooling import PoolWindow

_POOLABLE = DTypes({F16}, on={A2: {F32}, A3: {F32}, A950: INTEGERS | {F32, BF16, U16}})
_GRADIENTS = DTypes({F32}, on={A950: {F16, BF16}})
_MASKABLE = DTypes({F32}, on={A2: {F16, BF16}, A3: {F16, BF16}, TRAINING: {F16}})
_MASK = DTypes({I8})
_CHANNELS_LAST = {2: aclFormat.ACL_FORMAT_NHWC, 3: aclFormat.ACL_FORMAT_NDHWC}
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
    if not self.size:
        return
    long = plan.soc.dav_2201 and max(size) > 1000 and edges[:2] == edges[2:]
    if plan.soc.regbase:
        with require.found_late(True):
            short = all(pad < n for pad, n in zip(edges, size * 2, strict=True))
            require.value("pads", pads.values, short, "but each must be less than the window")
            if len(self.shape) == 4:
                require.format_among(self, ND, CHANNELS_FIRST[4])
    _choose_kernel(plan, self, tiled=not (plan.soc.regbase or long))
    plan.launch(kernels.maximum, plan.dense(self), window, extents, out=plan.result(out))


@phase_one("aclnn_max_pool2d_with_indices.h", on=NEWER, exclusive=True, reserves=NEWER)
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
    window = _window(plan, 2, kernelSize, stride, padding, dilation)
    _forward(plan, self, window, ceilMode, out, indices)
    if plan.soc.regbase or len(self.shape) == 4:
        require.format_carries_over(out, indices)


@phase_one("aclnn_max_pool3d_with_argmax.h", on=NEWER, exclusive=True, reserves=NEWER)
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
    window = _window(plan, 3, kernelSize, stride, padding, dilation)
    require.same_dtype_and_format(out, self)
    require.same_format(indices, self)
    require.rank(self, 4, 5)
    if plan.soc.regbase:
        require.format_among(self, ND, CHANNELS_FIRST[4], CHANNELS_FIRST[5], _CHANNELS_LAST[3])
    if self.size:
        _forward(plan, self, window, ceilMode, out, indices)


@phase_one("aclnn_max_pool2d_with_indices_backward.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: Annotated[Tensor, In(_GRADIENTS)],
    self: UpToF32In,
    indices: Annotated[Tensor, In(PLACES, unchecked=DTypes((), on={A2: {I8}, A3: {I8}}))],
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceilMode: CBool,
    gradInput: UpToF32Out,
) -> None:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
    window = _window(plan, 2, kernelSize, stride, padding, dilation)
    _extents(planes := _planes(plan, self, window), gradOutput, window, ceilMode)
    require.rank(indices, 3, 4)
    with require.found_late(True):
        require.shape(indices, gradOutput.shape)
    require_gradients(planes, gradOutput, indices, gradInput)
    route_back(plan, planes, gradOutput, indices, gradInput)


@phase_one("aclnn_max_pool3d_with_argmax_backward.h", on=NEWER, exclusive=True, reserves=NEWER)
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
    planes = Planes(self, 3)  # unlike the forward pass, it never takes the channels to be last
    require_gradients(planes, gradOutput, indices, gradInput)
    if not require.any_empty(gradOutput, self):
        with require.found_late(True):
            _extents(planes, gradOutput, window, ceilMode)
        route_back(plan, planes, gradOutput, indices, gradInput)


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
    extents = _extents(_planes(plan, self, window), out, window, ceilMode)
    require.shape(indices, _mask_shape(out, window))
    if ceilMode and plan.soc.family is INFERENCE:
        axes = zip(
            self.shape[-2:], extents, window.size, window.stride, window.leading, strict=True
        )
        covered = all((m - 1) * s + k >= n + 2 * p for n, m, k, s, p in axes)
        reason = f"but on {plan.soc.name} ceilMode may not start a window past the end of self"
        require.value("stride", stride.values, covered, reason)
    _place_mask(plan, self, indices, window)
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
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):  # as if the array were NULL
        size = kernelSize.values
        require.value("kernelSize", size, len(size) in (1, 2), "but must hold 1 or 2 values")
    window = _window(plan, 2, kernelSize, stride, padding, dilation)
    require.same_dtype_and_format(gradInput, self)
    require.shape(gradInput, self.shape)
    _extents(_planes(plan, self, window), gradOutput, window, ceilMode)
    # aclnn_max_pool2d_with_indices_backward.cpp drops its verdict on the mask's shape.
    require.plain_formats(indices)
    require.rank(indices, 3, 4)
    if indices.size < math.prod(shape := _mask_shape(gradOutput, window)):
        require.shape(indices, shape)
    _place_mask(plan, self, indices, window)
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
    channels_last = x.format is _CHANNELS_LAST[len(window.size)]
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


def _mask_shape(y: Tensor, window: PoolWindow) -> Shape:
    blocks = -(-math.prod(y.shape[-2:]) // 16) + 1
    return *y.shape[:-2], math.prod(window.size), 32 * blocks


def _place_mask(plan: Plan, x: Tensor, mask: Tensor, window: PoolWindow) -> None:
    require.value("indices' stride", mask.strides, mask.is_packed, "but a mask must be contiguous")
    if x.size:
        _choose_kernel(plan, x, tiled=window.size == (1, 1) or not plan.soc.dav_2201)
        if mask.offset:
            reason = "which hardware ignores: it takes the mask to be at the start of its storage"
            problem = Problem(Rule.UNRELIABLE_INPUT, "indices' offset", mask.offset, reason)
            plan.findings.append(problem)


def _choose_kernel(plan: Plan, x: Tensor, tiled: bool) -> None:
    """The older kernels work on tiles, which only NCHW converts to, although the pages have ND."""
    require_fitting_format(x)
    if not tiled:
        plan.reserve()
        return
    if len(x.shape) == 4:
        with require.found_late(True):
            require.format_among(x, CHANNELS_FIRST[4])
    plan.temporary(x, f"{x.name} in tiles")


def _masked_type(plan: Plan, x: Tensor) -> DType:
    return F16 if plan.soc.compares_in_f16 else x.dtype


def _forward(
    plan: Plan, x: Tensor, window: PoolWindow, round_up: bool, y: Tensor, indices: Tensor
) -> None:
    planes = _planes(plan, x, window)
    extents, axes = _extents(planes, y, window, round_up), planes.axes
    require.shape(indices, y.shape)
    with require.found_late(True):
        planes.require_indexable(indices)
    if x.size:
        require_fitting_format(y)
    outs = plan.result(y, axes=axes), plan.result(indices, axes=axes)
    plan.launch(kernels.maximum_with_places, plan.dense(x, axes=axes), window, extents, out=outs)


def require_gradients(planes: Planes, dy: Tensor, indices: Tensor, dx: Tensor) -> None:
    require.rank(dy, len(planes.space) + 1, len(planes.space) + 2)
    require.same_dtype_and_format(dy, planes.tensor)
    require.same_dtype_and_format(dx, planes.tensor)
    require.shape(dx, planes.tensor.shape)
    require.shape(indices, dy.shape)
    require.plain_formats(indices)
    planes.require_indexable(indices)


def route_back(plan: Plan, planes: Planes, dy: Tensor, indices: Tensor, dx: Tensor) -> None:
    """The gradient of any maximum whose places are known."""
    if dx.size:
        require_fitting_format(dx)
    inputs = plan.dense(dy, axes=planes.axes), plan.dense(indices, axes=planes.axes)
    plan.launch(
        kernels.add_at_places, *inputs, len(planes.space), out=plan.result(dx, axes=planes.axes)
    )
