"""The Python end of the bridge: what the C code asks for.

A toolkit that was built before an upgrade asks for the same, so these names must last.
"""

import importlib
from collections.abc import Callable
from typing import Any

from emu_core.bridge import handler
from emu_core.bridge.shortcut import once_busy
from emu_core.calls import forking
from emu_core.calls.api import Api, Function
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.stacks.places import Call
from emu_core.tracing import journal

_apis: set[Api[Any]] = set()
"""Those that C has called in this process."""


def Handler(package: str, symbol: str) -> Callable[[bytes, bytes], int]:
    """What takes a call's packed arguments and, if the bridge has one, its stack."""
    name, _, edition = symbol.partition("@")
    function: Function
    with forking.LOADING, journal.gap_on_failure():
        if edition:
            function = importlib.import_module(f"{package}.editions").find(name, edition)
        else:
            function = getattr(importlib.import_module(f"{package}.raw"), name)
    _apis.add(function.library.api)
    return once_busy(handler.Handler(function))


@journal.gap_on_failure()
def finish() -> None:
    """Called as a host that is not Python exits, after its own destructors."""
    for api in _apis:
        api.finish()


def explain_fault(address: int, stack: bytes) -> None:
    """Called from the signal handler of a host that is dying of a bad access."""
    for api in _apis:
        machine = api.machine()
        if machine.memory.is_device_address(address):
            found = machine.memory.find(address)
            where = f"byte {address - found.address} of {found}" if found else "device memory"
            reason = f"the host touched {Address(address)!r}, {where}"
            earlier = found.made if found else None
            problem = Problem.of(Rule.HOST_TOUCHED_DEVICE, reason, earlier=earlier)
            machine.report(problem, Call("host access", native=stack))
