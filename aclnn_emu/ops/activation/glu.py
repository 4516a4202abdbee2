"""Gated linear units: one half of an axis, scaled by a function of the other."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    ConstOut,
    FloatIn,
    LongIn,
    UpToF32In,
    UpToF32Out,
    with_bf16,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER, Family
from aclnn_emu.vendor.dtypes import F16, F32, F64, NUMPY
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.kernels.activation import curves, glu
from emu_core.kernels.elementwise import special

GluOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS), const=True)]


@phase_one("aclnn_glu.h")
def aclnnGluGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: GluOut) -> None:
    """The first half of self along dim, times the sigmoid of the second."""
    axis = halved_axis(self, dim, out)
    x, result = plan.dense(self), plan.result(out, self.dtype)
    plan.launch(glu.gated, x, axis, special.sigmoid, False, out=(result, None))
    if plan.soc.family not in NEWER or self.dtype is F64:
        plan.temporary(self, "the halves of self")
    else:
        plan.reserve(self.size > 0)


@phase_one("aclnn_glu_backward.h")
def aclnnGluBackwardGetWorkspaceSize(
    plan: Plan, gradOut: FloatIn, self: FloatIn, dim: Int64, out: GluOut
) -> None:
    """The gated linear unit's gradient, for both halves. In bfloat16 each step is rounded."""
    require.same_dtype([gradOut, out], self)
    axis = halved_axis(self, dim, gradOut)
    require.shape(out, self.shape)
    dtype = F32 if self.dtype is F16 else self.dtype
    dy, x = plan.dense(gradOut, dtype), plan.dense(self, dtype)
    plan.temporary(self, "the halves of self", dtype)
    plan.temporary(self, "the halves of the gradient", dtype)
    plan.launch(glu.glu_gradient, dy, x, axis, out=plan.result(out, dtype))


def halved_axis(x: Tensor, dim: int, half: Tensor) -> int:
    require.rank(x, 1)
    (axis,) = require.axes(x, "dim", [dim])
    require.shape_rule(x, x.shape[axis] % 2 == 0, f"but axis {axis} must be even")
    require.shape(half, [n // 2 if a == axis else n for a, n in enumerate(x.shape)])
    return axis


_MAX_GELU_MUL_WIDTH, _MAX_GELU_MUL_ROWS = 1024, 200_000
_MAX_GROUPS = 1024
_GELUS = {"none": glu.floored_gelu, "tanh": special.gelu_tanh}


@phase_one("aclnn_swi_glu.h", on=NEWER | {INFERENCE}, exclusive=True, reserves=Family)
def aclnnSwiGluGetWorkspaceSize(plan: Plan, x: UpToF32In, dim: Int64, out: ConstOut) -> None:
    """The first half of x along dim, through swish, times the second half."""
    axis = _swiglu_axis(plan, x, dim, out)
    plan.launch(glu.gated, plan.dense(x), axis, curves.swish, True, out=(plan.result(out), None))


@phase_one("aclnn_swi_glu_grad.h", on=NEWER | {INFERENCE}, exclusive=True, reserves=Family)
def aclnnSwiGluGradGetWorkspaceSize(
    plan: Plan, yGrad: UpToF32In, x: UpToF32In, dim: Int64, out: ConstOut
) -> None:
    """The gradient of aclnnSwiGlu's x."""
    require.same_dtype(out, x)
    axis = _swiglu_axis(plan, x, dim, yGrad)
    with require.found_by_tiling():
        require.shape(out, x.shape)
    inputs = plan.dense(yGrad), plan.dense(x)
    plan.launch(glu.swiglu_gradient, *inputs, axis, out=plan.result(out))


@phase_one("aclnn_geglu.h", on=NEWER | {INFERENCE}, exclusive=True, reserves=Family)
def aclnnGeGluV3GetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    dim: Int64,
    approximate: Int64,
    activateLeft: CBool,
    out: UpToF32Out,
    outGelu: UpToF32Out,
) -> None:
    """One half of self along dim times the GELU of the other, which outGelu gets."""
    _geglu(plan, self, dim, approximate, activateLeft, out, outGelu)


@phase_one("aclnn_geglu.h", on=NEWER | {INFERENCE}, exclusive=True, reserves=Family)
def aclnnGeGluGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    dim: Int64,
    approximate: Int64,
    out: UpToF32Out,
    outGelu: UpToF32Out,
) -> None:
    """The first half of self along dim times the GELU of the second, which outGelu gets."""
    _geglu(plan, self, dim, approximate, False, out, outGelu)


