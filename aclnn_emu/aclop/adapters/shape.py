"""Slicing, joining, reordering and padding."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from aclnn_emu.aclop.adapters.copies import copy
from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import (
    Argument,
    Input,
    Inputs,
    Ints,
    ListInt,
    OpPlan,
    Output,
    Real,
    adapter,
    also,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.base.arrays import Array
from emu_core.findings.problem import show
from emu_core.kernels.shape import movement


def move(plan: OpPlan, mover: Callable[..., None], x: Argument, *more: object, y: Argument) -> None:
    require.same_dtype(y, x)
    plan.launch(mover, plan.moved(x), *more, out=plan.result(y))


@adapter
def Slice(plan: OpPlan, x: Input, offsets: Ints, size: Ints, y: Output) -> None:
    """A block of x. A size of -1 reaches the end."""
    for name, values in (("offsets", offsets), ("size", size)):
        require.value(
            name, values, len(values) == len(x.shape), f"but x's shape is {show(x.shape)}"
        )
    axes = list(zip(offsets, size, x.shape, strict=True))
    shape = tuple(n - at if count == -1 else count for at, count, n in axes)
    inside = all(0 <= at <= at + count <= n for (at, _, n), count in zip(axes, shape, strict=True))
    require.value("size", size, inside, f"which from {show(offsets)} leaves x's {show(x.shape)}")
    start = sum(at * step for at, step in zip(offsets, x.strides, strict=True))
    copy(plan, x.but(shape=shape, offset=start), y.fit(shape))


@adapter
def StridedSlice(
    plan: OpPlan,
    x: Input,
    begin: Ints,
    end: Ints,
    strides: Ints,
    y: Output,
    *,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> None:
    """As aclnnStridedSlice."""
    masks = begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask
    aclnn(plan, "StridedSlice", x, begin, end, strides, *masks, y)


def _order(x: Argument, name: str, perm: Sequence[int]) -> list[int]:
    rank = len(x.shape)
    order = [axis + rank * (axis < 0) for axis in perm]
    reason = f"but must name each of {rank} axes once"
    require.value(name, tuple(perm), sorted(order) == list(range(rank)), reason)
    return order


@adapter
def Transpose(plan: OpPlan, x: Input, perm: Ints, y: Output) -> None:
    """x with its axes in another order."""
    order = _order(x, "perm", perm)
    move(plan, movement.transpose, x, order, y=y.fit(x.permuted(order).shape))


@adapter
def ConfusionTransposeD(
    plan: OpPlan, x: Input, y: Output, *, perm: ListInt, shape: ListInt, transpose_first: bool
) -> None:
    """Transposes and reshapes, in either order."""
    require.value("shape", shape, min(shape, default=0) >= 0, "but may not be negative")
    reshaped = x.viewed(*shape)
    source = x if transpose_first else reshaped
    moved = source.permuted(_order(source, "perm", perm))
    move(plan, movement.reshape, moved, y=y.fit(shape if transpose_first else moved.shape))


@adapter
def Reshape(plan: OpPlan, x: Input, shape: Ints, y: Output) -> None:
    """x's elements in another shape. One extent may be -1."""
    rest = math.prod(n for n in shape if n != -1)
    y.fit([x.size // max(rest, 1) if n == -1 else n for n in shape])
    copy(plan, x.viewed(*y.shape), y)


@adapter
def ConcatD(plan: OpPlan, x: Inputs, y: Output, *, concat_dim: int) -> None:
    """Joins the inputs along an axis."""
    require.same_dtype([*x, y], first := x[0])
    require.rank(x, max(len(first.shape), 1), len(first.shape))
    (axis,) = require.axes(first, "concat_dim", [concat_dim])
    y.fit((*first.shape[:axis], sum(part.shape[axis] for part in x), *first.shape[axis + 1 :]))
    aclnn(plan, "Cat", x, axis, y)


@adapter
def Pack(plan: OpPlan, x: Inputs, y: Output, *, axis: int = 0) -> None:
    """Joins the inputs along a new axis."""
    require.same_dtype([*x, y], x[0])
    shape = list(x[0].shape)
    shape.insert(axis % (len(shape) + 1), len(x))
    aclnn(plan, "Stack", x, axis, y.fit(shape))


@adapter
def Tile(plan: OpPlan, x: Input, multiples: Ints, y: Output) -> None:
    """Repeats x along each axis."""
    aclnn(plan, "Repeat", x, (1,) * (len(x.shape) - len(multiples)) + multiples, y)


@adapter
def ReverseV2(plan: OpPlan, x: Input, axis: Ints, y: Output) -> None:
    """Reverses x along some axes."""
    move(plan, movement.flip, x, require.axes(x, "axis", axis) if axis else (), y=y.fit(x.shape))


def _triangle(operator: str) -> Callable[..., None]:
    def body(plan: OpPlan, x: Input, y: Output, *, diagonal: int = 0) -> None:
        aclnn(plan, operator, x, diagonal, y.fit(x.shape))

    body.__doc__ = f"As aclnn{operator}."
    return body


also("Tril")(_triangle("Tril"))
also("Triu")(_triangle("Triu"))


def _pad_from_edges(x: Array, widths: Any, mode: Any, *, out: Array) -> None:
    out[...] = np.pad(x, widths, mode)


@adapter
def PadV3(
    plan: OpPlan,
    x: Input,
    paddings: Ints,
    constant_values: Input | None,
    y: Output,
    *,
    mode: str = "constant",
    paddings_contiguous: bool = True,
) -> None:
    """Pads with a constant, the edge or a reflection. With a constant, a negative width cuts."""
    require.one_of("mode", mode, ("constant", "edge", "reflect"))
    rank = len(x.shape)
    require.value("paddings", paddings, len(paddings) == 2 * rank, f"but x has {rank} axes")
    halves = (
        (paddings[::2], paddings[1::2])
        if paddings_contiguous
        else (paddings[:rank], paddings[rank:])
    )
    widths = tuple(zip(*halves, strict=True))
    y.fit([n + sum(pair) for n, pair in zip(x.shape, widths, strict=True)])
    if mode == "constant":
        require.same_dtype([constant_values], x)
        value = (
            plan.moved(constant_values.viewed())
            if constant_values
            else np.zeros((), NUMPY[x.dtype])
        )
        move(plan, movement.pad, x, halves[0], value, y=y)
        return
    require.emulated("paddings", paddings, min(paddings, default=0) >= 0)
    fits = all(
        max(pair) < n or (n and mode == "edge") for n, pair in zip(x.shape, widths, strict=True)
    )
    require.value(
        "paddings", paddings, fits and rank > 0, f"which x's {show(x.shape)} cannot supply"
    )
    move(plan, _pad_from_edges, x, widths, mode, y=y)


@adapter
def Pad(plan: OpPlan, x: Input, paddings: Ints, y: Output) -> None:
    """Pads with zeros. paddings has a width before and after each axis."""
    PadV3(plan, x, paddings, None, y)


@adapter
def Range(plan: OpPlan, start: Real, limit: Real, delta: Real, y: Output) -> None:
    """The numbers from start, in steps of delta, that fall short of limit."""
    aclnn(plan, "Arange", start, limit, delta, y)
