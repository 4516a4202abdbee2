"""Settings that frameworks make at start-up. Emulated work is deterministic and never times out."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.enums import aclrtFloatOverflowMode, aclSysParamOpt
from emu_core.calls.c_types import Int64, UInt32
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


@acl_rt.entry_point()
def aclrtSetSysParamOpt(npu: Npu, opt: aclSysParamOpt, value: Int64) -> None:
    """Keep one of the process's options. None of them changes a result here."""
    npu.options[opt] = value


@acl_rt.entry_point(outs="value")
def aclrtGetSysParamOpt(npu: Npu, opt: aclSysParamOpt) -> Int64:
    """The option's value, which is 0 until it is set."""
    return npu.options[opt]


@acl_rt.entry_point()
def aclrtCtxSetSysParamOpt(npu: Npu, opt: aclSysParamOpt, value: Int64) -> None:
    """Accept an option for this thread's context."""
    npu.context()


@acl_rt.entry_point()
def aclrtSetOpExecuteTimeOut(npu: Npu, timeout: UInt32) -> None:
    """Accept a limit on how long a kernel may run."""


@acl_rt.entry_point()
def aclrtSetOpWaitTimeout(npu: Npu, timeout: UInt32) -> None:
    """Accept a limit on how long a stream may wait for an event."""


@acl_rt.entry_point()
def aclrtSetDeviceSatMode(npu: Npu, mode: aclrtFloatOverflowMode) -> None:
    """Results overflow to infinity here, even on the older chips, which can only saturate."""
    npu.context()
    if mode is aclrtFloatOverflowMode.ACL_RT_OVERFLOW_MODE_UNDEF:
        raise Problem(Rule.INVALID_VALUE, "mode", mode, "which names no mode")
    if mode is aclrtFloatOverflowMode.ACL_RT_OVERFLOW_MODE_SATURATION and npu.soc.overflows_to_inf:
        raise Problem(Rule.NOT_EMULATED, "mode", mode, "but the emulator's results never saturate")


@acl_rt.entry_point()
def aclrtSetStreamOverflowSwitch(npu: Npu, stream: Stream | None, flag: UInt32) -> None:
    """Accept the switch. The calls that would read an overflow's record are absent."""
    npu.own_stream(stream)
    if flag > 1:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0 or 1")
