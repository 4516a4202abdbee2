"""Telling that alpha or beta was passed in the wrong type, which from C only its bits can show."""

import ctypes
import struct
from typing import Any

import numpy as np

from emu_core.host import pages
from emu_core.host.pages import Address

C_NAMES = {"float16": "half", "bfloat16": "bfloat16", "float32": "float", "float64": "double"}

_HALF_ONES = {0x3C00: "half", 0x3F80: "bfloat16"}


def probably_meant(given: object, read: np.floating[Any], leads: bool) -> str:
    """What the caller seems to have passed, or nothing if `read` is plausible as it is.

    `leads` is for alpha, which unlike beta is hardly ever meant to be 0.
    """
    if not isinstance(given, Address):
        # A Python float has no width, and NumPy's float64 is one.
        name = given.dtype.name if isinstance(given, np.generic) else "float64"
        return f"a {C_NAMES[name]}" if name in C_NAMES.keys() - {"float64", read.dtype.name} else ""
    if read.itemsize == 2:
        longer = (given.extent or 4) >= 4 and pages.is_accessible(given, 4)
        return "the float 1" if longer and ctypes.string_at(given, 4) == struct.pack("f", 1) else ""
    (low,) = struct.unpack_from("I", read.tobytes())
    if read.itemsize == 8:
        (single,) = struct.unpack_from("f", read.tobytes())
        # A double that was converted from a float ends in 29 zeros, and proves nothing.
        if low % 2**16 == 0 and low % 2**29 and 2**-8 <= abs(single) <= 2**8:
            return f"the float {single:g}"
    elif name := _HALF_ONES.get(low % 2**16, ""):
        return f"the {name} 1"
    elif leads and low == 0 and (given.extent or 8) >= 8 and pages.is_accessible(given, 8):
        (double,) = struct.unpack("d", ctypes.string_at(given, 8))
        if 2**-4 <= abs(double) <= 2**4 and double != 2:  # whose upper half is the float 2
            return f"the double {double:g}"
    absurd = read != 0 and not 1e-20 < abs(float(read)) < 1e20
    return "the bits of another type" if absurd else ""
