"""Translating and compiling each kernel once. The results stay in the user's cache."""

import ctypes
import functools
import hashlib
import os
import platform
import re
import shlex
import subprocess
import tempfile
from collections.abc import Callable
from math import inf
from pathlib import Path

from cudnn_emu.ptx.description import Description
from cudnn_emu.ptx.module import Item, Module
from emu_core.bridge.build import BuildError, cache_folder, find_compiler

_HERE = Path(__file__).parent
_RUNTIME = _HERE / "runtime"
_FLAGS = (
    *("-std=gnu11", "-fPIC", "-shared", "-pipe", "-w", "-fwrapv", "-fno-strict-aliasing"),
    *("-ffp-contract=off", "-fno-math-errno", "-fno-plt", f"-I{_RUNTIME}"),
)
_LEVELS = ((1200, "-O2"), (3000, "-O1"), (6000, "-O1 -DLONG_KERNEL"), (inf, "-Og -DLONG_KERNEL"))
"""By how many lines of C a kernel has at most. Each takes about a second at its limit."""


class Translation:
    """A kernel as C. It is compiled when `library` is first used."""

    def __init__(self, module: Module, kernel: Item) -> None:
        reached = module.reached_from(kernel)
        self._name = _digest(_version(), [(item.unit, item.text) for item in reached])

        @functools.cache
        def translated() -> tuple[str, Description]:
            from cudnn_emu.ptx.translator import translate  # the parser is slow to load

            return translate(module, reached)

        self._translated = translated
        described = _kept(f"{self._name}.json", lambda to: to.write_text(translated()[1].to_json()))
        self.description = Description.from_json(described.read_text())

    @functools.cached_property
    def library(self) -> ctypes.CDLL:
        def build(to: Path) -> None:
            source, _ = self._translated()
            level = next(flags for most, flags in _LEVELS if source.count("\n") <= most)
            inputs = ["-include", "kernel.h", "-x", "c", "-", "-x", "none", runtime()._name]
            _compile(to, *level.split(), *inputs, source=source)

        runtime()
        return _loaded(f"{self._name}.so", build, ctypes.CDLL)


@functools.cache
def runtime() -> ctypes.CDLL:
    """The run-time support. Its functions are called with the interpreter's lock."""
    name, sources = f"runtime-{_version()}.so", map(str, sorted(_RUNTIME.glob("*.c")))
    flags = "-O2", "-Wl,-Bsymbolic", f"-Wl,-soname,{name}"
    return _loaded(name, lambda to: _compile(to, *flags, *sources), ctypes.PyDLL)


def _loaded(name: str, build: Callable[[Path], None], kind: type[ctypes.CDLL]) -> ctypes.CDLL:
    try:
        return kind(str(_kept(name, build)))
    except OSError as error:
        raise BuildError(f"cannot load a compiled kernel: {error}") from None


def _kept(name: str, make: Callable[[Path], object]) -> Path:
    path = cache_folder() / "kernels" / name
    if path.exists():
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            make(draft := Path(folder, name))
            draft.rename(path)  # atomic, so processes need no lock
    except OSError as error:
        reason = f"cannot write kernels to {path.parent}: {error.strerror}"
        raise BuildError(f"{reason}. Set XDG_CACHE_HOME to a writable folder.") from None
    return path


def _compile(to: Path, *arguments: str, source: str = "") -> None:
    # A sanitizer that $CC adds would need the program to have been built with it.
    compiler = [word for word in find_compiler() if not word.startswith("-fsanitize")]
    command = [*compiler, *_FLAGS, *_processor_flags(), "-o", str(to), *arguments, "-lm"]
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    try:
        done = subprocess.run(
            command, input=source, env=environment, capture_output=True, errors="replace"
        )
    except OSError as error:
        raise BuildError(f"cannot run the compiler {command[0]}: {error.strerror}") from None
    if done.returncode or not to.exists():
        raise BuildError(f"{shlex.join(command)} failed:\n{done.stderr[:2000]}")


@functools.cache
def _processor_flags() -> list[str]:
    """Without the instruction, a fused multiply-add gives the same result far more slowly."""
    with Path("/proc/cpuinfo").open() as facts:
        has_fma = platform.machine() == "x86_64" and re.search(r"\bfma\b", facts.read(4096))
    return ["-mfma"] if has_fma else []


@functools.cache
def _version() -> str:
    files = sorted(p for p in _HERE.rglob("*") if p.suffix in (".py", ".lark", ".c", ".h"))
    return _digest(platform.machine(), _processor_flags(), [path.read_bytes() for path in files])


def _digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]
