"""Hearing of each tensor that torch_npu's allocator hands out. Only blocks.c calls this."""

import os

from aclnn_emu.device.machine import Npu
from aclnn_emu.torch_npu.stubs import hand_written
from emu_core.calls.c_types import CBool


@hand_written.entry_point(outs="wanted")
def aclemuWantsBlocks(npu: Npu) -> CBool:
    """Whether torch_npu should now be shown the preloaded hook that makes it tell of them.

    It also looks for one as it starts, before it has any memory, and then only to warn. With a
    launch thread, a tensor's last work could come after the news of the next tensor in its place.
    """
    in_order = os.environ.get("TASK_QUEUE_ENABLE", "").strip() == "0"
    return in_order and any(context.device.used for context in npu.contexts)
