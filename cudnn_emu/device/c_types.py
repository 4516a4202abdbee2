"""Parameter types that several families of calls use."""

from typing import Annotated, TypeAlias, TypeVar

from emu_core.calls.c_types import MAY_BE_NULL, CInt, Integer, OutArray

T = TypeVar("T")

IfWanted: TypeAlias = Annotated[T, MAY_BE_NULL]
"""An out-value that a C caller may decline by passing NULL."""
Unsigned: TypeAlias = Annotated[int, Integer("unsigned", "I")]
UnsignedLongLong: TypeAlias = Annotated[int, Integer("unsigned long long", "Q")]
OutInts: TypeAlias = Annotated[list[int], OutArray(CInt)]
