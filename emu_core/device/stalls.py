"""Streams that stall: a gate holds back all that follows it, until some later call opens it.

Held tasks are released in an order that agrees with what they follow. So the checker can judge each
at its release, as it judges any other task at its launch.
"""

import bisect
from collections import deque
from collections.abc import Iterator, Mapping

from emu_core.device.streams import Clock, Gate, Stream, Task, join


class Stalls:
    def __init__(self) -> None:
        self.held: dict[Stream, deque[Task]] = {}
        self._passed: dict[Stream, list[tuple[int, Clock]]] = {}
        """The number of each gate that a stream has passed, and all that the gate then followed."""
        self.matter = False
        """False while there is neither, which is nearly always."""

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
        self.matter = True

    def released(self) -> Iterator[Task]:
        """Each held task that nothing holds any more."""
        while stream := next((s for s, held in self.held.items() if self._is_free(held[0])), None):
            task = self.held[stream].popleft()
            if not self.held[stream]:
                del self.held[stream]
            task.after = self.completed(_before(task))
            if task.gate:
                self._passed.setdefault(stream, []).append((task.number, task.after))
            yield task

    def forget_awaited(self) -> None:
        for stream, gates in list(self._passed.items()):
            del gates[: bisect.bisect(gates, stream.awaited, key=lambda gate: gate[0])]
            if not gates:
                del self._passed[stream]
        self.matter = bool(self.held or self._passed)

    def in_the_way(self, clock: Mapping[Stream, int]) -> list[Task]:
        """The held tasks that come before that point, directly or not."""
        found: dict[Task, None] = {}
        points = [clock]
        while points:
            point = points.pop()
            for stream, held in self.held.items():
                new = [t for t in held if t.number <= point.get(stream, 0) and t not in found]
                found.update(dict.fromkeys(new))
                points += [_before(task) for task in new if task.gate or task is new[-1]]
        return list(found)

    def needs_a_call(self, clock: Mapping[Stream, int]) -> bool:
        """Whether a gate that nothing has opened holds it back."""
        return any(task.gate and task.gate.clock is None for task in self.in_the_way(clock))

    def _is_free(self, task: Task) -> bool:
        return not (task.gate and task.gate.clock is None) and not self.blocks(_before(task))


def _before(task: Task) -> Clock:
    assert task.stream
    clock = {**task.after, task.stream: task.number - 1}
    join(clock, task.gate.clock or {} if task.gate else {})
    return clock


def culprits(tasks: list[Task]) -> list[tuple[Task, Gate]]:
    """The gates that nothing has opened. If all are open, they wait for each other in a circle."""
    gates = [(task, task.gate) for task in tasks if task.gate]
    return [(task, gate) for task, gate in gates if gate.clock is None] or gates
