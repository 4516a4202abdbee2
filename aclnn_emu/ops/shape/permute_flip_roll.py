"""Putting the elements of one tensor in another order, or in another shape."""

import math
from collections.abc import Sequence
from typing import Annotated

from aclnn_emu.ops.shared.arguments import MOVABLE, NUMBERS, REALS, Ints, with_bf16
from aclnn_emu.ops.shared.data_movement import as_nd, only_copies, reserve_for_transpose
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C128,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    U32,
    WIDE_UNSIGNED,
)
from emu_core.calls.c_types import Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.shape import movement as kernels

_FLIPPABLE = with_bf16(NUMBERS).also({A950: WIDE_UNSIGNED})
_FLATTENABLE = with_bf16((REALS | WIDE_UNSIGNED) - {F64})
_SHUFFLED = DTypes(NUMBERS | {BF16})
_ROLLABLE = with_bf16({F16, F32, I8, U8, I32, U32, I64, BOOL}, newer={I16})


@phase_one("aclnn_permute.h", on=TRAINERS)
def aclnnPermuteGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(MOVABLE)],
    dims: Ints,
    out: Annotated[Tensor, Out(MOVABLE)],
) -> None:
    """self with its axes in the order dims."""
    require.same_dtype(out, self)
    require.rank(self)
    rank = len(self.shape)
    require.rank(out, rank, rank)
    require.sizes(dims, rank, -rank, rank - 1)
    require.axes(self, "dims", dims.values)
    if not self.size:
        with require.found_late(True):
            require.shape_rule(out, not out.size, "but must be empty, as self is")
        return
    require.shape_unless_single(out, [self.shape[dim] for dim in dims.values])
    require.format_carries_over(self, out)
    plan.launch(kernels.transpose, plan.moved(self), dims.values, out=plan.result(out))
    reserve_for_transpose(plan, self.shape, tuple(dim % rank for dim in dims.values), self.dtype)


@phase_one("aclnn_flip.h", on=NEWER)
def aclnnFlipGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_FLIPPABLE)],
    dims: Ints,
    out: Annotated[Tensor, Out(_FLIPPABLE)],
) -> None:
    """self, reversed along each of dims."""
    require.same_dtype_and_shape(out, self)
    require.rank(self)
    axes = require.axes(self, "dims", dims.values) if dims.values else ()
    if self.size:
        plan.launch(kernels.flip, plan.moved(self), axes, out=plan.result(out))
        plan.reserve(plan.soc.regbase and self.dtype is not C128)


@phase_one("aclnn_flatten.h", on=Family)
def aclnnFlattenGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_FLATTENABLE)],
    axis: Int64,
    out: Annotated[Tensor, Out(_FLATTENABLE)],
) -> None:
    """self as a matrix, whose rows run over the axes before this one."""
    require.same_dtype(out, self)
    require.rank(self)
    (first,) = require.axes(self, "axis", [axis]) or [0]
    require.shape(out, [math.prod(self.shape[:first]), math.prod(self.shape[first:])])
    if self.size:
        plan.launch(kernels.reshape, plan.moved(self), out=plan.result(out))
        if plan.soc.regbase:
            only_copies(plan, as_nd(self, len(self.shape) != 2), out)


@phase_one("aclnn_channel_shuffle.h", on=TRAINERS)
def aclnnChannelShuffleGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_SHUFFLED)],
    groups: Int64,
    out: Annotated[Tensor, Out(_SHUFFLED)],
) -> None:
    """Cut axis 1 into groups, and deal out one channel from each in turn."""
    require.same_dtype(out, self)
    require.rank(self, 3, 7)
    require.shape(out, self.shape)
    divides = groups > 0 and self.shape[1] % groups == 0
    require.value("groups", groups, divides, f"but must divide the {self.shape[1]} channels")
    if self.size:
        source, result = plan.moved(self), plan.result(out)
        plan.launch(kernels.shuffle_channels, source, groups, out=result)
        batch, channels, *rest = self.shape
        shape = (batch, groups, channels // groups, *rest)
        reserve_for_transpose(plan, shape, (0, 2, 1, *range(3, len(shape))), self.dtype)


@phase_one("aclnn_roll.h")
def aclnnRollGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(_ROLLABLE)],
    shifts: Ints,
    dims: Ints,
    out: Annotated[Tensor, Out(_ROLLABLE)],
) -> None:
    """x, rotated along each of dims. With none, its elements rotate as one run."""
    require.same_dtype_and_shape(out, x)
    require.rank(x)
    if len(shifts.values) != (wanted := len(dims.values) or 1):
        raise Problem(Rule.INVALID_VALUE, "shifts", shifts.values, f"but must hold {wanted} values")
    if x.size:
        require.sizes(dims, len(dims.values), -len(x.shape), len(x.shape) - 1)
        plan.launch(kernels.roll, plan.moved(x), shifts.values, dims.values, out=plan.result(out))
        require.format_carries_over(x, out)
        if x.shape:
            plan.reserve(plan.soc.regbase)
            if x.dtype is BOOL or not (plan.soc.regbase or _rolls_at_once(x, dims.values)):
                plan.temporary(x, "x between its steps")


def _rolls_at_once(x: Tensor, dims: Sequence[int]) -> bool:
    """Before the 950 each axis in turn is transposed to the front and rolled there."""
    axes = [dim % len(x.shape) for dim in dims]
    return axes in ([], [0]) or (x.shape[:-1] == (1,) and 1 in axes)
