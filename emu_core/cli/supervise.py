"""Running a command against a toolkit, and collecting what its processes found."""

import contextlib
import functools
import io
import math
import os
import pickle
import resource
import selectors
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

from emu_core.base import link
from emu_core.base.processes import Process
from emu_core.bridge.build import home
from emu_core.bridge.toolkit import Toolkit, path_setup
from emu_core.cli import loader
from emu_core.cli.listener import Listener
from emu_core.cli.process_tree import Left, Tree, adopting_orphans
from emu_core.findings.finding import Finding
from emu_core.tracing.records import CallRecord

Command = Sequence[str | os.PathLike[str]]

_PASSED_DOWN = (signal.SIGTERM, signal.SIGHUP)
_FROM_A_TERMINAL = (signal.SIGINT, signal.SIGQUIT)  # which sends them to the command itself
_TICK = 0.02


class Run(NamedTuple):
    returncode: int
    """Negative for a signal, as in `subprocess`."""
    stdout: str
    stderr: str
    findings: list[Finding]
    traces: list[list[CallRecord]]
    unseen: list[Finding]
    """The findings that no inner `run` has printed."""
    processes: int
    """How many used the emulator."""
    left: list[Process]
    """Those that the wait after the command did not see end."""
    left_a_user: bool
    gaps: list[str]
    """Why there may be more findings than these."""
    stopped_after: float | None

    @property
    def crash(self) -> str | None:
        if self.stopped_after is not None:
            return f"still running after {self.stopped_after:.3g} s, and was killed"
        return f"killed by {signal.strsignal(-self.returncode)}" if self.returncode < 0 else None


def environment(toolkit: Toolkit) -> dict[str, str]:
    """The variables by which compilers, build tools and the loader find the toolkit."""
    folder = home(toolkit)

    def ahead(variable: str, *paths: Path) -> tuple[str, str]:
        held = os.environ.get(variable, os.defpath if variable == "PATH" else "")
        entries = [*map(str, paths), *held.split(os.pathsep)]
        return variable, os.pathsep.join(dict.fromkeys(filter(None, entries)))

    return dict(
        [
            *((name, str(folder)) for name in toolkit.home_variables),
            *toolkit.flags(folder).items(),
            ahead("CPATH", *(folder / name for name in toolkit.include_dirs)),
            ahead("LIBRARY_PATH", folder / "lib64"),
            ahead("LD_LIBRARY_PATH", folder / "lib64"),
            ahead("PKG_CONFIG_PATH", folder / "lib64/pkgconfig"),
            ahead("CMAKE_PREFIX_PATH", folder),
            *(ahead(name, folder / path) for name, path in toolkit.search_paths.items()),
        ]
    )


def supervise(
    package: str,
    command: Command,
    variables: Mapping[str, str],
    *,
    record: bool = False,
    capture: bool = False,
    timeout: float | None = None,
    passes_on: bool = False,
) -> Run:
    """`variables` is the command's whole environment. This takes over the process's children.

    With `capture` the command is a trial: nothing of it is left running, and a signal ends us too.
    """
    variables = {**link.settings(), **variables}
    outer = link.current()
    settings = {
        name: value
        for name, value in variables.items()
        if name.startswith(f"{package.upper()}_") or (outer and name in outer.settings)
    }
    streams: dict[str, Any] = {"close_fds": False}  # a job server's descriptors must get through
    if capture:
        streams = {"stdin": subprocess.DEVNULL} | dict.fromkeys(
            ("stdout", "stderr"), subprocess.PIPE
        )
    with contextlib.ExitStack() as stack:
        signals = stack.enter_context(_noting_signals())
        stack.enter_context(adopting_orphans())
        selector = stack.enter_context(selectors.DefaultSelector())
        listener = Listener(selector, settings, record, passes_on)
        with contextlib.closing(listener):
            variables[link.VARIABLE] = listener.name
            tree = Tree(lambda: subprocess.Popen(command, env=variables, **streams))
            stack.enter_context(_many_descriptors())
            outputs = [_Output(selector, p) for p in (tree.command.stdout, tree.command.stderr)]
            left = _see_through(tree, selector, signals, timeout or math.inf, capture)
            hung = tree.command.returncode is None
            if capture or hung:
                tree.kill()
        stdout, stderr = (output.finish() for output in outputs)
    stops = [number for number in signals if number != link.UNDELIVERED]
    if capture and stops:
        sys.exit(128 + stops[0])
    if link.UNDELIVERED in signals:
        listener.gap("a process could not send a finding, and has printed it itself")
    users = [process for process in left.processes if process.pid in listener.users]
    if stops and not left.idle and left.processes:
        listener.gap("a signal ended the wait for the processes in the background")
    elif users and not left.idle:
        advice = "Make the command wait for it, or stop it."
        listener.gap(f"{users[0]} uses the emulator and was still at work. {advice}")
    if tree.command.returncode == loader.GAVE_UP:
        for finding in loader.unresolved(package, command, variables):
            listener.report(finding)
    contents = listener.contents
    return Run(
        tree.command.returncode,
        stdout,
        stderr,
        contents.findings,
        list(contents.traces.values()),
        contents.unseen,
        len(contents.processes),
        left.processes,
        bool(users),
        contents.gaps,
        timeout if hung else None,
    )


