"""A function whose name promises a purpose declares it."""

import re

import pytest

import aclnn_emu
import cudnn_emu
from emu_core.calls.purposes import ALLOCATE, PLAN, RELEASE, SELECT, WAIT

PROMISES = {
    RELEASE: "Destroy|Free(?!Func)|Release|Unmap|Unregister|ResetDevice(?!Res)|"
    "DeviceReset|^acl(nn)?Finalize",
    WAIT: "Synchronize",
    SELECT: "SetDevice$|SetCurrent",
    ALLOCATE: "Malloc|Alloc(_|$)",
    PLAN: "WorkspaceSize",
}


@pytest.mark.parametrize("package", [aclnn_emu, cudnn_emu])
def test_names_and_purposes_agree(package):
    wrong = []
    for name, function in package.Session.api.functions.items():
        promised = next((p for p, pattern in PROMISES.items() if re.search(pattern, name)), None)
        if promised and function.purpose is not promised and "emuPool" not in name:
            wrong.append(name)
    assert wrong == []
