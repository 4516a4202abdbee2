"""The table of instructions: for each, the C that does it. Each family adds its own rows."""

from cudnn_emu.ptx.instructions import (
    arithmetic,
    asynchronous,
    comparison,
    control,
    conversion,
    memory,
    threads,
)
from cudnn_emu.ptx.instructions.table import TABLE, emit

__all__ = [
    "TABLE",
    "arithmetic",
    "asynchronous",
    "comparison",
    "control",
    "conversion",
    "emit",
    "memory",
    "threads",
]
