"""Declaring an operator. Its signature holds the facts, and its body the rules and the plan.

Before the body runs, its annotations have refused NULL and stale handles, chips that lack the
operator, element types that the chip does not take, and views that make no sense.
"""

import enum
import inspect
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Concatenate, TypeAlias

from aclnn_emu.device.communicator import named
from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.planning import tiles
from aclnn_emu.planning.descriptors import Descriptor, Scalar, ScalarList, Tensor, TensorList
from aclnn_emu.planning.executor import Executor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import USUAL, Family, Soc
from aclnn_emu.vendor.dtypes import F4_E2M1, I4, NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat, aclSysParamOpt
from aclnn_emu.vendor.releases import SINCE
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import Function, Header, Parameter, parameters_of
from emu_core.calls.c_types import Const, Pointer, UInt64, c_type, not_a_member
from emu_core.calls.purposes import PLAN
from emu_core.device.access import span
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Body: TypeAlias = Callable[Concatenate[Plan, ...], None]
PhaseOneCall: TypeAlias = Callable[..., tuple[int, Executor, Status]]
"""Not the parameters of the body: a caller passes handles and friendly objects."""
PhaseTwoCall: TypeAlias = Callable[[Pointer, int, Executor, Stream | None], Status]

INNER_NULLPTR = Status.ACLNN_ERR_INNER_NULLPTR
RUNTIME_ERROR = Status.ACLNN_ERR_RUNTIME_ERROR

_SUFFIX = "GetWorkspaceSize"
_REMEMBERED_PLANS = 4096
_MAX_BYTES = 2**56  # far more than any device, and sums of such sizes still fit a uint64_t


class DTypes:
    """The element types that an argument takes: on every chip, and besides those `on` some."""

    def __init__(
        self, everywhere: Iterable[DType], on: Mapping[Family, Iterable[DType]] | None = None
    ) -> None:
        common, extra = frozenset(everywhere), on or {}
        self.by_family = {family: common.union(extra.get(family, ())) for family in Family}

    def also(self, on: Mapping[Family, Iterable[DType]]) -> "DTypes":
        return DTypes((), {f: types.union(on.get(f, ())) for f, types in self.by_family.items()})

    def chosen(self, name: str, dtype: int, soc: Soc) -> DType:
        """For an argument that names a type."""
        if dtype not in (accepted := self.by_family[soc.family]):
            raise Problem(Rule.DTYPE_UNSUPPORTED, name, dtype, _takes(soc, accepted))
        return DType(dtype)

    def require(self, argument: Tensor | Scalar, soc: Soc, offered: frozenset[Family]) -> None:
        dtype, accepted = argument.dtype, self.by_family[soc.family]
        if dtype in accepted:
            return
        takers = [f.value for f in Family if f in offered and dtype in self.by_family[f]]
        reason = _takes(soc, accepted)
        if takers:
            reason += f"; these families would take it: {', '.join(takers)}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, argument.name, dtype, reason)


def _takes(soc: Soc, accepted: Iterable[DType]) -> str:
    return f"but {soc.name} takes {', '.join(sorted(t.name for t in accepted))}"


class Role(Const):
    """What an operator does with an argument. `const` is only what the prototype says.

    `unchecked` has types that phase 1 lets through even on chips that have no kernel for them.
    """

    reads: ClassVar[bool]
    writes: ClassVar[bool]

    def __init__(
        self,
        dtypes: DTypes | None = None,
        const: bool | None = None,
        unchecked: DTypes | None = None,
    ) -> None:
        self.dtypes, self.unchecked = dtypes, unchecked
        self.const = not self.writes if const is None else const


class In(Role):
    reads, writes = True, False


class Out(Role):
    reads, writes = False, True


class InOut(Role):
    reads, writes = True, True


