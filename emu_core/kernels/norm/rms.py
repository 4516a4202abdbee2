"""RMS normalisation over the last axes."""

from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.norm import normalisation
from emu_core.kernels.numeric import kernel, rounded_to


@kernel
def rms_norm(x: Array, gamma: Array, epsilon: float) -> tuple[Array, Array]:
    """Over x's last axes, which gamma spans. Also gives 1 over the root mean square."""
    standard, inverse = standardised(x, gamma.size, epsilon)
    return standard * gamma.ravel(), inverse


@kernel
def add_rms_norm(
    a: Array,
    b: Array,
    gamma: Array,
    epsilon: float,
    narrow: np.dtype[Any] | None,
    exact_sum: bool,
) -> tuple[Array, Array, Array]:
    """As `rms_norm`, then the sum. It and what gamma multiplies may be rounded on the way."""
    x = a + b if exact_sum else rounded_to(a + b, narrow)
    standard, inverse = standardised(x, gamma.size, epsilon)
    return rounded_to(standard, narrow) * gamma.ravel(), inverse, x


@kernel
def gemma_rms_norm(x: Array, gamma: Array, epsilon: float) -> tuple[Array, Array]:
    standard, inverse = standardised(x, gamma.size, epsilon)
    return standard * (gamma.ravel() + 1), inverse


@kernel
def add_rms_norm_twice(
    a: Array, b: Array, gamma: Array, epsilon: float, dtype: np.dtype[Any], narrow: bool
) -> tuple[Array, Array, Array, Array]:
    """As `add_rms_norm`, with the rounded result first for a wider output as well."""
    x = rounded_to(a + b, dtype)
    standard, inverse = standardised(x, gamma.size, epsilon)
    y = rounded_to(rounded_to(standard, dtype if narrow else None) * gamma.ravel(), dtype)
    return y, y, inverse, x


def standardised(x: Array, width: int, epsilon: float) -> tuple[Array, Array]:
    rows = x.reshape(-1, width)
    inverse = 1 / np.sqrt(np.vecdot(rows, rows)[:, None] / width + epsilon)
    return rows * inverse, inverse


@kernel
def rms_norm_gradients(dy: Array, x: Array, inverse: Array, gamma: Array) -> tuple[Array, Array]:
    dy, x, gamma = (values.reshape(-1, gamma.size) for values in (dy, x, gamma))
    mean, inverse = np.zeros((), x.dtype), inverse.reshape(-1, 1)
    return normalisation.normalise_backward(dy, x, mean, inverse, gamma, (1,), centred=False)[:2]
