"""A quick approximation of GELU: x * sigmoid(1.702 * x)."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.elementwise import launch_alike
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32
from aclnn_emu.vendor.status import Status
from emu_core.kernels.activation import backward, forward

_TYPES = DTypes({F16, BF16, F32})
_In: TypeAlias = Annotated[Tensor, In(_TYPES)]
_Out: TypeAlias = Annotated[Tensor, Out(_TYPES)]
_SCALE = np.asarray(1.702, np.float32)
_NO_TYPE = Status.ACLNN_ERR_PARAM_INVALID
"""The older chips' list of types is empty."""


@phase_one("aclnn_fast_gelu.h", on=NEWER, exclusive=True, absent=_NO_TYPE, reserves={A950})
def aclnnFastGeluGetWorkspaceSize(plan: Plan, self: _In, out: _Out) -> None:
    """out = self * sigmoid(1.702 * self)."""
    require.same_format(out, self)
    launch_alike(plan, forward.swish, self, _SCALE, out=out)


@phase_one("aclnn_fast_gelu_backward.h", on=NEWER, exclusive=True, absent=_NO_TYPE, reserves={A950})
def aclnnFastGeluBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: _In, self: _In, gradInput: _Out
) -> None:
    """The gradient of aclnnFastGelu, from its input."""
    require.same_format(gradInput, self)
    require.same_format(gradOutput, self)
    launch_alike(plan, backward.swish_gradient, gradOutput, self, _SCALE, out=gradInput)
