"""What the family's operators share: their types, their communicator, and their layouts."""

from typing import Annotated, TypeAlias

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.ops.shared.arguments import with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import F16
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

HALVES = with_bf16({F16})
Halves: TypeAlias = Annotated[Tensor, In(HALVES)]
HalvesOut: TypeAlias = Annotated[Tensor, Out(HALVES, const=True)]


def communicator(plan: Plan, name: str, group: str | None) -> Communicator:
    """The tiling looks it up."""
    if not (comm := plan.communicator(require.present(name, group))):
        reason = "which names no communicator on this thread's device"
        fix = "Pass what HcclGetCommName gives for this rank's communicator."
        with require.found_by_tiling():
            raise Problem(Rule.INVALID_VALUE, name, repr(group), reason, fix=fix)
    return comm
