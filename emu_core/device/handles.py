"""Opaque objects that an API hands out, and the table that recognises them when they come back."""

import itertools
from collections import deque
from typing import ClassVar, TypeVar

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

# One sequence for the process, so that not even another session issues the same value.
# The values lie far from any mapping: a program that dereferences a handle faults.
_STEP = 16
_FIRST = 0x1E00_0000_0000
_values = itertools.count(_FIRST, _STEP)

MAX_LIVE = 1 << 21
REMEMBERED = 16_384
"""How many destroyed objects keep their history. Older ones are still known to be stale."""


class Resource:
    """An object behind a C handle. Python callers hold the object; `int()` gives the handle."""

    c_type: ClassVar[str]
    c_tag: ClassVar[str] = ""
    """The struct that the handle points to, which C++ mangles into its users' symbols."""
    stale_rule: ClassVar[Rule] = Rule.STALE_HANDLE

    is_tensor: ClassVar[bool] = False
    """Whether its `detail` gives a type and a shape."""
    swept_by_teardown: ClassVar[bool] = True
    """False for the very object that a teardown call is there to destroy."""

    handle: int = 0
    made: Call
    ended: Call | None = None
    implicit = False
    """Whether the runtime made it for itself, so that the program need not destroy it."""

    def __index__(self) -> int:
        return self.handle

    def detail(self) -> str:
        """What `repr` shows besides the type and the handle."""
        return ""

    def tensors(self, argument: str) -> "dict[str, Resource]":
        """The tensors that it describes when it is passed as this argument."""
        return {argument: self} if self.is_tensor else {}

    def __repr__(self) -> str:
        state = f"destroyed by {self.ended.name}" if self.ended else ""
        words = (self.c_type.rstrip("*"), f"{self.handle:#x}", self.detail(), state)
        return f"<{' '.join(filter(None, words))}>"

    def require_alive(self, argument: str, status: int | None = None) -> None:
        if self.ended:
            reason = f"which {self.ended.name} has already ended"
            raise Problem(
                self.stale_rule, argument, self.label, reason, status=status, earlier=self.ended
            )

    @property
    def label(self) -> str:
        return f"{self.c_type.rstrip('*')} {self.handle:#x}"


H = TypeVar("H", bound=Resource)


class HandleTable:
    def __init__(self) -> None:
        self.live: dict[int, Resource] = {}
        self._ended: deque[tuple[int, type[Resource], Call, Call]] = deque(maxlen=REMEMBERED)
        """Not the objects themselves, which cost far more to free once they have left the cache."""
        self._latest = 0

    def add(self, new: H, call: Call) -> H:
        if len(self.live) >= MAX_LIVE:
            reason = f"{MAX_LIVE} objects are live, which is the emulator's limit: look for a leak"
            raise Problem.of(Rule.OUT_OF_MEMORY, reason)
        new.handle = self._latest = next(_values)
        new.made = call
        self.live[new.handle] = new
        return new

    def end(self, old: Resource, call: Call) -> None:
        old.ended = call
        del self.live[old.handle]
        self._ended.append((old.handle, type(old), old.made, call))

    def _remains(self, value: int) -> Resource | None:
        for handle, kind, made, ended in reversed(self._ended):
            if handle == value:
                old = object.__new__(kind)
                old.handle, old.made, old.ended = handle, made, ended
                return old
        return None

    def resolve(self, argument: str, given: Resource | int, kind: type[H]) -> H:
        """The live object of this kind that `given` names."""
        value = given.handle if isinstance(given, Resource) else given
        found = self.live.get(value)
        if isinstance(found, kind):
            return found
        known = found or (given if isinstance(given, Resource) else self._remains(value))
        if known is None:
            if _FIRST <= value <= self._latest and value % _STEP == 0:
                reason = "which was destroyed long ago or belongs to another session"
                raise Problem(kind.stale_rule, argument, f"{value:#x}", reason)
            reason = f"which is no {kind.c_type} that any call has returned"
            raise Problem(Rule.WRONG_HANDLE, argument, f"{value:#x}", reason)
        if not isinstance(known, kind):
            reason = f"but must be of type {kind.c_type}"
            raise Problem(Rule.WRONG_HANDLE, argument, known.label, reason, earlier=known.made)
        known.require_alive(argument)
        reason = "which belongs to another session"
        raise Problem(kind.stale_rule, argument, known.label, reason, earlier=known.made)
