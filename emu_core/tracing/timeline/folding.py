"""Finding the loops in a trace, so that a picture shows each once."""

import bisect
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from emu_core.tracing.records import CallRecord

_LEAST = 24
"""Fewer calls than this are not worth hiding."""
_TRIES = 24
"""How many later calls from the same line may be where a loop starts again."""


class Fold(NamedTuple):
    """Calls that repeat the `period` before them."""

    calls: Sequence[CallRecord]
    period: int

    def __str__(self) -> str:
        what = "call" if self.period == 1 else f"{self.period:,} calls"
        return f"the {what} above, {len(self.calls) // self.period:,} more times"


def folded(steps: Sequence[CallRecord]) -> list[CallRecord | Fold]:
    """The work of a hidden launch is hidden too. Other work moves to the next visible call."""
    kinds: dict[Hashable, int] = {}
    spans = _spans([kinds.setdefault(_kind(step), len(kinds)) for step in steps])
    hidden = {step.number for start, stop, _ in spans for step in steps[start:stop]}
    folds = {start: Fold(steps[start:stop], period) for start, stop, period in spans}
    rows: list[CallRecord | Fold] = []
    ran = []
    for at, step in enumerate(steps):
        ran += [work for work in step.ran if work.launch not in hidden]
        if step.number not in hidden:
            rows.append(evolve(step, ran=ran))
            ran = []
        elif at in folds:
            rows.append(folds[at])
    if ran:
        next(row for row in reversed(rows) if isinstance(row, CallRecord)).ran += ran
    return rows


def _kind(step: CallRecord) -> Hashable:
    streams, findings = [w.stream for w in step.queued], [id for _, id, _ in step.findings]
    return step.name, step.status, step.thread, step.place, *step.callers, *streams, *findings


def _spans(kinds: list[int]) -> list[tuple[int, int, int]]:
    places = defaultdict(list)
    for at, kind in enumerate(kinds):
        places[kind].append(at)

    def repeats(at: int, end: int) -> Iterator[tuple[int, int]]:
        same = places[kinds[at]]
        first = bisect.bisect_right(same, at)
        for again in same[first : first + _TRIES]:
            period, stop = again - at, again
            if again + period > end:
                return
            if kinds[again - 1] == kinds[again + period - 1]:  # most fail here, and cheaply
                body = kinds[at:again]
                while stop + period <= end and kinds[stop : stop + period] == body:
                    stop += period
                yield stop - again, period

    def within(at: int, end: int) -> Iterator[tuple[int, int, int]]:
        while at < end:
            length, period = max(repeats(at, end), key=lambda found: found[0], default=(0, 0))
            if length < _LEAST:
                at += 1
                continue
            yield from within(at, at + period)
            yield at + period, at + period + length, period
            at += period + length

    return list(within(0, len(kinds)))
