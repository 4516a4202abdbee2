"""The vendors' variables that hide devices from a program and renumber the rest."""

import ctypes
import os
from collections.abc import Callable
from typing import NamedTuple

_getenv = ctypes.PyDLL(None).getenv
_getenv.restype = ctypes.c_char_p


class Visibility(NamedTuple):
    variable: str
    choose: Callable[[str, int], list[int]]
    """From its text and the number of devices installed, those that the program sees, in order."""
    form: str
    """What it must hold, in words."""

    def read(self) -> str | None:
        """Not from `os.environ`, which misses what a C program sets."""
        text: bytes | None = _getenv(self.variable.encode())
        return None if text is None else os.fsdecode(text)
