"""The one place that owns working precision and conversion."""

from typing import Any

import numpy as np

from emu_core.host import Array


def working_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """The 16-bit floats compute in float32 and round once, at the end."""
    return np.dtype(np.float32) if dtype.itemsize == 2 and dtype.kind not in "iu" else dtype


def widened(values: Array) -> Array:
    return np.asarray(values, working_type(values.dtype))


def as_bits(array: Array) -> Array:
    """The same view as unsigned integers, so that moving elements is quick and keeps every bit."""
    size = array.dtype.itemsize
    return array.view(f"u{size}") if size <= 8 else array


def store_converted(out: Array, values: Array) -> None:
    """Write values as a C cast would: floats are truncated, and an imaginary part is dropped."""
    if values.dtype.kind == "c" and out.dtype.kind not in "cb":
        values = values.real
    np.copyto(out, values, casting="unsafe")


def converted(values: Array, dtype: np.dtype[Any]) -> Array:
    """The same array, if it has that type."""
    if values.dtype == dtype:
        return values
    store_converted(out := np.empty_like(values, dtype), values)
    return out


def store_rounded(out: Array, values: Array) -> None:
    """Write real values; an integer type gets the nearest even value, saturated."""
    if out.dtype.kind in "iu":
        limits = np.iinfo(out.dtype)
        values = np.clip(np.rint(np.nan_to_num(values)), limits.min, limits.max)
    np.copyto(out, values, casting="unsafe")


def blend(out: Array, result: Array, alpha: np.floating[Any], beta: np.floating[Any]) -> None:
    """out = alpha * result + beta * out, where a zero beta leaves `out` unread. Spoils `result`."""
    result = result.astype(alpha.dtype, copy=False)
    if alpha != 1:
        result *= alpha
    if beta != 0:
        result += beta * out.astype(alpha.dtype, copy=False)
    store_rounded(out, result)
