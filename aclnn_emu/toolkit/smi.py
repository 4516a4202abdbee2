"""The toolkit's `npu-smi`. Build scripts take the chip from the third word of the seventh line."""

import sys
from collections.abc import Iterator, Sequence

from aclnn_emu.device.machine import Npu
from emu_core import __version__
from emu_core.base.settings import SettingError


def table(npu: Npu) -> Iterator[str]:
    def row(*cells: object) -> str:
        return "| {:<5} {:<12} | {:<8} | {:<12} |".format(*cells)

    width = len(row("", "", "", "")) - 2
    yield f"+{'-' * width}+"
    yield f"|{f' npu-smi, from aclnn-emu {__version__}':<{width}}|"
    yield f"+{'-' * width}+"
    yield row("NPU", "Name", "Health", "")
    yield row("Chip", "", "", "Memory (MiB)")
    yield f"+{'=' * width}+"
    for device in npu.devices:
        yield row(device.index, npu.soc.name.removeprefix("Ascend"), "OK", "")
        yield row(0, "", "", device.capacity >> 20)
        yield f"+{'=' * width}+"


def main(arguments: Sequence[str]) -> str | None:
    if list(arguments) != ["info"]:
        return "npu-smi: only `npu-smi info` is emulated"
    try:
        print(*table(Npu.configured()), sep="\n")
    except SettingError as error:
        return f"npu-smi: {error}"
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
