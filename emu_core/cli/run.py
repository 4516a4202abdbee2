"""`run`: a command's findings, its report and its verdict."""

import contextlib
import json
import os
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from emu_core.bridge.build import NoTools
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli import sarif
from emu_core.cli.supervise import Run, environment, supervise
from emu_core.findings.finding import render
from emu_core.findings.rendering import Style
from emu_core.findings.rules import Severity
from emu_core.tracing import journal, timeline

REPORT_VERSION = 1
UNUSED = "no process used the emulator, so nothing was checked"


class CommandError(Exception):
    """The command cannot start. The exit code follows the shell's."""

    def __init__(self, message: str, code: int = 2) -> None:
        super().__init__(message)
        self.code = code


def clear(*outputs: Path | None) -> None:
    """Refuse what cannot be written, and leave nothing that could pass for this run's result."""
    if failures := [why for path in outputs if path and (why := _write(path, _discard))]:
        raise CommandError(failures[0])


def run(
    toolkit: Toolkit,
    command: Sequence[str],
    report: Path | None,
    picture: Path | None,
    strict: bool,
    annotations: Path | None = None,
) -> int:
    (variables, lacking), package = prepare(toolkit, command), toolkit.api.package
    with starting(command):
        done = supervise(package, command, variables, record=bool(picture), passes_on=True)
    code = 128 - done.returncode if done.crash else done.returncode
    facts = {
        "version": REPORT_VERSION,
        "command": command,
        "exit_code": code,
        "findings": [finding.to_json() for finding in done.findings],
        "processes": done.processes,
        "incomplete": done.gaps,
    }
    advice = toolkit.api.advice
    writers: list[tuple[Path | None, Callable[[Path], object]]] = [
        (report, lambda path: path.write_text(json.dumps(facts, indent=2) + "\n", "ascii")),
        (annotations, lambda path: path.write_text(sarif.document(done.findings, advice), "ascii")),
        (picture, lambda path: timeline.save(done.traces, path, shlex.join(command))),
    ]
    unwritten = [why for path, write in writers if path and (why := _write(path, write))]
    with contextlib.suppress(OSError):  # with nowhere to print, the exit code still has to be true
        _print_findings(toolkit.name, done)
        # A program that used only the Python API had no need of the C libraries.
        lacks = [lacking] if lacking and (code or not done.processes) else []
        for line in (*_notices(command, done), *lacks, *unwritten):
            print(f"{toolkit.name}: {line}", file=sys.stderr)
    failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
    if code or any(finding.severity in failing for finding in done.findings):
        return code or 1
    return 2 if unwritten or done.gaps or (lacking and not done.processes) else 0


def prepare(toolkit: Toolkit, command: Sequence[str]) -> tuple[dict[str, str], str]:
    """Refuse a command that cannot be found. Gives its environment, and what that lacks."""
    variables, lacking = dict(os.environ), ""
    try:
        variables |= environment(toolkit)
    except NoTools as error:
        lacking = f"the C libraries are missing: {error}"
    if not shutil.which(command[0], path=variables.get("PATH")):
        if "/" in command[0] and Path(command[0]).exists():
            raise CommandError(f"{command[0]}: not an executable file", 126)
        also = f". Also, {lacking}" if lacking else ""
        raise CommandError(f"{command[0]}: command not found{also}", 127)
    return variables, lacking


@contextlib.contextmanager
def starting(command: Sequence[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot start {command[0]}: {error.strerror}", 126) from None


def _write(path: Path, write: Callable[[Path], object]) -> str | None:
    """Gives why it failed."""
    try:
        write(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            _remove(path)
        return f"cannot write {path}: {error.strerror}"
    return None


def _discard(path: Path) -> None:
    if not path.is_fifo():  # whose reader would take our closing it for the end
        path.write_bytes(b"")
    with contextlib.suppress(OSError):  # it is empty, at least
        _remove(path)


def _remove(path: Path) -> None:
    if path.is_file() and not path.is_symlink() and os.access(path, os.W_OK):
        path.unlink()


def _notices(command: Sequence[str], done: Run) -> Iterator[str]:
    if done.crash:
        yield f"{command[0]} was {done.crash}"
    if not done.processes:
        yield UNUSED
    if done.left:
        names = ", ".join([*map(str, done.left[:5]), *["and more"] * (len(done.left) > 5)])
        yield f"still running, and no longer watched: {names}"
    for gap in done.gaps:
        yield f"findings may be missing: {gap}"


def _print_findings(name: str, done: Run) -> None:
    if not done.findings:
        return
    counts = Counter(finding.severity for finding in done.findings)
    summary = ", ".join(
        f"{counts[s]} {s}{'s' if counts[s] > 1 else ''}" for s in reversed(Severity) if counts[s]
    )
    style = Style.of(sys.stderr)
    texts = (render(finding, style) for finding in done.unseen)
    print(*texts, f"{name}: {summary}.", sep="\n\n", file=sys.stderr)
    journal.tell_shown(done.unseen)
