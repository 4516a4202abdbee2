"""A launch whose output shares bytes with another of its operands, or with itself."""

from collections.abc import Sequence
from typing import TypeAlias

from emu_core.checker.geometry import common_bytes, spans_meet
from emu_core.checker.reach import Part, Reach, Undecided, conflict, is_partial, part_of, undecided
from emu_core.device.access import Access, Layout, Use
from emu_core.device.observers import Observer, Report
from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Kind, Task, Turn
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_FEW = 16
"""With more operands than this, as lists of tensors give, it pays to sort them first."""
_Numbered: TypeAlias = list[tuple[int, Access]]


class Overlaps(Observer):
    def __init__(self, report: Report, scheduler: Scheduler) -> None:
        self._report, self._scheduler = report, scheduler
        self._doubt = False
        """Whether the task in hand has a finding, or could have with other indices."""

    def launched(self, task: Task) -> None:
        if task.cleared and self in task.cleared:
            return
        accesses, self._doubt = () if task.probe else task.accesses, False
        if len(accesses) <= _FEW:
            self._compare(task, [*enumerate(accesses)])
        else:
            for cluster in _clusters(accesses):
                self._compare(task, cluster)
        if task.cleared is not None and accesses and not self._doubt:
            task.cleared.add(self)

    def _compare(self, task: Task, accesses: _Numbered) -> None:
        for at, out in accesses:
            if not out.use.writes:
                continue
            if out.layout.nbytes > out.layout.extent and _turn(task, at).kind is not Kind.FILL:
                self._flag(task, out, "but its strides put several of its elements in one place")
            for other_at, other in accesses:
                if other.allocation is not out.allocation or other is out:
                    continue
                # Two outputs are compared once, from the later of them.
                if other.use is not Use.PEEK and not (other.use.writes and other_at > at):
                    self._judge(task, at, other_at)

    def _judge(self, task: Task, at: int, other_at: int) -> None:
        out, other = task.accesses[at], task.accesses[other_at]
        if not spans_meet(out, other):
            return
        in_place = not other.use.writes and out.use is not Use.SCRATCH and _in_place(out, other)
        if in_place and not out.use.partial and _may_replace(task, at, other_at):
            return
        if (out.use, other.use, out.name) == (Use.PATCH, Use.LOOKUP, other.name) and in_place:
            return  # one argument, of which the kernel reads some parts and writes others
        self._doubt |= out.use.partial or other.use.partial
        try:
            if not conflict(out, self._part(task, out), other, self._part(task, other)):
                return
        except Undecided:
            self._doubt = True
            self._report(undecided((out.name, other.name)), task.call)
            return
        why = ", and this operation is not safe in place" if in_place else ""
        self._flag(task, out, f"and shares {common_bytes(out, other)} with {other.name}{why}")

    def _part(self, task: Task, access: Access) -> Part:
        return part_of(Reach(self._scheduler, task), access) if is_partial(access) else None

    def _flag(self, task: Task, out: Access, reason: str) -> None:
        reason, self._doubt = out.layout.introduce() + reason, True
        self._report(Problem(Rule.OVERLAP, out.name, out.address, reason), task.call)


def _clusters(accesses: Sequence[Access]) -> list[_Numbered]:
    """Groups, each in the given order, between which no span of bytes is shared."""
    groups: list[list[int]] = []
    reach = (0, 0)
    for owner, start, at in sorted((id(a.allocation), a.offset, n) for n, a in enumerate(accesses)):
        if (owner, start) >= reach:
            groups.append([])
        groups[-1].append(at)
        reach = max(reach, (owner, start + accesses[at].layout.extent))
    return [[(at, accesses[at]) for at in sorted(group)] for group in groups]


def _turn(task: Task, at: int) -> Turn:
    return task.turns[at] if task.turns else Turn(0, task.kind)


def _may_replace(task: Task, out: int, given: int) -> bool:
    """Whether the step that begins the output works in place, and is the last to need the input."""
    turn = _turn(task, out)
    return turn.kind is not Kind.KERNEL and turn == _turn(task, given)


def _in_place(out: Access, given: Access) -> bool:
    """Whether each element that is read is the one that is written, or a part of it."""

    def axes(layout: Layout) -> object:
        return [axis for axis in zip(layout.shape, layout.strides, strict=True) if axis[0] > 1]

    spare = out.layout.dtype.itemsize - given.layout.dtype.itemsize
    return 0 <= given.offset - out.offset <= spare and axes(out.layout) == axes(given.layout)
