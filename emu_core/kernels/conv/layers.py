"""Convolution layers, summed in float32, and the unrolling of windows into columns.

A transposed layer is an ordinary one's gradient, so the two swap kernels.
"""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.conv import convolution
from emu_core.kernels.conv.convolution import ConvWindow, Shape
from emu_core.kernels.numeric import as_bits, kernel, store_converted, widened
from emu_core.kernels.reduce.axes import weighted_sum

_SUMS = np.dtype(np.float32)


def convolve(
    x: Array, w: Array, bias: Array | None, window: ConvWindow, transposed: bool, *, out: Array
) -> None:
    product = convolution.convolve_backward_data if transposed else convolution.convolve
    _run(product, x, w, window, bias, out)


def filter_gradient(x: Array, dy: Array, window: ConvWindow, *, out: Array) -> None:
    _run(convolution.convolve_backward_filter, x, dy, window, None, out)


@kernel
def bias_gradient(dy: Array) -> Array:
    return weighted_sum(dy, (0, *range(2, dy.ndim)))


def to_columns(x: Array, window: ConvWindow, size: Shape, positions: Shape, *, out: Array) -> None:
    """(N, C, H, W) to (N, C * taps, positions). N may be absent."""
    images = as_bits(x).reshape(-1, *x.shape[-3:])
    columns = np.empty((*images.shape[:2], *size, *positions), images.dtype)
    convolution.im2col(images, window, out=columns)
    store_converted(out, columns.view(x.dtype).reshape(out.shape))


@kernel
def from_columns(
    columns: Array, window: ConvWindow, size: Shape, positions: Shape, space: Shape
) -> Array:
    """The gradient of `to_columns`."""
    taps = columns.reshape(1, -1, *size, *positions)
    convolution.col2im(
        taps, window, out=(images := np.empty((*taps.shape[:2], *space), taps.dtype))
    )
    return images


def _run(
    product: Callable[..., None],
    a: Array,
    b: Array,
    window: ConvWindow,
    bias: Array | None,
    out: Array,
) -> None:
    sums = out if out.dtype == _SUMS else np.empty(out.shape, _SUMS)
    if a.size and b.size:
        product(a, b, window, np.float32(1), np.float32(0), _SUMS, out=sums)
    else:
        sums[...] = 0
    if bias is not None:
        sums += widened(bias).reshape(-1, *[1] * (out.ndim - 2))
    if sums is not out:
        store_converted(out, sums)
