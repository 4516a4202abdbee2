"""Gathering and scattering, and results whose sizes depend on the data."""

import numpy as np

from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import (
    Argument,
    IndexOutput,
    Indices,
    Input,
    Inputs,
    Int,
    Ints,
    OpPlan,
    Output,
    Reals,
    adapter,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import I64, Category, category
from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@adapter
def GatherV2(
    plan: OpPlan, x: Input, indices: Indices, axis: Int, y: Output, *, batch_dims: int = 0
) -> None:
    """The slices of x at some indices of an axis. Not emulated: batch_dims."""
    require.emulated("batch_dims", batch_dims, not batch_dims)
    require.rank(x, 1)
    (at,) = require.axes(x, "axis", [axis])
    y.fit((*x.shape[:at], *indices.shape, *x.shape[at + 1 :]))
    aclnn(plan, "GatherV2", x, at, indices, y)


@adapter
def GatherV2D(plan: OpPlan, x: Input, indices: Indices, y: Output, *, axis: int) -> None:
    """The slices of x at some indices of an axis."""
    GatherV2(plan, x, indices, axis, y)


@adapter
def Gather(plan: OpPlan, x: Input, indices: Indices, y: Output) -> None:
    """The slices of x at some indices of its first axis."""
    GatherV2(plan, x, indices, 0, y)


@adapter
def GatherElements(plan: OpPlan, x: Input, index: Indices, y: Output, *, dim: int = 0) -> None:
    """As aclnnGather."""
    aclnn(plan, "Gather", x, dim, index, y.fit(index.shape))


@adapter
def ScatterElements(
    plan: OpPlan,
    data: Input,
    indices: Indices,
    updates: Input,
    y: Output,
    *,
    axis: int = 0,
    reduction: str = "none",
) -> None:
    """As aclnnScatter."""
    ways = ("none", "add", "mul")
    reduce = ways.index(require.one_of("reduction", reduction, ways))
    aclnn(plan, "Scatter", data, axis, indices, updates, reduce, y.fit(data.shape))


@adapter
def ArgMaxGrad(
    plan: OpPlan, var: Input, indices: Indices, updates: Input, y: Output, *, dimension: int
) -> None:
    """var, with an update at one index of an axis for each place on the other axes."""
    require.rank(var, 1)
    (axis,) = require.axes(var, "dimension", [dimension])
    kept = (*var.shape[:axis], 1, *var.shape[axis + 1 :])
    ScatterElements(plan, var, indices.viewed(*kept), updates.viewed(*kept), y, axis=axis)


def _one_hot(x: Array, depth: int, axis: int, on: Array, off: Array) -> Array:
    return np.moveaxis(np.where(x[..., None] == np.arange(depth), on, off), -1, axis)


@adapter
def OneHotD(
    plan: OpPlan,
    x: Reals,
    on_value: Reals,
    off_value: Reals,
    y: Output,
    *,
    depth: int,
    axis: int = -1,
) -> None:
    """A new axis with on_value at each index, if that is below depth, and off_value elsewhere."""
    require.value("x", x.dtype, category(x.dtype) is Category.INTEGER, "but must hold integers")
    require.same_dtype(off_value, on_value)
    rank = len(x.shape)
    require.value("axis", axis, -1 <= axis <= rank, f"but must be -1 to {rank}")
    at = axis % (rank + 1)
    y.fit((*x.shape[:at], depth, *x.shape[at:]))
    values = plan.dense(on_value.viewed()), plan.dense(off_value.viewed())
    plan.launch(kernel(_one_hot), plan.dense(x), depth, at, *values, out=plan.result(y))


@adapter
def OneHot(
    plan: OpPlan,
    x: Reals,
    depth: Int,
    on_value: Reals,
    off_value: Reals,
    y: Output,
    *,
    axis: int = -1,
) -> None:
    """As OneHotD, with depth as an input."""
    OneHotD(plan, x, on_value, off_value, y, depth=depth, axis=axis)


@adapter
def NonZero(plan: OpPlan, x: Input, y: IndexOutput, *, transpose: bool = False) -> None:
    """The indices of the elements that are not 0: a row for each, or with transpose a column."""
    aclnn(plan, "NonzeroV2" if transpose else "Nonzero", x, y.converted(I64))


@adapter
def MaskedSelect(plan: OpPlan, x: Input, mask: Input, y: Output) -> None:
    """The elements of x where the mask is set."""
    aclnn(plan, "MaskedSelect", x, mask, y)


@adapter
def EmbeddingDenseGrad(
    plan: OpPlan,
    grad: Input,
    indices: Indices,
    y: Output,
    *,
    num_weights: int,
    padding_idx: int = -1,
    scale_grad_by_freq: bool = False,
) -> None:
    """As aclnnEmbeddingDenseBackward."""
    require.rank(grad, 1)
    y.fit((num_weights, grad.shape[-1]))
    aclnn(
        plan,
        "EmbeddingDenseBackward",
        grad,
        indices,
        num_weights,
        padding_idx % 2**64,
        scale_grad_by_freq,
        y,
    )


@kernel
def _fill_ranges(x: Array, start: Array, end: Array, values: Array) -> Array:
    along = np.arange(x.shape[-1])
    for first, stop, value in zip(start, end, values, strict=True):
        x = np.where((first <= along) & (along < stop), value, x)
    return x


@adapter
def MaskedFillRange(
    plan: OpPlan, x: Reals, start: Indices, end: Indices, value: Reals, y: Output, *, axis: int
) -> None:
    """Each value fills a range of the last axis in each row. Not emulated: other axes."""
    require.rank(x, 1, 3)
    require.same_dtype([value, y], x)
    require.emulated("axis", axis, require.axes(x, "axis", [axis]) == (len(x.shape) - 1,))
    rows = (*x.shape[:1], *[1] * (len(x.shape) - 1)) if len(x.shape) > 1 else (1,)
    given = (
        x,
        start.viewed(value.size, *rows),
        end.viewed(value.size, *rows),
        value.viewed(value.size),
    )
    plan.launch(_fill_ranges, *map(plan.dense, given), out=plan.result(y.fit(x.shape)))


def _subscripts(indexed_sizes: Ints, indices: list[Argument]) -> list[Argument]:
    """A 1 marks each axis that has an index. ACLNN gives the others an empty one."""
    count, waiting = sum(map(bool, indexed_sizes)), iter(indices)
    require.value(
        "indexed_sizes",
        indexed_sizes,
        count == len(indices),
        f"but there are {len(indices)} indices",
    )
    whole = indices[0].phantom("indices", [0])
    return [next(waiting) if indexed else whole for indexed in indexed_sizes]


@adapter
def Index(
    plan: OpPlan, x: Input, indexed_sizes: Ints, indexed_strides: Ints, indices: Inputs, y: Output
) -> None:
    """y = x[indices], as in NumPy."""
    aclnn(plan, "Index", x, _subscripts(indexed_sizes, indices), y)


@adapter
def IndexPutV2(
    plan: OpPlan,
    x: Input,
    value: Input,
    indexed_sizes: Ints,
    indexed_strides: Ints,
    indices: Inputs,
    y: Output,
    *,
    accumulate: bool = False,
) -> None:
    """x[indices] = or += value. y shares x's memory."""
    require.same_dtype(y.fit(x.shape), x)
    aclnn(plan, "IndexPutImpl", x, _subscripts(indexed_sizes, indices), value, accumulate, False)
