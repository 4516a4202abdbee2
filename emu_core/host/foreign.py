"""Calling the program's C functions, with the bridge's help if the process has loaded it."""

import contextlib
import ctypes
import os
from collections.abc import Iterator
from typing import Any

BRIDGE = "libemu_bridge.so"

_WORD = ctypes.c_size_t
_Callback = ctypes.CFUNCTYPE(None, _WORD, _WORD, _WORD)
_Guarded = ctypes.CFUNCTYPE(ctypes.c_bool, _WORD, _WORD, _WORD, _WORD)
_loaded: list[ctypes.PyDLL] = []


def _bridge() -> Any:
    if not _loaded:
        with contextlib.suppress(OSError):
            _loaded.append(ctypes.PyDLL(BRIDGE, os.RTLD_NOLOAD))
    return _loaded[0] if _loaded else None


def call(address: int, *words: int) -> bool:
    """For a `void` function of up to three pointers or integers. False if it threw."""
    words = (*words, 0, 0, 0)[:3]
    if bridge := _bridge():
        return bool(_Guarded(("emu_call_back", bridge))(address, *words))
    _Callback(address)(*words)
    return True


@contextlib.contextmanager
def resting() -> Iterator[None]:
    """Around a wait that may last for the life of the process."""
    rest = bridge.emu_rest if (bridge := _bridge()) else bool
    rest(True)
    try:
        yield
    finally:
        rest(False)
