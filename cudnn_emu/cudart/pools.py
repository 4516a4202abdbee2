"""The emulator's own calls, with which a memory pool shows its blocks to the checker."""

from cudnn_emu.device.libraries import cudnnemu
from cudnn_emu.device.machine import Gpu
from emu_core.calls import pools
from emu_core.calls.c_types import ConstPointer, Size


@cudnnemu.entry_point()
def cudnnemuPoolAllocated(gpu: Gpu, ptr: ConstPointer, size: Size) -> None:
    """A pool hands out this block. It is unwritten, and work may not reach past its end."""
    pools.lend(gpu, ptr, size)


@cudnnemu.entry_point()
def cudnnemuPoolFreed(gpu: Gpu, ptr: ConstPointer) -> None:
    """The pool has the block back, so no new work may use it. NULL is accepted."""
    pools.take_back(gpu, ptr)
