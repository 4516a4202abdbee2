"""Where in the user's program a call was made."""

import functools
import itertools
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from emu_core.stacks.binaries import frames_at, instruction_before
from emu_core.stacks.frames import Frame, is_framework, is_installed

MAX_FRAMES = 8
"""How many of the user's frames a stack holds."""

# Beyond these lies the C runtime's start-up, or what the Python frames tell better.
_OUTERMOST = ("__libc_start_main", "_PyEval_EvalFrame")
_BRIDGE = "libemu_bridge.so"


@frozen
class Place:
    """A place in source code. Without debug information `file` is a binary and `line` is 0."""

    file: str
    line: int
    function: str

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return f"{where} in {self.function}" if self.function else where


class Call(NamedTuple):
    """One API call. It is recorded on every call, so it holds raw facts and resolves them late."""

    name: str
    python: tuple[Frame, ...] = ()
    """The Python frames outside the emulator, innermost first, installed packages' too."""
    native: bytes = b""
    """The return addresses as the bridge packs them, innermost first."""
    wrappers: frozenset[str] = frozenset()
    """The headers and C++ functions of the vendor's that may stand between user and call."""

    @property
    def stack(self) -> tuple[Place, ...]:
        """The user's own frames, innermost first. If there are none, the origin."""
        return _users_stack(self) or (self.origin,)

    @property
    def place(self) -> Place:
        return self.stack[0]

    @property
    def origin(self) -> Place:
        """The code that made the call, even if it is installed. A framework counts as the API."""
        return _origin(self)

    @property
    def whole_stack(self) -> list[Place]:
        """The user's frames, and those of the Python packages among them."""
        return [self.origin, *self.stack, *itertools.starmap(Place, self.python)]

    @property
    def site(self) -> "Call":
        """Equal for all calls that the user's program makes with the same stack."""
        return _site(self)

    @property
    def library(self) -> str:
        """The file name of the binary that made the call, if C made it."""
        found = instruction_before(_addresses(self)[0]) if self.native else None
        return Path(found.binary).name if found else ""

    @property
    def exports(self) -> list[str]:
        """The symbols of the exported native functions on its stack, anybody's."""
        return [at.export for at in map(instruction_before, _addresses(self)) if at and at.export]

    @property
    def is_in_python(self) -> bool:
        """Whether its place is."""
        return any(self.place.file == file for file, _, _ in self.python)

    def __str__(self) -> str:
        return f"{self.name} at {self.place}"


def _addresses(call: Call) -> list[int]:
    return memoryview(call.native).cast("P").tolist()


@functools.lru_cache(maxsize=4096)
def _users_stack(call: Call) -> tuple[Place, ...]:
    python = [frame for frame in call.python if not is_installed(frame[0])]
    native = [
        frame
        for frame in frames_at(_users_addresses(call))
        if not _is_wrapper(call, frame)
        # A line of Python says more than a binary with no lines does.
        and (not is_installed(frame[0]) if frame[1] else not python)
    ]
    distinct = dict.fromkeys(native + python)  # so the depth of a recursion makes no new stack
    return tuple(Place(*frame) for frame in list(distinct)[:MAX_FRAMES])


def _users_addresses(call: Call) -> list[int]:
    addresses = []
    for address in _addresses(call):
        if found := instruction_before(address):
            if found.export.startswith(_OUTERMOST):
                break
            if _is_users_binary(found.binary, found.in_program):
                addresses.append(address)
    return addresses


@functools.cache
def _is_users_binary(binary: str, is_program: bool) -> bool:
    if is_program:  # even if it is installed
        return binary != os.path.realpath(sys.executable)
    return not is_installed(binary) and not _is_toolkits(binary)


@functools.cache
def _is_toolkits(binary: str) -> bool:
    return os.access(Path(binary).parent / _BRIDGE, os.F_OK)


def _is_wrapper(call: Call, frame: Frame) -> bool:
    # An inlined wrapper may show only by its file; with no debug information, only by its name.
    file, _, function = frame
    bare = re.split("[<(]", function, maxsplit=1)[0].rpartition(" ")[2]  # of `int name<T>(T**)`
    return not call.wrappers.isdisjoint((Path(file).name, bare))


@functools.lru_cache(maxsize=4096)
def _origin(call: Call) -> Place:
    python = next((frame for frame in call.python if not is_framework(frame[0])), None)
    found = ((address, instruction_before(address)) for address in _addresses(call))
    outside = (address for address, at in found if at and not _is_toolkits(at.binary))
    frames = (frame for address in outside for frame in frames_at([address]))
    native = next((frame for frame in frames if not _is_wrapper(call, frame)), None)
    chosen = native if native and (native[1] or not python) else python
    return Place(*chosen) if chosen else Place("an unknown place", 0, "")


@functools.lru_cache(maxsize=4096)
def _site(call: Call) -> Call:
    stack = _users_stack(call) or (call.python, tuple(_addresses(call)[:1]))
    return _first_calls(stack).setdefault((call.name, call.library), call)


@functools.lru_cache(maxsize=32_768)
def _first_calls(stack: object) -> dict[tuple[str, str], Call]:
    return {}
