"""The one place that owns working precision and conversion."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from emu_core.base.arrays import Array


def working_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """The 16-bit floats compute in float32 and round once, at the end."""
    return np.dtype(np.float32) if dtype.itemsize == 2 and dtype.kind not in "iu" else dtype


def widened(values: Array) -> Array:
    if values.dtype == np.float16 and values.size > 2048:
        return _halves_widened(values)
    return np.asarray(values, working_type(values.dtype))


def _halves_widened(values: Array) -> Array:
    """NumPy converts one element at a time. Moving the bits is exact too, and much quicker."""
    signed = values.view(np.int16)
    if signed.max() >= 0x7C00 or values.view(np.uint16).max() >= 0xFC00:  # not all are finite
        return values.astype(np.float32)
    bits = signed.astype(np.int32)
    bits <<= 13
    bits &= ~0x70000000  # the copies of the sign
    floats = bits.view(np.float32)
    floats *= 2.0**112  # the exponents' biases differ by this much
    return floats


def with_fraction_bits(values: Array, count: int) -> Array:
    """float32 values rounded to `count` bits of fraction, with ties going away from zero."""
    unit = 1 << (23 - count)
    bits = np.asarray(values.view(np.int32) + unit // 2)
    bits &= -unit
    rounded = bits.view(np.float32)
    np.copyto(rounded, values, where=np.isnan(values))  # whose payload may have carried
    return rounded


def as_bits(array: Array) -> Array:
    """The same view as unsigned integers, so that moving elements is quick and keeps every bit."""
    size = array.dtype.itemsize
    return array.view(f"u{size}") if size <= 8 else array


def as_marks(marks: Array, dtype: np.dtype[Any]) -> Array:
    """A flag for each byte, converted to another width: all are set where any was."""
    if marks.dtype == dtype:
        return marks
    flagged = np.ones(dtype.itemsize, np.uint8).view(dtype)[0]
    return np.asarray(np.where(marks != 0, flagged, dtype.type(0)))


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


def rounded_to(values: Array, dtype: np.dtype[Any] | None) -> Array:
    """The values after a kernel has kept them in a narrower type, if it does."""
    return values if dtype is None else widened(converted(values, dtype))


def kernel(function: Callable[..., Any]) -> Callable[..., None]:
    """Make a kernel of a function that returns its result, or a tuple of them.

    It gets 16-bit floats widened. Each result is reshaped or broadcast to its output and converted;
    one whose output is None is dropped.
    """

    @functools.wraps(function)
    def run(*arguments: Any, out: Array | tuple[Array | None, ...]) -> None:
        given = [_all_widened(argument) for argument in arguments]
        if isinstance(out, tuple):
            for target, result in zip(out, function(*given), strict=True):
                if target is not None:
                    _store_fitted(target, result)
        elif isinstance(function, np.ufunc):
            function(*given, out=out, casting="unsafe")
        else:
            _store_fitted(out, function(*given))

    return run


def _all_widened(argument: Any) -> Any:
    if isinstance(argument, list):
        return [_all_widened(item) for item in argument]
    return widened(argument) if isinstance(argument, np.ndarray) else argument


def _store_fitted(out: Array, result: Any) -> None:
    values = np.asarray(result)
    store_converted(out, values.reshape(out.shape) if values.size == out.size else values)


def store_rounded(out: Array, values: Array) -> None:
    """Write real values; an integer type gets the nearest even value, saturated."""
    if out.dtype.kind in "iu":
        limits = np.iinfo(out.dtype)
        values = np.clip(np.rint(np.nan_to_num(values)), limits.min, limits.max)
    np.copyto(out, values, casting="unsafe")


def blend(out: Array, result: Array, alpha: np.floating[Any], beta: np.floating[Any]) -> None:
    """out = alpha * result + beta * out, with `out` unread if beta is 0. Overwrites `result`."""
    result = result.astype(alpha.dtype, copy=False)
    if alpha != 1:
        result *= alpha
    if beta != 0:
        result += beta * out.astype(alpha.dtype, copy=False)
    store_rounded(out, result)


def within_tolerance(a: Array, b: Array) -> Array:
    """Equal to 1e-9 of the larger, so an infinity equals every number but itself."""
    return np.asarray(np.abs(a - b) <= 1e-9 * np.maximum(np.abs(a), np.abs(b)))
