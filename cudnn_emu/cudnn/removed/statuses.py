"""The statuses of cuDNN 5 to 8, which version 9 renumbered and divided more finely."""

import copy
import enum
from collections.abc import Sequence
from typing import Any

import attrs

from cudnn_emu.device.libraries import CUDNN
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.calls.api import Library
from emu_core.calls.c_types import CType, OutArray, Record
from emu_core.findings.problem import Problem


class OldStatus(enum.IntEnum):
    CUDNN_STATUS_SUCCESS = 0
    CUDNN_STATUS_NOT_INITIALIZED = 1
    CUDNN_STATUS_ALLOC_FAILED = 2
    CUDNN_STATUS_BAD_PARAM = 3
    CUDNN_STATUS_INTERNAL_ERROR = 4
    CUDNN_STATUS_INVALID_VALUE = 5
    CUDNN_STATUS_ARCH_MISMATCH = 6
    CUDNN_STATUS_MAPPING_ERROR = 7
    CUDNN_STATUS_EXECUTION_FAILED = 8
    CUDNN_STATUS_NOT_SUPPORTED = 9
    CUDNN_STATUS_LICENSE_ERROR = 10
    CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING = 11
    CUDNN_STATUS_RUNTIME_IN_PROGRESS = 12
    CUDNN_STATUS_RUNTIME_FP_OVERFLOW = 13
    CUDNN_STATUS_VERSION_MISMATCH = 14


_CATEGORY = 1000
_OLD: dict[int, OldStatus] = {cudnnStatus_t[old.name]: old for old in OldStatus} | {
    _CATEGORY: OldStatus.CUDNN_STATUS_NOT_INITIALIZED,
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: (
        OldStatus.CUDNN_STATUS_ALLOC_FAILED
    ),
}


def old_status(status: int) -> OldStatus:
    """The status of the same name, or else that of its category."""
    return _OLD.get(status, _OLD[status - status % _CATEGORY])


def old_name(gpu: Gpu, status: int) -> str:
    """What cudnnGetErrorString says of an old number."""
    return OldStatus(status).name if 0 <= status < len(OldStatus) else "CUDNN_UNKNOWN_STATUS"


class _OldLibrary(Library[Gpu, OldStatus]):
    def status_for(self, problem: Problem) -> OldStatus:
        return old_status(CUDNN.status_for(problem))


OLD_CUDNN = _OldLibrary(
    CUDNN.api, CUDNN.soname, CUDNN.status_type, OldStatus.CUDNN_STATUS_BAD_PARAM, {}
)


class _OldResults(CType):
    """The results of a search for algorithms, each of which holds a status."""

    def __init__(self, item: Record, major: int) -> None:
        self.spelling, self.item = item.spelling, copy.copy(item)
        if major == 5:  # its struct ends after the size of the workspace
            self.item.fields = item.fields[:4]
            self.item.code = "".join(kind.code for _, kind, _ in self.item.fields)

    def to_c(self, value: Sequence[Any]) -> bytes:
        renumbered = (attrs.evolve(r, status=old_status(r.status)) for r in value)
        return b"".join(map(self.item.to_c, renumbered))


def with_old_statuses(kind: CType, major: int) -> CType:
    """An out-value's type, made to renumber any status in it."""
    if isinstance(kind, OutArray) and isinstance(kind.item, Record):
        fields = (name for name, _, _ in kind.item.fields)
        return _OldResults(kind.item, major) if "status" in fields else kind
    return kind
