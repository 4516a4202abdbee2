"""A command, and every process that comes of it."""

import contextlib
import ctypes
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from emu_core.base.processes import Process, descendants

# For what a command leaves in the background, in seconds. A daemon is known by its idleness.
LONGEST_IDLE = 5.0
LONGEST_WAIT = 20.0
_WORK = 0.25
"""The processor time that shows work, and not a daemon's ticking over."""

_LOOK_EVERY = 0.2
_PR_SET_CHILD_SUBREAPER = 36


class Left(NamedTuple):
    processes: list[Process]
    idle: bool


@contextlib.contextmanager
def adopting_orphans() -> Iterator[None]:
    """So that no process leaves the tree, whether by a double fork or by a new session."""
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
    try:
        yield
    finally:
        prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(0))


class Tree:
    """It reaps every child of this process, so the process must have no other job."""

    def __init__(self, start: Callable[[], subprocess.Popen[bytes]]) -> None:
        # A shell that became this process may have left it children, as for `2> >(tee log)`.
        self._strangers = {process.pid for process in descendants()}
        self.command = start()

    def reap(self) -> bool:
        """Whether any child remains."""
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self.command.pid and self.command.returncode is None:
                    self.command.returncode = os.waitstatus_to_exitcode(ended[1])
                self._strangers.discard(ended[0])
        except ChildProcessError:
            return False
        return True

    def remaining(self) -> list[Process]:
        return descendants(but=self._strangers) if self.reap() else []

    def outwait(self, pause: Callable[[], bool]) -> Left:
        """Wait for what the command has left behind, for as long as `pause` agrees."""
        started = worked = time.monotonic()
        work, before = 0.0, dict[int, float]()
        while left := self.remaining():
            now = time.monotonic()
            work += sum(max(0, p.seconds - before.get(p.pid, 0)) for p in left)
            before = {p.pid: p.seconds for p in left}
            if work >= _WORK:
                work, worked = 0, now
            if (idle := now - worked > LONGEST_IDLE) or now - started > LONGEST_WAIT:
                return Left(left, idle)
            while self.reap() and time.monotonic() < now + _LOOK_EVERY:
                if not pause():
                    return Left(self.remaining(), idle=False)
        return Left([], idle=True)

    def kill(self) -> None:
        self.command.kill()
        self.command.wait()
        deadline = time.monotonic() + LONGEST_IDLE  # another user's process cannot be killed
        while (left := self.remaining()) and time.monotonic() < deadline:
            for process in left:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.kill(process.pid, signal.SIGKILL)
            time.sleep(0.01)
