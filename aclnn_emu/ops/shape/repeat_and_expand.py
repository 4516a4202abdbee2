"""Repeating a tensor, or each of its elements or slices."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    NUMBERS,
    REALS,
    IndexIn,
    IndexOut,
    Ints,
    UpToF32In,
    with_bf16,
)
from aclnn_emu.ops.shared.indices import WITH_WIDE_ON_950, Values, axis_of, with_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    BYTE_FLOATS,
    F16,
    F32,
    F64,
    I8,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
)
from emu_core.calls.c_types import Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise.pointwise import copy
from emu_core.kernels.index import gather as kernels
from emu_core.kernels.shape import movement

RepeatedIn: TypeAlias = Annotated[Tensor, In(with_bf16(REALS - {F64}).also(WITH_WIDE_ON_950))]


@phase_one("aclnn_repeat_interleave.h", on=NEWER)
def aclnnRepeatInterleaveGetWorkspaceSize(
    plan: Plan, self: RepeatedIn, repeats: IndexIn, outputSize: Int64, out: Values
) -> None:
    """Each element of the flattened self, as many times as repeats has for it, or for all."""
    _repeat(plan, self, repeats, None, outputSize, out)


@phase_one("aclnn_repeat_interleave.h", on=NEWER)
def aclnnRepeatInterleaveWithDimGetWorkspaceSize(
    plan: Plan, self: RepeatedIn, repeats: IndexIn, dim: Int64, outputSize: Int64, out: Values
) -> None:
    """Each slice along dim, as many times as repeats has for it, or for all."""
    _repeat(plan, self, repeats, dim, outputSize, out)


@phase_one("aclnn_repeat_interleave.h", on=NEWER)
def aclnnRepeatInterleaveIntGetWorkspaceSize(
    plan: Plan, self: RepeatedIn, repeats: Int64, outputSize: Int64, out: Values
) -> None:
    """Each element of the flattened self, repeats times."""
    _repeat(plan, self, repeats, None, outputSize, out)


@phase_one("aclnn_repeat_interleave.h", on=NEWER)
def aclnnRepeatInterleaveIntWithDimGetWorkspaceSize(
    plan: Plan, self: RepeatedIn, repeats: Int64, dim: Int64, outputSize: Int64, out: Values
) -> None:
    """Each slice along dim, repeats times."""
    _repeat(plan, self, repeats, dim, outputSize, out)


def _repeat(
    plan: Plan, self: Tensor, repeats: Tensor | int, dim: int | None, total: int, out: Tensor
) -> None:
    require.same_dtype(out, self)
    require.rank(self, least=0 if dim is None else 1)
    axis = None if dim is None else axis_of(self, dim)
    shape = (self.size,) if axis is None else self.shape
    extent = shape[axis or 0]
    if isinstance(repeats, int):
        require.value("repeats", repeats, repeats >= 0, "but may not be negative")
    else:
        _require_counts(repeats, extent)
    if not self.size or not (out.size if dim is None else total):
        return
    if repeats == 1:  # a copy, for which outputSize is not looked at
        total = extent
    require.shape(out, with_axis(shape, axis or 0, total))
    if isinstance(repeats, int):
        reason = f"but {extent} repeated {repeats} times make {extent * repeats}"
        require.value("outputSize", total, total == extent * repeats, reason)
    source = plan.moved(self)
    counts = repeats if isinstance(repeats, int) else plan.indices(repeats)
    plan.launch(kernels.repeat_interleave, source, axis, counts, out=plan.result(out))


def _require_counts(repeats: Tensor, extent: int) -> None:
    require.rank(repeats, most=1)
    require.shape_rule(repeats, repeats.size in (1, extent), f"but must hold 1 count or {extent}")


@phase_one("aclnn_repeat_interleave.h", on=NEWER)
def aclnnRepeatInterleaveTensorGetWorkspaceSize(
    plan: Plan, repeats: IndexIn, outputSize: Int64, out: IndexOut
) -> None:
    """Each place i of repeats, repeats[i] times."""
    require.same_dtype(out, repeats)
    if repeats.size:
        require.rank(repeats, 1, 1)
    if not require.any_empty(repeats, out):
        require.shape(out, (outputSize,))
        plan.launch(kernels.repeat_interleave_indices, plan.dense(repeats), out=plan.result(out))


@phase_one("aclnn_repeat_interleave_grad.h", on={A950})
def aclnnRepeatInterleaveGradGetWorkspaceSize(
    plan: Plan,
    yGrad: UpToF32In,
    repeats: IndexIn,
    axis: Int64,
    out: Annotated[Tensor, Out(const=True)],
) -> None:
    """The sum of each run of repeats[i] slices along the axis. out may have any shape."""
    require.same_dtype(out, yGrad)
    require.rank(yGrad)
    axis = axis_of(yGrad, axis, "axis")
    if not out.size:
        return
    across = math.prod(with_axis(yGrad.shape, axis))
    whole = across > 0 and out.size % across == 0
    with require.found_by_tiling():
        require.shape_rule(out, whole, f"but must hold whole slices of {across} elements")
        _require_counts(repeats, extent := out.size // across)
    dy, counts = plan.dense(yGrad), plan.dense(repeats)
    plan.launch(kernels.repeat_interleave_gradient, dy, axis, counts, extent, out=plan.result(out))


_EXPANDABLE = with_bf16({F16, F32, I8, U8, I32, I64, BOOL})
_REPEATABLE = DTypes(
    NUMBERS | {BF16, U32, U64},
    on={A2: {U16}, A3: {U16}, INFERENCE: {U16}, A950: BYTE_FLOATS | {U16}},
)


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
        plan.launch(movement.tile, plan.moved(self), counts, out=plan.result(out))