class PhaseOne(Function):
    def __init__(
        self,
        body: Callable[..., None],
        header: str,
        on: Iterable[Family],
        exclusive: bool | Iterable[Family],
        null: Status | Mapping[str, Status] | None = None,
        reserves: Iterable[Family] = (),
        absent: Status | None = None,
        empty_first: bool = False,
        null_on: Iterable[Family] = Family,
        null_member: Status | None = None,
    ) -> None:
        self.operator = body.__name__.removesuffix(_SUFFIX)
        self.families, self.reserves = frozenset(on), frozenset(reserves)
        unlisted = set(Family) - self.families
        self.refusing = unlisted if exclusive is True else set(exclusive or ())
        self.planner, self.absent, self.empty_first = body, absent, empty_first
        inputs = parameters_of(body)
        annotations = inspect.get_annotations(body, eval_str=True)
        self.roles = {p.name: _role_in(annotations[p.name]) for p in inputs}
        self.null = dict.fromkeys(self.roles, null) if isinstance(null, Status) else null or {}
        self.null_on, self.null_member = frozenset(null_on), null_member
        outputs = [
            Parameter("workspaceSize", c_type(UInt64), out=True),
            Parameter("executor", c_type(Executor), out=True),
        ]
        self.declared_in = self.home(header)
        super().__init__(self.declared_in, body.__name__, self._run, inputs, outputs, purpose=PLAN)
        self.__doc__, self.__module__ = body.__doc__, body.__module__

    def refuse(self, machine: Machine, problem: Problem) -> enum.IntEnum:
        unusual = isinstance(machine, Npu) and machine.soc.family in self.null_on
        if unusual and problem.rule is Rule.NULL_ARGUMENT and problem.argument in self.null:
            problem = problem.with_status(self.null[problem.argument])
        return super().refuse(machine, problem)

    def home(self, header: str) -> Header[Npu, Status]:
        return Header(OPAPI, f"aclnnop/{header}")

    def executor_for(self, npu: Npu, values: Sequence[Any]) -> Executor:
        given: list[Descriptor] = []
        key, plans = self._signature(values, given), npu.plans
        if (plan := plans.get(key)) is None:
            plan = Plan(npu.soc, npu.cann, bool(npu.options[aclSysParamOpt.ACL_OPT_DETERMINISTIC]))
            plan.find_communicator = lambda name: named(npu, name, npu.current_device())
            plan.pytorch_random = npu.pytorch_random
            self.planner(plan, *self.arguments_for(plan, values))
            if plan.steps and npu.soc.family in self.reserves:
                plan.reserve()
            plan.findings += map(tiles.misread, tiles.taken_for_plain(plan))
            # The signature differs if the body changed the caller's descriptors.
            if plan.reusable and self._signature(values, []) == key:
                if len(plans) >= _REMEMBERED_PLANS:
                    plans.clear()
                plans[key] = plan
        return Executor(self.operator, plan, given)

    def _signature(self, values: Sequence[Any], given: list[Descriptor]) -> object:
        key: list[object] = [self]
        for value in values:
            if isinstance(value, Descriptor):
                key.append(value.signature(given))
            else:
                key.append(value.hex() if type(value) is float else value)
        return tuple(key)

    def arguments_for(self, plan: Plan, values: Sequence[Any]) -> list[Any]:
        """What the body gets, once it has passed the checks that the annotations call for."""
        arguments = list(values)
        any_type = self.empty_first and any(
            role and role.reads and isinstance(value, Tensor) and not value.size
            for role, value in zip(self.roles.values(), values, strict=True)
        )
        for at, (name, role) in enumerate(self.roles.items()):
            if role is None or values[at] is None:
                continue
            descriptor = arguments[at] = values[at].as_argument(name, plan.arguments)
            members = [descriptor]
            if isinstance(descriptor, TensorList | ScalarList):
                members = descriptor.members = _members(
                    descriptor, plan.arguments, self.null_member
                )
            for member in members:
                if role.dtypes and not any_type:
                    self._require_type(plan, member, role.dtypes, role.unchecked)
                if isinstance(member, Tensor):
                    _require_sensible(member, listed=bool(role.dtypes))
                    if role.reads:
                        plan.reads.append(member.place)
                    if role.writes:
                        plan.writes.append(member.place)
        return arguments

    def _require_type(
        self, plan: Plan, member: Tensor | Scalar, dtypes: DTypes, unchecked: DTypes | None
    ) -> None:
        if unchecked and member.dtype in unchecked.by_family[plan.soc.family]:
            with plan.found_at_launch(Status.ACLNN_ERR_INNER):
                dtypes.require(member, plan.soc, self.families)
        else:
            dtypes.require(member, plan.soc, self.families)

    @property
    def leading(self) -> str:
        """The first tensor argument that has a list of types."""
        tensors = (p.name for p in self.inputs if "aclTensor" in p.type.spelling)
        return next(name for name in tensors if (role := self.roles[name]) and role.dtypes)

    @property
    def needs_ranks(self) -> bool:
        """Whether it takes a communicator's name."""
        texts = (p.name for p in self.inputs if p.type.spelling == "const char*")
        return not {"group", "groupEp"}.isdisjoint(texts)

    def require_offered(self, npu: Npu) -> None:
        """By this chip and this release."""
        soc = npu.soc
        if soc.family not in self.families:
            havers = ", ".join(family.value for family in Family if family in self.families)
            if soc.family in self.refusing:
                reason = f"{soc.name} lacks {self.operator}; these families have it: {havers}"
                raise Problem.of(Rule.NOT_SUPPORTED, reason, status=self.absent)
            reason = f"the vendor lists {self.operator} for {havers}, and not for {soc.name}"
            npu.report(Problem.of(Rule.UNLISTED_CHIP, reason))
        if self.operator in SINCE and (later := npu.cann.lacks(self.operator)):
            reason = f"{self.operator} needs {later}: it runs here, but {npu.cann} lacks it"
            npu.report(Problem.of(Rule.LATER_RELEASE, reason))

    def _run(self, npu: Npu, *values: Any) -> tuple[int, Executor]:
        self.require_offered(npu)
        executor = self.executor_for(npu, values)
        for problem in executor.plan.findings:
            npu.report(problem)
        if npu.observers.planned:
            npu.planned(executor.plan.describe)
        if executor.plan.at_once:
            executor.run_on_host(npu)
        return executor.plan.workspace_size, npu.create(executor)


