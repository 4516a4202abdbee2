"""RMS normalisation over the last axes."""

from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.norm import normalisation
from emu_core.kernels.numeric import converted, kernel, widened


@kernel
def rms_norm(x: Array, gamma: Array, epsilon: float) -> tuple[Array, Array]:
    """Over x's last axes, which gamma spans. Also gives 1 over the root mean square."""
    standard, inverse = _standardised(x, gamma.size, epsilon)
    return standard * gamma.ravel(), inverse


@kernel
def add_rms_norm(
    a: Array,
    b: Array,
    gamma: Array,
    epsilon: float,
    rounded_to: np.dtype[Any] | None,
    exact_sum: bool,
) -> tuple[Array, Array, Array]:
    """As `rms_norm`, then the sum. It and what gamma multiplies may be rounded on the way."""

    def rounded(values: Array) -> Array:
        return values if rounded_to is None else widened(converted(values, rounded_to))

    x = a + b if exact_sum else rounded(a + b)
    standard, inverse = _standardised(x, gamma.size, epsilon)
    return rounded(standard) * gamma.ravel(), inverse, x


def _standardised(x: Array, width: int, epsilon: float) -> tuple[Array, Array]:
    rows = x.reshape(-1, width)
    inverse = 1 / np.sqrt(np.vecdot(rows, rows)[:, None] / width + epsilon)
    return rows * inverse, inverse


@kernel
def rms_norm_gradients(dy: Array, x: Array, inverse: Array, gamma: Array) -> tuple[Array, Array]:
    dy, x, gamma = (values.reshape(-1, gamma.size) for values in (dy, x, gamma))
    mean, inverse = np.zeros((), x.dtype), inverse.reshape(-1, 1)
    return normalisation.normalise_backward(dy, x, mean, inverse, gamma, (1,), centred=False)[:2]
