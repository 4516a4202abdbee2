"""Gated linear units: one half of an axis, scaled by a function of the other."""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import gelu, sigmoid
from emu_core.kernels.errors import require_none
from emu_core.kernels.numeric import kernel, store_converted, widened


@kernel
def gated(
    x: Array, axis: int, activation: Callable[[Array], Array], gate_first: bool
) -> tuple[Array, Array]:
    """One half of x along the axis times the activation of the other, and that activation."""
    gate, passed = np.split(x, 2, axis)[:: 1 if gate_first else -1]
    activated = activation(gate)
    return activated * passed, activated


@kernel
def gated_gradient(
    dy: Array,
    x: Array,
    activated: Array,
    axis: int,
    slope: Callable[[Array], Array],
    gate_first: bool,
) -> Array:
    order = 1 if gate_first else -1
    gate, passed = np.split(x, 2, axis)[::order]
    return np.concatenate([dy * passed * slope(gate), dy * activated][::order], axis)


def counted_rows(x: Array, counts: Array | None, rows: int) -> list[Array]:
    """The first rows of x, as many as the counts add up to."""
    count = rows if counts is None else int(counts.clip(0, rows).sum())
    return [x.reshape(rows, -1)[:count]]


def clipped_swiglu(
    x: Array,
    counts: Array | None,
    rows: int,
    alpha: float,
    limit: float,
    bias: float,
    interleaved: bool,
    *,
    out: Array,
) -> None:
    used = widened(counted_rows(x, counts, rows)[0])
    a, b = (used[:, ::2], used[:, 1::2]) if interleaved else np.hsplit(used, 2)
    a = np.minimum(a, limit)
    y = a * sigmoid(alpha * a) * (np.clip(b, -limit, limit) + bias)
    whole = out.reshape(rows, -1)  # a copy, if out is strided
    store_converted(whole[: len(y)], y)
    out[...] = whole.reshape(out.shape)
    if counts is not None:
        require_none("groupIndexOptional", counts < 0, counts, 2**63)


def floored_gelu(x: Array) -> Array:
    """Minus infinity gives almost 0, and not NaN."""
    return gelu(np.maximum(x, -13.15))


@kernel
def swiglu_gradient(dy: Array, x: Array, axis: int) -> Array:
    gate, passed = np.split(x, 2, axis)
    share = sigmoid(gate)
    slope = share * (1 + gate * (1 - share))
    return np.concatenate([dy * passed * slope, dy * gate * share], axis)


def glu_gradient(dy: Array, x: Array, axis: int, *, out: Array) -> None:
    """Each step is rounded to the type of x."""
    values, gates = np.split(x, 2, axis)
    opening = sigmoid(widened(gates)).astype(x.dtype)
    passed = dy * opening
    store_converted(out, np.concatenate([passed, (values - values * opening) * passed], axis))
