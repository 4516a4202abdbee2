"""Kernels that work element by element, with broadcasting.

The operands of one share a type. The 16-bit floats compute in float32, and integers wrap.
"""

import functools
from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise import special
from emu_core.kernels.numeric import kernel, store_converted, widened, working_type

absolute, negative, reciprocal = map(kernel, (np.absolute, np.negative, np.reciprocal))
exp, log, sqrt, sin, cos, tanh = map(kernel, (np.exp, np.log, np.sqrt, np.sin, np.cos, np.tanh))
multiply, divide, maximum, minimum = map(kernel, (np.multiply, np.divide, np.maximum, np.minimum))
equal, greater, less = map(kernel, (np.equal, np.greater, np.less))
not_equal, greater_equal, less_equal = map(kernel, (np.not_equal, np.greater_equal, np.less_equal))
exp2, expm1, square = map(kernel, (np.exp2, np.expm1, np.square))
log2, log10, log1p = map(kernel, (np.log2, np.log10, np.log1p))
log_add_exp, log_add_exp2 = map(kernel, (np.logaddexp, np.logaddexp2))
tan, asin, acos, atan, atan2 = map(kernel, (np.tan, np.arcsin, np.arccos, np.arctan, np.arctan2))
sinh, cosh = map(kernel, (np.sinh, np.cosh))
asinh, acosh, atanh = map(kernel, (np.arcsinh, np.arccosh, np.arctanh))
fmod, gcd = map(kernel, (np.fmod, np.gcd))
bitwise_and, bitwise_or, bitwise_xor = map(kernel, (np.bitwise_and, np.bitwise_or, np.bitwise_xor))
invert, left_shift = map(kernel, (np.invert, np.left_shift))
is_finite, is_inf, sign_bit = map(kernel, (np.isfinite, np.isinf, np.signbit))
erf, erfc, erfinv = map(kernel, (special.erf, special.erfc, special.erfinv))
lgamma, digamma = map(kernel, (special.lgamma, special.digamma))


def copy(x: Array, *, out: Array) -> None:
    store_converted(out, x)


def to_integer(x: Array, *, out: Array) -> None:
    """Floats are truncated, and NaN becomes 0."""
    store_converted(out, np.where(np.isnan(x), np.zeros((), x.dtype), x))


def add(a: Array, b: Array, alpha: Array, *, out: Array) -> None:
    """a + alpha * b. Booleans are or-ed."""
    dtype = working_type(out.dtype)
    np.add(a, _scaled(b, alpha, dtype), out=out, dtype=dtype, casting="unsafe")


def subtract(a: Array, b: Array, alpha: Array, *, out: Array) -> None:
    """a - alpha * b. Booleans give whether that is not zero."""
    dtype = working_type(out.dtype)
    difference = np.not_equal if dtype.kind == "b" else functools.partial(np.subtract, dtype=dtype)
    difference(a, _scaled(b, alpha, dtype), out=out, casting="unsafe")


def _scaled(x: Array, alpha: Array, dtype: np.dtype[np.generic]) -> Array:
    return x if alpha.item() == 1 else np.multiply(x, alpha.astype(dtype), dtype=dtype)


@kernel
def add_relu(a: Array, b: Array, alpha: Array) -> Array:
    return np.asarray(np.maximum(a + alpha * b, 0))


@kernel
def addcmul(a: Array, b: Array, c: Array, factor: Array) -> Array:
    return np.asarray(a + b * c * factor)


@kernel
def addcdiv(a: Array, b: Array, c: Array, factor: Array) -> Array:
    """The quotient of integers is rounded toward zero."""
    whole = a.dtype.kind in "iu"
    return np.asarray(a + (_truncated_quotient(factor * b, c) if whole else b / c * factor))


@kernel
def lerp(start: Array, end: Array, weight: Array) -> Array:
    return np.asarray(start + weight * (end - start))


@kernel
def truncating_divide(a: Array, b: Array) -> Array:
    return _truncated_quotient(a, b)


