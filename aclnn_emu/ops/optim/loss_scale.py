"""Growing and shrinking the loss scale in mixed-precision training."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import UP_TO_F32, UpToF32In
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import I32
from emu_core.calls.c_types import CDouble, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.optim import adamw_and_sgd as kernels


@phase_one("aclnn_amp_update_scale.h", on=NEWER, exclusive=True)
def aclnnAmpUpdateScaleGetWorkspaceSize(
    plan: Plan,
    currentScale: UpToF32In,
    growthTracker: Annotated[Tensor, In(DTypes({I32}))],
    foundInf: UpToF32In,
    growthFactor: CDouble,
    backoffFactor: CDouble,
    growthInterval: Int64,
    updatedScale: Annotated[Tensor, Out(UP_TO_F32, const=True)],
    updatedGrowthTracker: Annotated[Tensor, Out(DTypes({I32}), const=True)],
) -> None:
    """The next loss scale: smaller after an overflow, larger after growthInterval good steps."""
    require.same_dtype([foundInf, updatedScale], currentScale)
    require.single(currentScale, growthTracker, foundInf, updatedScale, updatedGrowthTracker)
    with require.found_by_tiling():
        require.rank([currentScale, growthTracker, foundInf], 0, 1)
        reason = f"but must be 1 to {2**31 - 1}"
        require.value("growthInterval", growthInterval, 0 < growthInterval < 2**31, reason)
    inputs = map(plan.dense, (currentScale, growthTracker, foundInf))
    rule = growthFactor, backoffFactor, growthInterval
    outs = plan.result(updatedScale), plan.result(updatedGrowthTracker)
    plan.launch(kernels.next_scale, *inputs, *rule, out=outs, kind=Kind.POINTWISE)
