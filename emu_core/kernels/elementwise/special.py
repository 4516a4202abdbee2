"""The error and gamma functions, and the activations that need more than NumPy has.

Each takes float32 or float64 and gives a new array of that type. In float64 they are good to
about 13 digits.
"""

import functools
import math
from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array

_ERF_SLOPE = 2 / math.sqrt(math.pi)
_ERF_SERIES = [_ERF_SLOPE * (-1) ** n / (math.factorial(n) * (2 * n + 1)) for n in range(10)][::-1]
_ERFC_REACH = 26.5  # erfc is about to underflow

# Stirling's series, which is summed this far to the right of the argument. Highest order first.
_SHIFT = 10
_ORDERS = np.arange(12, 0, -2)
_BERNOULLI = np.array([-691 / 2730, 5 / 66, -1 / 30, 1 / 42, -1 / 30, 1 / 6])

_CUBIC = 0.044715
_STEEPNESS = 2 * math.sqrt(2 / math.pi)


def erf(x: Array) -> Array:
    # Near 0 the subtraction would cancel, so the series takes over.
    near, far = x * np.polyval(_ERF_SERIES, x * x), np.copysign(1 - _tail(x), x)
    return np.where(np.abs(x) < 0.3, near, far).astype(x.dtype)


def erfc(x: Array) -> Array:
    tail = _tail(x)
    return np.where(x < 0, 2 - tail, tail).astype(x.dtype)


def erfinv(y: Array) -> Array:
    """Winitzki's estimate, refined by Halley's method."""
    size = np.abs(y, dtype=np.float64)
    log = np.log1p(-size * size) / 0.147
    middle = 2 / (0.147 * math.pi) + 0.147 * log / 2
    x = np.sqrt(-log / (np.sqrt(middle * middle - log) + middle))
    for _ in range(3):
        excess = np.where(size < 0.5, erf(x) - size, (1 - size) - erfc(x))
        x = x - excess / (_ERF_SLOPE * np.exp(-x * x) + x * excess)
    return np.asarray(np.copysign(np.where(size == 1, np.inf, x), y), y.dtype)


def lgamma(x: Array) -> Array:
    """The logarithm of the gamma function's magnitude."""
    right = _reflected(x)
    z = right + _SHIFT
    y = (z - 0.5) * np.log(z) - z + math.log(2 * math.pi) / 2
    y = y + np.polyval(_BERNOULLI / (_ORDERS * (_ORDERS - 1)), z**-2) / z
    y = y - sum(np.log(right + step) for step in range(_SHIFT))
    y = np.where(x < 0, np.log(math.pi / np.abs(np.sin(_phase(x)))) - y, y)
    return np.select([np.isinf(x), (x == 1) | (x == 2)], [np.inf, 0], y).astype(x.dtype)


def digamma(x: Array) -> Array:
    right = _reflected(x)
    z = right + _SHIFT
    y = np.log(z) - 0.5 / z - np.polyval(_BERNOULLI / _ORDERS, z**-2) * z**-2
    y = y - 1 / right - sum(1 / (right + step) for step in range(1, _SHIFT))
    left = np.where(x == np.rint(x), np.nan, y - math.pi / np.tan(_phase(x)))
    return np.where(x < 0, left, y).astype(x.dtype)


def gelu(x: Array) -> Array:
    y: Array = x * _normal_cdf(x)
    return y


def gelu_slope(x: Array) -> Array:
    slope: Array = _normal_cdf(x) + x * np.exp(-x * x / 2) / math.sqrt(2 * math.pi)
    return slope


def gelu_tanh(x: Array) -> Array:
    """GELU's usual approximation."""
    y: Array = x * _tanh_gate(x)
    return y


def gelu_tanh_slope(x: Array) -> Array:
    gate = _tanh_gate(x)
    slope: Array = gate + x * gate * (1 - gate) * _STEEPNESS * (1 + 3 * _CUBIC * x * x)
    return slope


def softplus(x: Array, beta: float) -> Array:
    y: Array = np.logaddexp(beta * x, 0) / beta
    return y


def _normal_cdf(x: Array) -> Array:
    share: Array = erfc(x / -math.sqrt(2)) / 2
    return share


def _tanh_gate(x: Array) -> Array:
    return sigmoid(_STEEPNESS * x * (1 + _CUBIC * x * x))


def _tail(x: Array) -> Array:
    """erfc(|x|), in float64."""
    size = np.abs(x, dtype=np.float64)
    t = 2 / (2 + size)
    smooth = _smooth_part(28 if x.dtype == np.float64 else 11)
    return np.asarray(t * smooth(t) * np.exp(-size * size))


@functools.cache
def _smooth_part(degree: int) -> Callable[[Array], Array]:
    """erfc(x) * exp(x * x) / t, where t = 2 / (2 + x), as a polynomial in t."""

    def exact(ts: Array) -> Array:
        return np.array([math.erfc(x) * math.exp(x * x) * (1 + x / 2) for x in 2 / ts - 2])

    domain = 2 / (2 + _ERFC_REACH), 1
    fitted: Callable[[Array], Array] = np.polynomial.Chebyshev.interpolate(exact, degree, domain)
    return fitted


def _reflected(x: Array) -> Array:
    """1 - x where x is negative, in float64."""
    return np.where(x < 0, 1 - x.astype(np.float64), x)


def _phase(x: Array) -> Array:
    """pi * x, less whole half turns."""
    return np.asarray(x - np.rint(x), np.float64) * math.pi


def sigmoid(x: Array) -> Array:
    y: Array = 1 / (1 + np.exp(-x))
    return y
