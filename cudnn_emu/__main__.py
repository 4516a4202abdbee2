"""The `cudnn-emu` command."""

import sys
from collections.abc import Sequence

from cudnn_emu.demo import demo
from cudnn_emu.toolkit import TOOLKIT
from emu_core.cli import Command


def main(argv: Sequence[str] | None = None) -> int:
    return Command(lambda: TOOLKIT, demo, settings={}).main(argv)


if __name__ == "__main__":
    sys.exit(main())
