"""The tasks that steer a built model: labels, and the activation of one stream by another."""

import operator
from typing import Annotated, Any

from aclnn_emu.control.building import BuiltModel, Place, model_of
from aclnn_emu.control.values import word
from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.control import aclrtCompareDataType, aclrtCondition
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import ArrayOf, Pointer, Size, UInt32, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Use
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID, _INTERNAL = Status.ACL_ERROR_RT_PARAM_INVALID, Status.ACL_ERROR_RT_INTERNAL_ERROR
_MOST_LABELS = 65535
_COMPARISONS = (operator.eq, operator.ne, operator.gt, operator.ge, operator.lt, operator.le)


class Label(Resource):
    c_type = "aclrtLabel"
    place: Place | None = None
    is_listed = False


class LabelList(Resource):
    c_type = "aclrtLabelList"

    def __init__(self, labels: tuple[Label, ...]) -> None:
        self.labels = labels


@acl_rt.entry_point(outs="label")
def aclrtCreateLabel(npu: Npu) -> Label:
    """A label, which is yet to be put in a list and given a place."""
    npu.context()
    return npu.create(Label())


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyLabel(npu: Npu, label: Label) -> None:
    """Destroy a label."""
    npu.destroy(label)


@acl_rt.entry_point(outs="labelList")
def aclrtCreateLabelList(
    npu: Npu, labels: Annotated[Any, ArrayOf(Label, "num", _MOST_LABELS, const=False)], num: Size
) -> LabelList:
    """The labels among which aclrtSwitchLabelByIndex chooses."""
    if labels is None:
        raise Problem(Rule.NULL_ARGUMENT, "labels", None, "but must be an array")
    if not 0 < num <= _MOST_LABELS:
        reason = f"but must be 1 to {_MOST_LABELS}"
        raise Problem(Rule.INVALID_VALUE, "num", num, reason, status=_INVALID)
    npu.context()
    for label in labels:
        label.is_listed = True
    return npu.create(LabelList(labels))


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyLabelList(npu: Npu, labelList: LabelList) -> None:
    """Destroy a list, and not its labels."""
    npu.destroy(labelList)


@acl_rt.entry_point()
def aclrtSetLabel(npu: Npu, label: Label, stream: Stream) -> None:
    """Put the label before the next task of a stream that is bound to a model."""
    model_of(npu, "stream", stream)
    if label.place or not label.is_listed:
        reason = "which already has a place" if label.place else "which is in no list"
        fix = "Call aclrtCreateLabelList, and then $call once for each label."
        raise Problem(Rule.INVALID_VALUE, "label", label.label, reason, status=_INTERNAL, fix=fix)
    label.place = stream, len(stream.kept or ())


@acl_rt.entry_point()
def aclrtSwitchLabelByIndex(
    npu: Npu, ptr: Pointer, maxValue: UInt32, labelList: LabelList, stream: Stream
) -> None:
    """Go on at the label whose index is the uint32 at ptr, or at the last if that is too large."""
    index, model = word(npu, "ptr", Use.READ, ptr, "u4"), model_of(npu, "stream", stream)
    if not 0 < maxValue <= len(labelList.labels):
        reason = f"but the list has {len(labelList.labels)} labels"
        raise Problem(Rule.INVALID_VALUE, "maxValue", maxValue, reason, status=_INVALID)
    call = npu.call

    def choose(onward: Place, number: int) -> list[Place]:
        label = labelList.labels[min(number, maxValue - 1)]
        if label.place and label.place[0].model is model:
            return [label.place]
        reason, fix = f"{label.label} has no place in the model", "Call aclrtSetLabel for it."
        npu.report(Problem.of(Rule.INVALID_VALUE, reason, earlier=label.made, fix=fix), call)
        return []

    model.add_jump(stream, (index,), choose)


def _shared_model(npu: Npu, name: str, other: Stream, stream: Stream) -> BuiltModel:
    model = model_of(npu, "stream", stream)
    if model_of(npu, name, other) is not model:
        reason, status = "which is bound to another model", Status.ACL_ERROR_RT_STREAM_MODEL
        raise Problem(Rule.INVALID_VALUE, name, other, reason, status=status)
    return model


@acl_rt.entry_point()
def aclrtActiveStream(npu: Npu, activeStream: Stream, stream: Stream) -> None:
    """Start another stream of the model from its first task. This one goes on too."""
    model = _shared_model(npu, "activeStream", activeStream, stream)
    model.add_jump(stream, (), lambda onward: [onward, (activeStream, 0)])


@acl_rt.entry_point()
def aclrtSwitchStream(
    npu: Npu,
    leftValue: Pointer,
    cond: aclrtCondition | int,
    rightValue: Pointer,
    dataType: aclrtCompareDataType | int,
    trueStream: Stream,
    falseStream: Stream | None,
    stream: Stream,
) -> None:
    """If the two numbers in device memory compare so, start trueStream and stop this one."""
    if falseStream:
        raise Problem(Rule.INVALID_VALUE, "falseStream", falseStream, "but must be NULL")
    if not isinstance(cond, aclrtCondition):
        raise not_a_member("cond", cond, aclrtCondition).with_status(_INVALID)
    if not isinstance(dataType, aclrtCompareDataType):
        raise not_a_member("dataType", dataType, aclrtCompareDataType).with_status(_INVALID)
    dtype, holds = ("i4", "i8")[dataType], _COMPARISONS[cond]
    left = word(npu, "leftValue", Use.READ, leftValue, dtype)
    right = word(npu, "rightValue", Use.READ, rightValue, dtype)
    _shared_model(npu, "trueStream", trueStream, stream).add_jump(
        stream, (left, right), lambda onward, a, b: [(trueStream, 0) if holds(a, b) else onward]
    )
