"""For kernels that have no front end, and whose definition has no policy for strides."""

from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.releases import Release
from aclnn_emu.vendor.status import Status
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def require_no_strides(plan: Plan, *tensors: Tensor | None) -> None:
    """Hardware refuses them in phase 2 (indv_executor.cpp)."""
    strided = next((x for x in tensors if x and not x.is_packed), None)
    if strided and plan.cann is Release.V9_1:
        name, reason = f"{strided.name}'s stride", "but CANN 9.1 takes only contiguous tensors here"
        status = Status.ACLNN_ERR_INNER
        raise Problem(Rule.LAYOUT_UNSUPPORTED, name, strided.strides, reason, status=status)
