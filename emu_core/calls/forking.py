"""A child must not inherit a machine that another thread has half changed, or half an import."""

import os
import threading
from collections.abc import Callable

from emu_core.device.machine import Machine

LOADING = threading.RLock()
"""Held for what may import modules outside a call: finding a function, and starting a machine."""

_finders: list[Callable[[], Machine | None]] = []
_held: list[Machine] = []


def guard(current: Callable[[], Machine | None]) -> None:
    _finders.append(current)


def _machines() -> list[Machine]:
    return [machine for current in _finders if (machine := current())]


def _hold() -> None:
    while True:
        machines = _machines()
        for machine in machines:
            machine.lock.acquire()
        LOADING.acquire()  # last, since a callback may need it while its machine is held
        _held[:] = machines
        if machines == _machines():
            return
        _release()


def _release() -> None:
    while _held:
        _held.pop().lock.release()
    LOADING.release()


def _inherit() -> None:
    for machine in _held:
        for tell in machine.observers.forked:
            tell()
    _release()


os.register_at_fork(before=_hold, after_in_parent=_release, after_in_child=_inherit)
