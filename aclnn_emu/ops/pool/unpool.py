"""Putting pooled maxima back where they came from."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import FLOATS, IndexIn, Ints
from aclnn_emu.ops.shared.layers import MAX_SETTING, Planes, Shape, each_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.vendor.chips import NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BOOL, F16, F32, F64, I16, I64, INTEGERS
from emu_core.kernels.pool import layers as kernels

_PLACEABLE, _TAKEABLE = DTypes(INTEGERS | FLOATS), DTypes(INTEGERS | {F16, F32, BOOL})
PlaceableIn: TypeAlias = Annotated[Tensor, In(_PLACEABLE)]
PlaceableOut: TypeAlias = Annotated[Tensor, Out(_PLACEABLE)]
TakeableIn: TypeAlias = Annotated[Tensor, In(_TAKEABLE)]


@phase_one("aclnn_max_unpool2d.h", on=NEWER)
def aclnnMaxUnpool2dGetWorkspaceSize(
    plan: Plan, self: PlaceableIn, indices: IndexIn, outputSize: Ints, out: PlaceableOut
) -> None:
    """Zeros, with each element of self at the place in its plane that indices gives."""
    _put(plan, 2, self, indices, outputSize, out)


@phase_one("aclnn_max_unpool3d.h", on=NEWER)
def aclnnMaxUnpool3dGetWorkspaceSize(
    plan: Plan,
    self: PlaceableIn,
    indices: IndexIn,
    outputSize: Ints,
    stride: Ints,
    padding: Ints,
    outRef: PlaceableOut,
) -> None:
    """Zeros, with each element of self at the place in its plane that indices gives."""
    _require_volume(stride, padding)
    _require_contiguous(outRef)
    _put(plan, 3, self, indices, outputSize, outRef)


@phase_one("aclnn_max_unpool2d_backward.h", on=TRAINERS)
def aclnnMaxUnpool2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: TakeableIn,
    self: TakeableIn,
    indices: IndexIn,
    outputSize: Ints,
    out: Annotated[Tensor, Out(_TAKEABLE)],
) -> None:
    """The elements of gradOutput at the places in their planes that indices gives."""
    require.holds(out, gradOutput.dtype)
    _take(plan, 2, gradOutput, self, indices, outputSize, out)


@phase_one("aclnn_max_unpool3d_backward.h", on=TRAINERS)
def aclnnMaxUnpool3dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: PlaceableIn,
    self: PlaceableIn,
    indices: Annotated[Tensor, In(DTypes({I64}))],
    outputSize: Ints,
    stride: Ints,
    padding: Ints,
    out: PlaceableOut,
) -> None:
    """The elements of gradOutput at the places in their planes that indices gives."""
    _require_volume(stride, padding)
    require.same_dtype(out, self)
    _require_contiguous(out)
    _require_filled(self)
    _require_room(self, 3, outputSize)
    _take(plan, 3, gradOutput, self, indices, outputSize, out)


def _require_volume(stride: IntArray, padding: IntArray) -> None:
    """The stride and the padding are checked, and never used."""
    each_axis(stride, 3, 1)
    each_axis(padding, 3, -MAX_SETTING)


def _require_contiguous(y: Tensor) -> None:
    require.value(f"{y.name}'s stride", y.strides, y.is_packed, f"but {y.name} must be contiguous")


def _require_filled(x: Tensor) -> None:
    require.shape_rule(x, 0 not in x.shape[1:], "but only the first axis may be empty")


def _require_room(x: Tensor, rank: int, outputSize: IntArray) -> None:
    count, room = math.prod(x.shape[-rank:]), math.prod(outputSize.values)
    require.value(
        "outputSize",
        outputSize.values,
        room >= count,
        f"but must have room for self's {count} values",
    )


def _unpooled_shape(
    rank: int, x: Tensor, indices: Tensor, outputSize: IntArray, y: Tensor
) -> Shape:
    require.same_dtype(y, x)
    require.shape(indices, x.shape)
    return Planes(x, rank).resized(each_axis(outputSize, rank, 1 if x.size else 0))


def _put(
    plan: Plan, rank: int, x: Tensor, indices: Tensor, outputSize: IntArray, y: Tensor
) -> None:
    shape = _unpooled_shape(rank, x, indices, outputSize, y)
    _require_filled(x)
    _require_room(x, rank, outputSize)
    if rank == 2 and not x.size:  # aclnn_max_unpool2d.cpp has no check of out's shape
        return
    with require.found_late(rank == 2):
        require.shape(y, shape)
    plan.temporary(y, "the zeros")
    if not plan.soc.regbase and x.dtype in (F64, I16, I64):  # as scatter_elements.cpp chooses
        plan.trap = Trap.AI_CPU
    plan.launch(
        kernels.put_at_places, plan.moved(x), plan.indices(indices), rank, out=plan.result(y)
    )


def _take(
    plan: Plan, rank: int, dy: Tensor, x: Tensor, indices: Tensor, outputSize: IntArray, dx: Tensor
) -> None:
    require.shape(dy, _unpooled_shape(rank, x, indices, outputSize, dy))
    require.shape(dx, x.shape)
    plan.reserve(plan.soc.regbase and x.size > 0 and x.dtype is not F64)
    plan.launch(
        kernels.take_at_places,
        plan.moved(dy),
        plan.indices(indices),
        rank,
        out=plan.result(dx, dy.dtype),
    )
