"""The kinds of parameter and result that only this folder's functions have."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import VOID, Function, Header, parameters_of
from emu_core.calls.c_types import ArrayOf, Int64
from emu_core.calls.purposes import Purpose
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

P = ParamSpec("P")
T = TypeVar("T")

MAX_ITEMS = 1 << 16
"""The emulator's limit on any array here."""


class Items(ArrayOf):
    """An array that is spelt in its own way, and whose items may be pointers to follow."""

    def __init__(self, item: object, count: str, spelling: str = "") -> None:
        super().__init__(item, count, MAX_ITEMS)
        self.spelling = spelling or self.spelling

    def items(self, machine: Machine, name: str, value: Any, count: int) -> tuple[Any, ...] | None:
        if count > self.limit:
            reason = f"but the emulator takes at most {self.limit} items"
            raise Problem(Rule.INVALID_VALUE, self.count, count, reason)
        found = super().items(machine, name, value, count)
        if found and isinstance(value, Address) and self.item.spelling == "const char*":
            return super().items(machine, name, list(map(self.item.from_c, found)), count)
        return found


class Pairs(Items):
    """`int64_t[][2]`. Python passes a sequence of pairs."""

    def __init__(self, count: str) -> None:
        super().__init__(Int64, count, "aclemuRange*")

    def items(self, machine: Machine, name: str, value: Any, count: int) -> tuple[Any, ...] | None:
        flat = value if isinstance(value, Address | None) else np.ravel(value)
        ends = super().items(machine, name, flat, 2 * count)
        return ends and tuple(zip(ends[::2], ends[1::2], strict=True))


Ranges = Sequence[Sequence[int]] | None


def void(
    header: Header[Npu, Status], to: Purpose | None = None
) -> Callable[[Callable[Concatenate[Npu, P], None]], Callable[P, None]]:
    """Declares a function that has no status and no out-value."""
    return lambda body: Function(
        header, body.__name__, body, parameters_of(body), returns=VOID, purpose=to
    )


def counted(name: str, items: Sequence[T] | None, count_name: str, count: int) -> tuple[T, ...]:
    """An array, which may be NULL if it is empty."""
    if count < 0:
        raise Problem(Rule.INVALID_VALUE, count_name, count, "but may not be negative")
    if count and items is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, f"but {count_name} is {count}")
    return tuple(items or ())


def required(name: str, given: T | None) -> T:
    if given is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required")
    return given


Dims = Annotated[Sequence[int] | None, Items(Int64, "numDims")]
