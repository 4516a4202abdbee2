"""Telling which of torch_npu's errors are the emulator's fault. Only the C files call these.

It looks for many functions and does without them, so a look-up that fails proves nothing. What
counts is the error that it then raises, which advises to upgrade CANN or says only "not found".
"""

import re

from aclnn_emu.device.libraries import API
from aclnn_emu.device.machine import Npu
from aclnn_emu.torch_npu.stubs import hand_written
from aclnn_emu.vendor.components import COMPONENTS
from emu_core.base.components import Kind
from emu_core.calls.c_types import CBool, CString
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_NO_LIBRARY = re.compile(r"(lib[\w.]+): cannot open shared object file")
# It tries this one at every exit, and catches the error. So a real use goes unreported.
_PROBED = {"libshmem.so"}
_NO_FUNCTION = re.compile(
    r"failed to (?:find|get)|not (?:in lib|found|available|exist)|up(?:grade|date) ", re.I
)


@hand_written.entry_point(outs="ours")
def aclemuExplains(npu: Npu, error: CString, missed: CString) -> CBool:
    """Whether the error is for want of something here. `missed` has the look-ups that failed."""
    if not (gap := _gap(error or "", set((missed or "").split()))):
        return False
    kind, name = gap
    problem = Problem.of(Rule.NOT_EMULATED, COMPONENTS.gap(kind, name))
    npu.report(problem, npu.call._replace(name=name))
    return True


def _gap(error: str, missed: set[str]) -> tuple[Kind, str] | None:
    if (found := _NO_LIBRARY.search(error)) and COMPONENTS.owner(Kind.LIBRARY, found[1]):
        return None if found[1] in _PROBED else (Kind.LIBRARY, found[1])
    for word in re.findall(r"\w+", error) if _NO_FUNCTION.search(error) else ():
        # Some messages have the name of its own wrapper, which starts with a capital.
        for name in (word, word[0].lower() + word[1:]):
            # One that is here was hidden from it, as the chosen release lacks it too.
            if name in missed and not API.function(name):
                return Kind.FUNCTION, name.removesuffix("GetWorkspaceSize")
    return None


@hand_written.entry_point()
def aclemuHostOnly(npu: Npu) -> None:
    """PyTorch's profiler has asked for the device's events, and goes on without them."""
    reason = "the emulator lacks the vendor's profiler, so this profile has only the host's events"
    npu.report(Problem.of(Rule.HOST_EVENTS_ONLY, reason), npu.call._replace(name="msptiSubscribe"))
