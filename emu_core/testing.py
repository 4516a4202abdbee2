"""What the two pytest plugins share. pytest loads it on every run, so it imports nothing heavy."""

from __future__ import annotations

import contextlib
import os
import shlex
import subprocess
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pytest

if TYPE_CHECKING:
    from emu_core.bridge.toolkit import Toolkit
    from emu_core.cli.supervise import Run
    from emu_core.findings.finding import Finding
    from emu_core.session.base import BaseSession

S = TypeVar("S", bound="BaseSession[Any]")

_SESSIONS = pytest.StashKey[list["BaseSession[Any]"]]()


@contextlib.contextmanager
def session_for(
    request: pytest.FixtureRequest, kind: type[S], settings: Mapping[str, Any]
) -> Iterator[S]:
    """A fresh session. Leaks show when it closes."""
    from emu_core.tracing import journal

    with journal.withheld():  # under `run` too, it is the test that answers for its findings
        session = kind(**settings)
    request.node.stash.setdefault(_SESSIONS, []).append(session)
    with session:
        yield session
    _fail_on(_unexcused(session))


def judge_call(item: pytest.Item) -> Generator[None, object, object]:
    """The body of a `pytest_runtest_call` wrapper, so that a finding fails the test itself."""
    try:
        result = yield
    finally:  # after a failure they are in the captured log, and need not fail the teardown too
        findings = [f for session in item.stash.get(_SESSIONS, []) for f in _unexcused(session)]
    _fail_on(findings)
    return result


def _unexcused(session: BaseSession[Any]) -> list[Finding]:
    """Each is given once."""
    excused = session.machine.excused
    found = [f for f in session.findings if f.severity != "note" and f.count > excused[f]]
    for finding in found:
        excused[finding] = finding.count
    return found


def _fail_on(findings: Iterable[Finding]) -> None:
    if text := "\n".join(map(str, findings)):
        pytest.fail(text, pytrace=False)


class ProgramRunner:
    """Builds a C or C++ test program against the toolkit, and runs it under the checker."""

    def __init__(
        self, toolkit: Toolkit, folder: Path, base: Path, settings: Mapping[str, object]
    ) -> None:
        self._toolkit, self._folder, self._base, self._settings = toolkit, folder, base, settings

    def __call__(
        self,
        program: str | os.PathLike[str],
        *arguments: str,
        expect: str | Sequence[str] = (),
        returncode: int | None = 0,
        flags: Sequence[str] = (),
        timeout: float = 600,
        **settings: object,
    ) -> Run:
        """`program` is a source file or an executable, relative to the test's file.

        The test fails unless the findings are those of `expect`, notes aside, and the exit code is
        `returncode` (None for any). `settings` are those of the `run` command.
        """
        from emu_core.cli.supervise import environment, try_apart
        from emu_core.findings.silence import rule_named

        expected = {rule_named(id).id for id in ([expect] if isinstance(expect, str) else expect)}
        package = self._toolkit.api.package
        variables = os.environ | environment(self._toolkit)
        for name, value in {**self._settings, **settings}.items():
            if value is not None:
                listed = value if isinstance(value, list | tuple) else [value]
                variables[f"{package}_{name}".upper()] = ",".join(map(str, listed))
        executable = self._built(self._base / program, flags, variables)
        done = try_apart(package, [executable, *arguments], variables, timeout)

        troubles = [str(f) for f in done.findings if f.severity != "note" and f.id not in expected]
        troubles += [
            f"expected the finding {id}" for id in expected - {f.id for f in done.findings}
        ]
        troubles += [f"findings may be missing: {gap}" for gap in done.gaps]
        if returncode not in (None, done.returncode):
            troubles.append(f"{program} {done.crash or f'exited with {done.returncode}'}")
        if troubles:
            pytest.fail("\n".join([*troubles, done.stdout, done.stderr]).strip(), pytrace=False)
        return done

    def _built(self, source: Path, flags: Sequence[str], variables: Mapping[str, str]) -> Path:
        if source.suffix not in (".c", ".cc", ".cpp", ".cxx"):
            return source
        variable, usual = ("CC", "cc") if source.suffix == ".c" else ("CXX", "c++")
        compiler, program = (
            shlex.split(variables.get(variable) or usual),
            self._folder / source.stem,
        )
        libraries = [f"-l:{soname}" for soname in self._toolkit.libraries()]
        command = [
            *compiler,
            "-gdwarf-4",  # with version 5, some releases of addr2line misname a header
            "-pthread",
            str(source),
            "-o",
            str(program),
            *flags,
            *libraries,
            "-lm",
        ]
        done = subprocess.run(
            command, env=variables, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            pytest.fail(f"{shlex.join(command)}\n{done.stderr}", pytrace=False)
        return program


def marked_settings(request: pytest.FixtureRequest, marker: str) -> dict[str, Any]:
    """Those of the nearest marker win."""
    marks = reversed(list(request.node.iter_markers(marker)))
    return {name: value for mark in marks for name, value in mark.kwargs.items()}
