"""LoRA, with an adapter for each row of a batch."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.strides import require_no_strides
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, Family
from aclnn_emu.vendor.dtypes import F16, I32
from emu_core.calls.c_types import CDouble, Int64
from emu_core.device.steps import Binding
from emu_core.kernels.serving import adapters as kernels

_HALF = DTypes({F16})
HalfIn: TypeAlias = Annotated[Tensor, In(_HALF)]
_WIDEST = 131072


@phase_one(
    "aclnn_add_lora.h",
    on={A2, INFERENCE},
    exclusive=set(Family) - {A2, A3, INFERENCE},
    reserves=Family,
)
def aclnnAddLoraGetWorkspaceSize(
    plan: Plan,
    y: Annotated[Tensor, InOut(_HALF, const=True)],
    x: HalfIn,
    weightB: HalfIn,
    indices: Annotated[Tensor, In(DTypes({I32}))],
    weightAOptional: HalfIn | None,
    layerIdx: Int64,
    scale: CDouble,
    yOffset: Int64,
    ySliceSize: Int64,
    out: Annotated[Tensor, Out(_HALF, const=True)],
) -> None:
    """Add scale * B @ A @ x[i] to y[i] from column yOffset, with the weights that indices[i] picks.

    A negative index leaves its row alone. The vendor's kernel changes y, and never writes out.
    """
    with require.found_by_tiling():
        require.rank([y, x], 2, 2)
        require.rank(weightB, 4, 4)
        (rows, columns), (adapters, layers, width, rank) = y.shape, weightB.shape
        require.shape(x, (rows, x.shape[1] if weightAOptional else rank))
        require.shape(indices, (rows,))
        require.shape([weightAOptional], (adapters, layers, rank, x.shape[1]))
        require.shape(out, y.shape)
        require.extent(weightB, 0, 1, 32)
        require.extent(weightB, 1, 1, 32)
        ranks = 128 if weightAOptional else _WIDEST
        limits = (y, 1, _WIDEST), (x, 1, _WIDEST), (weightB, 2, columns), (weightB, 3, ranks)
        for tensor, axis, most in limits:
            require.extent(tensor, axis, 16, most)
            whole = not tensor.shape[axis] % 16
            require.shape_rule(tensor, whole, f"but axis {axis} must be a multiple of 16")
        require.between("layerIdx", layerIdx, 0, layers - 1)
        require.between("yOffset", yOffset, 0, columns - width)
        require.between("ySliceSize", ySliceSize, -1, width)
    require_no_strides(plan, y, x, weightB, indices, weightAOptional)
    if rows:
        plan.scratch(2 * rows * (x.shape[1] + rank + width), "the rows in order of adapter")
        weights = weightAOptional and _weight(plan, weightAOptional), _weight(plan, weightB)
        inputs = plan.dense(x), *weights, plan.dense(indices)
        plan.launch(kernels.add_low_rank, *inputs, layerIdx, scale, yOffset, out=plan.updated(y))


def _weight(plan: Plan, weight: Tensor) -> Binding:
    if weight.is_tiled and plan.soc.family is INFERENCE:
        return tiles.matrices(plan, weight, F16)
    require.plain_formats(weight)
    return plan.dense(weight)
