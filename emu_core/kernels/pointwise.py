"""Kernels that work element by element, with broadcasting.

The operands of one share a type. The 16-bit floats compute in float32, and integers wrap.
"""

import functools
from collections.abc import Callable

import numpy as np

from emu_core.host import Array
from emu_core.kernels import activation, special
from emu_core.kernels.numeric import store_converted, working_type


def _kernel(function: Callable[..., Array]) -> Callable[..., None]:
    @functools.wraps(function)
    def kernel(*operands: Array, out: Array) -> None:
        widened = [np.asarray(x, working_type(x.dtype)) for x in operands]
        if isinstance(function, np.ufunc):
            function(*widened, out=out, casting="unsafe")
        else:
            store_converted(out, function(*widened))

    return kernel


absolute, negative, reciprocal = map(_kernel, (np.absolute, np.negative, np.reciprocal))
exp, log, sqrt, sin, cos, tanh = map(_kernel, (np.exp, np.log, np.sqrt, np.sin, np.cos, np.tanh))
multiply, divide, maximum, minimum = map(_kernel, (np.multiply, np.divide, np.maximum, np.minimum))
equal, greater, less = map(_kernel, (np.equal, np.greater, np.less))
sigmoid, gelu, gelu_tanh = map(_kernel, (activation.sigmoid, special.gelu, special.gelu_tanh))


def copy(x: Array, *, out: Array) -> None:
    store_converted(out, x)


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
    return x if alpha == 1 else np.multiply(x, alpha.astype(dtype), dtype=dtype)


@_kernel
def sign(x: Array) -> Array:
    """NaN gives 0."""
    return np.sign(x) if x.dtype.kind == "c" else np.subtract(x > 0, x < 0, dtype=np.int8)


@_kernel
def rsqrt(x: Array) -> Array:
    return np.asarray(1 / np.sqrt(x))


@_kernel
def relu(x: Array) -> Array:
    return np.asarray(np.maximum(x, 0))


@_kernel
def leaky_relu(x: Array, slope: Array) -> Array:
    return np.where(x > 0, x, slope * x)


@_kernel
def elu(x: Array, alpha: Array, scale: Array, input_scale: Array) -> Array:
    return np.asarray(scale * np.where(x > 0, x, alpha * np.expm1(input_scale * x)))


@_kernel
def silu(x: Array) -> Array:
    return np.asarray(x * activation.sigmoid(x))


@_kernel
def softplus(x: Array, beta: Array, threshold: Array) -> Array:
    return np.where(beta * x > threshold, x, special.softplus(x, float(beta)))


@_kernel
def hard_sigmoid(x: Array) -> Array:
    return np.asarray(np.clip(x / 6 + 0.5, 0, 1))


@_kernel
def hard_swish(x: Array) -> Array:
    return np.asarray(x * np.clip(x / 6 + 0.5, 0, 1))
