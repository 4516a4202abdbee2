"""Moving, repeating and padding the elements of one tensor."""

import math
from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import NUMBERS, REALS, AnyScalar, Ints, with_bf16
from aclnn_emu.ops.shared.elementwise import constant, fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one, phase_two
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    BYTE_FLOATS,
    C64,
    F8_E8M0,
    F16,
    F32,
    F64,
    HIF8,
    I8,
    I16,
    I32,
    I64,
    NUMPY,
    U8,
    U16,
    U32,
    U64,
    WIDE_UNSIGNED,
)
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise.math import copy
from emu_core.kernels.shape import movement as kernels

_MOVABLE = with_bf16(NUMBERS | WIDE_UNSIGNED).also({A950: BYTE_FLOATS})
_PADDABLE = _MOVABLE.also({A950: {F8_E8M0}})
_EXPANDABLE = with_bf16({F16, F32, I8, U8, I32, I64, BOOL})
_REPEATABLE = DTypes(
    NUMBERS | {BF16, U32, U64},
    on={A2: {U16}, A3: {U16}, INFERENCE: {U16}, A950: BYTE_FLOATS | {U16}},
)
_FLIPPABLE = with_bf16(NUMBERS).also({A950: WIDE_UNSIGNED})
_FLATTENABLE = with_bf16((REALS | WIDE_UNSIGNED) - {F64})
_SHUFFLED = DTypes(NUMBERS | {BF16})
_ROLLABLE = with_bf16({F16, F32, I8, U8, I32, U32, I64, BOOL}, newer={I16}).also({A950: {C64}})


@phase_one("aclnn_permute.h", on=TRAINERS)
def aclnnPermuteGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_MOVABLE)],
    dims: Ints,
    out: Annotated[Tensor, Out(_MOVABLE)],
) -> None:
    """self with its axes in the order dims."""
    require.same_dtype(out, self)
    require.rank(self)
    rank = len(self.shape)
    require.rank(out, rank, rank)
    require.sizes(dims, rank, -rank, rank - 1)
    require.axes(self, "dims", dims.values)
    require.shape_unless_single(out, [self.shape[dim] for dim in dims.values])
    if self.size:
        plan.launch(kernels.transpose, plan.moved(self), dims.values, out=plan.result(out))


aclnnPermute = phase_two(aclnnPermuteGetWorkspaceSize)


@phase_one("aclnn_flip.h", on=NEWER)
def aclnnFlipGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_FLIPPABLE)],
    dims: Ints,
    out: Annotated[Tensor, Out(_FLIPPABLE)],
) -> None:
    """self, reversed along each of dims."""
    require.same_dtype(out, self)
    require.shape(out, self.shape)
    require.rank(self)
    axes = require.axes(self, "dims", dims.values) if dims.values else ()
    if self.size:
        plan.launch(kernels.flip, plan.moved(self), axes, out=plan.result(out))


aclnnFlip = phase_two(aclnnFlipGetWorkspaceSize)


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


aclnnFlatten = phase_two(aclnnFlattenGetWorkspaceSize)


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


aclnnChannelShuffle = phase_two(aclnnChannelShuffleGetWorkspaceSize)


@phase_one("aclnn_expand.h")
def aclnnExpandGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_EXPANDABLE)],
    size: Ints,
    out: Annotated[Tensor, Out(_EXPANDABLE)],
) -> None:
    """self, broadcast to this size, which may not hold -1."""
    require.same_dtype(out, self)
    require.rank(out)
    require.shape(out, size.values)
    require.shape(out, require.broadcast(out, self))
    if out.size:
        plan.launch(copy, plan.moved(self), out=plan.result(out))


aclnnExpand = phase_two(aclnnExpandGetWorkspaceSize)


