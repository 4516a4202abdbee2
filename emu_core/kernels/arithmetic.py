"""Pointwise arithmetic."""

import numpy as np

from emu_core.host import Array
from emu_core.kernels.numeric import working_type


def add(a: Array, b: Array, alpha: np.generic, *, out: Array) -> None:
    """out = a + alpha * b, in the type that all three share. Integers wrap; booleans are or-ed."""
    dtype = working_type(out.dtype)
    if alpha != 1:
        b = np.multiply(b, np.asarray(alpha).astype(dtype), dtype=dtype)
    np.add(a, b, out=out, dtype=dtype, casting="unsafe")
