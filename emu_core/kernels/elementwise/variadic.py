"""Kernels that combine any number of arrays, element by element."""

import functools

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def add_n(*arrays: Array) -> Array:
    return functools.reduce(np.add, arrays)


@kernel
def max_n(*arrays: Array) -> Array:
    return functools.reduce(np.maximum, arrays)


@kernel
def min_n(*arrays: Array) -> Array:
    return functools.reduce(np.minimum, arrays)
