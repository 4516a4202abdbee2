"""What a device has and can do."""

import ctypes
import functools
import struct
from typing import Annotated, Any

from aclnn_emu.device.libraries import acl_base, acl_rt
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.chips import NEWER, TRAINING, USUAL, ai_cpus_of, architecture_of, cores_of
from aclnn_emu.vendor.enums import aclDeviceInfo
from aclnn_emu.vendor.resources import (
    aclCannAttr,
    aclrtDevAttr,
    aclrtDevFeatureType,
    aclrtDeviceStatus,
    aclrtUuid,
)
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CString, CType, Int32, Int64, Size, UInt32, Untyped, not_a_member
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages

UTILIZATION = struct.Struct("4iP")

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_UNKNOWN = -1
_THREAD_LIMITS = {
    "WARP_SIZE": 32,
    "MAX_THREAD_PER_VECTOR_CORE": 2048,
    "UBUF_PER_VECTOR_CORE": 216 << 10,
    "MAX_BLOCK_PER_GRID": 65535,
    "MAX_THREADS_PER_BLOCK": 2048,
    **{f"MAX_GRID_DIM_{axis}": 65535 for axis in "XYZ"},
    **{f"MAX_BLOCK_DIM_{axis}": 2048 for axis in "XYZ"},
}
"""The 950's. The other chips give 0."""


@acl_base.function
def aclrtGetSocName(npu: Npu) -> CString:
    """The name of the emulated chip."""
    return npu.soc.name


@acl_base.entry_point(outs="value")
def aclGetDeviceCapability(npu: Npu, deviceId: UInt32, deviceInfo: aclDeviceInfo) -> Int64:
    """The chip's number of AI cores or vector cores, or the bytes of its L2 cache."""
    npu.require_devices()
    npu.device("deviceId", deviceId, Status.ACL_ERROR_INVALID_PARAM)
    if deviceInfo is aclDeviceInfo.ACL_DEVICE_INFO_UNDEFINED:
        raise Problem(Rule.INVALID_VALUE, "deviceInfo", deviceInfo, "which names nothing")
    cube, vector, l2_mib = cores_of(npu.soc)
    return (cube, vector, l2_mib << 20)[deviceInfo]


@acl_rt.entry_point(outs="value")
def aclrtGetDeviceInfo(npu: Npu, deviceId: UInt32, attr: aclrtDevAttr | int) -> Int64:
    """A device's cores, memory, architecture or limits on threads.

    Not emulated: what describes its board, its link to the host, its privileges or its cluster.
    """
    device, soc = npu.device("deviceId", deviceId, _INVALID), npu.soc
    if not isinstance(attr, aclrtDevAttr):
        raise not_a_member("attr", attr, aclrtDevAttr).with_status(_INVALID)
    cube, vector, l2_mib = cores_of(soc)
    known = {
        "AICPU_CORE_NUM": ai_cpus_of(soc),
        "AICORE_CORE_NUM": cube,
        "CUBE_CORE_NUM": cube,
        "VECTOR_CORE_NUM": vector,
        "TOTAL_GLOBAL_MEM_SIZE": device.capacity,
        "L2_CACHE_SIZE": l2_mib << 20,
        "PHY_CHIP_ID": device.slot,
        "IS_VIRTUAL": 0,
        "NPU_ARCH": architecture_of(soc.name),
        **{name: limit * soc.regbase for name, limit in _THREAD_LIMITS.items()},
    }
    if (value := known.get(attr.name.removeprefix("ACL_DEV_ATTR_"))) is None:
        raise Problem(Rule.NOT_EMULATED, "attr", attr, "but the emulator has no board or cluster")
    return value


@acl_rt.entry_point(outs="value")
def aclrtGetDeviceCapability(
    npu: Npu, deviceId: Int32, devFeatureType: aclrtDevFeatureType | int
) -> Int32:
    """Whether the chip can update a model's tasks, or send a queue's events to another device."""
    if not isinstance(devFeatureType, aclrtDevFeatureType):
        problem = not_a_member("devFeatureType", devFeatureType, aclrtDevFeatureType)
        raise problem.with_status(_INVALID)
    npu.numbered("deviceId", deviceId)
    if devFeatureType is aclrtDevFeatureType.ACL_FEATURE_SYSTEM_MEMQ_EVENT_CROSS_DEV:
        return 1  # any driver of this release can
    npu.context()
    return int(npu.soc.family in USUAL - {TRAINING})


