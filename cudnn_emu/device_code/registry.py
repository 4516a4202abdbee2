"""The kernels and variables that a program has registered, which `registration.c` keeps."""

import contextlib
import ctypes
import functools
import itertools
import os
import struct
from typing import Annotated, Any, NamedTuple, TypeAlias

from cudnn_emu.device_code.images import ARCHITECTURE, Image, Kernel
from cudnn_emu.ptx.errors import Damaged
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.versions import CUDART_RELEASES
from emu_core.calls.c_types import CType
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address

_ENTRY, _POINTER = struct.Struct("8xP8xPN"), struct.Struct("P")
_WRAPPER = struct.Struct("4sIPP")
"""Its magic number, its version, its fat binary, and those that were linked to make that."""
WRAPPER_MAGIC, _LINKED = b"\xb1\x43\x62\x46", 2


class Variable(NamedTuple):
    symbol: str
    image: Image


def registered(host_address: int) -> Kernel | Variable | None:
    for find in _finders():
        if entry := find(host_address):
            return _entry(entry)
    return None


_found: list[Any] = []


def _finders() -> list[Any]:
    """Of the runtime that the program has loaded, if it has."""
    for major in () if _found else CUDART_RELEASES:
        with contextlib.suppress(OSError, AttributeError):
            find = ctypes.PyDLL(f"libcudart.so.{major}", os.RTLD_NOLOAD).cudnnemu_registered
            find.argtypes, find.restype = [ctypes.c_size_t], ctypes.c_size_t
            _found.append(find)
    return _found


@functools.cache
def _entry(address: int) -> Kernel | Variable:
    module, symbol, is_variable = pages.unpack(_ENTRY, address)
    return (Variable if is_variable else Kernel)(
        os.fsdecode(ctypes.string_at(symbol)), _image(module)
    )


@functools.cache
def _image(module: int) -> Image:
    return Image(lambda: texts_at(*pages.unpack(_POINTER, module)))


def texts_at(address: int) -> list[str]:
    """The PTX of a fat binary in the program's memory, or of what nvcc wraps one in."""
    from cudnn_emu.ptx import fatbin

    binaries = [address]
    if _bytes_at(address, 4) == WRAPPER_MAGIC:
        _, version, own, linked = _WRAPPER.unpack(_bytes_at(address, _WRAPPER.size))
        listed = (_POINTER.unpack(_bytes_at(at, 8))[0] for at in itertools.count(linked, 8))
        binaries = list(itertools.takewhile(bool, listed)) if version == _LINKED else [own]
    sizes = [fatbin.size_of(_bytes_at(at, fatbin.HEADER.size)) for at in binaries]
    return fatbin.ptx_in_each(list(map(_bytes_at, binaries, sizes)), ARCHITECTURE)


def _bytes_at(address: int, size: int) -> bytes:
    if pages.is_reserved(address, size) or not pages.is_accessible(address, size):
        raise Damaged("is in a fat binary that reaches past the program's memory")
    return pages.view(address, size).tobytes()


class LibraryKernel(Resource):
    c_type, c_tag = "cudaKernel_t", "CUkern_st"
    implicit = True

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel


class _Entry(CType):
    """C passes the address of a kernel's host function. Python names a stand-in's by its symbol."""

    spelling, code = "const void*", "P"

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, str | bytes):
            return Kernel(os.fsdecode(value))
        if not isinstance(value, int | LibraryKernel | None):
            raise self.wrong_type(name, value, "a symbol")
        if isinstance(loaded := machine.handles.live.get(value := int(value or 0)), LibraryKernel):
            return loaded.kernel
        if value and 0 < value < 2**64 and isinstance(found := registered(value), Kernel):
            return found
        reason = "which is no kernel that nvcc has registered"
        status = cudaError_t.cudaErrorInvalidDeviceFunction
        raise Problem(Rule.INVALID_VALUE, name, repr(Address(value or 0)), reason, status=status)


Entry: TypeAlias = Annotated[Any, _Entry()]
