"""Which elements a gather, a scatter or a slice touches. Its flow is asked only when it matters."""

import math
from collections.abc import Sequence

import numpy as np

from emu_core.base.arrays import Array
from emu_core.checker.geometry import element_offsets, is_dense, ranges_meet, share_bytes
from emu_core.device.access import Access, Use
from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import headroom
from emu_core.kernels.errors import IndexOutOfRange

_MOST_ELEMENTS = 1 << 26
_BYTES_PER_ELEMENT = 32
"""What listing an element costs, with the temporaries."""


class Undecided(Exception):
    """There are too many elements to list, or the indices are no longer known."""


def is_partial(access: Access) -> bool:
    """Hardware scatters into a view with gaps through a copy, all of which it writes back."""
    return access.use.partial and (not access.use.writes or is_dense(access.layout))


def steering_values(scheduler: Scheduler, task: Task) -> dict[int, Array]:
    """The indices and masks that a queued task will find."""
    assert task.flow
    if task.flow.steering:
        scheduler.run_up_to(task)
    return {at: task.accesses[at].array() for at in task.flow.steering}


class Reach:
    """Of one task. It outlives the task's run, and so holds none of its memory."""

    def __init__(self, scheduler: Scheduler, task: Task) -> None:
        assert task.flow
        self._scheduler, self.task, self._flow = scheduler, task, task.flow
        self._views = [(a.use, a.offset, a.layout) for a in task.accesses]
        self._values: dict[int, Array] | None = None
        self._found: dict[int, Array] = {}

    def keep_values(self) -> None:
        """The task is about to run, and later work may change its indices."""
        self._values = {at: self.task.accesses[at].array().copy() for at in self._flow.steering}

    def forget_values(self) -> None:
        self._values, self._found = None, {}

    def elements(self, position: int) -> Array:
        """The offsets, in order, of the elements that it touches in one operand."""
        if position not in self._found:
            self._found[position] = self._trace(position)
        return self._found[position]

    def ranges(self, position: int) -> tuple[Array, Array | int]:
        if self._flow.pieces:
            starts, stops = self._flow.pieces(position).T
            return starts, stops - starts
        return self.elements(position), self._views[position][2].dtype.itemsize

    def elements_of(self, access: Access) -> Array:
        return self.elements(part_of(self, access)[1])

    def _trace(self, position: int) -> Array:
        use, offset, layout = self._views[position]
        _require_room(sum(math.prod(view[2].shape) for view in self._views))
        dtype = np.dtype(np.uint8 if use.writes else np.uint64)
        stand_ins = [
            np.zeros(its.shape, dtype) if how.writes else np.broadcast_to(dtype.type(0), its.shape)
            for how, _, its in self._views
        ]
        if use.writes:
            stand_ins[position][...] = 1
        else:
            stand_ins[position] = (element_offsets(offset, layout) + 1).astype(dtype)
        for at, view in enumerate(self._views):
            if view == (Use.PEEK, offset, layout):  # what a scatter in place starts from
                stand_ins[at] = stand_ins[position]
        try:
            taken = self._flow.trace(stand_ins, self._steering())
        except IndexOutOfRange:  # it has a finding of its own, and has done the rest
            taken = [s for s, view in zip(stand_ins, self._views, strict=True) if view[0].writes]
        if use.writes:
            places = np.argwhere(stand_ins[position] == 0)
            return np.unique(offset + places @ np.array(layout.strides, np.int64))
        found = np.concatenate([np.empty(0, dtype), *(piece[piece != 0] for piece in taken)])
        return np.unique(found).astype(np.int64) - 1

    def _steering(self) -> dict[int, Array]:
        if self._values is not None or not self._flow.steering:
            return self._values or {}
        if not self.task.accesses:
            raise Undecided
        return steering_values(self._scheduler, self.task)


Part = tuple[Reach, int] | None
"""For an access that is partial, its task's reach and its position among the operands."""


def part_of(reach: Reach, access: Access) -> tuple[Reach, int]:
    return reach, next(at for at, own in enumerate(reach.task.accesses) if own is access)


def conflict(a: Access, a_part: Part, b: Access, b_part: Part) -> bool:
    """Whether two accesses to one allocation touch the same byte."""
    try:
        if not share_bytes(a, b):
            return False
        if not a_part and not b_part:
            return True
    except np.exceptions.TooHardError:
        pass
    try:
        return ranges_meet(*_ranges(a, a_part), *_ranges(b, b_part))
    except MemoryError:
        raise Undecided from None


def undecided(names: Sequence[str]) -> Problem:
    reason = f"{' and '.join(names)} may share bytes, but telling would take too much memory"
    return Problem.of(Rule.LIMIT_REACHED, reason)


def _ranges(access: Access, part: Part) -> tuple[Array, Array | int]:
    """Where the pieces of an access start, in order, and how long each is."""
    layout = access.layout
    if part:
        return part[0].ranges(part[1])
    if is_dense(layout):
        return np.array([access.offset]), layout.extent
    _require_room(math.prod(layout.shape))
    return np.sort(element_offsets(access.offset, layout), axis=None), layout.dtype.itemsize


def _require_room(elements: int) -> None:
    needed = elements * _BYTES_PER_ELEMENT
    if elements > _MOST_ELEMENTS or (needed >= headroom.SMALL and needed > headroom.available()):
        raise Undecided
