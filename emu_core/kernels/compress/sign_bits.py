"""The signs of a vector as bits."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def pack(x: Array) -> Array:
    return np.packbits(x >= 0, bitorder="little")
