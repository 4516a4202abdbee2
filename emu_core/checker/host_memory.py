"""The host's own use of pinned, registered or managed memory on which queued work has a claim.

A change shows in a checksum. Any use of what the work will write shows in the page table, for each
page that holds nothing else that the host may use.
"""

import zlib
from collections.abc import Iterable

import numpy as np
from attrs import define, field

from emu_core.base.arrays import Array
from emu_core.checker.geometry import is_dense, spans_meet
from emu_core.checker.page_watch import PageWatch, can_watch
from emu_core.device.access import Access, Use
from emu_core.device.memory import Allocation, Space
from emu_core.device.observers import Observer, Report
from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Clock, Task
from emu_core.device.visits import Visit
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages as host
from emu_core.host.pages import PAGE
from emu_core.stacks.places import Call

REMEMBERED = 256
"""How many uses of host memory that the host has not waited for are watched."""

_BLANK = (np.arange(PAGE) * 37 % 101 + 131).astype(np.uint8)
"""Fills the unused rest of a page, so that whatever the host writes there shows, zeros too."""
_PAGEABLE = Space.PAGEABLE  # a global is quicker to find than a member


@define(eq=False)
class _Claim:
    task: Task
    access: Access
    pages: range
    watched: bool
    checksum: int = 0

    def covers(self, page: int, lead: int) -> slice:
        """Its bytes within a page."""
        start = lead + self.access.offset - page * PAGE
        return slice(max(start, 0), max(start + self.access.layout.extent, 0))

    def sum(self, lead: int) -> int:
        """Of a range that is watched, only the ends can be in pages that are not."""
        _, _, _, offset, layout, data = self.access
        if not is_dense(layout):
            return zlib.crc32(self.access.array().tobytes())
        held = data[offset : offset + layout.extent]
        if not self.watched:
            return zlib.crc32(held.data)
        head, tail = -(lead + offset) % PAGE, (lead + offset + layout.extent) % PAGE
        return zlib.crc32(held[max(held.size - tail, 0) :].data, zlib.crc32(held[:head].data))


@define(eq=False)
class _Block:
    """An allocation with claims on it."""

    allocation: Allocation
    watch: PageWatch
    claims: list[_Claim] = field(factory=list)

    def lift(self, spans: Iterable[range]) -> list[_Claim]:
        """Gives the claims whose bytes the host has touched in these pages."""
        touched = [page for span in spans for page in self.watch.lift(span)]
        edges = {end for c in self.claims for end in (c.pages[0], c.pages[-1])}
        touched = [page for page in touched if page not in edges or self._holds_no_more(page)]
        return [c for c in self.claims if c.watched and any(p in c.pages for p in touched)]

    def arm(self, spans: Iterable[range]) -> None:
        for span in _merged(spans):
            wanted, edges = np.zeros(len(span), bool), set()
            for claim in self.claims:
                first, stop = max(claim.pages.start, span.start), min(claim.pages.stop, span.stop)
                if claim.watched and first < stop:
                    wanted[first - span.start : stop - span.start] = True
                    edges |= {claim.pages[0], claim.pages[-1]}
            for page in edges:
                if page in span:
                    wanted[page - span.start] = self._holds_no_more(page)
            self.watch.arm(span.start, wanted)

    def blank_rest(self, claim: _Claim) -> None:
        """Mark the pages at its ends, if nothing has used them yet."""
        for page in {claim.pages[0], claim.pages[-1]} if self.allocation.watchable else ():
            data = self.watch.bytes_of(page)
            rest = self._rest(page)
            if host.is_untouched(data.ctypes.data, PAGE) and rest.any() and not data.any():
                data[rest] = _BLANK[rest]

    def _holds_no_more(self, page: int) -> bool:
        """Whether all that the host could want in the page is yet to be written."""
        rest = self._rest(page)
        if not rest.any() or not self.allocation.watchable:
            return not rest.any()
        return bool((self.watch.bytes_of(page) == _BLANK)[rest].all())

    def _rest(self, page: int) -> Array:
        rest = np.ones(PAGE, bool)
        if self.allocation.watchable:  # the end of its last page is nobody's
            rest[self.allocation.size - page * PAGE :] = False
        for claim in self.claims:
            if claim.watched and page in claim.pages:
                rest[claim.covers(page, self.watch.lead)] = False
        return rest


