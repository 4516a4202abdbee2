"""The emulator's own calls, with which a memory pool shows its blocks to the checker."""

from aclnn_emu.device.libraries import aclemu
from aclnn_emu.device.machine import Npu
from emu_core.calls import pools
from emu_core.calls.c_types import ConstPointer, Size


@aclemu.entry_point()
def aclemuPoolAllocated(npu: Npu, ptr: ConstPointer, size: Size) -> None:
    """A pool hands out this block. It is unwritten, and work may not reach past its end."""
    pools.lend(npu, ptr, size)


@aclemu.entry_point()
def aclemuPoolFreed(npu: Npu, ptr: ConstPointer) -> None:
    """The pool has the block back, so no new work may use it. NULL is accepted."""
    pools.take_back(npu, ptr)
