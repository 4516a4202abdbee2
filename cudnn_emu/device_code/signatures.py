"""What a kernel's symbol says: its name in the source, and the types of its parameters."""

import ctypes
import functools
import os
import re
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.element_types import ElementTypes

_ELEMENTS = ElementTypes(
    "CUDA",
    {
        "bool": "bool",
        "char": "int8",
        "signed char": "int8",
        "short": "int16",
        "int": "int32",
        "long": "int64",
        "long long": "int64",
        "unsigned char": "uint8",
        "unsigned short": "uint16",
        "unsigned int": "uint32",
        "unsigned long": "uint64",
        "unsigned long long": "uint64",
        "__half": "float16",
        "__nv_bfloat16": "bfloat16",
        "float": "float32",
        "double": "float64",
    },
)


class ParameterType(NamedTuple):
    spelling: str

    @property
    def is_pointer(self) -> bool:
        return self.spelling.endswith("*")

    @property
    def dtype(self) -> np.dtype[Any] | None:
        """Of the value, or of what it points to. None for a struct, an enum or void."""
        return _ELEMENTS.get(re.sub(r"( const| volatile)*\*?$", "", self.spelling, count=1))


class Signature(NamedTuple):
    symbol: str
    name: str
    """With its namespaces and template arguments."""
    parameters: tuple[ParameterType, ...] | None
    """None for an `extern "C"` kernel, whose symbol does not say."""

    def __str__(self) -> str:
        if self.parameters is None:
            return self.name
        return f"{self.name}({', '.join(p.spelling for p in self.parameters)})"

    @property
    def family(self) -> str:
        """The name that all instances of a template share."""
        return self.name.partition("<")[0]


@functools.cache
def signature_of(symbol: str) -> Signature:
    text = _demangled(symbol).replace("(anonymous namespace)::", "").removeprefix("void ")
    if not text.endswith(")"):
        return Signature(symbol, symbol, None)
    name, *listed = _split(text[:-1])
    return Signature(symbol, name, tuple(map(ParameterType, filter(None, listed))))


def _split(text: str) -> list[str]:
    """Cut `name(a, b` at its parenthesis and commas, but not at those within brackets."""
    parts, depth = [""], 0
    for character in text:
        if not depth and character == ("," if len(parts) > 1 else "("):
            parts.append("")
        else:
            depth += (character in "<(") - (character in ">)")
            parts[-1] += character
    return [part.strip() for part in parts]


def _demangled(symbol: str) -> str:
    library = ctypes.CDLL("libstdc++.so.6")
    demangle = library["__cxa_demangle"]
    demangle.restype = ctypes.c_void_p
    text = demangle(os.fsencode(symbol), None, None, None)
    if not text:
        return symbol
    try:
        return os.fsdecode(ctypes.string_at(text))
    finally:
        ctypes.CDLL(None).free(ctypes.c_void_p(text))
