"""Softmax over any set of axes. Each function returns a new array of its input's type."""

import numpy as np

from emu_core.host import Array

Axes = tuple[int, ...]


def softmax(x: Array, axes: Axes, stable: bool = True) -> Array:
    """Unless `stable`, the maximum is not taken off first, and large inputs overflow."""
    powers: Array = np.exp(x - x.max(axes, keepdims=True) if stable else x)
    powers /= powers.sum(axes, keepdims=True)
    return powers


def log_softmax(x: Array, axes: Axes) -> Array:
    shifted: Array = x - x.max(axes, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axes, keepdims=True))
    return shifted


def softmax_gradient(y: Array, dy: Array, axes: Axes) -> Array:
    dx: Array = y * (dy - (y * dy).sum(axes, keepdims=True))
    return dx


def log_softmax_gradient(y: Array, dy: Array, axes: Axes) -> Array:
    dx: Array = dy - np.exp(y) * dy.sum(axes, keepdims=True)
    return dx
