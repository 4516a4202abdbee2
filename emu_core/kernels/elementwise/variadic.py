"""Kernels that combine any number of arrays, element by element."""

import functools

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def total(*arrays: Array) -> Array:
    return functools.reduce(np.add, arrays)


@kernel
def greatest(*arrays: Array) -> Array:
    return functools.reduce(np.maximum, arrays)


@kernel
def least(*arrays: Array) -> Array:
    return functools.reduce(np.minimum, arrays)
