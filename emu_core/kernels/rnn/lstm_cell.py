"""One step of an LSTM without its matrix products. The gates are i, f, g and o, side by side."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import sigmoid
from emu_core.kernels.numeric import kernel


@kernel
def forward(terms: list[Array], c: Array) -> tuple[Array, Array, Array]:
    """The next h and c, and the activated gates, from the terms that add up to the gates."""
    i, f, g, o = np.hsplit(sum(terms[1:], terms[0]), 4)
    i, f, g, o = sigmoid(i), sigmoid(f), np.tanh(g), sigmoid(o)
    c = f * c + i * g
    return o * np.tanh(c), c, np.hstack([i, f, g, o])


@kernel
def backward(
    dh: Array, dc: Array, before: Array, after: Array, gates: Array
) -> tuple[Array, Array, Array]:
    """The gradients of the gates, of the c before the step, and of a bias."""
    i, f, g, o = np.hsplit(gates, 4)
    squashed = np.tanh(after)
    dc = dc + dh * o * (1 - squashed * squashed)
    slopes = gate_slopes([i, f, g, o], before, squashed, dh, dc)
    return slopes, dc * f, slopes.sum(0)


def gate_slopes(gates: list[Array], before: Array, squashed: Array, dh: Array, dc: Array) -> Array:
    """`squashed` is tanh of the new c, and `dc` includes what reaches c through h."""
    i, f, g, o = gates
    di, df = dc * g * i * (1 - i), dc * before * f * (1 - f)
    return np.hstack([di, df, dc * i * (1 - g * g), dh * squashed * o * (1 - o)])
