"""Matrix products.

A weight is widened a block of columns at a time, so that its floats never leave the cache.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import CACHED, blocks
from emu_core.kernels.numeric import converted, store_converted, widened


class Form(NamedTuple):
    """What is done with a product."""

    alpha: Any = 1
    beta: Any = 1
    rounding: np.dtype[Any] | None = None
    """The type through which it passes first."""
    term_rounding: np.dtype[Any] | None = None
    """The type through which the term passes once it is scaled."""
    summed: bool = False
    """Whether a batch of them is added up."""
    always: bool = False
    """Whether it is computed, and so passes on its NaNs, even if alpha is zero."""


def matmul(a: Array | None, b: Array | None, c: Array | None, form: Form, out: Array) -> None:
    """out = alpha * a @ b + beta * c, where a term that is None counts as zero."""
    total: Any = np.False_
    if a is not None and b is not None:
        total = np.asarray(_matmul(widened(a), b))
        if form.rounding is not None:
            total = _rounded(total, form.rounding)
        if form.summed:
            total = _rounded(total.sum(0), form.rounding)
        total = total.reshape(out.shape)
        if form.alpha != 1:
            total = form.alpha * total
    if c is not None:
        term = widened(c)
        total = total + (term if form.beta == 1 else _rounded(form.beta * term, form.term_rounding))
    store_converted(out, total)


def _rounded(values: Any, dtype: np.dtype[Any] | None) -> Any:
    if dtype is None or dtype == values.dtype:
        return values
    return widened(converted(np.asarray(values), dtype))


def _matmul(a: Array, b: Array) -> Any:
    if b.ndim != 2:
        return a @ widened(b)
    rows = a.reshape(math.prod(a.shape[:-1]), len(b))
    if b.dtype == a.dtype:
        return rows @ b
    out = np.empty((len(rows), b.shape[1]), a.dtype)
    for columns in blocks(b.shape[1], len(b), max(CACHED, rows.size)):
        np.matmul(rows, widened(b[:, columns]), out=out[:, columns])
    return out
