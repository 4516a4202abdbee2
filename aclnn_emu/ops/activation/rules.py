"""Rules that several activations and their gradients share."""

import math

import numpy as np

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import F16, DType
from emu_core.base.arrays import Array


def as_compared(plan: Plan, limit: Array, dtype: DType) -> Array:
    """The 950's shrink.h and hard_shrink_grad.h round their numbers to a float16 tensor's type."""
    with np.errstate(over="ignore"):
        return limit.astype(np.float16) if plan.soc.regbase and dtype is F16 else limit


def require_slopes(weight: Tensor, x: Tensor) -> None:
    require.rank([x, weight])
    channels = math.prod(x.shape[1:2])
    reason = f"but must have one element, or as many as {x.name} has channels: {channels}"
    require.shape_rule(weight, weight.size in (1, channels), reason)
