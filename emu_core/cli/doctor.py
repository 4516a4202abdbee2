"""`doctor`: tries each thing that C programs need, in the order in which they need it."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from emu_core import __version__
from emu_core.base.settings import SettingError
from emu_core.bridge.build import BuildError, find_compiler, find_libpython, home
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.supervise import environment

_TOOLS = {
    "addr2line": "findings in C programs will have no file and line",
}


def doctor(
    choose: Callable[[], Toolkit], check_settings: Callable[[Toolkit], object], program: str
) -> int:
    """`program` is C that makes one call, and exits with its status."""
    from importlib.metadata import version  # slow, and no other command needs it

    packages = ", ".join(f"{name} {version(name)}" for name in ("numpy", "attrs", "ml_dtypes"))
    _line("ok", "Python", f"{sys.version.split()[0]} at {sys.executable}")
    _line("ok", "packages", f"aclnn-emu {__version__}, {packages}")

    def settings() -> str:
        check_settings(toolkit := choose())
        prefix = f"{toolkit.api.package.upper()}_"
        given = [f"{k}={v}" for k, v in sorted(os.environ.items()) if k.startswith(prefix)]
        return shlex.join(given) or "the defaults"

    basics = [
        _passes("settings", settings),
        _passes("C compiler", lambda: shlex.join(find_compiler())),
        _passes("libpython", find_libpython),
    ]
    working = (
        all(basics)
        and _passes("toolkit", lambda: home(choose()))
        and _passes("a C program", lambda: _try_program(choose(), program))
    )
    for tool, loss in _TOOLS.items():
        found = shutil.which(tool)
        _line(
            "ok" if found else "warning", tool, found or f"not found, so {loss}; install binutils"
        )
    return int(not working)


def _passes(subject: str, attempt: Callable[[], object]) -> bool:
    try:
        _line("ok", subject, attempt())
    except (BuildError, SettingError) as error:
        _line("FAILED", subject, error)
        return False
    return True


def _line(verdict: str, subject: str, detail: object) -> None:
    print(f"{verdict:8}{subject:13}{detail}", flush=True)


def _try_program(toolkit: Toolkit, source: str) -> str:
    variables = os.environ | environment(toolkit)
    libraries = [f"-l:{soname}" for soname in toolkit.libraries()]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(source, encoding="ascii")
        for command in ([*find_compiler(), "probe.c", "-o", "probe", *libraries], ["./probe"]):
            try:
                done = subprocess.run(command, cwd=folder, env=variables, capture_output=True)
            except OSError as error:
                raise BuildError(f"cannot run {command[0]} in {folder}: {error.strerror}") from None
            if done.returncode:
                why = done.stderr.decode(errors="replace")
                raise BuildError(f"{shlex.join(command)} exited with {done.returncode}:\n{why}")
    return "builds, and reaches the device"
