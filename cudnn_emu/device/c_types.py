"""Parameter types that several families of calls use."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypeVar

from cudnn_emu.cudnn.common.arguments import MAX_RANK
from emu_core.calls.c_types import MAY_BE_NULL, ArrayOf, CInt, Integer, OutArray

T = TypeVar("T")

IfWanted: TypeAlias = Annotated[T, MAY_BE_NULL]
"""An out-value that a C caller may decline by passing NULL."""
Unsigned: TypeAlias = Annotated[int, Integer("unsigned", "I")]
UnsignedLongLong: TypeAlias = Annotated[int, Integer("unsigned long long", "Q")]
Dims: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(CInt, "nbDims", MAX_RANK)]
OutInts: TypeAlias = Annotated[list[int], OutArray(CInt)]
