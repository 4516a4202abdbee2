"""Joining tensors along an axis, and taking them apart."""

import math
from collections.abc import Sequence
from typing import Annotated

from aclnn_emu.ops.shared.arguments import NUMBERS, REALS, UP_TO_F32, UpToF32Out, with_bf16
from aclnn_emu.ops.shared.data_movement import UP_TO_SINGLE, WIDE, only_copies, require_cast
from aclnn_emu.ops.shared.indices import with_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, NEWER, TRAINERS, TRAINING
from aclnn_emu.vendor.dtypes import (
    BF16,
    BYTE_FLOATS,
    C64,
    C128,
    COMPLEX,
    F8_E8M0,
    F16,
    F32,
    F64,
    I8,
    I64,
    NUMPY,
    U8,
    WIDE_UNSIGNED,
    DType,
)
from emu_core.calls.c_types import Int64, UInt64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.shape import movement as kernels

_JOINABLE = with_bf16(REALS | {C64}).also(
    {EDGE: {BF16}, A950: WIDE_UNSIGNED | BYTE_FLOATS | {F8_E8M0}}
)
_STACKABLE = with_bf16(NUMBERS | WIDE_UNSIGNED)
_SPLITTABLE = DTypes(NUMBERS | {BF16}, on={A950: WIDE_UNSIGNED})
_MAX_WIDE_PIECES = 32
_GROUP, _CAT_GROUP_ON_950, _SPLIT_GROUP_ON_950 = 32, 2048, 512
"""So many tensors are joined or cut at once. More go through temporaries."""
_SPLIT_ON_CORE = {F16, F32, I8, U8, I64}


@phase_one("aclnn_cat.h")
def aclnnCatGetWorkspaceSize(
    plan: Plan,
    tensors: Annotated[TensorList, In(_JOINABLE)],
    dim: Int64,
    out: Annotated[Tensor, Out(_JOINABLE)],
) -> None:
    """The tensors, end to end along dim. One of shape [0] is passed over."""
    if not (parts := [tensor for tensor in tensors.members if tensor.shape != (0,)]):
        return
    dtype, first = _common_type(parts), parts[0]
    require.holds(out, dtype)
    _JOINABLE.chosen("the tensors' common type", dtype, plan.soc)
    require.plain_formats(first)
    require.rank(first, 1)
    (axis,) = require.axes(first, "dim", [dim])
    for tensor in parts:
        require.same_format(tensor, out)
        require.rank(tensor, len(first.shape), len(first.shape))
        require.shape(tensor, with_axis(first.shape, axis, tensor.shape[axis]))
    if not (parts := [tensor for tensor in parts if tensor.size]):
        return
    shape = with_axis(first.shape, axis, sum(tensor.shape[axis] for tensor in parts))
    with require.found_late(len(parts) == 1):
        require.shape_unless_single(out, shape)
    require_cast(plan, parts[0].name, dtype, out.dtype)
    slots = [plan.moved(tensor, dtype) for tensor in parts]
    plan.launch(kernels.concatenate, axis, *slots, out=plan.result(out, dtype))
    if len(parts) == 1:
        only_copies(plan, parts[0], out)
        return
    plan.reserve(plan.soc.regbase)
    if len(parts) > (_CAT_GROUP_ON_950 if plan.soc.regbase else _GROUP):
        plan.temporary(out, "the tensors, joined in groups", dtype)


@phase_one("aclnn_stack.h", null=INNER_NULLPTR)
def aclnnStackGetWorkspaceSize(
    plan: Plan,
    tensors: Annotated[TensorList, In(_STACKABLE)],
    dim: Int64,
    out: Annotated[Tensor, Out(_STACKABLE)],
) -> None:
    """The tensors, side by side along a new axis."""
    if not (parts := tensors.members):
        raise Problem(Rule.INVALID_VALUE, "tensors", "empty", "but must hold a tensor")
    dtype, shape = _common_type(parts), list(parts[0].shape)
    require.holds(out, dtype)
    require.rank(parts[0])
    if not -len(shape) - 1 <= dim <= len(shape):
        raise Problem(
            Rule.INVALID_VALUE, "dim", dim, f"but must be {-len(shape) - 1} to {len(shape)}"
        )
    require.shape(parts, shape)
    if parts[0].size:
        shape.insert(axis := dim % (len(shape) + 1), len(parts))
        require.shape_unless_single(out, shape)
        slots = [plan.moved(tensor, dtype) for tensor in parts]
        plan.launch(kernels.stack, axis, *slots, out=plan.result(out, dtype))
        plan.reserve(plan.soc.regbase and dtype is not C128)
        if len(parts) > _GROUP:
            if plan.soc.regbase and dtype is C128:
                reason = f"in which the 950 stacks at most {_GROUP} tensors"
                with require.found_late(True):
                    raise Problem(Rule.DTYPE_UNSUPPORTED, "the tensors' common type", dtype, reason)
            plan.temporary(out, "the tensors, stacked in groups", dtype)


def _common_type(parts: Sequence[Tensor]) -> DType:
    """Each is combined with those before it, an order that matters to the wide unsigned types."""
    common = parts[0]
    for tensor in parts[1:]:
        if tensor.dtype is not common.dtype:
            common = common.but(dtype=require.promotion(tensor, common))
    return common.dtype