@acl_rt.entry_point(outs="uuid")
def aclrtDeviceGetUuid(npu: Npu, deviceId: Int32) -> aclrtUuid:
    """Bytes that name a device in every run, however ASCEND_RT_VISIBLE_DEVICES numbers it."""
    device = npu.numbered("deviceId", deviceId)
    npu.require_chip(NEWER)
    return aclrtUuid((*b"aclnn-emu".ljust(15, b"\0"), device.slot))


@acl_rt.entry_point(outs="deviceStatus")
def aclrtQueryDeviceStatus(npu: Npu, deviceId: Int32) -> aclrtDeviceStatus:
    """An emulated device never breaks down. A kernel's fault does not count as that."""
    npu.numbered("deviceId", deviceId)
    return aclrtDeviceStatus.ACL_RT_DEVICE_STATUS_NORMAL


@acl_rt.entry_point()
def aclrtGetDeviceUtilizationRate(
    npu: Npu, deviceId: Int32, utilizationInfo: Annotated[Any, Untyped("aclrtUtilizationInfo*")]
) -> None:
    """0 for each kind of core that the chip has, as emulated work takes no time, and else -1.

    utilizationExtend must be NULL before the call. Python passes the struct as a buffer.
    """
    npu.memory.require_host("utilizationInfo", utilizationInfo, UTILIZATION.size, write=True)
    if extension := pages.unpack(UTILIZATION, utilizationInfo)[-1]:
        name, fix = "utilizationInfo.utilizationExtend", "Fill the struct with zeros first."
        raise Problem(Rule.INVALID_VALUE, name, hex(extension), "but must be NULL", fix=fix)
    rates = 0, 0 if cores_of(npu.soc).vector else _UNKNOWN, 0
    try:
        npu.numbered("deviceId", deviceId)
    except Problem as problem:  # hardware succeeds all the same
        npu.report(problem)
        rates = _UNKNOWN, _UNKNOWN, _UNKNOWN
    pages.write(int(utilizationInfo), UTILIZATION.pack(*rates, _UNKNOWN, 0))


@acl_rt.entry_point(outs="canCompatible")
def aclrtCheckArchCompatibility(npu: Npu, socVersion: CString) -> Int32:
    """Whether the chip of this exact name has the emulated chip's architecture."""
    if not (theirs := architecture_of(socVersion or "")):
        reason = "but must be the full name of a chip, such as Ascend910B3"
        raise Problem(Rule.INVALID_VALUE, "socVersion", socVersion, reason, status=_INVALID)
    return int(theirs == architecture_of(npu.soc.name))


class _LastingList(CType):
    spelling, code = "const aclCannAttr*", "P"

    def to_c(self, value: tuple[aclCannAttr, ...]) -> bytes:
        return super().to_c(ctypes.addressof(_kept(value)))


@functools.cache
def _kept(values: tuple[aclCannAttr, ...]) -> ctypes.Array[ctypes.c_int]:
    return (ctypes.c_int * len(values))(*values)


@acl_base.entry_point(outs="cannAttrList num")
def aclGetCannAttributeList(
    npu: Npu,
) -> tuple[Annotated[tuple[aclCannAttr, ...], _LastingList()], Size]:
    """The features that this chip has. In C the array lasts as long as the process."""
    return (features := _features(npu)), len(features)


@acl_base.entry_point(outs="value")
def aclGetCannAttribute(npu: Npu, cannAttr: aclCannAttr) -> Int32:
    """Whether this chip has a feature."""
    if cannAttr is aclCannAttr.ACL_CANN_ATTR_UNDEFINED:
        raise Problem(Rule.INVALID_VALUE, "cannAttr", cannAttr, "which names nothing")
    return int(cannAttr in _features(npu))


def _features(npu: Npu) -> tuple[aclCannAttr, ...]:
    _, inf_nan, bf16, binaries = aclCannAttr
    return (inf_nan, bf16, binaries) if npu.soc.family in NEWER else (binaries,)
