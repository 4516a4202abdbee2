"""What torch_npu does on purpose, told apart from the user's own calls by the stack."""

import sys
import traceback

from emu_core.findings import Problem
from emu_core.places import Call
from emu_core.rules import Rule

LIBRARY = "libtorch_npu.so"
_WARM_UP = {"make_graphed_callables", "_engine_run_backward"}


def asks_in_passing(call: Call) -> bool:
    """Its allocators query their events at each allocation, and go on whatever the answer."""
    return call.library == LIBRARY and all(name != "query" for _, _, name in call.python[:1])


def is_deliberate(problem: Problem) -> bool:
    """Before it captures a module, it warms it up on empty gradients and drops the results."""
    if problem.rule is not Rule.UNWRITTEN_READ or "torch_npu" not in sys.modules:
        return False
    # A backward pass has a thread of its own, while the one that started it waits.
    stacks = map(traceback.walk_stack, sys._current_frames().values())
    return any({frame.f_code.co_name for frame, _ in stack} >= _WARM_UP for stack in stacks)
