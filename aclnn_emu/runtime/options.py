"""Settings that frameworks make at start-up. Emulated work is deterministic and never times out."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import aclSysParamOpt
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int64, UInt32, UInt64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_MOST_TICKS = 254
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtSetSysParamOpt(npu: Npu, opt: aclSysParamOpt, value: Int64) -> None:
    """Keep one of the process's options. Results always repeat; only aclnnIndexAddV2 changes."""
    _require_option(npu, opt, value)
    npu.options[opt] = value


def _require_option(npu: Npu, opt: aclSysParamOpt, value: int = 0) -> None:
    if later := npu.cann.lacks(opt.name):
        raise Problem(
            Rule.INVALID_VALUE, "opt", opt, f"which needs {later}, and this is {npu.cann}"
        )
    if value not in (0, 1):
        raise Problem(Rule.INVALID_VALUE, "value", value, "but must be 0 or 1", status=_INVALID)


@acl_rt.entry_point(outs="value")
def aclrtGetSysParamOpt(npu: Npu, opt: aclSysParamOpt) -> Int64:
    """The option's value, which is 0 until it is set."""
    _require_option(npu, opt)
    return npu.options[opt]


@acl_rt.entry_point()
def aclrtCtxSetSysParamOpt(npu: Npu, opt: aclSysParamOpt, value: Int64) -> None:
    """As aclrtSetSysParamOpt, but it needs a context."""
    _require_option(npu, opt, value)
    npu.context()
    npu.options[opt] = value


@acl_rt.entry_point()
def aclrtSetOpExecuteTimeOut(npu: Npu, timeout: UInt32) -> None:
    """No effect here, as an emulated kernel never runs out of time."""


@acl_rt.entry_point(outs="actualTimeout")
def aclrtSetOpExecuteTimeOutV2(npu: Npu, timeout: UInt64) -> UInt64:
    """The microseconds that hardware would allow a kernel: whole intervals, or for 0 the most.

    No effect here, as an emulated kernel never runs out of time.
    """
    npu.context()
    interval = npu.soc.timeout_tick_ns
    ticks = min(-(-timeout * 1000 // interval) or _MOST_TICKS, _MOST_TICKS)
    return ticks * interval // 1000


@acl_rt.entry_point(outs="interval")
def aclrtGetOpTimeOutInterval(npu: Npu) -> UInt64:
    """The step, in microseconds, in which the chip measures a kernel's time limit."""
    npu.context()
    return npu.soc.timeout_tick_ns // 1000


@acl_rt.entry_point()
def aclrtSetOpWaitTimeout(npu: Npu, timeout: UInt32) -> None:
    """No effect here: a stream's wait that can never end is reported as a deadlock."""
