"""Asking for failures by the names of functions and statuses."""

import enum
import re
from typing import Any

from emu_core.base.settings import SettingError
from emu_core.calls.api import Api, Function
from emu_core.calls.purposes import ALLOCATE
from emu_core.device.injection import ANY_KERNEL, Injector
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.findings.silence import did_you_mean


def fail(
    machine: Machine,
    api: Api[Any],
    name: str,
    nth: int,
    status: int | str | None,
    rank: int | None = None,
) -> None:
    function = _function(api, name)
    if not function.can_fail:
        raise SettingError(f"{function.name} has no way to report a failure")
    _injector(machine).fail(function.name, _position(nth), _status(function, status), rank)


def fault(machine: Machine, api: Api[Any], name: str, nth: int, rank: int | None = None) -> None:
    name = name if name == ANY_KERNEL else _function(api, name).name
    _injector(machine).fault(name, _position(nth), rank)


def parse_failures(machine: Machine, api: Api[Any], text: str) -> None:
    for name, nth, status, rank in _entries(text, "FUNCTION[:N][=STATUS][@RANK]"):
        fail(machine, api, name, nth, status, rank)


def parse_faults(machine: Machine, api: Api[Any], text: str) -> None:
    for name, nth, status, rank in _entries(text, "FUNCTION[:N][@RANK] or *[:N][@RANK]"):
        if status:
            raise SettingError("a fault's status is the device's own and cannot be chosen")
        fault(machine, api, name, nth, rank)


def _injector(machine: Machine) -> Injector:
    machine.injector = machine.injector or Injector(machine.rank)
    return machine.injector


def _function(api: Api[Any], name: str) -> Function:
    if function := api.function(name):
        return function
    folded = {known.lower(): function for known, function in api.functions.items()}
    if function := folded.get(name.lower()):
        return function
    raise SettingError(
        f"no emulated function is called {name!r}{did_you_mean(name, api.functions)}"
    )


def _entries(text: str, form: str) -> list[tuple[str, int, str | None, int | None]]:
    entries = []
    for entry in filter(None, re.split(r"[,\n]", re.sub(r"[^\S\n]", "", text))):
        if not (match := re.fullmatch(r"(\w+|\*)(?::(\d+))?(?:=(\w+))?(?:@(\d+))?", entry)):
            raise SettingError(f"each entry must have the form {form}")
        entries.append(
            (match[1], int(match[2] or 1), match[3], int(match[4]) if match[4] else None)
        )
    return entries


def _position(nth: int) -> int:
    if nth < 1:
        raise SettingError("calls are counted from 1")
    return nth


def _status(function: Function, given: int | str | None) -> int:
    library = function.library
    if given is None:
        rule = Rule.OUT_OF_MEMORY if function.purpose is ALLOCATE else Rule.INTERNAL_ERROR
        return int(library.status_for(Problem.of(rule, "")))
    statuses: type[enum.IntEnum] = type(library.success)
    typed = str(int(given) if isinstance(given, int) else given).lower()
    for name, status in statuses.__members__.items():
        if status and typed in (name.lower(), str(status.value)):
            return int(status)
    hint = did_you_mean(str(given), statuses.__members__)
    raise SettingError(f"{given} is no failing status of {function.name}{hint}")
