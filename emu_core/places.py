"""Where in the user's program a call was made."""

import ctypes
import functools
import itertools
import os
import re
import struct
import sys
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from attrs import frozen

_LIBC = ctypes.CDLL(None)
_PYTORCH = "-packages/torch"
_STACK_DEPTH = 64  # well past the interpreter's frames
_NESTING = 2  # a wrapper may call one other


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
    wrappers: frozenset[str] = frozenset()
    """The headers and C++ functions of the vendor's that may stand between user and call."""
    outer_addresses: tuple[int, ...] = ()
    """The return addresses beyond the first, to see past those."""

    @property
    def site(self) -> "Call":
        """Equal for all calls that one instruction of the user's makes, whatever led there."""
        if not self.outer_addresses:
            return self
        addresses = (self.return_address, *self.outer_addresses)
        users = next(filter(self._users_place, addresses), self.return_address)
        return self._replace(return_address=users, outer_addresses=())

    @property
    def place(self) -> Place:
        native = self._users_place(self.site.return_address) if self.return_address else None
        # Under ctypes or a stripped extension, the Python line says more than the binary does.
        if native and (native.line or not self.file):
            return native
        return Place(self.file or "an unknown place", self.line, self.function)

    @property
    def library(self) -> str:
        """The file name of the binary that made the call, if C made it."""
        found = _binary_at(self.return_address) if self.return_address else None
        return Path(found[0]).name if found else ""

    def __str__(self) -> str:
        return f"{self.name} at {self.place}"

    def through(self, wrappers: frozenset[str]) -> "Call":
        """For the C call now being made. Without optimisation a wrapper has a frame of its own."""
        stack = (ctypes.c_size_t * _STACK_DEPTH)()
        addresses = stack[: _LIBC.backtrace(stack, _STACK_DEPTH)]
        outer = itertools.dropwhile(lambda address: address != self.return_address, addresses)
        return self._replace(wrappers=wrappers, outer_addresses=tuple(outer)[1 : 1 + _NESTING])

    def _users_place(self, address: int) -> Place | None:
        # An inlined wrapper may show only by its file; with no debug information, only by its name.
        for place in _locate(address):
            if self.wrappers.isdisjoint((Path(place.file).name, _bare(place.function))):
                return place
        return None


def _bare(function: str) -> str:
    """The name in a signature such as `int name<float>(float**)`."""
    return re.split("[<(]", function, maxsplit=1)[0].rpartition(" ")[2]


def current_call(name: str, own_folders: tuple[str, ...], return_address: int = 0) -> Call:
    """The call now being made, at the nearest Python frame outside `own_folders` and PyTorch."""
    frame = _users(sys._getframe(1), own_folders)
    if frame is None and "torch" in sys.modules:  # it runs a backward pass on a thread of its own
        tops = sys._current_frames().values()
        waiting = (top for top in tops if top.f_code.co_name == "_engine_run_backward")
        frame = _users(next(waiting, None), own_folders)
    if frame is None:
        return Call(name, "", 0, "", return_address)
    code = frame.f_code
    return Call(name, code.co_filename, frame.f_lineno, code.co_name, return_address)


def _users(frame: FrameType | None, own_folders: tuple[str, ...]) -> FrameType | None:
    while frame is not None:
        file = frame.f_code.co_filename
        if not file.startswith(own_folders) and _PYTORCH not in file:
            break
        frame = frame.f_back
    return frame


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
_SYMBOL_TABLE = 2


def _binary_at(return_address: int) -> tuple[str, str, bool] | None:
    """The binary that holds a call, its offset there, and whether an exported function has it."""
    link, info = ctypes.POINTER(_LinkMap)(), _SymbolInfo()
    inside_call = return_address - 1
    if not _LIBC.dladdr1(
        ctypes.c_void_p(inside_call),
        ctypes.byref(info),
        ctypes.byref(link),
        _WANT_LINK_MAP,
    ):
        return None
    binary = os.fsdecode(link.contents.path) or os.path.realpath("/proc/self/exe")
    return binary, f"{inside_call - link.contents.load_bias:#x}", bool(info.symbol)


def _is_stripped(binary: str) -> bool:
    with Path(binary).open("rb") as file:
        start, size, count = struct.unpack("=40xQ10xHH", file.read(62))
        file.seek(start)
        kinds = struct.iter_unpack(f"=4xI{size - 8}x", file.read(size * count)) if count else ()
        return (_SYMBOL_TABLE,) not in kinds


@functools.lru_cache(maxsize=4096)
def _locate(return_address: int) -> tuple[Place, ...]:
    """The place of a call, then those at which its function was inlined."""
    if not (found := _binary_at(return_address)):
        return ()
    binary, offset, exported = found
    try:
        import subprocess  # only a program with a finding pays for this import
    except (ImportError, OSError):  # the host has given up its rights, or has no descriptor left
        return (Place(f"{binary}+{offset}", 0, ""),)
    try:
        output = subprocess.run(
            ["addr2line", "--functions", "--demangle", "--inlines", "--exe", binary, offset],
            capture_output=True,
            check=True,
        ).stdout
        # With no symbol of its own, a function would get the name of the export before it.
        nameless = not exported and _is_stripped(binary)
    except (OSError, subprocess.CalledProcessError):
        return (Place(f"{binary}+{offset}", 0, ""),)
    lines = os.fsdecode(output).splitlines()
    frames = zip(lines[::2], lines[1::2], strict=True)
    bare = f"{binary}+{offset}"
    places = (_parse(function, source, bare) for function, source in frames)
    return tuple(Place(bare, 0, "") if nameless and not p.line else p for p in places)


def _parse(function: str, source: str, in_binary: str) -> Place:
    file, _, line = source.partition(" (discriminator")[0].rpartition(":")
    function = "" if function == "??" else function
    if line.isdigit() and int(line):
        return Place(file, int(line), function)
    return Place(in_binary, 0, function)
