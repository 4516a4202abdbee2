"""What a program created and never released, grouped by the place of creation."""

from collections import Counter

from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.device.memory import Allocation
from emu_core.device.observers import Observer
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


class Leaks(Observer):
    """What a device's teardown sweeps away counts too, since the program never released it."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._inherited = False
        self._counts: Counter[tuple[Call, str]] = Counter()
        self._bytes: Counter[tuple[Call, str]] = Counter()

    def destroyed(self, handle: Resource, call: Call) -> None:
        if call.name in self._machine.teardown_calls and handle.swept_by_teardown:
            self._count_handle(handle)

    def freeing(self, allocation: Allocation, call: Call) -> None:
        if call.name in self._machine.teardown_calls:
            self._count_allocation(allocation)

    def forked(self) -> None:
        self._inherited = True

    def finishing(self) -> None:
        if self._inherited:  # a forked child owes nothing for what it inherited
            return
        for handle in self._machine.handles.live.values():
            self._count_handle(handle)
        for allocation in self._machine.memory.live():
            self._count_allocation(allocation)
        for (made, what), count in self._counts.items():
            amount = f"{count} {what}"
            if size := self._bytes[made, what]:
                amount = f"{size} bytes of {what}, in {count} allocation{'s' if count > 1 else ''}"
            reason = f"created here and never released: {amount}"
            self._machine.report(Problem.of(Rule.LEAK, reason), made)

    def _count_handle(self, handle: Resource) -> None:
        if not handle.implicit:
            self._counts[handle.made.site, handle.c_type.rstrip("*")] += 1

    def _count_allocation(self, allocation: Allocation) -> None:
        if allocation.implicit:
            return
        what = "memory" if allocation.mapped is None else "addresses"
        key = (allocation.made.site, f"{allocation.space.value} {what}")
        self._counts[key] += 1
        self._bytes[key] += allocation.size
