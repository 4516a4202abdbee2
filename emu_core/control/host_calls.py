"""Tasks that run a function of the program's on a host thread.

Like all work they run late: once the host waits for them. But a program may only sleep, or spin on
a flag, so each also runs unasked after a short time. Its start is a wait for all that it follows.
"""

import threading
import time
from collections.abc import Callable
from weakref import WeakSet

from attrs import define

from emu_core.control.callbacks import Callback
from emu_core.device.machine import Machine
from emu_core.device.observers import Arguments, Observer
from emu_core.device.streams import Steps, Task, scripted
from emu_core.host import foreign
from emu_core.stacks.places import Call

_UNASKED_SECONDS = 0.05
_UNASKED_AGAIN_SECONDS = 0.001
"""For a program that did not ask for the last one either."""
_LINGER_SECONDS = 0.25
"""How long a wait gives a thread to run the functions that do not hold up their stream."""


@define(eq=False)
class _Visit:
    task: Task
    callback: Callback
    data: int
    ready_at: float
    asked: bool = False
    done: bool = False


class Mailbox:
    """The functions that are ready for one thread to run."""

    def __init__(self, machine: Machine, thread: int | None = None) -> None:
        self.thread = thread
        self._machine = machine
        self._changed = threading.Condition(machine.lock)
        self._visits: list[_Visit] = []
        self._loose: list[_Visit] = []
        """Those that hold up no stream, until they have run or a wait has lingered for them."""
        self._delay = _UNASKED_SECONDS
        machine.part(_Mailboxes).all.add(self)

    def task(self, callback: Callback, data: int, awaits: str, fix: str, blocks: bool) -> Task:
        """If it `blocks`, the stream goes on only when the function has returned."""

        def script(task: Task) -> Steps:
            assert task.gate
            self._post(visit := _Visit(task, callback, data, time.monotonic()))
            if not blocks:
                self._loose.append(visit)
                return
            task.gate.keeper, task.gate.demand = self.thread, lambda: self._ask(visit)
            try:
                while not visit.done:
                    yield None
            finally:  # the stream may have been aborted
                if visit in self._visits:
                    self._visits.remove(visit)

        return scripted(self._machine.call, script, awaits, fix)

    def _post(self, visit: _Visit) -> None:
        self._visits.append(visit)
        self.wake()

    def _ask(self, visit: _Visit) -> None:
        if not visit.asked:
            visit.asked = True
            self.wake()

    def wake(self) -> None:
        self._changed.notify_all()

    def pause(self, seconds: float | None) -> None:
        with self._machine.paused(), foreign.resting():
            self._changed.wait(seconds)

    def serve(self, timeout: float | None, is_wanted: Callable[[], bool]) -> bool:
        """Wait for functions and run them. False if none comes in time, or while it is wanted."""
        end = None if timeout is None else time.monotonic() + timeout
        while True:
            now = time.monotonic()
            is_over = not is_wanted() or (end is not None and now >= end)
            limits = [] if end is None else [end]
            if self._visits:
                limits.append(self._visits[0].ready_at + self._delay)
                if is_over or now >= limits[-1] or any(visit.asked for visit in self._visits):
                    break
            elif is_over:
                return False
            self.pause(min(limits) - now if limits else None)
        asked = [visit for visit in self._visits if visit.asked]
        self._delay = _UNASKED_SECONDS if asked else _UNASKED_AGAIN_SECONDS
        first = (asked or self._visits)[0]
        # A stream's functions keep their order, though they may not hold it up.
        self._run(next(v for v in self._visits if v.task.stream is first.task.stream))
        return True

    def _run(self, visit: _Visit) -> None:
        scheduler, stream = self._machine.scheduler, visit.task.stream
        assert stream
        self._visits.remove(visit)
        try:
            scheduler.wait(stream.device, dict(visit.task.after))
            visit.callback.run(self._machine, visit.data)
        finally:
            visit.done = True
            if visit in self._loose:
                self._loose.remove(visit)
            scheduler.release()
            self.wake()

    @property
    def is_empty(self) -> bool:
        return not self._visits

    def linger(self) -> None:
        """Hardware calls these as it passes them, so they have usually run when a wait ends."""
        if passed := [visit for visit in self._loose if visit.task.is_awaited]:
            self._loose = [visit for visit in self._loose if visit not in passed]
            for visit in passed:
                self._ask(visit)
            if self.thread != threading.get_ident():
                with self._machine.paused():
                    self._changed.wait_for(lambda: all(v.done for v in passed), _LINGER_SECONDS)

    def finish(self) -> None:
        """The program is over. Its data may be gone, so what it has not waited for never runs."""
        while self._visits:
            self._visits.pop().done = True
            self._machine.scheduler.release()


class Worker(Mailbox):
    """One with a thread of the runtime's own."""

    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self._runner: threading.Thread | None = None
        self._is_open = True

    def _post(self, visit: _Visit) -> None:
        if not (self._runner and self._runner.is_alive()):  # as after a fork
            self._runner = threading.Thread(target=self._work, name="host functions", daemon=True)
            self._runner.start()
            self.thread = self._runner.ident
        super()._post(visit)

    def _work(self) -> None:
        with self._machine.lock:
            while self.serve(None, lambda: self._is_open):
                pass
            self._runner = None

    def pause(self, seconds: float | None) -> None:
        self._changed.wait(seconds)

    def close(self) -> None:
        """From now on its thread ends whenever it has nothing to do."""
        self._is_open = False
        self.wake()

    def finish(self) -> None:
        super().finish()
        self.close()


class _Mailboxes(Observer):
    def __init__(self, machine: Machine) -> None:
        self.all: WeakSet[Mailbox] = WeakSet()

    def called(self, call: Call, inputs: Arguments, outputs: Arguments, status: int) -> None:
        for mailbox in list(self.all):
            mailbox.linger()

    def finishing(self) -> None:
        for mailbox in list(self.all):
            mailbox.finish()
