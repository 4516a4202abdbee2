"""Kernels that work along axes: reductions, running sums and softmax.

A reduction's `out` may keep or drop the reduced axes. The 16-bit floats compute in float32.
"""

import functools
import math
from collections.abc import Callable

import numpy as np

from emu_core.host import Array
from emu_core.kernels import softmax as exponentials
from emu_core.kernels.numeric import store_converted, widened
from emu_core.kernels.reduction import Reduction, reduce
from emu_core.kernels.softmax import Axes


def _kernel(function: Callable[..., Array]) -> Callable[..., None]:
    @functools.wraps(function)
    def kernel(*arguments: object, out: Array) -> None:
        given = [widened(a) if isinstance(a, np.ndarray) else a for a in arguments]
        store_converted(out, np.reshape(function(*given), out.shape))

    return kernel


softmax, log_softmax = map(_kernel, (exponentials.softmax, exponentials.log_softmax))
softmax_gradient = _kernel(exponentials.softmax_gradient)
log_softmax_gradient = _kernel(exponentials.log_softmax_gradient)


@_kernel
def total(x: Array, axes: Axes) -> Array:
    """Integers wrap, and booleans are or-ed."""
    return reduce(Reduction.SUM, x, axes)


@_kernel
def mean(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.MEAN, x.astype(np.float64) if x.dtype.kind in "iu" else x, axes)


@_kernel
def greatest(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.MAX, x, axes)


@_kernel
def least(x: Array, axes: Axes) -> Array:
    return reduce(Reduction.MIN, x, axes)


@_kernel
def place_of_greatest(x: Array, axes: Axes) -> Array:
    """The first of several, or the first NaN."""
    return np.asarray(x.argmax(axes[0] if axes else 0))


@_kernel
def place_of_least(x: Array, axes: Axes) -> Array:
    return np.asarray(x.argmin(axes[0] if axes else 0))


@_kernel
def norm(x: Array, axes: Axes, order: float) -> Array:
    sizes = np.abs(x, dtype=np.float64)
    if math.isinf(order):
        return reduce(Reduction.MAX if order > 0 else Reduction.MIN, sizes, axes)
    return np.asarray((sizes**order).sum(axes) ** (1 / order) if order else (x != 0).sum(axes))


@_kernel
def running_total(x: Array, axes: Axes) -> Array:
    return np.cumsum(x, *axes, dtype=np.float64 if x.dtype == np.float32 else x.dtype)
