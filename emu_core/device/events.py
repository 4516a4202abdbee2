"""Events: points of a stream that others can follow, and that the host can wait for."""

from emu_core.device.capture import Capture, CapturedTask
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.device.streams import Clock, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


class Event(Resource):
    def __init__(self, device: Device, flags: int) -> None:
        self.device = device
        self.flags = flags
        self.mark: Task | None = None
        """The latest record."""
        self.clock: Clock = {}
        self.captured: tuple[Capture, frozenset[CapturedTask]] | None = None
        """What the latest record stands for, if it was made during a capture."""

    def detail(self) -> str:
        return f"recorded on {self.mark.stream}" if self.mark else "never recorded"

    def timestamp(self, argument: str, status: int) -> float:
        """When the record was reached. Only a host that has waited for it can rely on one."""
        if self.mark is None or self.mark.finished_at is None or not self.mark.is_awaited:
            reason = "which has not been waited for, so it may have no time yet"
            raise Problem(Rule.NOT_READY, argument, self.label, reason, status=status)
        return self.mark.finished_at
