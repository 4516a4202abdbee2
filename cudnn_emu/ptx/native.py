"""The structs and calls of the run-time support, which `runtime/run.h` has in C."""

import ctypes
from collections import defaultdict
from ctypes import c_uint32, c_uint64

import numpy as np

from cudnn_emu.ptx.cache import runtime
from emu_core.base.arrays import Array, Bytes
from emu_core.host import pages

LOAD, STORE, ATOMIC = 1, 2, 4
SPACES = {0x5F: "shared", 0x5E: "local", 0x5D: "parameter"}
"""By the top byte of a generic address."""

_MARK_ALIGNMENT, _CHUNK = 32, 1 << 18
_FEW_RUNS, _NO_RUNS = 64, np.empty((0, 2), np.int64)


class Launch(ctypes.Structure):
    _fields_ = (
        ("kernel", c_uint64),
        ("grid", c_uint32 * 3),
        ("block", c_uint32 * 3),
        ("shared_size", c_uint32),
        ("resident", c_uint32),
        ("workspace", c_uint64),
        ("parameters", ctypes.c_char_p),
        ("variables", ctypes.c_char_p),
        ("host", ctypes.py_object),
    )

    def run(self) -> None:
        """What a method of the host raises comes out here."""
        runtime().ptx_run(ctypes.byref(self))


class _Marks:
    """Zeros in which to mark the accesses to so many bytes. They are used again and again."""

    def __init__(self, capacity: int) -> None:
        self.capacity, plane = capacity, capacity // 4 + 1088  # so that the cache keeps them apart
        size = 3 * plane + capacity // _CHUNK + 2
        # A kernel's malloc can make more blocks than a process may have mappings.
        self._bytes = np.zeros(size, np.uint8) if capacity < _CHUNK else pages.lazy_bytes(size)
        self.addresses = [self._bytes.ctypes.data + plane * at for at in range(4)]


_spare: defaultdict[int, list[_Marks]] = defaultdict(list)


class Region(ctypes.Structure):
    """Memory that a kernel may reach, with the record of what it has touched."""

    _fields_ = tuple(
        (name, c_uint64)
        for name in (
            *("next", "start", "size", "room", "data", "loads", "stores", "atomics", "chunks"),
            *("doubts", "doubt_count", "mask", "before", "kinds"),
        )
    )

    def __init__(self, start: int, size: int, padding: int, data: Bytes) -> None:
        capacity = 1 << (size + _MARK_ALIGNMENT).bit_length()
        self._marks = _spare[capacity].pop() if _spare[capacity] else _Marks(capacity)
        self._held: list[Array] = [data]
        super().__init__(0, start, size, size + padding, data.ctypes.data, *self._marks.addresses)

    def doubt(self, runs: Array, mask: Bytes | None) -> None:
        """Rows of a start, a stop, and whether the mask says which of those bytes are unwritten."""
        self.doubts, self.doubt_count = self._hold(runs), len(runs)
        self.mask = 0 if mask is None else self._hold(mask)

    def keep_old_bytes(self) -> Bytes:
        """An array that will have what the kernel's stores replace."""
        self.before = self._hold(old := pages.lazy_bytes(self.size))
        return old

    def runs(self, kind: int, room: int = _FEW_RUNS) -> Array:
        """The start and stop of each stretch of bytes that had that kind of access."""
        if not self.kinds & kind:
            return _NO_RUNS
        found = (ctypes.c_int64 * (2 * room))()
        count = runtime().ptx_runs(ctypes.byref(self), kind, found, c_uint64(room))
        return (
            self.runs(kind, count)
            if count > room
            else np.ndarray((count, 2), np.int64, bytes(found))
        )

    def close(self) -> None:
        runtime().ptx_clear(ctypes.byref(self))
        _spare[self._marks.capacity].append(self._marks)

    def _hold(self, array: Array) -> int:
        self._held.append(array)
        return array.ctypes.data
