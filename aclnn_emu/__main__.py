"""The `aclnn-emu` command."""

import sys

from aclnn_emu.cli.demo import demo
from aclnn_emu.cli.link import LINK
from aclnn_emu.cli.ops import OPS
from aclnn_emu.cli.scan import SCANNER
from aclnn_emu.conform.command import CONFORM
from aclnn_emu.custom import loading
from aclnn_emu.toolkit.custom import toolkit
from aclnn_emu.toolkit.layout import chip_variable
from emu_core.cli.command import Command, Variant

_PROBE = "#include <acl/acl.h>\nint main(void) { return aclrtSetDevice(0) != 0; }\n"
_SETTINGS = {
    "soc": "the chip or family to emulate (default: Ascend910B3)",
    "cann": "the release to report: 9.1 (default), or 9.2 for the operators that need it",
    "patience": "idle seconds after which a wait for a stalled stream is a deadlock (default: 60)",
}
_VARIANTS = {"ops": Variant(None, f"a Python file of your own operators; sets {loading.VARIABLE}")}


COMMAND = Command(
    "aclnn-emu",
    toolkit,
    demo,
    SCANNER,
    _PROBE,
    _SETTINGS,
    _VARIANTS,
    lambda: loading.settled() | chip_variable(),
    [LINK, OPS, CONFORM],
)
main = COMMAND.main


if __name__ == "__main__":
    sys.exit(main())
