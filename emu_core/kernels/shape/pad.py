"""Extending an array's last axes with its own elements. A negative width crops."""

import enum
from collections.abc import Sequence

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.image.resize import Taps
from emu_core.kernels.numeric import as_bits, store_converted, widened


class Border(enum.Enum):
    REFLECT = enum.auto()
    REPEAT = enum.auto()
    WRAP = enum.auto()


def pad(x: Array, border: Border, leads: Sequence[int], *, out: Array) -> None:
    """`leads` has the width before each of the last axes."""
    y = as_bits(x)
    for axis, lead in reversed(list(enumerate(leads, x.ndim - len(leads)))):
        y = y.take(_sources(border, x.shape[axis], out.shape[axis], lead), axis)
    as_bits(out)[...] = y


def pad_gradient(dy: Array, border: Border, leads: Sequence[int], *, out: Array) -> None:
    dx = widened(dy)
    for axis, lead in enumerate(leads, dy.ndim - len(leads)):
        taps = Taps.copying(_sources(border, out.shape[axis], dy.shape[axis], lead), dx.dtype)
        dx = taps.transposed(dx, axis, out.shape[axis])
    store_converted(out, dx)


def _sources(border: Border, size: int, padded: int, lead: int) -> Array:
    positions, last = np.arange(padded) - lead, size - 1
    if border is Border.REFLECT:
        positions = last - np.abs(last - np.abs(positions))
    return positions % size if border is Border.WRAP else positions.clip(0, last)
