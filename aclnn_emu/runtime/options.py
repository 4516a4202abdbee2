"""Settings that frameworks make at start-up. Emulated work is deterministic and never times out."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import aclSysParamOpt
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int64, UInt32
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtSetSysParamOpt(npu: Npu, opt: aclSysParamOpt, value: Int64) -> None:
    """Keep one of the process's options. None of them changes a result here."""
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
    """Set an option for this thread's context, which sets the process's too."""
    _require_option(npu, opt, value)
    npu.context()
    npu.options[opt] = value


@acl_rt.entry_point()
def aclrtSetOpExecuteTimeOut(npu: Npu, timeout: UInt32) -> None:
    """Accept a limit on how long a kernel may run."""


@acl_rt.entry_point()
def aclrtSetOpWaitTimeout(npu: Npu, timeout: UInt32) -> None:
    """Accept a limit on how long a stream may wait for an event."""
