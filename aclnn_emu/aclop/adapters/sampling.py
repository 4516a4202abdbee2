"""Draws that go on from call to call, and dropout whose mask has a byte for each element."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    IndexOutput,
    Ints,
    ListInt,
    OpPlan,
    Real,
    adapter,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.vendor.dtypes import BOOL, U8
from emu_core.base.arrays import Array
from emu_core.device.steps import Slot
from emu_core.device.streams import Kind
from emu_core.kernels.activation import softmax
from emu_core.kernels.numeric import widened
from emu_core.kernels.random import distributions, dropout

Mask: TypeAlias = Annotated[Argument, In(DTypes({U8, BOOL}))]
MaskOutput: TypeAlias = Annotated[Argument, Out(DTypes({U8, BOOL}))]


def _rate(name: str, keep_prob: float) -> float:
    require.value(name, keep_prob, 0 <= keep_prob <= 1, "but must be 0 to 1")
    return 1 - keep_prob


def _require_room(mask: Argument, count: int) -> None:
    require.shape_rule(mask, mask.size >= count, f"but must hold at least {count} bytes")


def _kept(plan: OpPlan, mask: Argument, x: Argument) -> Slot:
    """Bytes beyond x's count are padding."""
    _require_room(mask, x.size)
    return plan.dense(mask.viewed(mask.size))


def _drop(x: Array, mask: Array, rate: float, *, out: Array) -> None:
    dropout.apply_mask(x, mask[: x.size].reshape(x.shape), rate, out)


@adapter
def DropOutGenMaskV3(
    plan: OpPlan, shape: Ints, prob: Real, y: MaskOutput, *, seed: int = 0, seed2: int = 0
) -> None:
    """A byte for each element of a shape, 1 with probability prob. Each call draws new ones."""
    _rate("prob", prob)
    require.value("shape", shape, min(shape, default=0) >= 0, "but may not be negative")
    _require_room(y.fit([-(-math.prod(shape) // 128) * 128]) if y.is_open else y, math.prod(shape))

    def draw_mask(*, out: Array) -> None:
        distributions.bernoulli([seed, seed2, next(plan.draws)], prob, out=out)

    plan.launch(draw_mask, out=plan.result(y))


@adapter
def DropOutDoMaskV3(plan: OpPlan, x: Floats, mask: Mask, keep_prob: Real, y: FloatOutput) -> None:
    """x / keep_prob where the mask's byte is set, and 0 elsewhere."""
    require.same_dtype(y.fit(x.shape), x)
    given = plan.dense(x), _kept(plan, mask, x), _rate("keep_prob", keep_prob)
    plan.launch(_drop, *given, out=plan.result(y), kind=Kind.POINTWISE)


def _dropped_softmax(
    x1: Array,
    x2: Array,
    mask: Array,
    alpha: float,
    rate: float,
    axes: tuple[int, ...],
    *,
    out: tuple[Array, Array],
) -> None:
    softmax.softmax(np.asarray(widened(x1) + alpha * widened(x2)), axes, out=out[0])
    _drop(out[0], mask, rate, out=out[1])


@adapter
def AxpyWithSoftmaxAndDropOutDoMask(
    plan: OpPlan,
    x1: Floats,
    x2: Floats,
    mask: Mask,
    y1: FloatOutput,
    y2: FloatOutput,
    *,
    alpha: float,
    input_keep_prob: float,
    axis: ListInt = (-1,),
) -> None:
    """The softmax of x1 + alpha * x2, before and after DropOutDoMaskV3."""
    require.rank(x1, 1)
    require.same_dtype_and_shape([x2, y1.fit(x1.shape), y2.fit(x1.shape)], x1)
    options = alpha, _rate("input_keep_prob", input_keep_prob), require.axes(x1, "axis", axis)
    given = plan.dense(x1), plan.dense(x2), _kept(plan, mask, x1)
    plan.launch(_dropped_softmax, *given, *options, out=(plan.result(y1), plan.result(y2)))


def _dropped_softmax_gradient(
    dy: Array,
    y: Array,
    mask: Array,
    alpha: float,
    rate: float,
    axes: tuple[int, ...],
    *,
    out: Array,
) -> None:
    scaled = alpha * widened(dy)
    _drop(scaled, mask, rate, out=scaled)
    softmax.softmax_gradient(y, scaled, axes, out=out)


@adapter
def DropoutWithMulsAndSoftmaxGrad(
    plan: OpPlan,
    y_grad: Floats,
    mask: Mask,
    softmax_output: Floats,
    x_grad: FloatOutput,
    *,
    alpha: float,
    input_keep_prob: float,
    axes: ListInt = (-1,),
) -> None:
    """The gradient of AxpyWithSoftmaxAndDropOutDoMask for x2."""
    require.rank(y_grad, 1)
    require.same_dtype_and_shape([softmax_output, x_grad.fit(y_grad.shape)], y_grad)
    options = alpha, _rate("input_keep_prob", input_keep_prob), require.axes(y_grad, "axes", axes)
    given = plan.dense(y_grad), plan.dense(softmax_output), _kept(plan, mask, y_grad)
    plan.launch(_dropped_softmax_gradient, *given, *options, out=plan.result(x_grad))


@adapter
def RandomChoiceWithMask(
    plan: OpPlan,
    x: Annotated[Argument, In(DTypes({BOOL}))],
    y: IndexOutput,
    mask: MaskOutput,
    *,
    count: int = 0,
    seed: int = 0,
    seed2: int = 0,
) -> None:
    """The indices of up to count true elements, and which rows have one. Not emulated: count 0."""
    require.rank(x, 1, 5)
    require.value("count", count, count >= 0, "but may not be negative")
    require.emulated("count", count, count > 0)

    def choose(flags: Array, *, out: tuple[Array, Array]) -> None:
        found, (rows, valid) = np.argwhere(flags), out
        order = distributions.generator([seed, seed2, next(plan.draws)]).permutation(len(found))
        chosen = found[np.sort(order[:count])]
        rows[: len(chosen)], rows[len(chosen) :] = chosen, 0
        valid[:] = np.arange(count) < len(chosen)

    outs = plan.result(y.fit((count, len(x.shape)))), plan.result(mask.fit([count]))
    plan.launch(choose, plan.dense(x), out=outs)
