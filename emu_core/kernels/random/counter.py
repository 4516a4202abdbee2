"""Random numbers that depend only on a key and on their position, in whatever order they come."""

import numpy as np

from emu_core.base.arrays import Array

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def _mixed(words: Array) -> Array:
    """SplitMix64's output function, in place."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        words ^= words >> np.uint64(shift)
        words *= np.uint64(factor)
    words ^= words >> np.uint64(31)
    return words


def uniform(seed: int, offset: int, positions: Array) -> Array:
    """A float32 that lies strictly between 0 and 1 for each position."""
    key = _mixed(_mixed(np.array([seed % 2**64], np.uint64) + _GOLDEN) + np.uint64(offset % 2**64))
    bits = _mixed(positions.astype(np.uint64) * _GOLDEN + key) >> np.uint64(41)
    fractions: Array = (bits.astype(np.float32) + 0.5) * 2.0**-23
    return fractions


def normal(seed: int, offset: int, positions: Array) -> Array:
    radius, turn = (uniform(seed, offset, 2 * positions + half) for half in (0, 1))
    values: Array = np.sqrt(-2 * np.log(radius)) * np.cos(2 * np.pi * turn)
    return values
