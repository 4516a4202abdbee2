"""What torch_npu does on purpose, told apart from the user's own calls by the stack."""

import sys
import traceback
from collections.abc import Iterator
from types import CodeType, FrameType

from emu_core.findings import Problem
from emu_core.places import Call
from emu_core.rules import Rule

LIBRARY = "libtorch_npu.so"


def asks_in_passing(call: Call) -> bool:
    """Its allocators query their events at each allocation, and go on whatever the answer."""
    if "torch_npu" not in sys.modules or call.library != LIBRARY:
        return False
    return all(code.co_name != "query" for code in _running(sys._getframe()))


def is_deliberate(problem: Problem) -> bool:
    """Before it captures a module, it warms it up on empty gradients and drops the results."""
    if problem.rule is not Rule.UNWRITTEN_READ or "torch_npu" not in sys.modules:
        return False
    # A backward pass has a thread of its own, while the one that started it waits.
    stacks = ([code.co_name for code in _running(top)] for top in sys._current_frames().values())
    return any({"make_graphed_callables", "_engine_run_backward"} <= set(names) for names in stacks)


def _running(top: FrameType) -> Iterator[CodeType]:
    """The functions of PyTorch and torch_npu on a thread's stack."""
    for frame, _ in traceback.walk_stack(top):
        if frame.f_globals.get("__name__", "").startswith(("torch.", "torch_npu.")):
            yield frame.f_code
