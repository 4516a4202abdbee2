"""Real values to signed levels of 8 or 4 bits, as the vector unit computes them.

These are parts of kernels: they take float32 arrays and return their results. A level of either
width is an int8 until `packed` joins the pairs.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount

Width: TypeAlias = int | np.dtype[Any]
"""The bits of an integer level, or an 8-bit float type, whose values are then the levels."""

ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round": np.rint,
    "floor": np.floor,
    "ceil": np.ceil,
    "trunc": np.trunc,
}
_LEAST_SCALE = np.float32(1e-12)
_GREATEST_FLOATS = {"float8_e4m3fn": 448, "float8_e5m2": 57344}


def nearest(values: Array, bits: Width = 8, rounding: str = "round") -> Array:
    """Saturated, with ties going to the even level. A NaN gets the integer level 0."""
    if isinstance(bits, np.dtype):
        return np.asarray(np.clip(values, *ends(bits)), bits)
    whole = np.clip(ROUNDINGS[rounding](values), *ends(bits))
    return np.where(np.isnan(whole), 0, whole).astype(np.int8)


def static(
    x: Array, scale: Array, offset: Array | None = None, bits: Width = 8, rounding: str = "round"
) -> Array:
    """The levels of x * scale + offset, with broadcasting."""
    scaled = x * scale
    return nearest(scaled if offset is None else scaled + offset, bits, rounding)


def dynamic(x: Array, smooth: Array | None = None, bits: Width = 8) -> tuple[Array, Array]:
    """The levels of x * smooth, and for each row (token) the scale that restores it.

    A row's greatest magnitude gets the top level. A row of zeros gets zeros and a scale of 0.
    """
    x = x if smooth is None else x * smooth
    factor = ends(bits)[1] / np.abs(x).max(-1, keepdims=True, initial=0)
    return nearest(x * factor, bits), 1 / factor[..., 0]


def dynamic_with_offset(
    x: Array, smooth: Array | None = None, bits: Width = 8
) -> tuple[Array, Array, Array]:
    """As `dynamic`, but each row spans all the levels. It is (levels - offset) * scale."""
    x, (bottom, top) = x if smooth is None else x * smooth, ends(bits)
    most, least = x.max(-1, keepdims=True), x.min(-1, keepdims=True)
    scale = np.maximum((most - least) / (top - bottom), _LEAST_SCALE)
    offset = top - most / scale
    return static(x, 1 / scale, offset, bits), scale[..., 0], offset[..., 0]


def groups_of_rows(name: str, given: Array, rows: int, counts: bool = False) -> Array:
    """The group of each row that has one, from where each group ends or how many rows it has."""
    listed = given.ravel().astype(np.int64)
    stops = np.cumsum(listed) if counts else listed
    sizes = np.diff(stops, prepend=0)
    if (bad := (sizes < 0) | (stops > rows)).any():
        at = int(bad.argmax())
        start = int(stops[at] - sizes[at])
        low, high = (0, rows - start) if counts else (start, rows)
        reason = f"but must be {low} to {high}, as its group starts at row {start} of {rows}"
        raise Miscount(f"{name}[{at}]", int(listed[at]), reason)
    return np.repeat(np.arange(sizes.size), sizes)


def packed(levels: Array) -> Array:
    """Levels of 4 bits as int8 bytes along the last axis, the first of a pair in the low half."""
    return np.asarray((levels[..., 0::2] & 0xF) | (levels[..., 1::2] << 4))


def store(out: Array, levels: Array) -> None:
    """Into int8, or packed if out has half a byte for each: eight go in an int32."""
    if out.nbytes < levels.size:
        levels = packed(levels.ravel()).view(out.dtype)
    np.copyto(out, levels.reshape(out.shape))


def ends(bits: Width) -> tuple[int, int]:
    """The bottom level and the top one."""
    if isinstance(bits, np.dtype):
        return -_GREATEST_FLOATS[bits.name], _GREATEST_FLOATS[bits.name]
    return -(1 << (bits - 1)), (1 << (bits - 1)) - 1
