"""From a return address in this process to its binary, function, file and line."""

import ctypes
import functools
import os
import struct
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from emu_core.stacks.frames import Frame

_LIBC = ctypes.CDLL(None)
_WANT_LINK_MAP = 2
_SYMBOL_TABLE = 2

_frames: dict[int, list[Frame]] = {}


class _SymbolInfo(ctypes.Structure):
    _fields_ = (
        ("path", ctypes.c_char_p),
        ("base", ctypes.c_void_p),
        ("symbol", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
    )


class _LinkMap(ctypes.Structure):
    _fields_ = (("load_bias", ctypes.c_size_t), ("path", ctypes.c_char_p))


class Instruction(NamedTuple):
    binary: str
    offset: str
    export: str
    """The exported function that holds it, if any."""
    in_program: bool
    """Whether the binary is the executable, and not a library."""

    @property
    def bare(self) -> str:
        return f"{self.binary}+{self.offset}"


@functools.lru_cache(maxsize=16_384)
def instruction_before(return_address: int) -> Instruction | None:
    """None for code that is in no binary, such as a just-in-time compiler's."""
    link, info = ctypes.POINTER(_LinkMap)(), _SymbolInfo()
    address = return_address - 1
    if not _LIBC.dladdr1(
        ctypes.c_void_p(address), ctypes.byref(info), ctypes.byref(link), _WANT_LINK_MAP
    ):
        return None
    library, offset = os.fsdecode(link.contents.path), f"{address - link.contents.load_bias:#x}"
    binary = library or os.path.realpath("/proc/self/exe")
    return Instruction(binary, offset, os.fsdecode(info.symbol or b""), not library)


def frames_at(return_addresses: Iterable[int]) -> list[Frame]:
    """For each, the place of the call, then those at which its function was inlined."""
    addresses = list(return_addresses)
    unknown: dict[str, dict[int, Instruction]] = defaultdict(dict)
    for address in addresses:
        if address not in _frames and (found := instruction_before(address)):
            unknown[found.binary][address] = found
    for binary, wanted in unknown.items():
        _frames.update(zip(wanted, _look_up(binary, list(wanted.values())), strict=True))
    return [frame for address in addresses for frame in _frames.get(address, ())]


def _look_up(binary: str, instructions: list[Instruction]) -> list[list[Frame]]:
    unknown = [[(instruction.bare, 0, "")] for instruction in instructions]
    try:
        import subprocess  # only a program with a finding pays for this import
    except (ImportError, OSError):  # the host has given up its rights, or has no descriptor left
        return unknown
    command = ["addr2line", "--addresses", "--functions", "--demangle", "--inlines", "--exe"]
    command += [binary, *(instruction.offset for instruction in instructions)]
    try:
        output = os.fsdecode(subprocess.run(command, capture_output=True, check=True).stdout)
        stripped = _is_stripped(binary)
    except (OSError, subprocess.CalledProcessError):
        output, stripped = "", True
    answers = f"\n{output}".rstrip("\n").split("\n0x")[1:]
    if len(answers) != len(instructions):
        return unknown
    return [_parse(*pair, stripped) for pair in zip(instructions, answers, strict=True)]


def _parse(instruction: Instruction, answer: str, stripped: bool) -> list[Frame]:
    _, *lines = answer.split("\n")
    frames = []
    for function, source in zip(lines[::2], lines[1::2], strict=False):
        file, _, line = source.partition(" (discriminator")[0].rpartition(":")
        name = "" if function == "??" else function
        if line.isdecimal() and int(line):
            frames.append((file, int(line), name))
        else:  # with no symbol of its own, a function gets the name of the export before it
            frames.append((instruction.bare, 0, name if instruction.export or not stripped else ""))
    return frames


def _is_stripped(binary: str) -> bool:
    with Path(binary).open("rb") as file:
        start, size, count = struct.unpack("=40xQ10xHH", file.read(62))
        file.seek(start)
        kinds = struct.iter_unpack(f"=4xI{size - 8}x", file.read(size * count)) if count else ()
        return (_SYMBOL_TABLE,) not in kinds
