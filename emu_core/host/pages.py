"""The process's own memory: pointers into it, and the system calls that manage it."""

import bisect
import ctypes
import mmap
import os
import re
import struct
import threading
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from emu_core.base.arrays import Array, Bytes

PAGE = mmap.PAGESIZE
_NO_RESERVE = 0x4000
_PRIVATE = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE
_HUGE_PAGES_FOR = range(2 << 20, 1 << 30)
"""Kernels run faster on them. A larger block is likely a pool, of which little is touched."""
_SHARED = mmap.MAP_SHARED | mmap.MAP_ANONYMOUS | _NO_RESERVE
_FAILED = 2**64 - 1
_MS_ASYNC, _POPULATE_READ, _POPULATE_WRITE, _DONTNEED_LOCKED = 1, 22, 23, 24
_MOST_POPULATED = 16 << 20
_MAPPING = re.compile(rb"^(\w+)-(\w+) (\S+)", re.MULTILINE)
_WINDOW = 1 << 34

_libc = ctypes.CDLL(None)
_libc.mmap.restype = ctypes.c_size_t
_libc.mmap.argtypes = [ctypes.c_size_t] * 2 + [ctypes.c_int] * 3 + [ctypes.c_long]
_libc.munmap.argtypes = [ctypes.c_size_t] * 2
_libc.msync.argtypes = _libc.madvise.argtypes = [ctypes.c_size_t] * 2 + [ctypes.c_int]
_libc.mincore.argtypes = [ctypes.c_size_t] * 3
_CAN_POPULATE = not _libc.madvise(0, 0, _POPULATE_READ)
_reserved: list[tuple[int, int]] = []
"""The start and end of each reserved range, in order. They are the process's, not a session's."""
EVERYTHING = memoryview((ctypes.c_char * 2**62).from_address(1)).cast("B")
"""The byte at an address has the index before it, since no buffer can start at NULL."""


class Address(int):
    """A pointer. One taken from a Python buffer also knows how many bytes stand behind it."""

    extent: int | None = None
    writable = True

    def __repr__(self) -> str:
        return f"{self:#x}" if self else "NULL"

    @classmethod
    def of(cls, buffer: Array) -> "Address":
        address = cls(buffer.ctypes.data)
        address.extent, address.writable = buffer.nbytes, buffer.flags.writeable
        return address


def reserve(size: int) -> int:
    """Addresses that nothing else will use and that fault when touched."""
    start: int = _libc.mmap(0, size, 0, _PRIVATE, -1, 0)
    if start == _FAILED:
        raise MemoryError
    bisect.insort(_reserved, (start, start + size))
    return start


def unreserve(start: int, size: int) -> None:
    _reserved.remove((start, start + size))
    _libc.munmap(start, size)


def is_reserved(address: int, size: int) -> bool:
    """Whether any of these bytes is. They are mapped, and yet would fault."""
    at = bisect.bisect_left(_reserved, (address + size,))
    below = _reserved[at - 1 : at]  # a slice, as another thread may have shortened the list
    return bool(below) and below[0][0] < address + size and address < below[0][1]


def lazy_bytes(size: int, watchable: bool = False) -> Bytes:
    """Page-aligned zeros that cost nothing until they are touched."""
    try:
        pages = mmap.mmap(-1, size, _SHARED if watchable else _PRIVATE)
    except (OSError, OverflowError) as error:
        raise MemoryError from error
    data = np.frombuffer(pages, np.uint8)
    if size in _HUGE_PAGES_FOR and not watchable:
        _libc.madvise(data.ctypes.data, size, mmap.MADV_HUGEPAGE)
    return data


def release_pages(start: int, size: int) -> None:
    """Give whole pages back to the system; they read as zeros afterwards."""
    _libc.madvise(start, size, mmap.MADV_DONTNEED)


def uncommitted(data: Bytes) -> int:
    """How much memory it would cost to write all these bytes."""
    return _absent_pages(data.ctypes.data, data.size) * PAGE


