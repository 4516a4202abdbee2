"""What torch_npu needs of a toolkit, beyond what other programs do."""

from pathlib import Path

from attrs import evolve

from aclnn_emu.torch_npu.stubs import hand_written
from emu_core.bridge.headers import HeaderFile
from emu_core.bridge.toolkit import Toolkit

# It cannot load without these. What it wants of them is in this folder's C files.
_LIBRARIES = ["acl_tdt_channel", "ge_runner", "graph", "ms_tools_ext"]
_LIBRARIES += ["atb", "mspti"]  # and without these, its errors would not say what is missing
_PATHS = ("tools/libascend_kernel_hook.so",)
_DEFAULTS = {
    "ASCEND_GLOBAL_LOG_LEVEL": "2",  # it then logs the operators that it cannot find
    "TASK_QUEUE_ENABLE": "0",  # and launches on the caller's thread, so findings have its line
}


def for_torch_npu(toolkit: Toolkit) -> Toolkit:
    home = hand_written.library.soname
    return evolve(
        toolkit,
        headers=(*toolkit.headers, HeaderFile(hand_written.path, ('"../acl_base.h"',))),
        links={**toolkit.links, **{f"lib{name}.so": home for name in _LIBRARIES}},
        sources={home: [*toolkit.sources[home], *sorted(Path(__file__).parent.glob("*.c"))]},
        defaults={**toolkit.defaults, **_DEFAULTS},
        texts={**toolkit.texts, **dict.fromkeys(_PATHS, "torch_npu checks that this exists.\n")},
    )
