"""Conditional tasks of a captured model: if, while and switch, on a word of device memory."""

import itertools
import struct
from typing import Annotated, Any

import numpy as np

from aclnn_emu.control.values import word, writing
from aclnn_emu.device.libraries import acl_rt, invalid_in_runtime
from aclnn_emu.device.machine import Model, Npu, Stream
from aclnn_emu.runtime.graphs import Mode, begin_capture, capture_of, named, require_here
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.control import (
    aclmdlRICondHandleFlag,
    aclmdlRICondTaskParams,
    aclmdlRICondTaskType,
)
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CType, Pointer, UInt32, Untyped, c_type
from emu_core.control import loops
from emu_core.device.access import Access, Use
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.device.replay import again
from emu_core.device.streams import Kind, Steps, Task, nothing, scripted
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address

_IF, _WHILE, _SWITCH = aclmdlRICondTaskType
_MOST_BRANCHES = {_IF: 2, _WHILE: 1, _SWITCH: 2048}
"""Each branch takes a stream, of which a device has no more than that."""
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


class Condition(Resource):
    c_type = "aclmdlRICondHandle"
    implicit = True

    def __init__(self, model: Model, value: Access) -> None:
        self.model, self.value = model, value
        self.branches: list[Model] = []

    def task(self, npu: Npu, kind: aclmdlRICondTaskType, captured: Stream) -> Task:
        lane = self.model.new_branch(captured, f"the test of {self.label}")
        test = Task(Kind.KERNEL, npu.call, (self.value,), nothing)

        def script(task: Task) -> Steps:
            assert task.stream
            lane.launcher = launcher = task.stream.launcher or task.stream
            for turn in itertools.count():
                if turn >= loops.MOST_TURNS:
                    yield None
                lane.follow(dict(task.after))
                npu.scheduler.enqueue(lane, again(test, task.call))
                yield lane.now()
                npu.scheduler.run_up_to(task)
                value = self.value.array().item()
                if (chosen := value if kind is _SWITCH else int(not value)) >= len(self.branches):
                    return
                yield self.branches[chosen].expand(npu, dict(task.after), launcher, task.call)
                if kind is not _WHILE:
                    return

        fix = "Have the body of the loop set its condition to 0."
        return scripted(npu.call, script, loops.ENDLESS, fix)


@acl_rt.entry_point(outs="handle")
def aclmdlRICondHandleCreate(
    npu: Npu, modelRI: Model, defaultLaunchValue: UInt32, flag: aclmdlRICondHandleFlag | int
) -> Condition:
    """A condition that starts as 0. With the flag, each launch first sets it to the default."""
    if flag not in (0, 1):
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0 or 1", status=_INVALID)
    if modelRI not in npu.models.values():
        reason, fix = "which is not being captured", "Pass what aclmdlRICaptureGetInfo gives."
        raise Problem(
            Rule.STREAM_CAPTURE, "modelRI", modelRI.label, reason, status=_INVALID, fix=fix
        )
    require_here(npu, modelRI)
    npu.require_chip(NEWER)
    address = npu.allocate(modelRI.context.device, 8, 8)
    target = word(npu, "the condition", Use.WRITE, address, np.uint64)
    npu.scheduler.run_on_host(writing(npu, target, 0))
    if flag:
        modelRI.root.prologue.append(writing(npu, target, defaultLaunchValue))
    condition = npu.create(Condition(modelRI, target._replace(use=Use.READ)))
    modelRI.root.owned += [condition, target.allocation]
    return condition


@acl_rt.entry_point(outs="ptr")
def aclmdlRICondHandleGetCondPtr(
    npu: Npu, handle: Condition
) -> Annotated[Address, Untyped("uint64_t*")]:
    """The device memory that holds the condition. It ends with the model."""
    npu.context()
    return handle.value.address


class _ConditionalTask(CType):
    spelling, code = "aclmdlRICondTaskParams", "24s"
    _FIELDS = tuple(map(c_type, (Condition | None, aclmdlRICondTaskType | int, UInt32, Pointer)))

    def from_c(self, raw: bytes) -> aclmdlRICondTaskParams:
        return aclmdlRICondTaskParams(*struct.unpack("PiIP", raw))

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        value = aclmdlRICondTaskParams(None, 0, 0, None) if value is None else value
        if not isinstance(value, aclmdlRICondTaskParams):
            raise self.wrong_type(name, value, "a struct")
        fields = zip(self._FIELDS, value._fields, value, strict=True)
        return [kind.accept(machine, f"{name}.{own}", item) for kind, own, item in fields]


@acl_rt.entry_point()
def aclmdlRIAddCondTask(
    npu: Npu, params: Annotated[Any, _ConditionalTask()], stream: Stream | None, flags: UInt32
) -> None:
    """Capture a conditional task, and put an empty model for each branch in params.modelRIArray.

    IF runs the first branch unless the value is 0, and else any second. WHILE runs its one until
    the value is 0. SWITCH runs the branch with that index, if there is one.
    """
    stream, (condition, kind, size, array) = named(npu, stream), params
    if kind not in _MOST_BRANCHES:
        raise invalid_in_runtime("params.type", kind, "which is no member of aclmdlRICondTaskType")
    if not 0 < size <= _MOST_BRANCHES[kind]:
        raise invalid_in_runtime(
            "params.size", size, f"but {kind.name} takes 1 to {_MOST_BRANCHES[kind]}"
        )
    if flags:
        raise invalid_in_runtime("flags", flags, "but must be 0")
    if not condition or not array:
        name = "params.modelRIArray" if condition else "params.handle"
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but is needed", status=_INVALID)
    npu.memory.require_host("params.modelRIArray", array, 8 * size, write=True)
    if condition.branches:
        raise invalid_in_runtime(
            "params.handle", condition.label, "which another conditional task has"
        )
    model = npu.models[capture_of(npu, npu.own_stream(stream))]
    if model is not condition.model:
        raise invalid_in_runtime(
            "params.handle", condition.label, "which was made for another model"
        )
    npu.enqueue(stream, condition.task(npu, kind, stream))
    condition.branches = [npu.add_model(Model(model.context, model)) for _ in range(size)]
    model.root.owned += condition.branches
    pages.write(array, struct.pack(f"{size}P", *map(int, condition.branches)))


@acl_rt.entry_point()
def aclmdlRICaptureToModelRIBegin(
    npu: Npu, stream: Stream | None, modelRI: Model, mode: Mode | int
) -> None:
    """Capture a branch of a conditional task, up to aclmdlRICaptureEnd."""
    if not modelRI.parent:
        raise invalid_in_runtime(
            "modelRI", modelRI.label, "which is no branch from aclmdlRIAddCondTask"
        )
    require_here(npu, modelRI)
    if modelRI.is_complete or modelRI in npu.models.values():
        reason, status = "which has been captured before", Status.ACL_ERROR_RT_MODEL_CAPTURED
        fix = "Capture each branch once."
        raise Problem(Rule.STREAM_CAPTURE, "modelRI", modelRI.label, reason, status=status, fix=fix)
    begin_capture(npu, stream, mode, modelRI)