def _members(
    listed: TensorList | ScalarList, earlier: list[Descriptor], null: Status | None
) -> list[Any]:
    members = []
    for at, member in enumerate(listed.values):
        name = f"{listed.name}[{at}]"
        if member is None:
            raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required", status=null)
        member.require_alive(name)
        members.append(member.as_argument(name, earlier))
    return members


def _role_in(annotation: object) -> Role | None:
    described, *extras = typing.get_args(annotation) or (annotation,)
    if typing.get_origin(described) is Annotated:  # an alias, made optional
        return _role_in(described)
    role = next((extra for extra in extras if isinstance(extra, Role)), None)
    if role is None and isinstance(described, type) and issubclass(described, Descriptor):
        raise TypeError(f"an {described.c_type} needs In, Out or InOut in its annotation")
    return role


def _require_sensible(tensor: Tensor, listed: bool) -> None:
    """What the vendor's pages demand of every tensor, though its code mostly does not look."""
    name, shape, strides = tensor.name, tensor.shape, tensor.strides
    if tensor.dtype not in NUMPY and not (listed and tensor.dtype in (I4, F4_E2M1)):
        raise Problem(
            Rule.DTYPE_UNSUPPORTED, name, tensor.dtype, "which this operator does not take"
        )
    if not isinstance(tensor.format, aclFormat):
        raise not_a_member(f"{name}'s format", tensor.format, aclFormat)
    if min((0, tensor.offset, *shape, *strides)) < 0:
        part, value = next(
            (part, value)
            for part, value in (("shape", shape), ("stride", strides), ("offset", (tensor.offset,)))
            if min((0, *value)) < 0
        )
        raise Problem(Rule.INVALID_VALUE, f"{name}'s {part}", value, "but may not be negative")
    if (size := tensor.size) and max(size, tensor.offset + span(shape, strides)) > _MAX_BYTES // 16:
        reason = "which with its strides and offset is larger than any memory"
        raise Problem(Rule.INVALID_VALUE, f"{name}'s shape", shape, reason)


class PhaseTwo(Function):
    def __init__(self, first: PhaseOne) -> None:
        self.first, self.operator = first, first.operator
        super().__init__(first.declared_in, first.operator, _launch, _LAUNCH_PARAMETERS)
        self.__module__ = first.__module__

    def abandon(self, machine: Machine, values: Sequence[Any]) -> None:
        if not (executor := values[2]).repeatable:
            machine.destroy(executor)


def _launch(
    npu: Npu, workspace: Pointer, workspaceSize: UInt64, executor: Executor, stream: Stream | None
) -> None:
    """Queue the planned work on a stream."""
    executor.run(npu, workspace, workspaceSize, stream)


_LAUNCH_PARAMETERS = parameters_of(_launch)


def phase_one(
    header: str,
    on: Iterable[Family] = USUAL,
    exclusive: bool | Iterable[Family] = False,
    null: Status | Mapping[str, Status] | None = None,
    reserves: Iterable[Family] = (),
    absent: Status | None = None,
    empty_first: bool = False,
    null_on: Iterable[Family] = Family,
    null_member: Status | None = None,
) -> Callable[[Body], PhaseOneCall]:
    """Declare `aclnnXxxGetWorkspaceSize` and the `aclnnXxx` that runs it, in `aclnnop/<header>`.

    `on` has the families that its page lists. On the others it runs with a note, unless it is
    `exclusive`: the vendor's code refuses them, or it is a fused kernel that they never had.
    That may also be the families that refuse it, if only some do. `absent` is their status,
    if that is not the usual one.
    `null` is its status for a NULL argument, or for those named, if that is not the usual one.
    `null_on` has the families that give it. `null_member` is the status for a NULL in a list.
    `reserves` has the families on which its tiling asks for the system workspace, whenever
    anything runs.
    With `empty_first`, no type is tested if an input is empty, and the body must return at once.
    """

    def declare(body: Body) -> PhaseOneCall:
        first = PhaseOne(
            body, header, on, exclusive, null, reserves, absent, empty_first, null_on, null_member
        )
        return PhaseTwo(first).first

    return declare
