"""Keeping from torch_npu the operators that the release lacks. Only imports.c calls this."""

from aclnn_emu.device.machine import Npu
from aclnn_emu.torch_npu.stubs import hand_written
from emu_core.calls.c_types import CBool, CString
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


@hand_written.entry_point(outs="hidden")
def aclemuHides(npu: Npu, symbol: CString) -> CBool:
    """Whether a look-up of either phase of an operator should fail."""
    operator = (symbol or "").removesuffix("GetWorkspaceSize")
    if not (later := npu.cann.lacks(operator)):
        return False
    reason = f"this operator needs {later}, so torch_npu does without it, as on {npu.cann}"
    npu.report(Problem.of(Rule.LATER_RELEASE, reason), npu.call._replace(name=operator))
    return True