@phase_one("aclnn_repeat.h")
def aclnnRepeatGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_REPEATABLE)],
    repeats: Ints,
    out: Annotated[Tensor, Out(_REPEATABLE)],
) -> None:
    """self, tiled this many times along each axis. Further axes go in front."""
    require.same_dtype(out, self)
    counts = repeats.values
    if not len(self.shape) <= len(counts) <= require.MAX_RANK or min(counts, default=0) < 0:
        reason = f"but must hold {len(self.shape)} to {require.MAX_RANK} values, none negative"
        raise Problem(Rule.INVALID_VALUE, "repeats", counts, reason)
    if all(counts) and not require.any_empty(self, out):
        shape = (1,) * (len(counts) - len(self.shape)) + self.shape
        require.shape(out, [n * count for n, count in zip(shape, counts, strict=True)])
        with require.found_late(True):
            few = sum(count != 1 for count in counts[1:]) <= 3
            require.value("repeats", counts, few, "but past the first only 3 may differ from 1")
        plan.launch(kernels.tile, plan.moved(self), counts, out=plan.result(out))


aclnnRepeat = phase_two(aclnnRepeatGetWorkspaceSize)


@phase_one("aclnn_roll.h")
def aclnnRollGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(_ROLLABLE)],
    shifts: Ints,
    dims: Ints,
    out: Annotated[Tensor, Out(_ROLLABLE)],
) -> None:
    """x, rotated along each of dims. With none, its elements rotate as one run."""
    require.same_dtype(out, x)
    require.shape(out, x.shape)
    require.rank(x)
    if len(shifts.values) != (wanted := len(dims.values) or 1):
        raise Problem(Rule.INVALID_VALUE, "shifts", shifts.values, f"but must hold {wanted} values")
    if x.size:
        require.sizes(dims, len(dims.values), -len(x.shape), len(x.shape) - 1)
        plan.launch(kernels.roll, plan.moved(x), shifts.values, dims.values, out=plan.result(out))


aclnnRoll = phase_two(aclnnRollGetWorkspaceSize)


@phase_one("aclnn_constant_pad_nd.h")
def aclnnConstantPadNdGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_PADDABLE)],
    pad: Ints,
    value: AnyScalar,
    out: Annotated[Tensor, Out(_PADDABLE)],
) -> None:
    """self, padded before and after each axis, from the last. Negative padding crops."""
    require.same_dtype(out, self)
    if self.format is not aclFormat.ACL_FORMAT_ND:
        require.same_format(out, self)
    require.rank(self)
    amounts, rank = pad.values, len(self.shape)

    def refuse(reason: str) -> Problem:
        return Problem(Rule.INVALID_VALUE, "pad", amounts, reason)

    if len(amounts) % 2 or len(amounts) > 2 * rank:
        raise refuse(f"but must hold pairs, for at most {rank} axes")
    pairs = [(0, 0)] * (rank - len(amounts) // 2) + [
        *zip(amounts[::2], amounts[1::2], strict=True)
    ][::-1]
    shape = [n + before + after for n, (before, after) in zip(self.shape, pairs, strict=True)]
    if any(n + min(*pair, sum(pair)) < 0 for n, pair in zip(self.shape, pairs, strict=True)):
        raise refuse("which crops more than there is")
    require.shape(out, shape)
    if max(amounts, default=0) > 0 and 0 in shape[rank - len(amounts) // 2 :]:
        raise refuse("which pads, and yet leaves an axis empty")
    if self.dtype in BYTE_FLOATS | {F8_E8M0} and min(amounts, default=0) < 0:
        raise refuse(f"but {self.dtype.name} cannot be cropped")
    if self.dtype is HIF8 and value.value:
        raise Problem(Rule.NOT_EMULATED, "value", value.value, "but HiFloat8 is padded only with 0")
    ground = np.zeros((), NUMPY[HIF8]) if self.dtype is HIF8 else constant(value, self.dtype)
    if not self.size:
        fill(plan, out, ground)
    elif out.size:
        corner = [before for before, _ in pairs]
        source = plan.picked(self) if min(map(min, pairs), default=0) < 0 else plan.moved(self)
        plan.launch(kernels.pad, source, corner, ground, out=plan.result(out))


aclnnConstantPadNd = phase_two(aclnnConstantPadNdGetWorkspaceSize)
