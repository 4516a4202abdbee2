"""NVML's list of devices. It has all that are installed, whatever CUDA_VISIBLE_DEVICES hides."""

from typing import Annotated, TypeAlias

from attrs import frozen

from cudnn_emu.cudart import properties
from cudnn_emu.device.c_types import UnsignedLongLong
from cudnn_emu.device.libraries import management_api
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudart import cudaDeviceAttr
from cudnn_emu.vendor.nvml import nvmlReturn_t
from cudnn_emu.vendor.versions import CUDART_VERSION
from cudnn_emu.vendor.visible_devices import uuid_of
from emu_core.calls.c_types import CInt, CString, CUInt, OutText
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

Text: TypeAlias = Annotated[str, OutText()]


class Board(Resource):
    c_type, c_tag = "nvmlDevice_t", "nvmlDevice_st"
    implicit, swept_by_teardown = True, False

    def __init__(self, device: Device) -> None:
        self.device = device


@frozen
class nvmlMemory_t:
    total: UnsignedLongLong
    free: UnsignedLongLong
    used: UnsignedLongLong


class _Management:
    def __init__(self, gpu: Gpu) -> None:
        self.users = 0
        visible = {device.slot: device for device in gpu.devices}
        self.boards = [
            gpu.create(Board(visible.get(slot) or Device(-1, gpu.settings.memory, slot)))
            for slot in range(gpu.settings.devices)
        ]


def _started(gpu: Gpu) -> _Management:
    if not (management := gpu.part(_Management)).users:
        raise Problem.of(Rule.INIT_ORDER, "NVML is not initialised", fix="Call nvmlInit first.")
    return management


def _fitted(text: str, length: int) -> str:
    if length <= len(text):
        reason = f"but the text and its terminator take {len(text) + 1} bytes"
        status = nvmlReturn_t.NVML_ERROR_INSUFFICIENT_SIZE
        raise Problem(Rule.INVALID_VALUE, "length", length, reason, status=status)
    return text


@management_api.entry_point()
def nvmlInit_v2(gpu: Gpu) -> None:
    """Start the library. Each call needs its own nvmlShutdown."""
    gpu.part(_Management).users += 1


@management_api.entry_point()
def nvmlInitWithFlags(gpu: Gpu, flags: CUInt) -> None:
    """The same. No flag changes what it does."""
    gpu.part(_Management).users += 1


@management_api.entry_point()
def nvmlShutdown(gpu: Gpu) -> None:
    """Undo one nvmlInit."""
    _started(gpu).users -= 1


@management_api.function
def nvmlErrorString(gpu: Gpu, result: nvmlReturn_t | int) -> CString:
    """A status in words."""
    known = result if isinstance(result, nvmlReturn_t) else nvmlReturn_t.NVML_ERROR_UNKNOWN
    return known.name.removeprefix("NVML_").removeprefix("ERROR_").replace("_", " ").title()


@management_api.entry_point(outs="cudaDriverVersion")
def nvmlSystemGetCudaDriverVersion(gpu: Gpu) -> CInt:
    """As cudaDriverGetVersion."""
    return CUDART_VERSION


@management_api.entry_point(outs="deviceCount")
def nvmlDeviceGetCount_v2(gpu: Gpu) -> CUInt:
    """How many devices are installed."""
    return len(_started(gpu).boards)


@management_api.entry_point(outs="device")
def nvmlDeviceGetHandleByIndex_v2(gpu: Gpu, index: CUInt) -> Board:
    """One of them."""
    if index >= len(boards := _started(gpu).boards):
        raise Problem(Rule.INVALID_VALUE, "index", index, f"but must be below {len(boards)}")
    return boards[index]


@management_api.entry_point(outs="name", at=1)
def nvmlDeviceGetName(gpu: Gpu, device: Board, length: CUInt) -> Text:
    """A device's name."""
    _started(gpu)
    return _fitted(properties.NAME, length)


@management_api.entry_point(outs="uuid", at=1)
def nvmlDeviceGetUUID(gpu: Gpu, device: Board, length: CUInt) -> Text:
    """Its UUID, as CUDA_VISIBLE_DEVICES takes it."""
    _started(gpu)
    return _fitted(f"GPU-{uuid_of(device.device.slot)}", length)


@management_api.entry_point(outs="major minor")
def nvmlDeviceGetCudaComputeCapability(gpu: Gpu, device: Board) -> tuple[CInt, CInt]:
    """Its compute capability."""
    _started(gpu)
    return (
        properties.attribute_of(device.device, cudaDeviceAttr.cudaDevAttrComputeCapabilityMajor),
        properties.attribute_of(device.device, cudaDeviceAttr.cudaDevAttrComputeCapabilityMinor),
    )


@management_api.entry_point(outs="memory")
def nvmlDeviceGetMemoryInfo(gpu: Gpu, device: Board) -> nvmlMemory_t:
    """Its memory, of which only this process's counts as used."""
    _started(gpu)
    total, used = device.device.capacity, device.device.used
    return nvmlMemory_t(total, total - used, used)
