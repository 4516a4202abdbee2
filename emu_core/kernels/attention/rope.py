"""The small layers of a transformer: RMS norm, gated activations and rotary embedding."""

from collections.abc import Callable

import numpy as np

from emu_core.host.pages import Array
from emu_core.kernels.activation.curves import sigmoid
from emu_core.kernels.norm import normalisation
from emu_core.kernels.numeric import converted, kernel, store_converted, widened


@kernel
def rms_norm(x: Array, gamma: Array, epsilon: float) -> tuple[Array, Array]:
    """Over x's last axes, which gamma spans. Also gives 1 over the root mean square."""
    rows = x.reshape(-1, gamma.size)
    inverse = 1 / np.sqrt(np.vecdot(rows, rows)[:, None] / gamma.size + epsilon)
    return rows * inverse * gamma.ravel(), inverse


def add_rms_norm(
    a: Array, b: Array, gamma: Array, epsilon: float, out: tuple[Array | None, ...]
) -> None:
    """`out` is as for `rms_norm`, then the sum, which is rounded before it is normalised."""
    x = converted(widened(a) + widened(b), a.dtype)
    rms_norm(x, gamma, epsilon, out=out[:2])
    if out[2] is not None:
        store_converted(out[2], x)


@kernel
def rms_norm_gradients(dy: Array, x: Array, inverse: Array, gamma: Array) -> tuple[Array, Array]:
    dy, x, gamma = (values.reshape(-1, gamma.size) for values in (dy, x, gamma))
    mean, inverse = np.zeros((), x.dtype), inverse.reshape(-1, 1)
    return normalisation.normalise_backward(dy, x, mean, inverse, gamma, (1,), centred=False)[:2]


@kernel
def gated(
    x: Array, axis: int, activation: Callable[[Array], Array], gate_first: bool
) -> tuple[Array, Array]:
    """One half of x along the axis times the activation of the other, and that activation."""
    gate, passed = np.split(x, 2, axis)[:: 1 if gate_first else -1]
    activated = activation(gate)
    return activated * passed, activated


def swish(x: Array) -> Array:
    swished: Array = x * sigmoid(x)
    return swished


@kernel
def swish_gated_gradient(dy: Array, x: Array, axis: int) -> Array:
    gate, passed = np.split(x, 2, axis)
    share = sigmoid(gate)
    slope = share * (1 + gate * (1 - share))
    return np.concatenate([dy * passed * slope, dy * gate * share], axis)


@kernel
def rotate(x: Array, cos: Array, sin: Array, apart: int) -> Array:
    """Turn the pairs of elements that lie this far apart along the last axis."""
    pairs = x.reshape(*x.shape[:-1], -1, 2, apart)
    turned = np.empty_like(pairs)
    turned[..., 0, :], turned[..., 1, :] = -pairs[..., 1, :], pairs[..., 0, :]
    rotated: Array = x * cos + turned.reshape(x.shape) * sin
    return rotated
