"""Gated linear units: one half of an axis, scaled by a function of the other."""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import gelu, sigmoid
from emu_core.kernels.numeric import kernel, store_converted, widened


@kernel
def gated(
    x: Array, axis: int, activation: Callable[[Array], Array], gate_first: bool
) -> tuple[Array, Array]:
    """One half of x along the axis times the activation of the other, and that activation."""
    gate, passed = np.split(x, 2, axis)[:: 1 if gate_first else -1]
    activated = activation(gate)
    return activated * passed, activated


def floored_gelu(x: Array) -> Array:
    """Minus infinity gives almost 0, and not NaN."""
    return gelu(np.maximum(x, -13.15))


@kernel
def swiglu_gradient(dy: Array, x: Array, axis: int) -> Array:
    gate, passed = np.split(x, 2, axis)
    share = sigmoid(gate)
    slope = share * (1 + gate * (1 - share))
    return np.concatenate([dy * passed * slope, dy * gate * share], axis)


def glu_gradient(dy: Array, x: Array, axis: int, *, out: Array) -> None:
    """Each step is rounded to the type of x."""
    values, gates = np.split(x, 2, axis)
    opening = sigmoid(widened(gates)).astype(x.dtype)
    passed = dy * opening
    store_converted(out, np.concatenate([passed, (values - values * opening) * passed], axis))
