"""Failures on demand, for testing the error paths that hardware will not take when asked."""

from attrs import define

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

ANY_KERNEL = "*"


@define
class _Trigger:
    name: str
    remaining: int
    status: int | None = None


class Injector:
    """Counts calls from the moment that a failure is asked for."""

    def __init__(self) -> None:
        self._paused = False
        self._failures: list[_Trigger] = []
        self._faults: list[_Trigger] = []

    def fail(self, name: str, nth: int, status: int) -> None:
        self._failures.append(_Trigger(name, nth, status))

    def fault(self, name: str, nth: int) -> None:
        self._faults.append(_Trigger(name, nth))

    def pause(self) -> None:
        self._paused = True

    def failure_for(self, name: str) -> Problem | None:
        trigger = None if self._paused else _count(self._failures, name)
        if trigger is None:
            return None
        return Problem.of(Rule.INJECTED, "this call was made to fail", status=trigger.status)

    def fault_for(self, name: str) -> Problem | None:
        if _count(self._faults, name) is None:
            return None
        return Problem.of(Rule.INJECTED, "this kernel was made to fault")

    def disarm(self) -> list[str]:
        """Forget what has yet to happen, and say what that was."""
        names = [trigger.name for trigger in (*self._failures, *self._faults)]
        self._failures, self._faults = [], []
        return names


def _count(triggers: list[_Trigger], name: str) -> _Trigger | None:
    due = None
    for trigger in [t for t in triggers if t.name in (name, ANY_KERNEL)]:
        trigger.remaining -= 1
        if not trigger.remaining:
            triggers.remove(due := trigger)
    return due
