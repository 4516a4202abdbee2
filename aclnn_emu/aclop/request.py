"""One call of a single operator: checking it against its adapter, planning it and running it."""

import contextlib
import ctypes
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from aclnn_emu.aclop.declare import Adapter, Argument, Known, OpPlan, Port, adapters, assign
from aclnn_emu.aclop.launch import Launch, download
from aclnn_emu.aclop.objects import Attribute, DataBuffer, Description
from aclnn_emu.aclop.storage import Stored, packing_of
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.planning import require
from aclnn_emu.torch_npu.stubs import why_here
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import NUMPY
from aclnn_emu.vendor.enums import aclCompileOpt, aclDataType, aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.calls.c_types import not_a_member
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_MAX_RANK, _MAX_ELEMENTS = 25, 2**52
_REMEMBERED_PLANS = 1024
_FAMILIES = frozenset(Family)
# Not the usual status for this rule, which torch_npu prints and ignores.
_GAP = Status.ACL_ERROR_API_NOT_SUPPORT

_Planned = tuple[OpPlan, dict[int, Stored]]
_plans: WeakKeyDictionary[Npu, dict[object, _Planned]] = WeakKeyDictionary()


def adapter_for(operator: str) -> Adapter:
    remark = why_here()
    if found := adapters().get(operator):
        return found
    reason = f"the single operator {operator} is not emulated, and there is no graph compiler"
    raise Problem.of(Rule.NOT_EMULATED, reason + remark, status=_GAP)


