"""Gated linear units: one half of an axis, scaled by a function of the other."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    ConstOut,
    FloatIn,
    UpToF32In,
    UpToF32Out,
    with_bf16,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from emu_core.calls.c_types import CBool, CChars, Int64
from emu_core.kernels.activation import curves, glu
from emu_core.kernels.elementwise import special

GluOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS), const=True)]


@phase_one("aclnn_glu.h")
def aclnnGluGetWorkspaceSize(plan: Plan, self: FloatIn, dim: Int64, out: GluOut) -> None:
    """The first half of self along dim, times the sigmoid of the second."""
    axis = halved_axis(self, dim, out)
    x, result = plan.dense(self), plan.result(out, self.dtype)
    plan.launch(glu.gated, x, axis, special.sigmoid, False, out=(result, None))


@phase_one("aclnn_glu_backward.h")
def aclnnGluBackwardGetWorkspaceSize(
    plan: Plan, gradOut: FloatIn, self: FloatIn, dim: Int64, out: GluOut
) -> None:
    """The gated linear unit's gradient, for both halves."""
    require.same_dtype([gradOut, out], self)
    axis = halved_axis(self, dim, gradOut)
    require.shape(out, self.shape)
    dy, x = plan.dense(gradOut), plan.dense(self)
    plan.launch(glu.glu_gradient, dy, x, axis, out=plan.result(out))


def halved_axis(x: Tensor, dim: int, half: Tensor) -> int:
    require.rank(x, 1)
    (axis,) = require.axes(x, "dim", [dim])
    require.shape_rule(x, x.shape[axis] % 2 == 0, f"but axis {axis} must be even")
    require.shape(half, [n // 2 if a == axis else n for a, n in enumerate(x.shape)])
    return axis


_MAX_GELU_MUL_WIDTH, _MAX_GELU_MUL_ROWS = 1024, 200_000
_GELUS = {"none": special.gelu, "tanh": special.gelu_tanh}


@phase_one("aclnn_swi_glu.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnSwiGluGetWorkspaceSize(plan: Plan, x: UpToF32In, dim: Int64, out: ConstOut) -> None:
    """The first half of x along dim, through swish, times the second half."""
    axis = _halved(x, dim, out)
    plan.launch(glu.gated, plan.dense(x), axis, curves.swish, True, out=(plan.result(out), None))


@phase_one("aclnn_swi_glu_grad.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnSwiGluGradGetWorkspaceSize(
    plan: Plan, yGrad: UpToF32In, x: UpToF32In, dim: Int64, out: ConstOut
) -> None:
    """The gradient of aclnnSwiGlu's x."""
    axis = _halved(x, dim, yGrad)
    require.same_dtype_and_shape(out, x)
    inputs = plan.dense(yGrad), plan.dense(x)
    plan.launch(glu.swiglu_gradient, *inputs, axis, out=plan.result(out))


@phase_one("aclnn_geglu.h", on=NEWER | {INFERENCE}, exclusive=True)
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
    axis = _halved(self, dim, out, outGelu)
    gelu = (special.gelu, special.gelu_tanh)[require.one_of("approximate", approximate, (0, 1))]
    results = plan.result(out), plan.result(outGelu)
    plan.launch(glu.gated, plan.dense(self), axis, gelu, activateLeft, out=results)


@phase_one("aclnn_gelu_mul.h", on=NEWER, exclusive=True)
def aclnnGeluMulGetWorkspaceSize(
    plan: Plan, input: UpToF32In, approximateOptional: CChars | None, out: ConstOut
) -> None:
    """The GELU of the first half of each row, times the second half. Exact unless "tanh"."""
    mode = "none" if approximateOptional is None else approximateOptional
    gelu = _GELUS[require.one_of("approximateOptional", mode, _GELUS)]
    require.rank(input, 2, 8)
    axis = _halved(input, -1, out)
    *outer, width = input.shape
    reason = f"but its last axis may be at most {_MAX_GELU_MUL_WIDTH} long"
    require.shape_rule(input, width <= _MAX_GELU_MUL_WIDTH, reason)
    reason = f"but may have at most {_MAX_GELU_MUL_ROWS} rows"
    require.shape_rule(input, math.prod(outer) <= _MAX_GELU_MUL_ROWS, reason)
    if input.size:
        results = plan.result(out), None
        plan.launch(glu.gated, plan.dense(input), axis, gelu, True, out=results)


def _halved(x: Tensor, dim: int, *halves: Tensor) -> int:
    """The axis along which each of `halves` is half as long as x."""
    for half in halves:
        require.same_dtype(half, x)
        axis = halved_axis(x, dim, half)
    return axis
