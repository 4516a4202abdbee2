"""Preparing the operands of attention."""

import math

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel


@kernel
def split_heads(qkv: Array, bias: Array, heads: int) -> tuple[Array, Array, Array]:
    """(B, T, 3 * heads * width) as biased q, k and v of (B, heads, T, width), with q scaled."""
    q, k, v = (qkv + bias).reshape(*qkv.shape[:2], 3, heads, -1).transpose(2, 0, 3, 1, 4)
    return q / math.sqrt(q.shape[-1]), k, v