class Request:
    """A tensor's place is its position among the inputs and then the outputs."""

    def __init__(
        self,
        npu: Npu,
        operator: str,
        inputs: Sequence[Description],
        outputs: Sequence[Description],
        attributes: Mapping[str, Attribute],
    ) -> None:
        self._npu, self._adapter = npu, adapter_for(operator)
        self._described = (*inputs, *outputs)
        self._ports: dict[int, Port] = {}
        self._names: dict[int, str] = {}
        with self._refusing():
            ports = assign(self._adapter.inputs, inputs, "numInputs")
            ports += assign(self._adapter.outputs, outputs, "numOutputs")
            for place, port in enumerate(ports):
                if port:
                    number = f"[{place - ports.index(port)}]" if port.many else ""
                    self._ports[place], self._names[place] = port, port.name + number
            self._settings = self._adapter.settings(attributes)

    @contextlib.contextmanager
    def _refusing(self, status: Status = Status.ACL_ERROR_GE_FAILURE) -> Iterator[None]:
        """The graph compiler has one status for whatever it cannot build."""
        try:
            yield
        except Problem as problem:
            if problem.argument:
                problem.argument = f"{self._adapter.name}.{problem.argument}"
            problem.tensors = {name: str(self._described[at]) for at, name in self._names.items()}
            raise problem.with_status(
                _GAP if problem.rule is Rule.NOT_EMULATED else status
            ) from None

    def compile(self) -> None:
        """Check all that can be known with no buffers."""
        known = [at for at, port in self._ports.items() if isinstance(port.role, Known)]
        fixed = all(min(each.shape, default=0) >= 0 for each in self._described)
        if fixed and all(self._described[at].constant for at in known):
            values = {at: self._on_host(at, self._stored(at), None) for at in known}
            self._planned(values, self._npu.numbered("device", 0))

    def run(self, buffers: Sequence[DataBuffer], stream: Stream) -> dict[int, tuple[int, ...]]:
        """Queue the operator. The result has the true shape of each output, by its place."""
        npu, data, known = self._npu, dict[int, Any](), {}
        for place, port in self._ports.items():
            described, data[place] = self._described[place], int(buffers[place].data)
            if not port.role.reads:
                continue
            if described.constant or described.is_on_host:
                data[place] = self._on_host(place, self._stored(place), buffers[place])
            if isinstance(port.role, Known):
                known[place] = self._values(place, data[place], buffers[place], stream)
        plan, stored = self._planned(known, stream.device)
        for place, each in stored.items():
            if type(data[place]) is int:
                self._require_room(place, each, buffers[place].size)
        for problem in plan.findings:
            npu.report(problem)
        if npu.observers.planned:
            npu.planned(plan.describe)
        changed = {}
        if plan.steps:
            launch = Launch(self._adapter.name, plan, stored, data)
            launch.queue(npu, stream)
            changed = launch.wait_for_shapes(npu, stream) if plan.sizing else {}
        return {
            place: changed.get(self._names[place], each.argument.shape)
            for place, each in stored.items()
            if self._ports[place].role.writes
        }

    def _stored(self, place: int) -> Stored:
        described, name, role = self._described[place], self._names[place], self._ports[place].role
        with self._refusing():
            if not isinstance(described.dtype, aclDataType) or described.dtype not in NUMPY:
                reason = "which this operator does not take"
                raise Problem(Rule.DTYPE_UNSUPPORTED, name, described.dtype, reason)
            for format in (described.format, described.storage_format):
                if not isinstance(format, aclFormat):
                    raise not_a_member(f"{name}'s format", format, aclFormat)
            argument = Argument.of(described, name, place)
            require.rank(argument, most=_MAX_RANK)
            for shape in (described.shape, described.storage_shape):
                fits = math.prod(max(extent, 1) for extent in shape) <= _MAX_ELEMENTS
                require.value(f"{name}'s shape", shape, fits, "which is larger than any memory")
            if role.reads:
                require.shape_rule(argument, not argument.is_open, "but an input's must be known")
            else:
                require.emulated(f"{name}'s placement", "the host", not described.is_on_host)
            if role.dtypes:
                role.dtypes.require(argument, self._npu.soc, _FAMILIES)
            return Stored(argument, packing_of(name, described))

    def _require_room(self, place: int, stored: Stored, size: int) -> None:
        if size < stored.nbytes:
            reason = f"but {self._described[place]} takes {stored.nbytes} bytes"
            with self._refusing(Status.ACL_ERROR_GE_PARAM_INVALID):
                name = f"{self._names[place]}'s buffer size"
                raise Problem(Rule.OUT_OF_BOUNDS, name, size, reason)

    def _on_host(self, place: int, stored: Stored, buffer: DataBuffer | None) -> Array:
        """A copy, since the caller may reuse its memory when the call returns."""
        data = self._described[place].constant or b""
        self._require_room(place, stored, len(data) if data or not buffer else buffer.size)
        if buffer and not data and stored.nbytes:
            with self._refusing(Status.ACL_ERROR_INVALID_PARAM):
                self._npu.memory.require_host(self._names[place], buffer.data, stored.nbytes)
            data = ctypes.string_at(buffer.data, stored.nbytes)
        values = np.frombuffer(data[: stored.nbytes], NUMPY[stored.argument.dtype])
        return np.array(_plain(stored, values), order="C")

    def _values(self, place: int, data: Array | int, buffer: DataBuffer, stream: Stream) -> Array:
        if not isinstance(data, int):
            return data
        self._require_room(place, stored := self._stored(place), buffer.size)
        if not stored.nbytes:
            return np.zeros(stored.argument.shape, NUMPY[stored.argument.dtype])
        name = f"{self._adapter.name}.{self._names[place]}"
        return _plain(stored, download(self._npu, stream, name, stored, data))

    def _planned(self, known: Mapping[int, Array], device: Device) -> _Planned:
        hf32 = self._npu.compile_options.get(aclCompileOpt.ACL_ALLOW_HF32, "10")
        values = tuple(each.tobytes() for each in known.values())
        key = (self._adapter, self._described, repr(self._settings), values, hf32, device)
        plans = _plans.setdefault(self._npu, {})
        if key not in plans:
            if len(plans) >= _REMEMBERED_PLANS:
                plans.clear()
            plans[key] = self._plan(known, hf32, device)
        return plans[key]

    def _plan(self, known: Mapping[int, Array], hf32: str, device: Device) -> _Planned:
        adapter, plan = self._adapter, OpPlan(self._npu.soc, self._npu.cann)
        plan.hf32, plan.device, plan.overflowed = hf32, device, self._npu.overflowed
        plan.draws = self._npu.draws
        stored = {place: self._stored(place) for place in self._ports}
        given: dict[str, Any] = {
            port.name: [] if port.many else None for port in adapter.inputs + adapter.outputs
        }
        with self._refusing():
            for place, port in self._ports.items():
                if isinstance(port.role, Known):
                    given[port.name] = port.role.read(port.name, known[place])
                elif port.many:
                    given[port.name].append(stored[place].argument)
                else:
                    given[port.name] = stored[place].argument
            try:
                adapter.body(plan, **given, **self._settings)
            except Problem as problem:  # a shape that is yet to be inferred breaks no rule
                _require_inferred([s for s in stored.values() if _is_about(problem, s.argument)])
                raise
            _require_inferred(list(stored.values()))
        plan.waive_workspace()  # which the graph compiler's executor allocates for itself
        return plan, stored


def _is_about(problem: Problem, argument: Argument) -> bool:
    return problem.argument == f"{argument.name}'s shape"


def _require_inferred(stored: Sequence[Stored]) -> None:
    for argument, packing in stored:
        left_open = argument.is_open or (packing and min(packing.shape, default=0) < 0)
        require.emulated(f"{argument.name}'s shape", argument.described.shape, not left_open)


def _plain(stored: Stored, values: Array) -> Array:
    return stored.packing.unpack(values) if stored.packing else values.reshape(stored.shape)
