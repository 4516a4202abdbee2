"""The `aclnn-emu` command."""

import sys
from collections.abc import Sequence

from aclnn_emu.demo import demo
from aclnn_emu.toolkit import TOOLKIT
from emu_core.cli import Command


def main(argv: Sequence[str] | None = None) -> int:
    settings = {"soc": "the chip or family to emulate (default: Ascend910B3)"}
    return Command(lambda: TOOLKIT, demo, settings).main(argv)


if __name__ == "__main__":
    sys.exit(main())
