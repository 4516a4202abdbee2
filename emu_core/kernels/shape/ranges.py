"""Evenly spaced values, and windows along them."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, store_converted

linspace = kernel(np.linspace)


def arange(start: Array, step: Array, *, out: Array) -> None:
    out[...] = start + step * np.arange(out.size, dtype=start.dtype).reshape(out.shape)


def linspace_through(start: float, end: float, stage: np.dtype[np.generic], *, out: Array) -> None:
    """Each half counts from its own end in float32. Values become `stage`, then are truncated."""
    first, last, places = np.float32(start), np.float32(end), np.arange(out.size, dtype=np.float32)
    step, half = (last - first) / places[-1], out.size // 2
    values = np.concatenate([first + step * places[:half], last - step * places[::-1][half:]])
    limits = np.iinfo(out.dtype)
    out[...] = values.astype(stage).astype(np.float64).clip(limits.min, limits.max)


def logspace(start: float, end: float, base: float, *, out: Array) -> None:
    """The base and the exponents are rounded to out's type."""
    given = np.asarray(base), np.linspace(start, end, out.size).reshape(out.shape)
    store_converted(out, np.power(*(x.astype(out.dtype).astype(np.float64) for x in given)))


@kernel
def overlap_add(windows: Array, axis: int, length: int, step: int) -> Array:
    """Sum windows, which run along the last axis and start `step` apart along `axis`."""
    windows = windows.swapaxes(0, axis)
    total = np.zeros((length, *windows.shape[1:-1]), windows.dtype)
    for offset in range(windows.shape[-1]):
        total[offset::step][: len(windows)] += windows[..., offset]
    return total.swapaxes(0, axis)
