"""How many cores operators may use. A stream's limit comes first, then its device's."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.chips import cores_of
from aclnn_emu.vendor.resources import aclrtDevResLimitType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int32, UInt32, not_a_member
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Core = aclrtDevResLimitType

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtSetDeviceResLimit(npu: Npu, deviceId: Int32, type: Core | int, value: UInt32) -> None:
    """Keep a limit for the queries to give. No effect here on results or workspaces."""
    _set(npu, _opened(npu, deviceId), type, value)


@acl_rt.entry_point(outs="value")
def aclrtGetDeviceResLimit(npu: Npu, deviceId: Int32, type: Core | int) -> UInt32:
    """A device's limit, or else all the chip's cores of that type."""
    return _limit(npu, type, _opened(npu, deviceId))


@acl_rt.entry_point()
def aclrtResetDeviceResLimit(npu: Npu, deviceId: Int32) -> None:
    """Lift a device's limits."""
    npu.core_limits.pop(_opened(npu, deviceId), None)


@acl_rt.entry_point()
def aclrtSetStreamResLimit(
    npu: Npu, stream: Stream | None, type: Core | int, value: UInt32
) -> None:
    """Keep a limit for the queries to give. No effect here on results or workspaces."""
    _set(npu, _named(npu, stream), type, value)


@acl_rt.entry_point(outs="value")
def aclrtGetStreamResLimit(npu: Npu, stream: Stream | None, type: Core | int) -> UInt32:
    """A stream's limit, or else its device's."""
    stream = _named(npu, stream)
    return _limit(npu, type, stream, stream.device)


@acl_rt.entry_point()
def aclrtResetStreamResLimit(npu: Npu, stream: Stream | None) -> None:
    """Lift a stream's limits."""
    npu.core_limits.pop(_named(npu, stream), None)


@acl_rt.entry_point()
def aclrtUseStreamResInCurrentThread(npu: Npu, stream: Stream | None) -> None:
    """Make a stream's limits this thread's."""
    npu.thread.limited_by = _named(npu, stream)


@acl_rt.entry_point()
def aclrtUnuseStreamResInCurrentThread(npu: Npu, stream: Stream | None) -> None:
    """Undo that, if this is the stream in use."""
    if npu.thread.limited_by is _named(npu, stream):
        npu.thread.limited_by = None


@acl_rt.entry_point(outs="value")
def aclrtGetResInCurrentThread(npu: Npu, type: Core | int) -> UInt32:
    """The limit of the stream that this thread uses, or else of its device."""
    device, stream = npu.context().device, npu.thread.limited_by
    return _limit(npu, type, stream if stream and not stream.ended else device, device)


def _opened(npu: Npu, index: int) -> Device:
    device = npu.numbered("deviceId", index)
    if all(context.device is not device for context in npu.contexts):
        reason, status = "which is not open", Status.ACL_ERROR_RT_DEV_SETUP_ERROR
        fix = f"Call aclrtSetDevice({index}) before $call."
        raise Problem(Rule.NO_CONTEXT, "deviceId", index, reason, status=status, fix=fix)
    return device


def _named(npu: Npu, stream: Stream | None) -> Stream:
    return stream or npu.context().default_stream


def _limit(npu: Npu, core: int, *holders: Device | Stream) -> int:
    if not isinstance(core, Core):
        raise not_a_member("type", core, Core).with_status(_INVALID)
    for holder in holders:
        if core in (limits := npu.core_limits.get(holder, {})):
            return limits[core]
    return cores_of(npu.soc)[core]


def _set(npu: Npu, holder: Device | Stream, core: int, value: int) -> None:
    if value > (most := _limit(npu, core)):
        reason = f"but {npu.soc.name} has {most} such cores"
        raise Problem(Rule.INVALID_VALUE, "value", value, reason, status=_INVALID)
    npu.core_limits.setdefault(holder, {})[core] = value
