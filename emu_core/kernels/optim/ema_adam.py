"""Adam that also keeps a moving average of the weights."""

from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


class Options(NamedTuple):
    rate: float
    keep: float
    """The share of the average that stays."""
    beta1: float
    beta2: float
    eps: float
    decay: float
    decoupled: bool


@kernel
def step(state: list[Array], grad: Array, number: Array | None, options: Options) -> list[Array]:
    """The weights, two moments and the average. With no `number`, no bias is corrected."""
    weights, mean, square, average = state
    if not options.decoupled:
        grad = grad + options.decay * weights
    mean = options.beta1 * mean + (1 - options.beta1) * grad
    square = options.beta2 * square + (1 - options.beta2) * grad * grad
    betas = np.array([options.beta1, options.beta2], np.float32)
    shares = np.ones_like(betas) if number is None else 1 - betas ** np.float32(number.item())
    update = mean / shares[0] / (np.sqrt(square / shares[1]) + options.eps)
    if options.decoupled:
        update = update + options.decay * weights
    weights = weights - options.rate * update
    return [weights, mean, square, options.keep * average + (1 - options.keep) * weights]
