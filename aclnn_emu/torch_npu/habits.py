"""What torch_npu does on purpose, told apart from the user's own calls by the stack."""

import linecache
import sys
import traceback

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

LIBRARY = "libtorch_npu.so"
BACKWARD = "_engine_run_backward"
_FORMAT_QUERY = "aclnnNpuFormatCastCalculateSizeAndFormat"


def asks_in_passing(call: Call) -> bool:
    """Its allocators query their events at each allocation, and go on whatever the answer."""
    return all(name != "query" for _, _, name in call.python[:1])


def is_deliberate(problem: Problem, call: Call) -> bool:
    if problem.rule is Rule.LEAK:  # it keeps its caches until the process ends
        return call.library == LIBRARY
    if call.name == _FORMAT_QUERY:  # after a refusal it casts with a single operator
        return call.library == LIBRARY
    if problem.rule is Rule.UNWRITTEN_DOWNLOAD:
        # To run an operator on the CPU, PyTorch fetches all its tensors, the empty results too.
        return call.library == LIBRARY and any("cpu_fallback" in name for name in call.exports)
    if problem.rule is Rule.UNWRITTEN_READ:
        return "torch_npu" in sys.modules and (
            _is_warming_up(call) or _infers_shapes(call) or _restores_a_pool(problem.earlier)
        )
    if problem.rule is Rule.OVERLAP and call.name == "aclnnForeachCopy":
        return _fills_a_graphs_inputs(call)
    return False


def _fills_a_graphs_inputs(call: Call) -> bool:
    """npugraph_ex copies an input twice if the graph also returns it."""
    return any("/npugraph_ex/" in f and name == "process_input" for f, _, name in call.python[:2])


def _restores_a_pool(call: Call | None) -> bool:
    """To go back to a checkpoint, the allocator hands out again the blocks of live tensors."""
    return call is not None and any(
        "_npu_setCheckpointPoolState" in linecache.getline(file, line)
        for file, line, _ in call.python[:1]
    )


def _infers_shapes(call: Call) -> bool:
    """A pipeline stage learns its outputs' shapes by running on empty inputs."""
    return any(
        "/pipelining/" in file and name.endswith("_inference") for file, _, name in call.python
    )


def _is_warming_up(call: Call) -> bool:
    """Before it captures a module, it runs it on empty gradients and drops the results."""
    # A backward pass has a thread of its own, while the one that started it waits.
    for top in sys._current_frames().values():
        frames = {frame.f_code.co_name: frame for frame, _ in traceback.walk_stack(top)}
        if graphing := frames.get("make_graphed_callables"):
            # The launch thread lags behind, but not past the wait just before this variable is set.
            return BACKWARD in frames or (not call.python and "grad_inputs" in graphing.f_locals)
    return False
