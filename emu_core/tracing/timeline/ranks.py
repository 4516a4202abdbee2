"""Sorting calls by rank, and lining up the work that ranks do together."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from typing import TypeAlias

from attrs import evolve

from emu_core.tracing.records import CallRecord, Work

Trace: TypeAlias = Sequence[CallRecord]
Drawing: TypeAlias = Generator[tuple[str, float], float, None]
"""Yields an exchange's name and the time that it has reached, and gets the time to go on from."""


def by_rank(traces: Iterable[Trace]) -> tuple[list[tuple[int, Trace]], list[Trace]]:
    """The calls of each rank, and the traces that have no ranks."""
    ranked: list[tuple[int, Trace]] = []
    plain = []
    for steps in traces:
        if ranks := {step.thread: step.rank for step in steps if step.rank is not None}:
            ranked += _split(steps, defaultdict(lambda: min(ranks.values()), ranks)).items()
        else:
            plain.append(steps)
    return sorted(ranked, key=lambda pair: pair[0]), plain


def _split(steps: Trace, ranks: dict[int, int]) -> dict[int, list[CallRecord]]:
    """Work may run during another rank's call. It is shown in the next call of its own rank."""
    launchers = {step.number: ranks[step.thread] for step in steps}
    split: dict[int, list[CallRecord]] = defaultdict(list)
    ran: dict[int, list[Work]] = defaultdict(list)
    for step in steps:
        rank = ranks[step.thread]
        for work in step.ran:
            ran[launchers.get(work.launch, rank)].append(work)
        split[rank].append(evolve(step, ran=ran.pop(rank, [])))
    for rank, left in ran.items():
        split[rank][-1].ran += left
    return split


def in_step(drawings: Sequence[Drawing], traces: Iterable[Trace]) -> None:
    """Run them all, so that each exchange begins at the same time in all that have it."""
    works = (work for steps in traces for step in steps for work in step.ran)
    parties = Counter(name for work in works for name in work.joins)
    paused = {each: at for each in drawings if (at := next(each, None))}
    while paused:
        present = Counter(name for name, _ in paused.values())
        # Ranks with several streams may have run the exchanges in different orders.
        name = max(present, key=lambda name: present[name] >= parties[name])
        parties[name] -= present[name]
        going = [each for each, at in paused.items() if at[0] == name]
        time = max(paused[each][1] for each in going)
        for each in going:
            try:
                paused[each] = each.send(time)
            except StopIteration:
                del paused[each]
