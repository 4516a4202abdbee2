"""Real values to signed levels of 8 or 4 bits, as the vector unit computes them.

These are parts of kernels: they take float32 arrays and return their results. A level of either
width is an int8 until `packed` joins the pairs.
"""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount

ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round": np.rint,
    "floor": np.floor,
    "ceil": np.ceil,
    "trunc": np.trunc,
}
_LEAST_SCALE = np.float32(1e-12)


def nearest(values: Array, bits: int = 8, rounding: str = "round") -> Array:
    """Saturated, with ties going to the even level. A NaN gets level 0."""
    top = _top(bits)
    whole = np.clip(ROUNDINGS[rounding](values), -top - 1, top)
    return np.where(np.isnan(whole), 0, whole).astype(np.int8)


def static(
    x: Array, scale: Array, offset: Array | None = None, bits: int = 8, rounding: str = "round"
) -> Array:
    """The levels of x * scale + offset, with broadcasting."""
    scaled = x * scale
    return nearest(scaled if offset is None else scaled + offset, bits, rounding)


def dynamic(x: Array, smooth: Array | None = None, bits: int = 8) -> tuple[Array, Array]:
    """The levels of x * smooth, and for each row (token) the scale that restores it.

    A row's greatest magnitude gets the top level. A row of zeros gets zeros and a scale of 0.
    """
    x = x if smooth is None else x * smooth
    factor = _top(bits) / np.abs(x).max(-1, keepdims=True, initial=0)
    return nearest(x * factor, bits), 1 / factor[..., 0]


def dynamic_with_offset(
    x: Array, smooth: Array | None = None, bits: int = 8
) -> tuple[Array, Array, Array]:
    """As `dynamic`, but each row spans all the levels. It is (levels - offset) * scale."""
    x, top = x if smooth is None else x * smooth, _top(bits)
    most, least = x.max(-1, keepdims=True), x.min(-1, keepdims=True)
    scale = np.maximum((most - least) / (2 * top + 1), _LEAST_SCALE)
    offset = top - most / scale
    return static(x, 1 / scale, offset, bits), scale[..., 0], offset[..., 0]


def groups_of_rows(name: str, given: Array, rows: int, counts: bool = False) -> Array:
    """The group of each row that has one, from where each group ends or how many rows it has."""
    listed = given.ravel().astype(np.int64)
    ends = np.cumsum(listed) if counts else listed
    sizes = np.diff(ends, prepend=0)
    if (bad := (sizes < 0) | (ends > rows)).any():
        at = int(bad.argmax())
        start = int(ends[at] - sizes[at])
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


def _top(bits: int) -> int:
    return (1 << (bits - 1)) - 1
