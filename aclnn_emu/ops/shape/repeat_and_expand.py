"""Repeating a tensor, or each of its elements or slices."""

import itertools
import math
from collections.abc import Sequence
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
from aclnn_emu.ops.shared.data_movement import as_nd, only_copies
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
    C128,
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

_MAX_PLACES = 2**22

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
    once = dim is None and total == extent and isinstance(repeats, Tensor) and repeats.size == 1
    with require.found_late(copies := repeats == 1 or once):
        require.shape(out, with_axis(shape, axis or 0, total))
    if isinstance(repeats, int):
        reason = f"but {extent} repeated {repeats} times make {extent * repeats}"
        require.value("outputSize", total, total == extent * repeats, reason)
    if not out.size:
        return
    source = plan.moved(self)
    counts = repeats if isinstance(repeats, int) else plan.indices(repeats)
    plan.launch(kernels.repeat_interleave, source, axis, counts, out=plan.result(out))
    flat = as_nd(self, len(shape) != len(self.shape))
    if copies:
        only_copies(plan, flat, out)
    else:
        require.format_carries_over(flat, out)
        plan.reserve(plan.soc.regbase)
        if self.dtype is BOOL:
            plan.temporary(out, "out as ACL_INT8")
    # The kernel takes vectors. Single values become such by a kernel of their own.
    if isinstance(repeats, int):
        expands = not copies and not (plan.soc.regbase and self.shape)
    else:
        expands = not (self.shape and repeats.shape)
    plan.scratch(8 * expands, "a single value as a vector")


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
        fits = outputSize <= _MAX_PLACES
        require.value("outputSize", outputSize, fits, f"but may be at most {_MAX_PLACES}")
        plan.launch(kernels.repeat_interleave_indices, plan.dense(repeats), out=plan.result(out))
        plan.temporary(repeats, "the places")
        plan.reserve(plan.soc.regbase)


@phase_one("aclnn_repeat_interleave_grad.h", on={A950}, reserves=NEWER)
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
        if out.shape:
            plan.reserve(plan.soc.regbase)
        else:
            only_copies(plan, self, out)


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
        with require.found_late(not counts):
            require.shape(out, [n * count for n, count in zip(shape, counts, strict=True)])
        with require.found_late(True):
            axes = _broadcast_axes(shape, counts)
            reason = f"which needs {axes} axes, of at most 8: repeat only 3 axes past the first"
            require.value("repeats", counts, axes <= require.MAX_RANK, reason)
        plan.launch(movement.tile, plan.moved(self), counts, out=plan.result(out))
        if not counts:
            only_copies(plan, self, out)
            return
        plan.reserve(plan.soc.regbase and self.dtype not in (F64, C128))
        if not self.shape:
            plan.temporary(self, "self as a vector")


def _broadcast_axes(shape: Sequence[int], counts: Sequence[int]) -> int:
    """Tiling puts a new axis before each, drops those of length 1 and merges like neighbours."""
    lengths = itertools.chain.from_iterable(zip(counts, shape, strict=True))
    return len(list(itertools.groupby(at % 2 for at, n in enumerate(lengths) if n > 1)))
