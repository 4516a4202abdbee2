"""What the losses' `reduction` argument means."""

from collections.abc import Sequence

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from emu_core.kernels.loss.elementwise import LossReduction

REDUCTIONS = {0: LossReduction.NONE, 1: LossReduction.MEAN, 2: LossReduction.SUM}


def chosen(reduction: int) -> LossReduction:
    return REDUCTIONS[require.one_of("reduction", reduction, REDUCTIONS)]


def require_reduced(
    tensor: Tensor,
    reduction: LossReduction,
    shape: Sequence[int],
    most_axes: int = require.MAX_RANK,
) -> None:
    """The tensor has the shape of the separate losses, or one element if they are reduced."""
    if reduction is LossReduction.NONE and shape:
        require.shape(tensor, shape)
    else:
        require.rank(tensor, 0, most_axes)
        require.shape_unless_single(tensor, ())
