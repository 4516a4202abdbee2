"""What the loader could not find. It stops a program before that can tell `run` anything."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from emu_core.base.components import Kind, components_of, plain_name
from emu_core.findings.finding import Finding
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Place

GAVE_UP = 127
"""The exit code that the loader gives a program."""


def unresolved(
    package: str, command: Sequence[str | os.PathLike[str]], variables: Mapping[str, str]
) -> Iterator[Finding]:
    """For the binaries that the command names, which may come after `env`, `timeout` or `sh -c`."""
    components, rule = components_of(package), Rule.NOT_EMULATED
    emulator = package.replace("_", "-")
    for binary in _binaries(command, variables.get("PATH")):
        listing = _listing(binary, variables)
        libraries = re.findall(r"(\S+) => not found", listing)
        symbols = map(plain_name, re.findall(r"undefined symbol: (\w+)", listing))
        # Without a library all its functions are missing too, and it may be the program's own.
        kind, names = (Kind.LIBRARY, libraries) if libraries else (Kind.FUNCTION, list(symbols))
        for name in dict.fromkeys(name for name in names if components.owner(kind, name)):
            finding = Finding(
                id=rule.id,
                severity=rule.severity,
                call=name,
                message=components.gap(kind, name),
                place=Place(binary, 0, ""),
                argument="",
                value="",
                earlier_call=None,
                earlier_place=None,
                fix=f"Run this program on hardware. `{emulator} scan` lists all that it needs.",
            )
            finding.stack, finding.explain = [finding.place], f"{emulator} explain {rule.id}"
            yield finding


def _binaries(command: Sequence[str | os.PathLike[str]], path: str | None) -> Iterator[str]:
    words = [w for part in map(os.fsdecode, command) for w in (part, *re.split(r"[\s;&|]+", part))]
    for found in dict.fromkeys(shutil.which(word, path=path) for word in words if word):
        if found and os.access(found, os.R_OK):
            with Path(found).open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    yield found


def _listing(binary: str, variables: Mapping[str, str]) -> str:
    """`ldd` has the loader bind every symbol, and runs none of the program."""
    if not (ldd := shutil.which("ldd")):
        return ""
    command, settings = [ldd, "-r", "--", binary], {**variables, "LC_ALL": "C"}
    done = subprocess.run(command, env=settings, capture_output=True, errors="replace")
    return done.stdout + done.stderr
