"""Observers that find the bugs for which hardware returns success.

They judge each task when it is launched, by what is ordered before it and not by what happens to
have run, so a program gets the same findings on every run and under either schedule.
"""

from emu_core.checker.forks import Forks
from emu_core.checker.host_memory import HostMemory
from emu_core.checker.leaks import Leaks
from emu_core.checker.overlaps import Overlaps
from emu_core.checker.pools import Pools
from emu_core.checker.races import Races
from emu_core.checker.unwritten import UnwrittenReads
from emu_core.device.machine import Machine
from emu_core.device.observers import Observer


def checkers(machine: Machine) -> list[Observer]:
    report, scheduler = machine.report, machine.scheduler
    return [
        Races(report, scheduler),
        Overlaps(report, scheduler),
        UnwrittenReads(report, scheduler, lambda: machine.captures),
        Pools(report),
        HostMemory(report, scheduler),
        Leaks(machine),
        Forks(machine),
    ]
