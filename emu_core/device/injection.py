"""Failures on demand, for testing the error paths that hardware will not take when asked."""

import enum
import re
from typing import TYPE_CHECKING, Any

from attrs import define

from emu_core.base.settings import SettingError
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.findings.silence import did_you_mean

if TYPE_CHECKING:
    from emu_core.calls.api import Api, Function

ANY_KERNEL = "*"


@define
class _Trigger:
    name: str
    remaining: int
    status: int | None = None


class Injector:
    """Counts calls from the moment that a failure is asked for."""

    def __init__(self, api: "Api[Any]") -> None:
        self._api = api
        self._paused = False
        self._failures: list[_Trigger] = []
        self._faults: list[_Trigger] = []

    def fail(self, name: str, nth: int = 1, status: int | str | None = None) -> None:
        function = self._function(name)
        if not function.can_fail:
            raise SettingError(f"{function.name} has no way to report a failure")
        self._failures.append(_Trigger(function.name, _position(nth), _status(function, status)))

    def fault(self, name: str = ANY_KERNEL, nth: int = 1) -> None:
        name = name if name == ANY_KERNEL else self._function(name).name
        self._faults.append(_Trigger(name, _position(nth)))

    def parse_failures(self, text: str) -> None:
        for name, nth, status in _entries(text, "FUNCTION[:N][=STATUS]"):
            self.fail(name, nth, status)

    def parse_faults(self, text: str) -> None:
        for name, nth, status in _entries(text, "FUNCTION[:N] or *[:N]"):
            if status:
                raise SettingError("a fault's status is the device's own and cannot be chosen")
            self.fault(name, nth)

    def pause(self) -> None:
        self._paused = True

    def failure_for(self, name: str) -> Problem | None:
        trigger = None if self._paused else _count(self._failures, name)
        if trigger is None:
            return None
        return Problem(Rule.INJECTED, "", None, "this call was made to fail", status=trigger.status)

    def fault_for(self, name: str) -> Problem | None:
        if _count(self._faults, name) is None:
            return None
        return Problem(Rule.INJECTED, "", None, "this kernel was made to fault")

    def disarm(self) -> list[str]:
        """Forget what has yet to happen, and say what that was."""
        names = [trigger.name for trigger in (*self._failures, *self._faults)]
        self._failures, self._faults = [], []
        return names

    def _function(self, name: str) -> "Function":
        if function := self._api.function(name):
            return function
        functions = self._api.functions
        folded = {known.lower(): function for known, function in functions.items()}
        if function := folded.get(name.lower()):
            return function
        raise SettingError(
            f"no emulated function is called {name!r}{did_you_mean(name, functions)}"
        )


def _count(triggers: list[_Trigger], name: str) -> _Trigger | None:
    due = None
    for trigger in [t for t in triggers if t.name in (name, ANY_KERNEL)]:
        trigger.remaining -= 1
        if not trigger.remaining:
            triggers.remove(due := trigger)
    return due


def _entries(text: str, form: str) -> list[tuple[str, int, str | None]]:
    entries = []
    for entry in filter(None, re.split(r"[,\n]", re.sub(r"[^\S\n]", "", text))):
        if not (match := re.fullmatch(r"(\w+|\*)(?::(\d+))?(?:=(\w+))?", entry)):
            raise SettingError(f"each entry must have the form {form}")
        entries.append((match[1], int(match[2] or 1), match[3]))
    return entries


def _position(nth: int) -> int:
    if nth < 1:
        raise SettingError("calls are counted from 1")
    return nth


def _status(function: "Function", given: int | str | None) -> int:
    library = function.library
    if given is None:
        allocates = re.search("alloc", function.name, re.IGNORECASE)
        rule = Rule.OUT_OF_MEMORY if allocates else Rule.INTERNAL_ERROR
        return int(library.status_for(Problem(rule, "", None, "")))
    statuses: type[enum.IntEnum] = type(library.success)
    typed = str(int(given) if isinstance(given, int) else given).lower()
    for name, status in statuses.__members__.items():
        if status and typed in (name.lower(), str(status.value)):
            return int(status)
    hint = did_you_mean(str(given), statuses.__members__)
    raise SettingError(f"{given} is no failing status of {function.name}{hint}")
