"""Saturating arithmetic and the record of overflows, both judged by a kernel's results."""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.device.access import Use
from emu_core.device.streams import Kind, Task

_FLOATS = ("float16", "bfloat16", "float32")
_MOVES = (Use.MOVE, Use.PICK, Use.PATCH)
_RESULTS = (Use.WRITE, Use.UPDATE, Use.MERGE)


def guard(task: Task, saturates: bool, record: Callable[[], None] | None) -> None:
    """Follow a task that computes with a look at its results. Moves and fills keep every bit."""
    if task.kind not in (Kind.KERNEL, Kind.POINTWISE):
        return
    if any(access.use in _MOVES for access in task.accesses):
        return
    results = [a for a in task.accesses if a.use in _RESULTS and a.layout.dtype.name in _FLOATS]
    work = task.work

    def guarded() -> None:
        work()
        for array in (access.array() for access in results):
            if not np.isfinite(array).all():
                if record:
                    record()
                if saturates:
                    _saturate(array)

    if results:
        task.work = guarded


def _saturate(array: Array) -> None:
    bits = array.view(f"u{array.dtype.itemsize}")
    bits[np.isinf(array)] -= 1  # the largest finite number of that sign
    bits[np.isnan(array)] = 0
