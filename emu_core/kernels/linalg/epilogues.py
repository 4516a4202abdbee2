"""A batch of scaled matrix products, and what is done to each before it is stored."""

from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise import special
from emu_core.kernels.linalg.blas import product
from emu_core.kernels.numeric import store_converted, widened


class Epilogue(NamedTuple):
    parts: frozenset[str]
    """Forward: BIAS, then RELU or GELU, with AUX to keep what the backward pass needs.

    Backward: DRELU or DGELU. The bias gets the sums of the result's rows with BGRAD, of a's rows
    with BGRADA, and of b's columns with BGRADB.
    """
    dtype: np.dtype[Any]
    """The type to compute in."""

    def matmul(
        self,
        alpha: Array,
        a: Array | None,
        b: Array | None,
        beta: Array,
        c: Array | None,
        *,
        out: tuple[Array, Array, Array],
    ) -> None:
        """`out` has the result, the bias and the auxiliary matrix. With no c, the result is c."""
        d, bias, aux = out
        if a is None or b is None:
            x = np.zeros(d.shape, self.dtype)
        else:
            x = product(a, b, self.dtype)
            x *= alpha
        if np.any(beta):
            x += beta * widened(d if c is None else c)
        if "BIAS" in self.parts:
            x += widened(bias)
        x = self._activated(x, aux)
        if "BGRAD" in self.parts:
            store_converted(bias, x.sum(-1, keepdims=True))
        elif self.parts & {"BGRADA", "BGRADB"}:
            rows = a if "BGRADA" in self.parts or b is None else b.swapaxes(-1, -2)
            bias[...] = 0 if rows is None else widened(rows).sum(-1, keepdims=True)
        store_converted(d, x)

    def _activated(self, x: Array, aux: Array) -> Array:
        if "RELU" in self.parts:
            if "AUX" in self.parts:
                aux[...] = np.packbits(x > 0, -2, bitorder="little")
            return np.asarray(np.maximum(x, 0))
        if "GELU" in self.parts:
            if "AUX" in self.parts:
                store_converted(aux, x)
            return special.gelu_tanh(x)
        if "DRELU" in self.parts:
            return np.where(np.unpackbits(aux, -2, x.shape[-2], bitorder="little"), x, 0)
        if "DGELU" in self.parts:
            return np.asarray(x * special.gelu_tanh_slope(widened(aux)))
        return x
