"""Failures on demand, for testing the error paths that hardware will not take when asked."""

from collections.abc import Callable, Collection

from attrs import define

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

ANY_KERNEL = "*"


@define
class _Trigger:
    name: str
    remaining: int
    rank: int | None
    status: int | None = None


class Injector:
    """Counts calls from the moment that a failure is asked for."""

    def __init__(self, rank: Callable[[], int | None]) -> None:
        """`rank` gives the caller's."""
        self._rank = rank
        self._paused = False
        self._failures: list[_Trigger] = []
        self._faults: list[_Trigger] = []

    def fail(self, name: str, nth: int, status: int, rank: int | None = None) -> None:
        self._failures.append(_Trigger(name, nth, rank, status))

    def fault(self, name: str, nth: int, rank: int | None = None) -> None:
        self._faults.append(_Trigger(name, nth, rank))

    def pause(self) -> None:
        self._paused = True

    def failure_for(self, name: str) -> Problem | None:
        trigger = None if self._paused else _count(self._failures, name, self._rank())
        if trigger is None:
            return None
        return Problem.of(Rule.INJECTED, "this call was made to fail", status=trigger.status)

    def fault_for(self, name: str) -> Problem | None:
        if _count(self._faults, name, self._rank()) is None:
            return None
        return Problem.of(Rule.INJECTED, "this kernel was made to fault")

    def disarm(self, ranks: Collection[int] = ()) -> list[str]:
        """Forget what has yet to happen, and say what of that was meant for these ranks, if any."""
        left = (*self._failures, *self._faults)
        names = [t.name for t in left if t.rank is None or t.rank in ranks or not ranks]
        self._failures, self._faults = [], []
        return names


def _count(triggers: list[_Trigger], name: str, rank: int | None) -> _Trigger | None:
    due = None
    for trigger in [t for t in triggers if t.name in (name, ANY_KERNEL) and t.rank in (None, rank)]:
        trigger.remaining -= 1
        if not trigger.remaining:
            triggers.remove(due := trigger)
    return due
