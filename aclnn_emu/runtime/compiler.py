"""The operator compiler's options, which programs set whether or not they compile anything."""

import os
from typing import Annotated

from aclnn_emu.device.libraries import acl_op_compiler
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import aclCompileOpt, aclOpCompileFlag
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CString, OutText, Size
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


@acl_op_compiler.entry_point()
def aclSetCompileopt(npu: Npu, opt: aclCompileOpt, value: CString) -> None:
    """Keep an option. Only ACL_ALLOW_HF32 changes a result, and only a single operator's."""
    if value is None:
        raise Problem(Rule.NULL_ARGUMENT, "value", None, "but is required")
    npu.compile_options[opt] = value


@acl_op_compiler.function
def aclGetCompileoptSize(npu: Npu, opt: aclCompileOpt) -> Size:
    """The bytes that an option's text needs, or 0 if it has none."""
    return len(os.fsencode(text)) + 1 if (text := npu.compile_options.get(opt)) else 0


@acl_op_compiler.entry_point(outs="value", at=1)
def aclGetCompileopt(npu: Npu, opt: aclCompileOpt, length: Size) -> Annotated[str, OutText()]:
    """An option's text."""
    if not (text := npu.compile_options.get(opt)):
        status = Status.ACL_ERROR_API_NOT_SUPPORT
        raise Problem(Rule.INVALID_VALUE, "opt", opt, "which has not been set", status=status)
    if length <= len(os.fsencode(text)):
        raise Problem(Rule.INVALID_VALUE, "length", length, f"too little for {text!r}")
    return text


@acl_op_compiler.entry_point()
def aclopSetCompileFlag(npu: Npu, flag: aclOpCompileFlag) -> None:
    """Choose between compiling for exact shapes and for any. No effect here."""
