"""What each block of memory should hold, and which blocks the calls so far were free to change."""

import ctypes
import mmap

from attrs import define

from emu_core.base import arrays
from emu_core.host import pages

PAGE = mmap.PAGESIZE
_FAR_FROM_EVERYTHING = 0x2000_0000_0000
_MAP_FIXED_NOREPLACE = 0x100000
_LARGEST = 1 << 20


@define(eq=False)
class Block:
    address: int
    data: arrays.Bytes
    expected: bytes

    @classmethod
    def of(cls, address, data):
        return cls(address, data, data.tobytes())

    def holds(self, address):
        return 0 <= address - self.address < self.data.size


class HostPages:
    """Buffers of a page each, with no neighbours: the emulator either sees an overrun or dies."""

    def __init__(self, count):
        mapper = ctypes.CDLL(None).mmap
        mapper.restype = ctypes.c_size_t
        mapper.argtypes = [ctypes.c_size_t] * 2 + [ctypes.c_int] * 3 + [ctypes.c_long]
        self.addresses = [_FAR_FROM_EVERYTHING + 2 * PAGE * n for n in range(count)]
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED_NOREPLACE
        for address in self.addresses:
            assert mapper(address, PAGE, mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0) == address

    def fill(self, n, data):
        pages.write(self.addresses[n], data[: PAGE - 1].ljust(PAGE, b"\0"))
        return Block.of(self.addresses[n], pages.view(self.addresses[n], PAGE))


class Model:
    """A call names the blocks that it is given to write, directly or through a handle."""

    def __init__(self):
        self.blocks = []
        self._held = {}
        """By handle, the addresses and handles that it has been given."""
        self._named = set()

    def watch(self, allocation):
        """The bytes are read in place, since a copy would wait for the device or disturb it."""
        if 0 < allocation.data.size <= _LARGEST:
            self.blocks.append(Block.of(allocation.address, allocation.data))

    def hold(self, handle, values):
        self._held.setdefault(handle, set()).update(values)

    def name(self, values):
        reached, fresh = set(), set(values)
        while fresh:
            reached |= fresh
            fresh = {held for value in fresh for held in self._held.get(value, ())} - reached
        self._named.update(b for b in self.blocks if any(map(b.holds, reached)))

    def check(self, work_is_queued):
        """Work runs late, so a block stays named until the queues are empty."""
        for block in self.blocks:
            if (now := block.data.tobytes()) != block.expected:
                block.expected = now
                assert block in self._named, f"the block at {block.address:#x} changed unnamed"
        if not work_is_queued:
            self._named.clear()
