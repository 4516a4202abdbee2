"""Operands that no tensor descriptor describes."""

from typing import Any

import numpy as np

from emu_core.access import Layout, Operand, Use, packed_strides
from emu_core.findings import Problem
from emu_core.rules import Rule


def packed_operand(
    name: str, use: Use, dtype: np.dtype[Any], shape: tuple[int, ...], address: int
) -> Operand:
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must point to device memory")
    return Operand(name, use, address, Layout.of(dtype, shape, packed_strides(shape)))
