"""Operators that compute with other ranks, which they find by a communicator's name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from aclnn_emu.device.communicator import named
from aclnn_emu.device.machine import Npu, Stream
from emu_core.base.arrays import Array
from emu_core.device.access import Operand
from emu_core.device.steps import Bindings, Step
from emu_core.device.streams import Flow, Turn
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.collectives import Ranks, Rounds

Guard: TypeAlias = Callable[[bool, Rounds[None], list[Array]], Rounds[None]]
"""Runs some of a launch's steps, which may be its first, and reports what they meet."""


class SharedStep(Step):
    def __init__(
        self,
        kernel: Callable[..., Rounds[None]],
        arguments: tuple[object, ...],
        out: Bindings,
        group: str,
        terms: Mapping[str, object],
    ) -> None:
        super().__init__(kernel, arguments, out)
        self.group, self.terms = group, {name: show(value) for name, value in terms.items()}

    def rounds(self, ranks: Ranks, arrays: list[Array]) -> Rounds[None]:
        with self.bound(arrays) as (arguments, targets):
            out = targets[0] if self.single else tuple(targets)
            yield from self.kernel(ranks, *arguments, out=out)


def launch_shared(
    npu: Npu,
    stream: Stream,
    steps: Sequence[Step],
    operands: Iterable[Operand],
    flow: Flow | None,
    turns: Sequence[Turn],
    guard: Guard,
) -> None:
    """Each exchange also runs the plain steps before it, and the last those after it too."""
    from emu_core.ranks import exchange

    shared = [(at, step) for at, step in enumerate(steps) if isinstance(step, SharedStep)]
    exchanges, start = [], 0
    for at, step in shared:
        if not (comm := named(npu, step.group, stream.device)):
            reason = f"which names no communicator on device {stream.device.index}"
            fix = "Pass what HcclGetCommName gives for this rank's communicator."
            raise Problem(Rule.INVALID_VALUE, "group", repr(step.group), reason, fix=fix)
        end = len(steps) if step is shared[-1][1] else at + 1
        run = partial(_run, guard, not start, steps[start:end], Ranks(comm.rank, comm.size))
        exchanges.append(exchange.Exchange(comm.group, run, step.terms))
        start = end
    exchange.launch(npu, stream, operands, exchanges, flow=flow, turns=turns)


def _run(
    guard: Guard, is_first: bool, steps: Sequence[Step], ranks: Ranks, arrays: list[Array]
) -> Rounds[None]:
    def rounds() -> Rounds[None]:
        for step in steps:
            if isinstance(step, SharedStep):
                yield from step.rounds(ranks, arrays)
            else:
                step.run(arrays)

    return guard(is_first, rounds(), arrays)
