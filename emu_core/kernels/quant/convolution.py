"""Convolution of int8 values, with a scale and a bias for each channel of the result."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.conv import layers
from emu_core.kernels.conv.convolution import ConvWindow
from emu_core.kernels.numeric import kernel
from emu_core.kernels.quant.schemes import dequantised
from emu_core.kernels.quant.storage import scales_of


@kernel
def convolve(
    x: Array,
    w: Array,
    scale: Array,
    bias: Array | None,
    padding: tuple[tuple[int, int], ...],
    window: ConvWindow,
    shape: tuple[int, ...],
) -> Array:
    scale = scales_of(scale)
    x = np.pad(x.astype(np.float64), [(0, 0), (0, 0), *padding])  # in which the sums are exact
    layers.convolve(x, w.astype(np.float64), None, window, False, out=(sums := np.empty(shape)))
    return np.moveaxis(dequantised(np.moveaxis(sums, 1, -1), scale, None, bias), -1, 1)
