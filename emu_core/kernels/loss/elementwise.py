"""Losses that compare each element of x with its own target y, and their slopes along x."""

import enum
import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import sigmoid
from emu_core.kernels.numeric import kernel, store_converted, widened


class LossReduction(enum.Enum):
    NONE = enum.auto()
    MEAN = enum.auto()
    SUM = enum.auto()
    BATCH_MEAN = enum.auto()
    """The sum, over the length of the first axis."""

    def divisor(self, shape: Sequence[int]) -> int:
        axes = {LossReduction.MEAN: shape, LossReduction.BATCH_MEAN: shape[:1]}
        return math.prod(axes.get(self, ()))

    def of(self, losses: Array) -> Any:
        if self is LossReduction.NONE:
            return losses
        total = np.sum(losses)
        return total if self is LossReduction.SUM else total / self.divisor(np.shape(losses))


def _loss(function: Callable[..., Any]) -> Callable[..., None]:
    """The kernel takes a reduction first."""

    @functools.wraps(function)
    def reduced(reduction: LossReduction, *operands: Any) -> Any:
        return reduction.of(function(*operands))

    return kernel(reduced)


def _slope(function: Callable[..., Any]) -> Callable[..., None]:
    """The kernel takes the reduction's divisor and the loss's gradient first.

    It sums over the axes along which `out` would broadcast.
    """

    @functools.wraps(function)
    def run(count: int, dy: Array, *operands: Any, out: Array) -> None:
        given = [widened(item) if isinstance(item, np.ndarray) else item for item in operands]
        dx = np.asarray(function(*given) * (widened(dy) / count))
        dx = np.broadcast_to(dx, np.broadcast_shapes(dx.shape, *map(np.shape, given)))
        axes = [axis for axis in range(-dx.ndim, 0) if axis < -out.ndim or out.shape[axis] == 1]
        store_converted(out, dx.sum(tuple(axes)).reshape(out.shape) if axes else dx)

    return run


@_loss
def mse(x: Array, y: Array) -> Any:
    return np.square(x - y)


@kernel
def mse_by_column(reduction: LossReduction, x: Array, y: Array) -> Any:
    losses = np.atleast_1d(np.square(x - y))
    return (
        losses
        if reduction is LossReduction.NONE
        else losses.sum(0) / reduction.divisor(losses.shape[:1])
    )


@_slope
def mse_slope(x: Array, y: Array) -> Any:
    return 2 * (x - y)


@_loss
def l1(x: Array, y: Array) -> Any:
    return np.abs(x - y)


@_slope
def l1_slope(x: Array, y: Array) -> Any:
    """0 at NaN."""
    return np.subtract(x > y, x < y, dtype=x.dtype)


@_loss
def smooth_l1(x: Array, y: Array, beta: float) -> Any:
    error = np.abs(x - y)
    return np.where(error < beta, 0.5 * error * error / beta, error - 0.5 * beta)


@_slope
def smooth_l1_slope(x: Array, y: Array, beta: float) -> Any:
    error = x - y
    return np.where(np.abs(error) < beta, error / beta, np.sign(error))


@_slope
def kinked_l1_slope(x: Array, y: Array, gap: float) -> Any:
    """NaN where x is no further than `gap` from y."""
    return np.where(np.abs(x - y) <= gap, np.nan, np.sign(x - y))


@_loss
def soft_margin(x: Array, y: Array) -> Any:
    return np.logaddexp(0, -y * x)


@_slope
def soft_margin_slope(x: Array, y: Array) -> Any:
    return -y * sigmoid(-y * x)


@_loss
def kl_div(x: Array, y: Array, logs: bool) -> Any:
    """x holds logarithms of probabilities, and so does y if `logs`."""
    return np.exp(y) * (y - x) if logs else y * (np.log(np.where(y == 0, 1, y)) - x)


@_slope
def kl_div_slope(x: Array, y: Array, logs: bool) -> Any:
    return -np.exp(y) if logs else -y


@_slope
def kl_div_target_slope(x: Array, y: Array, logs: bool) -> Any:
    """Along y. Where the probability is 0, it is NaN."""
    return np.exp(y) * (y - x + 1) if logs else np.log(y) - x + y / y


@_loss
def bce(x: Array, y: Array, weight: Array | None) -> Any:
    losses = (y - 1) * np.maximum(np.log1p(-x), -100) - y * np.maximum(np.log(x), -100)
    return _weighted(losses, weight)


@_slope
def bce_slope(x: Array, y: Array, weight: Array | None) -> Any:
    return _weighted((x - y) / np.maximum(x * (1 - x), 1e-12), weight)


@_loss
def bce_with_logits(x: Array, y: Array, weight: Array | None, positive: Array | None) -> Any:
    """NaN where x is minus infinity."""
    share = 1 if positive is None else (positive - 1) * y + 1
    return _weighted((1 - y) * x + share * np.logaddexp(0, -x), weight)


@_slope
def bce_with_logits_slope(x: Array, y: Array, weight: Array | None, positive: Array | None) -> Any:
    return _weighted((1 - y) * sigmoid(x) - _weighted(y, positive) * sigmoid(-x), weight)


def _weighted(values: Array, weight: Array | None) -> Array:
    return values if weight is None else values * weight
