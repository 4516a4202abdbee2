"""What a model is called, and what it holds."""

import json
import os
from collections import Counter
from pathlib import Path
from typing import Annotated

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Model, Npu, Stream
from aclnn_emu.runtime.graphs import require_here
from aclnn_emu.vendor.control import JsonPrintFlag
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CString, OutText, UInt32
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_LONGEST_NAME = 512
_SLOT = 10
"""The room that each task gets on the time axis."""


@acl_rt.entry_point(outs="modelRIId")
def aclmdlRIGetId(npu: Npu, modelRI: Model) -> UInt32:
    """Its number."""
    return modelRI.id


@acl_rt.entry_point()
def aclmdlRISetName(npu: Npu, modelRI: Model, name: CString) -> None:
    """Name a model."""
    if name is None:
        raise Problem(Rule.NULL_ARGUMENT, "name", None, "but must be a name")
    modelRI.name = os.fsdecode(os.fsencode(name)[:_LONGEST_NAME])


@acl_rt.entry_point(outs="name")
def aclmdlRIGetName(npu: Npu, modelRI: Model, maxLen: UInt32) -> Annotated[str, OutText()]:
    """Its name, which is empty until one is set."""
    if maxLen < (needed := len(os.fsencode(modelRI.name)) + 1):
        reason = f"but the name takes {needed} bytes"
        raise Problem(Rule.INVALID_VALUE, "maxLen", maxLen, reason, status=_INVALID)
    return modelRI.name


@acl_rt.entry_point()
def aclmdlRIDebugJsonPrint(npu: Npu, modelRI: Model, path: CString, flags: UInt32) -> None:
    """Write the model's tasks as a Chrome trace. Each is one call here, under that name."""
    if path is None:
        raise Problem(Rule.NULL_ARGUMENT, "path", None, "but must name a file")
    require_here(npu, modelRI)
    events, counts = [], Counter[int]()
    for stream, task in modelRI.tasks():
        assert isinstance(stream, Stream)
        facts: dict[str, object] = {
            "Model Id": modelRI.id,
            "Stream Id": stream.id,
            "Task Id": counts[stream.id],
            "Task Type": task.kind.name,
        }
        if flags & JsonPrintFlag.ACL_MDLRI_DEBUG_JSON_PRINT_VERBOSE:
            facts["Kernel Args"] = " ".join(repr(access.address) for access in task.accesses)
        where = {"pid": f"{os.getpid()} aclGraph", "tid": f"stream{stream.id}"}
        when = {"ts": _SLOT * counts[stream.id], "dur": _SLOT - 1, "ph": "X"}
        events.append({"name": task.call.name, **where, **when, "args": facts})
        counts[stream.id] += 1
    try:
        Path(path).write_text(json.dumps(events, indent=1) + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        reason = f"which cannot be written: {getattr(error, 'strerror', error)}"
        raise Problem(Rule.INVALID_VALUE, "path", repr(path), reason, status=_INVALID) from None