def _truncated_quotient(a: Array, b: Array) -> Array:
    return np.asarray((a - np.fmod(a, b)) // b if a.dtype.kind in "iu" else np.trunc(a / b))


@kernel
def remainder(a: Array, b: Array) -> Array:
    """With b's sign, but a zero has a's. An integer over 0 is left as it is."""
    rest = np.remainder(a, b)
    if a.dtype.kind in "iu":
        return np.where(b == 0, a, rest)
    return np.where(rest == 0, np.copysign(rest, a), rest)


@kernel
def right_shift(x: Array, count: Array) -> Array:
    """The count is kept between 0 and the width less 1."""
    return np.asarray(x >> np.clip(count, 0, 8 * x.itemsize - 1))


@kernel
def is_negative(x: Array) -> Array:
    return np.asarray(x < 0)


@kernel
def floor(x: Array) -> Array:
    return _whole(np.floor, x)


@kernel
def ceil(x: Array) -> Array:
    return _whole(np.ceil, x)


@kernel
def trunc(x: Array) -> Array:
    return _whole(np.trunc, x)


@kernel
def fraction(x: Array) -> Array:
    return np.asarray(x - _whole(np.trunc, x))


@kernel
def round_to(x: Array, decimals: Array) -> Array:
    return _rounded(x, decimals)


@kernel
def round_without_negative_zero(x: Array, decimals: Array) -> Array:
    return np.asarray(_rounded(x, decimals) + 0)


@kernel
def round_near_ties(x: Array, decimals: Array) -> Array:
    """Of doubles, as the AI CPU does. What falls just short of a tie counts as one."""

    def nearest(y: Array) -> Array:
        tie = np.floor(y) + 0.5
        return np.rint(np.where((y < tie) & (tie - y <= 0.5e-14), tie, y))

    return np.asarray(_rounded(x, decimals, nearest) + 0)


@kernel
def round_or_least(x: Array, decimals: Array) -> Array:
    """Of integers. A result that does not fit, or is no number, becomes the least of them."""
    rounded, limits = _rounded(x, decimals), np.iinfo(x.dtype)
    return np.where(np.abs(rounded) <= limits.max, rounded, limits.min)


def _rounded(x: Array, decimals: Array, nearest: Callable[[Array], Array] = np.rint) -> Array:
    """Ties go to even. `decimals` may be negative."""
    if decimals == 0 or (decimals > 0 and x.dtype.kind == "i"):
        return _whole(nearest, x)
    scale = np.asarray(10.0 ** np.abs(decimals, dtype=float), np.result_type(x, np.float32))
    return np.asarray(nearest(x * scale) / scale if decimals > 0 else nearest(x / scale) * scale)


@kernel
def round_by_integer_division(x: Array, decimals: Array) -> Array:
    """To tens or more, as the AI CPU does: it truncates, and takes a quotient of 1 for a tie."""
    unit = np.asarray(10 ** min(-decimals.item(), 18), x.dtype)
    units = _truncated_quotient(x, unit)
    return np.asarray(np.where(units == 1, 2, units) * unit)


def _whole(rounding: Callable[[Array], Array], x: Array) -> Array:
    return x if x.dtype.kind in "iu" else np.asarray(rounding(x))


@kernel
def x_log_y(x: Array, y: Array) -> Array:
    return _times_log(x, y, np.log(y))


@kernel
def x_log1p_y(x: Array, y: Array) -> Array:
    return _times_log(x, y, np.log(1 + y))


def _times_log(x: Array, y: Array, log: Array) -> Array:
    return np.where((x == 0) & ~np.isnan(y), 0, x * log)


@kernel
def logit(x: Array, eps: Array) -> Array:
    low = eps.astype(x.dtype)
    z = np.where(x < low, low, np.minimum(x, 1 - low)) if low >= 0 else x
    return np.asarray(np.log(z / (1 - z)))


@kernel
def is_close(
    a: Array, b: Array, relative: Array, tolerance: Array, equal_nan: Array, any_gap: Array
) -> Array:
    """With `any_gap`, an infinite gap to a finite b is within a bound that is infinite too."""
    gap = np.abs(a - b)
    close = (a == b) | (
        np.isfinite(b if any_gap else gap) & (gap <= tolerance + relative * np.abs(b))
    )
    return np.asarray(close | (equal_nan & np.isnan(a) & np.isnan(b)))


@kernel
def nan_to_num(x: Array, nan: Array, above: Array, below: Array) -> Array:
    return np.select([np.isnan(x), x == np.inf, x == -np.inf], [nan, above, below], x)


@kernel
def tan_below(x: Array, limit: Array) -> Array:
    """NaN from that magnitude on. A zero loses its sign."""
    return np.where(np.abs(x) < limit, np.tan(x + 0), np.nan)


@kernel
def tanh_without_negative_zero(x: Array) -> Array:
    return np.asarray(np.tanh(x + 0))


@kernel
def asinh_without_negative_zero(x: Array) -> Array:
    return np.asarray(np.arcsinh(x + 0))


@kernel
def atan2_by_signs(y: Array, x: Array) -> Array:
    """Beside some zeros and infinities, a NaN counts as a number of its sign."""
    y_counts = np.where(x == 0, np.signbit(x), (x == np.inf) & np.signbit(y))
    y = np.where(np.isnan(y) & y_counts, np.copysign(1, y), y)
    return np.asarray(np.arctan2(y, np.where(np.isnan(x) & (y == 0), np.copysign(1, x), x)))


@kernel
def angle(x: Array) -> Array:
    """A part that is -0 counts as 0."""
    return np.asarray(
        np.angle(x + 0) if x.dtype.kind == "c" else np.where(np.isnan(x), x, np.pi * (x < 0))
    )


def polar(size: Array, turn: Array, *, out: Array) -> None:
    make_complex(np.asarray(size * np.cos(turn)), np.asarray(size * np.sin(turn)), out=out)


def make_complex(real: Array, imaginary: Array, *, out: Array) -> None:
    parts = _parts(out, real.dtype)
    parts[..., 0], parts[..., 1] = real, imaginary.copy()  # it may be out's own real part


def real_part(x: Array, *, out: Array) -> None:
    out[...] = _parts(x, out.dtype)[..., 0]


def magnitude(x: Array, *, out: Array) -> None:
    """Of complex numbers whose parts have out's type. A half saturates."""
    parts = widened(_parts(x, out.dtype))
    most = np.finfo(np.float16).max if out.dtype == np.float16 else np.inf
    store_converted(out, np.minimum(np.hypot(parts[..., 0], parts[..., 1]), most))


def _parts(x: Array, dtype: np.dtype[np.generic]) -> Array:
    """Along a new last axis. This serves pairs of halves too, for which NumPy has no type."""
    return x[..., np.newaxis].view(dtype)


@kernel
def sign(x: Array) -> Array:
    """NaN gives 0."""
    return np.sign(x) if x.dtype.kind == "c" else np.subtract(x > 0, x < 0, dtype=np.int8)


@kernel
def rsqrt(x: Array) -> Array:
    return np.asarray(1 / np.sqrt(x))


@kernel
def power(base: Array, exponent: Array) -> Array:
    """A negative power of an integer is 0, unless that is 1 or -1."""
    if base.dtype.kind != "i":
        return np.asarray(base**exponent)
    whole = base ** np.where(exponent < 0, exponent & 1, exponent)
    return np.where((exponent < 0) & (np.abs(base) != 1), 0, whole)


@kernel
def clamp(x: Array, low: Array, high: Array) -> Array:
    """If the bounds cross, the upper one wins."""
    return np.asarray(np.minimum(np.maximum(x, low), high))


@kernel
def where(condition: Array, if_true: Array, if_false: Array) -> Array:
    return np.where(condition, if_true, if_false)


def sinc_in_steps(x: Array, *, out: Array) -> None:
    """Pi and each step's result are rounded to x's type, even if that has 16 bits."""
    turn = x * np.asarray(np.pi).astype(x.dtype)
    store_converted(out, np.where(x == 0, x.dtype.type(1), np.sin(turn) / turn))


def sinc(x: Array, *, out: Array) -> None:
    sinc_in_steps(widened(x), out=out)


@kernel
def logit_gradient(dy: Array, x: Array, eps: Array) -> Array:
    low, outside = (eps.astype(x.dtype), 0) if eps >= 0 else (0, np.nan)
    return np.where((x >= low) & (x <= 1 - low), dy / (x * (1 - x)), outside)
