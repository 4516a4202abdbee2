"""Rules that several activations and their gradients share."""

import math

from aclnn_emu.ops.shared.elementwise import ON_CORE
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import DType


def require_slopes(weight: Tensor, x: Tensor) -> None:
    require.rank([x, weight])
    channels = math.prod(x.shape[1:2])
    reason = f"but must have one element, or as many as {x.name} has channels: {channels}"
    require.shape_rule(weight, weight.size in (1, channels), reason)


def reserve_block(plan: Plan, dtype: DType) -> None:
    """Some of the 950's tilings ask for 32 bytes, in place of the system workspace."""
    if plan.steps and plan.soc.regbase and dtype in ON_CORE:
        plan.scratch(32, "the kernel")
