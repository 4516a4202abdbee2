"""Steps of optimisers, and the loss scaling of mixed precision. All compute in float32."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, store_converted, widened

State: TypeAlias = tuple[Array, Array, Array, Array | None]
"""AdamW's weights and two moments, and for AMSGrad the peak of the second."""


class AdamW(NamedTuple):
    rate: float
    beta1: float
    beta2: float
    decay: float
    eps: float
    maximize: bool
    lerps: bool = False
    """Whether the mean moves by a share of its distance to the gradient, which is NaN from inf."""


class Sgd(NamedTuple):
    rate: float
    momentum: float
    dampening: float
    decay: float
    nesterov: bool
    maximize: bool


@kernel
def adamw(
    state: State, grad: Array, steps: Array, scale: Array | None, skip: Array | None, options: AdamW
) -> State:
    """The step after `steps` others, on grad / scale. There is none if `skip` is 1."""
    if skip is not None and skip.flat[0] == 1:
        return state
    betas = np.array([options.beta1, options.beta2], np.float32)
    grad, powers = _unscaled(grad, scale), betas ** np.float32(steps.flat[0] + 1)
    return _adamw(state, grad, grad * grad * (1 - betas[1]), powers, options)


@kernel
def adamw_from_powers(state: State, grad: Array, numbers: Sequence[Array], maximize: bool) -> State:
    """`numbers` has the betas' powers at the last step, then `AdamW`'s numbers in order."""
    power1, power2, rate, beta1, beta2, decay, eps = (number.flat[0] for number in numbers)
    powers = np.array([power1 * beta1, power2 * beta2])
    options = AdamW(rate, beta1, beta2, decay, eps, maximize)
    return _adamw(state, grad, (1 - beta2) * grad * grad, powers, options)


def _adamw(state: State, grad: Array, gain: Array, powers: Array, options: AdamW) -> State:
    """`gain` is added to the second moment. The order of its factors decides where it overflows."""
    weights, mean, square, peak = state
    rate, beta1, beta2, decay, eps = np.array(options[:5], np.float32)
    slope = -grad if options.maximize else grad
    if options.lerps:
        mean = mean + (1 - beta1) * (slope - mean)
    else:
        mean = beta1 * mean + (1 - beta1) * slope
    square = beta2 * square + gain
    peak = None if peak is None else np.maximum(peak, square)
    spread = np.sqrt((square if peak is None else peak) / (1 - powers[1])) + eps
    return weights * (1 - rate * decay) - rate / (1 - powers[0]) * mean / spread, mean, square, peak


@kernel
def sgd(
    weights: Array, grad: Array, velocity: Array | None, scale: Array | None, options: Sgd
) -> tuple[Array, Array, Array]:
    """The new weights, grad / scale, and the new velocity. The first step has no velocity yet."""
    grad = _unscaled(grad, scale)
    slope = -grad if options.maximize else grad
    if options.decay:
        slope = slope + options.decay * weights
    if velocity is None:
        velocity = slope
    else:
        velocity = options.momentum * velocity + (1 - options.dampening) * slope
    direction = slope + options.momentum * velocity if options.nesterov else velocity
    return weights - options.rate * direction, grad, velocity


def _unscaled(grad: Array, scale: Array | None) -> Array:
    return grad if scale is None else grad / scale.flat[0]


def unscale(factor: Array, *, out: tuple[Array, ...]) -> None:
    """Multiply the gradients in place, and set the flag before them if any was not finite."""
    flag, *grads = out
    for grad in grads:
        values = widened(grad)
        if not np.isfinite(values).all():
            flag.fill(1)
        store_converted(grad, values * factor.flat[0])


@kernel
def next_scale(
    scale: Array, streak: Array, overflowed: Array, growth: float, backoff: float, interval: int
) -> tuple[Array, int]:
    """The loss scale, and the count of good steps since it last changed."""
    if overflowed.item():
        return scale * backoff, 0
    if (count := streak.item() + 1) != interval:
        return scale, count
    return np.where(np.isfinite(scale * growth), scale * growth, scale), 0
