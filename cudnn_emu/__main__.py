"""The `cudnn-emu` command."""

import sys

from cudnn_emu.cli.demo import demo
from cudnn_emu.cli.scan import SCANNER
from cudnn_emu.cudnn.removed.statuses import OldStatus
from cudnn_emu.device_code import loading
from cudnn_emu.toolkit.layout import toolkit
from cudnn_emu.vendor.versions import CUDART_RELEASES, CUDNN_RELEASES
from emu_core.cli.command import Command, Variant

_PROBE = "#include <cuda_runtime.h>\nint main(void) { return cudaSetDevice(0) != 0; }\n"
_SETTINGS = {"kernels": "a Python file of stand-ins that run in place of kernels"}
_VARIANTS = {
    "cudnn": Variant(tuple(map(str, CUDNN_RELEASES)), "the major version of cuDNN (default: 9)"),
    "cuda": Variant(
        tuple(map(str, CUDART_RELEASES)),
        "the major version of the CUDA runtime (default: 13, or 12 with an older cuDNN)",
    ),
}


COMMAND = Command(
    "cudnn-emu",
    toolkit,
    demo,
    SCANNER,
    _PROBE,
    _SETTINGS,
    _VARIANTS,
    loading.settled,
    older_statuses={"cuDNN 5 to 8": OldStatus},
)
main = COMMAND.main


if __name__ == "__main__":
    sys.exit(main())
