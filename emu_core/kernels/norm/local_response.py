"""Dividing each element by a power of the energy in its neighbourhood.

y[i] = x[i] * (k + alpha * mean over the window at i of (x[j] - means[i]) ** 2) ** -beta

The window spans the `axes` axes that follow the first two. Places beyond the data add nothing to
its sum, but count in its mean. Each function returns new arrays of its input's type.
"""

from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel
from emu_core.kernels.pool.pooling import PoolWindow, sum_pool, sum_pool_gradient


class LocalResponse(NamedTuple):
    size: int
    alpha: float
    beta: float
    k: float

    def normalise(self, x: Array, means: Array | None, axes: int) -> Array:
        y: Array = x * self._energy(x, means, axes) ** -self.beta
        return y

    def gradients(
        self, x: Array, means: Array | None, dy: Array, axes: int, mirrored: bool = True
    ) -> tuple[Array, Array | None]:
        """For x and for the means. An even window is lopsided: a true dx has it `mirrored`."""
        energy = self._energy(x, means, axes)
        dx = dy * energy**-self.beta
        pull = dx * x / energy * (2 * self.alpha * self.beta / self.size**axes)
        dx -= x * self._sums(pull, axes, mirrored)
        if means is None:
            return dx, None
        dx += self._sums(pull * means, axes, mirrored)
        return dx, pull * (self._sums(x, axes) - means * self._counts(x, axes))

    def _energy(self, x: Array, means: Array | None, axes: int) -> Array:
        squares = self._sums(x * x, axes)
        if means is not None:
            squares += means * (means * self._counts(x, axes) - 2 * self._sums(x, axes))
        energy: Array = self.k + self.alpha / self.size**axes * squares
        return energy

    def _counts(self, x: Array, axes: int) -> Array:
        return self._sums(np.ones_like(x[:1, :1]), axes)

    def _sums(self, x: Array, axes: int, mirrored: bool = False) -> Array:
        behind, ahead = (self.size - 1) // 2, self.size // 2
        window = PoolWindow(*((n,) * axes for n in (self.size, 1, behind, ahead)))
        return (sum_pool_gradient if mirrored else sum_pool)(x, window, x.shape[2 : 2 + axes])


@kernel
def across_channels(response: LocalResponse, x: Array) -> Array:
    return response.normalise(x[:, None], None, 1)


@kernel
def across_channels_gradient(response: LocalResponse, x: Array, dy: Array) -> Array:
    return response.gradients(x[:, None], None, dy[:, None], 1)[0]


across_space = kernel(LocalResponse.normalise)
across_space_gradients = kernel(LocalResponse.gradients)
