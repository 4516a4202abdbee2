"""The threads that wait for a stalled stream, and whether any thread can still help them."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from emu_core.host.threads import Threads, threads

_LOOK_SECONDS = 0.02
_DOZE_SECONDS = 1.0
_BUSY_SHARE = 0.02
"""Threads that use more of a processor than this are at work, and may yet open a gate."""
_LEAST_POLLS = 100


class _Moment(NamedTuple):
    at: float
    launches: int
    work: float
    """The processor time of the threads that are not waiting."""


class Waiters:
    def __init__(
        self, lock: "threading.RLock", patience: float, launches: Callable[[], int]
    ) -> None:
        self._changed = threading.Condition(lock)
        self._patience, self._launches = patience, launches
        self._waiting: dict[int, Callable[[], bool]] = {}
        """By native id, with the test for whether its wait is over."""
        self._timed: set[int] = set()
        """Those whose wait will end with no help."""
        self._polls, self._polled = 0, _Moment(0, -1, 0)
        self.remote = 0
        """How many streams wait for other ranks. While any does, no wait is judged here."""
        self.helpers: Callable[[], set[int]] = set
        """Gives the emulator's own threads, which help no wait unless that is so."""

    def wake(self) -> None:
        if self._waiting and self._has_news():
            self._changed.notify_all()

    def _has_news(self) -> bool:
        return any(is_over() for is_over in self._waiting.values())

    def wait(self, is_over: Callable[[], bool], timeout: float | None) -> str:
        """Without the machine's lock. Gives why it is hopeless, or "" if it ends or times out."""
        me, start = threading.get_native_id(), time.monotonic()
        self._waiting[me] = is_over
        if timeout is not None:
            self._timed.add(me)
        try:
            window: _Moment | None = None
            seen: Threads | None = None
            while not is_over():
                if timeout is not None and (left := start + timeout - time.monotonic()) <= 0:
                    break
                if self.remote:
                    self._changed.wait(
                        _DOZE_SECONDS if timeout is None else min(left, _DOZE_SECONDS)
                    )
                    window = seen = None
                    continue
                if timeout is None and not (self._timed or self._has_news()):
                    window = window or self._now()
                    # One look could miss a thread that woke another, and then went to sleep.
                    before, seen = seen, threads(but={*self._waiting, *self.helpers()})
                    if seen.parked and (seen == before or not seen.switches):
                        return "no other thread can still run"
                    if time.monotonic() - window.at >= self._patience:
                        if reason := self._idle_since(window):
                            return reason
                        window = self._now()
                self._changed.wait(_LOOK_SECONDS)
            return ""
        finally:
            del self._waiting[me]
            self._timed.discard(me)

    def is_alone(self, pause: Callable[[float], object]) -> bool:
        """Whether no other thread can still run. One that waits for a stream may give up."""
        me = {threading.get_native_id(), *self.helpers()}
        if self._waiting or self.remote or not (before := threads(but=me)).parked:
            return False
        pause(_LOOK_SECONDS)
        return threads(but=me) == before

    def poll(self) -> str:
        """A query has met a stalled stream. Gives why asking again is hopeless, if it is."""
        self._polls += 1
        if self.remote:
            self._polled = _Moment(0, -1, 0)
        elif self._launches() != self._polled.launches:
            self._polls, self._polled = 0, self._now()
        elif self._polls >= _LEAST_POLLS and time.monotonic() - self._polled.at >= self._patience:
            reason = self._idle_since(self._polled)
            self._polls, self._polled = 0, self._now()
            return reason
        return ""

    def _now(self) -> _Moment:
        others = threads(but={*self._waiting, threading.get_native_id()})
        return _Moment(time.monotonic(), self._launches(), others.seconds)

    def _idle_since(self, then: _Moment) -> str:
        now = self._now()
        if now.launches != then.launches or now.work - then.work > _BUSY_SHARE * (now.at - then.at):
            return ""
        return f"no thread has done any work for {self._patience:g} s"
