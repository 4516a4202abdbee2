"""Activation functions and their gradients."""

import enum
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import sigmoid
from emu_core.kernels.numeric import blend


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
        larger = np.maximum if self.keeps_nan else np.fmax
        y: Array
        match self.curve:
            case Curve.IDENTITY:
                y = x.copy()
            case Curve.SIGMOID:
                y = sigmoid(x)
            case Curve.TANH:
                y = np.tanh(x)
            case Curve.RELU:
                y = larger(x, 0)
            case Curve.CLIPPED_RELU:
                y = np.minimum(larger(x, 0), self.coefficient)
            case Curve.ELU:
                y = np.where(x > 0, x, self.coefficient * np.expm1(x))
            case Curve.SWISH:
                y = x * sigmoid(self.coefficient * x)
        return y

    @property
    def gradient_needs_output(self) -> bool:
        """Whether `gradient` takes the function's output. Otherwise it takes its input."""
        return self.curve in (Curve.SIGMOID, Curve.TANH, Curve.ELU)

    def gradient(self, at: Array, dy: Array) -> Array:
        """dx, as a new array."""
        dx: Array
        match self.curve:
            case Curve.IDENTITY:
                dx = dy.copy()
            case Curve.SIGMOID:
                dx = dy * at * (1 - at)
            case Curve.TANH:
                dx = dy * (1 - at * at)
            case Curve.RELU:
                dx = np.where(at > 0, dy, 0)
            case Curve.CLIPPED_RELU:
                dx = np.where((at > 0) & (at <= self.coefficient), dy, 0)
            case Curve.ELU:
                dx = np.where(at > 0, dy, dy * (at + self.coefficient))
            case Curve.SWISH:
                gate = sigmoid(scaled := self.coefficient * at)
                dx = dy * gate * (1 + scaled * (1 - gate))
        return dx


def activate(
    function: Activation, x: Array, alpha: np.floating[Any], beta: np.floating[Any], *, out: Array
) -> None:
    """out = alpha * function(x) + beta * out, worked out in alpha's type."""
    blend(out, function(x.astype(alpha.dtype, copy=False)), alpha, beta)


def activate_backward(
    function: Activation,
    at: Array,
    dy: Array,
    alpha: np.floating[Any],
    beta: np.floating[Any],
    *,
    out: Array,
) -> None:
    """out = alpha * function.gradient(at, dy) + beta * out, worked out in alpha's type."""
    at, dy = at.astype(alpha.dtype, copy=False), dy.astype(alpha.dtype, copy=False)
    blend(out, function.gradient(at, dy), alpha, beta)
