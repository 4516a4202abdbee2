"""How the scales of a quantised weight must lie in memory."""

from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.tiles import is_flipped
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def require_contiguous(tensor: Tensor, why: str = "") -> None:
    if not tensor.is_packed:
        reason = f"but it must be contiguous{why}"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s stride", tensor.strides, reason)


def require_stored_like(plan: Plan, scale: Tensor, weight: Tensor) -> None:
    """The kernel takes the scales to be transposed if the weight is. Only the 950 tests that."""
    if not is_flipped(weight):
        require_contiguous(scale, f", as {weight.name} is")
        return
    if len(scale.shape) < 2 or scale.size == 1 or is_flipped(scale):
        return
    name, reason = f"{scale.name}'s stride", f"but it is read as transposed, since {weight.name} is"
    if plan.soc.regbase:  # even for a single row, which lies the same either way
        raise Problem(Rule.LAYOUT_UNSUPPORTED, name, scale.strides, reason)
    if 1 not in (*scale.shape, *weight.shape):
        fix = "Store the scales and offsets transposed too, and give them strides that say so."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, name, scale.strides, reason, fix=fix))
