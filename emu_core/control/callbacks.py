"""The program's own functions, and calling them without the machine's lock."""

import contextlib
import operator
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import NamedTuple, SupportsIndex

from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import foreign
from emu_core.host.pages import Address
from emu_core.stacks.places import Call


@contextlib.contextmanager
def unlocked(machine: Machine) -> Iterator[None]:
    with machine.paused():
        machine.lock.release()
        try:
            yield
        finally:
            machine.lock.acquire()


class Callback(NamedTuple):
    function: Callable[..., object]
    address: int
    """Of its code, or 0 for a Python function."""
    given: Call

    def __str__(self) -> str:
        if self.address:
            return repr(Address(self.address))
        return getattr(self.function, "__qualname__", repr(self.function))

    def run(self, machine: Machine, *arguments: SupportsIndex) -> None:
        """It may make calls, block or raise. Any state of the machine may have changed after it."""
        with unlocked(machine):
            failure = self._failure(arguments)
        if failure:
            reason = f"the callback {self} {failure}"
            machine.report(Problem.of(Rule.CALLBACK_RAISED, reason), self.given)

    def _failure(self, arguments: tuple[SupportsIndex, ...]) -> str:
        if self.address:
            returned = foreign.call(self.address, *map(operator.index, arguments))
            return "" if returned else "threw an exception, which nothing catches on hardware"
        try:
            self.function(*arguments)
        except BaseException as error:
            on_main = threading.current_thread() is threading.main_thread()
            if on_main and isinstance(error, KeyboardInterrupt):
                raise
            frame = traceback.extract_tb(error.__traceback__)[-1]
            what = traceback.format_exception_only(error)[-1].strip()
            return f"raised {what} (at {frame.filename}:{frame.lineno})"
        return ""
