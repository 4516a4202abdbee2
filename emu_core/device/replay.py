"""Launching captured work again."""

from collections.abc import Sequence

import attrs

from emu_core.device.capture import CapturedTask
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.device.streams import Clock, Kind, Stream, Task, nothing
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


class Replay(Resource):
    """A graph that can be launched."""

    def __init__(self, nodes: Sequence[CapturedTask]) -> None:
        self.nodes = nodes
        self._branches: dict[Stream, Stream] = {}
        """The graph's own streams, by the captured stream for which each stands."""
        self.last_launch: Clock = {}

    def new_branch(self, captured: Stream, name: str) -> Stream:
        raise NotImplementedError

    def launch(self, machine: Machine, stream: Stream) -> None:
        """Queue the graph after the stream's work and after its own last launch."""
        stream.follow(self.last_launch)
        machine.enqueue(stream, Task(Kind.MARK, machine.call, (), nothing))
        stream.follow(self.expand(machine, stream.now(), stream, machine.call))
        machine.enqueue(stream, Task(Kind.MARK, machine.call, (), nothing))
        self.last_launch = stream.now()

    def expand(self, machine: Machine, start: Clock, launcher: Stream, call: Call) -> Clock:
        """Queue its nodes after that point. Gives their end."""
        # Work that was captured on two streams stays as unordered as it was, so its races show.
        done: dict[CapturedTask, Clock] = {}
        for node in self.nodes:
            branch = self.branch(node.stream)
            branch.launcher = launcher
            for clock in [done[earlier] for earlier in node.after] or [start]:
                branch.follow(clock)
            machine.scheduler.enqueue(branch, task := again(node.task, call))
            if node.launched:
                node.launched(task)
            done[node] = branch.now()
        return self.end(machine)

    def end(self, machine: Machine) -> Clock:
        return machine.scheduler.pending(self._branches.values())

    def branch(self, captured: Stream) -> Stream:
        if captured not in self._branches:
            name = f"the branch of {self.label} that was captured on {captured}"
            self._branches[captured] = self.new_branch(captured, name)
        return self._branches[captured]


def again(captured: Task, launch: Call) -> Task:
    """A task for one launch. A graph keeps addresses, whose memory may have gone since."""
    for access in captured.accesses:
        found = access.allocation
        if found.ended or found.first_unmapped(access.offset, access.layout.extent) is not None:
            name = f"{access.name} of the captured {captured.call.name}"
            reason = f"in {found}, which has been {'freed' if found.ended else 'unmapped'}"
            flaw = Problem(Rule.USE_AFTER_FREE, name, access.address, reason, earlier=found.ended)
            return Task(Kind.MARK, launch, (), nothing, flaw=flaw)
    return attrs.evolve(captured, gate=captured.gate and attrs.evolve(captured.gate))
