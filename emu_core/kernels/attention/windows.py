"""Attention within windows."""

from emu_core.base.arrays import Array
from emu_core.kernels.attention.dot_product import to_shares
from emu_core.kernels.numeric import kernel


@kernel
def biased_softmax(x: Array, mask: Array | None, bias: Array, scale: float) -> Array:
    """x ends in (heads, rows, columns). The mask's windows repeat along all that is before."""
    *_, heads, rows, columns = x.shape
    scores: Array = x * scale + bias.reshape(heads, rows, columns)
    if mask is not None:
        mask = mask.reshape(-1, 1, rows, columns)
        scores = (scores.reshape(-1, len(mask), heads, rows, columns) + mask).reshape(x.shape)
    to_shares(scores, scores.max(-1, keepdims=True))
    return scores