class HostMemory(Observer):
    """We touch this memory too, so the watch is lifted first, and what it saw is judged."""

    def __init__(self, report: Report, scheduler: Scheduler) -> None:
        self._report, self._stalls = report, scheduler.stalls
        self._early: set[Task] = set()
        """Held tasks that have their claims already."""
        self._blocks: dict[Allocation, _Block] = {}
        self._claims: dict[_Claim, None] = {}
        """All of them, oldest first."""

    def delayed(self, task: Task) -> None:
        """No work of the host's can let it go, so the host may not touch its memory from now on."""
        on_host = any(not access.allocation.device for access in task.accesses)
        if on_host and not task.probe and self._stalls.waits_only_for_ranks(task):
            self.launched(task)
            self._early.add(task)

    def launched(self, task: Task) -> None:
        if self._early and task in self._early:
            self._early.remove(task)
            return
        for access in task.accesses:
            allocation = access.allocation
            if allocation.device or allocation.space is _PAGEABLE:
                continue
            # The host may use what lies between the pieces that a program's kernel touches.
            if (
                task.stream
                and access.use is not Use.PEEK
                and not (task.probe and access.use.partial)
            ):
                self._claim(task, access)

    def visiting(self, visit: Visit) -> None:
        if not (block := self._blocks.get(visit.allocation)) or not block.claims:
            return
        self._judge(block, spans := [claim.pages for claim in block.claims], list(block.claims))

        def watch_again() -> None:
            for claim in block.claims:
                claim.checksum = claim.sum(block.watch.lead)
            block.arm(spans)

        visit.afterwards.append(watch_again)

    def running(self, task: Task) -> None:
        for block, spans, changing in self._disturbed_by(task) if self._claims else ():
            self._judge(block, spans, changing)

    def ran(self, task: Task) -> None:
        for block, spans, changing in self._disturbed_by(task) if self._claims else ():
            for claim in changing:
                claim.checksum = claim.sum(block.watch.lead)
            block.arm(spans)

    def waited(self, clock: Clock) -> None:
        if self._claims:
            self._release([claim for claim in self._claims if claim.task.is_awaited])

    def freeing(self, allocation: Allocation, call: Call) -> None:
        if allocation in self._blocks:
            self._release(list(self._blocks[allocation].claims))
            del self._blocks[allocation]

    def forked(self) -> None:
        """The child's page table starts again, so it tells nothing."""
        for block in self._blocks.values():
            block.lift(claim.pages for claim in block.claims)
        self._blocks, self._claims = {}, {}

    def finishing(self) -> None:
        self._release(list(self._claims))

    def _claim(self, task: Task, access: Access) -> None:
        allocation = access.allocation
        if allocation not in self._blocks:
            self._blocks[allocation] = _Block(allocation, PageWatch(allocation))
        block = self._blocks[allocation]
        pages = block.watch.pages(access.offset, access.layout.extent)
        watched = access.use.writes and is_dense(access.layout) and can_watch()
        claim = _Claim(task, access, pages, watched)
        replaced = [c for c in block.claims if _is_repeat(claim, c)]
        self._judge(block, [pages], replaced)
        for old in replaced:
            self._drop(block, old)
        block.claims.append(claim)
        self._claims[claim] = None
        if watched:
            block.blank_rest(claim)
        claim.checksum = claim.sum(block.watch.lead)
        block.arm([pages])
        if len(self._claims) > REMEMBERED:
            self._release([next(iter(self._claims))])
            reason = f"only the last {REMEMBERED} uses of host memory not waited for are watched"
            self._report(Problem.of(Rule.LIMIT_REACHED, reason), task.call)

    def _disturbed_by(self, task: Task) -> list[tuple[_Block, list[range], list[_Claim]]]:
        """The pages that it and our checksums will touch, and the claims whose bytes it writes."""
        found = []
        for block in dict.fromkeys(self._blocks.get(a.allocation) for a in task.accesses):
            if block:
                own = [a for a in task.accesses if a.allocation is block.allocation]
                written = [a for a in own if a.use.writes]
                changing = [
                    c for c in block.claims if any(spans_meet(c.access, a) for a in written)
                ]
                spans = [block.watch.pages(a.offset, a.layout.extent) for a in own]
                found.append((block, spans + [claim.pages for claim in changing], changing))
        return found

    def _judge(self, block: _Block, spans: list[range], summed: list[_Claim]) -> None:
        touched = block.lift(spans)
        changed = [claim for claim in summed if claim.sum(block.watch.lead) != claim.checksum]
        for claim in [claim for claim in block.claims if claim in touched or claim in changed]:
            self._report(_broken(claim), claim.task.call)
            block.watch.lift(claim.pages)
            self._drop(block, claim)

    def _release(self, claims: list[_Claim]) -> None:
        by_block: dict[_Block, list[_Claim]] = {}
        for claim in claims:
            by_block.setdefault(self._blocks[claim.access.allocation], []).append(claim)
        for block, own in by_block.items():
            self._judge(block, spans := [claim.pages for claim in own], own)
            for claim in own:
                self._drop(block, claim)
            if block.claims:
                block.arm(spans)

    def _drop(self, block: _Block, claim: _Claim) -> None:
        if claim in self._claims:
            del self._claims[claim]
            block.claims.remove(claim)


def _merged(spans: Iterable[range]) -> list[range]:
    merged: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, span.stop))
        else:
            merged.append(span)
    return merged


def _is_repeat(new: _Claim, old: _Claim) -> bool:
    """Whether the new one holds all that the old one does, for as long."""
    a, b = new.access, old.access
    same = (a.offset, a.layout, a.use.writes) == (b.offset, b.layout, b.use.writes)
    return same and new.task.stream is old.task.stream


def _broken(claim: _Claim) -> Problem:
    access, stream = claim.access, claim.task.stream
    if access.use.writes:
        rule, reason = Rule.PINNED_READ_EARLY, f"used before waiting for {stream} to write it"
    else:
        rule, reason = Rule.PINNED_CHANGED, f"changed while {stream} still had to read it"
    space = access.allocation.space.value.removesuffix(" host")
    reason = f"{access.layout.introduce()}{space} memory that the host {reason}"
    return Problem(rule, access.name, access.address, reason)
