"""Telling the user what a client wanted and the emulator lacks. Only stubs.c calls these."""

import re

from aclnn_emu.device.libraries import ASCENDCL
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.components import COMPONENTS
from aclnn_emu.vendor.status import Status
from emu_core.base.components import Kind
from emu_core.calls.api import Header
from emu_core.calls.c_types import CString
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

hand_written = Header(ASCENDCL, "acl/emu/absent.h")
"""For what only the C files of this folder call."""

# What torch_npu logs when it first looks for an operator, and each time that it does without one.
_LOOKED_FOR = re.compile(r"dlsym (aclnn\w+)(?<!GetWorkspaceSize) from libopapi\.so failed")
_FELL_BACK = re.compile(r"(aclnn\w+) or \w+ not in libopapi\.so.* Will call acl_op::")

_last_missing: list[str] = []
"""The operator, if any, for want of which it is turning to a single operator."""


def why_here() -> str:
    """The words to add if the single operator that is now asked for is missing too."""
    return f"; torch_npu turned to it for want of {_last_missing.pop()}" if _last_missing else ""


@hand_written.entry_point()
def aclemuRefuse(npu: Npu, function: CString) -> None:
    """Fail on behalf of a function that is exported only so that its clients can load."""
    npu.call = npu.call._replace(name=function or npu.call.name)
    reason = COMPONENTS.gap(Kind.FUNCTION, npu.call.name)
    # Not the usual status for this rule, which torch_npu prints and ignores.
    raise Problem.of(Rule.NOT_EMULATED, reason, status=Status.ACL_ERROR_API_NOT_SUPPORT)


@hand_written.entry_point()
def aclemuLog(npu: Npu, line: CString) -> None:
    """Read a line of a client's log, which is the only sign of a look-up that failed."""
    if found := _FELL_BACK.search(line or ""):
        _last_missing[:] = [found[1]]
    elif (found := _LOOKED_FOR.search(line or "")) and not npu.cann.lacks(found[1]):
        reason = "the program looked for this operator, which the emulator lacks"
        npu.report(Problem.of(Rule.MISSING_OPERATOR, reason), npu.call._replace(name=found[1]))
