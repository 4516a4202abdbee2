"""Operators of the user's. Their executors are of the family that the vendor calls individual."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from aclnn_emu.device.communicator import named
from aclnn_emu.device.libraries import API, OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import Body, PhaseOne, PhaseOneCall, PhaseTwo, PhaseTwoCall
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.executor import Executor, Position, Side
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import USUAL, Family
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.base.user_files import placed
from emu_core.calls.api import Header, Library
from emu_core.device.streams import Fault
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.stacks.places import Call

CUST_OPAPI = Library(API, "libcust_opapi.so", "aclnnStatus", OPAPI.invalid, OPAPI.statuses)

Groups = list[Sequence[Tensor | None]]
"""For each tensor parameter, its tensor, or its list's members."""


def phase_one(
    header: str, on: Iterable[Family] = USUAL, exclusive: bool = False, null: Status | None = None
) -> Callable[[Body], PhaseOneCall]:
    """Declare `aclnnXxxGetWorkspaceSize`, in `header`. Chips outside `on` are always refused."""
    if not isinstance(header, str):
        raise TypeError('phase_one takes the name of a header, as in @phase_one("aclnn_mine.h")')
    return lambda body: CustomPhaseOne(body, header, on, null)


def phase_two(first: PhaseOneCall) -> PhaseTwoCall:
    """Declare the `aclnnXxx` that goes with it."""
    if not isinstance(first, PhaseOne):
        raise TypeError("phase_two takes a function that phase_one has decorated")
    return PhaseTwo(first)


class CustomPhaseOne(PhaseOne):
    def __init__(
        self, body: Callable[..., None], header: str, on: Iterable[Family], null: Status | None
    ) -> None:
        if not re.fullmatch(r"aclnn\w+GetWorkspaceSize", body.__name__, re.ASCII):
            raise ValueError(f"{body.__name__} must be named as in aclnnMineGetWorkspaceSize")
        if not re.fullmatch(r"[\w-]+\.h", header, re.ASCII):
            raise ValueError(f"the header is {header!r}, but must be a name such as 'aclnn_mine.h'")
        self.file, self.line = body.__code__.co_filename, body.__code__.co_firstlineno
        # A user's operator is built for certain chips, and the others have no kernel for it.
        super().__init__(body, header, on, exclusive=True, null=null)

    def home(self, header: str) -> Header[Npu, Status]:
        return Header(CUST_OPAPI, header, edition=self.file)

    def mistake(self, error: BaseException) -> Problem:
        reason = f"the operator's file has a mistake at {placed(error, self.file, self.line)}"
        return Problem.of(Rule.STAND_IN, reason, status=Status.ACLNN_ERR_INNER)

    def executor_for(self, npu: Npu, values: Sequence[Any]) -> Executor:
        arguments = self.arguments_for(plan := Plan(npu.soc), values)
        plan.find_communicator = lambda name: named(npu, name, npu.current_device())
        try:
            self.planner(plan, *arguments)
        except Problem:
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001  the user's code may raise anything
            raise self.mistake(error) from None
        for tensor in tiles.taken_for_plain(plan):  # a real kernel may well expect the tiles
            require.emulated(f"{tensor.name}'s format", tensor.format, False)
        executor = IndividualExecutor(self.operator, plan, [each.origin for each in plan.arguments])
        executor.first, executor.groups = self, {side: [] for side in Side}
        for parameter, value in zip(self.inputs, arguments, strict=True):
            if "aclTensor" in parameter.type.spelling and (role := self.roles[parameter.name]):
                group = value.members if isinstance(value, TensorList) else [value]
                if role.reads:
                    executor.groups[Side.INPUT].append(group)
                if role.writes:
                    executor.groups[Side.OUTPUT].append(group)
        executor.groups[Side.EITHER] = executor.groups[Side.INPUT] + executor.groups[Side.OUTPUT]
        return executor


class IndividualExecutor(Executor):
    """An executor that keeps the addresses that phase 1 saw, which are changed by position."""

    first: CustomPhaseOne
    groups: dict[Side, Groups]

    def addresses(self) -> list[int]:
        return [tensor.data for tensor in self.plan.tensors]

    def repoint(self, npu: Npu, tensor: Tensor, side: Side, position: Position) -> None:
        groups = self.groups[side]
        if isinstance(position, tuple):
            name, index = "relativeIndex", position[1]
            group = _item("irIndex", position[0], groups)
        else:
            name, index, group = "index", position, [t for group in groups for t in group]
        if (target := _item(name, index, group)) is None:
            raise Problem(Rule.INVALID_VALUE, name, index, "a tensor that was NULL in phase 1")
        target.data = tensor.data

    def compute(self, npu: Npu, call: Call, arrays: list[Array]) -> None:
        try:
            super().compute(npu, call, arrays)
        except (IndexOutOfRange, MemoryError):
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001  the user's code may raise anything
            npu.report(problem := self.first.mistake(error), self.made)
            raise Fault(problem) from None


def _item(name: str, index: int, items: Sequence[Any]) -> Any:
    if index >= len(items):
        reason = f"but this call counts {len(items)} of the operator's, from 0"
        raise Problem(Rule.INVALID_VALUE, name, index, reason)
    return items[index]
