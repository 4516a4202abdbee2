"""`sweep`: a command, once for each call that can be made to fail."""

import contextlib
import sys
import time
from collections.abc import Iterator, Sequence

from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.run import UNUSED, CommandError, prepare, starting
from emu_core.cli.supervise import Run, supervise
from emu_core.session.sweep import Outcome, new_trouble, targets

LEAST_PATIENCE = 10.0
"""In seconds. A run gets this and ten times what the first took, and then counts as hung."""


def sweep(toolkit: Toolkit, command: Sequence[str]) -> int:
    (variables, _), package = prepare(toolkit, command), toolkit.api.package
    started = time.monotonic()
    with starting(command), _progress(f"{toolkit.name}: running the command as it is"):
        usual = supervise(package, command, variables, record=True, capture=True, passes_on=True)
    if usual.returncode or usual.gaps:
        said = "\n".join([usual.stderr.rstrip(), *usual.gaps]).strip()
        raise CommandError(f"the command must first succeed as it is, but it gave:\n{said}")
    if not usual.processes:
        print(f"{toolkit.name}: {UNUSED}", file=sys.stderr)
    patience = LEAST_PATIENCE + 10 * (time.monotonic() - started)
    # A failure is injected in every process alike, so the same call in two of them is one target.
    chosen = {(t.call, t.nth): t for steps in usual.traces for t in targets(toolkit.api, steps)}
    unclean = 0
    for number, target in enumerate(chosen.values(), 1):
        call = f"{target.call}:{target.nth}"
        failing = variables | {f"{package.upper()}_FAIL": call}
        with starting(command), _progress(f"[{number}/{len(chosen)}] failing {call}"):
            done = supervise(package, command, failing, capture=True, timeout=patience)
        outcome = Outcome(target, new_trouble(done.findings, usual.findings), _mishap(done, usual))
        unclean += not outcome.clean
        print(outcome, flush=True)
    print(f"{len(chosen)} calls were failed in turn, and {unclean} of those runs were not clean")
    return int(unclean > 0)


def _mishap(done: Run, usual: Run) -> str | None:
    if done.left_a_user and not usual.left_a_user:
        return "left a process that did not end, and was killed"
    return done.crash or next(iter(done.gaps), None)


@contextlib.contextmanager
def _progress(text: str) -> Iterator[None]:
    """A line in a log. On a terminal, the outcome takes its place."""
    terminal = sys.stderr.isatty()
    print(text, end="" if terminal else "\n", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        if terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
