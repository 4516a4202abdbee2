"""`run` and `sweep`."""

import json
import os
import shlex
import shutil
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from emu_core import timeline
from emu_core.bridge.toolkit import Toolkit
from emu_core.commands.supervise import environment, supervise
from emu_core.findings import Finding
from emu_core.rules import Severity
from emu_core.sweep import Outcome, new_trouble, targets

REPORT_VERSION = 1


class CommandError(Exception):
    """The command cannot start. The exit code follows the shell's."""

    def __init__(self, message: str, code: int = 2) -> None:
        super().__init__(message)
        self.code = code


def run(
    toolkit: Toolkit,
    command: Sequence[str],
    report: Path | None,
    picture: Path | None,
    strict: bool,
) -> int:
    variables = _prepare(toolkit, command, report, picture)
    try:
        done = supervise(toolkit.api.package, command, variables, record=bool(picture))
    except OSError as error:
        raise CommandError(f"{command[0]}: {error.strerror}", 126) from None
    code = 128 - done.returncode if done.crash else done.returncode
    if report:
        findings = [finding.to_json() for finding in done.findings]
        facts = {
            "version": REPORT_VERSION,
            "command": command,
            "exit_code": code,
            "findings": findings,
        }
        report.write_text(json.dumps(facts, indent=2) + "\n", encoding="ascii")
    if picture:
        timeline.save(done.traces, picture, shlex.join(command))
    _print_findings(toolkit.name, done.findings)
    if done.crash:
        print(f"{toolkit.name}: {command[0]} was {done.crash}", file=sys.stderr)
    failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
    return code or int(any(finding.severity in failing for finding in done.findings))


def sweep(toolkit: Toolkit, command: Sequence[str]) -> int:
    variables, package = _prepare(toolkit, command), toolkit.api.package
    started = time.monotonic()
    usual = supervise(package, command, variables, record=True, capture=True)
    if usual.returncode:
        raise CommandError(f"the command must first succeed as it is, but it gave:\n{usual.stderr}")
    patience = 10 + 10 * (time.monotonic() - started)
    # A failure is injected in every process alike, so the same call in two of them is one target.
    chosen = {(t.call, t.nth): t for steps in usual.traces for t in targets(toolkit.api, steps)}
    unclean = 0
    for target in chosen.values():
        failure = {f"{package.upper()}_FAIL": f"{target.call}:{target.nth}"}
        done = supervise(package, command, variables | failure, capture=True, timeout=patience)
        outcome = Outcome(target, new_trouble(done.findings, usual.findings), done.crash)
        unclean += not outcome.clean
        print(outcome, flush=True)
    print(f"{len(chosen)} calls were failed in turn, and {unclean} of those runs were not clean")
    return int(unclean > 0)


def _prepare(toolkit: Toolkit, command: Sequence[str], *outputs: Path | None) -> dict[str, str]:
    """Refuse what cannot work before anything runs, and give the command's environment."""
    if not shutil.which(command[0]):
        if "/" in command[0] and Path(command[0]).exists():
            raise CommandError(f"{command[0]}: not an executable file", 126)
        raise CommandError(f"{command[0]}: command not found", 127)
    for path in filter(None, outputs):
        try:
            path.open("a").close()
        except OSError as error:
            raise CommandError(f"cannot write {path}: {error.strerror}") from None
    return os.environ | environment(toolkit)


def _print_findings(name: str, findings: list[Finding]) -> None:
    if not findings:
        return
    counts = Counter(finding.severity for finding in findings)
    summary = ", ".join(
        f"{counts[s]} {s}{'s' * (counts[s] > 1)}" for s in reversed(Severity) if counts[s]
    )
    print(
        *findings, f"{name}: {summary}. For more, `{name} explain ID`.", sep="\n", file=sys.stderr
    )
