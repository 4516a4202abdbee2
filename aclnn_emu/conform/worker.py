"""The process that makes the calls, so that one which crashes or hangs costs only itself."""

import contextlib
import ctypes
import os
import resource
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple, Self

from attrs import evolve

from aclnn_emu.conform.calls import CRASH, HANG, MAX_TEXT, Call, Result, printable
from aclnn_emu.conform.libraries import Libraries, Unusable
from aclnn_emu.vendor.enums import aclCANNPackageName

_START_SECONDS, _EXIT_SECONDS = 300, 30
_PR_SET_PDEATHSIG = 1
_PROGRAM = f"import sys; sys.path[:] = sys.argv[2:]; import {__name__} as w; w.serve(sys.argv[1])"
# Refused calls are the aim here, so the emulator need not explain each on standard error.
# Nor need CANN write a file about each crash.
_QUIET = {"ACLNN_EMU_CHECK": "off", "ACLNN_EMU_SILENCE": "*", "ASCEND_COREDUMP_SIGNAL": "none"}


class Facts(NamedTuple):
    chip: str
    cann: str
    driver: str


class Worker:
    """It starts when it is needed, and again after whatever may have left it unsound."""

    def __init__(
        self,
        folder: Path,
        environment: Mapping[str, str],
        device: int,
        timeout: float,
        kind: type[Libraries] = Libraries,
    ) -> None:
        search = filter(None, [str(folder), environment.get("LD_LIBRARY_PATH")])
        self._environment = {**environment, **_QUIET, "LD_LIBRARY_PATH": os.pathsep.join(search)}
        self._folder, self._device, self._timeout = folder, device, timeout
        self._kind = kind
        self._process: subprocess.Popen[bytes] | None = None
        self._used = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._process and not failure:
            with contextlib.suppress(OSError):
                self._pipe.send(None)
        self._stop(patience=0 if failure else _EXIT_SECONDS)

    def start(self) -> Facts:
        ours, theirs = socket.socketpair()
        self._pipe, self._used = Connection(ours.detach()), False
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  it lasts as long as the process
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, str(theirs.fileno()), *sys.path],
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # or Ctrl-C would be recorded as a crash
            )
        try:
            self._pipe.send((self._kind, self._folder, self._device))
            facts: Facts = self._receive(_START_SECONDS)
        except TimeoutError:
            raise Unusable(f"the libraries did not start in {_START_SECONDS} s") from None
        except (EOFError, OSError):
            self._log.seek(0)
            said = printable(self._log.read()[-500:].decode(errors="replace"))
            raise Unusable(f"the libraries ended with {self._stop()} at start. {said}") from None
        return facts

    def run(self, call: Call) -> Result:
        if not self._process:
            self.start()
        used, self._used = self._used, True
        try:
            result = self._attempt(call)
        except Unusable:
            self._stop()
            if not used:
                raise
            return self.run(call)
        if used and result.ending == CRASH:  # an earlier call may have done the damage
            return self.run(call)
        if any(result.statuses[1:]) and not self._kind.survives_faults:
            self._stop()
        return result

    def _attempt(self, call: Call) -> Result:
        result = Result()
        try:
            self._pipe.send(call)
            while news := self._receive(self._timeout):
                result = news
        except Unusable as error:
            if not result.statuses:
                raise
            self._stop()  # the call did this, and to resume must not mean to meet it again
            return evolve(result, ending=CRASH, message=str(error)[:MAX_TEXT])
        except TimeoutError:
            self._stop()
            return evolve(result, ending=HANG, message=f"no answer in {self._timeout:g} s")
        except (EOFError, OSError):
            return evolve(result, ending=CRASH, message=self._stop(patience=_EXIT_SECONDS))
        return result

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        if isinstance(news := self._pipe.recv(), Unusable):
            raise news
        return news

    def _stop(self, patience: float = 0) -> str:
        """How the process ended."""
        process, self._process = self._process, None
        if not process:
            return ""
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(patience)
        process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):  # a driver may not let it go
            process.wait(_EXIT_SECONDS)
        self._pipe.close()
        self._log.close()
        code = process.returncode or 0
        return f"signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exit code {code}"


def serve(descriptor: str) -> None:
    # A call that hangs must not hold the device after its recorder is killed.
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.set_inheritable(int(descriptor), False)
    pipe, packages = Connection(int(descriptor)), aclCANNPackageName
    try:
        kind, folder, device = pipe.recv()
        libraries: Libraries = kind(folder, device)
        versions = map(
            libraries.version, (packages.ACL_PKG_NAME_CANN, packages.ACL_PKG_NAME_DRIVER)
        )
        pipe.send(Facts(libraries.chip(), *versions))
        while call := pipe.recv():
            for result in libraries.run(call):
                pipe.send(result)
            pipe.send(None)
        libraries.close()
    except Unusable as error:
        pipe.send(error)
