"""Parameter types that several families of cuDNN calls use."""

from typing import Annotated, TypeAlias, TypeVar

from emu_core.abi import MAY_BE_NULL, Integer

T = TypeVar("T")

IfWanted: TypeAlias = Annotated[T, MAY_BE_NULL]
"""An out-value that a C caller may decline by passing NULL."""

Unsigned: TypeAlias = Annotated[int, Integer("unsigned", "I")]
