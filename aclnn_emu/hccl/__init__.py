"""HCCL's functions, on `emu_core.ranks`."""
