"""Reading and writing evenly spaced parts of a tensor, and the gradient of unfolding one.

Bounds are clipped as Python's are.
"""

from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import FLOATS, REALS, UP_TO_F32, Ints, UpToF32In, with_bf16
from aclnn_emu.ops.shared.data_movement import only_copies
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    BYTE_FLOATS,
    C32,
    C64,
    F16,
    F32,
    F64,
    I8,
    I32,
    I64,
    U8,
    WIDE_UNSIGNED,
)
from emu_core.calls.c_types import Int64
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.shape import movement as kernels
from emu_core.kernels.shape.ranges import overlap_add

_SLICEABLE = with_bf16({F16, F32, I8, U8, I32, I64, BOOL})
_STRIDED = DTypes((REALS | WIDE_UNSIGNED | BYTE_FLOATS | {BF16, C32, C64}) - {F64})
_ASSIGNABLE = DTypes(FLOATS | {BF16, I8, I32, I64})
_WINDOWS_ON_CORE = {(-1, True): 49088, (-1, False): 32720, (-2, True): 88, (-2, False): 72}
"""By axis, and whether the type is float32. The AI CPU takes the rest."""

SliceableIn: TypeAlias = Annotated[Tensor, In(_SLICEABLE)]
SliceableOut: TypeAlias = Annotated[Tensor, Out(_SLICEABLE)]
Index: TypeAlias = tuple[slice, ...]


@phase_one("aclnn_slice.h", on=TRAINERS)
def aclnnSliceGetWorkspaceSize(
    plan: Plan,
    self: SliceableIn,
    dim: Int64,
    start: Int64,
    end: Int64,
    step: Int64,
    out: SliceableOut,
) -> None:
    """self[start:end:step] along dim, for a positive step."""
    require.rank(self, 1)
    require.value("step", step, step > 0, "but must be positive")
    _slice(plan, self, _index(self, "dim", [dim], [slice(start, end, step)]), out)


@phase_one("aclnn_slice_v2.h", on=TRAINERS)
def aclnnSliceV2GetWorkspaceSize(
    plan: Plan,
    self: SliceableIn,
    starts: Ints,
    ends: Ints,
    axes: Ints,
    steps: Ints,
    out: SliceableOut,
) -> None:
    """self[start:end:step] along each of several axes, for positive steps."""
    require.rank(self)
    slices = _forward_slices(len(axes.values), starts, ends, steps)
    _slice(plan, self, _index(self, "axes", axes.values, slices), out)


def _slice(plan: Plan, x: Tensor, index: Index, out: Tensor) -> None:
    require.same_dtype(out, x)
    require.shape(out, _shape_of(x, index))
    if out.size:
        require.format_carries_over(x, out)
        plan.launch(kernels.part, plan.picked(x), index, out=plan.result(out))
        plan.reserve(plan.soc.regbase)


@phase_one("aclnn_strided_slice.h", on={A950}, exclusive=True)
def aclnnStridedSliceGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_STRIDED)],
    begin: Ints,
    end: Ints,
    strides: Ints,
    beginMask: Int64,
    endMask: Int64,
    ellipsisMask: Int64,
    newAxisMask: Int64,
    shrinkAxisMask: Int64,
    out: Annotated[Tensor, Out(_STRIDED)],
) -> None:
    """NumPy's basic indexing. Bit i of a mask drops a bound of term i, or changes its kind."""
    require.same_dtype(out, self)
    require.rank(self)
    slices = _slices(len(begin.values), begin, end, strides)
    require.value("strides", strides.values, all(strides.values), "but may not hold 0")
    single = not ellipsisMask & (ellipsisMask - 1)
    require.value("ellipsisMask", ellipsisMask, single, "but may have only one bit set")
    terms: list[Any] = []
    for at, term in enumerate(slices):
        if shrinks := shrinkAxisMask >> at & 1:
            reason = f"but must be positive at {at}, where shrinkAxisMask is set"
            require.value("strides", strides.values, term.step > 0, reason)
        if ellipsisMask >> at & 1:
            terms.append(...)
        elif newAxisMask >> at & 1:
            terms.append(None)
        elif shrinks:
            terms.append(term.start)
        else:
            first = None if beginMask >> at & 1 else term.start
            terms.append(slice(first, None if endMask >> at & 1 else term.stop, term.step))
    if not self.size:
        return
    index = tuple(terms) if ... in terms else (*terms, ...)
    try:
        shape = np.broadcast_to(0, self.shape)[index].shape
    except IndexError:
        reason = f"which does not index self's shape {show(self.shape)}"
        problem = Problem(Rule.INVALID_VALUE, "begin", begin.values, reason, status=INNER_NULLPTR)
        raise problem from None
    with require.found_late(not terms):
        require.shape_unless_single(out, shape)
    if out.size:
        plan.launch(kernels.part, plan.picked(self), index, out=plan.result(out))
        if terms:
            plan.reserve()
        else:
            only_copies(plan, self, out)