@phase_one("aclnn_chunk_cat.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnChunkCatGetWorkspaceSize(
    plan: Plan,
    tensors: Annotated[TensorList, In(UP_TO_F32)],
    dim: Int64,
    numChunks: Int64,
    out: UpToF32Out,
) -> None:
    """Row i joins the ith chunk of each tensor, whose first axis zeros pad to divide evenly."""
    for tensor in tensors.members:
        require.same_dtype(tensor, tensors.members[0])
        if tensor.dtype is F32:
            require.same_dtype(out, tensor)
        require.plain_formats(tensor, out)
        require.rank(tensor, 1)
    if parts := [tensor for tensor in tensors.members if tensor.size]:
        with require.found_late(True):
            require.one_of("dim", dim, [0])
            require.value("numChunks", numChunks, numChunks > 0, "but must be positive")
        widths = tuple(-(-t.shape[0] // numChunks) * math.prod(t.shape[1:]) for t in parts)
        require.shape_unless_single(out, [numChunks, sum(widths)])
        slots, result = [plan.moved(tensor, out.dtype) for tensor in parts], plan.result(out)
        plan.launch(kernels.join_chunks, slots, numChunks, widths, out=result)


@phase_one("aclnn_split_with_size.h", on=TRAINERS)
def aclnnSplitWithSizeGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_SPLITTABLE)],
    splitSize: Annotated[IntArray, In()],
    dim: Int64,
    out: Annotated[TensorList, Out(_SPLITTABLE)],
) -> None:
    """Cut self along dim into pieces of these sizes."""
    require.rank(self, 1)
    (axis,) = require.axes(self, "dim", [dim])
    sizes, whole = splitSize.values, self.shape[axis]
    require.sizes(splitSize, len(out.members), 0, whole)
    if sum(sizes) != whole:
        raise Problem(Rule.INVALID_VALUE, "splitSize", sizes, f"but must add up to {whole}")
    if self.size:
        if (plan.soc.dav_2201 or plan.soc.family is TRAINING) and self.dtype in COMPLEX | {F64}:
            reason = f"but {self.dtype.name} can be cut into at most {_MAX_WIDE_PIECES} pieces"
            require.value("splitSize", sizes, len(sizes) <= _MAX_WIDE_PIECES, reason)
        if len(sizes) == 1:
            _copy_whole(plan, self, out.members[0])
        else:
            grouped = _is_grouped(plan, self, len(sizes)) and not _at_once(plan, self, axis, sizes)
            _split(plan, self, axis, sizes, out.members, grouped)


@phase_one("aclnn_split_tensor.h")
def aclnnSplitTensorGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_SPLITTABLE)],
    splitSections: UInt64,
    dim: Int64,
    out: Annotated[TensorList, Out(_SPLITTABLE)],
) -> None:
    """Cut self along dim into pieces of this size. The last may be smaller."""
    for piece in out.members:
        require.same_dtype(piece, out.members[0])
        require.rank(piece)
    require.rank(self, 1)
    (axis,) = require.axes(self, "dim", [dim])
    whole, reason = self.shape[axis], f"but must be 0 if, and only if, axis {axis} is empty"
    require.value("splitSections", splitSections, bool(whole) == bool(splitSections), reason)
    if self.size:
        starts, room = range(0, whole, splitSections), len(out.members)
        require.value(
            "out's length", room, room >= len(starts), f"but there are {len(starts)} pieces"
        )
        sizes = [min(splitSections, whole - start) for start in starts]
        if splitSections == whole:
            _copy_whole(plan, self, out.members[0])
        else:
            grouped = _is_grouped(plan, self, len(sizes))
            _split(plan, self, axis, sizes, out.members[: len(sizes)], grouped)


def _is_grouped(plan: Plan, x: Tensor, count: int) -> bool:
    on_core = x.dtype in _SPLIT_ON_CORE or (x.dtype is BF16 and plan.soc.dav_2201)
    return count > (_GROUP if on_core and not plan.soc.regbase else _SPLIT_GROUP_ON_950)


def _at_once(plan: Plan, x: Tensor, axis: int, sizes: Sequence[int]) -> bool:
    """A2 has a kernel that cuts a few long rows into twice as many pieces (split_v.cpp)."""
    few = axis > 0 and math.prod(x.shape[:axis]) * NUMPY[x.dtype].itemsize <= 32
    fits = x.dtype in UP_TO_SINGLE and x.size > 2**16 and len(sizes) <= 2 * _GROUP
    return plan.soc.dav_2201 and few and fits


def _copy_whole(plan: Plan, x: Tensor, out: Tensor) -> None:
    with require.found_late(True):
        require.shape_unless_single(out, x.shape)
    plan.launch(kernels.reshape, plan.moved(x), out=plan.result(out, x.dtype))
    only_copies(plan, x, out)


def _split(
    plan: Plan, x: Tensor, axis: int, sizes: Sequence[int], pieces: list[Tensor], grouped: bool
) -> None:
    with require.found_late(grouped):
        for piece, size in zip(pieces, sizes, strict=True):
            require.shape_unless_single(piece, with_axis(x.shape, axis, size))
    source, results = plan.moved(x), tuple(plan.result(piece, x.dtype) for piece in pieces)
    plan.launch(kernels.split, source, axis, tuple(sizes), out=results)
    plan.reserve(plan.soc.regbase and x.dtype not in WIDE)
    if grouped:
        plan.temporary(x, f"{x.name}, cut into groups")
