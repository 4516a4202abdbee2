"""When a query says that work is done.

Hardware may be slow, so the first answer about work that nobody has waited for is "not ready". That
shows up a program that ignores the answer. One that keeps asking gets "done", which is a wait.
"""

from weakref import WeakKeyDictionary

from attrs import define

from emu_core.device.scheduler import Scheduler
from emu_core.device.streams import Clock, Stream
from emu_core.findings.clients import asks_in_passing
from emu_core.stacks.places import Call

PATIENCE = 16
"""How many questions about a stream it takes, if the program launches other work between them."""
_ASIDE = 1 / 8
"""What a question counts for that a library asks in passing, with nobody waiting for the answer."""


@define
class _Polling:
    asked: float = 0
    ripe: int = 0
    """How many of the stream's tasks count as done, for whoever asks."""


class Queries:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._streams: WeakKeyDictionary[Stream, _Polling] = WeakKeyDictionary()
        self._launches = 0
        self._asked: set[tuple[Call, Stream, int]] = set()
        """The questions since the last launch. One that comes again is a loop that only waits."""

    def is_done(self, stream: Stream, clock: Clock, call: Call) -> bool:
        """For a point on the stream. If it is, the caller waits for `clock`."""
        if (stalls := self._scheduler.stalls).matter:
            if stalls.blocks(clock):
                stalls.needs_a_call(clock)
                if hopeless := self._scheduler.waiters.poll():
                    self._scheduler.break_deadlock(clock, call, hopeless)
                return bool(hopeless)
            clock = stalls.completed(clock)
        if all(other.is_idle_until(count) for other, count in clock.items()):
            return True
        if self._launches != self._scheduler.launches:
            self._launches, self._asked = self._scheduler.launches, set()
        polling, number = self._streams.setdefault(stream, _Polling()), clock[stream]
        if number and number <= polling.ripe:
            return True
        aside = asks_in_passing(call)
        polling.asked += _ASIDE if aside else 1
        if polling.asked >= PATIENCE:
            # All of it, or a pool that asks only about its oldest block would grow without end.
            polling.asked, polling.ripe = 0, stream.launched
            return True
        if aside:
            return False
        if (question := (call, stream, number)) in self._asked:
            polling.asked = 0
            return True
        self._asked.add(question)
        return False
