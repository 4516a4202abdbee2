"""The activation functions that several operators share, and a choice among them."""

import enum
import math
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import sigmoid
from emu_core.kernels.numeric import kernel


def relu(x: Array, floor: float = 0, ceiling: float = math.inf, keeps_nan: bool = True) -> Array:
    """Unless it `keeps_nan`, NaN goes to the floor."""
    y: Array = (np.maximum if keeps_nan else np.fmax)(x, floor)
    return y if ceiling == math.inf else np.minimum(y, ceiling)


def elu(x: Array, alpha: float | Array, exponent: Array) -> Array:
    """x where it is positive, and elsewhere alpha * (exp(exponent) - 1)."""
    return np.where(x > 0, x, alpha * np.expm1(exponent))


def swish(x: Array, beta: float | Array = 1.0) -> Array:
    y: Array = x * sigmoid(x if beta == 1 else float(beta) * x)
    return y


def swish_gradient(dy: Array, x: Array, beta: float | Array = 1.0) -> Array:
    gate = sigmoid(scaled := float(beta) * x)
    return np.asarray(dy * gate * (1 + scaled * (1 - gate)))


def tanh_gradient(dy: Array, y: Array) -> Array:
    return np.asarray(dy * (1 - y * y))


class Curve(enum.Enum):
    IDENTITY = enum.auto()
    SIGMOID = enum.auto()
    TANH = enum.auto()
    RELU = enum.auto()
    CLIPPED_RELU = enum.auto()
    ELU = enum.auto()
    SWISH = enum.auto()


class Activation(NamedTuple):
    """`coefficient` is the clipped ReLU's ceiling, ELU's alpha or swish's beta."""

    curve: Curve
    coefficient: float = 1.0
    keeps_nan: bool = True
    """Otherwise the two ReLUs take NaN to 0."""

    def __call__(self, x: Array) -> Array:
        """A new array of x's type, which is float32 or float64."""
        match self.curve:
            case Curve.IDENTITY:
                return x.copy()
            case Curve.SIGMOID:
                return sigmoid(x)
            case Curve.TANH:
                return np.asarray(np.tanh(x))
            case Curve.RELU:
                return relu(x, keeps_nan=self.keeps_nan)
            case Curve.CLIPPED_RELU:
                return relu(x, 0, self.coefficient, self.keeps_nan)
            case Curve.ELU:
                return elu(x, self.coefficient, x)
            case Curve.SWISH:
                return swish(x, self.coefficient)

    @property
    def gradient_needs_output(self) -> bool:
        """Whether `gradient` takes the function's output. Otherwise it takes its input."""
        return self.curve in (Curve.SIGMOID, Curve.TANH, Curve.ELU)

    def gradient(self, at: Array, dy: Array) -> Array:
        """dx, as a new array."""
        match self.curve:
            case Curve.IDENTITY:
                return dy.copy()
            case Curve.SIGMOID:
                return np.asarray(dy * at * (1 - at))
            case Curve.TANH:
                return tanh_gradient(dy, at)
            case Curve.RELU:
                return np.where(at > 0, dy, 0)
            case Curve.CLIPPED_RELU:
                return np.where((at > 0) & (at <= self.coefficient), dy, 0)
            case Curve.ELU:
                return np.where(at > 0, dy, dy * (at + self.coefficient))
            case Curve.SWISH:
                return swish_gradient(dy, at, self.coefficient)


activate, activate_backward = kernel(Activation.__call__), kernel(Activation.gradient)
