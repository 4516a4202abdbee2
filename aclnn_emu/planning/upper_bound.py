"""`aclnnXxxGetMaxWorkspaceSize`: one workspace for a captured call whose lengths will change."""

from typing import Any

from aclnn_emu.device.machine import Npu
from aclnn_emu.planning.declare import PhaseOne, PhaseOneCall
from aclnn_emu.planning.descriptors import Descriptor, Tensor
from aclnn_emu.planning.executor import Executor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.calls.api import Function
from emu_core.calls.purposes import PLAN


class UpperBound(Plan):
    """The body returns once it has taken its own scratch, before it reads any list of lengths."""


def max_workspace(first: PhaseOneCall) -> PhaseOneCall:
    """Declare it beside an operator's phase 1, with the same parameters."""
    assert isinstance(first, PhaseOne)
    name = f"{first.operator}GetMaxWorkspaceSize"

    def body(npu: Npu, *values: Any) -> tuple[int, Executor]:
        """The most workspace that any lengths need. The executor is only to be destroyed."""
        first.require_offered(npu)
        plan = UpperBound(npu.soc, npu.cann)
        first.planner(plan, *first.arguments_for(plan, values))
        for x in plan.arguments:
            if isinstance(x, Tensor) and (x.place in plan.writes or not x.is_packed):
                size = NUMPY[x.dtype].itemsize if x.dtype in NUMPY else 1
                plan.scratch(x.size * size, f"a contiguous copy of {x.name}")
        given: list[Descriptor] = [argument.origin for argument in plan.arguments]
        return plan.workspace_size, npu.create(Executor(name, plan, given))

    body.__module__ = first.__module__
    return Function(first.declared_in, name, body, first.inputs, first.outputs, purpose=PLAN)
