"""Where in the user's program a call was made."""

import ctypes
import functools
import os
import sys
from types import FrameType
from typing import NamedTuple

from attrs import frozen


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
    file: str = ""
    line: int = 0
    function: str = ""
    return_address: int = 0

    @property
    def place(self) -> Place:
        native = _locate(self.return_address) if self.return_address else None
        # Under ctypes or a stripped extension, the Python line says more than the binary does.
        if native and (native.line or not self.file):
            return native
        return Place(self.file or "an unknown place", self.line, self.function)

    def __str__(self) -> str:
        return f"{self.name} at {self.place}"


def current_call(name: str, own_folders: tuple[str, ...], return_address: int = 0) -> Call:
    """The call now being made, placed at the nearest Python frame outside `own_folders`."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        code = frame.f_code
        if not code.co_filename.startswith(own_folders):
            return Call(name, code.co_filename, frame.f_lineno, code.co_name, return_address)
        frame = frame.f_back
    return Call(name, "", 0, "", return_address)


class _SymbolInfo(ctypes.Structure):
    _fields_ = (
        ("path", ctypes.c_char_p),
        ("base", ctypes.c_void_p),
        ("symbol", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
    )


class _LinkMap(ctypes.Structure):
    _fields_ = (("load_bias", ctypes.c_size_t), ("path", ctypes.c_char_p))


_WANT_LINK_MAP = 2


@functools.lru_cache(maxsize=4096)
def _locate(return_address: int) -> Place | None:
    import subprocess  # only a program with a finding pays for this import

    link = ctypes.POINTER(_LinkMap)()
    inside_call = return_address - 1
    if not ctypes.CDLL(None).dladdr1(
        ctypes.c_void_p(inside_call),
        ctypes.byref(_SymbolInfo()),
        ctypes.byref(link),
        _WANT_LINK_MAP,
    ):
        return None
    binary = os.fsdecode(link.contents.path) or os.path.realpath("/proc/self/exe")
    offset = f"{inside_call - link.contents.load_bias:#x}"
    try:
        output = subprocess.run(
            ["addr2line", "--functions", "--demangle", "--exe", binary, offset],
            capture_output=True,
            check=True,
        ).stdout
    except (OSError, subprocess.CalledProcessError):
        return Place(f"{binary}+{offset}", 0, "")
    function, _, source = os.fsdecode(output).strip().partition("\n")
    file, _, line = source.partition(" (discriminator")[0].rpartition(":")
    function = "" if function == "??" else function
    if line.isdigit() and int(line):
        return Place(file, int(line), function)
    return Place(f"{binary}+{offset}", 0, function)
