"""Devices and contexts."""

from typing import Annotated

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Context, Npu, Stream, Timeout
from aclnn_emu.vendor.chips import USUAL
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import MUST_BE_NULL, Int32, UInt32
from emu_core.calls.purposes import RELEASE, SELECT, WAIT
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


@acl_rt.entry_point(outs="count")
def aclrtGetDeviceCount(npu: Npu) -> UInt32:
    """How many devices there are, less those that ASCEND_RT_VISIBLE_DEVICES hides."""
    npu.require_devices()
    return len(npu.devices)


@acl_rt.entry_point(to=SELECT)
def aclrtSetDevice(npu: Npu, deviceId: Int32) -> None:
    """Make a device's default context current on this thread."""
    npu.select(npu.numbered("deviceId", deviceId))


@acl_rt.entry_point(outs="deviceId")
def aclrtGetDevice(npu: Npu) -> Int32:
    """This thread's device."""
    return npu.context().device.index


@acl_rt.entry_point(to=RELEASE)
def aclrtResetDevice(npu: Npu, deviceId: Int32) -> None:
    """Answer one aclrtSetDevice. The last waits for the default context and destroys it."""
    device = _selected(npu, deviceId)
    npu.selections[device] -= 1
    if not npu.selections[device]:
        npu.drop_context(npu.default_contexts.pop(device))


@acl_rt.entry_point(to=RELEASE)
def aclrtResetDeviceForce(npu: Npu, deviceId: Int32) -> None:
    """Destroy the default context, however often the device was set."""
    device = _selected(npu, deviceId)
    npu.selections[device] = 0
    npu.drop_context(npu.default_contexts.pop(device))


def _selected(npu: Npu, index: int) -> Device:
    device = npu.numbered("deviceId", index)
    if not npu.selections[device]:
        reason = "which has been reset as often as it was set"
        status = Status.ACL_ERROR_RT_CONTEXT_RELEASE_ERROR
        raise Problem(Rule.INIT_ORDER, "deviceId", index, reason, status=status)
    return device


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeDevice(npu: Npu) -> None:
    """Wait for all the work of this thread's context, and not for the device's other contexts."""
    npu.wait_for_context()


@acl_rt.entry_point(to=WAIT)
def aclrtSynchronizeDeviceWithTimeout(npu: Npu, timeout: Int32) -> None:
    """Wait for the current context, for at most `timeout` milliseconds (-1: no limit)."""
    npu.wait_for_context(timeout_of(timeout))


def timeout_of(ms: int, status: Status = Status.ACL_ERROR_RT_STREAM_SYNC_TIMEOUT) -> Timeout | None:
    if ms < 1 and ms != -1:
        reason, invalid = "but must be 1 ms or more, or -1", Status.ACL_ERROR_RT_PARAM_INVALID
        raise Problem(Rule.INVALID_VALUE, "timeout", ms, reason, status=invalid)
    return Timeout(ms, status) if ms > 0 else None


@acl_rt.entry_point(outs="canAccessPeer", at=0)
def aclrtDeviceCanAccessPeer(npu: Npu, deviceId: Int32, peerDeviceId: Int32) -> Int32:
    """Whether one device can exchange data with another. Here any two can."""
    _pair(npu, deviceId, peerDeviceId)
    return 1


@acl_rt.entry_point()
def aclrtDeviceEnablePeerAccess(npu: Npu, peerDeviceId: Int32, flags: UInt32) -> None:
    """Allow copies between this thread's device and another, and its kernels to reach that one."""
    if flags:
        status = Status.ACL_ERROR_FEATURE_UNSUPPORTED
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must be 0", status=status)
    npu.peers.add(_pair(npu, npu.context().device.index, peerDeviceId))


@acl_rt.entry_point()
def aclrtDeviceDisablePeerAccess(npu: Npu, peerDeviceId: Int32) -> None:
    """Undo aclrtDeviceEnablePeerAccess."""
    npu.peers.discard(_pair(npu, npu.context().device.index, peerDeviceId))
    npu.located.clear()  # remembered launches may have reached the peer


@acl_rt.entry_point(outs="status")
def aclrtDevicePeerAccessStatus(npu: Npu, deviceId: Int32, peerDeviceId: Int32) -> Int32:
    """Whether the one has enabled access to the other."""
    return int(_pair(npu, deviceId, peerDeviceId) in npu.peers)


def _pair(npu: Npu, index: int, peer: int) -> tuple[Device, Device]:
    if index == peer:
        raise Problem(Rule.INVALID_VALUE, "peerDeviceId", peer, "but a device is not its own peer")
    npu.require_chip(USUAL)
    return npu.numbered("deviceId", index), npu.numbered("peerDeviceId", peer)


@acl_rt.entry_point(outs="context", at=0)
def aclrtCreateContext(npu: Npu, deviceId: Int32) -> Context:
    """Create a context and make it current on this thread."""
    npu.thread.context = npu.new_context(npu.numbered("deviceId", deviceId))
    return npu.thread.context


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyContext(npu: Npu, context: Context) -> None:
    """Wait for a created context's work, and destroy it with its streams and events."""
    if context is npu.default_contexts.get(context.device):
        reason = "a device's default context, which only aclrtResetDevice destroys"
        status = Status.ACL_ERROR_RT_CONTEXT_NULL
        fix = "Call aclrtResetDevice instead."
        raise Problem(Rule.WRONG_HANDLE, "context", context.label, reason, status=status, fix=fix)
    npu.drop_context(context)


@acl_rt.entry_point(to=SELECT)
def aclrtSetCurrentContext(npu: Npu, context: Context) -> None:
    """Make a context current on this thread."""
    npu.thread.context = context


@acl_rt.entry_point(outs="context")
def aclrtGetCurrentContext(npu: Npu) -> Context:
    """This thread's context."""
    return npu.context()


@acl_rt.entry_point(outs="flags active")
def aclrtGetPrimaryCtxState(
    npu: Npu, deviceId: Int32
) -> tuple[Annotated[UInt32, MUST_BE_NULL], Int32]:
    """Whether a device's default context exists. From C, `flags` must be NULL."""
    return 0, int(npu.numbered("deviceId", deviceId) in npu.default_contexts)


@acl_rt.entry_point(outs="stream")
def aclrtCtxGetCurrentDefaultStream(npu: Npu) -> Stream:
    """The stream that NULL stands for on this thread."""
    return npu.context().default_stream
