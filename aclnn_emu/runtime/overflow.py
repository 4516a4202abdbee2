"""What a result that overflows becomes, and finding out whether one has."""

import functools

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.chips import EDGE, NEWER
from aclnn_emu.vendor.enums import aclrtFloatOverflowMode
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.calls.c_types import Pointer, Size, UInt32
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.streams import Kind, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

SATURATION, INFNAN, _UNDEFINED = aclrtFloatOverflowMode

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_STATUS_BYTES = 64


@acl_rt.entry_point()
def aclrtSetDeviceSatMode(npu: Npu, mode: aclrtFloatOverflowMode) -> None:
    """Choose the mode of the streams that are created from now on.

    In saturation mode an infinite result becomes the largest number, and NaN becomes 0.
    """
    if mode is _UNDEFINED:
        raise Problem(Rule.INVALID_VALUE, "mode", mode, "which names no mode", status=_INVALID)
    if (mode is INFNAN) != npu.soc.overflows_to_inf and not npu.soc.dav_2201:
        reason = f"but {npu.soc.name} has only the other mode"
        raise Problem(Rule.NOT_SUPPORTED, "mode", mode, reason)
    npu.saturates = mode is SATURATION


@acl_rt.entry_point(outs="mode")
def aclrtGetDeviceSatMode(npu: Npu) -> aclrtFloatOverflowMode:
    """The mode that was last set, or else the chip's own."""
    return SATURATION if npu.saturates or not npu.soc.overflows_to_inf else INFNAN


@acl_rt.entry_point()
def aclrtSetStreamOverflowSwitch(npu: Npu, stream: Stream | None, flag: UInt32) -> None:
    """Record the overflows of the stream's later work. On A2 and A3 it must also saturate.

    The older chips ignore the call, and always record them.
    """
    if flag > 1:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0 or 1")
    if npu.soc.family in NEWER:
        _uncaptured(npu, stream).overflow_switch = bool(flag)


@acl_rt.entry_point(outs="flag")
def aclrtGetStreamOverflowSwitch(npu: Npu, stream: Stream | None) -> UInt32:
    """Whether that switch is on."""
    return int(npu.own_stream(stream).overflow_switch and npu.soc.family is not EDGE)


@acl_rt.entry_point()
def aclrtGetOverflowStatus(
    npu: Npu, outputAddr: Pointer, outputSize: Size, stream: Stream | None
) -> None:
    """Queue a write of 64 bytes, whose first word is 1 if the device has recorded an overflow."""
    if not outputAddr:
        raise Problem(Rule.NULL_ARGUMENT, "outputAddr", None, "but must be device memory")
    if outputSize != _STATUS_BYTES:
        reason = f"but must be {_STATUS_BYTES}"
        raise Problem(Rule.INVALID_VALUE, "outputSize", outputSize, reason, status=_INVALID)
    own = _uncaptured(npu, stream)

    def write(arrays: list[Array]) -> None:
        arrays[0][:] = 0
        arrays[0][0] = own.device in npu.overflowed

    output = Operand("outputAddr", Use.WRITE, outputAddr, Layout.linear(_STATUS_BYTES))
    npu.launch(own, [output], write, Kind.FILL)


@acl_rt.entry_point()
def aclrtResetOverflowStatus(npu: Npu, stream: Stream | None) -> None:
    """Queue the clearing of that record."""
    stream = _uncaptured(npu, stream)
    clear = functools.partial(npu.overflowed.discard, stream.device)
    npu.enqueue(stream, Task(Kind.FILL, npu.call, (), clear))


def _uncaptured(npu: Npu, stream: Stream | None) -> Stream:
    npu.require_uncaptured(stream := npu.own_stream(stream))
    return stream