def is_untouched(address: int, size: int) -> bool:
    """Whether nothing has yet read or written any page that holds one of these bytes."""
    pages = -(-(address % PAGE + size) // PAGE)
    return _absent_pages(address, 1) == 1 and _absent_pages(address, size) == pages


def _absent_pages(first: int, length: int) -> int:
    start, stop, pages = first - first % PAGE, first + length, 0
    for at in range(start, stop, _WINDOW):
        size = min(_WINDOW, stop - at)
        resident = np.zeros(-(-size // PAGE), np.uint8)
        _libc.mincore(at, size, resident.ctypes.data)
        pages += resident.size - int(np.count_nonzero(resident & 1))
    return pages


def unmap_pages(start: int, size: int) -> bool:
    """Only shared pages keep their contents. Gives whether the program has locked them."""
    # Other advice gives them a mapping of their own, so that the kernel does not map them along
    # with a neighbour that is read.
    _libc.madvise(start, size, mmap.MADV_RANDOM)
    if locked := bool(_libc.madvise(start, size, mmap.MADV_DONTNEED)):
        _libc.madvise(start, size, _DONTNEED_LOCKED)
    return locked


def unwatch_pages(start: int, size: int) -> None:
    _libc.madvise(start, size, mmap.MADV_NORMAL)


def mapped_pages(start: int, size: int) -> NDArray[np.bool]:
    """Raises OSError in a sandbox that hides the page table."""
    with open("/proc/self/pagemap", "rb", buffering=0) as table:  # noqa: PTH123
        entries = os.pread(table.fileno(), size // PAGE * 8, start // PAGE * 8)
    return np.frombuffer(entries, np.int64) < 0


class _Stack(threading.local):
    """The top of a thread's own stack, where most arguments lie. It is there, or grows to be."""

    def __init__(self) -> None:
        attributes, base, size = (ctypes.c_long * 16)(), ctypes.c_size_t(), ctypes.c_size_t()
        if not _libc.pthread_getattr_np(ctypes.c_size_t(threading.get_ident()), attributes):
            _libc.pthread_attr_getstack(attributes, ctypes.byref(base), ctypes.byref(size))
            _libc.pthread_attr_destroy(attributes)
        top = base.value + size.value
        self.bounds = top - min(size.value // 2, 1 << 20), top


STACK = _Stack()


def is_accessible(address: int, size: int, write: bool = False) -> bool:
    """Whether the process could read these bytes, or write them, without a fault."""
    start, length = address - address % PAGE, size + address % PAGE
    if address + size >= 2**63:
        return False
    if size <= _MOST_POPULATED:
        if not _CAN_POPULATE:  # before Linux 5.14 the only quick test is blind to protections
            return not _libc.msync(start, length, _MS_ASYNC)
        if not _libc.madvise(start, length, _POPULATE_WRITE if write else _POPULATE_READ):
            return True
    end = address + size
    for first, stop, rights in _MAPPING.findall(Path("/proc/self/maps").read_bytes()):
        if int(first, 16) <= address < int(stop, 16) and rights.startswith(b"rw"[: 1 + write]):
            address = int(stop, 16)
    return address >= end


def is_code(address: int) -> bool:
    mappings = _MAPPING.findall(Path("/proc/self/maps").read_bytes())
    return any(int(a, 16) <= address < int(b, 16) and b"x" in rights for a, b, rights in mappings)


def write(address: int, data: bytes) -> None:
    """Several times quicker than ctypes.memmove."""
    EVERYTHING[address - 1 : address - 1 + len(data)] = data


def unpack(layout: struct.Struct, address: int) -> tuple[Any, ...]:
    return layout.unpack_from(EVERYTHING, address - 1)


def view(address: int, size: int) -> Bytes:
    """The bytes at an address, which the caller has checked, with no copy."""
    return np.asarray(_Exposed(address, size))


class _Exposed:
    def __init__(self, address: int, size: int) -> None:
        self.__array_interface__ = {
            "data": (address, False),
            "shape": (size,),
            "typestr": "|u1",
            "version": 3,
        }
