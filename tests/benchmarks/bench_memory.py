"""What a device costs before it is used."""

import mmap
from pathlib import Path

import aclnn_emu


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def rows():
    before = resident_mb()
    with aclnn_emu.Session(memory="64GiB") as npu:
        npu.empty((64 << 30) - 32, "u1")
        yield "resident MB for a fully allocated 64 GiB device", resident_mb() - before, 50