@phase_one("aclnn_geglu_backward.h", on=NEWER | {INFERENCE}, exclusive=True, reserves=Family)
def aclnnGeGluV3BackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    gelu: UpToF32In,
    dim: Int64,
    approximate: Int64,
    activateLeft: CBool,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnGeGluV3, from its input and its outGelu."""
    _geglu_backward(plan, gradOutput, self, gelu, dim, approximate, activateLeft, gradInput)


@phase_one("aclnn_geglu_backward.h", on=NEWER | {INFERENCE}, exclusive=True, reserves=Family)
def aclnnGeGluBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    gelu: UpToF32In,
    dim: Int64,
    approximate: Int64,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnGeGlu, from its input and its outGelu."""
    _geglu_backward(plan, gradOutput, self, gelu, dim, approximate, False, gradInput)


@phase_one("aclnn_clipped_swiglu.h", on=NEWER, exclusive=True, reserves=Family)
def aclnnClippedSwigluGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    groupIndexOptional: LongIn | None,
    dim: Int64,
    alpha: CDouble,
    limit: CDouble,
    bias: CDouble,
    interleaved: CBool,
    out: ConstOut,
) -> None:
    """a * sigmoid(alpha * a) * (b + bias), with a at most limit and b within limit of 0.

    A row is all the axes from dim on, and a and b are its halves, or its even and odd elements.
    groupIndexOptional has counts of rows. Rows beyond their sum are neither read nor written.
    """
    require.same_dtype(out, x)
    with require.found_by_tiling():
        rows = math.prod(x.shape[: halved_axis(x, dim, out)])
        require.rank([groupIndexOptional], 1, 1)
    require.value("limit", limit, limit > 0, "but must be positive")
    require.extents(_MAX_GROUPS, groupIndexOptional)
    for tensor in filter(None, (x, groupIndexOptional)):
        require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
    counts = plan.indices(groupIndexOptional) if groupIndexOptional else None
    values = plan.table(x) if counts else plan.dense(x)
    if counts:
        plan.looks_up(glu.counted_rows, values, counts, rows)
    options = alpha, limit, bias, interleaved
    plan.launch(glu.clipped_swiglu, values, counts, rows, *options, out=plan.result(out))


@phase_one("aclnn_gelu_mul.h", on=NEWER, exclusive=True, reserves=Family)
def aclnnGeluMulGetWorkspaceSize(
    plan: Plan, input: UpToF32In, approximateOptional: CChars | None, out: ConstOut
) -> None:
    """The GELU of the first half of each row, times the second half. Exact unless "tanh"."""
    require.same_dtype(out, input)
    mode = "none" if approximateOptional is None else approximateOptional
    with require.found_by_tiling():
        gelu = _GELUS[require.one_of("approximateOptional", mode, _GELUS)]
        require.rank(input, 2, 8)
        axis = halved_axis(input, -1, out)
        *outer, width = input.shape
        reason = f"but its last axis may be at most {_MAX_GELU_MUL_WIDTH} long"
        require.shape_rule(input, width <= _MAX_GELU_MUL_WIDTH, reason)
        reason = f"but may have at most {_MAX_GELU_MUL_ROWS} rows"
        require.shape_rule(input, math.prod(outer) <= _MAX_GELU_MUL_ROWS, reason)
    if input.size:
        results = plan.result(out), None
        plan.launch(glu.gated, plan.dense(input), axis, gelu, True, out=results)


def _geglu(
    plan: Plan, x: Tensor, dim: int, approximate: int, left: bool, out: Tensor, gelus: Tensor
) -> None:
    if x.size:
        require.same_dtype([out, gelus], x)
    axis = halved_axis(x, dim, out)
    require.shape(gelus, out.shape)
    gelu = (special.gelu, special.gelu_tanh)[require.one_of("approximate", approximate, (0, 1))]
    results = plan.result(out), plan.result(gelus)
    plan.launch(glu.gated, plan.dense(x), axis, gelu, left, out=results)


def _geglu_backward(
    plan: Plan,
    dy: Tensor,
    x: Tensor,
    gelus: Tensor,
    dim: int,
    approximate: int,
    left: bool,
    dx: Tensor,
) -> None:
    require.same_dtype([x, gelus, dx], dy)
    require.shape(gelus, dy.shape)
    require.shape(dx, x.shape)
    axis = halved_axis(x, dim, dy)
    require.one_of("approximate", approximate, (0, 1))
    if dy.size and plan.soc.family is INFERENCE:
        with require.found_late(True):
            require.one_of("approximate", approximate, [1])
    slope = special.gelu_tanh_slope if approximate else special.gelu_slope
    inputs = map(plan.dense, (dy, x, gelus))
    plan.launch(glu.gated_gradient, *inputs, axis, slope, left, out=plan.result(dx))


def _swiglu_axis(plan: Plan, x: Tensor, dim: int, half: Tensor) -> int:
    require.same_dtype(half, x)
    with require.found_by_tiling():
        axis = halved_axis(x, dim, half)
        if plan.soc.family is INFERENCE:
            run = math.prod(half.shape[axis:]) * NUMPY[x.dtype].itemsize
            reason = f"but from axis {axis} on, {plan.soc.name} needs a multiple of 64 bytes"
            require.shape_rule(half, run % 64 == 0, reason)
    return axis
