"""Notifies: one stream sets a flag, and one other waits for it and clears it."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.control import NotifyFlag
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import UInt32, UInt64
from emu_core.calls.purposes import RELEASE
from emu_core.control.signals import Signal
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_ONE_EACH = (
    "Call aclrtRecordNotify once for each $earlier, on another stream. Two records with no wait "
    "between them count as one."
)


class Notify(Resource):
    c_type = "aclrtNotify"

    def __init__(self, device: Device, number: int) -> None:
        self.device, self.id, self.signal = device, number, Signal()


@acl_rt.entry_point(outs="notify", at=0)
def aclrtCreateNotify(npu: Npu, flag: UInt64) -> Notify:
    """A notify on this thread's device."""
    if flag not in tuple(NotifyFlag):
        reason = "but must be ACL_NOTIFY_DEFAULT or ACL_NOTIFY_DEVICE_USE_ONLY"
        raise Problem(Rule.INVALID_VALUE, "flag", flag, reason, status=_INVALID)
    device = npu.context().device
    if flag:
        reason = "which is for a notify that kernels use; the emulator has none"
        raise Problem(Rule.NOT_EMULATED, "flag", flag, reason)
    return npu.create(Notify(device, npu.next_id((Notify, device))))


@acl_rt.entry_point(to=RELEASE)
def aclrtDestroyNotify(npu: Npu, notify: Notify) -> None:
    """Destroy a notify."""
    npu.destroy(notify)


@acl_rt.entry_point(outs="notifyId")
def aclrtGetNotifyId(npu: Npu, notify: Notify) -> UInt32:
    """Its number on its device."""
    return notify.id


@acl_rt.entry_point()
def aclrtRecordNotify(npu: Npu, notify: Notify, stream: Stream | None) -> None:
    """Set the notify once the stream's work so far is done."""
    npu.enqueue(npu.own_stream(stream), notify.signal.setting(npu.call))


@acl_rt.entry_point()
def aclrtWaitAndResetNotify(
    npu: Npu, notify: Notify, stream: Stream | None, timeout: UInt32
) -> None:
    """Stall the stream until the notify is set, and then clear it.

    The timeout, in seconds, ends only a wait that nothing else can end. 0 means none.
    """
    if (stream := npu.own_stream(stream)).device is not notify.device:
        raise Problem(
            Rule.WRONG_DEVICE,
            "notify",
            notify.label,
            f"on device {notify.device.index}, which is the only one that can wait for it",
            status=_INVALID,
            earlier=notify.made,
            fix="Create the notify on the device that waits.",
        )
    awaits = f"a record of {notify.label}"
    npu.enqueue(stream, notify.signal.waiting(npu.call, awaits, _ONE_EACH, timeout, clears=True))