@phase_one(
    "aclnn_strided_slice_assign_v2.h", on={A2, A3}, exclusive=set(Family) - NEWER, reserves=NEWER
)
def aclnnStridedSliceAssignV2GetWorkspaceSize(
    plan: Plan,
    varRef: Annotated[Tensor, InOut(_ASSIGNABLE)],
    inputValue: Annotated[Tensor, In(_ASSIGNABLE)],
    begin: Ints,
    end: Ints,
    strides: Ints,
    axesOptional: Ints | None,
) -> None:
    """varRef[begin:end:strides] = inputValue, along these axes or else all."""
    require.same_dtype(inputValue, varRef)
    with require.found_by_tiling():
        require.rank(varRef, 1)
        require.shape_rule(varRef, varRef.size > 0, "but may not be empty")
        dims = (axesOptional and axesOptional.values) or range(len(varRef.shape))
        # The tiling uses an axis as it is given, and so never counts one from the end.
        require.value("axesOptional", dims, min(dims) >= 0, "but may not be negative")
        index = _index(
            varRef, "axesOptional", dims, _forward_slices(len(dims), begin, end, strides)
        )
        unit = index[-1].step in (None, 1)
        require.value("strides", strides.values, unit, "but must be 1 along the last axis")
        require.shape(inputValue, _shape_of(varRef, index))
    if inputValue.size:
        source, target = plan.moved(inputValue), plan.patched(varRef)
        plan.launch(kernels.set_part, source, index, out=target)


@phase_one("aclnn_unfold_grad.h", on=NEWER, null=INNER_NULLPTR)
def aclnnUnfoldGradGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    inputSizes: Ints,
    dim: Int64,
    size: Int64,
    step: Int64,
    gradIn: Annotated[Tensor, Out(UP_TO_F32, const=True)],
) -> None:
    """The gradient of taking windows along dim, which unlike PyTorch's may not be negative."""
    require.shape(gradIn, shape := inputSizes.values)
    require.rank(gradIn, 1, require.MAX_RANK - 1)
    require.rank(gradOut, len(shape) + 1, len(shape) + 1)
    require.value("dim", dim, 0 <= dim < len(shape), f"but must be 0 to {len(shape) - 1}")
    require.value("size", size, size > 0, "but must be positive")
    require.value("step", step, step > 0, "but must be positive")
    require.plain_formats(gradOut)
    if require.any_empty(gradOut, gradIn):
        return
    with require.found_late(True):
        require.same_dtype(gradIn, gradOut)
        require.value("size", size, size <= shape[dim], f"but axis {dim} has only {shape[dim]}")
        count = (shape[dim] - size) // step + 1
        require.shape(gradOut, [*shape[:dim], count, *shape[dim + 1 :], size])
    plan.launch(overlap_add, plan.dense(gradOut), dim, shape[dim], step, out=plan.result(gradIn))
    longest = _WINDOWS_ON_CORE.get((dim - len(shape), gradOut.dtype is F32), 0)
    plan.reserve(max(size, step) <= longest)


def _slices(count: int, starts: IntArray, ends: IntArray, steps: IntArray) -> list[slice]:
    for array in (starts, ends, steps):
        reason = f"but must hold {count} values"
        require.value(array.name, array.values, len(array.values) == count, reason)
    return list(map(slice, starts.values, ends.values, steps.values))


def _forward_slices(count: int, starts: IntArray, ends: IntArray, steps: IntArray) -> list[slice]:
    require.value(
        steps.name, steps.values, min(steps.values, default=1) > 0, "but must be positive"
    )
    return _slices(count, starts, ends, steps)


def _index(x: Tensor, name: str, dims: Sequence[int], slices: Sequence[slice]) -> Index:
    """A slice for every axis."""
    require.axes(x, name, dims)
    require.rank(x, 1 if dims else 0)
    index = [slice(None)] * len(x.shape)
    for dim, chosen in zip(dims, slices, strict=True):
        index[dim] = chosen
    return tuple(index)


def _shape_of(x: Tensor, index: Index) -> list[int]:
    return [len(range(extent)[chosen]) for extent, chosen in zip(x.shape, index, strict=True)]
