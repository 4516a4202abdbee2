"""Dynamic quantisation of tokens, after small matrices have spread their outliers."""

from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, rounded_to
from emu_core.kernels.quant.schemes import Target


@kernel
def rotated(x: Array, rotation: Array, dtype: np.dtype[Any], target: Target) -> tuple[Array, Array]:
    """Each run of a row's elements times the rotation, with the product kept in `dtype`."""
    product = x.reshape(-1, len(rotation)) @ rotation
    return target.dynamic(rounded_to(product, dtype).reshape(x.shape), None)


@kernel
def kronecker(
    x: Array,
    left: Array,
    right: Array,
    clip: float,
    types: tuple[np.dtype[Any], np.dtype[Any]],
    target: Target,
) -> tuple[Array, Array]:
    """left @ (x @ right) for each token, whose top level is `clip` times its greatest magnitude.

    The first product is kept in the first of the types, and all that follows in the second.
    """
    y = rounded_to(left @ rounded_to(x @ right, types[0]), types[1])
    most = np.abs(y).max((1, 2), keepdims=True)
    return target.of(rounded_to(y * (target.top / clip / most), types[1])), most * clip / target.top
