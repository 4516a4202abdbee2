"""What the losses' `reduction` argument means."""

from collections.abc import Sequence

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from emu_core.kernels.loss.elementwise import Reduction

REDUCTIONS = {0: Reduction.NONE, 1: Reduction.MEAN, 2: Reduction.SUM}


def chosen(reduction: int) -> Reduction:
    return REDUCTIONS[require.one_of("reduction", reduction, REDUCTIONS)]


def require_reduced(tensor: Tensor, reduction: Reduction, shape: Sequence[int]) -> None:
    """It has the shape of the separate losses, or one element if they are reduced."""
    if reduction is Reduction.NONE and shape:
        require.shape(tensor, shape)
    else:
        require.shape_unless_single(tensor, ())
