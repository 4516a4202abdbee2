"""Reductions, running sums and sorting."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    IndexOutput,
    Input,
    Int,
    Ints,
    ListInt,
    Numbers,
    OpPlan,
    Output,
    adapter,
    also,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import I64
from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


def _reduced(x: Argument, axes: Sequence[int], keep: bool) -> list[int]:
    return [1 if axis in axes else n for axis, n in enumerate(x.shape) if keep or axis not in axes]


def _reduction(what: str, reduce: Callable[..., None]) -> Callable[..., None]:
    def body(
        plan: OpPlan,
        x: Numbers,
        axes: Ints,
        y: Output,
        *,
        keep_dims: bool = False,
        noop_with_empty_axes: bool = True,
    ) -> None:
        require.same_dtype(y, x)
        chosen = require.axes(x, "axes", axes, repeats=True)
        if not axes and noop_with_empty_axes:
            chosen = ()
        y.fit(_reduced(x, chosen, keep_dims))
        # A leading axis of 1 gives every case, a scalar's too, an axis to reduce.
        kept = y.viewed(1, *_reduced(x, chosen, keep=True))
        reduce(plan, x.viewed(1, *x.shape), (0, *(axis + 1 for axis in chosen)), kept)

    body.__doc__ = f"{what} over some axes."
    return body


def _by(operator: str, typed: bool = False) -> Callable[..., None]:
    def reduce(plan: OpPlan, x: Argument, axes: Ints, y: Argument) -> None:
        if len(axes) > 1:  # ACLNN's limit on the rank leaves no room for the extra axis
            x, y = x.viewed(*x.shape[1:]), y.viewed(*y.shape[1:])
            axes = tuple(axis - 1 for axis in axes[1:])
        aclnn(plan, operator, x, axes, True, *[x.dtype] * typed, y)

    return reduce


def _product(plan: OpPlan, x: Argument, axes: Ints, y: Argument) -> None:
    plan.launch(kernel(np.prod), plan.dense(x), axes, out=plan.result(y))


also("ReduceSum")(_reduction("The sum", _by("ReduceSum", typed=True)))
also("ReduceMean")(_mean := _reduction("The mean", _by("Mean", typed=True)))
also("ReduceProd")(_reduction("The product", _product))
also("ReduceMax")(_reduction("The greatest value", _by("Amax")))
also("ReduceMin")(_reduction("The least value", _by("Amin")))
also("ReduceAll")(_reduction("Whether all are true,", _by("All")))
also("ReduceAny")(_reduction("Whether any is true,", _by("Any")))


@adapter
def ReduceMeanD(
    plan: OpPlan, x: Numbers, y: Output, *, axes: ListInt, keep_dims: bool = False
) -> None:
    """The mean over some axes, or over all if none is named."""
    _mean(plan, x, axes, y, keep_dims=keep_dims, noop_with_empty_axes=False)


def _declare_extreme(word: str, place_only: str) -> None:
    def with_value(
        plan: OpPlan,
        x: Input,
        indice: IndexOutput,
        values: Output,
        *,
        dimension: int,
        keep_dims: bool = False,
    ) -> None:
        shape = _reduced(x, require.axes(x, "dimension", [dimension]), keep_dims)
        places = indice.fit(shape).converted(I64)
        aclnn(plan, f"{word}Dim", x, dimension, keep_dims, values.fit(shape), places)

    def place(plan: OpPlan, x: Input, dimension: Int, y: IndexOutput) -> None:
        shape = _reduced(x, require.axes(x, "dimension", [dimension]), keep=False)
        aclnn(plan, f"Arg{word}", x, dimension, False, y.fit(shape).converted(I64))

    with_value.__doc__, place.__doc__ = f"As aclnn{word}Dim.", f"As aclnnArg{word}."
    also(f"Arg{word}WithValue")(with_value)
    also(place_only)(place)


_declare_extreme("Max", "ArgMaxV2")
_declare_extreme("Min", "ArgMin")


@adapter
def Cumsum(
    plan: OpPlan, x: Input, axis: Int, y: Output, *, exclusive: bool = False, reverse: bool = False
) -> None:
    """The running sum along an axis."""
    aclnn(plan, "CumsumV2", x, axis, exclusive, reverse, y.fit(x.shape))


@adapter
def Sort(
    plan: OpPlan, x: Input, y1: Output, y2: IndexOutput, *, axis: int = -1, descending: bool = False
) -> None:
    """The values in order along an axis, and where each came from."""
    places = y2.fit(x.shape).converted(I64)
    aclnn(plan, "Sort", x, True, axis, descending, y1.fit(x.shape), places)


@adapter
def SortV2(plan: OpPlan, x: Floats, y: Output, *, axis: int = -1, descending: bool = False) -> None:
    """The values in order along an axis."""
    places = y.phantom("indices", x.shape).but(dtype=I64)
    aclnn(plan, "Sort", x, True, axis, descending, y.fit(x.shape), places)


@adapter
def TopKV2(
    plan: OpPlan,
    x: Input,
    k: Int,
    values: Output,
    indices: IndexOutput,
    *,
    sorted: bool = True,
    dim: int = -1,
    largest: bool = True,
) -> None:
    """The k greatest or least values along an axis, and where each came from."""
    axes = require.axes(x, "dim", [dim])
    shape = [k if axis in axes else n for axis, n in enumerate(x.shape)]
    places = indices.fit(shape).converted(I64)
    aclnn(plan, "Topk", x, k, dim, largest, sorted, values.fit(shape), places)


@kernel
def _weighted_mean(x: Array, count: Array, total: Array, axes: ListInt) -> Array:
    return np.asarray((x * count / total).sum(axes))


@adapter
def ReduceMeanWithCount(
    plan: OpPlan,
    x: Floats,
    count: Floats,
    count_sum: Floats,
    y: FloatOutput,
    *,
    axes: ListInt,
    keep_dims: bool = False,
) -> None:
    """The sum of x * count / count_sum over some axes."""
    require.shape([count, count_sum], x.shape)
    chosen = require.axes(x, "axes", axes)
    out = plan.result(y.fit(_reduced(x, chosen, keep_dims)))
    plan.launch(_weighted_mean, *map(plan.dense, (x, count, count_sum)), chosen, out=out)


@kernel
def _deviation(x: Array, mean: Array, axes: ListInt, count: float, epsilon: float | None) -> Array:
    variance = np.square(x - mean).sum(axes) / count
    return np.asarray(np.sqrt(variance) if epsilon is None else 1 / np.sqrt(variance + epsilon))


@adapter
def ReduceStdWithMean(
    plan: OpPlan,
    x: Floats,
    mean: Floats,
    y: FloatOutput,
    *,
    dim: ListInt = (),
    unbiased: bool = True,
    keepdim: bool = False,
    invert: bool = False,
    epsilon: float = 1e-3,
    correction: int = 1,
) -> None:
    """The deviation from a given mean, or with invert 1 / sqrt(variance + epsilon)."""
    require.shape(x, require.broadcast(x, mean))
    axes = require.axes(x, "dim", dim)
    count = max(math.prod(x.shape[axis] for axis in axes) - correction * unbiased, 0)
    given = plan.dense(x), plan.dense(mean), axes, float(count), epsilon if invert else None
    plan.launch(_deviation, *given, out=plan.result(y.fit(_reduced(x, axes, keepdim))))
