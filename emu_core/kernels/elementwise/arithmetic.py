"""Arithmetic whose steps, and so whose rounding and edge values, are those of Ascend's kernels."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise import pointwise
from emu_core.kernels.numeric import kernel, within_tolerance

_ONE = np.asarray(1)


def multiply_then_add(a: Array, b: Array, alpha: Array, *, out: Array) -> None:
    """a + alpha * b, with the product rounded to b's type."""
    pointwise.multiply(b, alpha, out=(product := np.empty_like(b)))
    pointwise.add(a, product, _ONE, out=out)


def multiply_then_subtract(a: Array, b: Array, alpha: Array, *, out: Array) -> None:
    """a - alpha * b, with the product rounded to b's type."""
    pointwise.multiply(b, alpha, out=(product := np.empty_like(b)))
    pointwise.subtract(a, product, _ONE, out=out)


def divide_then_truncate(a: Array, b: Array, *, out: Array) -> None:
    """Of floats, with the quotient rounded to out's type first."""
    pointwise.divide(a, b, out=out)
    pointwise.trunc(out, out=out)


@kernel
def multiply_without_negative_zero(a: Array, b: Array) -> Array:
    return np.asarray(a * b + 0)


@kernel
def multiply_then_truncate(a: Array, b: Array) -> Array:
    return np.asarray(np.trunc(a * b))


@kernel
def floored_quotient(a: Array, b: Array) -> Array:
    """A quotient of floats is rounded first, so 1 over 0.1 is 10, where Python's is 9."""
    return np.asarray(a // b if a.dtype.kind in "iu" else np.floor(a / b))


def truncating_divide_or_ones(a: Array, b: Array, *, out: Array) -> None:
    """A signed integer over 0 has all bits set, or only the low 32 if it is not negative."""
    by_zero = b == 0
    ones = np.where((a >= 0) & (a < 2**63 - 1), 2**32 - 1, -1).astype(out.dtype)
    pointwise.truncating_divide(a, b, out=out)
    np.copyto(out, ones, where=by_zero)


@kernel
def fmod_or_ones(a: Array, b: Array) -> Array:
    """An integer over 0 leaves all bits set."""
    return np.asarray(np.where(b == 0, ~a.dtype.type(0), np.fmod(a, b)))


def power_or_root(base: Array, exponent: Array, *, out: Array) -> None:
    """A lone exponent of 0.5 or -0.5 takes a square root, which gives NaN for -inf."""
    lone = exponent.item() if exponent.size == 1 else None
    if lone in (0.5, -0.5):
        (pointwise.sqrt if lone == 0.5 else pointwise.rsqrt)(base, out=out)
    else:
        pointwise.power(base, exponent, out=out)


@kernel
def power_without_root(base: Array, exponent: Array) -> Array:
    """As C's pow. For a lone 0.5 NumPy takes a square root, which differs at -inf and -0."""
    rooted = (exponent == 0.5) & (np.isinf(base) | (base == 0))
    return np.asarray(np.where(rooted, np.abs(base), base) ** exponent)


@kernel
def saturated_power(base: Array, exponent: Array) -> Array:
    """Of integers of up to 32 bits. A result that the type cannot hold is its nearest bound."""
    powers = np.abs(base, dtype=np.float64) ** exponent
    powers = np.where(exponent < 0, powers == 1, np.rint(powers))
    signed = np.where((base < 0) & (exponent % 2 == 1), -powers, powers)
    bounds = np.iinfo(base.dtype)
    return np.asarray(signed.clip(bounds.min, bounds.max))


@kernel
def nearly_equal(a: Array, b: Array) -> Array:
    return within_tolerance(a, b)


def not_nearly_equal(a: Array, b: Array, *, out: Array) -> None:
    nearly_equal(a, b, out=out)
    np.logical_not(out, out=out)


@kernel
def lerp_from_nearer_end(start: Array, end: Array, weight: Array) -> Array:
    gap = end - start
    return np.asarray(np.where(weight < 0.5, start + weight * gap, end + (weight - 1) * gap))
