"""The error function, and the activations that need more than NumPy has.

Each takes float32 or float64 and gives a new array of that type, good to float32's precision.
"""

import math

import numpy as np

from emu_core.host import Array
from emu_core.kernels.activation import sigmoid

# Formula 7.1.26 of Abramowitz and Stegun, whose error is at most 1.5e-7.
_ERF_SCALE = 0.3275911
_ERF_TERMS = (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592, 0)

_CUBIC = 0.044715
_STEEPNESS = 2 * math.sqrt(2 / math.pi)


def erf(x: Array) -> Array:
    size = np.abs(x, dtype=np.float64)
    square = size * size
    far = 1 - np.polyval(_ERF_TERMS, 1 / (1 + _ERF_SCALE * size)) * np.exp(-square)
    # Near 0 that error would be large beside the value, so the series takes over.
    near = 2 / math.sqrt(math.pi) * size * np.polyval((1 / 216, -1 / 42, 1 / 10, -1 / 3, 1), square)
    y: Array = np.copysign(np.where(size < 0.3, near, far), x).astype(x.dtype)
    return y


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
    share: Array = (1 + erf(x / math.sqrt(2))) / 2
    return share


def _tanh_gate(x: Array) -> Array:
    return sigmoid(_STEEPNESS * x * (1 + _CUBIC * x * x))
