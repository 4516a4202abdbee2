"""RMS normalisation over the last axes."""

import numpy as np

from emu_core.base.arrays import Array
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
