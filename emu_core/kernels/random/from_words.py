"""Distributions from random 32-bit words. Each row of words gives one result, or two normals."""

import math

import numpy as np

from emu_core.base.arrays import Array


def uniform(words: Array) -> Array:
    """In (0, 1]: floats from rows of one word, and doubles from rows of two."""
    if words.shape[1] == 1:
        return np.asarray(words[:, 0].astype(np.float32) * 2.0**-32 + 2.0**-33)
    low, high = words.astype(np.uint64).T
    return np.asarray((low ^ high << 21) * 2.0**-53 + 2.0**-54)


def normal(words: Array, mean: float, deviation: float) -> Array:
    """By the Box-Muller transform: floats from rows of two words, and doubles from rows of four."""
    u, v = map(uniform, np.hsplit(words, 2))
    radius, angle = np.sqrt(-2 * np.log(u)), v * (2 * math.pi)
    pairs = np.stack([np.sin(angle) * radius, np.cos(angle) * radius], 1)
    return np.asarray(pairs.ravel() * deviation + mean)


def log_normal(words: Array, mean: float, deviation: float) -> Array:
    return np.asarray(np.exp(normal(words, mean, deviation)))


def poisson(words: Array, rate: float) -> Array:
    """By inverting the distribution, over all the counts that are at all likely."""
    reach = 10 * math.sqrt(rate) + 20
    counts = np.arange(max(0, int(rate - reach)), int(rate + reach))
    logs = np.cumsum(math.log(rate) - np.log(np.maximum(counts, 1)))
    below = np.cumsum(np.exp(logs - logs.max()))
    return np.asarray(counts[np.searchsorted(below / below[-1], (words[:, 0] + 0.5) * 2.0**-32)])
