"""Devices, versions and errors."""

import re

from cudnn_emu.cudart.boundary import zero_on_failure
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudart import DeviceFlag, cudaError_t
from cudnn_emu.vendor.versions import CUDART_VERSION
from emu_core.calls.c_types import CInt, CString, CUInt
from emu_core.calls.purposes import RELEASE, SELECT, WAIT
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_UNKNOWN = "unrecognized error code"
_WORDING = {
    cudaError_t.cudaSuccess: "no error",
    cudaError_t.cudaErrorMemoryAllocation: "out of memory",
}


@zero_on_failure
@cuda_runtime.entry_point(outs="count")
def cudaGetDeviceCount(gpu: Gpu) -> CInt:
    """How many devices there are, less those that CUDA_VISIBLE_DEVICES hides."""
    gpu.require_devices()
    gpu.driver_started = True
    return len(gpu.devices)


@cuda_runtime.entry_point(to=SELECT)
def cudaSetDevice(gpu: Gpu, device: CInt) -> None:
    """Choose this thread's device. Every thread starts on device 0."""
    gpu.thread.device = gpu.device("device", device, cudaError_t.cudaErrorInvalidDevice).index
    gpu.driver_started = gpu.thread.in_primary_context = True


@cuda_runtime.entry_point(outs="device")
def cudaGetDevice(gpu: Gpu) -> CInt:
    """This thread's device."""
    return gpu.chosen_device().index


@cuda_runtime.entry_point(to=WAIT)
def cudaDeviceSynchronize(gpu: Gpu) -> None:
    """Wait for all the work on this thread's device."""
    gpu.wait_for_device(gpu.chosen_device())


@cuda_runtime.entry_point(to=RELEASE)
def cudaDeviceReset(gpu: Gpu) -> None:
    """Destroy the device's memory, streams and events, and clear its fault."""
    gpu.reset(device := gpu.chosen_device())
    primary_flags(gpu).pop(device, None)


@cuda_runtime.entry_point()
def cudaSetDeviceFlags(gpu: Gpu, flags: CUInt) -> None:
    """Keep the flags for this thread's device. How the host waits makes no difference here."""
    require_context_flags(flags)
    primary_flags(gpu)[gpu.current_device()] = flags


@cuda_runtime.entry_point(outs="flags")
def cudaGetDeviceFlags(gpu: Gpu) -> CUInt:
    """Those flags, with cudaDeviceMapHost, which the runtime always has."""
    return primary_flags(gpu).get(gpu.chosen_device(), 0) | DeviceFlag.cudaDeviceMapHost


class _Flags(dict[Device, int]):
    def __init__(self, gpu: Gpu) -> None:
        super().__init__()


def primary_flags(gpu: Gpu) -> dict[Device, int]:
    return gpu.part(_Flags)


def require_context_flags(flags: int) -> None:
    """The runtime and the driver number them alike."""
    if flags > DeviceFlag.cudaDeviceMask:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "which has bits that are no flags")
    if (flags & DeviceFlag.cudaDeviceScheduleMask).bit_count() > 1:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but may have only one scheduling flag")


@cuda_runtime.entry_point(outs="canAccessPeer", at=0)
def cudaDeviceCanAccessPeer(gpu: Gpu, device: CInt, peerDevice: CInt) -> CInt:
    """0: no emulated device reaches another's memory."""
    for name, index in (("device", device), ("peerDevice", peerDevice)):
        gpu.device(name, index, cudaError_t.cudaErrorInvalidDevice)
    return 0


@cuda_runtime.entry_point(outs="runtimeVersion")
def cudaRuntimeGetVersion(gpu: Gpu) -> CInt:
    """1000 * major + 10 * minor."""
    return CUDART_VERSION


@cuda_runtime.entry_point(outs="driverVersion")
def cudaDriverGetVersion(gpu: Gpu) -> CInt:
    """The driver's version, which here is the runtime's."""
    return CUDART_VERSION


@cuda_runtime.function
def cudaPeekAtLastError(gpu: Gpu) -> cudaError_t:
    """This thread's last failure."""
    return _last_error(gpu)


@cuda_runtime.function
def cudaGetLastError(gpu: Gpu) -> cudaError_t:
    """This thread's last failure, which is then cleared. A device's fault does not clear."""
    error, gpu.thread.last_error = _last_error(gpu), 0
    return error


def _last_error(gpu: Gpu) -> cudaError_t:
    fault = gpu.fault_on(gpu.chosen_device()) if gpu.scheduler.faults else None
    return cudaError_t(fault.status if fault and fault.status else gpu.thread.last_error)


@cuda_runtime.function
def cudaGetErrorName(gpu: Gpu, error: cudaError_t | int) -> CString:
    """The name of a code."""
    return error.name if isinstance(error, cudaError_t) else _UNKNOWN


@cuda_runtime.function
def cudaGetErrorString(gpu: Gpu, error: cudaError_t | int) -> CString:
    """A code in words."""
    if not isinstance(error, cudaError_t):
        return _UNKNOWN
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", error.name.removeprefix("cudaError"))
    return _WORDING.get(error, spaced.lower())
