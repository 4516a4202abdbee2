"""Softmax as kernels."""

import functools
from collections.abc import Callable

from emu_core.base.arrays import Array, Axes
from emu_core.kernels.activation import softmax as exponentials
from emu_core.kernels.numeric import kernel, store_converted, widened, working_type

softmax_gradient = kernel(exponentials.softmax_gradient)
log_softmax_gradient = kernel(exponentials.log_softmax_gradient)


def _straight_into_out(function: Callable[..., Array]) -> Callable[..., None]:
    """Like `kernel`, but spares the copy where out has the working type."""

    @functools.wraps(function)
    def run(x: Array, axes: Axes, *, out: Array) -> None:
        if working_type(out.dtype) == out.dtype:
            function(x, axes, out=out)
        else:
            store_converted(out, function(widened(x), axes))

    return run


softmax = _straight_into_out(exponentials.softmax)
log_softmax = _straight_into_out(exponentials.log_softmax)
