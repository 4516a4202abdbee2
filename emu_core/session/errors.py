"""Statuses as exceptions."""

import enum
from typing import Any, TypeAlias, TypeVar, TypeVarTuple, overload

from emu_core.calls.api import Api
from emu_core.findings.rules import Severity

T = TypeVar("T")
U = TypeVar("U")
Ts = TypeVarTuple("Ts")

MaybeNone: TypeAlias = Any
"""`X | MaybeNone` is checked as an X, but may be None: a caller tests the status, not the value."""


class StatusError(Exception):
    """A call returned a status other than success."""

    def __init__(self, status: enum.IntEnum, cause: str) -> None:
        super().__init__(status, cause)
        self.status, self.cause = status, cause

    def __str__(self) -> str:
        return f"{self.status.name} ({self.status.value}): {self.cause}"


class Check:
    """Takes what a raw call returned, and gives its out-values or raises its failure."""

    def __init__(self, api: Api[Any], error: type[StatusError]) -> None:
        self._api, self._error = api, error

    def error(self, status: enum.IntEnum) -> StatusError:
        """The exception for this thread's last refusal, which the program then cannot overlook."""
        machine = self._api.machine()
        refusal = machine.last_refusal
        if refusal.finding and refusal.finding.severity is not Severity.ERROR:
            machine.excused[refusal.finding] += 1
        return self._error(status, refusal.cause)

    @overload
    def __call__(self, result: enum.IntEnum) -> None: ...
    @overload
    def __call__(self, result: tuple[T, enum.IntEnum]) -> T: ...
    @overload
    def __call__(self, result: tuple[T, U, *Ts, enum.IntEnum]) -> tuple[T, U, *Ts]: ...
    def __call__(self, result: Any) -> Any:
        *values, status = result if isinstance(result, tuple) else (result,)
        if status:
            raise self.error(status)
        return tuple(values) if len(values) > 1 else values[0] if values else None
