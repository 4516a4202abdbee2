"""What the runtime and the driver do at the boundary, beyond the usual."""

import contextlib
import enum
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, TypeVar

from cudnn_emu.device.libraries import API
from emu_core.calls.api import Function, Header, OutSlots
from emu_core.calls.c_types import Opaque
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.stacks.places import Call

P = ParamSpec("P")
R = TypeVar("R")


class Handle(Opaque):
    """One with another name in this API, or with a status of its own for a stale or wrong value."""

    def __init__(
        self, kind: type[Resource], spelling: str = "", nullable: bool = False, status: int = 0
    ) -> None:
        super().__init__(kind, nullable, const=False)
        self.spelling, self._status = spelling or self.spelling, status

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        try:
            return super().accept(machine, name, value)
        except Problem as problem:
            raise problem.with_status(self._status) if self._status and value else problem from None


class _Zeroing(Function):
    def invoke(
        self, values: Sequence[Any], call: Call | None = None, slots: OutSlots | None = None
    ) -> tuple[Any, enum.IntEnum]:
        result, status = super().invoke(values, call, slots)
        if status and slots:
            zero = None if self.outputs[0].type.code == "P" else 0
            with (machine := API.machine()).lock, contextlib.suppress(Problem):
                slots.check(machine)
                slots.store(machine, [zero])
        return result, status


def zero_on_failure(declared: Callable[P, R]) -> Callable[P, R]:
    """A C caller's one out-value becomes 0 or NULL if the call fails."""
    old = declared
    assert isinstance(old, Function)
    header = Header(old.library, old.header)
    return _Zeroing(header, old.name, old.body, old.inputs, old.outputs, old.outs_at)
