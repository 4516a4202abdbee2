"""The executor, which carries a plan from phase 1 to phase 2."""

import enum
import functools
from collections.abc import Iterator
from typing import Any, TypeAlias

from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.planning.sharing import launch_shared
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Operand, Use, packed_strides
from emu_core.device.handles import Resource
from emu_core.device.steps import given_for
from emu_core.device.streams import Fault, Kind, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.collectives import Disagreement, Rounds
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.stacks.places import Call

_WORKSPACE_ALIGNMENT = 32


Position: TypeAlias = int | tuple[int, int]
"""Of a tensor among them all, or of a list among the parameters and of a tensor in it."""


class Side(enum.Enum):
    INPUT = enum.auto()
    OUTPUT = enum.auto()
    EITHER = enum.auto()


class Executor(Resource):
    c_type = "aclOpExecutor*"
    stale_rule = Rule.SPENT_EXECUTOR
    repeatable = False

    def __init__(self, operator: str, plan: Plan, given: list[Any]) -> None:
        self.operator, self.plan, self.given = operator, plan, given
        """The caller's own descriptors, in the order of the plan's arguments."""

    def detail(self) -> str:
        life = "repeatable" if self.repeatable else "single-use"
        return f"for {self.operator}, {life}, workspace {self.plan.workspace_size}"

    def addresses(self) -> list[int]:
        """The addresses that the slots' tensors have now."""
        given = self.given
        return [given[tensor.place].data for tensor in self.plan.tensors]

    def repoint(self, npu: Npu, tensor: Tensor, side: Side, position: Position) -> None:
        """The tensor has been moved. Hardware ignores the position, so a mismatch is a finding."""
        inputs, outputs = (
            [self.given[at] for at in part] for part in (self.plan.reads, self.plan.writes)
        )
        numbered = {Side.INPUT: inputs, Side.OUTPUT: outputs}.get(side, inputs + outputs)
        if tensor not in inputs + outputs:
            reason = (
                "which this executor's phase 1 was not given, so the launch keeps its old address"
            )
            npu.report(
                Problem(Rule.WRONG_HANDLE, "tensor", tensor.label, reason, earlier=self.made)
            )
        elif isinstance(position, int) and numbered[position : position + 1] != [tensor]:
            where = f"number {numbered.index(tensor)}" if tensor in numbered else "not"
            reason = f"but the tensor is {where} among those that this call counts"
            npu.report(
                Problem(Rule.EXECUTOR_MISMATCH, "index", position, reason, earlier=self.made)
            )

    def compute(self, npu: Npu, call: Call, arrays: list[Array]) -> None:
        plan = self.plan
        if plan.watches:
            self._watch(npu, call, arrays)
        try:
            for step in plan.steps:
                step.run(arrays)
        except IndexOutOfRange as bad:
            raise self._trapped(npu, call, bad) from None
        if plan.sizing:  # at once, since another thread may run the same plan before our wait ends
            self._shapes = plan.sizing.shapes

    def compute_shared(
        self, npu: Npu, call: Call, is_first: bool, rounds: Rounds[None], arrays: list[Array]
    ) -> Rounds[None]:
        if is_first:
            self._watch(npu, call, arrays)
        try:
            yield from rounds
        except Disagreement as bad:
            problem = Problem(Rule.RANK_MISMATCH, bad.what, bad.value, bad.reason, fix=bad.fix)
            npu.report(problem, call)
            raise Fault(problem) from None
        except IndexOutOfRange as bad:
            raise self._trapped(npu, call, bad) from None

    def _watch(self, npu: Npu, call: Call, arrays: list[Array]) -> None:
        for judge, arguments in self.plan.watches:
            if problem := judge(*given_for(arguments, arrays)):
                npu.report(problem, call)

    def _trapped(self, npu: Npu, call: Call, bad: IndexOutOfRange) -> Exception:
        if not (trap := self.plan.trap):
            return bad
        status = Status.ACL_ERROR_RT_AICPU_EXCEPTION if trap is Trap.AI_CPU else None
        reason = f"{bad.flaw}, so the kernel faults"
        problem = Problem(Rule.INDEX_OUT_OF_RANGE, bad.element, bad.value, reason, status=status)
        npu.report(problem, call)
        return Fault(problem)

    def run_on_host(self, npu: Npu) -> None:
        """For a plan that is done `at_once`."""
        try:
            device, operands = npu.context().device, operands_of(self.plan, self.addresses(), 0)
            accesses = tuple(npu.locate_for(device, operand) for operand in operands)
        except Problem as problem:
            raise problem.with_status(Status.ACLNN_ERR_RUNTIME_ERROR) from None
        work = functools.partial(self.compute, npu, npu.call, [each.array() for each in accesses])
        npu.scheduler.run_on_host(Task(Kind.KERNEL, npu.call, accesses, work))

    def run(self, npu: Npu, workspace: int, size: int, stream: Stream | None) -> None:
        """Phase 2. It uses up a single-use executor even when it fails."""
        lost_workspace = size > 0 and not workspace
        if lost_workspace or not self.repeatable:
            npu.destroy(self)
        if lost_workspace:
            raise Problem(Rule.NULL_ARGUMENT, "workspace", None, f"but workspaceSize is {size}")
        if npu.call.name != self.operator:  # hardware's phase 2 is one routine for all of them
            reason = f"planned for {self.operator}, and that is what runs"
            npu.report(
                Problem(Rule.EXECUTOR_MISMATCH, "executor", self.label, reason, earlier=self.made)
            )
        plan = self.plan
        for descriptor in self.given:
            if descriptor.ended:
                descriptor.require_alive(plan.arguments[self.given.index(descriptor)].name)
        if size < (needed := plan.workspace_size):
            reason = f"but phase 1 asked for {needed}"
            raise Problem(Rule.WORKSPACE_SHORT, "workspaceSize", size, reason, earlier=self.made)
        if plan.at_once or not plan.steps:
            return
        if plan.refusal:
            raise plan.refusal.with_traceback(None)  # the plan is kept, and would gather frames
        if needed and (off := workspace % _WORKSPACE_ALIGNMENT):
            reason = f"which is {off} bytes past a multiple of {_WORKSPACE_ALIGNMENT}"
            npu.report(Problem(Rule.MISALIGNED, "workspace", workspace, reason))
        try:
            stream, addresses = npu.own_stream(stream), self.addresses()
            operands = operands_of(plan, addresses, workspace)
            if plan.is_shared:
                guard = functools.partial(self.compute_shared, npu, npu.call)
                launch_shared(npu, stream, plan.steps, operands, plan.flow, plan.turns, guard)
                return
            key = (plan, stream.device, workspace, *addresses)
            kernel = functools.partial(self.compute, npu, npu.call)
            npu.launch(stream, operands, kernel, plan.kind, key, plan.flow, plan.turns)
            if plan.sizing:
                self._take_shapes(npu, stream)
        except Problem as problem:  # the runtime's own code does not reach the caller
            raise problem.with_status(Status.ACLNN_ERR_RUNTIME_ERROR) from None

    def shapes_after_wait(self, npu: Npu, stream: Stream) -> list[tuple[str, tuple[int, ...]]]:
        """Those that depend on the data, each with its output's name."""
        self._shapes = []
        npu.wait_for_stream(stream)
        return self._shapes

    def _take_shapes(self, npu: Npu, stream: Stream) -> None:
        by_name = {each.name: self.given[each.place] for each in self.plan.arguments}
        for name, shape in self.shapes_after_wait(npu, stream):
            own = by_name[name]
            own.shape, own.strides = shape, packed_strides(shape)


def operands_of(plan: Plan, addresses: list[int], workspace: int) -> Iterator[Operand]:
    operands = [
        Operand(name, use, data + tensor.offset * layout.dtype.itemsize, layout)
        for (_, name, use, layout, *_), tensor, data in zip(
            plan.slots, plan.tensors, addresses, strict=True
        )
    ]
    if plan.start is not None:
        operands[plan.start], operands[-1] = _in_place_or_not(operands[plan.start], operands[-1])
        if plan.echo is not None and operands[plan.start].use is Use.PEEK:
            operands[plan.echo] = operands[plan.start]
    yield from operands
    if plan.workspace_size:
        yield Operand("workspace", Use.SCRATCH, workspace, Layout.linear(plan.workspace_size))


def _in_place_or_not(start: Operand, out: Operand) -> tuple[Operand, Operand]:
    """A scatter leaves the other elements alone only if its output is the view it starts from."""
    if (start.address, start.layout) == (out.address, out.layout):
        return start._replace(use=Use.PEEK), out
    use = Use.READ if out.use is Use.MERGE else Use.MOVE
    return start._replace(use=use), out._replace(use=Use.WRITE)
