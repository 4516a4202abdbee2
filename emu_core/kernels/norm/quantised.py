"""RMS normalisation, perhaps of a sum, whose result is quantised once or twice."""

from typing import Any

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.norm.rms import standardised
from emu_core.kernels.numeric import kernel, rounded_to
from emu_core.kernels.quant.schemes import Target


@frozen
class Norm:
    """How a kernel normalises, with the types in which it keeps the sum and the products."""

    epsilon: float
    sums: np.dtype[Any] | None = None
    products: np.dtype[Any] | None = None

    def __call__(self, terms: list[Array], gamma: Array, beta: Array | None) -> tuple[Array, Array]:
        """The rows of the result, and the sum."""
        x = terms[0] if len(terms) == 1 else rounded_to(terms[0] + terms[1], self.sums)
        standard = rounded_to(standardised(x, gamma.size, self.epsilon)[0], self.products)
        y = rounded_to(standard * gamma.ravel(), self.products)
        return y if beta is None else y + beta.ravel(), x


@kernel
def static(
    terms: list[Array],
    gamma: Array,
    beta: Array | None,
    norm: Norm,
    pairs: list[list[Array | None]],
    divides: bool,
    target: Target,
) -> tuple[Array | None, ...]:
    """The sum, the norm, and its levels for each pair of a scale and an offset."""
    y, x = norm(terms, gamma, beta)
    flat = [[None if values is None else values.ravel() for values in pair] for pair in pairs]
    return x, y, *[s if s is None else target.static(y, s, offset, divides) for s, offset in flat]


@kernel
def dynamic(
    terms: list[Array],
    gamma: Array,
    beta: Array | None,
    norm: Norm,
    smooths: list[Array | None],
    target: Target,
) -> tuple[Array, ...]:
    """The sum, and then levels and scales for each way of smoothing the norm."""
    y, x = norm(terms, gamma, beta)
    return x, *[result for smooth in smooths for result in target.dynamic(y, smooth)]
