"""Rules that several activations and their gradients share."""

import math

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor


def require_slopes(weight: Tensor, x: Tensor) -> None:
    require.rank([x, weight])
    channels = math.prod(x.shape[1:2])
    reason = f"but must have one element, or as many as {x.name} has channels: {channels}"
    require.shape_rule(weight, weight.size in (1, channels), reason)
