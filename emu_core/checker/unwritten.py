"""Work that uses bytes which nothing wrote. What only moves them carries that state along."""

import functools
from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.checker.geometry import is_dense
from emu_core.checker.reach import Reach, Undecided, steering_values
from emu_core.checker.shadow import Origin, Shadow, mark_type
from emu_core.device.access import Access, Layout, Use
from emu_core.device.capture import Capture
from emu_core.device.memory import Allocation, Space
from emu_core.device.observers import Observer, Report
from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Kind, Task
from emu_core.device.visits import Visit
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.stacks.places import Call

# A global is quicker to find than a member.
_READ, _WRITE, _UPDATE, _SCRATCH, _COPY = Use.READ, Use.WRITE, Use.UPDATE, Use.SCRATCH, Kind.COPY
_FRESH = "nothing has written since it was allocated"


class UnwrittenReads(Observer):
    """Memory that the host can write has no shadow. It counts as written once a page is in use."""

    def __init__(
        self, report: Report, scheduler: Scheduler, captures: Callable[[], list[Capture]]
    ) -> None:
        self._report, self._scheduler, self._captures = report, scheduler, captures
        self._shadows: dict[Allocation, Shadow] = {}
        self._unfilled: set[Allocation] = set()
        """Pinned and managed allocations that no task has written."""
        self._late_marks: dict[Task, list[tuple[set[Task], Callable[[], None]]]] = {}
        """For held tasks, the marks to make once they and those others have been judged."""

    def allocated(self, allocation: Allocation) -> None:
        if allocation.space is Space.DEVICE:
            origin = Origin(allocation.made, _FRESH)
            self._shadows[allocation] = Shadow(allocation.size, origin, allocation.padding)
        elif allocation.watchable:
            self._unfilled.add(allocation)

    def lent(self, allocation: Allocation, offset: int, size: int, call: Call) -> None:
        def uses(task: Task) -> bool:
            return any(
                a.allocation is allocation and offset - a.layout.extent < a.offset < offset + size
                for a in task.accesses
            )

        # Captured work has yet to run, and will need what the block's earlier owner put there.
        if any(uses(node.task) for capture in self._captures() for node in reversed(capture.nodes)):
            return
        if shadow := self._shadows.get(allocation):
            origin = Origin(call, "nothing has written since its pool handed it out")
            mark = functools.partial(shadow.mark_unwritten, offset, Layout.linear(size), origin)
            # Held tasks are judged later, but they use the block as its earlier owner left it.
            if users := self._last_held(uses):
                for user in users:
                    self._late_marks.setdefault(user, []).append((users, mark))
            else:
                mark()

    def _last_held(self, wanted: Callable[[Task], bool]) -> set[Task]:
        lasts = (
            next(filter(wanted, reversed(held)), None)
            for held in self._scheduler.stalls.held.values()
        )
        return set(filter(None, lasts))

    def _mark_after(self, task: Task) -> None:
        for users, mark in self._late_marks.pop(task, ()):
            users.discard(task)
            if not users:
                mark()

    def freeing(self, allocation: Allocation, call: Call) -> None:
        self._shadows.pop(allocation, None)
        self._unfilled.discard(allocation)

    def visiting(self, visit: Visit) -> None:
        found = visit.allocation
        if (shadow := self._shadows.get(found)) and shadow.runs:
            visit.unwritten = shadow
        elif found in self._unfilled and pages.is_untouched(found.address, found.size):
            visit.unwritten = Shadow(found.size, Origin(found.made, _FRESH))

    def lost_track(self) -> None:
        self._shadows = {found: Shadow(found.size, None, found.padding) for found in self._shadows}
        self._unfilled.clear()

    def launched(self, task: Task) -> None:
        try:
            if task.probe:
                self._note_writes(task)
                return
            accesses, outputs, carrying = task.accesses, [], False
            if task.kind is _COPY:
                self._copy(task, *accesses[:2])
                accesses = accesses[2:]
            for access in accesses:
                shadow, use = self._shadows.get(access.allocation), access.use
                if shadow is None:
                    self._use_host_memory(task, access)
                elif shadow.runs or use is _SCRATCH:
                    if use is _READ or use is _UPDATE:
                        if found := shadow.first_unwritten(access.offset, access.layout):
                            self._flag(task, access, *found)
                    elif use.carries or use.partial:
                        carrying |= self._needs_carrying(task, access, shadow)
                    if use.writes:
                        outputs.append((access, shadow))
            carried = carrying and self._carry(task)
            for access, shadow in reversed(outputs):  # a result may lie in the workspace
                if access.use is _SCRATCH:
                    what = f"{task.call.name} left undefined in its {access.name}"
                    shadow.mark_unwritten(access.offset, access.layout, Origin(task.call, what))
                elif not carried and (access.use is _WRITE or access.use is _UPDATE):
                    shadow.write(access.offset, access.layout)
        except (MemoryError, Undecided):
            for access in task.accesses:
                self._shadows.pop(access.allocation, None)
            reason = "with no memory for a flag a byte, the operands' allocations count as written"
            self._report(Problem.of(Rule.LIMIT_REACHED, reason), task.call)
        finally:
            if self._late_marks:
                self._mark_after(task)

    def _note_writes(self, task: Task) -> None:
        for at, (_, use, allocation, offset, layout, _) in enumerate(task.accesses):
            if use.writes:
                self._unfilled.discard(allocation)
                if (shadow := self._shadows.get(allocation)) and use.partial:
                    assert task.flow and task.flow.pieces  # noqa: PT018
                    shadow.write_pieces(offset, layout, task.flow.pieces(at))
                elif shadow:
                    shadow.write(offset, layout)

    def _needs_carrying(self, task: Task, access: Access, shadow: Shadow) -> bool:
        """It also judges the elements that the task computes with."""
        view = access.offset, access.layout
        if access.use is Use.MOVE:
            return shadow.first_unwritten(*view) is not None
        if not shadow.in_doubt(*view):
            return False
        if access.use is Use.MERGE or (access.use is Use.LOOKUP and self._meets(task, access)):
            elements = Reach(self._scheduler, task).elements_of(access)
            if found := shadow.first_unwritten_of(*view, elements):
                self._flag(task, access, *found)
        return access.use.carries

    def _meets(self, task: Task, table: Access) -> bool:
        """Whether a lookup takes an unwritten element. That is quicker to tell than which one."""
        assert task.flow
        marks = [
            self._marks(access) if access is table else _zeros(access) for access in task.accesses
        ]
        taken = task.flow.trace(marks, steering_values(self._scheduler, task))
        return any(piece.any() for piece in taken)

    def _carry(self, task: Task) -> bool:
        """Move the marks as the task moves elements. False if its indices are wrong."""
        assert task.flow
        values = steering_values(self._scheduler, task)
        origin, marks, outputs = None, [], []
        for access in task.accesses:
            shadow, use = self._shadows.get(access.allocation), access.use
            view = access.offset, access.layout
            if use in (Use.READ, _SCRATCH) or not shadow:
                marks.append(np.array(_zeros(access)) if use is Use.WRITE else _zeros(access))
            elif use.writes or use is Use.PEEK:
                marks.append(self._marks(access))
                if use.writes:
                    outputs.append((access, shadow))
            elif found := shadow.in_doubt(*view) and shadow.origin(*view):
                origin = origin or found._replace(mover=task.call.name)
                marks.append(self._marks(access))
            else:
                marks.append(_zeros(access))
        if origin:
            for access, shadow in outputs:
                wholly = not access.use.partial and is_dense(access.layout)
                shadow.blame(access.offset, access.layout, origin, wholly)
        try:
            task.flow.trace(marks, values)
        except IndexOutOfRange:
            return False
        return True

    def _marks(self, access: Access) -> Array:
        return self._shadows[access.allocation].marks(access.offset, access.layout)

    def _copy(self, task: Task, dst: Access, src: Access) -> None:
        target, source = self._shadows.get(dst.allocation), self._shadows.get(src.allocation)
        if not target:
            self._unfilled.discard(dst.allocation)
            if source and source.runs and dst.allocation.space is not Space.DEVICE:
                self._download(task, src, source)
        elif source and source.runs:
            target.copy(dst.offset, dst.layout, source, src.offset, src.layout, task.call.name)
        elif self._is_untouched(src):
            target.mark_unwritten(
                dst.offset, dst.layout, Origin(src.allocation.made, _FRESH, task.call.name)
            )
        elif target.runs:
            target.write(dst.offset, dst.layout)

    def _download(self, task: Task, src: Access, shadow: Shadow) -> None:
        """A part may well be unwritten, as padding or the rest of a cache is."""
        view = src.offset, src.layout
        if (found := shadow.first_unwritten(*view)) and shadow.is_blank(*view):
            reason = (
                f"and the host gets bytes {src.offset}..{src.offset + src.layout.extent} "
                f"of {src.allocation}, which {found[1]}"
            )
            problem = Problem(
                Rule.UNWRITTEN_DOWNLOAD, src.name, src.address, reason, earlier=found[1].call
            )
            self._report(problem, task.call)

    def _use_host_memory(self, task: Task, access: Access) -> None:
        if access.use in (Use.READ, Use.UPDATE) and self._is_untouched(access):
            self._flag(task, access, access.offset, Origin(access.allocation.made, _FRESH))
        if access.use.writes:
            self._unfilled.discard(access.allocation)

    def _is_untouched(self, access: Access) -> bool:
        return access.allocation in self._unfilled and pages.is_untouched(
            access.address, access.layout.extent
        )

    def _flag(self, task: Task, access: Access, byte: int, origin: Origin) -> None:
        read = "is read before it is updated" if access.use.writes else "is read"
        reason = (
            f"{access.layout.introduce()}and {read}, "
            f"but holds byte {byte} of {access.allocation}, which {origin}"
        )
        problem = Problem(
            Rule.UNWRITTEN_READ, access.name, access.address, reason, earlier=origin.call
        )
        self._report(problem, task.call)


def _zeros(access: Access) -> Array:
    return np.broadcast_to(np.zeros((), mark_type(access.layout)), access.layout.shape)
