"""Work that leaves the block which a pool handed out, or uses one that the pool has back."""

import bisect
from operator import attrgetter

from attrs import define

from emu_core.device.access import Access, Use
from emu_core.device.memory import Allocation
from emu_core.device.observers import Observer, Report
from emu_core.device.streams import Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

_START, _STOP = attrgetter("start"), attrgetter("stop")


@define
class _Block:
    start: int
    stop: int
    made: Call
    ended: Call | None = None


class Pools(Observer):
    """The memory is the pool's to the end, so hardware does the work and so does the emulator."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._blocks: dict[Allocation, list[_Block]] = {}
        """In order. A new block takes the place of all that it meets."""

    def lent(self, allocation: Allocation, offset: int, size: int, call: Call) -> None:
        blocks = self._blocks.setdefault(allocation, [])
        first = bisect.bisect_right(blocks, offset, key=_STOP)
        last = bisect.bisect_left(blocks, offset + size, first, key=_START)
        blocks[first:last] = [_Block(offset, offset + size, call)]

    def returned(self, allocation: Allocation, offset: int, call: Call) -> None:
        block = _holding(self._blocks.get(allocation, []), offset)
        if block and block.start == offset and not block.ended:
            block.ended = call
            return
        if block and block.start == offset:
            reason, earlier = "a block that was already returned to its pool", block.ended
        else:
            reason, earlier = "where no block of a pool starts", block.made if block else None
        address = Address(allocation.address + offset)
        self._report(Problem(Rule.INVALID_FREE, "ptr", address, reason, earlier=earlier), call)

    def freeing(self, allocation: Allocation, call: Call) -> None:
        self._blocks.pop(allocation, None)

    def launched(self, task: Task) -> None:
        if self._blocks and not task.stream:
            self.queued(task)

    def queued(self, task: Task) -> None:
        if not self._blocks:
            return
        for access in task.accesses:
            blocks = self._blocks.get(access.allocation)
            block = _holding(blocks, access.offset) if blocks else None
            if block and (block.ended or access.offset + access.layout.extent > block.stop):
                self._judge(task, access, block)

    def _judge(self, task: Task, access: Access, block: _Block) -> None:
        # Clearing all of the memory, and mapping or unmapping some, is the pool's own work.
        maps = any(other.use is Use.FREE for other in task.accesses)
        if maps or access.layout.extent >= access.allocation.size or access.use is Use.PEEK:
            return
        # A graph keeps the addresses of blocks that its pool has long had back.
        if task.stream and task.stream.launcher:
            return
        address = Address(access.allocation.address + block.start)
        where = f"the {block.stop - block.start}-byte block at {address!r}"
        if block.ended:
            rule, earlier = Rule.USE_AFTER_FREE, block.ended
            reason = f"in {where}, which was returned to its pool"
        else:
            start = access.offset - block.start
            rule, earlier = Rule.OUT_OF_BOUNDS, block.made
            reason = (
                f"and reaches bytes {start}..{start + access.layout.extent} of {where} in a pool"
            )
        reason = access.layout.introduce() + reason
        self._report(Problem(rule, access.name, access.address, reason, earlier=earlier), task.call)


def _holding(blocks: list[_Block], offset: int) -> _Block | None:
    at = bisect.bisect_right(blocks, offset, key=_STOP)
    return blocks[at] if at < len(blocks) and blocks[at].start <= offset else None
