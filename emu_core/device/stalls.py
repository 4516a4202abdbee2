"""Streams that stall: a gate holds back all that follows it, until some later call opens it.

Held tasks are released in an order that agrees with what they follow. So the checker can judge each
at its release, as it judges any other task at its launch.
"""

import bisect
import itertools
from collections import deque
from collections.abc import Iterable, Iterator, Mapping

from emu_core.device.streams import Clock, Gate, Stream, Task, join


class Stalls:
    def __init__(self) -> None:
        self.held: dict[Stream, deque[Task]] = {}
        self._passed: dict[Stream, list[tuple[int, Clock]]] = {}
        """The number of each gate that a stream has passed, and all that the gate then followed."""
        self.matter = False
        """False while there is neither, which is nearly always."""
        self._grown = False
        self._serials = itertools.count(1)
        self.waiting: dict[int, Clock] = {}
        """What each thread that will not soon give up is waiting for, by its native id."""

        self.turn: Stream | None = None
        """The stream whose held work is being released, which may be another thread's."""

    def stir(self) -> None:
        """A script has done what another may be waiting for."""
        self._grown = True

    def blocks(self, clock: Mapping[Stream, int]) -> bool:
        return any(clock.get(stream, 0) >= tasks[0].number for stream, tasks in self.held.items())

    def completed(self, clock: Mapping[Stream, int]) -> Clock:
        """With what its gates turned out to follow, which was not known when it was taken."""
        whole = dict(clock)
        for stream, gates in self._passed.items():
            if count := bisect.bisect(gates, clock.get(stream, 0), key=lambda gate: gate[0]):
                join(whole, gates[count - 1][1])
        return whole

    def add(self, task: Task) -> None:
        assert task.stream
        self.held.setdefault(task.stream, deque()).append(task)
        self.matter = self._grown = True
        task.serial = next(self._serials)

    def released(self) -> Iterator[Task]:
        """Each held task that nothing holds any more."""
        while stream := self._next_free():
            task = self.held[stream].popleft()
            if not self.held[stream]:
                del self.held[stream]
            task.after = self.completed(_before(task))
            if task.gate:
                self._passed.setdefault(stream, []).append((task.number, task.after))
            yield task

    def _next_free(self) -> Stream | None:
        self._grown = True
        while self._grown:  # a script may add tasks
            self._grown = False
            for stream, held in list(self.held.items()):
                self.turn = stream
                if self._is_free(held[0]):
                    return stream
        self.turn = None
        return None

    def forget_awaited(self) -> None:
        for stream, gates in list(self._passed.items()):
            del gates[: bisect.bisect(gates, stream.awaited, key=lambda gate: gate[0])]
            if not gates:
                del self._passed[stream]
        self.matter = bool(self.held or self._passed)

    def in_the_way(self, clock: Mapping[Stream, int]) -> Iterator[Task]:
        """The held tasks that come before that point, directly or not."""
        reach, seen = dict(clock), dict.fromkeys(self.held, 0)
        while due := [
            (stream, held)
            for stream, held in self.held.items()
            if seen[stream] < len(held) and held[seen[stream]].number <= reach.get(stream, 0)
        ]:
            for stream, held in due:
                yield (task := held[seen[stream]])
                seen[stream] += 1
                join(reach, _before(task))

    def waits_only_for_ranks(self, task: Task) -> bool:
        gates = (each.gate for each in self.in_the_way(task.end))
        return all(gate.is_remote for gate in gates if gate)

    def closed(self, clock: Mapping[Stream, int]) -> Iterator[Gate]:
        """The gates that hold it back, and that nothing has opened."""
        gates = (task.gate for task in self.in_the_way(clock))
        return (gate for gate in gates if gate and gate.clock is None)

    def needs_a_call(self, clock: Mapping[Stream, int]) -> bool:
        """Whether there is such a gate. It hears that the host is waiting."""
        gate = next(self.closed(clock), None)
        if gate and gate.demand:
            gate.demand()
        return gate is not None

    def _is_free(self, task: Task) -> bool:
        gate = task.gate
        while not self.blocks(before := _before(task)):
            if not gate or not gate.script:
                return not gate or gate.clock is not None
            task.after = self.completed(before)
            gate.steps = gate.steps or gate.script(task)
            try:
                gate.clock = next(gate.steps)
            except StopIteration:
                gate.clock = {}
                gate.cancel()
            if gate.clock is None:
                break
        return False


def _before(task: Task) -> Clock:
    assert task.stream
    clock = {**task.after, task.stream: task.number - 1}
    join(clock, task.gate.clock or {} if task.gate else {})
    return clock


def culprits(tasks: Iterable[Task]) -> list[tuple[Task, Gate]]:
    """The gates that nothing has opened. If all are open, they wait for each other in a circle."""
    gates = [(task, task.gate) for task in tasks if task.gate]
    closed = [(task, gate) for task, gate in gates if gate.clock is None]
    return closed or [(task, gate) for task, gate in gates if gate.awaits]
