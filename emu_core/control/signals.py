"""A flag that streams set, clear and wait for, when they reach those tasks and not at the calls."""

from emu_core.device.streams import Clock, Steps, Task, acting, scripted
from emu_core.stacks.places import Call


class Signal:
    def __init__(self) -> None:
        self.set_after: Clock | None = None
        """The work that came before it was set. Setting it again changes nothing."""

    def setting(self, call: Call) -> Task:
        return acting(call, self._set)

    def clearing(self, call: Call) -> Task:
        return acting(call, self.clear)

    def waiting(self, call: Call, awaits: str, fix: str, timeout: float, clears: bool) -> Task:
        def script(task: Task) -> Steps:
            while (clock := self.set_after) is None:
                yield None
            if clears:
                self.clear()
            yield clock

        return scripted(call, script, awaits, fix, timeout)

    def _set(self, task: Task) -> None:
        self.set_after = self.set_after or task.end

    def clear(self, task: Task | None = None) -> None:
        self.set_after = None