def try_apart(package: str, command: Command, variables: Mapping[str, str], timeout: float) -> Run:
    """A trial for a process that has children and signals of its own, such as pytest."""
    code = f"{path_setup()}from {__name__} import _serve\n_serve()"
    request = pickle.dumps((package, list(command), dict(variables), timeout))
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-I", "-c", code], **pipes) as server:
        try:
            answer = server.communicate(request)[0]
        finally:
            server.terminate()
    if server.returncode:
        raise ChildProcessError(f"what ran {command[0]} ended with {server.returncode}")
    result: Run | OSError = pickle.loads(answer)
    if isinstance(result, OSError):
        raise result
    return result


def _serve() -> None:
    package, command, variables, timeout = pickle.load(sys.stdin.buffer)
    result: Run | OSError
    try:
        result = supervise(package, command, variables, capture=True, timeout=timeout)
    except OSError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


def _see_through(
    tree: Tree, selector: selectors.BaseSelector, signals: list[int], timeout: float, trial: bool
) -> Left:
    """Serve the selector until the command, and then what it has left behind, has ended."""
    command, deadline, heard = tree.command, time.monotonic() + timeout, 0

    def pause() -> list[int]:
        """Gives the signals that have come since the last one."""
        nonlocal heard
        for key, _ in selector.select(_TICK):
            key.data()
        new = signals[heard:]
        heard += len(new)
        return [number for number in new if number != link.UNDELIVERED]

    while tree.reap() and command.returncode is None:
        new = pause()
        if time.monotonic() > deadline or (trial and new):
            return Left([], idle=True)
        for number in new:
            if number in _PASSED_DOWN:
                command.send_signal(number)
    # A debugger or a prompt lives on after Ctrl-C, so that alone is no wish to stop.
    stops = _PASSED_DOWN + (_FROM_A_TERMINAL if command.returncode else ())
    if any(number in stops for number in signals):
        return Left(tree.remaining(), idle=False)
    return tree.outwait(lambda: not pause())


class _Output:
    """What comes through a pipe. Its end is not awaited, since a daemon may hold it open."""

    def __init__(self, selector: selectors.BaseSelector, pipe: IO[bytes] | None) -> None:
        self._selector, self._pipe, self._data = selector, pipe, bytearray()
        if pipe:
            os.set_blocking(pipe.fileno(), False)
            selector.register(pipe, selectors.EVENT_READ, functools.partial(self._read, pipe))

    def finish(self) -> str:
        if self._pipe:
            with self._pipe, contextlib.suppress(BlockingIOError):
                self._data += os.read(self._pipe.fileno(), 1 << 20)
        return io.TextIOWrapper(io.BytesIO(self._data), errors="replace").read()

    def _read(self, pipe: IO[bytes]) -> None:
        self._data += (more := os.read(pipe.fileno(), 1 << 20))
        if not more:
            self._selector.unregister(pipe)


@contextlib.contextmanager
def _noting_signals() -> Iterator[list[int]]:
    """We must outlive the command, to write its report."""
    noted: list[int] = []
    # What we were told to ignore, as by `nohup`, the command must ignore too.
    heeded = [n for n in _PASSED_DOWN + _FROM_A_TERMINAL if signal.getsignal(n) != signal.SIG_IGN]
    handlers = {
        number: signal.signal(number, lambda number, _: noted.append(number))
        for number in (*heeded, link.UNDELIVERED)
    }
    # Were this ignored, the kernel would throw the command's exit code away.
    handlers[signal.SIGCHLD] = signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    try:
        yield noted
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


@contextlib.contextmanager
def _many_descriptors() -> Iterator[None]:
    """Each process takes one of ours."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
