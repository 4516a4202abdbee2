"""Start-up, teardown, and the last error."""

import os
from pathlib import Path
from typing import Annotated

from aclnn_emu.device.libraries import acl_rt, aclnn_base
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import (
    Version,
    aclCANNPackageName,
    aclCANNPackageVersion,
    aclrtLastErrLevel,
    aclrtRunMode,
)
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import (
    MAY_BE_NULL,
    CChars,
    CString,
    Int32,
    Integer,
    OutText,
    Text,
    UInt64,
    not_a_member,
)
from emu_core.calls.purposes import RELEASE
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

ErrorCode = Annotated[int, Integer("aclError", "i")]

_DRIVER = "25.5.0"


@acl_rt.entry_point()
def aclInit(npu: Npu, configPath: CString) -> None:
    """Start ACL. A second call gives 100002, yet counts, and all still works.

    Of the file, only defaultDevice is read. No effect here: its settings for dumps and profiling.
    """
    if npu.init_count:
        npu.init_count += 1
        reason = "ACL is already initialised; this status may be ignored"
        status = Status.ACL_ERROR_REPEAT_INITIALIZE
        raise Problem.of(Rule.ALREADY_INITIALISED, reason, status=status, earlier=npu.initialised)
    config = _read_config(configPath)
    if npu.first_config is not None and config != npu.first_config:
        reason = "whose contents differ from those given to the first aclInit"
        raise Problem(Rule.INVALID_VALUE, "configPath", configPath, reason, earlier=npu.initialised)
    npu.default_device = _default_device(configPath, config)
    npu.first_config, npu.init_count = config, 1
    npu.initialised, npu.finalised = npu.call, None


def _read_config(path: str | None) -> bytes:
    try:
        return Path(path).read_bytes() if path else b""
    except (OSError, ValueError) as error:
        reason, status = f"which cannot be read: {error}", Status.ACL_ERROR_INVALID_FILE
        raise Problem(Rule.INVALID_VALUE, "configPath", path, reason, status=status) from None


def _default_device(path: str | None, config: bytes) -> int | None:
    """Of all that the file can set, only this changes what a host sees."""
    if not config.strip():
        return None
    import json  # few programs pass a file

    try:
        chosen = json.loads(config).get("defaultDevice", {}).get("default_device")
        return None if chosen is None else int(chosen)
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        reason, status = f"which is not valid settings JSON: {error}", Status.ACL_ERROR_PARSE_FILE
        raise Problem(Rule.INVALID_VALUE, "configPath", path, reason, status=status) from None


@acl_rt.entry_point(to=RELEASE)
def aclFinalize(npu: Npu) -> None:
    """Tear ACL down, however many times it was initialised."""
    if npu.finalised:
        raise _repeated_finalize(npu)
    _finalize(npu)


@acl_rt.entry_point(outs="refCount", to=RELEASE)
def aclFinalizeReference(npu: Npu) -> Annotated[UInt64, MAY_BE_NULL]:
    """Answer one aclInit, and tear down with the last."""
    if not npu.init_count:
        raise _repeated_finalize(npu)
    npu.init_count -= 1
    if not npu.init_count:
        _finalize(npu)
    return npu.init_count


def _finalize(npu: Npu) -> None:
    npu.finalise()


def _repeated_finalize(npu: Npu) -> Problem:
    reason, status = "ACL is not initialised", Status.ACL_ERROR_REPEAT_FINALIZE
    return Problem.of(Rule.INIT_ORDER, reason, status=status, earlier=npu.finalised)


@aclnn_base.entry_point()
def aclnnInit(npu: Npu, configPath: CString) -> None:
    """No effect here, as operators need no set-up. The file's debugging switches are not read."""


@aclnn_base.entry_point(to=RELEASE)
def aclnnFinalize(npu: Npu) -> None:
    """No effect here, as operators hold nothing between calls."""


@acl_rt.entry_point(outs="majorVersion minorVersion patchVersion")
def aclrtGetVersion(npu: Npu) -> tuple[Int32, Int32, Int32]:
    """The version of the ACL interface."""
    return Version.ACL_MAJOR_VERSION, Version.ACL_MINOR_VERSION, Version.ACL_PATCH_VERSION


@acl_rt.entry_point(outs="version")
def aclsysGetCANNVersion(npu: Npu, name: aclCANNPackageName) -> aclCANNPackageVersion:
    """The release that is emulated, by which clients choose their calls."""
    release = _DRIVER if name is aclCANNPackageName.ACL_PKG_NAME_DRIVER else f"{npu.cann.value}.0"
    return aclCANNPackageVersion(release, *release.split("."))


@acl_rt.entry_point(outs="versionStr")
def aclsysGetVersionStr(npu: Npu, pkgName: CChars) -> Annotated[str, OutText()]:
    """The version as text, for a package that is given by name."""
    return _version_of(npu, pkgName)


@acl_rt.entry_point(outs="versionNum")
def aclsysGetVersionNum(npu: Npu, pkgName: CChars) -> Int32:
    """That version as a number, such as 90100000 for 9.1.0."""
    major, minor, patch = map(int, _version_of(npu, pkgName).split("."))
    return ((major * 100 + minor) * 100 + patch) * 1000


def _version_of(npu: Npu, package: str | None) -> str:
    if package is None:
        raise Problem(Rule.NULL_ARGUMENT, "pkgName", None, "but is required")
    return _DRIVER if package == "driver" else f"{npu.cann.value}.0"


@acl_rt.entry_point(outs="pid")
def aclrtDeviceGetBareTgid(npu: Npu) -> Int32:
    """This process's id."""
    return os.getpid()


@acl_rt.entry_point(outs="runMode")
def aclrtGetRunMode(npu: Npu) -> aclrtRunMode:
    """The program runs on a host, apart from the device's memory."""
    return aclrtRunMode.ACL_HOST


@acl_rt.function
def aclGetRecentErrMsg(npu: Npu) -> Annotated[str | None, Text(transient=True)]:
    """This thread's messages since it last asked, or NULL."""
    text = "\n".join(npu.thread.messages)
    npu.thread.messages.clear()
    return text or None


@acl_rt.function
def aclrtPeekAtLastError(npu: Npu, level: aclrtLastErrLevel | int) -> ErrorCode:
    """This thread's last runtime failure."""
    return _last_error(npu, level, clear=False)


@acl_rt.function
def aclrtGetLastError(npu: Npu, level: aclrtLastErrLevel | int) -> ErrorCode:
    """This thread's last runtime failure, which is then cleared."""
    return _last_error(npu, level, clear=True)


def _last_error(npu: Npu, level: int, clear: bool) -> Status:
    if level != aclrtLastErrLevel.ACL_RT_THREAD_LEVEL:
        npu.report(not_a_member("level", level, aclrtLastErrLevel))
        return Status.ACL_ERROR_INVALID_PARAM
    status = Status(npu.thread.last_error)
    if clear:
        npu.thread.last_error = 0
    return status
